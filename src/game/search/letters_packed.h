// Boards of letters that fit one machine word: their moves as masks, and sets of them.
#ifndef GAME_SEARCH_LETTERS_PACKED_H
#define GAME_SEARCH_LETTERS_PACKED_H

#include "game/search/letters.h"
#include "game/search/meter.h"

enum { MOST_OPEN_PLACES = 3 };

typedef struct {
    uint64_t flips;
    const Rewrite *rewrite; // NULL if there is no move
} PackedMove;

// The moves of one placement. Its letters that never vary are tested at once, and the others pick
// out a move.
typedef struct {
    uint64_t mask;
    uint64_t wanted;
    size_t open;
    unsigned shifts[MOST_OPEN_PLACES];
    PackedMove *moves;
} PackedPlacement;

typedef struct {
    const Letters *letters;
    unsigned bits; // for a letter
    uint64_t start;
    LIST(PackedPlacement) placements;
} Packed;

bool packed_rules(Arena *arena, const Letters *letters, Packed *packed); // false if it is too wide

static inline Letter packed_letter(const Packed *packed, uint64_t board, size_t place) {
    return (Letter)(board >> place * packed->bits & ((1U << packed->bits) - 1));
}

// NULL if the placement has no move on this board.
static inline const PackedMove *packed_move(const Packed *packed, const PackedPlacement *placement,
                                            uint64_t board) {
    if ((board & placement->mask) != placement->wanted)
        return NULL;
    size_t index = 0;
    for (size_t i = 0; i < placement->open; i++)
        index = index << packed->bits |
                (size_t)(board >> placement->shifts[i] & ((1U << packed->bits) - 1));
    return placement->moves[index].rewrite ? &placement->moves[index] : NULL;
}

// The boards one move on. `next` needs room for one a placement. Returns how many.
size_t packed_expand(const Packed *packed, uint64_t board, uint64_t *next);
bool packed_at_goal(const Packed *packed, uint64_t board);
uint64_t packed_distance(const Packed *packed, uint64_t board); // of the goal's totals; 0 at it

// Boards that were found a move at a time from the start, each once.
typedef struct {
    Meter *meter;
    LIST(uint64_t) boards;
    LIST(size_t) layer_ends; // those after n moves end at item n
    uint64_t *slots;         // each holds a board's difference from the first, so that 0 is free
    size_t slot_count;
} PackedLayers;

bool packed_start(PackedLayers *layers, const Packed *packed, Meter *meter); // free it even if not
void packed_free(PackedLayers *layers);
bool packed_add(PackedLayers *layers, const uint64_t *boards, size_t count); // those that are new
bool packed_has(const PackedLayers *layers, uint64_t board);

// The way to a board that is one move on from the last layer that has ended.
MoveList packed_way(Arena *arena, const Packed *packed, const PackedLayers *layers, uint64_t board);

#endif
