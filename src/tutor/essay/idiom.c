// Claims with a grammar of their own: "so is n", "write n as 2k", "√2 is irrational".
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

// "and so is their sum"
static const Expr *read_likewise(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    Noun subject;
    if (before.predicate && reader_takes(reader, "so (is|are|must be)") &&
        noun_read_subjects(reader, &subject, true) && subject.stand_ins.count == 0 &&
        !verb_is_ahead(reader))
        return noun_spread(reader->arena, &subject, before.predicate, IT);
    return reader_back(reader, &before);
}

// "we can write n as 2k"
static const Expr *read_written(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const Expr *subject = reader_takes(reader, "[re]writ(e|ing|ten)|express[ed|ing]|factor")
                              ? noun_read_term(reader)
                              : NULL;
    const Expr *said = subject && (reader_takes(reader, "as") || reader_sees(reader, "in the form"))
                           ? predicate_read(reader)
                           : NULL;
    return said ? said_of(reader->arena, said, subject) : reader_back(reader, &before);
}

// "Call the gcd d"
static const Expr *read_called(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const Expr *term =
        reader_takes(reader, "call|denote") &&
                !reader_sees(reader,
                             "(the|this) (number|sum|product|expression|quantity|integer) #")
            ? noun_read_term(reader)
            : NULL;
    reader_takes(reader, "by|as");
    const char *name = term ? reader_letter(reader) : NULL;
    if (!name || strings_contain(&reader->letters, name) ||
        (said_after(before.at, "call it") && reader->remarks.count > 0))
        return reader_back(reader, &before);
    reader->place.focus = expr_name(reader->arena, name);
    return expr_binary(reader->arena, EXPR_EQUAL, reader->place.focus, term);
}

// The k, k + 1 and k + 2 of a theorem about their sum, their product or their squares.
static ExprList run_of_theorem(const EssayReader *reader) {
    ExprList sides = {0};
    claim_add_sides(reader->arena, reader->statement, reader->counted, &sides);
    ExprList run = pronoun_parts(reader->arena, sides.count > 0 ? sides.items[0] : NULL);
    for (size_t i = 0; i < run.count; i++)
        run.items[i] = run.items[i]->kind == EXPR_POWER ? run.items[i]->arg[0] : run.items[i];
    return run;
}

// "Let the middle one be n"
static const Expr *read_one_of_the_run(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    if (reader_has_remark(reader, 0, REMARK_CLAIM) ||
        !reader_takes(reader, "[call] the (middle|largest|larger|biggest|last) "
                              "(one|integer|number) [of them] [be|is]"))
        return NULL;
    const ExprList run = run_of_theorem(reader);
    const char *name = reader_letter(reader);
    if (!name || run.count < 2 || strings_contain(&reader->letters, name))
        return reader_back(reader, &before);
    return expr_binary(
        reader->arena, EXPR_EQUAL, expr_name(reader->arena, name),
        run.items[said_after(before.at, "[call] the middle") ? run.count / 2 : run.count - 1]);
}

// The theorem's numbers, if there are this many: its letters, or else the terms of its run.
static ExprList numbers_of_theorem(const EssayReader *reader, const Noun *kind, size_t count) {
    Arena *arena = reader->arena;
    StringList ours = {0};
    ExprList numbers = {0};
    expr_free_names(arena, reader->statement, &ours);
    for (size_t i = 0; i < ours.count; i++)
        LIST_PUSH(arena, &numbers, expr_name(arena, ours.items[i]));
    // One number is meant only if the statement gave it no letter.
    if (count == 1 &&
        (ours.count != 1 || strings_contain(&reader->notation.letters, ours.items[0])))
        return (ExprList){0};
    if (kind->stand_ins.count == ours.count && kind->terms.count == count) {
        ExprList forms = {0};
        for (size_t i = 0; i < count; i++)
            LIST_PUSH(arena, &forms,
                      expr_substitute_all(arena, kind->terms.items[i], ours.count,
                                          kind->stand_ins.items, numbers.items));
        return forms;
    }
    if (ours.count == 1)
        numbers = run_of_theorem(reader);
    return numbers.count == count ? numbers : (ExprList){0};
}

// "Let the two odd integers be 2a + 1 and 2b + 1" speaks of the theorem's own numbers.
static const Expr *read_ours_named(EssayReader *reader) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    Noun kind = {0};
    Noun terms;
    if (reader_has_remark(reader, 0, REMARK_CLAIM))
        return NULL;
    const bool is_call = reader_takes(reader, "call|write|name|denote");
    const bool is_them = is_call && reader_takes(reader, "them|the (integers|numbers)");
    reader_takes(reader, "the|our|these");
    if ((!is_them && (!reader_sees(reader, "two|three|four|five|a|an|any|every") ||
                      !kind_read(reader, &kind))) ||
        (!reader_takes(reader, is_call ? "as|by"
                                       : "be|are|[can|may] be (written|expressed) "
                                         "as|(has|have|(is|are) of) the form|look[s] like") &&
         !is_call) ||
        !reader_sees(reader, "#") || !noun_read_subjects(reader, &terms, true) ||
        terms.stand_ins.count > 0 || terms.joining != JOIN_ALL || verb_is_ahead(reader))
        return reader_back(reader, &before);
    const ExprList ours = numbers_of_theorem(reader, &kind, terms.terms.count);
    if (ours.count == 0)
        return reader_back(reader, &before);
    const Expr *claim = NULL;
    for (size_t i = 0; i < ours.count; i++)
        if (!expr_same(ours.items[i], terms.terms.items[i]))
            claim = claim_with(arena, claim,
                               expr_binary(arena, EXPR_EQUAL, ours.items[i], terms.terms.items[i]));
    reader->place.subjects = terms.terms;
    reader->place.focus = ours.count == 1 ? terms.terms.items[0] : before.focus;
    return claim ? claim : expr_leaf(arena, EXPR_TRUE);
}

// "(a, b) = (3, 4)"
static const Expr *read_tuples(EssayReader *reader) {
    Arena *arena = reader->arena;
    ExprList sides[2] = {0};
    const Expr *claim = NULL;
    for (size_t i = 0; i < 2 && reader_sees(reader, "# = #"); i++) {
        const char *typed = skeleton_term(&reader->skeleton, reader->place.at + i * strlen("# = "));
        if (*typed != '(' || !strchr(typed, ',') ||
            !parse_terms(arena, arena_slice(arena, typed + 1, strlen(typed) - 2), &(Scope){0},
                         &sides[i], NULL))
            return NULL;
    }
    for (size_t i = 0; i < sides[0].count && sides[0].count == sides[1].count; i++)
        claim = claim_with(arena, claim,
                           expr_binary(arena, EXPR_EQUAL, sides[0].items[i], sides[1].items[i]));
    return claim && reader_takes(reader, "# = #") ? claim : NULL;
}

// The 2 of "√2" or "the square root of 2".
static const Expr *read_root(EssayReader *reader) {
    const char *typed = reader_typed(reader);
    const char *under = typed ? said_after(typed, "√|sqrt") : NULL;
    if (under)
        return reader_takes(reader, "#") ? reader_parse(reader, under, WANT_TERM) : NULL;
    return reader_takes(reader, "the square root of") ? reader_term(reader) : NULL;
}

// What is said of a square root is said of the square of a fraction.
const Expr *idiom_read_about_fraction(EssayReader *reader) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    const Expr *square = read_root(reader);
    const bool is_irrational =
        square &&
        reader_takes(reader, "(is|must be) (irrational|not rational|an irrational number)");
    const bool is_named =
        is_irrational || (square && reader_takes(reader, "(is|were) [a] rational [number]"));
    const Expr *fraction =
        square && !is_named && reader_takes(reader, "=|is|equals|can be written as")
            ? reader_term(reader)
            : NULL;
    if (!square && reader_takes(reader, "(#|the fraction [#]|this fraction|it) [is] [written] in "
                                        "(lowest|simplest) (terms|form)|"
                                        "(#|the fraction [#]) is [fully] reduced|[, [written]] in "
                                        "(lowest|simplest) (terms|form)"))
        return expr_binary(arena, EXPR_EQUAL,
                           expr_binary(arena, EXPR_GCD, reader->fraction[0], reader->fraction[1]),
                           expr_int(arena, 1));
    if (!is_named && (!fraction || fraction->kind != EXPR_RATIO))
        return reader_back(reader, &before);
    const Expr *const *pair = fraction ? fraction->arg : reader->fraction;
    const Expr *two = expr_int(arena, 2);
    const Expr *equal = expr_binary(
        arena, EXPR_EQUAL, expr_binary(arena, EXPR_POWER, pair[0], two),
        expr_binary(arena, EXPR_MULTIPLY, square, expr_binary(arena, EXPR_POWER, pair[1], two)));
    const Expr *is_fraction = expr_binary(arena, EXPR_UNEQUAL, pair[1], expr_int(arena, 0));
    return is_irrational
               ? expr_binary(arena, EXPR_IMPLIES, is_fraction, expr_opposite(arena, equal))
               : claim_with(arena, is_fraction, equal);
}

static const Expr *read_only_divisors(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    if (!reader_takes(reader, "(its|the) [only] [positive] (divisors|factors)"))
        return NULL;
    const Expr *number = reader_takes(reader, "of") ? noun_read_term(reader) : before.focus;
    if (!number || !reader_sees(reader, "are [just|only] # and (#|itself)") ||
        !reader_takes(reader, "are [just|only] # and"))
        return reader_back(reader, &before);
    const Expr *named = reader_takes(reader, "itself") ? number : reader_term(reader);
    if (named && named->kind == EXPR_NEGATE)
        return expr_binary(reader->arena, EXPR_EQUAL, expr_unary(reader->arena, EXPR_ABS, number),
                           expr_int(reader->arena, 1));
    return named ? expr_unary(reader->arena, EXPR_PRIME, named) : reader_back(reader, &before);
}

// "The only multiple of 9 in that range is 0" is about a number in hand, and "the only integers
// dividing 1 are 1 and -1" is a rule.
static const Expr *read_the_only(EssayReader *reader) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    Noun kind = {0};
    Noun values;
    if (!reader_takes(reader, "the only"))
        return NULL;
    const bool is_a_kind = kind_read(reader, &kind) && kind.stand_ins.count == 1;
    if (!is_a_kind && !reader_takes(reader, "thing|one|way"))
        return reader_back(reader, &before);
    const bool is_in_hand =
        reader_takes(reader, "in (that|this) (range|interval)|in there|left|between (them|these)");
    const Expr *divisor = reader_sees(reader, "that # divides") && reader_takes(reader, "that")
                              ? reader_term(reader)
                              : NULL;
    if ((divisor && !reader_takes(reader, "divides")) || !reader_takes(reader, "is|are") ||
        !noun_read_objects(reader, &values) || values.stand_ins.count > 0 ||
        chain_is_ahead(reader) || (!is_a_kind && !is_in_hand))
        return reader_back(reader, &before);
    reader_takes(reader, "itself");
    values.joining = JOIN_ANY;
    const Expr *it = is_in_hand ? pronoun_focus(reader) : kind.terms.items[0];
    if (!it)
        return reader_back(reader, &before);
    const Expr *claim = noun_spread(
        arena, &values, expr_binary(arena, EXPR_EQUAL, it, expr_name(arena, THE_OTHER)), THE_OTHER);
    reader->place.has_pronoun = reader->place.has_pronoun || is_in_hand;
    reader->place.is_rule = !is_in_hand;
    return is_in_hand
               ? claim
               : claim_for_all(
                     arena, &kind.stand_ins,
                     claim_with(arena, kind.given,
                                divisor ? expr_binary(arena, EXPR_DIVIDES, divisor, it) : NULL),
                     claim);
}

// "which 9 divides"
static const Expr *read_divided(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    if (!before.focus || !reader_takes(reader, "which"))
        return NULL;
    const Expr *divisor = reader_term(reader);
    const bool is_denied = reader_takes(reader, "(does not|doesn't|cannot) divide");
    if (!divisor || (!is_denied && !reader_takes(reader, "[clearly|certainly|also] divides")) ||
        (*reader->place.at && !reader_sees(reader, ",|;|\\)|and|so|as|since|because|by")))
        return reader_back(reader, &before);
    const Expr *claim = expr_binary(reader->arena, EXPR_DIVIDES, divisor, before.focus);
    return is_denied ? claim_denied(reader->arena, claim) : claim;
}

// "5 is the inverse of 3 mod 7", "the inverse of 3 mod 7 is 5"
static const Expr *read_inverse(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const Expr *inverse = reader_sees(reader, "# is (the|an|a) [multiplicative] inverse")
                              ? reader_term(reader)
                              : NULL;
    const Expr *number = reader_takes(reader, "[is] (the|an|a) [multiplicative] inverse of")
                             ? reader_term(reader)
                             : NULL;
    const Expr *modulus = number ? chain_read_modulus(reader) : NULL;
    if (modulus && !inverse && reader_takes(reader, "is"))
        inverse = reader_term(reader);
    if (!modulus || !inverse)
        return reader_back(reader, &before);
    Arena *arena = reader->arena;
    return expr_binary(arena, EXPR_DIVIDES, modulus,
                       term_plus(arena, expr_binary(arena, EXPR_MULTIPLY, number, inverse), -1));
}

// After a table of remainders: "we never get 0", "3 never appears", "there is no 3 in that list".
static const Expr *read_missing_remainder(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const char *rest = said_after(
        before.at,
        "([we] never|in no (case|instance) [do] we) (get|obtain|find|see) [[a] remainder [of]] #|"
        "# (never|does not|doesn't) (appear|occur|come|show|turn)[s] [up]|"
        "there is no # in (that|this|the) (list|table)");
    const Expr *topic = pronoun_focus(reader);
    const Expr *value =
        rest && topic && before.modulus
            ? reader_parse_term(reader, skeleton_term(&reader->skeleton, strchr(before.at, '#')))
            : NULL;
    if (!value)
        return NULL;
    reader->place.at = rest;
    reader->place.has_pronoun = true;
    return claim_denied(reader->arena,
                        expr_ternary(reader->arena, EXPR_CONGRUENT, topic, value, before.modulus));
}

// "In no case is n^2 congruent to 2"
static const Expr *read_in_no_case(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    if (!reader_takes(reader, "in (no|neither|none of (the|these)) (case|situation)[s]"))
        return NULL;
    const Expr *claim = NULL;
    if (reader_takes(reader, "is")) {
        const Expr *subject = noun_read_term(reader);
        const Expr *said = subject ? predicate_read(reader) : NULL;
        claim =
            said && !expr_mentions(said, THE_OTHER) ? said_of(reader->arena, said, subject) : NULL;
    } else {
        reader_takes(reader, "(do|can) we (have|get)|does|can");
        claim = subject_read_claim(reader, (Manner){0}, false);
    }
    return claim ? claim_denied(reader->arena, claim) : reader_back(reader, &before);
}

// "Whenever 5 divides twice a number, it divides the number itself"
static const Expr *read_rule_of_a_number(EssayReader *reader) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    if (!says(before.at, "(whenever|when|if) # divides _ (the|that) (number|integer) [_]"))
        return NULL;
    reader_takes(reader, "whenever|when|if");
    const Expr *some = subject_read_claim(reader, (Manner){.supposed = true}, false);
    if (!some || some->kind != EXPR_EXISTS || some->arg[0]->kind != EXPR_DIVIDES)
        return reader_back(reader, &before);
    reader_takes(reader, "[,] [then]");
    const Expr *divisor = reader_takes(reader, "it") ? some->arg[0]->arg[0] : reader_term(reader);
    if (!divisor ||
        !reader_takes(reader, "[also|must] divide[s] (the|that) (number|integer) [itself]"))
        return reader_back(reader, &before);
    reader->place.is_rule = true;
    reader->place.focus = before.focus;
    return expr_binder(
        arena, EXPR_FORALL, some->name,
        expr_binary(arena, EXPR_IMPLIES, some->arg[0],
                    expr_binary(arena, EXPR_DIVIDES, divisor, expr_name(arena, some->name))));
}

const Expr *idiom_read(EssayReader *reader) {
    static const Expr *(*const WAYS[])(EssayReader *) = {idiom_read_about_fraction,
                                                         read_likewise,
                                                         read_tuples,
                                                         read_called,
                                                         read_written,
                                                         read_only_divisors,
                                                         read_divided,
                                                         read_missing_remainder,
                                                         read_in_no_case,
                                                         read_inverse,
                                                         read_ours_named,
                                                         read_rule_of_a_number,
                                                         read_one_of_the_run,
                                                         read_the_only};
    const Expr *claim = NULL;
    for (size_t i = 0; i < COUNT_OF(WAYS) && !claim; i++)
        claim = WAYS[i](reader);
    return claim;
}
