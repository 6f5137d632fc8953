// The step machine: one step under way, for a learner, a room or a worksheet. It takes a line and
// answers with a view, and the same seed and lines always give the same state. All that differs
// between kinds of step is in their tables (step/kind.h).
#ifndef COURSE_KINDS_ACTIVITY_H
#define COURSE_KINDS_ACTIVITY_H

#include "course/step/kind.h"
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
    bool saw_line;   // of a proof or a rule, as the last hint
    size_t attempts;
    size_t hints;
    const char *answer; // the last attempt, as typed
    StringList typed;   // every line
    StringList wrong;   // each wrong attempt, in its standard form
} Standing;

bool standing_is_over(const Standing *standing);
bool standing_was_missed(const Standing *standing); // skipped, or wrong at least once

typedef enum { AID_UNAIDED, AID_HELPED, AID_SHOWN, AID_NONE } Aid;

// How much help a step has had. AID_NONE until it is over or has had some.
Aid standing_aid(const Step *step, const Standing *standing);
const char *aid_word(Aid aid); // "" for AID_NONE

struct Activity {
    Arena *arena;
    const Step *step;
    const StepKind *kind;
    const Stage *stage;
    const Error *fault; // why the step cannot be done; it can then only be skipped
    uint64_t seed;
    Standing standing;
    bool waiting;  // for more lines: not yet over, skipped but still to be done, or begun again
    bool revealed; // to a room, or proved by it
    size_t hints_shown;
    Unconfirmed unconfirmed;

    const Question *question;

    Arena *game_arena;
    const Setup *setup;
    Play *play;
    Replies *replies;
    int player;
    size_t games;

    Guide *guide;
    const char *theorem;       // NULL until the learner has stated their own
    const char *proof;         // once it is finished
    const char *earlier_proof; // the learner's own, for a `recheck`; NULL for the model

    LIST(const Colouring *) colourings; // after each line of a `colour` step; NULL for none

    LIST(const Game *) versions; // after each change of rule
    LessonGame *invented;        // once it is finished
};

// For a learner. The stage, the replies, and the question if the step has one, must outlive it.
// With a `fault`, which is copied, the question may be NULL.
NEVER_NULL Activity *activity_new(const Stage *stage, const Question *question, const Error *fault,
                                  uint64_t seed, Replies *replies);
// For a room or a sheet: it works out its own question, and begins no game or proof.
NEVER_NULL Activity *activity_open(const Stage *stage);
void activity_free(Activity *activity); // accepts NULL

// What it shows, after its text. What cannot be worked out is a BLOCK_ERROR, and gives false.
bool activity_show_body(const Activity *activity, View *view);
bool activity_show_unsolved(const Activity *activity, View *view); // on a pupil's sheet
bool activity_show_answer(const Activity *activity, View *view);   // and then `explain`
// Whether it is a question about a start that its body does not show.
bool activity_asks_about_start(const Activity *activity);

// In front of a room.
void activity_pose(const Activity *activity, View *view);
bool activity_waits_for_reveal(const Activity *activity);
bool activity_has_secret(const Activity *activity);     // something that only the reveal shows
bool activity_can_hear(const Activity *activity);       // whether `hear` may be called
void activity_uncover(Activity *activity, View *reply); // says how the room's prediction went

// For a learner.
void activity_show(Activity *activity, View *view);
bool activity_take(Activity *activity, const char *line, View *view); // true: go on to the next
// Whether the line is a move or an option that reads as a request, such as `back`, and is wanted
// here.
bool activity_wants_move(const Activity *activity, const char *line);
const char *activity_prompt(const Activity *activity, Arena *arena);
void activity_offer(const Activity *activity, Offer *offer);
void activity_complete(const Activity *activity, Arena *arena, StringList *lines);

// A prediction beside the truth, and `explain`.
void activity_reveal(const Activity *activity, View *view);

// For the kinds.
void offer_entry(const Activity *activity, EntryKind entry,
                 Offer *offer);                       // its text, to be answered by typing
void offer_controls(Offer *offer, const char *words); // those that it does not have yet
bool activity_show_nothing(const Activity *activity, View *view);
bool activity_finish(Activity *activity, StepStatus status, View *view); // shows `explain`; true
void activity_count_attempt(Activity *activity, const char *line, const char *wrong_as);
bool activity_next_hint(Activity *activity, View *view); // false if the author has no more

#endif
