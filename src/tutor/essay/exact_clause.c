// A subject with what is said of it, and such clauses joined by "and" or by "or".
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/exact.h"
#include "tutor/essay/likeness.h"

// A predicate about a pair needs a pair. Any other is said of each.
static const Expr *said_of_all(Exact *exact, const Expr *predicate, const ExprList *subjects) {
    Arena *arena = exact->arena;
    const Expr *claim = NULL;
    if (!predicate)
        return NULL;
    const ExprList parts = claim_parts(arena, predicate);
    for (size_t i = 0; i < subjects->count; i++)
        for (size_t j = 0; j < parts.count; j++)
            if (!expr_mentions(parts.items[j], THE_OTHER))
                claim =
                    claim_with(arena, claim, said_of(arena, parts.items[j], subjects->items[i]));
    for (size_t j = 0; j < parts.count; j++) {
        if (!expr_mentions(parts.items[j], THE_OTHER))
            continue;
        if (subjects->count != 2)
            return NULL;
        claim = claim_with(arena, claim,
                           expr_substitute_all(arena, parts.items[j], 2,
                                               (const char *[]){IT, THE_OTHER}, subjects->items));
    }
    return claim;
}

static const Expr *read_not_all(Exact *exact, const char *phrases, const ExprList *subjects) {
    const ExactPlace before = exact->place;
    const Expr *all = exact_takes(exact, phrases)
                          ? said_of_all(exact, exact_description(exact, true, false), subjects)
                          : NULL;
    return all ? claim_denied(exact->arena, all) : exact_back(exact, &before);
}

// "n >= 1 be an integer", "a, b ∈ ℤ", "a, b > 0 be odd", "n a positive integer", "a, b are odd"
static const Expr *read_about_letters(Exact *exact, ExactManner manner) {
    Arena *arena = exact->arena;
    Letters letters = {0};
    ExprList subjects = {0};
    if (!exact_named(exact, &(ExactKind){0}, 0, &letters) || (letters.given && !manner.is_supposed))
        return NULL;
    for (size_t i = 0; i < letters.names.count; i++)
        LIST_PUSH(arena, &subjects, expr_name(arena, letters.names.items[i]));
    const bool is_one = subjects.count == 1;
    const Expr *said = NULL;
    if (manner.is_supposed && exact_sees(exact, "(be|is|are) (any|two|three)")) {
        ExactKind kind;
        exact_takes(exact, "(be|is|are) [any]");
        const size_t numeral = exact_numeral(exact);
        if (numeral > 0 && numeral != subjects.count)
            return NULL;
        said =
            !is_one ? exact_description(exact, false, false)
            : exact_kind(exact, &kind) && kind.has_head
                ? claim_with(arena, exact_kind_as_predicate(exact, &kind), exact_qualifier(exact))
                : NULL;
        return said ? claim_with(arena, letters.given, said_of_all(exact, said, &subjects)) : NULL;
    }
    if (is_one && !letters.given && !manner.is_supposed)
        return NULL;
    said = exact_predicate(exact, is_one ? SUBJECT_ONE : SUBJECT_SEVERAL);
    if (!said && manner.is_supposed && !letters.given &&
        exact_sees(exact, "a|an|odd|even|prime|positive|nonnegative|non|nonzero|integers|natural"))
        said = exact_description(exact, false, false);
    if (said && !said_of_all(exact, said, &subjects))
        return NULL;
    exact->place.predicate = is_one ? said : NULL;
    return exact_sees(exact, "=|<|≤|>|≥")
               ? NULL
               : claim_with(arena, letters.given, said_of_all(exact, said, &subjects));
}

static const Expr *exactly_one(Arena *arena, const ExprList *claims) {
    ExprList ways = {0};
    for (size_t i = 0; i < claims->count; i++) {
        const Expr *way = NULL;
        for (size_t j = 0; j < claims->count; j++)
            way = claim_with(arena, way,
                             i == j ? claims->items[j] : claim_denied(arena, claims->items[j]));
        LIST_PUSH(arena, &ways, way);
    }
    return expr_any_of(arena, &ways);
}

static bool read_listed(Exact *exact, ExprList *terms) {
    if (exact_plural_pronoun(exact, "them|the (two|integers|numbers)", terms))
        return true;
    exact_takes(exact, "the (integers|numbers)");
    if (exact_terms(exact, "and", terms) || exact_terms(exact, "or", terms))
        return true;
    *terms = (ExprList){0};
    for (const Expr *term;
         (terms->count == 0 || exact_takes(exact, ",")) && (term = exact_term(exact));)
        LIST_PUSH(exact->arena, terms, term);
    return terms->count > 1;
}

// "exactly one of a and b", "neither a nor b", "a or b"
static const Expr *read_about_some(Exact *exact) {
    Arena *arena = exact->arena;
    const bool is_just_one = exact_sees(exact, "exactly");
    const bool is_none = exact_sees(exact, "neither|none");
    ExprList terms;
    const bool has_terms = exact_takes(exact, "(exactly one|at least one|neither|none) of")
                               ? read_listed(exact, &terms)
                           : exact_takes(exact, "neither")
                               ? exact_terms(exact, "nor", &terms)
                               : (exact_takes(exact, "either"), exact_terms(exact, "or", &terms));
    // "a or b is not even" may be meant as "neither".
    const Expr *said = has_terms && !exact_sees(exact, "(is|are|does|do) (not|never)|cannot|never")
                           ? exact_verb(exact, SUBJECT_EITHER, false)
                           : NULL;
    if (!said || expr_mentions(said, THE_OTHER))
        return NULL;
    exact_mention_group(exact, &terms);
    ExprList claims = {0};
    for (size_t i = 0; i < terms.count; i++)
        LIST_PUSH(arena, &claims, said_of(arena, said, terms.items[i]));
    return is_just_one ? exactly_one(arena, &claims)
           : is_none   ? claim_denied(arena, expr_any_of(arena, &claims))
                       : expr_any_of(arena, &claims);
}

// "are not both odd", "are both even or both odd"
static const Expr *read_of_several(Exact *exact, const ExprList *subjects) {
    Arena *arena = exact->arena;
    const Expr *denied = read_not_all(exact, "are not (both|all)|cannot (both|all) be", subjects);
    if (denied || exact_sees(exact, "are not (both|all)|cannot (both|all)"))
        return denied;
    const ExactPlace before = exact->place;
    const Expr *one = exact_takes(exact, "are [either] (both|all)")
                          ? said_of_all(exact, exact_description(exact, false, false), subjects)
                          : NULL;
    const Expr *other = one && exact_takes(exact, "or (both|all)")
                            ? said_of_all(exact, exact_description(exact, false, false), subjects)
                            : NULL;
    if (other)
        return expr_binary(arena, EXPR_OR, one, other);
    exact_back(exact, &before);
    const bool is_plain = exact_sees(exact, "(be|are) [positive|nonnegative] integers [,] not");
    const Expr *claim = said_of_all(exact, exact_predicate(exact, SUBJECT_SEVERAL), subjects);
    return claim && is_plain
               ? claim_with(arena, claim, read_not_all(exact, "[,] not both", subjects))
               : claim;
}

// "x >= -1 and n >= 0 are integers"
static const Expr *read_bounded_integers(Exact *exact) {
    Letters letters = {0};
    ExactKind kind;
    while (exact_named(exact, &(ExactKind){0}, 1, &letters) && exact_takes(exact, "[,] and|,"))
        ;
    if (letters.names.count < 2 || !letters.given || !exact_takes(exact, "are|be") ||
        !exact_kind(exact, &kind) || !kind.is_plural || kind.quality || kind.form)
        return NULL;
    return letters.given;
}

// "3 divides the sum of any three consecutive integers"
static const Expr *read_about_every_dividend(Exact *exact) {
    ExactNoun noun;
    const bool said_every = exact->place.says_every;
    const Expr *divisor = exact_term(exact);
    if (!divisor || divisor->kind != EXPR_NUMBER || said_every || !exact_takes(exact, "divides") ||
        !exact_noun(exact, UNNAMED_ALL, &noun) || !exact->place.says_every)
        return NULL;
    Letters *general = &exact->place.general;
    LIST_APPEND(exact->arena, &general->names, &noun.letters.names);
    general->given = claim_with(exact->arena, general->given, noun.letters.given);
    return expr_binary(exact->arena, EXPR_DIVIDES, divisor, noun.terms.items[0]);
}

static const Expr *read_about_several(Exact *exact) {
    ExprList terms;
    const bool is_both = exact_sees(exact, "both|all");
    if (!exact_plural_pronoun(
            exact, "they|(both|all) of them|[both] the (integers|numbers)|both (integers|numbers)",
            &terms) &&
        !(exact_takes(exact, "both|the (integers|numbers)"), exact_terms(exact, "and", &terms)))
        return NULL;
    exact_mention_group(exact, &terms);
    // "Both are not even" may be meant as "not both".
    return is_both && exact_sees(exact, "(are|do) not|cannot") ? NULL
                                                               : read_of_several(exact, &terms);
}

// Whether it holds of a number just when it holds of its negative.
static bool ignores_sign(const Expr *predicate) {
    if (predicate->kind == EXPR_NOT || predicate->kind == EXPR_AND || predicate->kind == EXPR_OR)
        return ignores_sign(predicate->arg[0]) &&
               (!predicate->arg[1] || ignores_sign(predicate->arg[1]));
    return predicate->kind == EXPR_EVEN || predicate->kind == EXPR_ODD ||
           predicate->kind == EXPR_DIVIDES;
}

static const Expr *read_said_of(Exact *exact, const ExactNoun *noun, SubjectCount count) {
    Letters *general = &exact->place.general;
    LIST_APPEND(exact->arena, &general->names, &noun->letters.names);
    general->given = claim_with(exact->arena, general->given, noun->letters.given);
    if (exact_takes(exact, ", where # [and #] (is an integer|are integers) ,"))
        exact->place.has_rival_groups = true;
    // "Every integer is not even" may be meant as "not every".
    if (exact->place.says_every && exact_sees(exact, "(is|are|does|do) not|cannot"))
        return NULL;
    if (noun->terms.count > 1)
        return read_of_several(exact, &noun->terms);
    exact_mention(exact, noun->terms.items[0]);
    if (noun->terms.items[0]->kind == EXPR_NAME && exact_takes(exact, "satisfies")) {
        const Expr *claim = exact_sees(exact, "#|the equation")
                                ? exact_clauses(exact, (ExactManner){0}, &(size_t){0})
                                : NULL;
        return claim && expr_mentions(claim, noun->terms.items[0]->name) ? claim : NULL;
    }
    const Expr *said = exact_predicate(exact, count);
    exact->place.predicate = said;
    return said && (!noun->is_unsigned || ignores_sign(said))
               ? said_of_all(exact, said, &noun->terms)
               : NULL;
}

static const Expr *read_about_a_kind(Exact *exact, Unnamed unnamed) {
    const bool is_one = exact_sees(exact, "a|an|any|every|each");
    ExactNoun noun;
    return exact_unnamed(exact, unnamed, &noun)
               ? read_said_of(exact, &noun, is_one ? SUBJECT_ONE : SUBJECT_SEVERAL)
               : NULL;
}

static const Expr *read_about_one(Exact *exact, Unnamed unnamed) {
    ExactNoun noun;
    return exact_noun(exact, unnamed, &noun) ? read_said_of(exact, &noun, SUBJECT_ONE) : NULL;
}

// "When n is divided by 7, the remainder is 4"
static const Expr *read_division(Exact *exact) {
    ExactNoun noun = {0};
    const Expr *divisor = exact_takes(exact, "when") && exact_noun(exact, UNNAMED_NEVER, &noun) &&
                                  !noun.is_unsigned && exact_takes(exact, "is divided by")
                              ? exact_term(exact)
                              : NULL;
    if (!divisor || !exact_takes(exact, "[,] the remainder"))
        return NULL;
    noun.terms.items[0] = expr_binary(exact->arena, EXPR_MOD, noun.terms.items[0], divisor);
    return read_said_of(exact, &noun, SUBJECT_ONE);
}

// "If n^2 is even, then so is n."
static const Expr *read_likewise(Exact *exact) {
    const Expr *said = exact->place.predicate;
    ExactNoun noun;
    return said && !expr_contains(said, EXPR_NOT) &&
                   !mentions(exact->reader.skeleton.text, "its") && exact_takes(exact, "so is") &&
                   exact_noun(exact, UNNAMED_NEVER, &noun) &&
                   (!noun.is_unsigned || ignores_sign(said))
               ? said_of_all(exact, said, &noun.terms)
               : NULL;
}

static const Expr *read_clause(Exact *exact, ExactManner manner) {
    const Expr *claim = exact_sees(exact, "so is") ? read_likewise(exact) : NULL;
    exact->place.predicate = NULL;
    const ExactPlace before = exact->place;
    if (exact_sees(exact, "when"))
        return read_division(exact);
    if (claim || (claim = read_about_several(exact)))
        return claim;
    exact_back(exact, &before);
    if (manner.is_supposed && (claim = read_bounded_integers(exact)))
        return claim;
    exact_back(exact, &before);
    if (manner.unnamed == UNNAMED_ALL && (claim = read_about_every_dividend(exact)))
        return claim;
    exact_back(exact, &before);
    if ((claim = read_about_letters(exact, manner)))
        return claim;
    exact_back(exact, &before);
    if ((claim = exact_chain(exact)) || (claim = read_about_some(exact)))
        return claim;
    exact_back(exact, &before);
    if ((claim = read_about_a_kind(exact, manner.unnamed)))
        return claim;
    exact_back(exact, &before);
    return read_about_one(exact, manner.unnamed);
}

static bool have_a_letter_in_common(Arena *arena, const Expr *one, const Expr *other) {
    StringList letters = {0};
    expr_free_names(arena, one, &letters);
    return exact_mentions_one_of(other, &letters);
}

// Without "some", the letters exist only in "n = 2k, where k is an integer", after a premise about
// n. `known` is the letters before that clause.
static bool read_some(Exact *exact, const Expr *last, const StringList *known, Letters *letters) {
    const ExactPlace before = exact->place;
    if (exact_takes(exact, "[,] for some"))
        return exact_range(exact, true, letters) || exact_back(exact, &before);
    const StringList fresh = claim_letters_besides(exact->arena, last, known);
    if (exact->place.says_some || last->kind != EXPR_EQUAL ||
        !claim_has_letters(exact->arena, last->arg[0]) ||
        claim_letters_besides(exact->arena, last->arg[0], known).count > 0 ||
        have_a_letter_in_common(exact->arena, last->arg[0], last->arg[1]) ||
        exact_sees(exact, "[,] for # (≥|>)") || !exact_takes(exact, "[,] (for|with|where)") ||
        exact_sees(exact, "all|every|each|any") || !exact_said_to_exist(exact, &fresh, letters))
        return exact_back(exact, &before);
    for (size_t i = 0; i < letters->names.count; i++)
        if (!strings_contain(&fresh, letters->names.items[i]))
            return exact_back(exact, &before);
    return true;
}

static const Expr *joined(Arena *arena, const ExprList *parts, size_t first, bool is_or) {
    const ExprList rest = {parts->items + first, parts->count - first, 0};
    return is_or ? expr_any_of(arena, &rest) : expr_all_of(arena, &rest);
}

// "For some k" reaches back to the first clause with a k in it.
static bool bind_some(Exact *exact, const StringList *known, bool is_or, ExprList *parts) {
    Arena *arena = exact->arena;
    const Expr *last = parts->items[parts->count - 1];
    Letters letters = {0};
    if (!read_some(exact, last, known, &letters))
        return true;
    size_t first = 0;
    while (first < parts->count && !exact_mentions_one_of(parts->items[first], &letters.names))
        first++;
    // "n != 2k for some k" may be meant as "for no k".
    // And in "all primes are below N for some N", one N may be meant for all.
    if (first == parts->count || last->kind == EXPR_NOT || last->kind == EXPR_UNEQUAL ||
        (exact->place.says_every && (last->kind != EXPR_EQUAL || last->arg[1]->kind == EXPR_NAME)))
        return false;
    const Expr *some =
        claim_for_some(arena, &letters.names,
                       claim_with(arena, letters.given, joined(arena, parts, first, is_or)));
    parts->count = first;
    LIST_PUSH(arena, parts, some);
    exact->place.says_some = true;
    return true;
}

typedef enum { LINK_NONE, LINK_COMMA, LINK_AND, LINK_OR } Link;

static Link read_link(Exact *exact, ExactManner manner, Link so_far) {
    if (so_far != LINK_OR &&
        exact_takes(exact, manner.has_commas ? "[,] (and|but) [that]" : "(and|but) [that]"))
        return LINK_AND;
    if (so_far != LINK_AND && exact_takes(exact, manner.has_commas ? "[,] or" : "or"))
        return LINK_OR;
    return so_far <= LINK_COMMA && manner.has_commas && exact_takes(exact, ",") ? LINK_COMMA
                                                                                : LINK_NONE;
}

static const Expr *read_clauses(Exact *exact, ExactManner manner, size_t *count) {
    Arena *arena = exact->arena;
    const size_t general = exact->place.general.names.count;
    const bool has_either = !exact_sees(exact, "either # (,|or)") && exact_takes(exact, "either");
    ExprList parts = {0};
    Link link = LINK_NONE;
    ExactPlace last = exact->place;
    *count = 0;
    for (Link next = LINK_NONE; *count == 0 || (next = read_link(exact, manner, link)) != LINK_NONE;
         ++*count) {
        const StringList known = exact->place.typed;
        const char *start = exact->place.at;
        const Expr *clause = read_clause(exact, manner);
        if (!clause)
            break;
        // In "a = 1 and b = 3 (mod 4)", the 4 may be for both.
        if (*count > 0 && expr_contains(clause, EXPR_CONGRUENT) &&
            !mentions(exact_words_since(exact, start), "≡|≢|congruent|parity|remainder") &&
            (expr_contains(parts.items[parts.count - 1], EXPR_EQUAL) ||
             expr_contains(parts.items[parts.count - 1], EXPR_UNEQUAL)))
            return NULL;
        const StringList *names = &exact->place.general.names;
        // What is said beside "every prime below 2 is odd" must not be taken as said of each one.
        if (*count > 0 && names->count > general && !manner.is_supposed &&
            !exact_mentions_one_of(clause, names))
            return NULL;
        link = next;
        LIST_PUSH(arena, &parts, clause);
        if (!bind_some(exact, &known, link == LINK_OR, &parts))
            return NULL;
        last = exact->place;
        manner.unnamed = UNNAMED_NEVER;
    }
    exact_back(exact, &last);
    if (*count > 1)
        exact->place.predicate = NULL;
    if (*count == 0 || (has_either && link != LINK_OR) ||
        (link == LINK_COMMA && !manner.is_supposed))
        return NULL;
    return joined(arena, &parts, 0, link == LINK_OR);
}

const Expr *exact_clauses(Exact *exact, ExactManner manner, size_t *count) {
    const ExactPlace before = exact->place;
    const Expr *claim = read_clauses(exact, manner, count);
    // In "always even or always odd", each "always" has a reach of its own.
    const Mention always = mention_of(exact_words_since(exact, before.at), "always|never");
    if (!claim || (always.start &&
                   (manner.is_supposed || (claim->kind == EXPR_OR &&
                                           (*count > 1 || mentions(always.end, "always|never"))))))
        return exact_back(exact, &before);
    const ExactPlace last = exact->place;
    size_t more_count;
    manner.unnamed = UNNAMED_NEVER;
    const Expr *more =
        manner.is_supposed && (claim->kind != EXPR_OR || *count == 1) &&
                exact_takes(exact, exact->place.says_some ? SUCH_THAT : "[,] (" SUCH_THAT "|where)")
            ? exact_clauses(exact, manner, &more_count)
            : NULL;
    if (!more)
        exact_back(exact, &last);
    return claim_with(exact->arena, claim, more);
}
