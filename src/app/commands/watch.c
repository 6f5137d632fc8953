#include "app/commands.h"
#include "app/laboratory.h"
#include "game/rules/record.h"

static ExitCode run(Call *call) {
    const Setup *setup = workbench_current(call->bench);
    if (!setup)
        return laboratory_refuse_no_game(call);
    ExprList watched = workbench_watched(call->bench);
    Error error;
    if (!play_read_watch(call->arena, setup->game, call_text(call), &watched, &error))
        return call_report(call, &error);
    workbench_keep_watched(call->bench, &watched);

    View view = {.arena = call->arena};
    Play *play = workbench_play(call->bench);
    if (play)
        play_take(play, arena_format(call->arena, "watch %s", call_text(call)), &view);
    else
        view_play(&view, record_view(call->arena, setup, &watched, NULL, 0));
    call_show(call, &view);
    return EXIT_DONE;
}

const Command COMMAND_WATCH = {
    .name = "watch",
    .arguments = "TERM",
    .summary = "show a quantity after each move, past and future",
    .example = "watch sum - count",
    .takes = TAKES_TEXT,
    .prompt_only = true,
    .run = run,
};
