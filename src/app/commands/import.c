// oddly import: brings in work that was done on another device.
#include "course/homework/import.h"
#include "app/commands.h"

static ExitCode import_files(const Call *call, SetLessons *set) {
    Error error;
    for (size_t i = 0; i < call->flags.count; i++)
        if (same_text(call->flags.items[i].name, "lesson") &&
            !set_lessons_give(set, call->flags.items[i].value, &error))
            return call_report(call, &error);
    bool whole = true;
    for (size_t i = 0; i < call->words.count; i++) {
        View view = {.arena = call->arena};
        whole = import_work(set, call->words.items[i], call->learner, &view) && whole;
        call_show(call, &view);
    }
    return whole ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitCode run(Call *call) {
    if (call->words.count == 0)
        return call_refuse(call, "Name a hand-in or a progress file, as in `import ada.txt`.");
    SetLessons set = set_lessons_new(call->arena);
    const ExitCode code = import_files(call, &set);
    set_lessons_free(&set);
    return code;
}

const Command COMMAND_IMPORT = {
    .name = "import",
    .arguments = "FILE...",
    .summary = "bring in your work from another device",
    .example = "import ada.txt",
    .flags =
        (const Flag[]){
            {"lesson", "FILE", "your own lesson; it overrides an installed one of that id"}, {0}},
    .takes = TAKES_FILES,
    .run = run,
};
