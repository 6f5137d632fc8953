// What a part of a proof is about, and how to say that in plain words.
#ifndef GUIDE_PART_H
#define GUIDE_PART_H

#include "proof/proof.h"

// "A move takes x and y, and puts |x - y|."
const char *words_for_move(Arena *arena, const Game *game, const MoveRule *rule);
const char *words_for_reply_form(Arena *arena, const Game *game); // "d = ..."

// The kind of move that a part is about; NULL if it is about none, or about several.
const MoveRule *part_rule(const Game *game, const ProofPart *part);

// The quantity that a heading is about, such as `sum` in `sum mod 2`; NULL if it has none.
const Expr *part_quantity(const ProofPart *part);
const char *words_for_quantity(Arena *arena, const Expr *quantity); // "the sum", "a - b"

// The part's goal as a learner would say it: "sum' = sum" in place of "sum' = initial(sum)".
const Expr *part_plain_goal(Arena *arena, const ProofPart *part);

// "induction on n from 1", where n >= 1 is given; NULL if no such bound is. `name` may be NULL.
const char *part_induction_line(Arena *arena, const ProofPart *part, const char *name);

// Each is a clause without its capital or full stop: "a move keeps the parity of the sum".
const char *words_for_aim(Arena *arena, const Game *game, const ProofPart *part);
const char *words_for_closed(Arena *arena, const ProofPart *part); // a whole sentence

// A question that points the way into the part.
const char *words_for_nudge(Arena *arena, const ProofPart *part);

#endif
