// Makes a claim that code has put together read as a person would write it.
#ifndef DISCOVER_TIDY_H
#define DISCOVER_TIDY_H

#include "math/expr.h"

// With like terms collected, and each part that holds only numbers worked out.
const Expr *tidied(Arena *arena, const Expr *expr);

#endif
