#include "tutor/guide/dead_end.h"

#include "game/rules/record.h"
#include "proof/refutation.h"

enum { PLAYS = 30, SOLVED_STARTS = 30, SOLVED_BOARDS = 3000, SOLVED_STEPS = 100000 };

static Refutation false_part(Arena *arena, const Draft *opened) {
    LineReport report;
    draft_close_part(arena, opened, &report);
    if (report.result != LINE_DOES_NOT_FOLLOW)
        return (Refutation){0};
    return (Refutation){report.message,
                        report.problems.count ? report.problems.items[0].picture : NULL};
}

const char *falls_short(Arena *arena, const Draft *draft) {
    LineReport unproved;
    return false_part(arena, draft_write(arena, draft, line_of(arena, CLAUSE_END, NULL), &unproved))
        .why;
}

static Refutation false_heading(Arena *arena, const Draft *draft) {
    ProofParts owed = proof_owed_parts(arena, draft->proof);
    Refutation found = {0};
    for (size_t i = 0; i < owed.count && !found.why; i++) {
        const Draft *opened =
            owed.items[i].kind == PART_REPLY
                ? NULL
                : draft_written(arena, draft, line_built(arena, owed.items[i].opening));
        found = opened ? false_part(arena, opened) : found;
    }
    if (found.why || draft->line.kind != CLAUSE_LOSING)
        return found;
    // Too few losing boards pass those parts, but then they do not give the theorem.
    const char *why = falls_short(arena, draft);
    found.why =
        why ? arena_format(arena, "Those are not all the boards that the theorem needs. %s", why)
            : NULL;
    return found;
}

static Refutation false_of_a_play(Arena *arena, const Proposition *theorem) {
    const Snapshots plays = snapshots_from_many(arena, theorem->game, NULL, PLAYS);
    const Snapshot *found = refute_by_play(theorem, &plays);
    if (!found)
        return (Refutation){0};
    const char *start = setup_describe(arena, found->setup);
    const char *board = board_text(arena, theorem->game, &found->board);
    const char *why =
        *start ? arena_format(arena, "That is not true of every game. With %s, play can reach %s.",
                              start, board)
               : arena_format(arena, "That is not true of every game. Play can reach %s.", board);
    return (Refutation){why, record_picture(arena, found->setup, &found->board, NULL)};
}

static Refutation false_of_a_start(Arena *arena, const Proposition *theorem) {
    const Game *game = theorem->game;
    const Setups starts = starts_small(arena, game, false, SOLVED_STARTS);
    const Budget budget = {SOLVED_BOARDS, SOLVED_STEPS, budget_quick().bytes};
    int winner;
    const Setup *start = refute_by_search(arena, theorem, &starts, budget, &winner);
    if (!start)
        return (Refutation){0};
    const char *why =
        arena_format(arena, "That is not true of every game. From %s, %s can force a win.",
                     game->params.count ? setup_describe(arena, start) : "the start",
                     winner == NOBODY ? "neither player" : game->players[winner]);
    return (Refutation){why, record_picture(arena, start, &start->start, NULL)};
}

static Refutation false_game_theorem(Arena *arena, const Proposition *theorem) {
    if (!theorem || theorem->any_board)
        return (Refutation){0};
    return theorem_names_a_winner(theorem) ? false_of_a_start(arena, theorem)
                                           : false_of_a_play(arena, theorem);
}

Refutation dead_end(Arena *arena, const Draft *draft) {
    LineRole role = draft->line.role;
    if (role == ROLE_THEOREM && draft->scripts->task.game)
        return false_game_theorem(arena, proof_game_theorem(draft->proof));
    if (role == ROLE_THEOREM || role == ROLE_LEMMA || draft->line.kind == CLAUSE_REPLY)
        return false_part(arena, draft);
    return role == ROLE_HEADING ? false_heading(arena, draft) : (Refutation){0};
}
