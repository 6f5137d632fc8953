// The values of one choice that meet its limits and its divisor guard, a batch at a time.
#ifndef SEARCH_CANDIDATES_H
#define SEARCH_CANDIDATES_H

#include "search/plan.h"

typedef enum { SOURCE_NONE, SOURCE_INTERVAL, SOURCE_DIVISORS } CandidateSource;

// It is large, so keep it off the stack.
typedef struct {
    CandidateSource source;
    long low; // what the limits leave
    long high;
    long sign; // of the divisor guard
    long offset;
    long dividend; // its size; 0 lets every value through
    long dividend_sign;
    bool both_signs;
    size_t divisors_used;
    Divisors divisors;
    size_t count;
    long batch[2 * DIVISORS_MOST];
} Candidates;

// One for each choice of the clause that has most. The caller frees them.
Candidates *candidates_new(const Plan *plan);

// The machine fails if nothing bounds the choice.
void candidates_start(Candidates *candidates, const Choice *choice, Machine *machine);

// Fills `batch` and `count`, which may be 0. False when there are no more.
bool candidates_next(Candidates *candidates, Machine *machine);

#endif
