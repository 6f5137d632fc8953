#include "view/board.h"

#include "base/text.h"

const FigureFace FIGURES[] = {
    [FIGURE_TEXT] = {"number", NULL, NULL, NULL, false},
    [FIGURE_EMPTY] = {"empty", "empty", "·", ".", false},
    [FIGURE_TILE] = {"tile", "tile", "■", "#", true},
    [FIGURE_BLOCK] = {"block", NULL, NULL, NULL, false},
    [FIGURE_PEG] = {"peg", "peg", "●", "O", true},
    [FIGURE_HEADS] = {"heads", "heads", "H", "H", false},
    [FIGURE_TAILS] = {"tails", "tails", "T", "T", false},
    [FIGURE_LIT] = {"lit", "lit lamp", "☼", "*", true},
    [FIGURE_UNLIT] = {"unlit", "unlit lamp", "○", "o", false},
    [FIGURE_BLACK] = {"black", "black stone", "●", "X", true},
    [FIGURE_WHITE] = {"white", "white stone", "○", "O", false},
    [FIGURE_CROSS] = {"cross", "cross", "×", "x", false},
    [FIGURE_KING] = {"king", "king", "♚", "K", false},
    [FIGURE_QUEEN] = {"queen", "queen", "♛", "Q", false},
    [FIGURE_ROOK] = {"rook", "rook", "♜", "R", false},
    [FIGURE_BISHOP] = {"bishop", "bishop", "♝", "B", false},
    [FIGURE_KNIGHT] = {"knight", "knight", "♞", "N", false},
    [FIGURE_PAWN] = {"pawn", "pawn", "♙", "P", false},
};

const TintFace TINTS[] = {
    {NULL, " ", " ", "#fff"},        {"light", " ", " ", "#fff"},
    {"dark", "░", ":", "#a8a29e"},   {"red", "r", "r", "#fca5a5"},
    {"blue", "b", "b", "#93c5fd"},   {"green", "g", "g", "#86efac"},
    {"yellow", "y", "y", "#fde047"}, {"purple", "p", "p", "#d8b4fe"},
    {"teal", "t", "t", "#5eead4"},
};

const char *picture_glyph(Arena *arena, const PictureCell *cell, bool unicode) {
    enum { LETTERS = 26 };
    if (cell->piece)
        return arena_format(arena, "%c", (char)('A' + (cell->piece - 1) % LETTERS));
    const char *glyph = unicode ? FIGURES[cell->figure].unicode : FIGURES[cell->figure].ascii;
    return glyph ? glyph : cell->text;
}

size_t picture_tint(const BoardPicture *picture, size_t index) {
    if (picture->cells[index].tint || !picture->is_chequered)
        return picture->cells[index].tint;
    return TINT_LIGHT + (index / picture->columns + index % picture->columns) % 2;
}

bool picture_joins(const BoardPicture *picture, size_t index, size_t other) {
    size_t columns = picture->columns;
    return other < picture->rows * columns && picture->cells[index].piece &&
           picture->cells[index].piece == picture->cells[other].piece &&
           (index / columns == other / columns || index % columns == other % columns);
}

static const char *cell_in_words(Arena *arena, const PictureCell *cell) {
    if (!cell->name)
        return "hole";
    return cell->tint ? arena_format(arena, "%s on %s", cell->called, TINTS[cell->tint].name)
                      : cell->called;
}

static const char *line_in_words(Arena *arena, const PictureCell *cells, size_t count) {
    enum { SHORTEST_RUN = 3 };
    StringList items = {0};
    for (size_t i = 0; i < count;) {
        const char *words = cell_in_words(arena, &cells[i]);
        size_t run = 1;
        while (i + run < count && same_text(words, cell_in_words(arena, &cells[i + run])))
            run++;
        run = run < SHORTEST_RUN ? 1 : run;
        LIST_PUSH(arena, &items, run > 1 ? arena_format(arena, "%s %zu times", words, run) : words);
        i += run;
    }
    return items.count ? text_join(arena, &items, ", ") : "empty";
}

const char *picture_in_words(Arena *arena, const BoardPicture *picture, bool only_news) {
    StringList parts = {0};
    if (picture->shape != PICTURE_GRID)
        return arena_format(arena, "%s of %zu: %s.",
                            picture->shape == PICTURE_RING ? "Ring" : "Row", picture->columns,
                            line_in_words(arena, picture->cells, picture->columns));
    for (size_t i = 0; i < picture->rows * picture->columns; i++) {
        const PictureCell *cell = &picture->cells[i];
        if (picture->shows_counters ? cell->figure != FIGURE_EMPTY : only_news && cell->is_new)
            LIST_PUSH(arena, &parts,
                      arena_format(arena, "%s: %s", cell->name, cell_in_words(arena, cell)));
    }
    if (picture->shows_counters || only_news)
        return parts.count ? arena_format(arena, "Now %s.", text_join(arena, &parts, ", "))
                           : "No square has changed.";
    LIST_PUSH(arena, &parts,
              arena_format(arena, "Grid of %zu row%s, with columns a to %s.", picture->rows,
                           plural(picture->rows),
                           picture->column_labels.items[picture->columns - 1]));
    for (size_t row = 0; row < picture->rows; row++)
        LIST_PUSH(arena, &parts,
                  arena_format(arena, "Row %zu: %s.", row + 1,
                               line_in_words(arena, picture->cells + row * picture->columns,
                                             picture->columns)));
    return text_join(arena, &parts, " ");
}
