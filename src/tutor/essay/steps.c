// Takes the claims of an essay, and judges them as a teacher would.
#include "base/text.h"
#include "logic/prover/prover.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"
#include "tutor/size/step_size.h"

StringList steps_new_letters(const Desk *desk, const EssayRemark *remark) {
    StringList used = {0};
    StringList fresh = {0};
    expr_free_names(desk->arena, remark->claim, &used);
    for (size_t i = 0; i < used.count; i++)
        if (!desk_knows_letter(desk, used.items[i]))
            LIST_PUSH(desk->arena, &fresh, used.items[i]);
    return fresh;
}

static Statement statement_of(const Desk *desk, const EssayRemark *remark) {
    const StringList names = steps_new_letters(desk, remark);
    return (Statement){.kind = names.count > 0 ? CLAUSE_OBTAIN : CLAUSE_CLAIM,
                       .expr = remark->claim,
                       .names = names,
                       .cited = remark->cited};
}

// Whether each part that has the letter could have a number of its own for it.
static bool holds_apart(const Desk *desk, const EssayRemark *remark, const char *letter) {
    Arena *arena = desk->arena;
    const ExprList parts = claim_parts(arena, remark->claim);
    StringList names = steps_new_letters(desk, remark);
    const bool is_new = strings_contain(&names, letter);
    const bool is_declared = strings_contain(&remark->names, letter);
    size_t uses = 0;
    strings_add_once(arena, &names, letter);
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        if (!expr_mentions(part, letter))
            continue;
        if (part->kind != EXPR_EQUAL || (!is_declared && part->arg[0]->kind != EXPR_NAME))
            return false;
        const Expr *own = part;
        if (is_declared && !is_new && expr_mentions(part->arg[0], letter))
            return true;
        for (size_t j = 0; j < names.count; j++)
            own = expr_mentions(part, names.items[j])
                      ? expr_binder(arena, EXPR_EXISTS, names.items[j], own)
                      : own;
        if (!desk_would_take(desk, (Statement){.kind = CLAUSE_CLAIM, .expr = own}))
            return false;
        uses++;
    }
    if (is_new || is_declared || uses == 0)
        return uses > is_new;
    // With no "for some", it is a second use only if the letter came in for another number.
    const ExprList known = desk_known(desk);
    for (size_t i = 0; i < known.count; i++)
        if (expr_mentions(known.items[i], letter) &&
            claims_share_a_side(known.items[i], parts.items[0]->arg[0]))
            return false;
    return !expr_mentions(desk->theorem->claim, letter);
}

bool steps_share_a_letter(Desk *desk, const EssayRemark *remark) {
    StringList letters = {0};
    expr_free_names(desk->arena, remark->claim, &letters);
    if (!expr_contains(remark->claim, EXPR_EQUAL) ||
        (remark->kind == REMARK_SUPPOSE && steps_new_letters(desk, remark).count == 0 &&
         remark->names.count == 0))
        return false;
    for (size_t i = 0; i < letters.count; i++) {
        const bool is_the_theorems = expr_mentions(desk->theorem->claim, letters.items[i]);
        if ((is_the_theorems && remark->kind == REMARK_SUPPOSE) ||
            !holds_apart(desk, remark, letters.items[i]))
            continue;
        desk_flaw(desk, desk->line,
                  "This uses one letter, %s, for two numbers that may differ. Give the second a "
                  "letter of its own.",
                  letters.items[i]);
        return true;
    }
    return false;
}

static MissingStep size_of(const Desk *desk, const ExprList *known, const Expr *claim,
                           bool is_goal) {
    Arena *arena = desk->arena;
    const ProofPart part = desk_part(desk);
    const ExprList premises = claim_parts(arena, expr_all_of(arena, &part.given));
    ExprList supposed = {0};
    for (size_t i = 0; i < desk->blocks.count; i++) {
        const ExprList *conditions = &desk->blocks.items[i].conditions;
        expr_split(arena, conditions->items[conditions->count - 1], EXPR_AND, &supposed);
    }
    FactRole *roles = ARENA_ARRAY(arena, FactRole, known->count);
    for (size_t i = 0; i < known->count; i++)
        roles[i] = expr_among(&premises, known->items[i])   ? FACT_GIVEN
                   : expr_among(&supposed, known->items[i]) ? FACT_SUPPOSED
                                                            : FACT_STATED;
    return step_missing(arena, &(SizedLine){.sequent = &(Sequent){*known, claim},
                                            .roles = roles,
                                            .named_facts = desk->named_facts,
                                            .allow = METHOD_SIGNS | METHOD_DEFINITIONS,
                                            .is_theorem = is_goal});
}

static bool goes_on(const Desk *desk) {
    for (size_t i = desk->at + 1; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].kind == REMARK_CLAIM && !desk->remarks.items[i].at)
            return true;
    return false;
}

void steps_judge_leap(Desk *desk, const ExprList *known, const Expr *goal) {
    Arena *arena = desk->arena;
    const bool only_names_it =
        desk->induction.phase == PHASE_STEP &&
        (desk->at >= desk->remarks.count || desk->remarks.items[desk->at].at || goes_on(desk));
    if (!desk->mark || desk->halted || desk->problems.count > 0 || desk->is_cited ||
        desk->induction.phase == PHASE_BASE || expr_among(known, goal) ||
        !claim_has_letters(arena, claim_with(arena, desk_goal(desk), desk->theorem->claim)))
        return;
    const bool in_a_case =
        desk->blocks.count > 0 && !desk->blocks.items[desk->blocks.count - 1].unasked;
    const bool has_argued = desk->work > 0 || in_a_case;
    if ((has_argued && follows_plainly(known, goal)) ||
        ((has_argued || (!only_names_it && desk->examples == 0)) &&
         !size_of(desk, known, goal, true).advice) ||
        prover_judge(arena, &(Sequent){*known, goal}, EFFORT_LINE).verdict != VERDICT_PROVED)
        return;
    if (desk->examples > 0 && !has_argued)
        desk_flaw(desk, desk->line,
                  "These are only examples, and the claim is about every number. Argue with "
                  "letters, so that every number is covered.");
    else if (goal->kind == EXPR_FALSE)
        desk_flaw(desk, desk->line,
                  "Nothing above shows a contradiction yet. Reach two facts that plainly clash.");
    else if (!has_argued && goes_on(desk))
        desk_flaw(desk, desk->line,
                  "This assumes what is to be shown: it says `%s` before any reason for it.",
                  desk_text(desk, goal));
    else
        desk_report(desk, LINE_TOO_BIG, desk->line,
                    arena_format(arena,
                                 "The argument has a gap: the steps above do not yet show `%s`. "
                                 "Add the steps that lead to it.",
                                 desk_text(desk, goal)));
}

// Where the facts clash the checker can prove anything, even a slip in algebra.
static void judge_slip(Desk *desk, const ExprList *known, const Expr *claim) {
    if (desk->mark && desk->blocks.count > 0 && claim->kind == EXPR_EQUAL &&
        claim_has_letters(desk->arena, claim->arg[0]) &&
        claim_has_letters(desk->arena, claim->arg[1]) &&
        size_of(desk, known, claim, false).only_by_a_clash)
        desk_report(desk, LINE_DOES_NOT_FOLLOW, desk->line,
                    arena_format(desk->arena,
                                 "This is a false step: `%s` does not come from the lines above. "
                                 "Check your working.",
                                 desk_text(desk, claim)));
}

// It only says the theorem again, or the part of it that is open.
static bool sums_up(const Desk *desk, const Expr *claim) {
    Arena *arena = desk->arena;
    const Expr *wholes[] = {desk->theorem->claim, desk->lemma ? desk->gives : NULL};
    ExprList ours = {0};
    const Expr *conclusion = claim_conclusion(arena, claim, &ours);
    const bool is_elsewhere = desk->lemma || desk->uses.count > 0;
    for (size_t i = 0; i < COUNT_OF(wholes) && wholes[i]; i++) {
        ExprList theirs = {0};
        if (!claims_alike(conclusion, claim_conclusion(arena, wholes[i], &theirs)))
            continue;
        if (ours.count > 0 ? follows_at_once(&ours, expr_all_of(arena, &theirs))
                           : claim->kind == EXPR_FORALL ||
                                 (i == 0 && is_elsewhere && desk->induction.phase == PHASE_NONE &&
                                  !claims_alike(claim, desk_goal(desk))) ||
                                 (i == 0 && desk->uses.count > 0 && !desk->lemma))
            return true;
    }
    return false;
}

static bool names_its_letters(Desk *desk, const EssayRemark *remark, const StringList *fresh) {
    for (size_t i = 0; i < fresh->count; i++) {
        if (strings_contain(&remark->names, fresh->items[i]) ||
            expr_contains(remark->claim, EXPR_EQUAL))
            continue;
        desk_report(desk, LINE_UNREADABLE, desk->line,
                    arena_format(desk->arena,
                                 "I do not know what %s stands for here. Say so first, as in "
                                 "`n = 2%s for some integer %s`.",
                                 fresh->items[i], fresh->items[i], fresh->items[i]));
        desk->halted = true;
        return false;
    }
    return true;
}

// To repeat the inductive hypothesis, or to say that a number is an integer, argues nothing.
static bool is_work(const Desk *desk, const EssayRemark *remark, const Expr *claim) {
    if (desk->induction.phase == PHASE_STEP &&
        (remark->kind == REMARK_SUPPOSE || claims_alike(claim, desk->induction.statement)))
        return false;
    return claim->kind != EXPR_DIVIDES || !follows_at_once(&(ExprList){0}, claim);
}

// A sum that is still to be worked out, as in `x == 4 * 3 (mod 5)`, is a step towards the goal.
static bool says_the_goal(const Desk *desk, const Expr *claim, const Expr *goal) {
    if (claim->kind == EXPR_EXISTS && (desk->work > 0 || expr_contains(claim, EXPR_AND)))
        return false;
    if ((claim->kind == EXPR_CONGRUENT || expr_is_comparison(claim)) && claim->kind == goal->kind &&
        !claim_has_letters(desk->arena, claim->arg[1]) && !expr_same(claim->arg[1], goal->arg[1]))
        return false;
    return claims_alike(claim, goal);
}

void steps_state(Desk *desk, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    if (sums_up(desk, remark->claim))
        return;
    if (remark->kind != REMARK_SUPPOSE)
        direction_begin(desk, NULL);
    const Statement statement = statement_of(desk, remark);
    if (!names_its_letters(desk, remark, &statement.names))
        return;
    const Expr *goal = desk_goal(desk);
    const Expr *whole = claim_for_some(arena, &statement.names, remark->claim);
    const ExprList parts = claim_parts(arena, whole);
    ExprList known = desk_known(desk);
    desk->is_cited = remark->cited != NULL;
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        if (claim_is_like_one_of(part, &known) && part->kind != EXPR_EXISTS)
            continue;
        if (says_the_goal(desk, part, goal) && !claim_is_like_one_of(part, &known))
            steps_judge_leap(desk, &known, goal);
        else if (statement.names.count == 0)
            judge_slip(desk, &known, part);
        if (!claim_has_letters(arena, part) && part->kind != EXPR_FORALL)
            desk->examples++;
        else if (is_work(desk, remark, part))
            desk->work++;
        LIST_PUSH(arena, &known, part);
    }
    desk->is_cited = false;
    const Desk before = *desk;
    if (desk_take(desk, statement) || desk->halted || before.problems.count == desk->problems.count)
        return;
    const DeskState after = desk->now;
    const ProofProblem problem = desk->problems.items[--desk->problems.count];
    desk->now = before.now;
    if (!steps_share_a_letter(desk, remark))
        LIST_PUSH(arena, &desk->problems, problem);
    desk->now = after;
}

static bool choose_witness(Desk *desk, const Expr *part) {
    const Expr *goal = desk_goal(desk);
    if (goal->kind != EXPR_EXISTS || part->kind != EXPR_EQUAL || part->arg[0]->kind != EXPR_NAME ||
        desk->induction.strong || desk_knows_letter(desk, part->arg[0]->name) ||
        steps_new_letters(desk, &(EssayRemark){.claim = part->arg[1]}).count > 0 ||
        (!same_text(goal->name, part->arg[0]->name) &&
         claim_has_letters(desk->arena, part->arg[1])))
        return false;
    Statement use = {.kind = CLAUSE_USE, .expr = part->arg[1]};
    LIST_PUSH(desk->arena, &use.names, part->arg[0]->name);
    LIST_PUSH(desk->arena, &desk->chosen, part->arg[0]->name);
    LIST_PUSH(desk->arena, &desk->witnesses, part->arg[1]);
    desk_take(desk, use);
    desk->work++;
    return true;
}

void steps_choose(Desk *desk, const EssayRemark *remark) {
    const ExprList parts = claim_parts(desk->arena, remark->claim);
    EssayRemark rest = *remark;
    rest.claim = NULL;
    for (size_t i = 0; i < parts.count; i++)
        if (!choose_witness(desk, parts.items[i]))
            rest.claim = claim_with(desk->arena, rest.claim, parts.items[i]);
    if (!rest.claim)
        return;
    const bool names_a_term = parts.items[0]->kind == EXPR_EQUAL &&
                              parts.items[0]->arg[0]->kind == EXPR_NAME &&
                              !expr_mentions(desk->theorem->claim, parts.items[0]->arg[0]->name);
    rest.kind = names_a_term ? REMARK_CLAIM : REMARK_SUPPOSE;
    (names_a_term ? steps_state : blocks_suppose)(desk, &rest);
}
