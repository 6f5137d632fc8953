// Rewrites terms about a board as plain arithmetic, which is all that the kernel reads. Trusted.
//
// A board is some known entries and some pools, a pool being entries that are not known one by
// one. A move takes and puts known entries and leaves the pool alone: that is the frame rule.
#ifndef TRUSTED_OBLIGATION_FLATTEN_H
#define TRUSTED_OBLIGATION_FLATTEN_H

#include "game/rules/game.h"

// Which boards are under discussion.
typedef struct {
    const Game *game;       // NULL for a plain claim
    bool any_board;         // the start is any board, and not the game's own
    bool at_start;          // the board is the start
    bool stuck;             // no move is legal
    const MoveRule *rule;   // the kind of move that primes speak of, or NULL
    const MoveRule *answer; // the kind of move that follows it, for double primes; or NULL
    // Filled in for each obligation: which way round those shapes lie, and the premises `N = 8`.
    size_t way;
    size_t answer_way;
    ExprList settings;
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

// A place. In a row or a ring, its row is the number 1.
typedef struct {
    const Expr *row;
    const Expr *column;
} Spot;

typedef LIST(Spot) Spots;

// The rectangle of a board's places, holes and all.
typedef struct {
    const Expr *rows;
    const Expr *columns;
} Floor;

// An item of a shape, or of a row that is listed, where it lies.
typedef struct {
    Spot at;
    const Expr *length;
    const Expr *value;  // NULL for a stretch
    const Expr *source; // where a stretch began before the move; otherwise NULL
    size_t stretch;     // which one it is
} Run;

typedef LIST(Run) Runs;

// The board at one time. Its terms are flat.
typedef struct Moment {
    const char *prefix; // what its generated names begin and end with
    const char *suffix;
    LIST(BagEntry) entries;
    LIST(const Pool *) pools;
    ExprList counters; // their values; empty if nothing is known of them
    const Expr *moves;
    bool has_debts;             // some entries have -1 copies, since they were taken off
    const Floor *floor;         // NULL unless entries have places
    const struct Moment *next;  // what a prime speaks of, or NULL
    const struct Moment *whole; // for some of a bag's entries: the board whose counters it has

    // The move that led here, if one did.
    const struct Moment *from;
    const MoveRule *rule;
    const char *owner; // what the move's names begin with
    const Shape *shape;
    Spot corner;
    Runs taken;
    Runs put; // at the start, the items of a row that is listed
} Moment;

typedef enum { SHARE_OWN, SHARE_WITH_HOLES, SHARE_TRACED } ShareKind; // see tally.h

// A sum, product or count over places, or over pairs.
typedef struct {
    ShareKind kind;
    const Expr *term;
    const Moment *moment;
    const Floor *floor; // whose places have its shares
    const Expr *value;
} PlaceTotal;

typedef struct {
    const Moment *moment;
    Spot at;
    const Expr *value;
} KnownCell;

enum { MOST_PLACES_WRITTEN = 1000 }; // one by one, in a game's file or in a total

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
    LIST(FlatFact) facts;
    LIST(Total) totals;
    LIST(Definition) names;
    LIST(SealedClaim) sealed;
    LIST(PlaceTotal) place_totals;
    LIST(KnownCell) cells;
    Spots spots;              // that have been given names
    LIST(Definition) settled; // where there are places: names that a fact sets to a number
    size_t depth;             // of bound variables
    size_t work;
} Flat;

// Whether it is a parameter, a counter, or a name of the move or of its answer.
bool timeframe_has_name(Arena *arena, const Timeframe *stage, const char *name);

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
void flat_reserve_names(Flat *flat, const Expr *expr);  // so that no unknown is given one of them
const Expr *flat_unknown_total(Flat *flat, const Expr *term, const Moment *moment,
                               const char *wish);
const Expr *flat_define(Flat *flat, const char *wish, const Expr *value);
const char *flat_name_at(Flat *flat, const Moment *moment, const char *text);
bool flat_is_bound(Flat *flat, const Expr *expr); // it has the variable of a sum or a quantifier
// Whether the body of a total says the same of an entry at both times.
bool flat_means_the_same(const Flat *flat, const Expr *term, const Moment *one,
                         const Moment *other);

// These take a flat term, and pass over NULL.
const Expr *flat_settled(const Flat *flat, const Expr *term); // its number, if it is such a name
const Expr *flat_integer(Flat *flat, const Expr *term);       // an integer: itself, if it is one
// With other names for its counters, so that it keeps its value if it is flattened at another time.
const Expr *flat_fixed(Flat *flat, const Expr *term);
// One that the untrusted side hands in; NULL unless it is a plain integer.
const Expr *flat_accept(Flat *flat, const Expr *term);

// Both pass over NULL, so that what could not be flattened is never a fact.
const Expr *flat_join(Flat *flat, ExprKind kind, const Expr *a, const Expr *b);
void flat_add(Flat *flat, const Expr *claim, Origin origin);

bool is_bag_term(const Expr *expr);                     // sum, product, xor, count or all
bool is_setting(const Expr *claim);                     // a name, `=`, and a number
const Expr *failures_of(Arena *arena, const Expr *all); // the count that an `all` says is 0
bool is_counter(const Game *game, const char *name);
bool speaks_of_entries(const Expr *expr); // it is a total, a cell or `last`
// Whether it speaks of the bag or of `moves`, outside initial(...).
bool speaks_of_bag_or_moves(const Expr *expr);

#endif
