// The secret of a game that the learner invented, for which no author could write hints or answers.
#ifndef COURSE_STEP_SECRET_H
#define COURSE_STEP_SECRET_H

#include "course/step/stage.h"
#include "proof/statement.h"

typedef struct {
    ExprList kept;       // terms that no move changes
    const char *theorem; // to suggest: that the first of them keeps its starting value; or NULL
    ProofLines proof;    // of the most telling theorem that was found; may be empty
} Secret;

bool secret_is_the_learners(const Stage *stage); // the step's game is one that they invented
Secret secret_find(Arena *arena, const Stage *stage);

#define NO_SECRET_FOUND                                                                            \
    "I found no simple secret in your game. You can go `back` to the rule and try another."

#endif
