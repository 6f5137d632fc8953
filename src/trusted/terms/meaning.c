#include "trusted/terms/meaning.h"

static const Expr *truth(void) {
    static const Expr TRUTH = {.kind = EXPR_TRUE};
    return &TRUTH;
}

// Whether `need` only repeats the end of `earlier`, which would clutter a message.
static bool repeats(const Expr *earlier, const Expr *need) {
    return expr_same(earlier->kind == EXPR_AND ? earlier->arg[1] : earlier, need);
}

static const Expr *both(Arena *arena, const Expr *a, const Expr *b) {
    if (a->kind == EXPR_TRUE)
        return b;
    return b->kind == EXPR_TRUE || repeats(a, b) ? a : expr_binary(arena, EXPR_AND, a, b);
}

static const Expr *provided(Arena *arena, const Expr *guard, const Expr *need) {
    return need->kind == EXPR_TRUE ? need : expr_binary(arena, EXPR_IMPLIES, guard, need);
}

static const Expr *unless(Arena *arena, const Expr *guard, const Expr *need) {
    return need->kind == EXPR_TRUE ? need : expr_binary(arena, EXPR_OR, guard, need);
}

static const Expr *for_each(Arena *arena, ExprKind kind, const char *name, const Expr *need) {
    return need->kind == EXPR_TRUE ? need : expr_binder(arena, kind, name, need);
}

// Whether a term that has a meaning is an integer by its form alone.
static bool plainly_integer(const Expr *term) {
    if (term->kind == EXPR_RATIO)
        return false;
    if (term->kind == EXPR_DIV || term->kind == EXPR_MOD || term->kind == EXPR_CALL ||
        expr_is_claim(term))
        return true;
    if (term->kind == EXPR_POWER)
        return plainly_integer(term->arg[0]);
    for (size_t i = 0; i < expr_arity(term); i++)
        if (!plainly_integer(term->arg[i]))
            return false;
    return true;
}

const Expr *meaning_is_integer(Arena *arena, const Expr *term) {
    if (plainly_integer(term))
        return truth();
    return expr_binary(arena, EXPR_DIVIDES, expr_int(arena, 1), term);
}

// `term` stands in this relation to 0, which is !=, > or >=.
static const Expr *has_sign(Arena *arena, const Expr *term, ExprKind relation) {
    if (term->kind == EXPR_NUMBER) {
        const int sign = mpz_sgn(term->number);
        if (sign > 0 || relation == (sign == 0 ? EXPR_AT_LEAST : EXPR_UNEQUAL))
            return truth();
    }
    return expr_binary(arena, relation, term, expr_int(arena, 0));
}

static const Expr *two_integers(Arena *arena, const Expr *expr) {
    return both(arena, meaning_is_integer(arena, expr->arg[0]),
                meaning_is_integer(arena, expr->arg[1]));
}

static const Expr *within_domain(Arena *arena, const Expr *call) {
    const Expr *need = truth();
    for (size_t i = 0; i < expr_arity(call); i++)
        need = both(arena, need, meaning_is_integer(arena, call->arg[i]));
    const Expr *domain = function_part_at(arena, call, call->function->domain);
    if (domain->kind == EXPR_AT_LEAST && domain->arg[0]->kind == EXPR_NUMBER &&
        domain->arg[1]->kind == EXPR_NUMBER &&
        mpz_cmp(domain->arg[0]->number, domain->arg[1]->number) >= 0)
        return need;
    return both(arena, need, domain);
}

const Expr *meaning_of_operation(Arena *arena, const Expr *expr) {
    const Expr *right = expr->arg[1];
    switch (expr->kind) {
    case EXPR_RATIO: return has_sign(arena, right, EXPR_UNEQUAL);
    case EXPR_DIV:
    case EXPR_MOD:
        return both(arena, two_integers(arena, expr), has_sign(arena, right, EXPR_GREATER));
    case EXPR_POWER:
        return both(arena, meaning_is_integer(arena, right), has_sign(arena, right, EXPR_AT_LEAST));
    case EXPR_GCD:
    case EXPR_XOR:
    case EXPR_SUM:
    case EXPR_PRODUCT: return two_integers(arena, expr);
    case EXPR_CALL: return within_domain(arena, expr);
    case EXPR_CELL: return expr_ternary(arena, EXPR_ON_BOARD, expr->arg[0], right, NULL);
    case EXPR_LAST:
        return expr_binary(arena, EXPR_EQUAL, expr_plain_count(arena), expr_int(arena, 1));
    default: return truth();
    }
}

// The body of a sum or product has a meaning all through its range.
static const Expr *all_through_range(Arena *arena, const Expr *range, const Expr *need) {
    if (need->kind == EXPR_TRUE)
        return need;
    const char *name = range->name;
    if (expr_mentions(range->arg[0], name) || expr_mentions(range->arg[1], name)) {
        StringList taken = {0};
        expr_free_names(arena, range, &taken);
        name = expr_fresh_name(arena, &taken);
    }
    const Expr *index = expr_name(arena, name);
    const Expr *within = both(arena, expr_binary(arena, EXPR_AT_MOST, range->arg[0], index),
                              expr_binary(arena, EXPR_AT_MOST, index, range->arg[1]));
    return for_each(arena, EXPR_FORALL, name,
                    provided(arena, within, expr_substitute(arena, need, range->name, index)));
}

static const Expr *for_each_pair(Arena *arena, const Expr *pairs, const Expr *need) {
    if (need->kind == EXPR_TRUE)
        return need;
    const Expr *second = pairs->arg[0];
    const Expr *fails =
        expr_binder(arena, second->kind, second->name, expr_unary(arena, EXPR_NOT, need));
    return expr_binary(arena, EXPR_EQUAL, expr_binder(arena, EXPR_PAIRS, pairs->name, fails),
                       expr_int(arena, 0));
}

const Expr *meaning_condition(Arena *arena, const Expr *expr) {
    const Expr *need[] = {truth(), truth(), truth()};
    for (size_t i = 0; i < expr_arity(expr); i++)
        need[i] = meaning_condition(arena, expr->arg[i]);
    if (repeats(need[0], need[1]))
        need[1] = truth();
    switch (expr->kind) {
    case EXPR_AND:
    case EXPR_IMPLIES: need[1] = provided(arena, expr->arg[0], need[1]); break;
    case EXPR_OR: need[1] = unless(arena, expr->arg[0], need[1]); break;
    case EXPR_IF:
        need[1] = provided(arena, expr->arg[0], need[1]);
        need[2] = unless(arena, expr->arg[0], need[2]);
        break;
    case EXPR_SUM:
    case EXPR_PRODUCT: need[2] = all_through_range(arena, expr, need[2]); break;
    case EXPR_EXISTS:
    case EXPR_FORALL: return for_each(arena, EXPR_FORALL, expr->name, need[0]);
    case EXPR_BAG_SUM:
    case EXPR_BAG_PRODUCT:
    case EXPR_BAG_XOR:
    case EXPR_BAG_COUNT:
    case EXPR_BAG_ALL: return for_each(arena, EXPR_BAG_ALL, expr->name, need[0]);
    case EXPR_BEFORE:
    case EXPR_BESIDE: return need[0];
    case EXPR_PAIRS: return for_each_pair(arena, expr, need[0]);
    case EXPR_INITIAL:
    case EXPR_AFTER:
        return need[0]->kind == EXPR_TRUE ? need[0] : expr_unary(arena, expr->kind, need[0]);
    default: break;
    }
    const Expr *of_parts = both(arena, both(arena, need[0], need[1]), need[2]);
    return both(arena, of_parts, meaning_of_operation(arena, expr));
}
