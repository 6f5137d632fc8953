// Numbers drawn with block characters.
#ifndef VIEW_PROJECTOR_BIG_DIGITS_H
#define VIEW_PROJECTOR_BIG_DIGITS_H

#include "view/pen.h"

// The text holds digits, '-' and '.'. Each dot of a digit is `size` columns wide, from 1 up,
// and a number has a margin of one dot on each side.
size_t big_width(const char *text, size_t size);
size_t big_height(const Pen *pen, size_t size);

// Writes one of its rows at the pen's place. Crossed-out digits have a line through them.
void big_put_row(Pen *pen, Ink ink, const char *text, size_t size, size_t row, bool crossed_out);

#endif
