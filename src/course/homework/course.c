#include "course/homework/course.h"

#include "base/arithmetic.h"
#include "base/catalog.h"
#include "base/path.h"
#include "base/unicode.h"
#include "course/lesson/progress.h"

static CourseLesson read_lesson(Arena *arena, const char *learner, const char *id,
                                const char *chapter) {
    CourseLesson listed = {
        .id = id, .title = "(cannot be read: `lint` says why)", .chapter = chapter};
    Arena *scratch = arena_new();
    Error ignored;
    Lesson lesson;
    const char *path = lesson_installed_file(scratch, id);
    const YamlNode *root = path ? yaml_read_file(scratch, path, &ignored) : NULL;
    if (root && lesson_read_heading(scratch, path, root, &lesson, &ignored)) {
        Transcript saved = progress_peek(scratch, learner, lesson.id, &(View){.arena = scratch});
        LessonTally tally = saved.tally;
        listed.saved_at = saved.saved_at;
        listed.title = arena_string(arena, lesson.title);
        listed.minutes = lesson.minutes;
        listed.level = lesson.level;
        listed.readable = true;
        listed.steps_done = tally.done;
        listed.steps = tally.steps;
        listed.skipped = tally.skipped;
        listed.missed = tally.missed;
    }
    arena_free(scratch);
    return listed;
}

StringList course_order(Arena *arena) {
    const char *path = catalog_shipped_file(arena, "course.txt");
    Source order = {0};
    StringList lines = {0};
    if (path && source_read(arena, path, &order, NULL))
        for (size_t i = 0; i < order.lines.count; i++)
            LIST_PUSH(arena, &lines, text_trim(arena, order.lines.items[i]));
    return lines;
}

Course course_read(Arena *arena, const char *learner) {
    const StringList installed = catalog_ids(arena, CATALOG_LESSON);
    const StringList order = course_order(arena);
    Course course = {0};
    StringList listed = {0};
    const char *chapter = NULL;
    for (size_t i = 0; i < order.count; i++) {
        const char *line = order.items[i];
        if (line[0] == '#') {
            chapter = text_trim(arena, line + 1);
        } else if (strings_contain(&installed, line) && !strings_contain(&listed, line)) {
            LIST_PUSH(arena, &listed, line);
            LIST_PUSH(arena, &course, read_lesson(arena, learner, line, chapter));
        }
    }
    chapter = course.count > 0 ? "More lessons" : NULL;
    for (size_t i = 0; i < installed.count; i++)
        if (!strings_contain(&listed, installed.items[i]))
            LIST_PUSH(arena, &course, read_lesson(arena, learner, installed.items[i], chapter));
    return course;
}

Course course_challenges(Arena *arena, const char *learner) {
    const char *order = catalog_shipped_file(arena, "course.txt");
    const StringList names =
        order ? path_names_in(arena, path_beside(arena, order, "challenges")) : (StringList){0};
    Course course = {0};
    for (size_t i = 0; i < names.count; i++) {
        if (!ends_with(names.items[i], ".yaml"))
            continue;
        const char *id =
            arena_format(arena, CHALLENGE_PREFIX "%s", path_stem(arena, names.items[i]));
        const CourseLesson listed = read_lesson(arena, learner, id, NULL);
        size_t at = course.count;
        LIST_PUSH(arena, &course, listed);
        for (; at > 0 && course.items[at - 1].level > listed.level; at--)
            course.items[at] = course.items[at - 1];
        course.items[at] = listed;
    }
    return course;
}

bool course_is_finished(const CourseLesson *lesson) {
    return lesson->steps > 0 && lesson->steps_done >= lesson->steps;
}

static bool is_to_do(const CourseLesson *lesson) {
    return lesson->readable && !course_is_finished(lesson);
}

const char *course_next(const Course *course) {
    const CourseLesson *latest = NULL;
    for (size_t i = 0; i < course->count; i++) {
        const CourseLesson *lesson = &course->items[i];
        if (lesson->steps > 0 && (!latest || lesson->saved_at >= latest->saved_at))
            latest = lesson;
    }
    const CourseLesson *next =
        latest && is_to_do(latest) ? latest : course_after(course, latest ? latest->id : NULL);
    return next ? next->id : NULL;
}

const CourseLesson *course_after(const Course *course, const char *id) {
    size_t from = 0;
    for (size_t i = 0; i < course->count; i++)
        from = same_text(course->items[i].id, id) ? i + 1 : from;
    for (size_t i = 0; i < course->count; i++) {
        const CourseLesson *lesson = &course->items[(from + i) % course->count];
        if (is_to_do(lesson))
            return lesson;
    }
    return NULL;
}

static const char *standing_text(Arena *arena, const CourseLesson *lesson) {
    if (course_is_finished(lesson))
        return lesson->skipped ? arena_format(arena, "done, %zu skipped", lesson->skipped) : "done";
    if (lesson->steps > 0)
        return arena_format(arena, "%zu of %zu steps", lesson->steps_done, lesson->steps);
    return lesson->minutes ? arena_format(arena, "%u min", lesson->minutes) : "";
}

// One past the last lesson of the chapter that begins here.
static size_t chapter_end(const Course *course, size_t first) {
    size_t end = first;
    while (end < course->count && course->items[end].chapter == course->items[first].chapter)
        end++;
    return end;
}

static void show_lessons(const Course *course, size_t first, size_t end, View *view) {
    Arena *arena = view->arena;
    const char *next = course_next(course);
    size_t id_width = 0;
    size_t title_width = 0;
    for (size_t i = 0; i < course->count; i++) {
        size_t id = unicode_width(course->items[i].id);
        size_t title = unicode_width(course->items[i].title);
        id_width = size_max(id, id_width);
        title_width = size_max(title, title_width);
    }
    TableView table = {0};
    for (size_t i = first; i < end; i++) {
        const CourseLesson *lesson = &course->items[i];
        // Padded, so that the tables of all the chapters line up.
        const char *const cells[] = {
            arena_format(arena, "%c %s%*s", same_text(lesson->id, next) ? '>' : ' ', lesson->id,
                         (int)(id_width - unicode_width(lesson->id)), ""),
            arena_format(arena, "%s%*s", lesson->title,
                         (int)(title_width - unicode_width(lesson->title)), ""),
            standing_text(arena, lesson),
        };
        table_add_row(arena, &table, COUNT_OF(cells), cells);
    }
    view_table(view, table);
}

static void show_chapters(const Course *course, bool brief, View *view) {
    const char *next = course_next(course);
    if (course->count == 0) {
        view_say(view, TONE_PLAIN,
                 "No lessons are installed. ODDLY_PATH can name a folder of them.");
    }
    for (size_t first = 0, end; first < course->count; first = end) {
        const char *chapter = course->items[first].chapter;
        size_t done = 0;
        bool current = false;
        end = chapter_end(course, first);
        for (size_t i = first; i < end; i++) {
            done += course_is_finished(&course->items[i]);
            current = current || same_text(course->items[i].id, next);
        }
        if (chapter) {
            view_say(view, brief && !current ? TONE_QUIET : TONE_TITLE, "%s (%zu of %zu done)",
                     chapter, done, end - first);
        }
        if (!brief || current || !chapter)
            show_lessons(course, first, end, view);
    }
}

void course_show(const Course *course, View *view) {
    show_chapters(course, false, view);
}

void course_show_brief(const Course *course, View *view) {
    show_chapters(course, true, view);
}
