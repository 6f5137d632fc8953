#include "language/yaml/field.h"

#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/vocabulary/phrases.h"

static bool fail_at(const Place *place, Error *error, const char *format, va_list values)
    PRINTF_LIKE(3, 0);

static bool fail_at(const Place *place, Error *error, const char *format, va_list values) {
    Arena *scratch = arena_new();
    error_set(error, "%s", arena_vformat(scratch, format, values));
    error_place(error, place);
    arena_free(scratch);
    return false;
}

bool yaml_fail(const YamlNode *node, Error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fail_at(&node->place, error, format, values);
    va_end(values);
    return false;
}

bool yaml_fail_key(const YamlNode *node, Error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fail_at(node->key ? &node->key_place : &node->place, error, format, values);
    va_end(values);
    return false;
}

// The byte of `text` at which an error points; its start, if it points nowhere.
static size_t fault_offset(const char *text, const Error *error) {
    const char *at = text;
    for (size_t line = 1; line < error->line && strchr(at, '\n'); line++)
        at = strchr(at, '\n') + 1;
    int32_t character;
    for (size_t column = 1; column < error->column && *at; column++)
        at += unicode_next(at, &character);
    return (size_t)(at - text);
}

static bool move_error(Error *error, Place place) {
    Error found = *error;
    error_set(error, "%s", found.cause);
    error_fix(error, "%s", found.fix);
    error_place(error, &place);
    return false;
}

bool yaml_locate_at(const YamlNode *node, size_t offset, Error *error) {
    if (!error)
        return false;
    return move_error(error,
                      yaml_place_at(node, offset + fault_offset(node->text + offset, error)));
}

bool yaml_locate(const YamlNode *node, const char *text, Error *error) {
    const char *part = node->text ? strstr(node->text, text) : NULL;
    if (part)
        return yaml_locate_at(node, (size_t)(part - node->text), error);
    return error && move_error(error, node->place);
}

const YamlNode *yaml_get(const YamlNode *map, const char *key) {
    if (!map || map->kind != YAML_MAP)
        return NULL;
    for (size_t i = 0; i < map->items.count; i++)
        if (same_text(map->items.items[i]->key, key))
            return map->items.items[i];
    return NULL;
}

const YamlNode *yaml_need(const YamlNode *map, const char *key, Error *error) {
    if (!yaml_expect_map(map, error))
        return NULL;
    const YamlNode *value = yaml_get(map, key);
    if (!value && strings_contain(&map->null_keys, key)) {
        yaml_fail_key(map, error, "`%s` needs a value here, and in YAML ~ and null mean none.",
                      key);
        error_fix(error, "Give it one. If you mean that very text, put it in quotes.");
    } else if (!value) {
        yaml_fail_key(map, error, "The key `%s` is missing here.", key);
        error_fix(error, "Add a line that starts `%s:`.", key);
    }
    return value;
}

static bool fail_kind(const YamlNode *node, const char *wanted, Error *error) {
    const char *found = node->kind == YAML_MAP    ? "keys and values"
                        : node->kind == YAML_LIST ? "a list"
                        : *node->text             ? "plain text"
                                                  : "nothing";
    if (node->key)
        return yaml_fail(node, error, "`%s` should hold %s, but holds %s.", node->key, wanted,
                         found);
    return yaml_fail(node, error, "There should be %s here, but YAML finds %s.", wanted, found);
}

bool yaml_expect_map(const YamlNode *node, Error *error) {
    if (node->kind == YAML_MAP)
        return true;
    fail_kind(node, "keys and values", error);
    if (node->kind == YAML_LIST)
        error_fix(error, "Write each as `key: value`, with no dash before it.");
    else
        error_fix(error, "Write each as `key: value` on a line of its own, with a space after the "
                         "colon, indented under the key that it belongs to.");
    return false;
}

bool yaml_expect_list(const YamlNode *node, Error *error) {
    if (node->kind == YAML_LIST)
        return true;
    fail_kind(node, "a list", error);
    error_fix(error, "Start each item on a new line, with a dash and a space.");
    return false;
}

static void offer_words(const char *word, const char *const *known, size_t count, Error *error) {
    const char *nearest = nearest_word(word, known, count);
    if (nearest) {
        error_fix(error, "Did you mean `%s`?", nearest);
        return;
    }
    Arena *scratch = arena_new();
    StringList words = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(scratch, &words, arena_format(scratch, "`%s`", known[i]));
    if (count > 0)
        error_fix(error, "Use %s.", text_series(scratch, &words, "or"));
    arena_free(scratch);
}

bool yaml_check_keys(const YamlNode *map, const char *const *known, size_t count, Error *error) {
    if (!yaml_expect_map(map, error))
        return false;
    for (size_t i = 0; i < map->items.count; i++) {
        const YamlNode *item = map->items.items[i];
        size_t match = 0;
        while (match < count && !same_text(known[match], item->key))
            match++;
        if (match < count)
            continue;
        yaml_fail_key(item, error, "There is no key called `%s` here.", item->key);
        if (strpbrk(item->key, ":="))
            error_fix(error, "Write a key, then a colon and a space, then its value.");
        else if (map->style == YAML_BRACKETS && same_text(item->text, ""))
            error_fix(error, "Between { and }, a comma ends a value. Put the value in quotes.");
        else
            offer_words(item->key, known, count, error);
        return false;
    }
    return true;
}

bool yaml_text(const YamlNode *node, const char **text, Error *error) {
    if (!node)
        return true;
    if (node->kind == YAML_TEXT) {
        *text = node->text;
        return true;
    }
    fail_kind(node, "text", error);
    if (node->style == YAML_BRACKETS)
        error_fix(error, "Put quotes around text that starts with a bracket.");
    else if (node->kind == YAML_MAP)
        error_fix(error, "Put quotes around text that holds a colon.");
    else
        error_fix(error, "Write it on one line, or put | after the key to keep several lines.");
    return false;
}

bool yaml_integer(Arena *arena, const YamlNode *node, mpz_srcptr *value, Error *error) {
    const char *text = "";
    if (!node || !yaml_text(node, &text, error))
        return !node;
    text = text_trim(arena, unicode_straighten(arena, text));
    const char *digits = text + (*text == '-' || *text == '+');
    if (!*digits || digits[strspn(digits, "0123456789")]) {
        yaml_fail(node, error, "This should be a whole number.");
        error_fix(error, "Write it in digits alone, such as 12 or -3.");
        return false;
    }
    *value = arena_from_decimal(arena, text);
    return true;
}

bool yaml_is_phrase(const YamlNode *node, const char *phrase) {
    const char *rest = node && node->text ? said_after(node->text, phrase) : NULL;
    return rest && !rest[strspn(rest, " \n.?!,;")];
}

bool yaml_choice(const YamlNode *node, const char *const *choices, size_t count, size_t *chosen,
                 Error *error) {
    const char *text = "";
    if (!node || !yaml_text(node, &text, error))
        return !node;
    for (size_t i = 0; i < count; i++) {
        if (yaml_is_phrase(node, choices[i])) {
            *chosen = i;
            return true;
        }
    }
    yaml_fail(node, error, "`%s` is not one of the choices here.", text);
    offer_words(text, choices, count, error);
    return false;
}

bool yaml_expr(Arena *arena, const YamlNode *node, const Scope *scope, Wanted wanted,
               const Expr **expr, Error *error) {
    const char *text = "";
    if (!node || !yaml_text(node, &text, error))
        return !node;
    if (is_blank(text))
        return fail_kind(node, wanted == WANT_CLAIM ? "a claim" : "a term", error);
    Reading reading;
    if (!parse_expr(arena, text_on_one_line(arena, text), scope, wanted, &reading, error))
        return yaml_locate(node, text, error);
    *expr = reading.expr;
    return true;
}

bool yaml_terms(Arena *arena, const YamlNode *node, const Scope *scope, ExprList *terms,
                Error *error) {
    YamlNodes texts = {0};
    if (!yaml_texts(arena, node, &texts, error))
        return false;
    for (size_t i = 0; i < texts.count; i++) {
        const YamlNode *item = texts.items[i];
        ExprList some = {0};
        if (!parse_terms(arena, text_on_one_line(arena, item->text), scope, &some, error))
            return yaml_locate(item, item->text, error);
        LIST_APPEND(arena, terms, &some);
    }
    return true;
}

static int64_t brackets_opened(const char *text) {
    int64_t open = 0;
    for (; *text; text++)
        open += (*text == '(') - (*text == ')');
    return open;
}

// Joins the items from *index on until their round brackets close, and leaves *index on the last.
static const YamlNode *rejoin(Arena *arena, const YamlNode *list, size_t *index) {
    const YamlNode *first = list->items.items[*index];
    int64_t open = first->style == YAML_PLAIN ? brackets_opened(first->text) : 0;
    if (open <= 0)
        return first;
    Text text = {.arena = arena};
    text_add(&text, first->text);
    while (open > 0 && *index + 1 < list->items.count && list->items.items[*index + 1]->text) {
        const char *more = list->items.items[++*index]->text;
        text_format(&text, ", %s", more);
        open += brackets_opened(more);
    }
    YamlNode *joined = arena_copy(arena, first, 1, sizeof *first);
    joined->text = text_string(&text);
    return joined;
}

bool yaml_texts(Arena *arena, const YamlNode *node, YamlNodes *texts, Error *error) {
    const char *text;
    if (!node)
        return true;
    if (node->kind != YAML_LIST) {
        if (!yaml_text(node, &text, error))
            return false;
        LIST_PUSH(arena, texts, node);
        return true;
    }
    for (size_t i = 0; i < node->items.count; i++) {
        const YamlNode *item = node->items.items[i];
        if (!yaml_text(item, &text, error))
            return false;
        if (node->style == YAML_BRACKETS)
            item = rejoin(arena, node, &i);
        LIST_PUSH(arena, texts, item);
    }
    return true;
}
