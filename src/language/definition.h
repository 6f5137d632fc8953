// Reads `define u(0) = 0, u(n+1) = 2u(n) + 1` into cases. Whether they make a function is for
// logic/prover/define.h to say.
#ifndef LANGUAGE_DEFINITION_H
#define LANGUAGE_DEFINITION_H

#include "language/parse.h"

// In terms of the function's parameters: u(n+1) = 2u(n) + 1 is "n >= 1" and "2u(n - 1) + 1".
typedef struct {
    const Expr *condition;
    const Expr *value;
    size_t offset; // where it was typed
} TypedCase;

typedef struct {
    Function *self; // what its own cases call; it has no body
    LIST(TypedCase) cases;
    const Expr *from_the_start; // that no parameter is below its first case, or else below 0
    ExprList starts;            // those least values
    size_t end;                 // the offset just past its last case
} TypedFunction;

// Just past the word `define`, if a definition begins the text; otherwise NULL.
const char *definition_start(const char *text);

// Reads the cases of one function, from `offset` up to a `;`, the end, or another function.
bool definition_read(Arena *arena, const char *text, size_t offset, const Scope *scope,
                     TypedFunction *function, Error *error);

// As parse_expr, for the bytes from `start` to `end`. Places are those in the whole text.
bool parse_part(Arena *arena, const char *text, size_t start, size_t end, const Scope *scope,
                Wanted wanted, Reading *reading, Error *error);

#endif
