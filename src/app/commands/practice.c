#include <inttypes.h>

#include "app/command.h"
#include "app/lesson_dialogue.h"
#include "course/homework/practice.h"

typedef struct {
    Practice *practice;
    const char *only; // the lesson that was named, or NULL
    uint64_t seed;
} PracticeSet;

static ExitCode end_practice(const Call *call, Session *session, void *context) {
    const PracticeSet *set = context;
    View closing = {.arena = call->arena};
    practice_finish(set->practice, session_work(session), &closing);
    view_say(&closing, TONE_QUIET, "`practice %s%s--seed %" PRIu64 "` repeats this set.",
             set->only ? set->only : "", set->only ? " " : "", set->seed);
    call_show(call, &closing);
    return lesson_leave(call, session);
}

static ExitCode run(Call *call) {
    if (call->words.count > 1)
        return call_refuse(call, "`practice` takes one lesson, or none for the whole course.");
    const char *only = call->words.count > 0 ? call->words.items[0] : NULL;
    Error error;
    Practice *practice = practice_open(call->arena, call->learner, only, &error);
    if (!practice)
        return call_report(call, &error);
    uint64_t seed = call_flag(call, "seed") ? call->seed : practice_pick_seed(practice, call->seed);
    const Lesson *set = practice_set(practice, seed);
    if (set->steps.count == 0) {
        call_refuse(call,
                    "Every problem that I tried was too large to work out. Try another seed.");
        return EXIT_UNDECIDED;
    }
    View opening = {.arena = call->arena};
    Session *session = session_unsaved(set, seed, &opening);
    PracticeSet *given = ARENA_NEW(call->arena, PracticeSet);
    *given = (PracticeSet){practice, only, seed};
    return lesson_converse(call, session, opening, end_practice, given);
}

const Command COMMAND_PRACTICE = {
    .name = "practice",
    .arguments = "[LESSON]",
    .summary = "try fresh problems, most on what you missed",
    .example = "practice --seed 7",
    .takes = TAKES_LESSON,
    .run = run,
};
