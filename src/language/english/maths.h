// What the readers of loose terms and of loose claims share.
#ifndef LANGUAGE_ENGLISH_MATHS_H
#define LANGUAGE_ENGLISH_MATHS_H

#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

#define DIVIDED                                                                                    \
    "[when|if|after|on|from] [you] [it is] (divided by|divide [it] by|dividing [it] "              \
    "by|mod|/|by|from)"

typedef struct {
    Arena *arena;
    const Topic *topic;
    size_t tries; // left, of the parser
    bool unsure;
} Listener;

// Each gives text that the parser reads, or NULL.
typedef const char *Rule(Listener *listener, const char *text);

// With signs for words, the topic's own words put in, and letters in the case that it declares.
const char *maths_in_signs(Listener *listener, const char *text);
const Expr *maths_parse(Listener *listener, const char *text, Wanted wanted); // or NULL
const char *maths_term(Listener *listener, const char *text);
const char *maths_modulus(const Listener *listener); // the one that the question names, or NULL

// Applies the rule, passing over as few words at either end as it can, and prints the result.
Likely maths_read(Arena *arena, const Topic *topic, const char *text, Rule *rule);

#endif
