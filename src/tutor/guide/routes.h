// The ways in which the author's model goes through a part.
#ifndef TUTOR_GUIDE_ROUTES_H
#define TUTOR_GUIDE_ROUTES_H

#include "tutor/guide/draft.h"

typedef LIST(Script) Routes;

// The model's lines for the parts like the one that is open, the likest first.
Routes routes_for_part(Arena *arena, const Draft *draft);

#endif
