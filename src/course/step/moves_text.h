// A game's moves for a learner to read, in the words that would change them: "put x + y".
#ifndef COURSE_STEP_MOVES_TEXT_H
#define COURSE_STEP_MOVES_TEXT_H

#include "game/rules/game.h"

const char *moves_text(Arena *arena, const Game *game); // indented lines

#endif
