// Finds small values at which a sequent's facts hold and its goal does not. Every answer has been
// confirmed by the evaluator or, under a quantifier that it cannot settle, by a theorem.
#ifndef LOGIC_PROVER_COUNTEREXAMPLE_H
#define LOGIC_PROVER_COUNTEREXAMPLE_H

#include "logic/prover/prover.h"

// On success `*values`, in `arena`, has a value for each free name, in alphabetical order. It is
// NULL when there are no free names. EFFORT_GLANCE costs a small part of a millisecond.
bool counterexample_find(Arena *arena, const Sequent *sequent, Effort effort,
                         const Binding **values);

// Likewise from a guess, which is checked and then made smaller. The guess may leave names out,
// and may have others.
bool counterexample_confirm(Arena *arena, const Sequent *sequent, const Binding *guess,
                            Effort effort, const Binding **values);

#endif
