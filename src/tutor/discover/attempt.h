// Hands guesses to the checker, as proofs made only of headings.
#ifndef TUTOR_DISCOVER_ATTEMPT_H
#define TUTOR_DISCOVER_ATTEMPT_H

#include "game/search/sample.h"
#include "proof/statement.h"

// Start from (Attempts){arena, game, samples}.
typedef struct {
    Arena *arena;
    const Game *game;
    const Snapshots *samples;
    Statements headings; // proved so far, each from those before it
    bool has_tried_bounds;
} Attempts;

// Whether the checker proves it from the headings so far and the lines of `more`.
bool attempt_theorem(const Attempts *attempts, const Proposition *theorem, const ProofLines *more);

// The whole proof of a theorem that has been proved so, without the headings that it does not need.
ProofLines attempt_shortest(const Attempts *attempts, const Proposition *theorem,
                            const ProofLines *more);

// These keep the heading when it is proved. They may first prove simple bounds that it needs.
bool attempt_invariant(Attempts *attempts, const Expr *claim);
bool attempt_decreasing(Attempts *attempts, const Expr *term);

// Proves what it can of the simple bounds that the samples keep. False if none is new.
bool attempt_bounds(Attempts *attempts);

#endif
