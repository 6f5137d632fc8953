// Seeded random numbers: one seed gives one sequence on every machine.
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

// Start from (Random){seed}.
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
uint64_t random_below(Random *random, uint64_t bound); // 0 when the bound is 0
int64_t random_between(Random *random, int64_t lowest, int64_t highest);
uint64_t random_fresh_seed(void); // short enough to type again

#endif
