#include "game/search/solver.h"

#include <stdlib.h>

#include "game/search/graph.h"
#include "game/search/grundy.h"
#include "game/search/metered.h"

struct WinnerSolver {
    Meter meter;
    Piles *piles; // NULL unless the game falls into them
    GameGraph graph;
};

WinnerSolver *solver_new(const Setup *setup, Budget budget) {
    WinnerSolver *solver = heap_new(1, sizeof *solver);
    solver->meter = meter_start(budget, NULL);
    solver->graph = graph_start(setup, &solver->meter);
    solver->piles = piles_new(setup, &solver->meter);
    return solver;
}

void solver_free(WinnerSolver *solver) {
    if (!solver)
        return;
    piles_free(solver->piles);
    graph_free(&solver->graph);
    free(solver);
}

Meter *solver_meter(WinnerSolver *solver) {
    return &solver->meter;
}

// False if the graph must be searched instead.
static bool ask_piles(WinnerSolver *solver, const Board *board, Outcome *outcome) {
    PilesVerdict verdict;
    if (piles_solve(solver->piles, board, &verdict)) {
        *outcome = verdict.outcome;
        return true;
    }
    // Piles that only ran out of budget may yet serve for a smaller board.
    const bool stopped = solver->meter.status != SEARCH_DONE;
    piles_free(solver->piles);
    solver->piles = stopped ? piles_new(solver->graph.setup, &solver->meter) : NULL;
    solver->meter.boards = 0;
    return stopped;
}

SearchStatus solver_outcome(WinnerSolver *solver, const Board *board, Outcome *outcome,
                            Error *error) {
    Meter *meter = &solver->meter;
    bool crowded =
        meter->bytes > meter->budget.bytes / 2 || meter->boards > meter->budget.boards / 2;
    BoardId id;
    meter_restart(meter, error);
    if (solver->piles && ask_piles(solver, board, outcome))
        return meter->status;
    if (graph_solve(&solver->graph, board, &id)) {
        *outcome = graph_outcome(&solver->graph, id, board_turn(board));
        return SEARCH_DONE;
    }
    graph_clear(&solver->graph);
    meter->boards = 0;
    // What it remembered may have left no room, so it gets another try with none of that.
    bool short_of_room = meter->status == SEARCH_OVER_BUDGET && meter->steps <= meter->budget.steps;
    return crowded && short_of_room ? solver_outcome(solver, board, outcome, error) : meter->status;
}
