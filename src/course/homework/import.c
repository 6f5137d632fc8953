#include "course/homework/import.h"

#include "base/job.h"
#include "base/limits.h"
#include "base/source.h"
#include "course/homework/hand_in.h"
#include "course/homework/merge.h"
#include "course/lesson/progress.h"

static bool read_work(Arena *arena, const char *path, HandIn *work, Error *error) {
    Source source;
    if (!source_read(arena, path, &source, error))
        return false;
    const uint64_t version =
        source.lines.count > 0 ? transcript_version(source.lines.items[0], "progress") : 0;
    if (version == 0)
        return hand_in_from_source(arena, &source, work, error);
    if (version > TRANSCRIPT_VERSION)
        return FAIL(error, "%s was saved by a newer version of oddly.", path);
    Transcript transcript = {0};
    for (size_t i = 1; i < source.lines.count; i++)
        if (!ends_with(source.lines.items[i], "\ttorn"))
            transcript_read_line(arena, &transcript, source.lines.items[i]);
    *work = (HandIn){0};
    LIST_PUSH(arena, &work->lessons, transcript);
    return transcript.lesson || FAIL(error, "%s does not say which lesson it is for.", path);
}

static bool tally_of(ClassLesson *class, const Transcript *transcript, LessonTally *tally,
                     Error *error) {
    Job job;
    job_begin(&job, LIMIT_JOB_STEPS);
    Work *work = work_new(class->shelf, transcript->seed);
    work_replay(work, transcript);
    *tally = work_tally(work);
    work_free(work);
    return job_end(&job, error) == JOB_DONE;
}

static bool import_lesson(ClassLesson *class, const Transcript *given, const char *learner,
                          View *view) {
    Arena *arena = view->arena;
    View unsaid = {.arena = arena};
    const Lesson *lesson = class->lesson;
    Error error;
    LessonTally tally;
    // Work that is too heavy to judge would hold up the lesson each time that it is opened.
    if (!tally_of(class, given, &tally, &error)) {
        class_lesson_refresh(class);
        view_say(view, TONE_BAD, "The work on \"%s\" was not added. %s", lesson->id, error.cause);
        return false;
    }
    Progress *progress = progress_open(learner, lesson, given->seed);
    // A lesson that has only been looked at gives way, so that the work keeps its own seed.
    const Transcript before = progress_peek(arena, learner, lesson->id, &unsaid);
    if (!transcript_has_typed(&before) && before.seed != given->seed)
        progress_restart(progress, &unsaid, NULL);
    Transcript here = progress_read(progress, arena, view);
    size_t added = 0;
    for (size_t i = transcript_merge(arena, &here, given); i < here.entries.count; i++) {
        progress_add(progress, &here.entries.items[i]);
        added += here.entries.items[i].typed != NULL;
    }
    if (!tally_of(class, &here, &tally, NULL))
        class_lesson_refresh(class);
    progress_save(progress, &tally, view);
    const bool saved = progress_is_saved(progress);
    progress_close(progress, view);
    if (saved && added > 0)
        view_say(view, TONE_GOOD, "The work on \"%s\" has been added: %zu of %zu steps are done.",
                 lesson->id, tally.done, tally.steps);
    else if (saved)
        view_say(view, TONE_PLAIN, "All the work on \"%s\" is here already.", lesson->id);
    return saved;
}

bool import_work(SetLessons *set, const char *path, const char *learner, View *view) {
    HandIn work;
    Error error;
    if (!read_work(view->arena, path, &work, &error)) {
        view_error(view, &error);
        return false;
    }
    bool whole = true;
    for (size_t i = 0; i < work.lessons.count; i++) {
        const Transcript *given = &work.lessons.items[i];
        ClassLesson *class = set_lessons_find(set, given, path, &(Findings){0}, &error);
        if (!class) {
            error_set(&error, "%s has work on \"%s\", but that lesson is not here to go on with.",
                      path, given->lesson);
            error_fix(&error, "Get the lesson's file, and name it with --lesson FILE.");
            view_error(view, &error);
        }
        whole = class && import_lesson(class, given, learner, view) && whole;
    }
    return whole;
}
