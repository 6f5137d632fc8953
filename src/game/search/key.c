// Each pile is a header, of seven bits a byte: two flags, and above them the size of a small value
// or the count of a big one's limbs, with the sign as the lowest bit. Then come the copies, if
// there are several, and a big value's limbs.
#include "game/search/key.h"

#include <stdlib.h>
#include <string.h>

enum { SEVERAL = 1, BIG = 2, NEGATIVE = 4, SIZE_SHIFT = 3, MORE_BYTES = 0x80 };

static uint8_t *write_number(uint8_t *out, uint64_t number) {
    for (; number >= MORE_BYTES; number >>= 7)
        *out++ = (uint8_t)(number | MORE_BYTES);
    *out++ = (uint8_t)number;
    return out;
}

static uint64_t read_number(const uint8_t **at) {
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint8_t byte = *(*at)++;
        number |= (uint64_t)(byte & ~MORE_BYTES) << shift;
        if (byte < MORE_BYTES)
            return number;
    }
}

static inline uint8_t *write_header(uint8_t *out, int64_t size, int64_t copies, unsigned flags) {
    flags |= (size < 0 ? NEGATIVE : 0U) | (copies > 1 ? SEVERAL : 0U);
    out = write_number(out, (uint64_t)int64_abs(size) << SIZE_SHIFT | flags);
    return copies > 1 ? write_number(out, (uint64_t)copies) : out;
}

// For a big value, the pile holds its signed count of limbs.
static inline Pile read_header(const uint8_t **at, bool *big) {
    uint64_t header = read_number(at);
    int64_t size = (int64_t)(header >> SIZE_SHIFT);
    *big = header & BIG;
    return (Pile){header & NEGATIVE ? -size : size,
                  header & SEVERAL ? (int64_t)read_number(at) : 1};
}

uint8_t *key_write_piles(uint8_t *out, const Pile *piles, size_t count) {
    for (size_t i = 0; i < count; i++)
        out = write_header(out, piles[i].value, piles[i].copies, 0);
    return out;
}

static uint8_t *write_value(uint8_t *out, mpz_srcptr value, int64_t copies) {
    if (integer_fits(value) && key_is_small(integer_get(value)))
        return write_header(out, integer_get(value), copies, 0);
    size_t limbs = mpz_size(value);
    out = write_header(out, (int64_t)limbs * mpz_sgn(value), copies, BIG);
    memcpy(out, mpz_limbs_read(value), limbs * sizeof(mp_limb_t));
    return out + limbs * sizeof(mp_limb_t);
}

static size_t end_of_pile(const Game *game, const Board *board, size_t first) {
    size_t end = first + 1;
    while (first >= game->counters.count && game_has_loose_entries(game) && end < board->count &&
           mpz_cmp(board->values[first], board->values[end]) == 0)
        end++;
    return end;
}

uint8_t *key_write_board(uint8_t *out, const Game *game, const Board *board) {
    for (size_t first = 0, end; first < board->count; first = end) {
        end = end_of_pile(game, board, first);
        out = write_value(out, board->values[first], (int64_t)(end - first));
    }
    return game_is_partisan(game) ? write_header(out, board_turn(board), 1, 0) : out;
}

size_t key_room_for(const Game *game, const Board *board) {
    size_t room = 1; // for the turn
    for (size_t first = 0; first < board->count; first = end_of_pile(game, board, first))
        room += KEY_PILE_BYTES + mpz_size(board->values[first]) * sizeof(mp_limb_t);
    return room;
}

bool key_read_piles(Key key, Pile *piles, size_t *count) {
    bool big = false;
    size_t read = 0;
    for (const uint8_t *at = key.bytes; !big && at < key.bytes + key.length;)
        piles[read++] = read_header(&at, &big);
    *count = read;
    return !big;
}

static mpz_srcptr read_limbs(Arena *arena, const uint8_t **at, int64_t signed_count) {
    size_t count = (size_t)int64_abs(signed_count);
    const mp_limb_t *limbs = arena_copy(arena, *at, count, sizeof(mp_limb_t));
    *at += count * sizeof(mp_limb_t);
    return mpz_roinit_n(ARENA_NEW(arena, MP_INT), limbs, signed_count);
}

static size_t count_entries(Key key) {
    size_t count = 0;
    for (const uint8_t *at = key.bytes; at < key.bytes + key.length;) {
        bool big;
        Pile pile = read_header(&at, &big);
        at += big ? (size_t)int64_abs(pile.value) * sizeof(mp_limb_t) : 0;
        count += (size_t)pile.copies;
    }
    return count;
}

Board key_read_board(Arena *arena, Key key) {
    mpz_srcptr *values = ARENA_ARRAY(arena, mpz_srcptr, count_entries(key));
    size_t count = 0;
    for (const uint8_t *at = key.bytes; at < key.bytes + key.length;) {
        bool big;
        Pile pile = read_header(&at, &big);
        mpz_srcptr value = big ? read_limbs(arena, &at, pile.value) : arena_int(arena, pile.value);
        for (int64_t i = 0; i < pile.copies; i++)
            values[count++] = value;
    }
    return (Board){.values = values, .count = count};
}
