#include "course/homework/set_lessons.h"

#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/path.h"

SetLessons set_lessons_new(Arena *arena) {
    const Memo empty = {.arena = arena};
    return (SetLessons){
        .arena = arena, .installed = empty, .given = empty, .by_path = empty, .refused = empty};
}

void set_lessons_free(SetLessons *set) {
    for (size_t i = 0; i < set->opened.count; i++) {
        arena_free(set->opened.items[i]->shelf_arena);
        arena_free(set->opened.items[i]->arena);
    }
}

void class_lesson_refresh(ClassLesson *class) {
    const Lesson *lesson = class->lesson;
    lesson_forget_games(lesson);
    arena_clear(class->shelf_arena);
    class->shelf = shelf_new(class->shelf_arena, lesson);
}

// Opening a lesson does not yet read its games' proofs.
static bool has_plain_files(const Lesson *lesson, Error *error) {
    for (size_t i = 0; i < lesson->files.count; i++)
        if (path_is_file(lesson->files.items[i]) && !path_is_plain_file(lesson->files.items[i]))
            return FAIL(error, "%s is a pipe or a device, and not a file.", lesson->files.items[i]);
    return true;
}

static ClassLesson *open_lesson(SetLessons *set, const char *path, bool is_trusted, Error *error) {
    const char *whole = path_whole(set->arena, path);
    ClassLesson *class = memo_find(&set->by_path, whole);
    if (class || (!is_trusted && memo_find(&set->refused, whole)))
        return class;
    Arena *arena = arena_new();
    Job job;
    job_begin(&job, is_trusted ? JOB_ANY_STEPS : LIMIT_JOB_STEPS);
    const Lesson *lesson = lesson_open(arena, path, error);
    if (job_end(&job, error) != JOB_DONE || !lesson ||
        (!is_trusted && !has_plain_files(lesson, error))) {
        *memo_place(&set->refused, whole) = set;
        arena_free(arena);
        return NULL;
    }
    class = *memo_place(&set->by_path, whole) = ARENA_NEW(arena, ClassLesson);
    *class = (ClassLesson){.arena = arena,
                           .lesson = lesson,
                           .shelf_arena = arena_new(),
                           .is_trusted = is_trusted,
                           .steps = ARENA_ARRAY(arena, StepTotals, lesson_index_count(lesson)),
                           .judged = {.arena = arena}};
    class->shelf = shelf_new(class->shelf_arena, lesson);
    LIST_PUSH(set->arena, &set->opened, class);
    return class;
}

bool set_lessons_give(SetLessons *set, const char *path, Error *error) {
    ClassLesson *class = open_lesson(set, path, true, error);
    if (class && !memo_find(&set->given, class->lesson->id))
        *memo_place(&set->given, class->lesson->id) = class;
    return class != NULL;
}

// Where a lesson that is not installed may be. The one place that its id alone decides comes first.
static StringList places_to_look(Arena *arena, const Transcript *transcript, const char *hand_in) {
    StringList places = {0};
    const char *file = transcript->file;
    const char *name = arena_format(arena, "%s.yaml", transcript->lesson);
    LIST_PUSH(arena, &places, arena_format(arena, "./%s", name));
    if (file && (ends_with(file, ".yaml") || ends_with(file, ".yml"))) {
        name = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
        LIST_PUSH(arena, &places, file);
        LIST_PUSH(arena, &places, arena_format(arena, "./%s", name));
    }
    LIST_PUSH(arena, &places, path_beside(arena, hand_in, name));
    return places;
}

static void remark_on_copy(SetLessons *set, const Transcript *transcript, const char *hand_in,
                           const ClassLesson *class, Findings *remarks) {
    Error remark;
    if (!class->is_trusted && class->learners == 0) {
        error_set(&remark,
                  "%s: its work on \"%s\" is graded against %s, which is not installed, and which "
                  "you did not name.",
                  hand_in, transcript->lesson, class->lesson->path);
        error_fix(&remark,
                  "A pupil could have written that file. Name your own copy with --lesson FILE.");
        LIST_PUSH(set->arena, remarks, remark);
    } else if (class->is_trusted && transcript->file &&
               memo_find(&set->by_path, path_whole(set->arena, transcript->file)) != class) {
        error_set(&remark,
                  "%s: its work on \"%s\" is graded against the installed lesson, though it was "
                  "done on the file %s.",
                  hand_in, transcript->lesson, transcript->file);
        error_fix(&remark, "If you set a version of your own, name it with --lesson FILE.");
        LIST_PUSH(set->arena, remarks, remark);
    }
}

static const char *installed_file(SetLessons *set, const char *id) {
    const char *file = memo_find(&set->installed, id);
    if (!file) {
        Arena *scratch = arena_new();
        const char *found = lesson_installed_file(scratch, id);
        file = *memo_place(&set->installed, id) = arena_string(set->arena, found ? found : "");
        arena_free(scratch);
    }
    return *file ? file : NULL;
}

ClassLesson *set_lessons_find(SetLessons *set, const Transcript *transcript, const char *hand_in,
                              Findings *remarks, Error *error) {
    const char *id = transcript->lesson;
    ClassLesson *class = memo_find(&set->given, id);
    if (class)
        return class;
    const char *installed = installed_file(set, id);
    StringList places = installed ? (StringList){&installed, 1, 1}
                                  : places_to_look(set->arena, transcript, hand_in);
    bool is_broken = false;
    for (size_t i = 0; i < places.count; i++) {
        if (!path_is_plain_file(places.items[i]))
            continue;
        class = open_lesson(set, places.items[i], installed != NULL, error);
        is_broken = is_broken || !class;
        if (class && same_text(class->lesson->id, id)) {
            remark_on_copy(set, transcript, hand_in, class, remarks);
            return class;
        }
    }
    error_set(
        error,
        is_broken
            ? "%s: its work on the lesson \"%s\" is not graded, since that lesson cannot be read."
            : "%s: its work on the lesson \"%s\" is not graded, since that lesson was not found.",
        hand_in, id);
    error_fix(error, "Name the lesson's file with --lesson FILE.");
    return NULL;
}
