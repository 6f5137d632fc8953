// A board as a row of tiles. What a move took is crossed out, and what it wrote has a heavy border.
#include "base/arithmetic.h"
#include "base/unicode.h"
#include "view/drawing.h"
#include "view/fit.h"
#include "view/markup.h"

enum { TILE = 30, GAP = 5, DIGIT = 10, EDGE = 2, WIDEST = 560, LONGEST_VALUE = 30 }; // pixels

static const char *tile_text(Arena *arena, const BoardCell *cell) {
    if (!cell->value)
        return ellipsis(true);
    const char *value = fit_shorten(arena, cell->value, LONGEST_VALUE, true);
    return cell->name ? arena_format(arena, "%s = %s", cell->name, value) : value;
}

static size_t tile_width(Arena *arena, const BoardCell *cell) {
    return size_max(TILE, (unicode_width(tile_text(arena, cell)) + 1) * DIGIT);
}

static size_t measure_tile(const BoardCell *cell, const void *text) {
    return tile_width(((const Text *)text)->arena, cell);
}

static void draw_tile(Text *svg, const BoardCell *cell, size_t x, size_t width) {
    bool taken = cell->mark == MARK_TAKEN;
    bool fresh = cell->mark == MARK_NEW;
    if (cell->value)
        text_format(svg,
                    "<rect x=\"%zu\" y=\"%d\" width=\"%zu\" height=\"%d\" rx=\"5\" fill=\"%s\" "
                    "stroke=\"%s\" stroke-width=\"%d\"/>\n",
                    x, EDGE, width, TILE, fresh ? "#dbeafe" : "#fff", taken ? "#999" : "#222",
                    fresh ? 3 : 1);
    text_format(svg,
                "<text x=\"%zu\" y=\"%d\" font-size=\"16\" text-anchor=\"middle\" fill=\"%s\">%s"
                "</text>\n",
                x + width / 2, EDGE + TILE / 2 + 6, taken ? "#555" : "#000",
                markup_escape(svg->arena, tile_text(svg->arena, cell)));
    if (taken)
        text_format(svg, "<path d=\"M%zu %dl%zu -%d\" stroke=\"#b91c1c\"/>\n", x + 3,
                    EDGE + TILE - 3, width - 6, TILE - 6);
}

const char *board_svg(Arena *arena, const PlayRow *row) {
    if (row->picture) {
        StringList counters = {0};
        for (size_t i = 0; i < row->cells.count; i++)
            if (row->cells.items[i].name)
                LIST_PUSH(arena, &counters, tile_text(arena, &row->cells.items[i]));
        return picture_svg(arena, row->picture, text_join(arena, &counters, ", "));
    }
    Text tiles = {.arena = arena};
    BoardFit fit = {WIDEST, GAP, TILE, measure_tile, &tiles, true};
    CellList pieces = fit_board(arena, row, &fit);
    StringList remaining = {0};
    size_t x = EDGE;
    for (size_t i = 0; i < pieces.count; i++) {
        const BoardCell *cell = &pieces.items[i];
        size_t width = tile_width(arena, cell);
        draw_tile(&tiles, cell, x, width);
        x += width + GAP;
        if (cell->mark != MARK_TAKEN)
            LIST_PUSH(arena, &remaining, tile_text(arena, cell));
    }
    Text svg = {.arena = arena};
    svg_open(&svg, (double)x, TILE + 2 * EDGE, text_join(arena, &remaining, " "));
    text_format(&svg, "%s</svg>\n", text_string(&tiles));
    return text_string(&svg);
}
