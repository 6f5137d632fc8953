// The shapes that a statement may have. The reader finds some sense in almost any sentence, and
// for a step that is safe, since the step is then checked. A misread statement would be "proved",
// so only these shapes, whose scope cannot be mistaken, are given to it.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/reader.h"

#define QUALITY                                                                                    \
    "(odd|even|prime|composite|positive|negative|nonnegative|non negative|nonzero|non zero)"
#define INTEGERS                                                                                   \
    "[arbitrary] [" QUALITY "] [" QUALITY "] ((integer|number|prime)[s]|natural number[s])"
#define KIND "(" INTEGERS "|perfect (square|cube)[s]|multiple[s] of #)"
#define RUN "consecutive [odd|even|positive] (integers|numbers)|consecutive natural numbers"
#define SIGN "(=|≠|<|≤|>|≥|∣|∤)"
#define BOUND "(<|≤|>|≥) #"
#define MODULUS "(\\( mod # \\)|mod[ulo] #)"
#define SUCH_THAT "such that|with|for which|satisfying"

typedef struct {
    const EssayReader *reader;
    const Skeleton *skeleton;
    const char *at;
    const char *furthest;
    size_t clauses;
    StringList named; // by the last list of letters
    bool has_some;    // a "for some" or a "there is"
} Shape;

typedef enum { OF_ONE, OF_TWO, OF_SEVERAL } Subjects;

static bool takes(Shape *shape, const char *phrases) {
    const char *rest = said_after(shape->at, phrases);
    shape->at = rest ? rest : shape->at;
    shape->furthest = shape->at > shape->furthest ? shape->at : shape->furthest;
    return rest != NULL;
}

static bool sees(const Shape *shape, const char *phrases) {
    return said_after(shape->at, phrases) != NULL;
}

static bool back(Shape *shape, const char *at) {
    shape->at = at;
    return false;
}

// As far as the reader takes such a list: it stops at a letter that it has, or at a new subject.
static bool letters(Shape *shape) {
    StringList named = {0};
    for (const char *next = shape->at; skeleton_letter(shape->skeleton, next);
         next = said_after(shape->at, "[,] and|,")) {
        if (named.count > 0 && (strings_contain(&named, skeleton_letter(shape->skeleton, next)) ||
                                said_after(next, "# (is|=|≡|∣|divides|must|has)")))
            break;
        LIST_PUSH(shape->reader->arena, &named, skeleton_letter(shape->skeleton, next));
        shape->at = next;
        takes(shape, "#");
    }
    shape->named = named;
    return named.count > 0;
}

// "odd integers a and b", "n >= 1"
static bool range(Shape *shape) {
    takes(shape, INTEGERS);
    if (!letters(shape))
        return false;
    for (size_t i = 0; i < shape->named.count; i++)
        if (strings_contain(&shape->reader->letters, shape->named.items[i]))
            return false;
    takes(shape, BOUND "|∈ the ([positive] integers|natural numbers)");
    return true;
}

// In "for some k and n > 0", the n may begin a claim of its own.
static bool some_range(Shape *shape) {
    const char *start = shape->at;
    shape->has_some = true;
    return range(shape) &&
           (shape->named.count == 1 ||
            !mentions(arena_slice(shape->reader->arena, start, (size_t)(shape->at - start)),
                      BOUND));
}

// "Not divisible by 2 or 3" could deny either or both, so a denial takes one object.
static bool objects(Shape *shape, bool is_denied) {
    if (!is_denied && (takes(shape, "both # and #") ||
                       (says(shape->at, "# (and|or) # [[,] (then|for|iff|if) _]") &&
                        takes(shape, "# (and|or) #"))))
        return true;
    return takes(shape, "#");
}

static bool description(Shape *shape, Subjects subjects, bool is_denied) {
    if (takes(shape, "divisible by"))
        return objects(shape, is_denied);
    return takes(shape, "congruent to # " MODULUS) ||
           (!is_denied && takes(shape, "congruent to # or # " MODULUS)) ||
           takes(shape, "((greater|bigger|larger|less|smaller) than [or equal to]|at (least|most)|"
                        "equal to|(coprime|relatively prime) to|a (divisor|factor|power) of) #|"
                        "(a|the) (sum|difference|product) of two (" KIND "|squares)|"
                        "[a|an|any] " KIND "|" QUALITY "|zero|#") ||
           (subjects == OF_TWO &&
            takes(shape, "coprime|relatively prime|equal|congruent " MODULUS));
}

static bool predicate(Shape *shape, Subjects subjects) {
    if (takes(shape, "(does|do) not divide|never divides"))
        return objects(shape, true);
    if (takes(shape, "[always] divide[s]"))
        return objects(shape, false);
    if (takes(shape,
              "[always|never] leave[s] [a] remainder [of] # (when divided by|on division by) #|"
              "equals #|has the (same|opposite) parity as #|"
              "is (neither " QUALITY " nor " QUALITY "|[both] " QUALITY " and " QUALITY
              "|[either] " QUALITY " or " QUALITY ")") ||
        (subjects == OF_TWO && takes(shape, "have [the] (same|opposite|different) parity")))
        return true;
    if (!takes(shape, "is|are|be|must be"))
        return false;
    const bool is_denied = takes(shape, subjects == OF_ONE ? "not|never" : "not");
    takes(shape, subjects == OF_ONE ? is_denied ? "§" : "always|also" : "both|all");
    return description(shape, subjects, is_denied);
}

static bool chain(Shape *shape) {
    const char *start = shape->at;
    if (takes(shape, "# (≡|≢) # " MODULUS))
        return true;
    if (takes(shape, "# " SIGN " #")) {
        while (takes(shape, "(=|<|≤|>|≥) #"))
            ;
        return true;
    }
    return (letters(shape) && takes(shape, BOUND "|∈ the (integers|natural numbers)")) ||
           back(shape, start);
}

static bool clause(Shape *shape) {
    const char *start = shape->at;
    shape->clauses++;
    if (takes(shape, "# " BOUND " be (a|an) " INTEGERS))
        return true;
    if (chain(shape)) {
        if (shape->has_some || mentions(start, "≠|∤|≢") || !takes(shape, "for some"))
            return true;
        return some_range(shape);
    }
    if (!shape->has_some && takes(shape, "# can be (written|expressed) as # for some"))
        return some_range(shape);
    if (takes(shape, "((exactly|at least) one of (# and #|them)|neither # nor #|[either] # or #)"))
        return predicate(shape, OF_ONE) &&
               !mentions(arena_slice(shape->reader->arena, start, (size_t)(shape->at - start)),
                         "not|never");
    if (takes(shape, "# , # [, #] [,] and #|# , # , # [, #] "))
        return predicate(shape, OF_SEVERAL);
    if (takes(shape, "[both] # and #|they"))
        return predicate(shape, OF_TWO);
    return takes(shape,
                 "#|it|the (integer|number)|its (square|cube)|their (sum|product|difference)|"
                 "the (square|cube) of #|the (sum|product|gcd|greatest common divisor) of # "
                 "and #|"
                 "the sum of the first # [odd|even|positive|natural] "
                 "(integers|numbers|squares|cubes)") &&
           predicate(shape, OF_ONE);
}

// With "and" throughout, or with "or" throughout.
static bool clauses(Shape *shape) {
    takes(shape, "either");
    if (!clause(shape))
        return false;
    const char *link = sees(shape, "[,] or") ? "[,] or" : "[,] and";
    while (!sees(shape, ", and (let|suppose|assume)|and (let|suppose|assume)") &&
           takes(shape, link))
        if (!clause(shape))
            return false;
    return true;
}

// Numbers with no letters, of which all are meant.
static bool general_subject(Shape *shape, bool is_supposed) {
    return takes(shape, "the (square|cube) of (a|an) " KIND "|"
                        "the (sum|product) of [any] (two|three|four|five|six) (" KIND "|" RUN ")|"
                        "the difference of [any] two " KIND "|"
                        "the (sum|product|difference) of (a|an) " KIND " and (a|an) " KIND) ||
           (!is_supposed &&
            takes(shape, "the (square|cube) of (any|every|each) " KIND "|(a|an) " INTEGERS
                         " (plus|minus|times) (a|an) " INTEGERS));
}

// After a formula for a letter: the letters that are said to exist are just those of the formula.
static bool names_the_rest(Shape *shape, const char *letter) {
    const char *formula = skeleton_term(shape->skeleton, shape->at - strlen("# "));
    const char *start = shape->at;
    if (shape->reader->letters.count > 0 ||
        !(takes(shape, "with integers # " BOUND " and # " BOUND) ||
          (takes(shape, "for some") && some_range(shape))))
        return false;
    Text named = {.arena = shape->reader->arena};
    for (const char *at = start; at < shape->at; at++) {
        const char *name = skeleton_letter(shape->skeleton, at);
        if (name ? !strstr(formula, name)
                 : *at == '#' && !is_whole_number(skeleton_term(shape->skeleton, at)))
            return false;
        text_add(&named, name ? name : "");
    }
    for (const char *at = formula; *at; at++)
        if (isalpha((unsigned char)*at) && !strchr(text_string(&named), *at))
            return false;
    return !strchr(text_string(&named), *letter);
}

static bool general_claim(Shape *shape) {
    const bool is_none = sees(shape, "no");
    if (general_subject(shape, false))
        return predicate(shape, OF_ONE);
    if (!takes(shape, "(every|each|any|all|no) " KIND))
        return false;
    const char *letter = skeleton_letter(shape->skeleton, shape->at);
    if (letter && strings_contain(&shape->reader->letters, letter))
        return false;
    takes(shape, letter ? "# [" BOUND "]"
                        : "(which|that) (is (" QUALITY
                          "|[not] divisible by #|divisible by both # and #|a multiple of #|"
                          "(greater|less) than #)|divides #)");
    if (letter && !is_none && takes(shape, "can be (written|expressed) as #"))
        return names_the_rest(shape, letter);
    return !(is_none && mentions(shape->at, "not|never|or")) && predicate(shape, OF_ONE);
}

static bool conclusion(Shape *shape) {
    if (!takes(shape, "there (is|are|[do not|does not] exist[s])"))
        return clauses(shape);
    if (shape->has_some)
        return false;
    shape->has_some = true;
    if (takes(shape, "no (largest|smallest) " INTEGERS))
        return true;
    takes(shape, "no|a|an");
    return range(shape) && takes(shape, SUCH_THAT) && !mentions(shape->at, ", (and|or)") &&
           clauses(shape);
}

static bool premise(Shape *shape) {
    if (general_subject(shape, true) || takes(shape, "(a|an) " INTEGERS " [#]"))
        return predicate(shape, OF_ONE);
    return takes(shape, "two " INTEGERS) ? predicate(shape, OF_TWO) : clauses(shape);
}

// It is read in letters of its own, so it can be no part of a longer claim.
static bool irrational_root(Shape *shape) {
    const char *start = shape->at;
    const bool is_worded = takes(shape, "the square root of");
    const char *term = *shape->at == '#' ? skeleton_term(shape->skeleton, shape->at) : "";
    const char *holes[MOST_HOLES] = {term};
    if (!is_worded && !says_with(shape->reader->arena, term, "(√|sqrt) \\(_\\)", holes))
        holes[0] = said_after(term, "√|sqrt");
    return (shape->reader->letters.count == 0 && holes[0] && *holes[0] != '-' &&
            is_whole_number(holes[0]) && takes(shape, "# is irrational") && !*shape->at) ||
           back(shape, start);
}

static bool claim(Shape *shape) {
    if (irrational_root(shape))
        return true;
    const bool has_prefix = takes(shape, "for (all|every|each|any)");
    if (has_prefix && (!range(shape) || (takes(shape, "with") && !chain(shape))))
        return false;
    takes(shape, has_prefix ? "[,|:] [we have]" : "§");
    if (takes(shape, "if"))
        return premise(shape) && takes(shape, "[,] then|,") && conclusion(shape);
    if (takes(shape, "an integer #"))
        return predicate(shape, OF_ONE) && takes(shape, "if and only if|iff") && clauses(shape);
    const char *start = shape->at;
    if (general_claim(shape))
        return true;
    shape->at = start;
    if (!conclusion(shape))
        return false;
    if (shape->has_some)
        return true;
    // In "A and B if C", the C may be for B alone.
    const bool is_iff = takes(shape, "[,] (if and only if|iff|exactly when)|⇔");
    if (is_iff || (shape->clauses == 1 && takes(shape, "whenever|when|if|only if")) ||
        takes(shape, "implies [that]|⇒"))
        return clauses(shape) && !mentions(start, ", (and|or)");
    if (shape->clauses == 1 && takes(shape, "[,] for (all|every|each|any)"))
        return range(shape);
    takes(shape, shape->clauses == 1 ? "for # (≥|>) #" : "§");
    return true;
}

static bool supposition(Shape *shape) {
    do {
        if (!takes(shape, "(let|suppose|assume) [that]") || !clauses(shape) ||
            (takes(shape, SUCH_THAT) && !clauses(shape)))
            return false;
    } while (takes(shape, "[,] and"));
    return !shape->has_some;
}

const char *shapes_misfit(const EssayReader *reader, bool is_premise) {
    Shape shape = {.reader = reader,
                   .skeleton = &reader->skeleton,
                   .at = reader->place.at,
                   .furthest = reader->place.at};
    return (is_premise ? supposition : claim)(&shape) && !*shape.at ? NULL : shape.furthest;
}
