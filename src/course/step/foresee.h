// How a game will go from some board: by search where that is quick, or else by the game's proof,
// or else by a long search.
#ifndef COURSE_STEP_FORESEE_H
#define COURSE_STEP_FORESEE_H

#include "course/step/step.h"
#include "game/search/reach.h"
#include "game/search/solve.h"

typedef struct {
    LessonGame *game;
    const Setup *setup;
    Board board;
    bool hurried;    // do without the long search
    bool from_proof; // set when the proof gave an answer
} Foresight;

SearchStatus foresee_winner(Foresight *sight, int *winner, Error *error);
SearchStatus foresee_goal(Arena *arena, Foresight *sight, Reach *reach, Error *error);
SearchStatus foresee_finals(Arena *arena, const Foresight *sight, BoardList *finals, Error *error);

// The values of a term or claim at the ends of plays, as sample_value gives them: one if all plays
// agree, two if they do not, and none if no play ends.
SearchStatus foresee_endings(Arena *arena, Foresight *sight, const Expr *expr, StringList *values,
                             Error *error);

// "N = 5 implies CLAIM", for each of these parameters.
const Expr *foresee_for_params(Arena *arena, const Binding *params, const Expr *claim);

#endif
