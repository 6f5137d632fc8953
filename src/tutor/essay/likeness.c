#include "tutor/essay/likeness.h"

#include "logic/prover/prover.h"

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

bool claim_is_trivial(const Expr *claim) {
    return claim->kind == EXPR_TRUE ||
           (claim->kind == EXPR_DIVIDES && claim->arg[0]->kind == EXPR_NUMBER &&
            mpz_cmp_ui(claim->arg[0]->number, 1) == 0 && !expr_contains(claim, EXPR_RATIO));
}

const Expr *claim_without_truisms(Arena *arena, const Expr *claim) {
    if (claim_is_trivial(claim))
        return NULL;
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
    else if (sides->count < MOST_SIDES && expr->kind != EXPR_NUMBER && !expr_among(sides, expr))
        LIST_PUSH(arena, sides, expr);
}

static bool terms_agree(const Expr *one, const Expr *other) {
    return expr_same(one, other) ||
           (one->kind == other->kind && one->kind != EXPR_NAME && terms_are_equal(one, other));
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

bool claims_alike(const Expr *one, const Expr *other) {
    return expr_same(one, other) ||
           (sides_match(one, other) && follows_at_once(&(ExprList){&one, 1, 1}, other) &&
            follows_at_once(&(ExprList){&other, 1, 1}, one));
}

bool claim_is_like_one_of(const Expr *claim, const ExprList *others) {
    for (size_t i = 0; i < others->count; i++)
        if (claims_alike(claim, others->items[i]))
            return true;
    return false;
}
