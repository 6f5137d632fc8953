// Makes every move from a board on machine integers, by the game's compiled plan.
#ifndef GAME_SEARCH_STEPPER_H
#define GAME_SEARCH_STEPPER_H

#include "game/rules/move.h"
#include "game/search/meter.h"
#include "game/search/plan.h"

typedef struct Stepper Stepper;

Stepper *stepper_new(const Setup *setup, Meter *meter); // NULL if the rules cannot be compiled
void stepper_free(Stepper *stepper);                    // accepts NULL

// Takes up a board. False if a number on it is too large.
bool stepper_load(Stepper *stepper, Key key);
const Pile *stepper_board(const Stepper *stepper);

typedef enum {
    STEP_DONE,
    STEP_STOPPED, // by the visitor or the meter
    STEP_FAILED,  // machine integers will not do here; what was visited so far was right
} StepperResult;

// The board after a move. Returning false stops the walk.
typedef bool StepVisitor(void *context, const Pile *piles, size_t count);

StepperResult stepper_visit(Stepper *stepper, StepVisitor *visit, void *context);
// The move at which the visitor stopped.
Move stepper_last_move(const Stepper *stepper, Arena *arena);

// Claims about the board that has been taken up. The code lives as long as the stepper.
const Code *stepper_compile(Stepper *stepper, const Expr *claim);
bool stepper_try(Stepper *stepper, const Code *claim, size_t moves, bool *holds);

#endif
