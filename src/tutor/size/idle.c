#include "tutor/size/idle.h"

#include "base/text.h"
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/size/step_line.h"
#include "tutor/size/step_match.h"

const Expr *claim_off_the_board(Arena *arena, const Expr *expr) {
    if (expr_is_board_term(expr)) {
        const Expr *name = expr_name(arena, print_expr(arena, expr));
        return expr_is_claim(expr) ? expr_binary(arena, EXPR_EQUAL, name, expr_int(arena, 1))
                                   : name;
    }
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = claim_off_the_board(arena, expr->arg[i]);
    return expr_with_args(arena, expr, args);
}

bool claim_is_truism(Arena *arena, const Expr *claim) {
    if (fact_is_quantified(claim))
        return false;
    const Sequent alone = {.goal =
                               expand_as_linear(arena, claim_off_the_board(arena, claim), false)};
    return prover_prove(arena, &alone, 0, EFFORT_GLANCE) != NULL;
}

bool claim_is_general_knowledge(Arena *arena, const Expr *claim) {
    const Sequent alone = {.goal = claim_off_the_board(arena, claim)};
    return shape_find(claim, shape_is_remainder) && shape_find(claim, shape_is_nonlinear) &&
           !prover_prove(arena, &alone, 0, EFFORT_GLANCE) &&
           prover_prove(arena, &alone, METHOD_REMAINDERS, EFFORT_GLANCE);
}

const Expr *claim_stride(Arena *arena, const Expr *equation, const char *name) {
    const Expr *gap = expr_binary(arena, EXPR_SUBTRACT, equation->arg[1], equation->arg[0]);
    const Expr *next = expr_binary(arena, EXPR_ADD, expr_name(arena, name), expr_int(arena, 1));
    return expand_term(
        arena, expr_binary(arena, EXPR_SUBTRACT, expr_substitute(arena, gap, name, next), gap));
}

// Its numbers and names, but for the 0 and the 1 with which a term can be padded.
static void add_leaves(Arena *arena, const Expr *term, StringList *leaves) {
    const bool is_padding = term->kind == EXPR_NUMBER && mpz_cmpabs_ui(term->number, 1) <= 0;
    if (expr_arity(term) == 0 && !is_padding)
        LIST_PUSH(arena, leaves, print_expr(arena, term));
    if (term->kind == EXPR_SUM || term->kind == EXPR_PRODUCT || term->kind == EXPR_POWER)
        LIST_PUSH(arena, leaves, "...");
    for (size_t i = 0; i < expr_arity(term); i++)
        add_leaves(arena, term->arg[i], leaves);
}

static bool only_reorders(Arena *arena, const Expr *equation) {
    const char *sides[2];
    for (size_t i = 0; i < 2; i++) {
        StringList leaves = {0};
        add_leaves(arena, equation->arg[i], &leaves);
        strings_sort(&leaves);
        sides[i] = text_join(arena, &leaves, " ");
    }
    return same_text(sides[0], sides[1]);
}

// Whether some formula in `within` is this term, once both are multiplied out.
static bool is_at_hand(Arena *arena, const Expr *term, const Expr *within) {
    if (expr_arity(within) == 0 || !shape_find(within, shape_is_unknown))
        return false;
    if (!expr_is_claim(within) &&
        expr_same(expand_term(arena, expr_binary(arena, EXPR_SUBTRACT, term, within)),
                  expr_int(arena, 0)))
        return true;
    for (size_t i = 0; i < expr_arity(within) && !expr_binds(within); i++)
        if (is_at_hand(arena, term, within->arg[i]))
            return true;
    return false;
}

static bool speaks_of_what_is_at_hand(Arena *arena, const Expr *claim, const Purpose *purpose) {
    size_t named = 0;
    for (size_t i = 0; i < purpose->move_names.count; i++)
        named += expr_mentions(claim, purpose->move_names.items[i]);
    if (claim->kind == EXPR_EQUAL && named > 1 && named == purpose->move_names.count)
        return true;
    for (size_t i = 0; i < expr_arity(claim); i++) {
        const Expr *side = claim->arg[i]->kind == EXPR_MOD ? claim->arg[i]->arg[0] : claim->arg[i];
        if (!expr_is_claim(side) &&
            (is_at_hand(arena, side, purpose->goal) ||
             (purpose->worked_out && is_at_hand(arena, side, purpose->worked_out)) ||
             is_at_hand(arena, side, expr_all_of(arena, &purpose->given))))
            return true;
    }
    return false;
}

static bool is_about_size(const Expr *expr) {
    return expr->kind == EXPR_UNEQUAL || expr->kind == EXPR_NOT || expr->kind == EXPR_FALSE ||
           shape_is_signed(expr);
}

bool claim_is_an_example(const Expr *claim) {
    if (claim->kind == EXPR_IMPLIES)
        return claim->arg[0]->kind == EXPR_EQUAL && claim->arg[0]->arg[1]->kind == EXPR_NUMBER &&
               claim->arg[1]->kind != EXPR_FALSE && !shape_find(claim->arg[1], shape_is_unknown);
    return expr_is_comparison(claim) && !expr_contains(claim, EXPR_MOD) &&
           !expr_contains(claim, EXPR_CALL) && !shape_find(claim, shape_is_unknown);
}

// The term whose parity or remainder is all that the claim speaks of; or NULL.
static const Expr *dividend_of(const Expr *claim) {
    while (claim->kind == EXPR_NOT || ((claim->kind == EXPR_EQUAL || claim->kind == EXPR_UNEQUAL) &&
                                       claim->arg[1]->kind == EXPR_NUMBER))
        claim = claim->arg[0];
    return shape_dividend(claim);
}

// An induction gives its hypothesis behind a premise, and `n mod 2 = 1` is `n is odd` again.
static bool repeats_a_given(Arena *arena, const Expr *claim, const ExprList *given) {
    for (size_t i = 0; i < given->count; i++) {
        const Expr *fact = given->items[i];
        while (fact->kind == EXPR_IMPLIES && expr_is_inequality(fact->arg[0]))
            fact = fact->arg[1];
        if (expr_same(fact, claim) ||
            (dividend_of(fact) && dividend_of(claim) &&
             expr_same(dividend_of(fact), dividend_of(claim)) &&
             claim_is_truism(arena, expr_binary(arena, EXPR_IFF, fact, claim))))
            return true;
    }
    return false;
}

static bool has_the_value_of(const Expr *within, const Expr *term) {
    if (!expr_is_claim(within) &&
        eval_holds(&(Expr){.kind = EXPR_EQUAL, .arg = {within, term}}, &(Scene){0}))
        return true;
    for (size_t i = 0; i < expr_arity(within) && !expr_binds(within); i++)
        if (has_the_value_of(within->arg[i], term))
            return true;
    return false;
}

// For a goal in plain numbers, such as `2^1 > 1`, neither `5 > 3` nor `n >= 1` does anything.
static bool is_beside_a_plain_goal(const Expr *claim, const Expr *goal) {
    if (goal->kind == EXPR_FALSE || shape_find(goal, shape_is_unknown) ||
        !(expr_is_comparison(claim) || dividend_of(claim)))
        return false;
    const Expr *subject = dividend_of(claim) ? dividend_of(claim) : claim->arg[0];
    return shape_find(claim, shape_is_unknown) ? subject->kind == EXPR_NAME
                                               : !has_the_value_of(goal, subject);
}

bool claim_is_idle(Arena *arena, const Expr *claim, const Purpose *purpose) {
    if (claim->kind == EXPR_AND)
        return claim_is_idle(arena, claim->arg[0], purpose) &&
               claim_is_idle(arena, claim->arg[1], purpose);
    if (claim->kind == EXPR_FALSE || expr_same(claim, purpose->goal))
        return false;
    if (repeats_a_given(arena, claim, &purpose->given) ||
        is_beside_a_plain_goal(claim, purpose->goal) ||
        (claim->kind == EXPR_IMPLIES && claim_is_an_example(claim)))
        return true;
    if (!shape_find(claim, shape_is_unknown))
        return eval_holds(claim, &(Scene){0}) &&
               (purpose->goal->kind == EXPR_FALSE || shape_find(purpose->goal, shape_is_unknown) ||
                (expr_is_comparison(claim) && expr_same(claim->arg[0], claim->arg[1]) &&
                 purpose->goal->kind != EXPR_EQUAL));
    if (expr_is_inequality(claim) && !shape_find(purpose->goal, expr_is_inequality)) {
        const Sequent alone = {.goal = claim_off_the_board(arena, claim)};
        if ((!purpose->bounds_matter && !shape_find(purpose->goal, is_about_size)) ||
            (!shape_find(claim, shape_is_signed) && prover_prove(arena, &alone, 0, EFFORT_GLANCE)))
            return true;
    }
    return claim_is_truism(arena, claim) &&
           (expr_is_inequality(claim) ||
            (claim->kind == EXPR_EQUAL && only_reorders(arena, claim)) ||
            !speaks_of_what_is_at_hand(arena, claim, purpose));
}

bool fact_settles(Arena *arena, const Expr *fact, const Expr *theorem) {
    ExprList claims = {0};
    LIST_PUSH(arena, &claims, theorem);
    const ExprList instances = step_matches(arena, fact, &claims);
    for (size_t i = 0; i < instances.count; i++)
        if (claim_is_truism(arena, expr_binary(arena, EXPR_IMPLIES, instances.items[i], theorem)))
            return !claim_is_truism(arena, theorem) || expr_same(instances.items[i], theorem);
    return false;
}
