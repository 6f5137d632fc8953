// What is said of numbers: "is odd", "divides both a and b", "leaves remainder 1".
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

static const char ADVERBS[] =
    "also|therefore|thus|hence|then|again|always|still|now|clearly|obviously|certainly|indeed|"
    "necessarily|just|simply|exactly|precisely|actually|already|itself|themselves|in fact|in turn|"
    "definitely|automatically|really|trivially|evidently|surely|of "
    "course|likewise|similarly|evenly|"
    "each|all|both|either|[,] by (definition|assumption|hypothesis) [,]|(assumed|known|seen|given|"
    "supposed|defined|guaranteed|forced|going|shown) to";
static const char AUXILIARIES[] =
    "must|can|may|will|would|should|could|does|do|(has|have|had|needs) to";
static const char DENIALS[] = "not|never|cannot|can't|doesn't|don't|won't|couldn't|wouldn't";
static const char COPULAS[] = "is|are|be|being|was|were|remain[s]|stay[s]|become[s]";
static const char EQUALS[] =
    "equal[s] [to]|(simplif(y|ies)|reduce[s]|expand[s]|evaluate[s]|come[s]|work[s] "
    "out|rearrange[s]) to|turn[s] into|we (can|may) [re]write as|"
    "factor[s|ises|izes] (as|into|to)|(written|rewritten|expressed|factored|represented|factorised|"
    "simplified|expanded) (as|to|into)";
static const char FORMS[] =
    "[written|expressed] (of|in) the form|(has|have|take[s]) the form|look[s] like";

static const Expr *it_of(const EssayReader *reader) {
    return expr_name(reader->arena, IT);
}

static const Expr *the_other(const EssayReader *reader) {
    return expr_name(reader->arena, THE_OTHER);
}

static const Expr *coprime(const EssayReader *reader) {
    Arena *arena = reader->arena;
    return expr_binary(arena, EXPR_EQUAL,
                       expr_binary(arena, EXPR_GCD, it_of(reader), the_other(reader)),
                       expr_int(arena, 1));
}

static const Expr *congruent(const EssayReader *reader, const Expr *modulus) {
    return expr_ternary(reader->arena, EXPR_CONGRUENT, it_of(reader), the_other(reader), modulus);
}

// A predicate about two numbers, with the second read from here.
static const Expr *with_object(EssayReader *reader, const Expr *predicate) {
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
        return with_object(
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
        said = with_object(
            reader, expr_binary(reader->arena, EXPR_DIVIDES, the_other(reader), it_of(reader)));
    else if (reader_takes(reader, "(one of|among) the factors (in|of)|a factor in"))
        said = with_object(
            reader, expr_binary(reader->arena, EXPR_DIVIDES, it_of(reader), the_other(reader)));
    else if (reader_takes(reader, "a sum of [perfect] squares"))
        said = expr_binary(reader->arena, EXPR_AT_LEAST, it_of(reader), expr_int(reader->arena, 0));
    else if (reader_takes(reader, "the only even prime [number]"))
        said = expr_binary(reader->arena, EXPR_EQUAL, it_of(reader), expr_int(reader->arena, 2));
    else if (reader_takes(reader, "(coprime|co prime|relatively prime) (to|with)"))
        said = with_object(reader, coprime(reader));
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
static const Expr *read_shared(EssayReader *reader) {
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
                 "no (factor|divisor)[s] in common"))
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
    return said && reader_takes(reader, "as|with|to|from") ? with_object(reader, said) : said;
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

static const Expr *read_one_predicate(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    Noun noun;
    const Expr *said = predicate_read_comparison(reader);
    said = said ? said : predicate_read_largest(reader);
    if (said)
        return said;
    if (!reader_sees(reader, "a factor|a common (factor|divisor) of # and #") &&
        (said = read_shared(reader)))
        return said;
    reader_back(reader, &before);
    if (reader_takes(reader, "such (a|an) (integer|number)"))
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

static bool skip_adverbs(EssayReader *reader) {
    bool is_denied = false;
    for (bool more = true; more;) {
        const bool denies = reader_takes(reader, DENIALS);
        is_denied = is_denied != denies;
        more = denies || reader_takes(reader, AUXILIARIES) ||
               (!reader_sees(reader, "exactly one|both sides") && reader_takes(reader, ADVERBS));
    }
    return is_denied;
}

static const Expr *denied_if(EssayReader *reader, bool is_denied, const Expr *said) {
    return said && is_denied ? claim_denied(reader->arena, said) : said;
}

// "odd and at least 3", "neither even nor prime"
const Expr *predicate_read(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const bool is_neither = reader_takes(reader, "neither");
    const bool is_denied = skip_adverbs(reader);
    const Expr *said = denied_if(reader, is_denied, read_one_predicate(reader));
    if (!said)
        return reader_back(reader, &before);
    for (ReadingPlace last = reader->place;; last = reader->place) {
        const bool is_or = reader_takes(reader, "[,] (or|nor)");
        const bool joins =
            (is_or || reader_takes(reader, "and|but")) &&
            !reader_sees(reader,
                         "#|both|all|the|they|these|so|then|hence|thus|therefore|its|their|one");
        const bool denies = joins && skip_adverbs(reader);
        const Expr *more = joins ? denied_if(reader, denies, read_one_predicate(reader)) : NULL;
        if (!more || predicate_is_ahead(reader) || reader_sees(reader, "#")) {
            reader_back(reader, &last);
            return denied_if(reader, is_neither, said);
        }
        said = expr_binary(reader->arena, is_or ? EXPR_OR : EXPR_AND, said, more);
    }
}

// After "has" or "leaves".
static const Expr *read_possession(EssayReader *reader) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    const bool is_some = reader_takes(reader, "a (nonzero|non zero) remainder");
    const bool is_none = is_some || reader_takes(reader, "no remainder");
    Noun values = {0};
    if (is_none)
        LIST_PUSH(arena, &values.terms, expr_int(arena, 0));
    if (is_none || (reader_takes(reader, "[a|the] (remainder|residue)[s] [of]") &&
                    noun_read_objects(reader, &values))) {
        chain_read_modulus(reader);
        const Expr *modulus = reader->place.modulus;
        if (!modulus || values.stand_ins.count > 0)
            return NULL;
        const Expr *remainder = expr_binary(arena, EXPR_MOD, it_of(reader), modulus);
        return noun_spread(
            arena, &values,
            expr_binary(arena, is_some ? EXPR_UNEQUAL : EXPR_EQUAL, remainder, the_other(reader)),
            THE_OTHER);
    }
    if (reader_takes(reader, "a [positive] (divisor|factor) (other than|besides|apart from) # and "
                             "itself|a (proper|nontrivial|non trivial) (divisor|factor)") &&
        !reader_sees(reader, "#"))
        return expr_unary(arena, EXPR_COMPOSITE, it_of(reader));
    reader_back(reader, &before);
    const bool is_even = reader_sees(reader, "the even (factor|divisor) #");
    if (reader_takes(reader, "(a|the) (factor|divisor) of|the [even] (factor|divisor)") ||
        reader_sees(reader, "# as a (factor|divisor)")) {
        const Expr *divides = expr_binary(arena, EXPR_DIVIDES, the_other(reader), it_of(reader));
        const Expr *said = with_object(
            reader, claim_with(arena, divides,
                               is_even ? expr_unary(arena, EXPR_EVEN, the_other(reader)) : NULL));
        reader_takes(reader, "as a (factor|divisor)");
        return said;
    }
    if (reader_takes(reader, "an even factor"))
        return expr_unary(arena, EXPR_EVEN, it_of(reader));
    if (reader_takes(reader, "a factor [(that|which) is] (divisible by|a multiple of)"))
        return with_object(reader,
                           expr_binary(arena, EXPR_DIVIDES, the_other(reader), it_of(reader)));
    const bool is_prime = reader_sees(reader, "(a|the|some|at least one) prime");
    if (reader_takes(reader, "((a|some|at least one) [prime|positive]|the prime) (factor|divisor) "
                             "[[,] (say|call it)]")) {
        const char *name = reader_letter(reader);
        const Expr *given = name ? expr_name(arena, name) : reader_term(reader);
        const Expr *factor = given ? given : reader_stand_in(reader);
        const Expr *bound = name && chain_is_ahead(reader) ? chain_read(reader, false) : NULL;
        const Expr *said =
            claim_with(arena, is_prime ? expr_unary(arena, EXPR_PRIME, factor) : NULL,
                       expr_binary(arena, EXPR_DIVIDES, factor, it_of(reader)));
        if (!name)
            return given ? said : expr_binder(arena, EXPR_EXISTS, factor->name, said);
        LIST_CLONE(arena, &reader->place.declared);
        LIST_PUSH(arena, &reader->place.declared, name);
        return claim_with(arena, said, bound ? said_of(arena, bound, factor) : NULL);
    }
    reader_back(reader, &before);
    return read_shared(reader);
}

bool predicate_is_ahead(const EssayReader *reader) {
    EssayReader ahead = {.place = reader->place};
    skip_adverbs(&ahead);
    return chain_is_ahead(reader) || reader_sees(reader, "∈|∉|mod # (=|≠|is|≡)") ||
           reader_sees(&ahead, COPULAS) || reader_sees(&ahead, EQUALS) ||
           reader_sees(&ahead, "isn't|aren't|divide[s]|has|have|leave[s]|share[s]|lie[s]");
}

static const Expr *read_verb(EssayReader *reader, bool *is_denied) {
    Arena *arena = reader->arena;
    if (reader_takes(reader, "isn't|aren't"))
        *is_denied = true;
    else if (!reader_takes(reader, COPULAS) && !reader_takes(reader, "lie[s]")) {
        if (reader_takes(reader, "divide[s]|dividing|go[es] into"))
            return with_object(reader,
                               expr_binary(arena, EXPR_DIVIDES, it_of(reader), the_other(reader)));
        if (reader_takes(reader, EQUALS))
            return read_one_predicate(reader);
        if (reader_takes(reader, "vanish[es]") &&
            (chain_read_modulus(reader) || reader->place.modulus))
            return expr_binary(arena, EXPR_DIVIDES, reader->place.modulus, it_of(reader));
        if (reader_takes(reader, "agree|match"))
            return expr_binary(arena, EXPR_EQUAL, it_of(reader), the_other(reader));
        if (reader_sees(reader, FORMS) ||
            reader_sees(reader, "(has|have) (this|that|the (required|desired)) form") ||
            reader_sees(reader, "=|≠|<|≤|>|≥|≡|≢|∣|∤|∈|∉|exceed[s]|satisf(y|ies)|belongs"))
            return predicate_read_comparison(reader);
        return reader_takes(reader, "has|have|having|leave[s]|leaving|give[s]|share[s]|contain[s]")
                   ? read_possession(reader)
                   : NULL;
    }
    if (reader_sees(reader, "not (both|all)") && reader_takes(reader, "not"))
        *is_denied = !*is_denied;
    const ReadingPlace before = reader->place;
    const bool denies = skip_adverbs(reader);
    if (reader_takes(reader, "be") || reader_sees(reader, EQUALS)) {
        if (!reader_sees(reader, "equal"))
            reader_takes(reader, EQUALS);
        return denied_if(reader, denies, predicate_read(reader));
    }
    reader_back(reader, &before);
    return predicate_read(reader);
}

static const Expr *of_subjects(Arena *arena, const Noun *subject, const Expr *said) {
    if (!expr_mentions(said, THE_OTHER))
        return noun_spread(arena, subject, said, IT);
    const Expr *claim = NULL;
    for (size_t i = 0; i + 1 < subject->terms.count; i++)
        claim = claim_with(arena, claim,
                           expr_substitute_all(arena, said, 2, (const char *[]){IT, THE_OTHER},
                                               &subject->terms.items[i]));
    return claim;
}

// "Their squares are 0, 1 and 4" gives each its own value, or its remainder.
static const Expr *in_order(const EssayReader *reader, const Noun *subject, const Expr *said) {
    Arena *arena = reader->arena;
    ExprList values = {0};
    const Expr *claim = NULL;
    expr_split(arena, said, EXPR_OR, &values);
    for (size_t i = 0; i < values.count && values.count > 2 && values.count == subject->terms.count;
         i++) {
        const Expr *one = said_of(arena, values.items[i], subject->terms.items[i]);
        if (one->kind == EXPR_EQUAL && reader->place.modulus)
            one = expr_ternary(arena, EXPR_CONGRUENT, one->arg[0], one->arg[1],
                               reader->place.modulus);
        claim = claim_with(arena, claim, one);
    }
    return claim;
}

// "or both odd", "and the other is even", "respectively"
static const Expr *with_the_rest(EssayReader *reader, const Noun *subject, const Expr *said) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    const Expr *claim = in_order(reader, subject, said);
    claim = claim ? claim : of_subjects(arena, subject, said);
    const bool is_pair = subject->terms.count == 2 && subject->joining != JOIN_ALL;
    const bool is_other =
        is_pair && reader_takes(reader, "[,] (and|while|,) (the other [one]|one) [is|must be]");
    const Expr *more =
        is_other || (subject->terms.count > 1 && reader_takes(reader, "[,] or [are] (both|all)"))
            ? predicate_read(reader)
            : NULL;
    if (!claim || !more || predicate_is_ahead(reader) || expr_mentions(more, THE_OTHER)) {
        reader_back(reader, &before);
        return claim;
    }
    if (!is_other)
        return expr_binary(arena, EXPR_OR, claim, of_subjects(arena, subject, more));
    const Expr *const *pair = subject->terms.items;
    return expr_binary(
        arena, EXPR_OR,
        claim_with(arena, said_of(arena, said, pair[0]), said_of(arena, more, pair[1])),
        claim_with(arena, said_of(arena, said, pair[1]), said_of(arena, more, pair[0])));
}

const Expr *predicate_read_verb(EssayReader *reader, const Noun *subject) {
    const ReadingPlace before = reader->place;
    bool is_denied = skip_adverbs(reader);
    const Expr *said = read_verb(reader, &is_denied);
    if (said && !expr_contains(said, EXPR_EQUAL) && !expr_mentions(said, THE_OTHER) && !is_denied)
        reader->place.predicate = said;
    if (!said) {
        reader_back(reader, &before);
        skip_adverbs(reader);
        // "and so n^2 is too"
        is_denied = reader_sees(reader, "(is|are) not|isn't|aren't");
        const bool trails_off =
            reader_takes(reader, "(is|are|be) [so|not] [too|as well|also]|isn't|aren't") &&
            (!*reader->place.at || reader_sees(reader, ",|;|so|and|by|since"));
        said = trails_off ? before.predicate : NULL;
    }
    if (!said)
        return reader_back(reader, &before);
    // "They cannot both be odd" denies the whole, and "they do not divide n" each part.
    const bool of_whole =
        mentions(arena_slice(reader->arena, before.at, (size_t)(reader->place.at - before.at)),
                 "(not|cannot|can't|aren't) [be] (both|all)") &&
        subject->terms.count > 1;
    const Expr *claim =
        with_the_rest(reader, subject, denied_if(reader, is_denied && !of_whole, said));
    reader_takes(reader, "too|as well|also");
    return claim ? denied_if(reader, is_denied && of_whole, claim) : reader_back(reader, &before);
}
