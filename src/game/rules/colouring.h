// Colours for the places of a board, given by a formula or place by place. A colouring never
// changes.
#ifndef GAME_RULES_COLOURING_H
#define GAME_RULES_COLOURING_H

#include "game/rules/board.h"
#include "view/board.h"

typedef struct {
    Square square;
    size_t tint;
} Daub;

typedef struct {
    const Expr *formula; // a term or a claim about the place; may be NULL
    IntegerList values;  // that it takes on the start, ascending; the first is light, and so on
    LIST(Daub) daubs;    // over the formula; the last for a place counts
} Colouring;

// Reads what follows `colour`: "(r + c) mod 2", "r is even", "stripes 3", "a1 c1 red" or "none".
// `colouring` is the one so far, or NULL, and becomes the new one, which is NULL after "none".
bool colouring_read(Arena *arena, const Setup *setup, const char *text, const Colouring **colouring,
                    Error *error);
// Of a term or claim about the place.
const Colouring *colouring_by_formula(Arena *arena, const Setup *setup, const Expr *formula,
                                      Error *error);

size_t colouring_tint(const Setup *setup, const Colouring *colouring, Square square); // from 1

// For each tint, the places that hold the value that the game counts, or else the total of their
// entries. totals[tint] is NULL for a tint that the start does not have.
void colouring_count(Arena *arena, const Setup *setup, const Colouring *colouring,
                     const Board *board, mpz_srcptr totals[MOST_TINTS + 1]);
const char *colouring_counted(Arena *arena, const Game *game); // "empty", "pegs", "total"
const char *colouring_count_name(Arena *arena, const Game *game, size_t tint); // "empty on dark"
const char *colouring_legend(Arena *arena, const Colouring *colouring);        // a sentence, or ""

#endif
