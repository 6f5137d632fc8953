// Terms and claims for tests, from text.
#ifndef TESTS_FORMULA_H
#define TESTS_FORMULA_H

#include "logic/values/eval.h"

// Every letter is a variable, and every board term is allowed. Text that cannot be read fails the
// test.
const Expr *formula_in(Arena *arena, const char *text);
const Expr *formula(const char *text); // in the test arena

const Binding *bindings_of(const char *text); // "x=1 y=-2"

#endif
