#include "game/search/grid.h"

enum { MEMORY_SHARE = 8 }; // of the budget

Grid grid_around(const Board *start, size_t most, Meter *meter) {
    size_t room = meter->budget.bytes / MEMORY_SHARE / sizeof(BoardId);
    most = most < room ? most : room;
    Grid grid = {.size = 1};
    for (size_t i = 0; i < start->count; i++) {
        mpz_srcptr value = start->values[i];
        if (i == MOST_SIDES || mpz_sgn(value) < 0 || mpz_cmp_ui(value, most / grid.size) >= 0)
            return (Grid){0};
        grid.sides[i] = mpz_get_ui(value) + 1;
        grid.size *= grid.sides[i];
    }
    if (meter->bytes > meter->budget.bytes / 2 || !meter_take(meter, grid.size * sizeof(BoardId)))
        return (Grid){0};
    grid.cells = heap_new(grid.size, sizeof(BoardId));
    return grid;
}

void grid_free(Grid *grid, Meter *meter) {
    grid->cells = meter_free(meter, grid->cells, &grid->size, sizeof(BoardId));
}
