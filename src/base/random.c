#include "base/random.h"

#include "base/host.h"

// SplitMix64. A seed repeats a game, a worksheet or a class, so the sequence must never change.
uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

uint64_t random_below(Random *random, uint64_t bound) {
    return bound ? random_next(random) % bound : 0;
}

int64_t random_between(Random *random, int64_t lowest, int64_t highest) {
    return (int64_t)((uint64_t)lowest +
                     random_below(random, (uint64_t)highest - (uint64_t)lowest + 1));
}

uint64_t random_fresh_seed(void) {
    Random random = {host()->entropy()};
    return 1 + random_below(&random, 999999);
}
