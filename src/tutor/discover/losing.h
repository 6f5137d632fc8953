// Guesses at which boards lose: remainders, equalities, a period with a few exceptions, or a few
// simple conditions together.
#ifndef TUTOR_DISCOVER_LOSING_H
#define TUTOR_DISCOVER_LOSING_H

#include "tutor/discover/outcomes.h"

// A claim that is true of exactly the losing boards that were seen, or NULL.
const Expr *losing_guess(Arena *arena, const Outcomes *outcomes);

#endif
