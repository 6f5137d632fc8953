// Rows, rings and grids as themselves. One board has its news beside it, and several stand side by
// side, as in a comic:
//
//         a  b  c
//      1  ●  ·  ·    c1 b1 a1
//      2  ●  ●  ●    sum 4  even  down 1
#include <ctype.h>

#include "base/arithmetic.h"
#include "base/unicode.h"
#include "view/fit.h"
#include "view/terminal_parts.h"

enum { INDENT = 2, BETWEEN = 3, LONGEST_TEXT = 12, LONGEST_NOTE = 24, TILE_INKS = 4 };

// A picture, measured.
typedef struct {
    const BoardPicture *picture;
    size_t scale;  // the lines that a square takes
    size_t cell;   // and the columns
    size_t margin; // for a row's label
    size_t across; // squares; a ring is folded in two
    size_t width;
    size_t height;
} Plate;

static bool is_folded(const BoardPicture *picture) {
    return picture->shape == PICTURE_RING && picture->columns > 1;
}

static const char *glyph_of(const Pen *pen, const PictureCell *cell) {
    return pen_fit(pen, picture_glyph(pen->scratch, cell, pen->style.unicode), LONGEST_TEXT);
}

static bool measure(const Pen *pen, const BoardPicture *picture, size_t scale, Plate *plate) {
    size_t widest = 1, labels = 1;
    *plate = (Plate){.picture = picture, .scale = scale, .margin = is_folded(picture) ? 2 : 0};
    for (size_t i = 0; i < picture->rows * picture->columns; i++)
        if (picture->cells[i].name)
            widest = size_max(widest, unicode_width(glyph_of(pen, &picture->cells[i])));
    for (size_t i = 0; i < picture->columns; i++)
        labels = size_max(labels, unicode_width(picture->column_labels.items[i]));
    for (size_t i = 0; i < picture->row_labels.count; i++)
        plate->margin = size_max(plate->margin, unicode_width(picture->row_labels.items[i]) + 1);
    plate->across = is_folded(picture) ? (picture->columns + 1) / 2 : picture->columns;
    size_t edges = plate->margin * (is_folded(picture) ? 2 : 1);
    size_t room = size_less(pen->style.width, INDENT + edges);
    plate->cell = size_max(size_max(widest + 2, labels + 1), 2 * scale + 1);
    if (plate->cell * plate->across > room && scale == 1)
        plate->cell = size_max(widest, labels) + 1;
    plate->width = edges + plate->cell * plate->across;
    plate->height = is_folded(picture) ? 2 + 2 * scale : 1 + picture->rows * scale;
    return picture->columns > 0 && plate->cell * plate->across <= room;
}

// One line of a square. Its tint is marked at its sides, so that colour is never the only sign.
static void put_cell(Pen *pen, const Plate *plate, size_t index, size_t line) {
    const BoardPicture *picture = plate->picture;
    const PictureCell *cell = &picture->cells[index];
    size_t tint = cell->piece ? 0 : picture_tint(picture, index);
    const char *mark = pen_pick(pen, TINTS[tint].unicode, TINTS[tint].ascii),
               *glyph = glyph_of(pen, cell);
    const char *ground = tint == TINT_DARK ? mark : " ", *left = mark, *right = ground;
    Ink ink = cell->piece         ? (Ink)(INK_TILE + cell->piece % TILE_INKS)
              : tint >= TINT_DARK ? (Ink)(INK_TINT + tint - TINT_DARK)
                                  : INK_PLAIN;
    bool is_middle = line == (plate->scale - 1) / 2;
    if (cell->figure == FIGURE_EMPTY && tint >= TINT_DARK) {
        glyph = mark;
        left = ground;
    }
    if (cell->piece) {
        left = !is_folded(picture) && index > 0 && picture_joins(picture, index, index - 1)
                   ? pen_pick(pen, "═", "=")
                   : " ";
        right = !is_folded(picture) && picture_joins(picture, index, index + 1)
                    ? pen_pick(pen, "═", "=")
                    : " ";
    }
    if (plate->scale > 1 && FIGURES[cell->figure].is_solid &&
        (cell->piece || line + 1 < plate->scale)) {
        Text solid = {.arena = pen->scratch};
        text_repeat(&solid, cell->piece || !pen->style.unicode ? glyph : "█", plate->cell - 2);
        glyph = text_string(&solid);
    } else if (!is_middle) {
        glyph = left = ground;
    }
    size_t spare = size_less(plate->cell, unicode_width(glyph)), before = (spare + 1) / 2;
    Text text = {.arena = pen->scratch};
    text_repeat(&text, cell->piece ? left : ground, size_less(before, 1));
    text_add(&text, before > 0 ? left : "");
    if (ink == INK_PLAIN || !pen->style.colour) {
        pen_skip(pen, is_blank(text_string(&text)) ? before : 0);
        pen_put(pen, INK_PLAIN, is_blank(text_string(&text)) ? "" : text_string(&text));
        pen_put(pen,
                cell->is_new                   ? INK_NEW
                : cell->figure == FIGURE_EMPTY ? INK_FAINT
                                               : INK_PLAIN,
                glyph[0] == ' ' ? "" : glyph);
        pen_repeat(pen, INK_PLAIN, right, *right == ' ' ? 0 : spare - before);
        return;
    }
    text_add(&text, glyph);
    text_repeat(&text, right, spare - before);
    pen_put(pen, ink, text_string(&text));
}

// Line 0 has the labels. A folded ring goes back along its second row, which has its own below it.
static void put_plate_line(Pen *pen, const Plate *plate, size_t line, size_t left) {
    const BoardPicture *picture = plate->picture;
    bool folded = is_folded(picture), is_label = line == 0 || (folded && line + 1 == plate->height);
    size_t row = line == 0  ? 0
                 : is_label ? 1
                            : (line - 1) / plate->scale,
           within = (line + plate->scale - 1) % plate->scale;
    bool is_middle = !is_label && within == (plate->scale - 1) / 2;
    pen_go_to(pen, left);
    if (is_middle && picture->shape == PICTURE_GRID)
        pen_put_right(pen, INK_FAINT, picture->row_labels.items[row], left + plate->margin - 1);
    else if (is_middle && folded)
        pen_put(pen, INK_FAINT, row == 0 ? pen_pick(pen, "╭", "/") : pen_pick(pen, "╰", "\\"));
    for (size_t column = 0; column < plate->across; column++) {
        size_t index =
            folded && row == 1 ? 2 * plate->across - 1 - column : row * picture->columns + column;
        pen_go_to(pen, left + plate->margin + column * plate->cell);
        if (index >= picture->rows * picture->columns)
            continue;
        if (is_label) {
            pen_skip(pen,
                     (plate->cell + 1 - unicode_width(picture->column_labels.items[index])) / 2);
            pen_put(pen, INK_FAINT, picture->column_labels.items[index]);
        } else if (picture->cells[index].name) {
            put_cell(pen, plate, index, within);
        }
    }
    if (is_middle && folded)
        pen_put_right(pen, INK_FAINT, row == 0 ? pen_pick(pen, "╮", "\\") : pen_pick(pen, "╯", "/"),
                      left + plate->width);
}

bool write_large_picture(Pen *pen, const BoardPicture *picture, size_t scale) {
    Plate plate;
    if (!measure(pen, picture, scale, &plate))
        return false;
    for (size_t line = 0; line < plate.height; line++) {
        put_plate_line(pen, &plate, line, (pen->style.width - plate.width) / 2);
        pen_end_line(pen);
    }
    return true;
}

typedef struct {
    const char *text;
    Ink ink;
} Note;

// A board with what is said of it: first the move, which may be "".
typedef struct {
    Plate plate;
    LIST(Note) notes;
    size_t notes_width;
} Panel;

static void add_note(const Pen *pen, Panel *panel, Ink ink, const char *text) {
    text = pen_fit(pen, text, pen->style.width - INDENT);
    LIST_PUSH(pen->scratch, &panel->notes, (Note){text, ink});
    panel->notes_width = size_max(panel->notes_width, unicode_width(text));
}

static void add_notes(const Pen *pen, const PlayView *play, const PlayRow *row, Panel *panel) {
    Arena *arena = pen->scratch;
    // A move that is just numbers would look like part of the board.
    const char *mover = row->mover                                         ? row->mover
                        : row->move && !isalpha((unsigned char)*row->move) ? "Move"
                                                                           : NULL;
    add_note(pen, panel, INK_STRONG,
             row->move && mover ? arena_format(arena, "%s: %s", mover, row->move) : row->move);
    for (size_t i = 0; i < row->cells.count; i++) {
        const BoardCell *cell = &row->cells.items[i];
        if (cell->name)
            add_note(pen, panel, INK_PLAIN,
                     arena_format(arena, "%s = %s", cell->name,
                                  pen_fit(pen, cell->value, LONGEST_NOTE)));
    }
    for (size_t i = 0; i < size_min(row->watched.count, play->watch_names.count); i++) {
        const WatchCell *cell = &row->watched.items[i];
        add_note(pen, panel, ink_of_parity(cell->parity),
                 arena_format(arena, "%s %s%s%s%s%s",
                              watch_label(arena, play->watch_names.items[i]),
                              pen_fit(pen, cell->value, LONGEST_NOTE),
                              cell->parity == PARITY_NONE ? "" : "  ", parity_word(cell->parity),
                              cell->change ? "  " : "", pen_fit(pen, cell->change, LONGEST_NOTE)));
    }
}

static size_t panel_width(const Panel *panel) {
    return size_max(panel->plate.width, panel->notes_width);
}

static void write_beside(Pen *pen, const Panel *panel) {
    size_t skipped = !*panel->notes.items[0].text, notes = panel->notes.count - skipped;
    size_t first = notes < panel->plate.height; // below the labels, if there is room
    for (size_t line = 0; line < size_max(panel->plate.height, notes); line++) {
        if (line < panel->plate.height)
            put_plate_line(pen, &panel->plate, line, INDENT);
        pen_go_to(pen, INDENT + panel->plate.width + BETWEEN);
        if (line >= first && line - first < notes)
            pen_put(pen, panel->notes.items[line - first + skipped].ink,
                    panel->notes.items[line - first + skipped].text);
        pen_end_line(pen);
    }
}

// Each has its move above it, and its other notes below.
static void write_band(Pen *pen, const Panel *panels, size_t count) {
    size_t height = 0;
    for (size_t i = 0; i < count; i++)
        height = size_max(height, panels[i].plate.height + panels[i].notes.count);
    for (size_t line = count == 1 && !*panels[0].notes.items[0].text; line < height; line++) {
        for (size_t i = 0, left = INDENT; i < count; left += panel_width(&panels[i++]) + BETWEEN) {
            const Panel *panel = &panels[i];
            size_t note = size_less(line, panel->plate.height);
            pen_go_to(pen, left);
            if (line > 0 && note == 0)
                put_plate_line(pen, &panel->plate, line - 1, left);
            else if (note < panel->notes.count)
                pen_put(pen, panel->notes.items[note].ink, panel->notes.items[note].text);
        }
        pen_end_line(pen);
    }
}

bool write_pictures(Pen *pen, const PlayView *play) {
    size_t count = play->rows.count;
    Panel *panels = ARENA_ARRAY(pen->scratch, Panel, count);
    for (size_t i = 0; i < count; i++) {
        const PlayRow *row = &play->rows.items[i];
        if (!row->picture || !measure(pen, row->picture, 1, &panels[i].plate))
            return false;
        add_notes(pen, play, row, &panels[i]);
    }
    for (size_t first = 0, end; first < count; first = end) {
        size_t width = INDENT + panel_width(&panels[first]);
        for (end = first + 1;
             end < count && (width += BETWEEN + panel_width(&panels[end])) <= pen->style.width;)
            end++;
        if (first > 0 || play->continues)
            pen_end_line(pen);
        if (end - first == 1 && (first == 0 || end < count) &&
            INDENT + panels[first].plate.width + BETWEEN + panels[first].notes_width <=
                pen->style.width)
            write_beside(pen, &panels[first]);
        else
            write_band(pen, panels + first, end - first);
    }
    return true;
}
