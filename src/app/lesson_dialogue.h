// A lesson or a set of practice problems, as a dialogue.
#ifndef APP_LESSON_DIALOGUE_H
#define APP_LESSON_DIALOGUE_H

#include "app/call.h"
#include "course/lesson/session.h"

// What a command does when the learner leaves. It ends by calling lesson_leave.
typedef ExitCode LessonEnding(const Call *call, Session *session, void *context);

// Shows the view that opened the session, which is in the call's arena, and stays open.
ExitCode lesson_converse(Call *call, Session *session, View opening, LessonEnding *ending,
                         void *context);
// Frees the session, and returns its exit code.
ExitCode lesson_leave(const Call *call, Session *session);

#endif
