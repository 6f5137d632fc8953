// Reads a start as the user gives it: `N=5`, `--board '3 5 8'`, or a lesson's `with`.
#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/layout.h"
#include "game/rules/pieces.h"
#include "language/yaml/field.h"

// A whole number, or a term that gives one, such as 10^12.
static bool read_number(Arena *arena, const char *text, mpz_srcptr *value, Error *error) {
    Reading reading;
    if (!parse_expr(arena, text, &(Scope){.closed = true}, WANT_TERM, &reading, error))
        return reading.unknown_name || is_blank(text)
                   ? FAIL(error, "There should be a whole number in place of \"%s\".", text)
                   : false;
    return layout_work_out(arena, reading.expr, &(Scene){0}, value, error);
}

// The words of some text, with "N = 5" closed up into one.
static Pieces settings_in(Arena *arena, const char *typed, const char *separators) {
    Text text = {.arena = arena};
    for (const char *at = unicode_plain(arena, typed); *at; at++) {
        bool after_sign = text.length > 0 && text.bytes[text.length - 1] == '=';
        size_t spaces = strspn(at, " ");
        if (spaces == 0 || (!after_sign && at[spaces] != '='))
            text_add_char(&text, *at);
        at += spaces > 0 ? spaces - 1 : 0;
    }
    return pieces_split(arena, text_string(&text), separators);
}

// The exact name, or else one that differs only in case. NULL if there is none.
static const char *find_name(const StringList *names, const char *typed) {
    const char *found = NULL;
    for (size_t i = 0; i < names->count; i++)
        if (same_text(names->items[i], typed) ||
            (!found && same_ignoring_case(names->items[i], typed)))
            found = names->items[i];
    return found;
}

static bool fail_no_param(Arena *arena, const Game *game, const char *word, Error *error) {
    StringList examples = {0};
    for (size_t i = 0; i < game->params.count; i++)
        LIST_PUSH(arena, &examples,
                  arena_format(arena, "%s=%s", game->params.items[i].name,
                               arena_decimal(arena, game->params.items[i].usual)));
    error_set(error, "\"%s\" does not set a parameter of the game %s.", word, game->id);
    if (examples.count)
        error_fix(error, "Write `%s`, or give a whole start with `--board`.",
                  text_join(arena, &examples, " "));
    else
        error_fix(error, "It has none. `--board` sets any start.");
    return false;
}

static bool read_setting(Arena *arena, const Game *game, const char *word, const Binding **params,
                         Error *error) {
    Scope scope = game_start_scope(arena, game);
    const char *sign = strchr(word, '=');
    const char *name = NULL;
    if (sign)
        name = find_name(&scope.names, arena_slice(arena, word, (size_t)(sign - word)));
    else if (scope.names.count == 1 && isdigit((unsigned char)*word))
        name = scope.names.items[0];
    if (!name)
        return fail_no_param(arena, game, word, error);
    if (strstr(word, "..")) {
        error_set(error, "%s needs one value here, not a range.", name);
        error_fix(error, "For a range of starts, try `table %s %s`.", game->id, word);
        return false;
    }
    mpz_srcptr value = NULL;
    if (!read_number(arena, sign ? sign + 1 : word, &value, error) ||
        !layout_check_param(arena, game_param(game, name), value, error))
        return false;
    *params = binding_add(arena, *params, name, value);
    return true;
}

bool setup_read_settings(Arena *arena, const Game *game, const StringList *settings,
                         const Binding **params, Error *error) {
    Pieces words = settings_in(arena, settings ? text_join(arena, settings, " ") : "", " ");
    size_t bare_numbers = 0;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i].text;
        if (ends_with(word, ","))
            word = arena_slice(arena, word, strlen(word) - 1);
        bare_numbers += !strchr(word, '=');
        if (bare_numbers > 0 && i > 0)
            return fail_no_param(arena, game, word, error);
        if (!read_setting(arena, game, word, params, error))
            return false;
    }
    return true;
}

// MIU, where each letter is a symbol.
static bool read_spelt(Arena *arena, const Game *game, const char *word, size_t *room,
                       IntegerList *values) {
    IntegerList letters = {0};
    for (size_t at = 0; word[at] && letters.count == at; at++)
        for (size_t i = 0; i < game->symbols.count; i++)
            if (same_text(game->symbols.items[i]->symbol, (char[]){word[at], '\0'}))
                LIST_PUSH(arena, &letters, game->symbols.items[i]->number);
    if (letters.count < strlen(word) || letters.count > *room)
        return false;
    *room -= letters.count;
    LIST_APPEND(arena, values, &letters);
    return true;
}

// `3 5 8`, `1..5`, or `3 copies of 2`.
static bool read_entries(Arena *arena, const Game *game, const char *text, size_t *room,
                         IntegerList *values, Error *error) {
    bool one_item = strstr(text, " cop") || strstr(text, " ..");
    Pieces words = pieces_split(arena, text, one_item ? "" : " \t\n");
    for (size_t i = 0; i < words.count; i++) {
        BagItem item;
        if ((game->plan.rows && same_text(words.items[i].text, "_")) ||
            read_spelt(arena, game, words.items[i].text, room, values))
            continue;
        if (!pieces_read_bag_item(arena, words.items[i].text,
                                  &(Scope){.closed = true, .symbols = game->symbols}, &item,
                                  NULL)) {
            error_set(error, "\"%s\" is not a whole number.", words.items[i].text);
            error_fix(error, "A board is whole numbers with spaces between them, such as 3 5 8.");
            return false;
        }
        if (!layout_add_item(arena, &item, &(Scene){0}, room, values, error))
            return false;
    }
    return true;
}

static bool read_named_counters(Arena *arena, const Game *game, const char *text,
                                IntegerList *values, Error *error) {
    StringList names = game_counter_names(arena, game);
    const char *all_names = text_series(arena, &names, "and");
    Pieces words = settings_in(arena, text, " ,");
    const Binding *given = NULL;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i].text;
        size_t length = strcspn(word, "=");
        const char *name = find_name(&names, arena_slice(arena, word, length));
        mpz_srcptr value = NULL;
        if (!name || !word[length])
            return FAIL(error, "\"%s\" does not set a counter. This game has %s.", word, all_names);
        if (!read_number(arena, word + length + 1, &value, error))
            return false;
        given = binding_add(arena, given, name, value);
    }
    for (size_t i = 0; i < names.count; i++) {
        if (!binding_find(given, names.items[i]) && !game_has_entries(game))
            return FAIL(error, "The board needs a value for %s too.", names.items[i]);
        LIST_PUSH(arena, values, binding_find(given, names.items[i]));
    }
    return true;
}

// Where `score = 3` begins, or else the end.
static size_t first_setting(const char *text) {
    size_t at = strcspn(text, "=");
    if (!text[at])
        return at;
    while (at > 0 && text[at - 1] == ' ')
        at--;
    while (at > 0 && isalpha((unsigned char)text[at - 1]))
        at--;
    return at;
}

bool setup_read_board(Arena *arena, const Game *game, const char *text, IntegerList *values,
                      Error *error) {
    text = text_trim(arena, unicode_plain(arena, text));
    size_t length = strlen(text);
    if (length >= 2 && strchr("[{'\"", text[0]) && strchr("]}'\"", text[length - 1]))
        text = arena_slice(arena, text + 1, length - 2);
    if (!game_has_entries(game) && strchr(text, '='))
        return read_named_counters(arena, game, text, values, error);
    size_t room = LIMIT_BOARD_ENTRIES;
    if (game_has_entries(game) && game->counters.count > 0) {
        size_t split = first_setting(text);
        if (!read_named_counters(arena, game, text + split, values, error))
            return false;
        text = arena_slice(arena, text, split);
    }
    Pieces pieces =
        pieces_split(arena, same_text(text, "(empty)") ? "" : text, game->plan.rows ? ",;/" : ",");
    for (size_t i = 0; i < pieces.count; i++)
        if (!read_entries(arena, game, pieces.items[i].text, &room, values, error))
            return false;
    return layout_check_size(arena, game, values->count, error);
}

const Setup *setup_from_words(Arena *arena, const Game *game, const StringList *settings,
                              const char *board, Error *error) {
    const Binding *params = NULL;
    IntegerList values = {0};
    if (!setup_read_settings(arena, game, settings, &params, error) ||
        (board && !setup_read_board(arena, game, board, &values, error)))
        return NULL;
    return setup_from_values(arena, game, params, board ? &values : NULL, error);
}

static bool read_yaml_setting(Arena *arena, const Game *game, const YamlNode *node,
                              const Binding **params, IntegerList *board, Error *error) {
    YamlNodes nodes = {0};
    StringList texts = {0};
    if (!yaml_texts(arena, node, &nodes, error))
        return false;
    for (size_t i = 0; i < nodes.count; i++)
        LIST_PUSH(arena, &texts, nodes.items[i]->text);
    const char *text = text_join(arena, &texts, ", ");
    bool read = same_text(node->key, "board")
                    ? setup_read_board(arena, game, text, board, error)
                    : read_setting(arena, game, arena_format(arena, "%s=%s", node->key, text),
                                   params, error);
    return read || yaml_locate(node, text, error);
}

const Setup *setup_from_yaml(Arena *arena, const Game *game, const YamlNode *with, Error *error) {
    const Binding *params = NULL;
    IntegerList board = {0};
    StringList keys = game_start_scope(arena, game).names;
    LIST_PUSH(arena, &keys, "board");
    if (with && !yaml_check_keys(with, keys.items, keys.count, error))
        return NULL;
    for (size_t i = 0; with && i < with->items.count; i++)
        if (!read_yaml_setting(arena, game, with->items.items[i], &params, &board, error))
            return NULL;
    const Setup *setup =
        setup_from_values(arena, game, params, yaml_get(with, "board") ? &board : NULL, error);
    if (!setup && with)
        error_place(error, &with->place);
    return setup;
}
