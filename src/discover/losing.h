// Guesses at which boards lose: remainders, equalities, or a period with a few exceptions.
#ifndef DISCOVER_LOSING_H
#define DISCOVER_LOSING_H

#include "discover/outcomes.h"

typedef struct {
    const Expr *claim; // true of exactly the losing boards that were seen; NULL if none was found
    ExprList terms;    // the quantities that it speaks of
    long modulus;      // 1 if it has none
} LosingGuess;

LosingGuess losing_guess(Arena *arena, const Game *game, const Outcomes *outcomes);

// `reply` lines that win on all the boards that were seen; empty if no short list was found.
StringList losing_replies(Arena *arena, const Game *game, const Outcomes *outcomes,
                          const LosingGuess *guess);

#endif
