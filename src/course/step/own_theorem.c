#include "course/step/own_theorem.h"

#include "course/step/algebra.h"
#include "game/rules/legal.h"
#include "proof/refutation.h"

enum { STARTS = 24, ANY_BOARDS = 400 };

static const char *object_to_plain_claim(Arena *arena, const Expr *claim) {
    StringList names = {0};
    expr_free_names(arena, claim, &names);
    if (names.count == 0 || (claim->arg[1] && expr_same(claim->arg[0], claim->arg[1])))
        return "There is nothing to prove there. Say something about every number at once.";
    return algebra_follows(arena, expr_leaf(arena, EXPR_TRUE), NULL, claim).verdict ==
                   VERDICT_REFUTED
               ? "That is not true of every number. Try it on some small ones."
               : NULL;
}

static bool fails_on_some_board(Arena *arena, const Setups *starts, const Proposition *theorem) {
    Random random = {1};
    for (size_t i = 0; i < ANY_BOARDS; i++) {
        const Setup *setup = starts->items[random_below(&random, starts->count)];
        Board board = sample_any_board(arena, setup, &random);
        board.moves = random_below(&random, 10);
        bool has_move = true;
        const bool is_last =
            theorem->form == FORM_FINALLY && legal_any(setup, &board, &has_move, NULL) && !has_move;
        if (theorem_fails_on(theorem, board_scene(arena, setup, &board, NULL), is_last))
            return true;
    }
    return false;
}

static const char *object_to_claim(Arena *arena, const Setups *starts, const Proposition *theorem) {
    const Snapshots plays = snapshots_from_each(arena, starts);
    const Snapshot *found = refute_by_play(theorem, &plays);
    if (!found)
        return fails_on_some_board(arena, starts, theorem)
                   ? NULL
                   : "That would be just as true with other numbers on the board, so it is no "
                     "secret of your game. Say something that depends on what a move does.";
    return arena_format(arena,
                        theorem->form == FORM_FINALLY
                            ? "That is not true. A play that starts from %s can end on %s."
                            : "That is not true. A play that starts from %s can reach %s.",
                        board_text(arena, theorem->game, &found->setup->start),
                        board_text(arena, theorem->game, &found->board));
}

static const char *object_to_winner(Arena *arena, const Setups *starts,
                                    const Proposition *theorem) {
    int winner;
    const Setup *start = refute_by_search(arena, theorem, starts, budget_quick(), &winner);
    if (start)
        return arena_format(arena,
                            winner == theorem->player
                                ? "That is not true. From %s, %s can be sure to win."
                                : "That is not true. From %s, %s cannot be sure to win.",
                            board_text(arena, theorem->game, &start->start),
                            theorem->game->players[theorem->player]);
    size_t covered = 0;
    for (size_t i = 0; i < starts->count; i++)
        covered += eval_holds(theorem->claim, starts->items[i]->scene);
    return covered < 2 && starts->count > 2 && !theorem->both_ways
               ? "That covers hardly any games. Can you say it for many starts at once?"
               : NULL;
}

const char *own_theorem_objection(Arena *arena, const Setup *usual, const Proposition *theorem) {
    if (theorem->form == FORM_PLAIN)
        return object_to_plain_claim(arena, theorem->claim);
    if (theorem->any_board || theorem->given || theorem->form == FORM_REACHES)
        return "Begin with `always`, `never` or `finally`, or say who wins.";
    Setups starts = sample_starts(arena, usual, expr_leaf(arena, EXPR_TRUE), STARTS);
    if (starts.count == 0)
        LIST_PUSH(arena, &starts, usual);
    return theorem_names_a_winner(theorem) ? object_to_winner(arena, &starts, theorem)
                                           : object_to_claim(arena, &starts, theorem);
}
