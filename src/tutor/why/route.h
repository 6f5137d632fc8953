// Direct proofs of the common kinds of claim, as a teacher would write them. A route is only for
// telling a claim that is already proved, but the kernel checks each of its lines too.
#ifndef TUTOR_WHY_ROUTE_H
#define TUTOR_WHY_ROUTE_H

#include "tutor/why/spelling.h"

typedef struct {
    Arena *arena;
    const Theorem *theorem;
    TermStore store;
    Spelling spelling;
    ExprList premises;
    const Expr *conclusion;
    StringList lines;
    int checks_left;
} Route;

// Each adds lines, and returns false if the claim does not suit it.
bool route_by_multiples(Route *route);
bool route_by_remainders(Route *route);
bool route_by_signs(Route *route);
bool route_by_induction(Route *route);
bool route_by_substitution(Route *route);
bool route_by_contradiction(Route *route);
bool route_by_adding(Route *route);
bool route_by_products(Route *route);
bool route_by_factors(Route *route);
bool route_by_witness(Route *route);
bool route_by_descent(Route *route);

void route_say(Route *route, const char *format, ...) PRINTF_LIKE(2, 3);
const char *route_print(Route *route, const Expr *expr);

// Whether the claim follows from the premises and these facts, by these methods.
bool route_checks(Route *route, const ExprList *facts, const Expr *claim, unsigned methods);

// A term multiplied out and tidied; NULL if it has a denominator.
const Expr *route_tidy(Route *route, const Expr *term);

// What a claim or term says about dividing one thing by another.
typedef struct {
    const Expr *subject;
    const Expr *divisor;
    int64_t remainder; // such as 1 for `odd`
} Division;

// For `divides`, `even`, `odd`, a congruence, `mod`, or "exists k: n = 8k + 1".
bool route_division(Route *route, const Expr *expr, Division *division);

// A term written as "divisor(...) + r", for a number r that may be left out; or NULL.
const Expr *route_as_multiple(Route *route, const Expr *term, const Expr *divisor);

#endif
