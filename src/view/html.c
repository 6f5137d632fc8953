#include "view/html.h"

#include <inttypes.h>
#include <string.h>

#include "base/arithmetic.h"
#include "view/drawing.h"
#include "view/markup.h"
#include "view/tree_layout.h"

enum { GRID_COLUMNS = 20 };
// Past these, a grid or a tree is of the class "wide": it cannot be read in half a page's width.
enum { NARROW_GRID_COLUMNS = 12, NARROW_TREE_PIXELS = 440 };

static const char *const TONE_CLASSES[] = {
    [TONE_PLAIN] = "plain", [TONE_TITLE] = "title", [TONE_QUESTION] = "question",
    [TONE_GOOD] = "good",   [TONE_BAD] = "bad",     [TONE_HINT] = "aside",
    [TONE_QUIET] = "quiet",
};

// Escaped, with `backticks` as code.
static const char *html_phrase(Arena *arena, const char *text) {
    Text html = {.arena = arena};
    const char *rest = markup_escape(arena, text);
    for (;;) {
        const char *open = strchr(rest, '`');
        const char *close = open ? strchr(open + 1, '`') : NULL;
        if (!close)
            break;
        text_format(&html, "%.*s<code>%.*s</code>", (int)(open - rest), rest,
                    (int)(close - open - 1), open + 1);
        rest = close + 1;
    }
    text_add(&html, rest);
    return text_string(&html);
}

static void add_cell(Text *html, const char *tag, const char *text) {
    text_format(html, "<%s>%s</%s>", tag, markup_escape(html->arena, text), tag);
}

// `label` heads the row, and may be NULL.
static void add_row(Text *html, const char *label, const char *tag, const char *const *cells,
                    size_t count) {
    text_add(html, "<tr>");
    if (label)
        add_cell(html, "th", label);
    for (size_t i = 0; i < count; i++)
        add_cell(html, tag, cells[i]);
    text_add(html, "</tr>\n");
}

static void add_table(Text *html, const TableView *table) {
    text_add(html, "<table class=\"ruled\">\n");
    if (table->headings.count > 0)
        add_row(html, NULL, "th", table->headings.items, table->headings.count);
    for (size_t i = 0; i < table->rows.count; i++)
        add_row(html, NULL, "td", table->rows.items[i].items, table->rows.items[i].count);
    text_add(html, "</table>\n");
}

static void add_play_row(Text *html, const PlayView *play, const PlayRow *row) {
    text_add(html, "<tr>");
    add_cell(html, "th", row->mover);
    add_cell(html, "td", row->move);
    text_format(html, "<td class=\"board\">%s</td>", board_svg(html->arena, row));
    for (size_t i = 0; i < size_min(row->watched.count, play->watch_names.count); i++) {
        const WatchCell *cell = &row->watched.items[i];
        add_cell(html, "td",
                 arena_format(html->arena, "%s %s%s%s%s%s",
                              watch_label(html->arena, play->watch_names.items[i]), cell->value,
                              cell->parity == PARITY_NONE ? "" : ", ", parity_word(cell->parity),
                              cell->change ? ", " : "", cell->change ? cell->change : ""));
    }
    text_add(html, "</tr>\n");
}

// Rows that only pauses divide are one table. Returns the index of the last block used.
static size_t add_plays(Text *html, const View *view, size_t at) {
    text_add(html, "<table class=\"play\">\n");
    for (; at < view->blocks.count; at++) {
        const Block *block = &view->blocks.items[at];
        if (block->kind != BLOCK_PLAY && block->kind != BLOCK_PAUSE)
            break;
        for (size_t i = 0; block->kind == BLOCK_PLAY && i < block->play.rows.count; i++)
            add_play_row(html, &block->play, &block->play.rows.items[i]);
    }
    text_add(html, "</table>\n");
    return at - 1;
}

static void add_bars(Text *html, const BarsView *bars) {
    TableView table = {0};
    for (size_t i = 0; i < bars->bars.count; i++) {
        const Bar *bar = &bars->bars.items[i];
        const char *cells[] = {bar->label, arena_format(html->arena, "%" PRIu64, bar->count)};
        table_add_row(html->arena, &table, COUNT_OF(cells), cells);
    }
    add_table(html, &table);
}

static void add_grid(Text *html, const GridView *grid) {
    size_t columns = grid->column_labels.count;
    const char *corner = grid->column_name ? grid->column_name : "";
    if (grid->row_labels.count > 0 && grid->row_name)
        corner = arena_format(html->arena, "%s \\ %s", grid->row_name, corner);
    for (size_t first = 0; first < columns; first += GRID_COLUMNS) {
        size_t count = size_min(GRID_COLUMNS, columns - first);
        text_format(html, "<table class=\"ruled grid%s\">\n",
                    columns > NARROW_GRID_COLUMNS ? " wide" : "");
        add_row(html, corner, "th", grid->column_labels.items + first, count);
        for (size_t row = 0; (row + 1) * columns <= grid->cells.count; row++)
            add_row(html, row < grid->row_labels.count ? grid->row_labels.items[row] : "", "td",
                    grid->cells.items + row * columns + first, count);
        text_add(html, "</table>\n");
    }
    for (size_t i = 0; i < grid->counts.count; i++)
        text_format(html, "<p class=\"quiet\"><code>%s</code> %s: %zu</p>\n",
                    markup_escape(html->arena, grid->marks.items[i]),
                    markup_escape(html->arena, grid->meanings.items[i]), grid->counts.items[i]);
}

static void add_tree(Text *html, const TreeView *tree) {
    const bool is_wide = tree_layout(html->arena, tree).size.x > NARROW_TREE_PIXELS;
    text_format(html, "<figure%s>%s</figure>\n", is_wide ? " class=\"wide\"" : "",
                tree_svg(html->arena, tree, "Every play"));
}

void html_add_view(Text *html, const View *view) {
    Arena *arena = html->arena;
    for (size_t i = 0; i < view->blocks.count; i++) {
        const Block *block = &view->blocks.items[i];
        const char *tone = TONE_CLASSES[block->tone];
        switch (block->kind) {
        case BLOCK_TEXT:
            text_format(html, "<p class=\"%s\">%s</p>\n", tone, html_phrase(arena, block->text));
            break;
        case BLOCK_LINES:
            text_format(html, "<pre class=\"%s\">%s</pre>\n", tone,
                        html_phrase(arena, block->text));
            break;
        case BLOCK_ERROR:
            text_format(html, "<pre class=\"%s\">%s</pre>\n", tone,
                        markup_escape(arena, error_describe(arena, block->error)));
            break;
        case BLOCK_GAP:
        case BLOCK_PAUSE: break;
        case BLOCK_TABLE: add_table(html, &block->table); break;
        case BLOCK_PLAY: i = add_plays(html, view, i); break;
        case BLOCK_TREE: add_tree(html, &block->tree); break;
        case BLOCK_BARS: add_bars(html, &block->bars); break;
        case BLOCK_GRID: add_grid(html, &block->grid); break;
        }
    }
}
