// What is known in the open part, and the ideas that have been gathered for its next line.
#ifndef TUTOR_GUIDE_IDEA_LIST_H
#define TUTOR_GUIDE_IDEA_LIST_H

#include "tutor/guide/draft.h"

typedef struct {
    Arena *arena;
    const Draft *draft;
    const ProofPart *part;
    Scope scope;
    ExprList known;     // split at `and`
    Script visible;     // the part's lines, but for those in blocks that are closed
    Script siblings;    // the cases of the innermost split, the last first
    bool goal_in_block; // the innermost block has said the goal
    const Expr *goal;
    Script lines;
} Ideas;

Ideas ideas_begin(Arena *arena, const Draft *draft); // it has an open part
void ideas_offer(Ideas *ideas, GuideLine line);      // unless it has been said or offered
// As they are shown, so that -1 is the same whether it was built as a number or read as a negation.
bool ideas_look_alike(const Ideas *ideas, const Expr *a, const Expr *b);

#endif
