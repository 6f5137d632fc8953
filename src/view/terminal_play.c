// Boards after moves, a row each. Where it can, a row names its own quantity, so that it still
// makes sense between two prompts:
//
//                     1 2 3 4 5    sum 15  odd
//     Bob     2 5     1 3 3 4      sum 11  odd   down 4
#include <string.h>

#include "base/arithmetic.h"
#include "base/unicode.h"
#include "view/fit.h"
#include "view/terminal_parts.h"

// Columns start at these widths, so that rows shown at different times line up.
enum { USUAL_MOVER = 6, USUAL_MOVE = 5, USUAL_BOARD = 20, USUAL_VALUE = 2, USUAL_CHANGE = 7 };
enum { LONGEST_MOVER = 14, LONGEST_MOVE = 20, LONGEST_LABEL = 8, LONGEST_VALUE = 24 };
enum { PARITY_WIDTH = 4, FEWEST_FOR_BOARD = 16, WIDE_GAP = 3 };

typedef enum {
    WATCH_LABELLED, // one quantity, named on every row
    WATCH_IS_BOARD, // the one counter itself, so only its parity and change are news
    WATCH_HEADED,   // columns under their names
    WATCH_BELOW,    // no room beside the board: a line for each
} WatchForm;

typedef struct {
    const char *name;
    const char *label; // the name, where a value follows it
    size_t value;
    size_t change;
} WatchColumn;

typedef struct {
    size_t mover;
    size_t move;
    size_t board_at;
    size_t board;
    bool move_above; // no room for the move beside the board
    WatchForm form;
    WatchColumn *watches;
    size_t watch_count;
} Layout;

typedef struct {
    const Pen *pen;
    size_t longest;
} CellStyle;

static const char *cell_text(const CellStyle *style, const BoardCell *cell) {
    const Pen *pen = style->pen;
    if (!cell->name)
        return pen_fit(pen, cell->value, style->longest);
    size_t spare = size_less(style->longest, unicode_width(cell->value) + strlen(" = "));
    const char *name = pen_fit(pen, cell->name, size_max(spare, style->longest / 2));
    size_t room = size_less(style->longest, unicode_width(name) + strlen(" = "));
    return arena_format(pen->scratch, "%s = %s", name, pen_fit(pen, cell->value, room));
}

static size_t measure_cell(const BoardCell *cell, const void *style) {
    return unicode_width(cell_text(style, cell));
}

static bool has_counters(const PlayRow *row) {
    return row->cells.count > 0 && row->cells.items[0].name;
}

static size_t gap_between_cells(const PlayRow *row) {
    return has_counters(row) ? 2 : 1;
}

// Stops counting once it is past the screen's width.
static size_t board_width(const Pen *pen, const PlayRow *row) {
    CellStyle style = {pen, pen->style.width};
    size_t width = 0;
    for (size_t i = 0; i < row->cells.count && width <= pen->style.width; i++)
        if (row->cells.items[i].mark != MARK_TAKEN)
            width +=
                (width ? gap_between_cells(row) : 0) + measure_cell(&row->cells.items[i], &style);
    return width ? width : strlen("(empty)");
}

static void write_board(Pen *pen, const PlayRow *row, size_t room) {
    size_t entries = entries_on_board(row);
    const char *dots = ellipsis(pen->style.unicode);
    CellStyle style = {pen, room};
    BoardFit fit = {room, gap_between_cells(row), unicode_width(dots), measure_cell, &style, false};
    if (entries > 1 && board_width(pen, row) > room) {
        size_t share = size_less(room / entries, fit.gap);
        size_t between_dots = size_less(room, 2 * (fit.left_out + fit.gap));
        style.longest = size_min(size_max(share, FEWEST_FOR_BOARD), between_dots);
    }
    CellList pieces = fit_board(pen->scratch, row, &fit);
    if (pieces.count == 0)
        pen_put(pen, INK_FAINT, "(empty)");
    for (size_t i = 0; i < pieces.count; i++) {
        const BoardCell *piece = &pieces.items[i];
        pen_skip(pen, i > 0 ? fit.gap : 0);
        if (piece->value)
            pen_put(pen, piece->mark == MARK_NEW ? INK_NEW : INK_PLAIN, cell_text(&style, piece));
        else
            pen_put(pen, INK_FAINT, dots);
    }
}

const char *board_line(const Pen *pen, const PlayRow *row, size_t width) {
    Pen plain = {.text = {.arena = pen->scratch}, .scratch = pen->scratch, .style = pen->style};
    plain.style.colour = false;
    write_board(&plain, row, width);
    return text_string(&plain.text);
}

static size_t widened(const Pen *pen, size_t width, const char *text, size_t most) {
    return size_max(width, size_min(unicode_width(pen_clean(pen, text)), most));
}

static void measure_row(const Pen *pen, const PlayRow *row, Layout *layout) {
    if (row->mover)
        layout->mover = widened(pen, layout->mover, row->mover, LONGEST_MOVER);
    layout->move = widened(pen, layout->move, row->move, LONGEST_MOVE);
    layout->board = size_max(layout->board, board_width(pen, row));
    for (size_t i = 0; i < size_min(row->watched.count, layout->watch_count); i++) {
        WatchColumn *column = &layout->watches[i];
        column->value = widened(pen, column->value, row->watched.items[i].value, LONGEST_VALUE);
        column->change = widened(pen, column->change, row->watched.items[i].change, LONGEST_VALUE);
    }
}

// A game's later moves and changes are about as long as the numbers that it starts with.
static void allow_for_later_rows(const Pen *pen, const PlayRow *start, Layout *layout) {
    layout->move = widened(pen, layout->move, start->longest_move, LONGEST_MOVE);
    if (start->cells.count == 0)
        return;
    const BoardCell *last = &start->cells.items[start->cells.count - 1];
    size_t digits = unicode_width(pen_clean(pen, last->value));
    if (digits > USUAL_MOVE)
        return;
    layout->move = size_max(layout->move, has_counters(start) ? digits : 2 * digits + 1);
    for (size_t i = 0; i < layout->watch_count; i++)
        layout->watches[i].change = size_max(layout->watches[i].change, strlen("down ") + digits);
}

static WatchForm preferred_form(const PlayView *play, const Layout *layout) {
    if (layout->watch_count != 1)
        return layout->watch_count ? WATCH_HEADED : WATCH_LABELLED;
    const PlayRow *row = &play->rows.items[0];
    if (entries_on_board(row) == 1 && same_text(row->cells.items[0].name, layout->watches[0].name))
        return WATCH_IS_BOARD;
    return unicode_width(layout->watches[0].name) > LONGEST_LABEL ? WATCH_HEADED : WATCH_LABELLED;
}

// With the gap before it.
static size_t watch_width(const Layout *layout, const WatchColumn *column) {
    size_t news = PARITY_WIDTH + COLUMN_GAP + column->change;
    size_t cell = column->value + COLUMN_GAP + news;
    size_t name = unicode_width(column->name);
    if (layout->form == WATCH_IS_BOARD)
        return WIDE_GAP + news;
    return WIDE_GAP + (layout->form == WATCH_HEADED ? size_max(name, cell)
                                                    : unicode_width(column->label) + 1 + cell);
}

static void share_out_width(Layout *layout, size_t width) {
    layout->board_at = layout->mover + COLUMN_GAP + layout->move + WIDE_GAP;
    if (layout->board_at + FEWEST_FOR_BOARD > width) {
        layout->move_above = true;
        layout->board_at = COLUMN_GAP;
    }
    size_t room = width - layout->board_at;
    size_t watches = 0;
    for (size_t i = 0; i < layout->watch_count; i++)
        watches += watch_width(layout, &layout->watches[i]);
    // A board that a line can hold whole is worth more than having the quantities beside it.
    size_t needed = layout->board <= room ? layout->board : FEWEST_FOR_BOARD + WIDE_GAP;
    if (watches + needed > room) {
        layout->form = WATCH_BELOW;
        watches = 0;
    }
    layout->board = size_min(layout->board, room - watches);
}

static Layout lay_out(const Pen *pen, const PlayView *play) {
    Layout layout = {.mover = USUAL_MOVER, .move = USUAL_MOVE};
    layout.watch_count = play->watch_names.count;
    layout.watches = ARENA_ARRAY(pen->scratch, WatchColumn, layout.watch_count);
    for (size_t i = 0; i < layout.watch_count; i++) {
        const char *name = pen_clean(pen, play->watch_names.items[i]);
        layout.watches[i] =
            (WatchColumn){name, watch_label(pen->scratch, name), USUAL_VALUE, USUAL_CHANGE};
    }
    const PlayRow *first = &play->rows.items[0];
    const PlayRow *start = play->start ? play->start : first;
    measure_row(pen, start, &layout);
    allow_for_later_rows(pen, start, &layout);
    for (size_t i = 0; i < play->rows.count; i++)
        measure_row(pen, &play->rows.items[i], &layout);
    layout.form = preferred_form(play, &layout);
    bool stands_alone = !play->start && play->rows.count == 1;
    if (stands_alone && layout.form == WATCH_LABELLED)
        layout.board = size_max(layout.board, size_min(USUAL_BOARD, pen->style.width / 4));
    share_out_width(&layout, pen->style.width);
    return layout;
}

static void write_watches_beside(Pen *pen, const PlayRow *row, const Layout *layout) {
    size_t at = layout->board_at + layout->board;
    for (size_t i = 0; i < size_min(row->watched.count, layout->watch_count); i++) {
        const WatchColumn *column = &layout->watches[i];
        const WatchCell *cell = &row->watched.items[i];
        pen_go_to(pen, at + WIDE_GAP);
        if (layout->form == WATCH_LABELLED) {
            pen_put(pen, INK_FAINT, column->label);
            pen_skip(pen, 1);
        }
        if (layout->form != WATCH_IS_BOARD) {
            pen_put_right(pen, INK_PLAIN, pen_fit(pen, cell->value, column->value),
                          pen->column + column->value);
            pen_skip(pen, COLUMN_GAP);
        }
        size_t parity_at = pen->column;
        pen_put(pen, ink_of_parity(cell->parity), parity_word(cell->parity));
        pen_go_to(pen, parity_at + PARITY_WIDTH + COLUMN_GAP);
        pen_put(pen, INK_PLAIN, pen_fit(pen, cell->change, column->change));
        at += watch_width(layout, column);
    }
}

static void write_watches_below(Pen *pen, const PlayRow *row, const Layout *layout) {
    for (size_t i = 0; i < size_min(row->watched.count, layout->watch_count); i++) {
        const WatchCell *cell = &row->watched.items[i];
        Text line = {.arena = pen->scratch};
        text_format(&line, "%s %s", layout->watches[i].label,
                    pen_fit(pen, cell->value, LONGEST_VALUE));
        if (cell->parity != PARITY_NONE)
            text_format(&line, "  %s", parity_word(cell->parity));
        if (cell->change)
            text_format(&line, "  %s", pen_fit(pen, cell->change, LONGEST_VALUE));
        pen_go_to(pen, layout->board_at);
        pen_wrap(pen, ink_of_parity(cell->parity), text_string(&line),
                 layout->board_at + COLUMN_GAP, pen->style.width);
    }
}

static void write_headings(Pen *pen, const Layout *layout) {
    size_t at = layout->board_at + layout->board;
    for (size_t i = 0; i < layout->watch_count; i++) {
        pen_go_to(pen, at + WIDE_GAP);
        pen_put(pen, INK_FAINT, layout->watches[i].name);
        at += watch_width(layout, &layout->watches[i]);
    }
    pen_end_line(pen);
}

static void write_row(Pen *pen, const PlayRow *row, const Layout *layout) {
    pen_put(pen, INK_STRONG, pen_fit(pen, row->mover, layout->mover));
    pen_go_to(pen, layout->mover + COLUMN_GAP);
    size_t room = size_min(layout->move, pen->style.width - pen->column);
    pen_put(pen, INK_PLAIN, pen_fit(pen, row->move, room));
    if (layout->move_above && pen->written > 0)
        pen_end_line(pen);
    pen->column = size_max(pen->written, layout->board_at);
    write_board(pen, row, layout->board);
    if (layout->form != WATCH_BELOW)
        write_watches_beside(pen, row, layout);
    pen_end_line(pen);
    if (layout->form == WATCH_BELOW)
        write_watches_below(pen, row, layout);
}

void write_play(Pen *pen, const PlayView *play) {
    if (play->rows.count == 0 || write_pictures(pen, play))
        return;
    Layout layout = lay_out(pen, play);
    if (layout.form == WATCH_HEADED && !play->continues)
        write_headings(pen, &layout);
    for (size_t i = 0; i < play->rows.count; i++)
        write_row(pen, &play->rows.items[i], &layout);
}
