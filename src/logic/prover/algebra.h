// Questions about the kernel's terms, and ways to take them apart, that only the search needs.
#ifndef LOGIC_PROVER_ALGEBRA_H
#define LOGIC_PROVER_ALGEBRA_H

#include "trusted/kernel/normal.h"

// Witnesses count as plain variables: nothing here looks inside one.
bool atom_is_variable(const Term *atom);
bool atom_is_range(const Term *atom);      // a sum, a product or a numerator
bool atom_is_recurrence(const Term *atom); // one of those, or a power
bool atom_is_recursive(const Term *atom);  // a call, or an xor
bool claim_is_comparison(const Term *claim);
bool claim_is_predicate(const Term *claim); // about `divides` or `prime`

// The m in "m divides n", in its opposite, or in "n mod m"; otherwise NULL. And the n.
const Term *term_modulus(const Term *term);
const Term *term_dividend(const Term *term);

bool terms_contain(const TermList *list, const Term *term);
void terms_include(Arena *arena, TermList *list, const Term *term); // unless it is there

bool term_mentions(const Term *term, const Term *part);
// Adds the atoms in a term, however deep, that are not yet in the list. Some may not be closed.
void term_atoms(Arena *arena, const Term *term, TermList *atoms);
// Makes a body, whose variable stands wherever the atom did.
const Term *term_abstract(TermStore *store, const Term *term, const Term *atom);
const Term *term_replace(TermStore *store, const Term *term, const Term *atom, const Term *value);

// One after another, so no value may mention a later atom.
const Term *term_replace_all(TermStore *store, const Term *term, const TermList *atoms,
                             const TermList *values);
TermList term_variables(Arena *arena, const Term *term);

const Term *poly_atom(const Term *poly); // the atom that it is, or NULL
bool poly_is_numeric(const Term *poly);  // a number, or powers of numbers too large to write out
size_t poly_degree(const Term *poly);
const Term *poly_near_root(TermStore *store,
                           const Term *poly);              // its square has the same first terms
const Term *poly_root(TermStore *store, const Term *poly); // NULL unless it is a square
bool poly_small(const Term *poly, int64_t *value);      // whether it is a constant that fits an int
bool poly_has_atom(const Term *poly, const Term *atom); // as a factor of a monomial
mpz_srcptr poly_coefficient(const Term *poly, const Term *monomial); // NULL if absent
const Term *poly_part(TermStore *store, const Term *poly, size_t position);
// 1 if they differ only by a constant, -1 if their sum is a constant, otherwise 0.
int poly_alignment(const Term *a, const Term *b);
// A, where the polynomial is A * atom + B and B does not have the atom.
const Term *poly_cofactor(TermStore *store, const Term *poly, const Term *atom);
// Long division, as far as it goes in integers. The remainder may be NULL.
const Term *poly_quotient(TermStore *store, const Term *poly, const Term *divisor,
                          const Term **remainder);
const Term *poly_primitive(TermStore *store, const Term *poly); // rid of a common numerical factor
// What is left when a factor is taken out; NULL if it is no factor, or if either is just a number.
const Term *poly_other_factor(TermStore *store, const Term *poly, const Term *factor);
// Its factors of the forms y, x + c, x + cy and x^2 + cxy + by^2, with small b and c.
TermList poly_easy_factors(TermStore *store, Arena *arena, const Term *poly);

const Term *monomial_of(TermStore *store, const Term *atom);
size_t monomial_power_of(const Term *monomial, const Term *atom);
const Term *monomial_divide(TermStore *store, const Term *monomial, const Term *divisor); // or NULL
const Term *monomial_root(TermStore *store, const Term *monomial); // NULL unless it is a square

#endif
