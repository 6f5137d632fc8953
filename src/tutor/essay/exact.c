// Whole statements: their conditions, and the reach of "for all".
#include "tutor/essay/exact.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"

void exact_begin(Exact *exact, const EssaySentence *sentence) {
    reader_begin(&exact->reader, sentence);
    exact->place.at = exact->furthest = exact->reader.place.at;
    exact->place.predicate = NULL;
}

bool exact_general_range(Exact *exact, Letters *letters) {
    if (!exact_range(exact, false, letters))
        return false;
    const ExactPlace after = exact->place;
    const Expr *more = exact_takes(exact, SUCH_THAT "|, where")
                           ? exact_clauses(exact, (ExactManner){.is_supposed = true}, &(size_t){0})
                           : NULL;
    if (!more)
        exact_back(exact, &after);
    letters->given = claim_with(exact->arena, letters->given, more);
    return true;
}

// Either side of a condition.
static const Expr *read_part(Exact *exact, ExactManner manner, size_t *count) {
    const ExactPlace before = exact->place;
    *count = 1;
    if (!exact_sees(exact, THERE_IS))
        return exact_clauses(exact, manner, count);
    const Expr *claim = exact_existence(exact);
    return claim ? claim : exact_back(exact, &before);
}

// After "if an integer is even", the other side must speak of that integer.
static const Expr *linked(const Exact *exact, size_t general, ExprKind kind, const Expr *left,
                          const Expr *right) {
    const StringList *names = &exact->place.general.names;
    if (!left || !right ||
        (names->count > general &&
         (!exact_mentions_one_of(left, names) || !exact_mentions_one_of(right, names))))
        return NULL;
    return expr_binary(exact->arena, kind, left, right);
}

static const Expr *read_condition(Exact *exact) {
    const size_t general = exact->place.general.names.count;
    const ExactManner manner = {UNNAMED_SUPPOSED, true,
                                mentions(exact->place.at, "then|prove|show")};
    const Expr *premise = read_part(exact, manner, &(size_t){0});
    if (!premise || !exact_takes(exact, "[,] then|,|" THEN_PROVE))
        return NULL;
    return linked(exact, general, EXPR_IMPLIES, premise, exact_inner_claim(exact));
}

static const Expr *read_clauses_with_condition(Exact *exact, bool is_whole) {
    const char *start = exact->place.at;
    const size_t general = exact->place.general.names.count;
    const bool is_existence = exact_sees(exact, THERE_IS);
    size_t count;
    const Expr *left = read_part(
        exact, (ExactManner){is_whole ? UNNAMED_ALL : UNNAMED_NEVER, false, true}, &count);
    // In "A, and B if C", the C may be for B alone.
    if (!left || is_existence || exact->place.says_every ||
        (count > 1 && mentions(exact_words_since(exact, start), ", (and|or|but)")))
        return left;
    const ExactManner supposed = {.is_supposed = true};
    if (mentions(exact_words_since(exact, start), "always|never") &&
        exact_sees(exact, "[,] (if and only if|iff|exactly when|implies|only if)"))
        return NULL;
    if (exact_takes(exact, "[,] (if and only if|iff|(exactly|precisely) when)|⇔"))
        return linked(
            exact, general, EXPR_IFF, left,
            read_part(exact,
                      (ExactManner){.has_commas = says(exact->place.at,
                                                       "# = # , # = # [, # = #] [,] or # = #")},
                      &count));
    if (exact_takes(exact, "implies [that]|⇒") || (count == 1 && exact_takes(exact, "only if")))
        return linked(exact, general, EXPR_IMPLIES, left,
                      read_part(exact, (ExactManner){0}, &count));
    if (count == 1 && exact_takes(exact, "[,] (whenever|when|if|provided [that]|as long as)"))
        return linked(exact, general, EXPR_IMPLIES, read_part(exact, supposed, &count), left);
    return left;
}

// Whether a "for all" at the end can only be meant for the whole claim.
static bool is_all_about(const Expr *claim, const StringList *names) {
    if (claim->kind == EXPR_AND || claim->kind == EXPR_OR || claim->kind == EXPR_IFF)
        return is_all_about(claim->arg[0], names) && is_all_about(claim->arg[1], names);
    return claim->kind == EXPR_IMPLIES ? is_all_about(claim->arg[1], names)
                                       : exact_mentions_one_of(claim, names);
}

// After "for all sufficiently large".
static const Expr *from_some_point_on(Exact *exact, const Expr *claim) {
    Arena *arena = exact->arena;
    Letters letters;
    if (!exact_range(exact, false, &letters) || exact->place.says_some ||
        !is_all_about(claim, &letters.names) || letters.names.count != 1 ||
        (letters.given &&
         (expr_contains(letters.given, EXPR_LESS) || expr_contains(letters.given, EXPR_AT_MOST))))
        return NULL;
    const Expr *start = exact_stand_in(exact);
    const Expr *is_large =
        expr_binary(arena, EXPR_AT_LEAST, expr_name(arena, letters.names.items[0]), start);
    claim = claim_for_all(arena, &letters.names, claim_with(arena, is_large, letters.given), claim);
    // A power needs the bound, and the meaning is the same with it.
    return expr_binder(
        arena, EXPR_EXISTS, start->name,
        claim_with(arena, expr_binary(arena, EXPR_AT_LEAST, start, expr_int(arena, 0)), claim));
}

// "for all n >= 1", "for n an integer", "where n is odd"
static const Expr *with_closing_range(Exact *exact, const Expr *claim) {
    Arena *arena = exact->arena;
    if (exact_takes(exact, "[,] " FOR_ALL " sufficiently large"))
        return from_some_point_on(exact, claim);
    const bool says_all = exact_takes(exact, "[,] " FOR_ALL);
    const bool is_where = !says_all && exact_takes(exact, "[,] where");
    if (!says_all && !is_where && !exact_takes(exact, "[,] for"))
        return claim;
    // In "every n is divisible by p, where p is prime", each n may have a p of its own.
    if (is_where && exact->place.says_every)
        return NULL;
    Letters letters = {0};
    if (is_where &&
        (letters.given = exact_clauses(exact, (ExactManner){.is_supposed = true}, &(size_t){0})))
        expr_free_names(arena, letters.given, &letters.names);
    if ((is_where ? !letters.given : !exact_general_range(exact, &letters)) ||
        exact->place.says_some || !is_all_about(claim, &letters.names))
        return NULL;
    const bool is_loose =
        !says_all && (is_where || !letters.given || !claim_is_a_bound(letters.given));
    exact->place.may_mean_some = is_loose && !expr_is_inequality(claim);
    // In "n = 2k for integers k", the k may be meant to exist.
    if (is_loose && expr_contains(claim, EXPR_EQUAL) &&
        claim_letters_besides(arena, claim, &letters.names).count > 0)
        return NULL;
    return claim_for_all(arena, is_where ? &(StringList){0} : &letters.names, letters.given, claim);
}

static const Expr *read_unquantified(Exact *exact, bool is_whole) {
    exact_takes(exact, "we have [that] [:]|it (holds|follows|is true) that");
    const Expr *claim = is_whole ? exact_whole_existence(exact) : NULL;
    if (claim)
        return claim;
    return exact_takes(exact, "if|whenever|given that")
               ? read_condition(exact)
               : read_clauses_with_condition(exact, is_whole);
}

// A whole claim is no part of a condition, and so may have "every" in its subject.
static const Expr *read_claim(Exact *exact, bool is_whole) {
    Arena *arena = exact->arena;
    Letters letters;
    if (exact_takes(exact, "for some")) {
        exact->place.says_some = true;
        const Expr *claim =
            exact_range(exact, true, &letters) && exact_takes(exact, ",|:|[,] we have")
                ? exact_clauses(exact, (ExactManner){0}, &(size_t){0})
                : NULL;
        return claim
                   ? claim_for_some(arena, &letters.names, claim_with(arena, letters.given, claim))
                   : NULL;
    }
    if (!exact_sees(exact, "given that|for no") && exact_takes(exact, FOR_ALL "|for|given [any]")) {
        const Expr *claim =
            exact_general_range(exact, &letters)
                ? (exact_takes(exact, ",|:|" THEN_PROVE), read_claim(exact, is_whole))
                : NULL;
        return claim ? claim_for_all(arena, &letters.names, letters.given, claim) : NULL;
    }
    // Outside a whole claim, the numbers that a condition brings in still belong to that condition.
    const Letters outer = exact->place.general;
    exact->place.general.given = NULL;
    const Expr *claim = read_unquantified(exact, is_whole);
    const Letters *all = &exact->place.general;
    Letters own = {.given = all->given};
    for (size_t i = outer.names.count; i < all->names.count; i++)
        LIST_PUSH(arena, &own.names, all->names.items[i]);
    claim = claim ? claim_for_all(arena, &own.names, own.given, claim) : NULL;
    exact->place.general = outer;
    LIST_CLONE(arena, &exact->place.general.names);
    return claim && is_whole ? with_closing_range(exact, claim) : claim;
}

const Expr *exact_inner_claim(Exact *exact) {
    return read_claim(exact, false);
}

static bool refuse(const Exact *exact, Error *error) {
    const Skeleton *skeleton = &exact->reader.skeleton;
    const char *at = exact->furthest;
    const char *term = skeleton_term(skeleton, at);
    const char *typed = skeleton->typed + reader_origin(&exact->reader, at);
    if (*at)
        error_set(error, "I am not sure how to read this statement from `%.*s` on.",
                  (int)(term ? strlen(term) : strcspn(typed, " \n")), term ? term : typed);
    else
        error_set(error, "This statement could be read in more than one way.");
    error_point(error, text_on_one_line(exact->arena, skeleton->typed),
                *at ? (size_t)(typed - skeleton->typed) : 0);
    error_fix(
        error,
        "Give each number a letter, as in `For all integers n, if n is odd, then n^2 is odd.`");
    return false;
}

// In the language of claims `n!=1` is "not equal", but nobody means that by `4!=24`.
static bool has_plain_signs(const Exact *exact, Error *error) {
    const char *typed = exact->reader.skeleton.typed;
    for (const char *at = typed; (at = strchr(at, '!')); at++) {
        if (at == typed || !strchr(at[1] == '=' ? "0123456789)" : " ", at[-1]))
            continue;
        error_set(error, "This `!` could be a factorial, or it could mean \"not\".");
        error_point(error, text_on_one_line(exact->arena, typed), (size_t)(at - typed));
        error_fix(error, "Write `4! = 24` for a factorial, or `4 != 24` for \"not equal\".");
        return false;
    }
    return true;
}

// Outside brackets, 1,000 would be a list.
static bool has_plain_numbers(const Exact *exact, Error *error) {
    const char *typed = exact->reader.skeleton.typed;
    int depth = 0;
    for (const char *at = typed; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth > 0 || !isdigit((unsigned char)*at) || at[1] != ',' ||
            strspn(at + 2, "0123456789") != 3)
            continue;
        error_set(error, "This comma could be inside a number, or between two.");
        error_point(error, text_on_one_line(exact->arena, typed), (size_t)(at + 1 - typed));
        error_fix(error, "Write a number with no comma, as in `1000`.");
        return false;
    }
    return true;
}

static bool is_about_integers(const Exact *exact, Error *error) {
    const char *typed = exact->reader.skeleton.typed;
    const Mention other = mention_of(
        typed,
        "real[s]|rational[s]|fraction[s]|decimal[s]|complex|ℝ|ℚ|mathbb (\\(R|\\(Q|R|Q)|∈ (R|Q)");
    if (!other.start || mentions(typed, "is not rational"))
        return true;
    error_set(error, "oddly works with integers only, and this statement is about other numbers.");
    error_point(error, text_on_one_line(exact->arena, typed), (size_t)(other.start - typed));
    error_fix(error, "State it for integers. A fraction can be a/b, with b != 0.");
    return false;
}

static bool is_plainly_written(const Exact *exact, Error *error) {
    return is_about_integers(exact, error) && has_plain_signs(exact, error) &&
           has_plain_numbers(exact, error);
}

bool exact_premise(Exact *exact, Error *error) {
    if (!is_plainly_written(exact, error))
        return false;
    Letters *general = &exact->place.general;
    const char *start = exact->place.at;
    do {
        const Expr *premise =
            exact_takes(exact, "(let|suppose|assume) [that]") || exact->place.at == start
                ? read_part(exact, (ExactManner){UNNAMED_SUPPOSED, true, true}, &(size_t){0})
                : NULL;
        if (!premise)
            return refuse(exact, error);
        general->given = claim_with(exact->arena, general->given, premise);
    } while (!exact_sees(exact, THEN_PROVE "|, then") && exact_takes(exact, "[,] and|,|;"));
    exact->place.says_some = false;
    return !*exact->place.at || exact_takes(exact, THEN_PROVE "|, then") || refuse(exact, error);
}

// A letter that is said to be any, or to exist, and that is also used in some other way; or NULL.
static const char *letter_used_twice(const Exact *exact, const Expr *claim) {
    const ExactPlace *place = &exact->place;
    for (size_t i = 0; i < place->for_some.count; i++)
        if (expr_mentions(claim, place->for_some.items[i]) ||
            strings_contain(&place->for_all, place->for_some.items[i]))
            return place->for_some.items[i];
    for (size_t i = 0; i < place->for_all.count; i++)
        if (expr_mentions(claim, place->for_all.items[i]) ||
            strings_contain(&(StringList){place->for_all.items, i, 0}, place->for_all.items[i]))
            return place->for_all.items[i];
    return NULL;
}

// "The first n" says that there is at least one, unless the statement says otherwise.
static const Expr *with_count_bounded(const Exact *exact, const Expr *claim) {
    Arena *arena = exact->arena;
    const Expr *count = exact->place.count;
    ExprList premises = {0};
    claim_conclusion(arena, claim, &premises);
    if (!count || count->kind != EXPR_NAME || !expr_mentions(claim, count->name) ||
        expr_mentions(expr_all_of(arena, &premises), count->name))
        return claim;
    return expr_binary(arena, EXPR_IMPLIES,
                       expr_binary(arena, EXPR_AT_LEAST, count, expr_int(arena, 1)), claim);
}

static bool is_only_for_integers(const Exact *exact, const Expr *claim) {
    static const ExprKind KINDS[] = {EXPR_EVEN,    EXPR_ODD,       EXPR_PRIME, EXPR_COMPOSITE,
                                     EXPR_DIVIDES, EXPR_CONGRUENT, EXPR_MOD};
    claim = claim_without_truisms(exact->arena, claim);
    bool is = mentions(exact->reader.skeleton.text, "consecutive|perfect");
    for (size_t i = 0; i < COUNT_OF(KINDS) && claim && !expr_contains(claim, EXPR_RATIO); i++)
        is = is || expr_contains(claim, KINDS[i]);
    return is;
}

const Expr *exact_claim(Exact *exact, Error *error) {
    if (!is_plainly_written(exact, error))
        return NULL;
    const Expr *claim = read_claim(exact, true);
    const Letters *general = &exact->place.general;
    if (!claim || *exact->place.at ||
        (general->names.count > 0 && !exact_mentions_one_of(claim, &general->names))) {
        refuse(exact, error);
        return NULL;
    }
    const Expr *given = general->given ? claim_without_truisms(exact->arena, general->given) : NULL;
    claim = claim_for_all(exact->arena, &general->names, given, claim);
    if (exact->place.says_number && !is_only_for_integers(exact, claim)) {
        error_set(error, "oddly works with integers only, and \"number\" may mean more here.");
        error_fix(error, "Say \"integer\", if that is what you mean.");
        return NULL;
    }
    const char *twice = letter_used_twice(exact, claim);
    if (!twice)
        return with_count_bounded(exact, claim);
    error_set(error, "This statement uses %s in two ways.", twice);
    error_fix(error, "Give each number a letter of its own, and say just once what it may be.");
    return NULL;
}

// In "a number of the form 4k + 1", the number is just that.
static const Expr *without_forms(Arena *arena, const Expr *rule) {
    const Expr *given = rule->arg[0]->kind == EXPR_IMPLIES ? rule->arg[0]->arg[0] : NULL;
    const Expr *form = given && given->kind == EXPR_EXISTS ? given->arg[0] : NULL;
    if (!form || form->kind != EXPR_EQUAL || !expr_same(form->arg[0], expr_name(arena, rule->name)))
        return rule;
    return expr_binder(arena, EXPR_FORALL, given->name,
                       expr_substitute(arena, rule->arg[0]->arg[1], rule->name, form->arg[1]));
}

const Expr *exact_rule(EssayReader *reader) {
    Exact exact = {.arena = reader->arena,
                   .reader = *reader,
                   .place.at = reader->place.at,
                   .furthest = reader->place.at};
    exact.reader.notation.letters = strings_copy(reader->arena, &reader->notation.letters);
    LIST_APPEND(reader->arena, &exact.reader.notation.letters, &reader->letters);
    const Expr *rule = read_claim(&exact, true);
    if (!rule || rule->kind != EXPR_FORALL || exact.place.for_all.count > 0)
        return NULL;
    reader->place.at = exact.place.at;
    return without_forms(reader->arena, rule);
}
