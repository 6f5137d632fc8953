// The key `questions`: what learners ask about a lesson or a step, and its author's replies.
#ifndef COURSE_LESSON_OWN_QUESTIONS_H
#define COURSE_LESSON_OWN_QUESTIONS_H

#include "language/yaml/field.h"

typedef struct {
    StringList asked; // ways to ask it, in plain words
    const char *reply;
    const char *later; // in place of `reply`, once its step or its lesson is over; may be NULL
} OwnQuestion;

typedef LIST(OwnQuestion) OwnQuestions;

// Adds those of a lesson's or a step's map, which need not have the key.
bool own_questions_read(Arena *arena, const YamlNode *owner, OwnQuestions *questions, Error *error);

#endif
