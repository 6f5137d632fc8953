// Tells the mathematics of a sentence from its words.
#ifndef TUTOR_ESSAY_SKELETON_H
#define TUTOR_ESSAY_SKELETON_H

#include "trusted/terms/expr.h"

#define SKELETON_FUNCTIONS                                                                         \
    "gcd|hcf|lcm|sum|product|count|min|max|abs|xor|fib|binomial|digitsum|floor|sqrt"

// "Since 3 | n^2, 9k >= 0 (as k > 0)" is "Since # ∣ # , # ≥ # ( as # > # )". So each term is a #,
// and a relation is one of = ≠ < ≤ > ≥ ≡ ≢ ∣ ∤ ∈ ∉ ⇒ ⇐ ⇔. A named statement such as P(k + 1) is an
// @, and the heading of a case is "case §" or "subcase §".
typedef struct {
    const char *typed;
    const char *text;
    size_t *origins;    // for each byte of the text, and its end, where it was typed
    const char **terms; // for each # or @, what was typed
} Skeleton;

typedef struct {
    StringList letters;    // that may be names, so that "by" can be b times y
    StringList statements; // the P of P(n)
    FunctionList functions;
    const char *fraction[2]; // the p and q of its first p/q, or NULL
} Notation;

Skeleton skeleton_of(Arena *arena, const char *sentence, const Notation *notation);
// What was typed for the # or @ at this place in the text, or NULL.
const char *skeleton_term(const Skeleton *skeleton, const char *at);
const char *skeleton_letter(const Skeleton *skeleton, const char *at); // if it is one letter

#endif
