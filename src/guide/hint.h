// The ladder of hints: the author's, then a nudge, then the next line itself.
#ifndef GUIDE_HINT_H
#define GUIDE_HINT_H

#include "guide/draft.h"
#include "view/view.h"

// Start from {0}.
typedef struct {
    bool *given;  // one for each of the author's hints
    Script spare; // headings and replies to offer when the model has none
    bool nudged;  // since the last new question
} Hints;

// `arena` is the one that the hints live in.
void hints_give(Arena *arena, Hints *hints, const Draft *draft, View *view);

#endif
