// A small game's tree drawn from the top down, with a box for each board. Equal boards are drawn
// each time that they come up, so that no lines cross.
#ifndef VIEW_PROJECTOR_TREE_FIGURE_H
#define VIEW_PROJECTOR_TREE_FIGURE_H

#include "view/projector/canvas.h"

// False, with nothing added, if it is too wide for the screen.
bool tree_figure_add(Canvas *canvas, const TreeView *tree);

#endif
