#include <inttypes.h>

#include "course/homework/practice.h"
#include "terminal/command.h"
#include "terminal/console.h"
#include "terminal/lesson_console.h"

static ExitCode run(Call *call) {
    if (call->words.count > 1)
        return console_refuse("`practice` takes one lesson, or none for the whole course.");
    const char *only = call->words.count > 0 ? call->words.items[0] : NULL;
    Error error;
    Practice *practice = practice_open(call->arena, call->learner, only, &error);
    if (!practice)
        return console_report(&error);
    uint64_t seed = call_flag(call, "seed") ? call->seed : practice_pick_seed(practice, call->seed);
    const Lesson *set = practice_set(practice, seed);
    if (set->steps.count == 0) {
        console_refuse("Every problem that I tried was too large to work out. Try another seed.");
        return EXIT_UNDECIDED;
    }
    View opening = {.arena = call->arena};
    Session *session = session_unsaved(set, seed, &opening);
    lesson_converse(session, &opening);
    View closing = {.arena = call->arena};
    practice_finish(practice, session_work(session), &closing);
    view_say(&closing, TONE_QUIET, "`practice %s%s--seed %" PRIu64 "` repeats this set.",
             only ? only : "", only ? " " : "", seed);
    console_show(&closing);
    return lesson_leave(session);
}

const Command COMMAND_PRACTICE = {
    .name = "practice",
    .arguments = "[LESSON]",
    .summary = "try fresh problems, most on what you missed",
    .example = "practice --seed 7",
    .takes = TAKES_LESSON,
    .run = run,
};
