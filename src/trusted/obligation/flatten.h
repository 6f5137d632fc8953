// Rewrites terms about a board as plain arithmetic, which is all that the kernel reads. Trusted.
//
// A board is some known entries and some pools, a pool being entries that are not known one by
// one. A move takes and puts known entries and leaves the pool alone: that is the frame rule.
#ifndef TRUSTED_OBLIGATION_FLATTEN_H
#define TRUSTED_OBLIGATION_FLATTEN_H

#include "game/rules/game.h"

// Which boards are under discussion.
typedef struct {
    const Game *game;     // NULL for a plain claim
    bool any_board;       // the start is any board, and not the game's own
    bool at_start;        // the board is the start
    bool stuck;           // no move is legal
    const MoveRule *rule; // the kind of move that primes speak of, or NULL
} Timeframe;

typedef enum {
    ORIGIN_GIVEN,    // a premise, an invariant, a move's `when`
    ORIGIN_RULE,     // defines a value: sum = R + x + y, n' = n - d
    ORIGIN_BAG,      // holds of every bag
    ORIGIN_SUPPOSED, // from `case`, `wlog` or `suppose`
    ORIGIN_STATED,   // a line that has been shown
    ORIGIN_LEMMA,
    ORIGIN_INSTANCE, // of a lemma
} Origin;

typedef struct {
    const Expr *claim;
    Origin origin;
} FlatFact;

typedef struct {
    const char *label;
    const Expr *low; // the pool is low..high; NULL if it is not a range
    const Expr *high;
} Pool;

typedef struct {
    const Expr *value;
    const Expr *copies; // NULL for one
} BagEntry;

// The board at one time. Its terms are flat.
typedef struct {
    const char *prefix; // what its generated names begin and end with
    const char *suffix;
    LIST(BagEntry) entries;
    LIST(const Pool *) pools;
    ExprList counters; // their values; empty if nothing is known of them
    const Expr *moves;
} Moment;

// A sum, product or count over one pool. all(v: P) is count(v: not P) = 0.
typedef struct {
    const Pool *pool;
    const Expr *term;
    const Moment *moment; // what the terms about a board inside `term` speak of
    const Expr *value;
} Total;

typedef struct {
    const char *name;
    const Expr *value; // NULL for an unknown
} Definition;

// An `exists` or `forall` whose variable stands inside a total. It is known only as true or false.
typedef struct {
    const Expr *claim;
    const Moment *moment;
    const Expr *truth;
} SealedClaim;

typedef struct {
    Arena *arena;
    Timeframe stage;
    const Moment *initial;
    const Moment *now;
    const Moment *after; // NULL when no move is under discussion
    LIST(FlatFact) facts;
    LIST(Total) totals;
    LIST(Definition) names;
    LIST(SealedClaim) sealed;
    size_t depth; // of bound variables
    size_t work;
} Flat;

Flat flat_open(Arena *arena, const Timeframe *stage);
Flat flat_clone(const Flat *flat);

// NULL for what cannot be put as arithmetic: a prime with no move, or a total over a pool that
// depends on the variable of a sum or product. The definitions of the names that it makes are added
// as facts.
const Expr *flatten(Flat *flat, const Expr *expr, const Moment *moment);

// What one entry adds to a sum or count, or multiplies a product by; for `all`, the claim about it.
const Expr *flat_share(Flat *flat, const Expr *term, const Expr *entry, const Moment *moment);
const Expr *flat_size(Flat *flat, const Pool *pool);
const Expr *flat_unknown(Flat *flat, const char *wish); // a name that nothing else has

// Both pass over NULL, so that what could not be flattened is never a fact.
const Expr *flat_join(Flat *flat, ExprKind kind, const Expr *a, const Expr *b);
void flat_add(Flat *flat, const Expr *claim, Origin origin);

bool is_bag_term(const Expr *expr); // sum, product, count or all
bool is_counter(const Game *game, const char *name);
// Whether it speaks of the bag or of `moves`, outside initial(...).
bool speaks_of_bag_or_moves(const Expr *expr);

#endif
