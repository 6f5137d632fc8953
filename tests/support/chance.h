// Seeded choices, for the tests of soundness.
#ifndef TESTS_CHANCE_H
#define TESTS_CHANCE_H

#include "base/memory.h"
#include "base/random.h"

Random chance_seeded(void);             // by SOUNDNESS_SEED
uint64_t chance_rounds(uint64_t usual); // times SOUNDNESS_ROUNDS_FACTOR

// One of the choices, which have `|` between them.
const char *chance_one_of(Arena *arena, Random *random, const char *choices);
// The text, with one of the choices for each `[a|b|c]` in it. For `[!a|b|c]` it is mostly the
// first, which is right, so that a false theorem tends to fail at a single obligation.
const char *chance_fill(Arena *arena, Random *random, const char *text);

#endif
