// Looks for real values, or a real board and move, at which all that is known holds and the goal
// does not. The evaluator confirms each one on the claims as the user wrote them.
#ifndef PROOF_WITNESS_H
#define PROOF_WITNESS_H

#include "game/rules/move.h"
#include "trusted/obligation/obligation.h"

typedef struct {
    const Scene *scene;
    const Binding *values; // of the names that are not the game's own; a move's come first
    const Setup *setup;    // NULL for a plain claim
    Board board;
    bool reached; // by `way`, from the start
    MoveList way;
    const Move *move;      // or NULL
    const Board *after;    // or NULL
    const Board *answered; // after a strategy's reply to that move; or NULL
} Witness;

// Both use the obligation's arena. The first tries small starts and small boards, and prefers a
// board that play reaches; the second asks the prover where to look.
bool witness_find(const Obligation *obligation, Witness *witness);
bool witness_find_far(const Obligation *obligation, Witness *witness);

// A play that comes back to a board, from a start at which `given` holds.
bool witness_find_endless(Arena *arena, const Timeframe *stage, const ExprList *given,
                          Witness *witness);

#endif
