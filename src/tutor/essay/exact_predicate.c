// What a statement says of a number, as a claim about IT; or of two, about IT and THE_OTHER.
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/exact.h"
#include "tutor/essay/likeness.h"

#define MORE "(greater|bigger|larger|more)"
#define LESS "(less|smaller)"

static const Expr *it_of(const Exact *exact) {
    return expr_name(exact->arena, IT);
}

static const Expr *the_other(const Exact *exact) {
    return expr_name(exact->arena, THE_OTHER);
}

static const Expr *relation(const Exact *exact, ExprKind kind) {
    return expr_binary(exact->arena, kind, it_of(exact), the_other(exact));
}

static const Expr *congruent(const Exact *exact, const Expr *modulus) {
    return modulus
               ? expr_ternary(exact->arena, EXPR_CONGRUENT, it_of(exact), the_other(exact), modulus)
               : NULL;
}

static const Expr *coprime(const Exact *exact) {
    return expr_binary(exact->arena, EXPR_EQUAL, relation(exact, EXPR_GCD),
                       expr_int(exact->arena, 1));
}

static const Expr *of_object(const Exact *exact, const Expr *predicate, const Expr *object) {
    return predicate && object ? expr_substitute(exact->arena, predicate, THE_OTHER, object) : NULL;
}

const Expr *exact_any_of(Exact *exact, const Expr *predicate, const ExprList *values) {
    ExprList ways = {0};
    for (size_t i = 0; i < values->count && predicate; i++)
        LIST_PUSH(exact->arena, &ways, of_object(exact, predicate, values->items[i]));
    return predicate ? expr_any_of(exact->arena, &ways) : NULL;
}

bool exact_values(Exact *exact, ExprList *values) {
    Arena *arena = exact->arena;
    const ExactPlace before = exact->place;
    const char *typed = skeleton_term(&exact->reader.skeleton, before.at);
    const char *size = *before.at == '#' ? said_after(typed, "±") : NULL;
    exact_takes(exact, "either");
    if (exact_terms(exact, "or [to]", values) && exact_sees_an_end(exact) &&
        !exact_sees(exact, "mod # (=|≠|is)"))
        return true;
    exact_back(exact, &before);
    *values = (ExprList){0};
    const Expr *value = size && is_whole_number(size) && exact_takes(exact, "#")
                            ? reader_parse(&exact->reader, size, WANT_TERM)
                            : exact_term(exact);
    if (value)
        LIST_PUSH(arena, values, value);
    if (value && size)
        LIST_PUSH(arena, values, expr_unary(arena, EXPR_NEGATE, value));
    return value != NULL;
}

// "Not divisible by 2 or 3" could deny either or both, so a denial takes one object.
static const Expr *with_objects(Exact *exact, const Expr *predicate, bool is_denied,
                                bool is_relative) {
    Arena *arena = exact->arena;
    const ExactPlace before = exact->place;
    static const char *const LISTS[][2] = {
        {"both|each of|all of", "and [by]"}, {"either", "or [by]"}, {"neither", "nor [by]"}};
    for (size_t i = 0; i < COUNT_OF(LISTS) && !is_denied; i++) {
        const bool is_opened = exact_takes(exact, LISTS[i][0]);
        ExprList objects;
        if (exact_terms(exact, LISTS[i][1], &objects) &&
            (is_opened || (i < 2 && (exact_sees_an_end(exact) ||
                                     (is_relative && exact_sees(exact, "is|are")))))) {
            for (size_t j = 0; j < objects.count; j++)
                objects.items[j] = of_object(exact, predicate, objects.items[j]);
            exact->place.has_rival_groups = true;
            return i == 0   ? expr_all_of(arena, &objects)
                   : i == 1 ? expr_any_of(arena, &objects)
                            : claim_denied(arena, expr_any_of(arena, &objects));
        }
        exact_back(exact, &before);
    }
    ExactNoun object;
    const bool is_dividend =
        predicate->kind == EXPR_DIVIDES && expr_mentions(predicate->arg[0], IT);
    return exact_noun(exact, UNNAMED_NEVER, &object) && (!object.is_unsigned || is_dividend)
               ? of_object(exact, predicate, object.terms.items[0])
               : NULL;
}

// "4k + 1", "3a + 5b for some natural numbers a and b". Its new letters are the ones that exist.
static const Expr *read_form(Exact *exact, bool is_denied) {
    Arena *arena = exact->arena;
    const StringList known = exact->place.typed;
    // "n can be written in the form n = 2k"
    if (exact->place.mentioned.count == 1 && known.count == 1 && exact_sees(exact, "# =") &&
        same_text(skeleton_term(&exact->reader.skeleton, exact->place.at), known.items[0]))
        exact_takes(exact, "# =");
    ExprList forms;
    if (!exact_values(exact, &forms) || (is_denied && forms.count > 1))
        return NULL;
    const Expr *said = exact_any_of(exact, relation(exact, EXPR_EQUAL), &forms);
    StringList fresh = strings_copy(arena, &known);
    LIST_PUSH(arena, &fresh, IT);
    fresh = claim_letters_besides(arena, said, &fresh);
    // In "4k + 5 is of the form 4k + 1", the second k is another number.
    if (fresh.count == 0 && known.count > 0)
        return NULL;
    const ExactPlace after = exact->place;
    Letters letters = {.names = fresh};
    if (exact_takes(exact, "[,] (for [some]|with|where)") &&
        exact_said_to_exist(exact, &fresh, &letters)) {
        for (size_t i = 0; i < letters.names.count; i++)
            if (!strings_contain(&fresh, letters.names.items[i]))
                return NULL;
        if (letters.names.count != fresh.count)
            return NULL;
    } else {
        exact_back(exact, &after);
        letters = (Letters){.names = fresh};
        LIST_APPEND(arena, &exact->place.for_some, &fresh);
    }
    return claim_for_some(arena, &letters.names, claim_with(arena, letters.given, said));
}

// What is said of two numbers, or of one and then "as" or "to" the other.
static const Expr *read_shared(Exact *exact) {
    Arena *arena = exact->arena;
    const Expr *alike = congruent(exact, expr_int(arena, 2));
    const Expr *said = NULL;
    if (exact_takes(exact, "[the] same parity"))
        said = alike;
    else if (exact_takes(exact, "[a|the] (opposite|different) parit(y|ies)"))
        said = expr_unary(arena, EXPR_NOT, alike);
    else if (exact_takes(exact, "the same remainder"))
        return congruent(exact, exact_modulus(exact));
    return said && exact_takes(exact, "as|to|from") ? of_object(exact, said, exact_term(exact))
                                                    : said;
}

static const Expr *read_of_a_pair(Exact *exact) {
    Arena *arena = exact->arena;
    if (exact_takes(exact, "coprime|co prime|relatively prime"))
        return exact_takes(exact, "to") ? of_object(exact, coprime(exact), exact_term(exact))
                                        : coprime(exact);
    if (exact_takes(exact, "distinct"))
        return relation(exact, EXPR_UNEQUAL);
    // Primes and odd numbers are consecutive in ways of their own.
    if (!exact->place.has_sparse_kind && !exact_sees(exact, "consecutive and") &&
        exact_takes(exact, "consecutive"))
        return expr_binary(arena, EXPR_EQUAL,
                           expr_unary(arena, EXPR_ABS, relation(exact, EXPR_SUBTRACT)),
                           expr_int(arena, 1));
    return NULL;
}

// "odd", "a prime greater than 3", "coprime positive integers", "integers of the same parity"
static const Expr *read_of_a_kind(Exact *exact, bool is_denied) {
    Arena *arena = exact->arena;
    const bool is_one = exact_takes(exact, "a|an");
    const Expr *of_pair = is_one ? NULL : read_of_a_pair(exact);
    const ExactPlace before = exact->place;
    ExactKind kind;
    if (!exact_kind(exact, &kind))
        return exact_back(exact, &before), of_pair;
    // "Not distinct primes" may deny either word.
    if (is_denied && kind.is_plural && (of_pair || exact_sees(exact, "of|with|having")))
        return NULL;
    // Consecutive odd numbers differ by 2.
    if ((of_pair && expr_contains(of_pair, EXPR_ABS) &&
         (kind.form || (kind.quality && !expr_is_inequality(kind.quality)))) ||
        (is_one && (!kind.has_head || kind.is_plural)))
        return NULL;
    const Expr *said = claim_with(arena, exact_kind_as_predicate(exact, &kind), of_pair);
    const ExactPlace after = exact->place;
    const Expr *more =
        kind.is_plural && exact_takes(exact, "of|with|having") ? read_shared(exact) : NULL;
    if (!more)
        exact_back(exact, &after);
    return claim_with(arena, said,
                      more                       ? more
                      : is_one || kind.is_plural ? exact_qualifier(exact)
                                                 : NULL);
}

// "the sum of two squares", "one more than a multiple of 3", "n^2"
static const Expr *read_equal_to(Exact *exact, bool is_denied) {
    ExactNoun noun;
    ExprList values;
    if (exact_sees(exact, "[either] #") && !exact_sees(exact, "# (more|less|plus|minus|times)")) {
        if (!exact_values(exact, &values) || (is_denied && values.count > 1))
            return NULL;
        const Expr *modulus = exact_sees(exact, "[\\(] mod[ulo]") ? exact_modulus(exact) : NULL;
        // "Is n mod 3" could be a remainder.
        if (modulus && claim_has_letters(exact->arena, values.items[0]))
            return NULL;
        return exact_any_of(
            exact, modulus ? congruent(exact, modulus) : relation(exact, EXPR_EQUAL), &values);
    }
    const ExactPlace before = exact->place;
    if (!exact_noun(exact, UNNAMED_SOME, &noun))
        return NULL;
    // After "is the sum of two odd numbers", there is still only one "it", and no "they".
    if (noun.letters.names.count > 1) {
        exact->place.mentioned.count = before.mentioned.count;
        exact->place.has_rival_groups = true;
    }
    const Noun some = {
        .terms = noun.terms, .stand_ins = noun.letters.names, .given = noun.letters.given};
    return some.stand_ins.count > 0 ? kind_as_predicate(&exact->reader, &some)
           : noun.is_unsigned       ? NULL
                              : of_object(exact, relation(exact, EXPR_EQUAL), noun.terms.items[0]);
}

static const Expr *congruent_to_one(Exact *exact) {
    const Expr *value = exact_term(exact);
    return value ? of_object(exact, congruent(exact, exact_modulus(exact)), value) : NULL;
}

static const Expr *read_congruent(Exact *exact, bool is_denied) {
    ExprList values;
    if (!is_denied && exact_takes(exact, "both to|to both")) {
        const Expr *one = congruent_to_one(exact);
        const Expr *other = one && exact_takes(exact, "and [to]") ? congruent_to_one(exact) : NULL;
        return other ? claim_with(exact->arena, one, other) : NULL;
    }
    if (!exact_takes(exact, "to"))
        return congruent(exact, exact_modulus(exact));
    return exact_values(exact, &values) && (!is_denied || values.count == 1)
               ? exact_any_of(exact, congruent(exact, exact_modulus(exact)), &values)
               : NULL;
}

static const Expr *read_between(Exact *exact) {
    Arena *arena = exact->arena;
    const Expr *low = exact_term(exact);
    const Expr *high = low && exact_takes(exact, "and") ? exact_term(exact) : NULL;
    if (!high || !follows_at_once(&(ExprList){0}, expr_binary(arena, EXPR_AT_MOST, low, high)))
        return NULL;
    return claim_with(arena, of_object(exact, relation(exact, EXPR_GREATER), low),
                      of_object(exact, relation(exact, EXPR_LESS), high));
}

static const Expr *has_a_prime_factor(Exact *exact) {
    Arena *arena = exact->arena;
    const Expr *factor = exact_mention(exact, exact_stand_in(exact));
    return expr_binder(arena, EXPR_EXISTS, factor->name,
                       claim_with(arena, expr_unary(arena, EXPR_PRIME, factor),
                                  expr_binary(arena, EXPR_DIVIDES, factor, it_of(exact))));
}

static const Expr *read_description(Exact *exact, bool is_denied, bool is_relative) {
    static const struct {
        const char *phrases;
        ExprKind kind;
    } COMPARISONS[] = {{"at least|" MORE " than or equal to", EXPR_AT_LEAST},
                       {"at most|" LESS " than or equal to", EXPR_AT_MOST},
                       {"[strictly] " MORE " than", EXPR_GREATER},
                       {"[strictly] " LESS " than", EXPR_LESS}};
    Arena *arena = exact->arena;
    const ExactPlace before = exact->place;
    // "At most 3 less than b" bounds the gap, and not the number.
    if (exact_sees(exact,
                   "(at (least|most)|" MORE " than|" LESS " than) (#|one|two) (more|less) than"))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(COMPARISONS); i++)
        if (!exact_sees(exact, "at (least|most) one") && exact_takes(exact, COMPARISONS[i].phrases))
            return with_objects(exact, relation(exact, COMPARISONS[i].kind), is_denied,
                                is_relative);
    if (!is_denied && exact_takes(exact, "divisible by (a|some|at least one) prime [number]"))
        return exact_sees_an_end(exact) ? has_a_prime_factor(exact) : NULL;
    if (exact_takes(exact, exact_sees(exact, "a multiple of (both|each of|either|neither)")
                               ? "a multiple of"
                               : "[evenly|exactly] divisible by"))
        return with_objects(exact, expr_binary(arena, EXPR_DIVIDES, the_other(exact), it_of(exact)),
                            is_denied, is_relative);
    if (exact_takes(exact, "congruent"))
        return read_congruent(exact, is_denied);
    if (exact_takes(exact, "of (the form|one of the forms)"))
        return read_form(exact, is_denied);
    if (exact_takes(exact, "of"))
        return read_shared(exact);
    if (exact_takes(exact, "strictly between"))
        return read_between(exact);
    if (exact_takes(exact, "equal") && !exact_takes(exact, "to"))
        return relation(exact, EXPR_EQUAL);
    const ExactPlace noun = exact->place;
    const Expr *said = noun.at == before.at ? read_of_a_kind(exact, is_denied) : NULL;
    return said ? said : (exact_back(exact, &noun), read_equal_to(exact, is_denied));
}

const Expr *exact_description(Exact *exact, bool is_denied, bool is_relative) {
    const ExactPlace before = exact->place;
    const Expr *said = read_description(exact, is_denied, is_relative);
    return said ? said : exact_back(exact, &before);
}

// "neither even nor prime", "odd and at least 3", "even but not divisible by 4". In "not even or
// prime" the reach of the denial is unclear, so nothing may follow one.
static const Expr *read_descriptions(Exact *exact, SubjectCount count, bool is_relative) {
    Arena *arena = exact->arena;
    if (exact_sees(exact, "either of the form # [, #] [,] or #"))
        exact_takes(exact, "either");
    const bool is_neither = exact_takes(exact, "neither");
    const char *link = is_neither                                                       ? "nor"
                       : !exact_sees(exact, "either #") && exact_takes(exact, "either") ? "or"
                       : count != SUBJECT_SEVERAL && exact_takes(exact, "both")         ? "and"
                                                                                        : NULL;
    const bool needs_more = link != NULL;
    const Expr *said = exact_description(exact, false, is_relative);
    link = link ? link : exact_sees(exact, "or") ? "or" : "and|but";
    const bool is_and = starts_with(link, "and");
    size_t parts = 1;
    // "a and b are even or odd" may mean both alike.
    for (bool is_denied = false;
         said && !is_denied && (is_and || is_neither || count != SUBJECT_SEVERAL); parts++) {
        const ExactPlace last = exact->place;
        const bool goes_on =
            exact_takes(exact, link) &&
            !exact_sees(exact, "#|it|its|the|their|they|both|either|neither|twice|zero is");
        is_denied = goes_on && is_and && exact_takes(exact, "not");
        const Expr *more = goes_on ? exact_description(exact, is_denied, is_relative) : NULL;
        if (!more || (!is_relative && exact_sees(exact, "#|is|are|divides|has"))) {
            exact_back(exact, &last);
            break;
        }
        said = expr_binary(arena, is_and ? EXPR_AND : EXPR_OR, said,
                           is_denied ? claim_denied(arena, more) : more);
    }
    return !said || (needs_more && parts == 1) ? NULL
           : is_neither                        ? claim_denied(arena, said)
                                               : said;
}

// In "a leaves remainder 2 and b leaves remainder 4 on division by 5", the 5 is for both.
static const Expr *read_divisor(Exact *exact) {
    const ExactPlace before = exact->place;
    const bool is_shared = exact_takes(exact, "and # (leaves|has) [a] remainder [of] #");
    const Expr *modulus = exact_modulus(exact);
    if (is_shared)
        exact_back(exact, &before);
    // At the very end it may go without saying, if just one divisor has been named.
    if (modulus && !expr_among(&exact->place.divisors, modulus))
        LIST_PUSH(exact->arena, &exact->place.divisors, modulus);
    return !modulus && !*exact->place.at && exact->place.divisors.count == 1 &&
                   !mentions(exact->reader.skeleton.text, "divides|divisible|mod[ulo]|multiple")
               ? exact->place.divisors.items[0]
               : modulus;
}

static const Expr *read_remainder(Exact *exact, bool is_denied) {
    Arena *arena = exact->arena;
    ExprList values;
    if (!exact_takes(exact, "[a|the] remainder [of]") || !exact_values(exact, &values) ||
        (is_denied && values.count > 1))
        return NULL;
    const Expr *modulus = read_divisor(exact);
    if (!modulus)
        return NULL;
    const Expr *said = exact_any_of(exact,
                                    expr_binary(arena, EXPR_EQUAL,
                                                expr_binary(arena, EXPR_MOD, it_of(exact), modulus),
                                                the_other(exact)),
                                    &values);
    if (is_denied || !exact_sees(exact, "and [a] remainder") || !exact_takes(exact, "and"))
        return said;
    const Expr *more = read_remainder(exact, false);
    return more ? claim_with(arena, said, more) : NULL;
}

// After "has" or "leaves".
static const Expr *read_possession(Exact *exact, bool is_denied) {
    if (exact_sees(exact, "[a|the] remainder"))
        return read_remainder(exact, is_denied);
    if (!exact_takes(exact, "(a|at least one) prime (divisor|factor)"))
        return read_shared(exact);
    return has_a_prime_factor(exact);
}

static bool takes_verb(Exact *exact, const char *verbs, SubjectCount count) {
    const char *ending = count == SUBJECT_ONE ? "s" : count == SUBJECT_SEVERAL ? "" : "[s]";
    return exact_takes(exact, arena_format(exact->arena, "(%s)%s", verbs, ending));
}

static const Expr *read_after_is(Exact *exact, SubjectCount count, bool is_relative) {
    const bool is_denied = exact_takes(exact, count == SUBJECT_ONE ? "not|never" : "not");
    if (is_denied) {
        const Expr *said = exact_description(exact, true, is_relative);
        return said ? claim_denied(exact->arena, said) : NULL;
    }
    exact_takes(exact, count == SUBJECT_SEVERAL ? "[always|also] (both|all|each)|always|also"
                                                : "always|also");
    return read_descriptions(exact, count, is_relative);
}

static const Expr *read_verb(Exact *exact, SubjectCount count, bool is_relative) {
    static const char *const COPULAS[] = {
        [SUBJECT_ONE] = "is", [SUBJECT_SEVERAL] = "are", [SUBJECT_EITHER] = "is|are"};
    if (exact_takes(exact, COPULAS[count]) || exact_takes(exact, "[must [also]] be"))
        return read_after_is(exact, count, is_relative);
    const bool cannot = exact_takes(exact, "cannot|can (not|never)");
    const bool has_helper = cannot || exact_takes(exact, "(does|do) not");
    const bool is_denied = has_helper || exact_takes(exact, "never");
    const Expr *said = NULL;
    exact_takes(exact, is_denied ? "§" : "always|also");
    count =
        has_helper || (!is_denied && exact_takes(exact, "must [also]")) ? SUBJECT_SEVERAL : count;
    if (exact_takes(exact, cannot ? "be (written|expressed) (as|in the form)"
                                  : "can [always] be (written|expressed) (as|in the form)") ||
        exact_takes(exact, "(has|have) (the form|one of the forms)"))
        said = exact_sees(exact, "#") && !exact_sees(exact, "# (more|less|times)")
                   ? read_form(exact, is_denied)
                   : read_equal_to(exact, is_denied);
    else if (cannot && exact_takes(exact, "be"))
        said = exact_description(exact, true, is_relative);
    else if (takes_verb(exact, "divide", count))
        said = with_objects(exact, relation(exact, EXPR_DIVIDES), is_denied, is_relative);
    else if (takes_verb(exact, "equal", count))
        said = read_equal_to(exact, is_denied);
    else if (takes_verb(exact, "leave|give", count) ||
             exact_takes(exact, count == SUBJECT_ONE ? "has" : "has|have"))
        said = read_possession(exact, is_denied);
    return said && is_denied ? claim_denied(exact->arena, said) : said;
}

const Expr *exact_verb(Exact *exact, SubjectCount count, bool is_relative) {
    const ExactPlace before = exact->place;
    const Expr *said = read_verb(exact, count, is_relative);
    return said ? said : exact_back(exact, &before);
}

const Expr *exact_predicate(Exact *exact, SubjectCount count) {
    const Expr *said = exact_verb(exact, count, false);
    const ExactPlace last = exact->place;
    const bool is_or = count == SUBJECT_ONE && exact_takes(exact, "or");
    const Expr *more =
        said && (is_or || exact_takes(exact, "and|but")) ? exact_verb(exact, count, false) : NULL;
    if (!more)
        return exact_back(exact, &last), said;
    return expr_binary(exact->arena, is_or ? EXPR_OR : EXPR_AND, said, more);
}
