#include "logic/prover/claim.h"

#include "logic/values/print.h"
#include "trusted/terms/meaning.h"

enum { STEPS_FOR_SIZES = 5000000, STEPS_FOR_CULPRIT = 2000000 };

static Sequent sequent_of(const ExprList *facts, const Expr *goal) {
    return (Sequent){.facts = facts ? *facts : (ExprList){0}, .goal = goal};
}

// The first constant in `expr` that is past the limit on a number's size, or NULL.
static const Expr *oversized_part(const Expr *expr, int64_t *steps, Error *error) {
    if (!expr_is_claim(expr) && expr_arity(expr) > 0) {
        mpq_t value;
        mpq_init(value);
        EvalStatus status = eval_term_within(expr, NULL, steps, value, NULL);
        if (status == EVAL_TOO_LARGE)
            eval_term(expr, NULL, value, error);
        mpq_clear(value);
        if (status == EVAL_OK || status == EVAL_TOO_LARGE)
            return status == EVAL_OK ? NULL : expr;
    }
    bool holds = false;
    if ((expr->kind == EXPR_DIVIDES || expr->kind == EXPR_CONGRUENT) &&
        eval_claim_within(expr, NULL, steps, &holds, NULL) == EVAL_OK)
        return NULL; // a remainder may be known although the number is not
    const Expr *part = NULL;
    for (size_t i = 0; i < expr_arity(expr) && !part; i++)
        part = oversized_part(expr->arg[i], steps, error);
    return part;
}

static bool surely_holds(const Expr *claim, const Scene *scene, int64_t *steps) {
    bool holds = false;
    return claim->kind == EXPR_TRUE ||
           (eval_claim_within(claim, scene, steps, &holds, NULL) == EVAL_OK && holds);
}

// The innermost operation that may have no meaning in this scene.
static const Expr *find_culprit(Arena *arena, const Expr *expr, const Scene *scene,
                                int64_t *steps) {
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (!surely_holds(meaning_condition(arena, expr->arg[i]), scene, steps))
            return find_culprit(arena, expr->arg[i], scene, steps);
    return expr;
}

static const Binding *values_in(Arena *arena, const Expr *expr, const Binding *values) {
    if (!values)
        return NULL;
    const Binding *rest = values_in(arena, expr, values->next);
    return expr_mentions(expr, values->name) ? binding_add(arena, rest, values->name, values->value)
                                             : rest;
}

// Gives a value to each name that had no part in the fault, so that the term can be worked out.
static const Binding *completed(Arena *arena, const Expr *expr, const Binding *values) {
    StringList names = {0};
    expr_free_names(arena, expr, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!binding_find(values, names.items[i]))
            values = binding_add(arena, values, names.items[i], arena_int(arena, 1));
    return values;
}

static void explain_no_meaning(Arena *arena, const Expr *expr, const char *text,
                               const Binding *values, Error *error) {
    const Scene scene = {.names = completed(arena, expr, values)};
    int64_t steps = STEPS_FOR_CULPRIT;
    const Expr *culprit = find_culprit(arena, expr, &scene, &steps);
    const Expr *need = meaning_of_operation(arena, culprit);
    const Binding *causes = values_in(arena, need, values);
    Error worked_out;
    mpq_t value;
    mpq_init(value);
    const bool shown =
        eval_term_within(culprit, &scene, &steps, value, &worked_out) == EVAL_NO_MEANING;
    mpq_clear(value);
    if (!shown) {
        error_set(error, "`%.200s` does not have a meaning at every value that it is used for.",
                  print_expr(arena, culprit));
        error_fix(error, "It needs `%.200s`.", print_expr(arena, need));
    } else if (!causes) {
        error_set(error, "%s", worked_out.cause);
    } else {
        error_set(error, "When %.200s, %s", print_bindings(arena, causes), worked_out.cause);
        error_fix(error, "Put a condition first: `%.200s implies ...`.", print_expr(arena, need));
    }
    if (text)
        error_point(error, text, culprit->offset);
}

static Judgement judge_meaning(Arena *arena, const Sequent *claim, const char *text, Effort effort,
                               Error *error) {
    int64_t steps = STEPS_FOR_SIZES;
    const Expr *oversized = oversized_part(claim->goal, &steps, error);
    if (oversized) {
        if (text)
            error_point(error, text, oversized->offset);
        return (Judgement){.verdict = VERDICT_REFUTED};
    }
    const Sequent meaning = verdict_meaning(arena, claim);
    if (meaning.goal->kind == EXPR_TRUE)
        return (Judgement){.verdict = VERDICT_PROVED};
    const Judgement judgement = prover_judge(arena, &meaning, effort);
    if (judgement.verdict == VERDICT_REFUTED)
        explain_no_meaning(arena, claim->goal, text, judgement.counterexample, error);
    return judgement;
}

Verdict claim_check_meaning(Arena *arena, const ExprList *facts, const Expr *expr, const char *text,
                            Effort effort, Error *error) {
    const Sequent sequent = sequent_of(facts, expr);
    return judge_meaning(arena, &sequent, text, effort, error).verdict;
}

bool claim_judge(Arena *arena, const ExprList *facts, const Expr *claim, const char *text,
                 Effort effort, JudgedClaim *judged, Error *error) {
    *judged = (JudgedClaim){.sequent = sequent_of(facts, claim)};
    const Sequent *sequent = &judged->sequent;
    const Judgement meaning =
        judge_meaning(arena, sequent, text, effort == EFFORT_FULL ? EFFORT_LINE : effort, error);
    if (meaning.verdict == VERDICT_REFUTED)
        return false;
    judged->judgement = prover_judge(arena, sequent, effort);
    if (judged->judgement.verdict == VERDICT_PROVED) {
        judged->judgement.verdict =
            verdict_from(arena, sequent, meaning.theorem, judged->judgement.theorem);
        judged->lacks_only_meaning = judged->judgement.verdict != VERDICT_PROVED;
    }
    return true;
}
