#include "app/command.h"
#include "course/homework/course.h"

static ExitCode run(Call *call) {
    if (call->words.count > 0) {
        return call_refuse(call, "`lessons` only lists them. To run one, type `lesson %s`.",
                           call->words.items[0]);
    }
    Course course = course_read(call->arena, call->learner);
    View view = {.arena = call->arena};
    course_show(&course, &view);
    if (course_next(&course)) {
        view_say(&view, TONE_QUIET, "`%slesson %s` runs the one marked >.", call_lead(call),
                 course_next(&course));
    }
    call_show(call, &view);
    return EXIT_DONE;
}

const Command COMMAND_LESSONS = {
    .name = "lessons",
    .arguments = "",
    .summary = "list the course, and how far you are",
    .example = "lessons",
    .takes = TAKES_NOTHING,
    .run = run,
};
