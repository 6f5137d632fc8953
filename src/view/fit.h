// Makes text and boards fit a number of columns. The text must already be printable.
#ifndef VIEW_FIT_H
#define VIEW_FIT_H

#include "view/view.h"

const char *ellipsis(bool unicode);

// Breaks one line at spaces, and where it can, not inside `backticks` or a formula. Lines after
// the first are `hang` columns shorter. There is always at least one.
StringList fit_wrap(Arena *arena, const char *line, size_t width, size_t hang);

// The start of the text that fills at most `width` columns, in bytes.
size_t fit_prefix(const char *text, size_t width);

// Drops the middle of what is too long. A number says how many digits it has, if there is room.
const char *fit_shorten(Arena *arena, const char *text, size_t width, bool unicode);

// A board as pieces to set side by side. A piece that stands for entries left out has no value.
typedef LIST(BoardCell) CellList;

typedef struct {
    size_t room;
    size_t gap;      // between pieces
    size_t left_out; // the width of a piece with no value
    size_t (*measure)(const BoardCell *cell, const void *context);
    const void *context;
    bool with_taken; // keep the entries that the move took
} BoardFit;

// Keeps the marked entries first, and then works inward from both ends.
CellList fit_board(Arena *arena, const PlayRow *row, const BoardFit *fit);

size_t entries_on_board(const PlayRow *row); // not counting those taken

#endif
