#include "tutor/discover/place_terms.h"

#include "base/text.h"
#include "tutor/discover/terms.h"

const Expr *value_term(Arena *arena, const Game *game, mpz_srcptr value) {
    for (size_t i = 0; i < game->symbols.count; i++)
        if (mpz_cmp(game->symbols.items[i]->number, value) == 0)
            return game->symbols.items[i];
    return expr_integer(arena, value);
}

static const Expr *free_name(Arena *arena, const char *usual, StringList *taken) {
    const char *name = strings_contain(taken, usual) ? expr_fresh_name(arena, taken) : usual;
    LIST_PUSH(arena, taken, name);
    return expr_name(arena, name);
}

void pair_entries(Arena *arena, const Game *game, const Expr **x, const Expr **y) {
    Scope scope = game_board_scope(arena, game);
    *x = free_name(arena, "x", &scope.names);
    *y = free_name(arena, "y", &scope.names);
}

const Expr *over_pairs(Arena *arena, ExprKind how, const Expr *x, const Expr *y,
                       const Expr *claim) {
    return over_entries(arena, EXPR_PAIRS, x, over_entries(arena, how, y, claim));
}

const Expr *pairs_compared(Arena *arena, const Game *game, ExprKind relation) {
    const Expr *x, *y;
    pair_entries(arena, game, &x, &y);
    return over_pairs(arena, EXPR_BEFORE, x, y, expr_binary(arena, relation, x, y));
}

const Expr *params_have_values(Arena *arena, const Setup *setup) {
    ExprList parts = {0};
    for (const Binding *param = setup->params; param; param = param->next)
        LIST_PUSH(arena, &parts, param_has_value(arena, param));
    return parts.count > 0 ? expr_all_of(arena, &parts) : NULL;
}
