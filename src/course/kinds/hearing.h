// Between a learner's own words and the step machine. A step only ever takes plain lines, and those
// are what is saved, so reading more English in a later release never changes anyone's marks.
#ifndef COURSE_KINDS_HEARING_H
#define COURSE_KINDS_HEARING_H

#include "course/kinds/activity.h"

// Saved in place of a line on which nothing was done, because its reading was only offered.
#define NOTHING_TAKEN "(not taken)"

// The plain line for what was typed just now, or NOTHING_TAKEN. It says how it was read.
NEVER_NULL const char *hearing_plain_line(Activity *activity, const char *typed, View *view);

// Whether saved work must hold the learner's own words beside that line.
bool hearing_keeps_words(const char *typed, const char *line);

// The line to take for one that was saved, or NOTHING_TAKEN. `own_words` may be NULL.
NEVER_NULL const char *hearing_saved_line(const Activity *activity, const char *line,
                                          const char *own_words);

// After that line has been taken, puts the learner's own words in its place in the record.
void hearing_record(Activity *activity, const char *own_words);

#endif
