// Settles each row in the cheapest way that is open to it: by a sweep of one counter, by a solver
// that all rows share, by a search of its own, or else by the theorem.
#include "game/search/table.h"

#include <stdlib.h>

#include "base/job.h"
#include "game/search/compile.h"
#include "game/search/metered.h"
#include "game/search/sweep.h"

enum {
    ROWS_BETWEEN_PULSES = 1 << 16,
    SWEPT_FOR_A_ROW = 1000, // values that a sweep may pass over, to reach those of the rows
    THOROUGH_SWEEP_STEPS = 500000,
    STEPS_FOR_A_ROW = 1000,
    LEAST_SHARE = 2000,      // of the budget's steps, which a row gets however many others took
    THEOREM_SHARE = 10,      // likewise, the most that it gets if a theorem may answer
    SHARE_AFTER_FAILURE = 8, // of what a row that ran out had, which is left for all the rest
    MOST_UNKNOWN = 1000,     // rows, before the table gives up
};

typedef struct {
    const SolvedTable *table;
    Error *error;
    Arena *arena;
    Arena *row_arena;
    bool searches_each_row;
    WinnerSolver *solver; // shared, if the rules are the same in every row

    Sweep sweep;
    const Code *start; // the counter's, from the row's index
    Machine machine;

    uint64_t allowance; // the steps left for all rows
    bool outgrown;      // a row has been too large to search
    size_t unknown;
    Solution solution;
} Run;

static bool rules_vary(const SolvedTable *table) {
    for (size_t i = 0; i < table->ranges.count; i++)
        if (game_rules_mention(table->game, table->ranges.items[i].name))
            return true;
    return false;
}

static bool has_column(const SolvedTable *table, ColumnKind kind) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (table->columns.items[i].kind == kind)
            return true;
    return false;
}

// The start as code that reads the index of the row, if the table has one range.
static const Code *compile_start(Run *run, const Setup *setup) {
    const Range *range = &run->table->ranges.items[0];
    Arena *arena = run->arena;
    Compiler compiler = compiler_for(arena, setup->scene);
    compiler_add_name(&compiler, range->name);
    const Expr *value = expr_binary(arena, EXPR_ADD, expr_name(arena, range->name),
                                    expr_integer(arena, range->first));
    return compile_term(&compiler,
                        expr_substitute(arena, sweep_start(setup->game), range->name, value));
}

static bool start_of_row(Run *run, size_t row, int64_t *start) {
    run->machine.slots[SLOT_FIRST_NAME] = (int64_t)row;
    run->machine.failed = false;
    run->machine.work = 0;
    *start = code_run(run->start, &run->machine);
    return !run->machine.failed && key_is_small(*start);
}

// False if the user stopped it.
static bool sweep_starts(Run *run, const Setup *setup) {
    const SolvedTable *table = run->table;
    run->start = compile_start(run, setup);
    int64_t first, last;
    if (!start_of_row(run, 0, &first) || !start_of_row(run, table->row_count - 1, &last))
        return true;
    int64_t low = first < last ? first : last, high = first < last ? last : first;
    low = low < 0 ? low : 0;
    uint64_t span = (uint64_t)(high - low);
    if (span / SWEPT_FOR_A_ROW > table->row_count + table->budget.boards / SWEPT_FOR_A_ROW)
        return true;
    Meter meter = meter_start(table->budget, run->error);
    run->sweep = sweep_values(setup, low, high, THOROUGH_SWEEP_STEPS, &meter);
    if (meter.steps > meter.budget.steps)
        run->allowance = 0;
    return meter.status != SEARCH_INTERRUPTED;
}

static bool share_work(Run *run) {
    const SolvedTable *table = run->table;
    const Game *game = table->game;
    if (run->searches_each_row || rules_vary(table) || game_has_places(game))
        return true;
    const Setup *setup = table_setup(run->arena, table, 0, NULL);
    // Bags of different sizes seldom meet, and one at a time they can be searched by layers.
    if (!setup ||
        (game_has_entries(game) && game->moves.count > 0 && game->moves.items[0].take.count > 1))
        return true;
    run->solver = solver_new(setup, table->budget);
    return !sweep_start(game) || table->ranges.count > 1 || table->board ||
           has_column(table, COLUMN_GRUNDY) || sweep_starts(run, setup);
}

static RowResult result_for(int winner) {
    return winner == NOBODY ? RESULT_DRAW : winner == 0 ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
}

static RowResult result_of(const Game *game, const Solution *solution) {
    if (!game_is_puzzle(game))
        return solution->winner_known ? result_for(solution->winner) : RESULT_UNKNOWN;
    if (!game->goal)
        return solution->status == SEARCH_DONE ? RESULT_NO_GOAL : RESULT_UNKNOWN;
    return solution->goal_reachable == ANSWER_YES  ? RESULT_GOAL_REACHED
           : solution->goal_reachable == ANSWER_NO ? RESULT_GOAL_MISSED
                                                   : RESULT_UNKNOWN;
}

// These search one row into run->solution, and return the steps that it took.
static uint64_t ask_solver(Run *run, const Setup *setup, Budget budget) {
    Meter *meter = solver_meter(run->solver);
    Outcome outcome = {0};
    meter->budget = budget;
    SearchStatus status = solver_outcome(run->solver, &setup->start, &outcome, run->error);
    run->solution = (Solution){.status = status,
                               .winner_known = status == SEARCH_DONE,
                               .winner = outcome.winner,
                               .has_grundy = outcome.has_grundy,
                               .grundy = outcome.grundy};
    return meter->steps;
}

static uint64_t search_alone(Run *run, const Setup *setup, Budget budget) {
    Meter meter = meter_start(budget, run->error);
    if (!setup->game->goal || run->searches_each_row) {
        solve_on_meter(run->row_arena, setup, &meter, &run->solution);
        return meter.steps;
    }
    Reach reach;
    goal_on_meter(run->row_arena, setup, &setup->start, &meter, &reach);
    Answer missed = meter.status == SEARCH_DONE ? ANSWER_NO : ANSWER_UNKNOWN;
    run->solution = (Solution){.status = meter.status,
                               .goal_reachable = reach.found ? ANSWER_YES : missed,
                               .fewest_moves = reach.board.moves};
    return meter.steps;
}

// Once one row has run out, those after it get less, so that a table of such rows still ends.
static void search_row(Run *run, const Setup *setup, bool theorem_may_answer) {
    Budget budget = budget_for(run->table->budget, &setup->start);
    uint64_t least = budget.steps / LEAST_SHARE;
    uint64_t most = theorem_may_answer ? budget.steps / THEOREM_SHARE : budget.steps;
    budget.steps = run->allowance < least ? least : run->allowance > most ? most : run->allowance;
    uint64_t spent = (run->solver ? ask_solver : search_alone)(run, setup, budget);
    run->allowance += STEPS_FOR_A_ROW;
    run->allowance -= spent < run->allowance ? spent : run->allowance;
    if (run->solution.status == SEARCH_OVER_BUDGET && !theorem_may_answer)
        run->allowance = spent / SHARE_AFTER_FAILURE;
}

static bool ask_theorem(Run *run, size_t row, int *winner) {
    const SolvedTable *table = run->table;
    const Oracle *oracle = table->oracle;
    if (!oracle)
        return false;
    if (!table->board &&
        oracle->start_winner(oracle->state, table_params(run->row_arena, table, row), winner))
        return true;
    const Setup *setup = table_setup(run->row_arena, table, row, NULL);
    return setup && oracle->winner(oracle->state, setup, &setup->start, winner);
}

// The theorem is asked last, until a row has proved too large, and from then on first.
static SearchStatus search_or_ask(Run *run, size_t index, bool *by_theorem, int *winner) {
    *by_theorem = run->outgrown && ask_theorem(run, index, winner);
    if (*by_theorem)
        return SEARCH_DONE;
    bool may_ask = run->table->oracle && !run->outgrown;
    const Setup *setup = table_setup(run->row_arena, run->table, index, run->error);
    if (setup)
        search_row(run, setup, may_ask && !run->searches_each_row);
    SearchStatus status = setup ? run->solution.status : SEARCH_FAULT;
    if (may_ask && (status == SEARCH_OVER_BUDGET || !setup)) {
        run->outgrown = true;
        return search_or_ask(run, index, by_theorem, winner);
    }
    return status;
}

static SearchStatus settle_row(Run *run, SolvedRow *row) {
    arena_clear(run->row_arena);
    run->solution = (Solution){.status = SEARCH_OVER_BUDGET};
    row->solution = &run->solution;
    int winner = NOBODY;
    SearchStatus status = search_or_ask(run, row->index, &row->by_theorem, &winner);
    if (status == SEARCH_FAULT || status == SEARCH_INTERRUPTED)
        return status;
    row->result =
        row->by_theorem ? result_for(winner) : result_of(run->table->game, &run->solution);
    run->unknown +=
        row->result == RESULT_UNKNOWN || (status != SEARCH_DONE && run->searches_each_row);
    return SEARCH_DONE;
}

static bool read_sweep(Run *run, SolvedRow *row) {
    int64_t start;
    Fate fate = run->sweep.fates && start_of_row(run, row->index, &start)
                    ? sweep_fate(&run->sweep, start)
                    : FATE_UNSETTLED;
    row->result = fate == FATE_WINS ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
    return fate != FATE_UNSETTLED;
}

static SearchStatus visit_rows(Run *run, RowVisitor *visit, void *context) {
    size_t count = run->table->row_count, index = 0;
    for (; index < count && run->unknown < MOST_UNKNOWN; index++) {
        SolvedRow row = {.index = index};
        bool swept = read_sweep(run, &row);
        if ((!swept || index % ROWS_BETWEEN_PULSES == 0) && !job_progress("starts", index)) {
            if (job_status(run->error) != JOB_INTERRUPTED)
                return SEARCH_OVER_BUDGET;
            error_set(run->error, "The table was stopped.");
            return SEARCH_INTERRUPTED;
        }
        SearchStatus status = swept ? SEARCH_DONE : settle_row(run, &row);
        if (status != SEARCH_DONE || !visit(context, &row))
            return status;
    }
    if (run->unknown == 0)
        return SEARCH_DONE;
    error_set(run->error, "The search stopped at its budget on %zu of the starts%s.", run->unknown,
              index < count ? ", and did not try the rest" : "");
    error_fix(run->error, "Try smaller starts, or prove a theorem that answers for them all.");
    return SEARCH_OVER_BUDGET;
}

SearchStatus table_run(const SolvedTable *table, RowVisitor *visit, void *context, Error *error) {
    Run run = {.table = table,
               .error = error,
               .arena = arena_new(),
               .row_arena = arena_new(),
               .searches_each_row = has_column(table, COLUMN_POSITIONS) ||
                                    has_column(table, COLUMN_FINALS) ||
                                    has_column(table, COLUMN_WINNING_MOVES),
               .allowance = 2 * table->budget.steps};
    SearchStatus status = game_is_puzzle(table->game) || share_work(&run)
                              ? visit_rows(&run, visit, context)
                              : SEARCH_INTERRUPTED;
    free(run.sweep.fates);
    sieve_free(&run.machine.sieve);
    solver_free(run.solver);
    arena_free(run.row_arena);
    arena_free(run.arena);
    return status;
}
