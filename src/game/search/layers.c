#include "game/search/layers.h"

#include <stdlib.h>

#include "game/rules/legal.h"
#include "game/search/packing.h"

enum {
    FEWEST_ENTRIES = 6, // a smaller bag is searched before its table could be made
    BATCH = 64,
    MOVES_IN_A_STEP = 4,
    DRAWN = 2, // a board's value is its Grundy value if it has one, and else a player or this
};

typedef LIST(Word) Words;

// A hash table that is never more than about half full.
typedef struct {
    Word *slots;
    size_t size;
    unsigned shift;
    size_t count;
} WordSet;

struct Layers {
    const Setup *setup;
    Meter *meter;
    Arena *arena;
    Packing *packing;
    Words layers[WORD_BITS + 1]; // the count of entries differs from each to the next
    size_t depth;
    Words finals;
    Word goal; // one of the nearest boards at the goal, or 0
    size_t goal_depth;
    int first_winner; // that every play has, if choices do not matter
    uint8_t *values;  // else the value of each slot in `set`, which holds the boards one move in
    WordSet set;
    Word next[BATCH + MOST_NEXT_WORDS];
};

static inline size_t home_of(const WordSet *set, Word word) {
    return ((word ^ word >> 19) * 0x9e3779b97f4a7c15) >> set->shift;
}

// The slot that holds a word, or the empty one where it belongs.
static inline size_t slot_of(const WordSet *set, Word word) {
    size_t at = home_of(set, word);
    while (set->slots[at] != word && set->slots[at] != 0)
        at = (at + 1) & (set->size - 1);
    return at;
}

static void set_free(Meter *meter, WordSet *set) {
    set->slots = meter_free(meter, set->slots, &set->size, sizeof(Word));
}

// Gives the set room for this many words, and a batch more.
static bool set_reserve(Meter *meter, WordSet *set, size_t count) {
    WordSet larger = {.size = 2, .shift = WORD_BITS - 1, .count = set->count};
    for (; larger.size < 2 * count || larger.size <= count + BATCH + MOST_NEXT_WORDS;
         larger.shift--)
        larger.size *= 2;
    if (larger.size <= set->size)
        return true;
    if (!meter_take(meter, larger.size * sizeof(Word)))
        return false;
    larger.slots = heap_new(larger.size, sizeof(Word));
    for (size_t i = 0; i < set->size; i++)
        if (set->slots[i])
            larger.slots[slot_of(&larger, set->slots[i])] = set->slots[i];
    set_free(meter, set);
    *set = larger;
    return true;
}

static bool set_add_all(Meter *meter, WordSet *set, const Word *words, size_t count) {
    WordSet local = *set;
    for (size_t i = 0; i < count; i++) {
        size_t at = slot_of(&local, words[i]);
        if (local.slots[at] == 0) {
            local.slots[at] = words[i];
            local.count++;
        }
    }
    size_t added = local.count - set->count;
    set->count = local.count;
    return meter_count_boards(meter, meter->boards + added) &&
           meter_spend(meter, count / MOVES_IN_A_STEP + added) &&
           (added == 0 || set_reserve(meter, set, set->count));
}

// Turns the set's own memory into a list of its words.
static Words set_into_list(Meter *meter, WordSet *set) {
    size_t count = 0;
    for (size_t i = 0; i < set->size; i++) {
        Word word = set->slots[i];
        set->slots[count] = word;
        count += word != 0;
    }
    meter_give_back(meter, (set->size - count - 1) * sizeof(Word));
    Words words = {heap_resize(set->slots, count + 1, sizeof(Word)), count, count + 1};
    *set = (WordSet){0};
    return words;
}

static bool spend(Layers *layers, uint64_t steps) {
    steps += layers->packing->work;
    layers->packing->work = 0;
    return meter_spend(layers->meter, steps);
}

static bool find_next_layer(Layers *layers, const Words *layer) {
    Meter *meter = layers->meter;
    WordSet *set = &layers->set;
    packing_prepare(layers->packing, layer->items[0]);
    if (!set_reserve(meter, set, layer->count))
        return false;
    size_t waiting = 0;
    for (size_t i = 0; i < layer->count; i++) {
        Word *next = layers->next + waiting;
        size_t count = packing_next(layers->packing, layer->items[i], next);
        if (layers->packing->failed || !spend(layers, 0) ||
            (count == 0 && !METERED_PUSH(meter, &layers->finals, layer->items[i])))
            return false;
        for (size_t j = 0; j < count; j++)
            __builtin_prefetch(&set->slots[home_of(set, next[j])]);
        waiting += count;
        if (waiting >= BATCH || i + 1 == layer->count) {
            if (!set_add_all(meter, set, layers->next, waiting))
                return false;
            waiting = 0;
        }
    }
    return true;
}

// The whole layer is asked, so that a goal with no meaning on some of it is not missed.
static void look_for_goal(Layers *layers) {
    if (!layers->packing->goal || layers->goal)
        return;
    layers->goal_depth = layers->depth - 1;
    const Words *layer = &layers->layers[layers->goal_depth];
    for (size_t i = 0; i < layer->count && !layers->packing->failed; i++) {
        if (packing_at_goal(layers->packing, layer->items[i]) && !layers->goal)
            layers->goal = layer->items[i];
        if (layers->meter->status == SEARCH_DONE && !spend(layers, 0))
            return;
    }
}

static void find_layers(Layers *layers) {
    Word start = packing_word(layers->packing, &layers->setup->start);
    layers->depth = 1;
    bool going = meter_count_boards(layers->meter, 1) &&
                 METERED_PUSH(layers->meter, &layers->layers[0], start);
    look_for_goal(layers);
    while (going && layers->layers[layers->depth - 1].count > 0) {
        going = find_next_layer(layers, &layers->layers[layers->depth - 1]);
        if (layers->set.slots) {
            layers->layers[layers->depth++] = set_into_list(layers->meter, &layers->set);
            look_for_goal(layers);
        }
    }
}

Layers *layers_search(const Setup *setup, Meter *meter) {
    if (setup->start.count < FEWEST_ENTRIES)
        return NULL;
    Arena *arena = arena_new();
    Packing *packing = packing_new(arena, setup);
    if (!packing) {
        arena_free(arena);
        return NULL;
    }
    Layers *layers = ARENA_NEW(arena, Layers);
    layers->setup = setup;
    layers->meter = meter;
    layers->arena = arena;
    layers->packing = packing;
    find_layers(layers);
    if (!packing->failed)
        return layers;
    layers_free(layers);
    return NULL;
}

void layers_free(Layers *layers) {
    for (size_t i = 0; i < layers->depth; i++)
        METERED_FREE(layers->meter, &layers->layers[i]);
    METERED_FREE(layers->meter, &layers->finals);
    set_free(layers->meter, &layers->set);
    free(layers->values);
    packing_free(layers->packing);
    arena_free(layers->arena);
}

static Word find_parent(Layers *layers, const Words *layer, Word word) {
    for (size_t i = 0; i < layer->count; i++)
        for (size_t j = packing_next(layers->packing, layer->items[i], layers->next); j-- > 0;)
            if (layers->next[j] == word)
                return layer->items[i];
    return 0;
}

typedef struct {
    Arena *arena;
    const Setup *setup;
    Board before;
    Board after;
    Move *move;
} Link;

static bool try_link(void *context, const Move *move) {
    Link *link = context;
    Board after;
    Arena *scratch = arena_new();
    bool links = move_apply(scratch, link->setup, &link->before, move, &after, NULL) &&
                 board_compare(&after, &link->after) == 0;
    arena_free(scratch);
    if (links)
        *link->move = move_copy(link->arena, move);
    return !links;
}

bool layers_way(Layers *layers, Arena *arena, MoveList *way) {
    if (!layers->goal)
        return false;
    size_t length = layers->goal_depth;
    *way = (MoveList){ARENA_ARRAY(arena, Move, length), length, length};
    Word word = layers->goal;
    for (size_t depth = length; depth-- > 0;) {
        Word parent = find_parent(layers, &layers->layers[depth], word);
        Link link = {arena, layers->setup, packing_board(layers->packing, layers->arena, parent),
                     packing_board(layers->packing, layers->arena, word), &way->items[depth]};
        legal_visit(layers->setup, &link.before, SIZE_MAX, try_link, &link, NULL);
        word = parent;
    }
    return true;
}

bool layers_finals(Layers *layers, Arena *arena, BoardList *finals) {
    for (size_t i = 0; i < layers->finals.count; i++) {
        size_t before = arena_size(arena);
        LIST_PUSH(arena, finals, packing_board(layers->packing, arena, layers->finals.items[i]));
        if (!meter_take(layers->meter, arena_size(arena) - before))
            return false;
    }
    boards_sort(finals);
    return true;
}

static bool final_winner(Layers *layers, Word word, int *winner) {
    const Board *start = &layers->setup->start;
    const Packing *packing = layers->packing;
    Arena *scratch = arena_new();
    Board board = packing_board(packing, scratch, word);
    int64_t growth = (int64_t)packing->puts - (int64_t)packing->takes;
    board.moves = start->moves + (size_t)(((int64_t)board.count - (int64_t)start->count) / growth);
    bool known = board_winner(layers->setup, &board, winner, layers->meter->error);
    arena_free(scratch);
    return known ? meter_spend(layers->meter, STEPS_FOR_PLAIN_MOVE)
                 : meter_stop(layers->meter, SEARCH_FAULT);
}

static bool has_grundy(const Layers *layers) {
    return layers->setup->game->ending == ENDING_LAST_MOVER;
}

static int winner_of(const Layers *layers, uint8_t value, int mover) {
    if (has_grundy(layers))
        return value == 0 ? 1 - mover : mover;
    return value == DRAWN ? NOBODY : value;
}

// From the values of the next layer, which are in the set.
static bool find_value(Layers *layers, Word word, int mover, uint8_t *value) {
    size_t count = packing_next(layers->packing, word, layers->next);
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(&layers->set.slots[home_of(&layers->set, layers->next[i])]);
    uint64_t seen = 0;
    for (size_t i = 0; i < count; i++)
        seen |= (uint64_t)1 << layers->values[slot_of(&layers->set, layers->next[i])];
    if (has_grundy(layers)) {
        *value = (uint8_t)__builtin_ctzll(~seen);
    } else if (count == 0) {
        int winner;
        if (!final_winner(layers, word, &winner))
            return false;
        *value = winner == NOBODY ? DRAWN : (uint8_t)winner;
    } else {
        *value = (uint8_t)(seen >> mover & 1 ? mover : seen >> DRAWN & 1 ? DRAWN : 1 - mover);
    }
    return spend(layers, 1 + count / MOVES_IN_A_STEP);
}

static bool value_layer(Layers *layers, size_t depth) {
    const Words *layer = &layers->layers[depth];
    int mover = (board_turn(&layers->setup->start) + (int)depth) % 2;
    WordSet set = {0};
    if (!set_reserve(layers->meter, &set, layer->count))
        return false;
    uint8_t *values = heap_new(set.size, sizeof *values);
    bool going = true;
    for (size_t i = 0; going && i < layer->count; i++) {
        size_t at = slot_of(&set, layer->items[i]);
        set.slots[at] = layer->items[i];
        going = find_value(layers, layer->items[i], mover, &values[at]);
    }
    set_free(layers->meter, &layers->set);
    free(layers->values);
    layers->set = set;
    layers->values = values;
    return going;
}

static bool find_whether_choices_matter(Layers *layers, bool *choices_matter) {
    *choices_matter = false;
    for (size_t i = 0; i < layers->finals.count; i++) {
        int winner;
        if (!final_winner(layers, layers->finals.items[i], &winner))
            return false;
        if (i == 0)
            layers->first_winner = winner;
        *choices_matter |= winner != layers->first_winner;
    }
    return true;
}

bool layers_outcome(Layers *layers, Outcome *outcome, bool *choices_matter) {
    if (!find_whether_choices_matter(layers, choices_matter))
        return false;
    int mover = board_turn(&layers->setup->start);
    *outcome = (Outcome){.winner = layers->first_winner, .has_grundy = has_grundy(layers)};
    // When every play has one winner, the Grundy values along it are 0 and 1 by turns.
    outcome->grundy = outcome->winner == mover;
    if (!*choices_matter)
        return true;
    for (size_t depth = layers->depth - 1; depth > 0; depth--)
        if (!value_layer(layers, depth))
            return false;
    uint8_t value;
    if (!find_value(layers, layers->layers[0].items[0], mover, &value))
        return false;
    outcome->winner = winner_of(layers, value, mover);
    outcome->grundy = value;
    return true;
}

int layers_winner_after(const Layers *layers, const Board *after) {
    if (!layers->values)
        return layers->first_winner;
    size_t at = slot_of(&layers->set, packing_word(layers->packing, after));
    return winner_of(layers, layers->values[at], board_turn(after));
}
