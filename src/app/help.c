#include "app/help.h"

#include <ctype.h>

#include "app/commands.h"
#include "base/text.h"

enum { NAME_WIDTH = 9 }; // so that the groups of commands line up

const char *help_flag_usage(Arena *arena, const Flag *flag) {
    return arena_format(arena, "--%s%s%s", flag->name, flag->value ? " " : "",
                        flag->value ? flag->value : "");
}

static void add_entry(const View *view, TableView *table, const char *name, const char *meaning) {
    const char *cells[] = {arena_format(view->arena, "  %-*s", NAME_WIDTH, name), meaning};
    table_add_row(view->arena, table, COUNT_OF(cells), cells);
}

static void add_flags(View *view, const Flag *flags) {
    TableView table = {0};
    for (; flags->name; flags++)
        add_entry(view, &table, help_flag_usage(view->arena, flags), flags->help);
    view_table(view, table);
}

static void add_command(View *view, const Command *command, bool at_prompt) {
    const char *lead = at_prompt || command->prompt_only ? "" : "oddly ";
    view_say(view, TONE_TITLE, "%s%s %s", lead, command->name, command->arguments);
    view_say(view, TONE_PLAIN, "%c%s.%s", toupper((unsigned char)command->summary[0]),
             command->summary + 1,
             command->prompt_only && !at_prompt ? " Type it at oddly's own prompt." : "");
    if (command->flags) {
        view_gap(view);
        add_flags(view, command->flags);
    }
    view_gap(view);
    view_say(view, TONE_PLAIN, "For example:");
    view_lines(view, TONE_PLAIN, "  %s%s", lead, command->example);
}

// Short enough for one screen.
static void add_prompt_overview(View *view) {
    TableView groups = {0};
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++) {
        StringList names = {0};
        for (size_t i = 0; i < group->count; i++)
            LIST_PUSH(view->arena, &names, group->commands[i]->name);
        add_entry(view, &groups, group->title, text_join(view->arena, &names, ", "));
    }
    view_table(view, groups);
    view_gap(view);
    view_say(view, TONE_PLAIN, "Try one of these:");
    TableView tries = {0};
    add_entry(view, &tries, "lesson", "go on with the course");
    add_entry(view, &tries, "games", "see what there is to play");
    add_entry(view, &tries, "rule put x + y",
              "change the move of the last game, to ask \"what if?\"");
    add_entry(view, &tries, "2^100 mod 7", "work out a number");
    add_entry(view, &tries, "n^2 + n is even", "ask whether something is always true");
    add_entry(view, &tries, "help play", "see how a command is used");
    view_table(view, tries);
    view_gap(view);
    view_say(view, TONE_PLAIN,
             "Tab finishes a word, and the up arrow brings back a line. Ctrl-C drops a line or "
             "stops a search. `quit` or Ctrl-D leaves. Your work is saved as you go.");
    view_mark_last_offered(view);
}

static void add_shell_overview(View *view) {
    view_say(view, TONE_TITLE, "Usage: oddly [COMMAND] [ARGUMENTS] [FLAGS]");
    view_say(view, TONE_PLAIN,
             "Learn a first proof by playing number games. With no command, oddly opens its own "
             "prompt, where every command works without the word oddly.");
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++) {
        view_gap(view);
        view_say(view, TONE_TITLE, "%s", group->title);
        TableView table = {0};
        for (size_t i = 0; i < group->count; i++) {
            const Command *command = group->commands[i];
            add_entry(view, &table, command->name, command->summary);
            add_entry(view, &table, "",
                      arena_format(view->arena, "  %s %s",
                                   command->prompt_only ? "oddly>" : "$ oddly", command->example));
        }
        view_table(view, table);
    }
    view_gap(view);
    view_say(view, TONE_TITLE, "Flags for every command");
    add_flags(view, SHARED_FLAGS);
    view_gap(view);
    view_say(view, TONE_PLAIN,
             "Exit codes: 0 proved or finished; 1 refuted, wrong or unfinished; 2 input that "
             "cannot be read; 3 undecided.");
}

void help_show(const Call *call, const Command *command) {
    View view = {.arena = call->arena};
    if (command)
        add_command(&view, command, call->at_prompt);
    else if (call->at_prompt)
        add_prompt_overview(&view);
    else
        add_shell_overview(&view);
    call_show(call, &view);
}
