// The lessons of a class.
#ifndef SERVER_CLASS_LESSONS_H
#define SERVER_CLASS_LESSONS_H

#include "course/homework/set_lessons.h"
#include "server/class/records.h"

typedef LIST(ClassLesson *) ClassLessons;

// From ids or files. They live in the set.
bool lessons_open(SetLessons *set, const StringList *names, ClassLessons *lessons, Error *error);

size_t lessons_index(const ClassLessons *lessons, const char *id); // their count if there is none
// Where the class is: at the start, if that is in a lesson that it no longer has.
Spot lessons_here(Arena *arena, const ClassLessons *lessons, const Settings *settings);

#endif
