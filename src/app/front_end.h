// What the core asks of whoever shows its views: a terminal, a page, a file or a test.
#ifndef APP_FRONT_END_H
#define APP_FRONT_END_H

#include "view/terminal.h"

typedef struct {
    TerminalStyle style;
    size_t rows;      // of the screen that someone is reading and typing at; otherwise 0
    bool is_saved;    // to a file or a pipe
    bool is_scripted; // lines come from a file or a pipe, which cannot see what is asked
} Surface;

// Views are handed over as they are made, so that a table of any length takes no memory. A view
// lasts only until the function returns.
typedef struct {
    void *state;
    void (*show)(void *state, const View *view);
    // An error, or a note that is no part of the result. A terminal puts it on standard error.
    void (*remark)(void *state, const View *view);
    // The next piece of a document, such as CSV. False once nobody is reading.
    bool (*write)(void *state, const char *text);
    Surface (*surface)(void *state);
} FrontEnd;

#endif
