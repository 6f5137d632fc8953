#include "language/latex.h"

#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Each # in the plain form takes the next group in braces, or else the next character.
static const struct {
    const char *names;
    const char *plain;
} COMMANDS[] = {
    {"frac dfrac tfrac", "((#)/(#))"},
    {"binom dbinom tbinom", " binomial(#, #)"},
    {"pmod", " (mod #)"},
    {"boxed", "#"},
    {"text textrm mathrm mathit mbox operatorname", " # "},
    {"left right big Big bigl bigr Bigl Bigr bigg Bigg biggl biggr displaystyle textstyle limits ( "
     ") [ ] ! '",
     ""},
    {"quad qquad , ; : &", " "},
    {"cdot times ast", "*"},
    {"div", "/"},
    {"bmod mod", " mod "},
    {"le leq leqslant", "<="},
    {"ge geq geqslant", ">="},
    {"lt", "<"},
    {"gt", ">"},
    {"ne neq", " != "},
    {"equiv", "≡"},
    {"mid", " divides "},
    {"nmid", "∤"},
    {"lvert rvert vert", "|"},
    {"lfloor", " floor("},
    {"rfloor", ")"},
    {"gcd", " gcd"},
    {"lcm", " lcm"},
    {"min", " min"},
    {"max", " max"},
    {"sqrt", "√"},
    {"in", "∈"},
    {"pm", "±"},
    {"dots ldots cdots dotsb", "..."},
    {"forall", "∀"},
    {"exists", "∃"},
    {"colon", ":"},
    {"land wedge", "∧"},
    {"lor vee", "∨"},
    {"neg lnot", "¬"},
    {"implies Rightarrow Longrightarrow rightarrow to", " => "},
    {"iff Leftrightarrow Longleftrightarrow leftrightarrow", " <=> "},
    {"sum", "∑"},
    {"prod", "∏"},
};

// Spellings of more than one command.
static const char *const RUNS[][2] = {
    {"\\not\\equiv", "≢"},     {"\\not\\mid", "∤"},      {"\\not=", " != "}, {"\\ ", " "},
    {"\\in \\mathbb{Z}", " "}, {"\\in\\mathbb{Z}", " "}, {"$", ""},
};

typedef struct {
    const Scope *scope;
    const char *from;
    const size_t *origins;
    size_t at;
    size_t depth;
    Text text;
    LIST(size_t) new_origins;
} Rewriter;

static void put(Rewriter *rewriter, const char *bytes, size_t length, size_t from) {
    text_add_bytes(&rewriter->text, bytes, length);
    while (rewriter->new_origins.count < rewriter->text.length)
        LIST_PUSH(rewriter->text.arena, &rewriter->new_origins, rewriter->origins[from]);
}

static void rewrite_piece(Rewriter *rewriter);

// A group without its braces. One that is never closed leaves a bracket open, to be reported.
static void rewrite_group(Rewriter *rewriter) {
    const char *from = rewriter->from;
    rewriter->at += strspn(from + rewriter->at, " ");
    const size_t start = rewriter->at;
    if (rewriter->depth == LIMIT_NESTING || !from[start])
        return;
    rewriter->depth++;
    if (from[start] == '{') {
        for (rewriter->at++; from[rewriter->at] && from[rewriter->at] != '}';)
            rewrite_piece(rewriter);
        if (from[rewriter->at])
            rewriter->at++;
        else
            put(rewriter, "(", 1, start);
    } else {
        rewrite_piece(rewriter);
    }
    rewriter->depth--;
}

static void write_plain(Rewriter *rewriter, const char *plain, size_t start) {
    for (const char *at = plain; *at; at++)
        if (*at == '#')
            rewrite_group(rewriter);
        else
            put(rewriter, at, 1, start);
}

static bool rewrite_command(Rewriter *rewriter) {
    const size_t start = rewriter->at;
    const char *name = rewriter->from + start + 1;
    const size_t length = isalpha((unsigned char)*name) ? strspn(name, LETTERS) : *name != '\0';
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        for (const char *at = COMMANDS[i].names; *at; at += strspn(at, " ")) {
            const size_t size = strcspn(at, " ");
            if (size == length && strncmp(at, name, size) == 0) {
                rewriter->at += 1 + length;
                write_plain(rewriter, COMMANDS[i].plain, start);
                return true;
            }
            at += size;
        }
    return false;
}

// Whether the text so far ends with a defined function, or with the sign of a series.
static bool takes_subscript(const Rewriter *rewriter) {
    const char *text = text_string(&rewriter->text);
    const FunctionList *functions = &rewriter->scope->functions;
    bool takes = ends_with(text, "∑") || ends_with(text, "∏");
    for (size_t i = 0; i < functions->count; i++)
        takes = takes || ends_with(text, functions->items[i]->name);
    return takes;
}

static void rewrite_piece(Rewriter *rewriter) {
    const size_t start = rewriter->at;
    const char *rest = rewriter->from + start;
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        if (starts_with(rest, RUNS[i][0])) {
            rewriter->at += strlen(RUNS[i][0]);
            write_plain(rewriter, RUNS[i][1], start);
            return;
        }
    }
    if (*rest == '\\' && rewrite_command(rewriter))
        return;
    if (*rest == '{' && rewriter->depth < LIMIT_NESTING) {
        write_plain(rewriter, "(#)", start);
    } else if (*rest == '_' && takes_subscript(rewriter)) {
        const size_t digits = strspn(rest + 1, "0123456789");
        rewriter->at += 1 + digits;
        if (digits > 0)
            write_plain(rewriter,
                        arena_format(rewriter->text.arena, "(%.*s)", (int)digits, rest + 1), start);
        else if (rest[1] != '(')
            write_plain(rewriter, "(#)", start);
    } else {
        put(rewriter, *rest == '}' ? ")" : rest, 1, rewriter->at++);
    }
}

bool latex_rewrite(Arena *arena, const Scope *scope, const char **text, size_t **origins) {
    if (!strpbrk(*text, "\\${}_"))
        return false;
    Rewriter rewriter = {
        .scope = scope, .from = *text, .origins = *origins, .text = {.arena = arena}};
    while (rewriter.from[rewriter.at])
        rewrite_piece(&rewriter);
    LIST_PUSH(arena, &rewriter.new_origins, rewriter.origins[rewriter.at]);
    *text = text_string(&rewriter.text);
    *origins = rewriter.new_origins.items;
    return !same_text(*text, rewriter.from);
}
