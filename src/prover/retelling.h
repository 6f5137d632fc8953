// Words a certificate step by step, as the proof by contradiction that it is.
#ifndef PROVER_RETELLING_H
#define PROVER_RETELLING_H

#include "kernel/theorem.h"
#include "view/view.h"

void retell_certificate(View *view, const Theorem *theorem);

#endif
