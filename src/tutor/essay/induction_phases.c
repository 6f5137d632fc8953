// Finds which remarks are an induction's base and which its step, with or without headings.
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static bool is_ahead(const Desk *desk, size_t from, RemarkKind kind) {
    for (size_t i = from; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].kind == kind)
            return true;
    return false;
}

// Whether it supposes the theorem for a letter of its own, as an induction with no headings does.
static bool is_a_hypothesis(const Desk *desk, const EssayRemark *remark, const Expr *conclusion) {
    Arena *arena = desk->arena;
    StringList ours = {0};
    expr_free_names(arena, desk->theorem->claim, &ours);
    if (!remark->claim || remark->is_rule || claim_fixes_a_letter(remark->claim) ||
        !expr_mentions(conclusion, desk->induction.counted) ||
        expr_mentions(remark->claim, desk->induction.counted))
        return false;
    const StringList own = claim_letters_besides(arena, remark->claim, &ours);
    for (size_t i = 0; i < own.count; i++) {
        const Expr *instance = expr_substitute(arena, conclusion, desk->induction.counted,
                                               expr_name(arena, own.items[i]));
        if ((remark->at && remark->at->kind == EXPR_NAME) ||
            (claims_share_a_side(remark->claim, instance) &&
             follows_at_once(&(ExprList){(const Expr *[]){remark->claim}, 1, 1}, instance)))
            return true;
    }
    return false;
}

// A heading with the base case after it, and not "this is the base case".
static bool base_is_ahead(const Desk *desk, size_t from) {
    for (size_t i = from; i + 1 < desk->remarks.count; i++) {
        const EssayRemark *next = &desk->remarks.items[i + 1];
        if (desk->remarks.items[i].kind == REMARK_BASE)
            return next->claim && (next->kind != REMARK_SUPPOSE || next->conditional);
    }
    return false;
}

// Such as a^0 = 1, where a is another letter of the theorem.
static bool is_about_the_start(const Desk *desk, const Expr *claim, const Expr *conclusion) {
    const char *counted = desk->induction.counted;
    ExprList sides = {0};
    claim_add_sides(desk->arena, conclusion, counted, &sides);
    for (int64_t value = 0; value < 2 && !expr_mentions(claim, counted); value++) {
        for (size_t i = 0; i < sides.count; i++)
            if (claim_has_part(claim, expr_substitute(desk->arena, sides.items[i], counted,
                                                      expr_int(desk->arena, value))) &&
                sides.items[i]->kind != EXPR_NAME)
                return true;
    }
    return false;
}

// It has a term of the statement, with one more than some letter for the counted one.
static bool is_about_the_next(const Desk *desk, const Expr *claim, const Expr *conclusion) {
    Arena *arena = desk->arena;
    StringList letters = {0};
    ExprList sides = {0};
    expr_free_names(arena, claim, &letters);
    claim_add_sides(arena, conclusion, desk->induction.counted, &sides);
    for (size_t i = 0; i < letters.count && sides.count > 0; i++)
        if (claim->kind != EXPR_FORALL && sides.items[0]->kind != EXPR_NAME &&
            claims_share_a_side(
                claim, expr_substitute(arena, sides.items[0], desk->induction.counted,
                                       term_plus(arena, expr_name(arena, letters.items[i]), 1))))
            return true;
    return false;
}

// Whether it supposes the theorem for all numbers in a range, as strong induction does.
static bool is_a_strong_hypothesis(const Desk *desk, const Expr *claim, const Expr *conclusion) {
    const Expr *all = claim ? claim_find(claim, EXPR_FORALL) : NULL;
    return all && all->arg[0]->kind == EXPR_IMPLIES &&
           expr_same(all->arg[0]->arg[1],
                     expr_substitute(desk->arena, conclusion, desk->induction.counted,
                                     expr_name(desk->arena, all->name)));
}

void induction_find_phases(Desk *desk) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    ExprList premises = {0};
    const Expr *conclusion = claim_conclusion(arena, desk->theorem->claim, &premises);
    induction->phases = ARENA_ARRAY(arena, InductionPhase, desk->remarks.count + 1);
    bool is_induction = is_ahead(desk, 0, REMARK_INDUCTION) || is_ahead(desk, 0, REMARK_BASE) ||
                        is_ahead(desk, 0, REMARK_STEP);
    bool is_bounded = false;
    int64_t bound;
    for (size_t i = 0; i < premises.count; i++)
        is_bounded =
            is_bounded || claim_bounds_below(premises.items[i], induction->counted, &bound);
    for (size_t i = 0; i < desk->remarks.count && !is_induction; i++)
        is_induction = desk->remarks.items[i].kind == REMARK_SUPPOSE &&
                       is_a_strong_hypothesis(desk, desk->remarks.items[i].claim, conclusion);
    for (size_t i = 0; i < desk->remarks.count && is_bounded && !is_induction; i++)
        is_induction = desk->remarks.items[i].kind == REMARK_SUPPOSE
                           ? is_a_hypothesis(desk, &desk->remarks.items[i], conclusion)
                           : i > 0 && desk->remarks.items[i].claim &&
                                 !is_ahead(desk, i, REMARK_CONTRADICTION) &&
                                 is_about_the_next(desk, desk->remarks.items[i].claim, conclusion);
    if (!is_induction || is_ahead(desk, 0, REMARK_LEAST))
        return;
    InductionPhase phase = PHASE_NONE;
    for (size_t i = 0; i < desk->remarks.count; i++) {
        EssayRemark *remark = &desk->remarks.items[i];
        // However it is worded, the claim for k that follows the base case is supposed.
        if ((phase == PHASE_BASE || (phase == PHASE_NONE && remark->kind == REMARK_CLAIM &&
                                     !is_ahead(desk, i, REMARK_BASE))) &&
            (remark->kind == REMARK_CLAIM || remark->kind == REMARK_AIM ||
             remark->kind == REMARK_CHOOSE) &&
            !expr_contains(remark->claim, EXPR_FORALL) && !is_ahead(desk, i, REMARK_STEP) &&
            is_a_hypothesis(desk, remark, conclusion))
            remark->kind = REMARK_SUPPOSE;
        int64_t value;
        const Expr *claim = remark->kind == REMARK_AIM && !remark->at ? NULL : remark->claim;
        const bool is_base =
            claim &&
            (induction_names_a_value(
                 desk, claim_parts(arena, claim).items[0],
                 claim_has_letters(arena, claim) && remark->kind == REMARK_SUPPOSE ? NULL
                                                                                   : remark->at,
                 &value) ||
             (!claim_has_letters(arena, claim) && claim->kind != EXPR_FORALL) ||
             is_about_the_start(desk, claim, conclusion));
        const bool is_early = phase == PHASE_NONE &&
                              (is_ahead(desk, i, REMARK_BASE) || is_ahead(desk, i, REMARK_STEP));
        const bool counts = claim && !is_base && !remark->is_rule &&
                            (expr_mentions(claim, induction->counted) || remark->at ||
                             is_a_hypothesis(desk, remark, conclusion) ||
                             is_a_strong_hypothesis(desk, claim, conclusion) ||
                             (phase == PHASE_BASE && remark->kind == REMARK_SUPPOSE));
        if (remark->kind == REMARK_BASE ||
            (phase == PHASE_NONE && is_base && !base_is_ahead(desk, i)))
            phase = PHASE_BASE;
        else if (remark->kind == REMARK_STEP ||
                 (phase == PHASE_BASE && claim && !is_ahead(desk, i, REMARK_STEP) &&
                  is_about_the_next(desk, claim, conclusion)) ||
                 (counts && remark->kind == REMARK_SUPPOSE && !is_early &&
                  (phase == PHASE_BASE || !claim_is_like_one_of(claim, &premises))))
            phase = PHASE_STEP;
        else if (remark->kind >= REMARK_FORWARD && remark->kind <= REMARK_CONVERSELY)
            phase = PHASE_NONE;
        induction->phases[i] = phase;
    }
}
