#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/completion.h"
#include "cli/console.h"
#include "cli/help.h"

enum { INDENT = 2, NAME_COLUMN = 10, FLAG_COLUMN = 22 };

const char *help_flag_usage(Arena *arena, const Flag *flag) {
    return arena_format(arena, "--%s%s%s", flag->name, flag->value ? " " : "",
                        flag->value ? flag->value : "");
}

// Two columns where they fit, and otherwise one sentence that can wrap.
static void add_entry(View *view, const char *name, int column, const char *meaning) {
    const TerminalStyle style = console_style();
    const char *line = arena_format(view->arena, "%*s%-*s %s", INDENT, "", column, name, meaning);
    if (strlen(line) <= style.width && !style.spoken)
        view_lines(view, TONE_PLAIN, "%s", line);
    else
        view_say(view, TONE_PLAIN, "%s%s%s", name, *name ? ": " : "", meaning);
}

static void add_flags(View *view, const Flag *flags) {
    for (; flags && flags->name; flags++)
        add_entry(view, help_flag_usage(view->arena, flags), FLAG_COLUMN, flags->help);
}

static void add_command(View *view, const Command *command, bool at_prompt) {
    const char *lead = at_prompt || command->prompt_only ? "" : "oddly ";
    view_say(view, TONE_TITLE, "%s%s %s", lead, command->name, command->arguments);
    view_say(view, TONE_PLAIN, "%c%s.%s", toupper((unsigned char)command->summary[0]),
             command->summary + 1,
             command->prompt_only && !at_prompt ? " Type it at oddly's own prompt." : "");
    if (command->flags && command->flags->name) {
        view_gap(view);
        add_flags(view, command->flags);
    }
    view_gap(view);
    view_say(view, TONE_PLAIN, "For example:");
    view_lines(view, TONE_PLAIN, "  %s%s", lead, command->example);
}

// Short enough for one screen.
static void add_prompt_overview(View *view) {
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++) {
        StringList names = {0};
        for (size_t i = 0; i < group->count; i++)
            LIST_PUSH(view->arena, &names, group->commands[i]->name);
        add_entry(view, group->title, FLAG_COLUMN - 5, text_join(view->arena, &names, ", "));
    }
    view_gap(view);
    view_say(view, TONE_PLAIN, "Try one of these:");
    add_entry(view, "lesson", FLAG_COLUMN, "go on with the course");
    add_entry(view, "games", FLAG_COLUMN, "see what there is to play");
    add_entry(view, "2^100 mod 7", FLAG_COLUMN, "work out a number");
    add_entry(view, "n^2 + n is even", FLAG_COLUMN, "ask whether something is always true");
    add_entry(view, "help play", FLAG_COLUMN, "see how a command is used");
    view_gap(view);
    view_say(view, TONE_PLAIN,
             "Tab finishes a word, and the up arrow brings back a line. Ctrl-C drops a line or "
             "stops a search. `quit` or Ctrl-D leaves. Your work is saved as you go.");
}

static void add_shell_overview(View *view) {
    view_say(view, TONE_TITLE, "Usage: oddly [COMMAND] [ARGUMENTS] [FLAGS]");
    view_say(view, TONE_PLAIN,
             "Learn a first proof by playing number games. With no command, oddly opens its own "
             "prompt, where every command works without the word oddly.");
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++) {
        view_gap(view);
        view_say(view, TONE_TITLE, "%s", group->title);
        for (size_t i = 0; i < group->count; i++) {
            const Command *command = group->commands[i];
            add_entry(view, command->name, NAME_COLUMN, command->summary);
            add_entry(view, "", NAME_COLUMN + INDENT,
                      arena_format(view->arena, "%s %s",
                                   command->prompt_only ? "oddly>" : "$ oddly", command->example));
        }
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
    console_show(&view);
}

// In the form that oddly.bash reads. The last word is the one being typed.
static void write_completions(const Call *call) {
    StringList before = call->words;
    const char *typed = before.count ? before.items[--before.count] : "";
    StringList words = {0};
    console_write(completion_offer(call->arena, before, false, &words) ? "files\n" : "words\n");
    completion_narrow(&words, typed);
    for (size_t i = 0; i < words.count; i++)
        console_write(arena_format(call->arena, "%s\n", words.items[i]));
}

static ExitCode run_help(Call *call) {
    const char *name = call->words.count ? call->words.items[0] : NULL;
    if (call_flag(call, "man"))
        console_write(help_man_page(call->arena));
    else if (call_flag(call, "complete"))
        write_completions(call);
    else if (name && !command_named(name))
        return command_unknown(call, name);
    else
        help_show(call, name ? command_named(name) : NULL);
    return EXIT_DONE;
}

static const Flag FLAGS[] = {
    {"man", NULL, "write the man page"},
    {"complete", NULL, "list what may follow these words, for a shell"},
    {0},
};

const Command COMMAND_HELP = {
    .name = "help",
    .arguments = "[COMMAND]",
    .summary = "list the commands, or explain one",
    .example = "help play",
    .flags = FLAGS,
    .takes = TAKES_TEXT,
    .run = run_help,
};
