// A row, a ring or a grid for paper. Nothing depends on colour, so that it survives a photocopier.
#include <math.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/unicode.h"
#include "view/board.h"
#include "view/fit.h"
#include "view/markup.h"

enum {
    SQUARE = 32,
    MARGIN = 20,
    INSET = 4,
    DIGIT = 9,
    WIDEST = 560,
    LONGEST_TEXT = 8,
    LARGEST_ROUND_RING = 30
};

typedef struct {
    double x;
    double y;
} Centre;

static void write_at(Text *svg, Centre at, int size, const char *colour, const char *text) {
    text_format(svg,
                "<text x=\"%.0f\" y=\"%.0f\" font-size=\"%d\" text-anchor=\"middle\" "
                "fill=\"%s\">%s</text>\n",
                at.x, at.y + size * 0.35, size, colour, markup_escape(svg->arena, text));
}

static void draw_disc(Text *svg, Centre at, int radius, const char *fill) {
    text_format(svg, "<circle cx=\"%.0f\" cy=\"%.0f\" r=\"%d\" fill=\"%s\" stroke=\"#222\"/>\n",
                at.x, at.y, radius, fill);
}

static void draw_box(Text *svg, double x, double y, double width, double height,
                     const char *style) {
    text_format(svg, "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" %s/>\n", x, y,
                width, height, style);
}

static const char *text_of(Arena *arena, const PictureCell *cell) {
    return fit_shorten(arena, picture_glyph(arena, cell, true), LONGEST_TEXT, true);
}

// A tile reaches over to the neighbours that it also covers.
static void draw_tile(Text *svg, const BoardPicture *picture, size_t index, Centre at,
                      double side) {
    const char *style = picture->cells[index].is_new ? "fill=\"#1d4ed8\"" : "fill=\"#475569\"";
    double left = at.x - side / 2 + INSET, top = at.y - side / 2 + INSET, inner = side - 2 * INSET;
    bool is_flat = picture->shape != PICTURE_RING;
    draw_box(svg, left, top,
             inner + (is_flat && picture_joins(picture, index, index + 1) ? side : 0), inner,
             style);
    if (picture_joins(picture, index, index + picture->columns))
        draw_box(svg, left, top, inner, inner + side, style);
}

static void draw_figure(Text *svg, const BoardPicture *picture, size_t index, Centre at,
                        double side) {
    const PictureCell *cell = &picture->cells[index];
    const char *text = text_of(svg->arena, cell);
    switch (cell->figure) {
    case FIGURE_EMPTY: return;
    case FIGURE_TILE: draw_tile(svg, picture, index, at, side); return;
    case FIGURE_PEG: draw_disc(svg, at, 9, "#222"); return;
    case FIGURE_BLACK:
    case FIGURE_WHITE:
        draw_disc(svg, at, 12, cell->figure == FIGURE_BLACK ? "#222" : "#fff");
        return;
    case FIGURE_UNLIT: draw_disc(svg, at, 6, "#777"); return;
    case FIGURE_LIT:
        text_format(svg,
                    "<path d=\"M%.0f %.0fm-13 0h26m-13 -13v26m-9 -22l18 18m0 -18l-18 18\" "
                    "stroke=\"#222\"/>\n",
                    at.x, at.y);
        draw_disc(svg, at, 7, "#fde047");
        return;
    case FIGURE_HEADS:
    case FIGURE_TAILS:
        draw_disc(svg, at, 12, cell->figure == FIGURE_HEADS ? "#fde68a" : "#cbd5e1");
        break;
    case FIGURE_BLOCK:
        draw_box(svg, at.x - side / 2 + 2, at.y - side / 2 + 2, side - 4, side - 4,
                 "rx=\"4\" fill=\"#fef3c7\" fill-opacity=\"0.7\" stroke=\"#222\"");
        break;
    default: break;
    }
    write_at(svg, at, cell->figure >= FIGURE_CROSS ? 24 : 15, "#000", text);
}

static void draw_square(Text *svg, const BoardPicture *picture, size_t index, Centre at,
                        double side) {
    size_t tint = picture_tint(picture, index);
    draw_box(svg, at.x - side / 2, at.y - side / 2, side, side,
             arena_format(svg->arena, "fill=\"%s\" stroke=\"#222\" stroke-width=\"%d\"",
                          TINTS[tint].rgb,
                          picture->cells[index].is_new && !picture->cells[index].piece ? 3 : 1));
    if (tint > TINT_DARK)
        write_at(svg, (Centre){at.x - side / 2 + 5, at.y - side / 2 + 6}, 9, "#000",
                 TINTS[tint].ascii);
}

typedef struct {
    const BoardPicture *picture;
    double side;
    double radius; // of a ring that is drawn round; otherwise 0
} Sheet;

// With `beyond`, the place of its label.
static Centre centre_of(const Sheet *sheet, size_t index, double beyond) {
    size_t columns = sheet->picture->columns, row = index / columns;
    if (sheet->radius == 0)
        return (Centre){MARGIN + ((double)(index % columns) + 0.5) * sheet->side,
                        MARGIN + ((double)row + 0.5) * sheet->side - beyond};
    double angle = 2 * acos(-1) * (double)index / (double)columns,
           middle = sheet->radius + sheet->side / 2 + 2 * MARGIN;
    return (Centre){middle + (sheet->radius + 1.3 * beyond) * sin(angle),
                    middle - (sheet->radius + 1.3 * beyond) * cos(angle)};
}

const char *picture_svg(Arena *arena, const BoardPicture *picture, const char *caption) {
    size_t count = picture->rows * picture->columns, side = SQUARE;
    for (size_t i = 0; i < count; i++)
        if (picture->cells[i].name)
            side = size_max(side, (unicode_width(text_of(arena, &picture->cells[i])) + 1) * DIGIT);
    Sheet sheet = {picture, (double)side, 0};
    double width = (double)(picture->columns * side + MARGIN + 2),
           height = (double)(picture->rows * side + MARGIN + 2);
    Text body = {.arena = arena};
    if (picture->shape == PICTURE_RING && count > 0 && count <= LARGEST_ROUND_RING) {
        sheet.radius = sheet.side * (double)size_max(count, 4) / 4;
        width = height = 2 * sheet.radius + sheet.side + 4 * MARGIN;
        draw_disc(&body, (Centre){width / 2, width / 2}, (int)sheet.radius, "none");
    }
    for (size_t i = 0; i < count; i++) {
        if (i < picture->columns)
            write_at(&body, centre_of(&sheet, i, (sheet.side + MARGIN) / 2), 11, "#555",
                     picture->column_labels.items[i]);
        if (picture->shape == PICTURE_GRID && i % picture->columns == 0)
            write_at(&body, (Centre){MARGIN / 2.0, centre_of(&sheet, i, 0).y}, 11, "#555",
                     picture->row_labels.items[i / picture->columns]);
        if (picture->cells[i].name)
            draw_square(&body, picture, i, centre_of(&sheet, i, 0), sheet.side);
    }
    for (size_t i = 0; i < count; i++)
        if (picture->cells[i].name)
            draw_figure(&body, picture, i, centre_of(&sheet, i, 0), sheet.side);
    width = fmax(width, (double)(unicode_width(caption) * DIGIT));
    if (*caption) {
        write_at(&body, (Centre){width / 2, height + MARGIN / 2.0}, 15, "#000", caption);
        height += MARGIN;
    }
    double scale = fmin(1, WIDEST / width);
    Text svg = {.arena = arena};
    svg_open(&svg, width * scale, height * scale,
             arena_format(arena, "%s%s%s", picture_in_words(arena, picture, false),
                          *caption ? " " : "", caption));
    text_format(&svg, "<g transform=\"scale(%.3f)\">\n%s</g></svg>\n", scale, text_string(&body));
    return arena_format(arena, "<svg class=\"places\"%s", text_string(&svg) + strlen("<svg"));
}
