// Whether a move can be made, and if not, why.
#include "game/rules/kind.h"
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

static bool check_guard(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                        Error *error) {
    const Scene *scene = move_scene(arena, setup, board, move, NULL);
    bool holds = false;
    bool known = eval_claim(move->rule->when, scene, &holds, error) == EVAL_OK;
    if (!error || (known && holds))
        return known && holds;
    if (!known)
        return FAIL(error, "That move is not allowed here: %s", error->cause);
    const Expr *part = failing_part(move->rule->when, scene);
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
