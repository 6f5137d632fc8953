#include "logic/values/geometry.h"

size_t geometry_entry(const Geometry *geometry, size_t count, int64_t row, int64_t column) {
    const int64_t width = (int64_t)(geometry->rows ? geometry->columns : count);
    if (geometry->wraps && width > 0)
        return (size_t)((column % width + 2 * width - 1) % width);
    if (column < 1 || column > width)
        return NO_ENTRY;
    if (geometry->rows == 0)
        return (size_t)(column - 1);
    if (row < 1 || row > (int64_t)geometry->rows)
        return NO_ENTRY;
    const size_t square = (size_t)((row - 1) * width + column - 1);
    return geometry->entry_at ? geometry->entry_at[square] : square;
}

Square geometry_square(const Geometry *geometry, size_t entry) {
    if (geometry->rows == 0)
        return (Square){0, entry + 1};
    const size_t square = geometry->square_of ? geometry->square_of[entry] : entry;
    return (Square){square / geometry->columns + 1, square % geometry->columns + 1};
}

size_t geometry_neighbours(const Geometry *geometry, size_t count, size_t entry, size_t next[2]) {
    if (geometry->wraps && count <= 2 && entry + 1 == count)
        return 0;
    const Square at = geometry_square(geometry, entry);
    size_t found = 0;
    for (size_t down = 0; down <= (geometry->rows > 0); down++) {
        next[found] = geometry_entry(geometry, count, (int64_t)(at.row + down),
                                     (int64_t)(at.column + 1 - down));
        found += next[found] != NO_ENTRY;
    }
    return found;
}
