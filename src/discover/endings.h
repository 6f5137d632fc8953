// Guesses at what a game's invariants say about its end: who wins, what is left, what is out of
// reach.
#ifndef DISCOVER_ENDINGS_H
#define DISCOVER_ENDINGS_H

#include "discover/forms.h"

typedef struct {
    const char *theorem;
    const char *heading; // one more that its proof needs, or NULL
} EndingGuess;

typedef LIST(EndingGuess) EndingGuesses;

// Only those that the samples bear out, the most telling first. `falling` may be NULL.
EndingGuesses ending_guesses(Arena *arena, const Setup *setup, const Snapshots *samples,
                             const KeptList *kept, const Expr *falling);

#endif
