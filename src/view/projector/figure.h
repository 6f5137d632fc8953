// A board for the back row: big digits, what the last move crossed out and wrote, and the first
// watched quantity as dots in pairs.
#ifndef VIEW_PROJECTOR_FIGURE_H
#define VIEW_PROJECTOR_FIGURE_H

#include "view/projector/canvas.h"

// Draws the last of the rows, and tells the last `news` moves in words. A digit is 3 * `size`
// columns wide; size 0 has no big digits. False if the board had to be shortened.
bool figure_add(Canvas *canvas, const PlayView *play, size_t news, size_t size);

#endif
