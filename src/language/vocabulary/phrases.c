#include "language/vocabulary/phrases.h"

#include <string.h>

#include "base/text.h"

// Holes are tried at every length, so they are only looked for in a text of a sentence's size.
enum { LONGEST_WITH_HOLES = 600 };
// A lesson can write phrases of its own, with so many choices that trying them all would never end.
enum { MOST_BRANCHES = 50000, MOST_NESTED = 8 };

static const char SPECIAL[] = "|()[]_\\";

typedef struct {
    const char *start;
    const char *end;
    bool whole;
    bool run_together;
    size_t branches;
    const char *best; // the end of the longest match so far
    Mention holes[MOST_HOLES];
    Mention best_holes[MOST_HOLES];
} Matcher;

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static int folded(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool is_inside_word(const char *start, const char *at, const char *end) {
    return at > start && at < end &&
           ((is_letter(at[-1]) && is_letter(*at)) || (is_digit(at[-1]) && is_digit(*at)));
}

static const char *past_spaces(const char *at, const char *end) {
    while (at < end && is_space(*at))
        at++;
    return at;
}

// The bar or bracket that ends this alternative, or the end of the phrases.
static const char *end_of_alternative(const char *at) {
    for (size_t depth = 0; *at; at++)
        if (*at == '\\')
            at++;
        else if (*at == '(' || *at == '[')
            depth++;
        else if (depth == 0 && (*at == '|' || *at == ')' || *at == ']'))
            break;
        else if (*at == ')' || *at == ']')
            depth--;
    return at;
}

const char *phrase_next(const char *phrases) {
    const char *end = end_of_alternative(phrases);
    return *end == '|' ? end + 1 : NULL;
}

static const char *end_of_group(const char *at) {
    for (at = end_of_alternative(at); *at == '|';)
        at = end_of_alternative(at + 1);
    return at;
}

static void match(Matcher *matcher, const char *phrase, const char *at, size_t holes);

static void match_any(Matcher *matcher, const char *phrases, const char *at, size_t holes) {
    for (; phrases; phrases = phrase_next(phrases))
        match(matcher, phrases, at, holes);
}

static void match_hole(Matcher *matcher, const char *rest, const char *start, size_t holes) {
    if (holes == MOST_HOLES || matcher->end - matcher->start > LONGEST_WITH_HOLES ||
        is_inside_word(matcher->start, start, matcher->end))
        return;
    int depth = 0;
    for (const char *at = start; at < matcher->end && depth >= 0;) {
        depth += (*at == '(') - (*at == ')');
        at++;
        if (depth == 0 && !is_space(at[-1]) && !is_inside_word(start, at, matcher->end)) {
            matcher->holes[holes] = (Mention){start, at};
            match(matcher, rest, at, holes + 1);
        }
    }
}

static void note_match(Matcher *matcher, const char *at, size_t holes) {
    if (is_inside_word(matcher->start, at, matcher->end))
        return;
    while (at > matcher->start && is_space(at[-1]))
        at--;
    if (matcher->whole) {
        while (at < matcher->end && (is_space(*at) || strchr(".!?", *at)))
            at++;
        if (at < matcher->end)
            return;
    }
    if (matcher->best && at <= matcher->best)
        return;
    matcher->best = at;
    for (size_t i = 0; i < MOST_HOLES; i++)
        matcher->best_holes[i] = i < holes ? matcher->holes[i] : (Mention){0};
}

static void match(Matcher *matcher, const char *phrase, const char *at, size_t holes) {
    if (matcher->branches++ >= MOST_BRANCHES)
        return;
    while (*phrase && matcher->best != matcher->end) {
        switch (*phrase) {
        case '(': match_any(matcher, phrase + 1, at, holes); return;
        case '[':
            match_any(matcher, phrase + 1, at, holes);
            phrase = end_of_group(phrase + 1);
            continue;
        case '|': phrase = end_of_group(phrase); continue;
        case ')':
        case ']': break;
        case '_': match_hole(matcher, phrase + 1, at, holes); return;
        case ' ':
            if (!matcher->run_together && is_inside_word(matcher->start, at, matcher->end))
                return;
            at = past_spaces(at, matcher->end);
            break;
        case '\\':
            if (at == matcher->end || *at++ != *++phrase)
                return;
            break;
        default:
            if (at < matcher->end && folded(*at) == folded(*phrase))
                at++;
            else if (*phrase != '\'' || !is_letter(phrase[1]))
                return;
        }
        phrase++;
    }
    if (!*phrase)
        note_match(matcher, at, holes);
}

const char *phrase_end(const char *start, const char *end, const char *phrases, bool run_together) {
    Matcher matcher = {.start = start, .end = end, .run_together = run_together};
    match_any(&matcher, phrases, start, 0);
    return matcher.best;
}

bool says_with(Arena *arena, const char *text, const char *phrases, const char *holes[MOST_HOLES]) {
    const char *end = text + strlen(text);
    Matcher matcher = {.start = past_spaces(text, end), .end = end, .whole = true};
    match_any(&matcher, phrases, matcher.start, 0);
    for (size_t i = 0; holes && matcher.best && i < MOST_HOLES; i++) {
        const Mention hole = matcher.best_holes[i];
        holes[i] =
            hole.start ? arena_slice(arena, hole.start, (size_t)(hole.end - hole.start)) : NULL;
    }
    return matcher.best != NULL;
}

bool says(const char *text, const char *phrases) {
    return says_with(NULL, text, phrases, NULL);
}

const char *said_after(const char *text, const char *phrases) {
    const char *end = text + strlen(text);
    const char *rest = phrase_end(past_spaces(text, end), end, phrases, false);
    return rest ? past_spaces(rest, end) : NULL;
}

const char *said_without(const char *text, const char *phrases) {
    const char *rest = said_after(text, phrases);
    return rest && *rest ? rest : text;
}

// The "s" of "it's" begins no word.
static bool begins_word(const char *text, const char *at, const char *end) {
    return !is_space(*at) && !is_inside_word(text, at, end) &&
           !(at > text + 1 && at[-1] == '\'' && is_letter(at[-2]) && is_letter(*at));
}

const char *said_before(Arena *arena, const char *text, const char *phrases) {
    const char *end = text + strlen(text);
    for (const char *at = past_spaces(text, end) + 1; at < end; at++) {
        Matcher matcher = {.start = at, .end = end, .whole = true};
        if (begins_word(text, at, end))
            match_any(&matcher, phrases, at, 0);
        if (matcher.best)
            return text_trim(arena, arena_slice(arena, text, (size_t)(at - text)));
    }
    return text;
}

static Mention mention_from(const char *text, const char *at, const char *end,
                            const char *phrases) {
    for (; at < end; at++) {
        const char *past = begins_word(text, at, end) ? phrase_end(at, end, phrases, false) : NULL;
        if (past && past > at)
            return (Mention){at, past};
    }
    return (Mention){0};
}

Mention mention_of(const char *text, const char *phrases) {
    return mention_from(text, text, text + strlen(text), phrases);
}

bool mentions(const char *text, const char *phrases) {
    return mention_of(text, phrases).start != NULL;
}

const char *said_instead(Arena *arena, const char *text, const char *phrases, const char *words) {
    const char *end = text + strlen(text);
    const char *at = text;
    Text changed = {.arena = arena};
    for (Mention found; (found = mention_from(text, at, end, phrases)).start; at = found.end) {
        text_add_bytes(&changed, at, (size_t)(found.start - at));
        text_add(&changed, words);
    }
    if (at == text)
        return text;
    text_add(&changed, at);
    return text_string(&changed);
}

const char *phrase_for(Arena *arena, const char *text) {
    Text phrase = {.arena = arena};
    for (; *text; text++) {
        if (strchr(SPECIAL, *text))
            text_add_char(&phrase, '\\');
        text_add_char(&phrase, *text);
    }
    return text_string(&phrase);
}

bool phrase_is_sound(const char *phrases) {
    char open[MOST_NESTED];
    size_t depth = 0;
    for (const char *at = phrases; *at; at++) {
        if ((*at == '\\' && !*++at) || (depth == MOST_NESTED && (*at == '(' || *at == '[')))
            return false;
        if (at > phrases && at[-1] == '\\')
            continue;
        if (*at == '(' || *at == '[')
            open[depth++] = *at == '(' ? ')' : ']';
        else if ((*at == ')' || *at == ']') && (depth == 0 || open[--depth] != *at))
            return false;
    }
    return depth == 0 && !phrase_end(phrases, phrases, phrases, false);
}
