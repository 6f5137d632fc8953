// oddly handout: a lesson as a worksheet to print.
#include "base/path.h"
#include "course/classroom/handout.h"
#include "terminal/commands.h"
#include "terminal/console.h"

static void remark_if_nothing_varies(Arena *arena, const Lesson *lesson) {
    for (size_t i = 0; i < lesson->steps.count; i++)
        if (lesson->steps.items[i]->vary.count > 0)
            return;
    View remark = {.arena = arena};
    view_say(&remark, TONE_HINT,
             "No step of this lesson has `vary`, so every seed gives the same numbers.");
    console_remark(&remark);
}

static ExitCode run(Call *call) {
    if (call->words.count != 1)
        return console_refuse("Name one lesson, as in `handout difference`. `lessons` lists them.");
    const char *path = call_flag(call, "output");
    if (call->at_prompt && !path && !console_is_redirected())
        return console_refuse("Say where to write it, as in `handout %s > sheet.html`.",
                              call->words.items[0]);
    HandoutOptions options = {.key = call_flag(call, "key") != NULL,
                              .varied = call_flag(call, "seed") != NULL,
                              .seed = call->seed};
    Error error;
    const Lesson *lesson = lesson_open(call->arena, call->words.items[0], &error);
    const char *html = lesson ? handout_html(call->arena, lesson, &options, &error) : NULL;
    if (!html || (path && !path_write_file(path, html, &error)))
        return console_report(&error);
    if (options.varied)
        remark_if_nothing_varies(call->arena, lesson);
    if (path)
        console_say(TONE_GOOD, "Wrote %s. Open it in a browser to print it.", path);
    else
        console_write(html);
    return EXIT_DONE;
}

static const Flag FLAGS[] = {
    {"key", NULL, "add the answers, model proofs and teacher's notes"},
    {"output", "FILE", "write to this file, not to standard output"},
    {0},
};

const Command COMMAND_HANDOUT = {
    .name = "handout",
    .arguments = "ID-OR-FILE",
    .summary = "write a worksheet as one HTML file",
    .example = "handout difference --key",
    .flags = FLAGS,
    .takes = TAKES_LESSON,
    .run = run,
};
