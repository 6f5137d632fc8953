// The parts of the terminal renderer, one for each shape of block.
#ifndef VIEW_TERMINAL_PARTS_H
#define VIEW_TERMINAL_PARTS_H

#include "view/pen.h"

enum { COLUMN_GAP = 2 };

void write_play(Pen *pen, const PlayView *play);
void write_tree(Pen *pen, const TreeView *tree);
void write_table(Pen *pen, const TableView *table);
void write_bars(Pen *pen, const BarsView *bars);
void write_grid(Pen *pen, const GridView *grid);

// Boards that have pictures. These write nothing, and return false, if a board does not fit.
bool write_pictures(Pen *pen, const PlayView *play);
// One board in the middle of the screen, with squares `scale` lines high.
bool write_large_picture(Pen *pen, const BoardPicture *picture, size_t scale);

const char *board_line(const Pen *pen, const PlayRow *row, size_t width); // with no colour

// The same content with sentences in place of columns and drawings.
View spoken_view(Arena *arena, const View *view);

#endif
