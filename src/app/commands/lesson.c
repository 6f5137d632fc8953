#include "app/lesson_dialogue.h"
#include "app/workbench.h"
#include "course/homework/course.h"

static void say_what_is_next(const Call *call, const char *finished) {
    Course course = course_read(call->arena, call->learner);
    const CourseLesson *next = course_after(&course, finished);
    if (next)
        call_say(call, TONE_QUESTION, "Next: \"%s\". Type `oddly lesson %s`.", next->title,
                 next->id);
    else
        call_say(call, TONE_QUESTION,
                 "No lesson is left to do. `oddly practice` has fresh problems.");
}

static ExitCode end_lesson(const Call *call, Session *session, void *context) {
    (void)context;
    const Lesson *lesson = session_lesson(session);
    const char *id = arena_string(call->arena, lesson->id);
    Error error;
    if (call->at_prompt && lesson->game) {
        // The lesson's game becomes the one in use, unless its file has gone meanwhile.
        workbench_open(call->bench, lesson->game->rules->path, &error);
    }
    ExitCode code = lesson_leave(call, session);
    if (code == EXIT_DONE && !call->at_prompt)
        say_what_is_next(call, id);
    return code;
}

static ExitCode run(Call *call) {
    if (call->words.count > 1) {
        return call_refuse(call,
                           "`lesson` takes one lesson's id or file. If its path has spaces, put "
                           "it in quotes.");
    }
    const char *name = call->words.count > 0 ? call->words.items[0] : NULL;
    if (!name) {
        Course course = course_read(call->arena, call->learner);
        name = course_next(&course);
    }
    if (!name) {
        call_say(call, TONE_PLAIN,
                 "No lesson is left to do. `lessons` lists them all, and `practice` "
                 "has fresh problems.");
        return EXIT_DONE;
    }
    SessionOptions options = {call->learner, call->seed, call_flag(call, "restart") != NULL,
                              call_surface(call).is_scripted && !call_flag(call, "lead-ups")};
    View view = {.arena = call->arena};
    Error error;
    Session *session = session_open(name, &options, &view, &error);
    if (!session)
        return call_report(call, &error);
    return lesson_converse(call, session, view, end_lesson, NULL);
}

const Command COMMAND_LESSON = {
    .name = "lesson",
    .arguments = "[ID-OR-FILE]",
    .summary = "run a lesson, or go on where you left off",
    .example = "lesson difference",
    .flags = (const Flag[]){{"restart", NULL, "begin again, keeping the earlier work aside"},
                            {"lead-ups", NULL,
                             "take lead-ups and twins even when the lines come from a script"},
                            {0}},
    .takes = TAKES_LESSON,
    .run = run,
};
