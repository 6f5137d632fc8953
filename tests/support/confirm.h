// Holds a proof's theorem against every play from small starts, or a plain one against small
// values. It reads the theorem by itself, and shares nothing with the code that derives
// obligations.
#ifndef TESTS_CONFIRM_H
#define TESTS_CONFIRM_H

#include "game/rules/game.h"

// NULL if nothing was found against it, and otherwise what was. `game` is NULL for a plain claim.
const char *theorem_fault(Arena *arena, const Game *game, const StringList *lines);

#endif
