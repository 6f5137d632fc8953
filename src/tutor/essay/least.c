// The least counterexample, well-ordering, infinite descent and "in lowest terms". Each is a strong
// induction whose step supposes that the claim fails.
#include "base/text.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static bool takes_the_least(const EssayRemark *remark) {
    return remark->kind == REMARK_LEAST ||
           (remark->kind == REMARK_WLOG && expr_contains(remark->claim, EXPR_GCD));
}

// What a later step makes smaller: the b of "d < b". Failing that, the theorem's last letter.
static const Expr *what_falls(const Desk *desk, const StringList *letters) {
    const Expr *measure = expr_name(desk->arena, letters->items[letters->count - 1]);
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const ExprList parts = claim_parts(desk->arena, desk->remarks.items[i].claim);
        for (size_t j = 0; j < parts.count; j++) {
            const Expr *part = parts.items[j];
            const size_t big = part->kind == EXPR_LESS;
            if ((big || part->kind == EXPR_GREATER) &&
                claim_has_letters(desk->arena, part->arg[!big]) &&
                claim_has_letters(desk->arena, part->arg[big]) &&
                claim_letters_besides(desk->arena, part->arg[big], letters).count == 0)
                measure = part->arg[big];
        }
    }
    return measure;
}

// To go down by one needs a reason why the counterexample is not the first number.
static void check_base(Desk *desk, size_t line) {
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    bool has_base = false;
    bool steps_down = false;
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const ExprList parts = claim_parts(arena, desk->remarks.items[i].claim);
        for (size_t j = 0; j < parts.count; j++) {
            const Expr *part = parts.items[j];
            has_base = has_base || !claim_has_letters(arena, part) || claim_fixes_a_letter(part) ||
                       part->kind == EXPR_UNEQUAL;
            steps_down = steps_down ||
                         claim_has_part(part, term_plus(arena, induction->values.items[0], -1));
        }
    }
    if (steps_down && !has_base)
        induction_refuse_base(desk, line, induction->start);
}

void least_begin(Desk *desk) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    const EssayRemark *least = NULL;
    for (size_t i = 0; i < desk->remarks.count; i++)
        if (takes_the_least(&desk->remarks.items[i]) &&
            (!least || (!least->at && desk->remarks.items[i].at)))
            least = &desk->remarks.items[i];
    const ProofPart part = desk_part(desk);
    const ExprList given =
        claim_parts(arena, part.given.count > 0 ? expr_all_of(arena, &part.given) : NULL);
    StringList letters = desk_letters(desk);
    const Expr *goal = part.goal;
    ExprList premises = {0};
    LIST_APPEND(arena, &premises, &given);
    // "There are no a and b with ..." is about all a and b.
    if (goal->kind == EXPR_NOT && goal->arg[0]->kind == EXPR_EXISTS) {
        for (goal = goal->arg[0]; goal->kind == EXPR_EXISTS; goal = goal->arg[0])
            LIST_PUSH(arena, &letters, goal->name);
        goal = expr_unary(arena, EXPR_NOT, goal);
    }
    if (!least || letters.count == 0)
        return;
    desk->line = least->line;
    const bool is_renamed =
        least->at && least->at->kind == EXPR_NAME && !strings_contain(&letters, least->at->name);
    const Expr *measure = is_renamed  ? expr_name(arena, induction->counted)
                          : least->at ? least->at
                                      : what_falls(desk, &letters);
    if (claim_letters_besides(arena, measure, &letters).count > 0)
        return;
    bool is_bounded = false;
    for (size_t i = 0; i < premises.count && measure->kind == EXPR_NAME && !is_bounded; i++)
        is_bounded = claim_bounds_below(premises.items[i], measure->name, &induction->start);
    induction->measure =
        is_bounded || measure->kind == EXPR_ABS ? measure : expr_unary(arena, EXPR_ABS, measure);
    induction->varying = letters;
    induction->statement = claim_under(arena, &premises, goal);
    induction->first = induction->start;
    induction->line = least->line;
    induction->has_step = true;
    induction->phase = PHASE_STEP;
    LIST_PUSH(arena, &induction->fixed, induction->counted);
    LIST_PUSH(arena, &induction->values,
              is_renamed ? least->at : expr_name(arena, induction->counted));
    const Expr *own = induction->values.items[0];
    LIST_PUSH(
        arena, &induction->hypotheses,
        induction_for_all_smaller(
            desk, EXPR_LESS, expr_substitute(arena, induction->measure, induction->counted, own)));
    task_open(desk, TASK_STEP, &induction->hypotheses, induction_instance(desk, own));
    blocks_open(desk, CLAUSE_SUPPOSE, claim_denied(arena, desk_goal(desk)), least);
    check_base(desk, least->line);
}

// A common factor could be cancelled, and that would leave a smaller counterexample.
void least_show_lowest_terms(Desk *desk, const Expr *claim) {
    Arena *arena = desk->arena;
    const Expr *gcd = claim_find(claim, EXPR_GCD);
    const Expr *is_one = expr_binary(arena, EXPR_EQUAL, gcd, expr_int(arena, 1));
    StringList taken = desk_letters(desk);
    for (size_t i = 0; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].claim)
            expr_free_names(arena, desk->remarks.items[i].claim, &taken);
    const Expr *parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        LIST_PUSH(arena, &taken, expr_fresh_name(arena, &taken));
        parts[i] = expr_name(arena, taken.items[taken.count - 1]);
    }
    const Expr *factor = parts[2];
    const Expr *failure = desk->task.blocks.items[0].conditions.items[0];
    blocks_open(desk, CLAUSE_SUPPOSE, claim_denied(arena, is_one), &desk->remarks.items[desk->at]);
    for (size_t i = COUNT_OF(parts); i-- > 0;) {
        Statement obtain = {
            .kind = CLAUSE_OBTAIN,
            .expr = i == 2 ? expr_binary(arena, EXPR_EQUAL, factor, gcd)
                           : expr_binary(arena, EXPR_EQUAL, gcd->arg[i],
                                         expr_binary(arena, EXPR_MULTIPLY, factor, parts[i]))};
        LIST_PUSH(arena, &obtain.names, parts[i]->name);
        desk_take(desk, obtain);
        if (i < 2 && gcd->arg[i]->kind == EXPR_NAME)
            failure = expr_substitute(arena, failure, gcd->arg[i]->name, parts[i]);
    }
    desk_claim(desk, expr_binary(arena, EXPR_GREATER, factor, expr_int(arena, 1)), NULL);
    desk_claim(desk, failure, NULL);
    support_goal(desk, expr_leaf(arena, EXPR_FALSE));
    desk_take(desk, (Statement){.kind = CLAUSE_CONTRADICTION});
    desk->task.blocks.count--;
    desk_claim(desk, claim, NULL);
}
