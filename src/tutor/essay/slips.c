// Where the facts clash the checker can prove anything, even a slip in algebra. So a step among the
// same powers must follow by adding and substituting, or else from facts that do not clash.
#include "logic/prover/counterexample.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static bool is_polynomial(const Expr *expr) {
    bool is = expr_is_comparison(expr) || expr->kind <= EXPR_MULTIPLY ||
              (expr->kind == EXPR_POWER && expr->arg[1]->kind == EXPR_NUMBER);
    for (size_t i = 0; i < expr_arity(expr) && is; i++)
        is = is_polynomial(expr->arg[i]);
    return is;
}

// The facts and the claim, with 2k put for a wherever a = 2k is known.
static ExprList with_letters_put_in(Arena *arena, const ExprList *known, const Expr **claim) {
    ExprList facts = {0};
    for (size_t i = 0; i < known->count; i++)
        if (is_polynomial(known->items[i]))
            LIST_PUSH(arena, &facts, known->items[i]);
    for (size_t i = 0; i < facts.count; i++) {
        const Expr *fact = facts.items[i];
        if (fact->kind != EXPR_EQUAL || fact->arg[0]->kind != EXPR_NAME ||
            expr_mentions(fact->arg[1], fact->arg[0]->name))
            continue;
        for (size_t j = 0; j < facts.count; j++)
            facts.items[j] =
                expr_substitute(arena, facts.items[j], fact->arg[0]->name, fact->arg[1]);
        *claim = expr_substitute(arena, *claim, fact->arg[0]->name, fact->arg[1]);
    }
    return facts;
}

// Whether the highest powers differ from those of every known equation, as after multiplying or
// cancelling a letter.
static bool changes_the_powers(const ExprList *facts, const Expr *claim, Arena *arena) {
    StringList powers = {0};
    expr_free_names(arena, expand_as_linear(arena, expr_all_of(arena, facts), true), &powers);
    return claim_letters_besides(arena, expand_as_linear(arena, claim, true), &powers).count > 0;
}

// With its constant made a multiple of a new letter, an equation such as 2x = 1 can hold.
static const Expr *without_its_clash(Arena *arena, const Expr *equation) {
    const Expr *gap = expr_binary(arena, EXPR_SUBTRACT, equation->arg[0], equation->arg[1]);
    const Expr *constant = gap;
    StringList letters = {0};
    expr_free_names(arena, gap, &letters);
    for (size_t i = 0; i < letters.count; i++)
        constant = expr_substitute(arena, constant, letters.items[i], expr_int(arena, 0));
    return expr_binary(arena, EXPR_EQUAL, gap,
                       expr_binary(arena, EXPR_MULTIPLY, constant, expr_name(arena, "a scale")));
}

static bool is_a_sum_of_equations(Arena *arena, const ExprList *known, const Expr *part) {
    ExprList equations = {0};
    for (size_t i = 0; i < known->count; i++)
        if (known->items[i]->kind == EXPR_EQUAL)
            LIST_PUSH(arena, &equations, known->items[i]);
    ExprList solved = with_letters_put_in(arena, &equations, &part);
    if (changes_the_powers(&solved, part, arena))
        return true;
    for (size_t i = 0; i < solved.count; i++)
        solved.items[i] = without_its_clash(arena, solved.items[i]);
    return follows_linearly(&solved, without_its_clash(arena, part));
}

// Takes the facts in turn, and leaves out each one that no small values allow beside the rest.
static bool follows_with_no_clash(Arena *arena, const ExprList *known, const Expr *part,
                                  bool newest_first) {
    Sequent sequent = {.goal = expr_leaf(arena, EXPR_FALSE)};
    const Binding *values;
    for (size_t i = 0; i < known->count; i++) {
        LIST_PUSH(arena, &sequent.facts, known->items[newest_first ? known->count - 1 - i : i]);
        sequent.facts.count -= !counterexample_find(arena, &sequent, EFFORT_GLANCE, &values);
    }
    sequent.goal = part;
    return !counterexample_find(arena, &sequent, EFFORT_LINE, &values);
}

bool slip_leans_on_the_clash(Arena *arena, const ExprList *known, const Expr *step) {
    return !follows_with_no_clash(arena, known, step, true) &&
           !follows_with_no_clash(arena, known, step, false);
}

bool slip_is_in(Arena *arena, const ExprList *known, const Expr *part) {
    if (!is_polynomial(part) || !claim_has_letters(arena, part))
        return false;
    if (part->kind == EXPR_EQUAL)
        return !is_a_sum_of_equations(arena, known, part) &&
               slip_leans_on_the_clash(arena, known, part);
    const Expr *last = known->items[known->count - 1];
    if (last->kind != part->kind || !is_polynomial(last) || !shape_find(part, shape_is_nonlinear) ||
        !shape_find(last, shape_is_nonlinear))
        return false;
    const ExprList solved = with_letters_put_in(arena, known, &part);
    return expr_same(last->arg[1], part->arg[1]) && !follows_linearly(&solved, part) &&
           !changes_the_powers(&solved, part, arena) && !claim_is_evident(part);
}
