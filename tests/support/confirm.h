// Holds a proof's theorem against every play from small starts, or a plain one against small
// values. It reads the theorem by itself, and shares nothing with the code that derives
// obligations.
#ifndef TESTS_CONFIRM_H
#define TESTS_CONFIRM_H

#include "game/rules/game.h"

// NULL if nothing was found against it, and otherwise what was. `game` is NULL for a plain claim.
const char *theorem_fault(Arena *arena, const Game *game, const StringList *lines);

typedef struct {
    bool sparing; // a quick run checks only a few with no refuting, since those tries are slow
    size_t tried;
    size_t proved;
    size_t unrefuted;
} Holdings;

// Fails the test if a proof is accepted and its theorem has a fault. A counterexample from real
// play would hide a fault in the trusted code, so such a proof is also checked with none looked
// for.
void hold_to_search(Arena *arena, const Game *game, const StringList *lines, Holdings *holdings);
void holdings_report(const Holdings *holdings); // and fails the test if none was accepted

#endif
