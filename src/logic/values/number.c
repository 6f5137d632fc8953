#include "logic/values/number.h"

#include <limits.h>
#include <stdlib.h>

#include "base/limits.h"

void number_clear(Number *number) {
    if (number->big) {
        mpq_clear(number->big);
        free(number->big);
    }
    number->big = NULL;
    number->small = 0;
}

static mpq_ptr widen(Number *number) {
    if (!number->big) {
        number->big = heap_new(1, sizeof(mpq_t));
        mpq_init(number->big);
        mpq_set_si(number->big, number->small, 1);
    }
    return number->big;
}

static void narrow(Number *number) {
    if (number_is_integer(number) && integer_fits(mpq_numref(number->big))) {
        const int64_t value = integer_get(mpq_numref(number->big));
        number_clear(number);
        number->small = value;
    }
}

void number_set(Number *number, mpz_srcptr value) {
    number_clear(number);
    if (integer_fits(value))
        number->small = integer_get(value);
    else
        mpq_set_z(widen(number), value);
}

void number_get(const Number *number, mpq_ptr value) {
    if (number->big)
        mpq_set(value, number->big);
    else
        mpq_set_si(value, number->small, 1);
}

void number_get_integer(const Number *integer, mpz_ptr value) {
    if (integer->big)
        mpz_set(value, mpq_numref(integer->big));
    else
        integer_set(value, integer->small);
}

bool number_is_integer(const Number *number) {
    return !number->big || mpz_cmp_ui(mpq_denref(number->big), 1) == 0;
}

bool number_is_odd(const Number *integer) {
    return integer->big ? mpz_odd_p(mpq_numref(integer->big)) : integer->small % 2 != 0;
}

static int sign_of(int64_t value) {
    return (value > 0) - (value < 0);
}

int number_sign(const Number *number) {
    return number->big ? mpq_sgn(number->big) : sign_of(number->small);
}

int number_compare(const Number *a, const Number *b) {
    if (a->big)
        return sign_of(b->big ? mpq_cmp(a->big, b->big) : mpq_cmp_si(a->big, b->small, 1));
    if (b->big)
        return -sign_of(mpq_cmp_si(b->big, a->small, 1));
    return (a->small > b->small) - (a->small < b->small);
}

static size_t bits_of(mpq_srcptr value) {
    const size_t above = mpz_sizeinbase(mpq_numref(value), 2);
    const size_t below = mpz_sizeinbase(mpq_denref(value), 2);
    return above > below ? above : below;
}

int64_t number_cost(const Number *a, const Number *b) {
    if (!a->big && !b->big)
        return 0;
    const int64_t a_words = a->big ? (int64_t)bits_of(a->big) / 64 : 0;
    const int64_t b_words = b->big ? (int64_t)bits_of(b->big) / 64 : 0;
    const bool whole = number_is_integer(a) && number_is_integer(b);
    const int64_t pairs = a_words * b_words;
    // Long integers multiply in less than quadratic time; fractions need a gcd as well.
    const int64_t work = !whole            ? pairs / 16
                         : pairs < 1000000 ? pairs / 64
                                           : 8 * (a_words + b_words);
    return 20 + (a_words + b_words) / 2 + work;
}

static bool small_power(int64_t base, int64_t exponent, int64_t *result) {
    *result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 && __builtin_mul_overflow(*result, base, result))
            return false;
        if (exponent > 1 && __builtin_mul_overflow(base, base, &base))
            return false;
    }
    return true;
}

// False when the result is not a machine integer, or is better left to GMP.
static bool apply_small(ExprKind operation, int64_t a, int64_t b, int64_t *result) {
    switch (operation) {
    case EXPR_ADD: return !__builtin_add_overflow(a, b, result);
    case EXPR_SUBTRACT: return !__builtin_sub_overflow(a, b, result);
    case EXPR_MULTIPLY: return !__builtin_mul_overflow(a, b, result);
    case EXPR_POWER: return small_power(a, b, result);
    case EXPR_RATIO:
        if (a == INT64_MIN || a % b != 0)
            return false;
        *result = a / b;
        return true;
    case EXPR_DIV: *result = a / b - (a % b < 0); return true;
    case EXPR_MOD: *result = a % b + (a % b < 0 ? b : 0); return true;
    case EXPR_MIN: *result = a < b ? a : b; return true;
    case EXPR_MAX: *result = a > b ? a : b; return true;
    case EXPR_XOR: *result = a ^ b; return true;
    default: return false;
    }
}

static bool big_power(mpq_ptr base, mpz_srcptr exponent) {
    uint64_t times = mpz_get_ui(exponent);
    if (bits_of(base) == 1) { // 0, 1 or -1, so only 0, odd or even matters
        if (mpz_sgn(exponent) > 0)
            times = mpz_odd_p(exponent) ? 1 : 2;
    } else if (mpz_cmp_ui(exponent, LIMIT_NUMBER_BITS / (bits_of(base) - 1)) > 0) {
        return false;
    }
    mpz_pow_ui(mpq_numref(base), mpq_numref(base), times);
    mpz_pow_ui(mpq_denref(base), mpq_denref(base), times);
    return true;
}

static bool apply_big(ExprKind operation, mpq_ptr a, mpq_srcptr b) {
    switch (operation) {
    case EXPR_ADD: mpq_add(a, a, b); break;
    case EXPR_SUBTRACT: mpq_sub(a, a, b); break;
    case EXPR_MULTIPLY: mpq_mul(a, a, b); break;
    case EXPR_RATIO: mpq_div(a, a, b); break;
    case EXPR_DIV: mpz_fdiv_q(mpq_numref(a), mpq_numref(a), mpq_numref(b)); break;
    case EXPR_MOD: mpz_fdiv_r(mpq_numref(a), mpq_numref(a), mpq_numref(b)); break;
    case EXPR_GCD: mpz_gcd(mpq_numref(a), mpq_numref(a), mpq_numref(b)); break;
    case EXPR_XOR: mpz_xor(mpq_numref(a), mpq_numref(a), mpq_numref(b)); break;
    case EXPR_POWER: return big_power(a, mpq_numref(b));
    default:
        if ((mpq_cmp(b, a) < 0) == (operation == EXPR_MIN))
            mpq_set(a, b);
    }
    return true;
}

bool number_apply(ExprKind operation, Number *a, const Number *b) {
    int64_t result = 0;
    if (!a->big && !b->big && apply_small(operation, a->small, b->small, &result)) {
        a->small = result;
        return true;
    }
    Number spare = {.small = b->small};
    const bool fits = apply_big(operation, widen(a), b->big ? b->big : widen(&spare)) &&
                      bits_of(a->big) <= LIMIT_NUMBER_BITS;
    number_clear(&spare);
    narrow(a);
    return fits;
}

// The Miller-Rabin test to these bases is exact below 3.3 * 10^24, which is above 2^81
// (Sorenson and Webster, 2015).
static const uint64_t WITNESSES[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};
enum { CERTAIN_BITS = 81, TESTED_BITS = 2000, TRIAL_DIVISORS = 1000 };

static bool shows_composite(uint64_t witness, mpz_srcptr odd) {
    mpz_t before, exponent, power;
    mpz_inits(before, exponent, power, NULL);
    mpz_sub_ui(before, odd, 1);
    const mp_bitcnt_t twos = mpz_scan1(before, 0);
    mpz_fdiv_q_2exp(exponent, before, twos);
    mpz_set_ui(power, witness);
    mpz_powm(power, power, exponent, odd);
    bool passes = mpz_cmp_ui(power, 1) == 0;
    for (mp_bitcnt_t i = 0; i < twos && !passes; i++) {
        passes = mpz_cmp(power, before) == 0;
        mpz_powm_ui(power, power, 2, odd);
    }
    mpz_clears(before, exponent, power, NULL);
    return !passes;
}

static Primality large_primality(mpz_srcptr value, int64_t *steps) {
    const int64_t bits = (int64_t)mpz_sizeinbase(value, 2);
    for (uint64_t divisor = 2; divisor < TRIAL_DIVISORS; divisor++) {
        *steps -= 1 + bits / 256;
        if (mpz_divisible_ui_p(value, divisor))
            return PRIMALITY_COMPOSITE;
    }
    if (bits > TESTED_BITS)
        return PRIMALITY_UNSURE;
    for (size_t i = 0; i < COUNT_OF(WITNESSES); i++) {
        *steps -= bits * (2 + bits * bits / 20000);
        if (shows_composite(WITNESSES[i], value))
            return PRIMALITY_COMPOSITE;
    }
    return bits <= CERTAIN_BITS ? PRIMALITY_PRIME : PRIMALITY_UNSURE;
}

Primality number_primality(const Number *integer, int64_t *steps) {
    if (!integer->big && integer->small < (int64_t)TRIAL_DIVISORS * TRIAL_DIVISORS) {
        for (int64_t divisor = 2; divisor * divisor <= integer->small; divisor++, --*steps)
            if (integer->small % divisor == 0)
                return PRIMALITY_COMPOSITE;
        return PRIMALITY_PRIME;
    }
    mpz_t value;
    mpz_init(value);
    number_get_integer(integer, value);
    const Primality primality = large_primality(value, steps);
    mpz_clear(value);
    return primality;
}
