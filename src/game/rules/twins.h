// Finds the taken names that play the same part in a rule, as x, y and z do in `put: x + y + z`. A
// move that takes n such entries then needs trying in one order, and not in n factorial.
#ifndef GAME_RULES_TWINS_H
#define GAME_RULES_TWINS_H

#include "game/rules/game.h"

// What MoveRule.twins holds. NULL for a rule that takes too few entries for it to matter.
const size_t *twins_find(Arena *arena, const MoveRule *rule);

#endif
