// Cases on a remainder. In n^2 = 3q + 2, putting n = 3k + r makes every product a multiple of 3,
// and what is left is linear.
#include "prover/relations.h"
#include "prover/tactics.h"

enum { LARGEST_PRIME = 61, GUESSED_MODULUS = 4, LOOSE = 1000 };

typedef struct {
    const Term *atom;
    long prime;
    long cost;
} Choice;

// The most repeated atom of a monomial.
static const Term *main_atom(const Term *monomial) {
    const Term *best = monomial->arg[0];
    for (size_t i = 1; i < monomial->count; i++)
        if (monomial_power_of(monomial, monomial->arg[i]) >= monomial_power_of(monomial, best))
            best = monomial->arg[i];
    return best;
}

// Looks for a product in the polynomial that is not yet a multiple of the modulus.
static void consider(const Branch *branch, const Term *poly, mpz_srcptr modulus, long penalty,
                     Choice *best) {
    mpz_t missing;
    mpz_init(missing);
    for (size_t i = 0; i < poly->count && poly->arg[i]->count > 1; i++) {
        store_spend(branch->store, 4 + mpz_size(modulus));
        mpz_gcd(missing, modulus, poly->coefficient[i]);
        mpz_divexact(missing, modulus, missing);
        for (unsigned long prime = 2; prime <= LARGEST_PRIME && mpz_cmpabs_ui(missing, 1) > 0;
             prime++) {
            if (!mpz_divisible_ui_p(missing, prime))
                continue;
            while (mpz_divisible_ui_p(missing, prime))
                mpz_divexact_ui(missing, missing, prime);
            const long cost = (long)prime == branch->favourite_prime ? 0 : penalty + (long)prime;
            if (!best->atom || cost < best->cost)
                *best = (Choice){main_atom(poly->arg[i]), (long)prime, cost};
        }
    }
    mpz_clear(missing);
}

static TacticResult count_through(Branch *branch, Choice choice) {
    if (!choice.atom)
        return (TacticResult){0};
    Store *store = branch->store;
    const Term *value = poly_of(store, choice.atom);
    const Term *prime = poly_long(store, choice.prime);
    const Fact *law = fact_law(branch->facts, LAW_REMAINDER, WITH(prime, value));
    if (law->claim->kind != TERM_EXISTS || !branch_learn(branch, law))
        return (TacticResult){0};
    const Term *quotient = TERM(store, TERM_WITNESS, law->claim->arg[0]);
    branch->counted = poly_subtract(store, value, poly_multiply(store, prime, quotient));
    branch->next_count = 0;
    branch->last_count = choice.prime - 1;
    return (TacticResult){.made = true};
}

// To show that 30 divides something, it is quicker to take 2, 3 and 5 one at a time.
static TacticResult split_modulus(Branch *branch, const Term *claim) {
    Store *store = branch->store;
    long modulus = 0;
    if (claim->kind != TERM_NOT_DIVIDES || !poly_small(claim->arg[0], &modulus) || modulus <= 0 ||
        poly_degree(claim->arg[1]) < 2)
        return (TacticResult){0};
    long rest = modulus;
    for (long prime = 2; prime <= LARGEST_PRIME; prime++) {
        long factor = 1;
        for (; rest % prime == 0; rest /= prime)
            factor *= prime;
        if (factor == 1 || factor == modulus)
            continue;
        const Term *part = TERM(store, TERM_NOT_DIVIDES, poly_long(store, factor), claim->arg[1]);
        if (branch_denies(branch, part))
            continue;
        branch->favourite_prime = prime;
        return split_on(branch, part);
    }
    return (TacticResult){0};
}

// What an equation says modulo m matters if the facts speak of multiples of m. Squares tell more
// modulo 8 than modulo 2.
static void consider_known_moduli(Branch *branch, const Term *poly, Choice *best) {
    Store *store = branch->store;
    for (size_t i = 0; i < branch->atoms.count + branch->predicates.count; i++) {
        const Term *term = branch_term(branch, i);
        const Term *modulus = term->kind == TERM_DIVIDES ? NULL : term_modulus(term);
        if (!modulus || !poly_value(modulus) || mpz_sgn(poly_value(modulus)) <= 0)
            continue;
        if (mpz_even_p(poly_value(modulus)))
            modulus = poly_multiply(store, modulus, poly_long(store, 4));
        if (modulus->count)
            consider(branch, poly, poly_constant(modulus), 2L * LOOSE, best);
    }
}

TacticResult split_remainder(Branch *branch) {
    Store *store = branch->store;
    for (size_t i = 0; i < branch->predicates.count; i++) {
        const TacticResult result = split_modulus(branch, branch->predicates.items[i]->claim);
        if (result.made)
            return result;
    }
    Choice best = {0};
    bool broken = branch->fractional.count > 0;
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Fact *relation = branch->relations.items[i];
        const Term *poly = fact_poly(relation);
        if (poly_degree(poly) < 2)
            continue;
        broken |= model_breaks(branch, relation);
        if (relation->claim->kind == TERM_ZERO)
            consider_known_moduli(branch, poly, &best);
        const Term *width = relation->claim->kind == TERM_ZERO
                                ? store->zero
                                : relations_width(branch, &branch->relations, relation);
        for (size_t j = 0; width && j < poly->count; j++) {
            mpz_srcptr modulus = poly->coefficient[j];
            const int spare = mpz_cmpabs(modulus, poly_constant(poly_plus(store, width, 1)));
            if (spare >= 0 && stands_alone(poly, j))
                consider(branch, poly, modulus, spare ? 0 : LOOSE, &best);
        }
    }
    return broken ? count_through(branch, best) : (TacticResult){0};
}

// An equation with no term to spare may still fail modulo one of its coefficients, or modulo 4.
TacticResult guess_remainder(Branch *branch) {
    Choice best = {0};
    mpz_srcptr four = poly_constant(poly_long(branch->store, GUESSED_MODULUS));
    for (size_t i = 0; i < branch->relations.count && branch->patience > 1; i++) {
        const Fact *relation = branch->relations.items[i];
        const Term *poly = fact_poly(relation);
        if (relation->claim->kind != TERM_ZERO || !model_breaks(branch, relation))
            continue;
        for (size_t j = 0; j < poly->count && poly->arg[j]->count; j++)
            consider(branch, poly, poly->coefficient[j], 0, &best);
        consider(branch, poly, four, LOOSE, &best);
    }
    return count_through(branch, best);
}
