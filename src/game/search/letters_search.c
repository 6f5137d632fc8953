#include "game/search/letters_search.h"

#include <stdlib.h>

enum {
    BATCH = 64,
    PLACEMENTS_IN_A_STEP = 12,
    FEW_PLACES = 30,
    SHORTCUT_SHARE = 2, // of the budget's steps
    FIRST_WIDTH = 16,
    MOVES_FOR_A_STEP_NEARER = 4, // how a beam weighs freedom to move against nearness to the goal
    LONGEST_BEAM = 400,          // moves
};

typedef LIST(uint64_t) PackedList; // on the heap, and metered

static bool unpack_all(Arena *arena, const Setup *setup, const Packed *packed,
                       const PackedList *list, Meter *meter, BoardList *boards) {
    const Letters *letters = packed->letters;
    if (!meter_take(meter, list->count * (2 * sizeof(Board) + letters->places * sizeof(uint64_t))))
        return false;
    mpz_srcptr alphabet[MOST_LETTERS];
    for (size_t i = 0; i < letters->alphabet.count; i++)
        alphabet[i] = arena_integer(arena, letters->alphabet.items[i]);
    *boards = (BoardList){ARENA_ARRAY(arena, Board, list->count), list->count, list->count};
    for (size_t i = 0; i < list->count; i++) {
        mpz_srcptr *values = ARENA_ARRAY(arena, mpz_srcptr, letters->places);
        for (size_t place = 0; place < letters->places; place++)
            values[place] = alphabet[packed_letter(packed, list->items[i], place)];
        boards->items[i] =
            (Board){.values = values, .count = letters->places, .geometry = setup->geometry};
    }
    boards_sort(boards);
    return true;
}

static uint64_t steps_to_expand(const Packed *packed) {
    return 1 + packed->placements.count / PLACEMENTS_IN_A_STEP;
}

void packed_solve(Arena *arena, const Setup *setup, const Packed *packed, Meter *meter,
                  Solution *solution) {
    PackedLayers layers;
    PackedList finals = {0};
    uint64_t *next = heap_new(BATCH + packed->placements.count + 1, sizeof *next);
    bool going = packed_start(&layers, packed, meter), looking = setup->game->goal != NULL;
    for (size_t at = 0, end = 0, asked = 0; going;) {
        for (; looking && asked < layers.boards.count; asked++)
            if (packed_at_goal(packed, layers.boards.items[asked])) {
                looking = false;
                solution->goal_reachable = ANSWER_YES;
                solution->way = packed_way(arena, packed, &layers, layers.boards.items[asked]);
                solution->fewest_moves = solution->way.count;
            }
        if (at == layers.boards.count)
            break;
        if (at == end) {
            end = layers.boards.count;
            going = METERED_PUSH(meter, &layers.layer_ends, end);
        }
        size_t count = 0;
        for (; going && at < end && count < BATCH; at++) {
            const size_t moves = packed_expand(packed, layers.boards.items[at], next + count);
            count += moves;
            going = meter_spend(meter, steps_to_expand(packed)) &&
                    (moves > 0 || METERED_PUSH(meter, &finals, layers.boards.items[at]));
        }
        going = going && packed_add(&layers, next, count);
    }
    if (going && looking)
        solution->goal_reachable = ANSWER_NO;
    free(next);
    packed_free(&layers);
    if (going)
        unpack_all(arena, setup, packed, &finals, meter, &solution->finals);
    METERED_FREE(meter, &finals);
}

typedef struct {
    int64_t cost;
    uint64_t board;
} Prospect;

typedef LIST(Prospect) Prospects;

static int compare_prospects(const void *one, const void *other) {
    const Prospect *a = one, *b = other;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return (a->board > b->board) - (a->board < b->board);
}

// The new boards one move on from those in the range, the most promising first.
static bool list_prospects(const Packed *packed, const PackedLayers *layers, size_t first,
                           uint64_t *next, Prospects *prospects) {
    uint64_t *further = next + packed->placements.count + 1;
    prospects->count = 0;
    for (size_t at = first; at < layers->boards.count; at++)
        for (size_t i = packed_expand(packed, layers->boards.items[at], next); i-- > 0;) {
            if (packed_has(layers, next[i]))
                continue;
            const uint64_t distance = packed_distance(packed, next[i]);
            const int64_t cost = distance == 0
                                     ? INT64_MIN
                                     : (int64_t)distance * MOVES_FOR_A_STEP_NEARER -
                                           (int64_t)packed_expand(packed, next[i], further);
            if (!meter_spend(layers->meter,
                             steps_to_expand(packed) + packed->letters->places / 2) ||
                !METERED_PUSH(layers->meter, prospects, (Prospect){cost, next[i]}))
                return false;
        }
    if (prospects->count > 1)
        qsort(prospects->items, prospects->count, sizeof(Prospect), compare_prospects);
    return prospects->count > 0;
}

// `narrowed` is set if some board was left out for want of width.
static bool beam_of_width(Arena *arena, const Packed *packed, Meter *meter, size_t width,
                          bool *narrowed, MoveList *way) {
    PackedLayers layers;
    Prospects prospects = {0};
    uint64_t *next = heap_new(2 * (packed->placements.count + 1), sizeof *next);
    bool going = packed_start(&layers, packed, meter), found = false;
    for (size_t first = 0; going && !found && layers.layer_ends.count < LONGEST_BEAM;) {
        going = METERED_PUSH(meter, &layers.layer_ends, layers.boards.count) &&
                list_prospects(packed, &layers, first, next, &prospects);
        found = going && packed_at_goal(packed, prospects.items[0].board);
        first = layers.boards.count;
        size_t kept = 0;
        for (; going && !found && kept < prospects.count && layers.boards.count < first + width;
             kept++)
            going = packed_add(&layers, &prospects.items[kept].board, 1);
        *narrowed = *narrowed || (going && kept < prospects.count);
    }
    if (found)
        *way = packed_way(arena, packed, &layers, prospects.items[0].board);
    free(next);
    METERED_FREE(meter, &prospects);
    packed_free(&layers);
    return found;
}

// Looks for any way to the goal, keeping only the most promising boards after each move.
static bool beam_search(Arena *arena, const Packed *packed, Meter *meter, MoveList *way) {
    bool found = packed_at_goal(packed, packed->start), narrowed = true;
    *way = (MoveList){0};
    for (size_t width = FIRST_WIDTH; !found && narrowed && meter->status == SEARCH_DONE;
         width *= 4) {
        narrowed = false;
        found = beam_of_width(arena, packed, meter, width, &narrowed, way);
    }
    return found;
}

Shortcut shortcut_to_goal(Arena *arena, const Setup *setup, const Board *from, Budget budget) {
    Arena *scratch = arena_new();
    budget.steps /= SHORTCUT_SHARE;
    Meter meter = meter_start(budget, NULL);
    Shortcut shortcut = {0};
    Letters letters;
    Packed packed;
    if (setup->game->goal && letters_spell(scratch, setup, from, &letters)) {
        if (letters_are_tiles(&letters))
            shortcut.reachable = tiling_search(arena, &letters, &meter, &shortcut.way);
        else if (packed_rules(scratch, &letters, &packed) &&
                 beam_search(arena, &packed, &meter, &shortcut.way))
            shortcut.reachable = ANSWER_YES;
        shortcut.is_shortest = shortcut.way.count == 0 || letters_fix_length(&letters);
    }
    arena_free(scratch);
    return shortcut;
}

Shortcut shortcut_before_walk(Arena *arena, const Setup *setup, const Board *from, Budget budget) {
    return from->count > FEW_PLACES ? shortcut_to_goal(arena, setup, from, budget) : (Shortcut){0};
}

Shortcut shortcut_after_walk(Arena *arena, const Setup *setup, const Board *from, Budget budget,
                             Shortcut before) {
    return from->count > FEW_PLACES ? before : shortcut_to_goal(arena, setup, from, budget);
}
