// What a move's `when` says about one of its names, so that few values need trying. A bound may
// let through more than `when` does, and never less: each candidate must still be put to `when`.
#ifndef GAME_RULES_BOUND_H
#define GAME_RULES_BOUND_H

#include "logic/values/eval.h"

typedef enum {
    BOUND_ANY,     // every integer
    BOUND_BOTH,    // what `left` and `right` both allow
    BOUND_EITHER,  // what one of them allows
    BOUND_TEST,    // every integer if the claim `expr` holds, and otherwise none
    BOUND_LINEAR,  // slope * name + expr, compared with 0
    BOUND_DIVIDES, // the name divides `expr`; so its divisors of both signs, or anything for 0
} BoundKind;

// Its terms speak of the board and of the move's earlier names only, and may be fractions. A part
// that has no meaning on the board at hand allows every integer.
typedef struct Bound {
    BoundKind kind;
    const struct Bound *left;
    const struct Bound *right;
    const Expr *expr;
    const Expr *slope;
    ExprKind relation; // EXPR_EQUAL, EXPR_GREATER or EXPR_AT_LEAST
} Bound;

// The bound on names->items[index], when the names before it have values and those after have not.
const Bound *bound_from_guard(Arena *arena, const Expr *when, const StringList *names,
                              size_t index);

// Whether its form could ever hold the name in from below (direction -1) or from above (1).
bool bound_can_limit(const Bound *bound, int direction);

typedef struct {
    mpz_srcptr low; // NULL: no end on this side
    mpz_srcptr high;
} Span;

typedef LIST(Span) Spans;

// The candidates in a scene: ascending, apart, and none empty.
Spans bound_spans(Arena *arena, const Bound *bound, const Scene *scene);

#endif
