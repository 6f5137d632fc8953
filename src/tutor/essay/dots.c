// Dots that stand for a sum or a product of the theorem, however few terms are written out.
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

enum { FURTHEST_SHIFT = 2, MOST_FIRST_TERMS = 5 };

static const Expr *quietly(const EssayReader *reader, const char *start, const char *end) {
    EssayReader aside = *reader;
    return reader_parse(&aside, arena_slice(reader->arena, start, (size_t)(end - start)),
                        WANT_TERM);
}

static const Expr *term_at(Arena *arena, const Expr *series, const Expr *index) {
    return expr_substitute(arena, series->arg[2], series->name, index);
}

static bool begins_with(Arena *arena, const Expr *series, const Expr *head) {
    const Expr *total = NULL;
    for (int64_t i = 0; i < MOST_FIRST_TERMS; i++) {
        const Expr *term = term_at(arena, series, term_plus(arena, series->arg[0], i));
        total = total ? expr_binary(arena, series->kind == EXPR_SUM ? EXPR_ADD : EXPR_MULTIPLY,
                                    total, term)
                      : term;
        if (terms_are_equal(total, head))
            return true;
    }
    return false;
}

static const Expr *index_of(Arena *arena, const Expr *series, const Expr *last) {
    StringList letters = {0};
    expr_free_names(arena, last, &letters);
    for (size_t i = 0; i < letters.count; i++)
        for (int64_t shift = -FURTHEST_SHIFT; shift <= FURTHEST_SHIFT; shift++) {
            const Expr *index = term_plus(arena, expr_name(arena, letters.items[i]), shift);
            if (terms_are_equal(term_at(arena, series, index), last))
                return index;
        }
    return NULL;
}

const char *dots_spelt_out(const EssayReader *reader, const char *text) {
    Arena *arena = reader->arena;
    text = said_instead(arena, said_instead(arena, text, "···|⋯|· · ·|⋅⋅⋅", "..."), "·|⋅|×", "*");
    if (!mentions(text, "(+|-) ...") && mentions(text, "..."))
        text = said_instead(arena, text, "[*] ... [*]", " * ... * ");
    const char *dots = strstr(text, "...");
    const Expr *series = dots && reader->theorem ? claim_find(reader->theorem, EXPR_SUM) : NULL;
    series =
        !series && dots && reader->theorem ? claim_find(reader->theorem, EXPR_PRODUCT) : series;
    if (!series)
        return text;
    const char *start = dots;
    for (int depth = 0; start > text && (depth += (start[-1] == ')') - (start[-1] == '(')) >= 0;)
        start--;
    const char *head_end = dots;
    while (head_end > start && strchr(" +-*", head_end[-1]))
        head_end--;
    const Expr *head = quietly(reader, start, head_end);
    if (!head || !begins_with(arena, series, head))
        return text;
    const char *last = dots + strspn(dots, ". +*");
    int depth = 0;
    for (const char *end = last; depth >= 0; end++) {
        const bool may_end =
            depth == 0 && (!*end || strchr(series->kind == EXPR_SUM ? "+-)" : "*+-()", *end));
        const Expr *term = may_end && end > last ? quietly(reader, last, end) : NULL;
        const Expr *index = term ? index_of(arena, series, term) : NULL;
        if (index)
            return arena_format(
                arena, "%.*s%s%s", (int)(start - text), text,
                print_expr(arena, expr_range(arena, series->kind, series->name, series->arg[0],
                                             index, series->arg[2])),
                end);
        depth += (*end == '(') - (*end == ')' || !*end);
    }
    return text;
}
