#include "course/glossary/working.h"

#include <string.h>

#include "base/text.h"
#include "logic/values/print.h"

enum { LONGEST_VALUE = 60 };

const char *short_value(Arena *arena, const Expr *term, const Binding *values) {
    const char *value = print_term_value(arena, term, &(Scene){.names = values}, NULL);
    return value && strlen(value) <= LONGEST_VALUE ? value : NULL;
}

// "17 is 3 times 5, with 2 left over"; NULL unless both are whole, and the divisor is positive.
static const char *division_of(Arena *arena, const Expr *number, const Expr *divisor) {
    const char *by = short_value(arena, divisor, NULL);
    const char *times = short_value(arena, expr_binary(arena, EXPR_DIV, number, divisor), NULL);
    const char *left = short_value(arena, expr_binary(arena, EXPR_MOD, number, divisor), NULL);
    if (!by || !times || !left || *by == '-')
        return NULL;
    return arena_format(arena, "%s is %s times %s, with %s left over",
                        short_value(arena, number, NULL), times, by,
                        same_text(left, "0") ? "nothing" : left);
}

const char *working_of(Arena *arena, const Expr *term) {
    const char *value = short_value(arena, term, NULL);
    const char *printed = print_expr(arena, term);
    const char *division = term->kind == EXPR_MOD || term->kind == EXPR_DIV
                               ? division_of(arena, term->arg[0], term->arg[1])
                               : NULL;
    if (!value || term->kind == EXPR_NUMBER)
        return value;
    if (division)
        return arena_format(arena, "`%s` is %s, since %s", printed, value, division);
    const Expr *const *args = term->arg;
    const char *parts[2] = {NULL, NULL};
    if (term->kind >= EXPR_ADD && term->kind <= EXPR_POWER &&
        (args[0]->kind != EXPR_NUMBER || args[1]->kind != EXPR_NUMBER))
        for (size_t i = 0; i < 2; i++)
            parts[i] = short_value(arena, args[i], NULL);
    if (!parts[0] || !parts[1] || !is_whole_number(parts[0]) || !is_whole_number(parts[1]))
        return arena_format(arena, "`%s` is %s", printed, value);
    const Expr *shorter =
        expr_binary(arena, term->kind, expr_name(arena, parts[0]), expr_name(arena, parts[1]));
    return term->kind == EXPR_MULTIPLY ? arena_format(arena, "`%s` is %s times %s, which is %s",
                                                      printed, parts[0], parts[1], value)
           : *parts[0] == '-' || *parts[1] == '-'
               ? arena_format(arena, "`%s` is %s", printed, value)
               : arena_format(arena, "`%s` is %s, which is %s", printed, print_expr(arena, shorter),
                              value);
}

void working_tell(const Expr *claim, bool holds, View *view) {
    Arena *arena = view->arena;
    StringList reasons = {0};
    for (size_t i = 0; i < expr_arity(claim); i++) {
        const Expr *part = claim->arg[i];
        const char *working = expr_is_claim(part) || !strpbrk(print_expr(arena, part) + 1, " ^!(*/")
                                  ? NULL
                                  : working_of(arena, part);
        if (working)
            LIST_PUSH(arena, &reasons, working);
    }
    const char *reason = NULL;
    if (claim->kind == EXPR_EVEN || claim->kind == EXPR_ODD)
        reason = division_of(arena, claim->arg[0], expr_int(arena, 2));
    else if (claim->kind == EXPR_DIVIDES)
        reason = division_of(arena, claim->arg[1], claim->arg[0]);
    else if (claim->kind == EXPR_PRIME && holds)
        reason = "Only 1 and the number itself go into it";
    else if (claim->kind == EXPR_PRIME &&
             eval_holds(expr_binary(arena, EXPR_LESS, claim->arg[0], expr_int(arena, 2)),
                        &(Scene){0}))
        reason = "A prime has exactly two divisors, 1 and itself, so the first is 2";
    else if (!holds && (reasons.count == 0 || claim->kind == EXPR_PRIME)) {
        const char *why = print_why_false(arena, claim, &(Scene){0});
        view_say(view, TONE_PLAIN, "`%s` is false%s%s.", print_expr(arena, claim), why ? ": " : "",
                 why ? why : "");
        return;
    }
    if (reason)
        LIST_PUSH(arena, &reasons, reason);
    LIST_PUSH(arena, &reasons,
              arena_format(arena, "%s`%s` is %s", reasons.count ? "So " : "",
                           print_expr(arena, claim), holds ? "true" : "false"));
    view_say(view, TONE_PLAIN, "%s.", text_join(arena, &reasons, ". "));
}
