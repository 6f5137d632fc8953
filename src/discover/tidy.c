#include "discover/tidy.h"

#include "guide/snapshots.h"
#include "proof/expand.h"

// NULL unless it holds only numbers, and has a meaning.
static const Expr *worked_out(Arena *arena, const Expr *expr) {
    StringList names = {0};
    expr_free_names(arena, expr, &names);
    if (names.count > 0 || expr_has_board_term(expr))
        return NULL;
    long value = 0;
    bool holds = false;
    if (!expr_is_claim(expr))
        return value_in(expr, &(Scene){0}, &value) ? expr_long(arena, value) : NULL;
    return eval_claim(expr, &(Scene){0}, &holds, NULL) == EVAL_OK
               ? expr_leaf(arena, holds ? EXPR_TRUE : EXPR_FALSE)
               : NULL;
}

const Expr *tidied(Arena *arena, const Expr *expr) {
    const Expr *value = worked_out(arena, expr);
    if (value)
        return value;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = tidied(arena, expr->arg[i]);
    ExprKind kind = expr->kind;
    for (size_t i = 0; (kind == EXPR_AND || kind == EXPR_OR) && i < 2; i++)
        if (args[i] && (args[i]->kind == EXPR_TRUE || args[i]->kind == EXPR_FALSE))
            return (args[i]->kind == EXPR_TRUE) == (kind == EXPR_OR) ? args[i] : args[1 - i];
    expr = expr_with_args(arena, expr, args);
    bool is_sum = kind == EXPR_ADD || kind == EXPR_SUBTRACT || kind == EXPR_NEGATE;
    return is_sum ? expand_term(arena, expr) : expr;
}
