// Lays the parts of a screen out on a canvas.
#include "view/projector/projector.h"

#include <string.h>

#include "base/arithmetic.h"
#include "view/fit.h"
#include "view/projector/figure.h"
#include "view/projector/tree_figure.h"

enum { ROWS_FOR_EACH_SIZE = 9, LARGEST_SIZE = 5, USUAL_SIZE = 2, FEWEST_PROOF_LINES = 6 };

static void begin_part(Canvas *canvas, const Screen *screen, ScreenPart part) {
    if (screen->newest == part)
        canvas_focus_next(canvas);
}

static void add_lower_parts(Canvas *canvas, const Screen *screen) {
    begin_part(canvas, screen, PART_CHARTS);
    canvas_add_columns(canvas, screen->votes.items, screen->votes.count);
    canvas_add_columns(canvas, screen->results.items, screen->results.count);
    begin_part(canvas, screen, PART_REPLY);
    canvas_add_view(canvas, &screen->reply);
    begin_part(canvas, screen, PART_ANSWER);
    canvas_add_view(canvas, &screen->answer);
}

// Large, a tree is drawn from the top down if it can be. Otherwise it is an outline.
static void add_latest(Canvas *canvas, const View *latest, bool large) {
    bool is_tree = latest->blocks.count == 1 && latest->blocks.items[0].kind == BLOCK_TREE;
    if (!large || !is_tree || !tree_figure_add(canvas, &latest->blocks.items[0].tree))
        canvas_add_view(canvas, latest);
}

// Size 0 is for a crowded slide. False if the board was shortened, or the parts need more than a
// page.
static bool draw_at_size(Canvas *canvas, const Screen *screen, size_t size) {
    bool whole = true;
    if (size > 0)
        canvas_add_view(canvas, &screen->evidence);
    canvas_add_view(canvas, &screen->text);
    begin_part(canvas, screen, PART_BODY);
    if (screen->figure.rows.count > 0)
        whole = figure_add(canvas, &screen->figure, screen->news, size);
    canvas_add_view(canvas, &screen->earlier);
    if (screen->figure.rows.count == 0)
        begin_part(canvas, screen, PART_BODY);
    add_latest(canvas, &screen->latest, size > 0);
    add_lower_parts(canvas, screen);
    return whole && canvas->lines.count <= canvas->rows;
}

static Canvas draw_largest(const Screen *screen, Canvas blank) {
    size_t largest = blank.rows == SIZE_MAX ? USUAL_SIZE : blank.rows / ROWS_FOR_EACH_SIZE;
    Canvas canvas = blank;
    for (size_t size = size_min(size_max(largest, 1), LARGEST_SIZE); size > 0; size--) {
        canvas = blank;
        if (draw_at_size(&canvas, screen, size))
            return canvas;
        if (screen->figure.rows.count == 0) {
            draw_at_size(&blank, screen, 0);
            return blank;
        }
    }
    // Big digits give way to what the room has said, but not to a long text, which gets its page.
    bool crowded = screen->votes.count > 0 || screen->results.count > 0 ||
                   screen->answer.blocks.count > 0 || screen->reply.blocks.count > 0 ||
                   screen->latest.blocks.count > 0;
    Canvas small = blank;
    return canvas.lines.count > canvas.rows && crowded && draw_at_size(&small, screen, 0) ? small
                                                                                          : canvas;
}

// With its newest line marked. If it needs more than `rows`, it keeps the theorem and the end.
static StringList proof_rows(const Canvas *canvas, const StringList *proof, size_t rows) {
    Pen pen = canvas_pen(canvas);
    size_t theorem = 0; // its row, since lemmas may come first
    for (size_t i = 0; i < proof->count; i++) {
        bool newest = i + 1 == proof->count;
        if (starts_with(proof->items[i], "theorem"))
            theorem = text_lines(canvas->arena, text_string(&pen.text)).count;
        const char *line = pen_clean(&pen, proof->items[i]);
        size_t indent = strspn(line, " ");
        pen_put(&pen, INK_GOOD, newest && !pen.style.spoken ? pen_pick(&pen, "▶", ">") : "");
        pen_go_to(&pen, 2 + size_min(indent, canvas->text_width / 2));
        pen_wrap(&pen, newest ? INK_STRONG : INK_PLAIN, line + indent, pen.column + 4,
                 canvas->text_width);
    }
    StringList lines = text_lines(canvas->arena, text_string(&pen.text));
    if (lines.count <= rows)
        return lines;
    StringList kept = {lines.items + lines.count - rows, rows, 0};
    kept.items[0] = lines.items[theorem < lines.count - rows ? theorem : 0];
    kept.items[1] = arena_format(canvas->arena, "  %s", ellipsis(pen.style.unicode));
    return kept;
}

static Canvas draw_proof(const Screen *screen, Canvas canvas) {
    const StringList *proof = &screen->proof;
    Canvas below = canvas;
    canvas_add_view(&below, &screen->remarks);
    add_lower_parts(&below, screen);
    Canvas with_text = canvas;
    canvas_add_view(&with_text, &screen->text);
    size_t rows = size_less(canvas.rows, below.lines.count + 1);
    size_t rows_under_text = size_less(rows, with_text.lines.count + 1);
    // The step's text gives way once the proof needs its room.
    bool is_opening = proof->count == 1 && !screen->proof_is_the_rooms;
    if (is_opening || size_max(proof_rows(&canvas, proof, SIZE_MAX).count, 1) <= rows_under_text) {
        canvas = with_text;
        rows = rows_under_text;
    }
    begin_part(&canvas, screen, PART_BODY);
    // A reply that leaves no room for the room's lines is one that quotes them.
    if (!screen->proof_is_the_rooms || rows >= FEWEST_PROOF_LINES)
        canvas_add_text(&canvas, proof_rows(&canvas, proof, size_max(rows, FEWEST_PROOF_LINES)));
    canvas_add_view(&canvas, &screen->remarks);
    add_lower_parts(&canvas, screen);
    return canvas;
}

Canvas projector_lay_out(const Screen *screen, Canvas blank) {
    if (screen->overlay.blocks.count == 0)
        return (screen_has_proof(screen) ? draw_proof : draw_largest)(screen, blank);
    canvas_add_view(&blank, &screen->overlay);
    return blank;
}
