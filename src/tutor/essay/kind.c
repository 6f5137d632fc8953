// Kinds of number, such as "two consecutive odd integers", and the letters that are said to be so.
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

typedef struct {
    size_t count; // 0 for a bare plural
    bool consecutive;
    bool is_denied;      // "no square"
    bool is_named;       // it has an adjective or a noun, and is more than "some"
    const Expr *quality; // a predicate, or NULL
    const Expr *form;    // the IT^2 of "a square", or NULL
    const Expr *root;    // what is asked of the IT in the form, or NULL
} Kind;

const Expr *kind_read_quality(EssayReader *reader) {
    static const char *const QUALITIES[][2] = {
        {"even", "x is even"},
        {"odd", "x is odd"},
        {"prime", "x is prime"},
        {"composite", "x is composite"},
        {"[strictly] positive", "x > 0"},
        {"[strictly] negative", "x < 0"},
        {"non negative|nonnegative", "x >= 0"},
        {"non positive|nonpositive", "x <= 0"},
        {"non zero|nonzero", "x != 0"},
    };
    for (size_t i = 0; i < COUNT_OF(QUALITIES); i++)
        if (reader_takes(reader, QUALITIES[i][0]))
            return reader_predicate(reader, QUALITIES[i][1]);
    return NULL;
}

static bool read_adjective(EssayReader *reader, Kind *kind) {
    static const char IDLE[] =
        "arbitrary [but fixed]|fixed [but arbitrary]|particular [but arbitrarily chosen]|"
        "arbitrarily chosen|given|suitable|certain|specific|whole|other|such|new|generic|general|"
        "integral|appropriate";
    if (reader_sees(reader, "perfect (square|cube)[s]|unique [integer[s]] #"))
        return reader_takes(reader, "perfect|unique");
    if (reader_takes(reader, "consecutive|successive"))
        return kind->is_named = kind->consecutive = true;
    if (reader_sees(reader, "(such|given) that|other than|prime to"))
        return false;
    const Expr *quality = reader_takes(reader, "natural") ? reader_predicate(reader, "x >= 0")
                                                          : kind_read_quality(reader);
    kind->is_named = kind->is_named || quality;
    quality = !quality && reader_takes(reader, IDLE) ? reader_predicate(reader, "true") : quality;
    kind->quality = claim_with(reader->arena, kind->quality, quality);
    return quality != NULL;
}

// "divisor of n", and "divisor d of n", which gives the letter too.
static bool read_related(EssayReader *reader, Kind *kind, StringList *names) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    const bool is_multiple = reader_takes(reader, "[integer] multiple[s]");
    const bool is_power = !is_multiple && reader_takes(reader, "power[s]");
    if (!is_multiple && !is_power && !reader_takes(reader, "[common] (divisor|factor)[s]"))
        return false;
    const char *name = names ? reader_letter(reader) : NULL;
    Noun of;
    if (!reader_takes(reader, "of") ||
        !(said_after(before.at, "common") ? noun_read_subjects(reader, &of, true)
                                          : noun_read_objects(reader, &of)))
        return reader_back(reader, &before);
    if (name)
        LIST_PUSH(arena, names, name);
    const Expr *it = expr_name(arena, IT);
    const Expr *other = expr_name(arena, THE_OTHER);
    if (of.stand_ins.count > 0)
        return reader_back(reader, &before);
    if (is_power) {
        kind->form = expr_binary(arena, EXPR_POWER, of.terms.items[0], it);
        kind->root = reader_predicate(
            reader, kind->quality && kind->quality->kind == EXPR_GREATER ? "x >= 1" : "x >= 0");
    } else {
        const Expr *divides =
            expr_binary(arena, EXPR_DIVIDES, is_multiple ? other : it, is_multiple ? it : other);
        kind->quality =
            claim_with(arena, kind->quality, noun_spread(arena, &of, divides, THE_OTHER));
    }
    return true;
}

static bool read_head(EssayReader *reader, Kind *kind, StringList *names) {
    static const char *const PLURALS[][2] = {{"primes", "x is prime"},
                                             {"odds", "x is odd"},
                                             {"evens", "x is even"},
                                             {"naturals", "x >= 0"}};
    if (read_related(reader, kind, names))
        return true;
    if (reader_sees(reader, "square[s]|cube[s]") &&
        !reader_sees(reader, "(square|cube)[s] (of|root|both)")) {
        kind->form = reader_predicate(reader, reader_sees(reader, "square[s]") ? "x^2" : "x^3");
        return reader_takes(reader, "(square|cube)[s] [number[s]]");
    }
    for (size_t i = 0; i < COUNT_OF(PLURALS); i++)
        if (reader_takes(reader, PLURALS[i][0]))
            return (kind->quality = claim_with(reader->arena, kind->quality,
                                               reader_predicate(reader, PLURALS[i][1])));
    return reader_takes(reader, names ? "integer[s] [value[s] [of]]|number[s]|value[s] [of]|choice "
                                        "of|constant[s]|amount[s]"
                                      : "integer[s]|int|number[s]|amount[s] [of "
                                        "postage]|score[s]|anything|something") ||
           (reader_sees(reader, "everything (from|below|less|smaller|up to)") &&
            reader_takes(reader, "everything"));
}

// "greater than 2", "that divides n"
static void read_qualifiers(EssayReader *reader, Kind *kind) {
    for (ReadingPlace last = reader->place;; last = reader->place) {
        Noun it = {0};
        LIST_PUSH(reader->arena, &it.terms, expr_name(reader->arena, IT));
        const Expr *more = reader_takes(reader, "that|which") || reader_sees(reader, "dividing")
                               ? verb_read(reader, &it)
                           : reader_sees(reader, "=|≡|equal|∣") ? NULL
                                                                : predicate_read_comparison(reader);
        if (!more) {
            reader_back(reader, &last);
            return;
        }
        reader->place.focus = last.focus;
        reader->place.sides = last.sides;
        kind->quality = claim_with(reader->arena, kind->quality, more);
    }
}

static bool read_kind(EssayReader *reader, Kind *kind, StringList *names) {
    const char *start = reader->place.at;
    *kind = (Kind){.is_denied = reader_takes(reader, "no")};
    kind->count = reader_takes(reader, "a|an|any|every|each|some|another|at least one|whatever") ||
                  kind->is_denied;
    reader_takes(reader, reader_sees(reader, "all [of] the (integers|numbers|values)")
                             ? "all [of] the"
                             : "all");
    for (size_t count = 2; count <= 5; count++)
        if (reader_takes(reader, number_word(count)) ||
            (reader_sees(reader, "# consecutive") && *reader_typed(reader) == (char)('0' + count) &&
             reader_takes(reader, "#")))
            kind->count = count;
    while (read_adjective(reader, kind))
        if (reader_sees(reader, ", (odd|even|positive) (integer|number)"))
            reader_takes(reader, ",");
    const bool has_head = read_head(reader, kind, names);
    kind->is_named = kind->is_named || has_head;
    if (kind->count == 0 &&
        !mentions(arena_slice(reader->arena, start, (size_t)(reader->place.at - start)),
                  "integers|numbers|multiples|squares|odds|evens"))
        kind->count = 1;
    if ((has_head || (kind->is_named && said_after(start, "a|an|any|every"))) && !names)
        read_qualifiers(reader, kind);
    return reader->place.at > start;
}

bool kind_read_unnamed(EssayReader *reader, Noun *noun) {
    Arena *arena = reader->arena;
    Kind kind;
    if (!read_kind(reader, &kind, NULL) || !kind.is_named || reader_sees(reader, "case[s]|of"))
        return false;
    const bool has_parity = kind.quality && (expr_contains(kind.quality, EXPR_EVEN) ||
                                             expr_contains(kind.quality, EXPR_ODD));
    // A bare plural is two numbers after "the sum of", and one is enough anywhere else.
    const size_t count = kind.count > 0                          ? kind.count
                         : reader->depth > 1 || kind.consecutive ? 2
                                                                 : 1;
    const Expr *root = NULL;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !kind.consecutive) {
            root = reader_stand_in(reader);
            LIST_PUSH(arena, &noun->stand_ins, root->name);
        }
        const Expr *term =
            kind.consecutive && i > 0
                ? expr_binary(arena, EXPR_ADD, root, expr_int(arena, (int64_t)i * (1 + has_parity)))
                : root;
        if (kind.root)
            noun->given = claim_with(arena, noun->given, said_of(arena, kind.root, term));
        term = kind.form ? said_of(arena, kind.form, term) : term;
        LIST_PUSH(arena, &noun->terms, term);
        if (kind.quality && (i == 0 || !kind.consecutive))
            noun->given = claim_with(arena, noun->given, said_of(arena, kind.quality, term));
    }
    noun->joining = kind.is_denied ? JOIN_NONE : JOIN_ALL;
    return true;
}

bool kind_read(EssayReader *reader, Noun *noun) {
    Kind kind;
    // "the odd number 2n + 1"
    const ReadingPlace before = reader->place;
    if (reader_takes(reader, "the") && read_kind(reader, &kind, NULL) && kind.quality &&
        reader_sees(reader, "#"))
        return noun_add(reader, noun, reader_term(reader));
    reader_back(reader, &before);
    Noun unnamed = *noun;
    // In "if n is even m is odd", the m begins a claim.
    const bool is_adjective =
        reader_sees(
            reader,
            "(even|odd|positive|negative|prime) # (is|must|has|divides|cannot|=|<|>|≤|≥)") &&
        reader_has_just_read(reader, "is");
    if (!kind_read_unnamed(reader, &unnamed) || (reader_sees(reader, "#") && !is_adjective))
        return false;
    *noun = unnamed;
    return true;
}

static bool has_stand_in(const Noun *noun, const Expr *term) {
    for (size_t i = 0; i < noun->stand_ins.count; i++)
        if (expr_mentions(term, noun->stand_ins.items[i]))
            return true;
    return false;
}

// "One more than a multiple of 3" needs no "exists", and is easier to prove without.
static const Expr *solved(Arena *arena, const Noun *noun, const Expr *term, const Expr *value) {
    if (term->kind == EXPR_NAME)
        return noun->given ? expr_substitute(arena, noun->given, term->name, value)
                           : expr_binary(arena, EXPR_DIVIDES, expr_int(arena, 1), value);
    for (size_t side = 0; side < 2 && term->arg[1] && !expr_binds(term); side++) {
        const Expr *fixed = term->arg[!side];
        if (has_stand_in(noun, fixed))
            continue;
        if (term->kind == EXPR_ADD || (term->kind == EXPR_SUBTRACT && side == 0))
            return solved(arena, noun, term->arg[side],
                          expr_binary(arena, term->kind == EXPR_ADD ? EXPR_SUBTRACT : EXPR_ADD,
                                      value, fixed));
        if (term->kind == EXPR_MULTIPLY && term->arg[side]->kind == EXPR_NAME && !noun->given)
            return expr_binary(arena, EXPR_DIVIDES, fixed, value);
    }
    return NULL;
}

const Expr *kind_as_predicate(EssayReader *reader, const Noun *noun) {
    Arena *arena = reader->arena;
    const Expr *it = expr_name(arena, IT);
    const Expr *term = noun->terms.items[0];
    if (noun->terms.count == 2 && noun->stand_ins.count == 1)
        return claim_with(arena,
                          noun->given ? expr_substitute(arena, noun->given, term->name, it) : NULL,
                          expr_binary(arena, EXPR_EQUAL, expr_name(arena, THE_OTHER),
                                      expr_substitute(arena, noun->terms.items[1],
                                                      noun->stand_ins.items[0], it)));
    if (noun->terms.count > 1 && noun->stand_ins.count == 1)
        return expr_leaf(arena, EXPR_TRUE);
    Noun first = *noun;
    if (noun->terms.count > 1) {
        const ExprList given = claim_parts(arena, noun->given);
        first.stand_ins.count = 1;
        first.given = NULL;
        for (size_t i = 0; i < given.count; i++)
            if (has_stand_in(&first, given.items[i]))
                first.given = claim_with(arena, first.given, given.items[i]);
    }
    const Expr *plain = first.stand_ins.count == 1 ? solved(arena, &first, term, it) : NULL;
    return plain ? plain
                 : claim_for_some(
                       arena, &first.stand_ins,
                       claim_with(arena, first.given, expr_binary(arena, EXPR_EQUAL, it, term)));
}

// The next letter of a list, unless it is the subject of a claim of its own.
static bool read_next_name(EssayReader *reader, StringList *names, bool has_commas) {
    const ReadingPlace before = reader->place;
    const bool by_and = reader_takes(reader, "[,] and");
    const char *name =
        by_and || (has_commas && reader_takes(reader, ",")) ? reader_letter(reader) : NULL;
    if (!name || strings_contain(names, name) || reader_sees(reader, "is|=|≡|∣|divides|must|has"))
        return reader_back(reader, &before);
    LIST_PUSH(reader->arena, names, name);
    return true;
}

// "0 <= j <= k"
static const Expr *read_bounded(EssayReader *reader, StringList *names) {
    const ReadingPlace before = reader->place;
    const Expr *low = reader_sees(reader, "# (<|≤) # [, #] (<|≤)") ? reader_term(reader) : NULL;
    const Expr *chain = low ? chain_read(reader, false) : NULL;
    if (!chain)
        return reader_back(reader, &before);
    const ExprList links = claim_parts(reader->arena, chain);
    if (links.items[0]->arg[1]->kind != EXPR_NAME)
        return reader_back(reader, &before);
    LIST_PUSH(reader->arena, names, links.items[0]->arg[1]->name);
    return said_of(reader->arena, chain, low);
}

const Expr *kind_read_range(EssayReader *reader, StringList *names, bool may_be_bare) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    Noun own = {0};
    StringList letters = {0};
    Kind kind;
    if ((!read_kind(reader, &kind, &letters) && !may_be_bare) || kind.form || kind.is_denied)
        return reader_back(reader, &before);
    const Expr *bounds = letters.count == 0 ? read_bounded(reader, &letters) : NULL;
    if (letters.count == 0) {
        reader_takes(reader, ", say|, call it|called");
        const char *name = reader_letter(reader);
        if (!name)
            return reader_back(reader, &before);
        LIST_PUSH(arena, &letters, name);
        while (read_next_name(reader, &letters, true))
            ;
    }
    read_qualifiers(reader, &kind);
    reader->place.focus = before.focus;
    reader->place.sides = before.sides;
    for (size_t i = 0; i < letters.count; i++) {
        LIST_PUSH(arena, &own.terms, expr_name(arena, letters.items[i]));
        const bool by_two = kind.quality && (expr_contains(kind.quality, EXPR_EVEN) ||
                                             expr_contains(kind.quality, EXPR_ODD));
        if (kind.consecutive && i > 0)
            bounds = claim_with(arena, bounds,
                                expr_binary(arena, EXPR_EQUAL, own.terms.items[i],
                                            term_plus(arena, own.terms.items[i - 1], 1 + by_two)));
    }
    if (letters.count > 1)
        reader->place.subjects = own.terms;
    const Expr *condition =
        claim_with(arena, bounds, kind.quality ? noun_spread(arena, &own, kind.quality, IT) : NULL);
    LIST_CLONE(arena, names);
    LIST_APPEND(arena, names, &letters);
    const ReadingPlace last = reader->place;
    const Expr *more = reader_takes(reader, "and") &&
                               (reader_sees(reader, "a|an|some|(odd|even|positive) [integer] #"))
                           ? kind_read_range(reader, names, false)
                           : NULL;
    if (!more)
        reader_back(reader, &last);
    condition = claim_with(arena, condition, more);
    return condition ? condition : expr_leaf(arena, EXPR_TRUE);
}
