// A finished proof as plain English that could be handed in on paper, made from its trees.
#ifndef TUTOR_GUIDE_PARAGRAPH_H
#define TUTOR_GUIDE_PARAGRAPH_H

#include "proof/proof.h"

// The claim, and then the argument. NULL unless the checker calls the proof proved.
const char *paragraph_of(Arena *arena, const Proof *proof);

#endif
