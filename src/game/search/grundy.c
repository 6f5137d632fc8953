#include "game/search/grundy.h"

#include <stdlib.h>
#include <string.h>

#include "game/search/stepper.h"
#include "game/search/store.h"

enum { EVEN_PLAY = 1, ODD_PLAY = 2, MANY_PILES = 50 };

static const uint64_t COUNTLESS = UINT64_C(1) << 28;

// What is known of a pile, or of several side by side.
typedef struct {
    uint32_t grundy;
    uint8_t lengths; // of its plays: EVEN_PLAY and ODD_PLAY; 0 while it is unsettled
    bool open;       // it waits for a pile that it can become
    uint64_t boards; // roughly, up to COUNTLESS
} Worth;

struct Piles {
    Meter *meter;
    Stepper *stepper;
    KeyStore store;
    LIST(Worth) worths; // one for each key
    IdList waiting;
    LIST(uint32_t) options; // the values that the pile at hand can move to
    LIST(bool) seen;
    Worth gathered; // from those moves
    bool failed;
};

static bool takes_one_pile(const MoveRule *rule) {
    for (size_t i = 0; i < rule->put.count; i++)
        if (expr_has_board_term(rule->put.items[i]))
            return false;
    return rule->take.count == 1 && !expr_has_board_term(rule->when);
}

Piles *piles_new(const Setup *setup, Meter *meter) {
    const Game *game = setup->game;
    if (!game_has_loose_entries(game) || game->ending != ENDING_LAST_MOVER)
        return NULL;
    for (size_t i = 0; i < game->moves.count; i++)
        if (!takes_one_pile(&game->moves.items[i]))
            return NULL;
    Stepper *stepper =
        game->counters.count > 0 || game_is_partisan(game) ? NULL : stepper_new(setup, meter);
    if (!stepper)
        return NULL;
    Piles *piles = heap_new(1, sizeof *piles);
    *piles = (Piles){.meter = meter, .stepper = stepper, .store = {.meter = meter}};
    return piles;
}

void piles_free(Piles *piles) {
    if (!piles)
        return;
    stepper_free(piles->stepper);
    store_clear(&piles->store);
    METERED_FREE(piles->meter, &piles->worths);
    METERED_FREE(piles->meter, &piles->waiting);
    METERED_FREE(piles->meter, &piles->options);
    METERED_FREE(piles->meter, &piles->seen);
    free(piles);
}

static bool find_pile(Piles *piles, int64_t value, BoardId *id) {
    uint8_t bytes[KEY_PILE_BYTES + STORE_KEY_SLACK] = {0};
    const Key key = {bytes, (size_t)(key_write_piles(bytes, &(Pile){value, 1}, 1) - bytes)};
    return store_add(&piles->store, key, store_hash(&piles->store, key), id) &&
           (*id < piles->worths.count || METERED_PUSH(piles->meter, &piles->worths, (Worth){0}));
}

static uint8_t other_lengths(uint8_t lengths) {
    return (uint8_t)((lengths & EVEN_PLAY ? ODD_PLAY : 0) | (lengths & ODD_PLAY ? EVEN_PLAY : 0));
}

static const Worth NO_PILES = {.lengths = EVEN_PLAY, .boards = 1};

static Worth side_by_side(Worth a, Worth b) {
    return (Worth){.grundy = a.grundy ^ b.grundy,
                   .lengths = (uint8_t)((b.lengths & EVEN_PLAY ? a.lengths : 0) |
                                        (b.lengths & ODD_PLAY ? other_lengths(a.lengths) : 0)),
                   .boards = a.boards > COUNTLESS / b.boards ? COUNTLESS : a.boards * b.boards};
}

static bool note_move(void *context, const Pile *after, size_t count) {
    Piles *piles = context;
    Worth worth = NO_PILES;
    for (size_t i = 0; i < count; i++) {
        BoardId id;
        if (!find_pile(piles, after[i].value, &id) || piles->worths.items[id].open)
            return false;
        if (!piles->worths.items[id].lengths) {
            if (!METERED_PUSH(piles->meter, &piles->waiting, id))
                return false;
            continue;
        }
        for (int64_t copy = 0; copy < after[i].copies; copy++)
            worth = side_by_side(worth, piles->worths.items[id]);
    }
    piles->gathered.lengths |= other_lengths(worth.lengths);
    if (worth.boards >= piles->gathered.boards)
        piles->gathered.boards = worth.boards + 1;
    return meter_spend(piles->meter, 1 + 2 * count) &&
           METERED_PUSH(piles->meter, &piles->options, worth.grundy);
}

static bool find_least_missing(Piles *piles, uint32_t *least) {
    const size_t count = piles->options.count;
    if (!METERED_ROOM(piles->meter, &piles->seen, count + 1))
        return false;
    memset(piles->seen.items, 0, count + 1);
    for (size_t i = 0; i < count; i++)
        if (piles->options.items[i] <= count)
            piles->seen.items[piles->options.items[i]] = true;
    for (*least = 0; piles->seen.items[*least];)
        ++*least;
    return true;
}

// A pile is looked at twice if it can become one that is unsettled: before that one, and after.
static bool look_at_last(Piles *piles) {
    const size_t depth = piles->waiting.count;
    const BoardId id = piles->waiting.items[depth - 1];
    if (!piles->worths.items[id].lengths) {
        piles->worths.items[id].open = true;
        piles->gathered = (Worth){.boards = 1};
        piles->options.count = 0;
        if (!stepper_load(piles->stepper, store_key(&piles->store, id)) ||
            stepper_visit(piles->stepper, note_move, piles) != STEP_DONE)
            return false;
        if (piles->waiting.count > depth)
            return true;
        if (!find_least_missing(piles, &piles->gathered.grundy))
            return false;
        piles->worths.items[id] = piles->options.count > 0 ? piles->gathered : NO_PILES;
    }
    piles->waiting.count--;
    return true;
}

static bool settle_pile(Piles *piles, mpz_srcptr value, BoardId *id) {
    if (!integer_fits(value) || !key_is_small(integer_get(value)) ||
        !find_pile(piles, integer_get(value), id) ||
        !METERED_PUSH(piles->meter, &piles->waiting, *id))
        return false;
    while (piles->waiting.count > 0)
        if (!look_at_last(piles))
            return false;
    return meter_spend(piles->meter, 2);
}

bool piles_solve(Piles *piles, const Board *board, PilesVerdict *verdict) {
    Worth worth = NO_PILES;
    for (size_t i = 0; i < board->count && !piles->failed; i++) {
        BoardId id;
        piles->failed = !settle_pile(piles, board->values[i], &id);
        if (!piles->failed)
            worth = side_by_side(worth, piles->worths.items[id]);
    }
    const int mover = board_turn(board);
    *verdict = (PilesVerdict){.outcome = {.winner = worth.grundy ? mover : 1 - mover,
                                          .has_grundy = true,
                                          .grundy = worth.grundy},
                              .choices_matter = worth.lengths == (EVEN_PLAY | ODD_PLAY),
                              .too_many_boards =
                                  worth.boards >= COUNTLESS && piles->worths.count >= MANY_PILES};
    return !piles->failed;
}
