// Finite searches. Each value is put into every fact, and the kernel works out what comes of it.
#include "base/job.h"
#include "logic/prover/counterexample.h"
#include "logic/prover/plans.h"
#include "logic/prover/refute.h"

enum {
    MOST_COUNTERS = 4,
    MOST_CASES = 12000,
    MOST_TRIED = 200000,
    LARGEST_MODULUS = 100,
    STEPS_FOR_A_BOUND = 60000,
    STEPS_FOR_A_CASE = 150000,
};

// An atom is `offset` plus some number from `lo` to `hi`.
typedef struct {
    const Term *atom, *offset;
    int64_t lo, hi;
    const Derived *from_lo, *up_to_hi;
} Counter;

FactList plan_open(SearchBranch *root, ProofSearch *search, const FactList *facts,
                   unsigned patience) {
    branch_open(root, search, patience);
    root->is_aside = root->may_use_lemmas = true;
    FactList parts = {0};
    for (size_t i = 0; i < facts->count; i++)
        fact_add_parts(root->facts, root->scratch, facts->items[i], &parts);
    for (size_t i = 0; i < parts.count; i++)
        branch_learn(root, parts.items[i]);
    return parts;
}

static const Derived *refute_rest(ProofSearch *search, const FactList *facts) {
    SearchBranch leaf;
    plan_open(&leaf, search, facts, 2);
    leaf.is_aside = false;
    const uint64_t deadline = search_hurry(search, STEPS_FOR_A_CASE);
    const Derived *contradiction = refute(&leaf);
    search->deadline = deadline;
    branch_close(&leaf);
    return contradiction;
}

static const Derived *go_through(ProofSearch *search, const FactList *facts,
                                 const Counter *counters, size_t count);

static const Derived *one_case(ProofSearch *search, const FactList *facts, const Counter *counters,
                               size_t count, const Term *value, const Derived *equation) {
    Facts *derived = &search->facts;
    Arena *arena = arena_new();
    FactList rest = {0};
    const Derived *contradiction = NULL;
    for (size_t i = 0; i < facts->count && !contradiction; i++) {
        const Derived *fact = facts->items[i];
        if (term_mentions(fact->claim, counters->atom))
            fact = fact_replace(derived, fact, counters->atom, value, equation);
        contradiction = fact->claim == derived->store.falsity ? fact : NULL;
        fact_add_parts(derived, arena, fact, &rest);
    }
    if (!contradiction)
        contradiction = go_through(search, &rest, counters + 1, count - 1);
    arena_free(arena);
    return contradiction;
}

static const Derived *go_through(ProofSearch *search, const FactList *facts,
                                 const Counter *counters, size_t count) {
    Facts *derived = &search->facts;
    TermStore *store = &derived->store;
    if (count == 0)
        return refute_rest(search, facts);
    const Derived *from = counters->from_lo;
    for (int64_t number = counters->lo; number <= counters->hi; number++) {
        if (search_is_tired(search) || search->level == FACT_LEVELS)
            return NULL;
        const Term *value = poly_plus(store, counters->offset, number);
        const Term *gap = poly_subtract(store, poly_of(store, counters->atom), value);
        const Term *equal = TERM(store, TERM_ZERO, gap);
        const unsigned level = search->level++;
        const Derived *outcome =
            one_case(search, facts, counters, count, value, fact_suppose(derived, equal, level));
        search->level--;
        if (!outcome && counters->atom->kind == TERM_NAME && poly_value(value))
            search->guess =
                binding_add(store->arena, search->guess, counters->atom->name, poly_value(value));
        if (!outcome || !fact_rests_on(outcome, level))
            return outcome;
        const Derived *unequal = fact_refute(derived, equal, level, outcome);
        from =
            fact_eliminate(derived, FROM(fact_law(derived, LAW_ORDER, WITH(gap)), from, unequal));
    }
    const Derived *end = fact_eliminate(derived, FROM(from, counters->up_to_hi));
    return end->claim == store->falsity ? end : NULL;
}

const Derived *put_in_given_values(ProofSearch *search, const FactList *facts, unsigned patience) {
    SearchBranch root;
    const FactList parts = plan_open(&root, search, facts, patience);
    const Derived *contradiction = NULL;
    for (size_t i = 0; i < parts.count && !contradiction && !search_is_tired(search); i++) {
        if (parts.items[i]->claim->kind != TERM_ZERO)
            continue;
        const Term *poly = fact_poly(parts.items[i]);
        const Term *value = poly_negate(root.store, poly_integer(root.store, poly_constant(poly)));
        const Counter counter = {.atom = poly_atom(poly_add(root.store, poly, value))};
        if (counter.atom && atom_is_variable(counter.atom))
            contradiction = one_case(search, &parts, &counter, 1, value, parts.items[i]);
    }
    branch_close(&root);
    return contradiction;
}

// Witnesses for a goal are a counterexample to the opposite of its body.
const Derived *search_for_witnesses(ProofSearch *search, const FactList *facts, unsigned patience) {
    (void)patience;
    TermStore *store = &search->facts.store;
    const Expr *goal = search->facts.sequent->goal;
    const Expr *body = goal;
    while (body->kind == EXPR_EXISTS)
        body = body->arg[0];
    StringList free_names = {0};
    expr_free_names(store->arena, goal, &free_names);
    const Sequent opposite = {.goal = expr_unary(store->arena, EXPR_NOT, body)};
    const Binding *values = NULL;
    if (body == goal || free_names.count > 0 ||
        !counterexample_find(store->arena, &opposite, EFFORT_FULL, &values))
        return NULL;
    FactList chosen = *facts;
    LIST_CLONE(store->arena, &chosen);
    for (; goal != body && chosen.items[0]->claim->kind == TERM_FORALL; goal = goal->arg[0]) {
        mpz_srcptr value = binding_find(values, goal->name);
        chosen.items[0] = fact_instance(&search->facts, chosen.items[0],
                                        value ? poly_integer(store, value) : store->zero);
    }
    return refute_rest(search, &chosen);
}

// That `poly <= *bound`: from a fact that says so, or else by a short search for a round number.
static const Derived *upper_bound(SearchBranch *root, const FactList *parts, const Term *poly,
                                  int64_t *bound) {
    static const int64_t ROUND[] = {MOST_CASES / 2, 1100, 300, 100, 30, 10, 0};
    TermStore *store = root->store;
    const Derived *best = NULL;
    *bound = MOST_CASES * INT64_C(1000);
    for (size_t i = 0; i < parts->count; i++) {
        const Term *claim = parts->items[i]->claim;
        int64_t number = 0;
        if (claim->kind == TERM_NONNEGATIVE &&
            poly_small(poly_add(store, claim->arg[0], poly), &number) && number < *bound) {
            best = parts->items[i];
            *bound = number;
        }
    }
    for (size_t i = 0; i < COUNT_OF(ROUND) && (i > 0 || !best); i++) {
        const Term *above = claim_less(store, poly_int(store, ROUND[i]), poly);
        const uint64_t deadline = search_hurry(root->search, STEPS_FOR_A_BOUND);
        const Derived *shown = refute_case(root, above);
        root->search->deadline = deadline;
        if (!shown || shown->claim != claim_not(store, above))
            break;
        best = shown;
        *bound = ROUND[i];
    }
    return best;
}

static bool find_range(SearchBranch *root, const FactList *parts, const Term *atom,
                       Counter *counter) {
    const Term *poly = poly_of(root->store, atom);
    *counter = (Counter){.atom = atom, .offset = root->store->zero};
    counter->up_to_hi = upper_bound(root, parts, poly, &counter->hi);
    if (counter->up_to_hi)
        counter->from_lo = upper_bound(root, parts, poly_negate(root->store, poly), &counter->lo);
    counter->lo = -counter->lo;
    return counter->from_lo && counter->hi - counter->lo < MOST_CASES;
}

const Derived *search_all_values(ProofSearch *search, const FactList *facts, unsigned patience) {
    SearchBranch root;
    const FactList parts = plan_open(&root, search, facts, patience);
    TermList atoms = {0};
    for (size_t i = 0; i < parts.count; i++)
        term_atoms(root.scratch, parts.items[i]->claim, &atoms);
    Counter counters[MOST_COUNTERS + 1];
    size_t count = 0;
    for (size_t i = 0; i < atoms.count && count < MOST_COUNTERS && !search_is_tired(search); i++) {
        Counter found;
        if (!atom_is_variable(atoms.items[i]) || !find_range(&root, &parts, atoms.items[i], &found))
            continue;
        size_t place = count++; // the narrowest come first
        for (; place > 0 && counters[place - 1].hi - counters[place - 1].lo > found.hi - found.lo;
             place--)
            counters[place] = counters[place - 1];
        counters[place] = found;
    }
    const Derived *contradiction = NULL;
    int64_t cases = 1;
    for (size_t used = 1; used <= count && !contradiction; used++) {
        cases *= counters[used - 1].hi - counters[used - 1].lo + 1;
        if (cases > MOST_CASES)
            break;
        const uint64_t left = search_steps_left(search);
        const uint64_t deadline = search_hurry(search, used < count ? left / 2 : left);
        contradiction = go_through(search, &parts, counters, used);
        search->deadline = deadline;
    }
    branch_close(&root);
    return contradiction;
}

static int64_t value_modulo(const Term *poly, const TermList *atoms, const int64_t *values,
                            int64_t modulus) {
    int64_t total = 0;
    for (size_t i = 0; i < poly->count; i++) {
        int64_t part = (int64_t)mpz_fdiv_ui(poly->coefficient[i], (uint32_t)modulus);
        for (size_t j = 0; j < poly->arg[i]->count; j++)
            for (size_t k = 0; k < atoms->count; k++)
                part = atoms->items[k] == poly->arg[i]->arg[j] ? part * values[k] % modulus : part;
        total = (total + part) % modulus;
    }
    return total;
}

// How many ways there are to give the atoms remainders; more than MOST_TRIED if very many.
static int64_t ways(const TermList *atoms, int64_t modulus) {
    int64_t count = atoms->count > MOST_COUNTERS ? MOST_TRIED + 1 : 1;
    for (size_t i = 0; i < atoms->count && count <= MOST_TRIED; i++)
        count *= modulus;
    return count;
}

bool has_solution_modulo(const Term *poly, const TermList *atoms, int64_t modulus, int64_t prime) {
    const int64_t count = ways(atoms, modulus);
    for (int64_t way = 0; way < count; way++) {
        int64_t values[MOST_COUNTERS] = {0};
        bool counts = prime == 0;
        for (int64_t i = 0, rest = way; i < MOST_COUNTERS; i++, rest /= modulus) {
            values[i] = rest % modulus;
            counts = counts || values[i] % prime != 0;
        }
        if (count > MOST_TRIED || !job_spend(poly->count * (1 + poly_degree(poly))) ||
            (counts && value_modulo(poly, atoms, values, modulus) == 0))
            return true;
    }
    return false;
}

static TermList atoms_that_matter(Arena *arena, const Term *poly, int64_t modulus) {
    TermList atoms = {0};
    for (size_t i = 0; i < poly->count; i++)
        for (size_t j = 0; j < poly->arg[i]->count; j++)
            if (!mpz_divisible_ui_p(poly->coefficient[i], (uint32_t)modulus))
                terms_include(arena, &atoms, poly->arg[i]->arg[j]);
    return atoms;
}

static Counter remainders_of(SearchBranch *root, const Term *atom, int64_t modulus) {
    TermStore *store = root->store;
    const Term *by = poly_int(store, modulus);
    const Term *poly = poly_of(store, atom);
    const Derived *law = fact_law(root->facts, LAW_REMAINDER, WITH(by, poly));
    Counter counter = {.atom = atom, .offset = store->zero, .hi = modulus - 1};
    if (law->claim->kind == TERM_EXISTS)
        counter.offset = poly_multiply(store, by, TERM(store, TERM_WITNESS, law->claim->arg[0]));
    const Derived *both = fact_obtain(root->facts, law);
    const bool low_first =
        fact_part(root->facts, both, 0)->claim == claim_at_most(store, counter.offset, poly);
    counter.from_lo = fact_part(root->facts, both, !low_first);
    counter.up_to_hi = fact_part(root->facts, both, low_first);
    return counter;
}

static const Derived *refute_modulo(SearchBranch *root, const Derived *equation) {
    for (int64_t modulus = 2; modulus <= LARGEST_MODULUS; modulus++) {
        const TermList atoms = atoms_that_matter(root->scratch, fact_poly(equation), modulus);
        if (ways(&atoms, modulus) > MOST_CASES ||
            has_solution_modulo(fact_poly(equation), &atoms, modulus, 0))
            continue;
        Counter counters[MOST_COUNTERS + 1];
        for (size_t i = 0; i < atoms.count; i++)
            counters[i] = remainders_of(root, atoms.items[i], modulus);
        return go_through(root->search, &FROM(equation), counters, atoms.count);
    }
    return NULL;
}

const Derived *search_all_remainders(ProofSearch *search, const FactList *facts,
                                     unsigned patience) {
    SearchBranch root;
    FactList equations = plan_open(&root, search, facts, patience);
    branch_settle(&root);
    LIST_APPEND(root.scratch, &equations, &root.relations);
    const Derived *contradiction = root.contradiction;
    for (size_t i = 0; i < equations.count && !contradiction && !search_is_tired(search); i++)
        if (equations.items[i]->claim->kind == TERM_ZERO &&
            poly_degree(fact_poly(equations.items[i])) > 1)
            contradiction = refute_modulo(&root, equations.items[i]);
    branch_close(&root);
    return contradiction;
}
