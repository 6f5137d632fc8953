// Cases that no fact calls for, but that give products more to work with: the sign of a factor, and
// whether an atom is above, below or at its value in the model.
#include "prover/relations.h"
#include "prover/tactics.h"

// Takes first the side that the model is not on, since that may well fall at once.
static Move split_against_model(Branch *branch, const Term *claim) {
    const bool holds = model_truth(branch, claim) == TRUTH_YES;
    return split_on(branch, holds ? claim_not(branch->store, claim) : claim);
}

// Without METHOD_REMAINDERS, a guess must not go through remainders by another road.
static bool may_guess(const Branch *branch, const Term *poly) {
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

static Move split_around_zero(Branch *branch, const Term *poly) {
    Store *store = branch->store;
    if (poly_value(poly) || !may_guess(branch, poly))
        return (Move){0};
    const Move move = split_against_model(branch, claim_less(store, store->zero, poly));
    return move.made ? move : split_against_model(branch, claim_less(store, poly, store->zero));
}

static FactList broken_products(Branch *branch) {
    FactList broken = {0};
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Fact *relation = branch->relations.items[i];
        if (poly_degree(fact_poly(relation)) > 1 && model_breaks(branch, relation))
            LIST_PUSH(branch->scratch, &broken, relation);
    }
    return broken;
}

static void add_factors(Branch *branch, const Term *poly, TermList *atoms) {
    for (size_t i = 0; i < poly->count && poly->arg[i]->count > 1; i++)
        for (size_t j = 0; j < poly->arg[i]->count; j++)
            terms_include(branch->scratch, atoms, poly->arg[i]->arg[j]);
}

// What is worth knowing the sign of, the most promising first.
static TermList sign_candidates(Branch *branch) {
    Store *store = branch->store;
    const FactList broken = broken_products(branch);
    TermList candidates = {0};
    TermList atoms = {0};
    for (size_t i = 0; i < broken.count; i++) {
        const Term *poly = fact_poly(broken.items[i]);
        TermList factors = {0};
        add_factors(branch, poly, &factors);
        add_factors(branch, poly, &atoms);
        for (size_t j = 0; j < factors.count; j++) {
            const Term *cofactor = poly_cofactor(store, poly, factors.items[j]);
            const Term *factor = poly_of(store, factors.items[j]);
            if (poly_degree(cofactor) == 1 || !poly_has_atom(cofactor, factors.items[j])) {
                terms_include(branch->scratch, &candidates, cofactor);
                terms_include(branch->scratch, &candidates, factor);
            }
        }
    }
    for (size_t i = 0; i < atoms.count; i++)
        terms_include(branch->scratch, &candidates, poly_of(store, atoms.items[i]));
    for (size_t i = 0; i < atoms.count && branch->patience > 1 && store_spend(store, i); i++)
        for (size_t j = 0; j < i; j++)
            LIST_PUSH(branch->scratch, &candidates,
                      poly_subtract(store, poly_of(store, atoms.items[i]),
                                    poly_of(store, atoms.items[j])));
    return candidates;
}

Move split_sign(Branch *branch) {
    const TermList candidates = sign_candidates(branch);
    const Term *best = NULL;
    Move best_move = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        const Term *candidate = candidates.items[i];
        if (best && poly_degree(candidate) >= poly_degree(best))
            continue;
        const Move move = split_around_zero(branch, candidate);
        if (move.made) {
            best = candidate;
            best_move = move;
        }
    }
    return best_move;
}

static Move split_at(Branch *branch, const Term *poly, const Term *value) {
    Store *store = branch->store;
    if (!may_guess(branch, poly))
        return (Move){0};
    const Move move = split_against_model(branch, claim_at_most(store, poly, value));
    return move.made ? move : split_against_model(branch, claim_less(store, poly, value));
}

// If the model says that x^2 is 50, then 7 is a better place to cut than x's own value.
static Move split_at_root(Branch *branch, const Term *poly) {
    Store *store = branch->store;
    Move move = {0};
    for (size_t i = 0; i < poly->count && poly->arg[i]->count > 1 && !move.made; i++) {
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
        move = split_at(branch, poly_of(store, atom), poly_integer(store, root));
        mpz_clear(root);
    }
    return move;
}

// The arguments of atoms and predicates that the model gets wrong, and the factors of products.
static TermList value_candidates(Branch *branch, const FactList *broken) {
    TermList candidates = {0};
    const size_t atom_count = branch->atoms.count;
    for (size_t i = 0; i < atom_count + branch->predicates.count; i++) {
        const Term *term = i < atom_count ? branch->atoms.items[i]
                                          : branch->predicates.items[i - atom_count]->claim;
        const bool signed_atom = term->kind >= TERM_ABS && term->kind <= TERM_MAX;
        if (signed_atom || term->kind == TERM_IF || !model_misjudges(branch, term))
            continue;
        for (size_t j = term->count; j-- > 0;)
            if (!term_binds(term->kind, j))
                terms_include(branch->scratch, &candidates, relations_reduce(branch, term->arg[j]));
    }
    TermList atoms = {0};
    for (size_t i = 0; i < broken->count; i++)
        add_factors(branch, fact_poly(broken->items[i]), &atoms);
    for (size_t i = 0; i < atoms.count; i++)
        terms_include(branch->scratch, &candidates, poly_of(branch->store, atoms.items[i]));
    return candidates;
}

// Whether the branch plainly keeps a polynomial near its value in the model.
static bool is_confined(Branch *branch, const Term *poly, const Term *value) {
    enum { NEAR = 1000 };
    Store *store = branch->store;
    return branch_denies(branch, claim_less(store, poly_plus(store, value, NEAR), poly)) &&
           branch_denies(branch, claim_less(store, poly, poly_plus(store, value, -NEAR)));
}

Move split_value(Branch *branch) {
    const FactList broken = broken_products(branch);
    const TermList candidates = value_candidates(branch, &broken);
    Move move = {0};
    for (size_t i = 0; i < candidates.count && !move.made; i++) {
        const Term *value = model_value(branch, candidates.items[i]);
        if (is_confined(branch, candidates.items[i], value))
            move = split_at(branch, candidates.items[i], value);
    }
    for (size_t i = 0; i < broken.count && !move.made; i++)
        move = split_at_root(branch, fact_poly(broken.items[i]));
    const Term *least = NULL;
    for (size_t i = 0; i < candidates.count && (least || !move.made); i++) {
        const Term *value = model_value(branch, candidates.items[i]);
        if (least && mpz_cmpabs(poly_constant(value), poly_constant(least)) >= 0)
            continue;
        const Move other = split_at(branch, candidates.items[i], value);
        if (other.made) {
            move = other;
            least = value;
        }
    }
    return move;
}
