// The one parser for terms and claims, as people type them.
#ifndef LANGUAGE_PARSE_H
#define LANGUAGE_PARSE_H

#include "base/error.h"
#include "trusted/terms/expr.h"

// What may be spoken of. {0} is a plain claim, in which every letter is a variable.
typedef struct {
    StringList names; // declared: parameters, counters, a move's names, `let` and `obtain`
    bool closed;      // a letter that is not declared or bound is an error
    bool has_bag;     // sum, product, count, all, last
    bool has_history; // moves, initial(...)
    bool has_move;    // primes, and words such as "drops by"
    StringList taken; // the names that "the smaller number" chooses between
    // A declared or bound name hides any of what follows.
    size_t axes; // the numbers that name a place: 1 for i, 2 for r and c; with 0, no `cell` either
    bool at_a_place;        // it is about one place, whose names need no sum around them
    ExprList symbols;       // numbers, each with its `symbol`
    const Expr *goal;       // what `goal` stands for, or NULL
    FunctionList functions; // that have been defined
} Scope;

typedef enum { WANT_TERM, WANT_CLAIM, WANT_EITHER } Wanted;

typedef struct {
    const Expr *expr;
    bool reworded;            // it was typed in words, so show the reading back
    bool surprising;          // such as f(n) for a product: show it back even where words are not
    const char *unknown_name; // on failure: the undeclared name that was the cause, or NULL
} Reading;

// On failure the error points into `text`.
bool parse_expr(Arena *arena, const char *text, const Scope *scope, Wanted wanted, Reading *reading,
                Error *error);

// Terms with commas between them. Blank text is an empty list.
bool parse_terms(Arena *arena, const char *text, const Scope *scope, ExprList *terms, Error *error);

// Whether a game or a proof may declare this as a name: letters, and no keyword.
bool parse_is_name(const char *word);

#endif
