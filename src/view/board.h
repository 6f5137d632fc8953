// A board whose entries have places, as data for any renderer to draw.
#ifndef VIEW_BOARD_H
#define VIEW_BOARD_H

#include "base/memory.h"

typedef enum {
    FIGURE_TEXT, // its value, or a letter for what it is called
    FIGURE_EMPTY,
    FIGURE_TILE,  // squares that one move covers are one piece
    FIGURE_BLOCK, // a tile with its value on it
    FIGURE_PEG,
    FIGURE_HEADS,
    FIGURE_TAILS,
    FIGURE_LIT,
    FIGURE_UNLIT,
    FIGURE_BLACK,
    FIGURE_WHITE,
    FIGURE_CROSS,
    FIGURE_KING,
    FIGURE_QUEEN,
    FIGURE_ROOK,
    FIGURE_BISHOP,
    FIGURE_KNIGHT,
    FIGURE_PAWN,
    FIGURE_COUNT,
} FigureKind;

typedef struct {
    const char *name;    // in a game's `look`
    const char *called;  // in a sentence
    const char *unicode; // NULL where its text is drawn
    const char *ascii;
    bool is_solid; // drawn large, it fills its square
} FigureFace;

extern const FigureFace FIGURES[FIGURE_COUNT];

// The colours that a board can be given. A tint counts from 1, and 0 is none.
enum { TINT_LIGHT = 1, TINT_DARK, MOST_TINTS = 8 };

typedef struct {
    const char *name;
    const char *unicode; // a mark that tells it from the others where there is no colour
    const char *ascii;
    const char *rgb;
} TintFace;

extern const TintFace TINTS[MOST_TINTS + 1];

typedef struct {
    const char *name;   // "b3", "4"; NULL for a hole
    const char *text;   // its symbol, number or letter
    const char *called; // "peg", "empty", "7"
    FigureKind figure;
    bool is_new;  // the last move changed it
    size_t look;  // from 1, which of the game's few values it holds; 0 if empty or a plain number
    size_t piece; // from 1, the tile that covers it; or 0
    size_t tint;
} PictureCell;

typedef enum { PICTURE_ROW, PICTURE_RING, PICTURE_GRID } PictureShape;

enum { MOST_PICTURE_CELLS = 2500 }; // a larger board is shown as a list

typedef struct {
    PictureShape shape;
    size_t rows;
    size_t columns;
    PictureCell *cells;    // row by row, holes included
    StringList row_labels; // of a grid
    StringList column_labels;
    bool is_chequered;   // for its looks alone, where it has no tints
    bool shows_counters; // it is one piece, which stands where two counters say
} BoardPicture;

const char *picture_glyph(Arena *arena, const PictureCell *cell, bool unicode);
size_t picture_tint(const BoardPicture *picture, size_t index); // counting a chequered look
bool picture_joins(const BoardPicture *picture, size_t index, size_t other); // as one tile
// For a screen reader: "Row 1: 2 empty, peg. Row 2: ..."; or with `only_news`, "b3 is now peg."
const char *picture_in_words(Arena *arena, const BoardPicture *picture, bool only_news);
const char *picture_svg(Arena *arena, const BoardPicture *picture, const char *caption);

#endif
