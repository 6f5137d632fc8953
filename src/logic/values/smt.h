// Translates a claim into SMT-LIB 2, so that solvers such as Z3 and cvc5 can be compared with
// oddly. Fractions are cleared, so that everything is an integer.
#ifndef LOGIC_VALUES_SMT_H
#define LOGIC_VALUES_SMT_H

#include "base/error.h"
#include "trusted/terms/expr.h"

// Commands that end with (check-sat), whose answer is `unsat` when the claim is true. They set no
// logic. The claim has no board terms, and should have a meaning at all values. NULL on an error.
const char *smt_commands(Arena *arena, const Expr *claim, Error *error);

#endif
