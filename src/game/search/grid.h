// A short cut to the boards of a game whose counters stay between 0 and their starts: each has a
// cell that holds its id, so meeting it again needs no key and no hash.
#ifndef GAME_SEARCH_GRID_H
#define GAME_SEARCH_GRID_H

#include "game/search/store.h"

enum { MOST_SIDES = 8 };

// {0} has no cells.
typedef struct {
    BoardId *cells; // one more than the id; 0 for a board that has not been noted
    size_t size;
    size_t sides[MOST_SIDES];
} Grid;

// It gets no cells if it needs more than `most`, or much of the meter's memory.
Grid grid_around(const Board *start, size_t most, Meter *meter);
void grid_free(Grid *grid, Meter *meter);

// NULL for a board outside the grid.
static inline BoardId *grid_cell(const Grid *grid, const Pile *counters, size_t count) {
    if (!grid->cells)
        return NULL;
    size_t at = 0;
    for (size_t i = 0; i < count; i++) {
        if ((size_t)counters[i].value >= grid->sides[i])
            return NULL;
        at = at * grid->sides[i] + (size_t)counters[i].value;
    }
    return &grid->cells[at];
}

#endif
