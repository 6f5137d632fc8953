#include "trusted/obligation/rules.h"

#include "base/text.h"
#include "trusted/obligation/flatten.h"
#include "trusted/terms/meaning.h"

const Expr *claims_both(Arena *arena, const Expr *a, const Expr *b) {
    if (a->kind == EXPR_TRUE)
        return b;
    return b->kind == EXPR_TRUE ? a : expr_binary(arena, EXPR_AND, a, b);
}

const Expr *rules_after(Arena *arena, const Game *game, const Expr *expr) {
    if (expr->kind == EXPR_INITIAL)
        return expr;
    // A variable that hides a counter keeps the prime outside it.
    const bool changes = is_bag_term(expr) || expr->kind == EXPR_LAST || expr->kind == EXPR_MOVES ||
                         expr->kind == EXPR_AFTER || (expr->name && is_counter(game, expr->name));
    if (changes)
        return expr_unary(arena, EXPR_AFTER, expr);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = rules_after(arena, game, expr->arg[i]);
    return expr_with_args(arena, expr, args);
}

void rules_add_param_bounds(Arena *arena, const Game *game, ExprList *claims) {
    for (size_t i = 0; i < game->params.count; i++) {
        const Param *param = &game->params.items[i];
        const Expr *name = expr_name(arena, param->name);
        if (param->min)
            LIST_PUSH(arena, claims,
                      expr_binary(arena, EXPR_AT_LEAST, name, expr_integer(arena, param->min)));
        if (param->max)
            LIST_PUSH(arena, claims,
                      expr_binary(arena, EXPR_AT_MOST, name, expr_integer(arena, param->max)));
    }
}

const Expr *rules_move_is_barred(Arena *arena, const MoveRule *rule) {
    const Expr *barred = expr_unary(arena, EXPR_NOT, rule->when);
    for (size_t i = rule->choose.count; i-- > 0;)
        barred = expr_binder(arena, EXPR_FORALL, rule->choose.items[i], barred);
    return barred;
}

void rules_add_stuck(Arena *arena, const Game *game, ExprList *claims) {
    const Expr *count = expr_binder(arena, EXPR_BAG_COUNT, "v", expr_leaf(arena, EXPR_TRUE));
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        if (rule->take.count == 0)
            LIST_PUSH(arena, claims, rules_move_is_barred(arena, rule));
        else if (rule->when->kind == EXPR_TRUE)
            LIST_PUSH(
                arena, claims,
                expr_binary(arena, EXPR_LESS, count, expr_int(arena, (int64_t)rule->take.count)));
    }
}

const Expr *rules_some_move(Arena *arena, const Game *game) {
    ExprList kinds = {0};
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        const Expr *legal = rule->when;
        for (size_t j = rule->choose.count; j-- > 0;)
            legal = expr_binder(arena, EXPR_EXISTS, rule->choose.items[j], legal);
        LIST_PUSH(arena, &kinds, legal);
    }
    return expr_any_of(arena, &kinds);
}

// The first claim that holds wins.
static const Expr *wins_by_claims(Arena *arena, const Game *game, int player) {
    ExprList ways = {0};
    const Expr *none_before = expr_leaf(arena, EXPR_TRUE);
    for (size_t i = 0; i < game->win_claims.count; i++) {
        const WinClaim *win = &game->win_claims.items[i];
        if (win->player == player)
            LIST_PUSH(arena, &ways, claims_both(arena, none_before, win->claim));
        none_before = claims_both(arena, none_before, expr_unary(arena, EXPR_NOT, win->claim));
    }
    return expr_any_of(arena, &ways);
}

const Expr *rules_player_has_won(Arena *arena, const Game *game, int player) {
    if (game->ending != ENDING_LAST_MOVER && game->ending != ENDING_STUCK_PLAYER)
        return wins_by_claims(arena, game, player);
    const bool wins_on_odd = (game->ending == ENDING_LAST_MOVER) == (player == 0);
    return expr_unary(arena, wins_on_odd ? EXPR_ODD : EXPR_EVEN, expr_leaf(arena, EXPR_MOVES));
}

static const Expr *and_is_integer(Arena *arena, const Expr *so_far, const Expr *term) {
    so_far = claims_both(arena, so_far, meaning_condition(arena, term));
    return claims_both(arena, so_far, meaning_is_integer(arena, term));
}

const Expr *rules_start_meaning(Arena *arena, const Game *game) {
    const Expr *need = expr_leaf(arena, EXPR_TRUE);
    for (size_t i = 0; i < game->counters.count; i++)
        need = and_is_integer(arena, need, game->counters.items[i].start);
    for (size_t i = 0; i < game->bag.count; i++) {
        const BagItem *item = &game->bag.items[i];
        need = and_is_integer(arena, need, item->value);
        if (item->kind == ITEM_RANGE)
            need = and_is_integer(arena, need, item->last);
        if (item->kind == ITEM_COPIES)
            need = claims_both(arena, and_is_integer(arena, need, item->copies),
                               expr_binary(arena, EXPR_AT_LEAST, item->copies, expr_int(arena, 0)));
    }
    return need;
}

const Expr *rules_move_meaning(Arena *arena, const Game *game, const MoveRule *rule) {
    const ExprList *results = game->has_bag ? &rule->put : &rule->set;
    const Expr *need = expr_leaf(arena, EXPR_TRUE);
    for (size_t i = 0; i < results->count; i++)
        need = and_is_integer(arena, need, results->items[i]);
    if (need->kind != EXPR_TRUE && rule->when->kind != EXPR_TRUE)
        need = expr_binary(arena, EXPR_IMPLIES, rule->when, need);
    return claims_both(arena, meaning_condition(arena, rule->when), need);
}

const Expr *rules_ending_meaning(Arena *arena, const Game *game) {
    ExprList claims = {0};
    for (size_t i = 0; i < game->win_claims.count; i++)
        LIST_PUSH(arena, &claims, game->win_claims.items[i].claim);
    return meaning_condition(arena, expr_any_of(arena, &claims));
}
