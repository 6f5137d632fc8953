// A board as a short string of bytes. Equal boards have equal keys, whatever the size of their
// numbers and whichever function wrote them. Where the players have different moves, a last pile
// says whose turn it is.
#ifndef GAME_SEARCH_KEY_H
#define GAME_SEARCH_KEY_H

#include <stdint.h>

#include "game/rules/board.h"

typedef struct {
    const uint8_t *bytes;
    size_t length;
} Key;

// A counter, or all of a bag's entries of one value.
typedef struct {
    int64_t value;
    int64_t copies;
} Pile;

enum { KEY_PILE_BYTES = 20 }; // the most that a pile needs

// The values that a pile can hold.
static inline bool key_is_small(int64_t value) {
    return value > -(INT64_C(1) << 60) && value < INT64_C(1) << 60;
}

// The writers return the end of what they wrote. A bag's piles go in ascending order.
uint8_t *key_write_piles(uint8_t *out, const Pile *piles, size_t count);
uint8_t *key_write_board(uint8_t *out, const Game *game, const Board *board);
size_t key_room_for(const Game *game, const Board *board);

// `piles` needs room for one a byte. False if a value is not small.
bool key_read_piles(Key key, Pile *piles, size_t *count);
Board key_read_board(Arena *arena, Key key);

#endif
