#include "proof/advice.h"

#include "math/print.h"

static const Expr *first_of(const Expr *expr, ExprKind kind) {
    if (expr->kind == kind)
        return expr;
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++) {
        const Expr *found = first_of(expr->arg[i], kind);
        if (found)
            return found;
    }
    return NULL;
}

static const char *split_advice(Arena *arena, const Expr *goal) {
    const Expr *found = first_of(goal, EXPR_ABS);
    if (found)
        return arena_format(arena, "Try `case %s >= 0`, and then the other case.",
                            print_expr(arena, found->arg[0]));
    found = first_of(goal, EXPR_MIN) ? first_of(goal, EXPR_MIN) : first_of(goal, EXPR_MAX);
    if (found)
        return arena_format(
            arena, "Try `case %s`, and then the other case.",
            print_expr(arena, expr_binary(arena, EXPR_AT_LEAST, found->arg[0], found->arg[1])));
    if (first_of(goal, EXPR_DIVIDES))
        return "Try naming the other factor, with `obtain k such that ...`.";
    if (first_of(goal, EXPR_MOD) || first_of(goal, EXPR_CONGRUENT) || first_of(goal, EXPR_EVEN) ||
        first_of(goal, EXPR_ODD))
        return "Try a `case` for each remainder.";
    return "Try a smaller step first, or split it with `case`.";
}

const char *advice_on(Arena *arena, const Obligation *obligation) {
    const Question *question = obligation_question(obligation);
    const Expr *goal = question->goal;
    if (goal->kind == EXPR_EXISTS && question->duty == DUTY_GOAL)
        return arena_format(arena, "Say which number works, with `use %s = ...`.", goal->name);
    if (!obligation_goal(obligation))
        return "I cannot reason about the bag inside `exists` or `forall`. Try naming the number.";
    if (expr_contains(goal, EXPR_GCD) || expr_contains(goal, EXPR_XOR))
        return "I can work out gcd and xor, but I know few facts about them.";
    if (question->duty == DUTY_RULES_MEAN)
        return "Try showing it in an `invariant:`.";
    if (!question->stage.game && question->duty == DUTY_GOAL &&
        (expr_contains(goal, EXPR_SUM) || expr_contains(goal, EXPR_PRODUCT)))
        return "Try `induction`, taking the last term off the sum or product in the step.";
    if (goal->kind == EXPR_FALSE)
        return "Write down the two facts that clash.";
    if (question->stage.game && !question->stage.at_start)
        return arena_format(arena, "%s It may also need another `invariant:` above it.",
                            split_advice(arena, goal));
    return split_advice(arena, goal);
}
