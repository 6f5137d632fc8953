#include "app/completion.h"

#include <string.h>

#include "app/arguments.h"
#include "app/commands.h"
#include "base/catalog.h"
#include "base/text.h"

static void add_all(Arena *arena, StringList *words, StringList more) {
    LIST_APPEND(arena, words, &more);
}

static void add_choices(Arena *arena, StringList *words, const char *choices) {
    for (const char *at = choices; *at;) {
        const size_t length = strcspn(at, "|");
        LIST_PUSH(arena, words, arena_slice(arena, at, length));
        at += length + (at[length] == '|');
    }
}

bool completion_offer(Arena *arena, StringList before, bool at_prompt, StringList *words) {
    const char *last = before.count ? before.items[before.count - 1] : "";
    LIST_CLONE(arena, &before);
    const char *name = arguments_take_name(&before);
    const Command *command = name ? command_named(name) : NULL;
    const Flag *flag = starts_with(last, "--") ? command_flag(command, last + 2) : NULL;
    if (flag && flag->value) {
        if (strchr(flag->value, '|'))
            add_choices(arena, words, flag->value);
        if (same_text(flag->value, "ID")) {
            add_all(arena, words, catalog_ids(arena, CATALOG_GAME));
            add_all(arena, words, catalog_ids(arena, CATALOG_LESSON));
        }
        return same_text(flag->value, "FILE");
    }
    if (!name || command == &COMMAND_HELP)
        add_all(arena, words, command_names(arena, at_prompt));
    if (command && command->takes == TAKES_GAME)
        add_all(arena, words, catalog_ids(arena, CATALOG_GAME));
    if (command && command->takes == TAKES_LESSON)
        add_all(arena, words, catalog_ids(arena, CATALOG_LESSON));
    if (command && command->first_words && before.count == 0)
        add_all(arena, words, command->first_words(arena));
    if (command || !at_prompt)
        add_all(arena, words, command_flag_names(arena, command));
    return command && command->takes != TAKES_NOTHING && command->takes != TAKES_TEXT;
}

void completion_narrow(StringList *words, const char *typed) {
    size_t kept = 0;
    for (size_t i = 0; i < words->count; i++)
        if (starts_with(words->items[i], typed) && (*typed || !starts_with(words->items[i], "--")))
            words->items[kept++] = words->items[i];
    words->count = kept;
}
