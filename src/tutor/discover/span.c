#include "tutor/discover/span.h"

#include <stdint.h>

static size_t first_entry(const int64_t *row, size_t width) {
    size_t at = 0;
    while (at < width && row[at] == 0)
        at++;
    return at;
}

bool span_add(Arena *arena, RowSpan *span, const int64_t *row) {
    int64_t *rest = ARENA_ARRAY(arena, int64_t, span->width);
    for (size_t i = 0; i < span->width; i++)
        rest[i] = row[i] % span->prime;
    for (size_t r = 0; r < span->rows.count; r++) {
        const int64_t *known = span->rows.items[r];
        size_t lead = first_entry(known, span->width);
        int64_t share = rest[lead];
        for (size_t i = 0; share != 0 && i < span->width; i++)
            rest[i] = (int64_t)(((int64_t)rest[i] * known[lead] - share * known[i]) % span->prime);
    }
    if (first_entry(rest, span->width) == span->width)
        return false;
    LIST_PUSH(arena, &span->rows, rest);
    return true;
}
