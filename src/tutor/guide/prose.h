// Terms, claims and theorems as they would be written in a sentence. Formulas stay formulas.
#ifndef TUTOR_GUIDE_PROSE_H
#define TUTOR_GUIDE_PROSE_H

#include "trusted/obligation/proposition.h"

// A sentence with texts put for its holes, #0 and #1. It need not use both.
const char *prose_fill(Arena *arena, const char *form, const char *first, const char *second);
const char *prose_term(Arena *arena, const Expr *term);   // "the new sum", "a - b"
const char *prose_claim(Arena *arena, const Expr *claim); // "the sum drops by 2y"
// With no capital or full stop.
const char *prose_theorem(Arena *arena, const Proposition *theorem);

#endif
