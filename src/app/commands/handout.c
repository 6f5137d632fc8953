// oddly handout: a lesson as a worksheet to print.
#include "course/classroom/handout.h"
#include <string.h>

#include "app/commands.h"
#include "base/path.h"
#include "base/source.h"
#include "base/text.h"

static void remark_if_nothing_varies(const Call *call, const Lesson *lesson) {
    for (size_t i = 0; i < lesson->steps.count; i++)
        if (lesson->steps.items[i]->vary.count > 0)
            return;
    View remark = {.arena = call->arena};
    view_say(&remark, TONE_HINT,
             "No step of this lesson has `vary`, so every seed gives the same numbers.");
    call_remark(call, &remark);
}

// Every release's handouts have this rule in their style sheet. An empty file has nothing to lose.
static bool is_earlier_handout(Arena *arena, const char *path) {
    Source old;
    return source_read(arena, path, &old, NULL) &&
           (!*old.text || (starts_with(old.text, "<!DOCTYPE html>\n") &&
                           strstr(old.text, "</title>\n<style>\n@page { margin: 12mm 16mm; }\n")));
}

// Nor has a device, such as /dev/null.
static bool write_handout(const Call *call, const char *path, const char *html, Error *error) {
    const bool may_replace =
        path_is_plain_file(path) ? is_earlier_handout(call->arena, path) : path_is_file(path);
    return may_replace ? path_write_file(path, html, error) : call_save(call, path, html, error);
}

static ExitCode run(Call *call) {
    if (call->words.count != 1)
        return call_refuse(call,
                           "Name one lesson, as in `handout difference`. `lessons` lists them.");
    const char *path = call_flag(call, "output");
    if (call->at_prompt && !path && !call_surface(call).is_saved)
        return call_refuse(call, "Say where to write it, as in `handout %s > sheet.html`.",
                           call->words.items[0]);
    HandoutOptions options = {.key = call_flag(call, "key") != NULL,
                              .compact = call_flag(call, "compact") != NULL,
                              .varied = call_flag(call, "seed") != NULL,
                              .seed = call->seed};
    Error error;
    const Lesson *lesson = lesson_open(call->arena, call->words.items[0], &error);
    const char *html = lesson ? handout_html(call->arena, lesson, &options, &error) : NULL;
    if (!html || (path && !write_handout(call, path, html, &error)))
        return call_report(call, &error);
    if (options.varied)
        remark_if_nothing_varies(call, lesson);
    if (path)
        call_say(call, TONE_GOOD, "Wrote %s. Open it in a browser to print it.", path);
    else
        call_write(call, html);
    return EXIT_DONE;
}

static const Flag FLAGS[] = {
    {"key", NULL, "add the answers, model proofs and teacher's notes"},
    {"compact", NULL, "use less paper: two columns, and no lead-ups or extra practice"},
    {"output", "FILE", "write to this file, not to standard output"},
    FORCE_FLAG,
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
