// Words a certificate step by step, as the proof by contradiction that it is.
#ifndef TUTOR_WHY_RETELLING_H
#define TUTOR_WHY_RETELLING_H

#include "trusted/kernel/theorem.h"
#include "view/view.h"

void retell_certificate(View *view, const Theorem *theorem);

#endif
