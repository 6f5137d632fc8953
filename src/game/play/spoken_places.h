// Places on a board as people say them: "the top left corner", "the middle row", "1b".
#ifndef GAME_PLAY_SPOKEN_PLACES_H
#define GAME_PLAY_SPOKEN_PLACES_H

#include "game/rules/board.h"

// The text with the names of squares in place of such words, and "row 1" for "the top row".
const char *places_named(Arena *arena, const Setup *setup, const char *text);
// Then with the squares of each row or column in place of its name.
const char *places_listed(Arena *arena, const Setup *setup, const char *text);
// What "b1 down" could be, nearest first: "b1 b2", "b1 b3" and so on.
StringList places_in_direction(Arena *arena, const Setup *setup, const char *text);

#endif
