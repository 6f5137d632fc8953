// Works out terms and claims at given values. It shares no code with the prover's search, so it
// can confirm what that search finds.
#ifndef LOGIC_VALUES_EVAL_H
#define LOGIC_VALUES_EVAL_H

#include "base/error.h"
#include "logic/values/geometry.h"
#include "trusted/terms/expr.h"

// A chain of names with their values. The first match wins.
typedef struct Binding {
    const char *name;
    mpz_srcptr value;
    const struct Binding *next;
} Binding;

NEVER_NULL const Binding *binding_add(Arena *arena, const Binding *rest, const char *name,
                                      mpz_srcptr value);
mpz_srcptr binding_find(const Binding *bindings, const char *name); // NULL if absent

// Everything that a term can speak of. initial(E) and E' look a name up in the other scene first,
// and then in this one.
typedef struct Scene {
    const Binding *names;
    const mpz_srcptr *bag;
    size_t bag_count;
    const Geometry *geometry; // NULL unless the entries have places
    Square place;             // for a term about one place, such as a grid's `start`
    size_t moves;
    const struct Scene *initial; // NULL: this is the start
    const struct Scene *after;   // NULL: no move is under discussion
} Scene;

typedef enum {
    EVAL_OK,
    EVAL_NO_MEANING, // such as 1/0, or `last` with two entries
    EVAL_TOO_LARGE,  // past a limit
    EVAL_UNDECIDED,  // too much work, a quantifier that values cannot settle, a name with none
} EvalStatus;

// The error, which may be NULL, is set unless the status is EVAL_OK. `and`, `or` and `implies` go
// from left to right and stop early. For eval_integer, a fraction has no meaning.
EvalStatus eval_term(const Expr *term, const Scene *scene, mpq_ptr value, Error *error);
EvalStatus eval_integer(const Expr *term, const Scene *scene, mpz_ptr value, Error *error);
EvalStatus eval_claim(const Expr *claim, const Scene *scene, bool *holds, Error *error);

bool eval_holds(const Expr *claim, const Scene *scene); // false too if it cannot be worked out

// Terms and claims on a budget: each takes what it uses from `steps`, and is undecided when they
// run out. A step is about one operation on small numbers.
EvalStatus eval_term_within(const Expr *term, const Scene *scene, int64_t *steps, mpq_ptr value,
                            Error *error);
EvalStatus eval_claim_within(const Expr *claim, const Scene *scene, int64_t *steps, bool *holds,
                             Error *error);

// The integers from lo to hi. LONG_MIN and LONG_MAX stand for no bound.
typedef struct {
    int64_t lo;
    int64_t hi;
} EvalSpan;

// Narrows a span by what the claim's linear comparisons and divisors say of `name`. The claim is
// false at every value that is left out.
EvalSpan eval_narrow(EvalSpan span, const Expr *claim, const char *name, const Scene *scene,
                     int64_t *steps);

#endif
