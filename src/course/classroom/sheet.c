#include "course/classroom/sheet.h"

#include <string.h>

#include "base/arithmetic.h"
#include "course/kinds/kinds.h"
#include "tutor/guide/script.h"
#include "view/markup.h"

enum { FEWEST_PROOF_LINES = 5, MOST_PROOF_LINES = 18, LONG_FRAME = 6 };

static void add_lines(Sheet *sheet, size_t count) {
    text_repeat(&sheet->html, "<div class=\"line\"></div>\n", count);
}

static void add_instruction(Sheet *sheet, const char *sentence) {
    text_format(&sheet->html, "<p class=\"quiet\">%s</p>\n", sentence);
}

static void add_frame(Sheet *sheet, const char *frame, size_t part_lines) {
    StringList lines = text_lines(sheet->arena, frame);
    text_format(&sheet->html, "<pre class=\"frame%s\">", lines.count > LONG_FRAME ? " long" : "");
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

bool sheet_is_for_colouring(const Sheet *sheet) {
    return sheet->activity->kind == &STEP_COLOUR;
}

void sheet_add_room_to_write(Sheet *sheet) {
    const StepKind *kind = sheet->activity->kind;
    if (kind->instruction)
        add_instruction(sheet, kind->instruction);
    if (kind->is_game)
        sheet_add_boards_to_play_on(sheet);
    if (sheet_is_for_colouring(sheet))
        sheet_add_boards_to_colour(sheet);
    if (kind->is_proof)
        add_room_for_proof(sheet);
    add_lines(sheet, kind->ruled_lines);
}
