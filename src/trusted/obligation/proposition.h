// What a theorem says, as a tree: its form, and every condition under which it says it. Trusted.
#ifndef TRUSTED_OBLIGATION_PROPOSITION_H
#define TRUSTED_OBLIGATION_PROPOSITION_H

#include "game/rules/board.h"

typedef enum {
    FORM_ALWAYS,
    FORM_NEVER,
    FORM_FINALLY,
    FORM_WINS,
    FORM_ALWAYS_WINS,
    FORM_REACHES, // `can reach`
    FORM_PLAIN,   // a claim about numbers, with no game
} TheoremForm;

typedef struct {
    const Game *game;      // NULL for FORM_PLAIN, and for no other
    const Expr *any_board; // the claim of `from any board where`, or NULL
    const Expr *given;     // the claim of `given`, about the parameters; or NULL
    TheoremForm form;
    const Expr *claim; // P; or Q, which is EXPR_TRUE for a bare `wins`
    int player;
    bool both_ways; // `iff`
} Proposition;

// The same tree, about the same rules. NULL is the same as nothing.
bool proposition_same(const Proposition *one, const Proposition *other);

// The start that it is about, if its `given` sets every parameter; otherwise NULL.
const Setup *proposition_only_start(Arena *arena, const Proposition *theorem);

bool theorem_needs_an_end(const Proposition *theorem);
bool theorem_names_a_winner(const Proposition *theorem);
bool theorem_is_conditional(const Proposition *theorem); // `wins if`

#endif
