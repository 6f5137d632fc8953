// Hands statements to the checker, and keeps their problems at the essay's own lines.
#include "tutor/essay/desk.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/essay/likeness.h"

void desk_report(Desk *desk, LineResult result, size_t line, const char *message) {
    for (size_t i = 0; i < desk->problems.count; i++) {
        ProofProblem *old = &desk->problems.items[i];
        if (old->line != line)
            continue;
        if (old->result < result)
            *old = (ProofProblem){.result = result, .line = line, .message = message};
        return;
    }
    LIST_PUSH(desk->arena, &desk->problems,
              (ProofProblem){.result = result, .line = line, .message = message});
}

void desk_flaw(Desk *desk, size_t line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (!desk->halted)
        desk_report(desk, LINE_DOES_NOT_FOLLOW, line, arena_vformat(desk->arena, format, values));
    va_end(values);
    desk->halted = true;
}

static const char *in_own_letters(const Desk *desk, const char *message) {
    const EssayInduction *induction = &desk->induction;
    if (induction->phase != PHASE_STEP || !induction->letter)
        return message;
    return arena_format(desk->arena, "%s Here %s stands for your %s.", message,
                        desk_text(desk, induction->meaning), induction->letter);
}

bool desk_take(Desk *desk, Statement statement) {
    if (desk->halted)
        return false;
    LineReport report;
    desk->origins.count = desk->now.taken++;
    LIST_PUSH(desk->arena, &desk->origins, desk->line);
    desk->now.proof = proof_take_one(desk->arena, desk->now.proof, statement, &report);
    for (size_t i = 0; i < report.problems.count; i++) {
        const ProofProblem *problem = &report.problems.items[i];
        const bool false_step = problem->result == LINE_DOES_NOT_FOLLOW &&
                                (statement.kind == CLAUSE_CLAIM || statement.kind == CLAUSE_OBTAIN);
        const char *message = in_own_letters(desk, problem->message);
        desk_report(desk, problem->result, desk->origins.items[problem->line - 1],
                    false_step ? arena_format(desk->arena, "This is a false step. %s", message)
                               : message);
    }
    if (statement.kind >= CLAUSE_CLAIM && !desk->lemma && desk->blocks.count == 0 &&
        desk->uses.count == 0 &&
        (statement.kind == CLAUSE_CLAIM || statement.kind == CLAUSE_OBTAIN ||
         statement.kind == CLAUSE_USE))
        LIST_PUSH(desk->arena, &desk->opening, statement);
    return report.problems.count == 0;
}

bool desk_would_take(const Desk *desk, Statement statement) {
    Arena *scratch = arena_new();
    LineReport report;
    proof_take_one(scratch, desk->now.proof, statement, &report);
    arena_free(scratch);
    return report.result == LINE_FOLLOWS;
}

ProofPart desk_part(const Desk *desk) {
    ProofPart part = {.goal = desk->theorem->claim};
    proof_part(desk->arena, desk->now.proof, &part);
    return part;
}

ExprList desk_known(const Desk *desk) {
    const ProofPart part = desk_part(desk);
    ExprList known = {0};
    for (size_t i = 0; i < part.given.count; i++)
        expr_split(desk->arena, part.given.items[i], EXPR_AND, &known);
    for (size_t i = 0; i < part.lines.count; i++)
        expr_split(desk->arena, part.lines.items[i], EXPR_AND, &known);
    return known;
}

const Expr *desk_goal(const Desk *desk) {
    return desk->induction.phase == PHASE_STEP && desk->induction.strong ? desk->induction.next
                                                                         : desk_part(desk).goal;
}

bool desk_knows_letter(const Desk *desk, const char *name) {
    const Scope scope = proof_scope(desk->arena, desk->now.proof);
    return strings_contain(&scope.names, name);
}

const char *desk_text(const Desk *desk, const Expr *expr) {
    return print_expr(desk->arena, expr);
}

static void start_again(Desk *desk, Statement heading) {
    desk->now = desk->above;
    desk->blocks.count = desk->work = desk->examples = 0;
    functions_of(desk->arena, desk->theorem->claim, &heading.functions);
    desk_take(desk, heading);
}

void desk_open_theorem(Desk *desk) {
    const size_t line = desk->line;
    desk->line = desk->theorem_line;
    desk->lemma = NULL;
    start_again(desk, (Statement){.kind = CLAUSE_THEOREM, .theorem = desk->theorem});
    desk->line = line;
}

// No name that can be typed has a space in it.
static const char *lemma_name(const Desk *desk) {
    return arena_format(desk->arena, "part %zu", desk->uses.count + 1);
}

void desk_open_lemma(Desk *desk, const ExprList *premises, const Expr *claim) {
    desk->gives = claim;
    desk->lemma = premises->count == 0 ? claim
                                       : expr_binary(desk->arena, EXPR_IMPLIES,
                                                     expr_all_of(desk->arena, premises), claim);
    start_again(desk,
                (Statement){.kind = CLAUSE_LEMMA, .name = lemma_name(desk), .expr = desk->lemma});
}

static void conclude(Desk *desk) {
    if (desk->induction.phase != PHASE_NONE)
        induction_end(desk);
    else
        blocks_close(desk);
}

static void take_qed(Desk *desk) {
    desk_take(desk, (Statement){.kind = CLAUSE_QED});
    desk->induction.phase = PHASE_NONE;
}

void desk_close_lemma(Desk *desk) {
    if (!desk->lemma)
        return;
    conclude(desk);
    take_qed(desk);
    const Statement use = {.kind = CLAUSE_CLAIM, .expr = desk->gives, .cited = lemma_name(desk)};
    LIST_PUSH(desk->arena, &desk->uses, use);
    desk->above = desk->now;
    desk->direction = -1;
    desk_open_theorem(desk);
}

void desk_finish(Desk *desk) {
    desk_close_lemma(desk);
    direction_check_both(desk);
    if (desk->uses.count == 0)
        conclude(desk);
    else if (desk->problems.count > 0)
        return;
    for (size_t i = 0; i < desk->opening.count && desk->uses.count > 0; i++)
        if (desk->opening.items[i].kind == CLAUSE_USE)
            desk_take(desk, desk->opening.items[i]);
    for (size_t i = 0; i < desk->uses.count; i++)
        desk_take(desk, desk->uses.items[i]);
    take_qed(desk);
}
