// Lays a slide out. Nothing here changes it.
#include "course/classroom/slide.h"

#include <string.h>

#include "base/arithmetic.h"
#include "course/classroom/figure.h"
#include "course/classroom/tree_figure.h"
#include "course/step/show.h"
#include "view/fit.h"

enum { ROWS_FOR_EACH_SIZE = 9, LARGEST_SIZE = 5, USUAL_SIZE = 2, FEWEST_PROOF_LINES = 6 };

// What is worked out once, however many sizes are tried.
typedef struct {
    const Slide *slide;
    View text;
    PlayView play; // for the figure; may have no rows
    size_t news;
    View earlier; // the rest of the body, up to the last click
    View latest;  // and since it
    ViewList votes;
    ViewList results;
    const View *ending; // NULL while it is hidden
} Parts;

static void gather_body(Arena *arena, Parts *parts) {
    const Slide *slide = parts->slide;
    bool asks = step_is_question(slide->step);
    bool has_figure = asks || slide->step->kind == STEP_DEMO;
    for (size_t i = 0, click = 0; i < slide->body.blocks.count; i++) {
        const Block *block = &slide->body.blocks.items[i];
        if (block->kind == BLOCK_PAUSE && !asks) {
            if (click++ == slide->click)
                break;
            view_append(&parts->earlier, &parts->latest);
            parts->latest.blocks.count = 0;
        } else if (block->kind == BLOCK_PLAY && has_figure) {
            parts->play.watch_names = block->play.watch_names;
            for (size_t row = 0; row < block->play.rows.count; row++)
                LIST_PUSH(arena, &parts->play.rows, block->play.rows.items[row]);
        } else {
            LIST_PUSH(arena, &parts->latest.blocks, *block);
        }
    }
    parts->news = asks ? parts->play.rows.count : 1;
}

static Parts gather(Arena *arena, const Slide *slide) {
    const View empty = {.arena = arena};
    Parts parts = {.slide = slide, .text = empty, .earlier = empty, .latest = empty};
    if (slide->stage)
        show_text(slide->stage, &parts.text);
    gather_body(arena, &parts);
    if (slide->recalls_proof && !slide->revealed) {
        view_gap(&parts.latest);
        view_lines(&parts.latest, TONE_PLAIN, "%s", slide->step->proof->model);
    }
    if (slide->match.play) {
        parts.play = match_rows(arena, &slide->match);
        parts.news = slide->match.news;
    }
    parts.votes = poll_vote_charts(arena, &slide->poll, slide->revealed ? slide->question : NULL);
    const View results[] = {poll_tally_chart(arena, &slide->poll), slide->simulation};
    for (size_t i = 0; i < COUNT_OF(results); i++)
        if (results[i].blocks.count > 0)
            LIST_PUSH(arena, &parts.results, results[i]);
    if (slide->click == slide->clicks && slide->ending.blocks.count > 0)
        parts.ending = &slide->ending;
    return parts;
}

static void begin_part(Canvas *canvas, const Parts *parts, SlidePart part) {
    if (parts->slide->newest == part)
        canvas_focus_next(canvas);
}

static void add_lower_parts(Canvas *canvas, const Parts *parts) {
    begin_part(canvas, parts, PART_CHARTS);
    canvas_add_columns(canvas, parts->votes.items, parts->votes.count);
    canvas_add_columns(canvas, parts->results.items, parts->results.count);
    begin_part(canvas, parts, PART_REPLY);
    canvas_add_view(canvas, &parts->slide->reply);
    begin_part(canvas, parts, PART_ANSWER);
    if (parts->ending)
        canvas_add_view(canvas, parts->ending);
}

// Large, a tree is drawn from the top down if it can be. Otherwise it is an outline.
static void add_latest(Canvas *canvas, const View *latest, bool large) {
    bool is_tree = latest->blocks.count == 1 && latest->blocks.items[0].kind == BLOCK_TREE;
    if (!large || !is_tree || !tree_figure_add(canvas, &latest->blocks.items[0].tree))
        canvas_add_view(canvas, latest);
}

// Size 0 is for a crowded slide. False if the board was shortened, or the parts need more than a
// page.
static bool draw_at_size(Canvas *canvas, const Parts *parts, size_t size) {
    bool whole = true;
    if (size > 0)
        canvas_add_view(canvas, &parts->slide->evidence);
    canvas_add_view(canvas, &parts->text);
    begin_part(canvas, parts, PART_BODY);
    if (parts->play.rows.count > 0)
        whole = figure_add(canvas, &parts->play, parts->news, size);
    canvas_add_view(canvas, &parts->earlier);
    if (parts->play.rows.count == 0)
        begin_part(canvas, parts, PART_BODY);
    add_latest(canvas, &parts->latest, size > 0);
    add_lower_parts(canvas, parts);
    return whole && canvas->lines.count <= canvas->rows;
}

static Canvas draw_largest(const Parts *parts, Canvas blank) {
    size_t largest = blank.rows == SIZE_MAX ? USUAL_SIZE : blank.rows / ROWS_FOR_EACH_SIZE;
    Canvas canvas = blank;
    for (size_t size = size_min(size_max(largest, 1), LARGEST_SIZE); size > 0; size--) {
        canvas = blank;
        if (draw_at_size(&canvas, parts, size))
            return canvas;
        if (parts->play.rows.count == 0) {
            draw_at_size(&blank, parts, 0);
            return blank;
        }
    }
    // Big digits give way to what the room has said, but not to a long text, which gets its page.
    bool crowded = parts->votes.count > 0 || parts->results.count > 0 || parts->ending ||
                   parts->slide->reply.blocks.count > 0 || parts->latest.blocks.count > 0;
    Canvas small = blank;
    return canvas.lines.count > canvas.rows && crowded && draw_at_size(&small, parts, 0) ? small
                                                                                         : canvas;
}

// The model up to the last click, or the room's own lines. Once those are finished, the reply has
// them.
static StringList proof_so_far(Arena *arena, const Slide *slide) {
    StringList lines = {0};
    for (size_t i = 0; i < slide->walk.lines.count && i <= slide->click; i++)
        LIST_PUSH(arena, &lines, slide->walk.lines.items[i].text);
    if (lines.count > 0 || guide_is_finished(slide->guide))
        return lines;
    StringList own = text_lines(arena, guide_text(slide->guide, arena, NULL));
    for (size_t i = 0; i < own.count; i++)
        if (!is_blank(own.items[i]) && !(i + 1 == own.count && same_text(own.items[i], "qed")))
            LIST_PUSH(arena, &lines, own.items[i]);
    return lines;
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

static View remarks_on_newest_line(Arena *arena, const Parts *parts) {
    const ModelWalk *walk = &parts->slide->walk;
    View remarks = {.arena = arena};
    if (walk->lines.count == 0 || parts->ending)
        return remarks;
    const WalkLine *line = &walk->lines.items[size_min(parts->slide->click, walk->lines.count - 1)];
    if (line->gloss)
        view_say(&remarks, TONE_PLAIN, "%s", line->gloss);
    if (line->tried)
        view_say(&remarks, TONE_HINT, "%s", line->tried);
    return remarks;
}

static Canvas draw_proof(const Parts *parts, Canvas canvas) {
    StringList proof = proof_so_far(canvas.arena, parts->slide);
    View remarks = remarks_on_newest_line(canvas.arena, parts);
    Canvas below = canvas;
    canvas_add_view(&below, &remarks);
    add_lower_parts(&below, parts);
    Canvas with_text = canvas;
    canvas_add_view(&with_text, &parts->text);
    size_t rows = size_less(canvas.rows, below.lines.count + 1);
    size_t rows_under_text = size_less(rows, with_text.lines.count + 1);
    // The step's text gives way once the proof needs its room.
    bool is_opening = parts->slide->walk.lines.count > 0 && parts->slide->click == 0;
    if (is_opening || size_max(proof_rows(&canvas, &proof, SIZE_MAX).count, 1) <= rows_under_text) {
        canvas = with_text;
        rows = rows_under_text;
    }
    begin_part(&canvas, parts, PART_BODY);
    // A reply that leaves no room for the room's lines is one that quotes them.
    if (!parts->slide->guide || rows >= FEWEST_PROOF_LINES)
        canvas_add_text(&canvas, proof_rows(&canvas, &proof, size_max(rows, FEWEST_PROOF_LINES)));
    canvas_add_view(&canvas, &remarks);
    add_lower_parts(&canvas, parts);
    return canvas;
}

Canvas slide_draw(const Slide *slide, Canvas blank) {
    Parts parts = gather(blank.arena, slide);
    bool has_proof = slide->walk.lines.count > 0 || slide->guide;
    return has_proof ? draw_proof(&parts, blank) : draw_largest(&parts, blank);
}
