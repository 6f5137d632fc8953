// Kinds of number in a statement, and the letters that range over them.
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/exact.h"
#include "tutor/essay/likeness.h"

#define ANY_ONE "arbitrary|fixed|given"

static const Expr *read_quality(Exact *exact) {
    exact->reader.place.at = exact->place.at;
    const Expr *quality = kind_read_quality(&exact->reader);
    exact->place.at = exact->reader.place.at;
    exact->furthest = exact->place.at > exact->furthest ? exact->place.at : exact->furthest;
    return quality;
}

// "An odd multiple of 2" may be 2 times an odd number, and likewise for powers.
static bool read_related(Exact *exact, ExactKind *kind) {
    Arena *arena = exact->arena;
    const ExactPlace before = exact->place;
    const bool is_multiple = exact_sees(exact, "[integer] multiple[s]");
    const bool is_power = exact_sees(exact, "power[s]");
    if ((is_power && kind->quality) ||
        (is_multiple && kind->quality && !expr_is_comparison(kind->quality)))
        return false;
    const Expr *of = exact_takes(exact, "([integer] multiple|divisor|factor|power)[s] of")
                         ? exact_term(exact)
                         : NULL;
    if (!of)
        return exact_back(exact, &before);
    const Expr *it = expr_name(arena, IT);
    if (is_power) {
        kind->form = expr_binary(arena, EXPR_POWER, of, it);
        kind->root = reader_predicate(&exact->reader, "x >= 0");
    } else {
        kind->quality = claim_with(
            arena, kind->quality,
            expr_binary(arena, EXPR_DIVIDES, is_multiple ? of : it, is_multiple ? it : of));
    }
    return true;
}

static bool read_head(Exact *exact, ExactKind *kind) {
    kind->is_plural = exact_sees(exact, "[natural|whole|perfect|square|cube|integer] (integers|"
                                        "numbers|primes|naturals|squares|cubes|multiples|divisors|"
                                        "factors|powers|values)");
    if (read_related(exact, kind))
        return true;
    // "A prime square" is the square of a prime.
    if (exact_sees(exact, "[perfect] (square|cube)[s] (of|root)") ||
        (exact_sees(exact, "(square|cube)[s]") && kind->quality &&
         expr_contains(kind->quality, EXPR_PRIME)))
        return false;
    const bool is_square = exact_sees(exact, "[perfect] square[s]");
    if (exact_takes(exact, "[perfect] (square|cube)[s]|(square|cube) number[s]")) {
        kind->form = reader_predicate(&exact->reader, is_square ? "x^2" : "x^3");
        return true;
    }
    const char *meaning = exact_takes(exact, "primes")                       ? "x is prime"
                          : exact_takes(exact, "natural number[s]|naturals") ? "x >= 0"
                                                                             : NULL;
    if (meaning)
        kind->quality =
            claim_with(exact->arena, kind->quality, reader_predicate(&exact->reader, meaning));
    // Books differ on whether a whole number can be negative.
    const bool has_sign = kind->quality && (kind->quality->kind == EXPR_GREATER ||
                                            kind->quality->kind == EXPR_AT_LEAST);
    if (!meaning && exact_sees(exact, "number[s]"))
        exact->place.says_number = true;
    return meaning || exact_takes(exact, "integer[s]|number[s]|integer value[s] of") ||
           (has_sign && exact_takes(exact, "whole number[s]")) ||
           (kind->quality && expr_contains(kind->quality, EXPR_PRIME));
}

bool exact_kind(Exact *exact, ExactKind *kind) {
    *kind = (ExactKind){0};
    exact_takes(exact, ANY_ONE);
    for (const Expr *quality; (quality = read_quality(exact));)
        kind->quality = claim_with(exact->arena, kind->quality, quality);
    kind->has_head = read_head(exact, kind);
    const ExprList qualities = claim_parts(exact->arena, kind->quality);
    for (size_t i = 0; i < qualities.count; i++)
        exact->place.has_sparse_kind |= !expr_is_comparison(qualities.items[i]);
    exact->place.has_sparse_kind |= kind->form != NULL;
    return kind->has_head || kind->quality;
}

const Expr *exact_qualifier(Exact *exact) {
    const ExactPlace before = exact->place;
    const Expr *said =
        exact_takes(exact, "that|which") ? exact_verb(exact, SUBJECT_EITHER, true)
        : exact_sees(exact,
                     "[strictly] (greater|bigger|larger|less|smaller|between)|at (least|most)|"
                     "divisible|congruent to|of the form|(coprime|relatively prime) to")
            ? exact_description(exact, false, true)
            : NULL;
    if (!said && exact_takes(exact, "not") && exact_sees(exact, "divisible by") &&
        (said = exact_description(exact, true, true)))
        said = claim_denied(exact->arena, said);
    return said && !expr_mentions(said, THE_OTHER) ? said : exact_back(exact, &before);
}

const Expr *exact_kind_as_predicate(Exact *exact, const ExactKind *kind) {
    Arena *arena = exact->arena;
    // Only a fraction could fail to be an integer, and elsewhere this part is dropped as idle.
    const Expr *is_integer = reader_predicate(&exact->reader, "1 divides x");
    if (!kind->form)
        return !kind->quality ? is_integer
               : kind->has_head && strchr(exact->reader.skeleton.typed, '/')
                   ? claim_with(arena, is_integer, kind->quality)
                   : kind->quality;
    const Expr *root = exact_stand_in(exact);
    const Expr *is_so =
        expr_binary(arena, EXPR_EQUAL, expr_name(arena, IT), said_of(arena, kind->form, root));
    return claim_with(
        arena, kind->quality,
        expr_binder(
            arena, EXPR_EXISTS, root->name,
            claim_with(arena, kind->root ? said_of(arena, kind->root, root) : NULL, is_so)));
}

// ">= 1", "∈ ℕ"
static const Expr *read_bound(Exact *exact) {
    static const struct {
        const char *sign;
        ExprKind kind;
    } SIGNS[] = {{"≥", EXPR_AT_LEAST},
                 {">", EXPR_GREATER},
                 {"≤", EXPR_AT_MOST},
                 {"<", EXPR_LESS},
                 {"≠", EXPR_UNEQUAL}};
    const ExactPlace before = exact->place;
    ExactKind kind;
    if (exact_takes(exact, "(∈|in) the") && exact_kind(exact, &kind) && kind.is_plural)
        return exact_kind_as_predicate(exact, &kind);
    exact_back(exact, &before);
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        const Expr *bound = exact_takes(exact, SIGNS[i].sign) ? exact_term(exact) : NULL;
        if (bound)
            return expr_binary(exact->arena, SIGNS[i].kind, expr_name(exact->arena, IT), bound);
    }
    return exact_back(exact, &before);
}

// "integers 0 <= k <= n"
static bool read_between_bounds(Exact *exact, const ExactKind *kind, Letters *letters) {
    Arena *arena = exact->arena;
    const ExactPlace before = exact->place;
    if (!exact_sees(exact, "# (<|≤) # (<|≤) #") ||
        !is_whole_number(skeleton_term(&exact->reader.skeleton, before.at)))
        return false;
    const char *name = skeleton_letter(&exact->reader.skeleton, said_after(before.at, "# (<|≤)"));
    const char *top = said_after(before.at, "# (<|≤) # (<|≤)");
    const Expr *bounds = name && !said_after(top, "# (<|≤)") ? exact_chain(exact) : NULL;
    if (!bounds)
        return exact_back(exact, &before);
    const Expr *said = kind->quality ? said_of(arena, kind->quality, expr_name(arena, name)) : NULL;
    letters->given = claim_with(arena, letters->given, claim_with(arena, said, bounds));
    LIST_PUSH(arena, &letters->names, name);
    return true;
}

// It stops at a letter that it has, or at one that begins a claim and is not `owed`.
static bool read_next_letter(Exact *exact, bool is_owed, StringList *names) {
    const ExactPlace before = exact->place;
    const char *name = exact_takes(exact, "[,] and|,") ? exact_letter(exact) : NULL;
    if (!name || strings_contain(names, name) ||
        (!is_owed && exact_sees(exact, "is|=|≡|≢|∣|∤|divides|must|has|leaves|does|can|a|an")))
        return exact_back(exact, &before);
    LIST_PUSH(exact->arena, names, name);
    return true;
}

bool exact_named(Exact *exact, const ExactKind *kind, size_t count, Letters *letters) {
    Arena *arena = exact->arena;
    const ExactPlace before = exact->place;
    const char *first = exact_letter(exact);
    StringList names = {0};
    ExprList terms = {0};
    if (!first)
        return false;
    LIST_PUSH(arena, &names, first);
    while (names.count != count && read_next_letter(exact, count > 0, &names))
        ;
    const bool has_and = mentions(exact_words_since(exact, before.at), "and");
    const bool is_set = exact_sees(exact, "∈|in");
    const Expr *bound = read_bound(exact);
    // In "a and b > 0" and in "a, b > a", the bound may be for b alone.
    if ((count > 0 && names.count != count) ||
        (bound && ((has_and && !is_set) || (is_set && kind->quality && names.count > 1) ||
                   exact_mentions_one_of(bound, &names))))
        return exact_back(exact, &before);
    for (size_t i = 0; i < names.count; i++) {
        LIST_PUSH(arena, &terms, expr_name(arena, names.items[i]));
        const Expr *said = claim_with(
            arena, kind->quality || kind->form ? exact_kind_as_predicate(exact, kind) : NULL,
            bound);
        letters->given =
            claim_with(arena, letters->given, said ? said_of(arena, said, terms.items[i]) : NULL);
    }
    LIST_APPEND(arena, &letters->names, &names);
    if (names.count > 1)
        exact_mention_group(exact, &terms);
    return true;
}

static void say_of_each(Arena *arena, const Expr *predicate, size_t first, Letters *letters) {
    for (size_t i = first; i < letters->names.count && predicate; i++)
        letters->given =
            claim_with(arena, letters->given,
                       said_of(arena, predicate, expr_name(arena, letters->names.items[i])));
}

static bool read_range_part(Exact *exact, bool exist, Letters *letters) {
    Arena *arena = exact->arena;
    const size_t first = letters->names.count;
    const bool is_one = exact_takes(exact, exist ? "a|an|some" : "a|an|any|every|each");
    exact_takes(exact, is_one || exist ? "§" : "all");
    const size_t numeral = is_one ? 0 : exact_numeral(exact);
    const bool are_distinct = exact_takes(exact, "distinct|different");
    if (exist && exact_sees(exact, ANY_ONE))
        return false;
    ExactKind kind;
    const bool has_kind = exact_kind(exact, &kind);
    // "There are two integers" may mean two that differ.
    if ((exist && numeral > 0 && !are_distinct) ||
        !((!exist && numeral == 0 && !kind.form && read_between_bounds(exact, &kind, letters)) ||
          exact_named(exact, &kind, is_one || (kind.has_head && !kind.is_plural) ? 1 : numeral,
                      letters)))
        return false;
    const char *const *names = letters->names.items;
    for (size_t i = first; are_distinct && i < letters->names.count; i++)
        for (size_t j = i + 1; j < letters->names.count; j++)
            letters->given = claim_with(arena, letters->given,
                                        expr_binary(arena, EXPR_UNEQUAL, expr_name(arena, names[i]),
                                                    expr_name(arena, names[j])));
    const ExactPlace named = exact->place;
    // "n an integer", "a, b integers"
    exact_takes(exact, exist ? "a|an" : "a|an|any");
    if (!has_kind && !(exist && exact_sees(exact, ANY_ONE)) && exact_kind(exact, &kind) &&
        (exact_sees_an_end(exact) || exact_sees(exact, "and #")))
        say_of_each(arena, exact_kind_as_predicate(exact, &kind), first, letters);
    else
        exact_back(exact, &named);
    if (letters->names.count == first + 1)
        say_of_each(arena, exact_qualifier(exact), first, letters);
    // "integers a >= 0 and b >= 0"
    if (has_kind && kind.is_plural && exact_sees(exact, "and # (≥|>) #") &&
        exact_takes(exact, "and") &&
        ((kind.quality && !expr_is_inequality(kind.quality)) ||
         !exact_named(exact, &kind, 1, letters)))
        return false;
    return !are_distinct || letters->names.count > first + 1;
}

bool exact_range(Exact *exact, bool exist, Letters *letters) {
    ExactPlace last = exact->place;
    Letters longer = {0};
    *letters = longer;
    // A further part has a kind of its own.
    while (read_range_part(exact, exist, &longer)) {
        *letters = longer;
        last = exact->place;
        if (!exact_takes(exact, "[,] and") ||
            (exact_sees(exact, "#") && !exact_sees(exact, "# (∈|a|an)")))
            break;
    }
    exact_back(exact, &last);
    StringList *bound = exist ? &exact->place.for_some : &exact->place.for_all;
    LIST_APPEND(exact->arena, bound, &letters->names);
    return letters->names.count > 0;
}

bool exact_said_to_exist(Exact *exact, const StringList *fresh, Letters *letters) {
    const ExactPlace before = exact->place;
    ExactKind kind;
    if (!exact_range(exact, true, letters))
        return false;
    if (exact_takes(exact, "(is|are) [a|an|some]")) {
        if (exact_sees(exact, ANY_ONE) || !exact_kind(exact, &kind))
            return exact_back(exact, &before);
        say_of_each(exact->arena, exact_kind_as_predicate(exact, &kind), 0, letters);
    }
    // The next "b is odd" is more of the same only if b came in with the formula.
    const ExactPlace last = exact->place;
    const char *next = exact_takes(exact, "[,] and") && exact_sees(exact, "# (is|odd|even)")
                           ? skeleton_letter(&exact->reader.skeleton, exact->place.at)
                           : NULL;
    Letters more;
    if (!next || !strings_contain(fresh, next) || !exact_said_to_exist(exact, fresh, &more))
        return !exact_back(exact, &last);
    LIST_APPEND(exact->arena, &letters->names, &more.names);
    letters->given = claim_with(exact->arena, letters->given, more.given);
    return true;
}
