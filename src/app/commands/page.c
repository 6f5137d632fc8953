// oddly page: the whole tutor as one HTML file, with a teacher's own lessons in it.
#include "course/classroom/page.h"
#include "app/commands.h"
#include "base/path.h"

static ExitCode run(Call *call) {
    const char *path = call_flag(call, "output");
    if (call->at_prompt && !path && !call_surface(call).is_saved)
        return call_refuse(call, "Say where to write it, as in `page mine.yaml > class.html`.");
    Error error;
    const char *html = page_html(call->arena, &call->words, &error);
    if (!html)
        return call_report(call, &error);
    if (!path) {
        call_write(call, html);
        return EXIT_DONE;
    }
    if (!(page_is_one(call->arena, path) ? path_write_file(path, html, &error)
                                         : call_save(call, path, html, &error)))
        return call_report(call, &error);
    call_say(call, TONE_GOOD, "Wrote %s. It opens in any browser, and needs no network.", path);
    return EXIT_DONE;
}

static const Flag FLAGS[] = {
    {"output", "FILE", "write to this file, not to standard output"},
    FORCE_FLAG,
    {0},
};

const Command COMMAND_PAGE = {
    .name = "page",
    .arguments = "[LESSON...]",
    .summary = "write the tutor as one web page, with your lessons",
    .example = "page my-lesson.yaml > class.html",
    .flags = FLAGS,
    .takes = TAKES_LESSON,
    .run = run,
};
