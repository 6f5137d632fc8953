#include "logic/prover/prover.h"

#include "logic/prover/counterexample.h"
#include "logic/prover/induction.h"
#include "logic/prover/refute.h"

// A quick search that fails early is followed by more patient ones.
typedef struct {
    bool by_induction;
    unsigned patience;
    unsigned share; // the percentage of the steps left that it may take
    Effort least_effort;
} Attempt;

static const Attempt ATTEMPTS[] = {
    {false, 1, 60, EFFORT_GLANCE}, {true, 1, 70, EFFORT_GLANCE},  {false, 3, 60, EFFORT_LINE},
    {true, 3, 70, EFFORT_LINE},    {false, 10, 100, EFFORT_FULL},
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

static const Derived *find_contradiction(ProofSearch *search, Effort effort) {
    TermStore *store = &search->facts.store;
    const FactList facts = read_sequent(search);
    for (size_t i = 0; i < COUNT_OF(ATTEMPTS) && !search->stuck_for_good; i++) {
        const Attempt *attempt = &ATTEMPTS[i];
        if (store->steps >= store->budget || attempt->least_effort > effort ||
            (attempt->by_induction && !(search->methods & METHOD_INDUCTION)))
            continue;
        search->deadline = store->steps + (store->budget - store->steps) * attempt->share / 100;
        const Derived *contradiction = attempt->by_induction
                                           ? induction_refute(search, &facts, attempt->patience)
                                           : refute_directly(search, &facts, attempt->patience);
        if (contradiction || store->failed)
            return contradiction;
    }
    return NULL;
}

// If there is no theorem, `guess` may be set to values at which the sequent seems to fail.
static const Theorem *prove(Arena *arena, const Sequent *sequent, unsigned methods, Effort effort,
                            const Binding **guess) {
    Arena *workspace = arena_new();
    ProofSearch search = {.facts.sequent = sequent, .methods = methods};
    store_open(&search.facts.store, workspace, BUDGETS[effort]);
    const Derived *contradiction = find_contradiction(&search, effort);
    const Theorem *theorem = NULL;
    if (contradiction) {
        const Certificate certificate = fact_certificate(&search.facts, contradiction);
        theorem = kernel_check(arena, sequent, &certificate);
    }
    for (const Binding *name = search.guess; name && guess && !theorem; name = name->next)
        *guess = binding_add(arena, *guess, name->name, name->value);
    store_close(&search.facts.store);
    arena_free(workspace);
    return theorem;
}

const Theorem *prover_prove(Arena *arena, const Sequent *sequent, unsigned methods, Effort effort) {
    return prove(arena, sequent, methods, effort, NULL);
}

Judgement prover_judge(Arena *arena, const Sequent *sequent, Effort effort) {
    Judgement judgement = {.verdict = VERDICT_REFUTED};
    const Binding **values = &judgement.counterexample;
    if (counterexample_find(arena, sequent, EFFORT_GLANCE, values))
        return judgement;
    const Binding *guess = NULL;
    const Theorem *theorem = prove(arena, sequent, METHOD_ALL, effort, &guess);
    if (theorem_states(theorem, sequent))
        return (Judgement){.verdict = VERDICT_PROVED, .theorem = theorem};
    if ((guess && counterexample_confirm(arena, sequent, guess, effort, values)) ||
        (effort != EFFORT_GLANCE && counterexample_find(arena, sequent, effort, values)))
        return judgement;
    return (Judgement){.verdict = VERDICT_UNKNOWN};
}
