#include "course/homework/commonest.h"

#include <stdlib.h>

#include "base/memo.h"

// They point into one array, which is in the order of first meeting.
static int most_first(const void *left, const void *right) {
    const Bar *a = *(const Bar *const *)left;
    const Bar *b = *(const Bar *const *)right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return a < b ? -1 : 1;
}

BarsView commonest(Arena *arena, const StringList *texts) {
    Bar *met = ARENA_ARRAY(arena, Bar, texts->count);
    Bar **order = ARENA_ARRAY(arena, Bar *, texts->count);
    size_t count = 0;
    Memo seen = {.arena = arena};
    for (size_t i = 0; i < texts->count; i++) {
        void **bar = memo_place(&seen, texts->items[i]);
        if (!*bar) {
            met[count].label = texts->items[i];
            *bar = order[count] = &met[count];
            count++;
        }
        ((Bar *)*bar)->count++;
    }
    qsort(order, count, sizeof *order, most_first);
    BarsView bars = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(arena, &bars.bars, *order[i]);
    return bars;
}
