#include "app/help.h"
#include "app/commands.h"
#include "app/completion.h"

// In the form that oddly.bash reads. The last word is the one being typed.
static void write_completions(const Call *call) {
    StringList before = call->words;
    const char *typed = before.count ? before.items[--before.count] : "";
    StringList words = {0};
    call_write(call, completion_offer(call->arena, before, false, &words) ? "files\n" : "words\n");
    completion_narrow(&words, typed);
    for (size_t i = 0; i < words.count; i++)
        call_write(call, arena_format(call->arena, "%s\n", words.items[i]));
}

static ExitCode run_help(Call *call) {
    const char *name = call->words.count ? call->words.items[0] : NULL;
    if (call_flag(call, "man"))
        call_write(call, help_man_page(call->arena));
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
