// A game's rules compiled for search. Each `when` is split at `or` into clauses, and each clause
// into what narrows a choice and what must be tested. Clauses may overlap, so a move may come
// twice.
#ifndef GAME_SEARCH_PLAN_H
#define GAME_SEARCH_PLAN_H

#include "game/search/algebra.h"
#include "game/search/compile.h"

typedef struct {
    int64_t low;
    int64_t high;
} Interval;

#define NO_END (INT64_C(1) << 61) // past any small value, with room to do sums

// Narrows an interval to where slope * name + rest is not negative. Both are small.
static inline void interval_narrow(Interval *interval, int64_t slope, int64_t rest) {
    if (slope > 0) {
        int64_t low = -(slope == 1 ? rest : floor_divide(rest, slope));
        interval->low = low > interval->low ? low : interval->low;
    } else if (slope < 0) {
        int64_t high = slope == -1 ? rest : floor_divide(rest, -slope);
        interval->high = high < interval->high ? high : interval->high;
    } else if (rest < 0) {
        interval->high = -NO_END - 1;
    }
}

// sign * name + offset divides the dividend.
typedef struct {
    const Code *dividend; // NULL if the choice has no such condition
    const Code *offset;
    int64_t sign;
    bool is_modulus; // it has a meaning only where it is positive
    int cofactor;    // unless it is 0, the slot of a later choice that equals -dividend / divisor
} DivisorGuard;

// One name of `choose`. Its code reads only the board and earlier names.
typedef struct {
    int slot;
    Interval fixed;        // what the limits that are the same on every board leave
    LIST(CodeLine) limits; // the others: none may be negative
    DivisorGuard divisor;
    CodeList tests;      // these read the name too
    const Code *ceiling; // one of them that stays false once it is, as k^2 <= n does; or NULL
} CompiledChoice;

typedef struct {
    const MoveRule *rule;
    CodeList tests; // those that read no chosen name
    LIST(CompiledChoice) choices;
    CodeList results; // `put`, and then `set`
    CodeList change;  // a claim and a value by turns; the old value is in the slot after the names
} GuardClause;

typedef struct {
    Compiler compiler;   // knows the counters
    int first_move_slot; // a rule's names stand in order from here
    LIST(GuardClause) clauses;
} CompiledRules;

// False for a game with more names than there are slots, with moves `by` one player, or with
// counters beside a bag.
bool plan_rules(Arena *arena, const Setup *setup, CompiledRules *plan);

#endif
