// The clauses of a statement that are written in signs.
#include <string.h>

#include "language/vocabulary/phrases.h"
#include "tutor/essay/exact.h"
#include "tutor/essay/likeness.h"

static bool is_one_piece(const char *typed, const Expr *term) {
    return (term->kind != EXPR_ADD && term->kind != EXPR_SUBTRACT) ||
           (says(typed, "\\(_\\)") && !strchr(typed + 1, '('));
}

// "n^2 mod 4". In "a + b mod 4" it is not plain how much is divided.
static const Expr *read_side(Exact *exact, bool follows_a_remainder) {
    const char *typed = skeleton_term(&exact->reader.skeleton, exact->place.at);
    const Expr *term = exact_term(exact);
    if (!term || !exact_sees(exact, follows_a_remainder ? "mod #" : "mod # (=|≠|∈|<|≤|>|≥|is)"))
        return term;
    const Expr *modulus = is_one_piece(typed, term) ? exact_modulus(exact) : NULL;
    return modulus && expr_arity(modulus) == 0 ? expr_binary(exact->arena, EXPR_MOD, term, modulus)
                                               : NULL;
}

// Braces are plain brackets by now, and an interval has been spelt out.
static const Expr *read_members(Exact *exact, const Expr *subject) {
    Arena *arena = exact->arena;
    const char *typed = skeleton_term(&exact->reader.skeleton, exact->place.at);
    const char *holes[MOST_HOLES];
    ExprList members = {0};
    if (!typed || !says_with(arena, typed, "\\(_\\)", holes) ||
        !parse_terms(arena, holes[0], &(Scope){.closed = true}, &members, NULL) ||
        members.count < 2)
        return NULL;
    exact_takes(exact, "#");
    return exact_any_of(exact, expr_binary(arena, EXPR_EQUAL, subject, expr_name(arena, THE_OTHER)),
                        &members);
}

// In "n ≡ 0 or n ≡ 1 (mod 4)", the 4 is for both.
static const Expr *read_later_modulus(Exact *exact) {
    const ExactPlace before = exact->place;
    while (exact_takes(exact, "([,] (or|and)|,) # ≡ #"))
        ;
    const Expr *modulus = exact_sees(exact, "[\\(] mod[ulo]") ? exact_modulus(exact) : NULL;
    exact_back(exact, &before);
    return modulus;
}

// "a ≡ b (mod n)", "n^2 = 0 or 1 (mod 4)"
static const Expr *read_congruence(Exact *exact, const Expr *left) {
    Arena *arena = exact->arena;
    const ExactPlace before = exact->place;
    const bool is_denied = exact_sees(exact, "≢|≠");
    const bool is_marked = exact_sees(exact, "≡|≢");
    ExprList values;
    if ((left->kind == EXPR_MOD && exact_sees(exact, "(=|≠) # mod")) ||
        !exact_takes(exact, "≡|≢|=|≠") || !exact_values(exact, &values) ||
        (is_denied && values.count > 1))
        return exact_back(exact, &before);
    // "r = n mod 3" could be a remainder.
    const bool is_clear =
        is_marked || exact_sees(exact, "\\(") || !claim_has_letters(arena, values.items[0]);
    const Expr *modulus = is_clear && exact_sees(exact, "[\\(] mod[ulo]") ? exact_modulus(exact)
                          : is_marked ? read_later_modulus(exact)
                                      : NULL;
    if (!modulus && (is_marked || values.count == 1))
        return exact_back(exact, &before);
    const Expr *other = expr_name(arena, THE_OTHER);
    const Expr *claim =
        exact_any_of(exact,
                     modulus ? expr_ternary(arena, EXPR_CONGRUENT, left, other, modulus)
                             : expr_binary(arena, EXPR_EQUAL, left, other),
                     &values);
    return is_denied ? expr_unary(arena, EXPR_NOT, claim) : claim;
}

// After an equation: "has no integer solution x"
static const Expr *read_solution(Exact *exact, const Expr *equation) {
    const bool is_denied = exact_sees(exact, "has no");
    const char *name =
        exact_takes(exact, "has (no|an) integer (solution|root)[s]") ? exact_letter(exact) : NULL;
    if (!name || !expr_mentions(equation, name) || *exact->place.at)
        return NULL;
    LIST_PUSH(exact->arena, &exact->place.for_some, name);
    const Expr *claim = expr_binder(exact->arena, EXPR_EXISTS, name, equation);
    return is_denied ? claim_denied(exact->arena, claim) : claim;
}

static const Expr *read_chain(Exact *exact) {
    static const struct {
        const char *sign;
        ExprKind kind;
    } SIGNS[] = {{"=", EXPR_EQUAL},   {"<", EXPR_LESS},     {"≤", EXPR_AT_MOST},
                 {">", EXPR_GREATER}, {"≥", EXPR_AT_LEAST}, {"≠", EXPR_UNEQUAL},
                 {"∣", EXPR_DIVIDES}, {"∤", EXPR_NOT}};
    Arena *arena = exact->arena;
    // In "0 < a, b < n" both letters may be between the two.
    if (exact_sees(exact, "# (<|≤) # , # (<|≤) #|# (>|≥) # , # (>|≥) #") &&
        skeleton_letter(&exact->reader.skeleton, said_after(exact->place.at, "# (<|≤|>|≥)")) &&
        !skeleton_letter(&exact->reader.skeleton, exact->place.at))
        return NULL;
    const bool is_named =
        exact_takes(exact, "the (equation|inequality|identity|formula|congruence)");
    const Expr *left = read_side(exact, false);
    if (left && left->kind == EXPR_MOD && exact_sees(exact, "is")) {
        const Expr *said = exact_predicate(exact, SUBJECT_ONE);
        return said && !expr_mentions(said, THE_OTHER) ? said_of(arena, said, left) : NULL;
    }
    if (left && exact_sees(exact, "∈ #") && exact_takes(exact, "∈"))
        return read_members(exact, exact_mention(exact, left));
    const Expr *claim = left ? read_congruence(exact, exact_mention(exact, left)) : NULL;
    for (bool goes_on = left && !claim; goes_on;) {
        size_t i = 0;
        while (i < COUNT_OF(SIGNS) && !exact_takes(exact, SIGNS[i].sign))
            i++;
        if (i == COUNT_OF(SIGNS))
            break;
        const ExprKind kind = SIGNS[i].kind;
        const Expr *right = left->kind == EXPR_MOD ? read_side(exact, true) : exact_term(exact);
        goes_on = kind != EXPR_UNEQUAL && kind != EXPR_DIVIDES && kind != EXPR_NOT;
        if (!right || (claim && !goes_on))
            return NULL;
        claim =
            claim_with(arena, claim,
                       kind == EXPR_NOT
                           ? expr_unary(arena, kind, expr_binary(arena, EXPR_DIVIDES, left, right))
                           : expr_binary(arena, kind, left, right));
        left = right;
    }
    if (claim && claim->kind == EXPR_EQUAL &&
        exact_sees(exact, "has (no|an) integer (solution|root)[s] #"))
        return read_solution(exact, claim);
    return claim && (exact_takes(exact, "holds|is true") || !is_named) ? claim : NULL;
}

const Expr *exact_chain(Exact *exact) {
    const ExactPlace before = exact->place;
    const Expr *claim = read_chain(exact);
    return claim ? claim : exact_back(exact, &before);
}
