// Writes terminal text: the one place that knows the codes for colour. Spaces are written only
// when something follows them, so no line ends in any.
#ifndef VIEW_PEN_H
#define VIEW_PEN_H

#include "base/text.h"
#include "view/terminal.h"

typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_FAINT,
    INK_GOOD,
    INK_BAD,
    INK_HINT,
    INK_CODE,
    INK_NEW,
    INK_FIRST,               // the first player, and odd
    INK_SECOND,              // the second player, and even
    INK_TILE,                // and the next three: so that neighbouring tiles differ
    INK_TINT = INK_TILE + 4, // dark, and then each later tint
} Ink;

Ink ink_of_tone(Tone tone);
Ink ink_of_parity(Parity parity);
Ink ink_of_player(int player); // plain for neither

typedef struct {
    Text text;
    Arena *scratch;
    TerminalStyle style;
    size_t column;  // counting the spaces owed
    size_t written; // the columns written on this line
} Pen;

// Users' text as one printable line, in the style's characters. NULL gives "".
const char *pen_clean(const Pen *pen, const char *text);
const char *pen_fit(const Pen *pen, const char *text, size_t width); // clean and shortened
const char *pen_pick(const Pen *pen, const char *unicode, const char *ascii);

// These take clean text.
void pen_put(Pen *pen, Ink ink, const char *text);
void pen_put_right(Pen *pen, Ink ink, const char *text, size_t end); // so as to end at a column
void pen_repeat(Pen *pen, Ink ink, const char *piece, size_t times);
void pen_skip(Pen *pen, size_t spaces);
void pen_go_to(Pen *pen, size_t column); // never backward
void pen_end_line(Pen *pen);

// Writes one clean line from the present column, wrapped at the column `end`, and ends it. Later
// lines start at the column `indent`.
void pen_wrap(Pen *pen, Ink ink, const char *line, size_t indent, size_t end);

#endif
