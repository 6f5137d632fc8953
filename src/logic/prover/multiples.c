// Shows that d divides n when the other factor cannot be seen at a glance, but is hidden in
// equations that could not be solved. This is Buchberger's algorithm, keeping track of how each
// polynomial was made.
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

enum { MOST_SOURCES = 8, MOST_COMBINATIONS = 24, STEPS_PER_PATIENCE = 20000 };

// part[0] is a polynomial; the rest say what multiple of each source went into it.
typedef struct {
    const Term *part[1 + MOST_SOURCES];
} Combination;

// Source 0 is the divisor, and the others are equations.
typedef struct {
    TermStore *store;
    size_t sources;
    Combination made[MOST_COMBINATIONS];
    size_t count;
    uint64_t deadline;
} Ideal;

static bool has_time(const Ideal *ideal) {
    return !ideal->store->failed && ideal->store->steps < ideal->deadline;
}

static Combination blend(Ideal *ideal, const Combination *a, const Term *a_times,
                         const Combination *b, const Term *b_times) {
    Combination sum = *a;
    for (size_t i = 0; i <= ideal->sources; i++)
        sum.part[i] = poly_dot(ideal->store, 2, (const Term *[]){a->part[i], b->part[i]},
                               (const Term *[]){a_times, b_times});
    return sum;
}

static Combination only(const Ideal *ideal, const Term *poly) {
    Combination combination;
    for (size_t i = 0; i < COUNT_OF(combination.part); i++)
        combination.part[i] = i ? ideal->store->zero : poly;
    return combination;
}

static void add_source(Ideal *ideal, const Term *poly) {
    ideal->made[ideal->count] = only(ideal, poly);
    ideal->made[ideal->count++].part[++ideal->sources] = ideal->store->one;
}

static Combination reduce(Ideal *ideal, Combination target) {
    TermStore *store = ideal->store;
    for (size_t i = 0; i < ideal->count && has_time(ideal);) {
        const Combination *known = &ideal->made[i++];
        const Term *times = poly_quotient(store, target.part[0], known->part[0], NULL);
        if (times != store->zero) {
            target = blend(ideal, &target, store->one, known, poly_negate(store, times));
            i = 0;
        }
    }
    return target;
}

// What a's leading term has that b's lacks.
static const Term *excess(TermStore *store, const Term *a, const Term *b) {
    const Term *left = a->arg[0];
    for (size_t i = 0; i < b->arg[0]->count; i++) {
        const Term *smaller = monomial_divide(store, left, monomial_of(store, b->arg[0]->arg[i]));
        left = smaller ? smaller : left;
    }
    mpz_t number;
    mpz_init(number);
    mpz_gcd(number, a->coefficient[0], b->coefficient[0]);
    mpz_divexact(number, a->coefficient[0], number);
    const Term *result = poly_multiply(store, poly_of(store, left), poly_integer(store, number));
    mpz_clear(number);
    return result;
}

// Takes multiples of the sources from n until nothing is left, if it can.
static bool express(Ideal *ideal, Combination *n) {
    TermStore *store = ideal->store;
    *n = reduce(ideal, *n);
    for (size_t i = 1; i < ideal->count; i++)
        for (size_t j = 0; j < i && n->part[0] != store->zero && has_time(ideal); j++) {
            const Combination *a = &ideal->made[i];
            const Combination *b = &ideal->made[j];
            if (a->part[0] == store->zero || b->part[0] == store->zero)
                continue;
            const Combination fresh =
                reduce(ideal, blend(ideal, a, excess(store, b->part[0], a->part[0]), b,
                                    poly_negate(store, excess(store, a->part[0], b->part[0]))));
            if (fresh.part[0] == store->zero || ideal->count == MOST_COMBINATIONS)
                continue;
            ideal->made[ideal->count++] = fresh;
            *n = reduce(ideal, *n);
        }
    return n->part[0] == store->zero;
}

static const Term *slope_of(TermStore *store, const Term *universal) {
    return poly_cofactor(store, universal->arg[0]->arg[0], poly_atom(term_bound(store, 0)));
}

bool denies_multiple(TermStore *store, const Term *universal) {
    if (universal->arg[0]->kind != TERM_NONZERO || store->failed)
        return false;
    const Term *slope = slope_of(store, universal);
    return slope->loose == 0 && !poly_value(slope);
}

// From "n != dk for all k", learns the instance that the equations contradict.
static bool use_multiple(SearchBranch *branch, const Derived *universal,
                         const FactList *equations) {
    TermStore *store = branch->store;
    const Term *body = universal->claim->arg[0];
    if (!denies_multiple(store, universal->claim))
        return false;
    const Term *slope = slope_of(store, universal->claim);
    Ideal ideal = {.store = store};
    ideal.deadline = store->steps + (uint64_t)STEPS_PER_PATIENCE * branch->patience;
    add_source(&ideal, relations_reduce(branch, slope));
    for (size_t i = 0; i < equations->count; i++)
        add_source(&ideal, fact_poly(equations->items[i]));
    Combination n =
        only(&ideal, relations_reduce(branch, term_at(store, body->arg[0], store->zero)));
    if (!express(&ideal, &n))
        return false;
    const TermList multipliers = {.items = n.part + 2, .count = equations->count};
    const Derived *instance = fact_instance(branch->facts, universal, n.part[1]);
    const Derived *lowered = relations_reduce_fact(branch, instance);
    const Derived *equation = fact_combine(branch->facts, *equations, multipliers);
    if (lowered->claim != store->falsity)
        lowered = fact_eliminate(branch->facts, FROM(lowered, equation));
    return lowered->claim == store->falsity && branch_learn(branch, lowered);
}

TacticResult find_multiple(SearchBranch *branch) {
    FactList equations = {0};
    for (size_t i = 0; i < branch->relations.count && equations.count + 1 < MOST_SOURCES; i++)
        if (branch->relations.items[i]->claim->kind == TERM_ZERO)
            LIST_PUSH(branch->scratch, &equations, branch->relations.items[i]);
    TacticResult result = {0};
    for (size_t i = 0; i < branch->universals.count && !result.made; i++)
        result.made = use_multiple(branch, branch->universals.items[i], &equations);
    return result;
}
