// Tells why a theorem holds, in steps that a learner can follow.
#ifndef TUTOR_WHY_WHY_H
#define TUTOR_WHY_WHY_H

#include "trusted/kernel/theorem.h"
#include "view/view.h"

// Adds the steps to the view. It says nothing of the verdict.
void why_tell(View *view, const Theorem *theorem);

#endif
