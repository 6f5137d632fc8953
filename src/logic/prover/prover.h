// Finds certificates and counterexamples. Untrusted: a fault here costs an "unknown".
#ifndef LOGIC_PROVER_PROVER_H
#define LOGIC_PROVER_PROVER_H

#include "logic/values/eval.h"
#include "trusted/kernel/verdict.h"

// What the search may do besides algebra, order, logic and remainders that follow without a split.
// Step size is judged by leaving some out.
typedef enum {
    METHOD_SIGNS = 1 << 0,       // open abs, min and max whose sign is not known
    METHOD_REMAINDERS = 1 << 1,  // split on a remainder
    METHOD_INDUCTION = 1 << 2,   // for sums and powers
    METHOD_DEFINITIONS = 1 << 3, // open `prime`, `composite`, and `divides` by a variable
    METHOD_ALL = (1 << 4) - 1,
} Method;

// Budgets are counted in steps, so one input gets one verdict on every machine.
typedef enum {
    EFFORT_GLANCE, // about 2 ms: for guesses that may well be false
    EFFORT_LINE,   // about 50 ms
    EFFORT_FULL,   // under a second
} Effort;

// A theorem of this sequent, in `arena`, or NULL. `methods` is a set of Method.
const Theorem *prover_prove(Arena *arena, const Sequent *sequent, unsigned methods, Effort effort);

typedef struct {
    Verdict verdict;
    const Theorem *theorem;        // when proved
    const Binding *counterexample; // when refuted: small, confirmed, a value for each free name
} Judgement;

// Proves with every method, or refutes.
Judgement prover_judge(Arena *arena, const Sequent *sequent, Effort effort);

#endif
