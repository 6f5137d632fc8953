// The words that stand for numbers: terms, pronouns, lists, and sums and products of those.
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

#define THING                                                                                      \
    "(expression|number|quantity|sum|product|term|value|result|integer|total|factor|thing|"        \
    "difference)"
#define LEFT "([the] left [hand] side|[the] LHS|the left)"
#define RIGHT "([the] right [hand] side|[the] RHS|the right)"
#define OF_IT " [of (the|this|our) (equation|inequality|formula|identity|congruence)]"

enum { DEEPEST = 12 };

static bool one_term(EssayReader *reader, Noun *noun, const Expr *term) {
    if (term)
        LIST_PUSH(reader->arena, &noun->terms, term);
    return term != NULL;
}

static void add_noun(Arena *arena, Noun *noun, const Noun *more) {
    LIST_APPEND(arena, &noun->terms, &more->terms);
    LIST_APPEND(arena, &noun->stand_ins, &more->stand_ins);
    noun->given = claim_with(arena, noun->given, more->given);
    noun->joining = more->joining != JOIN_ALL ? more->joining : noun->joining;
}

static const Expr *side_of(const Expr *claim, size_t side) {
    while (claim && claim->kind >= EXPR_NOT && claim->kind <= EXPR_IMPLIES)
        claim = claim->arg[claim->kind == EXPR_AND ? side : claim->kind == EXPR_IMPLIES];
    if (!claim || expr_binds(claim) || !claim->arg[0] || expr_is_claim(claim->arg[0]))
        return NULL;
    return claim->kind == EXPR_DIVIDES ? claim->arg[1]
           : claim->arg[side]          ? claim->arg[side]
                                       : claim->arg[0];
}

static const Expr *focus_of(const EssayReader *reader) {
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

ExprList noun_parts(Arena *arena, const Expr *term) {
    ExprList parts = {0};
    if (term)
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
    const Expr *whole = focus_of(reader);
    if (!whole ||
        !reader_takes(reader, "(both|each|every|all|the|these|its) [of (the|these)] "
                              "[first|second|third|last|other|middle|remaining] [two|three] "
                              "(term|summand|factor|part)[s] [(on|in|of) (" RIGHT "|" LEFT
                              "|(the|this) (sum|product|expression))] [here]") ||
        reader_sees(reader, "#|of|in"))
        return false;
    const char *words = arena_slice(reader->arena, start, (size_t)(reader->place.at - start));
    const ExprList parts = parts_of_topic(
        reader, mentions(words, "left|LHS") ? side_of(reader->place.sides, 0) : whole,
        mentions(words, "factor[s]"));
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
    for (size_t i = first; i < first + count; i++)
        one_term(reader, noun, parts.items[i]);
    return true;
}

// "the sum up to k + 1", "every term": of the theorem's own sum or sequence.
static bool read_of_theorem(EssayReader *reader, Noun *noun) {
    Arena *arena = reader->arena;
    const Expr *sum = reader->statement ? claim_find(reader->statement, EXPR_SUM) : NULL;
    const Expr *call = reader->statement ? claim_find(reader->statement, EXPR_CALL) : NULL;
    if (call && !sum &&
        reader_takes(reader, "(all|every) [the|its] term[s] [(of|in) the sequence]"))
        return one_term(reader, noun, call);
    const Expr *gcd = reader->theorem ? claim_find(reader->theorem, EXPR_GCD) : NULL;
    if (gcd && reader_takes(reader, "(the|their) (gcd|greatest common divisor)"))
        return !reader_sees(reader, "of") && one_term(reader, noun, gcd);
    const bool is_counted = sum && reader_takes(reader, "the sum of the first");
    const Expr *last =
        is_counted || (sum && reader_takes(reader, "the sum (up to|to|for|through) [# =]"))
            ? reader_term(reader)
            : NULL;
    int64_t first = 1;
    if (!last || (is_counted &&
                  (!term_is_small(sum->arg[0], &first) ||
                   !reader_takes(reader, "[positive|odd|even|natural|Fibonacci] [positive] "
                                         "(terms|integers|numbers|squares|cubes|powers of #)"))))
        return false;
    return one_term(reader, noun,
                    is_counted ? expr_range(arena, EXPR_SUM, sum->name, sum->arg[0],
                                            term_plus(arena, last, first - 1), sum->arg[2])
                               : expr_substitute(arena, sum, reader->counted, last));
}

// "the sum of the first n odd numbers"
static bool read_first_few(EssayReader *reader, Noun *noun) {
    static const char *const SERIES[][2] = {
        {"odd [positive|natural] (integers|numbers)|positive odd (integers|numbers)", "2i - 1"},
        {"even [positive|natural] (integers|numbers)|positive even (integers|numbers)", "2i"},
        {"[positive|natural] (integers|numbers)", "i"},
        {"[perfect] squares", "i^2"},
        {"[perfect] cubes", "i^3"}};
    const Expr *last = reader_takes(reader, "the sum of the first") ? reader_term(reader) : NULL;
    for (size_t i = 0; last && i < COUNT_OF(SERIES); i++)
        if (reader_takes(reader, SERIES[i][0]))
            return one_term(reader, noun,
                            expr_range(reader->arena, EXPR_SUM, "i", expr_int(reader->arena, 1),
                                       last, reader_parse(reader, SERIES[i][1], WANT_TERM)));
    return false;
}

static bool read_pronoun(EssayReader *reader, Noun *noun) {
    const Expr *sides = reader->place.sides;
    const Expr *focus = focus_of(reader);
    reader->place.has_pronoun = reader->place.has_pronoun || !reader_sees(reader, "which");
    if (reader_takes(reader, "(both|the two) sides" OF_IT "|each side"))
        return one_term(reader, noun, side_of(sides, 0)) &&
               one_term(reader, noun, side_of(sides, 1));
    if (reader_takes(reader, "[the " THING " on] " LEFT OF_IT))
        return one_term(reader, noun, side_of(sides, 0));
    if (reader_takes(reader, "[the " THING " on] " RIGHT OF_IT "|the formula"))
        return one_term(reader, noun, side_of(sides, 1));
    if (reader_takes(reader,
                     "(the (" THING "|part|thing|stuff|bit)|everything) (in[side]|within) [the] "
                     "(bracket[s]|parenthes(e|i)s)|the bracket[ed " THING "]"))
        return focus && one_term(reader, noun, in_brackets(focus) ? in_brackets(focus) : focus);
    const ReadingPlace before = reader->place;
    if (read_parts(reader, noun))
        return true;
    reader_back(reader, &before);
    if (((reader_sees(reader, "which are") && reader_takes(reader, "which")) ||
         reader_takes(reader,
                      "they|them|these|(both|each|all) [of "
                      "(them|these|which)]|(the|these|both|our) [two|three] (numbers|integers)")) &&
        !reader_sees(reader, "#|of")) {
        LIST_APPEND(reader->arena, &noun->terms, &reader->place.subjects);
        return noun->terms.count > 0;
    }
    reader_back(reader, &before);
    if (reader_takes(reader,
                     "(the|this|our) [whole|entire|last|latter|final|resulting|original] " THING) &&
        !reader_sees(reader, "of"))
        return one_term(reader, noun, reader_sees(reader, "#") ? reader_term(reader) : focus);
    reader_back(reader, &before);
    return reader_takes(reader, "it|this|that|which|the latter|itself") &&
           one_term(reader, noun, focus);
}

static bool read_list(EssayReader *reader, Noun *noun, bool of_subjects);

static const Expr *folded(Arena *arena, ExprKind kind, const ExprList *terms) {
    const Expr *whole = terms->items[0];
    for (size_t i = 1; i < terms->count; i++)
        whole = expr_binary(arena, kind, whole, terms->items[i]);
    return whole;
}

// "the sum of two odd numbers", "their product", "its square"
static bool read_combination(EssayReader *reader, Noun *noun) {
    static const struct {
        const char *phrases;
        ExprKind kind;
        int64_t power;
    } WAYS[] = {{"sum[s]", EXPR_ADD, 0},
                {"product[s]", EXPR_MULTIPLY, 0},
                {"difference[s]", EXPR_SUBTRACT, 0},
                {"gcd|hcf|(greatest|highest) common (divisor|factor)", EXPR_GCD, 0},
                {"square[s]", EXPR_POWER, 2},
                {"cube[s]", EXPR_POWER, 3},
                {"fourth power[s]", EXPR_POWER, 4}};
    Arena *arena = reader->arena;
    const bool is_its = reader_takes(reader, "its");
    const bool is_theirs = reader_takes(reader, "their");
    reader_takes(reader, "the|a|any|every");
    size_t way = 0;
    while (way < COUNT_OF(WAYS) && !reader_takes(reader, WAYS[way].phrases))
        way++;
    if (way == COUNT_OF(WAYS))
        return false;
    const int64_t power = WAYS[way].power;
    reader->place.has_pronoun = reader->place.has_pronoun || is_theirs || is_its;
    const ExprList theirs = reader->place.subjects.count > 1 ? reader->place.subjects
                                                             : noun_parts(arena, focus_of(reader));
    if (is_theirs)
        LIST_APPEND(arena, &noun->terms, &theirs);
    else if (is_its)
        one_term(reader, noun, focus_of(reader));
    else if (!reader_takes(reader, "of|between") ||
             !(power ? noun_read(reader, noun) : read_list(reader, noun, true)))
        return false;
    // "their difference, b"
    const ReadingPlace last = reader->place;
    const Expr *named =
        (is_theirs || is_its) && (reader_sees(reader, "#") ||
                                  (reader_takes(reader, ",") && says(reader->place.at, "#")))
            ? reader_term(reader)
            : reader_back(reader, &last);
    if (named) {
        noun->terms.count = 0;
        return one_term(reader, noun, named);
    }
    if (noun->terms.count < (power ? 1U : 2U))
        return false;
    for (size_t i = 0; power && i < noun->terms.count; i++)
        noun->terms.items[i] =
            expr_binary(arena, EXPR_POWER, noun->terms.items[i], expr_int(arena, power));
    const Expr **pair = noun->terms.items;
    if (WAYS[way].kind == EXPR_SUBTRACT &&
        follows_at_once(&(ExprList){0}, expr_binary(arena, EXPR_LESS, pair[0], pair[1]))) {
        const Expr *smaller = pair[0];
        pair[0] = pair[1];
        pair[1] = smaller;
    }
    if (!power) {
        noun->terms.items[0] = folded(arena, WAYS[way].kind, &noun->terms);
        noun->terms.count = 1;
    }
    return true;
}

static bool read_remainder(EssayReader *reader, Noun *noun) {
    if (!reader_takes(reader, "(the|its) [only] [possible] (remainder|residue)[s]"))
        return false;
    const Expr *whole = reader_takes(reader, "of|when") ? noun_read_term(reader) : NULL;
    whole = whole ? whole : focus_of(reader);
    const Expr *modulus = chain_read_modulus(reader);
    modulus = modulus ? modulus : reader->place.modulus;
    return whole && modulus &&
           one_term(reader, noun, expr_binary(reader->arena, EXPR_MOD, whole, modulus));
}

static bool read_typed(EssayReader *reader, Noun *noun) {
    Arena *arena = reader->arena;
    const char *typed = reader_typed(reader);
    for (size_t i = 0; i <= 10 && !typed; i++)
        if (reader_takes(reader, number_word(i)))
            return !reader_sees(reader, "of") &&
                   one_term(reader, noun, expr_int(arena, (int64_t)i));
    if (!typed || !mentions(typed, "±|+/-|+-")) {
        const Expr *term = reader_term(reader);
        reader_takes(reader, "cents|points");
        return one_term(reader, noun, term);
    }
    noun->joining = JOIN_ANY;
    const char *both = said_instead(arena, typed, "±|+/-|+-", "±");
    return one_term(reader, noun,
                    reader_parse(reader, said_without(said_instead(arena, both, "±", "+"), "+"),
                                 WANT_TERM)) &&
           one_term(reader, noun,
                    reader_parse(reader, said_instead(arena, both, "±", "-"), WANT_TERM)) &&
           reader_takes(reader, "#");
}

static bool read_simple(EssayReader *reader, Noun *noun) {
    static bool (*const WAYS[])(EssayReader *, Noun *) = {
        read_of_theorem, read_first_few, read_combination, read_remainder,
        kind_read,       read_pronoun,   read_typed};
    const ReadingPlace before = reader->place;
    bool read = false;
    reader->depth++;
    for (size_t i = *before.at == '#' ? COUNT_OF(WAYS) - 1 : 0;
         i < COUNT_OF(WAYS) && !read && reader->depth < DEEPEST; i++) {
        *noun = (Noun){0};
        read = WAYS[i](reader, noun) || reader_back(reader, &before);
    }
    reader->depth--;
    return read;
}

// Joins a second noun to the first by an operation.
static bool join(EssayReader *reader, Noun *noun, ExprKind kind, Noun other, bool backwards) {
    if (noun->terms.count != 1 || other.terms.count != 1)
        return false;
    const Expr *pair[] = {noun->terms.items[0], other.terms.items[0]};
    other.terms.count = 0;
    add_noun(reader->arena, noun, &other);
    noun->terms.items[0] = expr_binary(reader->arena, kind, pair[backwards], pair[!backwards]);
    return true;
}

static bool read_product(EssayReader *reader, Noun *noun) {
    const ReadingPlace before = reader->place;
    Noun two = {0};
    Noun other;
    one_term(reader, &two, expr_int(reader->arena, 2));
    const bool doubles = reader_takes(reader, "twice|double");
    if (!read_simple(reader, noun) || (doubles && !join(reader, noun, EXPR_MULTIPLY, two, true)))
        return reader_back(reader, &before);
    if (reader_takes(reader, "squared"))
        join(reader, noun, EXPR_POWER, two, false);
    for (ReadingPlace last = reader->place;; last = reader->place) {
        const bool is_bracketed = reader_sees(reader, "[times] \\( [an|some] integer \\)");
        if (!reader_takes(reader, is_bracketed ? "[times] \\(" : "times|multiplied by") ||
            !read_simple(reader, &other) || !join(reader, noun, EXPR_MULTIPLY, other, false))
            return !reader_back(reader, &last);
        if (is_bracketed)
            reader_takes(reader, "\\)");
    }
}

bool noun_read(EssayReader *reader, Noun *noun) {
    Noun other;
    if (!read_product(reader, noun))
        return false;
    for (ReadingPlace last = reader->place;; last = reader->place) {
        const bool backwards =
            reader_sees(reader, "(more|less) than") && noun->terms.items[0]->kind == EXPR_NUMBER;
        const ExprKind kind = reader_sees(reader, "minus|less") ? EXPR_SUBTRACT : EXPR_ADD;
        if (!reader_takes(reader, backwards ? "(more|less) than" : "plus|minus|added to") ||
            !read_product(reader, &other) || !join(reader, noun, kind, other, backwards))
            return !reader_back(reader, &last);
    }
}

const Expr *noun_read_term(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    Noun noun;
    return noun_read(reader, &noun) && noun.terms.count == 1 && noun.stand_ins.count == 0
               ? noun.terms.items[0]
               : reader_back(reader, &before);
}

// A list of objects stops before the subject of the next claim.
static bool read_list(EssayReader *reader, Noun *noun, bool of_subjects) {
    if (!noun_read(reader, noun))
        return false;
    Noun whole = *noun;
    ReadingPlace end = reader->place;
    for (bool is_last = false; !is_last;) {
        const bool is_or = reader_sees(reader, "[,] (or|nor)");
        is_last = reader_takes(reader, "[,] (and|or|nor)");
        Noun next;
        if ((!is_last && !reader_takes(reader, ",")) || reader_sees(reader, "which|that|this|it") ||
            !noun_read(reader, &next) ||
            (!of_subjects && (predicate_is_ahead(reader) || next.stand_ins.count > 0 ||
                              reader_sees(reader, "even|odd"))))
            break;
        add_noun(reader->arena, &whole, &next);
        whole.joining = is_or ? JOIN_ANY : whole.joining;
        is_last = is_last && !is_or;
        const bool are_values =
            !of_subjects &&
            !claim_has_letters(reader->arena, folded(reader->arena, EXPR_ADD, &whole.terms)) &&
            next.terms.items[0]->kind == EXPR_NUMBER &&
            (!*reader->place.at || reader_sees(reader, ":|\\)|\\( mod|mod[ulo]|;|, (then|we|the)"));
        if (are_values && !is_last)
            whole.joining = JOIN_ANY;
        if (of_subjects || is_last || is_or || are_values) {
            *noun = whole;
            end = reader->place;
        }
    }
    reader_back(reader, &end);
    return true;
}

bool noun_read_subjects(EssayReader *reader, Noun *noun, bool lists) {
    const ReadingPlace before = reader->place;
    *noun = (Noun){0};
    if (reader_takes(reader, "of|among[st]|out of|in|given|for") && kind_read(reader, noun) &&
        noun->terms.count > 1) {
        reader->place.subjects = noun->terms;
        reader->place.among = noun->stand_ins;
        reader->place.among_given = noun->given;
        reader_takes(reader, ",");
    } else {
        reader_back(reader, &before);
    }
    const Joining joining =
        reader_takes(reader, "neither [of]|none of")                     ? JOIN_NONE
        : reader_takes(reader, "(exactly|precisely|only|just) one [of]") ? JOIN_ONE
        : reader_takes(reader, "[at least] one (of|among|out of)|at least one") ||
                (reader_sees(reader, "one (is|must)") && reader_takes(reader, "one"))
            ? JOIN_ANY
            : JOIN_ALL;
    if (joining == JOIN_ALL && !lists)
        return noun_read(reader, noun);
    reader_takes(
        reader,
        reader_sees(
            reader,
            "(both|each of|all of|the [two|three] [consecutive] (numbers|integers|factors)) #")
            ? "both|each of|all of|the [two|three] [consecutive] (numbers|integers|factors)"
            : "§");
    if (joining != JOIN_ALL &&
        (reader_takes(reader, "them|(these|the|its) [two|three] (numbers|integers)|the two") ||
         predicate_is_ahead(reader))) {
        *noun = (Noun){.stand_ins = reader->place.among, .given = reader->place.among_given};
        reader->place.has_pronoun = true;
        LIST_APPEND(reader->arena, &noun->terms, &reader->place.subjects);
    } else if (!read_list(reader, noun, true)) {
        return reader_back(reader, &before);
    }
    noun->joining = joining != JOIN_ALL ? joining : noun->joining;
    return noun->terms.count > 0 || reader_back(reader, &before);
}

bool noun_read_objects(EssayReader *reader, Noun *noun) {
    const ReadingPlace before = reader->place;
    const bool denies = reader_takes(reader, "neither");
    const bool chooses = reader_takes(reader, "either|[at least] one of");
    if (reader_sees(reader, "(both|each of|all of) #"))
        reader_takes(reader, "both|each of|all of");
    if (!read_list(reader, noun, false))
        return reader_back(reader, &before);
    noun->joining = denies ? JOIN_NONE : chooses ? JOIN_ANY : noun->joining;
    return true;
}

const Expr *noun_spread(Arena *arena, const Noun *noun, const Expr *predicate, const char *name) {
    ExprList each = {0};
    ExprList ways = {0};
    for (size_t i = 0; i < noun->terms.count; i++)
        LIST_PUSH(arena, &each, expr_substitute(arena, predicate, name, noun->terms.items[i]));
    if (noun->joining == JOIN_ALL || noun->joining == JOIN_ANY)
        return (noun->joining == JOIN_ALL ? expr_all_of : expr_any_of)(arena, &each);
    for (size_t i = 0; i < (noun->joining == JOIN_ONE ? each.count : 1); i++) {
        const Expr *way = NULL;
        for (size_t j = 0; j < each.count; j++)
            way = claim_with(arena, way,
                             i == j && noun->joining == JOIN_ONE
                                 ? each.items[j]
                                 : claim_denied(arena, each.items[j]));
        LIST_PUSH(arena, &ways, way);
    }
    return expr_any_of(arena, &ways);
}
