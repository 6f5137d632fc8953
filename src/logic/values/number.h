// Exact fractions for the evaluator. An integer that fits a machine word costs no memory.
#ifndef LOGIC_VALUES_NUMBER_H
#define LOGIC_VALUES_NUMBER_H

#include "trusted/terms/expr.h"

// Start from {0}, or {.small = n}, and end with number_clear.
typedef struct {
    int64_t small;
    mpq_ptr big; // NULL exactly when the value is an integer that fits `small`
} Number;

void number_clear(Number *number); // leaves 0
void number_set(Number *number, mpz_srcptr value);
void number_get(const Number *number, mpq_ptr value);
void number_get_integer(const Number *integer, mpz_ptr value);

bool number_is_integer(const Number *number);
bool number_is_odd(const Number *integer);
int number_sign(const Number *number);
int number_compare(const Number *a, const Number *b); // the sign of a - b
// Roughly how many steps more than the least an operation on these takes.
int64_t number_cost(const Number *a, const Number *b);

// Makes `a` the result of an operation on two terms, which must have a meaning. False when the
// result would pass the limit on a number's size.
bool number_apply(ExprKind operation, Number *a, const Number *b);

typedef enum { PRIMALITY_PRIME, PRIMALITY_COMPOSITE, PRIMALITY_UNSURE } Primality;

// Of an integer from 2 up. Takes what it costs from `steps`.
Primality number_primality(const Number *integer, int64_t *steps);

#endif
