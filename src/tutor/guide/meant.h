// What a step was most likely meant to say, when it is refused as typed.
#ifndef TUTOR_GUIDE_MEANT_H
#define TUTOR_GUIDE_MEANT_H

#include "tutor/guide/draft.h"

// The lines to try in its place, the likeliest first. The draft has an open part.
StringList meant_lines(Arena *arena, const Draft *draft, const char *typed, bool was_readable);

// "case both odd", or "case one is odd and one is even", in letters; NULL for any other line. This
// comes before the line as typed, in which "one" would be read as 1.
const char *meant_of_the_pair(Arena *arena, const Draft *draft, const char *typed);

// Whether it only says which of the part's two numbers is the bigger.
bool meant_as_an_order(Arena *arena, const Draft *draft, const char *typed);

// The one letter in a claim that has no meaning yet, such as the k of `n = dk`; or NULL.
const char *meant_new_letter(Arena *arena, const Draft *draft, const char *claim);

#endif
