// What a move does to the colours, in words: "a domino covers one dark square and one light one".
#ifndef TUTOR_GUIDE_COVERING_H
#define TUTOR_GUIDE_COVERING_H

#include "tutor/guide/draft.h"

// The claims that such a line may stand for: that each count falls by so many, or that each rises.
// A colour is a `let` name, or dark or light for a count of the open heading. None for other lines.
StringList covering_readings(Arena *arena, const Draft *draft, const char *typed);

#endif
