// A move that is told by what it does: "split 7 into 3 and 4", "leave 1", "2 off the 7".
#ifndef GAME_PLAY_SPOKEN_EFFECT_H
#define GAME_PLAY_SPOKEN_EFFECT_H

#include "game/rules/move.h"

// The one legal move that fits, as it is typed; otherwise NULL. `rule` is the kind of move that
// the text names, or NULL. Its numbers must be in digits.
const char *move_by_effect(Arena *arena, const Setup *setup, const Board *board,
                           const MoveRule *rule, const char *text);

#endif
