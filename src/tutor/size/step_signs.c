#include "tutor/size/step_signs.h"

#include <string.h>

#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"

typedef struct {
    const Expr *name;
    const Expr *a;
    const Expr *b;
} Larger;

typedef struct {
    Arena *arena;
    ExprList order; // the facts from which a sign may be known
    ExprList seen;
    ExprList values; // one for each of `seen`
    ExprList bounds;
    LIST(Larger) unknowns;
} Opener;

static bool is_at_least(const Opener *opener, const Expr *a, const Expr *b) {
    Sequent sequent = {opener->order, expr_binary(opener->arena, EXPR_AT_LEAST, a, b)};
    return prover_prove(opener->arena, &sequent, 0, EFFORT_GLANCE) != NULL;
}

// The name is the same whichever way round the two are written.
static const Expr *unknown_larger(Opener *opener, const Expr *a, const Expr *b) {
    Arena *arena = opener->arena;
    const char *texts[] = {print_expr(arena, expand_term(arena, a)),
                           print_expr(arena, expand_term(arena, b))};
    bool swapped = strcmp(texts[0], texts[1]) > 0;
    const Expr *name =
        expr_name(arena, arena_format(arena, "[max %s, %s]", texts[swapped], texts[!swapped]));
    LIST_PUSH(arena, &opener->bounds, expr_binary(arena, EXPR_AT_LEAST, name, a));
    LIST_PUSH(arena, &opener->bounds, expr_binary(arena, EXPR_AT_LEAST, name, b));
    for (size_t i = 0; i < opener->unknowns.count; i++) {
        const Larger *other = &opener->unknowns.items[i];
        const Expr *same_pair =
            expr_binary(arena, EXPR_AND, expr_binary(arena, EXPR_EQUAL, a, other->a),
                        expr_binary(arena, EXPR_EQUAL, b, other->b));
        LIST_PUSH(arena, &opener->bounds,
                  expr_binary(arena, EXPR_IMPLIES, same_pair,
                              expr_binary(arena, EXPR_EQUAL, name, other->name)));
    }
    LIST_PUSH(arena, &opener->unknowns, (Larger){name, a, b});
    return name;
}

// |e| is the larger of e and -e, and the smaller of two is their sum less the larger.
static const Expr *value_of(Opener *opener, const Expr *term) {
    Arena *arena = opener->arena;
    const Expr *a = term->arg[0];
    const Expr *b = term->kind == EXPR_ABS ? expr_unary(arena, EXPR_NEGATE, a) : term->arg[1];
    const Expr *larger = is_at_least(opener, a, b)   ? a
                         : is_at_least(opener, b, a) ? b
                                                     : unknown_larger(opener, a, b);
    if (term->kind != EXPR_MIN)
        return larger;
    return expr_binary(arena, EXPR_SUBTRACT, expr_binary(arena, EXPR_ADD, a, b), larger);
}

static const Expr *opened(Opener *opener, const Expr *expr) {
    if (expr_binds(expr))
        return expr;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = opened(opener, expr->arg[i]);
    expr = expr_with_args(opener->arena, expr, args);
    if (!shape_is_signed(expr))
        return expr;
    for (size_t i = 0; i < opener->seen.count; i++)
        if (expr_same(opener->seen.items[i], expr))
            return opener->values.items[i];
    const Expr *value = value_of(opener, expr);
    LIST_PUSH(opener->arena, &opener->seen, expr);
    LIST_PUSH(opener->arena, &opener->values, value);
    return value;
}

Sequent step_open_known_signs(Arena *arena, const Sequent *sequent) {
    Opener opener = {.arena = arena};
    for (size_t i = 0; i < sequent->facts.count; i++)
        if (!shape_find(sequent->facts.items[i], shape_is_signed))
            LIST_PUSH(arena, &opener.order, sequent->facts.items[i]);
    Sequent result = {.goal = opened(&opener, sequent->goal)};
    for (size_t i = 0; i < sequent->facts.count; i++) {
        const Expr *fact = opened(&opener, sequent->facts.items[i]);
        LIST_PUSH(arena, &result.facts, fact);
    }
    LIST_APPEND(arena, &result.facts, &opener.bounds);
    return result;
}
