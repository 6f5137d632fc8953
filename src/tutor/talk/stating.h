// Helps a learner to say what they will prove about a game.
#ifndef TUTOR_TALK_STATING_H
#define TUTOR_TALK_STATING_H

#include "game/rules/move.h"
#include "language/english/english.h"
#include "trusted/obligation/proposition.h"

// The question with which the game's rules end, or else one that suits it; and how to answer.
void stating_ask(const Game *game, View *view);
// The theorem that some loose words stand for, such as "the last bean is white"; or none if the
// typed ones are best.
Likely stating_understand(Arena *arena, const Game *game, const Topic *story, const char *typed);

typedef struct {
    const Expr *condition; // on the start; NULL if none was found
    Proposition theorem;   // with that condition in it
} Narrowed;

// For a theorem that fails from some starts: a simple condition under which no small game breaks
// it. That proves nothing. `usual` is a start to keep if possible.
Narrowed stating_narrow(Arena *arena, const Proposition *theorem, const Setup *usual);

#endif
