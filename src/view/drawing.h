// Trees and boards as pictures. Each result is a whole file that ends in a newline, and an SVG can
// also stand inside HTML.
#ifndef VIEW_DRAWING_H
#define VIEW_DRAWING_H

#include "view/view.h"

const char *tree_dot(Arena *arena, const TreeView *tree, const char *title);
const char *tree_svg(Arena *arena, const TreeView *tree, const char *title);

const char *board_svg(Arena *arena, const PlayRow *row);

#endif
