// A `predict`, `ask` or `choose` step: its computed truth, and the judging of answers by meaning.
#ifndef COURSE_STEP_QUESTION_H
#define COURSE_STEP_QUESTION_H

#include "course/step/stage.h"

typedef struct Question Question;

typedef struct {
    const char *answer;   // as it could be typed: "Alice", "0, 2, 4"; NULL if no example was found
    const char *sentence; // "Alice wins, however they play."
    bool from_proof;      // too large to search, so the game's proof answered; the sentence says so
    StringList choices;   // the possible answers, where they are few: for Tab, and for a vote
} Truth;

// This may search. The question lives in the arena, and the stage must outlive it. NULL on an
// error, which has its place.
const Question *question_open(Arena *arena, const Stage *stage, Error *error);
// Only reads the step's terms and claims.
bool question_is_readable(Arena *arena, const Stage *stage, Error *error);
// False, with the error, if `given` is proved never to hold.
bool question_given_is_possible(Arena *arena, const Stage *stage, Error *error);

const Truth *question_truth(const Question *question);
const char *question_format(const Question *question);  // how to type an answer, as a sentence
bool question_is_about_moves(const Question *question); // whether an answer lists moves

typedef enum {
    ANSWER_OPTION,
    ANSWER_OUTCOME, // who wins, or whether a puzzle can be done
    ANSWER_FORMULA,
    ANSWER_VALUES, // numbers, boards or moves
} AnswerForm;

AnswerForm question_answer_form(const Question *question);

// Faults of the author's, for `lint`.
bool question_mistake_is_right(const Question *question, size_t index);
bool question_can_be_false(Arena *arena, const Question *question, Error *error); // its `means`

typedef enum { RULED_NO_ATTEMPT, RULED_WRONG, RULED_RIGHT } Ruled;

typedef struct {
    Ruled ruled;
    const char *reply;   // why it is wrong or no attempt, without the answer; may be NULL if right
    const Error *error;  // in place of `reply`, for text that cannot be read
    const char *meaning; // an attempt in a standard form, for counting like answers together
    const char *reading; // what words were read as; may be NULL
    const Mistake *mistake; // the author's, if it is one of those; `reply` is then theirs
    const Expr *expr;       // the term or claim that was read, where the answer is one
} Ruling;

Ruling question_judge(Arena *arena, const Question *question, const char *typed);

#endif
