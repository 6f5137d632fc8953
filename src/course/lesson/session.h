// A learner going through a lesson: a state that takes a line and answers with a view. It knows
// where they are, the words that move them about, and when to save and to read the file again.
#ifndef COURSE_LESSON_SESSION_H
#define COURSE_LESSON_SESSION_H

#include "course/lesson/work.h"

typedef struct Session Session;

typedef struct {
    const char *learner; // may be NULL
    uint64_t seed;       // for a lesson that is not yet begun
    bool restart;
    bool passes_extras; // it stops at no lead-up or twin unasked, since a script could not see it
} SessionOptions;

// Runs or resumes a lesson file, saving as it goes, and shows the first thing to do. NULL on an
// error.
Session *session_open(const char *id_or_path, const SessionOptions *options, View *view,
                      Error *error);
// Runs a lesson from its start, and saves nothing. The lesson must outlive the session.
NEVER_NULL Session *session_unsaved(const Lesson *lesson, uint64_t seed, View *view);
// Says where things stand, if the lesson is being left unfinished.
void session_close(Session *session, View *view);

// The line is on disk before this returns.
void session_take(Session *session, const char *line, View *view);
// Answers a question that is asked while a reply is still being shown. It changes nothing.
void session_answer_aside(const Session *session, const char *line, View *view);
bool session_goes_on(const Session *session);     // false after `quit`, or the ending
bool session_is_finished(const Session *session); // every step is done or skipped

const char *session_prompt(const Session *session, Arena *arena);
void session_offer(const Session *session, Offer *offer);
void session_complete(const Session *session, Arena *arena, StringList *lines);

// These last until the next line.
const Lesson *session_lesson(const Session *session);
const Work *session_work(const Session *session);

#endif
