#include "app/commands.h"
#include "app/laboratory.h"
#include "base/text.h"

static ExitCode show_rules(const Call *call, const Game *game) {
    View view = {.arena = call->arena};
    view_lines(&view, TONE_PLAIN, "%s",
               text_trim(call->arena, yaml_write(call->arena, game->yaml)));
    view_gap(&view);
    view_say(&view, TONE_QUIET,
             "To change a key, type `rule`, the key and its new value. `rule reset` undoes every "
             "change.");
    call_show(call, &view);
    return EXIT_DONE;
}

static ExitCode reset(const Call *call) {
    if (workbench_change_count(call->bench) == 0) {
        call_say(call, TONE_PLAIN, "The rules have not been changed.");
        return EXIT_DONE;
    }
    while (workbench_revisit_change(call->bench, -1))
        continue;
    laboratory_show_change(call, "The rules are back to:");
    return EXIT_DONE;
}

static ExitCode run(Call *call) {
    const Setup *setup = workbench_current(call->bench);
    const char *typed = call_text(call);
    Error error;
    if (!setup)
        return laboratory_refuse_no_game(call);
    if (is_blank(typed))
        return show_rules(call, setup->game);
    if (same_ignoring_case(typed, "reset"))
        return reset(call);
    if (!workbench_change(call->bench, typed, &error))
        return call_report(call, &error);
    laboratory_show_change(call, "The rules are now:");
    return EXIT_DONE;
}

static StringList keys(Arena *arena) {
    StringList words = text_words(arena, "new without reset");
    for (size_t i = 0; i < COUNT_OF(MOVE_KEYS); i++)
        LIST_PUSH(arena, &words, MOVE_KEYS[i]);
    for (size_t i = 0; i < COUNT_OF(GAME_KEYS); i++)
        LIST_PUSH(arena, &words, GAME_KEYS[i]);
    return words;
}

const Command COMMAND_RULE = {
    .name = "rule",
    .arguments = "[MOVE] KEY VALUE",
    .summary = "change a rule of the last game",
    .example = "rule put x + y - 1",
    .takes = TAKES_TEXT,
    .first_words = keys,
    .prompt_only = true,
    .run = run,
};
