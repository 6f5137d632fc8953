// Tells why a theorem holds, in steps that a learner can follow.
#ifndef PROVER_WHY_H
#define PROVER_WHY_H

#include "kernel/theorem.h"
#include "view/view.h"

// Adds the steps to the view. It says nothing of the verdict.
void why_tell(View *view, const Theorem *theorem);

#endif
