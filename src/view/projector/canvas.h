// The body of a projector screen: panels of finished lines, one under another, cut into pages.
#ifndef VIEW_PROJECTOR_CANVAS_H
#define VIEW_PROJECTOR_CANVAS_H

#include "view/pen.h"

typedef struct {
    TerminalStyle style;
    size_t rows; // 0 where the output scrolls, as in a pipe
} Display;

typedef struct {
    Arena *arena;
    TerminalStyle style;
    size_t rows;      // of a page
    size_t text_left; // text stands in a column in the middle
    size_t text_width;
    size_t wide_width; // for drawings
    StringList lines;
    LIST(size_t) panel_starts;
    size_t focus; // the line that the newest thing begins on
} Canvas;

Canvas canvas_new(Arena *arena, const TerminalStyle *style, size_t rows);

// The lines of a view at some width, without empty ones at either end.
StringList canvas_render(const Canvas *canvas, const View *view, size_t width);
Pen canvas_pen(const Canvas *canvas);
size_t visible_width(const char *line); // not counting codes for colour

// Each of these adds a panel, which a page break avoids if it can. Nothing adds no panel.
void canvas_add_view(Canvas *canvas, const View *view);
void canvas_add_text(Canvas *canvas, StringList lines);
void canvas_add_columns(Canvas *canvas, const View *views, size_t count); // or one under another
void canvas_add_drawing(Canvas *canvas, const Pen *pen); // already placed across the screen
void canvas_focus_next(Canvas *canvas);

typedef struct {
    size_t count;
    size_t focus;
    StringList *lines; // for each page
} Pages;

Pages canvas_pages(const Canvas *canvas); // at least one

#endif
