// A text file that only grows, a whole line at a time, and is safely on disk when a call returns.
// It may be shared with other copies of the program.
#ifndef LESSON_JOURNAL_H
#define LESSON_JOURNAL_H

#include <stdint.h>

#include "base/error.h"

// Changes whenever a file does. All zero for one that is not there.
typedef struct {
    uint64_t file;
    uint64_t size;
    uint64_t seconds;
    uint64_t nanoseconds;
} Stamp;

Stamp stamp_of(const char *path);
bool stamp_same(Stamp a, Stamp b);

typedef struct {
    StringList lines; // without any that a crash cut short
    bool torn;        // the last line is such a one, and has not been closed off yet
    Stamp stamp;
} Journal;

// A file that is not there is empty.
bool journal_read(Arena *arena, const char *path, Journal *journal, Error *error);

// Adds all the lines or none, after `heading` if the file is new. If `known` was the file's stamp
// it is moved on; if not, someone else has written, and it is left out of date. The error's cause
// is the system's reason alone.
bool journal_append(const char *path, const char *heading, const char *lines, Stamp *known,
                    Error *error);

#endif
