// Guesses at what no move changes on a board with places: a count by colours, the simplest that a
// pupil could draw; the parity of the pairs that are out of order; or else a weight for each place.
#ifndef TUTOR_DISCOVER_COLOURINGS_H
#define TUTOR_DISCOVER_COLOURINGS_H

#include "tutor/discover/evidence.h"
#include "tutor/discover/forms.h"

typedef struct {
    Kept kept;
    const size_t *tints; // of each place, from 1, to draw it by; NULL if there is nothing to draw
} PlaceGuess;

typedef struct {
    LIST(PlaceGuess) guesses;
    bool rule_out_goal; // between them, as far as the evidence goes
} PlaceGuesses;

// A few that rule out the goal, or failing that the simplest colouring that moves keep.
PlaceGuesses colouring_guesses(Arena *arena, const Evidence *evidence);

#endif
