#include "course/classroom/handout.h"

#include <inttypes.h>
#include <string.h>

#include "course/classroom/sheet.h"
#include "course/step/show.h"
#include "view/html.h"
#include "view/markup.h"

// The page has no size of its own, so it takes the printer's.
static const char STYLE[] =
    "@page { margin: 12mm 16mm; }\n"
    "body { font: 10.5pt/1.3 Georgia, 'DejaVu Serif', serif; color: #000; background: #fff;\n"
    "  max-width: 178mm; margin: 0 auto; overflow-wrap: anywhere; }\n"
    "@media screen { body { padding: 10mm; } }\n"
    "h1 { font-size: 19pt; margin: 0 0 2mm; }\n"
    "p, pre, figure, table { margin: 0 0 1.8mm; }\n"
    "p { white-space: pre-line; }\n"
    "pre, code { font-family: 'DejaVu Sans Mono', Menlo, Consolas, monospace; font-size: 9.5pt; }\n"
    "pre { white-space: pre-wrap; }\n"
    "svg { max-width: 100%; height: auto; vertical-align: middle; }\n"
    "figure { text-align: center; break-inside: avoid; }\n"
    "figure svg { max-height: 170mm; }\n"
    "section { position: relative; padding-left: 9mm; margin-top: 3.5mm; break-inside: avoid; }\n"
    ".number { position: absolute; left: 0; font-weight: bold; }\n"
    ".question, .title, .good { font-weight: bold; }\n"
    ".quiet, .aside, .sheet { color: #444; font-size: 10pt; }\n"
    ".who { display: flex; gap: 3mm; margin: 6mm 0 3mm; }\n"
    ".who span { flex: 1; border-bottom: 1px solid #888; }\n"
    ".who span:first-of-type { flex: 3; }\n"
    ".line { height: 8mm; border-bottom: 1px solid #aaa; display: flow-root; min-width: 60mm; }\n"
    ".beside { float: left; margin-right: 4mm; }\n"
    ".frame { font-size: 10pt; line-height: 5mm; }\n"
    ".gap { display: inline-block; width: 45mm; height: 6mm; border-bottom: 1px solid #888; }\n"
    ".gap.whole { width: 130mm; }\n"
    ".stop { clear: both; margin: 3mm 0 0 -9mm; border-bottom: 2px dashed #555; text-align: "
    "right;\n"
    "  font-size: 8.5pt; color: #444; }\n"
    "section:has(.grid) { break-after: avoid; }\n" // the question about a table stays with it
    ".turn { break-before: page; }\n"
    "@media screen { .turn { margin-top: 60vh; } }\n"
    "table { border-collapse: collapse; }\n"
    "tr { break-inside: avoid; }\n"
    "td, th { padding: 0.6mm 2mm; text-align: left; overflow-wrap: normal; }\n"
    ".ruled td, .ruled th { border: 1px solid #999; }\n"
    ".grid td, .grid th { padding: 0.6mm; text-align: center; min-width: 6.5mm; height: 6mm; }\n"
    ".moves { width: 100%; font-size: 10pt; }\n"
    ".moves td { height: 6mm; }\n"
    ".moves th:nth-child(3) { width: 45%; }\n"
    ".play { font-size: 10pt; }\n"
    ".play svg { max-height: 7mm; width: auto; }\n"
    "svg.places { display: inline-block; margin-right: 6mm; }\n"
    ".play svg.places { max-height: 45mm; }\n";

static const char KEY_STYLE[] =
    ".key, .notes { margin: 2mm 0; padding: 1mm 3mm; font-size: 10pt; break-inside: avoid; }\n"
    ".key { border-left: 3px solid #15803d; }\n"
    ".notes { border: 1px dotted #555; }\n"
    "pre + pre { margin-top: -1.8mm; }\n";

static void add_theorem(Sheet *sheet) {
    const Step *step = sheet->stage->step;
    if (step->own_theorem)
        return;
    const char *theorem = spoilers_hide(&sheet->spoilers, sheet->arena, step, step->theorem);
    text_format(&sheet->html, "<p>To prove: <code>%s</code></p>\n",
                markup_escape(sheet->arena, text_trim(sheet->arena, theorem)));
}

static bool first_error(const View *view, Error *error) {
    for (size_t i = 0; error && i < view->blocks.count; i++)
        if (view->blocks.items[i].kind == BLOCK_ERROR) {
            *error = *view->blocks.items[i].error;
            break;
        }
    return false;
}

static bool add_body(Sheet *sheet, bool key, Error *error) {
    const Activity *activity = sheet->activity;
    View body = {.arena = sheet->arena};
    if (!(key ? activity_show_body : activity_show_unsolved)(activity, &body))
        return first_error(&body, error);
    if (!key && activity->kind->is_proof)
        add_theorem(sheet);
    if (activity_asks_about_start(activity))
        sheet_add_start(sheet, !key && body.blocks.count == 0);
    html_add_view(&sheet->html, &body);
    return true;
}

static void add_box(Sheet *sheet, const char *class_name, const View *view) {
    if (view->blocks.count == 0)
        return;
    text_format(&sheet->html, "<div class=\"%s\">\n", class_name);
    html_add_view(&sheet->html, view);
    text_add(&sheet->html, "</div>\n");
}

static bool add_key(Sheet *sheet, Error *error) {
    const Stage *stage = sheet->stage;
    const Step *step = stage->step;
    View answer = {.arena = sheet->arena};
    if (!activity_show_answer(sheet->activity, &answer))
        return first_error(&answer, error);
    for (size_t i = 0; i < stage->hints.count; i++)
        view_say(&answer, TONE_HINT, "Hint %zu: %s", i + 1, stage->hints.items[i]);
    for (size_t i = 0; i < step->mistakes.count; i++) {
        const Mistake *mistake = &step->mistakes.items[i];
        const char *said = stage_fill(sheet->arena, stage, mistake->answer->text);
        view_say(&answer, TONE_HINT, "If they say `%.*s`: %s",
                 (int)strlen(said) - ends_with(said, "."), said,
                 stage_fill(sheet->arena, stage, mistake->say));
    }
    add_box(sheet, "key", &answer);
    View notes = {.arena = sheet->arena};
    if (step->notes)
        show_passage(
            &notes, TONE_PLAIN,
            arena_format(sheet->arena, "Notes: %s", stage_fill(sheet->arena, stage, step->notes)));
    add_box(sheet, "notes", &notes);
    return true;
}

// What follows a question often settles it, so a dashed line says to stop.
static void add_pupils_part(Sheet *sheet, bool is_last) {
    const StepKind *kind = sheet->activity->kind;
    sheet_add_room_to_write(sheet);
    if (!is_last && kind->is_one_line)
        text_format(&sheet->html, "<div class=\"stop\">%s</div>\n",
                    kind->is_guess ? "Write your guess in pen before you go on." : "");
    spoilers_note(&sheet->spoilers, sheet->arena, sheet->activity);
}

static bool add_step(Sheet *sheet, bool key, bool is_last, Error *error) {
    const Step *step = sheet->stage->step;
    Stage worded = *sheet->stage;
    worded.text = spoilers_hide(&sheet->spoilers, sheet->arena, step, worded.text);
    View text = {.arena = sheet->arena};
    show_text(&worded, &text);
    text_format(&sheet->html, "<section%s>\n<span class=\"number\">%zu</span>\n",
                spoilers_turn_page(&sheet->spoilers, sheet->arena, sheet->stage) ? " class=\"turn\""
                                                                                 : "",
                step->index + 1);
    html_add_view(&sheet->html, &text);
    if (!add_body(sheet, key, error) || (key && !add_key(sheet, error)))
        return false;
    if (!key)
        add_pupils_part(sheet, is_last);
    text_add(&sheet->html, "</section>\n");
    return true;
}

static void add_head(Text *html, const Lesson *lesson, const HandoutOptions *options) {
    const char *title = markup_escape(html->arena, lesson->title);
    const char *edition = options->key ? ": teacher's key" : "";
    text_format(html,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<title>%s%s</title>\n<style>\n%s%s</style>\n</head>\n<body>\n<h1>%s%s</h1>\n",
                title, edition, STYLE, options->key ? KEY_STYLE : "", title, edition);
    if (options->varied)
        text_format(html, "<p class=\"sheet\">Sheet %" PRIu64 "</p>\n", options->seed);
    if (!options->key)
        text_add(
            html,
            "<div class=\"who\">Name <span></span> Date <span></span></div>\n"
            "<p class=\"quiet\">No peeking: cover the page with another sheet, and slide "
            "it down to one dashed line at a time. Finish each page before you turn over.</p>\n");
}

static void add_learnt(Sheet *sheet, const Lesson *lesson) {
    View learnt = {.arena = sheet->arena};
    for (size_t i = 0; i < lesson->learnt.count; i++) {
        if (i == 0)
            view_say(&learnt, TONE_TITLE, "What the class should take away");
        view_say(&learnt, TONE_PLAIN, "%s", lesson->learnt.items[i]);
    }
    add_box(sheet, "key", &learnt);
}

const char *handout_html(Arena *arena, const Lesson *lesson, const HandoutOptions *options,
                         Error *error) {
    Sheet sheet = {.html = {.arena = arena}, .arena = arena_new(), .spoilers = spoilers_new(arena)};
    StageOptions numbers = {.varied = options->varied, .seed = options->seed};
    add_head(&sheet.html, lesson, options);
    bool done = true;
    for (size_t i = 0; done && i < lesson->steps.count; i++) {
        arena_clear(sheet.arena);
        sheet.stage = stage_open(sheet.arena, lesson->steps.items[i], &numbers, error);
        Activity *activity = sheet.stage ? activity_open(sheet.stage) : NULL;
        sheet.activity = activity;
        done = activity && add_step(&sheet, options->key, i + 1 == lesson->steps.count, error);
        activity_free(activity);
    }
    if (options->key)
        add_learnt(&sheet, lesson);
    text_add(&sheet.html, "</body>\n</html>\n");
    arena_free(sheet.arena);
    return done ? text_string(&sheet.html) : NULL;
}
