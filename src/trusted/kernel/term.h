// The kernel's own terms and claims. Every term is an integer, held as a polynomial in atoms. A
// store keeps one copy of each, so two terms of one store are the same exactly when their pointers
// are.
#ifndef TRUSTED_KERNEL_TERM_H
#define TRUSTED_KERNEL_TERM_H

#include <stdint.h>

#include "trusted/terms/expr.h"

typedef enum {
    TERM_POLY,     // monomials with coefficients, highest first; a constant comes last
    TERM_MONOMIAL, // atoms, in order and with repeats

    // Atoms. Where one has no meaning, such as 1 div 0, it is some integer that nothing describes.
    TERM_NAME,
    TERM_BOUND, // the variable of the binder that is `index` binders out from here
    TERM_ABS,
    TERM_MIN,
    TERM_MAX,
    TERM_DIV,
    TERM_MOD,
    TERM_POWER,
    TERM_GCD,
    TERM_XOR,
    TERM_CALL,      // `function`, which calls itself or has no body, at its arguments
    TERM_UNDEFINED, // p, q: what stands for p/q when it has no value, or no integer value
    TERM_IF,        // claim, value if it holds, value if not
    TERM_SUM,       // lo, hi, body
    TERM_PRODUCT,   // lo, hi, body
    TERM_NUMERATOR, // lo, hi, p, q: the sum of the p/q, times the product of the q
    TERM_WITNESS,   // body: one fixed integer of which it holds, if there is any
    TERM_LEAST,     // base, body: the least integer from the base up of which it holds, if any

    // Claims, each beside its opposite.
    TERM_ZERO,
    TERM_NONZERO,
    TERM_DIVIDES,
    TERM_NOT_DIVIDES,
    TERM_PRIME,
    TERM_NOT_PRIME,
    TERM_AND, // true when empty
    TERM_OR,  // false when empty
    TERM_FORALL,
    TERM_EXISTS,
    TERM_NONNEGATIVE, // the opposite of p >= 0 is -p - 1 >= 0
    TERM_KIND_COUNT,
} TermKind;

typedef struct Term {
    TermKind kind;
    unsigned index;
    const char *name;
    const Function *function;
    size_t count;
    const struct Term *const *arg;
    const mpz_srcptr *coefficient;

    // Filled in by the store.
    unsigned loose; // how many binders it needs around it; 0 means that it is closed
    unsigned depth;
    uint64_t hash;
    size_t id;                   // counts from 0
    const struct Term **partner; // where a claim's opposite or a call's value is kept, once known
} Term;

typedef LIST(const Term *) TermList;

enum { TERM_DEEPEST = 400, TERM_HIGHEST_DEGREE = 256, STORE_SMALL = 16 };

// When work passes the budget or a term is too large or ill-formed, `failed` is set. Functions
// then return terms that are safe to use but mean nothing, and the kernel accepts no certificate.
typedef struct {
    Arena *arena;
    size_t arena_limit;
    uint64_t steps;
    uint64_t budget;
    bool failed;

    Term **table;
    size_t capacity;
    size_t count;
    struct Summand *summands; // working space for poly.c
    size_t summand_capacity;
    FunctionList functions; // one copy of each
    TermList *waiting;      // while a call is worked out, the calls whose values are wanted

    const Term *small[2 * STORE_SMALL + 1];
    const Term *zero, *one, *unit; // `unit` is the monomial with no atoms
    const Term *truth, *falsity;
} TermStore;

typedef struct Summand {
    mpz_t coefficient;
    const Term *monomial;
} Summand;

// The terms live in the arena, and outlast store_close.
void store_open(TermStore *store, Arena *arena, uint64_t budget);
void store_close(TermStore *store);
bool store_spend(TermStore *store, uint64_t steps); // false once the store has failed
const Term *store_fail(TermStore *store);           // returns zero

// The store's copy of a term whose arguments are already its own, and in normal form.
const Term *store_keep(TermStore *store, const Term *shape);

// A letter for each argument: i for an integer, c for a claim, and a capital under a binder. NULL
// for the kinds that have no fixed list of arguments.
const char *term_signature(TermKind kind);
bool term_binds(TermKind kind, size_t position);
bool term_is_claim(const Term *term);

// An order that is the same in every store, unless two hashes collide.
int term_compare(const Term *a, const Term *b);

#endif
