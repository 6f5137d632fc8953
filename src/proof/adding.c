#include "proof/adding.h"

#include "game/search/sample.h"
#include "proof/spots.h"
#include "proof/tactic.h"

typedef struct {
    Effort effort;
    Spots apart; // for the totals that a place's share itself holds
} AnyPlace;

static void attempt_any_place(void *context, Obligation *obligation) {
    const AnyPlace *any = context;
    Tally inner = {.apart = any->apart};
    if (!obligation_goal(obligation))
        return;
    adding_find_totals(obligation_flat(obligation), obligation_goal(obligation), 1, &inner);
    if (inner.addends.count > 0 && inner.apart.count > 0)
        adding_check(obligation, &inner, any->effort);
    if (tactic_try_alone(obligation, any->effort))
        return;
    spots_describe(obligation, false);
    tactic_try(obligation, any->effort);
}

void adding_weigh(const Flat *flat, Tally *tally, int64_t weight, size_t total) {
    LIST_PUSH(flat->arena, &tally->addends, (Addend){expr_int(flat->arena, weight), total});
}

Tally adding_difference(const Flat *flat, size_t one, size_t other) {
    Tally tally = {0};
    adding_weigh(flat, &tally, 1, one);
    adding_weigh(flat, &tally, -1, other);
    return tally;
}

void adding_find_totals(const Flat *flat, const Expr *term, int64_t weight, Tally *tally) {
    int64_t factor = 0;
    for (size_t i = 0; term->kind == EXPR_NAME && i < flat->place_totals.count; i++)
        if (expr_same(flat->place_totals.items[i].value, term))
            LIST_PUSH(flat->arena, &tally->addends, (Addend){expr_int(flat->arena, weight), i});
    for (size_t i = 0; i < expr_arity(term) && !expr_binds(term); i++) {
        const bool is_taken_off = term->kind == EXPR_NEGATE ||
                                  (i == 1 && (term->kind == EXPR_SUBTRACT || expr_is_claim(term)));
        if (term->kind != EXPR_MULTIPLY)
            adding_find_totals(flat, term->arg[i],
                               is_taken_off && term->kind != EXPR_DIVIDES ? -weight : weight,
                               tally);
        else if (value_in(term->arg[1 - i], &(Scene){0}, &factor) && factor == (int16_t)factor &&
                 weight == (int32_t)weight)
            adding_find_totals(flat, term->arg[i], weight * factor, tally);
    }
}

size_t adding_total_for(Obligation *obligation, const Expr *term, const Moment *moment) {
    const Flat *flat = obligation_flat(obligation);
    for (; moment->from; moment = moment->from)
        term = expr_unary(flat->arena, EXPR_AFTER, term);
    const Expr *value = tally_mention(obligation, term);
    for (size_t i = 0; value && i < flat->place_totals.count; i++)
        if (flat->place_totals.items[i].value == value)
            return i;
    return NO_TOTAL;
}

int64_t adding_modulus_in(const Expr *expr) {
    int64_t modulus = expr->kind == EXPR_EVEN || expr->kind == EXPR_ODD ? 2 : 0;
    if (expr->kind == EXPR_MOD || expr->kind == EXPR_CONGRUENT || expr->kind == EXPR_DIVIDES)
        value_in(expr->arg[expr->kind == EXPR_DIVIDES ? 0 : expr_arity(expr) - 1], &(Scene){0},
                 &modulus);
    for (size_t i = 0; i < expr_arity(expr) && modulus <= 0; i++)
        modulus = adding_modulus_in(expr->arg[i]);
    return modulus > 0 ? modulus : 0;
}

bool adding_check(Obligation *obligation, const Tally *tally, Effort effort) {
    AnyPlace any = {effort, {0}};
    const Flat *flat = obligation_flat(obligation);
    for (size_t i = 0; i < tally->addends.count; i++)
        if (flat->place_totals.items[tally->addends.items[i].total].term->arg[0]->kind ==
            EXPR_BEFORE)
            any.apart = tally->apart;
    return tally_add_up(obligation, tally, &(ObligationSolver){attempt_any_place, &any});
}

bool adding_somehow(Obligation *obligation, Tally tally, Effort effort) {
    const Flat *flat = obligation_flat(obligation);
    if (adding_check(obligation, &tally, effort))
        return true;
    tally.modulus =
        obligation_goal(obligation) ? adding_modulus_in(obligation_goal(obligation)) : 0;
    if (tally.modulus > 0)
        return adding_check(obligation, &tally, effort);
    tally.at_least = true;
    if (adding_check(obligation, &tally, effort))
        return true;
    LIST_CLONE(flat->arena, &tally.addends);
    for (size_t i = 0; i < tally.addends.count; i++)
        tally.addends.items[i].weight =
            expr_unary(flat->arena, EXPR_NEGATE, tally.addends.items[i].weight);
    return adding_check(obligation, &tally, effort);
}

bool total_is_an_all(const PlaceTotal *total) {
    return total->term->kind == EXPR_BAG_COUNT && total->term->arg[0]->kind == EXPR_NOT;
}

const Expr *spot_cell_term(const Flat *flat, Spot at) {
    return flat->stage.game->plan.rows ? expr_binary(flat->arena, EXPR_CELL, at.row, at.column)
                                       : expr_unary(flat->arena, EXPR_CELL, at.column);
}

const Expr *pair_body_of(Arena *arena, const Expr *pairs, const Expr *first, const Expr *second) {
    return expr_substitute_all(arena, pairs->arg[0]->arg[0], 2,
                               (const char *[]){pairs->name, pairs->arg[0]->name},
                               (const Expr *[]){first, second});
}

Spots cells_spoken_of(const Flat *flat) {
    enum { FEW_CELLS = 4 };
    Spots spots = {0};
    for (size_t i = 0; i < flat->cells.count && spots.count < FEW_CELLS; i++) {
        bool is_picked = false;
        for (size_t j = 0; j < flat->spots.count; j++)
            is_picked = is_picked || expr_mentions(flat->cells.items[i].at.column,
                                                   flat->spots.items[j].column->name);
        if (!is_picked)
            spots_add(flat->arena, &spots, flat->cells.items[i].at);
    }
    return spots;
}
