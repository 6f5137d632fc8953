#include "tutor/guide/splits.h"

#include "proof/shape.h"

enum { MOST_CASES = 12 };

static void offer_case_at(Ideas *ideas, size_t level, const Expr *claim) {
    ideas_offer(ideas, line_built(ideas->arena,
                                  (Statement){.kind = CLAUSE_CASE, .expr = claim, .level = level}));
}

// Finishing a split

static const Expr *next_remainder(Arena *arena, const ExprList *cases) {
    const Expr *last = cases->items[0];
    if (last->kind != EXPR_EQUAL || last->arg[0]->kind != EXPR_MOD)
        return NULL;
    int64_t modulus = shape_small_number(last->arg[0]->arg[1]);
    for (int64_t remainder = 0; remainder < modulus && modulus <= MOST_CASES; remainder++) {
        const Expr *next = expr_binary(arena, EXPR_EQUAL, last->arg[0], expr_int(arena, remainder));
        if (!expr_among(cases, next))
            return next;
    }
    return NULL;
}

// The first of a known `or`'s alternatives that has no case yet, where the last case was another.
static const Expr *next_alternative(const Ideas *ideas, const ExprList *cases) {
    for (size_t i = 0; i < ideas->known.count; i++) {
        ExprList ways = {0};
        expr_split(ideas->arena, ideas->known.items[i], EXPR_OR, &ways);
        for (size_t j = 0; j < ways.count && expr_among(&ways, cases->items[0]); j++)
            if (!expr_among(cases, ways.items[j]))
                return ways.items[j];
    }
    return NULL;
}

void splits_offer_next_case(Ideas *ideas) {
    Arena *arena = ideas->arena;
    ExprList cases = {0};
    ExprList others = {0};
    for (size_t i = 0; i < ideas->siblings.count; i++) {
        const Expr *claim = line_expr(&ideas->siblings.items[i], CLAUSE_CASE);
        if (!claim)
            return;
        expr_split(arena, claim, EXPR_OR, &cases);
    }
    for (size_t i = cases.count; i-- > 1;)
        LIST_PUSH(arena, &others, expr_opposite(arena, cases.items[i]));
    if (cases.count == 0 || cases.count >= MOST_CASES ||
        expr_same(cases.items[0], expr_all_of(arena, &others)))
        return;
    LIST_PUSH(arena, &others, expr_opposite(arena, cases.items[0]));
    const Expr *next = next_alternative(ideas, &cases);
    next = next ? next : next_remainder(arena, &cases);
    offer_case_at(ideas, ideas->siblings.items[0].level, next ? next : expr_all_of(arena, &others));
}

// Beginning one

static void offer_case(Ideas *ideas, const Expr *claim) {
    if (ideas->part->blocks.count < 2 && !expr_among(&ideas->known, claim) &&
        !expr_among(&ideas->known, expr_opposite(ideas->arena, claim)))
        offer_case_at(ideas, ideas->siblings.count > 0, claim);
}

static void offer_sign_cases(Ideas *ideas, const Expr *expr) {
    const Expr *condition = shape_sign_condition(ideas->arena, expr);
    if (condition)
        offer_case(ideas, condition);
}

static void offer_alternative_cases(Ideas *ideas) {
    for (size_t i = 0; i < ideas->known.count; i++) {
        ExprList ways = {0};
        expr_split(ideas->arena, ideas->known.items[i], EXPR_OR, &ways);
        bool is_settled = ways.count == 1;
        for (size_t j = 0; j < ways.count; j++)
            is_settled = is_settled || expr_among(&ideas->known, ways.items[j]);
        if (!is_settled)
            offer_case(ideas, ways.items[0]);
    }
}

static bool remainder_is_known(const Ideas *ideas, const Expr *remainder) {
    for (size_t i = 0; i < ideas->known.count; i++)
        if (ideas->known.items[i]->kind == EXPR_EQUAL &&
            expr_same(ideas->known.items[i]->arg[0], remainder))
            return true;
    return false;
}

static void offer_remainder_cases(Ideas *ideas, const StringList *names) {
    Arena *arena = ideas->arena;
    int64_t modulus = shape_period(ideas->part->goal);
    for (size_t i = 0; i < names->count && modulus > 1 && modulus <= MOST_CASES; i++) {
        const Expr *name = expr_name(arena, names->items[i]);
        const Expr *remainder = expr_binary(arena, EXPR_MOD, name, expr_int(arena, modulus));
        if (modulus == 2)
            offer_case(ideas, expr_unary(arena, EXPR_EVEN, name));
        else if (!remainder_is_known(ideas, remainder))
            offer_case(ideas, expr_binary(arena, EXPR_EQUAL, remainder, expr_int(arena, 0)));
    }
}

void splits_offer_first_cases(Ideas *ideas, const MoveRule *rule, const StringList *names) {
    for (size_t i = 0; rule && i < rule->put.count; i++)
        offer_sign_cases(ideas, rule->put.items[i]);
    for (size_t i = 0; rule && i < rule->set.count; i++)
        offer_sign_cases(ideas, rule->set.items[i]);
    offer_sign_cases(ideas, ideas->part->goal);
    offer_alternative_cases(ideas);
    offer_remainder_cases(ideas, rule ? &rule->names : names);
    if (rule)
        offer_remainder_cases(ideas, names);
}
