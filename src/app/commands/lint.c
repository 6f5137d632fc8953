#include "course/authoring/lint.h"
#include "app/command.h"
#include "base/catalog.h"
#include "base/job.h"
#include "base/path.h"
#include "base/text.h"
#include "course/authoring/lint_words.h"

static const char *find_file(Arena *arena, const char *name, Error *error) {
    if (path_is_file(name))
        return name;
    const char *game = catalog_find(arena, CATALOG_GAME, name, NULL, NULL);
    const char *lesson = catalog_find(arena, CATALOG_LESSON, name, NULL, error);
    return lesson ? lesson : game;
}

static ExitCode lint_one(const Call *call, Arena *arena, const char *name) {
    Error error;
    Findings findings = {0};
    const char *path = find_file(arena, name, &error);
    LintEnd end = path ? lint_file(arena, path, &findings, &error) : LINT_UNREADABLE;
    if (end == LINT_UNREADABLE)
        return call_report(call, &error);
    Findings notes = {0};
    if (end == LINT_DONE && path_is_plain_file(path))
        lint_words(arena, path, &findings, &notes);
    View remarks = {.arena = arena};
    for (size_t i = 0; i < notes.count; i++) {
        view_say(&remarks, TONE_HINT, "%s:%zu: note: %s %s", path, notes.items[i].line,
                 notes.items[i].cause, notes.items[i].fix);
    }
    call_remark(call, &remarks);
    for (size_t i = 0; i < findings.count; i++)
        call_report(call, &findings.items[i]);
    if (end != LINT_DONE) {
        call_refuse(call, "%s: not all of it was checked. %s", name, error.cause);
        return findings.count > 0 ? EXIT_NO : EXIT_UNDECIDED;
    }
    if (findings.count == 0) {
        call_say(call, TONE_GOOD, "%s: ok", name);
        return EXIT_DONE;
    }
    call_say(call, TONE_BAD, "%s: %zu finding%s", name, findings.count, plural(findings.count));
    return EXIT_NO;
}

static ExitCode run(Call *call) {
    if (call->words.count == 0)
        return call_refuse(call,
                           "Name the games or lessons to check, such as `lint my-lesson.yaml`.");
    ExitCode worst = EXIT_DONE;
    for (size_t i = 0; i < call->words.count && (i == 0 || job_progress("files", i)); i++) {
        Arena *arena = arena_new();
        worst = exit_code_worse(worst, lint_one(call, arena, call->words.items[i]));
        arena_free(arena);
    }
    return worst;
}

const Command COMMAND_LINT = {
    .name = "lint",
    .arguments = "FILE...",
    .summary = "check games and lessons, answers and proofs too",
    .example = "lint my-lesson.yaml",
    .takes = TAKES_FILES,
    .run = run,
};
