// The keys by which saved work finds its steps, even after the lesson has been edited. The hashes
// are stored in learners' files, so the way in which they are made must never change.
#ifndef COURSE_LESSON_KEY_H
#define COURSE_LESSON_KEY_H

#include "course/lesson/lesson.h"

StepKey key_of_step(Arena *arena, const Step *step, const char *id);
bool key_same_hashes(const StepKey *a, const StepKey *b);

// Gives steps that are written alike different keys, and reports an id that is used twice.
void keys_tell_apart(Arena *arena, Step **steps, size_t count, Findings *findings);

const char *key_write(Arena *arena, const StepKey *key); // one word
bool key_read(Arena *arena, const char *word, StepKey *key);

Memo keys_index(Arena *arena, const Lesson *lesson); // for its `by_key`
// The step that a saved key now stands for, or NULL.
const Step *key_find(const Lesson *lesson, const StepKey *key);

#endif
