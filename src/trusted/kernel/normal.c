#include "trusted/kernel/normal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "trusted/kernel/calls.h"
#include "trusted/kernel/counting.h"

enum {
    WIDEST_RANGE = 20000, // a wider sum or product is not written out
    HIGHEST_EXPANDED_POWER = 40,
    LARGEST_PRIME_BITS = 2048,
    // No composite number this small passes GMP's test, which was weaker before 6.2.
    CERTAIN_PRIME_BITS = __GNU_MP_RELEASE >= 60200 ? 64 : 19,
    FEW = 8,
};

static const Term *keep(TermStore *store, TermKind kind, size_t count, const Term *const *args) {
    const Term *term = store_keep(store, &(Term){.kind = kind, .count = count, .arg = args});
    return term_is_claim(term) ? term : poly_of(store, term);
}

static const Term *verdict(const TermStore *store, bool holds) {
    return holds ? store->truth : store->falsity;
}

static const Term *comparison(TermStore *store, TermKind kind, const Term *poly) {
    mpz_srcptr constant = poly_constant(poly);
    if (poly_value(poly))
        return verdict(store, kind == TERM_NONNEGATIVE
                                  ? mpz_sgn(constant) >= 0
                                  : (mpz_sgn(constant) == 0) == (kind == TERM_ZERO));
    mpz_t factor;
    mpz_init(factor);
    poly_content(poly, factor);
    const bool exact = mpz_divisible_p(constant, factor);
    if (kind != TERM_NONNEGATIVE && mpz_sgn(poly->coefficient[0]) < 0)
        mpz_neg(factor, factor);
    poly = poly_divide_down(store, poly, factor);
    mpz_clear(factor);
    if (kind != TERM_NONNEGATIVE && !exact)
        return verdict(store, kind == TERM_NONZERO);
    return keep(store, kind, 1, &poly);
}

// A number with the same remainder by m, if the polynomial's only atoms are powers of numbers that
// are too large to write out; otherwise the polynomial itself.
static const Term *shrunk(TermStore *store, const Term *poly, const Term *m) {
    mpz_srcptr modulus = poly_value(m);
    if (poly_value(poly) || !modulus || mpz_sgn(modulus) <= 0)
        return poly;
    const Term *total = store->zero;
    for (size_t i = 0; i < poly->count; i++) {
        const Term *product = store->one;
        for (size_t j = 0; j < poly->arg[i]->count; j++) {
            const Term *atom = poly->arg[i]->arg[j];
            mpz_srcptr times = atom->kind == TERM_POWER ? poly_value(atom->arg[1]) : NULL;
            mpz_srcptr base = times ? poly_value(shrunk(store, atom->arg[0], m)) : NULL;
            if (!base || mpz_sgn(times) < 0 ||
                !store_spend(store, (uint64_t)mpz_size(modulus) * mpz_size(modulus) *
                                        mpz_sizeinbase(times, 2)))
                return poly;
            mpz_t rest;
            mpz_init(rest);
            mpz_powm(rest, base, times, modulus);
            product = poly_multiply(store, product, poly_integer(store, rest));
            mpz_clear(rest);
        }
        total = poly_add(store, total,
                         poly_multiply(store, product, poly_integer(store, poly->coefficient[i])));
    }
    return total;
}

static const Term *divisibility(TermStore *store, TermKind kind, const Term *d, const Term *n) {
    d = poly_upright(store, d);
    n = poly_upright(store, shrunk(store, n, d));
    if (poly_value(d) && poly_value(n))
        return verdict(store, (mpz_divisible_p(poly_value(n), poly_value(d)) != 0) ==
                                  (kind == TERM_DIVIDES));
    if (d == store->one || n == store->zero || d == n)
        return verdict(store, kind == TERM_DIVIDES);
    return keep(store, kind, 2, (const Term *[]){d, n});
}

static const Term *primality(TermStore *store, TermKind kind, const Term *poly) {
    mpz_srcptr n = poly_value(poly);
    if (n && mpz_cmp_ui(n, 2) < 0)
        return verdict(store, kind == TERM_NOT_PRIME);
    const size_t bits = n ? mpz_sizeinbase(n, 2) : 0;
    if (n && bits <= LARGEST_PRIME_BITS && store_spend(store, bits * bits / 4)) {
        const bool passes = mpz_probab_prime_p(n, 30) != 0;
        if (!passes || bits <= CERTAIN_PRIME_BITS)
            return verdict(store, passes == (kind == TERM_PRIME));
    }
    return keep(store, kind, 1, &poly);
}

static int in_order(const void *a, const void *b) {
    return term_compare(*(const Term *const *)a, *(const Term *const *)b);
}

// `and` or `or`: flattened, sorted and without repeats.
static const Term *junction(TermStore *store, TermKind kind, size_t count,
                            const Term *const *args) {
    const Term *deciding = verdict(store, kind == TERM_OR);
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        if (!term_is_claim(args[i]))
            store_fail(store);
        if (args[i] == deciding || store->failed)
            return deciding;
        total += args[i]->kind == kind ? args[i]->count : 1;
    }
    const Term **parts = heap_new(total, sizeof(Term *));
    total = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < (args[i]->kind == kind ? args[i]->count : 1); j++)
            parts[total++] = args[i]->kind == kind ? args[i]->arg[j] : args[i];
    qsort(parts, total, sizeof(Term *), in_order);
    size_t kept = 0;
    for (size_t i = 0; i < total; i++)
        if (kept == 0 || parts[kept - 1] != parts[i])
            parts[kept++] = parts[i];
    const Term *claim = kept == 1 ? parts[0] : keep(store, kind, kept, parts);
    free(parts);
    return claim;
}

// Whether base^exponent is small enough to be multiplied out.
static bool expands(const Term *base, mpz_srcptr exponent) {
    if (mpz_sgn(exponent) < 0 || mpz_cmp_ui(exponent, LIMIT_NUMBER_BITS) > 0)
        return false;
    const uint64_t times = mpz_get_ui(exponent);
    if (poly_value(base))
        return times * (mpz_sizeinbase(poly_value(base), 2) - 1) <= LIMIT_NUMBER_BITS;
    return times * base->arg[0]->count <= TERM_HIGHEST_DEGREE &&
           (base->count == 1 || times <= HIGHEST_EXPANDED_POWER);
}

static const Term *power(TermStore *store, const Term *base, uint64_t times) {
    if (times == 0)
        return store->one;
    const Term *half = power(store, base, times / 2);
    return poly_multiply(store, poly_multiply(store, half, half), times % 2 ? base : store->one);
}

static const Term *operation(TermStore *store, TermKind kind, const Term *a, const Term *b) {
    mpz_srcptr x = poly_value(a);
    mpz_srcptr y = poly_value(b);
    const bool divides = kind == TERM_DIV || kind == TERM_MOD;
    if (kind == TERM_POWER && y && expands(a, y))
        return power(store, a, mpz_get_ui(y));
    if (kind == TERM_POWER || !x || !y || (divides && mpz_sgn(y) <= 0)) {
        const bool swap = !divides && kind != TERM_POWER && term_compare(a, b) > 0;
        return keep(store, kind, 2, (const Term *[]){swap ? b : a, swap ? a : b});
    }
    if (kind == TERM_MIN || kind == TERM_MAX)
        return (mpz_cmp(x, y) < 0) == (kind == TERM_MIN) ? a : b;
    store_spend(store, integer_words(x) * integer_words(y) / 16);
    mpz_t result;
    mpz_init(result);
    switch (kind) {
    case TERM_DIV: mpz_fdiv_q(result, x, y); break;
    case TERM_MOD: mpz_fdiv_r(result, x, y); break;
    case TERM_GCD: mpz_gcd(result, x, y); break;
    default: mpz_xor(result, x, y); break;
    }
    const Term *value = poly_integer(store, result);
    mpz_clear(result);
    return value;
}

const Term *range_extend(TermStore *store, const Term *range, const Term *index, const Term *before,
                         const Term *below) {
    const Term *next = term_at(store, range->arg[2], index);
    if (range->kind == TERM_SUM)
        return poly_add(store, before, next);
    if (range->kind == TERM_PRODUCT)
        return poly_multiply(store, before, next);
    return poly_dot(store, 2, (const Term *[]){before, next},
                    (const Term *[]){term_at(store, range->arg[3], index), below});
}

static const Term *range(TermStore *store, TermKind kind, size_t count, const Term *const *args) {
    const Term *atom = store_keep(store, &(Term){.kind = kind, .count = count, .arg = args});
    mpz_srcptr width = poly_value(poly_subtract(store, args[1], args[0]));
    const Term *body = args[2];
    const bool counts = kind == TERM_SUM && body->count == 1 && body->arg[0]->count == 1 &&
                        body->arg[0]->arg[0]->kind == TERM_IF;
    int64_t total = 0;
    if (counts && !atom->loose && width && count_up(store, atom, &total))
        return poly_int(store, total);
    if (atom->loose || !width || integer_compare(width, WIDEST_RANGE) > 0)
        return poly_of(store, atom);
    const Term *value = kind == TERM_PRODUCT ? store->one : store->zero;
    const Term *below = store->one;
    for (int64_t i = 0; integer_compare(width, i) >= 0 && !store->failed; i++) {
        const Term *index = poly_plus(store, args[0], i);
        value = range_extend(store, atom, index, value, below);
        if (kind == TERM_NUMERATOR)
            below = poly_multiply(store, below, term_at(store, args[3], index));
    }
    return value;
}

static bool well_sorted(TermKind kind, size_t count, const Term *const *args) {
    const char *signature = term_signature(kind);
    if (!signature || strlen(signature) != count)
        return false;
    for (size_t i = 0; i < count; i++)
        if (tolower(signature[i]) == 'c' ? !term_is_claim(args[i]) : args[i]->kind != TERM_POLY)
            return false;
    return true;
}

const Term *term_make(TermStore *store, TermKind kind, size_t count, const Term *const *args) {
    if (kind == TERM_AND || kind == TERM_OR)
        return junction(store, kind, count, args);
    if (store->failed || !well_sorted(kind, count, args)) {
        store_fail(store);
        return kind >= TERM_ZERO ? store->truth : store->zero;
    }
    switch (kind) {
    case TERM_ZERO:
    case TERM_NONZERO:
    case TERM_NONNEGATIVE: return comparison(store, kind, args[0]);
    case TERM_DIVIDES:
    case TERM_NOT_DIVIDES: return divisibility(store, kind, args[0], args[1]);
    case TERM_PRIME:
    case TERM_NOT_PRIME: return primality(store, kind, args[0]);
    case TERM_FORALL:
    case TERM_EXISTS: return args[0]->loose ? keep(store, kind, 1, args) : args[0];
    case TERM_SUM:
    case TERM_PRODUCT:
    case TERM_NUMERATOR: return range(store, kind, count, args);
    case TERM_ABS: {
        const Term *upright = poly_upright(store, args[0]);
        return poly_value(upright) ? upright : keep(store, kind, 1, &upright);
    }
    case TERM_IF:
        if (args[0] == store->truth || args[0] == store->falsity || args[1] == args[2])
            return args[0] == store->truth ? args[1] : args[2];
        return keep(store, kind, count, args);
    case TERM_MOD: return operation(store, kind, shrunk(store, args[0], args[1]), args[1]);
    case TERM_UNDEFINED:
    case TERM_WITNESS:
    case TERM_LEAST: return keep(store, kind, count, args);
    default: return operation(store, kind, args[0], args[1]);
    }
}

const Term *term_like(TermStore *store, const Term *term, const Term *const *args) {
    return term->kind == TERM_CALL ? term_call(store, term->function, term->count, args)
                                   : term_make(store, term->kind, term->count, args);
}

const Term *term_name(TermStore *store, const char *name) {
    if (!name)
        return store_fail(store);
    return poly_of(store, store_keep(store, &(Term){.kind = TERM_NAME, .name = name}));
}

const Term *term_bound(TermStore *store, unsigned index) {
    if (index > TERM_DEEPEST)
        return store_fail(store);
    return poly_of(store, store_keep(store, &(Term){.kind = TERM_BOUND, .index = index}));
}

const Term *claim_not(TermStore *store, const Term *claim) {
    if (!term_is_claim(claim) || store->failed) {
        store_fail(store);
        return store->truth;
    }
    if (*claim->partner)
        return *claim->partner;
    const Term *opposite = NULL;
    if (claim->kind == TERM_NONNEGATIVE) {
        opposite =
            TERM(store, claim->kind, poly_subtract(store, poly_int(store, -1), claim->arg[0]));
    } else {
        const Term **args = ARENA_ARRAY(store->arena, const Term *, claim->count);
        for (size_t i = 0; i < claim->count; i++)
            args[i] =
                term_is_claim(claim->arg[i]) ? claim_not(store, claim->arg[i]) : claim->arg[i];
        const TermKind kind = (TermKind)(TERM_ZERO + ((claim->kind - TERM_ZERO) ^ 1));
        opposite = term_make(store, kind, claim->count, args);
    }
    if (!store->failed)
        *claim->partner = opposite;
    return opposite;
}

const Term *claim_equal(TermStore *store, const Term *a, const Term *b) {
    return TERM(store, TERM_ZERO, poly_subtract(store, a, b));
}

const Term *claim_at_most(TermStore *store, const Term *a, const Term *b) {
    return TERM(store, TERM_NONNEGATIVE, poly_subtract(store, b, a));
}

const Term *claim_less(TermStore *store, const Term *a, const Term *b) {
    return claim_not(store, claim_at_most(store, b, a));
}

const Term *claim_implies(TermStore *store, const Term *premise, const Term *conclusion) {
    return TERM(store, TERM_OR, claim_not(store, premise), conclusion);
}

const Term *term_rebuild(TermStore *store, const Term *term, unsigned binders, Visit *visit,
                         void *context) {
    if (term->kind == TERM_NAME)
        return term_name(store, term->name);
    if (term->kind == TERM_BOUND)
        return term_bound(store, term->index);
    const size_t count = term->count;
    const Term *few[2 * FEW] = {0};
    const Term **args = count > FEW ? heap_new(count, 2 * sizeof(Term *)) : few;
    for (size_t i = 0; i < count; i++)
        args[i] = visit(store, term->arg[i], binders + term_binds(term->kind, i), context);
    const Term *result = store->one;
    if (term->kind == TERM_MONOMIAL) {
        for (size_t i = 0; i < count; i++)
            result = poly_multiply(store, result, args[i]);
    } else if (term->kind == TERM_POLY) {
        for (size_t i = 0; i < count; i++)
            args[count + i] = poly_integer(store, term->coefficient[i]);
        result = poly_dot(store, count, args, args + count);
    } else {
        result = term_like(store, term, args);
    }
    if (count > FEW)
        free(args);
    return result;
}

static const Term *put_value(TermStore *store, const Term *term, unsigned binders, void *value) {
    if (term->loose <= binders || store->failed)
        return term->kind == TERM_POLY || term_is_claim(term) ? term : poly_of(store, term);
    if (term->kind == TERM_BOUND)
        return *(const Term **)value;
    return term_rebuild(store, term, binders, put_value, value);
}

// The value is closed, so no binder on the way down can capture anything in it.
const Term *term_at(TermStore *store, const Term *body, const Term *value) {
    if (body->loose > 1 || value->loose > 0 || value->kind != TERM_POLY)
        store_fail(store);
    return put_value(store, body, 0, &value);
}
