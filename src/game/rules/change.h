// A game with one key changed, as `rule` does at the prompt.
#ifndef GAME_RULES_CHANGE_H
#define GAME_RULES_CHANGE_H

#include "game/rules/game.h"

// `typed` is a key and its new value: "put x + y - 1", "left when k <= 3", "winner stuck player".
// The new game shares nothing with the old. NULL on an error, which points into `typed`.
const Game *game_change(Arena *arena, const Game *game, const char *typed, Error *error);

// The game as the text of a file with this id. `proof` is its `proof` key, or NULL for none.
const char *game_write(Arena *arena, const Game *game, const char *id, const char *proof);

#endif
