#include "app/command.h"
#include "base/text.h"
#include "course/homework/course.h"
#include "course/homework/theorems.h"
#include "view/json.h"

static void write_json(const Call *call, const Course *course) {
    Json json = json_start(call->arena);
    for (size_t i = 0; i < course->count; i++) {
        const CourseLesson *lesson = &course->items[i];
        const OwnTheorems proved = theorems_of_lesson(call->arena, call->learner, lesson->id);
        StringList theorems = {0};
        for (size_t t = 0; t < proved.count; t++)
            LIST_PUSH(call->arena, &theorems, proved.items[t].statement);
        json_open_object(&json, NULL);
        json_string(&json, "id", lesson->id);
        json_string(&json, "title", lesson->title);
        json_string(&json, "chapter", lesson->chapter);
        json_count(&json, "minutes", lesson->minutes);
        json_count(&json, "steps", lesson->steps);
        json_count(&json, "done", lesson->steps_done);
        json_count(&json, "skipped", lesson->skipped);
        json_bool(&json, "finished", course_is_finished(lesson));
        json_bool(&json, "next", same_text(lesson->id, course_next(course)));
        json_strings(&json, "theorems", &theorems);
        json_close_object(&json);
        json_end_line(&json);
    }
    call_write(call, text_string(&json.text));
}

static ExitCode run(Call *call) {
    if (call->words.count > 0) {
        return call_refuse(call, "`lessons` only lists them. To run one, type `lesson %s`.",
                           call->words.items[0]);
    }
    Course course = course_read(call->arena, call->learner);
    if (call_flag(call, "json")) {
        write_json(call, &course);
        return EXIT_DONE;
    }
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
    .flags = (const Flag[]){{"json", NULL, "print one JSON object for each lesson"}, {0}},
    .takes = TAKES_NOTHING,
    .run = run,
};
