#include "app/commands.h"
#include "app/search_output.h"
#include "app/solve_report.h"
#include "app/workbench.h"
#include "game/search/oracle.h"

static Proved ask_theorem(const Call *call, const Setup *setup) {
    const Oracle *oracle = game_is_puzzle(setup->game) ? NULL : workbench_oracle(call->bench);
    Proved proved = {0};
    if (!oracle || !oracle->winner(oracle->state, setup, &setup->start, &proved.winner))
        return (Proved){0};
    proved.theorem = oracle->theorem;
    if (proved.winner != board_turn(&setup->start) ||
        !oracle->reply(oracle->state, call->arena, setup, &setup->start, &proved.reply))
        proved.reply = (Move){0};
    return proved;
}

static ExitCode solve(const Call *call, const Setup *setup) {
    Error error;
    Report report = {.call = call, .game = setup->game, .setup = setup};
    // Nobody should wait for a hopeless search when the theorem has the answer.
    bool hurry = budget_dwarfed_by(&setup->start) && ask_theorem(call, setup).theorem;
    Budget budget = hurry ? budget_quick() : budget_for(budget_full(), &setup->start);
    SearchStatus status = search_solve(call->arena, setup, budget, &report.solution, &error);
    if (status == SEARCH_FAULT && report.solution.goal_reachable != ANSWER_YES)
        return call_report(call, &error);
    if (status == SEARCH_OVER_BUDGET && !report.solution.winner_known)
        report.proved = ask_theorem(call, setup);
    if (status == SEARCH_OVER_BUDGET && !error.fix[0])
        error_fix(&error,
                  report.proved.theorem
                      ? "To see every play, try a smaller start."
                      : "Try a smaller start, or `discover` to look for what never changes.");
    (call_flag(call, "json") ? report_print_json : report_show)(&report);
    return search_finish(call, status, &error);
}

// The theorem needs only the parameters, so it may answer for a start that cannot be laid out.
static void solve_without_board(Call *call) {
    StringList settings = {0};
    const Game *game = workbench_game(call, &settings, NULL);
    const Oracle *oracle = game && settings.count > 0 ? workbench_oracle(call->bench) : NULL;
    if (!oracle)
        return;
    const Binding *params = workbench_current(call->bench)->params;
    Report report = {.call = call,
                     .game = game,
                     .solution = {.status = SEARCH_FAULT},
                     .proved = {.theorem = oracle->theorem}};
    if (setup_read_settings(call->arena, game, &settings, &params, NULL) &&
        oracle->start_winner(oracle->state, params, &report.proved.winner))
        (call_flag(call, "json") ? report_print_json : report_show)(&report);
}

static ExitCode reach_claim(const Call *call, const Setup *setup, const char *text) {
    Error error;
    Reading reading;
    Scope scope = game_board_scope(call->arena, setup->game);
    if (!parse_expr(call->arena, text, &scope, WANT_CLAIM, &reading, &error))
        return call_report(call, &error);
    Reach reach;
    SearchStatus status = search_reach(call->arena, setup, reading.expr,
                                       budget_for(budget_full(), &setup->start), &reach, &error);
    if (status == SEARCH_FAULT)
        return call_report(call, &error);
    if (call_flag(call, "json"))
        reach_print_json(call, &reach, status == SEARCH_DONE);
    else
        reach_show(call, setup, reading.expr, &reach, status == SEARCH_DONE);
    return search_finish(call, status, &error);
}

static ExitCode run_solve(Call *call) {
    Error error;
    const char *claim = call_flag(call, "reach");
    const Setup *setup = workbench_setup(call, &error);
    if (setup)
        return claim ? reach_claim(call, setup, claim) : solve(call, setup);
    if (!claim && !call_flag(call, "board"))
        solve_without_board(call);
    return call_report(call, &error);
}

const Command COMMAND_SOLVE = {
    .name = "solve",
    .arguments = "GAME [N=5 ...]",
    .summary = "search every play, and say who wins",
    .example = "solve difference N=5",
    .flags = (const Flag[]){{"reach", "CLAIM", "find a shortest play to a board where this holds"},
                            {"json", NULL, "print one JSON object"},
                            BOARD_FLAG,
                            {0}},
    .takes = TAKES_GAME,
    .run = run_solve,
};
