#include "tutor/essay/sentences.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/vocabulary/phrases.h"

static const struct {
    const char *phrases;
    const char *plain;
} RESPELLINGS[] = {
    {"$|\"|\\\\\\(|\\\\\\)|\\\\\\[|\\\\\\]|&", ""},
    {"\\\\(begin|end){(proof|align[*]|equation[*])}|\\\\\\\\", " "},
    {"i.e.", "that is"},
    {"e.g.", "for example"},
    {"s.t.", "such that"},
    {"w.l.o.g[.]|without [any] loss of generality", "wlog"},
    {"q.e.d|∎|□|■|\\\\qed|\\\\square|\\\\blacksquare", ". qed"},
    {"(\\\\in|∈|in) (\\\\mathbb{Z}|ℤ)|(\\\\in|∈) Z", ""},
    {"(\\\\in|∈|in) (\\\\mathbb{N}|ℕ)|(\\\\in|∈) N", ">= 0"},
    {"natural number[s]", "non-negative integer"},
    {"nonnegative", "non-negative"},
    {"were|would [have to] be|has to be", "is"},
    {"would", ""},
    {"(twice|two times|2 times) (an|some) integer", "even"},
    {"whole number[s]", "integer"},
    {"arbitrary [but fixed]|particular|also|clearly|obviously|indeed|certainly|simply", ""},
    {"(can|may) be (written|expressed) (as|in the form)|(is of|has) the form", "="},
    {"[the] left[-][ ][hand] side|[the] LHS", "leftside"},
    {"[the] right[-][ ][hand] side|[the] RHS", "rightside"},
};

static const char LEFT_HANGING[] =
    ",|+|-|=|<|>|*|and|or|that|the|an|some|all|for|is|are|be|of|with|where|such|by|to|if|since|"
    "which|integer[s]|let|suppose|assume";
static const char CARRIES_ON[] = "+|are|be|for some|such that|where|with|or|of|integer[s]";

static const char *plain_line(Arena *arena, const char *line) {
    const char *text = unicode_plain(arena, arena_slice(arena, line, strcspn(line, "#")));
    for (size_t i = 0; i < COUNT_OF(RESPELLINGS); i++)
        text = said_instead(arena, text, RESPELLINGS[i].phrases, RESPELLINGS[i].plain);
    return text_trim(arena, text);
}

// Dots in a row are part of a sum, and "!" after a term is a factorial.
static bool ends_sentence(const char *text, const char *at) {
    enum { WORD = 4 };
    if (at[1] && at[1] != ' ')
        return false;
    if (*at == '.')
        return at == text || at[-1] != '.';
    size_t letters = 0;
    while (at - letters > text && isalpha((unsigned char)*(at - letters - 1)))
        letters++;
    return *at == '!' && letters >= WORD;
}

static bool is_wrapped(Arena *arena, const char *open, const char *above, const char *next) {
    enum { FULL_LINE = 60 };
    if (!*next || ends_with(open, ":"))
        return false;
    if (strlen(said_before(arena, open, LEFT_HANGING)) < strlen(open) ||
        said_after(next, CARRIES_ON))
        return true;
    return strlen(above) >= FULL_LINE && !isupper((unsigned char)*next) && strchr(next, '.') &&
           !strchr("=<>", *next);
}

static void add_sentence(Arena *arena, EssaySentences *sentences, Text *open, size_t line) {
    const char *text = text_trim(arena, text_string(open));
    if (*text)
        LIST_PUSH(arena, sentences, (EssaySentence){text, line});
    *open = (Text){.arena = arena};
}

EssaySentences essay_sentences(Arena *arena, const StringList *lines, size_t first) {
    enum { LONGEST_JOINED = 2000 };
    EssaySentences sentences = {0};
    Text open = {.arena = arena};
    size_t begun = 0;
    const char *above = "";
    for (size_t i = first; i < lines->count; i++) {
        const char *line = plain_line(arena, lines->items[i]);
        if (open.length > LONGEST_JOINED ||
            !is_wrapped(arena, text_trim(arena, text_string(&open)), above, line))
            add_sentence(arena, &sentences, &open, begun);
        else if (open.length > 0)
            text_add_char(&open, ' ');
        for (const char *at = line; *at; at++) {
            begun = open.length == 0 ? i + 1 : begun;
            if (ends_sentence(line, at))
                add_sentence(arena, &sentences, &open, begun);
            else if (*at != ' ' || (open.length > 0 && at[1] != ' '))
                text_add_char(&open, *at);
        }
        above = lines->items[i];
    }
    add_sentence(arena, &sentences, &open, begun);
    return sentences;
}

bool essay_is_prose(Arena *arena, const StringList *lines, size_t first) {
    bool capital = false;
    bool stop = false;
    for (size_t i = first; i < lines->count; i++) {
        const char *line = lines->items[i];
        line = text_trim(arena, arena_slice(arena, line, strcspn(line, "#")));
        capital = capital || isupper((unsigned char)*line) || *line == '(';
        stop = stop || ends_with(line, ".") || strstr(line, ". ");
    }
    return capital && stop;
}
