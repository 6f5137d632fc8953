// The vocabulary of claims: every sign, keyword and phrase that the parser knows, in one table.
#ifndef LANGUAGE_VOCABULARY_WORDS_H
#define LANGUAGE_VOCABULARY_WORDS_H

#include "trusted/terms/expr.h"

enum { LONGEST_PRODUCT = 3 }; // letters in a row that multiply; more are a word

#define FUNCTION_LETTERS "fghFGP" // before a bracket, these look like functions

// The part that a token plays. Where a comment names kinds, the token's `kind` says which.
typedef enum {
    // These begin a factor.
    ROLE_NUMBER,
    ROLE_NAME,
    ROLE_OPEN,
    ROLE_FUNCTION, // abs, min, max, gcd, xor, initial; floor, as div
    ROLE_BOARD,    // sum, product, count, all, last, moves
    ROLE_SERIES,   // ∑, ∏
    ROLE_THE,
    ROLE_WHEN,   // the new ..., the starting ...
    ROLE_CHOICE, // the smaller, the bigger
    ROLE_PAIR,   // the sum of ... and ...
    ROLE_PARITY,
    ROLE_REMAINDER,
    ROLE_SCALE, // twice, half of, the square of
    ROLE_IT,

    // These may stand inside a term.
    ROLE_BAR,
    ROLE_ADD,      // plus, minus
    ROLE_MULTIPLY, // times, over, div, mod
    ROLE_POWER,
    ROLE_SQUARED,
    ROLE_CUBED,
    ROLE_PRIME_MARK,
    ROLE_FACTORIAL,
    ROLE_DOTS,
    ROLE_PROPERTY, // even, odd, prime, composite

    // These end a term.
    ROLE_CLOSE,
    ROLE_COMMA,
    ROLE_COLON,
    ROLE_IS_DIVIDED, // in "the remainder when ... is divided by ..."
    ROLE_COMPARE,
    ROLE_DOUBLE_EQUAL,
    ROLE_CONGRUENT, // equal, unequal
    ROLE_DIVIDES,   // divides, not
    ROLE_IS,        // equal, unequal
    ROLE_ARE,       // equal, unequal
    ROLE_SIGN,      // positive, negative: how it compares with 0
    ROLE_INTEGER,
    ROLE_SQUARE,
    ROLE_MULTIPLE, // divisible by, a multiple of
    ROLE_FACTOR,
    ROLE_SAME_PARITY, // as another term
    ROLE_ONE_PARITY,  // of several terms
    ROLE_BEYOND,      // in "5 or less": at most, at least
    ROLE_MOVES_BY,    // drops, rises, changes: how the new value compares with the old
    ROLE_MOVES,       // the same with no amount
    ROLE_STAYS,
    ROLE_BECOMES,
    ROLE_KEEPS_PARITY, // congruent, not
    ROLE_TRUTH,
    ROLE_NOT,
    ROLE_CONNECTIVE,
    ROLE_IF,
    ROLE_THEN,
    ROLE_ELSE,
    ROLE_QUANTIFIER,
    ROLE_END,
} Role;

typedef struct {
    const char *spellings; // in the notation of phrases.h
    Role role;
    ExprKind kind;
    bool in_words; // it is English, so the reading is shown back, and a game may reuse the word
} Word;

// The longest sign or phrase with which `text` begins, in any case and spacing, or NULL.
const Word *words_match(const char *text, size_t *length);
// The entry that is exactly this word, or NULL.
const Word *words_single(const char *word);
// Whether it names a familiar function that the language does not have, such as sin.
bool words_lacks_function(const char *word);
// Every word of every phrase, to offer for a slip.
StringList words_all(Arena *arena);

#endif
