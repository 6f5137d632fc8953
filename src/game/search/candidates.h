// The values of one choice that meet its limits and its divisor guard, a batch at a time.
#ifndef GAME_SEARCH_CANDIDATES_H
#define GAME_SEARCH_CANDIDATES_H

#include "game/search/plan.h"

typedef enum { SOURCE_NONE, SOURCE_INTERVAL, SOURCE_DIVISORS } CandidateSource;

// It is large, so keep it off the stack.
typedef struct {
    CandidateSource source;
    int64_t low; // what the limits leave
    int64_t high;
    int64_t sign; // of the divisor guard
    int64_t offset;
    int64_t dividend; // its size; 0 lets every value through
    int64_t dividend_sign;
    bool both_signs;
    size_t divisors_used;
    Divisors divisors;
    size_t count;
    int64_t batch[2 * DIVISORS_MOST];
} ChoiceValues;

// One for each choice of the clause that has most. The caller frees them.
ChoiceValues *candidates_new(const CompiledRules *plan);

// The machine fails if nothing bounds the choice.
void candidates_start(ChoiceValues *candidates, const CompiledChoice *choice, Machine *machine);

// Fills `batch` and `count`, which may be 0. False when there are no more.
bool candidates_next(ChoiceValues *candidates, Machine *machine);

#endif
