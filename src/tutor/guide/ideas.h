// Lines that might come next, made from the rules and from what is known. They
// are only guesses: the checker says which of them follow.
#ifndef TUTOR_GUIDE_IDEAS_H
#define TUTOR_GUIDE_IDEAS_H

#include "tutor/guide/draft.h"

// The likeliest first, leaving out what has been said and is still known. `borrowed` are a model's
// lines, whose plain claims are among the ideas.
Script ideas_for_part(Arena *arena, const Draft *draft, const Script *borrowed);

#endif
