// A small game's tree drawn from the top down, with a box for each board. Equal boards are drawn
// each time that they come up, so that no lines cross.
#ifndef COURSE_CLASSROOM_TREE_FIGURE_H
#define COURSE_CLASSROOM_TREE_FIGURE_H

#include "course/classroom/canvas.h"

// False, with nothing added, if it is too wide for the screen.
bool tree_figure_add(Canvas *canvas, const TreeView *tree);

#endif
