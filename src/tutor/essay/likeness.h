// Quick questions about claims, which steer the reading. No answer here proves anything.
#ifndef TUTOR_ESSAY_LIKENESS_H
#define TUTOR_ESSAY_LIKENESS_H

#include "trusted/terms/expr.h"

ExprList claim_parts(Arena *arena, const Expr *claim); // joined by `and`; none for NULL
const Expr *claim_with(Arena *arena, const Expr *one, const Expr *other); // either may be NULL
const Expr *claim_for_some(Arena *arena, const StringList *names, const Expr *claim);
const Expr *claim_for_all(Arena *arena, const StringList *names, const Expr *given,
                          const Expr *claim);
const Expr *claim_denied(Arena *arena, const Expr *claim);
bool claim_has_letters(Arena *arena, const Expr *claim);
bool claim_fixes_a_letter(const Expr *claim);             // such as n = 3
const Expr *claim_find(const Expr *claim, ExprKind kind); // the first such part, or NULL
bool claim_has_part(const Expr *whole, const Expr *part);
bool claim_is_trivial(const Expr *claim); // `true`, or "k + 1 is an integer"
const Expr *claim_without_truisms(Arena *arena, const Expr *claim); // NULL if nothing is left

StringList claim_letters_besides(Arena *arena, const Expr *claim, const StringList *known);
const Expr *claim_under(Arena *arena, const ExprList *premises, const Expr *claim);
// With the two letters swapped; or if they are the same, with its sign changed.
const Expr *claim_swapped(Arena *arena, const Expr *claim, const char *one, const char *other);
const Expr *claim_denied_within(Arena *arena, const Expr *claim); // "for all" becomes "for some"
bool claim_is_a_bound(const Expr *claim);                         // such as n >= 1
// The least value that a claim such as `n >= 5` or `4 < n` leaves for the name.
bool claim_bounds_below(const Expr *claim, const char *name, int64_t *bound);
bool claim_is_evident(const Expr *claim); // a square is not negative
bool term_is_small(const Expr *term, int64_t *value);
const Expr *term_plus(Arena *arena, const Expr *term, int64_t shift);

// Adds the whole terms of a claim that have the letter; or all of them, for NULL.
void claim_add_sides(Arena *arena, const Expr *expr, const char *letter, ExprList *sides);

// What a theorem concludes, past its quantifiers. Its premises are added to the list, if given.
const Expr *claim_conclusion(Arena *arena, const Expr *claim, ExprList *premises);

bool follows_at_once(const ExprList *facts, const Expr *goal);
// With no split on a remainder, and no induction.
bool follows_plainly(const ExprList *facts, const Expr *goal);

// Without looking inside products or powers of letters.
bool follows_linearly(const ExprList *facts, const Expr *goal);

bool terms_are_equal(const Expr *one, const Expr *other); // by algebra alone

// Whether some side of one, with a letter in it, is a side of the other.
bool claims_share_a_side(const Expr *one, const Expr *other);
// Whether they say the same of the same thing. "n is even" is not like "n + 2 is even".
bool claims_alike(const Expr *one, const Expr *other);
bool claim_is_like_one_of(const Expr *claim, const ExprList *others);
// Whether two comparisons differ only by moving terms from side to side.
bool claims_are_rearranged(const Expr *one, const Expr *other);
// Whether a claim about all numbers of some kind is the theorem, in other letters.
bool claim_restates(Arena *arena, const Expr *claim, const Expr *theorem);

#endif
