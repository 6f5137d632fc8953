// The secret of a board with places: the guesses of colourings.h, or a perimeter that never grows,
// put to the checker for every size, and failing that for the size at hand.
#ifndef TUTOR_DISCOVER_PLACES_H
#define TUTOR_DISCOVER_PLACES_H

#include "tutor/discover/discover.h"

// Adds what it finds. The theorem, if it sets one, is that the goal is never reached.
void discover_on_places(Arena *arena, const Setup *setup, Discovery *discovery);

#endif
