// A puzzle on places, spelt out in tables: each entry is one of a few letters, each move rewrites
// the letters on some places whatever stands elsewhere, and the goal fixes some totals.
#ifndef GAME_SEARCH_LETTERS_H
#define GAME_SEARCH_LETTERS_H

#include "game/rules/move.h"

enum { MOST_LETTERS = 16 };

typedef uint8_t Letter;

typedef struct {
    const MoveRule *rule;
    const Placement *placement; // the rewrites of one placement stand together, and share this
    size_t size;
    const uint32_t *places;
    const Letter *before;
    const Letter *after;
} Rewrite;

// The shares of the places from `first` up to `end` must come to `wanted`.
typedef struct {
    size_t first;
    size_t end;
    int32_t (*shares)[MOST_LETTERS]; // from the first place on
    int64_t wanted;
    bool only_grows; // no share is negative
} GoalTotal;

typedef struct {
    IntegerList alphabet;
    size_t places;
    Letter *start;
    LIST(Rewrite) rewrites;
    LIST(GoalTotal) totals; // the goal holds exactly when all of these do
} Letters;

// False if the game does not suit, or its rules have no meaning for some letters.
bool letters_spell(Arena *arena, const Setup *setup, const Board *from, Letters *letters);

Move rewrite_move(Arena *arena, const Letters *letters, const Rewrite *rewrite);

static inline int64_t total_share(const GoalTotal *total, size_t place, Letter letter) {
    return place >= total->first && place < total->end ? total->shares[place - total->first][letter]
                                                       : 0;
}

// Whether every play to the goal has one length, since every move changes some total alike.
bool letters_fix_length(const Letters *letters);

#endif
