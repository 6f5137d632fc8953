#include "proof/refutation.h"

static bool is_about(const Proposition *theorem, const Scene *scene) {
    return !theorem->given || eval_holds(theorem->given, scene);
}

bool theorem_fails_on(const Proposition *theorem, const Scene *scene, bool is_last) {
    bool holds = false;
    return theorem->form != FORM_REACHES && is_about(theorem, scene) &&
           (is_last || theorem->form != FORM_FINALLY) &&
           eval_claim(theorem->claim, scene, &holds, NULL) == EVAL_OK &&
           holds == (theorem->form == FORM_NEVER);
}

const Snapshot *refute_by_play(const Proposition *theorem, const Snapshots *plays) {
    const Snapshot *best = NULL;
    for (size_t i = 0; i < plays->ends.count + plays->moves.count; i++) {
        const bool is_last = i < plays->ends.count;
        const Snapshot *at =
            is_last ? &plays->ends.items[i] : &plays->moves.items[i - plays->ends.count];
        if ((!best || at->board.moves < best->board.moves) &&
            theorem_fails_on(theorem, at->scene, is_last))
            best = at;
    }
    return best;
}

static bool disagree(const Proposition *theorem, bool claimed, const Solution *solution) {
    const bool wins = solution->winner == theorem->player;
    if (claimed)
        return !wins;
    return theorem->both_ways && wins &&
           (theorem->form == FORM_WINS || solution->choices_matter == ANSWER_NO);
}

const Setup *refute_by_search(Arena *arena, const Proposition *theorem, const Setups *starts,
                              Budget budget, int *winner) {
    for (size_t i = 0; i < starts->count; i++) {
        const Setup *start = starts->items[i];
        Solution solution;
        Error unused;
        bool claimed;
        if (!is_about(theorem, start->scene) ||
            eval_claim(theorem->claim, start->scene, &claimed, NULL) != EVAL_OK)
            continue;
        const SearchStatus status = search_solve(arena, start, budget, &solution, &unused);
        if (status == SEARCH_OVER_BUDGET)
            break;
        if (status == SEARCH_DONE && solution.winner_known &&
            disagree(theorem, claimed, &solution)) {
            *winner = solution.winner;
            return start;
        }
    }
    return NULL;
}
