// The searches for puzzles that can be spelt out in letters.
#ifndef GAME_SEARCH_LETTERS_SEARCH_H
#define GAME_SEARCH_LETTERS_SEARCH_H

#include "game/search/letters_packed.h"
#include "game/search/solve.h"

// Every board, nearest first. It fills in the goal and the finals.
void packed_solve(Arena *arena, const Setup *setup, const Packed *packed, Meter *meter,
                  Solution *solution);

// Whether each move lays a tile: no place can change twice, so the order of moves does not matter.
bool letters_are_tiles(const Letters *letters);
// Tries every set of tiles. Unknown if the meter runs out.
Answer tiling_search(Arena *arena, const Letters *letters, Meter *meter, MoveList *way);

// Settles a puzzle's goal from a board by tiles or by a beam search, on a part of the budget of its
// own.
typedef struct {
    Answer reachable;
    MoveList way;
    bool is_shortest;
} Shortcut;

Shortcut shortcut_to_goal(Arena *arena, const Setup *setup, const Board *from, Budget budget);

// On a board of many places it is tried before a walk over every board, and otherwise only after
// that walk has run out. The first is unknown on a small board; the second takes what it gave.
Shortcut shortcut_before_walk(Arena *arena, const Setup *setup, const Board *from, Budget budget);
Shortcut shortcut_after_walk(Arena *arena, const Setup *setup, const Board *from, Budget budget,
                             Shortcut before);

#endif
