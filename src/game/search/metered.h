// Whole searches on a meter that the caller keeps, so that a table can see what each row cost.
#ifndef GAME_SEARCH_METERED_H
#define GAME_SEARCH_METERED_H

#include "game/search/meter.h"
#include "game/search/reach.h"
#include "game/search/solve.h"
#include "game/search/solver.h"

Meter *solver_meter(WinnerSolver *solver);
void solve_on_meter(Arena *arena, const Setup *setup, Meter *meter, Solution *solution);
void goal_on_meter(Arena *arena, const Setup *setup, const Board *from, Meter *meter, Reach *reach);

#endif
