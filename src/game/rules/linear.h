// Writes a term as slope * name + offset, where the slope and the offset are terms without the
// name.
#ifndef GAME_RULES_LINEAR_H
#define GAME_RULES_LINEAR_H

#include "trusted/terms/expr.h"

typedef struct {
    const Expr *slope;
    const Expr *offset;
} LinearTerm;

bool linear_in(Arena *arena, const Expr *term, const char *name, LinearTerm *line);

// Builders that work out what they can of numbers, so that a plain slope is an EXPR_NUMBER.
const Expr *linear_minus(Arena *arena, const Expr *a, const Expr *b);
const Expr *linear_times(Arena *arena, const Expr *a, const Expr *b);
const Expr *linear_negated(Arena *arena, const Expr *a);
bool linear_is_number(const Expr *term, int64_t value);

#endif
