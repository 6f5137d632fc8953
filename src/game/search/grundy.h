// Solves a game whose entries are independent piles: every move takes one entry and looks at no
// other, and the last mover wins. A board's Grundy value is then the xor of its piles' values.
#ifndef GAME_SEARCH_GRUNDY_H
#define GAME_SEARCH_GRUNDY_H

#include "game/search/meter.h"
#include "game/search/solver.h"

typedef struct Piles Piles;

Piles *piles_new(const Setup *setup, Meter *meter); // NULL if the rules do not show independence
void piles_free(Piles *piles);                      // accepts NULL

typedef struct {
    Outcome outcome;
    bool choices_matter;
    bool too_many_boards; // for a search of them all, to judge by how the piles split
} PilesVerdict;

// False if the meter stops it. False too, with the meter still going, if play can go round in a
// circle or needs the exact evaluator. After a failure it fails for every board.
bool piles_solve(Piles *piles, const Board *board, PilesVerdict *verdict);

#endif
