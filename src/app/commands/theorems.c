#include "course/homework/theorems.h"
#include "app/command.h"
#include "base/job.h"
#include "base/text.h"
#include "view/json.h"

static void write_json(const Call *call, const OwnTheorems *theorems) {
    Json json = json_start(call->arena);
    for (size_t i = 0; i < theorems->count; i++) {
        const OwnTheorem *theorem = &theorems->items[i];
        json_open_object(&json, NULL);
        json_string(&json, "name", theorem->name);
        json_string(&json, "theorem", theorem->statement);
        json_string(&json, "lesson", theorem->lesson);
        json_string(&json, "source", theorem->source);
        json_string(&json, "aid", theorem->aid == AID_NONE ? NULL : aid_word(theorem->aid));
        json_bool(&json, "citable", !theorem->is_about_game);
        json_string(&json, "proof", theorem->proof);
        json_string(&json, "paragraph", theorem->paragraph);
        json_close_object(&json);
        json_end_line(&json);
    }
    call_write(call, text_string(&json.text));
}

static void show_one(const OwnTheorem *theorem, View *view) {
    view_say(view, TONE_TITLE, "%s (%s)", theorem->name, theorem->source);
    view_lines(view, TONE_PLAIN, "%s", text_trim(view->arena, theorem->proof));
    const StringList paragraphs =
        text_lines(view->arena, theorem->paragraph ? theorem->paragraph : "");
    for (size_t i = 0; i < paragraphs.count; i++) {
        if (!is_blank(paragraphs.items[i])) {
            view_gap(view);
            view_say(view, TONE_PLAIN, "%s", paragraphs.items[i]);
        }
    }
    if (!theorem->is_about_game) {
        view_gap(view);
        view_say(view, TONE_QUIET, "To use it in `prove`, end a line with `by %s`.", theorem->name);
    }
}

static void show_list(const OwnTheorems *theorems, View *view) {
    for (size_t i = 0; i < theorems->count; i++) {
        const OwnTheorem *theorem = &theorems->items[i];
        if (i == 0 || !same_text(theorem->source, theorems->items[i - 1].source))
            view_say(view, TONE_TITLE, "%s", theorem->source);
        view_say(view, TONE_PLAIN, "  %s: %s", theorem->name, theorem->statement);
    }
    view_say(view, TONE_QUIET, "%s",
             theorems->count > 0
                 ? "`theorems NAME` shows your proof, and tells it in plain English."
                 : "You have no theorems yet. Each proof that you finish will be listed here.");
}

static ExitCode run(Call *call) {
    OwnTheorems theorems = theorems_read(call->arena, call->learner);
    const char *name = call_text(call);
    if (job_status(NULL) != JOB_DONE) {
        call_refuse(call, "Stopped before all your proofs were checked.");
        return EXIT_UNDECIDED;
    }
    while (*name && theorems.count > 0 && !same_ignoring_case(theorems.items->name, name))
        theorems = (OwnTheorems){theorems.items + 1, theorems.count - 1, 0};
    if (*name && theorems.count == 0)
        return call_refuse(call, "You have no theorem called %s. `theorems` lists them.", name);
    theorems.count = *name ? 1 : theorems.count;
    View view = {.arena = call->arena};
    if (call_flag(call, "json"))
        write_json(call, &theorems);
    else if (*name)
        show_one(theorems.items, &view);
    else
        show_list(&theorems, &view);
    call_show(call, &view);
    return EXIT_DONE;
}

const Command COMMAND_THEOREMS = {
    .name = "theorems",
    .arguments = "[NAME]",
    .summary = "list what you have proved, or show one proof",
    .example = "theorems",
    .flags = (const Flag[]){{"json", NULL, "print one JSON object for each theorem"}, {0}},
    .takes = TAKES_TEXT,
    .run = run,
};
