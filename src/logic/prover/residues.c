// Cases on a remainder. In n^2 = 3q + 2, putting n = 3k + r makes every product a multiple of 3,
// and what is left is linear.
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

enum {
    PRIMES_PER_PATIENCE = 61,
    FEW_REMAINDERS = 13, // up to this prime, cases are plainer than Fermat's theorem
    GUESSED_MODULUS = 4,
    LOOSE = 1000, // the extra cost of a choice that is less likely to help
};

typedef struct {
    const Term *atom;
    int64_t prime;
    int64_t cost;
} Choice;

// Each remainder is a case, so only a patient search takes on a large prime.
static int64_t largest_prime(const SearchBranch *branch) {
    return (int64_t)PRIMES_PER_PATIENCE * branch->patience;
}

// The most repeated atom of a monomial.
static const Term *main_atom(const Term *monomial) {
    const Term *best = monomial->arg[0];
    for (size_t i = 1; i < monomial->count; i++)
        if (monomial_power_of(monomial, monomial->arg[i]) >= monomial_power_of(monomial, best))
            best = monomial->arg[i];
    return best;
}

// Looks for a product in the polynomial that is not yet a multiple of the modulus.
static void consider(const SearchBranch *branch, const Term *poly, mpz_srcptr modulus,
                     int64_t penalty, Choice *best) {
    mpz_t missing;
    mpz_init(missing);
    for (size_t i = 0; i < poly->count && poly->arg[i]->count > 1; i++) {
        store_spend(branch->store, 4 + integer_words(modulus));
        mpz_gcd(missing, modulus, poly->coefficient[i]);
        mpz_divexact(missing, modulus, missing);
        const uint64_t largest = (uint64_t)largest_prime(branch);
        for (uint64_t prime = 2; prime <= largest && mpz_cmpabs_ui(missing, 1) > 0; prime++) {
            if (!mpz_divisible_ui_p(missing, prime))
                continue;
            while (mpz_divisible_ui_p(missing, prime))
                mpz_divexact_ui(missing, missing, prime);
            const int64_t cost =
                (int64_t)prime == branch->favourite_prime ? 0 : penalty + (int64_t)prime;
            if (!best->atom || cost < best->cost)
                *best = (Choice){main_atom(poly->arg[i]), (int64_t)prime, cost};
        }
    }
    mpz_clear(missing);
}

static TacticResult count_through(SearchBranch *branch, Choice choice) {
    if (!choice.atom)
        return (TacticResult){0};
    TermStore *store = branch->store;
    const Term *value = poly_of(store, choice.atom);
    const Term *prime = poly_int(store, choice.prime);
    const Derived *law = fact_law(branch->facts, LAW_REMAINDER, WITH(prime, value));
    if (law->claim->kind != TERM_EXISTS || !branch_learn(branch, law))
        return (TacticResult){0};
    const Term *quotient = TERM(store, TERM_WITNESS, law->claim->arg[0]);
    branch->counted = poly_subtract(store, value, poly_multiply(store, prime, quotient));
    branch->next_count = 0;
    branch->last_count = choice.prime - 1;
    return (TacticResult){.made = true};
}

// To show that 30 divides something, it is quicker to take 2, 3 and 5 one at a time.
static TacticResult split_modulus(SearchBranch *branch, const Term *claim) {
    TermStore *store = branch->store;
    int64_t modulus = 0;
    if (claim->kind != TERM_NOT_DIVIDES || !poly_small(claim->arg[0], &modulus) || modulus <= 0 ||
        poly_degree(claim->arg[1]) < 2)
        return (TacticResult){0};
    int64_t rest = modulus;
    for (int64_t prime = 2; prime <= largest_prime(branch); prime++) {
        int64_t factor = 1;
        for (; rest % prime == 0; rest /= prime)
            factor *= prime;
        if (factor == 1 || factor == modulus)
            continue;
        const Term *part = TERM(store, TERM_NOT_DIVIDES, poly_int(store, factor), claim->arg[1]);
        if (branch_denies(branch, part))
            continue;
        branch->favourite_prime = prime;
        return split_on(branch, part);
    }
    return (TacticResult){0};
}

// What an equation says modulo m matters if the facts speak of multiples of m. Squares tell more
// modulo 8 than modulo 2.
static void consider_known_moduli(SearchBranch *branch, const Term *poly, Choice *best) {
    TermStore *store = branch->store;
    for (size_t i = 0; i < branch->atoms.count + branch->predicates.count; i++) {
        const Term *term = branch_term(branch, i);
        const Term *modulus = term->kind == TERM_DIVIDES ? NULL : term_modulus(term);
        if (!modulus || !poly_value(modulus) || mpz_sgn(poly_value(modulus)) <= 0)
            continue;
        if (mpz_even_p(poly_value(modulus)))
            modulus = poly_multiply(store, modulus, poly_int(store, 4));
        if (modulus->count)
            consider(branch, poly, poly_constant(modulus), INT64_C(2) * LOOSE, best);
    }
}

// The n of a monomial that has n^p or a higher power in it, or NULL.
static const Term *base_for_fermat(TermStore *store, const Term *monomial, const Term *p) {
    const Term *atom = main_atom(monomial);
    if (atom->kind == TERM_POWER && atom->arg[1] == p)
        return atom->arg[0];
    int64_t size = 0;
    const bool high = poly_small(p, &size) && size > FEW_REMAINDERS &&
                      monomial_power_of(monomial, atom) >= (size_t)size;
    return high ? poly_of(store, atom) : NULL;
}

// Learns that a prime p divides n^p - n, if the term is about such a remainder.
static bool learn_fermat(SearchBranch *branch, const Term *term) {
    const Term *p = term_modulus(term);
    const Term *poly = p ? term_dividend(term) : branch->store->zero;
    bool learnt = false;
    for (size_t i = 0; i < poly->count && poly->arg[i]->count; i++) {
        const Term *base = base_for_fermat(branch->store, poly->arg[i], p);
        if (base)
            learnt |= branch_learn(branch, fact_law(branch->facts, LAW_FERMAT, WITH(p, base)));
    }
    return learnt;
}

TacticResult use_fermat(SearchBranch *branch) {
    TacticResult result = {0};
    for (size_t i = 0; i < branch->atoms.count + branch->predicates.count; i++)
        result.made |= learn_fermat(branch, branch_term(branch, i));
    return result;
}

TacticResult split_remainder(SearchBranch *branch) {
    TermStore *store = branch->store;
    for (size_t i = 0; i < branch->predicates.count; i++) {
        const TacticResult result = split_modulus(branch, branch->predicates.items[i]->claim);
        if (result.made)
            return result;
    }
    Choice best = {0};
    bool broken = branch->fractional.count > 0;
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Derived *relation = branch->relations.items[i];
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
TacticResult guess_remainder(SearchBranch *branch) {
    Choice best = {0};
    mpz_srcptr four = poly_constant(poly_int(branch->store, GUESSED_MODULUS));
    for (size_t i = 0; i < branch->relations.count && branch->patience > 1; i++) {
        const Derived *relation = branch->relations.items[i];
        const Term *poly = fact_poly(relation);
        if (relation->claim->kind != TERM_ZERO || !model_breaks(branch, relation))
            continue;
        for (size_t j = 0; j < poly->count && poly->arg[j]->count; j++)
            consider(branch, poly, poly->coefficient[j], 0, &best);
        consider(branch, poly, four, LOOSE, &best);
    }
    return count_through(branch, best);
}
