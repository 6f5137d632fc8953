// Uses "for all" facts, at values where the model breaks them.
#include "logic/prover/candidates.h"
#include "logic/prover/tactics.h"

enum { STEPS_PER_UNIVERSAL = 60000 }; // for each unit of patience

typedef struct {
    SearchBranch *branch;
    Arena *arena;
    uint64_t deadline;
} Hunt;

static bool out_of_time(const Hunt *hunt) {
    return hunt->branch->store->steps > hunt->deadline || search_is_tired(hunt->branch->search);
}

static ModelTruth deep_truth(Hunt *hunt, const Term *claim);

// The first candidate at which a universal claim has this truth or less, and is not yet known.
static const Term *failing_value(Hunt *hunt, const Term *universal, ModelTruth most) {
    SearchBranch *branch = hunt->branch;
    const Term *body = universal->arg[0];
    if (model_truth(branch, body) == TRUTH_YES)
        return NULL;
    const TermList candidates = candidates_for(branch, hunt->arena, body);
    for (size_t i = 0; i < candidates.count && !out_of_time(hunt); i++) {
        const Term *instance = term_at(branch->store, body, candidates.items[i]);
        if (!branch_fact(branch, instance) && deep_truth(hunt, instance) <= most)
            return candidates.items[i];
    }
    return NULL;
}

// Like model_truth, but it tries candidates under quantifiers.
static ModelTruth deep_truth(Hunt *hunt, const Term *claim) {
    const ModelTruth shallow = model_truth(hunt->branch, claim);
    if (shallow != TRUTH_MAYBE || out_of_time(hunt))
        return shallow;
    if (claim->kind == TERM_FORALL)
        return failing_value(hunt, claim, TRUTH_NO) ? TRUTH_NO : TRUTH_MAYBE;
    if (claim->kind == TERM_EXISTS)
        return failing_value(hunt, claim_not(hunt->branch->store, claim), TRUTH_NO) ? TRUTH_YES
                                                                                    : TRUTH_MAYBE;
    if (claim->kind != TERM_AND && claim->kind != TERM_OR)
        return shallow;
    ModelTruth truth = claim->kind == TERM_AND ? TRUTH_YES : TRUTH_NO;
    for (size_t i = 0; i < claim->count; i++) {
        const ModelTruth part = deep_truth(hunt, claim->arg[i]);
        truth = (claim->kind == TERM_AND) == (part < truth) ? part : truth;
    }
    return truth;
}

static bool use_universal(Hunt *hunt, const Derived *universal, ModelTruth most) {
    SearchBranch *branch = hunt->branch;
    const Derived *instance = universal;
    while (instance->claim->kind == TERM_FORALL) {
        hunt->deadline = branch->store->steps + (uint64_t)STEPS_PER_UNIVERSAL * branch->patience;
        const Term *value = failing_value(hunt, instance->claim, most);
        if (!value)
            break;
        instance = fact_instance(branch->facts, instance, value);
    }
    return branch_learn(branch, instance);
}

static TacticResult use_instances(SearchBranch *branch, ModelTruth most, bool of_multiples) {
    Hunt hunt = {.branch = branch, .arena = arena_new()};
    TacticResult result = {0};
    for (size_t i = 0; i < branch->universals.count && !branch->contradiction; i++) {
        const Derived *universal = branch->universals.items[i];
        if (of_multiples || !denies_multiple(branch->store, universal->claim))
            result.made |= use_universal(&hunt, universal, most);
    }
    arena_free(hunt.arena);
    return result;
}

// That some quotient happens to fit the model says little, so those facts wait.
TacticResult use_likely_instance(SearchBranch *branch) {
    return use_instances(branch, TRUTH_NO, false);
}

TacticResult use_broken_instance(SearchBranch *branch) {
    return use_instances(branch, TRUTH_NO, true);
}

TacticResult use_any_instance(SearchBranch *branch) {
    return use_instances(branch, TRUTH_MAYBE, true);
}

// The variable is the whole of an argument of a predicate in the body, such as "not (d divides p)".
// Puts for it whatever stands there in a known fact that says the opposite.
static bool match_predicate(SearchBranch *branch, const Derived *universal, const Term *pattern) {
    TermStore *store = branch->store;
    bool learnt = false;
    for (size_t i = 0; i < branch->predicates.count && store_spend(store, 2); i++) {
        const Term *opposite = claim_not(store, branch->predicates.items[i]->claim);
        for (size_t j = 0; opposite->kind == pattern->kind && j < pattern->count; j++)
            if (pattern->arg[j] == term_bound(store, 0) &&
                term_at(store, pattern, opposite->arg[j]) == opposite)
                learnt |=
                    branch_learn(branch, fact_instance(branch->facts, universal, opposite->arg[j]));
    }
    return learnt;
}

TacticResult use_matching_instance(SearchBranch *branch) {
    TacticResult result = {0};
    for (size_t i = 0; i < branch->universals.count; i++) {
        const Term *body = branch->universals.items[i]->claim->arg[0];
        for (size_t j = 0; body->kind == TERM_OR && j < body->count; j++)
            if (claim_is_predicate(body->arg[j]))
                result.made |= match_predicate(branch, branch->universals.items[i], body->arg[j]);
    }
    return result;
}
