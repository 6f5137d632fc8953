// Errors are plain values with a place, a cause and a fix. They own no memory, so they can be
// copied and outlive the text that they are about.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/memory.h"

typedef enum {
    EXIT_DONE = 0,      // proved, valid or finished
    EXIT_NO = 1,        // refuted, a wrong step, a lint finding, a lesson left unfinished
    EXIT_BAD_INPUT = 2, // bad usage, or input that cannot be read or is past a limit
    EXIT_UNDECIDED = 3, // undecided, or a search that ran out of its budget
} ExitCode;

// For a command with several results. Bad input is the worst, then "no", then undecided.
ExitCode exit_code_worse(ExitCode a, ExitCode b);

// Where some text stands in a file. Lines and columns count from 1, columns in characters.
typedef struct {
    const char *file; // NULL for typed text
    size_t line;      // 0 when unknown
    size_t column;
    const char *line_text; // the whole line, or NULL
} Place;

typedef struct {
    char file[1024];
    size_t line;
    size_t column;
    char excerpt[400]; // the line, or the part of a long one around the fault; may be empty
    size_t caret;      // byte offset of the fault in `excerpt`
    char cause[600];
    char fix[400]; // may be empty
} Error;

// Starts a new error with no place. `return FAIL(error, ...)` sets one and returns false.
// Causes and fixes are whole sentences. Every function here accepts a NULL error.
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
#define FAIL(...) (error_set(__VA_ARGS__), false)

// These add to an error that has been set.
void error_fix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_point(Error *error, const char *text, size_t offset); // at a byte of some text
// Moves an error into a file. If it points into some text, `place` is where that text begins.
void error_place(Error *error, const Place *place);

// "file:line:column: cause", the excerpt, a caret under the fault, and the fix; no last newline.
// Typed text has no "file:line:column: ".
const char *error_describe(Arena *arena, const Error *error);

#endif
