// Takes the values that an essay chooses, and the claims that it announces.
#include "base/text.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static bool choose_witness(Desk *desk, const Expr *part) {
    const Expr *goal = desk_goal(desk);
    const Expr *all = goal->kind == EXPR_EXISTS ? claim_find(goal, EXPR_FORALL) : NULL;
    if (all && part->kind == EXPR_EQUAL && expr_mentions(part->arg[0], goal->name) &&
        expr_mentions(part->arg[1], all->name))
        desk_flaw(desk, desk->line, "One %s must work for every %s, so it cannot be made from %s.",
                  goal->name, all->name, all->name);
    if (goal->kind != EXPR_EXISTS || part->kind != EXPR_EQUAL || part->arg[0]->kind != EXPR_NAME ||
        blocks_are_supposing(desk) || desk_new_letters(desk, part->arg[0]).count == 0 ||
        desk_new_letters(desk, part->arg[1]).count > 0 ||
        !same_text(goal->name, part->arg[0]->name))
        return false;
    Statement use = {.kind = CLAUSE_USE, .expr = part->arg[1]};
    LIST_PUSH(desk->arena, &use.names, part->arg[0]->name);
    LIST_PUSH(desk->arena, &desk->chosen, part->arg[0]->name);
    LIST_PUSH(desk->arena, &desk->witnesses, part->arg[1]);
    desk_take(desk, use);
    desk->task.work++;
    return true;
}

void plans_choose(Desk *desk, const EssayRemark *remark) {
    const ExprList parts = claim_parts(desk->arena, remark->claim);
    EssayRemark rest = *remark;
    rest.claim = NULL;
    for (size_t i = 0; i < parts.count; i++)
        if (!choose_witness(desk, parts.items[i]))
            rest.claim = claim_with(desk->arena, rest.claim, parts.items[i]);
    if (!rest.claim)
        return;
    const Expr *first = claim_parts(desk->arena, rest.claim).items[0];
    const bool names_a_term = first->kind == EXPR_EQUAL && first->arg[0]->kind == EXPR_NAME &&
                              !expr_mentions(desk->theorem->claim, first->arg[0]->name) &&
                              (desk_new_letters(desk, first->arg[0]).count > 0 ||
                               !claim_fixes_a_letter(first) || desk->task.work == 0) &&
                              desk_new_letters(desk, first->arg[1]).count == 0;
    rest.kind = names_a_term ? REMARK_CLAIM : REMARK_SUPPOSE;
    (names_a_term ? steps_state : suppose_take)(desk, &rest);
}

// The contrapositive has been set out, and its cases follow with nothing supposed.
static bool is_an_unsaid_contrapositive(const Desk *desk, const ExprList *premises) {
    const Expr *denial = expr_all_of(desk->arena, premises);
    const EssayRemark *next = desk_next_remark(desk);
    const EssayRemark *turn =
        next && next->kind == REMARK_WLOG ? next : blocks_next_turn(desk, desk->at, false, true);
    return desk->task.kind == TASK_THEOREM && desk->task.work == 0 &&
           desk->task.blocks.count == 0 && turn && turn->claim &&
           (turn->conditional || turn->kind == REMARK_WLOG || turn->label > 0) &&
           claims_alike(denial, claim_denied(desk->arena, desk_goal(desk)));
}

// A general claim that is announced, about letters of its own, is a lemma on the way.
void plans_announce(Desk *desk, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    ExprList premises = {0};
    const Expr *conclusion = claim_conclusion(arena, remark->claim, &premises);
    const Expr *open = claim_under(arena, &premises, conclusion);
    const StringList fresh = desk_new_letters(desk, open);
    const bool is_the_goal = claims_alike(conclusion, desk_goal(desk));
    desk->aim = fresh.count == 0 && premises.count == 0 && !is_the_goal ? conclusion : NULL;
    if (premises.count > 0 && !desk->sides[0] && is_an_unsaid_contrapositive(desk, &premises))
        suppose_take(desk, &(EssayRemark){.kind = REMARK_SUPPOSE,
                                          .claim = expr_all_of(arena, &premises),
                                          .sentence = remark->sentence});
    // "We first show that if A, then B" heads a direction of an `iff`.
    for (int side = 0; side < 2 && desk->sides[0] && premises.count == 1; side++)
        if (!desk->shown[side] && expr_same(premises.items[0], desk->sides[side]) &&
            expr_same(conclusion, desk->sides[!side]))
            desk->announced = side;
    const StringList letters = desk_letters(desk);
    bool has_ours = false;
    for (size_t i = 0; i < letters.count; i++)
        has_ours = has_ours || expr_mentions(open, letters.items[i]);
    if (fresh.count > 0 && !has_ours && remark->names.count == 0 &&
        !expr_contains(desk->theorem->claim, EXPR_FORALL) && desk->task.kind == TASK_THEOREM &&
        desk->induction.phase == PHASE_NONE && letters.count > 0 &&
        !claim_restates(arena, remark->claim, desk->theorem->claim) && !remark->is_rule &&
        !remark->at)
        task_open(desk, TASK_ASIDE, &premises, conclusion);
}
