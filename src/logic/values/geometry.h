// Where the entries of a row, a ring or a grid stand. Entries count from 0, in reading order.
#ifndef LOGIC_VALUES_GEOMETRY_H
#define LOGIC_VALUES_GEOMETRY_H

#include <stdint.h>

#include "base/memory.h"

// Both count from 1. In a row or a ring, `row` is 0.
typedef struct {
    size_t row;
    size_t column;
} Square;

typedef LIST(Square) SquareList;

#define NO_ENTRY UINT32_MAX

typedef struct {
    size_t rows; // 0 for a row or a ring, which is as long as its entries are many
    size_t columns;
    bool wraps;
    // Both are NULL unless a grid has holes. Squares count from 0 here, in reading order.
    const uint32_t *entry_at;  // for each square; NO_ENTRY in a hole
    const uint32_t *square_of; // for each entry
} Geometry;

// Of a board with `count` entries. NO_ENTRY off the board and in a hole.
size_t geometry_entry(const Geometry *geometry, size_t count, int64_t row, int64_t column);
Square geometry_square(const Geometry *geometry, size_t entry);
// The neighbours that follow an entry, so that each pair comes once. Returns how many.
size_t geometry_neighbours(const Geometry *geometry, size_t count, size_t entry, size_t next[2]);

#endif
