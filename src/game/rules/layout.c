#include "game/rules/layout.h"

#include "base/limits.h"
#include "game/rules/kind.h"
#include "logic/values/print.h"

// A range of long numbers counts as this many entries for each, so that memory stays bounded too.
enum { LIMBS_PER_ENTRY = 4 };

bool layout_work_out(Arena *arena, const Expr *term, const Scene *scene, mpz_srcptr *value,
                     Error *error) {
    mpz_t number;
    mpz_init(number);
    bool known = eval_integer(term, scene, number, error) == EVAL_OK;
    *value = arena_integer(arena, number);
    mpz_clear(number);
    return known;
}

bool layout_too_large(Error *error) {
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
    if (!layout_work_out(arena, item->kind == ITEM_RANGE ? item->last : item->copies, scene, &other,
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

bool layout_add_item(Arena *arena, const BagItem *item, const Scene *scene, size_t *room,
                     IntegerList *values, Error *error) {
    mpz_srcptr first = NULL;
    mpz_t count, next;
    mpz_inits(count, next, NULL);
    bool added = layout_work_out(arena, item->value, scene, &first, error) &&
                 count_entries(arena, item, scene, first, count, error);
    size_t weight = 1 + mpz_size(first) / LIMBS_PER_ENTRY;
    added = added && (mpz_cmp_ui(count, *room / weight) <= 0 || layout_too_large(error));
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

bool layout_add_term(Arena *arena, const Expr *term, const Scene *scene, IntegerList *values,
                     Error *error) {
    mpz_srcptr value = NULL;
    bool known = layout_work_out(arena, term, scene, &value, error);
    LIST_PUSH(arena, values, value);
    return known;
}

bool layout_add_items(Arena *arena, const BagItems *items, const Binding *params,
                      IntegerList *values, Error *error) {
    size_t room = LIMIT_BOARD_ENTRIES;
    for (size_t i = 0; i < items->count; i++)
        if (!layout_add_item(arena, &items->items[i], &(Scene){.names = params}, &room, values,
                             error))
            return false;
    return true;
}

// `given` may be NULL.
static bool lay_out_start(Arena *arena, Setup *setup, const IntegerList *given, IntegerList *values,
                          Error *error) {
    const Game *game = setup->game;
    for (size_t i = 0; i < (given ? given->count : game->counters.count); i++)
        if (given && given->items[i])
            LIST_PUSH(arena, values, given->items[i]);
        else if (!layout_add_term(arena, game->counters.items[i].start,
                                  &(Scene){.names = setup->params}, values, error))
            return false;
    return game->kind->lay_out(arena, setup, values, error);
}

bool layout_check_param(Arena *arena, const Param *param, mpz_srcptr value, Error *error) {
    bool too_low = param->min && mpz_cmp(value, param->min) < 0;
    if (!too_low && !(param->max && mpz_cmp(value, param->max) > 0))
        return true;
    return FAIL(error, "In this game %s must be at %s %s, so it cannot be %s.", param->name,
                too_low ? "least" : "most", arena_decimal(arena, too_low ? param->min : param->max),
                arena_decimal(arena, value));
}

bool layout_check_size(Arena *arena, const Game *game, size_t count, Error *error) {
    if (game_has_entries(game) && count >= game->counters.count)
        return count - game->counters.count <= LIMIT_BOARD_ENTRIES || layout_too_large(error);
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
        if (given && !layout_check_param(arena, param, given, error))
            return NULL;
        setup->params =
            binding_add(arena, setup->params, param->name, given ? given : param->usual);
    }
    IntegerList values = {0};
    if ((board && !layout_check_size(arena, game, board->count, error)) ||
        !lay_out_start(arena, setup, board, &values, error))
        return NULL;
    setup->start = board_of(arena, game, &values);
    if (board)
        setup->start = board_copy(arena, &setup->start);
    setup->start.geometry = setup->geometry;
    setup->scene = board_scene(arena, setup, &setup->start, NULL);
    return setup;
}

const char *setup_describe(Arena *arena, const Setup *setup) {
    if (setup->own_board)
        return arena_format(arena, "from %s", board_text(arena, setup->game, &setup->start));
    return setup->params ? print_bindings(arena, setup->params) : "";
}
