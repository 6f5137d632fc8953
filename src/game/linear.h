// Writes a term as slope * name + offset, where the slope and the offset are terms without the
// name.
#ifndef GAME_LINEAR_H
#define GAME_LINEAR_H

#include "math/expr.h"

typedef struct {
    const Expr *slope;
    const Expr *offset;
} Line;

bool linear_in(Arena *arena, const Expr *term, const char *name, Line *line);

// Builders that work out what they can of numbers, so that a plain slope is an EXPR_NUMBER.
const Expr *linear_minus(Arena *arena, const Expr *a, const Expr *b);
const Expr *linear_times(Arena *arena, const Expr *a, const Expr *b);
const Expr *linear_negated(Arena *arena, const Expr *a);
bool linear_is_number(const Expr *term, long value);

#endif
