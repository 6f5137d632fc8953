// Words that point back at a term: "this", "the left side", "both factors".
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

#define THING                                                                                      \
    "(expression|number|quantity|multiple|combination|sum|product|term|value|result|integer|"      \
    "total|factor|"                                                                                \
    "thing|"                                                                                       \
    "difference)"
#define LEFT "([the] left [hand] side|[the] LHS|the left)"
#define RIGHT "([the] right [hand] side|[the] RHS|the right)"
#define OF_IT " [of (the|this|our) (equation|inequality|formula|identity|congruence)]"

static const Expr *side_of(const Expr *claim, size_t side) {
    while (claim && claim->kind >= EXPR_NOT && claim->kind != EXPR_IFF)
        claim = claim->arg[claim->kind == EXPR_AND ? side : claim->kind == EXPR_IMPLIES];
    if (claim && claim->kind == EXPR_EXISTS && side == 0) {
        const Expr *term = side_of(claim->arg[0], 0);
        return term && !expr_mentions(term, claim->name) ? term : NULL;
    }
    if (!claim || expr_binds(claim) || !claim->arg[0] || expr_is_claim(claim->arg[0]))
        return NULL;
    return claim->kind == EXPR_DIVIDES ? claim->arg[1]
           : claim->arg[side]          ? claim->arg[side]
                                       : claim->arg[0];
}

const Expr *pronoun_focus(const EssayReader *reader) {
    return reader->place.focus ? reader->place.focus : side_of(reader->place.sides, 0);
}

static void add_parts(Arena *arena, const Expr *term, bool factors, ExprList *parts) {
    if (factors ? term->kind != EXPR_MULTIPLY
                : term->kind != EXPR_ADD && term->kind != EXPR_SUBTRACT) {
        LIST_PUSH(arena, parts, term);
        return;
    }
    add_parts(arena, term->arg[0], factors, parts);
    LIST_PUSH(arena, parts, term->arg[1]);
}

ExprList pronoun_parts(Arena *arena, const Expr *term) {
    ExprList parts = {0};
    for (size_t i = 0; term && term->kind == EXPR_GCD && i < 2; i++)
        LIST_PUSH(arena, &parts, term->arg[i]);
    if (term && parts.count == 0)
        add_parts(arena, term, term->kind == EXPR_MULTIPLY, &parts);
    return parts;
}

// The 2k + 1 of 2(2k + 1) + 1.
static const Expr *in_brackets(const Expr *term) {
    const Expr *found = NULL;
    for (size_t i = expr_arity(term); i-- > 0 && !found;) {
        const Expr *part = term->arg[i];
        const bool is_sum = part->kind == EXPR_ADD || part->kind == EXPR_SUBTRACT;
        found = term->kind == EXPR_MULTIPLY && (is_sum || (i == 1 && part->kind == EXPR_MULTIPLY))
                    ? part
                    : in_brackets(part);
    }
    return found;
}

// Of this term; or if it has none worth the name, of the last that has.
static ExprList parts_of_topic(const EssayReader *reader, const Expr *term, bool factors) {
    ExprList parts = {0};
    ExprList first = {0};
    for (size_t i = reader->topics.count + 2; i-- > 0; parts.count = 0) {
        const Expr *whole = i > reader->topics.count ? term
                            : i > 0                  ? reader->topics.items[i - 1]
                                                     : side_of(reader->statement, 0);
        if (whole)
            add_parts(reader->arena, whole, factors, &parts);
        if (parts.count > 2 ||
            (parts.count == 2 && (!factors || parts.items[0]->kind != EXPR_NUMBER)))
            return parts;
        if (first.count < 2)
            first =
                (ExprList){arena_copy(reader->arena, parts.items, parts.count, sizeof *parts.items),
                           parts.count, parts.count};
    }
    return first;
}

// "both terms", "the second factor"
static bool read_parts(EssayReader *reader, Noun *noun) {
    const char *start = reader->place.at;
    const Expr *whole = pronoun_focus(reader);
    const bool is_bare = reader_sees(
        reader,
        "the (first|second) [one] (is|equals|must|cannot)|(first|second) (term|factor|bracket)");
    if (!whole || (is_bare && reader_has_just_read(reader, "times|twice|minus|plus|from")) ||
        !reader_takes(reader,
                      is_bare ? "the (first|second) [one]|(first|second) (term|factor|bracket)"
                              : "(both|each|every|all|the|these|its|neither) [of (the|these)] "
                                "[first|second|third|last|other|middle|remaining] [two|three] "
                                "(term|summand|factor|part|bracket|power)[s] [(on|in|of) (" RIGHT
                                "|" LEFT "|(the|this) (sum|product|expression))] [here]") ||
        reader_sees(reader, "#|of|in"))
        return false;
    const char *words = arena_slice(reader->arena, start, (size_t)(reader->place.at - start));
    const ExprList parts = parts_of_topic(
        reader, mentions(words, "left|LHS") ? side_of(reader->place.sides, 0) : whole,
        is_bare && !mentions(reader->skeleton.text, "term|factor|bracket")
            ? whole->kind == EXPR_MULTIPLY
            : mentions(is_bare ? reader->skeleton.text : words, "(factor|bracket)[s]"));
    const size_t count = mentions(words, "middle")                              ? parts.count - 2
                         : mentions(words, "(other|remaining) (terms|factors)") ? parts.count - 1
                         : !mentions(words, "first|second|third|last|other|remaining") ? parts.count
                         : mentions(words, "two")                                      ? 2
                         : mentions(words, "three")                                    ? 3
                                                                                       : 1;
    const size_t first = mentions(words, "last|other|remaining") ? parts.count - count
                         : mentions(words, "third")              ? 2
                                                                 : mentions(words, "second|middle");
    if (parts.count < 2 || count == 0 || count > parts.count || first + count > parts.count)
        return false;
    noun->joining = said_after(start, "neither") ? JOIN_NONE : noun->joining;
    for (size_t i = first; i < first + count; i++)
        noun_add(reader, noun, parts.items[i]);
    return true;
}

static const Expr *first_place(const EssayReader *reader) {
    ExprList premises = {0};
    int64_t first = 0;
    claim_conclusion(reader->arena, reader->theorem, &premises);
    for (size_t i = 0; i < premises.count; i++)
        if (claim_bounds_below(premises.items[i], reader->counted, &first))
            break;
    return expr_int(reader->arena, first);
}

// "the sum up to k + 1", "every term": of the theorem's own sum or sequence.
bool pronoun_read_of_theorem(EssayReader *reader, Noun *noun) {
    Arena *arena = reader->arena;
    const Expr *sum = reader->statement ? claim_find(reader->statement, EXPR_SUM) : NULL;
    const Expr *call = reader->statement ? claim_find(reader->statement, EXPR_CALL) : NULL;
    if (call && !sum &&
        reader_takes(reader, "(all|every) [[of] the|its] term[s] [(of|in) [the] sequence]"))
        return noun_add(reader, noun, call);
    if (call && !sum &&
        reader_takes(reader, "(all|every) [the] (earlier|previous|preceding) term[s]")) {
        const Expr *place = reader_stand_in(reader);
        LIST_PUSH(arena, &noun->stand_ins, place->name);
        noun->given =
            claim_with(arena, expr_binary(arena, EXPR_AT_MOST, expr_int(arena, 0), place),
                       expr_binary(arena, EXPR_LESS, place, expr_name(arena, reader->counted)));
        return noun_add(reader, noun, expr_substitute(arena, call, reader->counted, place));
    }
    if (call && !sum && reader->topics.count == 0 && reader_takes(reader, "the first term"))
        return !reader_sees(reader, "#") &&
               noun_add(reader, noun,
                        expr_substitute(arena, call, reader->counted, first_place(reader)));
    if (reader_takes(reader, "the (expression|left [hand] side|LHS) for [# =]")) {
        const Expr *place = reader_term(reader);
        const Expr *side = side_of(reader->statement, 0);
        return place && side &&
               noun_add(reader, noun, expr_substitute(arena, side, reader->counted, place));
    }
    if (sum && !reader->place.focus && says(reader->place.at, "the sum") &&
        reader_takes(reader, "the sum"))
        return noun_add(reader, noun, sum);
    const Expr *longer = reader->place.focus;
    if (longer && longer->kind == EXPR_SUM &&
        reader_takes(reader, "(one more|another|an extra|the (next|last|new|extra)) term"))
        return noun_add(reader, noun,
                        expr_substitute(arena, longer->arg[2], longer->name, longer->arg[1]));
    const Expr *gcd = claim_find(reader->theorem, EXPR_GCD);
    if (gcd && reader_takes(reader, reader_has_just_read(reader, "=")
                                        ? "[the] gcd"
                                        : "(the|their) (gcd|greatest common divisor)"))
        return !reader_sees(reader, "of") && noun_add(reader, noun, gcd);
    const bool is_counted = sum && reader_takes(reader, "the sum of the first");
    const Expr *last =
        is_counted ||
                (sum && reader_takes(reader, "the sum (up to|to|for|through) [# =]|sum (up to|to)"))
            ? reader_term(reader)
            : NULL;
    int64_t first = 1;
    if (!last || (is_counted &&
                  (!term_is_small(sum->arg[0], &first) ||
                   !reader_takes(reader, "[positive|odd|even|natural|Fibonacci] [positive] "
                                         "(terms|integers|numbers|squares|cubes|powers of #)"))))
        return false;
    return noun_add(reader, noun,
                    is_counted ? expr_range(arena, EXPR_SUM, sum->name, sum->arg[0],
                                            term_plus(arena, last, first - 1), sum->arg[2])
                               : expr_substitute(arena, sum, reader->counted, last));
}

static const Expr *product_meant(const EssayReader *reader, const Expr *focus) {
    const Expr *own = claim_find(reader->theorem, EXPR_MULTIPLY);
    return own && own->arg[0]->kind != EXPR_NUMBER && (!focus || focus->kind != EXPR_MULTIPLY)
               ? own
               : focus;
}

bool pronoun_read(EssayReader *reader, Noun *noun) {
    const Expr *sides = reader->place.sides;
    const Expr *focus = pronoun_focus(reader);
    const bool had_pronoun = reader->place.has_pronoun;
    reader->place.has_pronoun = reader->place.has_pronoun || !reader_sees(reader, "which") ||
                                reader_sees(reader, "which (are|reduce|leave)");
    if (reader_takes(reader, "(both|the two) sides" OF_IT "|each side"))
        return noun_add(reader, noun, side_of(sides, 0)) &&
               noun_add(reader, noun, side_of(sides, 1));
    if (reader_takes(reader, "[the " THING " on] " LEFT OF_IT))
        return noun_add(reader, noun, side_of(sides, 0));
    if (reader_takes(reader, "[the " THING " on] " RIGHT OF_IT "|the formula"))
        return noun_add(reader, noun, side_of(sides, 1));
    if (reader_takes(reader,
                     "(the (" THING "|part|thing|stuff|bit)|everything) (in[side]|within) [the] "
                     "(bracket[s]|parenthes(e|i)s)|the bracket[ed " THING "]"))
        return focus && noun_add(reader, noun, in_brackets(focus) ? in_brackets(focus) : focus);
    if (reader_takes(reader, "(the|both|these|all) [new|two] "
                             "(coefficient|multiplier|cofactor|quotient|count|witness)[s|es]|the "
                             "number[s] of (stamps|coins)"))
        return focus && noun_add(reader, noun, in_brackets(focus) ? in_brackets(focus) : focus);
    const ReadingPlace before = reader->place;
    if (read_parts(reader, noun))
        return true;
    reader_back(reader, &before);
    if (((reader_sees(reader, "which (are|reduce|leave)") && reader_takes(reader, "which")) ||
         reader_takes(reader, "they|them|these|those|all (three|four)|(both|each|all) [of "
                              "(them|these|which)]|(the|these|both|our) [two|three|four|five] "
                              "[aforementioned|given] (numbers|integers)|the (two|three)|any "
                              "[integer|linear] combination of (them|these|the two [numbers])")) &&
        !reader_sees(reader, "#|of")) {
        const ExprList *topics = &reader->topics;
        const bool has_none = reader->place.subjects.count < 2 && topics->count > 1 &&
                              said_after(before.at, "these|they");
        const ExprList them =
            has_none ? (ExprList){topics->items + topics->count - 2, 2, 0} : reader->place.subjects;
        LIST_APPEND(reader->arena, &noun->terms, &them);
        return noun->terms.count > (said_after(before.at, "all (three|four)")
                                        ? 2U
                                        : said_after(before.at, "they") != NULL);
    }
    reader_back(reader, &before);
    if (reader_sees(reader, "(product|sum) (=|<|>|≤|≥|is)") &&
        !reader_has_just_read(reader, "a|any|every") && reader_takes(reader, "product|sum"))
        return noun_add(reader, noun,
                        said_after(before.at, "product") ? product_meant(reader, focus) : focus);
    if (reader_sees(reader, "the (number|integer) #"))
        reader->place.has_pronoun = had_pronoun;
    if (reader_takes(
            reader,
            "(the|this|our) [whole|entire|last|latter|final|resulting|original|next|new] " THING
            "|the next case") &&
        !reader_sees(reader, "of"))
        return noun_add(reader, noun,
                        reader_sees(reader, "#")               ? reader_term(reader)
                        : said_after(before.at, "the product") ? product_meant(reader, focus)
                                                               : focus);
    reader_back(reader, &before);
    if (reader->place.divisor &&
        reader_sees(reader, "it [also|must] [also] (divide[s]|go[es] into)"))
        focus = reader->place.divisor;
    return !reader_sees(reader, "that (both|all|each|either|neither)") &&
           reader_takes(reader, "it|this|that|which|the latter|itself|everything") &&
           noun_add(reader, noun, focus);
}

// After "d divides a" and "d divides b", "they" are a and b.
static void note_division(EssayReader *reader, const Expr *division, const Expr *next) {
    const bool is_worked_out =
        next && next->kind == EXPR_EQUAL && expr_same(next->arg[0], division->arg[1]);
    const Expr *pair[] = {reader->last_division ? reader->last_division->arg[1] : NULL,
                          (is_worked_out ? next : division)->arg[1]};
    if (reader->last_division && expr_same(reader->last_division->arg[0], division->arg[0]) &&
        !expr_same(pair[0], pair[1]) && claim_has_letters(reader->arena, pair[1]))
        reader->place.subjects = (ExprList){arena_copy(reader->arena, pair, 2, sizeof *pair), 2, 2};
    reader->last_division = expr_binary(reader->arena, EXPR_DIVIDES, division->arg[0], pair[1]);
}

void pronoun_note_topics(EssayReader *reader, const Expr *claim) {
    const ExprList parts = claim_parts(reader->arena, claim);
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        if (part->kind == EXPR_DIVIDES && !claim_is_trivial(part))
            note_division(reader, part, i + 1 < parts.count ? parts.items[i + 1] : NULL);
        while (part->kind == EXPR_NOT || part->kind == EXPR_OR)
            part = part->arg[0];
        for (size_t j = 0; j < 2 && part->arg[j] && !expr_is_claim(part->arg[j]); j++)
            if (part->arg[j]->kind != EXPR_NUMBER)
                LIST_PUSH(reader->arena, &reader->topics, part->arg[j]);
    }
}

// The last few terms, the parts of the last two, and the theorem's own.
static ExprList likely_topics(const EssayReader *reader) {
    enum { MOST_TOPICS = 6, MOST_WITH_PARTS = 12 };
    ExprList topics = {0};
    for (size_t i = reader->topics.count; i-- > 0 && topics.count < MOST_TOPICS;)
        if (!expr_among(&topics, reader->topics.items[i]))
            LIST_PUSH(reader->arena, &topics, reader->topics.items[i]);
    const Expr *wholes[] = {topics.count > 0 ? topics.items[0] : NULL,
                            topics.count > 1 ? topics.items[1] : NULL,
                            side_of(reader->statement, 0)};
    for (size_t i = 0; i < COUNT_OF(wholes); i++) {
        const ExprList parts = pronoun_parts(reader->arena, wholes[i]);
        for (size_t j = 0; j < parts.count && topics.count < MOST_WITH_PARTS; j++)
            if (parts.items[j]->kind != EXPR_NUMBER && !expr_among(&topics, parts.items[j]))
                LIST_PUSH(reader->arena, &topics, parts.items[j]);
    }
    return topics;
}

// The same words, with other terms for "it", and other pairs for "they".
ExprList pronoun_other_readings(EssayReader *reader, const ReadingPlace *before, Manner manner,
                                const Expr *claim) {
    const ReadingPlace after = reader->place;
    const ExprList topics =
        after.has_pronoun && !after.is_rule ? likely_topics(reader) : (ExprList){0};
    ExprList others = {0};
    // "This simplifies to 2k = 1" may be said of a whole equation.
    const ExprList links = claim_parts(reader->arena, claim);
    if (links.count == 2 && expr_is_comparison(links.items[1]) &&
        said_after(before->at,
                   "[this|that|which|it] "
                   "(simplifies|reduces|rearranges|becomes|factors|factorises|expands)") &&
        !terms_are_equal(links.items[1]->arg[0], links.items[1]->arg[1]))
        LIST_PUSH(reader->arena, &others, links.items[1]);
    const size_t ways = 2 * topics.count + 2;
    const Expr *const *pair = before->subjects.count == 2 ? before->subjects.items : NULL;
    for (size_t i = 0; i < ways + (pair != NULL) && after.has_pronoun && !after.is_rule; i++) {
        reader->place = *before;
        if (pair && i == ways) {
            reader->place.subjects = (ExprList){
                arena_copy(reader->arena, (const Expr *[]){pair[1], pair[0]}, 2, sizeof *pair), 2,
                2};
        } else if (i < 2) {
            reader->place.sides = reader->statement;
            reader->place.focus = i == 0 ? before->focus : NULL;
            reader->place.subjects = pronoun_parts(
                reader->arena, i == 0 ? before->focus : side_of(reader->statement, 0));
        } else {
            const size_t at = (i - 2) % topics.count;
            reader->place.divisor = NULL;
            reader->place.focus = topics.items[at];
            reader->place.subjects = i - 2 == at && at + 1 < topics.count
                                         ? (ExprList){topics.items + at, 2, 0}
                                         : pronoun_parts(reader->arena, topics.items[at]);
        }
        const Expr *other = assertion_read(reader, manner);
        other = other && reader->place.at == after.at ? claim_without_truisms(reader->arena, other)
                                                      : NULL;
        if (other && !expr_same(other, claim) && !expr_among(&others, other) &&
            !(other->kind == EXPR_EQUAL && expr_same(other->arg[0], other->arg[1])))
            LIST_PUSH(reader->arena, &others, other);
    }
    reader->place = after;
    return others;
}
