// Whole searches on a meter that the caller keeps, so that a table can see what each row cost.
#ifndef SEARCH_METERED_H
#define SEARCH_METERED_H

#include "search/meter.h"
#include "search/reach.h"
#include "search/solve.h"
#include "search/solver.h"

Meter *solver_meter(Solver *solver);
void solve_on_meter(Arena *arena, const Setup *setup, Meter *meter, Solution *solution);
void reach_on_meter(Arena *arena, const Setup *setup, const Board *from, const Expr *claim,
                    Meter *meter, Reach *reach);

#endif
