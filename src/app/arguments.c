#include "app/arguments.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "base/host.h"
#include "base/text.h"
#include "base/unicode.h"

enum { LONGEST_LEARNER_BYTES = 60 };

static const char FLAG_LETTERS[] = "abcdefghijklmnopqrstuvwxyz-";

// The name in "--name" or "--name=value". A claim such as "--x = x" or "-x < 1" has none, but a
// known flag may have one dash, or the long one that a word processor makes of two.
static const char *flag_name(Arena *arena, const Command *command, const char *argument) {
    if (same_text(argument, "-h"))
        return "help";
    const char *text = unicode_straighten(arena, argument);
    const size_t dashes = strspn(text, "-");
    const size_t length = strspn(text + dashes, FLAG_LETTERS);
    if (dashes < 1 || dashes > 2 || length < 2 || !strchr("=", text[dashes + length]))
        return NULL;
    const char *name = arena_slice(arena, text + dashes, length);
    return (dashes == 2 && length > 2) || command_flag(command, name) ? name : NULL;
}

static const Flag *flag_awaiting_value(Arena *arena, const Command *command, const char *argument) {
    const char *name = flag_name(arena, command, argument);
    const Flag *flag = name ? command_flag(command, name) : NULL;
    return flag && flag->value && !strchr(argument, '=') ? flag : NULL;
}

const char *arguments_take_name(StringList *arguments) {
    Arena *arena = arena_new();
    size_t at = 0;
    while (at < arguments->count && flag_name(arena, NULL, arguments->items[at]))
        at += flag_awaiting_value(arena, NULL, arguments->items[at]) ? 2 : 1;
    arena_free(arena);
    if (at >= arguments->count)
        return NULL;
    const char *name = arguments->items[at];
    arguments->count--;
    memmove(arguments->items + at, arguments->items + at + 1,
            (arguments->count - at) * sizeof *arguments->items);
    return name;
}

// A quote opens only at the start of a word or after "=", and closes only at the end of one, so
// primes and apostrophes are ordinary characters.
static const char *closing_quote(const char *opening) {
    const char *found = NULL;
    for (const char *at = strchr(opening + 1, *opening); at; at = strchr(at + 1, *opening)) {
        if (at[1] && !isspace((unsigned char)at[1]))
            continue;
        found = at;
        const char *next = at + 1 + strspn(at + 1, " \t");
        if (!*next || !strchr("=<>!+*/", *next))
            break;
    }
    return found;
}

static const char *read_word(Arena *arena, const char *line, const char **at, Error *error) {
    Text word = {.arena = arena};
    for (const char *start = *at; **at && !isspace((unsigned char)**at); (*at)++) {
        const bool opens = strchr("'\"", **at) && (*at == start || (*at)[-1] == '=');
        const char *closing = opens ? closing_quote(*at) : NULL;
        if (opens && !closing) {
            error_set(error, "This quote is never closed.");
            error_point(error, line, (size_t)(*at - line));
            error_fix(error, "Add another %c at the end, or take this one out.", **at);
            return NULL;
        }
        if (closing) {
            text_add_bytes(&word, *at + 1, (size_t)(closing - *at - 1));
            *at = closing;
        } else {
            *at += **at == '\\' && (*at)[1] == ' ';
            text_add_char(&word, **at);
        }
    }
    const char *home = host_setting("HOME");
    if (home && starts_with(text_string(&word), "~/"))
        return arena_format(arena, "%s%s", home, text_string(&word) + 1);
    return text_string(&word);
}

// Whether an unquoted value goes on into this word: "3 5 8" for a board, or the rest of a formula.
static bool continues_value(Arena *arena, const Flag *flag, const char *word) {
    if (flag_name(arena, NULL, word))
        return false;
    if (same_text(flag->name, "board"))
        return strspn(word, "0123456789-.,") > 0;
    const bool is_setting = isupper((unsigned char)word[0]) && strchr(word, '=');
    return (strstr(flag->value, "CLAIM") || strstr(flag->value, "TERM")) && !is_setting;
}

bool arguments_split(Arena *arena, const Command *command, const char *line, StringList *arguments,
                     Error *error) {
    // Curly quotes are straightened, unless the words may be names of files.
    if (command->takes == TAKES_TEXT || command->takes == TAKES_GAME)
        line = unicode_straighten(arena, line);
    const Flag *awaited = NULL;
    const Flag *open = NULL;
    for (const char *at = line + strspn(line, " \t"); *at; at += strspn(at, " \t\r\n\v\f")) {
        const bool quoted = strchr("'\"", *at) != NULL;
        const char *word = read_word(arena, line, &at, error);
        if (!word)
            return false;
        if (open && continues_value(arena, open, word)) {
            const char **last = &arguments->items[arguments->count - 1];
            *last = arena_format(arena, "%s %s", *last, word);
            continue;
        }
        LIST_PUSH(arena, arguments, word);
        open = quoted ? NULL : awaited;
        awaited = flag_awaiting_value(arena, command, word);
    }
    return true;
}

static bool unknown_flag(Arena *arena, const Command *command, const char *name, Error *error) {
    const StringList known = command_flag_names(arena, command);
    const char *nearest = nearest_word(arena_format(arena, "--%s", name), known.items, known.count);
    error_set(error, "`%s` has no flag called --%s.", command->name, name);
    if (nearest)
        error_fix(error, "Did you mean %s?", nearest);
    else
        error_fix(error, "It takes %s.", text_series(arena, &known, "and"));
    return false;
}

// Reads the flag at `*at`, and moves on past a value that follows it.
static bool take_flag(const Command *command, const char *name, const StringList *arguments,
                      size_t *at, Call *call, Error *error) {
    const Flag *flag = command_flag(command, name);
    if (!flag)
        return unknown_flag(call->arena, command, name, error);
    const char *equals = strchr(arguments->items[*at], '=');
    const char *value = equals ? equals + 1 : "";
    if (!flag->value && equals)
        return FAIL(error, "--%s takes no value. Leave out \"%s\".", name, equals);
    if (flag->value && !equals) {
        if (++*at == arguments->count || flag_name(call->arena, command, arguments->items[*at]))
            return FAIL(error, "--%s needs a value after it: --%s %s", name, name, flag->value);
        value = arguments->items[*at];
    }
    LIST_PUSH(call->arena, &call->flags, (GivenFlag){flag->name, value});
    return true;
}

static bool read_shared_flags(Call *call, Error *error) {
    const char *learner = call_flag(call, "learner");
    if (learner && (is_blank(learner) || strlen(learner) > LONGEST_LEARNER_BYTES))
        return FAIL(error, "--learner needs a name of 1 to %d letters, such as --learner Sam.",
                    LONGEST_LEARNER_BYTES);
    if (learner)
        call->learner = learner;
    const char *seed = call_flag(call, "seed");
    if (!seed)
        return true;
    char *end = NULL;
    errno = 0;
    call->seed = strtoull(seed, &end, 10);
    if (!isdigit((unsigned char)*seed) || *end || errno)
        return FAIL(error, "--seed needs a whole number of up to 19 digits, such as --seed 7.");
    return true;
}

// "N = 5" arrives as three words, and means "N=5".
static void add_word(const Command *command, Call *call, const char *word) {
    const char **last = call->words.count ? &call->words.items[call->words.count - 1] : NULL;
    if (command->takes == TAKES_GAME && last && (word[0] == '=' || ends_with(*last, "=")))
        *last = arena_format(call->arena, "%s%s", *last, word);
    else
        LIST_PUSH(call->arena, &call->words, word);
}

bool arguments_sort(const Command *command, const StringList *arguments, Call *call, Error *error) {
    bool flags_ended = false;
    for (size_t i = 0; i < arguments->count; i++) {
        const char *argument = arguments->items[i];
        const char *name = flags_ended ? NULL : flag_name(call->arena, command, argument);
        if (name && !take_flag(command, name, arguments, &i, call, error))
            return false;
        if (!flags_ended && same_text(argument, "--"))
            flags_ended = true;
        else if (!name)
            add_word(command, call, argument);
    }
    return read_shared_flags(call, error);
}
