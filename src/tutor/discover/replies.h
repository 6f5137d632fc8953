// Chooses, greedily, a few simple moves that between them win on every winning board that was seen.
#ifndef TUTOR_DISCOVER_REPLIES_H
#define TUTOR_DISCOVER_REPLIES_H

#include "proof/statement.h"
#include "tutor/discover/outcomes.h"

typedef enum {
    WHEN_PLAIN, // short conditions, which may hold only of the boards that were seen
    WHEN_EXACT, // "the move is legal and leads to a losing board": always right, but long
} ReplyWording;

// `reply` lines for a guess at the losing boards; empty if no short list was found.
Statements replies_for(Arena *arena, const Outcomes *outcomes, const Expr *losing,
                       ReplyWording wording);

#endif
