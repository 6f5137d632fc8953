// The whole screen: a heading, a page of the slide, and a line that says what can be done.
#include "view/projector/projector.h"

#include "base/arithmetic.h"
#include "base/unicode.h"

enum { HEADING_ROWS = 2, FOOTER_ROWS = 2, PROMPT_ROWS = 1, FEWEST_BODY_ROWS = 4, ROOMY_ROWS = 30 };

// A notice takes the place of the keys.
static StringList footer_lines(const Screen *screen, const Canvas *canvas, bool more_pages) {
    if (screen->notice.blocks.count > 0)
        return canvas_render(canvas, &screen->notice, canvas->text_width);
    const char *forward = canvas->rows < SIZE_MAX ? "space" : "Enter";
    View footer = {.arena = canvas->arena};
    if (more_pages)
        view_say(&footer, TONE_QUIET, "%s turns the page", forward);
    else if (screen->overlay.blocks.count > 0)
        view_say(&footer, TONE_QUIET, "%s goes on", forward);
    else if (screen->keys)
        view_say(&footer, TONE_QUIET, "%s   `help`", screen->keys);
    else
        view_say(&footer, TONE_QUIET, "%s goes on   `back`   `help`", forward);
    Canvas quiet = *canvas; // nothing down here should draw the room's eye
    quiet.style.colour = false;
    Pen pen = canvas_pen(canvas);
    StringList lines = canvas_render(&quiet, &footer, canvas->text_width);
    for (size_t i = 0; i < lines.count; i++) {
        pen_put(&pen, INK_FAINT, lines.items[i]);
        pen_end_line(&pen);
    }
    return text_lines(canvas->arena, text_string(&pen.text));
}

// The body's size allows for a gap and one line of footer. A longer notice covers its last lines.
static Canvas blank_canvas(Display display, Arena *arena) {
    size_t rows = display.rows;
    size_t body = size_less(rows, HEADING_ROWS + FOOTER_ROWS + PROMPT_ROWS);
    return canvas_new(arena, &display.style, rows ? size_max(body, FEWEST_BODY_ROWS) : SIZE_MAX);
}

Pages projector_pages(Arena *arena, const Screen *screen, Display display) {
    Canvas canvas = projector_lay_out(screen, blank_canvas(display, arena));
    canvas.rows = size_min(canvas.rows, size_max(canvas.lines.count, 1));
    return canvas_pages(&canvas);
}

size_t projector_page(const Pages *pages, int64_t wanted) {
    return wanted == NEWEST_PAGE ? pages->focus : size_min((size_t)wanted, pages->count - 1);
}

static const char *place_text(Arena *arena, const Screen *screen, size_t page, size_t pages) {
    if (pages == 1) {
        return screen->step ? arena_format(arena, "step %s of %zu", screen->step, screen->steps)
                            : "the end";
    }
    return screen->step ? arena_format(arena, "page %zu of %zu, step %s of %zu", page + 1, pages,
                                       screen->step, screen->steps)
                        : arena_format(arena, "page %zu of %zu, the end", page + 1, pages);
}

static void add_heading(const Screen *screen, const Canvas *canvas, const char *place,
                        StringList *drawn) {
    Pen pen = canvas_pen(canvas);
    size_t left = size_less(pen.style.width, canvas->wide_width) / 2;
    pen_go_to(&pen, left);
    pen_put(&pen, INK_STRONG,
            pen_fit(&pen, screen->title, size_less(canvas->wide_width, unicode_width(place) + 2)));
    pen_skip(&pen, 2);
    pen_put_right(&pen, INK_FAINT, pen_fit(&pen, place, size_less(pen.style.width, pen.column)),
                  pen.style.spoken ? 0 : left + canvas->wide_width);
    pen_end_line(&pen);
    pen_go_to(&pen, left);
    pen_repeat(&pen, INK_FAINT, pen_pick(&pen, "─", "-"),
               pen.style.spoken ? 0 : canvas->wide_width);
    pen_end_line(&pen);
    *drawn = text_lines(canvas->arena, text_string(&pen.text));
}

static void pad_to(Arena *arena, StringList *drawn, size_t rows) {
    while (drawn->count < rows)
        LIST_PUSH(arena, drawn, "");
}

StringList projector_draw(Arena *arena, const Screen *screen, Display display, int64_t wanted) {
    Canvas canvas = blank_canvas(display, arena);
    Pages pages = projector_pages(arena, screen, display);
    size_t page = projector_page(&pages, wanted);
    const StringList *body = &pages.lines[page];
    StringList drawn = {0};
    add_heading(screen, &canvas, place_text(arena, screen, page, pages.count), &drawn);
    size_t rows = display.rows;
    // A fixed margin, so that the text does not jump as the slide grows.
    size_t margin = rows >= ROOMY_ROWS ? rows / 12 : 1;
    pad_to(arena, &drawn, HEADING_ROWS + size_min(margin, size_less(canvas.rows, body->count)));
    LIST_APPEND(arena, &drawn, body);

    StringList footer = footer_lines(screen, &canvas, page + 1 < pages.count);
    size_t footer_at = rows ? size_less(rows, PROMPT_ROWS + footer.count) : drawn.count + 1;
    pad_to(arena, &drawn, footer_at);
    drawn.count = footer_at;
    for (size_t i = 0; i < footer.count && (rows == 0 || drawn.count + PROMPT_ROWS < rows); i++)
        LIST_PUSH(arena, &drawn,
                  arena_format(arena, "%*s%s", (int)canvas.text_left, "", footer.items[i]));
    return drawn;
}
