// The man page, in roff, made from the table of commands.
#include "app/help.h"

#include <ctype.h>
#include <string.h>

#include "app/commands.h"
#include "base/text.h"

static const char OPENING[] =
    ".SH NAME\n"
    "oddly \\- learn a first proof by playing number games\n"
    ".SH SYNOPSIS\n"
    ".B oddly\n"
    ".RI [ command \"] [\" arguments \"] [\" flags ]\n"
    ".SH DESCRIPTION\n"
    "A learner plays a number game, predicts its outcome, notices what never\n"
    "changes, and proves it for every size of game, in lines that are checked as\n"
    "they are typed.\n"
    ".PP\n"
    "With no command,\n.B oddly\n"
    "opens its own prompt.\n"
    "Every command works there, a bare term is worked out, and a bare claim is\njudged.\n"
    "Flags may stand anywhere.\nPiped input is read as if typed.\n"
    ".SH COMMANDS\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nProved, valid or finished.\n"
    ".TP\n.B 1\nRefuted, a wrong step, a lint finding, or a lesson left unfinished.\n"
    ".TP\n.B 2\nBad usage, or input that cannot be read or is past a limit.\n"
    ".TP\n.B 3\nUndecided, or a search that ran out of its budget.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B ODDLY_HOME\nThe folder for progress and history.\nWithout it they are in\n"
    ".IR $XDG_STATE_HOME/oddly ,\nor else\n.IR ~/.local/state/oddly .\n"
    ".TP\n.B ODDLY_PATH\nMore folders of lessons and games, with colons between them.\n"
    ".TP\n.B NO_COLOR\nTurns colour off, as\n.B TERM=dumb\ndoes.\n"
    ".SH SEE ALSO\n"
    "The manual, in\n.I share/doc/oddly\nunder the folder where oddly is installed.\n";

static void add_line(Text *page, const char *font, const char *text) {
    text_format(page, "\\&%s", font);
    for (; *text; text++) {
        switch (*text) {
        case '-': text_add(page, "\\-"); break;
        case '\\': text_add(page, "\\e"); break;
        case '\'': text_add(page, "\\(aq"); break;
        case '`': text_add(page, "\\(ga"); break;
        case '^': text_add(page, "\\(ha"); break;
        default: text_add_char(page, *text);
        }
    }
    text_add(page, "\\fR\n");
}

static void add_entry(Text *page, const char *name, const char *meaning) {
    text_add(page, ".TP\n");
    add_line(page, "\\fB", name);
    add_line(page, "",
             arena_format(page->arena, "%c%s.", toupper((unsigned char)*meaning), meaning + 1));
}

static void add_flags(Text *page, const Flag *flags) {
    for (; flags && flags->name; flags++)
        add_entry(page, help_flag_usage(page->arena, flags), flags->help);
}

static void add_command(Text *page, const Command *command) {
    add_entry(page, arena_format(page->arena, "%s %s", command->name, command->arguments),
              command->summary);
    text_add(page, command->prompt_only ? "At the prompt only:\n.br\n" : "For example:\n.br\n");
    add_line(
        page, "\\fI",
        arena_format(page->arena, "%s%s", command->prompt_only ? "" : "oddly ", command->example));
    if (!command->flags)
        return;
    text_add(page, ".RS\n");
    add_flags(page, command->flags);
    text_add(page, ".RE\n");
}

// The day of the build, which compilers take from SOURCE_DATE_EPOCH when that is set.
static void add_heading(Text *page) {
    static const char MONTHS[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    static const char BUILT[] = __DATE__; // "Mar  5 2026"
    const ptrdiff_t month = (strstr(MONTHS, arena_slice(page->arena, BUILT, 3)) - MONTHS) / 3 + 1;
    text_format(page, ".TH ODDLY 1 %s-%02td-%c%c \"oddly %s\" \"User Commands\"\n", &BUILT[7],
                month, BUILT[4] == ' ' ? '0' : BUILT[4], BUILT[5], ODDLY_VERSION);
}

const char *help_man_page(Arena *arena) {
    Text page = {.arena = arena};
    add_heading(&page);
    text_add(&page, OPENING);
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++) {
        text_format(&page, ".SS %s\n", group->title);
        for (size_t i = 0; i < group->count; i++)
            add_command(&page, group->commands[i]);
    }
    text_add(&page, ".SH FLAGS FOR EVERY COMMAND\n");
    add_flags(&page, SHARED_FLAGS);
    text_add(&page, CLOSING);
    return text_string(&page);
}
