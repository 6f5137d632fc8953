// The searches for puzzles that can be spelt out in letters.
#ifndef GAME_SEARCH_LETTERS_SEARCH_H
#define GAME_SEARCH_LETTERS_SEARCH_H

#include "game/search/letters_packed.h"
#include "game/search/solve.h"

// Every board, nearest first. It fills in the goal and the finals.
void packed_solve(Arena *arena, const Setup *setup, const Packed *packed, Meter *meter,
                  Solution *solution);

// Looks for any way to the goal, keeping only the most promising boards after each move.
bool beam_search(Arena *arena, const Packed *packed, Meter *meter, MoveList *way);

// Whether each move lays a tile: no place can change twice, so the order of moves does not matter.
bool letters_are_tiles(const Letters *letters);
// Tries every set of tiles. Unknown if the meter runs out.
Answer tiling_search(Arena *arena, const Letters *letters, Meter *meter, MoveList *way);

// Settles a puzzle's goal from a board by one of those two, on a part of the budget of its own.
typedef struct {
    Answer reachable;
    MoveList way;
    bool is_shortest;
} Shortcut;

// A board of so many places that a shortcut is worth trying before a walk over every board.
static inline bool shortcut_comes_first(const Board *board) {
    return board->count > 30;
}

Shortcut shortcut_to_goal(Arena *arena, const Setup *setup, const Board *from, Budget budget);

#endif
