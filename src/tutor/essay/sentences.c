#include "tutor/essay/sentences.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"

// A line that ends with any other word is taken to go on.
static const char LAST_WORDS[] =
    "even|odd|prime|composite|integer[s]|number[s]|true|false|holds|works|ok|positive|negative|"
    "contradiction|contrapositive|contraposition|induction|case[s]|step|hypothesis|assumption|"
    "definition|required|needed|desired|done|qed|proof|not|otherwise|conversely|direction|LHS|RHS|"
    "IH|side[s]|square|parity|impossible|this|it|too|well|cases:|case:|step:|proof:|direction:";
static const char CARRIES_ON[] =
    "+|*|are|be|is|divides|for some|such that|where|with|or|of|integer[s]|number[s]|\\(mod";

// Dots in a row are part of a sum, and "!" after a term is a factorial.
static bool ends_sentence(const char *text, const char *at) {
    enum { WORD = 4 };
    if (*at == '.')
        return (at == text || at[-1] != '.') &&
               (!at[1] || at[1] == ' ' ||
                (isupper((unsigned char)at[1]) && islower((unsigned char)at[2])));
    size_t letters = 0;
    while ((*at == '!' || *at == '?') && at - letters > text &&
           isalpha((unsigned char)*(at - letters - 1)))
        letters++;
    return letters >= WORD && (!at[1] || at[1] == ' ');
}

static bool is_left_hanging(Arena *arena, const char *open) {
    size_t start = strlen(open);
    if (start == 0 || said_before(arena, open, LAST_WORDS) != open || says(open, LAST_WORDS))
        return false;
    if (strchr(",:+-=<>*(", open[start - 1]))
        return true;
    while (start > 0 && isalpha((unsigned char)open[start - 1]))
        start--;
    return (start == 0 || open[start - 1] == ' ') &&
           (strlen(open + start) > 3 ||
            says(open + start, "an|and|are|as|be|by|for|get|if|in|is|let|of|or|so|the|to|we|all"));
}

static bool is_wrapped(Arena *arena, const char *open, const char *above, const char *next) {
    enum { FULL_LINE = 60 };
    const bool has_capital = isupper((unsigned char)next[0]) && islower((unsigned char)next[1]);
    if (has_capital || said_after(next, "case|=|<|>|≤|≥|≡|base|inductive step"))
        return false;
    if (!*next)
        return ends_with(open, ":") || says(open, "then|so|we have");
    return is_left_hanging(arena, open) || said_after(next, CARRIES_ON) ||
           (strlen(above) >= FULL_LINE && strchr(next, '.'));
}

static void add_sentence(Arena *arena, EssaySentences *sentences, Text *open, size_t line) {
    const char *text = text_trim(arena, text_string(open));
    if (*text)
        LIST_PUSH(arena, sentences, (EssaySentence){text, line});
    *open = (Text){.arena = arena};
}

EssaySentences essay_sentences(Arena *arena, const StringList *lines, size_t first) {
    enum { LONGEST_JOINED = 800 };
    EssaySentences sentences = {0};
    Text open = {.arena = arena};
    size_t begun = 0;
    const char *above = "";
    for (size_t i = first; i < lines->count; i++) {
        const char *line = lines->items[i];
        if (open.length > LONGEST_JOINED ||
            !is_wrapped(arena, text_trim(arena, text_string(&open)), above, line))
            add_sentence(arena, &sentences, &open, begun);
        else if (open.length > 0)
            text_add_char(&open, '\n');
        for (const char *at = line; *at; at++) {
            begun = open.length == 0 ? i + 1 : begun;
            // An aside may have its full stop inside its brackets.
            const bool ends_aside = *at == '.' && at[1] && strchr(")]", at[1]) && open.length > 0 &&
                                    strchr("([", *text_string(&open)) && (!at[2] || at[2] == ' ');
            if (ends_aside)
                text_add_char(&open, *++at);
            if (ends_aside || ends_sentence(line, at))
                add_sentence(arena, &sentences, &open, begun);
            else if (*at != ' ' || (open.length > 0 && at[1] != ' '))
                text_add_char(&open, *at);
        }
        above = line;
    }
    add_sentence(arena, &sentences, &open, begun);
    return sentences;
}

static const char *without_comment(Arena *arena, const char *line) {
    return text_trim(arena, arena_slice(arena, line, strcspn(line, "#")));
}

bool essay_has_qed(Arena *arena, const StringList *lines, size_t first) {
    for (size_t i = first; i < lines->count; i++)
        if (same_text(without_comment(arena, lines->items[i]), "qed"))
            return true;
    return false;
}

bool essay_is_prose(Arena *arena, const StringList *lines, size_t first) {
    bool capital = false;
    bool stop = false;
    for (size_t i = first; i < lines->count; i++) {
        const char *line = without_comment(arena, lines->items[i]);
        capital = capital || isupper((unsigned char)*line) || *line == '(' || *line == '\\';
        stop = stop || ends_with(line, ".") || strstr(line, ". ");
    }
    return stop && (capital || !essay_has_qed(arena, lines, first));
}
