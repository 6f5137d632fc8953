// The words that stand for numbers: terms, lists, and sums and products of those.
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

#define LIST_OPENERS                                                                               \
    "(both [of]|each of|all [three] of|the [two|three] [consecutive] (numbers|integers|factors))"

enum { DEEPEST = 12 };

bool noun_add(EssayReader *reader, Noun *noun, const Expr *term) {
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

const Expr *noun_read_series(EssayReader *reader, const Expr *count) {
    static const char *const SERIES[][2] = {
        {"odd [positive|natural] (integers|numbers)|positive odd (integers|numbers)", "2i - 1"},
        {"even [positive|natural] (integers|numbers)|positive even (integers|numbers)", "2i"},
        {"[positive|natural] (integers|numbers)", "i"},
        {"[perfect] squares", "i^2"},
        {"[perfect] cubes", "i^3"}};
    for (size_t i = 0; i < COUNT_OF(SERIES); i++)
        if (reader_takes(reader, SERIES[i][0]))
            return expr_range(reader->arena, EXPR_SUM, "i", expr_int(reader->arena, 1), count,
                              reader_template(reader, SERIES[i][1]));
    return NULL;
}

// "the sum of the first n odd numbers"
static bool read_first_few(EssayReader *reader, Noun *noun) {
    const Expr *count = reader_takes(reader, "the sum of the first") ? reader_term(reader) : NULL;
    return count && noun_add(reader, noun, noun_read_series(reader, count));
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
                {"difference[s]|subtraction", EXPR_SUBTRACT, 0},
                {"gcd|hcf|(greatest|highest) common (divisor|factor)", EXPR_GCD, 0},
                {"square[s]", EXPR_POWER, 2},
                {"cube[s]", EXPR_POWER, 3},
                {"fourth power[s]", EXPR_POWER, 4}};
    Arena *arena = reader->arena;
    const bool is_its = reader_takes(reader, "its");
    const bool is_theirs =
        reader_takes(reader, "their") || (reader_sees(reader, "the (difference|subtraction)") &&
                                          !reader_sees(reader, "the difference (of|between|is)") &&
                                          reader->place.subjects.count == 2);
    reader_takes(reader, "the|a|any|every");
    const bool is_plural = reader_sees(reader, "squares|cubes");
    size_t way = 0;
    while (way < COUNT_OF(WAYS) && !reader_takes(reader, WAYS[way].phrases))
        way++;
    if (way == COUNT_OF(WAYS))
        return false;
    const int64_t power = WAYS[way].power;
    reader->place.has_pronoun = reader->place.has_pronoun || is_theirs || is_its;
    const ExprList theirs = reader->place.subjects.count > 1
                                ? reader->place.subjects
                                : pronoun_parts(arena, pronoun_focus(reader));
    if (is_theirs)
        LIST_APPEND(arena, &noun->terms, &theirs);
    else if (is_its)
        noun_add(reader, noun, pronoun_focus(reader));
    else if (!reader_takes(reader,
                           reader_sees(reader, "of the [two] [perfect] (squares|cubes) # and #")
                               ? "of the [two] [perfect] (squares|cubes)"
                               : "of|between") ||
             !(power && !is_plural ? noun_read(reader, noun) : read_list(reader, noun, true)))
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
        return noun_add(reader, noun, named);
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
    if (!reader_takes(reader, reader_sees(reader, "remainder is")
                                  ? "remainder"
                                  : "(the|its) [only] [possible] (remainder|residue)[s]"))
        return false;
    const Expr *whole = reader_takes(reader, "of|when") ? noun_read_term(reader) : NULL;
    reader->place.has_pronoun = reader->place.has_pronoun || !whole;
    whole = whole ? whole : pronoun_focus(reader);
    const Expr *modulus = chain_read_modulus(reader);
    modulus = modulus ? modulus : reader->place.modulus;
    return whole && modulus &&
           noun_add(reader, noun, expr_binary(reader->arena, EXPR_MOD, whole, modulus));
}

static bool read_typed(EssayReader *reader, Noun *noun) {
    Arena *arena = reader->arena;
    const char *typed = reader_typed(reader);
    if (reader_sees(reader, "one") &&
        reader_has_just_read(reader, "the|this|that|each|which|middle|other|next|first|second|last|"
                                     "previous|smallest|odd|even|bad"))
        return false;
    for (size_t i = 0; !typed && number_word(i); i++)
        if (reader_takes(reader, number_word(i)))
            return !reader_sees(reader, "of|way[s]|direction[s]|case[s]|step[s]") &&
                   noun_add(reader, noun, expr_int(arena, (int64_t)i));
    if (!typed || !mentions(typed, "±|+/-|+-")) {
        const Expr *term = reader_term(reader);
        reader_takes(reader, "cents|points");
        return noun_add(reader, noun, term);
    }
    noun->joining = JOIN_ANY;
    const char *both = said_instead(arena, typed, "±|+/-|+-", "±");
    return noun_add(reader, noun,
                    reader_parse(reader, said_without(said_instead(arena, both, "±", "+"), "+"),
                                 WANT_TERM)) &&
           noun_add(reader, noun,
                    reader_parse(reader, said_instead(arena, both, "±", "-"), WANT_TERM)) &&
           reader_takes(reader, "#");
}

static bool read_simple(EssayReader *reader, Noun *noun) {
    static bool (*const WAYS[])(EssayReader *, Noun *) = {pronoun_read_of_theorem,
                                                          read_first_few,
                                                          read_combination,
                                                          read_remainder,
                                                          kind_read,
                                                          pronoun_read,
                                                          read_typed};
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
    noun_add(reader, &two, expr_int(reader->arena, 2));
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
        if ((!is_last && (whole.stand_ins.count > 0 ||
                          !(reader_takes(reader, ",") ||
                            (!of_subjects && reader_sees(reader, "# [#] [#] [#] or #"))))) ||
            reader_sees(reader, "which|that|this|it|two|three|the result (follows|holds)") ||
            !noun_read(reader, &next) ||
            (!of_subjects && (verb_is_ahead(reader) || next.stand_ins.count > 0 ||
                              reader_sees(reader, "even|odd"))))
            break;
        add_noun(reader->arena, &whole, &next);
        whole.joining = is_or ? JOIN_ANY : whole.joining;
        is_last = is_last && !is_or;
        const bool are_values =
            !of_subjects &&
            !claim_has_letters(reader->arena, folded(reader->arena, EXPR_ADD, &whole.terms)) &&
            next.terms.items[0]->kind == EXPR_NUMBER;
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
        reader_sees(reader, "neither (factor|term|bracket)")             ? JOIN_ALL
        : reader_takes(reader, "neither [of]|none of")                   ? JOIN_NONE
        : reader_takes(reader, "(exactly|precisely|only|just) one [of]") ? JOIN_ONE
        : reader_takes(reader, "[at least] one (of|among|out of)|at least one") ||
                (reader_sees(reader, "one (is|must)") && reader_takes(reader, "one"))
            ? JOIN_ANY
            : JOIN_ALL;
    if (joining == JOIN_ALL && !lists)
        return noun_read(reader, noun);
    if (reader_sees(reader, LIST_OPENERS " #"))
        reader_takes(reader, LIST_OPENERS);
    if (joining != JOIN_ALL && !reader_sees(reader, "the two (factors|terms|brackets)") &&
        (reader_takes(reader, "them|(these|the|its) [two|three] (numbers|integers)|the two") ||
         verb_is_ahead(reader))) {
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
    const bool is_a_pair = reader_sees(reader, "both # and #");
    if (reader_sees(reader, "(both|each of|all of) #"))
        reader_takes(reader, "both|each of|all of");
    if (!read_list(reader, noun, is_a_pair))
        return reader_back(reader, &before);
    if (noun->terms.count > 2)
        reader->place.subjects = noun->terms;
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
