// Guesses which claims about a whole pool are worth carrying over from its entries.
#ifndef PROOF_CARRY_H
#define PROOF_CARRY_H

#include "trusted/obligation/obligation.h"

typedef struct {
    const Pool *pool;
    const Expr *claim;
} CarryGuess;

typedef LIST(CarryGuess) Guesses;

typedef enum {
    CARRY_LIKELY, // the goal itself, signs, and each `all` added up
    CARRY_UNLIKELY,
    CARRY_XOR, // one total against another
} CarryRound;

Guesses carry_guess(const Obligation *obligation, CarryRound round);

#endif
