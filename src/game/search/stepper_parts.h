// The inside of a Stepper, for stepper.c and stepper_places.c.
#ifndef GAME_SEARCH_STEPPER_PARTS_H
#define GAME_SEARCH_STEPPER_PARTS_H

#include "game/search/candidates.h"
#include "game/search/footprints.h"
#include "game/search/stepper.h"

struct Stepper {
    Arena *arena;
    bool has_entries;
    size_t counters;
    Meter *meter;
    CompiledRules plan;
    Machine machine;
    ChoiceValues *candidates; // one for each depth of choice

    Pile *board; // these three have room for `room` piles
    Pile *left;  // the bag without the taken entries
    Pile *after;
    size_t room;

    size_t most_results;
    int64_t *results;
    int64_t *last_results;
    bool same_taken; // as for the last move, which put `last_results`

    // Where entries have places.
    const MoveRule *rules;
    Footprints *footprints; // for each rule
    size_t places;
    const Footprint *footprint; // of the move at hand; NULL for a region

    const GuardClause *clause;
    StepVisitor *visit;
    void *context;
};

// Puts some steps, and the machine's own work, on the meter. False if the walk cannot go on.
bool stepper_spend(Stepper *stepper, uint64_t steps);
bool stepper_try_clause(Stepper *stepper); // once the taken names have their values

// False if a move changes the length of the board, or the board is too large to be worth it.
bool stepper_prepare_places(Stepper *stepper, const Setup *setup);
bool stepper_take_places(Stepper *stepper);
bool stepper_move_places(Stepper *stepper); // once `results` are worked out

#endif
