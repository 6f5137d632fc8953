// Draws a room's screen on a terminal, for the back row.
#ifndef VIEW_PROJECTOR_PROJECTOR_H
#define VIEW_PROJECTOR_PROJECTOR_H

#include "view/projector/canvas.h"
#include "view/screen.h"

enum { NEWEST_PAGE = -1 };

// The body, cut into pages.
Pages projector_pages(Arena *arena, const Screen *screen, Display display);
size_t projector_page(const Pages *pages, int64_t wanted); // the nearest there is, or the newest

// A line for each of the display's rows but the last, which is left for the prompt.
StringList projector_draw(Arena *arena, const Screen *screen, Display display, int64_t wanted);

// The parts of a slide, with digits as large as the canvas allows.
Canvas projector_lay_out(const Screen *screen, Canvas blank);

#endif
