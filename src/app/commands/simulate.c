#include <stdlib.h>

#include "app/commands.h"
#include "app/search_output.h"
#include "app/workbench.h"
#include "base/limits.h"
#include "base/text.h"
#include "game/search/simulate.h"

enum { USUAL_GAMES = 1000 };

// Takes the number of games out of the call's words.
static int64_t take_count(Call *call) {
    StringList others = {0};
    const char *count = NULL;
    for (size_t i = 0; i < call->words.count; i++)
        if (!count && is_whole_number(call->words.items[i]))
            count = call->words.items[i];
        else
            LIST_PUSH(call->arena, &others, call->words.items[i]);
    call->words = others;
    return count ? strtoll(count, NULL, 10) : USUAL_GAMES;
}

static ExitCode run_simulate(Call *call) {
    int64_t games = take_count(call);
    if (games < 1 || games > LIMIT_SIMULATED_GAMES)
        return call_refuse(call, "The number of games must be from 1 to %d.",
                           LIMIT_SIMULATED_GAMES);
    Error error;
    const Setup *setup = workbench_setup(call, &error);
    if (!setup)
        return call_report(call, &error);

    Simulation simulation;
    SearchStatus status =
        search_simulate(call->arena, setup, (uint64_t)games, call->seed, &simulation, &error);
    if (status != SEARCH_FAULT && simulation.games > 0) {
        View view = {.arena = call->arena};
        view_say(&view, TONE_TITLE, "%s", search_title(call->arena, setup));
        view_gap(&view);
        simulation_show(setup->game, &simulation, &view);
        call_show(call, &view);
    }
    if (status == SEARCH_OVER_BUDGET)
        error_fix(&error, "Try fewer games, or a smaller start.");
    return search_finish(call, status, &error);
}

const Command COMMAND_SIMULATE = {
    .name = "simulate",
    .arguments = "GAME [N=5 ...] [COUNT]",
    .summary = "play many random games and chart how they end",
    .example = "simulate difference N=10 1000",
    .flags = (const Flag[]){BOARD_FLAG, {0}},
    .takes = TAKES_GAME,
    .run = run_simulate,
};
