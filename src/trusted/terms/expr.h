// Terms and claims, as trees that never change. A tree lives in the arena that built it, and may
// share branches with older trees, whose arenas must outlive it.
#ifndef TRUSTED_TERMS_EXPR_H
#define TRUSTED_TERMS_EXPR_H

#include "base/memory.h"

typedef enum {
    // Terms. Every name stands for an integer; only EXPR_RATIO makes fractions.
    EXPR_NUMBER, // an integer of either sign
    EXPR_NAME,   // any text can be a name, so generated ones need not clash with typed ones
    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_RATIO, // a / b, exactly
    EXPR_DIV,
    EXPR_MOD,
    EXPR_POWER,
    EXPR_ABS,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_GCD,
    EXPR_XOR,
    EXPR_SUM,     // arg: lo, hi, body; binds `name` in the body
    EXPR_PRODUCT, // likewise
    EXPR_IF,      // arg: claim, term if it holds, term if not
    EXPR_CALL,    // `function` at its one, two or three arguments

    // Terms about a board. The kernel and the prover never see these, nor the first two claims.
    EXPR_BAG_SUM,     // arg: body; binds `name`. Plain `sum` is sum(v: v)
    EXPR_BAG_PRODUCT, // likewise
    EXPR_BAG_XOR,     // likewise, but the body is always the name: `xor`
    EXPR_BAG_COUNT,   // arg: claim; binds `name`. Plain `count` is count(v: true)
    // Where entries have places. The three names of a place are those of the entry that the nearest
    // sum, product, count or `all` around them has reached.
    EXPR_INDEX,  // i
    EXPR_ROW,    // r
    EXPR_COLUMN, // c
    EXPR_CELL,   // arg: i; or r, c
    EXPR_PAIRS,  // binds `name` to each entry in turn, and adds up its arg, one of the next two
    EXPR_BEFORE, // binds `name` to each later entry, and adds up its arg; a claim counts 1 or 0
    EXPR_BESIDE, // likewise for each neighbour that follows; in a ring the first follows the last
    EXPR_LAST,
    EXPR_MOVES,
    EXPR_INITIAL, // arg: a term or a claim, at the start
    EXPR_AFTER,   // arg: a term or a claim, after the move; written with a prime

    // Claims.
    EXPR_BAG_ALL,  // arg: claim; binds `name`
    EXPR_ON_BOARD, // arg: as for EXPR_CELL, whose meaning it states; built by code, never typed
    EXPR_TRUE,
    EXPR_FALSE,
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_GREATER,
    EXPR_AT_LEAST,
    EXPR_EVEN,
    EXPR_ODD,
    EXPR_PRIME,
    EXPR_COMPOSITE,
    EXPR_DIVIDES,   // arg: d, n
    EXPR_CONGRUENT, // arg: a, b, modulus
    EXPR_NOT,
    EXPR_AND,
    EXPR_OR,
    EXPR_IMPLIES,
    EXPR_IFF,
    EXPR_EXISTS, // arg: claim; binds `name`
    EXPR_FORALL,
} ExprKind;

typedef struct Expr {
    ExprKind kind;
    bool chained;       // an EXPR_AND written as a chain: a < b < c is (a < b) and (b < c)
    bool keeps_sign;    // a product to be printed as a*b, since ab is a name where it was read
    const char *name;   // a name, or the name that this node binds
    mpz_srcptr number;  // for EXPR_NUMBER
    const char *symbol; // the name that a game gives this number, only for display; or NULL
    const struct Function *function; // for EXPR_CALL
    const struct Expr *arg[3];       // NULL past the last; a bound name's scope is the last
    size_t offset;                   // the byte at which it was typed; 0 when built by code
} Expr;

typedef LIST(const Expr *) ExprList;

// A defined function, from integers to integers. A call carries its definition with it, and the
// parameters are the definition's only free names.
typedef struct Function {
    const char *name;
    StringList parameters;
    const Expr *domain; // a claim: where it has a meaning
    const Expr *body; // NULL in a call from its own body; elsewhere nothing is known of such a one
    const Expr *measure; // what falls each time it calls itself; NULL if it never does
    bool standard;       // it is part of the language, and outlives every arena
} Function;

typedef LIST(const Function *) FunctionList;

NEVER_NULL const Function *function_copy(Arena *arena, const Function *function);
// Adds the functions in a tree that are not standard and whose names are not yet in the list, each
// after those that it uses.
void functions_of(Arena *arena, const Expr *expr, FunctionList *functions);
const Function *functions_find(const FunctionList *functions,
                               const char *name); // the last; or NULL
bool function_calls_itself(const Expr *body);
bool function_same(const Function *a, const Function *b);
// The domain, body or measure of a call's function, at the call's arguments.
NEVER_NULL const Expr *function_part_at(Arena *arena, const Expr *call, const Expr *part);

// Builders. They copy names and numbers, and never simplify.
NEVER_NULL const Expr *expr_integer(Arena *arena, mpz_srcptr value);
NEVER_NULL const Expr *expr_int(Arena *arena, int64_t value);
NEVER_NULL const Expr *expr_name(Arena *arena, const char *name);
NEVER_NULL const Expr *expr_leaf(Arena *arena, ExprKind kind); // true, false, last, moves
NEVER_NULL const Expr *expr_unary(Arena *arena, ExprKind kind, const Expr *a);
NEVER_NULL const Expr *expr_binary(Arena *arena, ExprKind kind, const Expr *a, const Expr *b);
NEVER_NULL const Expr *expr_ternary(Arena *arena, ExprKind kind, const Expr *a, const Expr *b,
                                    const Expr *c);
// A quantifier, or a term about the bag.
NEVER_NULL const Expr *expr_binder(Arena *arena, ExprKind kind, const char *name, const Expr *body);
NEVER_NULL const Expr *expr_plain_count(Arena *arena); // `count`, of all the entries
// EXPR_SUM or EXPR_PRODUCT.
NEVER_NULL const Expr *expr_range(Arena *arena, ExprKind kind, const char *name, const Expr *lo,
                                  const Expr *hi, const Expr *body);
NEVER_NULL const Expr *expr_call(Arena *arena, const Function *function, const Expr *const *args);
// The same node with other arguments.
NEVER_NULL const Expr *expr_with_args(Arena *arena, const Expr *expr, const Expr *const args[3]);
NEVER_NULL const Expr *expr_all_of(Arena *arena, const ExprList *claims); // true when empty
NEVER_NULL const Expr *expr_any_of(Arena *arena, const ExprList *claims); // false when empty
NEVER_NULL const Expr *expr_copy(Arena *arena, const Expr *expr);         // shares nothing
// `not claim`, without the word where it can: x >= y for x < y, and odd for even.
NEVER_NULL const Expr *expr_opposite(Arena *arena, const Expr *claim);

size_t expr_arity(const Expr *expr);
bool expr_is_claim(const Expr *expr);
bool expr_is_plain_count(const Expr *expr);
bool expr_binds(const Expr *expr);
bool expr_is_comparison(const Expr *expr); // = != < <= > >=
bool expr_is_inequality(const Expr *expr); // < <= > >=
bool expr_is_board_term(const Expr *expr); // from EXPR_BAG_SUM to EXPR_ON_BOARD
bool expr_has_board_term(const Expr *expr);
bool expr_same(const Expr *a, const Expr *b); // the same tree, but for the names of bound variables
bool expr_among(const ExprList *list, const Expr *expr); // by expr_same
bool expr_contains(const Expr *expr, ExprKind kind);
bool expr_mentions(const Expr *expr, const char *name); // as a free name
// Adds the free names that are not yet in the list, in order of first appearance.
void expr_free_names(Arena *arena, const Expr *expr, StringList *names);
// Adds the parts of a claim that are joined by `kind`, EXPR_AND or EXPR_OR.
void expr_split(Arena *arena, const Expr *claim, ExprKind kind, ExprList *parts);

// A name that is not among `taken`: a single letter, while there is one to spare.
NEVER_NULL const char *expr_fresh_name(Arena *arena, const StringList *taken);

// Puts values for free names, all at once, renaming a bound name that would capture one.
NEVER_NULL const Expr *expr_substitute_all(Arena *arena, const Expr *expr, size_t count,
                                           const char *const *names, const Expr *const *values);
NEVER_NULL const Expr *expr_substitute(Arena *arena, const Expr *expr, const char *name,
                                       const Expr *value);
// Puts the value for every node of a kind, such as `last`. It does not guard against capture.
NEVER_NULL const Expr *expr_replace_kind(Arena *arena, const Expr *expr, ExprKind kind,
                                         const Expr *value);

#endif
