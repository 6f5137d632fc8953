// Finds who wins at every value of a game's one counter, from the bottom up, when moves go down and
// being stuck decides the game. It keeps a byte for each value, and stops at the first winning
// move.
#ifndef GAME_SEARCH_SWEEP_H
#define GAME_SEARCH_SWEEP_H

#include "game/rules/board.h"
#include "game/search/meter.h"

// For the player to move. A value is unsettled if it depends on one that is no lower, is below the
// sweep, or needs more than machine integers.
typedef enum { FATE_UNSETTLED, FATE_LOSES, FATE_WINS } Fate;

typedef struct {
    int64_t first;
    size_t count;
    uint8_t *fates; // the caller frees this
} Sweep;

// The term for the one number that a game starts with, or NULL if it cannot be swept. A bag that
// always holds one entry will do.
const Expr *sweep_start(const Game *game);

// Sweeps from `first` to `last`, or as far as the meter allows; each value adds a little to its
// budget. The setup's start is not used. So that a faulty rule comes to light, it tries every move
// for its first `thorough_steps`, and to the end if a rule might have no meaning.
Sweep sweep_values(const Setup *setup, int64_t first, int64_t last, uint64_t thorough_steps,
                   Meter *meter);

static inline Fate sweep_fate(const Sweep *sweep, int64_t value) {
    uint64_t at = (uint64_t)value - (uint64_t)sweep->first;
    return at < sweep->count ? sweep->fates[at] : FATE_UNSETTLED;
}

#endif
