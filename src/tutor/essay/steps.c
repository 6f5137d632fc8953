// Takes the claims of an essay.
#include "base/text.h"
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static Statement statement_of(const Desk *desk, const Expr *claim, const char *cited) {
    const StringList names = desk_new_letters(desk, claim);
    // In "m = 2^b y with b >= 0" the bound gives the power its meaning.
    const ExprList parts = claim_parts(desk->arena, claim);
    for (size_t i = 1; i < parts.count && names.count > 0; i++)
        if (claim_is_a_bound(parts.items[i]) && expr_contains(claim, EXPR_POWER))
            claim = claim_with(desk->arena, parts.items[i], claim);
    return (Statement){.kind = names.count > 0 ? CLAUSE_OBTAIN : CLAUSE_CLAIM,
                       .expr = claim,
                       .names = names,
                       .cited = cited};
}

// It only says the theorem again, or the part of it that is open.
static bool sums_up(const Desk *desk, const Expr *claim) {
    Arena *arena = desk->arena;
    const Expr *wholes[] = {desk->theorem->claim, desk->task.lemma};
    ExprList ours = {0};
    const Expr *conclusion = claim_conclusion(arena, claim, &ours);
    for (size_t i = 0; i < COUNT_OF(wholes) && wholes[i]; i++) {
        ExprList theirs = {0};
        if (!claims_alike(conclusion, claim_conclusion(arena, wholes[i], &theirs)))
            continue;
        if (ours.count > 0 || claim->kind == EXPR_FORALL)
            return ours.count == 0 || follows_at_once(&theirs, expr_all_of(arena, &ours));
        if (i == 0 && (!desk->task.is_owed ||
                       (desk->task.kind != TASK_THEOREM && desk->task.kind != TASK_STEP &&
                        !claims_alike(claim, desk_goal(desk)))))
            return true;
    }
    return false;
}

// "If P then Q.", with the proof still to come, is a heading.
static bool only_sets_out(const Desk *desk, const EssayRemark *remark) {
    const EssayRemark *all = desk->remarks.items;
    const size_t at = desk->at;
    const bool is_heading = at > 0 && at + 1 < desk->remarks.count && all[at - 1].conditional &&
                            all[at - 1].sentence == remark->sentence &&
                            all[at + 1].sentence > remark->sentence && desk->task.work == 0 &&
                            desk->task.blocks.count == 0 && desk->induction.phase != PHASE_STEP;
    const Expr *goal = desk_goal(desk);
    const bool calculates = remark->claim->kind == EXPR_AND && expr_is_comparison(goal);
    return (is_heading || remark->is_explained) && !calculates && claims_alike(remark->claim, goal);
}

static bool names_its_letters(Desk *desk, const EssayRemark *remark, const StringList *fresh) {
    for (size_t i = 0; i < fresh->count; i++) {
        if (strings_contain(&remark->names, fresh->items[i]) || remark->kind == REMARK_SUPPOSE ||
            expr_contains(remark->claim, EXPR_EQUAL))
            continue;
        desk_report(desk, LINE_UNREADABLE, desk->line,
                    arena_format(desk->arena,
                                 "I do not know what %s stands for here. Say so first, as in "
                                 "`%s = 2%s for some integer %s`.",
                                 fresh->items[i], same_text(fresh->items[i], "n") ? "m" : "n",
                                 fresh->items[i], fresh->items[i]));
        desk->halted = true;
        return false;
    }
    return true;
}

static void report_guess(Desk *desk, const Expr *claim) {
    desk_report(
        desk, LINE_UNREADABLE, desk->line,
        arena_format(desk->arena,
                     "I am not sure what this line means. I read `%s` in it, and cannot show that. "
                     "Name each number in place of words such as \"it\".",
                     desk_text(desk, claim)));
}

// A rule about all numbers of a kind is checked by itself. A reader then allows the step that uses
// it, unless the rule is the theorem in other words.
static void take_rule(Desk *desk, const EssayRemark *remark) {
    Arena *arena = desk->arena;
    const StringList fresh = desk_new_letters(desk, remark->claim);
    Sequent sequent = {desk_known(desk), remark->claim};
    if (claim_restates(arena, remark->claim, desk->theorem->claim)) {
        const EssayRemark *next = desk_next_remark(desk);
        const bool is_used = remark->is_reason || (next && next->kind == REMARK_CLAIM &&
                                                   next->sentence == remark->sentence);
        if (desk->mark && is_used && desk->task.work <= desk->task.restated && desk->task.is_owed)
            desk_flaw(
                desk, desk->line,
                "This assumes what is to be shown: its reason is the theorem, in other words.");
        return;
    }
    const Expr *body = remark->claim;
    ExprList given = {0};
    body = claim_conclusion(arena, body, &given);
    bool is_about_these = false;
    const StringList letters = desk_letters(desk);
    for (size_t i = 0; i < letters.count; i++)
        is_about_these = is_about_these || expr_mentions(remark->claim, letters.items[i]);
    if (!is_about_these)
        sequent = (Sequent){given, body};
    Judgement judgement = prover_judge(arena, &sequent, EFFORT_FULL);
    // "Every integer has the form 2k or 2k + 1"
    if (judgement.verdict != VERDICT_PROVED && (fresh.count > 0 || remark->names.count > 0))
        judgement = prover_judge(
            arena,
            &(Sequent){given,
                       claim_for_some(arena, fresh.count > 0 ? &fresh : &remark->names, body)},
            EFFORT_FULL);
    if (judgement.verdict == VERDICT_REFUTED && remark->is_guess)
        report_guess(desk, claim_under(arena, &given, body));
    else if (judgement.verdict == VERDICT_REFUTED)
        desk_report(desk, LINE_DOES_NOT_FOLLOW, desk->line,
                    arena_format(arena,
                                 "This is a false step. I read it as `%s`, and that fails for %s.",
                                 desk_text(desk, claim_under(arena, &given, body)),
                                 print_bindings(arena, judgement.counterexample)));
    else if (judgement.verdict != VERDICT_PROVED &&
             support_try(desk, statement_of(desk, remark->claim, NULL)) != LINE_FOLLOWS)
        desk_report(desk, LINE_UNDECIDED, desk->line,
                    "That may be true, but I cannot see why. Say it of the numbers in this proof.");
    // That every integer is even or odd only sets out the cases.
    if ((body->kind != EXPR_OR || (given.count > 0 && !expr_is_inequality(body->arg[1])) ||
         body->arg[1]->arg[0]->kind != EXPR_NAME) &&
        (desk->task.work > 0 || desk->task.examples == 0 || remark->is_reason)) {
        desk->rule_sentence = remark->sentence;
        desk->task.work++;
    }
}

// The premises leave only a few values, as in x = 2 or x = 3.
static bool has_only_given_values(const Desk *desk) {
    const ExprList given = desk_part(desk).given;
    ExprList ways = {0};
    for (size_t i = 0; i < given.count; i++)
        expr_split(desk->arena, given.items[i], EXPR_OR, &ways);
    for (size_t i = 0; i < ways.count; i++)
        if (!claim_fixes_a_letter(ways.items[i]))
            return false;
    return ways.count > 0;
}

static void count_work(Desk *desk, const EssayRemark *remark, const Expr *part,
                       const ExprList *known) {
    DeskTask *task = &desk->task;
    const Expr *goal = desk_goal(desk);
    // Congruences may be multiplied in one step.
    if (remark->is_reason && part->kind == EXPR_CONGRUENT && goal->kind == EXPR_CONGRUENT &&
        task->kind == TASK_STEP)
        desk->rule_sentence = remark->sentence;
    if (desk->induction.phase == PHASE_BASE || expr_among(known, part) ||
        (remark->kind == REMARK_SUPPOSE && part->kind != EXPR_EXISTS))
        return;
    if (!claim_has_letters(desk->arena, part) && part->kind != EXPR_FORALL) {
        // Numbers are the whole argument for a goal that asks for some.
        const bool is_witness = ((expr_contains(goal, EXPR_EXISTS) || goal->kind == EXPR_NOT) &&
                                 !claim_has_letters(desk->arena, goal)) ||
                                has_only_given_values(desk);
        const bool is_a_rule =
            remark->is_reason && part->kind == EXPR_CONGRUENT && part->arg[0]->kind == EXPR_NUMBER;
        desk->rule_sentence = is_a_rule ? remark->sentence : desk->rule_sentence;
        task->work += is_witness || is_a_rule;
        task->examples += !is_witness && !remark->is_reason;
        return;
    }
    // "Let d = gcd(a, b)" only gives a name.
    const bool is_naming = part->kind == EXPR_EXISTS && part->arg[0]->kind == EXPR_EQUAL &&
                           expr_same(part->arg[0]->arg[0], expr_name(desk->arena, part->name));
    const bool is_restated = is_naming || claim_is_like_one_of(part, known);
    task->work += !is_restated || task->kind != TASK_STEP;
    task->restated += is_restated && task->kind != TASK_STEP;
}

static bool is_a_slip_in_a_clash(const Desk *desk, const ExprList *known,
                                 const Statement *reading) {
    const Expr *first = claim_parts(desk->arena, reading->expr).items[0];
    return blocks_are_supposing(desk) && reading->names.count == 0 && first->kind == EXPR_EQUAL &&
           slip_is_in(desk->arena, known, first);
}

// The first reading of a pronoun that holds. A quick look at them all comes before a long one.
static const Expr *best_reading(const Desk *desk, const EssayRemark *remark) {
    enum { MOST_LONG_LOOKS = 8 };
    const ExprList known = desk_known(desk);
    const size_t most_new = remark->names.count > 0 || expr_contains(remark->claim, EXPR_EQUAL)
                                ? desk_new_letters(desk, remark->claim).count
                                : 0;
    for (int turn = 0; turn < 2 && remark->others.count > 0 && remark->names.count == 0; turn++)
        for (size_t i = 0; i <= remark->others.count; i++) {
            const Statement reading =
                statement_of(desk, i == 0 ? remark->claim : remark->others.items[i - 1], NULL);
            if (reading.names.count <= most_new && (turn == 0 || i < MOST_LONG_LOOKS) &&
                !is_a_slip_in_a_clash(desk, &known, &reading) &&
                (i == 0 || reading.expr->kind != EXPR_EQUAL || !expr_among(&known, reading.expr)) &&
                (turn == 0 ? follows_at_once(
                                 &known, claim_for_some(desk->arena, &reading.names, reading.expr))
                           : desk_would_take(desk, reading)))
                return reading.expr;
        }
    return remark->claim;
}

// "So n^2 = 2k for some k", where k is in use but is never used again, brings in no number.
static bool take_as_existence(Desk *desk, const EssayRemark *remark) {
    const Expr *claim = remark->claim;
    if (remark->names.count != 1 || claim->kind != EXPR_EQUAL ||
        expr_mentions(claim->arg[0], remark->names.items[0]) ||
        (claim->arg[0]->kind == EXPR_NAME &&
         !claims_alike(claim_for_some(desk->arena, &remark->names, claim), desk_goal(desk))))
        return false;
    for (size_t i = desk->at + 1; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].claim &&
            expr_mentions(desk->remarks.items[i].claim, remark->names.items[0]))
            return false;
    return desk_try(desk, (Statement){.kind = CLAUSE_CLAIM,
                                      .expr = claim_for_some(desk->arena, &remark->names,
                                                             claim)}) == LINE_FOLLOWS;
}

// A claim that fails may have been meant as a value to try, or as the denial of the goal. If its
// reading was a guess, the fault may be ours, so it is not called false.
static bool take_another_way(Desk *desk, const EssayRemark *remark, const StringList *fresh) {
    const bool is_a_value = claim_fixes_a_letter(remark->claim) && remark->kind == REMARK_CLAIM;
    if (remark->is_incidental && is_a_value)
        return true;
    if (is_a_value && desk->task.work <= 1 && !remark->is_guess && !remark->is_reason &&
        desk->at + 1 < desk->remarks.count && !claims_alike(remark->claim, desk_goal(desk))) {
        desk->task.work = 0;
        suppose_take(desk, &(EssayRemark){.kind = REMARK_SUPPOSE,
                                          .claim = remark->claim,
                                          .sentence = remark->sentence,
                                          .conditional = true});
        return true;
    }
    if (remark->kind == REMARK_CLAIM && desk->task.work <= 1 && desk->task.blocks.count == 0 &&
        !remark->is_guess && !remark->is_reason && desk->induction.phase == PHASE_NONE &&
        claims_alike(claim_for_some(desk->arena, fresh, remark->claim),
                     claim_denied(desk->arena, desk_goal(desk)))) {
        desk->task.work = 0;
        suppose_take(desk, &(EssayRemark){.kind = REMARK_SUPPOSE,
                                          .claim = remark->claim,
                                          .sentence = remark->sentence});
        return true;
    }
    if (remark->is_guess)
        report_guess(desk, remark->claim);
    return remark->is_guess;
}

// "So they are both odd" or "then n = 3k + 1", at the start, takes one case for all.
static bool take_as_only_case(Desk *desk, const EssayRemark *remark, const StringList *fresh) {
    const Expr *claim = remark->claim;
    const Expr *condition = claim_for_some(desk->arena, fresh, claim);
    const ExprList known = desk_known(desk);
    const DeskBlock *block = blocks_innermost(desk);
    const bool is_a_kind = claim->kind == EXPR_ODD || claim->kind == EXPR_EVEN ||
                           (claim->kind == EXPR_EQUAL && fresh->count == 1);
    if (!desk->mark || remark->kind != REMARK_CLAIM || desk->task.work > 1 ||
        (block && (block->kind != CLAUSE_CASE || fresh->count == 0 ||
                   desk->task.work > block->before.work + 1)) ||
        !is_a_kind || claim->arg[0]->kind != EXPR_NAME ||
        claims_alike(condition, desk_goal(desk)) ||
        follows_at_once(&known, claim_denied(desk->arena, condition)))
        return false;
    blocks_open(desk, CLAUSE_CASE, condition, remark);
    if (fresh->count > 0)
        desk_take(desk, statement_of(desk, claim, NULL));
    return true;
}

// "Either a < b or a > b", with those cases to follow.
static bool blames_the_cases(Desk *desk, const EssayRemark *remark, const Expr *claim) {
    const EssayRemark *next = desk_next_remark(desk);
    if (!desk->mark || remark->claim->kind != EXPR_OR || !next || next->kind != REMARK_SUPPOSE ||
        remark->is_guess)
        return false;
    const Judgement judgement =
        prover_judge(desk->arena, &(Sequent){desk_known(desk), claim}, EFFORT_LINE);
    if (judgement.verdict == VERDICT_REFUTED)
        desk_flaw(
            desk, desk->line, "This is a false step, so a case is missing: `%s` does not cover %s.",
            desk_text(desk, remark->claim), print_bindings(desk->arena, judgement.counterexample));
    return judgement.verdict == VERDICT_REFUTED;
}

static void take_claim(Desk *desk, const EssayRemark *remark) {
    const Statement statement = statement_of(desk, remark->claim, remark->cited);
    const LineResult result = support_try(desk, statement);
    if (result == LINE_FOLLOWS || desk->halted || take_as_existence(desk, remark) ||
        (result == LINE_DOES_NOT_FOLLOW && take_as_only_case(desk, remark, &statement.names)) ||
        take_another_way(desk, remark, &statement.names))
        return;
    const Expr *whole = claim_for_some(desk->arena, &statement.names, remark->claim);
    if (result == LINE_DOES_NOT_FOLLOW &&
        (blames_the_cases(desk, remark, whole) || shared_letter_report(desk, remark) ||
         induction_blames_base(desk, whole)))
        return;
    desk_take(desk, statement);
}

// In "n = 2k and n^2 = 4k^2" the first part names k, and the rest follows from it.
static bool take_in_turn(Desk *desk, const EssayRemark *remark, const StringList *fresh) {
    Arena *arena = desk->arena;
    const ExprList parts = claim_parts(arena, remark->claim);
    ExprList known = desk_known(desk);
    for (size_t i = 0; i < parts.count && fresh->count == 0; i++) {
        const Desk before = *desk;
        marking_judge_step(desk, remark, parts.items[i]);
        count_work(desk, remark, parts.items[i], &known);
        if (parts.count == 1)
            continue;
        EssayRemark part = *remark;
        part.claim = parts.items[i];
        if (expr_among(&known, part.claim) ||
            desk_try(desk, statement_of(desk, part.claim, remark->cited)) == LINE_FOLLOWS)
            continue;
        if (before.problems.count == desk->problems.count && !shared_letter_report(desk, remark))
            take_claim(desk, &part);
    }
    return fresh->count == 0 && parts.count > 1;
}

// In "b = ax, c = by and c = az", the last may be the goal.
static void judge_each_naming(Desk *desk, const EssayRemark *remark) {
    const ExprList parts = claim_parts(desk->arena, remark->claim);
    StringList named = desk_letters(desk);
    LIST_CLONE(desk->arena, &named);
    for (size_t i = 0; i < parts.count && parts.count > 1; i++) {
        const StringList own = claim_letters_besides(desk->arena, parts.items[i], &named);
        if (own.count > 0 && own.count == desk_new_letters(desk, parts.items[i]).count &&
            parts.items[i]->kind == EXPR_EQUAL && desk_goal(desk)->kind != EXPR_EXISTS)
            marking_judge_step(desk, remark, claim_for_some(desk->arena, &own, parts.items[i]));
        LIST_APPEND(desk->arena, &named, &own);
    }
}

void steps_state(Desk *desk, const EssayRemark *said) {
    Arena *arena = desk->arena;
    EssayRemark read = *said;
    const EssayRemark *remark = &read;
    if (said->kind == REMARK_CLAIM)
        support_factors(desk, said->claim);
    read.claim = sums_up(desk, said->claim) ? said->claim : best_reading(desk, said);
    if (remark->is_rule) {
        take_rule(desk, remark);
        return;
    }
    if (sums_up(desk, remark->claim) || only_sets_out(desk, remark))
        return;
    if (remark->kind == REMARK_CLAIM) {
        direction_begin(desk, NULL);
        blocks_leave_before(desk, remark);
    }
    if (remark->by_theorem &&
        (desk->task.examples == 0 || claim_has_letters(arena, remark->claim)) &&
        (desk->task.work > 0 || !claims_alike(remark->claim, desk_goal(desk))))
        desk->rule_sentence = remark->sentence;
    // A table with an entry for each remainder is an argument, and no list of examples.
    const ExprList entries = claim_parts(arena, remark->claim);
    int64_t modulus;
    if (entries.items[0]->kind == EXPR_CONGRUENT &&
        term_is_small(entries.items[0]->arg[2], &modulus) && modulus > 2 &&
        entries.count == (size_t)modulus) {
        desk->rule_sentence = remark->sentence;
        desk->task.work++;
    }
    const StringList fresh = desk_new_letters(desk, remark->claim);
    if (desk->aim && expr_same(desk->aim, remark->claim))
        desk->aim = NULL;
    // An identity such as (2k)^2 = 4k^2 holds for every k, and brings in no number.
    if (fresh.count > 0 && remark->kind == REMARK_CLAIM &&
        follows_at_once(&(ExprList){0}, remark->claim)) {
        desk->task.work++;
        return;
    }
    if (!names_its_letters(desk, remark, &fresh) || take_in_turn(desk, remark, &fresh))
        return;
    if (fresh.count > 0) {
        const ExprList known = desk_known(desk);
        const Expr *whole = claim_for_some(arena, &fresh, remark->claim);
        judge_each_naming(desk, remark);
        marking_judge_step(desk, remark, whole);
        count_work(desk, remark, whole, &known);
    }
    take_claim(desk, remark);
}
