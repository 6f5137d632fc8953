// Reads who wins as a pattern in one quantity: a lone value, or a period with a few exceptions.
#ifndef TUTOR_DISCOVER_PERIOD_H
#define TUTOR_DISCOVER_PERIOD_H

#include "tutor/discover/outcomes.h"

// A claim about the term that is true of exactly the losing boards that were seen, or NULL.
const Expr *period_guess(Arena *arena, const Outcomes *outcomes, const Expr *term);

#endif
