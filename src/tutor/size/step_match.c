#include "tutor/size/step_match.h"

#include "base/text.h"
#include "proof/shape.h"

enum { MOST_INSTANCES = 12, MOST_NAMES = 6, MOST_MATCHES_TRIED = 2000 };

typedef struct {
    const Expr *values[MOST_NAMES];
} Match;

typedef struct {
    Arena *arena;
    const Expr *fact;
    StringList names;
    ExprList triggers;
    ExprList targets;
    ExprList found;
    size_t tried;
} Matcher;

static bool is_telling(const Expr *expr) {
    return shape_is_nonlinear(expr) || shape_is_signed(expr) || shape_is_definition(expr);
}

static void collect_telling(Arena *arena, const Expr *expr, ExprList *terms) {
    if (is_telling(expr) && !expr_among(terms, expr))
        LIST_PUSH(arena, terms, expr);
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++)
        collect_telling(arena, expr->arg[i], terms);
}

static bool matches(const Matcher *matcher, const Expr *pattern, const Expr *term, Match *match) {
    for (size_t i = 0; pattern->kind == EXPR_NAME && i < matcher->names.count; i++) {
        if (!same_text(pattern->name, matcher->names.items[i]))
            continue;
        match->values[i] = match->values[i] ? match->values[i] : term;
        return expr_same(match->values[i], term);
    }
    if (pattern->kind != term->kind || expr_arity(pattern) == 0 ||
        (term->function && !function_same(pattern->function, term->function)))
        return expr_same(pattern, term);
    for (size_t i = 0; i < expr_arity(pattern); i++) {
        const Expr *branch = term->arg[i];
        if (expr_binds(term) && i + 1 == expr_arity(term))
            branch = expr_substitute(matcher->arena, branch, term->name,
                                     expr_name(matcher->arena, pattern->name));
        if (!matches(matcher, pattern->arg[i], branch, match))
            return false;
    }
    return true;
}

static bool is_complete(const Matcher *matcher, const Match *match) {
    for (size_t i = 0; i < matcher->names.count; i++)
        if (!match->values[i])
            return false;
    return true;
}

static void extend(Matcher *matcher, size_t trigger, const Match *match) {
    if (is_complete(matcher, match)) {
        const Expr *instance =
            expr_substitute_all(matcher->arena, matcher->fact, matcher->names.count,
                                matcher->names.items, match->values);
        if (matcher->found.count < MOST_INSTANCES && !expr_among(&matcher->found, instance))
            LIST_PUSH(matcher->arena, &matcher->found, instance);
        return;
    }
    if (trigger == matcher->triggers.count)
        return;
    for (size_t i = 0; i < matcher->targets.count && matcher->tried++ < MOST_MATCHES_TRIED; i++) {
        Match longer = *match;
        if (matches(matcher, matcher->triggers.items[trigger], matcher->targets.items[i], &longer))
            extend(matcher, trigger + 1, &longer);
    }
    extend(matcher, trigger + 1, match);
}

// A product is also found with its factors the other way round, and a square as a product.
static void add_other_forms(Arena *arena, ExprList *targets) {
    for (size_t i = 0, count = targets->count; i < count; i++) {
        const Expr *term = targets->items[i];
        if (term->kind == EXPR_MULTIPLY)
            LIST_PUSH(arena, targets, expr_binary(arena, term->kind, term->arg[1], term->arg[0]));
        else if (term->kind == EXPR_POWER && shape_small_number(term->arg[1]) == 2)
            LIST_PUSH(arena, targets,
                      expr_binary(arena, EXPR_MULTIPLY, term->arg[0], term->arg[0]));
    }
}

ExprList step_matches(Arena *arena, const Expr *fact, const ExprList *claims) {
    while (fact->kind == EXPR_FORALL)
        fact = fact->arg[0];
    Matcher matcher = {.arena = arena, .fact = fact};
    expr_free_names(arena, fact, &matcher.names);
    if (matcher.names.count > MOST_NAMES)
        return matcher.found;
    collect_telling(arena, fact, &matcher.triggers);
    for (size_t i = 0; i < claims->count; i++)
        collect_telling(arena, claims->items[i], &matcher.targets);
    add_other_forms(arena, &matcher.targets);
    extend(&matcher, 0, &(Match){{0}});
    return matcher.found;
}
