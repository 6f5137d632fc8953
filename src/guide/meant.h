// What a step was most likely meant to say, when it is refused as typed.
#ifndef GUIDE_MEANT_H
#define GUIDE_MEANT_H

#include "guide/draft.h"

// The line to try in its place, or NULL. The draft has an open part.
const char *meant_line(Arena *arena, const Draft *draft, const char *typed, bool was_readable);

// The one letter in a claim that has no meaning yet, such as the k of `n = dk`; or NULL.
const char *meant_new_letter(Arena *arena, const Draft *draft, const char *claim);

// Whether what is typed at the frame's gap is a whole claim, where the gap is for less than that.
bool meant_as_own_line(Arena *arena, const Draft *draft, const char *typed);

#endif
