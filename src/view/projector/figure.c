#include "view/projector/figure.h"

#include <stdlib.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "base/unicode.h"
#include "view/fit.h"
#include "view/projector/big_digits.h"
#include "view/terminal_parts.h"

enum { GAP = 1, MOST_BANDS = 3, LONGEST_NAME = 12, LONGEST_VALUE = 24, LONGEST_TRAIL = 8 };

typedef struct {
    Pen *pen;
    size_t size;
    size_t room;
} Digits;

static const char *digits_of(const Digits *digits, const BoardCell *cell) {
    size_t most = size_less(digits->room, 2 * digits->size) /
                  (big_width("00", digits->size) - big_width("0", digits->size));
    return cell->value ? fit_shorten(digits->pen->scratch, cell->value, most, false) : "...";
}

static const char *label_of(const Digits *digits, const BoardCell *cell) {
    if (cell->name)
        return pen_fit(digits->pen, cell->name, LONGEST_NAME);
    if (cell->mark == MARK_NONE)
        return "";
    return cell->mark == MARK_NEW ? "new" : "out";
}

static size_t measure_cell(const BoardCell *cell, const void *context) {
    const Digits *digits = context;
    return size_max(big_width(digits_of(digits, cell), digits->size),
                    unicode_width(label_of(digits, cell)));
}

static Ink ink_of_mark(Mark mark) {
    if (mark == MARK_NONE)
        return INK_PLAIN;
    return mark == MARK_NEW ? INK_GOOD : INK_BAD;
}

static void put_cell_row(const Digits *digits, const BoardCell *cell, size_t row) {
    Pen *pen = digits->pen;
    size_t width = measure_cell(cell, digits);
    size_t end = pen->column + width;
    if (row < big_height(pen, digits->size)) {
        const char *text = digits_of(digits, cell);
        pen_skip(pen, (width - big_width(text, digits->size)) / 2);
        big_put_row(pen, ink_of_mark(cell->mark), text, digits->size, row,
                    cell->mark == MARK_TAKEN);
    } else {
        pen_skip(pen, (width - unicode_width(label_of(digits, cell))) / 2);
        pen_put(pen, ink_of_mark(cell->mark), label_of(digits, cell));
    }
    pen_go_to(pen, end);
}

// As many cells as fit side by side, with a row of labels below. Returns how many that was.
static size_t draw_band(const Digits *digits, const BoardCell *cells, size_t count) {
    Pen *pen = digits->pen;
    size_t width = measure_cell(&cells[0], digits);
    size_t taken = 1;
    for (; taken < count; taken++) {
        size_t more = GAP + measure_cell(&cells[taken], digits);
        if (width + more > digits->room)
            break;
        width += more;
    }
    for (size_t row = 0; row <= big_height(pen, digits->size); row++) {
        pen_go_to(pen, size_less(pen->style.width, width) / 2);
        for (size_t i = 0; i < taken; i++) {
            pen_skip(pen, i > 0 ? GAP : 0);
            put_cell_row(digits, &cells[i], row);
        }
        pen_end_line(pen);
    }
    return taken;
}

static size_t bands_needed(const Digits *digits, const PlayRow *row) {
    size_t bands = 0;
    size_t width = digits->room;
    for (size_t i = 0; i < row->cells.count && bands <= MOST_BANDS; i++) {
        const BoardCell *cell = &row->cells.items[i];
        if (!same_text(digits_of(digits, cell), cell->value))
            return MOST_BANDS + 1;
        width += GAP + measure_cell(cell, digits);
        if (width > digits->room) {
            bands++;
            width = measure_cell(cell, digits);
        }
    }
    return bands;
}

static bool draw_board(const Digits *digits, const PlayRow *row) {
    CellList cells = {row->cells.items, row->cells.count, 0};
    size_t bands = bands_needed(digits, row);
    // Smaller digits in one row read better than larger ones in several.
    bool whole = bands <= size_max(size_less(MOST_BANDS + 1, digits->size), 1);
    if (!whole) {
        BoardFit fit = {digits->room, GAP,    big_width("...", digits->size),
                        measure_cell, digits, true};
        cells = fit_board(digits->pen->scratch, row, &fit);
        bands = 1;
    }
    for (size_t drawn = 0; drawn < cells.count; bands = size_less(bands, 1)) {
        size_t left = cells.count - drawn;
        size_t share = bands > 1 ? (left + bands - 1) / bands : left;
        drawn += draw_band(digits, cells.items + drawn, share);
    }
    return whole;
}

static void put_centred(const Canvas *canvas, Pen *pen, Ink ink, const char *text) {
    StringList lines = fit_wrap(canvas->arena, pen_clean(pen, text), canvas->wide_width, 0);
    for (size_t i = 0; i < lines.count; i++) {
        pen_go_to(pen, size_less(pen->style.width, unicode_width(lines.items[i])) / 2);
        pen_put(pen, ink, lines.items[i]);
        pen_end_line(pen);
    }
}

static void tell_move(const Canvas *canvas, Pen *pen, const PlayRow *row, bool is_drawn) {
    const char *lead = "Start:";
    if (row->move)
        lead = arena_format(canvas->arena, "%s%s %s, leaving", row->mover ? row->mover : "Move",
                            row->mover ? " plays" : "", pen_fit(pen, row->move, LONGEST_VALUE));
    if (is_drawn) {
        Text told = {.arena = canvas->arena};
        text_add(&told, row->move
                            ? arena_slice(canvas->arena, lead, strlen(lead) - strlen(", leaving"))
                            : "Start");
        for (size_t i = 0; i < row->cells.count; i++)
            if (row->cells.items[i].name)
                text_format(&told, "   %s = %s", row->cells.items[i].name,
                            pen_fit(pen, row->cells.items[i].value, LONGEST_VALUE));
        put_centred(canvas, pen, INK_PLAIN, text_string(&told));
        return;
    }
    size_t room = size_max(size_less(canvas->wide_width, unicode_width(lead) + 1), LONGEST_VALUE);
    put_centred(canvas, pen, INK_PLAIN,
                arena_format(canvas->arena, "%s %s", lead, board_line(pen, row, room)));
}

// "sum 15 → 11 → 5   odd   down 6"
static void tell_watch(const Canvas *canvas, Pen *pen, const PlayView *play, size_t watch) {
    const WatchCell *now = &play->rows.items[play->rows.count - 1].watched.items[watch];
    const char *trail = pen_fit(pen, now->value, LONGEST_VALUE);
    for (size_t i = play->rows.count - 1, shown = 1; i-- > 0 && shown < LONGEST_TRAIL; shown++) {
        if (watch >= play->rows.items[i].watched.count)
            break;
        const char *earlier = play->rows.items[i].watched.items[watch].value;
        if (strlen(earlier) + unicode_width(trail) > canvas->wide_width / 2)
            break;
        trail = arena_format(canvas->arena, "%s %s %s", earlier, pen_pick(pen, "→", "->"), trail);
    }
    Text line = {.arena = canvas->arena};
    text_format(&line, "%s %s", watch_label(canvas->arena, play->watch_names.items[watch]), trail);
    if (now->parity != PARITY_NONE)
        text_format(&line, "   %s", parity_word(now->parity));
    if (now->change)
        text_format(&line, "   %s", pen_fit(pen, now->change, LONGEST_VALUE));
    put_centred(canvas, pen, INK_STRONG, text_string(&line));
}

static size_t small_count(const char *digits) {
    return digits && is_whole_number(digits) && *digits != '-' && strlen(digits) <= 3
               ? strtoull(digits, NULL, 10)
               : 0;
}

// A column to a pair, so an odd number has one dot with no partner. Hollow dots are those that the
// move took away.
static void draw_dots(const Canvas *canvas, Pen *pen, const WatchCell *cell) {
    static const char LONE[] = "one left over";
    size_t count = small_count(cell->value);
    size_t gone = small_count(
        cell->change && starts_with(cell->change, "down ") ? cell->change + strlen("down ") : NULL);
    size_t pairs = count / 2;
    size_t width = (count + 1) / 2 * 2;
    if (count == 0 && !same_text(cell->value, "0"))
        return;
    if (width + gone + 2 > canvas->wide_width)
        gone = 0;
    width += gone > 0 ? (gone + 1) / 2 * 2 + 2 : 0;
    if (width == 0 || width > canvas->wide_width)
        return;
    for (size_t row = 0; row < 2; row++) {
        pen_go_to(pen, (pen->style.width - width + 1) / 2);
        for (size_t column = 0; column < (count + 1) / 2; column++) {
            if (column < pairs || row == 0)
                pen_put(pen, column < pairs ? INK_SECOND : INK_FIRST, pen_pick(pen, "●", "O"));
            pen_skip(pen, column < pairs || row == 0 ? 1 : 2);
        }
        pen_skip(pen, 2);
        for (size_t column = 0; column < (gone + 1 - row) / 2; column++) {
            pen_put(pen, INK_FAINT, pen_pick(pen, "○", "."));
            pen_skip(pen, 1);
        }
        if (row == 0 && count % 2 == 1 && gone == 0 && pen->column + sizeof LONE < pen->style.width)
            pen_put(pen, INK_FIRST, LONE);
        pen_end_line(pen);
    }
}

bool figure_add(Canvas *canvas, const PlayView *play, size_t news, size_t size) {
    size_t first = size_less(play->rows.count, news);
    if (canvas->style.spoken) {
        View view = {.arena = canvas->arena};
        PlayView told = *play;
        told.rows.items += first;
        told.rows.count -= first;
        view_play(&view, told);
        canvas_add_view(canvas, &view);
        return true;
    }
    const PlayRow *row = &play->rows.items[play->rows.count - 1];
    Pen pen = canvas_pen(canvas);
    Pen trial = canvas_pen(canvas);
    size_t scale = row->picture ? size_max(size, 1) : 0;
    while (scale > 0 && !write_large_picture(&trial, row->picture, scale))
        scale--;
    for (size_t i = first; i < play->rows.count; i++)
        tell_move(canvas, &pen, &play->rows.items[i], scale > 0);
    bool whole = true;
    if (scale > 0) {
        write_large_picture(&pen, row->picture, scale);
    } else if (size > 0) {
        pen_end_line(&pen);
        whole = draw_board(&(Digits){&pen, size, canvas->wide_width}, row);
    }
    for (size_t i = 0; i < size_min(row->watched.count, play->watch_names.count); i++) {
        if (i == 0 && size > 1)
            pen_end_line(&pen);
        tell_watch(canvas, &pen, play, i);
        if (i == 0 && size > 0 && scale == 0)
            draw_dots(canvas, &pen, &row->watched.items[0]);
    }
    canvas_add_drawing(canvas, &pen);
    return whole;
}
