#include "trusted/obligation/proposition.h"

bool theorem_names_a_winner(const Proposition *theorem) {
    return theorem->form == FORM_WINS || theorem->form == FORM_ALWAYS_WINS;
}

bool theorem_needs_an_end(const Proposition *theorem) {
    return theorem->form == FORM_FINALLY || theorem_names_a_winner(theorem);
}

bool theorem_is_conditional(const Proposition *theorem) {
    return theorem_names_a_winner(theorem) && !theorem->both_ways &&
           theorem->claim->kind != EXPR_TRUE;
}

static bool same_condition(const Expr *one, const Expr *other) {
    return one && other ? expr_same(one, other) : one == other;
}

bool proposition_same(const Proposition *one, const Proposition *other) {
    if (!one || !other || one->game != other->game || one->form != other->form)
        return false;
    if (theorem_names_a_winner(one) &&
        (one->player != other->player || one->both_ways != other->both_ways))
        return false;
    return same_condition(one->any_board, other->any_board) &&
           same_condition(one->given, other->given) && expr_same(one->claim, other->claim);
}
