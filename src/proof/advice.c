#include "proof/advice.h"

#include "logic/values/print.h"
#include "proof/shape.h"

static const char *split_advice(Arena *arena, const Expr *goal) {
    const Expr *condition = expr_binds(goal) ? NULL : shape_sign_condition(arena, goal);
    if (condition)
        return arena_format(arena, "Try `case %s`, and then the other case.",
                            print_expr(arena, condition));
    if (shape_find(goal, shape_is_remainder))
        return "Try a `case` for each remainder.";
    if (expr_contains(goal, EXPR_DIVIDES))
        return "Try naming the other factor, with `obtain k such that ...`.";
    return "Try a smaller step first, or split it with `case`.";
}

static bool quantifies_the_bag(const Expr *claim) {
    return (claim->kind == EXPR_EXISTS || claim->kind == EXPR_FORALL) && expr_has_board_term(claim);
}

const char *advice_on(Arena *arena, const Obligation *obligation) {
    const Enquiry *question = obligation_question(obligation);
    const Expr *goal = question->goal;
    const bool sealed = obligation_flat(obligation)->sealed.count > 0;
    if (goal->kind == EXPR_EXISTS && question->duty == DUTY_GOAL)
        return arena_format(arena, "Say which number works, with `use %s = ...`.", goal->name);
    if (!obligation_goal(obligation) && expr_contains(goal, EXPR_BAG_XOR) && question->stage.game &&
        game_has_places(question->stage.game))
        return "I can reason about the `xor` of a bag, but not of a row, a ring or a grid.";
    if (!obligation_goal(obligation))
        return "I cannot reason about the bag inside a sum or product over a range.";
    if (sealed && shape_find(goal, quantifies_the_bag))
        return question->duty == DUTY_OBTAIN
                   ? "About the bag, I can only name a number that an `exists` above has promised "
                     "in the same words. If you know which number it is, use `let`."
                   : "I can use an `exists` or `forall` about the bag only in the same words as "
                     "above. Try saying it of one number, without that word.";
    if (expr_contains(goal, EXPR_GCD) || expr_contains(goal, EXPR_XOR))
        return "`facts` lists some facts about gcd and xor, which a line can cite with `by`.";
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
