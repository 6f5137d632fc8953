#include "course/step/own_theorem.h"

#include "base/text.h"
#include "course/step/sample.h"
#include "game/rules/legal.h"
#include "game/search/solver.h"

enum { STARTS = 24, ANY_BOARDS = 400 };

static bool fails_on(Arena *arena, const Expr *claim, const Setup *setup, const Board *board) {
    return same_text(sample_value(arena, claim, board_scene(arena, setup, board, NULL)), "false");
}

static bool is_final(const Setup *setup, const Board *board) {
    bool any = true;
    Error ignored;
    return legal_any(setup, board, &any, &ignored) && !any;
}

static const char *find_bad_board(Arena *arena, const SampleStarts *starts, const Expr *claim,
                                  bool at_the_end) {
    SampleMoves moves = sample_moves(arena, starts);
    for (size_t i = 0; i < starts->count + moves.count; i++) {
        const SampleMove *move = i < starts->count ? NULL : &moves.items[i - starts->count];
        const Setup *setup = move ? move->setup : starts->items[i];
        const Board *board = move ? &move->after : &setup->start;
        if (fails_on(arena, claim, setup, board) && (!at_the_end || is_final(setup, board))) {
            return arena_format(arena, "That is not true. A play that starts from %s can %s %s.",
                                board_text(arena, setup->game, &setup->start),
                                at_the_end ? "end on" : "reach",
                                board_text(arena, setup->game, board));
        }
    }
    return NULL;
}

static const char *object_to_claim(Arena *arena, const SampleStarts *starts, const Expr *claim,
                                   bool at_the_end) {
    const char *objection = find_bad_board(arena, starts, claim, at_the_end);
    Random random = {1};
    for (size_t i = 0; !objection && i < ANY_BOARDS; i++) {
        const Setup *setup = starts->items[random_below(&random, starts->count)];
        Board board = sample_any_board(arena, setup, &random);
        board.moves = random_below(&random, 10);
        if (fails_on(arena, claim, setup, &board) && (!at_the_end || is_final(setup, &board)))
            return NULL;
    }
    return objection ? objection
                     : "That would be just as true with other numbers on the board, so it is no "
                       "secret of your game. Say something that depends on what a move does.";
}

static const char *object_to_winner(Arena *arena, const SampleStarts *starts, int player,
                                    const Expr *condition, bool exactly) {
    size_t covered = 0;
    bool quick = true;
    for (size_t i = 0; i < starts->count; i++) {
        const Setup *setup = starts->items[i];
        bool promised = eval_holds(condition, setup->scene);
        Outcome outcome = {0};
        Error ignored;
        covered += promised;
        if (quick) {
            WinnerSolver *solver = solver_new(setup, budget_quick());
            quick = solver_outcome(solver, &setup->start, &outcome, &ignored) == SEARCH_DONE;
            solver_free(solver);
        }
        bool wins = outcome.winner == player;
        if (quick && (promised ? !wins : exactly && wins)) {
            return arena_format(arena, "That is not true. From %s, %s %s be sure to win.",
                                board_text(arena, setup->game, &setup->start),
                                setup->game->players[player], wins ? "can" : "cannot");
        }
    }
    return covered < (starts->count > 2 ? 2 : 1) && !exactly
               ? "That covers hardly any games. Can you say it for many starts at once?"
               : NULL;
}

const char *own_theorem_objection(Arena *arena, const Setup *usual, const Proposition *theorem) {
    if (theorem->any_board)
        return "Begin with `always`, `never` or `finally`, or say who wins.";
    SampleStarts starts = sample_starts(arena, usual, expr_leaf(arena, EXPR_TRUE), STARTS);
    if (starts.count == 0)
        LIST_PUSH(arena, &starts, usual);
    if (theorem_names_a_winner(theorem))
        return object_to_winner(arena, &starts, theorem->player, theorem->claim,
                                theorem->both_ways);
    const Expr *claim =
        theorem->form == FORM_NEVER ? expr_unary(arena, EXPR_NOT, theorem->claim) : theorem->claim;
    return object_to_claim(arena, &starts, claim, theorem->form == FORM_FINALLY);
}
