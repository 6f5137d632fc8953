// The whole screen: a heading, a page of the slide, and a line that says what can be done.
#include "course/classroom/room_state.h"

#include "base/arithmetic.h"
#include "base/unicode.h"

enum { HEADING_ROWS = 2, FOOTER_ROWS = 2, PROMPT_ROWS = 1, FEWEST_BODY_ROWS = 4, ROOMY_ROWS = 30 };

static void show_closing(const Room *room, View *view) {
    const StringList *learnt = &room->lesson->learnt;
    view_say(view, TONE_TITLE, "%s", learnt->count > 0 ? "What we found" : "The end");
    for (size_t i = 0; i < learnt->count; i++) {
        view_gap(view);
        view_say(view, TONE_PLAIN, "- %s", learnt->items[i]);
    }
}

static const char *keys_for_slide(const Room *room, const Slide *slide) {
    if (match_is_going(&slide->match))
        return slide->match.options.against == AGAINST_HUMAN &&
                       !game_is_puzzle(slide->match.setup->game)
                   ? "two teams: type each move   `undo`   `computer`   `tally`"
                   : "type a move   `undo`   `again`   `tally`";
    if (!slide_has_secret(slide))
        return slide->match.play ? "`again`   `tally`   `simulate`" : NULL;
    if (slide->step->kind == STEP_PREDICT)
        return room_comes_round_again(room) ? "`vote`   the answer comes after the next step"
                                            : "`vote`   `reveal`";
    if (slide->question)
        return "`answer`   `vote`   `hint`   `reveal`";
    if (slide->step->kind == STEP_INVENT)
        return "`prompt` to try the room's rule   `reveal`";
    return slide->step->kind == STEP_PROVE ? "`answer` a line   `hint`   `reveal`" : "`reveal`";
}

// A notice takes the place of the keys.
static StringList footer_lines(const Room *room, const Canvas *canvas, bool more_pages) {
    if (room->notice.blocks.count > 0)
        return canvas_render(canvas, &room->notice, canvas->text_width);
    const Slide *slide = room_slide(room);
    const char *keys = slide ? keys_for_slide(room, slide) : "`recap`   `quit`";
    const char *forward = room->display.rows > 0 ? "space" : "Enter";
    View footer = {.arena = canvas->arena};
    if (more_pages)
        view_say(&footer, TONE_QUIET, "%s turns the page", forward);
    else if (room->overlay.blocks.count > 0)
        view_say(&footer, TONE_QUIET, "%s goes on", forward);
    else if (keys)
        view_say(&footer, TONE_QUIET, "%s   `help`", keys);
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
static Canvas blank_canvas(const Room *room, Arena *arena) {
    size_t rows = room->display.rows;
    size_t body = size_less(rows, HEADING_ROWS + FOOTER_ROWS + PROMPT_ROWS);
    return canvas_new(arena, &room->display.style,
                      rows ? size_max(body, FEWEST_BODY_ROWS) : SIZE_MAX);
}

Pages room_pages(const Room *room, Arena *arena, size_t *page) {
    Canvas canvas = blank_canvas(room, arena);
    View closing = {.arena = arena};
    if (room->overlay.blocks.count > 0) {
        canvas_add_view(&canvas, &room->overlay);
    } else if (room_slide(room)) {
        canvas = slide_draw(room_slide(room), canvas);
    } else {
        show_closing(room, &closing);
        canvas_add_view(&canvas, &closing);
    }
    canvas.rows = size_min(canvas.rows, size_max(canvas.lines.count, 1));
    Pages pages = canvas_pages(&canvas);
    *page = room->page == NEWEST_PAGE ? pages.focus : size_min((size_t)room->page, pages.count - 1);
    return pages;
}

static void add_heading(const Room *room, const Canvas *canvas, const char *paging,
                        StringList *screen) {
    const Slide *slide = room_slide(room);
    const char *place = slide ? arena_format(canvas->arena, "%sstep %zu of %zu", paging,
                                             slide->step->index + 1, room->lesson->steps.count)
                              : arena_format(canvas->arena, "%sthe end", paging);
    Pen pen = canvas_pen(canvas);
    size_t left = size_less(pen.style.width, canvas->wide_width) / 2;
    pen_go_to(&pen, left);
    pen_put(&pen, INK_STRONG,
            pen_fit(&pen, room->lesson->title,
                    size_less(canvas->wide_width, unicode_width(place) + 2)));
    pen_skip(&pen, 2);
    pen_put_right(&pen, INK_FAINT, pen_fit(&pen, place, size_less(pen.style.width, pen.column)),
                  pen.style.spoken ? 0 : left + canvas->wide_width);
    pen_end_line(&pen);
    pen_go_to(&pen, left);
    pen_repeat(&pen, INK_FAINT, pen_pick(&pen, "─", "-"),
               pen.style.spoken ? 0 : canvas->wide_width);
    pen_end_line(&pen);
    *screen = text_lines(canvas->arena, text_string(&pen.text));
}

static void pad_to(Arena *arena, StringList *screen, size_t rows) {
    while (screen->count < rows)
        LIST_PUSH(arena, screen, "");
}

StringList room_screen(const Room *room, Arena *arena) {
    Canvas canvas = blank_canvas(room, arena);
    size_t page = 0;
    Pages pages = room_pages(room, arena, &page);
    const StringList *body = &pages.lines[page];
    StringList screen = {0};
    add_heading(room, &canvas,
                pages.count > 1 ? arena_format(arena, "page %zu of %zu, ", page + 1, pages.count)
                                : "",
                &screen);
    size_t rows = room->display.rows;
    // A fixed margin, so that the text does not jump as the slide grows.
    size_t margin = rows >= ROOMY_ROWS ? rows / 12 : 1;
    pad_to(arena, &screen, HEADING_ROWS + size_min(margin, size_less(canvas.rows, body->count)));
    LIST_APPEND(arena, &screen, body);

    StringList footer = footer_lines(room, &canvas, page + 1 < pages.count);
    size_t footer_at = rows ? size_less(rows, PROMPT_ROWS + footer.count) : screen.count + 1;
    pad_to(arena, &screen, footer_at);
    screen.count = footer_at;
    for (size_t i = 0; i < footer.count && (rows == 0 || screen.count + PROMPT_ROWS < rows); i++)
        LIST_PUSH(arena, &screen,
                  arena_format(arena, "%*s%s", (int)canvas.text_left, "", footer.items[i]));
    return screen;
}
