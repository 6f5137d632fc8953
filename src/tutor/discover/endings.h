// Guesses at what a game's invariants say about its end: who wins, what is left, what is out of
// reach.
#ifndef TUTOR_DISCOVER_ENDINGS_H
#define TUTOR_DISCOVER_ENDINGS_H

#include "proof/statement.h"
#include "tutor/discover/forms.h"

typedef struct {
    Proposition theorem;
    ProofLines more; // any further heading that its proof needs
} EndingGuess;

typedef LIST(EndingGuess) EndingGuesses;

// Only those that the samples bear out, the most telling first. `falling` may be NULL.
EndingGuesses ending_guesses(Arena *arena, const Setup *setup, const Snapshots *samples,
                             const KeptList *kept, const Expr *falling);

// The game's goal, with the parameters as the setup has them.
const Expr *ending_goal_from(Arena *arena, const Setup *setup);

// "Ann wins iff CLAIM", or "always wins". A claim that is plain true or false is left out.
Proposition ending_who_wins(Arena *arena, const Game *game, int player, TheoremForm form,
                            const Expr *claim);

#endif
