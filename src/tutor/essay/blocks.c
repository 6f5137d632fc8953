// Tells what a supposition is for, and follows the cases and contradictions that it opens.
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static DeskBlock *innermost(const Desk *desk) {
    return desk->blocks.count > 0 ? &desk->blocks.items[desk->blocks.count - 1] : NULL;
}

static bool is_split(const DeskBlock *block) {
    return block && block->kind == CLAUSE_CASE && !block->unasked;
}

static const Expr *falsehood(const Desk *desk) {
    return expr_leaf(desk->arena, EXPR_FALSE);
}

static bool is_supposing(const Desk *desk) {
    for (size_t i = 0; i < desk->blocks.count; i++)
        if (desk->blocks.items[i].kind == CLAUSE_SUPPOSE)
            return true;
    return false;
}

static bool opens_a_case(const EssayRemark *remark) {
    return remark->kind == REMARK_SUPPOSE || remark->kind == REMARK_OTHERWISE;
}

static bool opens_a_part(const EssayRemark *remark) {
    return remark->kind >= REMARK_FORWARD && remark->kind <= REMARK_STEP &&
           remark->kind != REMARK_INDUCTION;
}

// The next remark of this part that is a contradiction, or with `or_case` a supposition.
static const EssayRemark *next_turn(const Desk *desk, bool contradiction, bool or_case) {
    for (size_t i = desk->at + 1; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (opens_a_part(remark))
            return NULL;
        if ((contradiction && remark->kind == REMARK_CONTRADICTION) ||
            (or_case && opens_a_case(remark)))
            return remark;
    }
    return NULL;
}

void blocks_open(Desk *desk, ClauseKind kind, const Expr *condition, size_t label) {
    DeskBlock block = {.kind = kind,
                       .line = desk->line,
                       .label = label,
                       .known = desk_known(desk),
                       .work = desk->work};
    LIST_PUSH(desk->arena, &block.conditions, condition);
    desk_take(desk, (Statement){.kind = kind, .expr = condition, .level = desk->blocks.count});
    LIST_PUSH(desk->arena, &desk->blocks, block);
}

static bool covers(const Desk *desk, const DeskBlock *block, const Expr *more) {
    const Expr *any = expr_any_of(desk->arena, &block->conditions);
    return follows_at_once(&block->known,
                           more ? expr_binary(desk->arena, EXPR_OR, any, more) : any);
}

static void check_cover(Desk *desk, const DeskBlock *block) {
    Arena *arena = desk->arena;
    const Sequent sequent = {block->known, expr_any_of(arena, &block->conditions)};
    const Judgement judgement = prover_judge(arena, &sequent, EFFORT_LINE);
    if (judgement.verdict != VERDICT_REFUTED)
        return;
    bool only_values = true;
    for (size_t i = 0; i < block->conditions.count; i++)
        only_values = only_values && claim_fixes_a_letter(block->conditions.items[i]);
    const char *missed = print_bindings(arena, judgement.counterexample);
    if (only_values && block->label == 0)
        desk_flaw(desk, desk->line,
                  "These are only examples, and they say nothing of %s. Argue with letters, so "
                  "that every number is covered.",
                  missed);
    else if (block->conditions.count == 1 && block->label == 0)
        desk_flaw(desk, block->line,
                  "This assumes that %s, which was not given, so a case is missing: %s.",
                  desk_text(desk, block->conditions.items[0]), missed);
    else
        desk_flaw(desk, block->line, "A case is missing: none of these covers %s.", missed);
}

static void judge_end(Desk *desk) {
    const ExprList known = desk_known(desk);
    steps_judge_leap(desk, &known, is_supposing(desk) ? falsehood(desk) : desk_goal(desk));
}

// The checker closes a split by itself, when the next case or part begins.
static void close_down_to(Desk *desk, size_t depth) {
    while (desk->blocks.count > depth) {
        const DeskBlock *block = innermost(desk);
        if (is_split(block))
            check_cover(desk, block);
        if (block->kind == CLAUSE_SUPPOSE)
            while (!desk->halted && desk_part(desk).blocks.count >= desk->blocks.count &&
                   desk_take(desk, (Statement){.kind = CLAUSE_CONTRADICTION}))
                ;
        desk->blocks.count--;
    }
}

void blocks_close(Desk *desk) {
    if (is_split(innermost(desk)))
        check_cover(desk, innermost(desk));
    judge_end(desk);
    close_down_to(desk, 0);
}

static void next_case(Desk *desk, size_t depth, const Expr *condition) {
    bool is_joined_later = false;
    for (size_t i = desk->at; i < desk->remarks.count; i++)
        is_joined_later = is_joined_later || desk->remarks.items[i].kind == REMARK_EVERY_CASE;
    if (!is_joined_later)
        judge_end(desk);
    close_down_to(desk, depth + 1);
    DeskBlock *block = innermost(desk);
    LIST_PUSH(desk->arena, &block->conditions, condition);
    desk->work = block->work;
    desk_take(desk, (Statement){.kind = CLAUSE_CASE, .expr = condition, .level = depth});
}

// The open split of which this is the next case, or -1.
static int64_t split_of(const Desk *desk, const Expr *condition, size_t label) {
    for (size_t i = desk->blocks.count; i-- > 0;) {
        const DeskBlock *block = &desk->blocks.items[i];
        if (!is_split(block) || (label > 0 && block->label > 0 && block->label < label))
            break;
        const Expr *open = block->conditions.items[block->conditions.count - 1];
        if (label > 0
                ? block->label == label
                : block->label == 0 && !covers(desk, block, NULL) &&
                      (covers(desk, block, condition) ||
                       follows_at_once(&(ExprList){&open, 1, 1},
                                       claim_denied(desk->arena, condition)) ||
                       (open->kind == condition->kind && claims_share_a_side(open, condition))))
            return (int64_t)i;
    }
    return -1;
}

static void refuse_the_goal(Desk *desk, const Expr *goal, const ExprList *given) {
    bool ends_at_premise = false;
    for (size_t i = desk->at + 1; i < desk->remarks.count; i++) {
        const Expr *claim = desk->remarks.items[i].claim;
        if (!claim || claims_alike(claim, goal)) {
            ends_at_premise = ends_at_premise && !claim;
            continue;
        }
        for (size_t j = 0; j < given->count; j++)
            ends_at_premise = ends_at_premise || claims_share_a_side(claim, given->items[j]);
    }
    if (ends_at_premise && desk->work == 0 && desk->induction.phase == PHASE_NONE)
        desk_flaw(desk, desk->line,
                  "This proves the converse: it assumes what is to be shown. Start from `%s`, and "
                  "end at `%s`.",
                  desk_text(desk, expr_all_of(desk->arena, given)), desk_text(desk, goal));
    else
        desk_flaw(desk, desk->line,
                  "This assumes what is to be shown. The proof must end at `%s`, so it cannot "
                  "start there.",
                  desk_text(desk, goal));
}

// With one premise the contrapositive is a lemma, so that its steps cannot lean on a clash.
static void deny_the_goal(Desk *desk, const Expr *denial) {
    Arena *arena = desk->arena;
    ExprList given = desk_part(desk).given;
    if (next_turn(desk, true, false) || given.count == 0 || desk->blocks.count > 0 ||
        desk->work > 0 || desk->induction.phase != PHASE_NONE ||
        given.items[given.count - 1]->kind == EXPR_AND) {
        blocks_open(desk, CLAUSE_SUPPOSE, denial, 0);
        return;
    }
    const Expr *premise = given.items[--given.count];
    desk_open_lemma(desk, &given,
                    expr_binary(arena, EXPR_IMPLIES, denial, claim_denied(arena, premise)));
}

// "If P, then Q", said in passing.
static bool take_aside(Desk *desk, const EssayRemark *remark, const Expr *goal) {
    const Expr *then = NULL;
    size_t last = desk->at;
    for (; last + 1 < desk->remarks.count; last++) {
        const EssayRemark *next = &desk->remarks.items[last + 1];
        if (next->sentence != remark->sentence)
            break;
        if (next->kind != REMARK_CLAIM || steps_new_letters(desk, next).count > 0 ||
            claims_alike(next->claim, goal))
            return false;
        then = claim_with(desk->arena, then, next->claim);
    }
    if (!then || !remark->conditional || claim_fixes_a_letter(remark->claim) ||
        steps_new_letters(desk, remark).count > 0 || next_turn(desk, true, true))
        return false;
    desk->at = last;
    steps_state(
        desk, &(EssayRemark){.claim = expr_binary(desk->arena, EXPR_IMPLIES, remark->claim, then)});
    return true;
}

static void open_unknown(Desk *desk, const EssayRemark *remark, const Expr *condition) {
    const EssayRemark *turn = next_turn(desk, true, true);
    const bool is_refuted =
        turn && turn->kind == REMARK_CONTRADICTION && remark->label == 0 && !is_supposing(desk);
    const ExprList given = desk_part(desk).given;
    const Expr *premise = given.count > 0 ? given.items[given.count - 1] : NULL;
    if (is_refuted)
        blocks_open(desk, CLAUSE_SUPPOSE, condition, 0);
    else if (!turn && premise && remark->label == 0 &&
             claims_alike(condition, claim_denied(desk->arena, premise)))
        desk_flaw(desk, desk->line,
                  "This proves the converse, since it denies the premise. For the contrapositive, "
                  "deny the conclusion: suppose that `%s` is false.",
                  desk_text(desk, desk_goal(desk)));
    else
        blocks_open(desk, CLAUSE_CASE, condition, remark->label);
}

// What a supposition says besides what is known already; NULL if nothing.
static const Expr *news_in(const Desk *desk, const Expr *claim, const ExprList *known) {
    const ExprList parts = claim_parts(desk->arena, claim);
    const Expr *news = NULL;
    for (size_t i = 0; i < parts.count; i++)
        if (!claim_is_like_one_of(parts.items[i], known))
            news = claim_with(desk->arena, news, parts.items[i]);
    return news;
}

static bool denies(const Desk *desk, const Expr *news, const Expr *goal) {
    const Expr *denial = claim_denied(desk->arena, goal);
    const Expr *whole = claim_denied(desk->arena, desk->theorem->claim);
    return claims_alike(news, denial) || expr_same(news, whole) ||
           (expr_is_comparison(goal) && claims_share_a_side(news, goal) &&
            follows_at_once(&(ExprList){&news, 1, 1}, denial) &&
            follows_at_once(&(ExprList){&denial, 1, 1}, news));
}

void blocks_suppose(Desk *desk, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    if (!remark->claim) {
        direction_begin(desk, NULL);
        blocks_open(desk, CLAUSE_SUPPOSE, claim_denied(arena, desk_goal(desk)), 0);
        return;
    }
    direction_of_all(desk);
    StringList names = steps_new_letters(desk, remark);
    if (remark->label == 0 && direction_begin(desk, claim_for_some(arena, &names, remark->claim))) {
        while (desk->at + 1 < desk->remarks.count &&
               desk->remarks.items[desk->at + 1].sentence == remark->sentence)
            desk->at++;
        return;
    }
    // The letters of the case before are free again.
    const ExprList known = desk_known(desk);
    const DeskBlock *open = innermost(desk);
    if (is_split(open)) {
        StringList all = {0};
        expr_free_names(arena, remark->claim, &all);
        const Expr *before = claim_with(arena, expr_all_of(arena, &open->known), desk_goal(desk));
        StringList freed = {0};
        for (size_t i = 0; i < all.count; i++)
            if (!expr_mentions(before, all.items[i]))
                LIST_PUSH(arena, &freed, all.items[i]);
        if (split_of(desk, claim_for_some(arena, &freed, remark->claim), remark->label) >= 0)
            names = freed;
    }
    const Expr *condition = claim_for_some(arena, &names, remark->claim);
    const Expr *goal = desk_goal(desk);
    const Expr *news = news_in(desk, condition, &known);
    const int64_t split = split_of(desk, condition, remark->label);
    const EssayRemark *turn = next_turn(desk, false, true);
    const bool is_case =
        remark->label > 0 || (turn && news && turn->claim && !turn->label &&
                              claims_alike(turn->claim, claim_denied(arena, news)));
    const ExprList given = desk_part(desk).given;
    const ExprList said = claim_parts(arena, news);
    if (split >= 0) {
        next_case(desk, (size_t)split, condition);
    } else if (is_case) {
        blocks_open(desk, CLAUSE_CASE, condition, remark->label);
    } else if (news && (claims_alike(news, goal) || claim_is_like_one_of(goal, &said))) {
        refuse_the_goal(desk, goal, &given);
    } else if (news && denies(desk, news, goal)) {
        deny_the_goal(desk, news);
    } else if (!news || follows_plainly(&known, news)) {
        steps_state(desk, remark);
        return;
    } else if (steps_share_a_letter(desk, remark) || take_aside(desk, remark, goal)) {
        return;
    } else {
        open_unknown(desk, remark, condition);
    }
    if (names.count > 0)
        steps_state(desk, remark);
}

static void take_contradiction(Desk *desk) {
    if (desk->at > 0 && desk->remarks.items[desk->at - 1].kind == REMARK_CONTRADICTION)
        return;
    const ExprList known = desk_known(desk);
    steps_judge_leap(desk, &known, falsehood(desk));
    const DeskBlock *block = innermost(desk);
    if (!block || block->kind != CLAUSE_SUPPOSE)
        desk_take(desk, (Statement){.kind = CLAUSE_CLAIM, .expr = falsehood(desk)});
    if (!is_supposing(desk))
        return;
    size_t depth = desk->blocks.count - 1;
    while (desk->blocks.items[depth].kind != CLAUSE_SUPPOSE)
        depth--;
    for (size_t i = depth + 1; i < desk->blocks.count; i++)
        if (is_split(&desk->blocks.items[i]) && !covers(desk, &desk->blocks.items[i], NULL) &&
            next_turn(desk, false, true))
            return;
    close_down_to(desk, depth);
    desk->work++;
}

static void take_every_case(Desk *desk, const EssayRemark *remark) {
    const DeskBlock *block = innermost(desk);
    if (!is_split(block)) {
        steps_state(desk, remark);
        return;
    }
    if (claims_alike(remark->claim, desk_goal(desk)) ||
        (remark->at && desk->induction.phase == PHASE_NONE))
        return;
    check_cover(desk, block);
    desk_take(desk, (Statement){.kind = CLAUSE_EVERY_CASE, .expr = remark->claim});
    desk->blocks.count--;
    desk->work++;
}

void blocks_take(Desk *desk, const EssayRemark *remark) {
    DeskBlock *block = innermost(desk);
    switch (remark->kind) {
    case REMARK_CONTRADICTION: take_contradiction(desk); break;
    case REMARK_EVERY_CASE: take_every_case(desk, remark); break;
    case REMARK_WLOG: blocks_open(desk, CLAUSE_WLOG, remark->claim, 0); break;
    case REMARK_OTHERWISE:
        if (is_split(block))
            next_case(
                desk, desk->blocks.count - 1,
                expr_unary(desk->arena, EXPR_NOT, expr_any_of(desk->arena, &block->conditions)));
        else if (next_turn(desk, true, false))
            blocks_open(desk, CLAUSE_SUPPOSE, claim_denied(desk->arena, desk_goal(desk)), 0);
        break;
    default:
        if (is_split(block) && !covers(desk, block, NULL) &&
            desk_take(desk, (Statement){.kind = CLAUSE_SIMILARLY}))
            LIST_PUSH(desk->arena, &block->conditions, expr_leaf(desk->arena, EXPR_TRUE));
        desk->work++;
    }
}
