// What a counterexample must satisfy, and the order in which to choose its values so that each
// condition can be checked as early as possible.
#ifndef LOGIC_PROVER_COUNTEREXAMPLE_PLAN_H
#define LOGIC_PROVER_COUNTEREXAMPLE_PLAN_H

#include <stdint.h>

#include "trusted/kernel/theorem.h"

// A set of stages, as bits. The last bit stands for all the stages that have none of their own.
typedef uint64_t StageSet;

typedef struct {
    const Expr *claim;
    StageSet stages; // whose names it mentions
    bool quantified;
} PlanCondition;

typedef LIST(PlanCondition) PlanConditions;

typedef struct {
    const char *name;
    PlanConditions conditions; // those whose last name this is, the cheap ones first
} PlanStage;

typedef struct {
    StringList free_names;  // of the sequent, in alphabetical order
    LIST(PlanStage) stages; // one for each of those, and for each witness that has to be found
    PlanConditions closed;  // conditions with no names
    IntegerList landmarks;  // large constants, near which a claim may change its truth
} CounterexamplePlan;

CounterexamplePlan counterexample_plan(Arena *arena, const Sequent *sequent);
StageSet stage_bit(size_t stage);

#endif
