#include "tutor/size/reason.h"

#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/size/idle.h"

static bool is_defined_by_the_one_before(const Expr *expr) {
    return expr->kind == EXPR_SUM || expr->kind == EXPR_PRODUCT ||
           (expr->kind == EXPR_CALL && expr->function->measure);
}

// With a name for each such term, so that the prover cannot open its definition.
static const Expr *sealed(Arena *arena, const Expr *expr) {
    const Expr *args[3] = {0};
    const bool seals = is_defined_by_the_one_before(expr);
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = seals ? expand_term(arena, expr->arg[i]) : sealed(arena, expr->arg[i]);
    expr = expr_with_args(arena, expr, args);
    return seals ? expr_name(arena, print_expr(arena, expr)) : expr;
}

static Judgement judgement_of(Arena *arena, const ExprList *facts, const ExprList *more,
                              const Expr *goal) {
    Sequent sequent = {.goal = sealed(arena, claim_off_the_board(arena, goal))};
    ExprList all = {0};
    LIST_APPEND(arena, &all, facts);
    LIST_APPEND(arena, &all, more);
    for (size_t i = 0; i < all.count; i++)
        LIST_PUSH(arena, &sequent.facts, sealed(arena, claim_off_the_board(arena, all.items[i])));
    return prover_judge(arena, &sequent, EFFORT_GLANCE);
}

static Verdict judged(Arena *arena, const ExprList *facts, const ExprList *more, const Expr *goal) {
    return judgement_of(arena, facts, more, goal).verdict;
}

// As "you cannot take 5" does, where a multiple of 5 must not be left.
static bool rules_out(Arena *arena, const ExprList *claims, const Binding *values) {
    ExprList equations = {0};
    for (; values; values = values->next)
        LIST_PUSH(arena, &equations,
                  expr_binary(arena, EXPR_EQUAL, expr_name(arena, values->name),
                              expr_integer(arena, values->value)));
    return judged(arena, &equations, claims, expr_leaf(arena, EXPR_FALSE)) == VERDICT_PROVED;
}

bool reason_falls_short(Arena *arena, const ExprList *claims, const Expr *goal) {
    return judged(arena, claims, &(ExprList){0}, goal) == VERDICT_REFUTED;
}

bool reason_facts_clash(Arena *arena, const Need *need) {
    return judged(arena, &need->given, &(ExprList){0}, expr_leaf(arena, EXPR_FALSE)) ==
           VERDICT_PROVED;
}

static Bearing bearing_of(Verdict verdict) {
    return verdict == VERDICT_PROVED    ? BEARS_ON_IT
           : verdict == VERDICT_REFUTED ? BESIDE_THE_POINT
                                        : BEARING_UNKNOWN;
}

bool reason_is_in_the_goal(Arena *arena, const Need *need, const Expr *claim,
                           bool says_it_is_kept) {
    ExprList known = {0};
    expr_split(arena, need->goal, EXPR_AND, &known);
    if (expr_among(&known, claim))
        return true;
    if (says_it_is_kept && expr_is_claim(need->before_move))
        LIST_PUSH(arena, &known, need->before_move);
    // A quantity is kept by keeping it at its starting value.
    for (size_t i = 0; i < need->given.count; i++)
        if (expr_contains(need->given.items[i], EXPR_INITIAL))
            LIST_PUSH(arena, &known, need->given.items[i]);
    return judged(arena, &known, &(ExprList){0}, claim) == VERDICT_PROVED;
}

// It has a letter that the prover could not connect with what is given.
static bool is_foreign(Arena *arena, const Expr *claim, const Expr *known) {
    StringList names = {0};
    expr_free_names(arena, claim, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!expr_mentions(known, names.items[i]))
            return true;
    return false;
}

static Bearing bearing_on_move(Arena *arena, const Need *need, const ExprList *claims) {
    const ExprList none = {0};
    ExprList given = {0};
    ExprList kept = {0};
    expr_split(arena, expr_all_of(arena, &need->given), EXPR_AND, &given);
    if (expr_is_claim(need->before_move))
        expr_split(arena, need->before_move, EXPR_AND, &kept);
    // The rule is out of sight where a move is on entries.
    if (judged(arena, &given, &none, need->goal) != VERDICT_PROVED ||
        reason_facts_clash(arena, need))
        return BEARING_UNKNOWN;
    Bearing bearing = BESIDE_THE_POINT;
    for (size_t i = 0; i < given.count && bearing != BEARS_ON_IT; i++) {
        ExprList others = {0};
        for (size_t j = 0; j < given.count; j++)
            if (j != i)
                LIST_PUSH(arena, &others, given.items[j]);
        if (expr_among(&kept, given.items[i]))
            continue;
        const Judgement without = judgement_of(arena, &others, &none, need->goal);
        if (without.verdict == VERDICT_PROVED)
            continue;
        if (without.verdict == VERDICT_REFUTED && !expr_contains(given.items[i], EXPR_AFTER) &&
            rules_out(arena, claims, without.counterexample))
            return BEARS_ON_IT;
        const Bearing in_its_place = bearing_of(judged(arena, &others, claims, need->goal));
        bearing = in_its_place == BESIDE_THE_POINT ? bearing : in_its_place;
    }
    return bearing;
}

Bearing reason_bearing(Arena *arena, const Need *need, const ExprList *claims) {
    if (claims->count == 0)
        return BESIDE_THE_POINT;
    if (is_foreign(arena, expr_all_of(arena, claims),
                   expr_binary(arena, EXPR_AND, expr_all_of(arena, &need->given), need->goal)))
        return BEARING_UNKNOWN;
    if (need->before_move)
        return bearing_on_move(arena, need, claims);
    // Here it is the definition that the goal cannot do without.
    if (shape_find(need->goal, is_defined_by_the_one_before) &&
        judged(arena, &need->given, &(ExprList){0}, need->goal) == VERDICT_REFUTED)
        return bearing_of(judged(arena, &need->given, claims, need->goal));
    return BEARING_UNKNOWN;
}
