// Whether a move can be made, and if not, why.
#include <string.h>

#include "game/rules/kind.h"
#include "game/rules/layout.h"
#include "game/rules/linear.h"
#include "game/rules/places.h"
#include "logic/values/print.h"

enum { MOST_IN_WORDS = 10 };

const char *move_count_word(Arena *arena, size_t count) {
    if (count == 0)
        return "no";
    return count <= MOST_IN_WORDS ? number_word(count) : arena_format(arena, "%zu", count);
}

// The first of the parts joined by `and` that is false. A chain such as 0 < d < n stays whole.
static const Expr *failing_part(const Expr *claim, const Scene *scene) {
    bool holds = false;
    while (claim->kind == EXPR_AND && !claim->chained) {
        eval_claim(claim->arg[0], scene, &holds, NULL);
        claim = claim->arg[holds];
    }
    return claim;
}

// "a peg", "heads", "7".
static const char *thing_of(Arena *arena, const Game *game, mpz_srcptr value) {
    ValueLook look = look_of(&game->look, value);
    const char *called = look.called;
    if (!called || ((look.figure == FIGURE_HEADS || look.figure == FIGURE_TAILS) &&
                    called == FIGURES[look.figure].called))
        return called ? called : game_value_text(arena, game, value);
    return arena_format(arena, "%s %s", strchr("aeiou", *called) ? "an" : "a", called);
}

bool places_refuse(Arena *arena, const Game *game, Square square, mpz_srcptr held,
                   mpz_srcptr needed, Error *error) {
    const char *place =
        arena_format(arena, "%s %s", square.row ? "Square" : "Place", square_name(arena, square));
    FigureKind is = look_of(&game->look, held).figure,
               must_be = look_of(&game->look, needed).figure;
    if (is == FIGURE_TILE && must_be == FIGURE_EMPTY)
        return FAIL(error, "%s is covered already.", place);
    if (must_be == FIGURE_EMPTY)
        return FAIL(error, "%s has %.60s, and that move needs it to be empty.", place,
                    thing_of(arena, game, held));
    if (is == FIGURE_EMPTY)
        return FAIL(error, "%s is empty, and that move needs %.60s there.", place,
                    thing_of(arena, game, needed));
    return FAIL(error, "%s has %.60s, and that move needs %.60s there.", place,
                thing_of(arena, game, held), thing_of(arena, game, needed));
}

// These say why a part of `when` fails in the game's own words, and return false if they cannot.
static bool tell_of_cell(Arena *arena, const Game *game, const Expr *part, const Scene *scene,
                         Error *error) {
    const Expr *cell = part->arg[0];
    mpz_srcptr row = NULL, column = NULL, needed = NULL;
    if (part->kind != EXPR_EQUAL || cell->kind != EXPR_CELL ||
        !layout_work_out(arena, part->arg[1], scene, &needed, NULL) ||
        !layout_work_out(arena, cell->arg[0], scene, &row, NULL) ||
        !layout_work_out(arena, cell->arg[expr_arity(cell) - 1], scene, &column, NULL) ||
        !integer_fits(column))
        return false;
    size_t entry =
        geometry_entry(scene->geometry, scene->bag_count, integer_get(row), integer_get(column));
    return !places_refuse(arena, game, geometry_square(scene->geometry, entry), scene->bag[entry],
                          needed, error);
}

// No place may be of some sort, and one is.
static bool tell_of_obstacle(Arena *arena, const Game *game, const Expr *part, const Scene *scene,
                             Error *error) {
    bool is_none = part->kind == EXPR_EQUAL && part->arg[0]->kind == EXPR_BAG_COUNT &&
                   linear_is_number(part->arg[1], 0);
    const Expr *fold = is_none ? part->arg[0] : part;
    for (size_t i = 0;
         scene->geometry && (is_none || part->kind == EXPR_BAG_ALL) && i < scene->bag_count; i++) {
        Scene there = *scene;
        there.names = &(Binding){fold->name, scene->bag[i], scene->names};
        there.place = geometry_square(scene->geometry, i);
        if (eval_holds(fold->arg[0], &there) != is_none)
            continue;
        error_set(error, "That move is blocked by %s %s, which %s %.60s.",
                  there.place.row ? "square" : "place", square_name(arena, there.place),
                  look_of(&game->look, scene->bag[i]).figure == FIGURE_EMPTY ? "is" : "has",
                  look_of(&game->look, scene->bag[i]).figure == FIGURE_EMPTY
                      ? "empty"
                      : thing_of(arena, game, scene->bag[i]));
        return true;
    }
    return false;
}

// `supply` is a counter, or the least of several, and must be at least `needed`.
static bool tell_of_shortage(Arena *arena, const Game *game, const Expr *supply, mpz_srcptr needed,
                             const Scene *scene, Error *error) {
    if (supply->kind == EXPR_MIN)
        return tell_of_shortage(arena, game, supply->arg[0], needed, scene, error) ||
               tell_of_shortage(arena, game, supply->arg[1], needed, scene, error);
    for (size_t i = 0; supply->kind == EXPR_NAME && i < game->counters.count; i++) {
        const char *things = game->look.counters.items[i];
        mpz_srcptr left = binding_find(scene->names, game->counters.items[i].name);
        if (!things || !same_text(supply->name, game->counters.items[i].name) ||
            mpz_cmp(left, needed) >= 0 || mpz_sgn(left) < 0)
            continue;
        if (mpz_sgn(left) == 0)
            error_set(error,
                      strstr(things, " on ") || strstr(things, " in ") ? "There are no %s."
                                                                       : "There are no %s left.",
                      things);
        else
            error_set(error, "That move needs at least %.60s %s, and there %s only %.60s.",
                      arena_decimal(arena, needed), things, mpz_cmp_ui(left, 1) == 0 ? "is" : "are",
                      arena_decimal(arena, left));
        return true;
    }
    return false;
}

static bool tell_of_counter(Arena *arena, const Game *game, const Expr *part, const Scene *scene,
                            Error *error) {
    while (part->kind == EXPR_AND)
        part = part->arg[eval_holds(part->arg[0], scene)];
    if (!expr_is_inequality(part))
        return false;
    bool falls = part->kind == EXPR_GREATER || part->kind == EXPR_AT_LEAST,
         strict = part->kind == EXPR_GREATER || part->kind == EXPR_LESS;
    mpz_srcptr needed = NULL;
    return layout_work_out(arena,
                           expr_binary(arena, EXPR_ADD, part->arg[falls], expr_int(arena, strict)),
                           scene, &needed, NULL) &&
           tell_of_shortage(arena, game, part->arg[!falls], needed, scene, error);
}

static bool check_guard(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                        Error *error) {
    const Scene *scene = move_scene(arena, setup, board, move, NULL);
    bool holds = false;
    bool known = eval_claim(move->rule->when, scene, &holds, error) == EVAL_OK;
    if (!error || (known && holds))
        return known && holds;
    if (!known)
        return FAIL(error, "That move is not allowed here: %s", error->cause);
    for (size_t i = 0; i < move->rule->excuses.count; i++)
        if (eval_holds(move->rule->excuses.items[i].claim, scene))
            return FAIL(error, "%s", move->rule->excuses.items[i].words);
    const Expr *part = failing_part(move->rule->when, scene);
    if (tell_of_cell(arena, setup->game, part, scene, error) ||
        tell_of_obstacle(arena, setup->game, part, scene, error) ||
        tell_of_counter(arena, setup->game, part, scene, error))
        return false;
    const char *why = print_why_false(arena, part, scene);
    error_set(error, "That move needs `%s`.", print_expr(arena, part));
    if (why)
        error_fix(error, "Here %s.", why);
    return false;
}

static bool check_turn(const Setup *setup, const Board *board, const Move *move, Error *error) {
    return game_allows(setup->game, move->rule, board_turn(board)) ||
           FAIL(error, "Only %s may make that move, and it is %s's turn.", move->rule->by,
                setup->game->players[board_turn(board)]);
}

bool move_is_legal(const Setup *setup, const Board *board, const Move *move, Error *error) {
    Arena *scratch = arena_new();
    Board entries = board_without_counters(setup->game, board);
    bool legal = check_turn(setup, board, move, error) &&
                 setup->game->kind->can_take(scratch, setup, &entries, move, error) &&
                 check_guard(scratch, setup, board, move, error);
    arena_free(scratch);
    return legal;
}
