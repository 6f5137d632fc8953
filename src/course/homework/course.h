// The installed lessons in the course's order, and how far a learner is with each.
#ifndef COURSE_HOMEWORK_COURSE_H
#define COURSE_HOMEWORK_COURSE_H

#include "view/view.h"

typedef struct {
    const char *id;
    const char *title;   // says so if the file cannot be read
    const char *chapter; // may be NULL
    unsigned minutes;
    unsigned level; // of a challenge
    bool readable;
    size_t steps_done; // both 0 until it is begun
    size_t steps;
    size_t skipped;
    size_t missed; // steps that were skipped, or answered wrongly at least once
    uint64_t saved_at;
} CourseLesson;

typedef LIST(CourseLesson) Course;

StringList course_order(Arena *arena); // the lines of course.txt: ids, and chapters after `#`

// Quick: nothing is replayed. `learner` may be NULL.
Course course_read(Arena *arena, const char *learner);
Course course_challenges(Arena *arena, const char *learner); // likewise; the easiest first

bool course_is_finished(const CourseLesson *lesson);

// The id of the lesson to go on with: the last one worked on, or if that is finished, the next that
// is not. NULL when all are finished.
const char *course_next(const Course *course);
// The first unfinished lesson after this one, or else before it; NULL if there is none.
const CourseLesson *course_after(const Course *course, const char *id);

void course_show(const Course *course, View *view);       // every lesson
void course_show_brief(const Course *course, View *view); // only the chapter at hand in full

#endif
