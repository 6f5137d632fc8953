// Tells what a supposition is for, by what it supposes.
#include "base/text.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

// With one premise the contrapositive is a lemma, so that its steps cannot lean on a clash.
static void deny_the_goal(Desk *desk, const Expr *denial, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    const ProofPart part = desk_part(desk);
    ExprList given = claim_parts(arena, expr_all_of(arena, &part.given));
    ExprList kept = {0};
    ExprList denied = {0};
    for (size_t i = 0; i < given.count && part.given.count > 0; i++) {
        ExprList *list = claim_is_a_bound(given.items[i]) && given.count > 1 ? &kept : &denied;
        LIST_PUSH(arena, list, given.items[i]);
    }
    if (blocks_next_turn(desk, desk->at, true, false) || denied.count != 1 ||
        desk->task.blocks.count > 0 || desk->task.work > 0 || desk->induction.phase != PHASE_NONE) {
        blocks_open(desk, CLAUSE_SUPPOSE, denial, remark);
        return;
    }
    LIST_PUSH(arena, &kept, denial);
    task_open(desk, TASK_REST, &kept, claim_denied(arena, denied.items[0]));
}

static bool is_refuted_ahead(const Desk *desk, const EssayRemark *remark) {
    const EssayRemark *turn = blocks_next_turn(desk, desk->at, true, true);
    if (!turn || turn->kind != REMARK_CONTRADICTION || remark->label > 0)
        return false;
    return !blocks_are_supposing(desk) ||
           blocks_next_turn(desk, (size_t)(turn - desk->remarks.items), true, false);
}

static void open_unknown(Desk *desk, const EssayRemark *remark, const Expr *condition) {
    const bool is_refuted = is_refuted_ahead(desk, remark);
    const bool opens = remark->label == 0 && desk->task.work == 0 && desk->task.blocks.count == 0;
    if (!opens || (is_refuted && !desk->mark) ||
        !marking_denied_premise(desk, condition, desk->line))
        blocks_open(desk, is_refuted ? CLAUSE_SUPPOSE : CLAUSE_CASE, condition, remark);
}

// What a supposition says besides what is known already; NULL if nothing.
static const Expr *news_in(const Desk *desk, const Expr *claim, const StringList *names) {
    Arena *arena = desk->arena;
    const ExprList known = desk_known(desk);
    const ExprList parts = claim_parts(arena, claim);
    const Expr *news = NULL;
    for (size_t i = 0; i < parts.count; i++)
        if (desk_new_letters(desk, parts.items[i]).count > 0 ||
            (expr_same(parts.items[i], desk_goal(desk))
                 ? !expr_among(&known, parts.items[i])
                 : !claim_is_like_one_of(parts.items[i], &known)))
            news = claim_with(arena, news, parts.items[i]);
    news = news ? claim_for_some(arena, names, news) : NULL;
    return news && names->count > 0 &&
                   (claim_is_like_one_of(news, &known) ||
                    claims_alike(news, expr_all_of(arena, &known)))
               ? NULL
               : news;
}

static bool denies(const Desk *desk, const Expr *news, const Expr *goal) {
    const Expr *denial = claim_denied(desk->arena, goal);
    return claims_alike(news, denial) ||
           expr_same(news, claim_denied(desk->arena, desk->theorem->claim)) ||
           (expr_is_comparison(goal) && claims_share_a_side(news, goal) &&
            follows_at_once(&(ExprList){&news, 1, 1}, denial) &&
            follows_at_once(&(ExprList){&denial, 1, 1}, news));
}

// The next supposition is the opposite of this one, so these are two cases.
static bool has_an_opposite(const Desk *desk, const Expr *news) {
    const EssayRemark *turn = blocks_next_turn(desk, desk->at, false, true);
    if (!turn || !news || turn->label > 0)
        return false;
    if (!turn->claim)
        return turn->kind == REMARK_OTHERWISE && !blocks_next_turn(desk, desk->at, true, false);
    const StringList names = desk_new_letters(desk, turn->claim);
    return claims_alike(claim_for_some(desk->arena, &names, turn->claim),
                        claim_denied(desk->arena, news));
}

// The next supposition rules this one out, so both are cases.
static bool has_a_rival(const Desk *desk, const Expr *news) {
    const EssayRemark *turn = blocks_next_turn(desk, desk->at, false, true);
    if (!turn || !turn->claim)
        return false;
    const StringList names = desk_new_letters(desk, turn->claim);
    return follows_linearly(&(ExprList){&news, 1, 1}, claim_denied(desk->arena, turn->claim)) ||
           (names.count > 0 &&
            follows_at_once(
                &(ExprList){&news, 1, 1},
                claim_denied(desk->arena, claim_for_some(desk->arena, &names, turn->claim))));
}

// To show "P or Q", one may suppose that P fails, and show Q.
static bool denies_an_alternative(Desk *desk, const EssayRemark *remark, const Expr *news) {
    Arena *arena = desk->arena;
    ExprList ways = {0};
    ExprList left = {0};
    expr_split(arena, desk_goal(desk), EXPR_OR, &ways);
    for (size_t i = 0; i < ways.count; i++)
        if (!claims_alike(news, claim_denied(arena, ways.items[i])))
            LIST_PUSH(arena, &left, ways.items[i]);
    const EssayRemark *turn = blocks_next_turn(desk, desk->at, true, true);
    if (left.count == ways.count || left.count == 0 || desk->task.blocks.count > 0 ||
        (turn && (remark->conditional || turn->kind == REMARK_CONTRADICTION)))
        return false;
    ExprList premises = desk_known(desk);
    LIST_PUSH(arena, &premises, news);
    task_open(desk, TASK_REST, &premises, expr_any_of(arena, &left));
    return true;
}

// "So if n is odd, then n^2 is odd" at the end says the theorem again.
static bool only_sums_up(const Desk *desk, const EssayRemark *remark) {
    const EssayRemark *next = desk_next_remark(desk);
    if (!remark->conditional || !next || !next->claim || next->sentence != remark->sentence ||
        (desk->task.work == 0 && desk->task.blocks.count == 0))
        return false;
    ExprList premises = {0};
    const Expr *conclusion = claim_conclusion(desk->arena, desk->theorem->claim, &premises);
    const ExprList said = claim_parts(desk->arena, remark->claim);
    for (size_t i = 0; i < said.count; i++)
        if (!expr_among(&premises, said.items[i]) && !follows_at_once(&premises, said.items[i]))
            return false;
    return claims_alike(next->claim, conclusion);
}

static void skip_the_sentence(Desk *desk) {
    while (desk->at + 1 < desk->remarks.count &&
           desk->remarks.items[desk->at + 1].sentence == desk->remarks.items[desk->at].sentence)
        desk->at++;
}

static void suppose_not(Desk *desk, const EssayRemark *remark) {
    direction_begin(desk, NULL);
    const Expr *denial = claim_denied(desk->arena, desk->aim ? desk->aim : desk_goal(desk));
    const ExprList known = desk_known(desk);
    if (expr_among(&known, claim_parts(desk->arena, denial).items[0]))
        return;
    blocks_open(desk, CLAUSE_SUPPOSE, denial, remark);
    // "Suppose such integers exist" names them.
    Statement obtain = {.kind = CLAUSE_OBTAIN, .expr = denial};
    for (; obtain.expr->kind == EXPR_EXISTS; obtain.expr = obtain.expr->arg[0])
        LIST_PUSH(desk->arena, &obtain.names, obtain.expr->name);
    if (obtain.names.count > 0)
        desk_try(desk, obtain);
}

void suppose_unsaid(Desk *desk) {
    const EssayRemark *turn =
        desk->remarks.count > 0 && desk->remarks.items[0].kind != REMARK_SUPPOSE
            ? blocks_next_turn(desk, 0, true, true)
            : NULL;
    const ExprKind kind = desk_goal(desk)->kind;
    if (turn && turn->kind == REMARK_CONTRADICTION && !desk->induction.measure &&
        (kind == EXPR_NOT || kind == EXPR_UNEQUAL))
        suppose_not(desk, turn);
    // With nothing to contradict, "there is no x" is shown for every x.
    const Expr *goal = desk_goal(desk);
    if (kind != EXPR_NOT || goal->arg[0]->kind != EXPR_EXISTS || desk->task.blocks.count > 0 ||
        desk->is_partial)
        return;
    for (size_t i = 0; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].kind == REMARK_CONTRADICTION ||
            (desk->remarks.items[i].kind == REMARK_SUPPOSE && !desk->remarks.items[i].conditional &&
             desk->remarks.items[i].label == 0))
            return;
    StringList names = {0};
    for (goal = goal->arg[0]; goal->kind == EXPR_EXISTS; goal = goal->arg[0])
        LIST_PUSH(desk->arena, &names, goal->name);
    const ExprList premises = desk_part(desk).given;
    task_open(desk, TASK_REST, &premises,
              claim_for_all(desk->arena, &names, NULL, claim_denied(desk->arena, goal)));
}

void suppose_take(Desk *desk, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    if (!remark->claim) {
        suppose_not(desk, remark);
        return;
    }
    direction_of_all(desk, remark->claim);
    StringList names = desk_new_letters(desk, remark->claim);
    const bool sums_up = only_sums_up(desk, remark);
    if (sums_up)
        marking_judge_summing_up(desk);
    if (sums_up || (remark->label == 0 &&
                    direction_begin(desk, claim_for_some(arena, &names, remark->claim)))) {
        skip_the_sentence(desk);
        return;
    }
    direction_begin(desk, NULL);
    if (blocks_take_as_next_case(desk, remark))
        return;
    if (!remark->conditional && remark->label == 0)
        blocks_leave_before(desk, remark);
    names = desk_new_letters(desk, remark->claim);
    const Expr *condition = claim_for_some(arena, &names, remark->claim);
    const Expr *goal = desk_goal(desk);
    const ExprList known = desk_known(desk);
    const Expr *news = news_in(desk, remark->claim, &names);
    const ExprList said = claim_parts(arena, news);
    const bool is_like_goal = news && claims_alike(news, goal);
    // To suppose the goal, and then to contradict that, is no split into cases.
    const bool may_be_a_case =
        remark->conditional || remark->label > 0 || !blocks_next_turn(desk, desk->at, true, false);
    const bool has_rival = news && may_be_a_case && has_a_rival(desk, news);
    const bool is_the_goal = is_like_goal && !has_rival;
    if ((remark->label > 0 && (!is_the_goal || desk->task.work > 0)) ||
        ((may_be_a_case || !is_like_goal) && has_an_opposite(desk, news))) {
        blocks_open(desk, CLAUSE_CASE, condition, remark);
    } else if (news && (claim_has_letters(arena, goal) || news->kind == goal->kind) &&
               (is_like_goal || claim_is_like_one_of(goal, &said)) && !has_rival) {
        marking_refuse_goal(desk, goal);
    } else if (news && denies(desk, news, goal)) {
        deny_the_goal(desk, news, remark);
    } else if (!news || (follows_plainly(&known, news) &&
                         !(remark->conditional && blocks_are_supposing(desk) &&
                           (!follows_linearly(&known, news) ||
                            slip_leans_on_the_clash(arena, &known, news))))) {
        steps_state(desk, remark);
        return;
    } else if (!shared_letter_report(desk, remark) && !denies_an_alternative(desk, remark, news)) {
        open_unknown(desk, remark, condition);
    }
    if (names.count > 0)
        steps_state(desk, remark);
}

// The other case is the same claim with two letters swapped, or with one letter's sign changed.
static const Expr *mirror_of(const Desk *desk, const Standing *standing, const Expr *condition,
                             const Expr *lemma) {
    Arena *arena = desk->arena;
    StringList letters = {0};
    expr_free_names(arena, condition, &letters);
    const size_t own = letters.count;
    expr_free_names(arena, lemma, &letters);
    for (size_t i = 0; i < own; i++)
        for (size_t j = i; j < letters.count; j++) {
            const Expr *other = claim_swapped(arena, condition, letters.items[i], letters.items[j]);
            const Expr *goal =
                claim_swapped(arena, standing->goal, letters.items[i], letters.items[j]);
            const Expr *facts = claim_swapped(arena, expr_all_of(arena, &standing->known),
                                              letters.items[i], letters.items[j]);
            if (follows_at_once(&standing->known, expr_binary(arena, EXPR_OR, condition, other)) &&
                follows_at_once(&standing->known, facts) &&
                follows_at_once(&(ExprList){&goal, 1, 1}, standing->goal))
                return claim_swapped(arena, lemma, letters.items[i], letters.items[j]);
        }
    return NULL;
}

void suppose_wlog(Desk *desk, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    const Standing standing = desk_standing(desk);
    const StringList names = desk_new_letters(desk, remark->claim);
    const Expr *condition = claim_for_some(arena, &names, remark->claim);
    if (desk->induction.measure && expr_contains(condition, EXPR_GCD)) {
        least_show_lowest_terms(desk, condition);
        return;
    }
    ExprList premises = standing.known;
    LIST_CLONE(arena, &premises);
    LIST_PUSH(arena, &premises, condition);
    const Expr *mirror =
        follows_linearly(&standing.known, condition)
            ? NULL
            : mirror_of(desk, &standing, condition, claim_under(arena, &premises, standing.goal));
    if (!mirror) {
        suppose_take(desk, &(EssayRemark){.kind = REMARK_SUPPOSE,
                                          .claim = remark->claim,
                                          .sentence = remark->sentence});
        return;
    }
    task_open(desk, TASK_REST, &premises, standing.goal);
    desk->task.mirror = mirror;
    desk->task.work = standing.work;
    if (names.count > 0)
        steps_state(desk, remark);
}
