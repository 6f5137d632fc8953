// The GNU C library's qsort keeps equal items in their order, and wasi-libc's does not. This merge
// sort stands in for the second, so that ties fall in the page as they do in the terminal.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef int Comparison(const void *, const void *);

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
        memcpy(spare + merged, *next, size);
        *next += size;
    }
    memcpy(items, spare, merged);
}

void qsort(void *items, size_t count, size_t size, Comparison *compare) {
    char *spare = heap_resize(NULL, count, size);
    merge_sort(items, count, size, compare, spare);
    free(spare);
}
