#include "tutor/essay/spelling.h"

#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "language/latex.h"
#include "language/vocabulary/phrases.h"

typedef struct {
    const char *phrases;
    const char *plain;
} Respelling;

#define BLACKBOARD(letter) "\\\\math(bb|bf) ({" letter "}|" letter ")|\\\\" letter "[" letter "]"

static const Respelling LAYOUT[] = {
    {"\\\\end{proof}|q.e.d[.]|∎|□|■|◻|▢|\\\\qed[here]|\\\\[black]square|\\\\Box", ". qed"},
    {"\\\\begin{(theorem|claim|proposition|problem|exercise)}", "Theorem. "},
    {"\\\\begin{proof}", "Proof. "},
    {"\\\\item [\\[]|\\\\(begin|end){(align[ed]|equation|gather|eqnarray|split|itemize|enumerate|"
     "description|center|theorem|claim|proposition|problem|exercise|document)[*]}|"
     "\\\\(noindent|medskip|bigskip|smallskip|newline|par|hfill|nonumber|notag|checkmark)|"
     "\\\\(label|tag[*]|eqref|ref){_}|✓|✔|\"|`|''|\\(*\\)|\\(**\\)|\\(†\\)|\\(\\\\(ast|star)\\)",
     " "},
    {BLACKBOARD("Z"), "ℤ"},
    {BLACKBOARD("N"), "ℕ"},
    {"∈ Z|\\\\in Z", "∈ ℤ"},
    {"∈ N|\\\\in N", "∈ ℕ"},
    {"ℤ [^] (*|{*})", " the nonzero integers "},
    {"ℕ [^] (*|{*})", " the positive integers "},
    {"ℤ (^|\\_) (+|{+}|{>0})|ℤ(⁺|+)|ℕ (^ (+|{+})|⁺)", " the positive integers "},
    {"ℤ (^|\\_) (-|{-}|{<0})|ℤ(⁻|-)", " the negative integers "},
    {"~=", "≈"},
    {"ℤ \\_ {\\\\ge[q] 0}|ℕ(\\_0|₀)", "ℕ"},
    {"\\\\in", "∈"},
    {"∈ [\\\\left] (\\(|\\[)", "∈ the interval ("},
    {"\\\\&", " and "},
    {"\\\\notin|\\\\not\\\\in", "∉"},
    {"\\\\emptyset|\\\\varnothing|∅", " empty "},
    {"\\\\(Long)leftarrow|\\\\Leftarrow|\\\\impliedby", "⇐"},
    {"\\\\therefore|∴", " therefore "},
    {"\\\\because|∵", " because "},
    {"\\\\ell", "l"},
    {"\\\\{", "{"},
    {"\\\\}", "}"},
    {"\\\\\\\\|&|~", " "},
    {", what is", ", which is"},
    {"they're", "they are"},
    {", who is", ", which is"},
    {"that's", "that is"},
    {"possesses|admits", "has"},
    {"lots of", "times"},
    {"until", "up to"},
    {"divisible with", "divisible by"},
    {"himself", "itself"},
    {"are equals", "are equal"},
    {"left member", "left side"},
    {"right member", "right side"},
    {"next to each other", "consecutive"},
    {"let it be (supposed|assumed)", "suppose"},
    {"must to", "must"},
    {"more big", "bigger"},
    {"more small", "smaller"},
    {"(both|all three) times|(each|every) time", "in every case"},
    {"whose square", "where its square"},
    {"whose", "where their"},
    {"i.e[.]", "that is"},
    {"e.g[.]", "for example"},
    {"def[n]. of", "definition of"},
    {"s.t[.]", "such that"},
    {"I.H[.]", "IH"},
    {"L.H.S[.]", "LHS"},
    {"R.H.S[.]", "RHS"},
    {"W.T.S[.]", "WTS"},
    {"w.l.o.g[.]|with(out [any]| no) loss of generality", "wlog"},
};

static const char *without_comment(Arena *arena, const char *line) {
    return *line == '%' ? "" : arena_slice(arena, line, strcspn(line, "#"));
}

// Long dashes set words apart, and lowered characters are a subscript.
static const char *with_plain_marks(Arena *arena, const char *line) {
    enum { EM_DASH = 0x2014 };
    static const char LOWERED[] = "₀₁₂₃₄₅₆₇₈₉₊₋ₙₖₘᵢⱼ";
    static const char RAISED[] = "0123456789+-nkmij";
    Text text = {.arena = arena};
    bool is_low = false;
    for (size_t length = 1; length > 0; line += length) {
        int32_t character = 0;
        length = unicode_next(line, &character);
        const char *low = length == 3 ? strstr(LOWERED, arena_slice(arena, line, length)) : NULL;
        if (is_low != (low != NULL))
            text_add(&text, low ? "_(" : ")");
        is_low = low != NULL;
        if (low)
            text_add_char(&text, RAISED[(low - LOWERED) / 3]);
        else if (character == EM_DASH)
            text_add(&text, " , ");
        else
            text_add_bytes(&text, line, length);
    }
    return text_string(&text);
}

// \textbf{Case 1.} and **Case 1.** are just their words.
static const char *without_emphasis(Arena *arena, const char *line) {
    Text text = {.arena = arena};
    size_t depth = 0;
    size_t emphasised = SIZE_MAX;
    for (const char *at = line; *at; at++) {
        const char *rest = *at != '\\' ? NULL
                                       : said_after(at, "\\\\(text[bf|it|rm|sc]|emph|underline|"
                                                        "paragraph|intertext|[sub]section[*]){");
        const bool is_star = *at == '*' && !isalnum((unsigned char)(at > line ? at[-1] : ' ')) &&
                             strspn(at + strspn(at, "*") + 1, "abcdefghijklmnopqrstuvwxyz") > 2;
        const bool ends_stars =
            *at == '*' && at > line && strchr(".:", at[-1]) && at[-2 + (at == line + 1)] != '.';
        if (rest) {
            emphasised = depth++;
            at = rest - 1;
        } else if (is_star || ends_stars || (starts_with(at, "**") && *line == '*')) {
            at += strspn(at, "*") - 1;
        } else if (*at == '}' && depth > 0 && --depth == emphasised) {
            emphasised = SIZE_MAX;
        } else {
            depth += *at == '{';
            text_add_char(&text, *at);
            continue;
        }
        text_add_char(&text, ' ');
    }
    return text_string(&text);
}

// "2.", "(ii)", "-" and "Step 3:" only number the lines, and "(1)" at the end names an equation.
static const char *without_numbering(Arena *arena, const char *line, bool is_a_minus,
                                     bool goes_on) {
    const size_t digits = strspn(line, "0123456789");
    const char *rest =
        said_after(line, "\\((i|ii|iii|iv|a|b|c|1|2|3|4)\\)|(i|ii|iii|a|b|c)\\)|-|*|•|"
                         "step (1|2|3|4|5) (:|.)");
    const size_t question = *line == 'Q' ? strspn(line + 1, "0123456789") : 0;
    if (question > 0 && line[question + 1] && strchr(".:)", line[question + 1]))
        return arena_format(arena, "Question.%s", line + question + 2);
    if (digits > 0 && line[digits] && strchr(".)", line[digits]) && line[digits + 1] == ' ')
        line += digits + 2;
    else if (rest && !(is_a_minus && *line == '-') && !goes_on && rest[-1] == ' ' &&
             isalnum((unsigned char)*rest))
        line = rest;
    const char *label = strrchr(line, '(');
    return label && label > line && label[-1] == ' ' && says(label, "\\((1|2|3|4|5|i|ii)\\) [,]") &&
                   !strchr("+-*=", label[-2 + (label == line + 1)])
               ? arena_format(arena, "%.*s%s", (int)(label - line - 1), line,
                              strchr(label, ')') + 1)
               : line;
}

// "n in N" has a set, and "a factor in n!" has none.
static const char *with_sets(Arena *arena, const char *line) {
    Text text = {.arena = arena};
    for (Mention in; (in = mention_of(line, "in (N|Z)")).start; line = in.end) {
        const char *last = in.end - 1;
        while (*last == ' ')
            last--;
        const bool is_set =
            isupper((unsigned char)*last) && (in.start == line || in.start[-1] != '\\');
        text_add_bytes(&text, line, (size_t)((is_set ? in.start : in.end) - line));
        text_add(&text, !is_set ? "" : *last == 'N' ? "∈ N" : "∈ Z");
        text_add(&text, is_set ? arena_slice(arena, last + 1, (size_t)(in.end - last - 1)) : "");
    }
    text_add(&text, line);
    return text_string(&text);
}

// Between two terms it is "and", and beside a sign it lines up a calculation.
static const char *with_ampersands(Arena *arena, const char *line) {
    Text text = {.arena = arena};
    for (const char *at = line; *at; at++) {
        const char *last = at;
        while (*at == '&' && last > line && last[-1] == ' ')
            last--;
        const char *next = at + 1 + (*at == '&' ? strspn(at + 1, " $(") : 0);
        if (*at == '&' && last > line &&
            (isalnum((unsigned char)last[-1]) || strchr(")$}!", last[-1])) &&
            isalnum((unsigned char)*next))
            text_add(&text, " and ");
        else
            text_add_char(&text, *at);
    }
    return text_string(&text);
}

// Among other factorials, `n!=` with no space before it is a factorial too.
static const char *with_factorials(Arena *arena, const char *line) {
    bool has_factorial = false;
    for (const char *at = line; (at = strchr(at, '!')); at++)
        has_factorial = has_factorial || (at > line && at[1] != '=' && !strchr(" \\", at[-1]) &&
                                          (at < line + 2 || !isalpha((unsigned char)at[-2])));
    Text text = {.arena = arena};
    for (const char *at = line; *at; at++) {
        text_add_char(&text, *at);
        if (has_factorial && at > line && at[-1] != ' ' && starts_with(at, "!="))
            text_add_char(&text, ' ');
    }
    return text_string(&text);
}

// Students leave out the apostrophe, and "its square" has none.
static const char *with_it_is(Arena *arena, const char *line) {
    Text text = {.arena = arena};
    for (Mention its; (its = mention_of(line, "it's")).start; line = its.end) {
        const bool is_verb =
            its.start[2] == '\'' ||
            said_after(its.end + strspn(its.end, " "),
                       "a|an|the|not|never|always|also|still|just|true|false|divisible|even|odd|"
                       "enough|at (least|most)|(bigger|less|greater|smaller|more) than");
        text_add_bytes(&text, line, (size_t)((is_verb ? its.start : its.end) - line));
        text_add(&text, is_verb ? "it is " : "");
    }
    text_add(&text, line);
    return text_string(&text);
}

static const char *past_braces(const char *at) {
    if (*at != '{')
        return at + (*at != '\0');
    size_t depth = 0;
    do
        depth += (size_t)(*at == '{') - (size_t)(*at == '}');
    while (*++at && depth > 0);
    return at;
}

// What is written over a sign or under a brace is a note in the margin.
static const char *without_notes(Arena *arena, const char *line) {
    Text text = {.arena = arena};
    for (Mention found;
         (found = mention_of(line, "\\\\(overset|underset|stackrel|underbrace|overbrace) {"))
             .start;) {
        const char *first = strchr(found.start, '{');
        const char *second = past_braces(first);
        const bool is_brace = said_after(found.start, "\\\\(under|over)brace") != NULL;
        const char *end = is_brace && (!*second || !strchr("_^", *second))
                              ? second
                              : past_braces(second + is_brace);
        text_add_bytes(&text, line, (size_t)(found.start - line));
        if (is_brace)
            text_add_bytes(&text, first, (size_t)(second - first));
        else if (end - second > 2)
            text_format(&text, " %.*s ", (int)(end - second - 2), second + 1);
        line = end;
    }
    text_add(&text, line);
    return text_string(&text);
}

const char *essay_plain_line(Arena *arena, const char *line, const char *above,
                             const FunctionList *functions) {
    // A dash begins an item of a list, unless it stands in a formula or the line above needs one.
    const bool is_a_minus =
        line[strspn(line, " \t")] != '-' ||
        said_before(arena, above, "then|that|have|and|or|if|of|=|<|>|,") != above;
    if (strlen(line) > LIMIT_LINE_BYTES)
        return line;
    line = unicode_plain(arena, with_plain_marks(arena, without_comment(arena, line)));
    line = with_factorials(arena, line);
    line = with_it_is(arena, without_notes(arena, with_sets(arena, with_ampersands(arena, line))));
    for (size_t i = 0; i < COUNT_OF(LAYOUT); i++)
        line = said_instead(arena, line, LAYOUT[i].phrases, LAYOUT[i].plain);
    line = without_emphasis(arena, text_trim(arena, line));
    size_t *origins = ARENA_ARRAY(arena, size_t, strlen(line) + 1);
    latex_rewrite(arena, &(Scope){.functions = *functions}, &line, &origins);
    return text_trim(arena,
                     without_numbering(arena, text_trim(arena, line), is_a_minus,
                                       said_before(arena, above, "and|or") != above &&
                                           mentions(above, "if") && said_after(line, "\\(")));
}
