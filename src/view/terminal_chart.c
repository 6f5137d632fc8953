// Charts: bars to compare counts, and grids of marks in which to see a pattern.
#include <inttypes.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "base/unicode.h"
#include "view/terminal_parts.h"

enum { LONGEST_BAR = 40, LONGEST_GRID_CELL = 12 };

static size_t widest_of(const Pen *pen, const StringList *texts, size_t most) {
    size_t widest = 0;
    for (size_t i = 0; i < texts->count; i++)
        widest = size_max(widest, unicode_width(pen_clean(pen, texts->items[i])));
    return size_min(widest, most);
}

void write_bars(Pen *pen, const BarsView *bars) {
    static const char RIGHT[] = "right";
    StringList labels = {0};
    StringList counts = {0};
    double most = bars->full_count ? (double)bars->full_count : 1;
    for (size_t i = 0; i < bars->bars.count; i++) {
        const Bar *bar = &bars->bars.items[i];
        LIST_PUSH(pen->scratch, &labels, bar->label);
        LIST_PUSH(pen->scratch, &counts, arena_format(pen->scratch, "%" PRIu64, bar->count));
        most = (double)bar->count > most ? (double)bar->count : most;
    }
    size_t label_end = widest_of(pen, &labels, pen->style.width / 3);
    size_t count_end = label_end + COLUMN_GAP + widest_of(pen, &counts, pen->style.width);
    size_t taken = count_end + 1 + (bars->right ? sizeof RIGHT : 0);
    size_t room = size_min(size_less(pen->style.width, taken), LONGEST_BAR);
    for (size_t i = 0; i < bars->bars.count; i++) {
        uint64_t count = bars->bars.items[i].count;
        const char *label = pen_fit(pen, labels.items[i], label_end);
        pen_put_right(pen, INK_PLAIN, label, is_whole_number(label) ? label_end : 0);
        bool right = bars->right && bars->right[i];
        pen_put_right(pen, INK_PLAIN, counts.items[i], count_end);
        pen_skip(pen, 1);
        size_t length = (size_t)((double)count / most * (double)room);
        pen_repeat(pen, right ? INK_GOOD : INK_SECOND, pen_pick(pen, "█", "#"), length);
        if (length == 0 && count > 0 && room > 0)
            pen_put(pen, INK_SECOND, pen_pick(pen, "▏", "|"));
        pen_skip(pen, 1);
        pen_put(pen, INK_GOOD, right ? RIGHT : "");
        pen_end_line(pen);
    }
}

typedef struct {
    const GridView *grid;
    size_t margin; // for the row labels
    size_t cell;
    size_t first; // the columns in this panel
    size_t count;
    const char *inked[2]; // the two cells that colour tells apart
} Panel;

static Ink cell_ink(const Panel *panel, const char *cell) {
    for (int i = 0; i < 2; i++)
        if (same_text(cell, panel->inked[i]))
            return ink_of_player(i);
    return INK_PLAIN;
}

static void write_panel_line(Pen *pen, const Panel *panel, const char *label,
                             const StringList *cells, size_t offset) {
    bool heading = cells == &panel->grid->column_labels;
    pen_put_right(pen, INK_FAINT, pen_fit(pen, label, panel->margin), panel->margin);
    for (size_t i = 0; i < panel->count && offset + panel->first + i < cells->count; i++) {
        const char *cell = cells->items[offset + panel->first + i];
        pen_put_right(pen, heading ? INK_FAINT : cell_ink(panel, cell),
                      pen_fit(pen, cell, panel->cell),
                      panel->margin + 1 + (i + 1) * (panel->cell + 1));
    }
    pen_end_line(pen);
}

static void write_panel(Pen *pen, const Panel *panel, const char *corner) {
    const GridView *grid = panel->grid;
    write_panel_line(pen, panel, corner, &grid->column_labels, 0);
    for (size_t row = 0; row < size_max(grid->row_labels.count, 1); row++)
        write_panel_line(pen, panel, grid->row_labels.count ? grid->row_labels.items[row] : "",
                         &grid->cells, row * grid->column_labels.count);
}

// With a multiple of 12 or 4 to a line, the commonest patterns repeat straight down the page.
static size_t cells_per_line(size_t most, size_t wanted) {
    if (wanted <= most || most < 4)
        return size_max(most, 1);
    return most - most % (most >= 12 ? 12 : 4);
}

static void write_legend(Pen *pen, const GridView *grid) {
    for (size_t i = 0; i < grid->counts.count; i++) {
        if (i == 0)
            pen_end_line(pen);
        const char *line = arena_format(pen->scratch, "%s  %s: %zu", grid->marks.items[i],
                                        grid->meanings.items[i], grid->counts.items[i]);
        pen_wrap(pen, INK_FAINT, pen_clean(pen, line), (size_t)2 * COLUMN_GAP, pen->style.width);
    }
}

void write_grid(Pen *pen, const GridView *grid) {
    const char *corner = pen_clean(pen, grid->column_name);
    if (grid->row_labels.count > 0 && grid->row_name)
        corner = arena_format(pen->scratch, "%s\\%s", pen_clean(pen, grid->row_name), corner);
    size_t most = size_min(LONGEST_GRID_CELL, pen->style.width / 3);
    Panel panel = {.grid = grid};
    panel.margin =
        size_max(size_min(unicode_width(corner), most), widest_of(pen, &grid->row_labels, most));
    panel.cell =
        size_max(widest_of(pen, &grid->column_labels, most), widest_of(pen, &grid->cells, most));
    for (size_t i = 0; i < grid->cells.count && !panel.inked[1]; i++)
        if (!same_text(grid->cells.items[i], panel.inked[0]))
            panel.inked[panel.inked[0] != NULL] = grid->cells.items[i];
    size_t columns = grid->column_labels.count;
    size_t per_line =
        cells_per_line((pen->style.width - panel.margin - 1) / (panel.cell + 1), columns);
    for (; panel.first < columns; panel.first += per_line) {
        if (panel.first > 0)
            pen_end_line(pen);
        panel.count = size_min(per_line, columns - panel.first);
        write_panel(pen, &panel, corner);
    }
    write_legend(pen, grid);
}
