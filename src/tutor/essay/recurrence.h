// The sentence of a statement that defines a sequence.
#ifndef TUTOR_ESSAY_RECURRENCE_H
#define TUTOR_ESSAY_RECURRENCE_H

#include "tutor/essay/reader.h"

// "Let a_0 = 1 and a_(n+1) = 2a_n + 1 for n >= 0", as a `define` and its semicolon; or NULL.
const char *recurrence_in(const EssayReader *reader);
bool recurrence_define(EssayReader *reader, const char *definition, Error *error);

// Whether the sentence only brings in the Fibonacci numbers.
bool recurrence_names_fibonacci(const EssayReader *reader);
// Whether all that it says of them is true of `fib`.
bool recurrence_agrees_with_fib(EssayReader *reader, Error *error);

#endif
