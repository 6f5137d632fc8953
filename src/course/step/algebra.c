#include "course/step/algebra.h"

#include "logic/values/print.h"
#include "tutor/size/idle.h"

const Expr *algebra_put_values(Arena *arena, const Expr *expr, const Binding *values) {
    for (const Binding *at = values; at; at = at->next)
        expr = expr_substitute(arena, expr, at->name, expr_integer(arena, at->value));
    return expr;
}

Judgement algebra_follows(Arena *arena, const Expr *given, const Expr *also, const Expr *goal) {
    Sequent *sequent = ARENA_NEW(arena, Sequent);
    sequent->goal = claim_off_the_board(arena, goal);
    LIST_PUSH(arena, &sequent->facts, claim_off_the_board(arena, given));
    if (also)
        LIST_PUSH(arena, &sequent->facts, claim_off_the_board(arena, also));
    Judgement judgement = prover_judge(arena, sequent, EFFORT_FULL);
    if (judgement.verdict == VERDICT_PROVED && !theorem_states(judgement.theorem, sequent))
        judgement.verdict = VERDICT_UNKNOWN;
    return judgement;
}

bool algebra_same(Arena *arena, const Expr *given, const Expr *a, const Expr *b) {
    if (expr_is_claim(a) != expr_is_claim(b))
        return false;
    if (expr_same(a, b))
        return true;
    const Expr *goal = expr_binary(arena, expr_is_claim(a) ? EXPR_IFF : EXPR_EQUAL, a, b);
    return algebra_follows(arena, given, NULL, goal).verdict == VERDICT_PROVED;
}

size_t algebra_size(const Expr *expr) {
    size_t size = 1;
    for (size_t i = 0; i < expr_arity(expr); i++)
        size += algebra_size(expr->arg[i]);
    return size;
}

size_t algebra_written_degree(const Expr *term) {
    enum { HIGHEST = 1000 };
    size_t degree = term->kind == EXPR_NAME;
    for (size_t i = 0; i < expr_arity(term); i++) {
        size_t part = algebra_written_degree(term->arg[i]);
        degree = term->kind == EXPR_MULTIPLY ? degree + part : degree > part ? degree : part;
    }
    const Expr *power = term->kind == EXPR_POWER ? term->arg[1] : NULL;
    if (power && power->kind == EXPR_NUMBER && mpz_cmpabs_ui(power->number, HIGHEST) < 0)
        degree *= mpz_get_ui(power->number);
    return degree < HIGHEST ? degree : HIGHEST;
}

// sides[0] gets what is added, and sides[1] what is taken away.
static void split_sum(Arena *arena, const Expr *term, bool negative, ExprList sides[2]) {
    if (term->kind == EXPR_ADD || term->kind == EXPR_SUBTRACT) {
        split_sum(arena, term->arg[0], negative, sides);
        split_sum(arena, term->arg[1], negative != (term->kind == EXPR_SUBTRACT), sides);
    } else if (term->kind == EXPR_NEGATE) {
        split_sum(arena, term->arg[0], !negative, sides);
    } else {
        LIST_PUSH(arena, &sides[negative], term);
    }
}

bool algebra_can_cancel(Arena *arena, const Expr *term) {
    ExprList sides[2] = {{0}, {0}};
    split_sum(arena, term, false, sides);
    for (size_t added = 0; added < sides[0].count; added++) {
        for (size_t taken = 0; taken < sides[1].count; taken++)
            if (expr_same(sides[0].items[added], sides[1].items[taken]))
                return true;
    }
    return false;
}
