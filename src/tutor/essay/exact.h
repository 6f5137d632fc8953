// The grammar of a statement in English, for heading.c and the files named exact*.c.
//
// A step may be read loosely, since it is then checked. A misread statement would be "proved". So
// this grammar passes over no word and makes no guess, and where English could be taken two ways it
// has no rule. Each rule gives the tree of what it read, or fails and leaves the place as it was.
#ifndef TUTOR_ESSAY_EXACT_H
#define TUTOR_ESSAY_EXACT_H

#include "tutor/essay/reader.h"

#define FOR_ALL "for (all|every|each|any)"
#define THERE_IS "there (is|are|[do not|does not] exist[s])"
#define SUCH_THAT "such that|with|for which|satisfying"
#define THEN_PROVE "[,] [then|and] (prove|show) that"

// Some letters, and what is given of them, or NULL.
typedef struct {
    StringList names;
    const Expr *given;
} Letters;

// All that a rule must put back when it fails.
typedef struct {
    const char *at;
    Letters general;       // that a subject such as "an odd integer" has brought in
    bool says_every;       // that subject cannot stand in a condition
    bool says_some;        // so a "for all" at the end could stand inside it or outside
    bool has_sparse_kind;  // such as primes or squares
    bool may_mean_some;    // as "where k is an integer" may
    bool says_number;      // which need not mean an integer
    StringList typed;      // the letters so far
    StringList stand_ins;  // made up for numbers with no letters
    StringList for_all;    // the typed letters that are said to be any
    StringList for_some;   // and those that are said to exist
    ExprList mentioned;    // what "it" might mean
    ExprList divisors;     // that have left remainders
    ExprList group;        // what "they" would mean
    bool has_rival_groups; // so it could mean others too
    const Expr *predicate; // the last, for "so is"
    const Expr *count;     // the n of "the first n", or NULL
} ExactPlace;

typedef struct {
    Arena *arena;
    EssayReader reader; // for its skeleton and its terms
    ExactPlace place;
    const char *furthest; // that any rule has reached
    bool has_fibonacci;   // the statement has named them, so F and f are theirs
} Exact;

// What "an odd integer" and its like mean where they stand.
typedef enum {
    UNNAMED_NEVER,
    UNNAMED_SOME,     // after "is"
    UNNAMED_SUPPOSED, // any one that fits, after "if"
    UNNAMED_ALL,      // the same, and "every" may be said
} Unnamed;

typedef struct {
    Unnamed unnamed; // in the first clause
    bool is_supposed;
    bool has_commas; // they may join clauses
} ExactManner;

typedef struct {
    const Expr *quality; // a predicate, or NULL
    const Expr *form;    // the IT^2 of "a square", or NULL
    const Expr *root;    // what is asked of the IT in the form, or NULL
    bool has_head;       // a noun, such as "integer" or "multiple of 3"
    bool is_plural;
} ExactKind;

typedef struct {
    ExprList terms;
    Letters letters;  // that its unnamed numbers bring in
    bool is_run;      // it has consecutive numbers
    bool is_unsigned; // "the difference of a and b" could be either way round
} ExactNoun;

static inline void *exact_back(Exact *exact, const ExactPlace *place) {
    exact->place = *place;
    return NULL;
}

// exact_words.c
bool exact_sees(const Exact *exact, const char *phrases);
bool exact_takes(Exact *exact, const char *phrases);
bool exact_sees_an_end(const Exact *exact); // so what was just read is no subject
const char *exact_words_since(const Exact *exact, const char *start);
const Expr *exact_term(Exact *exact);
const char *exact_letter(Exact *exact);
size_t exact_numeral(Exact *exact); // "two" to "nine", or 0
const Expr *exact_modulus(Exact *exact);
const Expr *exact_stand_in(Exact *exact);
const Expr *exact_mention(Exact *exact, const Expr *term);
void exact_mention_group(Exact *exact, const ExprList *terms);
const Expr *exact_pronoun(Exact *exact);
bool exact_plural_pronoun(Exact *exact, const char *phrases, ExprList *terms);
bool exact_mentions_one_of(const Expr *claim, const StringList *names);

// exact_kind.c
bool exact_kind(Exact *exact, ExactKind *kind);
const Expr *exact_qualifier(Exact *exact); // "greater than 1", "that is odd"
const Expr *exact_kind_as_predicate(Exact *exact, const ExactKind *kind);
// The letters after a kind, with their bound. `count` is how many there must be, or 0.
bool exact_named(Exact *exact, const ExactKind *kind, size_t count, Letters *letters);
// "integers a and b and a prime p", "n >= 1". The letters are said to exist, or else to be any.
bool exact_range(Exact *exact, bool exist, Letters *letters);
// The same, or "k is an integer", after a formula that has brought in some fresh letters.
bool exact_said_to_exist(Exact *exact, const StringList *fresh, Letters *letters);

// exact_noun.c
bool exact_noun(Exact *exact, Unnamed unnamed, ExactNoun *noun); // one number
bool exact_unnamed(Exact *exact, Unnamed unnamed,
                   ExactNoun *noun); // one or several, after any article
bool exact_terms(Exact *exact, const char *last_link, ExprList *terms); // two or more

// exact_predicate.c
typedef enum { SUBJECT_ONE, SUBJECT_SEVERAL, SUBJECT_EITHER } SubjectCount;    // for its verb
const Expr *exact_description(Exact *exact, bool is_denied, bool is_relative); // what follows "is"
const Expr *exact_verb(Exact *exact, SubjectCount count, bool is_relative);
const Expr *exact_predicate(Exact *exact, SubjectCount count); // verbs joined by "and" or "or"
bool exact_values(Exact *exact, ExprList *values);             // "0 or 1", "±1", "3"
const Expr *exact_any_of(Exact *exact, const Expr *predicate, const ExprList *values);

// exact_chain.c
const Expr *exact_chain(Exact *exact);

// exact_clause.c
const Expr *exact_clauses(Exact *exact, ExactManner manner, size_t *count);

// exact_existence.c
const Expr *exact_existence(Exact *exact); // "there is ..."
// "No square is ...", "... has no solutions", "√2 is irrational": these are no part of a condition.
const Expr *exact_whole_existence(Exact *exact);

// exact.c
bool exact_general_range(Exact *exact, Letters *letters); // "integers a and b with a < b"
const Expr *exact_inner_claim(Exact *exact);              // after "then" or "such that"
void exact_begin(Exact *exact, const EssaySentence *sentence);
// A claim may follow a premise in its sentence. The claim is given with the premises before it.
bool exact_premise(Exact *exact, Error *error);
const Expr *exact_claim(Exact *exact, Error *error);

#endif
