// Goes through the places in order. Each is covered already, or starts a tile, or is left bare.
// What is still to do depends only on the places just ahead and on the goal's totals so far, so a
// dead end is remembered by those.
#include <string.h>

#include "game/search/letters_search.h"
#include "game/search/store.h"

enum { STEPS_FOR_A_PLACE = 10 };

typedef LIST(const Rewrite *) Tiles;
typedef LIST(size_t) TotalIndexes;

typedef struct {
    const Letters *letters;
    Meter *meter;
    Tiles *tiles;         // for each place, those that fit the start and have it as their first
    TotalIndexes *totals; // for each place, those that it has a share in
    size_t reach;         // the most places from a tile's first to its last
    Letter *board;
    int64_t *sums; // of each total, over the places that have been passed
    const Rewrite **laid;
    size_t laid_count;
    KeyStore seen;
    uint8_t *key;
} Tiler;

bool letters_are_tiles(const Letters *letters) {
    unsigned taken = 0, put = 0;
    for (size_t i = 0; i < letters->rewrites.count; i++) {
        const Rewrite *rewrite = &letters->rewrites.items[i];
        for (size_t j = 0; j < rewrite->size; j++) {
            taken |= 1U << rewrite->before[j];
            put |= 1U << rewrite->after[j];
        }
    }
    return (taken & put) == 0;
}

static bool fits(const Tiler *tiler, const Rewrite *tile) {
    for (size_t i = 0; i < tile->size; i++)
        if (tiler->board[tile->places[i]] != tile->before[i])
            return false;
    return true;
}

static void write_letters(Tiler *tiler, const Rewrite *tile, const Letter *letters) {
    for (size_t i = 0; i < tile->size; i++)
        tiler->board[tile->places[i]] = letters[i];
}

// False too if the meter has run out.
static bool is_new(Tiler *tiler, size_t place) {
    const uint32_t mark = (uint32_t)place;
    size_t length = size_min(tiler->reach, tiler->letters->places - place);
    memcpy(tiler->key, tiler->board + place, length);
    memcpy(tiler->key + length, &mark, sizeof mark);
    length += sizeof mark;
    for (size_t i = 0; i < tiler->totals[place].count; i++, length += sizeof(int64_t))
        memcpy(tiler->key + length, &tiler->sums[tiler->totals[place].items[i]], sizeof(int64_t));
    const Key key = {tiler->key, length};
    const size_t known = tiler->seen.ends.count;
    BoardId id;
    return meter_spend(tiler->meter, STEPS_FOR_A_PLACE + length / 8 + tiler->tiles[place].count) &&
           store_add(&tiler->seen, key, store_hash(&tiler->seen, key), &id) && id == known;
}

// Adds a place's shares, or with a sign of -1 takes them back. False if a total is now missed.
static bool count_place(Tiler *tiler, size_t place, int64_t sign) {
    bool possible = true;
    for (size_t i = 0; i < tiler->totals[place].count; i++) {
        const size_t index = tiler->totals[place].items[i];
        const GoalTotal *total = &tiler->letters->totals.items[index];
        const int64_t sum = tiler->sums[index] +=
            sign * total_share(total, place, tiler->board[place]);
        possible =
            possible && (place + 1 == total->end ? sum == total->wanted
                                                 : !total->only_grows || sum <= total->wanted);
    }
    return possible;
}

static bool tile_from(Tiler *tiler, size_t place);

static bool pass_place(Tiler *tiler, size_t place) {
    if (count_place(tiler, place, 1) && tile_from(tiler, place + 1))
        return true;
    count_place(tiler, place, -1);
    return false;
}

static bool tile_from(Tiler *tiler, size_t place) {
    if (place == tiler->letters->places)
        return true;
    if (tiler->board[place] != tiler->letters->start[place])
        return meter_spend(tiler->meter, 1) && pass_place(tiler, place);
    if (!is_new(tiler, place))
        return false;
    for (size_t i = 0; i < tiler->tiles[place].count; i++) {
        const Rewrite *tile = tiler->tiles[place].items[i];
        if (!fits(tiler, tile))
            continue;
        write_letters(tiler, tile, tile->after);
        tiler->laid[tiler->laid_count++] = tile;
        if (pass_place(tiler, place))
            return true;
        tiler->laid_count--;
        write_letters(tiler, tile, tile->before);
    }
    return pass_place(tiler, place);
}

static void sort_by_place(Arena *arena, Tiler *tiler) {
    const Letters *letters = tiler->letters;
    for (size_t i = 0; i < letters->rewrites.count; i++) {
        const Rewrite *tile = &letters->rewrites.items[i];
        size_t first = letters->places, last = 0;
        for (size_t j = 0; j < tile->size; j++) {
            first = size_min(first, tile->places[j]);
            last = size_max(last, tile->places[j]);
        }
        tiler->reach = size_max(tiler->reach, last - first + 1);
        if (fits(tiler, tile))
            LIST_PUSH(arena, &tiler->tiles[first], tile);
    }
    for (size_t i = 0; i < letters->totals.count; i++)
        for (size_t place = letters->totals.items[i].first; place < letters->totals.items[i].end;
             place++)
            LIST_PUSH(arena, &tiler->totals[place], i);
}

Answer tiling_search(Arena *arena, const Letters *letters, Meter *meter, MoveList *way) {
    Arena *scratch = arena_new();
    const size_t places = letters->places, totals = letters->totals.count;
    Tiler tiler = {.letters = letters,
                   .meter = meter,
                   .tiles = ARENA_ARRAY(scratch, Tiles, places),
                   .totals = ARENA_ARRAY(scratch, TotalIndexes, places),
                   .board = arena_copy(scratch, letters->start, places, sizeof(Letter)),
                   .sums = ARENA_ARRAY(scratch, int64_t, totals),
                   .laid = ARENA_ARRAY(scratch, const Rewrite *, places),
                   .seen = {.meter = meter},
                   .key = ARENA_ARRAY(scratch, uint8_t,
                                      places + (totals + 1) * sizeof(int64_t) + STORE_KEY_SLACK)};
    sort_by_place(scratch, &tiler);
    const bool found = tile_from(&tiler, 0);
    *way = (MoveList){0};
    for (size_t i = 0; found && i < tiler.laid_count; i++)
        LIST_PUSH(arena, way, rewrite_move(arena, letters, tiler.laid[i]));
    store_clear(&tiler.seen);
    arena_free(scratch);
    return found ? ANSWER_YES : meter->status == SEARCH_DONE ? ANSWER_NO : ANSWER_UNKNOWN;
}
