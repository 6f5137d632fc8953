// The guide's own share of the writing: the frame's lines, headings, dull parts and `qed`.
#ifndef TUTOR_GUIDE_ADVANCE_H
#define TUTOR_GUIDE_ADVANCE_H

#include "tutor/guide/draft.h"

// Writes all that the guide can, and returns a draft with the next question. If the frame cannot
// go on from the learner's lines, it is left, and `clash` (which may be NULL) gets the line and
// why.
const Draft *advance(Arena *arena, const Draft *draft, const char **clash);

// Closes the open part, passing over what the frame still had for it. NULL if it will not close.
const Draft *advance_past_part(Arena *arena, const Draft *draft, LineReport *report);

// Whether the frame's part goes through from its line `first`, with the model filling its gaps.
bool advance_reaches_end_of_part(Arena *arena, const Draft *draft, size_t first);

#endif
