#include "tutor/guide/dead_end.h"

#include "base/text.h"
#include "game/search/solve.h"
#include "proof/starts.h"
#include "trusted/obligation/ledger.h"
#include "tutor/guide/snapshots.h"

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

static const Snapshot *smallest_where(const SnapshotList *list, const Expr *claim,
                                      const Snapshot *best) {
    for (size_t i = 0; i < list->count; i++)
        if ((!best || list->items[i].board.moves < best->board.moves) &&
            eval_holds(claim, list->items[i].scene))
            best = &list->items[i];
    return best;
}

static const char *false_of_a_play(Arena *arena, const Proposition *theorem) {
    const Game *game = theorem->game;
    const Expr *broken =
        theorem->form == FORM_NEVER ? theorem->claim : expr_unary(arena, EXPR_NOT, theorem->claim);
    Snapshots plays = snapshots_from_many(arena, game, NULL, PLAYS);
    const Snapshot *found = smallest_where(&plays.ends, broken, NULL);
    if (theorem->form != FORM_FINALLY)
        found = smallest_where(&plays.moves, broken, found);
    if (!found)
        return NULL;
    const char *start = setup_describe(arena, found->setup);
    return arena_format(arena, "That is not true of every game. %s%s%slay can reach %s.",
                        *start ? "With " : "", start, *start ? ", p" : "P",
                        board_text(arena, game, &found->board));
}

// Whether a search from this start finds another winner than the theorem names.
static bool has_other_winner(Arena *arena, const Proposition *theorem, const Setup *start,
                             int *winner) {
    const Budget budget = {SOLVED_BOARDS, SOLVED_STEPS, budget_quick().bytes};
    Solution solution;
    Error unused;
    bool claimed;
    if (eval_claim(theorem->claim, start->scene, &claimed, NULL) != EVAL_OK ||
        search_solve(arena, start, budget, &solution, &unused) != SEARCH_DONE ||
        !solution.winner_known)
        return false;
    *winner = solution.winner;
    if (claimed)
        return *winner != theorem->player;
    return theorem->both_ways && *winner == theorem->player &&
           (theorem->form == FORM_WINS || solution.choices_matter == ANSWER_NO);
}

static const char *false_of_a_start(Arena *arena, const Proposition *theorem) {
    const Game *game = theorem->game;
    Setups starts = starts_small(arena, game, false, SOLVED_STARTS);
    int winner;
    for (size_t i = 0; i < starts.count; i++)
        if (has_other_winner(arena, theorem, starts.items[i], &winner))
            return arena_format(
                arena, "That is not true of every game. From %s, %s can force a win.",
                game->params.count ? setup_describe(arena, starts.items[i]) : "the start",
                winner == NOBODY ? "neither player" : game->players[winner]);
    return NULL;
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
