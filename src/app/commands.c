#include "app/commands.h"

#include <string.h>

#include "app/arguments.h"
#include "app/help.h"
#include "base/catalog.h"
#include "base/text.h"
#include "base/unicode.h"
#include "language/vocabulary/phrases.h"

static const Command *const LEARNING[] = {&COMMAND_LESSON,    &COMMAND_LESSONS,  &COMMAND_PRACTICE,
                                          &COMMAND_CHALLENGE, &COMMAND_THEOREMS, &COMMAND_HAND_IN,
                                          &COMMAND_IMPORT};
static const Command *const PLAYING[] = {&COMMAND_GAMES,   &COMMAND_PLAY, &COMMAND_SOLVE,
                                         &COMMAND_TABLE,   &COMMAND_TREE, &COMMAND_SIMULATE,
                                         &COMMAND_DISCOVER};
static const Command *const CHANGING[] = {&COMMAND_RULE, &COMMAND_WATCH, &COMMAND_UNDO,
                                          &COMMAND_REDO, &COMMAND_SAVE};
static const Command *const PROVING[] = {&COMMAND_CLAIM, &COMMAND_PROVE, &COMMAND_CHECK,
                                         &COMMAND_FACTS};
static const Command *const TEACHING[] = {&COMMAND_PRESENT, &COMMAND_CLASS, &COMMAND_HANDOUT,
                                          &COMMAND_PAGE,    &COMMAND_GRADE, &COMMAND_NEW,
                                          &COMMAND_LINT};
static const Command *const HELPING[] = {&COMMAND_HELP, &COMMAND_GLOSSARY};

const CommandGroup COMMAND_GROUPS[] = {
    {"Learn", LEARNING, COUNT_OF(LEARNING)},
    {"Play and explore", PLAYING, COUNT_OF(PLAYING)},
    {"Change a game", CHANGING, COUNT_OF(CHANGING)},
    {"Prove", PROVING, COUNT_OF(PROVING)},
    {"Teach and write", TEACHING, COUNT_OF(TEACHING)},
    {"Get help", HELPING, COUNT_OF(HELPING)},
    {0},
};

const Flag SHARED_FLAGS[] = {
    {"learner", "NAME", "keep this person's progress apart, on a shared login"},
    {"seed", "K", "repeat the same random choices"},
    {"plain", NULL, "no colour or drawings: reads well aloud"},
    {"help", NULL, "explain a command, with an example"},
    {"version", NULL, "print the version"},
    {0},
};

// Counts through every group. NULL past the last.
static const Command *command_at(size_t index) {
    for (const CommandGroup *group = COMMAND_GROUPS; group->title; group++) {
        if (index < group->count)
            return group->commands[index];
        index -= group->count;
    }
    return NULL;
}

const Command *command_named(const char *name) {
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i)); i++)
        if (same_ignoring_case(command->name, name))
            break;
    return command;
}

StringList command_names(Arena *arena, bool at_prompt) {
    StringList names = {0};
    for (size_t i = 0; command_at(i); i++)
        if (at_prompt || !command_at(i)->prompt_only)
            LIST_PUSH(arena, &names, command_at(i)->name);
    return names;
}

TypedLine command_split_line(Arena *arena, const char *line) {
    line = text_trim(arena, line);
    const size_t length = strcspn(line, " \t");
    const char *word = unicode_plain(arena, arena_slice(arena, line, length));
    return (TypedLine){word, text_trim(arena, line + length), command_named(word)};
}

bool command_interrupts(const Call *call, const TypedLine *line) {
    const Command *command = line->command;
    if (command == &COMMAND_NEW) // not "new sum = sum - 2y"
        return call->at_prompt &&
               (said_after(line->rest, "game") || said_after(line->rest, "lesson"));
    return call->at_prompt && command && command != &COMMAND_UNDO && command != &COMMAND_REDO &&
           command != &COMMAND_HELP;
}

static const Flag *flag_among(const Flag *flags, const char *name) {
    for (; flags && flags->name; flags++)
        if (same_text(flags->name, name))
            return flags;
    return NULL;
}

const Flag *command_flag(const Command *command, const char *name) {
    const Flag *flag = command ? flag_among(command->flags, name) : NULL;
    for (size_t i = 0; !command && !flag && command_at(i); i++)
        flag = flag_among(command_at(i)->flags, name);
    return flag ? flag : flag_among(SHARED_FLAGS, name);
}

StringList command_flag_names(Arena *arena, const Command *command) {
    StringList names = {0};
    for (const Flag *flag = command ? command->flags : NULL; flag && flag->name; flag++)
        LIST_PUSH(arena, &names, arena_format(arena, "--%s", flag->name));
    for (const Flag *flag = SHARED_FLAGS; flag->name; flag++)
        LIST_PUSH(arena, &names, arena_format(arena, "--%s", flag->name));
    return names;
}

ExitCode command_unknown(const Call *call, const char *name) {
    const char *lead = call_lead(call);
    const StringList names = command_names(call->arena, true);
    const StringList lessons = catalog_ids(call->arena, CATALOG_LESSON);
    const StringList games = catalog_ids(call->arena, CATALOG_GAME);
    const char *nearest = nearest_word(name, names.items, names.count);
    Error error;
    error_set(&error, "There is no command called \"%s\".", name);
    if (strings_contain(&lessons, name))
        error_fix(&error, "To start that lesson, type `%slesson %s`.", lead, name);
    else if (strings_contain(&games, name))
        error_fix(&error, "To play that game, type `%splay %s`.", lead, name);
    else if (nearest)
        error_fix(&error, "Did you mean `%s`? `%shelp` lists the commands.", nearest, lead);
    else
        error_fix(&error, "`%shelp` lists the commands.", lead);
    return call_report(call, &error);
}

static ExitCode run_sorted(const Command *command, Call *call) {
    if (call_flag(call, "version")) {
        call_write(call, "oddly " ODDLY_VERSION "\n");
        return EXIT_DONE;
    }
    if (call_flag(call, "help")) {
        help_show(call, command_named(command->name));
        return EXIT_DONE;
    }
    if (command->prompt_only && !call->at_prompt)
        return call_refuse(call,
                           "`%s` works at oddly's own prompt. Start `oddly`, and type it there.",
                           command->name);
    if (command->takes == TAKES_NOTHING && !*command->arguments && call->words.count)
        return call_refuse(call, "`%s` needs nothing after it. Leave out \"%s\".", command->name,
                           call_text(call));
    return command->run(call);
}

ExitCode command_run(Call *call, const StringList *arguments) {
    Error error;
    if (!arguments_sort(call->command, arguments, call, &error))
        return call_report(call, &error);
    call->plain = call->plain || call_flag(call, "plain");
    return run_sorted(call->command, call);
}
