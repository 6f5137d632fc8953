// What `equals` and `means` share: the author's formula, and reading one from a learner.
#ifndef COURSE_STEP_FORMULA_H
#define COURSE_STEP_FORMULA_H

#include "course/step/judge.h"

// Reads the subject, and sets the unknowns and the scope of an answer.
bool formula_read(Arena *arena, Question *question, Wanted wanted, Error *error);
// Takes the subject, with the values from `with` put in, as the truth.
bool formula_take_subject(Arena *arena, Question *question, Error *error);

const Expr *formula_with_values(Arena *arena, const Question *question, const Expr *expr);
bool formula_has_meaning(Arena *arena, const Question *question, const Expr *expr, Error *error);

// The text with "n" put right where only "N" is one of the names, and the other way round.
const char *formula_mend_case(Arena *arena, const char *text, const StringList *names);
// Whether this byte of the text is a letter with no letter beside it.
bool formula_is_lone_letter(const char *text, const char *at);

// Reads a claim in which each new letter means "for some", in each alternative by itself.
const Expr *formula_read_claim(Arena *arena, Scope scope, const char *text, Reading *reading,
                               Error *error);

Ruling formula_ask_for_letters(Arena *arena, const Question *question);
Ruling formula_undecided(Arena *arena);
// Adds what was read to a ruling.
Ruling formula_ruling(Arena *arena, Ruling ruling, const Reading *reading, const Expr *expr);

#endif
