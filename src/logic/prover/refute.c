#include "logic/prover/refute.h"

#include <assert.h>

#include "logic/prover/tactics.h"

enum { ALWAYS = 0, ROUNDS_PER_PATIENCE = 150 };

typedef struct {
    Tactic *tactic;
    unsigned needs; // methods
    unsigned quota; // uses on one path, for each unit of patience
    bool once;      // it is tried once on a path, whatever comes of it
} Entry;

// What a model gets plainly wrong, which is cheap to mend and sure to end.
static const Entry FIRST[] = {
    {.tactic = split_broken_clause},
    {.tactic = split_broken_disequation},
    {.tactic = split_linear_fraction, .quota = 5},
};

// Sure things come before guesses. A tactic that might go on for ever has a quota, so that those
// below it get their turn.
static const Entry THEN[] = {
    {.tactic = equate_like_terms},
    {.tactic = open_known_signs},
    {.tactic = simplify_gcds, .quota = 4},
    {.tactic = define_gcds},
    {.tactic = divide_exactly, .needs = METHOD_DEFINITIONS, .quota = 2},
    {.tactic = relate_recurrences},
    {.tactic = use_periods, .needs = METHOD_INDUCTION},
    {.tactic = use_fitting_triggers, .quota = 6},
    {.tactic = relate_calls},
    {.tactic = use_growing_triggers, .quota = 1},
    {.tactic = open_given_calls},
    {.tactic = take_out_powers},
    {.tactic = use_fermat, .needs = METHOD_REMAINDERS},
    {.tactic = find_multiple},
    {.tactic = use_matching_instance, .quota = 3},
    {.tactic = use_likely_instance, .quota = 3},
    {.tactic = use_closed_forms, .needs = METHOD_INDUCTION},
    {.tactic = use_signs_of_calls, .needs = METHOD_INDUCTION},
    {.tactic = multiply_bounds, .once = true},
    {.tactic = compare_gcds, .needs = METHOD_DEFINITIONS, .quota = 2},
    {.tactic = split_open_clause},
    {.tactic = count_few_values},
    {.tactic = split_remainder, .needs = METHOD_REMAINDERS, .quota = 8},
    {.tactic = split_fraction, .quota = 3},
    {.tactic = multiply_bounds},
    {.tactic = compare_powers, .needs = METHOD_INDUCTION, .quota = 2},
    {.tactic = unfold_recurrences},
    {.tactic = open_further_calls, .quota = 3},
    {.tactic = use_bezout, .needs = METHOD_DEFINITIONS, .quota = 4},
    {.tactic = compare_like_terms, .quota = 3},
    {.tactic = use_likely_instance, .quota = 5},
    {.tactic = split_sign, .quota = 5},
    {.tactic = use_broken_instance, .quota = 2},
    {.tactic = guess_remainder, .needs = METHOD_REMAINDERS, .quota = 1},
    {.tactic = use_any_instance, .quota = 2},
    {.tactic = split_value, .quota = 3},
    {.tactic = split_fraction, .quota = 10},
};
static_assert(COUNT_OF(FIRST) + COUNT_OF(THEN) <= MOST_TACTICS,
              "a branch counts each tactic's uses");

TacticResult split_on(SearchBranch *branch, const Term *claim) {
    return branch_decides(branch, claim) ? (TacticResult){0}
                                         : (TacticResult){.made = true, .split = claim};
}

// Takes a case. One that falls at once was no guess, and does not count against the quota.
static bool take_case(SearchBranch *branch, const Term *claim, unsigned *uses) {
    const uint64_t rounds = branch->search->rounds;
    const Derived *outcome = refute_case(branch, claim);
    if (uses && branch->search->rounds <= rounds + 1)
        --*uses;
    return branch_learn(branch, outcome);
}

typedef enum { NOTHING_TO_DO, WENT_ON, FAILED } SearchProgress;

static SearchProgress try_tactics(SearchBranch *branch, const Entry *entries, size_t count,
                                  unsigned *uses) {
    for (size_t i = 0; i < count && !search_is_tired(branch->search); i++) {
        const Entry *entry = &entries[i];
        if ((entry->needs & ~branch->search->methods) || (entry->once && uses[i]) ||
            (entry->quota && uses[i] >= entry->quota * branch->patience))
            continue;
        const TacticResult result = entry->tactic(branch);
        uses[i] += result.made || entry->once;
        if (result.made)
            return !result.split || take_case(branch, result.split, &uses[i]) ? WENT_ON : FAILED;
    }
    return NOTHING_TO_DO;
}

static bool go_on(SearchBranch *branch) {
    const TacticResult counted = next_counted_case(branch);
    if (counted.made)
        return take_case(branch, counted.split, NULL);
    SearchProgress progress = try_tactics(branch, FIRST, COUNT_OF(FIRST), branch->uses);
    if (progress != NOTHING_TO_DO)
        return progress == WENT_ON;
    const bool hopeless = branch->universals.count == 0 && model_is_exact(branch);
    if (!hopeless)
        progress = try_tactics(branch, THEN, COUNT_OF(THEN), branch->uses + COUNT_OF(FIRST));
    if (progress == NOTHING_TO_DO && !branch->is_aside && !search_is_tired(branch->search)) {
        branch->search->guess = model_names(branch);
        branch->search->stuck_for_good = hopeless;
    }
    return progress == WENT_ON;
}

const Derived *refute(SearchBranch *branch) {
    ProofSearch *search = branch->search;
    for (size_t round = 0;
         round < (size_t)ROUNDS_PER_PATIENCE * branch->patience + branch->clauses.count; round++) {
        search->rounds++;
        branch_settle(branch);
        if (!branch->contradiction && !search_is_tired(search))
            model_build(branch);
        if (branch->contradiction || search_is_tired(search) || !go_on(branch))
            break;
    }
    return branch->contradiction;
}

const Derived *refute_case(const SearchBranch *branch, const Term *claim) {
    SearchBranch child;
    if (!branch_suppose(&child, branch, claim))
        return NULL;
    return branch_discharge(&child, refute(&child));
}
