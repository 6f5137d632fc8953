// Builds atoms and claims in normal form, and rebuilds them with something changed.
#ifndef TRUSTED_KERNEL_NORMAL_H
#define TRUSTED_KERNEL_NORMAL_H

#include "trusted/kernel/poly.h"

// An atom, as a polynomial, or a claim. What is made of numbers is worked out, and a comparison is
// divided by its common factor and rounded, so 2x - 1 >= 0 becomes x - 1 >= 0.
const Term *term_make(TermStore *store, TermKind kind, size_t count, const Term *const *args);
#define TERM(store, kind, ...)                                                                     \
    term_make((store), (kind), sizeof((const Term *[]){__VA_ARGS__}) / sizeof(Term *),             \
              (const Term *[]){__VA_ARGS__})

// The same kind of atom or claim, with other arguments.
const Term *term_like(TermStore *store, const Term *term, const Term *const *args);

const Term *term_name(TermStore *store, const char *name);
const Term *term_bound(TermStore *store, unsigned index);

const Term *claim_not(TermStore *store, const Term *claim);
const Term *claim_equal(TermStore *store, const Term *a, const Term *b);
const Term *claim_at_most(TermStore *store, const Term *a, const Term *b);
const Term *claim_less(TermStore *store, const Term *a, const Term *b);
const Term *claim_implies(TermStore *store, const Term *premise, const Term *conclusion);

// Rebuilds one level of a term, which may be from anywhere, from what `visit` makes of each
// argument. `binders` counts the binders that have been passed on the way down.
typedef const Term *Visit(TermStore *store, const Term *term, unsigned binders, void *context);
const Term *term_rebuild(TermStore *store, const Term *term, unsigned binders, Visit *visit,
                         void *context);

// The body of a closed binder, with a closed integer for its variable.
const Term *term_at(TermStore *store, const Term *body, const Term *value);

// What a closed sum, product or numerator comes to, if it ends at `index` and comes to `before`
// one short of that. For a numerator, `below` is the product of the denominators so far.
const Term *range_extend(TermStore *store, const Term *range, const Term *index, const Term *before,
                         const Term *below);

#endif
