// Telling whether a file has changed, or whether two names are of one file.
#ifndef BASE_STAMP_H
#define BASE_STAMP_H

#include <stdbool.h>
#include <stdint.h>

// Changes whenever a file does. All zero for one that is not there.
typedef struct {
    uint64_t file;
    uint64_t size;
    uint64_t seconds;
    uint64_t nanoseconds;
} Stamp;

Stamp stamp_of(const char *path);
bool stamp_same(Stamp a, Stamp b);

#endif
