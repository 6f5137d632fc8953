// Simple claims, each with the boards on which it holds, and a search for the few that together
// pick out a given set of boards.
#ifndef TUTOR_DISCOVER_CONDITIONS_H
#define TUTOR_DISCOVER_CONDITIONS_H

#include <stdint.h>

#include "tutor/discover/outcomes.h"

// Boards by their place in an Outcomes. {0} is empty.
typedef struct {
    uint64_t words[OUTCOMES_MOST_BOARDS / 64];
} BoardSet;

void set_add(BoardSet *set, size_t board);
size_t set_size(const BoardSet *set);
BoardSet set_without(BoardSet set, const BoardSet *other);

typedef struct {
    const Expr *claim;
    BoardSet holds;
} Condition;

// Start from (Conditions){arena, outcomes, among}.
typedef struct {
    Arena *arena;
    const Outcomes *outcomes;
    BoardSet among; // the only boards that matter
    LIST(Condition) known;
} Conditions;

// Leaves out a claim that has no meaning on some board, or that picks out no new set of them.
void conditions_add(Conditions *conditions, const Expr *claim);
// "term mod modulus = r", for each r.
void conditions_add_remainders(Conditions *conditions, const Expr *term, int64_t modulus);

typedef struct {
    Condition condition;
    size_t worth; // more for more wanted boards and for fewer parts; 0 if there is no such claim
} Cover;

// The best claim, of at most so many conditions joined by `and`, that holds only where allowed.
Cover conditions_cover(const Conditions *conditions, const BoardSet *wanted,
                       const BoardSet *allowed, size_t most_parts);

#endif
