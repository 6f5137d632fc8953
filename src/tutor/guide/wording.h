// Moves, and the parts of a proof, in plain words.
#ifndef TUTOR_GUIDE_WORDING_H
#define TUTOR_GUIDE_WORDING_H

#include "tutor/guide/draft.h"

// "A move takes x and y, and puts |x - y|."
// Any move of this kind; or, in the part that a reply opens, the one that it chose.
const char *words_for_move(Arena *arena, const Draft *draft, const MoveRule *rule);
const char *words_for_reply_form(Arena *arena, const Game *game);   // "d = ..."
const char *words_for_quantity(Arena *arena, const Expr *quantity); // "the sum", "a - b"

// The open part's goal as a formula, with the names that `let` lines have given.
const Expr *goal_in_short(Arena *arena, const Draft *draft); // with the names that `let` gave
const char *words_for_goal(Arena *arena, const Draft *draft);

// A whole statement, to follow a label such as "To show:": "a move keeps the parity of the sum".
const char *words_for_aim(Arena *arena, const Game *game, const ProofPart *part);
const char *words_for_closed(Arena *arena, const ProofPart *part); // a whole sentence

// A question that points the way into the part.
const char *words_for_nudge(Arena *arena, const ProofPart *part);

#endif
