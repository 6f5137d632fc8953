// The ways in which the author's model goes through a part.
#ifndef TUTOR_GUIDE_ROUTES_H
#define TUTOR_GUIDE_ROUTES_H

#include "tutor/guide/draft.h"

typedef LIST(Script) Routes;

// The model's lines for the parts like the one that is open, the likest first.
Routes routes_for_part(Arena *arena, const Draft *draft);

// Whether the model has lines for this very part, and where their opener stands in it. A heading in
// other words is taken for the model's first of its kind that has any lines.
bool routes_counterpart(const Draft *draft, size_t *opener);

#endif
