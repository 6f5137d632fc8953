// A line at the main prompt that is no command, sum or claim as it stands.
#ifndef APP_WISHES_H
#define APP_WISHES_H

#include "game/rules/board.h"
#include "language/likely.h"

// The command in "can I do the dragon one" or "play coffee can", or a loose claim in signs.
// `current` is the game at hand, or NULL.
Likely wish_in(Arena *arena, const Setup *current, const char *typed);

#endif
