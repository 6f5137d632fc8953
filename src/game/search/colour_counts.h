// Whether a colouring shows that a puzzle's goal is out of reach. The board is forgotten, but for
// how many places of each colour hold each value, and every move is allowed wherever those counts
// allow it. If even then no play gives the counts of a goal, no real play does.
#ifndef GAME_SEARCH_COLOUR_COUNTS_H
#define GAME_SEARCH_COLOUR_COUNTS_H

#include "game/rules/colouring.h"
#include "game/rules/move.h"

// The moves that touch the same colours in the same way.
typedef struct {
    SquareList example; // the places of one of them
    size_t placements;
    size_t touched[MOST_TINTS + 1]; // places of each tint
} MoveSort;

typedef enum { COLOURS_SETTLE, COLOURS_FAIL, COLOURS_UNCLEAR } ColourVerdict;

typedef struct {
    ColourVerdict verdict;
    LIST(MoveSort) sorts; // the commonest first
    // If it fails: a sort that lets the counts reach the goal, and touches other colours than the
    // commonest does. NULL if the commonest is enough.
    const MoveSort *spoiler;
} ColourTrial;

// False, with an error, for a game that this cannot judge: it needs a puzzle with a goal, a few
// values and no counters, whose moves change each place by what that place alone holds.
bool colours_try(Arena *arena, const Setup *setup, const Colouring *colouring, ColourTrial *trial,
                 Error *error);

#endif
