// `undo` and `redo` act on the last play while it has moves to act on, and otherwise on the rules.
#include "app/commands.h"
#include "app/laboratory.h"

static ExitCode go_on_playing(Call *call, const char *word) {
    View view = {.arena = call->arena};
    play_take(workbench_play(call->bench), word, &view);
    laboratory_show(call, &view);
    return laboratory_play(call);
}

static ExitCode run_undo(Call *call) {
    const Play *play = workbench_play(call->bench);
    if (play && play_can_undo(play))
        return go_on_playing(call, "undo");
    if (workbench_revisit_change(call->bench, -1))
        laboratory_show_change(call, "The rules are back to:");
    else
        call_say(call, TONE_PLAIN, "There is nothing to undo: no move, and no change of rule.");
    return EXIT_DONE;
}

static ExitCode run_redo(Call *call) {
    const Play *play = workbench_play(call->bench);
    if (play && play_can_redo(play))
        return go_on_playing(call, "redo");
    if (workbench_revisit_change(call->bench, 1))
        laboratory_show_change(call, "The rules are once more:");
    else
        call_say(call, TONE_PLAIN, "There is nothing to redo.");
    return EXIT_DONE;
}

const Command COMMAND_UNDO = {
    .name = "undo",
    .arguments = "",
    .summary = "take back the last move or change of rule",
    .example = "undo",
    .takes = TAKES_NOTHING,
    .prompt_only = true,
    .run = run_undo,
};

const Command COMMAND_REDO = {
    .name = "redo",
    .arguments = "",
    .summary = "bring back what undo took",
    .example = "redo",
    .takes = TAKES_NOTHING,
    .prompt_only = true,
    .run = run_redo,
};
