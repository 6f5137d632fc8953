// Follows the cases and contradictions that are open, and finds where they end.
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "proof/shape.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

DeskBlock *blocks_innermost(const Desk *desk) {
    const size_t count = desk->task.blocks.count;
    return count > 0 ? &desk->task.blocks.items[count - 1] : NULL;
}

static bool is_split(const DeskBlock *block) {
    return block && block->kind == CLAUSE_CASE;
}

static const Expr *open_condition(const DeskBlock *block) {
    return block->conditions.items[block->conditions.count - 1];
}

bool blocks_are_supposing(const Desk *desk) {
    for (size_t i = 0; i < desk->task.blocks.count; i++)
        if (desk->task.blocks.items[i].kind == CLAUSE_SUPPOSE)
            return true;
    return false;
}

const EssayRemark *blocks_next_turn(const Desk *desk, size_t after, bool contradiction,
                                    bool or_case) {
    for (size_t i = after + 1; i < desk->remarks.count; i++) {
        const RemarkKind kind = desk->remarks.items[i].kind;
        if (kind >= REMARK_FORWARD && kind <= REMARK_STEP && kind != REMARK_INDUCTION)
            return NULL;
        if ((contradiction && kind == REMARK_CONTRADICTION) ||
            (or_case &&
             (kind == REMARK_SUPPOSE || kind == REMARK_OTHERWISE || kind == REMARK_SIMILARLY)))
            return &desk->remarks.items[i];
    }
    return NULL;
}

void blocks_open(Desk *desk, ClauseKind kind, const Expr *condition, const EssayRemark *remark) {
    DeskBlock block = {.kind = kind,
                       .line = desk->line,
                       .sentence = remark->sentence,
                       .label = remark->label,
                       .conditional = remark->conditional,
                       .before = desk_standing(desk),
                       .letters = desk_letters(desk)};
    LIST_PUSH(desk->arena, &block.conditions, condition);
    desk_take(desk, (Statement){.kind = kind, .expr = condition, .level = desk->task.blocks.count});
    LIST_PUSH(desk->arena, &desk->task.blocks, block);
}

// Under a supposition that cannot hold any cases would do, so only its plainer facts count.
static ExprList grounds_of(const Desk *desk, const DeskBlock *block) {
    const ExprList *known = &block->before.known;
    const Expr *any = expr_any_of(desk->arena, &block->conditions);
    ExprList grounds = {0};
    if (block->before.goal->kind != EXPR_FALSE || (block->label == 0 && !block->conditional))
        return *known;
    for (size_t i = 0; i < known->count; i++)
        if (!shape_find(known->items[i], shape_is_nonlinear) || known->items[i]->kind == EXPR_OR ||
            claims_share_a_side(known->items[i], any))
            LIST_PUSH(desk->arena, &grounds, known->items[i]);
    return grounds;
}

static bool covers(const Desk *desk, const DeskBlock *block, const Expr *more) {
    const Expr *any = expr_any_of(desk->arena, &block->conditions);
    const ExprList grounds = grounds_of(desk, block);
    return follows_at_once(&grounds, more ? expr_binary(desk->arena, EXPR_OR, any, more) : any);
}

static bool has_only_values(Arena *arena, const DeskBlock *block) {
    for (size_t i = 0; i < block->conditions.count; i++)
        if (!claim_fixes_a_letter(claim_parts(arena, block->conditions.items[i]).items[0]))
            return false;
    return true;
}

static void check_cover(Desk *desk, const DeskBlock *block) {
    Arena *arena = desk->arena;
    const Expr *any = expr_any_of(arena, &block->conditions);
    const Judgement judgement = prover_judge(
        arena, &(Sequent){desk->mark ? grounds_of(desk, block) : block->before.known, any},
        EFFORT_LINE);
    if (desk->mark && block->before.work == 0 && block->before.known.count > 0 &&
        claims_alike(any, block->before.goal) && !follows_linearly(&block->before.known, any))
        marking_refuse_converse(desk, block->before.goal, block->line);
    if (judgement.verdict != VERDICT_REFUTED)
        return;
    const char *missed = print_bindings(arena, judgement.counterexample);
    const bool is_lone = block->conditions.count == 1 && block->label == 0;
    if (is_lone && marking_denied_premise(desk, any, block->line))
        return;
    if (has_only_values(arena, block) && (block->label == 0 || block->before.work == 0) &&
        (desk->induction.phase == PHASE_NONE || (is_lone && !block->conditional)))
        desk_flaw(desk, desk->line,
                  "These are only examples, so a case is missing: they say nothing of %s. Argue "
                  "with letters, so "
                  "that every number is covered.",
                  missed);
    else if (is_lone)
        desk_flaw(desk, block->line,
                  "This assumes that %s, which was not given, so a case is missing: %s.",
                  desk_text(desk, block->conditions.items[0]), missed);
    else
        desk_flaw(desk, block->line, "A case is missing: none of these covers %s.", missed);
}

// The checker closes a split by itself, when the next case or part begins.
static void close_down_to(Desk *desk, size_t depth) {
    while (desk->task.blocks.count > depth) {
        const DeskBlock *block = blocks_innermost(desk);
        if (is_split(block))
            check_cover(desk, block);
        for (size_t i = 0; i < block->ended.count; i++)
            marking_judge_leap(desk, &block->ended.items[i]);
        if (block->kind == CLAUSE_SUPPOSE)
            while (!desk->halted && desk_part(desk).blocks.count >= desk->task.blocks.count &&
                   desk_take(desk, (Statement){.kind = CLAUSE_CONTRADICTION}))
                ;
        desk->task.blocks.count--;
    }
}

// What a case has shown about the letters that were there before it.
static const Expr *findings(Arena *arena, const DeskBlock *block, const ExprList *known) {
    const Expr *found = NULL;
    for (size_t i = block->before.known.count; i < known->count; i++)
        if (claim_letters_besides(arena, known->items[i], &block->letters).count == 0)
            found = claim_with(arena, found, known->items[i]);
    return found ? found : expr_leaf(arena, EXPR_TRUE);
}

// Ends the innermost split, so that the argument can go on from what its cases have found.
static void leave(Desk *desk, const Expr *in_all) {
    Arena *arena = desk->arena;
    const DeskBlock *block = blocks_innermost(desk);
    const ExprList known = desk_known(desk);
    ExprList found = {0};
    for (size_t i = 0; i < block->ended.count; i++)
        LIST_PUSH(arena, &found, findings(arena, block, &block->ended.items[i].known));
    LIST_PUSH(arena, &found, findings(arena, block, &known));
    if (!covers(desk, block, NULL)) {
        const Expr *rest = claim_denied(arena, expr_any_of(arena, &block->conditions));
        desk_take(
            desk,
            (Statement){.kind = CLAUSE_CASE, .expr = rest, .level = desk->task.blocks.count - 1});
        LIST_PUSH(arena, &found, rest);
    }
    desk_take(desk, (Statement){.kind = CLAUSE_EVERY_CASE,
                                .expr = in_all ? in_all : expr_any_of(arena, &found)});
    desk->task.blocks.count--;
    desk->task.work++;
}

// "If P, then Q" may be said in passing, with no other case to come.
static bool is_aside(const Desk *desk, const DeskBlock *block) {
    const Standing standing = desk_standing(desk);
    return block->conditional && block->label == 0 &&
           !claim_fixes_a_letter(open_condition(block)) && block->ended.count == 0 &&
           !covers(desk, block, NULL) && !claim_is_like_one_of(standing.goal, &standing.known) &&
           !marking_reaches(desk, &standing);
}

static bool is_short_of_the_goal(const Desk *desk, const DeskBlock *block) {
    for (size_t i = 0; i < block->ended.count; i++)
        if (!marking_reaches(desk, &block->ended.items[i]))
            return true;
    return false;
}

// "If g = 2 then 2 divides n, but n is odd. So g = 1."
static bool is_ruled_out_by(const Desk *desk, const DeskBlock *block, const Expr *claim) {
    const ExprList known = desk_known(desk);
    return !blocks_are_supposing(desk) && !blocks_next_turn(desk, desk->at, true, true) &&
           !follows_linearly(&(ExprList){0}, claim_denied(desk->arena, open_condition(block))) &&
           follows_linearly(&(ExprList){&claim, 1, 1},
                            claim_denied(desk->arena, open_condition(block))) &&
           follows_at_once(&known, expr_leaf(desk->arena, EXPR_FALSE));
}

// "If n <= 2 it is below 33, and if n >= 4 it is above. So n = 3."
static bool is_all_that_is_left(const Desk *desk, const DeskBlock *block, const Expr *claim) {
    Arena *arena = desk->arena;
    const Expr *falsehood = expr_leaf(arena, EXPR_FALSE);
    const Expr *rest = claim_denied(arena, expr_any_of(arena, &block->conditions));
    const ExprList known = desk_known(desk);
    bool is_left = !blocks_are_supposing(desk) && !covers(desk, block, NULL) &&
                   follows_at_once(&(ExprList){&rest, 1, 1}, claim) &&
                   follows_at_once(&(ExprList){&claim, 1, 1}, rest) &&
                   follows_plainly(&known, falsehood);
    for (size_t i = 0; i < block->ended.count && is_left; i++)
        is_left = follows_plainly(&block->ended.items[i].known, falsehood);
    return is_left;
}

void blocks_leave_before(Desk *desk, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    const DeskBlock *block = blocks_innermost(desk);
    if (!is_split(block) || desk->halted)
        return;
    const StringList fresh = desk_new_letters(desk, remark->claim);
    const Expr *claim = claim_for_some(arena, &fresh, remark->claim);
    if (claim_letters_besides(arena, claim, &block->letters).count > 0)
        return;
    // Examples may come before the general argument.
    if (block->label == 0 && has_only_values(arena, block) && remark->sentence > block->sentence &&
        !covers(desk, block, NULL) && (fresh.count > 0 || remark->kind == REMARK_SUPPOSE) &&
        follows_plainly(&block->before.known, claim)) {
        const size_t work = block->before.work;
        leave(desk, expr_leaf(arena, EXPR_TRUE));
        desk->task.work = work;
        return;
    }
    const ExprList parts = claim_parts(arena, claim);
    if (block->conditions.count == 1 && block->label == 0 &&
        (claim_is_like_one_of(claim_denied(arena, open_condition(block)), &parts) ||
         claims_alike(claim_denied(arena, open_condition(block)), claim) ||
         (remark->kind == REMARK_CLAIM && remark->sentence > block->sentence &&
          is_ruled_out_by(desk, block, claim)))) {
        const Standing refuted = {
            desk_known(desk), expr_leaf(arena, EXPR_FALSE), desk->line, desk->task.work, 0, true};
        marking_judge_leap(desk, &refuted);
        leave(desk, claim_denied(arena, open_condition(block)));
        return;
    }
    const EssayRemark *turn = blocks_next_turn(desk, desk->at, false, true);
    if (remark->sentence == block->sentence)
        return;
    if (block->ended.count == 0) {
        if (!turn &&
            (follows_plainly(&block->before.known, claim) || expr_same(claim, desk_goal(desk))) &&
            is_aside(desk, block))
            leave(desk, NULL);
        return;
    }
    if (!turn && remark->kind == REMARK_CLAIM && is_all_that_is_left(desk, block, claim)) {
        leave(desk, claim);
        return;
    }
    if (!is_short_of_the_goal(desk, block) || !covers(desk, block, NULL))
        return;
    const ExprList known = desk_known(desk);
    bool holds_in_all =
        follows_plainly(&known, claim) && !follows_plainly(&block->before.known, claim);
    for (size_t i = 0; i < block->ended.count && holds_in_all; i++)
        holds_in_all = follows_plainly(&block->ended.items[i].known, claim);
    if (holds_in_all)
        leave(desk, claim);
}

void blocks_close(Desk *desk) {
    const DeskBlock *block = blocks_innermost(desk);
    if (is_split(block))
        check_cover(desk, block);
    if (desk->task.is_owed)
        support_factors(desk, desk_goal(desk));
    const Standing standing = desk_standing(desk);
    if (desk->task.is_owed) {
        marking_judge_leap(desk, &standing);
        support_goal(desk, standing.goal);
    }
    close_down_to(desk, 0);
}

static void next_case(Desk *desk, size_t depth, const Expr *condition) {
    Standing standing = desk_standing(desk);
    standing.line = desk->remarks.items[desk->at - 1].line;
    if (standing.goal->kind == EXPR_EXISTS)
        support_goal(desk, standing.goal);
    close_down_to(desk, depth + 1);
    DeskBlock *block = blocks_innermost(desk);
    LIST_PUSH(desk->arena, &block->ended, standing);
    LIST_PUSH(desk->arena, &block->conditions, condition);
    block->sentence = desk->remarks.items[desk->at].sentence;
    desk->task.work = block->before.work;
    desk_take(desk, (Statement){.kind = CLAUSE_CASE, .expr = condition, .level = depth});
}

static bool is_next_case(const Desk *desk, const DeskBlock *block, const Expr *condition,
                         size_t label) {
    const Expr *open = open_condition(block);
    if (label > 0)
        return block->label == label;
    return !covers(desk, block, NULL) &&
           (follows_at_once(&(ExprList){&open, 1, 1}, claim_denied(desk->arena, condition)) ||
            (block->label == 0 &&
             (covers(desk, block, condition) ||
              (open->kind == condition->kind && claims_share_a_side(open, condition)))));
}

// Cases may overlap, as "a is even" and "b is even" do. One that is at the goal needs no subcases.
static bool follows_a_finished_case(const Desk *desk, const EssayRemark *remark) {
    const DeskBlock *block = blocks_innermost(desk);
    const Standing standing = desk_standing(desk);
    const EssayRemark *turn = blocks_next_turn(desk, desk->at, false, true);
    return remark->conditional && remark->label == 0 && block->label == 0 &&
           remark->sentence > block->sentence && !covers(desk, block, NULL) &&
           (claim_is_like_one_of(standing.goal, &standing.known) ||
            (turn && !turn->claim && marking_reaches(desk, &standing)));
}

bool blocks_take_as_next_case(Desk *desk, const EssayRemark *remark) {
    for (size_t i = desk->task.blocks.count; i-- > 0;) {
        const DeskBlock *block = &desk->task.blocks.items[i];
        if (block->kind == CLAUSE_WLOG || (block->kind == CLAUSE_SUPPOSE && remark->label == 0) ||
            (remark->label > 0 && block->label > 0 && block->label < remark->label))
            break;
        // The letters of the case before are free again.
        const StringList names = claim_letters_besides(desk->arena, remark->claim, &block->letters);
        const Expr *condition = claim_for_some(desk->arena, &names, remark->claim);
        if (!is_split(block) ||
            !(is_next_case(desk, block, condition, remark->label) ||
              (i + 1 == desk->task.blocks.count && follows_a_finished_case(desk, remark))))
            continue;
        next_case(desk, i, condition);
        if (names.count > 0)
            steps_state(desk, remark);
        return true;
    }
    return false;
}

static bool has_more_steps(const Desk *desk) {
    for (size_t i = desk->at + 1; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (remark->claim ? !claims_alike(remark->claim, desk_goal(desk)) &&
                                !claims_alike(remark->claim, desk->theorem->claim)
                          : remark->kind != REMARK_DONE && remark->kind != REMARK_CONTRADICTION)
            return true;
    }
    return desk->is_partial;
}

static void take_contradiction(Desk *desk) {
    const Expr *falsehood = expr_leaf(desk->arena, EXPR_FALSE);
    size_t last = desk->at;
    while (last > 0 && (desk->remarks.items[last - 1].kind == REMARK_DONE ||
                        desk->remarks.items[last - 1].is_reason))
        last--;
    Standing standing = desk_standing(desk);
    const DeskBlock *block = blocks_innermost(desk);
    // Once the goal is reached, or the supposition closed, the word only looks back.
    if ((last > 0 && desk->remarks.items[last - 1].kind == REMARK_CONTRADICTION) ||
        (!block && desk->task.kind == TASK_THEOREM &&
         !follows_at_once(&standing.known, falsehood) && marking_reaches(desk, &standing)))
        return;
    standing.goal = falsehood;
    support_goal(desk, falsehood);
    standing.known = desk_known(desk);
    marking_judge_leap(desk, &standing);
    if (!block || block->kind != CLAUSE_SUPPOSE)
        desk_claim(desk, falsehood, NULL);
    if (!blocks_are_supposing(desk))
        return;
    size_t depth = desk->task.blocks.count - 1;
    while (desk->task.blocks.items[depth].kind != CLAUSE_SUPPOSE)
        depth--;
    for (size_t i = depth + 1; i < desk->task.blocks.count; i++) {
        const DeskBlock *split = &desk->task.blocks.items[i];
        const EssayRemark *turn = blocks_next_turn(desk, desk->at, false, true);
        if (is_split(split) && turn && (turn->label > 0 || !covers(desk, split, NULL)))
            return;
    }
    const DeskBlock refuted = desk->task.blocks.items[depth];
    close_down_to(desk, depth);
    const bool was_known = claim_is_like_one_of(claim_denied(desk->arena, open_condition(&refuted)),
                                                &refuted.before.known);
    desk->task.work = refuted.before.work + !was_known;
    desk->task.examples = refuted.before.examples;
    if (desk->mark && refuted.conditional && blocks_are_supposing(desk) && !has_more_steps(desk) &&
        !follows_linearly(&refuted.before.known, open_condition(&refuted)))
        desk_flaw(desk, refuted.line, "A case is missing: this rules out only that %s.",
                  desk_text(desk, open_condition(&refuted)));
}

static void take_every_case(Desk *desk, const EssayRemark *remark) {
    const DeskBlock *block = blocks_innermost(desk);
    if (!is_split(block) ||
        claim_letters_besides(desk->arena, remark->claim, &block->letters).count > 0) {
        if (is_split(block))
            blocks_leave_before(desk, remark);
        steps_state(desk, remark);
        return;
    }
    if (remark->at || claims_alike(remark->claim, desk_goal(desk)))
        return;
    const Standing standing = desk_standing(desk);
    if (remark->others.count > 0 && !is_short_of_the_goal(desk, block) &&
        marking_reaches(desk, &standing)) {
        steps_state(desk, remark);
        return;
    }
    while (desk->task.blocks.count > 1 && is_split(block - 1) && covers(desk, block, NULL) &&
           covers(desk, block - 1, NULL) && !blocks_next_turn(desk, desk->at, false, true) &&
           claim_letters_besides(desk->arena, remark->claim, &block[-1].letters).count == 0) {
        leave(desk, remark->claim);
        block--;
    }
    check_cover(desk, block);
    leave(desk, remark->claim);
}

static void take_otherwise(Desk *desk, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    size_t depth = desk->task.blocks.count;
    while (depth > 1 && is_split(&desk->task.blocks.items[depth - 2]) &&
           covers(desk, &desk->task.blocks.items[depth - 1], NULL))
        depth--;
    const DeskBlock *block = depth > 0 ? &desk->task.blocks.items[depth - 1] : NULL;
    const EssayRemark *last = desk->at > 0 ? remark - 1 : NULL;
    if (is_split(block))
        next_case(desk, depth - 1, claim_denied(arena, expr_any_of(arena, &block->conditions)));
    else if (blocks_next_turn(desk, desk->at, true, false) && last &&
             last->kind != REMARK_CONTRADICTION)
        blocks_open(desk, CLAUSE_SUPPOSE,
                    claim_denied(arena, desk->aim                    ? desk->aim
                                        : last->kind == REMARK_CLAIM ? last->claim
                                                                     : desk_goal(desk)),
                    remark);
}

// The other case goes the same way with two letters swapped, or else by steps like the last ones.
static void take_similarly(Desk *desk) {
    direction_begin(desk, NULL);
    DeskBlock *block = blocks_innermost(desk);
    desk->task.work++;
    desk->rule_sentence = desk->remarks.items[desk->at].sentence;
    if (!is_split(block) || covers(desk, block, NULL))
        return;
    const Standing standing = desk_standing(desk);
    StringList pair = {0};
    expr_free_names(desk->arena, open_condition(block), &pair);
    if (pair.count != 2)
        expr_free_names(desk->arena, desk->theorem->claim, &pair);
    const Expr *mirror = pair.count >= 2 ? claim_swapped(desk->arena, open_condition(block),
                                                         pair.items[0], pair.items[1])
                                         : NULL;
    if (!mirror || expr_among(&block->conditions, mirror))
        return;
    next_case(desk, desk->task.blocks.count - 1, mirror);
    if (marking_reaches(desk, &standing))
        desk_claim(desk, standing.goal, NULL);
}

void blocks_take(Desk *desk, const EssayRemark *remark) {
    switch (remark->kind) {
    case REMARK_CONTRADICTION: take_contradiction(desk); break;
    case REMARK_EVERY_CASE: take_every_case(desk, remark); break;
    case REMARK_OTHERWISE: take_otherwise(desk, &desk->remarks.items[desk->at]); break;
    default: take_similarly(desk);
    }
}
