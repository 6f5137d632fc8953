// A bag as one word, and its moves as a table. Values are numbered as they are met; for each in
// turn the word has a 1 bit for every copy, and then a 0 bit. The table is filled, as it is needed,
// by playing the game's own rules, so their wording is no matter. Rules that look at the rest of
// the bag get a table for each outlook.
#ifndef GAME_SEARCH_PACKING_H
#define GAME_SEARCH_PACKING_H

#include <stdint.h>

#include "game/search/outlook.h"

typedef uint64_t Word; // never 0, since a packed bag is never empty

enum {
    WORD_BITS = 64,
    MOST_PUT = 3,
    MOST_EFFECTS = 8, // of taking the same entries
    PAIRS_OF_VALUES = WORD_BITS * (WORD_BITS + 1) / 2,
    MOST_NEXT_WORDS = WORD_BITS / 2 * (WORD_BITS / 2 + 1) / 2 * MOST_EFFECTS + 1,
};

typedef struct {
    bool known;
    uint8_t count;
    uint8_t put[MOST_EFFECTS][MOST_PUT]; // each in descending order
} Effects;

typedef struct {
    const Setup *setup;
    Arena *arena;
    size_t takes;
    size_t puts;
    IntegerList values;
    size_t entries; // the most on any board so far, or one move on
    // A bag has outgrown a word, or a rule has no meaning. What was returned is then no use.
    bool failed;
    uint64_t work; // steps beside those of looking up moves, for the caller to put on its meter
    Outlooks outlooks;
    Effects *tables[MOST_OUTLOOKS]; // each by the later value, and then the earlier

    const Code *goal; // NULL if the game has none
    Machine machine;
    int64_t small_values[WORD_BITS];
    bool has_large_value;
    Pile piles[WORD_BITS];
} Packing;

// In the arena. NULL if the rules are not of this shape, or the start does not fit.
Packing *packing_new(Arena *arena, const Setup *setup);
void packing_free(Packing *packing);

Word packing_word(Packing *packing, const Board *board);
Board packing_board(const Packing *packing, Arena *arena, Word word);

// Makes sure of room for the moves from bags like this one, before packing_next is asked for them.
void packing_prepare(Packing *packing, Word word);
// Writes the bags one move on, some perhaps twice, and returns how many.
size_t packing_next(Packing *packing, Word word, Word *next);
bool packing_at_goal(Packing *packing, Word word);

#endif
