#include "course/step/secret.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/discover/discover.h"

bool secret_is_the_learners(const Stage *stage) {
    return stage->step->inventor && stage->game != stage->step->game;
}

// The term that a claim such as `sum == initial(sum) (mod 3)` says is kept, or NULL.
static const Expr *kept_term(Arena *arena, const Game *game, const char *claim) {
    const Scope scope = game_board_scope(arena, game);
    Reading reading = {0};
    if (!parse_expr(arena, claim, &scope, WANT_CLAIM, &reading, NULL))
        return NULL;
    const Expr *expr = reading.expr;
    if ((expr->kind != EXPR_EQUAL && expr->kind != EXPR_CONGRUENT) ||
        expr->arg[1]->kind != EXPR_INITIAL)
        return NULL;
    return (expr->kind == EXPR_EQUAL ? expr->arg[0]
                                     : expr_binary(arena, EXPR_MOD, expr->arg[0], expr->arg[2]));
}

Secret secret_find(Arena *arena, const Stage *stage) {
    const Discovery discovery = discover(arena, stage->setup);
    Secret secret = {.proof = discovery.proof};
    for (size_t i = 0; i < discovery.found.count; i++) {
        const Finding *finding = &discovery.found.items[i];
        const Expr *term = finding->proved && finding->kind == FOUND_INVARIANT
                               ? kept_term(arena, stage->game->rules, finding->claim)
                               : NULL;
        if (term)
            LIST_PUSH(arena, &secret.kept, term);
    }
    if (secret.kept.count > 0) {
        const char *term = print_expr(arena, secret.kept.items[0]);
        secret.theorem = arena_format(arena, "always %s = initial(%s)", term, term);
    }
    return secret;
}
