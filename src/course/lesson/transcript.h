// What a learner typed in one lesson, as lines of text. Progress files and hand-ins are both made
// of these; docs/progress.md has the format. Each line stands alone, so damage to one costs no
// other step's work.
#ifndef COURSE_LESSON_TRANSCRIPT_H
#define COURSE_LESSON_TRANSCRIPT_H

#include "base/text.h"
#include "course/lesson/lesson.h"

enum { TRANSCRIPT_VERSION = 1 };

typedef struct {
    StepKey key;
    const char *typed;     // NULL for arriving at the step
    StringList replies;    // the moves that the computer then made
    const char *own_words; // where `typed` is the plain line that they were read as; may be NULL
} TranscriptEntry;

// A summary kept beside the entries, so that listing the course replays nothing.
typedef struct {
    size_t done;
    size_t steps;
    size_t skipped;
    size_t missed;
} LessonTally;

typedef struct {
    const char *lesson;
    const char *file; // where the lesson was, if it was not an installed one
    uint64_t seed;
    bool has_seed;
    LIST(TranscriptEntry) entries;
    LessonTally tally;
    uint64_t saved_at; // when progress_peek found it last written, in nanoseconds
} Transcript;

// The version that a first line such as "oddly progress 1" gives, or 0 if it is no such line.
uint64_t transcript_version(const char *line, const char *kind);

// False if the line is not one of a transcript's.
bool transcript_read_line(Arena *arena, Transcript *transcript, const char *line);

void transcript_write_heading(Text *text, const Transcript *transcript);
void transcript_write_entry(Text *text, const TranscriptEntry *entry);
void transcript_write_tally(Text *text, const LessonTally *tally);

#endif
