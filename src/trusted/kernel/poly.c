#include "trusted/kernel/poly.h"

#include <stdlib.h>

#include "base/limits.h"

enum { MOST_SUMMANDS = 50000, MOST_WORDS = 2 * LIMIT_NUMBER_BITS / GMP_NUMB_BITS, FEW = 32 };

static const Term *single(TermStore *store, mpz_srcptr coefficient, const Term *monomial) {
    if (integer_words(coefficient) > MOST_WORDS)
        return store_fail(store);
    if (mpz_sgn(coefficient) == 0)
        return store->zero;
    return store_keep(
        store,
        &(Term){.kind = TERM_POLY, .count = 1, .arg = &monomial, .coefficient = &coefficient});
}

const Term *poly_integer(TermStore *store, mpz_srcptr value) {
    if (mpz_cmpabs_ui(value, STORE_SMALL) <= 0)
        return poly_int(store, integer_get(value));
    return single(store, value, store->unit);
}

const Term *poly_int(TermStore *store, int64_t value) {
    const bool small = value >= -STORE_SMALL && value <= STORE_SMALL;
    if (small && store->small[value + STORE_SMALL])
        return store->small[value + STORE_SMALL];
    const Term *poly = single(store, arena_int(store->arena, value), store->unit);
    if (small)
        store->small[value + STORE_SMALL] = poly;
    return poly;
}

const Term *poly_of(TermStore *store, const Term *atom_or_monomial) {
    const Term *monomial = atom_or_monomial;
    if (monomial->kind != TERM_MONOMIAL)
        monomial =
            store_keep(store, &(Term){.kind = TERM_MONOMIAL, .count = 1, .arg = &atom_or_monomial});
    return single(store, store->one->coefficient[0], monomial);
}

// Higher degrees are greater. Multiplying both by a third keeps the order.
static int monomial_compare(const Term *a, const Term *b) {
    if (a->count != b->count)
        return a->count < b->count ? -1 : 1;
    for (size_t i = 0; i < a->count; i++)
        if (a->arg[i] != b->arg[i])
            return term_compare(a->arg[i], b->arg[i]);
    return 0;
}

static const Term *monomial_multiply(TermStore *store, const Term *a, const Term *b) {
    if (a->count == 0 || b->count == 0)
        return a->count ? a : b;
    if (a->count + b->count > TERM_HIGHEST_DEGREE) {
        store_fail(store);
        return a;
    }
    const Term *atoms[TERM_HIGHEST_DEGREE];
    size_t i = 0;
    size_t j = 0;
    while (i < a->count || j < b->count) {
        const bool from_a =
            j == b->count || (i < a->count && term_compare(a->arg[i], b->arg[j]) > 0);
        const size_t at = i + j;
        atoms[at] = from_a ? a->arg[i++] : b->arg[j++];
    }
    return store_keep(store, &(Term){.kind = TERM_MONOMIAL, .count = i + j, .arg = atoms});
}

static Summand *summand_at(TermStore *store, size_t at) {
    if (at == store->summand_capacity) {
        store->summand_capacity = 2 * at + FEW;
        store->summands = heap_resize(store->summands, store->summand_capacity, sizeof(Summand));
        for (size_t i = at; i < store->summand_capacity; i++)
            mpz_init(store->summands[i].coefficient);
    }
    return &store->summands[at];
}

static int highest_first(const void *a, const void *b) {
    return monomial_compare(((const Summand *)b)->monomial, ((const Summand *)a)->monomial);
}

// The polynomial that is the sum of the first `count` summands.
static const Term *gather(TermStore *store, size_t count) {
    Summand *summands = store->summands;
    if (count > 1)
        qsort(summands, count, sizeof *summands, highest_first);
    const Term *few_monomials[FEW];
    mpz_srcptr few_numbers[FEW];
    const Term **monomials = count > FEW ? heap_new(count, sizeof(Term *)) : few_monomials;
    mpz_srcptr *numbers = count > FEW ? heap_new(count, sizeof(mpz_srcptr)) : few_numbers;
    size_t kept = 0;
    for (size_t i = 0; i < count;) {
        Summand *first = &summands[i];
        for (i++; i < count && summands[i].monomial == first->monomial; i++)
            mpz_add(first->coefficient, first->coefficient, summands[i].coefficient);
        monomials[kept] = first->monomial;
        numbers[kept] = first->coefficient;
        kept += mpz_sgn(first->coefficient) != 0;
    }
    const Term *sum = store_keep(
        store, &(Term){.kind = TERM_POLY, .count = kept, .arg = monomials, .coefficient = numbers});
    if (count > FEW) {
        free(monomials);
        free(numbers);
    }
    return sum;
}

const Term *poly_dot(TermStore *store, size_t count, const Term *const *left,
                     const Term *const *right) {
    size_t used = 0;
    size_t words = 0;
    for (size_t k = 0; k < count; k++) {
        const Term *a = left[k];
        const Term *b = right[k];
        if (a->kind != TERM_POLY || b->kind != TERM_POLY)
            return store_fail(store);
        for (size_t i = 0; i < a->count; i++)
            for (size_t j = 0; j < b->count; j++) {
                const size_t a_size = integer_words(a->coefficient[i]);
                const size_t b_size = integer_words(b->coefficient[j]);
                words += a_size + b_size;
                if (a_size + b_size > MOST_WORDS || used == MOST_SUMMANDS ||
                    words > (size_t)FEW * MOST_WORDS ||
                    !store_spend(store, 3 + (a_size + b_size) / 2 + a_size * b_size / 64))
                    return store_fail(store);
                Summand *summand = summand_at(store, used++);
                mpz_mul(summand->coefficient, a->coefficient[i], b->coefficient[j]);
                summand->monomial = monomial_multiply(store, a->arg[i], b->arg[j]);
            }
    }
    return gather(store, used);
}

const Term *poly_add(TermStore *store, const Term *a, const Term *b) {
    return poly_dot(store, 2, (const Term *[]){a, b}, (const Term *[]){store->one, store->one});
}

const Term *poly_subtract(TermStore *store, const Term *a, const Term *b) {
    const Term *signs[] = {store->one, poly_int(store, -1)};
    return poly_dot(store, 2, (const Term *[]){a, b}, signs);
}

const Term *poly_multiply(TermStore *store, const Term *a, const Term *b) {
    if (a->kind == TERM_POLY && b->kind == TERM_POLY && (a == store->one || b == store->one))
        return a == store->one ? b : a;
    return poly_dot(store, 1, &a, &b);
}

const Term *poly_negate(TermStore *store, const Term *a) {
    return poly_multiply(store, a, poly_int(store, -1));
}

const Term *poly_plus(TermStore *store, const Term *a, int64_t more) {
    return poly_add(store, a, poly_int(store, more));
}

const Term *poly_upright(TermStore *store, const Term *a) {
    return a->count && mpz_sgn(a->coefficient[0]) < 0 ? poly_negate(store, a) : a;
}

const Term *poly_divide_down(TermStore *store, const Term *a, mpz_srcptr divisor) {
    if (mpz_cmp_ui(divisor, 1) == 0)
        return a;
    for (size_t i = 0; i < a->count; i++) {
        Summand *summand = summand_at(store, i);
        mpz_fdiv_q(summand->coefficient, a->coefficient[i], divisor);
        summand->monomial = a->arg[i];
        store_spend(store, 3 + integer_words(a->coefficient[i]) * integer_words(divisor) / 16);
    }
    return gather(store, a->count);
}

mpz_srcptr poly_constant(const Term *a) {
    static mp_limb_t no_digits; // never written: GMP's initialiser wants it not to be const
    static const mpz_t ZERO = MPZ_ROINIT_N(&no_digits, 0);
    return a->count && a->arg[a->count - 1]->count == 0 ? a->coefficient[a->count - 1] : ZERO;
}

mpz_srcptr poly_value(const Term *a) {
    return a->count == 0 || a->arg[0]->count == 0 ? poly_constant(a) : NULL;
}

void poly_content(const Term *a, mpz_ptr content) {
    mpz_set_ui(content, 0);
    for (size_t i = 0; i < a->count && a->arg[i]->count && mpz_cmp_ui(content, 1) != 0; i++)
        mpz_gcd(content, content, a->coefficient[i]);
}
