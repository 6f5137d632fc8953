#include "app/commands.h"
#include "app/search_output.h"
#include "app/solve_report.h"
#include "app/workbench.h"
#include "game/search/oracle.h"
#include "tutor/discover/runaway.h"
#include "tutor/discover/settle.h"

static Proved ask_oracle(const Call *call, const Setup *setup, const Oracle *oracle) {
    Proved proved = {0};
    if (!oracle || !oracle->winner(oracle->state, setup, &setup->start, &proved.winner))
        return (Proved){0};
    proved.theorem = oracle->theorem;
    if (proved.winner != board_turn(&setup->start) ||
        !oracle->reply(oracle->state, call->arena, setup, &setup->start, &proved.reply))
        proved.reply = (Move){0};
    return proved;
}

static Proved ask_own_theorem(const Call *call, const Setup *setup) {
    return ask_oracle(call, setup,
                      game_is_puzzle(setup->game) ? NULL : workbench_oracle(call->bench));
}

// From the game's own proof, or else from one that can be discovered.
static Proved ask_any_theorem(const Call *call, const Setup *setup) {
    const Game *game = setup->game;
    if (game_is_puzzle(game))
        return (Proved){.theorem =
                            game->goal ? settle_never(call->arena, setup, game->goal) : NULL};
    const Proved own = ask_own_theorem(call, setup);
    return own.theorem ? own : ask_oracle(call, setup, settle_winner(call->arena, setup));
}

static bool is_settled(const Solution *solution) {
    return solution->winner_known || solution->goal_reachable != ANSWER_UNKNOWN;
}

// Nobody should wait for a hopeless search when a theorem has the answer.
static SearchStatus search_or_prove(Report *report, Error *error) {
    const Call *call = report->call;
    const Setup *setup = report->setup;
    Solution *solution = &report->solution;
    const bool hopeless =
        (budget_dwarfed_by(&setup->start) && ask_own_theorem(call, setup).theorem) ||
        play_runs_away(setup);
    if (hopeless) {
        report->proved = ask_any_theorem(call, setup);
        const SearchStatus status =
            search_solve(call->arena, setup, budget_quick(), solution, error);
        if (status != SEARCH_OVER_BUDGET || report->proved.theorem ||
            solution->goal_reachable == ANSWER_YES) {
            report->proved =
                status != SEARCH_OVER_BUDGET || is_settled(solution) ? (Proved){0} : report->proved;
            return status;
        }
    }
    const SearchStatus status =
        search_solve(call->arena, setup, budget_for(budget_full(), &setup->start), solution, error);
    if (status == SEARCH_OVER_BUDGET && !is_settled(solution) && !hopeless)
        report->proved = ask_any_theorem(call, setup);
    return status;
}

static ExitCode solve(const Call *call, const Setup *setup) {
    Error error;
    Report report = {.call = call, .game = setup->game, .setup = setup};
    const SearchStatus status = search_or_prove(&report, &error);
    if (status == SEARCH_FAULT && report.solution.goal_reachable != ANSWER_YES)
        return call_report(call, &error);
    const bool goal_is_ruled_out = report.proved.theorem && game_is_puzzle(setup->game);
    if (status == SEARCH_OVER_BUDGET && !error.fix[0])
        error_fix(&error,
                  report.proved.theorem
                      ? "To see every play, try a smaller start."
                      : "Try a smaller start, or `discover` to look for what never changes.");
    (call_flag(call, "json") ? report_print_json : report_show)(&report);
    const bool answered =
        goal_is_ruled_out || (report.solution.by_shortcut && status == SEARCH_OVER_BUDGET);
    return answered ? EXIT_DONE : search_finish(call, status, &error);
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
    Reach reach = {0};
    const bool hopeless = play_runs_away(setup);
    const char *theorem = hopeless ? settle_never(call->arena, setup, reading.expr) : NULL;
    SearchStatus status = search_reach(
        call->arena, setup, reading.expr,
        theorem ? budget_quick() : budget_for(budget_full(), &setup->start), &reach, &error);
    if (status == SEARCH_OVER_BUDGET && !hopeless)
        theorem = settle_never(call->arena, setup, reading.expr);
    const ReachReport report = {call,
                                setup,
                                reading.expr,
                                reach,
                                status == SEARCH_DONE,
                                status == SEARCH_OVER_BUDGET && !reach.found ? theorem : NULL};
    if (status == SEARCH_FAULT)
        return call_report(call, &error);
    (call_flag(call, "json") ? reach_print_json : reach_show)(&report);
    return report.theorem ? EXIT_DONE : search_finish(call, status, &error);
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
