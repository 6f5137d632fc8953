#include "tutor/guide/dead_end.h"

#include "proof/refutation.h"

enum { PLAYS = 30, SOLVED_STARTS = 30, SOLVED_BOARDS = 3000, SOLVED_STEPS = 100000 };

static const char *false_part(Arena *arena, const Draft *opened) {
    LineReport report;
    draft_close_part(arena, opened, &report);
    return report.result == LINE_DOES_NOT_FOLLOW ? report.message : NULL;
}

const char *falls_short(Arena *arena, const Draft *draft) {
    LineReport unproved;
    return false_part(arena,
                      draft_write(arena, draft, line_of(arena, CLAUSE_END, NULL), &unproved));
}

static const char *false_heading(Arena *arena, const Draft *draft) {
    ProofParts owed = proof_owed_parts(arena, draft->proof);
    const char *why = NULL;
    for (size_t i = 0; i < owed.count && !why; i++) {
        const Draft *opened =
            owed.items[i].kind == PART_REPLY
                ? NULL
                : draft_written(arena, draft, line_built(arena, owed.items[i].opening));
        why = opened ? false_part(arena, opened) : NULL;
    }
    if (why || draft->line.kind != CLAUSE_LOSING)
        return why;
    // Too few losing boards pass those parts, but then they do not give the theorem.
    why = falls_short(arena, draft);
    return why ? arena_format(arena, "Those are not all the boards that the theorem needs. %s", why)
               : NULL;
}

static const char *false_of_a_play(Arena *arena, const Proposition *theorem) {
    const Snapshots plays = snapshots_from_many(arena, theorem->game, NULL, PLAYS);
    const Snapshot *found = refute_by_play(theorem, &plays);
    if (!found)
        return NULL;
    const char *start = setup_describe(arena, found->setup);
    const char *board = board_text(arena, theorem->game, &found->board);
    return *start
               ? arena_format(arena, "That is not true of every game. With %s, play can reach %s.",
                              start, board)
               : arena_format(arena, "That is not true of every game. Play can reach %s.", board);
}

static const char *false_of_a_start(Arena *arena, const Proposition *theorem) {
    const Game *game = theorem->game;
    const Setups starts = starts_small(arena, game, false, SOLVED_STARTS);
    const Budget budget = {SOLVED_BOARDS, SOLVED_STEPS, budget_quick().bytes};
    int winner;
    const Setup *start = refute_by_search(arena, theorem, &starts, budget, &winner);
    if (!start)
        return NULL;
    return arena_format(arena, "That is not true of every game. From %s, %s can force a win.",
                        game->params.count ? setup_describe(arena, start) : "the start",
                        winner == NOBODY ? "neither player" : game->players[winner]);
}

static const char *false_game_theorem(Arena *arena, const Proposition *theorem) {
    if (!theorem || theorem->any_board)
        return NULL;
    return theorem_names_a_winner(theorem) ? false_of_a_start(arena, theorem)
                                           : false_of_a_play(arena, theorem);
}

const char *dead_end(Arena *arena, const Draft *draft) {
    LineRole role = draft->line.role;
    if (role == ROLE_THEOREM && draft->scripts->task.game)
        return false_game_theorem(arena, proof_game_theorem(draft->proof));
    if (role == ROLE_THEOREM || role == ROLE_LEMMA || draft->line.kind == CLAUSE_REPLY)
        return false_part(arena, draft);
    return role == ROLE_HEADING ? false_heading(arena, draft) : NULL;
}
