// Writes terms and claims in ASCII, in a form that the parser reads back as the same thing.
#ifndef LOGIC_VALUES_PRINT_H
#define LOGIC_VALUES_PRINT_H

#include "logic/values/eval.h"

const char *print_expr(Arena *arena, const Expr *expr);
// For a tree that code has built: no letters are run together into one of the declared names.
const char *print_expr_among(Arena *arena, const Expr *expr, const StringList *declared);
// With `define ...;` in front for each function that is not standard.
const char *print_with_definitions(Arena *arena, const Expr *expr);
const char *print_after_definitions(Arena *arena, const FunctionList *functions, const char *text);
const char *print_definitions(Arena *arena, const FunctionList *functions);
const char *print_value(Arena *arena, mpq_srcptr value);           // "7" or "7/2"
const char *print_series(Arena *arena, const ExprList *exprs);     // "A, B and C"
const char *print_bindings(Arena *arena, const Binding *bindings); // "x = 0, y = 1"

// What a term comes to in a scene. NULL, with the error if one is wanted, if it cannot be worked
// out.
const char *print_term_value(Arena *arena, const Expr *term, const Scene *scene, Error *error);

// Why a claim is false in a scene, with both sides worked out, as a sentence without its capital
// or full stop: "x + y - |x - y| is 0, but 2y is 2". NULL if it cannot be worked out.
const char *print_why_false(Arena *arena, const Expr *claim, const Scene *scene);

#endif
