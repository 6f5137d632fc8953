// A lesson's later steps build on its earlier answers, and paper shows them all at once. This finds
// where a step would give an answer away, so that a worksheet can leave it out or guard it.
#ifndef COURSE_CLASSROOM_SPOILERS_H
#define COURSE_CLASSROOM_SPOILERS_H

#include "base/memo.h"
#include "course/kinds/activity.h"

typedef struct {
    const char *text;
    const Step *step; // that asks for it
} Spoiler;

// What the steps so far have asked for. Start from spoilers_new.
typedef struct {
    Arena *arena;
    LIST(Spoiler) formulas;
    Memo proof_lines;   // each line of a model that its frame does not show, to "as in step 14"
    StringList guesses; // the truth of each prediction since the last guard
    bool has_question;  // since the last guard
    bool has_colouring; // to be found, on this page
    const Step *last_question;
    size_t steps_since_question;
    StringList telltales; // the words of its answer that the question itself does not have
} Spoilers;

Spoilers spoilers_new(Arena *arena);

// Takes the steps in order, each after it has been printed.
void spoilers_note(Spoilers *spoilers, Arena *scratch, const Activity *activity);

typedef enum {
    GUARD_NONE,
    GUARD_WAIT, // the pupil is told to finish what is above first
    GUARD_FLIP, // and its words are upside down, so that a glance does not read them
    GUARD_PAGE, // it starts a new page, since a picture tells as much upside down
} Guard;

// What keeps this step from settling the questions since the last guard.
Guard spoilers_guard(Spoilers *spoilers, Arena *scratch, const Stage *stage);

// A step's text or theorem, with "[your answer to 11]" in place of each earlier answer.
const char *spoilers_hide(const Spoilers *spoilers, Arena *arena, const Step *step,
                          const char *text);
// Likewise its frame, with a gap in place of each line of an earlier model proof.
const char *spoilers_hide_frame(const Spoilers *spoilers, Arena *arena, const Step *step);

#endif
