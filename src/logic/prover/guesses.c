// Cases that no fact calls for, but that give products more to work with: the sign of a factor, and
// whether an atom is above, below or at its value in the model.
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

// Takes first the side that the model is not on, since that may well fall at once.
static TacticResult split_against_model(SearchBranch *branch, const Term *claim) {
    const bool holds = model_truth(branch, claim) == TRUTH_YES;
    return split_on(branch, holds ? claim_not(branch->store, claim) : claim);
}

// Without METHOD_REMAINDERS, a guess must not go through remainders by another road.
static bool may_guess(const SearchBranch *branch, const Term *poly) {
    if (branch->search->methods & METHOD_REMAINDERS)
        return true;
    for (size_t i = 0; i < poly->count; i++)
        for (size_t j = 0; j < poly->arg[i]->count; j++) {
            const Term *atom = poly->arg[i]->arg[j];
            if (atom->kind == TERM_MOD && poly_value(atom->arg[1]))
                return false;
        }
    return true;
}

static TacticResult split_around_zero(SearchBranch *branch, const Term *poly) {
    TermStore *store = branch->store;
    if (poly_value(poly) || !may_guess(branch, poly))
        return (TacticResult){0};
    const TacticResult result = split_against_model(branch, claim_less(store, store->zero, poly));
    return result.made ? result : split_against_model(branch, claim_less(store, poly, store->zero));
}

static FactList broken_products(SearchBranch *branch) {
    FactList broken = {0};
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Derived *relation = branch->relations.items[i];
        if (poly_degree(fact_poly(relation)) > 1 && model_breaks(branch, relation))
            LIST_PUSH(branch->scratch, &broken, relation);
    }
    return broken;
}

static void add_factors(SearchBranch *branch, const Term *poly, TermList *atoms) {
    for (size_t i = 0; i < poly->count && poly->arg[i]->count > 1; i++)
        for (size_t j = 0; j < poly->arg[i]->count; j++)
            terms_include(branch->scratch, atoms, poly->arg[i]->arg[j]);
}

typedef struct {
    SearchBranch *branch;
    TacticResult result;
    size_t cost;
} Guess;

static void consider_sign(Guess *best, const Term *poly, size_t cost) {
    if (best->result.made && cost >= best->cost)
        return;
    const TacticResult result = split_around_zero(best->branch, poly);
    if (result.made)
        *best = (Guess){best->branch, result, cost};
}

enum { COST_PARTIAL = 20, COST_ATOM = 40, COST_PAIR = 100 };

// In xA + B, the signs of x and A matter most when B is next to nothing.
static void consider_factors(Guess *best, const Term *poly) {
    TermStore *store = best->branch->store;
    TermList factors = {0};
    add_factors(best->branch, poly, &factors);
    for (size_t i = 0; i < factors.count; i++) {
        const Term *atom = factors.items[i];
        const Term *cofactor = poly_cofactor(store, poly, atom);
        size_t cost = 0;
        for (size_t j = 0; j < poly->count; j++)
            if (monomial_power_of(poly->arg[j], atom) == 0 && poly->arg[j]->count)
                cost += poly->arg[j]->count > 1 ? COST_PARTIAL : 1;
        cost = cost < COST_ATOM ? cost : COST_ATOM;
        if (cost < COST_PARTIAL || poly_degree(cofactor) == 1)
            consider_sign(best, cofactor, cost + poly_degree(cofactor));
        consider_sign(best, poly_of(store, atom), cost + 1);
        // In (n + 3)k = n^2 + 7, it is k - (n - 3) that has to be small.
        if (poly_degree(cofactor) > 0 && !poly_has_atom(cofactor, atom))
            consider_sign(best, poly_quotient(store, poly, cofactor, NULL), COST_PARTIAL - 1);
    }
}

// Two equations with the same lone atom say something without it.
static void consider_blends(Guess *best, const Term *a, const Term *b) {
    TermStore *store = best->branch->store;
    for (size_t i = 0; i < a->count; i++) {
        mpz_srcptr other = stands_alone(a, i) ? poly_coefficient(b, a->arg[i]) : NULL;
        if (other)
            consider_factors(
                best,
                poly_subtract(store, poly_multiply(store, a, poly_integer(store, other)),
                              poly_multiply(store, b, poly_integer(store, a->coefficient[i]))));
    }
}

TacticResult split_sign(SearchBranch *branch) {
    TermStore *store = branch->store;
    const FactList broken = broken_products(branch);
    Guess best = {.branch = branch};
    TermList atoms = {0};
    for (size_t i = 0; i < broken.count; i++) {
        const Term *claim = broken.items[i]->claim;
        for (size_t j = 0; j < branch->relations.count && claim->kind == TERM_ZERO; j++)
            if (branch->relations.items[j]->claim->kind == TERM_ZERO)
                consider_blends(&best, claim->arg[0], fact_poly(branch->relations.items[j]));
        consider_factors(&best, claim->arg[0]);
        add_factors(branch, claim->arg[0], &atoms);
    }
    for (size_t i = 0; i < atoms.count && branch->patience > 1 && store_spend(store, i); i++)
        for (size_t j = 0; j < i; j++) {
            const Term *a = poly_of(store, atoms.items[i]);
            const Term *b = poly_of(store, atoms.items[j]);
            const bool alike = mpz_sgn(poly_constant(model_value(branch, a))) *
                                   mpz_sgn(poly_constant(model_value(branch, b))) >=
                               0;
            consider_sign(&best, alike ? poly_subtract(store, a, b) : poly_add(store, a, b),
                          COST_PAIR);
        }
    return best.result;
}

static TacticResult split_at(SearchBranch *branch, const Term *poly, const Term *value) {
    TermStore *store = branch->store;
    if (!may_guess(branch, poly))
        return (TacticResult){0};
    const TacticResult result = split_against_model(branch, claim_at_most(store, poly, value));
    return result.made ? result : split_against_model(branch, claim_less(store, poly, value));
}

// If the model says that x^2 is 50, then 7 is a better place to cut than x's own value.
static TacticResult split_at_root(SearchBranch *branch, const Term *poly) {
    TermStore *store = branch->store;
    TacticResult result = {0};
    for (size_t i = 0; i < poly->count && poly->arg[i]->count > 1 && !result.made; i++) {
        const Term *monomial = poly->arg[i];
        const Term *atom = monomial->arg[0];
        mpz_srcptr value = poly_constant(model_value(branch, poly_of(store, monomial)));
        if (monomial_power_of(monomial, atom) != monomial->count ||
            (mpz_sgn(value) < 0 && monomial->count % 2 == 0))
            continue;
        mpz_t root;
        mpz_init(root);
        mpz_root(root, value, monomial->count);
        if (monomial->count % 2 == 0 && mpz_sgn(poly_constant(model_atom_value(branch, atom))) < 0)
            mpz_neg(root, root);
        result = split_at(branch, poly_of(store, atom), poly_integer(store, root));
        mpz_clear(root);
    }
    return result;
}

// The arguments of the atoms and predicates that the model gets wrong.
static TermList misjudged_arguments(SearchBranch *branch) {
    TermList candidates = {0};
    for (size_t i = 0; i < branch->atoms.count + branch->predicates.count; i++) {
        const Term *term = branch_term(branch, i);
        const bool signed_atom = term->kind >= TERM_ABS && term->kind <= TERM_MAX;
        if (signed_atom || term->kind == TERM_IF || !model_misjudges(branch, term))
            continue;
        for (size_t j = term->count; j-- > 0;)
            if (!term_binds(term->kind, j))
                terms_include(branch->scratch, &candidates, relations_reduce(branch, term->arg[j]));
    }
    return candidates;
}

static TermList value_candidates(SearchBranch *branch, const FactList *broken) {
    TermList candidates = misjudged_arguments(branch);
    TermList atoms = {0};
    for (size_t i = 0; i < broken->count; i++)
        add_factors(branch, fact_poly(broken->items[i]), &atoms);
    for (size_t i = 0; i < atoms.count; i++)
        terms_include(branch->scratch, &candidates, poly_of(branch->store, atoms.items[i]));
    return candidates;
}

// Whether the branch plainly keeps a polynomial near its value in the model.
static bool is_confined(SearchBranch *branch, const Term *poly, const Term *value) {
    enum { NEAR = 1000 };
    TermStore *store = branch->store;
    return branch_denies(branch, claim_less(store, poly_plus(store, value, NEAR), poly)) &&
           branch_denies(branch, claim_less(store, poly, poly_plus(store, value, -NEAR)));
}

TacticResult split_value(SearchBranch *branch) {
    const FactList broken = broken_products(branch);
    const TermList candidates = value_candidates(branch, &broken);
    TacticResult result = {0};
    for (size_t i = 0; i < candidates.count && !result.made; i++) {
        const Term *value = model_value(branch, candidates.items[i]);
        if (is_confined(branch, candidates.items[i], value))
            result = split_at(branch, candidates.items[i], value);
    }
    for (size_t i = 0; i < broken.count && !result.made; i++)
        result = split_at_root(branch, fact_poly(broken.items[i]));
    const Term *least = NULL;
    for (size_t i = 0; i < candidates.count && (least || !result.made); i++) {
        const Term *value = model_value(branch, candidates.items[i]);
        if (least && mpz_cmpabs(poly_constant(value), poly_constant(least)) >= 0)
            continue;
        const TacticResult other = split_at(branch, candidates.items[i], value);
        if (other.made) {
            result = other;
            least = value;
        }
    }
    return result;
}

static bool has_factor(const FactList *relations, const Term *atom) {
    for (size_t i = 0; i < relations->count; i++)
        if (poly_has_atom(fact_poly(relations->items[i]), atom))
            return true;
    return false;
}

static bool is_in_one_atom(const Term *poly) {
    return poly->count == (mpz_sgn(poly_constant(poly)) ? 2U : 1U);
}

// An atom with few possible values is best taken one value at a time. It is worth going through
// more of them to learn whether something is prime than to multiply two things.
TacticResult count_few_values(SearchBranch *branch) {
    enum { FEW_FOR_PRODUCTS = 3, FEW_FOR_ARGUMENTS = 120 };
    TermStore *store = branch->store;
    const FactList broken = broken_products(branch);
    const TermList arguments = misjudged_arguments(branch);
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Derived *bound = branch->relations.items[i];
        const Term *poly = fact_poly(bound);
        const Term *width = relations_width(branch, &branch->relations, bound);
        int64_t size = 0;
        if (!width || !poly_small(width, &size) || poly_degree(poly) != 1 ||
            mpz_sgn(poly->coefficient[0]) < 0 || !may_guess(branch, poly))
            continue;
        // A blend such as x + y - 2k with two values is a remainder by 2.
        if (!is_in_one_atom(poly) &&
            (size > 1 || branch->patience == 1 || !(branch->search->methods & METHOD_REMAINDERS)))
            continue;
        const Term *atom = poly->arg[0]->arg[0];
        bool worthwhile =
            size <= FEW_FOR_PRODUCTS * (int64_t)branch->patience && has_factor(&broken, atom);
        for (size_t j = 0; j < arguments.count && size <= FEW_FOR_ARGUMENTS; j++)
            worthwhile |= poly_has_atom(arguments.items[j], atom);
        if (worthwhile)
            return split_on(branch, claim_at_most(store, poly, store->zero));
    }
    return (TacticResult){0};
}
