#include "course/classroom/handout.h"

#include <inttypes.h>
#include <string.h>

#include "course/classroom/reword.h"
#include "course/classroom/sheet.h"
#include "course/classroom/sheet_style.h"
#include "course/kinds/kinds.h"
#include "course/step/show.h"
#include "view/html.h"
#include "view/markup.h"

static void add_view(Sheet *sheet, View *view) {
    reword_view(sheet->stage->step, view);
    html_add_view(&sheet->html, view);
}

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
    if (!key && sheet_is_for_colouring(sheet))
        return true;
    if (activity_asks_about_start(activity))
        sheet_add_start(sheet, !key && body.blocks.count == 0);
    add_view(sheet, &body);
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
    reword_view(step, &answer);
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

// Once for each game, above the first step that uses it. A game that the pupil invents has none.
static void add_rules(Sheet *sheet) {
    const Step *step = sheet->stage->step;
    const Game *game = step->game && !step->inventor ? step->game->rules : NULL;
    if (!game || step->kind == &STEP_SAY || strings_contain(&sheet->rules_given, game->path))
        return;
    LIST_PUSH(sheet->html.arena, &sheet->rules_given, game->path);
    View rules = {.arena = sheet->arena};
    view_say(&rules, TONE_TITLE, "Rules: %s", game->title);
    if (is_blank(game->rules))
        view_lines(&rules, TONE_PLAIN, "%s", game_describe(sheet->arena, game));
    else
        show_passage(&rules, TONE_PLAIN, game->rules);
    reword_view(step, &rules);
    add_box(sheet, "game", &rules);
}

// A compact sheet has no lead-ups, so the step itself explains the words that they bring in.
static void add_new_words(Sheet *sheet) {
    View words = {.arena = sheet->arena};
    const Step *step = sheet->stage->step;
    for (size_t i = 0; sheet->options->compact && i < step->lead_up.count; i++)
        show_new_words(step->lead_up.items[i], &words);
    show_new_words(step, &words);
    add_view(sheet, &words);
}

// A step with nothing to answer is turned upside down whole. Otherwise only its words are.
static bool add_words_and_body(Sheet *sheet, Guard guard, Error *error) {
    const Step *step = sheet->stage->step;
    const bool key = sheet->options->key;
    const bool is_only_read =
        !step_needs_input(step) && !step->kind->is_proof && !step->kind->is_evidence;
    Stage worded = *sheet->stage;
    worded.text = spoilers_hide(&sheet->spoilers, sheet->arena, step, worded.text);
    View text = {.arena = sheet->arena};
    show_text(&worded, &text);
    if (guard == GUARD_WAIT || guard == GUARD_FLIP)
        text_format(&sheet->html, "<p class=\"guard\">Answer %s%s.</p>\n",
                    step_label(sheet->arena, sheet->spoilers.last_question),
                    guard == GUARD_FLIP ? ", then turn the sheet round" : " first");
    text_format(&sheet->html, "<div class=\"words%s\">\n", guard == GUARD_FLIP ? " flipped" : "");
    add_view(sheet, &text);
    const bool body_is_flipped = guard == GUARD_FLIP && is_only_read;
    text_add(&sheet->html, body_is_flipped ? "" : "</div>\n");
    add_new_words(sheet);
    if (!key && step->kind->is_proof)
        add_theorem(sheet);
    const bool done = add_body(sheet, key, error);
    text_add(&sheet->html, body_is_flipped ? "</div>\n" : "");
    return done;
}

static bool add_section(Sheet *sheet, bool is_last, Error *error) {
    const Guard guard = spoilers_guard(&sheet->spoilers, sheet->arena, sheet->stage);
    if (guard == GUARD_PAGE) // a browser does not start a new page from inside columns
        text_add(&sheet->html, "</div>\n<div class=\"steps\">\n");
    add_rules(sheet);
    text_format(&sheet->html, "<section%s>\n<span class=\"number\">%s</span>\n",
                guard == GUARD_NONE ? "" : " class=\"turn\"",
                step_label(sheet->arena, sheet->stage->step));
    if (!add_words_and_body(sheet, guard, error) || (sheet->options->key && !add_key(sheet, error)))
        return false;
    if (!sheet->options->key)
        add_pupils_part(sheet, is_last);
    text_add(&sheet->html, "</section>\n");
    return true;
}

static bool add_steps(Sheet *sheet, const Steps *steps, Error *error) {
    const StageOptions numbers = {.varied = sheet->options->varied, .seed = sheet->options->seed};
    bool done = true;
    for (size_t i = 0; done && i < steps->count; i++) {
        arena_clear(sheet->arena);
        sheet->stage = stage_open(sheet->arena, steps->items[i], &numbers, error);
        Activity *activity = sheet->stage ? activity_open(sheet->stage) : NULL;
        sheet->activity = activity;
        done = activity && add_section(sheet, i + 1 == steps->count, error);
        activity_free(activity);
    }
    return done;
}

static void add_head(Text *html, const Lesson *lesson, const HandoutOptions *options) {
    const char *title = markup_escape(html->arena, reword_words(html->arena, NULL, lesson->title));
    const char *edition = options->key ? ": teacher's key" : "";
    text_format(html,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<title>%s%s</title>\n",
                title, edition);
    sheet_add_style(html, options);
    text_format(html, "</head>\n<body>\n<h1>%s%s</h1>\n", title, edition);
    if (options->varied)
        text_format(html, "<p class=\"sheet\">Sheet %" PRIu64 "</p>\n", options->seed);
    if (!options->key)
        text_format(html,
                    "<div class=\"who\">Name <span></span> Date <span></span></div>\n"
                    "<p class=\"quiet\">No peeking: cover the page with another sheet, and slide "
                    "it down to one dashed line at a time.%s</p>\n",
                    options->compact ? " Do the left column first." : "");
}

static void add_learnt(Sheet *sheet, const Lesson *lesson) {
    View learnt = {.arena = sheet->arena};
    for (size_t i = 0; i < lesson->learnt.count; i++) {
        if (i == 0)
            view_say(&learnt, TONE_TITLE, "What the class should take away");
        view_say(&learnt, TONE_PLAIN, "%s", lesson->learnt.items[i]);
    }
    reword_view(NULL, &learnt);
    add_box(sheet, "key", &learnt);
}

const char *handout_html(Arena *arena, const Lesson *lesson, const HandoutOptions *options,
                         Error *error) {
    Sheet sheet = {.html = {.arena = arena},
                   .options = options,
                   .arena = arena_new(),
                   .spoilers = spoilers_new(arena)};
    Steps steps = {0}, twins = {0};
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        if (!options->compact)
            LIST_APPEND(arena, &steps, &step->lead_up);
        LIST_PUSH(arena, &steps, step);
        if (!options->compact && step->twin)
            LIST_PUSH(arena, &twins, step->twin);
    }
    add_head(&sheet.html, lesson, options);
    text_add(&sheet.html, "<div class=\"steps\">\n");
    bool done = add_steps(&sheet, &steps, error);
    if (twins.count > 0)
        text_add(&sheet.html, "<h2>Extra practice</h2>\n");
    sheet.spoilers = spoilers_new(arena); // a twin is meant to be like the proof before it
    done = done && add_steps(&sheet, &twins, error);
    if (options->key)
        add_learnt(&sheet, lesson);
    text_add(&sheet.html, "</div>\n</body>\n</html>\n");
    arena_free(sheet.arena);
    return done ? text_string(&sheet.html) : NULL;
}
