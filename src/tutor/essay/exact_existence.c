// Statements that some number exists, or that none does.
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/exact.h"
#include "tutor/essay/likeness.h"

// In "there is no n with n^2 = 2, and 9 is prime", the last part is a claim of its own.
static bool is_all_about_them(const Expr *claim, const StringList *names) {
    return claim->kind == EXPR_AND || claim->kind == EXPR_OR
               ? is_all_about_them(claim->arg[0], names) && is_all_about_them(claim->arg[1], names)
               : exact_mentions_one_of(claim, names);
}

// "largest even integer"
static const Expr *read_extreme(Exact *exact) {
    Arena *arena = exact->arena;
    const ExprKind order = exact_sees(exact, "smallest|least") ? EXPR_AT_LEAST : EXPR_AT_MOST;
    ExactKind kind;
    if (!exact_takes(exact, "largest|greatest|biggest|smallest|least") ||
        !exact_kind(exact, &kind) || !kind.has_head)
        return NULL;
    const Expr *other = exact_stand_in(exact);
    const Expr *best = exact_stand_in(exact);
    const Expr *is_one = exact_kind_as_predicate(exact, &kind);
    const Expr *beats = expr_binary(arena, EXPR_IMPLIES, said_of(arena, is_one, other),
                                    expr_binary(arena, order, other, best));
    return expr_binder(arena, EXPR_EXISTS, best->name,
                       claim_with(arena, said_of(arena, is_one, best),
                                  expr_binder(arena, EXPR_FORALL, other->name, beats)));
}

// One number with no letter. In "there are two primes less than 3", the two are meant to differ.
static bool read_one_unnamed(Exact *exact, Letters *letters) {
    ExactKind kind;
    exact_takes(exact, "a|an");
    if (!exact_kind(exact, &kind) || !kind.has_head)
        return false;
    const Expr *it = exact_mention(exact, exact_stand_in(exact));
    const Expr *said = exact_kind_as_predicate(exact, &kind);
    for (const Expr *more; (more = exact_qualifier(exact));)
        said = claim_with(exact->arena, said, more);
    *letters = (Letters){.given = said_of(exact->arena, said, it)};
    LIST_PUSH(exact->arena, &letters->names, it->name);
    return true;
}

static const Expr *with_no_other(Exact *exact, const char *name, const Expr *claim) {
    Arena *arena = exact->arena;
    const Expr *other = exact_stand_in(exact);
    const Expr *is_same = expr_binary(arena, EXPR_EQUAL, other, expr_name(arena, name));
    return claim_with(
        arena, claim,
        expr_binder(
            arena, EXPR_FORALL, other->name,
            expr_binary(arena, EXPR_IMPLIES, expr_substitute(arena, claim, name, other), is_same)));
}

static const Expr *beyond_any_bound(Exact *exact, const char *name, const Expr *claim) {
    Arena *arena = exact->arena;
    const Expr *bound = exact_stand_in(exact);
    const Expr *size = expr_name(arena, name);
    if (!follows_at_once(&(ExprList){&claim, 1, 1},
                         expr_binary(arena, EXPR_AT_LEAST, size, expr_int(arena, 0))))
        size = expr_unary(arena, EXPR_ABS, size);
    claim = claim_with(arena, claim, expr_binary(arena, EXPR_GREATER, size, bound));
    return expr_binder(arena, EXPR_FORALL, bound->name,
                       expr_binary(arena, EXPR_IMPLIES,
                                   expr_binary(arena, EXPR_AT_LEAST, bound, expr_int(arena, 1)),
                                   expr_binder(arena, EXPR_EXISTS, name, claim)));
}

// In "there is an M such that n <= M for all n", the one M is for every n. "For any" and
// "for each" are less plain.
static const Expr *for_every_other(Exact *exact, const Expr *claim) {
    Letters letters;
    return claim->kind != EXPR_AND && claim->kind != EXPR_OR &&
                   exact_range(exact, false, &letters) &&
                   exact_mentions_one_of(claim, &letters.names) && !*exact->place.at
               ? claim_for_all(exact->arena, &letters.names, letters.given, claim)
               : NULL;
}

const Expr *exact_existence(Exact *exact) {
    Arena *arena = exact->arena;
    const bool does_not = exact_sees(exact, "there (do|does) not");
    const bool is_plural = exact_sees(exact, "there (are|exist)");
    if (!exact_takes(exact, THERE_IS))
        return NULL;
    const bool is_denied = does_not || exact_takes(exact, "no");
    exact_takes(exact, does_not ? "any" : "§");
    exact->place.says_some = true;
    const ExactPlace before = exact->place;
    const Expr *claim = is_denied && !does_not ? read_extreme(exact) : NULL;
    if (claim)
        return claim_denied(arena, claim);
    exact_back(exact, &before);
    Letters letters;
    const bool is_endless = !is_denied && exact_takes(exact, "infinitely many");
    const bool is_unique =
        !is_denied && exact_takes(exact, "a unique|exactly one|one and only one");
    if (!exact_range(exact, true, &letters) &&
        ((is_plural && !is_denied && !is_endless) || !read_one_unnamed(exact, &letters)))
        return NULL;
    // "There are integers n with ..." may mean more than one.
    if (is_endless ? letters.names.count != 1 : is_plural && !is_denied && letters.names.count == 1)
        return NULL;
    if (exact_takes(exact, "[,] (" SUCH_THAT "|so that|where)")) {
        claim = exact_sees(exact, FOR_ALL)
                    ? exact_inner_claim(exact)
                    : exact_clauses(exact, (ExactManner){.is_supposed = !exact_sees(exact, "it")},
                                    &(size_t){0});
        if (claim && exact_takes(exact, "for (all|every)"))
            claim = for_every_other(exact, claim);
        if (!claim || (is_denied && !is_all_about_them(claim, &letters.names)))
            return NULL;
    }
    claim = claim_with(arena, letters.given, claim);
    if (claim && is_endless)
        return beyond_any_bound(exact, letters.names.items[0], claim);
    if (claim && is_unique)
        claim =
            letters.names.count == 1 ? with_no_other(exact, letters.names.items[0], claim) : NULL;
    claim = claim ? claim_for_some(arena, &letters.names, claim) : NULL;
    return claim && is_denied ? claim_denied(arena, claim) : claim;
}

// "the equation 4x + 6y = 9 has no integer solutions"
static const Expr *read_solvable(Exact *exact) {
    Arena *arena = exact->arena;
    StringList names = {0};
    ExactKind kind;
    exact_takes(exact, "the equation");
    const Expr *left = exact->place.typed.count == 0 ? exact_term(exact) : NULL;
    const Expr *right = left && exact_takes(exact, "=") ? exact_term(exact) : NULL;
    const bool is_denied = exact_sees(exact, "has no");
    if (!right || !exact_takes(exact, "has (no|a|an)") ||
        (exact_takes(exact, "solution[s] (in|over) [the]")
             ? !exact_kind(exact, &kind) || !kind.has_head
             : !exact_kind(exact, &kind) || !kind.has_head || !exact_takes(exact, "solution[s]")))
        return NULL;
    const Expr *claim = expr_binary(arena, EXPR_EQUAL, left, right);
    const Expr *given = NULL;
    expr_free_names(arena, claim, &names);
    for (size_t i = 0; i < names.count; i++)
        given = claim_with(arena, given,
                           said_of(arena, exact_kind_as_predicate(exact, &kind),
                                   expr_name(arena, names.items[i])));
    const StringList constants = claim_letters_besides(
        arena, claim, &(StringList){(const char *[]){"w", "x", "y", "z"}, 4, 0});
    // A letter from early in the alphabet, beside x, may be meant as a constant.
    // And a "nonzero solution" may have some of its numbers zero.
    if (names.count == 0 || *exact->place.at ||
        (names.count > 1 && kind.quality && kind.quality->kind == EXPR_UNEQUAL) ||
        (constants.count > 0 && constants.count < names.count))
        return NULL;
    claim = claim_for_some(arena, &names, claim_with(arena, given, claim));
    return is_denied ? claim_denied(arena, claim) : claim;
}

// It is read in letters of its own, so it can be no part of a longer claim.
static const Expr *read_irrational_root(Exact *exact) {
    const bool is_worded = exact_sees(exact, "the square root of");
    const char *at =
        is_worded ? said_after(exact->place.at, "the square root of") : exact->place.at;
    const char *holes[MOST_HOLES] = {*at == '#' ? skeleton_term(&exact->reader.skeleton, at) : ""};
    const char *term = holes[0];
    if (!is_worded && !says_with(exact->arena, term, "(√|sqrt) \\(_\\)", holes))
        holes[0] = said_after(term, "√|sqrt");
    if (exact->place.typed.count > 0 || exact->place.stand_ins.count > 0 || !holes[0] ||
        *holes[0] == '-' || !is_whole_number(holes[0]) ||
        !says(at, "# is (irrational|not rational|an irrational number)"))
        return NULL;
    exact->reader.place.at = exact->place.at;
    exact->place.at = at + strlen(at);
    return idiom_read_about_fraction(&exact->reader);
}

// After "for no": "integer n is n^2 + 1 divisible by 3"
static const Expr *read_for_none(Exact *exact) {
    Letters letters;
    const Expr *subject =
        exact_general_range(exact, &letters) && exact_takes(exact, "is") ? exact_term(exact) : NULL;
    const Expr *said = subject ? exact_description(exact, true, false) : NULL;
    if (!said || expr_mentions(said, THE_OTHER))
        return NULL;
    return claim_for_all(exact->arena, &letters.names, letters.given,
                         claim_denied(exact->arena, said_of(exact->arena, said, subject)));
}

// "No integer of the form 4k + 3 is a square"
static const Expr *read_none(Exact *exact) {
    Arena *arena = exact->arena;
    ExactKind kind;
    Letters letters = {0};
    exact->place.says_some = true;
    if (exact_takes(exact, "for no"))
        return read_for_none(exact);
    if (!exact_takes(exact, "no"))
        return NULL;
    const ExactPlace before = exact->place;
    if (exact_kind(exact, &kind) && kind.has_head && exact_named(exact, &kind, 1, &letters))
        LIST_PUSH(arena, &exact->place.for_all, letters.names.items[0]);
    else if (exact_back(exact, &before), !read_one_unnamed(exact, &letters))
        return NULL;
    if (exact_takes(exact, "satisfies [both]")) {
        const Expr *claim = exact_clauses(exact, (ExactManner){.is_supposed = true}, &(size_t){0});
        if (!claim || !is_all_about_them(claim, &letters.names))
            return NULL;
        exact->place.for_all.count = before.for_all.count;
        LIST_APPEND(arena, &exact->place.for_some, &letters.names);
        return claim_denied(
            arena, claim_for_some(arena, &letters.names, claim_with(arena, letters.given, claim)));
    }
    const Expr *said = exact_sees(exact, "(is|are|does|do) (not|never)|cannot|never")
                           ? NULL
                           : exact_verb(exact, SUBJECT_EITHER, false);
    if (!said || expr_mentions(said, THE_OTHER))
        return NULL;
    return claim_for_all(
        arena, &letters.names, letters.given,
        claim_denied(arena, said_of(arena, said, expr_name(arena, letters.names.items[0]))));
}

// "The only positive integer n for which n + 1 divides n^2 + 1 is n = 1"
static const Expr *read_the_only(Exact *exact) {
    Arena *arena = exact->arena;
    Letters letters;
    if (!exact_takes(exact, "the only") || exact->place.typed.count > 0 ||
        (!exact_range(exact, false, &letters) && !read_one_unnamed(exact, &letters)) ||
        letters.names.count != 1)
        return NULL;
    const Expr *it = expr_name(arena, letters.names.items[0]);
    const bool has_condition = exact_takes(exact, SUCH_THAT);
    const Expr *condition =
        has_condition ? exact_clauses(exact, (ExactManner){.is_supposed = true}, &(size_t){0})
                      : NULL;
    if ((has_condition && !condition) || !exact_takes(exact, "is"))
        return NULL;
    if (exact_sees(exact, "# =") &&
        same_text(skeleton_term(&exact->reader.skeleton, exact->place.at), it->name))
        exact_takes(exact, "# =");
    const Expr *value = exact_term(exact);
    const Expr *is_one = claim_with(arena, letters.given, condition);
    if (!value || !is_one || claim_has_letters(arena, value) || expr_contains(value, EXPR_RATIO) ||
        *exact->place.at || claim_letters_besides(arena, is_one, &letters.names).count > 0)
        return NULL;
    return claim_for_all(
        arena, &letters.names, NULL,
        expr_binary(arena, EXPR_IFF, is_one, expr_binary(arena, EXPR_EQUAL, it, value)));
}

const Expr *exact_whole_existence(Exact *exact) {
    static const Expr *(*const SENTENCES[])(Exact *) = {read_irrational_root, read_solvable,
                                                        read_none, read_the_only};
    const ExactPlace before = exact->place;
    for (size_t i = 0; i < COUNT_OF(SENTENCES); i++) {
        const Expr *claim = SENTENCES[i](exact);
        if (claim)
            return claim;
        exact_back(exact, &before);
    }
    return NULL;
}
