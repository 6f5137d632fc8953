// Users' text inside HTML and SVG.
#ifndef VIEW_MARKUP_H
#define VIEW_MARKUP_H

#include "base/text.h"

// Safe both between tags and in a quoted attribute. NULL gives "".
const char *markup_escape(Arena *arena, const char *text);

// The opening tag and title of a picture of this many pixels, in monospaced type.
void svg_open(Text *svg, double width, double height, const char *title);

#endif
