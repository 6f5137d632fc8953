// What is said of numbers: "odd", "divisible by both a and b", "of the form 2k".
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/predicate.h"

static const Expr *coprime(const EssayReader *reader) {
    Arena *arena = reader->arena;
    return expr_binary(arena, EXPR_EQUAL,
                       expr_binary(arena, EXPR_GCD, it_of(reader), the_other(reader)),
                       expr_int(arena, 1));
}

static const Expr *congruent(const EssayReader *reader, const Expr *modulus) {
    return expr_ternary(reader->arena, EXPR_CONGRUENT, it_of(reader), the_other(reader), modulus);
}

const Expr *predicate_with_object(EssayReader *reader, const Expr *predicate) {
    Noun noun;
    if (!predicate || !noun_read_objects(reader, &noun))
        return NULL;
    const Expr *claim = noun_spread(reader->arena, &noun, predicate, THE_OTHER);
    if (noun.stand_ins.count > 0)
        return claim_for_some(reader->arena, &noun.stand_ins,
                              claim_with(reader->arena, noun.given, claim));
    if (predicate->kind == EXPR_DIVIDES && expr_mentions(predicate->arg[0], IT) &&
        noun.terms.count == 1)
        reader->place.focus = noun.terms.items[0];
    if (noun.terms.count > 1)
        reader->place.subjects = noun.terms;
    return claim;
}

// In "4k + 1 has the form 2k + 1" the second k is any integer, and not the first.
static const Expr *read_form(EssayReader *reader) {
    const Expr *subject = reader->place.focus;
    const Expr *form = chain_read(reader, true);
    StringList letters = {0};
    if (!form)
        return NULL;
    expr_free_names(reader->arena, form, &letters);
    const char *letter = letters.items[letters.count - 1];
    if (letters.count == 2 && subject && subject->kind != EXPR_NAME &&
        strings_contain(&reader->letters, letter) && !reader_sees(reader, "[,] (where|with) # =") &&
        !expr_same(form->arg[1], subject)) {
        const Expr *own = reader_stand_in(reader);
        reader->place.focus = subject;
        return expr_binder(reader->arena, EXPR_EXISTS, own->name,
                           expr_substitute(reader->arena, form, letter, own));
    }
    return form;
}

static const Expr *read_between(EssayReader *reader, ExprKind kind) {
    Arena *arena = reader->arena;
    if (reader_takes(reader, "[the] [two] consecutive multiples [of]") &&
        !reader_sees(reader, "# and #"))
        return predicate_with_object(
            reader, expr_unary(arena, EXPR_NOT,
                               expr_binary(arena, EXPR_DIVIDES, the_other(reader), it_of(reader))));
    reader_takes(reader, "[the] [two] [consecutive] [perfect] (squares|integers|numbers)");
    const Expr *low = noun_read_term(reader);
    const Expr *high =
        low && reader_takes(reader, "and|[up] to|through") ? noun_read_term(reader) : NULL;
    reader_takes(reader, "inclusive|\\( inclusive \\)");
    return high ? claim_with(arena, expr_binary(arena, kind, low, it_of(reader)),
                             expr_binary(arena, kind, it_of(reader), high))
                : NULL;
}

static const Expr *read_members(EssayReader *reader) {
    Arena *arena = reader->arena;
    Noun noun = {.joining = JOIN_ANY};
    const char *typed = reader_typed(reader);
    if (reader_takes(reader, "the"))
        return kind_read(reader, &noun) ? kind_as_predicate(reader, &noun) : NULL;
    if (!typed || *typed != '(' || !strchr(typed, ',') ||
        !parse_terms(arena, arena_slice(arena, typed + 1, strlen(typed) - 2), &(Scope){0},
                     &noun.terms, NULL))
        return NULL;
    reader_takes(reader, "#");
    const Expr *modulus = chain_read_modulus(reader);
    return noun_spread(arena, &noun,
                       modulus ? congruent(reader, modulus)
                               : expr_binary(arena, EXPR_EQUAL, it_of(reader), the_other(reader)),
                       THE_OTHER);
}

// The end of "one of 1, 2, ..., n", whose first term stands at `first`.
static const Expr *read_among(EssayReader *reader, const char *first) {
    Arena *arena = reader->arena;
    const Expr *low = reader_parse_term(reader, skeleton_term(&reader->skeleton, first));
    const Expr *high = low ? reader_term(reader) : NULL;
    return high ? claim_with(arena, expr_binary(arena, EXPR_AT_MOST, low, it_of(reader)),
                             expr_binary(arena, EXPR_AT_MOST, it_of(reader), high))
                : NULL;
}

const Expr *predicate_read_comparison(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const Expr *said = instance_read_predicate(reader);
    if (said)
        return said;
    if (reader_takes(reader,
                     "divisible by (everything|anything|(any|every) [nonzero] (integer|number))"))
        said = expr_binary(reader->arena, EXPR_EQUAL, it_of(reader), expr_int(reader->arena, 0));
    else if (reader_takes(reader, "[evenly] divisible by") ||
             (says(reader->place.at, "divided by # [, so _|, it _]") &&
              reader_takes(reader, "divided by")))
        said = predicate_with_object(
            reader, expr_binary(reader->arena, EXPR_DIVIDES, the_other(reader), it_of(reader)));
    else if (reader_takes(reader,
                          "(one of|among) [the (numbers|integers)] # , [# ,] [# ,] ... [,]"))
        said = read_among(reader, said_after(before.at, "(one of|among) [the (numbers|integers)]"));
    else if (reader_takes(reader, "(one (of|from)|among) the factors (in|of)|a factor in"))
        said = predicate_with_object(
            reader, expr_binary(reader->arena, EXPR_DIVIDES, it_of(reader), the_other(reader)));
    else if (before.modulus && reader_takes(reader, "divisible"))
        said = expr_binary(reader->arena, EXPR_DIVIDES, before.modulus, it_of(reader));
    else if (reader_takes(reader, "a sum of [perfect] squares"))
        said = expr_binary(reader->arena, EXPR_AT_LEAST, it_of(reader), expr_int(reader->arena, 0));
    else if (reader_takes(reader, "the only even prime [number]"))
        said = expr_binary(reader->arena, EXPR_EQUAL, it_of(reader), expr_int(reader->arena, 2));
    else if (reader_takes(reader, "(coprime|co prime|relatively prime) (to|with)"))
        said = predicate_with_object(reader, coprime(reader));
    else if (reader_takes(reader, FORMS))
        said = read_form(reader);
    else if (reader_takes(reader, "strictly between"))
        said = read_between(reader, EXPR_LESS);
    else if (reader_takes(reader, "between|from"))
        said = read_between(reader, EXPR_AT_MOST);
    else if (reader_takes(reader, "∈|in"))
        said = read_members(reader);
    else
        said = chain_read(reader, false);
    return said ? said : reader_back(reader, &before);
}

// "the same parity", "no common factor", and "as" or "with" the number that it is shared with.
const Expr *predicate_read_shared(EssayReader *reader) {
    Arena *arena = reader->arena;
    const Expr *two = expr_int(arena, 2);
    const Expr *said = NULL;
    if (reader_takes(reader, "[of] (the same|equal) parity"))
        said = congruent(reader, two);
    else if (reader_takes(reader, "[of] [a|the] (different|opposite) parit(y|ies)"))
        said = expr_unary(arena, EXPR_NOT, congruent(reader, two));
    else if (reader_takes(
                 reader,
                 "coprime|co prime|relatively prime|no common [prime|positive] (factor|divisor)[s] "
                 "[(other than|greater than|bigger than|except|apart from|besides) (#|one)]|"
                 "no (factor|divisor)[s] (in common|(other|greater|bigger) than #)"))
        said = coprime(reader);
    else if (reader_takes(reader, "(a|the) common (factor|divisor) [of]|a factor [of] ")) {
        const Expr *factor = reader_sees(reader, "#") ? noun_read_term(reader) : NULL;
        return factor ? claim_with(arena, expr_binary(arena, EXPR_DIVIDES, factor, it_of(reader)),
                                   expr_binary(arena, EXPR_DIVIDES, factor, the_other(reader)))
                      : NULL;
    } else if (reader_takes(reader, "the same remainder|congruent")) {
        const Expr *modulus = chain_read_modulus(reader);
        const Expr *other = reader_takes(reader, "as") ? noun_read_term(reader) : the_other(reader);
        modulus = modulus ? modulus : chain_read_modulus(reader);
        return other && reader->place.modulus
                   ? expr_ternary(arena, EXPR_CONGRUENT, it_of(reader), other,
                                  modulus ? modulus : reader->place.modulus)
                   : NULL;
    } else if (reader_takes(reader, "equal|the same"))
        return expr_binary(arena, EXPR_EQUAL, it_of(reader), the_other(reader));
    else if (reader_takes(reader, "distinct|different|unequal"))
        return expr_binary(arena, EXPR_UNEQUAL, it_of(reader), the_other(reader));
    else if (reader_takes(reader, "consecutive [integers|numbers]"))
        return expr_binary(
            arena, EXPR_EQUAL,
            expr_unary(arena, EXPR_ABS,
                       expr_binary(arena, EXPR_SUBTRACT, it_of(reader), the_other(reader))),
            expr_int(arena, 1));
    return said && reader_takes(reader, "as|with|to|from") ? predicate_with_object(reader, said)
                                                           : said;
}

const Expr *predicate_read_largest(EssayReader *reader) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    Noun kind = {0};
    // Elsewhere, "the smallest" is a least counterexample.
    const bool is_least = reader->statement->kind == EXPR_NOT &&
                          expr_contains(reader->statement, EXPR_FORALL) &&
                          reader_takes(reader, "[the|a] (smallest|least)");
    if ((!is_least && !reader_takes(reader, "[the|a] (largest|greatest|biggest)")) ||
        !kind_read_unnamed(reader, &kind) || kind.terms.items[0]->kind != EXPR_NAME)
        return reader_back(reader, &before);
    const char *name = kind.stand_ins.items[0];
    const Expr *is_below = expr_binary(arena, is_least ? EXPR_AT_LEAST : EXPR_AT_MOST,
                                       kind.terms.items[0], it_of(reader));
    return claim_with(
        arena, kind.given ? expr_substitute(arena, kind.given, name, it_of(reader)) : NULL,
        expr_binder(arena, EXPR_FORALL, name,
                    kind.given ? expr_binary(arena, EXPR_IMPLIES, kind.given, is_below)
                               : is_below));
}

const Expr *predicate_read_one(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    Noun noun;
    const Expr *said = predicate_read_comparison(reader);
    said = said ? said : predicate_read_largest(reader);
    if (said)
        return said;
    if (!reader_sees(reader, "a factor|a common (factor|divisor) of # and #") &&
        (said = predicate_read_shared(reader)))
        return said;
    reader_back(reader, &before);
    if (reader_sees(reader, "such that") || reader_takes(reader, "such (a|an) (integer|number)"))
        return expr_leaf(reader->arena, EXPR_TRUE);
    if (reader_takes(reader, "(the|that) [unique] (integer|number)") &&
        reader_sees(reader, "such that|with|for which|satisfying"))
        return expr_leaf(reader->arena, EXPR_TRUE);
    reader_back(reader, &before);
    if (reader_takes(reader, "[an] arbitrary|given|fixed") && !reader_sees(reader, "by") &&
        !kind_read(reader, &(Noun){0}))
        return expr_leaf(reader->arena, EXPR_TRUE);
    reader_back(reader, &before);
    if (!noun_read(reader, &noun))
        return NULL;
    if (noun.stand_ins.count > 0)
        return kind_as_predicate(reader, &noun);
    reader_back(reader, &before);
    return reader_sees(reader, "it|this|that|which|both|all|each|the result")
               ? NULL
               : chain_read(reader, true);
}

// "odd and at least 3", "neither even nor prime"
const Expr *predicate_read(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const bool is_neither = reader_takes(reader, "neither");
    const bool is_denied = verb_skip_adverbs(reader);
    const Expr *said = denied_if(reader, is_denied, predicate_read_one(reader));
    if (!said)
        return reader_back(reader, &before);
    for (ReadingPlace last = reader->place;; last = reader->place) {
        const bool is_or = reader_takes(reader, "[,] (or|nor)");
        const bool joins =
            (is_or || reader_takes(reader, "and|but")) &&
            !reader_sees(reader,
                         "#|both|all|the|they|these|so|then|hence|thus|therefore|its|their|one");
        const bool denies = joins && verb_skip_adverbs(reader);
        const Expr *more = joins ? denied_if(reader, denies, predicate_read_one(reader)) : NULL;
        if (!more || verb_is_ahead(reader) || reader_sees(reader, "#")) {
            reader_back(reader, &last);
            return denied_if(reader, is_neither, said);
        }
        said = expr_binary(reader->arena, is_or ? EXPR_OR : EXPR_AND, said, more);
    }
}
