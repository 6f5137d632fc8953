// What only the whole essay shows: which letters it uses, and which of its lists are cases.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/spelling.h"

static bool stands_alone(const char *line, const char *at) {
    return isalpha((unsigned char)*at) && !isalpha((unsigned char)at[1]) &&
           (at == line || (!isalpha((unsigned char)at[-1]) && at[-1] != '\''));
}

// The length of the "_12", "_(1)", "1" or "'" after a letter, or 0.
static size_t mark_length(Arena *arena, const char *at, bool follows_a_digit, const char **mark) {
    const size_t opening = starts_with(at, "_(") ? 2 : *at == '_';
    const size_t digits = strspn(at + opening, "0123456789");
    *mark = arena_slice(arena, at + opening, *at == '\'' ? 1 : digits);
    if (*at == '\'')
        return !isalpha((unsigned char)at[1]);
    if (digits == 0 || (opening == 2 && at[opening + digits] != ')') ||
        (opening == 0 &&
         (digits > 1 || at[1] == '^' || (strchr("CPx", at[-1]) && follows_a_digit))) ||
        (opening == 1 && at[1 + digits] == 'n' && at[2 + digits] != '_'))
        return 0;
    return opening + digits + (opening == 2);
}

// As the u of uv is. Short words count too, which does no harm.
static bool is_in_a_product(const PlainEssay *essay, char letter) {
    enum { SHORT = 3 };
    for (size_t i = 0; i < essay->lines.count; i++)
        for (const char *at = essay->lines.items[i]; *at; at += *at != '\0') {
            const char *start = at;
            while (isalpha((unsigned char)*at))
                at++;
            if (at - start < SHORT && memchr(start, letter, (size_t)(at - start)))
                return true;
        }
    return false;
}

static const char *letter_for(Arena *arena, PlainEssay *essay, const char *typed) {
    for (size_t i = 0; i < essay->typed.count; i++)
        if (same_text(essay->typed.items[i], typed))
            return essay->spelt.items[i];
    for (const char *at = "uvwzhgUVWHGJKMXYZ"; *at; at++) {
        const char *letter = arena_slice(arena, at, 1);
        if (strings_contain(&essay->letters, letter) || is_in_a_product(essay, *at))
            continue;
        LIST_PUSH(arena, &essay->letters, letter);
        LIST_PUSH(arena, &essay->typed, typed);
        LIST_PUSH(arena, &essay->spelt, letter);
        return letter;
    }
    return typed;
}

static const char *with_single_letters(Arena *arena, PlainEssay *essay, const char *line,
                                       const StringList *sequences) {
    Text text = {.arena = arena};
    for (const char *at = line; *at; at++) {
        const char *mark = "";
        const bool ends_product = at < line + 3 || !isalpha((unsigned char)at[-3]) ||
                                  !isalpha((unsigned char)at[-2]) ||
                                  !isalpha((unsigned char)at[-1]);
        const bool may_be_marked =
            at[1] == '_' ? isalpha((unsigned char)*at) && ends_product : stands_alone(line, at);
        const size_t length =
            may_be_marked
                ? mark_length(arena, at + 1, at > line && isdigit((unsigned char)at[-1]), &mark)
                : 0;
        if (length == 0) {
            text_add_char(&text, *at);
            continue;
        }
        if (*mark != '\'' && strings_contain(sequences, arena_slice(arena, at, 1)))
            text_format(&text, "%c(%s)", *at, mark);
        else
            text_add(&text, letter_for(arena, essay,
                                       arena_format(arena, "%c%s%s", *at, *mark == '\'' ? "" : "_",
                                                    mark)));
        at += length;
    }
    return text_string(&text);
}

typedef enum { CASES_NONE, CASES_ANNOUNCED, CASES_BEGUN } CaseList;

// In a list that comes straight after "There are two cases", each item is one of them.
static const char *as_listed_case(Arena *arena, const char *typed, const char *line,
                                  CaseList *list) {
    if (said_after(typed, "[\\(] (i|ii|iii|iv|a|b|c|d|1|2|3|4) (\\)|.)|•|- |\\\\item")) {
        const bool is_case = *list != CASES_NONE && stands_alone(line, line);
        *list = is_case ? CASES_BEGUN : CASES_NONE;
        return is_case ? arena_format(arena, "Case 1: %s", line) : line;
    }
    if (*line && *list != CASES_BEGUN)
        *list =
            mentions(line, "(two|three|four|following|into) (cases|possibilities)|(every|any|each) "
                           "integer is [either] (even or odd|odd or even)")
                ? CASES_ANNOUNCED
                : CASES_NONE;
    return line;
}

PlainEssay essay_plain(Arena *arena, const StringList *lines, const FunctionList *functions) {
    PlainEssay essay = {0};
    StringList sequences = {0};
    for (size_t i = 0; i < functions->count; i++)
        LIST_PUSH(arena, &sequences, functions->items[i]->name);
    LIST_PUSH(arena, &sequences, "F");
    CaseList list = CASES_NONE;
    const char *above = "";
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = essay_plain_line(arena, lines->items[i], above, functions);
        above = !*line ? above : said_after(lines->items[i], "- ") ? "" : line;
        line = as_listed_case(arena, lines->items[i], line, &list);
        LIST_PUSH(arena, &essay.lines, line);
        for (const char *at = line; *at; at++) {
            if (!stands_alone(line, at))
                continue;
            const char letter[] = {*at, '\0'};
            const char *below = said_after(at + 1, "[\\)] / [\\(]");
            if (below && !essay.fraction[0] && stands_alone(line, below)) {
                essay.fraction[0] = arena_slice(arena, at, 1);
                essay.fraction[1] = arena_slice(arena, below, 1);
            }
            if (!strings_contain(&essay.letters, letter))
                LIST_PUSH(arena, &essay.letters, arena_string(arena, letter));
            if (at[1] == '_' && isalpha((unsigned char)at[2 + (at[2] == '(')]))
                strings_add_once(arena, &sequences, arena_string(arena, letter));
        }
    }
    for (size_t i = 0; i < lines->count; i++)
        essay.lines.items[i] = with_single_letters(arena, &essay, essay.lines.items[i], &sequences);
    return essay;
}
