// GMP's `_ui` and `_si` calls take a `long`, which has only 32 bits in a browser. There, this gives
// them 64, so that they mean the same everywhere. Only base/arithmetic.h includes it.
#ifndef BASE_WIDE_GMP_H
#define BASE_WIDE_GMP_H

#include "base/arithmetic.h"

static inline mpz_srcptr wide_unsigned(IntegerRoom *room, uint64_t value) {
    for (int i = 0; i < LIMBS_IN_64_BITS; i++)
        room->limbs[i] = (mp_limb_t)(value >> (i * GMP_NUMB_BITS));
    return mpz_roinit_n(room->integer, room->limbs, LIMBS_IN_64_BITS);
}

#define WIDE_UNSIGNED(value) wide_unsigned(&(IntegerRoom){0}, (value))
#define WIDE_SIGNED(value) integer_in(&(IntegerRoom){0}, (value))

static inline void wide_add(mpz_ptr sum, mpz_srcptr a, uint64_t b) {
    mpz_add(sum, a, WIDE_UNSIGNED(b));
}

static inline void wide_subtract(mpz_ptr difference, mpz_srcptr a, uint64_t b) {
    mpz_sub(difference, a, WIDE_UNSIGNED(b));
}

typedef void WideDivision(mpz_ptr, mpz_ptr, mpz_srcptr, mpz_srcptr);

// Either result may be NULL. It returns the size of the remainder, as GMP's own do.
static inline uint64_t wide_divide(WideDivision *divide, mpz_ptr quotient, mpz_ptr remainder,
                                   mpz_srcptr number, uint64_t divisor) {
    mpz_t spare_quotient;
    mpz_t spare_remainder;
    mpz_inits(spare_quotient, spare_remainder, NULL);
    remainder = remainder ? remainder : spare_remainder;
    divide(quotient ? quotient : spare_quotient, remainder, number, WIDE_UNSIGNED(divisor));
    const uint64_t size = integer_magnitude(remainder);
    mpz_clears(spare_quotient, spare_remainder, NULL);
    return size;
}

static inline void wide_set_ratio(mpq_ptr ratio, mpz_srcptr above, uint64_t below) {
    mpq_set_num(ratio, above);
    mpq_set_den(ratio, WIDE_UNSIGNED(below));
}

static inline int wide_compare_ratio(mpq_srcptr ratio, mpz_srcptr above, uint64_t below) {
    mpq_t other;
    mpq_init(other);
    wide_set_ratio(other, above, below);
    const int order = mpq_cmp(ratio, other);
    mpq_clear(other);
    return order;
}

static inline bool wide_fits_unsigned(mpz_srcptr integer) {
    return mpz_sgn(integer) >= 0 && mpz_size(integer) <= LIMBS_IN_64_BITS;
}

#undef mpz_get_ui
#define mpz_get_ui(a) integer_magnitude(a)
#undef mpz_get_si
#define mpz_get_si(a) integer_get(a)
#undef mpz_fits_ulong_p
#define mpz_fits_ulong_p(a) wide_fits_unsigned(a)
#undef mpz_fits_slong_p
#define mpz_fits_slong_p(a) integer_fits(a)
#undef mpz_set_ui
#define mpz_set_ui(a, b) mpz_set(a, WIDE_UNSIGNED(b))
#undef mpz_set_si
#define mpz_set_si(a, b) mpz_set(a, WIDE_SIGNED(b))
#undef mpz_init_set_ui
#define mpz_init_set_ui(a, b) mpz_init_set(a, WIDE_UNSIGNED(b))
#undef mpz_init_set_si
#define mpz_init_set_si(a, b) mpz_init_set(a, WIDE_SIGNED(b))
#undef mpz_cmp_ui
#define mpz_cmp_ui(a, b) mpz_cmp(a, WIDE_UNSIGNED(b))
#undef mpz_cmp_si
#define mpz_cmp_si(a, b) mpz_cmp(a, WIDE_SIGNED(b))
#undef mpz_cmpabs_ui
#define mpz_cmpabs_ui(a, b) mpz_cmpabs(a, WIDE_UNSIGNED(b))
#undef mpz_divisible_ui_p
#define mpz_divisible_ui_p(a, b) mpz_divisible_p(a, WIDE_UNSIGNED(b))
#undef mpz_add_ui
#define mpz_add_ui wide_add
#undef mpz_sub_ui
#define mpz_sub_ui wide_subtract
#undef mpz_mul_ui
#define mpz_mul_ui(r, a, b) mpz_mul(r, a, WIDE_UNSIGNED(b))
#undef mpz_addmul_ui
#define mpz_addmul_ui(r, a, b) mpz_addmul(r, a, WIDE_UNSIGNED(b))
#undef mpz_submul_ui
#define mpz_submul_ui(r, a, b) mpz_submul(r, a, WIDE_UNSIGNED(b))
#undef mpz_divexact_ui
#define mpz_divexact_ui(r, a, b) mpz_divexact(r, a, WIDE_UNSIGNED(b))
#undef mpz_mul_si
#define mpz_mul_si(r, a, b) mpz_mul(r, a, WIDE_SIGNED(b))
#undef mpz_fdiv_ui
#define mpz_fdiv_ui(a, b) wide_divide(mpz_fdiv_qr, NULL, NULL, a, b)
#undef mpz_fdiv_q_ui
#define mpz_fdiv_q_ui(q, a, b) wide_divide(mpz_fdiv_qr, q, NULL, a, b)
#undef mpz_fdiv_r_ui
#define mpz_fdiv_r_ui(r, a, b) wide_divide(mpz_fdiv_qr, NULL, r, a, b)
#undef mpz_tdiv_ui
#define mpz_tdiv_ui(a, b) wide_divide(mpz_tdiv_qr, NULL, NULL, a, b)
#undef mpz_tdiv_q_ui
#define mpz_tdiv_q_ui(q, a, b) wide_divide(mpz_tdiv_qr, q, NULL, a, b)
#undef mpz_tdiv_r_ui
#define mpz_tdiv_r_ui(r, a, b) wide_divide(mpz_tdiv_qr, NULL, r, a, b)
#undef mpq_set_ui
#define mpq_set_ui(r, a, b) wide_set_ratio(r, WIDE_UNSIGNED(a), b)
#undef mpq_cmp_ui
#define mpq_cmp_ui(r, a, b) wide_compare_ratio(r, WIDE_UNSIGNED(a), b)
#undef mpq_set_si
#define mpq_set_si(r, a, b) wide_set_ratio(r, WIDE_SIGNED(a), b)
#undef mpq_cmp_si
#define mpq_cmp_si(r, a, b) wide_compare_ratio(r, WIDE_SIGNED(a), b)

#endif
