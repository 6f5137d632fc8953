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
    if (!desk->halted && desk->problems.count > 0 &&
        desk->problems.items[desk->problems.count - 1].line == line)
        desk->problems.count--;
    if (!desk->halted)
        desk_report(desk, LINE_DOES_NOT_FOLLOW, line, arena_vformat(desk->arena, format, values));
    va_end(values);
    desk->halted = true;
}

static void keep(Desk *desk, const Proof *proof, Statement statement, bool refused) {
    desk->origins.count = desk->now.taken++;
    LIST_PUSH(desk->arena, &desk->origins, desk->line);
    desk->now.proof = proof;
    statement.line = desk->line;
    statement.refused = statement.refused || refused;
    LIST_PUSH(desk->arena, &desk->task.statements, statement);
}

bool desk_take(Desk *desk, Statement statement) {
    if (desk->halted)
        return false;
    LineReport report;
    const Proof *proof = proof_take_one(desk->arena, desk->now.proof, statement, &report);
    keep(desk, proof, statement, report.problems.count > 0);
    for (size_t i = 0; i < report.problems.count && !statement.refused; i++) {
        const ProofProblem *problem = &report.problems.items[i];
        const bool false_step = problem->result == LINE_DOES_NOT_FOLLOW &&
                                (statement.kind == CLAUSE_CLAIM || statement.kind == CLAUSE_OBTAIN);
        desk_report(desk, problem->result, desk->origins.items[problem->line - 1],
                    false_step
                        ? arena_format(desk->arena, "This is a false step. I read it as `%s`. %s",
                                       desk_text(desk, statement.expr), problem->message)
                        : problem->message);
    }
    return report.problems.count == 0;
}

bool desk_claim(Desk *desk, const Expr *claim, const char *cited) {
    return desk_take(desk, (Statement){.kind = CLAUSE_CLAIM, .expr = claim, .cited = cited});
}

LineResult desk_try(Desk *desk, Statement statement) {
    if (desk->halted)
        return LINE_UNREADABLE;
    LineReport report;
    const Proof *proof = proof_take_one(desk->arena, desk->now.proof, statement, &report);
    if (report.result == LINE_FOLLOWS)
        keep(desk, proof, statement, false);
    return report.result;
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
    return desk_part(desk).goal;
}

Standing desk_standing(const Desk *desk) {
    bool in_a_case = false;
    for (size_t i = 0; i < desk->task.blocks.count; i++)
        in_a_case = in_a_case || desk->task.blocks.items[i].kind == CLAUSE_CASE;
    return (Standing){.known = desk_known(desk),
                      .goal = blocks_are_supposing(desk) ? expr_leaf(desk->arena, EXPR_FALSE)
                                                         : desk_goal(desk),
                      .line = desk->line,
                      .work = desk->task.work,
                      .examples = desk->task.examples,
                      .in_a_case = in_a_case};
}

const EssayRemark *desk_next_remark(const Desk *desk) {
    return desk->at + 1 < desk->remarks.count ? &desk->remarks.items[desk->at + 1] : NULL;
}

StringList desk_letters(const Desk *desk) {
    return proof_scope(desk->arena, desk->now.proof).names;
}

StringList desk_new_letters(const Desk *desk, const Expr *claim) {
    const StringList known = desk_letters(desk);
    return claim_letters_besides(desk->arena, claim, &known);
}

const char *desk_text(const Desk *desk, const Expr *expr) {
    return print_expr(desk->arena, expr);
}
