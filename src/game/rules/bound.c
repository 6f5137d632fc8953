// A guard is weakened in three steps, each of which gives a claim that the last one implies:
// into `and` and `or` of comparisons with 0; without the later names, by adding pairs of
// comparisons so that a name cancels (Fourier-Motzkin); and into a Bound.
#include "game/rules/bound.h"

#include "game/rules/linear.h"

// How many cases, and how many sums of comparisons, may be spent on one name. Past these, parts of
// the guard are dropped.
enum { MOST_CASES = 64, MOST_WORK = 2000 };

typedef struct {
    Arena *arena;
    StringList unknown; // the name to be bounded, then the later ones
    int work_left;
} Analysis;

static const Bound ANYTHING = {.kind = BOUND_ANY};

static bool mentions_from(const Analysis *analysis, size_t first, const Expr *expr) {
    for (size_t i = first; i < analysis->unknown.count; i++)
        if (expr_mentions(expr, analysis->unknown.items[i]))
            return true;
    return false;
}

static bool afford(Analysis *analysis) {
    if (analysis->work_left == 0)
        return false;
    analysis->work_left--;
    return true;
}

static const Expr *truth(const Analysis *analysis) {
    return expr_leaf(analysis->arena, EXPR_TRUE);
}

static const Expr *joined(const Analysis *analysis, ExprKind kind, const Expr *a, const Expr *b) {
    if (a->kind == EXPR_TRUE || b->kind == EXPR_TRUE)
        return (a->kind == EXPR_TRUE) == (kind == EXPR_OR) ? a : b;
    return expr_binary(analysis->arena, kind, a, b);
}

static const Expr *compared(const Analysis *analysis, ExprKind relation, const Expr *a,
                            const Expr *b) {
    Arena *arena = analysis->arena;
    return expr_binary(arena, relation, linear_minus(arena, a, b), expr_int(arena, 0));
}

static bool is_comparison(const Expr *claim) {
    return claim->kind == EXPR_EQUAL || claim->kind == EXPR_GREATER || claim->kind == EXPR_AT_LEAST;
}

// An abs, min or max of an unknown, if the arithmetic of a term holds one.
static const Expr *find_fork(const Analysis *analysis, const Expr *term) {
    if (term->kind == EXPR_ABS || term->kind == EXPR_MIN || term->kind == EXPR_MAX)
        return mentions_from(analysis, 0, term) ? term : NULL;
    const Expr *fork = NULL;
    for (size_t i = 0; i < expr_arity(term) && !expr_binds(term) && !fork; i++)
        fork = find_fork(analysis, term->arg[i]);
    return fork;
}

static const Expr *replaced(Arena *arena, const Expr *expr, const Expr *old, const Expr *new) {
    if (expr == old)
        return new;
    if (expr_arity(expr) == 0 || expr_binds(expr))
        return expr;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = replaced(arena, expr->arg[i], old, new);
    return expr_with_args(arena, expr, args);
}

static const Expr *with_forks_opened(Analysis *analysis, const Expr *comparison) {
    const Expr *fork = find_fork(analysis, comparison);
    if (!fork || !afford(analysis))
        return comparison;
    Arena *arena = analysis->arena;
    const Expr *sides[2] = {
        fork->arg[0], fork->kind == EXPR_ABS ? linear_negated(arena, fork->arg[0]) : fork->arg[1]};
    const Expr *cases[2];
    for (int i = 0; i < 2; i++) {
        int larger = fork->kind == EXPR_MIN ? 1 - i : i;
        const Expr *when = compared(analysis, EXPR_AT_LEAST, sides[larger], sides[1 - larger]);
        const Expr *then = with_forks_opened(analysis, replaced(arena, comparison, fork, sides[i]));
        cases[i] = joined(analysis, EXPR_AND, when, then);
    }
    return joined(analysis, EXPR_OR, cases[0], cases[1]);
}

// The divisibility in `n mod d = r`, `gcd(n, d) = d` or `d(n div d) = n`; otherwise NULL.
static const Expr *hidden_divisor(const Analysis *analysis, const Expr *side, const Expr *other) {
    Arena *arena = analysis->arena;
    if (side->kind == EXPR_MOD && mentions_from(analysis, 0, side->arg[1]))
        return expr_binary(arena, EXPR_DIVIDES, side->arg[1],
                           linear_minus(arena, side->arg[0], other));
    for (int i = 0; i < 2; i++) {
        if (side->kind == EXPR_GCD && expr_same(side->arg[i], other))
            return expr_binary(arena, EXPR_DIVIDES, other, side->arg[1 - i]);
        if (side->kind == EXPR_MULTIPLY && side->arg[i]->kind == EXPR_DIV &&
            mentions_from(analysis, 0, side->arg[i]))
            return expr_binary(arena, EXPR_DIVIDES, side->arg[1 - i], other);
    }
    return NULL;
}

// a > b or a >= b, or a = b.
static const Expr *plain_comparison(Analysis *analysis, ExprKind relation, const Expr *a,
                                    const Expr *b) {
    const Expr *divides = NULL;
    if (relation == EXPR_EQUAL) {
        divides = hidden_divisor(analysis, a, b);
        divides = divides ? divides : hidden_divisor(analysis, b, a);
    } else if (b->kind == EXPR_MOD && linear_is_number(a, relation == EXPR_GREATER)) {
        divides = hidden_divisor(analysis, b, expr_int(analysis->arena, 0));
    }
    return divides ? divides : with_forks_opened(analysis, compared(analysis, relation, a, b));
}

static const Expr *without(Analysis *analysis, const Expr *claim, const char *name, size_t cases);

// What follows from a claim being true, or from its being false.
static const Expr *plain(Analysis *analysis, const Expr *claim, bool holds) {
    Arena *arena = analysis->arena;
    if (!mentions_from(analysis, 0, claim))
        return holds ? claim : expr_unary(arena, EXPR_NOT, claim);
    const Expr *a = claim->arg[0];
    const Expr *b = claim->arg[1];
    switch (claim->kind) {
    case EXPR_NOT: return plain(analysis, a, !holds);
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IMPLIES: {
        const Expr *left = plain(analysis, a, holds != (claim->kind == EXPR_IMPLIES));
        return joined(analysis, holds == (claim->kind == EXPR_AND) ? EXPR_AND : EXPR_OR, left,
                      plain(analysis, b, holds));
    }
    case EXPR_EQUAL:
    case EXPR_UNEQUAL:
        if (holds != (claim->kind == EXPR_EQUAL))
            return truth(analysis);
        return plain_comparison(analysis, EXPR_EQUAL, a, b);
    case EXPR_LESS:
    case EXPR_AT_MOST:
    case EXPR_GREATER:
    case EXPR_AT_LEAST: {
        bool strict = holds == (claim->kind == EXPR_LESS || claim->kind == EXPR_GREATER);
        bool a_larger = holds == (claim->kind == EXPR_GREATER || claim->kind == EXPR_AT_LEAST);
        return plain_comparison(analysis, strict ? EXPR_GREATER : EXPR_AT_LEAST, a_larger ? a : b,
                                a_larger ? b : a);
    }
    case EXPR_DIVIDES: return holds ? claim : truth(analysis);
    case EXPR_CONGRUENT:
        return holds ? expr_binary(arena, EXPR_DIVIDES, claim->arg[2], linear_minus(arena, a, b))
                     : truth(analysis);
    case EXPR_EXISTS: {
        if (!holds)
            return truth(analysis);
        Analysis inside = *analysis;
        LIST_CLONE(arena, &inside.unknown);
        LIST_PUSH(arena, &inside.unknown, claim->name);
        const Expr *weaker = without(&inside, plain(&inside, a, true), claim->name, MOST_CASES);
        analysis->work_left = inside.work_left;
        return weaker;
    }
    default: return truth(analysis);
    }
}

// From a name's floor (slope >= 0) and ceiling (slope <= 0): the one is not above the other.
static const Expr *floor_below_ceiling(Analysis *analysis, LinearTerm floor, LinearTerm ceiling) {
    Arena *arena = analysis->arena;
    const Expr *zero = expr_int(arena, 0);
    bool plain_floor = floor.slope->kind == EXPR_NUMBER;
    bool plain_ceiling = ceiling.slope->kind == EXPR_NUMBER;
    if ((plain_floor && mpz_sgn(floor.slope->number) < 0) ||
        (plain_ceiling && mpz_sgn(ceiling.slope->number) > 0) || !afford(analysis))
        return truth(analysis);
    const Expr *claim =
        compared(analysis, EXPR_AT_LEAST, linear_times(arena, floor.slope, ceiling.offset),
                 linear_times(arena, ceiling.slope, floor.offset));
    if (!plain_floor)
        claim =
            joined(analysis, EXPR_OR, compared(analysis, EXPR_GREATER, zero, floor.slope), claim);
    if (!plain_ceiling)
        claim =
            joined(analysis, EXPR_OR, compared(analysis, EXPR_GREATER, ceiling.slope, zero), claim);
    return claim;
}

// For parts that all mention the name, joined by `and`.
static const Expr *cancelled(Analysis *analysis, const ExprList *parts, const char *name) {
    Arena *arena = analysis->arena;
    const Expr *result = truth(analysis);
    LIST(LinearTerm) lines = {0}; // each is at least 0
    for (size_t i = 0; i < parts->count; i++) {
        const Expr *part = parts->items[i];
        LinearTerm line;
        if (!is_comparison(part) || !linear_in(arena, part->arg[0], name, &line))
            continue;
        LIST_PUSH(arena, &lines, line);
        if (part->kind != EXPR_EQUAL)
            continue;
        LIST_PUSH(
            arena, &lines,
            (LinearTerm){linear_negated(arena, line.slope), linear_negated(arena, line.offset)});
        if (line.slope->kind != EXPR_NUMBER)
            result = joined(analysis, EXPR_AND, result,
                            expr_binary(arena, EXPR_DIVIDES, line.slope, line.offset));
    }
    for (size_t i = 0; i < lines.count && analysis->work_left > 0; i++)
        for (size_t j = 0; j < lines.count; j++)
            if (i != j)
                result = joined(analysis, EXPR_AND, result,
                                floor_below_ceiling(analysis, lines.items[i], lines.items[j]));
    return result;
}

// What a plain claim implies, whatever the value of this name, in at most so many cases.
static const Expr *without(Analysis *analysis, const Expr *claim, const char *name, size_t cases) {
    Arena *arena = analysis->arena;
    ExprList parts = {0};
    ExprList about_name = {0};
    ExprList choices = {0};
    const Expr *rest = truth(analysis);
    expr_split(arena, claim, EXPR_AND, &parts);
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        ExprList alternatives = {0};
        expr_split(arena, part, EXPR_OR, &alternatives);
        if (!expr_mentions(part, name))
            rest = joined(analysis, EXPR_AND, rest, part);
        else if (choices.count == 0 && alternatives.count > 1 && alternatives.count <= cases)
            choices = alternatives;
        else
            LIST_PUSH(arena, &about_name, part);
    }
    if (choices.count == 0)
        return joined(analysis, EXPR_AND, rest, cancelled(analysis, &about_name, name));
    const Expr *others = expr_all_of(arena, &about_name);
    const Expr *either = NULL;
    for (size_t i = 0; i < choices.count; i++) {
        const Expr *one = without(analysis, joined(analysis, EXPR_AND, choices.items[i], others),
                                  name, cases / choices.count);
        either = either ? joined(analysis, EXPR_OR, either, one) : one;
    }
    return joined(analysis, EXPR_AND, rest, either);
}

static const Bound *new_bound(const Analysis *analysis, Bound bound) {
    return arena_copy(analysis->arena, &bound, 1, sizeof bound);
}

static const Bound *bound_of_pair(const Analysis *analysis, BoundKind kind, const Bound *left,
                                  const Bound *right) {
    if (left->kind == BOUND_ANY || right->kind == BOUND_ANY)
        return (left->kind == BOUND_ANY) == (kind == BOUND_EITHER) ? left : right;
    return new_bound(analysis, (Bound){.kind = kind, .left = left, .right = right});
}

static const Bound *bound_of(const Analysis *analysis, const Expr *claim) {
    if (claim->kind == EXPR_TRUE)
        return &ANYTHING;
    if (!mentions_from(analysis, 0, claim))
        return new_bound(analysis, (Bound){.kind = BOUND_TEST, .expr = claim});
    if (claim->kind == EXPR_AND || claim->kind == EXPR_OR)
        return bound_of_pair(analysis, claim->kind == EXPR_AND ? BOUND_BOTH : BOUND_EITHER,
                             bound_of(analysis, claim->arg[0]), bound_of(analysis, claim->arg[1]));
    LinearTerm line;
    if (mentions_from(analysis, 1, claim) ||
        (claim->kind != EXPR_DIVIDES && !is_comparison(claim)) ||
        !linear_in(analysis->arena, claim->arg[0], analysis->unknown.items[0], &line))
        return &ANYTHING;
    if (claim->kind != EXPR_DIVIDES)
        return new_bound(analysis, (Bound){.kind = BOUND_LINEAR,
                                           .expr = line.offset,
                                           .slope = line.slope,
                                           .relation = claim->kind});
    if (line.slope->kind != EXPR_NUMBER || !linear_is_number(line.offset, 0) ||
        mentions_from(analysis, 0, claim->arg[1]))
        return &ANYTHING;
    return new_bound(analysis, (Bound){.kind = BOUND_DIVIDES, .expr = claim->arg[1]});
}

// With `surely`, on every board but a few where a slope or a dividend is 0.
static bool limits(const Bound *bound, int direction, bool surely) {
    switch (bound->kind) {
    case BOUND_BOTH:
    case BOUND_EITHER: {
        bool left = limits(bound->left, direction, surely);
        bool right = limits(bound->right, direction, surely);
        return bound->kind == BOUND_EITHER && surely ? left && right : left || right;
    }
    case BOUND_LINEAR:
        if (bound->slope->kind != EXPR_NUMBER)
            return !surely;
        return mpz_sgn(bound->slope->number) == -direction ||
               (bound->relation == EXPR_EQUAL && mpz_sgn(bound->slope->number) != 0);
    default: return bound->kind == BOUND_DIVIDES;
    }
}

bool bound_can_limit(const Bound *bound, int direction) {
    return limits(bound, direction, false);
}

const Bound *bound_from_guard(Arena *arena, const Expr *when, const StringList *names,
                              size_t index) {
    Analysis analysis = {.arena = arena};
    for (size_t i = index; i < names->count; i++)
        LIST_PUSH(arena, &analysis.unknown, names->items[i]);

    // Most guards bound each name outright, and that bound is the quickest to work out.
    const Bound *outright = bound_of(&analysis, plain(&analysis, when, true));
    if (limits(outright, -1, true) && limits(outright, 1, true))
        return outright;

    analysis.work_left = MOST_CASES;
    const Expr *claim = plain(&analysis, when, true);
    for (size_t i = names->count - 1; i > index; i--) {
        analysis.work_left = MOST_WORK;
        claim = without(&analysis, claim, names->items[i], MOST_CASES);
    }
    return bound_of(&analysis, claim);
}
