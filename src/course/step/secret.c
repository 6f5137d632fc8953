#include "course/step/secret.h"

#include "proof/theorem.h"
#include "tutor/discover/discover.h"

bool secret_is_the_learners(const Stage *stage) {
    return stage->step->inventor && stage->game != stage->step->game;
}

// The term that a claim such as `sum == initial(sum) (mod 3)` says is kept, or NULL.
static const Expr *kept_term(Arena *arena, const Expr *claim) {
    if ((claim->kind != EXPR_EQUAL && claim->kind != EXPR_CONGRUENT) ||
        claim->arg[1]->kind != EXPR_INITIAL)
        return NULL;
    return claim->kind == EXPR_EQUAL ? claim->arg[0]
                                     : expr_binary(arena, EXPR_MOD, claim->arg[0], claim->arg[2]);
}

Secret secret_find(Arena *arena, const Stage *stage) {
    const Discovery discovery = discover(arena, stage->setup);
    Secret secret = {.proof = discovery.proof};
    for (size_t i = 0; i < discovery.found.count; i++) {
        const Finding *finding = &discovery.found.items[i];
        const Expr *term = finding->proved && finding->kind == FOUND_INVARIANT
                               ? kept_term(arena, finding->subject)
                               : NULL;
        if (term)
            LIST_PUSH(arena, &secret.kept, term);
    }
    if (secret.kept.count > 0) {
        const Expr *term = secret.kept.items[0];
        const Proposition always = {
            .game = stage->game->rules,
            .form = FORM_ALWAYS,
            .claim = expr_binary(arena, EXPR_EQUAL, term, expr_unary(arena, EXPR_INITIAL, term))};
        secret.theorem = theorem_text(arena, &always);
    }
    return secret;
}
