// A text file that only grows, a whole line at a time, and is safely on disk when a call returns.
// It may be shared with other copies of the program.
#ifndef COURSE_LESSON_JOURNAL_H
#define COURSE_LESSON_JOURNAL_H

#include "base/error.h"
#include "base/stamp.h"

typedef struct {
    StringList lines; // without any that a crash cut short
    bool torn;        // the last line is such a one, and has not been closed off yet
    Stamp stamp;
} Journal;

// A file that is not there is empty.
bool journal_read(Arena *arena, const char *path, Journal *journal, Error *error);

// Adds the lines, after `heading` if the file is new, and moves `lines` past those that are now in
// it. On a fault that is none, unless what was written cannot be taken back. If `known` was the
// file's stamp it is moved on; if not, someone else has written, and it is left out of date. The
// error's cause is the system's reason alone.
bool journal_append(const char *path, const char *heading, const char **lines, Stamp *known,
                    Error *error);

#endif
