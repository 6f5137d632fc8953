// Renders a view as text for a terminal or a pipe.
#ifndef VIEW_TERMINAL_H
#define VIEW_TERMINAL_H

#include "view/view.h"

typedef struct {
    size_t width; // columns
    bool colour;
    bool unicode;
    bool spoken;     // for a screen reader: sentences in place of columns and drawings
    bool any_script; // names and texts keep their own letters, even where `unicode` is off
} TerminalStyle;

// Whole lines, each ending in a newline. Pauses are left to the caller.
const char *terminal_render(Arena *arena, const View *view, const TerminalStyle *style);

#endif
