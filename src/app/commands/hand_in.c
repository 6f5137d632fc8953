#include "course/homework/hand_in.h"
#include "app/command.h"
#include "course/lesson/progress.h"

// A lesson whose file has gone can still be handed in by its id.
static bool choose_lessons(const Call *call, StringList *ids, Error *error) {
    StringList begun = progress_lesson_ids(call->arena, call->learner);
    *ids = call->words.count == 0 ? begun : (StringList){0};
    for (size_t i = 0; i < call->words.count; i++) {
        const char *id = call->words.items[i];
        if (!strings_contain(&begun, id)) {
            const Lesson *lesson = lesson_open(call->arena, id, error);
            if (!lesson)
                return false;
            id = lesson->id;
        }
        if (!strings_contain(ids, id))
            LIST_PUSH(call->arena, ids, id);
    }
    return true;
}

static ExitCode run(Call *call) {
    HandIn hand_in = {.name = call_flag(call, "name") ? call_flag(call, "name") : call->learner};
    if (!hand_in.name || is_blank(hand_in.name))
        return call_refuse(call,
                           "Say whose work it is, like this: hand-in --name \"Ada Lovelace\"");
    StringList ids = {0};
    Error error;
    if (!choose_lessons(call, &ids, &error))
        return call_report(call, &error);
    View notes = {.arena = call->arena};
    bool has_work = false;
    for (size_t i = 0; i < ids.count; i++) {
        Transcript transcript = progress_peek(call->arena, call->learner, ids.items[i], &notes);
        has_work = has_work || transcript.entries.count > 0;
        if (transcript.entries.count == 0)
            view_say(&notes, TONE_HINT, "The lesson \"%s\" has not been begun.", ids.items[i]);
        LIST_PUSH(call->arena, &hand_in.lessons, transcript);
    }
    if (!has_work) {
        view_say(
            &notes, TONE_HINT,
            "There is no work to hand in yet. If you did it with --learner, give that here too.");
    }
    call_remark(call, &notes);
    if (has_work)
        call_write(call, hand_in_write(call->arena, &hand_in));
    return has_work ? EXIT_DONE : EXIT_NO;
}

const Command COMMAND_HAND_IN = {
    .name = "hand-in",
    .arguments = "[LESSON...] --name NAME",
    .summary = "write out your work, for a teacher to grade",
    .example = "hand-in difference --name Ada > ada.txt",
    .flags = (const Flag[]){{"name", "NAME", "whose work it is"}, {0}},
    .takes = TAKES_LESSON,
    .run = run,
};
