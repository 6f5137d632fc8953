#include "game/search/packing.h"

#include <stdlib.h>
#include <string.h>

#include "game/rules/legal.h"

enum { CANDIDATES_FOR_AN_EFFECT = 2000, STEPS_FOR_AN_EFFECT = 4 * STEPS_FOR_PLAIN_MOVE };

static bool rule_suits(const MoveRule *rule, const MoveRule *first) {
    return rule->take.count == first->take.count && rule->put.count == first->put.count;
}

static bool game_suits(const Game *game) {
    if (!game_has_loose_entries(game) || game->counters.count > 0 || game_is_partisan(game) ||
        game->moves.count == 0)
        return false;
    const MoveRule *first = &game->moves.items[0];
    for (size_t i = 0; i < game->moves.count; i++)
        if (!rule_suits(&game->moves.items[i], first))
            return false;
    size_t takes = first->take.count, puts = first->put.count;
    return takes >= 1 && takes <= 2 && puts >= 1 && puts <= MOST_PUT && puts != takes;
}

static void check_room(Packing *packing) {
    packing->failed |= packing->entries + packing->values.count >= WORD_BITS;
}

static uint8_t number_of(Packing *packing, mpz_srcptr value) {
    for (size_t i = 0; i < packing->values.count; i++)
        if (mpz_cmp(packing->values.items[i], value) == 0)
            return (uint8_t)i;
    if (packing->failed)
        return 0;
    packing->has_large_value |= !integer_fits(value);
    packing->small_values[packing->values.count] = integer_get(value);
    LIST_PUSH(packing->arena, &packing->values, arena_integer(packing->arena, value));
    check_room(packing);
    return (uint8_t)(packing->values.count - 1);
}

Packing *packing_new(Arena *arena, const Setup *setup) {
    const Board *start = &setup->start;
    if (!game_suits(setup->game) || start->count == 0 || start->count >= WORD_BITS)
        return NULL;
    Packing *packing = ARENA_NEW(arena, Packing);
    packing->setup = setup;
    packing->arena = arena;
    packing->takes = setup->game->moves.items[0].take.count;
    packing->puts = setup->game->moves.items[0].put.count;
    packing->entries = start->count;
    for (size_t i = 0; i < start->count; i++)
        number_of(packing, start->values[i]);
    Compiler compiler = compiler_for(arena, setup->scene);
    if (setup->game->goal)
        packing->goal = compile_claim(&compiler, setup->game->goal);
    bool suits = !packing->failed && outlooks_start(&packing->outlooks, &compiler, setup->game);
    return suits ? packing : NULL;
}

void packing_free(Packing *packing) {
    for (size_t i = 0; i < MOST_OUTLOOKS && packing->tables[i]; i++)
        free(packing->tables[i]);
    outlooks_end(&packing->outlooks);
    sieve_free(&packing->machine.sieve);
}

Word packing_word(Packing *packing, const Board *board) {
    unsigned copies[WORD_BITS] = {0};
    for (size_t i = 0; i < board->count; i++)
        copies[number_of(packing, board->values[i])]++;
    Word word = 0;
    for (size_t number = packing->values.count; number-- > 0;)
        word = word << (copies[number] + 1) | (((Word)1 << copies[number]) - 1);
    return word;
}

Board packing_board(const Packing *packing, Arena *arena, Word word) {
    mpz_srcptr items[WORD_BITS];
    IntegerList values = {items, 0, WORD_BITS};
    for (size_t number = 0; word != 0; word >>= 1)
        if (word & 1)
            items[values.count++] = packing->values.items[number];
        else
            number++;
    Board board = board_of(arena, packing->setup->game, &values);
    return board_copy(arena, &board);
}

void packing_prepare(Packing *packing, Word word) {
    size_t entries = (size_t)__builtin_popcountll(word);
    packing->entries =
        entries + (packing->puts > packing->takes ? packing->puts - packing->takes : 0);
    check_room(packing);
}

typedef struct {
    Packing *packing;
    Arena *scratch;
    Board board;
    Effects *effects;
} Tabulation;

static bool note_effect(void *context, const Move *move) {
    Tabulation *work = context;
    Packing *packing = work->packing;
    Effect effect;
    if (!move_effect(work->scratch, packing->setup, &work->board, move, &effect, NULL))
        return false;
    IntegerList results = effect.entries.in;
    uint8_t put[MOST_PUT] = {0};
    for (size_t i = 0; i < results.count; i++) {
        uint8_t number = number_of(packing, results.items[i]);
        size_t at = i;
        for (; at > 0 && put[at - 1] < number; at--)
            put[at] = put[at - 1];
        put[at] = number;
    }
    Effects *effects = work->effects;
    for (size_t i = 0; i < effects->count; i++)
        if (memcmp(effects->put[i], put, sizeof put) == 0)
            return true;
    if (effects->count == MOST_EFFECTS)
        return false;
    memcpy(effects->put[effects->count++], put, sizeof put);
    return true;
}

static void tabulate(Packing *packing, Word word, size_t later, size_t earlier, Effects *effects) {
    mpz_srcptr items[] = {packing->values.items[later], packing->values.items[earlier]};
    IntegerList taken = {items, packing->takes, COUNT_OF(items)};
    Arena *scratch = arena_new();
    Tabulation work = {packing, scratch, packing_board(packing, scratch, word), effects};
    Board part = board_of(scratch, packing->setup->game, &taken);
    packing->failed |=
        legal_visit_some(packing->setup, &work.board, (Selection){.part = &part},
                         CANDIDATES_FOR_AN_EFFECT, note_effect, &work, NULL) != LEGAL_DONE;
    effects->known = true;
    packing->work += STEPS_FOR_AN_EFFECT;
    arena_free(scratch);
}

static Machine *load_machine(Packing *packing, Word word) {
    size_t count = 0;
    for (unsigned number = 0; word != 0;) {
        unsigned absent = (unsigned)__builtin_ctzll(word);
        unsigned copies = (unsigned)__builtin_ctzll(~(word >> absent));
        number += absent;
        packing->piles[count++] = (Pile){packing->small_values[number], copies};
        word = word >> absent >> copies;
    }
    Machine *machine = &packing->machine;
    machine->piles = packing->piles;
    machine->pile_count = count;
    packing->work += 1 + machine->work;
    machine->work = 0;
    machine->failed = packing->has_large_value;
    return machine;
}

bool packing_at_goal(Packing *packing, Word word) {
    bool holds = code_run(packing->goal, load_machine(packing, word));
    packing->failed |= packing->machine.failed;
    return holds;
}

static Effects *table_for(Packing *packing, Word word) {
    BoardId outlook = 0;
    if (packing->outlooks.sights.count > 0)
        packing->failed |=
            !outlooks_number(&packing->outlooks, load_machine(packing, word), &outlook);
    if (packing->failed)
        return NULL;
    if (!packing->tables[outlook])
        packing->tables[outlook] = heap_new(PAIRS_OF_VALUES, sizeof(Effects));
    return packing->tables[outlook];
}

static inline Word cut_bit(Word word, unsigned at) {
    Word below = ((Word)1 << at) - 1;
    return (word & below) | (word >> 1 & ~below);
}

static inline Word insert_bit(Word word, unsigned at) {
    Word bit = (Word)1 << at;
    return word + (word & -bit) + bit;
}

typedef struct {
    unsigned begin[WORD_BITS]; // the first bit of each value's run
    unsigned present[WORD_BITS];
    size_t present_count;
} Runs;

static inline void find_runs(Word word, size_t values, Runs *runs) {
    unsigned begin = 0;
    size_t count = 0;
    Word gaps = ~word;
    for (unsigned number = 0; number < values; number++, gaps &= gaps - 1) {
        unsigned gap = (unsigned)__builtin_ctzll(gaps);
        runs->begin[number] = begin;
        runs->present[count] = number;
        count += gap > begin;
        begin = gap + 1;
    }
    runs->present_count = count;
}

// The compiler makes a loop of its own for each constant shape. False if it had to add to the
// table, since there may then be new values.
static inline __attribute__((always_inline)) bool write_next(Packing *packing, Effects *table,
                                                             Word word, size_t takes, size_t puts,
                                                             Word *next, size_t *written) {
    size_t at = 0;
    Runs runs;
    find_runs(word, packing->values.count, &runs);
    Word previous = 0;
    for (size_t j = 0; j < runs.present_count; j++) {
        unsigned later = runs.present[j];
        Word without = cut_bit(word, runs.begin[later]);
        Effects *row = table + later * (later + 1) / 2;
        size_t end = takes == 1 ? j + 1 : j + (without >> runs.begin[later] & 1);
        for (size_t i = takes == 1 ? j : 0; i < end; i++) {
            unsigned earlier = runs.present[i];
            Effects *effects = &row[earlier];
            if (!effects->known) {
                tabulate(packing, word, later, earlier, effects);
                return false;
            }
            Word rest = takes == 1 ? without : cut_bit(without, runs.begin[earlier]);
            for (size_t effect = 0, count = effects->count; effect < count; effect++) {
                Word after = rest;
                for (size_t k = 0; k < puts; k++) {
                    unsigned put = effects->put[effect][k];
                    after = insert_bit(after, runs.begin[put] - (put > later) -
                                                  (takes == 2 && put > earlier));
                }
                next[at] = after;
                at += after != previous;
                previous = after;
            }
        }
    }
    *written = at;
    return true;
}

size_t packing_next(Packing *packing, Word word, Word *next) {
    size_t takes = packing->takes, puts = packing->puts, count = 0;
    Effects *table = table_for(packing, word);
    bool written = false;
    while (!written && !packing->failed)
        written = takes == 2 && puts == 1
                      ? write_next(packing, table, word, 2, 1, next, &count)
                      : write_next(packing, table, word, takes, puts, next, &count);
    return count;
}
