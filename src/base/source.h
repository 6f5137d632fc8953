// Reading a text file however it was saved. Every file that oddly reads comes through here.
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "base/error.h"

typedef struct {
    const char *path;
    const char *text; // valid UTF-8, with "\n" line ends and no BOM or NUL
    StringList lines;
} Source;

// UTF-8 and UTF-16, with or without a BOM, and any line ends. Anything else, or a file or line
// past its limit, is an error that names the cause.
bool source_read(Arena *arena, const char *path, Source *source, Error *error);
bool source_decode(Arena *arena, const char *path, const char *bytes, size_t length, Source *source,
                   Error *error);

Place source_place(const Source *source, size_t line, size_t column);

#endif
