// One learner's work on one step: a state that takes a line and answers with a view. The same seed
// and lines always give the same state. Each kind that takes input is in a file activity_*.c.
#ifndef COURSE_LESSON_ACTIVITY_H
#define COURSE_LESSON_ACTIVITY_H

#include "course/step/question.h"
#include "tutor/guide/guide.h"

typedef enum {
    STATUS_UNSEEN,
    STATUS_OPEN,
    STATUS_SKIPPED,
    STATUS_GUESSED_WRONG,
    STATUS_RIGHT,
    STATUS_DONE, // read, played or written: there was nothing to get right
} StepStatus;

typedef struct {
    StepStatus status;
    bool saw_answer; // by skipping
    size_t attempts;
    size_t hints;
    const char *answer; // the last attempt, as typed
    StringList typed;   // every line
    StringList wrong;   // each wrong attempt, in its standard form
} Standing;

bool standing_is_over(const Standing *standing);
bool standing_was_missed(const Standing *standing); // skipped, or wrong at least once

typedef struct Activity Activity;

// Any of the functions but `take` may be NULL.
typedef struct {
    const char *prompt;
    const char *words; // its own commands, for Tab
    const char *help;
    void (*begin)(Activity *activity);
    void (*show)(Activity *activity, View *view); // after the step's text
    // Takes any line but `skip`. True when that ends the step.
    bool (*take)(Activity *activity, const char *line, View *view);
    void (*give_up)(Activity *activity, View *view);
} ActivityKind;

extern const ActivityKind ACTIVITY_QUESTION, ACTIVITY_REFLECT, ACTIVITY_PLAY, ACTIVITY_PROVE,
    ACTIVITY_INVENT;

struct Activity {
    Arena *arena;
    const Step *step;
    const ActivityKind *kind; // NULL for a step that takes no input
    const Stage *stage;
    const Error *fault; // why the step cannot be done; it can then only be skipped
    uint64_t seed;
    Standing standing;
    bool waiting; // for more lines: not yet over, skipped but still to be done, or begun again
    size_t hints_shown;

    const Question *question;

    Arena *game_arena;
    const Setup *setup;
    Play *play;
    Replies *replies;
    int player;
    size_t games;

    Guide *guide;
    const char *theorem; // NULL until the learner has stated their own
    const char *proof;   // once it is finished

    LIST(const Game *) versions; // after each change of rule
    LessonGame *invented;        // once it is finished
};

// The stage, the replies, and the question if the step has one, must outlive it. With a `fault`,
// which is copied, the question may be NULL.
NEVER_NULL Activity *activity_new(const Stage *stage, const Question *question, const Error *fault,
                                  uint64_t seed, Replies *replies);
void activity_free(Activity *activity); // accepts NULL

void activity_show(Activity *activity, View *view);
bool activity_take(Activity *activity, const char *line, View *view); // true: go on to the next
// Whether the line is a move that has a control word's name, such as `back`, and is wanted here.
bool activity_wants_move(const Activity *activity, const char *line);
const char *activity_prompt(const Activity *activity, Arena *arena);
void activity_complete(const Activity *activity, Arena *arena, StringList *lines);

// A prediction beside the truth, and `explain`.
void activity_reveal(const Activity *activity, View *view);

// For the kinds.
bool activity_finish(Activity *activity, StepStatus status, View *view); // shows `explain`; true
void activity_count_attempt(Activity *activity, const char *line, const char *wrong_as);
bool activity_next_hint(Activity *activity, View *view); // false if the author has no more

#endif
