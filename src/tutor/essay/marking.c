// The flaws that a teacher would mark in a step, even where the step is true.
#include "base/text.h"
#include "logic/prover/prover.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"
#include "tutor/size/step_size.h"

void marking_refuse_examples(Desk *desk, size_t line) {
    desk_flaw(desk, line,
              "These are only examples, and the claim is about every number. Argue with "
              "letters, so that every number is covered.");
}

bool marking_denied_premise(Desk *desk, const Expr *supposed, size_t line) {
    const ExprList given = desk_part(desk).given;
    const Expr *premise = given.count > 0 ? given.items[given.count - 1] : NULL;
    if (!premise || claim_is_a_bound(premise) || desk->task.kind == TASK_REST ||
        !claims_alike(supposed, claim_denied(desk->arena, premise)))
        return false;
    desk_flaw(desk, line,
              "This proves the converse, since it denies the premise. For the contrapositive or a "
              "contradiction, deny the conclusion: suppose that `%s` is false.",
              desk_text(desk, desk_goal(desk)));
    return true;
}

// Whether the steps after this one arrive at a premise, or put the answers into it.
static bool leads_to_a_premise(const Desk *desk, const Expr *goal) {
    const ExprList given = desk_part(desk).given;
    for (size_t i = desk->at + 1; i < desk->remarks.count; i++) {
        const Expr *claim = desk->remarks.items[i].claim;
        for (size_t j = 0; claim && j < given.count && !claims_alike(claim, goal); j++)
            if (claims_share_a_side(claim, given.items[j]) ||
                (claim_fixes_a_letter(goal->kind == EXPR_OR ? goal->arg[1] : goal) &&
                 !claim_has_letters(desk->arena, claim)))
                return true;
    }
    return false;
}

void marking_refuse_converse(Desk *desk, const Expr *goal, size_t line) {
    const ExprList given = desk->task.blocks.count > 0 ? desk->task.blocks.items[0].before.known
                                                       : desk_part(desk).given;
    desk_flaw(desk, line,
              "This proves the converse: it assumes what is to be shown. Start from `%s`, and "
              "end at `%s`.",
              desk_text(desk, expr_all_of(desk->arena, &given)), desk_text(desk, goal));
}

static bool refuse_as_converse(Desk *desk, const Expr *goal) {
    const bool is_converse = desk->task.work <= desk->task.restated &&
                             desk->induction.phase == PHASE_NONE && leads_to_a_premise(desk, goal);
    if (is_converse)
        marking_refuse_converse(desk, goal, desk->line);
    return is_converse;
}

void marking_refuse_goal(Desk *desk, const Expr *goal) {
    if (!refuse_as_converse(desk, goal))
        desk_flaw(desk, desk->line,
                  "This assumes what is to be shown. The proof must end at `%s`, so it cannot "
                  "start there.",
                  desk_text(desk, goal));
}

static void refuse_use_of(Desk *desk, const Expr *goal) {
    if (!refuse_as_converse(desk, goal))
        desk_flaw(desk, desk->line,
                  "This assumes what is to be shown: it uses `%s` before that has been proved.",
                  desk_text(desk, goal));
}

void marking_judge_summing_up(Desk *desk) {
    const EssayRemark *turn = blocks_next_turn(desk, desk->at, true, false);
    const EssayRemark *remark = &desk->remarks.items[desk->at];
    if (desk->mark && blocks_are_supposing(desk) && turn && turn->sentence > remark->sentence)
        refuse_use_of(desk, desk->theorem->claim);
}

static MissingStep size_of(const Desk *desk, const ExprList *known, const Expr *claim,
                           bool is_goal) {
    Arena *arena = desk->arena;
    const ProofPart part = desk_part(desk);
    const ExprList premises = claim_parts(arena, expr_all_of(arena, &part.given));
    ExprList supposed = {0};
    for (size_t i = 0; i < desk->task.blocks.count; i++) {
        const ExprList *conditions = &desk->task.blocks.items[i].conditions;
        expr_split(arena, conditions->items[conditions->count - 1], EXPR_AND, &supposed);
    }
    FactRole *roles = ARENA_ARRAY(arena, FactRole, known->count);
    for (size_t i = 0; i < known->count; i++)
        roles[i] = expr_among(&premises, known->items[i])   ? FACT_GIVEN
                   : expr_among(&supposed, known->items[i]) ? FACT_SUPPOSED
                                                            : FACT_STATED;
    return step_missing(arena, &(SizedLine){.sequent = &(Sequent){*known, claim},
                                            .roles = roles,
                                            .named_facts = desk->library.claims,
                                            .allow = METHOD_SIGNS | METHOD_DEFINITIONS,
                                            .is_theorem = is_goal});
}

// Whether more steps follow in this part.
static bool goes_on(const Desk *desk) {
    for (size_t i = desk->at + 1; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (remark->kind == REMARK_SUPPOSE ||
            (remark->kind >= REMARK_FORWARD && remark->kind <= REMARK_STEP))
            break;
        if (remark->kind == REMARK_CLAIM && !remark->at && remark->claim->kind != EXPR_FORALL)
            return true;
    }
    return false;
}

bool marking_reaches(const Desk *desk, const Standing *standing) {
    return expr_among(&standing->known, standing->goal) ||
           follows_linearly(&standing->known, standing->goal) ||
           follows_plainly(&standing->known, standing->goal) ||
           !size_of(desk, &standing->known, standing->goal, false).advice;
}

static bool has_a_rule(const Desk *desk) {
    enum { RULE_REACH = 3 }; // sentences
    const size_t at = desk->at < desk->remarks.count ? desk->at : desk->remarks.count - 1;
    const EssayRemark *remark = desk->remarks.count > 0 ? &desk->remarks.items[at] : NULL;
    return remark && (remark->cited || (desk->rule_sentence > 0 &&
                                        desk->rule_sentence + RULE_REACH >= remark->sentence));
}

void marking_judge_leap(Desk *desk, const Standing *standing) {
    Arena *arena = desk->arena;
    const Expr *goal = standing->goal;
    // Beside examples, merely to spell out a premise is no argument.
    const bool has_argued =
        standing->work > (standing->examples > 1 ? desk->task.restated : 0) || standing->in_a_case;
    if (!desk->mark || desk->halted ||
        (desk->problems.count > 0 && (has_argued || standing->examples < 2)) || has_a_rule(desk) ||
        expr_among(&standing->known, goal) ||
        !claim_has_letters(arena, claim_with(arena, desk_goal(desk), desk->theorem->claim)))
        return;
    const bool is_circular =
        (!has_argued || goal->kind != EXPR_FALSE) && goes_on(desk) && standing->line == desk->line;
    const bool only_names_it = desk->at >= desk->remarks.count || desk->remarks.items[desk->at].at;
    const bool may_be_plain = standing->examples == 0 && !is_circular &&
                              (desk->task.kind != TASK_STEP ||
                               (!only_names_it && follows_linearly(&standing->known, goal)));
    if ((has_argued ? marking_reaches(desk, standing)
                    : may_be_plain && !size_of(desk, &standing->known, goal, true).advice) ||
        prover_judge(arena, &(Sequent){standing->known, goal}, EFFORT_LINE).verdict ==
            VERDICT_REFUTED)
        return;
    if (standing->examples > 0 && !has_argued)
        marking_refuse_examples(desk, standing->line);
    else if (goal->kind == EXPR_FALSE)
        desk_flaw(desk, standing->line,
                  "Nothing above shows a contradiction yet. Reach two facts that plainly clash.");
    else if (is_circular)
        refuse_use_of(desk, goal);
    else
        desk_report(desk, LINE_TOO_BIG, standing->line,
                    arena_format(arena,
                                 "The argument has a gap%s: the steps above do not yet show `%s`. "
                                 "Add the steps that lead to it.",
                                 desk->at < desk->remarks.count && !has_argued
                                     ? ", so it assumes what is to be shown"
                                     : "",
                                 desk_text(desk, goal)));
}

// "n^2 - 1 = 4m for some m" is "4 divides n^2 - 1".
static const Expr *as_division(Arena *arena, const Expr *claim) {
    if (claim->kind != EXPR_EXISTS || claim->arg[0]->kind != EXPR_EQUAL)
        return claim;
    const Expr *gap =
        expr_binary(arena, EXPR_SUBTRACT, claim->arg[0]->arg[0], claim->arg[0]->arg[1]);
    const Expr *next = expr_substitute(arena, gap, claim->name,
                                       term_plus(arena, expr_name(arena, claim->name), 1));
    const Expr *rise = expand_term(arena, expr_binary(arena, EXPR_SUBTRACT, gap, next));
    return claim_has_letters(arena, rise)
               ? claim
               : expr_binary(arena, EXPR_DIVIDES, rise,
                             expr_substitute(arena, gap, claim->name, expr_int(arena, 0)));
}

// "a - b = 10k", where a == b (mod 10) or a mod 10 = b is known.
static bool spells_out_a_congruence(Arena *arena, const ExprList *known, const Expr *part) {
    const Expr *division = as_division(arena, part);
    for (size_t i = 0; i < known->count && division != part; i++) {
        const Expr *fact = known->items[i];
        if (fact->kind == EXPR_EQUAL && fact->arg[0]->kind == EXPR_MOD)
            fact = expr_ternary(arena, EXPR_CONGRUENT, fact->arg[0]->arg[0], fact->arg[1],
                                fact->arg[0]->arg[1]);
        if (fact->kind == EXPR_CONGRUENT && terms_are_equal(fact->arg[2], division->arg[0]) &&
            terms_are_equal(expr_binary(arena, EXPR_SUBTRACT, fact->arg[0], fact->arg[1]),
                            division->arg[1]))
            return true;
    }
    return false;
}

static bool is_written_alike(const Expr *one, const Expr *other) {
    for (size_t i = 0; i < expr_arity(one) && one->kind == other->kind; i++)
        if (!terms_are_equal(one->arg[i], other->arg[i]))
            return false;
    return one->kind == other->kind && terms_are_equal(one, other);
}

// A sum that is still to be worked out, as in `x == 4 * 3 (mod 5)`, is a step towards the goal.
static bool says_the_goal(const Desk *desk, const Expr *claim, const Expr *goal) {
    if (claim->kind != goal->kind &&
        (goal->kind == EXPR_EXISTS || follows_linearly(&(ExprList){0}, claim)))
        return false;
    if (claim->kind == EXPR_EXISTS && goal->kind != EXPR_EXISTS &&
        (desk->task.work > 0 || expr_contains(claim, EXPR_AND)))
        return false;
    if (claim->kind == EXPR_OR && goal->kind == EXPR_OR && claim->arg[1]->kind == EXPR_CONGRUENT &&
        !expr_same(claim, goal))
        return false;
    if ((claim->kind == EXPR_CONGRUENT || expr_is_comparison(claim)) && claim->kind == goal->kind &&
        !claim_has_letters(desk->arena, claim->arg[1]) && !expr_same(claim->arg[1], goal->arg[1]) &&
        claim->arg[1]->kind != EXPR_NUMBER)
        return false;
    if (claim->kind == EXPR_EQUAL && goal->kind == EXPR_EQUAL && desk->task.kind == TASK_STEP)
        return is_written_alike(claim->arg[1], goal->arg[1]) &&
               (terms_are_equal(claim->arg[0], goal->arg[0]) ||
                expr_contains(claim->arg[0], EXPR_SUM));
    if (claim->kind == EXPR_EXISTS && claim->arg[0]->kind == EXPR_EQUAL &&
        claim->arg[0]->arg[0]->kind == EXPR_NAME &&
        same_text(claim->arg[0]->arg[0]->name, claim->name))
        return false;
    if (claims_alike(claim, goal))
        return true;
    const ExprList given = desk_part(desk).given;
    if (desk->task.kind == TASK_REST &&
        follows_linearly(&(ExprList){&claim, 1, 1}, expr_all_of(desk->arena, &given)))
        return false;
    claim = as_division(desk->arena, claim);
    return (!expr_is_comparison(claim) && !follows_linearly(&(ExprList){0}, goal) &&
            follows_linearly(&(ExprList){&claim, 1, 1}, goal) &&
            follows_linearly(&(ExprList){&goal, 1, 1}, claim));
}

static bool has_not_begun(const Desk *desk, const Standing *standing) {
    return standing->work <= desk->task.restated && !standing->in_a_case;
}

static bool is_its_own_reason(const Desk *desk, const EssayRemark *remark, const Expr *part,
                              const Standing *standing) {
    if (!remark->is_reason || part->kind == EXPR_EXISTS || !claims_alike(part, standing->goal))
        return false;
    if (remark->at)
        return standing->work == 0;
    const EssayRemark *next = desk_next_remark(desk);
    const bool is_shown = follows_linearly(&standing->known, part);
    if (!expr_same(part, standing->goal) || !claim_has_letters(desk->arena, part) || !next ||
        !next->claim || next->sentence != remark->sentence)
        return !remark->by_theorem && !is_shown;
    // Where the checker sees the goal unaided, the steps above say nothing about it.
    return has_not_begun(desk, standing) ||
           (claims_alike(next->claim, part) ? !remark->by_theorem && !is_shown
                                            : !is_shown || follows_linearly(&(ExprList){0}, part));
}

// The goal is given as a form to work with, and no step has put it on show.
static bool builds_on_the_goal(const Desk *desk, const EssayRemark *remark, const Expr *part,
                               const Standing *standing) {
    size_t uses = 0;
    for (size_t i = desk->at + 1;
         i < desk->remarks.count && desk->remarks.items[i].kind == REMARK_CLAIM; i++) {
        const EssayRemark *later = &desk->remarks.items[i];
        if (!later->at && expr_contains(later->claim, EXPR_EQUAL) &&
            claim_has_letters(desk->arena, later->claim))
            uses += 1U + (part->kind == EXPR_EXISTS
                              ? expr_mentions(later->claim, part->name)
                              : remark->is_reason && later->sentence == remark->sentence);
    }
    if (uses < 2 || standing->in_a_case || standing->goal->kind == EXPR_EXISTS ||
        (part->kind == EXPR_EXISTS && expr_contains(part, EXPR_AND)) ||
        !claims_alike(part, standing->goal) ||
        (desk->task.kind == TASK_STEP && part->kind == EXPR_EQUAL &&
         !says_the_goal(desk, part, standing->goal)))
        return false;
    for (size_t i = 0; i < standing->known.count; i++)
        if (expr_is_comparison(standing->known.items[i]) &&
            claims_share_a_side(standing->known.items[i], standing->goal) &&
            follows_linearly(&standing->known, standing->goal))
            return false;
    return !has_a_rule(desk);
}

static bool is_a_slip(const Desk *desk, const ExprList *known, const Expr *part) {
    if (!blocks_are_supposing(desk) || !expr_is_comparison(part) ||
        (part->kind == EXPR_EQUAL && terms_are_equal(part->arg[0], part->arg[1])))
        return false;
    return (part->kind == EXPR_EQUAL && claim_has_letters(desk->arena, part->arg[0]) &&
            claim_has_letters(desk->arena, part->arg[1]) &&
            size_of(desk, known, part, false).only_by_a_clash) ||
           slip_is_in(desk->arena, known, part);
}

// To add to a congruence or multiply it is a step, though the result is as strong as the goal.
static bool works_on_both_sides(Arena *arena, const ExprList *known, const Expr *part) {
    enum { LARGEST_FACTOR = 50 };
    for (size_t i = 0; i < known->count && part->kind == EXPR_CONGRUENT; i++) {
        const Expr *fact = known->items[i];
        if (fact->kind != EXPR_CONGRUENT || !expr_same(fact->arg[2], part->arg[2]))
            continue;
        if (terms_are_equal(expr_binary(arena, EXPR_ADD, part->arg[0], fact->arg[1]),
                            expr_binary(arena, EXPR_ADD, part->arg[1], fact->arg[0])))
            return true;
        for (int64_t factor = 2; factor <= LARGEST_FACTOR; factor++)
            if (terms_are_equal(part->arg[0], expr_binary(arena, EXPR_MULTIPLY,
                                                          expr_int(arena, factor), fact->arg[0])))
                return true;
    }
    return false;
}

// The goal comes before any argument, and the argument then goes on.
static bool comes_too_soon(const Desk *desk, const EssayRemark *remark) {
    enum { SEVERAL = 3 };
    size_t later = 0;
    for (size_t i = desk->at + 1;
         i < desk->remarks.count && desk->remarks.items[i].kind <= REMARK_CHOOSE; i++)
        later += claim_has_letters(desk->arena, desk->remarks.items[i].claim);
    return desk->task.work <= desk->task.restated && desk->task.blocks.count == 0 &&
           desk->task.kind != TASK_STEP && !remark->is_explained && later >= SEVERAL;
}

static bool ends_at_a_premise(const Desk *desk) {
    const ExprList given = desk_part(desk).given;
    size_t last = desk->remarks.count - 1;
    while (last > desk->at && !desk->remarks.items[last].claim)
        last--;
    return last > desk->at && expr_among(&given, desk->remarks.items[last].claim);
}

void marking_judge_step(Desk *desk, const EssayRemark *remark, const Expr *part) {
    Arena *arena = desk->arena;
    if (!desk->mark || desk->induction.phase == PHASE_BASE)
        return;
    Standing standing = desk_standing(desk);
    const Expr *goal = standing.goal = desk_goal(desk);
    // Every true claim about a counterexample is as strong as the goal.
    if (goal->kind == EXPR_NOT && goal->arg[0]->kind == EXPR_FORALL && !expr_same(part, goal) &&
        !blocks_are_supposing(desk))
        return;
    const bool is_first = standing.work == 0 && !standing.in_a_case;
    const bool is_rearranged = is_first && expr_is_inequality(goal) &&
                               claims_are_rearranged(part, goal) && !claim_is_evident(part) &&
                               !follows_linearly(&standing.known, part) &&
                               remark->claim->kind != EXPR_AND;
    if (is_first && desk->task.kind == TASK_THEOREM && desk->task.blocks.count == 0 &&
        expr_same(part, goal) && ends_at_a_premise(desk))
        marking_refuse_converse(desk, goal, desk->line);
    if (claim_is_like_one_of(part, &standing.known) || remark->kind == REMARK_CHOOSE ||
        spells_out_a_congruence(arena, &standing.known, part))
        return;
    shared_letter_seek_in_a_clash(desk, remark, part);
    Standing leap = standing;
    if (has_not_begun(desk, &standing) && blocks_are_supposing(desk)) {
        leap.known = desk->task.blocks.items[0].before.known;
        leap.work = 0;
    }
    if (is_its_own_reason(desk, remark, part, &standing) ||
        builds_on_the_goal(desk, remark, part, &standing) ||
        (expr_same(part, goal) && comes_too_soon(desk, remark)))
        refuse_use_of(desk, goal);
    else if (is_rearranged ||
             (says_the_goal(desk, part, goal) &&
              (expr_same(part, goal) || !works_on_both_sides(arena, &standing.known, part))))
        marking_judge_leap(desk, &leap);
    else if (is_a_slip(desk, &standing.known, part))
        desk_report(desk, LINE_DOES_NOT_FOLLOW, desk->line,
                    arena_format(arena,
                                 "This is a false step: `%s` does not come from the lines above. "
                                 "Check your working.",
                                 desk_text(desk, part)));
}
