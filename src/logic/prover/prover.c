#include "logic/prover/prover.h"

#include "logic/prover/counterexample.h"
#include "logic/prover/induction.h"
#include "logic/prover/plans.h"
#include "logic/prover/refute.h"

// A quick search that fails early is followed by more patient ones.
typedef struct {
    Plan *plan;
    unsigned needs; // methods
    unsigned patience;
    unsigned share; // the percentage of the steps left that it may take
    Effort least_effort;
} Attempt;

static Plan refute_directly, induct_from_late_start;

static const Attempt USUAL[] = {
    {refute_directly, 0, 1, 60, EFFORT_GLANCE},
    {induction_refute, METHOD_INDUCTION, 1, 70, EFFORT_GLANCE},
    {induct_along_calls, METHOD_INDUCTION, 2, 30, EFFORT_LINE},
    {refute_directly, 0, 3, 60, EFFORT_LINE},
    {induction_refute, METHOD_INDUCTION, 3, 70, EFFORT_LINE},
    {refute_directly, 0, 10, 100, EFFORT_FULL},
    {0},
};

// Each of these starts afresh, with a share of a budget of its own.
static const Attempt LAST_RESORTS[] = {
    {put_in_given_values, METHOD_REMAINDERS, 1, 10, EFFORT_FULL},
    {search_for_witnesses, METHOD_REMAINDERS, 1, 10, EFFORT_LINE},
    {search_all_remainders, METHOD_REMAINDERS, 1, 100, EFFORT_LINE},
    {descend_by_prime, METHOD_INDUCTION, 3, 50, EFFORT_FULL},
    {induct_along_calls, METHOD_INDUCTION, 3, 100, EFFORT_LINE},
    {search_all_values, METHOD_REMAINDERS, 2, 150, EFFORT_FULL},
    {induct_from_late_start, METHOD_INDUCTION, 2, 30, EFFORT_FULL},
    {refute_directly, 0, 2, 60, EFFORT_FULL},
    {induction_refute, METHOD_INDUCTION, 2, 30, EFFORT_FULL},
    {induct_strongly, METHOD_INDUCTION, 3, 40, EFFORT_FULL},
};

static const uint64_t BUDGETS[] = {
    [EFFORT_GLANCE] = 250000, [EFFORT_LINE] = 4000000, [EFFORT_FULL] = 11000000};

// The opposite of the goal comes first, then the latest facts, since those matter most. A fact that
// is too large to take in is left out.
static FactList read_sequent(ProofSearch *search) {
    TermStore *store = &search->facts.store;
    FactList facts = {0};
    for (size_t number = search->facts.sequent->facts.count + 1; number-- > 0;) {
        const Derived *fact =
            fact_derive(&search->facts, RULE_GIVEN, number, (FactList){0}, (TermList){0});
        LIST_PUSH(store->arena, &facts, fact);
        store->failed = false;
    }
    return facts;
}

static const Derived *refute_directly(ProofSearch *search, const FactList *facts,
                                      unsigned patience) {
    SearchBranch root;
    branch_open(&root, search, patience);
    root.may_use_lemmas = true;
    for (size_t i = 0; i < facts->count; i++)
        branch_learn(&root, facts->items[i]);
    const Derived *contradiction = refute(&root);
    branch_close(&root);
    return contradiction;
}

// For "from some point on": tries a few such points, and induction from there.
static const Derived *induct_from_late_start(ProofSearch *search, const FactList *facts,
                                             unsigned patience) {
    static const int64_t STARTS[] = {12, 50};
    TermStore *store = &search->facts.store;
    const Derived *contradiction = NULL;
    for (size_t i = 0; i < COUNT_OF(STARTS) && !contradiction; i++) {
        if (facts->items[0]->claim->kind != TERM_FORALL)
            break;
        FactList started = *facts;
        LIST_CLONE(store->arena, &started);
        started.items[0] =
            fact_instance(&search->facts, facts->items[0], poly_int(store, STARTS[i]));
        const uint64_t deadline =
            search_hurry(search, search_steps_left(search) / (COUNT_OF(STARTS) - i));
        contradiction = induction_refute(search, &started, patience);
        search->deadline = deadline;
    }
    return contradiction;
}

// What is asked, and what has come of it so far.
typedef struct {
    Arena *arena;
    const Sequent *sequent;
    unsigned methods;
    Effort effort;
    const Binding *guess; // values at which the sequent seems to fail
    bool hopeless;
} Quest;

static bool is_allowed(const Quest *quest, const Attempt *attempt) {
    return attempt->least_effort <= quest->effort && !(attempt->needs & ~quest->methods);
}

static const Derived *find_contradiction(ProofSearch *search, const Quest *quest,
                                         const Attempt *attempts) {
    TermStore *store = &search->facts.store;
    const FactList facts = read_sequent(search);
    search->stuck_for_good = store->steps >= store->budget; // it is too much even to read
    for (const Attempt *attempt = attempts; attempt->plan && !search->stuck_for_good; attempt++) {
        if (store->steps >= store->budget || !is_allowed(quest, attempt))
            continue;
        search->deadline = store->steps + (store->budget - store->steps) * attempt->share / 100;
        const Derived *contradiction = attempt->plan(search, &facts, attempt->patience);
        if (contradiction || store->failed)
            return contradiction;
    }
    return NULL;
}

static const Theorem *prove(Quest *quest, const Attempt *attempts, uint64_t budget) {
    Arena *workspace = arena_new();
    ProofSearch search = {.facts.sequent = quest->sequent,
                          .methods = quest->methods,
                          .last_resort = attempts != USUAL};
    store_open(&search.facts.store, workspace, budget);
    const Derived *contradiction = find_contradiction(&search, quest, attempts);
    const Theorem *theorem = NULL;
    if (contradiction) {
        const Certificate certificate = fact_certificate(&search.facts, contradiction);
        theorem = kernel_check(quest->arena, quest->sequent, &certificate);
    }
    quest->guess = NULL;
    for (const Binding *name = search.guess; name && !theorem; name = name->next)
        if (!binding_find(quest->guess, name->name))
            quest->guess = binding_add(quest->arena, quest->guess, name->name, name->value);
    quest->hopeless = search.stuck_for_good;
    store_close(&search.facts.store);
    arena_free(workspace);
    return theorem;
}

static const Theorem *prove_by_last_resort(Quest *quest, const Attempt *attempt) {
    quest->guess = NULL;
    if (quest->hopeless || !is_allowed(quest, attempt))
        return NULL;
    const Attempt alone[] = {{attempt->plan, 0, attempt->patience, 100, EFFORT_GLANCE}, {0}};
    return prove(quest, alone, BUDGETS[quest->effort] * attempt->share / 100);
}

const Theorem *prover_prove(Arena *arena, const Sequent *sequent, unsigned methods, Effort effort) {
    Quest quest = {.arena = arena, .sequent = sequent, .methods = methods, .effort = effort};
    const Theorem *theorem = prove(&quest, USUAL, BUDGETS[effort]);
    for (size_t i = 0; i < COUNT_OF(LAST_RESORTS) && !theorem; i++)
        theorem = prove_by_last_resort(&quest, &LAST_RESORTS[i]);
    return theorem;
}

Judgement prover_judge(Arena *arena, const Sequent *sequent, Effort effort) {
    Judgement judgement = {.verdict = VERDICT_REFUTED};
    const Binding **values = &judgement.counterexample;
    if (counterexample_find(arena, sequent, EFFORT_GLANCE, values))
        return judgement;
    Quest quest = {.arena = arena, .sequent = sequent, .methods = METHOD_ALL, .effort = effort};
    for (size_t i = 0; i <= COUNT_OF(LAST_RESORTS); i++) {
        const Theorem *theorem = i == 0 ? prove(&quest, USUAL, BUDGETS[effort])
                                        : prove_by_last_resort(&quest, &LAST_RESORTS[i - 1]);
        if (theorem_states(theorem, sequent))
            return (Judgement){.verdict = VERDICT_PROVED, .theorem = theorem};
        if ((quest.guess && counterexample_confirm(arena, sequent, quest.guess, effort, values)) ||
            (i == 0 && effort != EFFORT_GLANCE &&
             counterexample_find(arena, sequent, effort, values)))
            return judgement;
    }
    return (Judgement){.verdict = VERDICT_UNKNOWN};
}
