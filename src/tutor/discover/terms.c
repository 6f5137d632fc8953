#include "tutor/discover/terms.h"

#include "base/text.h"
#include "game/search/sample.h"
#include "proof/expand.h"

// NULL unless it holds only numbers, and has a meaning.
static const Expr *worked_out(Arena *arena, const Expr *expr) {
    StringList names = {0};
    expr_free_names(arena, expr, &names);
    if (names.count > 0 || expr_has_board_term(expr))
        return NULL;
    int64_t value = 0;
    bool holds = false;
    if (!expr_is_claim(expr))
        return value_in(expr, &(Scene){0}, &value) ? expr_int(arena, value) : NULL;
    return eval_claim(expr, &(Scene){0}, &holds, NULL) == EVAL_OK
               ? expr_leaf(arena, holds ? EXPR_TRUE : EXPR_FALSE)
               : NULL;
}

const Expr *tidied(Arena *arena, const Expr *expr) {
    const Expr *value = worked_out(arena, expr);
    if (value)
        return value;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = tidied(arena, expr->arg[i]);
    ExprKind kind = expr->kind;
    for (size_t i = 0; (kind == EXPR_AND || kind == EXPR_OR) && i < 2; i++)
        if (args[i] && (args[i]->kind == EXPR_TRUE || args[i]->kind == EXPR_FALSE))
            return (args[i]->kind == EXPR_TRUE) == (kind == EXPR_OR) ? args[i] : args[1 - i];
    expr = expr_with_args(arena, expr, args);
    bool is_sum = kind == EXPR_ADD || kind == EXPR_SUBTRACT || kind == EXPR_NEGATE;
    return is_sum ? expand_term(arena, expr) : expr;
}

const Expr *bag_entry(Arena *arena, const Game *game) {
    const Scope scope = game_board_scope(arena, game);
    return expr_name(
        arena, strings_contain(&scope.names, "v") ? expr_fresh_name(arena, &scope.names) : "v");
}

const Expr *over_entries(Arena *arena, ExprKind kind, const Expr *entry, const Expr *body) {
    return expr_binder(arena, kind, entry->name, body);
}

const Expr *with_number(Arena *arena, const Expr *term, ExprKind kind, int64_t number) {
    return expr_binary(arena, kind, term, expr_int(arena, number));
}

const Expr *scaled(Arena *arena, int64_t scale, const Expr *term) {
    return scale == 1 ? term : expr_binary(arena, EXPR_MULTIPLY, expr_int(arena, scale), term);
}

const Expr *shifted(Arena *arena, const Expr *term, int64_t shift) {
    if (shift == 0)
        return term;
    return with_number(arena, term, shift < 0 ? EXPR_SUBTRACT : EXPR_ADD, int64_abs(shift));
}

const Expr *at_start(Arena *arena, const Game *game, const Expr *expr) {
    if (game_has_entries(game))
        return expr_unary(arena, EXPR_INITIAL, expr);
    for (size_t i = 0; i < game->counters.count; i++)
        expr = expr_substitute(arena, expr, game->counters.items[i].name,
                               game->counters.items[i].start);
    return tidied(arena, expr);
}

ExprList plain_measures(Arena *arena, const Game *game) {
    ExprList measures = {0};
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(arena, &measures, expr_name(arena, game->counters.items[i].name));
    if (game_has_entries(game)) {
        const Expr *v = bag_entry(arena, game);
        for (size_t i = 0; i < game->symbols.count; i++)
            LIST_PUSH(arena, &measures,
                      over_entries(arena, EXPR_BAG_COUNT, v,
                                   expr_binary(arena, EXPR_EQUAL, v, game->symbols.items[i])));
        if (game->symbols.count > 0)
            return measures;
        LIST_PUSH(arena, &measures, over_entries(arena, EXPR_BAG_SUM, v, v));
        LIST_PUSH(arena, &measures,
                  over_entries(arena, EXPR_BAG_COUNT, v, expr_leaf(arena, EXPR_TRUE)));
    }
    return measures;
}

const Expr *weighted_sum(Arena *arena, const ExprList *measures, const int64_t *weights) {
    const Expr *form = NULL;
    for (int64_t sign = 1; sign >= -1; sign -= 2)
        for (size_t i = 0; i < measures->count; i++) {
            int64_t weight = weights[i] * sign;
            if (weight <= 0)
                continue;
            const Expr *term = scaled(arena, weight, measures->items[i]);
            if (form)
                form = expr_binary(arena, sign > 0 ? EXPR_ADD : EXPR_SUBTRACT, form, term);
            else
                form = sign > 0 ? term : expr_unary(arena, EXPR_NEGATE, term);
        }
    return form;
}

const Expr *compared_with(Arena *arena, ExprKind kind, const Expr *term, int64_t value) {
    if (value == 0 && term->kind == EXPR_SUBTRACT)
        return expr_binary(arena, kind, term->arg[0], term->arg[1]);
    return expr_binary(arena, kind, term, expr_int(arena, value));
}

const Expr *param_has_value(Arena *arena, const Binding *param) {
    return expr_binary(arena, EXPR_EQUAL, expr_name(arena, param->name),
                       expr_integer(arena, param->value));
}

int64_t residue_of(int64_t value, int64_t modulus) {
    return (value % modulus + modulus) % modulus;
}

const Expr *residue_claim(Arena *arena, const Expr *term, int64_t modulus, const bool *marked) {
    if (modulus == 2)
        return expr_unary(arena, marked[0] ? EXPR_EVEN : EXPR_ODD, term);
    int64_t count = 0;
    for (int64_t r = 0; r < modulus; r++)
        count += marked[r];
    bool lists_marked = 2 * count <= modulus;
    const Expr *remainder = expr_binary(arena, EXPR_MOD, term, expr_int(arena, modulus));
    ExprList parts = {0};
    for (int64_t r = 0; r < modulus; r++)
        if (marked[r] == lists_marked)
            LIST_PUSH(arena, &parts,
                      expr_binary(arena, lists_marked ? EXPR_EQUAL : EXPR_UNEQUAL, remainder,
                                  expr_int(arena, r)));
    return lists_marked ? expr_any_of(arena, &parts) : expr_all_of(arena, &parts);
}

const Expr *residue_is(Arena *arena, const Expr *term, int64_t modulus, int64_t remainder) {
    bool *marked = ARENA_ARRAY(arena, bool, (size_t)modulus);
    marked[remainder] = true;
    return residue_claim(arena, term, modulus, marked);
}
