// Small starts and small boards of a game, the smallest first.
#ifndef PROOF_STARTS_H
#define PROOF_STARTS_H

#include "game/rules/board.h"

typedef LIST(const Setup *) Setups;
typedef LIST(Board) Boards;

// With `any_board`, the game's own first few are followed by other small boards.
Setups starts_small(Arena *arena, const Game *game, bool any_board, size_t most);
Boards boards_small(Arena *arena, const Game *game, size_t most);

#endif
