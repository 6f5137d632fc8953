// The GNU C library's qsort keeps equal items in their order, and wasi-libc's does not. This merge
// sort stands in for the second, so that ties fall in the page as they do in the terminal.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef int Comparison(const void *, const void *);

// Items are a few words long, and in WebAssembly memcpy is slow to start.
static inline void copy(char *to, const char *from, size_t size) {
    size_t at = 0;
    for (; at + sizeof(uint32_t) <= size; at += sizeof(uint32_t))
        memcpy(to + at, from + at, sizeof(uint32_t));
    for (; at < size; at++)
        to[at] = from[at];
}

static void merge_sort(char *items, size_t count, size_t size, Comparison *compare, char *spare) {
    if (count < 2)
        return;
    char *const middle = items + count / 2 * size;
    char *const end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    char *left = items;
    char *right = middle;
    size_t merged = 0;
    for (; left < middle; merged += size) {
        char **next = right < end && compare(left, right) > 0 ? &right : &left;
        copy(spare + merged, *next, size);
        *next += size;
    }
    copy(items, spare, merged);
}

void qsort(void *items, size_t count, size_t size, Comparison *compare) {
    char small[1024];
    char *spare = count * size <= sizeof small ? small : heap_resize(NULL, count, size);
    merge_sort(items, count, size, compare, spare);
    if (spare != small)
        free(spare);
}
