#include "course/classroom/sheet.h"

#include <string.h>

#include "base/arithmetic.h"
#include "game/rules/record.h"
#include "tutor/guide/script.h"
#include "view/drawing.h"
#include "view/markup.h"

enum { MOST_MOVE_ROWS = 8 };
enum { FEWEST_PROOF_LINES = 5, MOST_PROOF_LINES = 18 };

static void add_lines(Sheet *sheet, size_t count) {
    text_repeat(&sheet->html, "<div class=\"line\"></div>\n", count);
}

static void add_instruction(Sheet *sheet, const char *sentence) {
    text_format(&sheet->html, "<p class=\"quiet\">%s</p>\n", sentence);
}

void sheet_add_start(Sheet *sheet, bool beside) {
    const Setup *setup = sheet->stage->setup;
    PlayRow row = record_row(sheet->arena, setup, &(ExprList){0}, NULL, NULL, &setup->start);
    text_format(&sheet->html, "<p%s>%s</p>\n", beside ? " class=\"beside\"" : "",
                text_trim(sheet->arena, board_svg(sheet->arena, &row)));
}

// A grid is too large to copy out after every move.
static void add_boards_to_draw_on(Sheet *sheet, bool puzzle) {
    const Setup *setup = sheet->stage->setup;
    PlayRow row = record_row(sheet->arena, setup, &(ExprList){0}, NULL, NULL, &setup->start);
    add_instruction(
        sheet, puzzle ? "Play on these boards, in pencil or with counters, and list your moves."
                      : "Play with a partner on these boards, and list the moves.");
    text_add(&sheet->html, "<p>");
    text_repeat(&sheet->html, board_svg(sheet->arena, &row), 2);
    text_add(&sheet->html, "</p>\n");
    text_repeat(&sheet->html, "<div class=\"line\"></div>\n", 2);
}

static void add_move_table(Sheet *sheet) {
    const Stage *stage = sheet->stage;
    const Game *game = stage->setup->game;
    StringList watched = record_headings(sheet->arena, &stage->watch);
    bool puzzle = game_is_puzzle(game);
    if (game->plan.rows) {
        add_boards_to_draw_on(sheet, puzzle);
        return;
    }
    add_instruction(sheet, puzzle ? "Write down each move."
                                  : "Play with a partner, and write down each move.");
    sheet_add_start(sheet, false);
    text_format(
        &sheet->html,
        "<table class=\"ruled moves\">\n<tr><th>%s</th><th>move</th><th>board after it</th>",
        puzzle ? "turn" : "player");
    for (size_t i = 0; i < watched.count; i++)
        text_format(&sheet->html, "<th>%s</th>", markup_escape(sheet->arena, watched.items[i]));
    size_t entries = game_has_entries(game) ? stage->setup->start.count : 0;
    size_t rows = entries > 3 ? size_min(entries - 1, MOST_MOVE_ROWS) : MOST_MOVE_ROWS;
    for (size_t i = 0; i < rows; i++) {
        const char *who = puzzle ? arena_format(sheet->arena, "%zu", i + 1) : game->players[i % 2];
        text_format(&sheet->html, "</tr>\n<tr><td>%s</td>", markup_escape(sheet->arena, who));
        text_repeat(&sheet->html, "<td></td>", 2 + watched.count);
    }
    text_add(&sheet->html, "</tr>\n</table>\n");
}

static void add_frame(Sheet *sheet, const char *frame, size_t part_lines) {
    StringList lines = text_lines(sheet->arena, frame);
    text_add(&sheet->html, "<pre class=\"frame\">");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = markup_escape(sheet->arena, lines.items[i]);
        if (same_text(text_trim(sheet->arena, line), GAP_MARK)) {
            for (size_t k = 0; k < part_lines; k++)
                text_format(&sheet->html, "%.*s<span class=\"gap whole\"></span>\n",
                            (int)strspn(line, " "), line);
            continue;
        }
        for (const char *gap = strstr(line, GAP_MARK); gap; gap = strstr(line, GAP_MARK)) {
            text_format(&sheet->html, "%.*s<span class=\"gap\"></span>", (int)(gap - line), line);
            line = gap + strspn(gap, "_");
        }
        text_format(&sheet->html, "%s\n", line);
    }
    text_add(&sheet->html, "</pre>\n");
}

// What the model needs for each part that the frame leaves out, and a line to spare.
static size_t lines_for_a_part(Arena *arena, const char *frame, size_t model_lines) {
    StringList lines = text_lines(arena, frame);
    size_t parts = 0;
    for (size_t i = 0; i < lines.count; i++)
        parts += same_text(text_trim(arena, lines.items[i]), GAP_MARK);
    return size_min(size_less(model_lines, lines.count) / size_max(parts, 1) + 2, MOST_PROOF_LINES);
}

static void add_room_for_proof(Sheet *sheet) {
    const Step *step = sheet->stage->step;
    size_t model_lines = step->model ? text_lines(sheet->arena, step->model).count : 0;
    if (step->provided)
        add_frame(sheet, spoilers_hide_frame(&sheet->spoilers, sheet->arena, step),
                  lines_for_a_part(sheet->arena, step->provided, model_lines));
    else
        add_lines(sheet, size_min(size_max(model_lines + 1, FEWEST_PROOF_LINES), MOST_PROOF_LINES));
}

void sheet_add_room_to_write(Sheet *sheet) {
    const StepKind *kind = sheet->activity->kind;
    if (kind->instruction)
        add_instruction(sheet, kind->instruction);
    if (kind->is_game)
        add_move_table(sheet);
    if (kind->is_proof)
        add_room_for_proof(sheet);
    add_lines(sheet, kind->ruled_lines);
}
