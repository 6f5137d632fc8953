// Carries work from one device to another: adds what a hand-in or a progress file holds to a
// learner's saved work. It takes nothing away, and a second import of a file adds nothing.
#ifndef COURSE_HOMEWORK_IMPORT_H
#define COURSE_HOMEWORK_IMPORT_H

#include "course/homework/set_lessons.h"

// `learner` may be NULL. The view says what became of each lesson. False if any work was left out.
bool import_work(SetLessons *set, const char *path, const char *learner, View *view);

#endif
