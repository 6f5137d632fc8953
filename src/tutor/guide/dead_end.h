// Catches a false guess as it is made, before any work is spent on proving it.
#ifndef TUTOR_GUIDE_DEAD_END_H
#define TUTOR_GUIDE_DEAD_END_H

#include "tutor/guide/draft.h"

typedef struct {
    const char *why;
    const PlayView *picture; // of the board that it tells of; may be NULL
} Refutation;

// Why the theorem, lemma, heading or reply on the draft's last line can never be proved. {0} if
// nothing is found against it, and for any other line.
Refutation dead_end(Arena *arena, const Draft *draft);

// Why the theorem would still not follow once the heading on the draft's last line is proved, or
// NULL.
const char *falls_short(Arena *arena, const Draft *draft);

#endif
