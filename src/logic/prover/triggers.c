// Uses a "for all" fact about calls or xor by matching its terms with those that the branch has.
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

enum { MOST_HOLES = 5, MOST_NEW_ATOMS = 3, MOST_CHOSEN = 6, STEPS_TO_MATCH = 60000 };

typedef struct {
    const Term *value[MOST_HOLES]; // NULL until it is matched
} Filling;

// Pairs of a pattern and a polynomial that are still to be matched.
typedef struct MatchGoal {
    const Term *pattern, *known;
    const struct MatchGoal *next;
} MatchGoal;

typedef struct {
    SearchBranch *branch;
    const Derived *universal;
    TermList holes;    // names that stand for its variables
    TermList triggers; // its calls and xors that have holes, the outermost first
    uint64_t deadline;
    LIST(Filling) best; // those that bring the fewest new atoms
    size_t fewest_new;
} Matcher;

static void consider(Matcher *matcher, const Filling *filling) {
    SearchBranch *branch = matcher->branch;
    const Term *instance = matcher->universal->claim;
    for (size_t i = 0; i < matcher->holes.count && instance->kind == TERM_FORALL; i++)
        instance = term_at(branch->store, instance->arg[0], filling->value[i]);
    if (instance == branch->store->truth || branch_fact(branch, instance))
        return;
    TermList atoms = {0};
    term_atoms(branch->scratch, instance, &atoms);
    size_t fresh = 0;
    for (size_t i = 0; i < atoms.count; i++)
        fresh += atom_is_recursive(atoms.items[i]) &&
                 !branch_has_mark(branch, atoms.items[i], MARK_ACTIVE);
    if (fresh < matcher->fewest_new)
        matcher->best.count = 0;
    if (fresh > matcher->fewest_new || matcher->best.count == MOST_CHOSEN)
        return;
    matcher->fewest_new = fresh;
    LIST_PUSH(branch->scratch, &matcher->best, *filling);
}

static void match_goals(Matcher *matcher, size_t trigger, const MatchGoal *goal, Filling filling);

static void match_atom(Matcher *matcher, size_t trigger, const Term *pattern, const Term *known,
                       const MatchGoal *rest, Filling filling) {
    if (pattern->kind != known->kind || pattern->function != known->function)
        return;
    for (size_t turn = 0; turn <= (pattern->kind == TERM_XOR); turn++) {
        MatchGoal goals[3] = {{0}};
        for (size_t i = 0; i < pattern->count; i++)
            goals[i] = (MatchGoal){pattern->arg[i], known->arg[i ^ turn],
                                   i + 1 < pattern->count ? &goals[i + 1] : rest};
        match_goals(matcher, trigger, goals, filling);
    }
}

static void match_triggers(Matcher *matcher, size_t first, Filling filling) {
    size_t filled = 0;
    while (filled < matcher->holes.count && filling.value[filled])
        filled++;
    if (filled == matcher->holes.count) {
        consider(matcher, &filling);
        return;
    }
    const TermList *atoms = &matcher->branch->atoms;
    for (size_t i = first; i < matcher->triggers.count; i++)
        for (size_t j = 0; j < atoms->count; j++)
            match_atom(matcher, i + 1, matcher->triggers.items[i], atoms->items[j], NULL, filling);
}

static void match_goals(Matcher *matcher, size_t trigger, const MatchGoal *goal, Filling filling) {
    SearchBranch *branch = matcher->branch;
    TermStore *store = branch->store;
    if (!store_spend(store, 10) || store->steps > matcher->deadline)
        return;
    if (!goal || !goal->pattern) {
        match_triggers(matcher, trigger, filling);
        return;
    }
    const Term *pattern = goal->pattern;
    size_t open = 0;
    size_t hole = 0;
    for (size_t i = 0; i < matcher->holes.count; i++)
        if (filling.value[i])
            pattern = term_replace(store, pattern, matcher->holes.items[i], filling.value[i]);
        else if (term_mentions(pattern, matcher->holes.items[i]) && ++open)
            hole = i;
    const Term *gap = poly_subtract(store, goal->known, pattern);
    const Term *value = poly_add(store, gap, poly_of(store, matcher->holes.items[hole]));
    if (open == 0 && relations_reduce(branch, gap) == store->zero) {
        match_goals(matcher, trigger, goal->next, filling);
    } else if (open == 1 && !term_mentions(value, matcher->holes.items[hole])) {
        filling.value[hole] = value;
        match_goals(matcher, trigger, goal->next, filling);
    } else if (open > 0 && poly_atom(pattern) && poly_atom(pattern)->count <= 3 &&
               !term_binds(poly_atom(pattern)->kind, 2) && poly_atom(pattern)->kind != TERM_IF) {
        const Term *reduced = relations_reduce(branch, goal->known);
        for (size_t i = 0; i < branch->atoms.count; i++) {
            const Term *atom = branch->atoms.items[i];
            if (atom->kind == poly_atom(pattern)->kind &&
                relations_reduce(branch, poly_of(store, atom)) == reduced)
                match_atom(matcher, trigger, poly_atom(pattern), atom, goal->next, filling);
        }
    }
}

static bool use_universal(SearchBranch *branch, const Derived *universal, size_t most_new) {
    TermStore *store = branch->store;
    Matcher matcher = {.branch = branch,
                       .universal = universal,
                       .fewest_new = most_new,
                       .deadline = store->steps + STEPS_TO_MATCH};
    const Term *body = universal->claim;
    while (body->kind == TERM_FORALL && matcher.holes.count < MOST_HOLES) {
        const Term *hole =
            term_name(store, (const char[]){'?', (char)('0' + matcher.holes.count), '\0'});
        LIST_PUSH(branch->scratch, &matcher.holes, poly_atom(hole));
        body = term_at(store, body->arg[0], hole);
    }
    TermList atoms = {0};
    term_atoms(branch->scratch, body, &atoms);
    for (size_t i = 0; i < atoms.count; i++)
        if (atom_is_recursive(atoms.items[i]) && atoms.items[i]->loose == 0)
            LIST_PUSH(branch->scratch, &matcher.triggers, atoms.items[i]);
    match_triggers(&matcher, 0, (Filling){{0}});
    bool learnt = false;
    for (size_t i = 0; i < matcher.best.count; i++) {
        const Derived *instance = universal;
        for (size_t j = 0; j < matcher.holes.count && instance->claim->kind == TERM_FORALL; j++)
            instance = fact_instance(branch->facts, instance, matcher.best.items[i].value[j]);
        learnt |= branch_learn(branch, instance);
    }
    return learnt;
}

static TacticResult use_triggers(SearchBranch *branch, size_t most_new) {
    bool any = false;
    for (size_t i = 0; i < branch->atoms.count; i++)
        any |= atom_is_recursive(branch->atoms.items[i]);
    TacticResult result = {0};
    for (size_t i = 0; any && i < branch->universals.count && !search_is_tired(branch->search); i++)
        result.made |= use_universal(branch, branch->universals.items[i], most_new);
    return result;
}

TacticResult use_fitting_triggers(SearchBranch *branch) {
    return use_triggers(branch, 0);
}

TacticResult use_growing_triggers(SearchBranch *branch) {
    return use_triggers(branch, MOST_NEW_ATOMS);
}
