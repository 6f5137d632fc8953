// Tries a question on one real board: with each move, and small values for its other names.
#ifndef PROOF_TRIAL_H
#define PROOF_TRIAL_H

#include "proof/witness.h"

typedef struct {
    const Expr *claim;
    bool wanted;  // false for the goal
    size_t ready; // how many of the names must have values first
} TrialCondition;

typedef struct {
    const Timeframe *stage;
    StringList names; // the move's, and then those from `obtain`
    LIST(TrialCondition) conditions;
    const Binding *hint; // values to try first; may be NULL
    int64_t steps;       // left for the evaluator
} Trial;

// What a counterexample must satisfy, the oldest first.
ExprList trial_known(Arena *arena, const Enquiry *question);

Trial trial_of(Arena *arena, const Enquiry *question);

// Whether the conditions that speak only of the start allow this one.
bool trial_allows_start(Trial *trial, const Setup *setup);

// Completes a witness that has its setup and board, if the goal fails there.
bool trial_run(Arena *arena, Trial *trial, Witness *witness);

#endif
