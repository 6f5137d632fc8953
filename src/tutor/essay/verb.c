// The verbs that join a subject to what is said of it: "is", "divides", "leaves", "cannot be".
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/predicate.h"

static const char ADVERBS[] =
    "somewhere|accordingly|consequently|also|therefore|thus|hence|then|again|always|still|now|"
    "clearly|obviously|certainly|"
    "indeed|"
    "necessarily|just|simply|exactly|precisely|actually|already|itself|themselves|in fact|in turn|"
    "definitely|automatically|really|trivially|evidently|surely|of "
    "course|likewise|similarly|evenly|"
    "each|all|both|either|[,] by (definition|assumption|hypothesis) [,]|(assumed|known|seen|given|"
    "supposed|defined|guaranteed|forced|happens|going|shown) to";
static const char AUXILIARIES[] =
    "must|can|may|will|would|should|could|does|do|(has|have|had|needs) to";
static const char DENIALS[] = "not|never|cannot|can't|doesn't|don't|won't|couldn't|wouldn't";
static const char COPULAS[] = "is|are|be|being|was|were|remain[s]|stay[s]|become[s]";
static const char EQUALS[] =
    "equal[s] [to]|(simplif(y|ies)|reduce[s]|expand[s]|evaluate[s]|come[s]|work[s] "
    "out|rearrange[s]) to|turn[s] into|we (can|may) [re]write as|"
    "factor[s|ises|izes] (as|into|to)|(written|rewritten|expressed|factored|represented|factorised|"
    "simplified|expanded) (as|to|into)";

bool verb_skip_adverbs(EssayReader *reader) {
    bool is_denied = false;
    for (bool more = true; more;) {
        const bool denies = reader_takes(reader, DENIALS);
        is_denied = is_denied != denies;
        more = denies || reader_takes(reader, AUXILIARIES) ||
               (!reader_sees(reader, "exactly one|both sides") && reader_takes(reader, ADVERBS));
    }
    return is_denied;
}

// After "has": "an even square", "square 12"
static const Expr *read_about_its_power(EssayReader *reader) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    const ExprKind kind = reader_takes(reader, "[an] even")  ? EXPR_EVEN
                          : reader_takes(reader, "[an] odd") ? EXPR_ODD
                                                             : EXPR_EQUAL;
    const Expr *power = expr_binary(arena, EXPR_POWER, it_of(reader),
                                    expr_int(arena, reader_sees(reader, "cube[s]") ? 3 : 2));
    if (!reader_takes(reader, "[a] (square|cube)[s]"))
        return reader_back(reader, &before);
    if (kind != EXPR_EQUAL)
        return expr_unary(arena, kind, power);
    const Expr *said = reader_sees(reader, "#") ? chain_read(reader, true) : predicate_read(reader);
    return said ? said_of(arena, said, power) : reader_back(reader, &before);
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
        const Expr *said = predicate_with_object(
            reader, claim_with(arena, divides,
                               is_even ? expr_unary(arena, EXPR_EVEN, the_other(reader)) : NULL));
        reader_takes(reader, "as a (factor|divisor)");
        return said;
    }
    const Expr *said_of_power = read_about_its_power(reader);
    if (said_of_power)
        return said_of_power;
    if (reader_takes(reader, "an even factor"))
        return expr_unary(arena, EXPR_EVEN, it_of(reader));
    if (reader_takes(reader, "a factor [(that|which) is] (divisible by|a multiple of)"))
        return predicate_with_object(
            reader, expr_binary(arena, EXPR_DIVIDES, the_other(reader), it_of(reader)));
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
    return predicate_read_shared(reader);
}

bool verb_is_ahead(const EssayReader *reader) {
    EssayReader ahead = {.place = reader->place};
    verb_skip_adverbs(&ahead);
    return chain_is_ahead(reader) || reader_sees(reader, "∈|∉|mod # (=|≠|is|≡)") ||
           reader_sees(&ahead, COPULAS) || reader_sees(&ahead, EQUALS) ||
           reader_sees(
               &ahead,
               "isn't|aren't|wasn't|go[es] into|divide[s]|has|have|leave[s]|share[s]|lie[s]");
}

static const Expr *read_verb(EssayReader *reader, bool *is_denied) {
    Arena *arena = reader->arena;
    if (reader_takes(reader, "isn't|aren't|wasn't"))
        *is_denied = true;
    else if (!reader_takes(reader, COPULAS) && !reader_takes(reader, "lie[s]")) {
        if (reader_takes(reader, "(divide[s]|dividing|go[es] into) [also]"))
            return predicate_with_object(
                reader, expr_binary(arena, EXPR_DIVIDES, it_of(reader), the_other(reader)));
        if (reader_takes(reader, EQUALS))
            return predicate_read_one(reader);
        if (reader_takes(reader, "vanish[es]") &&
            (chain_read_modulus(reader) || reader->place.modulus))
            return expr_binary(arena, EXPR_DIVIDES, reader->place.modulus, it_of(reader));
        if (reader_takes(reader, "agree|match"))
            return expr_binary(arena, EXPR_EQUAL, it_of(reader), the_other(reader));
        if (reader_sees(reader, FORMS) ||
            reader_sees(reader, "(has|have) ((this|that|the [required|desired]) form|such (a|an) "
                                "(representation|expression|form))") ||
            says(reader->place.at, "(has|have) one") ||
            reader_sees(reader, "=|≠|<|≤|>|≥|≡|≢|∣|∤|∈|∉|exceed[s]|satisf(y|ies)|belongs"))
            return predicate_read_comparison(reader);
        return reader_takes(reader, "has|have|having|leave[s]|leaving|give[s]|share[s]|contain[s]")
                   ? read_possession(reader)
                   : NULL;
    }
    if (reader_sees(reader, "not (both|all)") && reader_takes(reader, "not"))
        *is_denied = !*is_denied;
    const ReadingPlace before = reader->place;
    const bool denies = verb_skip_adverbs(reader);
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
    // No number is both 4 and 3, so "are 4 and 3" is said of two in turn.
    const bool is_a_pair = said->kind == EXPR_AND && said->arg[0]->kind == EXPR_EQUAL &&
                           said->arg[1]->kind == EXPR_EQUAL && subject->joining == JOIN_ALL &&
                           expr_same(said->arg[0]->arg[0], said->arg[1]->arg[0]);
    expr_split(arena, said, is_a_pair ? EXPR_AND : EXPR_OR, &values);
    for (size_t i = 0; i < values.count && (values.count > 2 || is_a_pair) &&
                       values.count == subject->terms.count;
         i++) {
        const Expr *one = said_of(arena, values.items[i], subject->terms.items[i]);
        if (one->kind == EXPR_EQUAL && reader->place.modulus && !is_a_pair)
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
    if (!claim || !more || verb_is_ahead(reader) || expr_mentions(more, THE_OTHER)) {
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

const Expr *verb_read(EssayReader *reader, const Noun *subject) {
    const ReadingPlace before = reader->place;
    bool is_denied = verb_skip_adverbs(reader);
    const Expr *said = read_verb(reader, &is_denied);
    if (said && !expr_contains(said, EXPR_EQUAL) && !expr_mentions(said, THE_OTHER) && !is_denied)
        reader->place.predicate = said;
    if (!said) {
        reader_back(reader, &before);
        verb_skip_adverbs(reader);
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
