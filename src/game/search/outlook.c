#include "game/search/outlook.h"

enum { MOST_SIGHTS = 8 };

static bool names_only_params(Arena *arena, const Game *game, const Expr *expr) {
    StringList names = {0};
    expr_free_names(arena, expr, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!game_param(game, names.items[i]))
            return false;
    return true;
}

// A whole claim is taken where it can be, since it has only two values.
static bool add_sights(CodeList *sights, const Compiler *compiler, const Game *game,
                       const Expr *expr) {
    if (!expr_has_board_term(expr))
        return true;
    bool is_claim = expr_is_claim(expr);
    if ((is_claim || expr_is_board_term(expr)) && names_only_params(compiler->arena, game, expr)) {
        LIST_PUSH(compiler->arena, sights,
                  (is_claim ? compile_claim : compile_term)(compiler, expr));
        return sights->count <= MOST_SIGHTS;
    }
    if (expr_is_board_term(expr) || (expr_binds(expr) && game_param(game, expr->name)))
        return false;
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (!add_sights(sights, compiler, game, expr->arg[i]))
            return false;
    return true;
}

bool outlooks_start(Outlooks *outlooks, const Compiler *compiler, const Game *game) {
    Budget budget = budget_quick();
    budget.boards = MOST_OUTLOOKS;
    *outlooks = (Outlooks){.meter = meter_start(budget, NULL), .seen = {.meter = &outlooks->meter}};
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        if (!add_sights(&outlooks->sights, compiler, game, rule->when))
            return false;
        for (size_t j = 0; j < rule->put.count; j++)
            if (!add_sights(&outlooks->sights, compiler, game, rule->put.items[j]))
                return false;
    }
    return true;
}

void outlooks_end(Outlooks *outlooks) {
    store_clear(&outlooks->seen);
}

bool outlooks_number(Outlooks *outlooks, Machine *machine, BoardId *number) {
    int64_t values[MOST_SIGHTS + STORE_KEY_SLACK / sizeof(int64_t)] = {0};
    for (size_t i = 0; i < outlooks->sights.count; i++)
        values[i] = code_run(outlooks->sights.items[i], machine);
    Key key = {(const uint8_t *)values, outlooks->sights.count * sizeof(int64_t)};
    return !machine->failed &&
           store_add(&outlooks->seen, key, store_hash(&outlooks->seen, key), number);
}
