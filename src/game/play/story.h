// A game in its own words: the names that its story gives to its counters, and moves said loosely.
#ifndef GAME_PLAY_STORY_H
#define GAME_PLAY_STORY_H

#include "game/rules/move.h"
#include "language/english/english.h"

// Its board's names, with "the white beans" for w if its rules speak of "w white beans".
Topic story_topic(Arena *arena, const Game *game);

// The move in "I'll take 3 from the left pile" or "2 blacks". There is none for a line that is read
// as it stands. A sure one may be illegal, and taking it then says why.
Likely story_move(Arena *arena, const Setup *setup, const Board *board, const Topic *topic,
                  const char *typed);

#endif
