// "If x >= y, then |x - y| = x - y, and both sides come to 2y", with a line for each case.
#include "logic/values/print.h"
#include "tutor/why/route.h"

enum { MOST_CASES = 8, MOST_OPENED = 8 };

typedef struct {
    ExprList conditions;
    ExprList openings; // equations such as |x - y| = x - y
    const Expr *claim; // the conclusion, with those put in
} Case;

// An abs, min or max with none inside it, or NULL.
static const Expr *innermost(const Expr *expr) {
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++) {
        const Expr *found = innermost(expr->arg[i]);
        if (found)
            return found;
    }
    return expr->kind == EXPR_ABS || expr->kind == EXPR_MIN || expr->kind == EXPR_MAX ? expr : NULL;
}

static const Expr *replaced(Arena *arena, const Expr *expr, const Expr *part, const Expr *value) {
    if (expr_same(expr, part))
        return value;
    if (expr_arity(expr) == 0 || expr_binds(expr))
        return expr;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = replaced(arena, expr->arg[i], part, value);
    if (expr->kind == EXPR_ADD && args[1] && args[1]->kind == EXPR_NEGATE)
        return expr_binary(arena, EXPR_SUBTRACT, args[0], args[1]->arg[0]);
    return expr_with_args(arena, expr, args);
}

// The two things whose order decides an abs, min or max.
static const Expr *order_for(Arena *arena, const Expr *part, ExprKind relation) {
    if (part->kind == EXPR_ABS && part->arg[0]->kind != EXPR_SUBTRACT)
        return expr_binary(arena, relation, part->arg[0], expr_int(arena, 0));
    const Expr *pair = part->kind == EXPR_ABS ? part->arg[0] : part;
    return expr_binary(arena, relation, pair->arg[0], pair->arg[1]);
}

static Case opened(Route *route, Case row, const Expr *part, bool first_is_larger) {
    Arena *arena = route->arena;
    const Expr *inside = part->arg[0];
    const Expr *value = inside;
    if (part->kind != EXPR_ABS)
        value = part->arg[first_is_larger == (part->kind == EXPR_MIN)];
    else if (!first_is_larger && inside->kind == EXPR_SUBTRACT)
        value = expr_binary(arena, EXPR_SUBTRACT, inside->arg[1], inside->arg[0]);
    else if (!first_is_larger)
        value = expr_unary(arena, EXPR_NEGATE, inside);
    LIST_CLONE(arena, &row.openings);
    LIST_PUSH(arena, &row.openings, expr_binary(arena, EXPR_EQUAL, part, value));
    row.claim = replaced(arena, row.claim, part, value);
    return row;
}

// Why a claim with nothing left to open is true.
static const char *ending_for(Route *route, const Expr *claim) {
    Arena *arena = route->arena;
    const Expr *left = claim->kind == EXPR_EQUAL ? route_tidy(route, claim->arg[0]) : NULL;
    const Expr *right = left ? route_tidy(route, claim->arg[1]) : NULL;
    if (right && expr_same(left, right))
        return arena_format(arena, "Both sides come to %s", route_print(route, left));
    Division division;
    const Expr *multiple = route_division(route, claim, &division)
                               ? route_as_multiple(route, division.subject, division.divisor)
                               : NULL;
    if (multiple)
        return arena_format(arena, "That makes %s = %s", route_print(route, division.subject),
                            route_print(route, multiple));
    return arena_format(arena, "The claim becomes %s, which holds here", route_print(route, claim));
}

static bool tell_case(Route *route, const Case *row) {
    if (route->lines.count == MOST_CASES ||
        !route_checks(route, &row->conditions, expr_all_of(route->arena, &row->openings), 0) ||
        !route_checks(route, &row->conditions, row->claim, 0))
        return false;
    const bool split = row->conditions.count > 0;
    route_say(route, "%s%s, %s%s. %s.", split ? "If " : "By what is given",
              print_series(route->arena, &row->conditions), split ? "then " : "",
              print_series(route->arena, &row->openings), ending_for(route, row->claim));
    return true;
}

static bool tell_cases(Route *route, Case row) {
    Arena *arena = route->arena;
    const Expr *part = innermost(row.claim);
    if (!part)
        return tell_case(route, &row);
    if (row.openings.count == MOST_OPENED)
        return false;
    if (route_checks(route, &row.conditions, order_for(arena, part, EXPR_AT_LEAST), 0))
        return tell_cases(route, opened(route, row, part, true));
    if (route_checks(route, &row.conditions, order_for(arena, part, EXPR_AT_MOST), 0))
        return tell_cases(route, opened(route, row, part, false));
    bool told = true;
    for (int side = 0; side < 2 && told; side++) {
        Case narrower = opened(route, row, part, side == 0);
        LIST_CLONE(arena, &narrower.conditions);
        LIST_PUSH(arena, &narrower.conditions,
                  order_for(arena, part, side == 0 ? EXPR_AT_LEAST : EXPR_LESS));
        told = tell_cases(route, narrower);
    }
    return told;
}

bool route_by_signs(Route *route) {
    if (!innermost(route->conclusion) || !tell_cases(route, (Case){.claim = route->conclusion}))
        return false;
    if (route->lines.count > 1)
        route_say(route, "These cases cover everything.");
    return true;
}
