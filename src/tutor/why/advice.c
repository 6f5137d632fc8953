#include "tutor/why/advice.h"

#include "base/text.h"
#include "logic/values/print.h"

// The first part of an expression that is of this kind and has a variable where it matters.
static const Expr *find(Arena *arena, const Expr *expr, ExprKind kind, size_t position,
                        const char **name) {
    StringList names = {0};
    if (expr->kind == kind)
        expr_free_names(arena, expr->arg[position], &names);
    if (names.count) {
        *name = names.items[0];
        return expr;
    }
    const Expr *found = NULL;
    for (size_t i = 0; i < expr_arity(expr) && !found; i++)
        found = find(arena, expr->arg[i], kind, position, name);
    return found;
}

static const char *about_remainders(Arena *arena, const Expr *goal) {
    static const struct {
        ExprKind kind;
        size_t subject, modulus;
    } FORMS[] = {{EXPR_MOD, 0, 1}, {EXPR_CONGRUENT, 0, 2}, {EXPR_DIVIDES, 1, 0}};
    const char *name = NULL;
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const Expr *part = find(arena, goal, FORMS[i].kind, FORMS[i].subject, &name);
        if (!part)
            continue;
        const Expr *modulus = part->arg[FORMS[i].modulus];
        if (modulus->kind == EXPR_NUMBER)
            return arena_format(arena, "Try cases on %s mod %s.", name, print_expr(arena, modulus));
        return arena_format(arena,
                            "Try writing each multiple of %s as a product, with `obtain`, and "
                            "working with the equations.",
                            print_expr(arena, modulus));
    }
    if (find(arena, goal, EXPR_EVEN, 0, &name) || find(arena, goal, EXPR_ODD, 0, &name))
        return arena_format(arena, "Try two cases: %s is even, and %s is odd.", name, name);
    return NULL;
}

static const char *way_forward(Arena *arena, const Expr *goal) {
    const char *name = NULL;
    if (find(arena, goal, EXPR_XOR, 0, &name) || find(arena, goal, EXPR_XOR, 1, &name))
        return arena_format(
            arena,
            "Try one of the facts about xor that `facts` lists, or cases on whether %s is even.",
            name);
    if (find(arena, goal, EXPR_SUM, 1, &name) || find(arena, goal, EXPR_PRODUCT, 1, &name) ||
        find(arena, goal, EXPR_POWER, 1, &name) || find(arena, goal, EXPR_CALL, 0, &name))
        return arena_format(
            arena, "Try a proof by `induction on %s`, with the step in small lines.", name);
    const Expr *existence = find(arena, goal, EXPR_EXISTS, 0, &name);
    if (existence)
        return arena_format(arena, "Try saying which %s works, with `use %s = ...` in a proof.",
                            existence->name, existence->name);
    if (find(arena, goal, EXPR_PRIME, 0, &name) || find(arena, goal, EXPR_COMPOSITE, 0, &name))
        return arena_format(arena, "Try naming a factor, or cases on %s mod 6.", name);
    const char *remainders = about_remainders(arena, goal);
    if (remainders)
        return remainders;
    StringList names = {0};
    expr_free_names(arena, goal, &names);
    if (names.count == 0)
        return "Try it with smaller numbers, or in smaller steps.";
    return arena_format(arena,
                        "Try smaller steps: factorise, write a difference as a square, or take "
                        "cases on the sign or the remainder of %s.",
                        names.items[0]);
}

const char *advice_for(Arena *arena, const Sequent *sequent) {
    const Expr *goal = sequent->goal;
    StringList tried = {0};
    LIST_PUSH(arena, &tried, "small values");
    LIST_PUSH(arena, &tried, "algebra");
    LIST_PUSH(arena, &tried, "cases");
    const char *name = NULL;
    if (find(arena, goal, EXPR_POWER, 1, &name) || find(arena, goal, EXPR_SUM, 1, &name) ||
        find(arena, goal, EXPR_PRODUCT, 1, &name) || find(arena, goal, EXPR_CALL, 0, &name))
        LIST_PUSH(arena, &tried, "induction");
    return arena_format(arena, "I tried %s, and found neither a proof nor a counterexample. %s",
                        text_series(arena, &tried, "and"), way_forward(arena, goal));
}
