#include "view/projector/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/unicode.h"

enum { MARGIN = 2, WIDEST_TEXT = 80, NARROWEST_COLUMN = 22, COLUMN_SPACE = 3 };

Canvas canvas_new(Arena *arena, const TerminalStyle *style, size_t rows) {
    Canvas canvas = {.arena = arena, .style = *style, .rows = rows};
    canvas.wide_width = size_less(style->width, style->spoken ? 0 : 2 * MARGIN);
    canvas.text_width = size_min(canvas.wide_width, WIDEST_TEXT);
    canvas.text_left = style->spoken ? 0 : (style->width - canvas.text_width) / 2;
    return canvas;
}

StringList canvas_render(const Canvas *canvas, const View *view, size_t width) {
    TerminalStyle style = canvas->style;
    style.width = width;
    const char *text = terminal_render(canvas->arena, view, &style);
    StringList lines = text_lines(canvas->arena, text + strspn(text, "\n"));
    while (lines.count > 0 && !*lines.items[lines.count - 1])
        lines.count--;
    return lines;
}

Pen canvas_pen(const Canvas *canvas) {
    return (Pen){
        .text = {.arena = canvas->arena}, .scratch = canvas->arena, .style = canvas->style};
}

size_t visible_width(const char *line) {
    size_t width = 0;
    while (*line) {
        size_t length = strcspn(line, "\033");
        char *piece = heap_new(length + 1, 1);
        width += unicode_width(memcpy(piece, line, length));
        free(piece);
        line += length;
        line += strcspn(line, "m");
        line += *line != '\0';
    }
    return width;
}

static void add_panel(Canvas *canvas, StringList lines, size_t left) {
    if (lines.count == 0)
        return;
    if (canvas->lines.count > 0)
        LIST_PUSH(canvas->arena, &canvas->lines, "");
    LIST_PUSH(canvas->arena, &canvas->panel_starts, canvas->lines.count);
    for (size_t i = 0; i < lines.count; i++)
        LIST_PUSH(canvas->arena, &canvas->lines,
                  arena_format(canvas->arena, "%*s%s", *lines.items[i] ? (int)left : 0, "",
                               lines.items[i]));
}

// What is wider than the column of text stands in the middle of the screen.
void canvas_add_text(Canvas *canvas, StringList lines) {
    size_t widest = 0;
    for (size_t i = 0; i < lines.count; i++)
        widest = size_max(widest, visible_width(lines.items[i]));
    add_panel(canvas, lines,
              size_min(canvas->text_left, size_less(canvas->style.width, widest) / 2));
}

void canvas_add_view(Canvas *canvas, const View *view) {
    View part = *view;
    part.blocks.count = 0;
    for (size_t i = 0; i <= view->blocks.count; i++) {
        if (i < view->blocks.count && view->blocks.items[i].kind != BLOCK_GAP) {
            part.blocks.count++;
            continue;
        }
        canvas_add_text(canvas, canvas_render(canvas, &part, canvas->wide_width));
        if (i < view->blocks.count)
            part.blocks.items = view->blocks.items + i + 1;
        part.blocks.count = 0;
    }
}

void canvas_add_columns(Canvas *canvas, const View *views, size_t count) {
    if (count == 0)
        return;
    size_t stride = (canvas->text_width + COLUMN_SPACE) / count;
    if (canvas->style.spoken || stride < NARROWEST_COLUMN + COLUMN_SPACE) {
        for (size_t i = 0; i < count; i++)
            canvas_add_view(canvas, &views[i]);
        return;
    }
    StringList joined = {0};
    for (size_t i = 0; i < count; i++) {
        StringList column = canvas_render(canvas, &views[i], stride - COLUMN_SPACE);
        for (size_t row = 0; row < column.count; row++) {
            if (row == joined.count)
                LIST_PUSH(canvas->arena, &joined, "");
            size_t padding = size_less(i * stride, visible_width(joined.items[row]));
            joined.items[row] = arena_format(canvas->arena, "%s%*s%s", joined.items[row],
                                             (int)padding, "", column.items[row]);
        }
    }
    canvas_add_text(canvas, joined);
}

void canvas_add_drawing(Canvas *canvas, const Pen *pen) {
    add_panel(canvas, text_lines(canvas->arena, text_string(&pen->text)), 0);
}

void canvas_focus_next(Canvas *canvas) {
    canvas->focus = canvas->lines.count + (canvas->lines.count > 0);
}

// Where the page after the one that starts at `first` starts. A panel that no page could hold
// whole is cut where it stands, unless it is the newest.
static size_t next_page_start(const Canvas *canvas, size_t first, size_t *panel) {
    const size_t *starts = canvas->panel_starts.items;
    size_t limit = first + canvas->rows;
    if (limit >= canvas->lines.count)
        return canvas->lines.count;
    while (*panel + 1 < canvas->panel_starts.count && starts[*panel + 1] <= limit + 1)
        (*panel)++;
    size_t start = starts[*panel];
    size_t end =
        *panel + 1 < canvas->panel_starts.count ? starts[*panel + 1] - 1 : canvas->lines.count;
    bool moves_whole = start > first &&
                       (end - start <= canvas->rows || start + 2 > limit || start == canvas->focus);
    return moves_whole ? start : limit;
}

Pages canvas_pages(const Canvas *canvas) {
    LIST(StringList) cut = {0};
    Pages pages = {0};
    size_t panel = 0;
    size_t first = 0;
    do {
        size_t next = next_page_start(canvas, first, &panel);
        StringList page = {0};
        for (size_t i = first; i < next && page.count < canvas->rows; i++)
            LIST_PUSH(canvas->arena, &page, canvas->lines.items[i]);
        if (first <= canvas->focus)
            pages.focus = cut.count;
        LIST_PUSH(canvas->arena, &cut, page);
        first = next;
    } while (first < canvas->lines.count);
    pages.count = cut.count;
    pages.lines = cut.items;
    return pages;
}
