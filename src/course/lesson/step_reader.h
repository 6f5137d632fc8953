// Reads one step of a lesson. Only lesson.c uses this.
#ifndef COURSE_LESSON_STEP_READER_H
#define COURSE_LESSON_STEP_READER_H

#include "course/lesson/lesson.h"

typedef struct {
    const char *name; // as the lesson wrote it
    LessonGame *game;
} NamedGame;

typedef struct {
    Arena *arena;
    Lesson *lesson; // with the steps above this one
    LIST(NamedGame) games;
    LIST(const Step *) inventors;
} StepReader;

// Each game is loaded once, however many steps name it. `none` gives NULL.
bool step_read_game(StepReader *reader, const YamlNode *node, LessonGame **game, Error *error);

// `host` is NULL unless this is an extra. Those are read after all the steps. NULL on an error.
Step *step_read(StepReader *reader, const YamlNode *node, const Step *host, Error *error);

#endif
