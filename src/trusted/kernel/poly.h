// Polynomials with integer coefficients, in normal form. Arguments and results are TERM_POLY.
#ifndef TRUSTED_KERNEL_POLY_H
#define TRUSTED_KERNEL_POLY_H

#include "trusted/kernel/term.h"

const Term *poly_integer(TermStore *store, mpz_srcptr value);
const Term *poly_int(TermStore *store, int64_t value);
const Term *poly_of(TermStore *store, const Term *atom_or_monomial);

// left[0] * right[0] + left[1] * right[1] + ...
const Term *poly_dot(TermStore *store, size_t count, const Term *const *left,
                     const Term *const *right);
const Term *poly_add(TermStore *store, const Term *a, const Term *b);
const Term *poly_subtract(TermStore *store, const Term *a, const Term *b);
const Term *poly_multiply(TermStore *store, const Term *a, const Term *b);
const Term *poly_negate(TermStore *store, const Term *a);
const Term *poly_plus(TermStore *store, const Term *a, int64_t more);
const Term *poly_upright(TermStore *store, const Term *a); // a or -a: whichever leads with a plus

// Divides each coefficient by a number that is not 0, rounding down.
const Term *poly_divide_down(TermStore *store, const Term *a, mpz_srcptr divisor);

mpz_srcptr poly_constant(const Term *a); // its constant term
mpz_srcptr poly_value(const Term *a);    // NULL unless it is a constant
// The greatest common divisor of the coefficients, leaving out the constant term.
void poly_content(const Term *a, mpz_ptr content);

#endif
