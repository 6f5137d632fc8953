// One learner's saved work on one lesson. Whatever goes wrong with the file, the lesson goes on,
// nothing that was there is overwritten, and a note in the view says what happened.
#ifndef COURSE_LESSON_PROGRESS_H
#define COURSE_LESSON_PROGRESS_H

#include "course/lesson/transcript.h"

typedef struct Progress Progress;

// `learner` may be NULL. The seed is used only if none has been saved. Nothing is written yet.
NEVER_NULL Progress *progress_open(const char *learner, const Lesson *lesson, uint64_t seed);
// Makes a last try to save what is not yet on disk, somewhere.
void progress_close(Progress *progress, View *notes);

// All the work so far, saved or not.
Transcript progress_read(Progress *progress, Arena *arena, View *notes);
// Whether another copy of the program has written since progress_read.
bool progress_is_stale(const Progress *progress);

void progress_add(Progress *progress, const TranscriptEntry *entry);
// Puts what has been added safely on disk. What cannot be saved is kept for the next call.
void progress_save(Progress *progress, const LessonTally *tally, View *notes);
bool progress_is_saved(const Progress *progress);

// Moves the saved work to a file of another name. False if it cannot be moved.
bool progress_restart(Progress *progress, View *notes, Error *error);

// These only read. A lesson that has not been begun has an empty transcript.
Transcript progress_peek(Arena *arena, const char *learner, const char *id, View *notes);
StringList progress_lesson_ids(Arena *arena, const char *learner);

#endif
