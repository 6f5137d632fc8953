#include "game/search/letters_packed.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 256, FETCH_AHEAD = 16, BOARDS_IN_CACHE = 500000 };

static bool add_placement(Arena *arena, Packed *packed, const Rewrite *rewrites, size_t count) {
    const unsigned bits = packed->bits;
    PackedPlacement placement = {0};
    size_t open[MOST_OPEN_PLACES];
    for (size_t i = 0; i < rewrites->size; i++) {
        const unsigned shift = rewrites->places[i] * bits;
        size_t alike = 0;
        while (alike < count && rewrites[alike].before[i] == rewrites->before[i])
            alike++;
        if (alike == count) {
            placement.mask |= ((UINT64_C(1) << bits) - 1) << shift;
            placement.wanted |= (uint64_t)rewrites->before[i] << shift;
        } else if (placement.open < MOST_OPEN_PLACES) {
            open[placement.open] = i;
            placement.shifts[placement.open++] = shift;
        } else {
            return false;
        }
    }
    placement.moves = ARENA_ARRAY(arena, PackedMove, (size_t)1 << placement.open * bits);
    for (const Rewrite *rewrite = rewrites; rewrite < rewrites + count; rewrite++) {
        size_t index = 0;
        for (size_t i = 0; i < placement.open; i++)
            index = index << bits | rewrite->before[open[i]];
        placement.moves[index].rewrite = rewrite;
        for (size_t i = 0; i < rewrite->size; i++)
            placement.moves[index].flips |= (uint64_t)(rewrite->before[i] ^ rewrite->after[i])
                                            << rewrite->places[i] * bits;
    }
    LIST_PUSH(arena, &packed->placements, placement);
    return true;
}

bool packed_rules(Arena *arena, const Letters *letters, Packed *packed) {
    *packed = (Packed){.letters = letters, .bits = 1};
    while (1U << packed->bits < letters->alphabet.count)
        packed->bits++;
    if (letters->places * packed->bits > 64)
        return false;
    for (size_t place = 0; place < letters->places; place++)
        packed->start |= (uint64_t)letters->start[place] << place * packed->bits;
    const Rewrite *rewrites = letters->rewrites.items;
    for (size_t first = 0, end = 0; first < letters->rewrites.count; first = end) {
        while (end < letters->rewrites.count &&
               rewrites[end].placement == rewrites[first].placement)
            end++;
        if (!add_placement(arena, packed, rewrites + first, end - first))
            return false;
    }
    return true;
}

size_t packed_expand(const Packed *packed, uint64_t board, uint64_t *next) {
    const PackedPlacement *placements = packed->placements.items;
    const size_t all = packed->placements.count;
    // Few placements fit, and not in a way that the processor could foresee, so none is branched
    // on.
    size_t fitting = 0, count = 0;
    for (size_t i = 0; i < all; i++) {
        next[fitting] = i;
        fitting += (board & placements[i].mask) == placements[i].wanted;
    }
    for (size_t i = 0; i < fitting; i++) {
        const PackedMove *move = packed_move(packed, &placements[next[i]], board);
        if (move)
            next[count++] = board ^ move->flips;
    }
    return count;
}

// With `until_past`, it may stop adding once the total is sure to be missed.
static int64_t total_on(const Packed *packed, const GoalTotal *total, uint64_t board,
                        bool until_past) {
    const int64_t most = until_past && total->only_grows ? total->wanted : INT64_MAX;
    int64_t sum = 0;
    for (size_t place = total->first; place < total->end && sum <= most; place++)
        sum += total->shares[place - total->first][packed_letter(packed, board, place)];
    return sum;
}

bool packed_at_goal(const Packed *packed, uint64_t board) {
    for (size_t i = 0; i < packed->letters->totals.count; i++) {
        const GoalTotal *total = &packed->letters->totals.items[i];
        if (total_on(packed, total, board, true) != total->wanted)
            return false;
    }
    return true;
}

uint64_t packed_distance(const Packed *packed, uint64_t board) {
    uint64_t distance = 0;
    for (size_t i = 0; i < packed->letters->totals.count; i++) {
        const GoalTotal *total = &packed->letters->totals.items[i];
        distance += (uint64_t)int64_abs(total_on(packed, total, board, false) - total->wanted);
    }
    return distance;
}

static size_t first_slot(const PackedLayers *layers, uint64_t board) {
    const uint64_t mixed = (board ^ board >> 29) * 0x9e3779b97f4a7c15;
    return (size_t)(mixed >> 32) & (layers->slot_count - 1);
}

// The board's slot, or the free one where it would go.
static uint64_t *slot_for(const PackedLayers *layers, uint64_t board) {
    const uint64_t held = board ^ layers->boards.items[0];
    size_t at = first_slot(layers, board);
    while (layers->slots[at] && layers->slots[at] != held)
        at = (at + 1) & (layers->slot_count - 1);
    return &layers->slots[at];
}

static bool grow_slots(PackedLayers *layers) {
    const size_t count = layers->slot_count ? 2 * layers->slot_count : FIRST_SLOTS;
    if (!meter_take(layers->meter, (count - layers->slot_count) * sizeof *layers->slots))
        return false;
    free(layers->slots);
    layers->slots = heap_new(count, sizeof *layers->slots);
    layers->slot_count = count;
    const uint64_t *boards = layers->boards.items;
    for (size_t i = 1; i < layers->boards.count; i++) {
        if (i + FETCH_AHEAD < layers->boards.count)
            __builtin_prefetch(&layers->slots[first_slot(layers, boards[i + FETCH_AHEAD])]);
        *slot_for(layers, boards[i]) = boards[i] ^ boards[0];
    }
    return true;
}

bool packed_start(PackedLayers *layers, const Packed *packed, Meter *meter) {
    *layers = (PackedLayers){.meter = meter};
    return METERED_PUSH(meter, &layers->boards, packed->start) && grow_slots(layers) &&
           meter_count_boards(meter, 1);
}

void packed_free(PackedLayers *layers) {
    METERED_FREE(layers->meter, &layers->boards);
    METERED_FREE(layers->meter, &layers->layer_ends);
    meter_free(layers->meter, layers->slots, &layers->slot_count, sizeof *layers->slots);
}

bool packed_add(PackedLayers *layers, const uint64_t *boards, size_t count) {
    const size_t known = layers->boards.count;
    while ((known + count) * 8 > layers->slot_count * 5)
        if (!grow_slots(layers))
            return false;
    if (!METERED_ROOM(layers->meter, &layers->boards, count))
        return false;
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(&layers->slots[first_slot(layers, boards[i])]);
    for (size_t i = 0; i < count; i++) {
        uint64_t *slot = slot_for(layers, boards[i]);
        if (!*slot && (*slot = boards[i] ^ layers->boards.items[0]) != 0)
            layers->boards.items[layers->boards.count++] = boards[i];
    }
    return meter_count_boards(layers->meter, layers->boards.count) &&
           meter_spend(layers->meter, count + (known > BOARDS_IN_CACHE ? count / 2 : 0) +
                                          2 * (layers->boards.count - known));
}

bool packed_has(const PackedLayers *layers, uint64_t board) {
    return board == layers->boards.items[0] || *slot_for(layers, board) != 0;
}

static const Rewrite *rewrite_between(const Packed *packed, uint64_t from, uint64_t to) {
    for (size_t i = 0; i < packed->placements.count; i++) {
        const PackedMove *move = packed_move(packed, &packed->placements.items[i], from);
        if (move && move->flips == (from ^ to))
            return move->rewrite;
    }
    return NULL;
}

MoveList packed_way(Arena *arena, const Packed *packed, const PackedLayers *layers,
                    uint64_t board) {
    const size_t length = layers->layer_ends.count;
    Move *moves = ARENA_ARRAY(arena, Move, length);
    size_t widest = 0;
    for (size_t i = 0; i < packed->letters->rewrites.count; i++)
        widest = size_max(widest, packed->letters->rewrites.items[i].size * packed->bits);
    for (size_t layer = length; layer-- > 0;) {
        const uint64_t *from =
            layers->boards.items + (layer ? layers->layer_ends.items[layer - 1] : 0);
        const Rewrite *rewrite;
        while ((size_t)__builtin_popcountll(*from ^ board) > widest ||
               !(rewrite = rewrite_between(packed, *from, board)))
            from++;
        moves[layer] = rewrite_move(arena, packed->letters, rewrite);
        board = *from;
    }
    return (MoveList){moves, length, length};
}
