// Lays out a starting board, from the game's own start or from what the user gives.
#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/board.h"
#include "game/pieces.h"
#include "math/print.h"
#include "yaml/field.h"

// A range of long numbers counts as this many entries for each, so that memory stays bounded too.
enum { LIMBS_PER_ENTRY = 4 };

static bool work_out(Arena *arena, const Expr *term, const Scene *scene, mpz_srcptr *value,
                     Error *error) {
    mpz_t number;
    mpz_init(number);
    bool known = eval_integer(term, scene, number, error) == EVAL_OK;
    *value = arena_integer(arena, number);
    mpz_clear(number);
    return known;
}

static bool fail_too_large(Error *error) {
    error_set(error,
              "That board is too large: a board may hold up to %d numbers, and fewer if "
              "they are very long.",
              LIMIT_BOARD_ENTRIES);
    error_fix(error, "Try a smaller start.");
    return false;
}

static bool count_entries(Arena *arena, const BagItem *item, const Scene *scene, mpz_srcptr first,
                          mpz_ptr count, Error *error) {
    mpz_srcptr other = NULL;
    mpz_set_ui(count, 1);
    if (item->kind == ITEM_ONE)
        return true;
    if (!work_out(arena, item->kind == ITEM_RANGE ? item->last : item->copies, scene, &other,
                  error))
        return false;
    if (item->kind == ITEM_COPIES) {
        mpz_set(count, other);
        return mpz_sgn(count) >= 0 || FAIL(error, "A bag cannot start with %s copies of a number.",
                                           arena_decimal(arena, count));
    }
    mpz_add(count, count, other);
    mpz_sub(count, count, first);
    if (mpz_sgn(count) < 0)
        mpz_set_ui(count, 0);
    return true;
}

// `room` is how many more entries the board may hold.
static bool add_item(Arena *arena, const BagItem *item, const Scene *scene, size_t *room,
                     IntegerList *values, Error *error) {
    mpz_srcptr first = NULL;
    mpz_t count, next;
    mpz_inits(count, next, NULL);
    bool added = work_out(arena, item->value, scene, &first, error) &&
                 count_entries(arena, item, scene, first, count, error);
    size_t weight = 1 + mpz_size(first) / LIMBS_PER_ENTRY;
    added = added && (mpz_cmp_ui(count, *room / weight) <= 0 || fail_too_large(error));
    size_t entries = added ? mpz_get_ui(count) : 0;
    *room -= entries * weight;
    for (size_t i = 0; i < entries; i++) {
        if (item->kind == ITEM_RANGE)
            mpz_add_ui(next, first, i);
        LIST_PUSH(arena, values, item->kind == ITEM_RANGE ? arena_integer(arena, next) : first);
    }
    mpz_clears(count, next, NULL);
    return added;
}

static bool lay_out_start(Arena *arena, const Game *game, const Binding *params,
                          IntegerList *values, Error *error) {
    Scene scene = {.names = params};
    size_t room = LIMIT_BOARD_ENTRIES;
    for (size_t i = 0; i < game->bag.count; i++)
        if (!add_item(arena, &game->bag.items[i], &scene, &room, values, error))
            return false;
    for (size_t i = 0; i < game->counters.count; i++) {
        mpz_srcptr value = NULL;
        if (!work_out(arena, game->counters.items[i].start, &scene, &value, error))
            return false;
        LIST_PUSH(arena, values, value);
    }
    return true;
}

static bool check_param(Arena *arena, const Param *param, mpz_srcptr value, Error *error) {
    bool too_low = param->min && mpz_cmp(value, param->min) < 0;
    if (!too_low && !(param->max && mpz_cmp(value, param->max) > 0))
        return true;
    return FAIL(error, "In this game %s must be at %s %s, so it cannot be %s.", param->name,
                too_low ? "least" : "most", arena_decimal(arena, too_low ? param->min : param->max),
                arena_decimal(arena, value));
}

static bool check_board_size(Arena *arena, const Game *game, size_t count, Error *error) {
    if (game->has_bag)
        return count <= LIMIT_BOARD_ENTRIES || fail_too_large(error);
    StringList names = game_counter_names(arena, game);
    return count == names.count ||
           FAIL(error, "This game's board is %zu number%s (%s), not %zu.", names.count,
                plural(names.count), text_series(arena, &names, "and"), count);
}

const Setup *setup_from_values(Arena *arena, const Game *game, const Binding *params,
                               const IntegerList *board, Error *error) {
    Setup *setup = ARENA_NEW(arena, Setup);
    *setup = (Setup){.game = game, .own_board = board != NULL};
    for (size_t i = game->params.count; i-- > 0;) {
        const Param *param = &game->params.items[i];
        mpz_srcptr given = binding_find(params, param->name);
        if (given && !check_param(arena, param, given, error))
            return NULL;
        setup->params =
            binding_add(arena, setup->params, param->name, given ? given : param->usual);
    }
    IntegerList values = {0};
    if (board ? !check_board_size(arena, game, board->count, error)
              : !lay_out_start(arena, game, setup->params, &values, error))
        return NULL;
    setup->start = board_of(arena, game, board ? board : &values);
    if (board)
        setup->start = board_copy(arena, &setup->start);
    setup->scene = board_scene(arena, setup, &setup->start, NULL);
    return setup;
}

// A whole number, or a term that gives one, such as 10^12.
static bool read_number(Arena *arena, const char *text, mpz_srcptr *value, Error *error) {
    Reading reading;
    if (!parse_expr(arena, text, &(Scope){.closed = true}, WANT_TERM, &reading, error))
        return reading.unknown_name || is_blank(text)
                   ? FAIL(error, "There should be a whole number in place of \"%s\".", text)
                   : false;
    return work_out(arena, reading.expr, &(Scene){0}, value, error);
}

// The words of some text, with "N = 5" closed up into one.
static Pieces settings_in(Arena *arena, const char *typed, const char *separators) {
    Text text = {.arena = arena};
    for (const char *at = unicode_straighten(arena, typed); *at; at++) {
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
        !check_param(arena, game_param(game, name), value, error))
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

// `3 5 8`, `1..5`, or `3 copies of 2`.
static bool read_entries(Arena *arena, const char *text, size_t *room, IntegerList *values,
                         Error *error) {
    bool one_item = strstr(text, " cop") || strstr(text, " ..");
    Pieces words = pieces_split(arena, text, one_item ? "" : " \t\n");
    for (size_t i = 0; i < words.count; i++) {
        BagItem item;
        if (!pieces_read_bag_item(arena, words.items[i].text, &(Scope){.closed = true}, &item,
                                  NULL)) {
            error_set(error, "\"%s\" is not a whole number.", words.items[i].text);
            error_fix(error, "A board is whole numbers with spaces between them, such as 3 5 8.");
            return false;
        }
        if (!add_item(arena, &item, &(Scene){0}, room, values, error))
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
        if (!binding_find(given, names.items[i]))
            return FAIL(error, "The board needs a value for %s too.", names.items[i]);
        LIST_PUSH(arena, values, binding_find(given, names.items[i]));
    }
    return true;
}

bool setup_read_board(Arena *arena, const Game *game, const char *text, IntegerList *values,
                      Error *error) {
    text = text_trim(arena, unicode_straighten(arena, text));
    size_t length = strlen(text);
    if (length >= 2 && strchr("[{'\"", text[0]) && strchr("]}'\"", text[length - 1]))
        text = arena_slice(arena, text + 1, length - 2);
    if (!game->has_bag && strchr(text, '='))
        return read_named_counters(arena, game, text, values, error);
    size_t room = LIMIT_BOARD_ENTRIES;
    Pieces pieces = pieces_split(arena, text, ",");
    for (size_t i = 0; i < pieces.count; i++)
        if (!read_entries(arena, pieces.items[i].text, &room, values, error))
            return false;
    return check_board_size(arena, game, values->count, error);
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

const char *setup_describe(Arena *arena, const Setup *setup) {
    if (setup->own_board)
        return arena_format(arena, "from %s", board_text(arena, setup->game, &setup->start));
    return setup->params ? print_bindings(arena, setup->params) : "";
}
