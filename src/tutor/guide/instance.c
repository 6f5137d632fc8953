#include "tutor/guide/instance.h"

#include "logic/values/eval.h"
#include "proof/shape.h"
#include "tutor/size/idle.h"

// What a line is judged against.
typedef struct {
    const Expr *claim; // of the theorem or lemma; NULL in a game, and before either
    ExprList known;    // its premise, and the lines that are kept in this part
    bool is_base;
} Argued;

static bool occurs_in(const Expr *term, const Expr *within) {
    for (size_t i = 0; i < expr_arity(within); i++)
        if (occurs_in(term, within->arg[i]))
            return true;
    return expr_same(term, within);
}

static bool is_at_hand(const Argued *argued, const Expr *term) {
    for (size_t i = 0; i < argued->known.count; i++)
        if (occurs_in(term, argued->known.items[i]))
            return true;
    return occurs_in(term, argued->claim);
}

static bool has_only_numbers_at_hand(const Argued *argued, const Expr *term) {
    for (size_t i = 0; i < expr_arity(term); i++)
        if (!has_only_numbers_at_hand(argued, term->arg[i]))
            return false;
    return term->kind != EXPR_NUMBER || is_at_hand(argued, term);
}

static bool fixes_a_letter(const Expr *expr) {
    return expr->kind == EXPR_EQUAL && expr->arg[0]->kind == EXPR_NAME &&
           !shape_find(expr->arg[1], shape_is_unknown);
}

static bool fixes_a_remainder(const Expr *expr) {
    return expr->kind == EXPR_CONGRUENT ||
           (expr->kind == EXPR_EQUAL && expr->arg[0]->kind == EXPR_MOD);
}

static bool knows(const Argued *argued, bool (*has_shape)(const Expr *)) {
    for (size_t i = 0; i < argued->known.count; i++)
        if (shape_find(argued->known.items[i], has_shape))
            return true;
    return false;
}

// The 100 of `100 mod 3 = 1` and of `3 does not divide 100`.
static const Expr *subject_of(const Expr *claim) {
    while (expr_arity(claim) > 0 && (expr_is_claim(claim) || claim->kind == EXPR_MOD))
        claim = claim->arg[claim->kind == EXPR_DIVIDES];
    return claim;
}

static bool serves(const Argued *argued, const Expr *claim) {
    if (claim->kind == EXPR_EQUAL && expr_same(claim->arg[0], claim->arg[1]))
        return false;
    const Expr *subject = subject_of(claim);
    return is_at_hand(argued, subject) ||
           (knows(argued, fixes_a_remainder) && has_only_numbers_at_hand(argued, subject));
}

static bool is_lone_example(const Argued *argued, const Statement *step) {
    if (step->kind != CLAUSE_CLAIM || step->cited || !argued->claim || argued->is_base ||
        !shape_find(argued->claim, shape_is_unknown) || expr_contains(argued->claim, EXPR_EXISTS) ||
        knows(argued, fixes_a_letter))
        return false;
    const Expr *claim = step->expr;
    if (shape_find(claim, shape_is_unknown))
        return claim_is_an_example(claim); // "if n = 3 then ..."
    return !expr_contains(claim, EXPR_CALL) && eval_holds(claim, &(Scene){0}) &&
           !serves(argued, claim);
}

static void take_in(Arena *arena, Argued *argued, const Statement *statement) {
    if (statement->kind >= CLAUSE_CLAIM) {
        if (statement->expr)
            LIST_PUSH(arena, &argued->known, statement->expr);
        return;
    }
    if (statement->kind == CLAUSE_LEMMA)
        argued->claim = statement->expr;
    else if (statement->kind == CLAUSE_THEOREM)
        argued->claim = statement->theorem->game ? NULL : statement->theorem->claim;
    argued->is_base = statement->kind == CLAUSE_BASE;
    argued->known = (ExprList){0};
    if (argued->claim && argued->claim->kind == EXPR_IMPLIES)
        LIST_PUSH(arena, &argued->known, argued->claim->arg[0]);
}

static Statements kept_of(Arena *arena, const ProofLines *lines) {
    Statements all = {0};
    for (size_t i = 0; i < lines->count; i++)
        LIST_APPEND(arena, &all, &lines->items[i]);
    Argued argued = {0};
    Statements kept = {0};
    for (size_t i = 0; i < all.count; i++) {
        const bool clashes = i + 1 < all.count && all.items[i + 1].kind == CLAUSE_CONTRADICTION;
        if (!clashes && is_lone_example(&argued, &all.items[i]))
            continue;
        take_in(arena, &argued, &all.items[i]);
        LIST_PUSH(arena, &kept, all.items[i]);
    }
    return kept;
}

Statements instance_free_statements(Arena *arena, const Proof *proof) {
    const ProofLines lines = proof_lines(arena, proof);
    return kept_of(arena, &lines);
}

bool instance_ends_proof(Arena *arena, const Proof *proof) {
    const ProofLines lines = proof_lines(arena, proof);
    if (lines.count == 0 || lines.items[lines.count - 1].count == 0)
        return false;
    const ProofLines before = {lines.items, lines.count - 1, 0};
    return kept_of(arena, &lines).count <= kept_of(arena, &before).count;
}
