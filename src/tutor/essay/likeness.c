#include "tutor/essay/likeness.h"

#include "base/text.h"
#include "logic/prover/prover.h"
#include "proof/expand.h"

ExprList claim_parts(Arena *arena, const Expr *claim) {
    ExprList parts = {0};
    if (claim)
        expr_split(arena, claim, EXPR_AND, &parts);
    return parts;
}

const Expr *claim_with(Arena *arena, const Expr *one, const Expr *other) {
    return one && other ? expr_binary(arena, EXPR_AND, one, other) : one ? one : other;
}

const Expr *claim_for_some(Arena *arena, const StringList *names, const Expr *claim) {
    for (size_t i = names->count; i-- > 0;)
        claim = expr_binder(arena, EXPR_EXISTS, names->items[i], claim);
    return claim;
}

const Expr *claim_for_all(Arena *arena, const StringList *names, const Expr *given,
                          const Expr *claim) {
    if (given && given->kind != EXPR_TRUE)
        claim = expr_binary(arena, EXPR_IMPLIES, given, claim);
    for (size_t i = names->count; i-- > 0;)
        claim = expr_binder(arena, EXPR_FORALL, names->items[i], claim);
    return claim;
}

const Expr *claim_denied(Arena *arena, const Expr *claim) {
    if (claim->kind == EXPR_AND || claim->kind == EXPR_OR)
        return expr_binary(arena, claim->kind == EXPR_AND ? EXPR_OR : EXPR_AND,
                           claim_denied(arena, claim->arg[0]), claim_denied(arena, claim->arg[1]));
    return claim->kind == EXPR_NOT ? claim->arg[0] : expr_unary(arena, EXPR_NOT, claim);
}

bool claim_has_letters(Arena *arena, const Expr *claim) {
    StringList names = {0};
    expr_free_names(arena, claim, &names);
    return names.count > 0;
}

bool claim_fixes_a_letter(const Expr *claim) {
    if (claim->kind == EXPR_AND)
        return claim_fixes_a_letter(claim->arg[0]) && claim_fixes_a_letter(claim->arg[1]);
    return claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_NAME &&
           !expr_contains(claim->arg[1], EXPR_NAME);
}

const Expr *claim_find(const Expr *claim, ExprKind kind) {
    const Expr *found = claim->kind == kind ? claim : NULL;
    for (size_t i = 0; i < expr_arity(claim) && !found; i++)
        found = claim_find(claim->arg[i], kind);
    return found;
}

bool claim_has_part(const Expr *whole, const Expr *part) {
    bool found = expr_same(whole, part);
    for (size_t i = 0; i < expr_arity(whole) && !found; i++)
        found = claim_has_part(whole->arg[i], part);
    return found;
}

bool claim_is_trivial(const Expr *claim) {
    return claim->kind == EXPR_TRUE ||
           (claim->kind == EXPR_DIVIDES && claim->arg[0]->kind == EXPR_NUMBER &&
            mpz_cmp_ui(claim->arg[0]->number, 1) == 0 && !expr_contains(claim, EXPR_RATIO));
}

const Expr *claim_without_truisms(Arena *arena, const Expr *claim) {
    if (claim_is_trivial(claim))
        return NULL;
    if (claim->kind == EXPR_IFF) {
        const Expr *left = claim_without_truisms(arena, claim->arg[0]);
        const Expr *right = claim_without_truisms(arena, claim->arg[1]);
        return left && right ? expr_binary(arena, EXPR_IFF, left, right) : claim;
    }
    if (claim->kind != EXPR_AND && claim->kind != EXPR_IMPLIES && claim->kind != EXPR_FORALL &&
        claim->kind != EXPR_EXISTS && claim->kind != EXPR_NOT)
        return claim;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(claim); i++)
        args[i] = claim_without_truisms(arena, claim->arg[i]);
    if (args[0] && (args[1] || !claim->arg[1]))
        return expr_with_args(arena, claim, args);
    return claim->kind == EXPR_NOT   ? expr_leaf(arena, EXPR_FALSE)
           : claim->kind == EXPR_AND ? claim_with(arena, args[0], args[1])
                                     : args[1];
}

StringList claim_letters_besides(Arena *arena, const Expr *claim, const StringList *known) {
    StringList used = {0};
    StringList others = {0};
    expr_free_names(arena, claim, &used);
    for (size_t i = 0; i < used.count; i++)
        if (!strings_contain(known, used.items[i]))
            LIST_PUSH(arena, &others, used.items[i]);
    return others;
}

const Expr *claim_under(Arena *arena, const ExprList *premises, const Expr *claim) {
    return premises->count == 0
               ? claim
               : expr_binary(arena, EXPR_IMPLIES, expr_all_of(arena, premises), claim);
}

const Expr *claim_swapped(Arena *arena, const Expr *claim, const char *one, const char *other) {
    if (same_text(one, other))
        return expr_substitute(arena, claim, one,
                               expr_unary(arena, EXPR_NEGATE, expr_name(arena, one)));
    return expr_substitute_all(arena, claim, 2, (const char *[]){one, other},
                               (const Expr *[]){expr_name(arena, other), expr_name(arena, one)});
}

const Expr *claim_denied_within(Arena *arena, const Expr *claim) {
    if (claim->kind == EXPR_FORALL)
        return expr_binder(arena, EXPR_EXISTS, claim->name,
                           claim_denied_within(arena, claim->arg[0]));
    return claim->kind == EXPR_IMPLIES
               ? claim_with(arena, claim->arg[0], claim_denied_within(arena, claim->arg[1]))
               : claim_denied(arena, claim);
}

bool term_is_small(const Expr *term, int64_t *value) {
    enum { LARGEST = 1000000 };
    const bool negated = term->kind == EXPR_NEGATE;
    term = negated ? term->arg[0] : term;
    if (term->kind != EXPR_NUMBER || mpz_cmpabs_ui(term->number, LARGEST) > 0)
        return false;
    *value = negated ? -mpz_get_si(term->number) : mpz_get_si(term->number);
    return true;
}

const Expr *term_plus(Arena *arena, const Expr *term, int64_t shift) {
    return shift == 0 ? term
                      : expr_binary(arena, shift > 0 ? EXPR_ADD : EXPR_SUBTRACT, term,
                                    expr_int(arena, int64_abs(shift)));
}

bool claim_bounds_below(const Expr *claim, const char *name, int64_t *bound) {
    if (!expr_is_inequality(claim))
        return false;
    const size_t big = claim->kind == EXPR_LESS || claim->kind == EXPR_AT_MOST;
    if (claim->arg[big]->kind != EXPR_NAME || !same_text(claim->arg[big]->name, name) ||
        !term_is_small(claim->arg[!big], bound))
        return false;
    *bound += claim->kind == EXPR_LESS || claim->kind == EXPR_GREATER;
    return true;
}

bool claim_is_a_bound(const Expr *claim) {
    int64_t bound;
    return expr_is_inequality(claim) && claim->arg[0]->kind == EXPR_NAME &&
           claim_bounds_below(claim, claim->arg[0]->name, &bound);
}

static bool is_never_negative(const Expr *term) {
    if (term->kind == EXPR_ADD || term->kind == EXPR_MULTIPLY || term->kind == EXPR_RATIO)
        return is_never_negative(term->arg[0]) && is_never_negative(term->arg[1]);
    return term->kind == EXPR_NUMBER || term->kind == EXPR_ABS ||
           (term->kind == EXPR_POWER && term->arg[1]->kind == EXPR_NUMBER &&
            mpz_even_p(term->arg[1]->number));
}

bool claim_is_evident(const Expr *claim) {
    const size_t big = claim->kind == EXPR_LESS || claim->kind == EXPR_AT_MOST;
    return expr_is_inequality(claim) && claim->arg[!big]->kind == EXPR_NUMBER &&
           is_never_negative(claim->arg[big]);
}

void claim_add_sides(Arena *arena, const Expr *expr, const char *letter, ExprList *sides) {
    if (expr_is_claim(expr))
        for (size_t i = 0; i < expr_arity(expr); i++)
            claim_add_sides(arena, expr->arg[i], letter, sides);
    else if (expr->kind == EXPR_MOD)
        claim_add_sides(arena, expr->arg[0], letter, sides);
    else if (!letter || expr_mentions(expr, letter))
        LIST_PUSH(arena, sides, expr);
}

const Expr *claim_conclusion(Arena *arena, const Expr *claim, ExprList *premises) {
    for (;; claim = claim->arg[expr_arity(claim) - 1]) {
        const bool leads_to_all = (claim->kind == EXPR_EXISTS || claim->kind == EXPR_AND) &&
                                  expr_contains(claim->arg[expr_arity(claim) - 1], EXPR_FORALL);
        if (claim->kind == EXPR_IMPLIES && premises)
            expr_split(arena, claim->arg[0], EXPR_AND, premises);
        if (claim->kind != EXPR_IMPLIES && claim->kind != EXPR_FORALL && !leads_to_all)
            return claim;
    }
}

static bool follows(const ExprList *facts, const Expr *goal, unsigned methods, Effort effort) {
    Arena *scratch = arena_new();
    const bool shown = prover_prove(scratch, &(Sequent){*facts, goal}, methods, effort) != NULL;
    arena_free(scratch);
    return shown;
}

bool follows_at_once(const ExprList *facts, const Expr *goal) {
    return follows(facts, goal, METHOD_ALL, EFFORT_GLANCE);
}

bool follows_plainly(const ExprList *facts, const Expr *goal) {
    return follows(facts, goal, METHOD_SIGNS | METHOD_DEFINITIONS, EFFORT_LINE);
}

bool follows_linearly(const ExprList *facts, const Expr *goal) {
    Arena *scratch = arena_new();
    ExprList linear = {0};
    for (size_t i = 0; i < facts->count; i++)
        if (!expr_contains(facts->items[i], EXPR_FORALL) &&
            !expr_contains(facts->items[i], EXPR_EXISTS))
            LIST_PUSH(scratch, &linear, expand_as_linear(scratch, facts->items[i], true));
    const bool shown =
        !expr_binds(goal) && follows(&linear, expand_as_linear(scratch, goal, true),
                                     METHOD_SIGNS | METHOD_REMAINDERS, EFFORT_GLANCE);
    arena_free(scratch);
    return shown;
}

bool terms_are_equal(const Expr *one, const Expr *other) {
    return expr_same(one, other) ||
           follows(&(ExprList){0}, &(Expr){.kind = EXPR_EQUAL, .arg = {one, other}}, 0,
                   EFFORT_GLANCE);
}

static void add_sides(Arena *arena, const Expr *expr, ExprList *sides) {
    enum { MOST_SIDES = 12 };
    if (expr_is_claim(expr))
        for (size_t i = 0; i < expr_arity(expr); i++)
            add_sides(arena, expr->arg[i], sides);
    else if (expr->kind == EXPR_MOD)
        add_sides(arena, expr->arg[0], sides);
    else if (sides->count < MOST_SIDES && expr->kind != EXPR_NUMBER && !expr_among(sides, expr))
        LIST_PUSH(arena, sides, expr);
}

// Two gcds may be equal without being the same thing.
static bool terms_agree(const Expr *one, const Expr *other) {
    if (one->kind != other->kind || one->kind == EXPR_NAME || expr_same(one, other))
        return expr_same(one, other);
    if (one->kind == EXPR_GCD || one->kind == EXPR_MOD)
        return terms_are_equal(one->arg[0], other->arg[0]) &&
               terms_are_equal(one->arg[1], other->arg[1]);
    return terms_are_equal(one, other);
}

bool claims_share_a_side(const Expr *one, const Expr *other) {
    Arena *scratch = arena_new();
    ExprList ours = {0};
    ExprList theirs = {0};
    add_sides(scratch, one, &ours);
    add_sides(scratch, other, &theirs);
    bool shared = false;
    for (size_t i = 0; i < ours.count && !shared; i++)
        for (size_t j = 0; j < theirs.count && !shared; j++)
            shared = terms_agree(ours.items[i], theirs.items[j]);
    arena_free(scratch);
    return shared;
}

// Any two true claims imply each other, so two comparisons must also match side for side.
static bool sides_match(const Expr *one, const Expr *other) {
    if (!expr_is_comparison(one) || !expr_is_comparison(other))
        return claims_share_a_side(one, other);
    size_t matched = 0;
    size_t lettered = 0;
    for (size_t i = 0; i < 2; i++) {
        const bool matches =
            terms_agree(one->arg[i], other->arg[0]) || terms_agree(one->arg[i], other->arg[1]);
        const bool has_letters = expr_contains(one->arg[i], EXPR_NAME);
        lettered += has_letters;
        matched += has_letters && matches;
    }
    return matched > 0 && matched == lettered;
}

static const Expr *with_name_for(Arena *arena, const Expr *expr, const Expr *term,
                                 const Expr *name) {
    const Expr *args[3] = {0};
    if (!expr_is_claim(expr) && terms_agree(expr, term))
        return name;
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = expr_is_claim(expr) || expr->kind == EXPR_MOD
                      ? with_name_for(arena, expr->arg[i], term, name)
                      : expr->arg[i];
    return expr_with_args(arena, expr, args);
}

// The terms that they share are hidden, so that "2 divides n^3 - n" is not like "6 divides n^3 -
// n".
static bool imply_each_other(const Expr *one, const Expr *other) {
    Arena *scratch = arena_new();
    ExprList sides = {0};
    add_sides(scratch, one, &sides);
    for (size_t i = 0; i < sides.count; i++) {
        const Expr *side = sides.items[i];
        const Expr *name = expr_name(scratch, arena_format(scratch, "side %zu", i));
        if (side->kind == EXPR_NAME || expr_contains(side, EXPR_RATIO) ||
            expr_binds(one) + expr_binds(other) == 2 || !claims_share_a_side(side, other))
            continue;
        one = with_name_for(scratch, one, side, name);
        other = with_name_for(scratch, other, side, name);
    }
    const bool agree = follows_at_once(&(ExprList){&one, 1, 1}, other) &&
                       follows_at_once(&(ExprList){&other, 1, 1}, one);
    arena_free(scratch);
    return agree;
}

bool claims_alike(const Expr *one, const Expr *other) {
    // It is slow to learn that a comparison is not a claim about several unknown numbers.
    for (size_t i = 0; i < 2; i++) {
        const Expr *some = i == 0 ? one : other;
        if (some->kind == EXPR_EXISTS && some->arg[0]->kind == EXPR_EXISTS &&
            expr_is_comparison(i == 0 ? other : one))
            return false;
    }
    return expr_same(one, other) || (sides_match(one, other) && imply_each_other(one, other));
}

bool claim_is_like_one_of(const Expr *claim, const ExprList *others) {
    for (size_t i = 0; i < others->count; i++)
        if (claims_alike(claim, others->items[i]))
            return true;
    return false;
}

bool claims_are_rearranged(const Expr *one, const Expr *other) {
    if (!expr_is_comparison(one) || !expr_is_comparison(other))
        return false;
    const Expr gap = {.kind = EXPR_SUBTRACT, .arg = {one->arg[0], one->arg[1]}};
    return terms_are_equal(&gap,
                           &(Expr){.kind = EXPR_SUBTRACT, .arg = {other->arg[0], other->arg[1]}}) ||
           terms_are_equal(&gap,
                           &(Expr){.kind = EXPR_SUBTRACT, .arg = {other->arg[1], other->arg[0]}});
}

bool claim_restates(Arena *arena, const Expr *claim, const Expr *theorem) {
    ExprList ours = {0};
    ExprList theirs = {0};
    StringList own = {0};
    StringList letters = {0};
    const Expr *said = claim_conclusion(arena, claim, &ours);
    const Expr *goal = claim_conclusion(arena, theorem, &theirs);
    const Expr *open = claim_under(arena, &ours, said);
    expr_free_names(arena, said, &own);
    expr_free_names(arena, goal, &letters);
    if (own.count != letters.count)
        return false;
    ExprList values = {0};
    for (size_t i = 0; i < letters.count; i++)
        LIST_PUSH(arena, &values, expr_name(arena, letters.items[i]));
    for (size_t turn = 0; turn < (own.count == 2 ? 2U : 1U); turn++) {
        const Expr *renamed = expr_substitute_all(arena, open, own.count, own.items, values.items);
        renamed =
            turn > 0 ? claim_swapped(arena, renamed, letters.items[0], letters.items[1]) : renamed;
        ours.count = 0;
        said = claim_conclusion(arena, renamed, &ours);
        if ((claims_alike(said, goal) ||
             (!follows_linearly(&ours, said) && follows_linearly(&(ExprList){&said, 1, 1}, goal) &&
              follows_linearly(&(ExprList){&goal, 1, 1}, said))) &&
            follows_at_once(&theirs, expr_all_of(arena, &ours)) &&
            (!claim_fixes_a_letter(goal) || follows_linearly(&theirs, expr_all_of(arena, &ours))) &&
            (ours.count == 0 || follows_at_once(&ours, expr_all_of(arena, &theirs))))
            return true;
    }
    return false;
}
