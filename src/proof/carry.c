#include "proof/carry.h"

#include "proof/samples.h"

enum { MOST_GUESSES = 48 };

typedef struct {
    Arena *arena;
    const Pool *pool;
    const Expr *premise; // of the goal, or NULL
    const Expr *count;
    Guesses guesses;
} Guesser;

static void guess(Guesser *guesser, const Expr *claim) {
    if (guesser->premise)
        claim = expr_binary(guesser->arena, EXPR_IMPLIES, guesser->premise, claim);
    for (size_t i = 0; i < guesser->guesses.count; i++)
        if (guesser->guesses.items[i].pool == guesser->pool &&
            expr_same(guesser->guesses.items[i].claim, claim))
            return;
    if (guesser->guesses.count < MOST_GUESSES)
        LIST_PUSH(guesser->arena, &guesser->guesses, (CarryGuess){guesser->pool, claim});
}

static void guess_between(Guesser *guesser, const Expr *a, ExprKind relation, const Expr *b) {
    Arena *arena = guesser->arena;
    guess(guesser, relation == EXPR_CONGRUENT
                       ? expr_ternary(arena, relation, a, b, expr_int(arena, 2))
                       : expr_binary(arena, relation, a, b));
}

static void guess_against(Guesser *guesser, const Expr *term, ExprKind relation, int64_t value) {
    guess_between(guesser, term, relation, expr_int(guesser->arena, value));
}

// The comparisons in the goal that are about the bag as it is.
static void guess_from_goal(Guesser *guesser, const Expr *claim) {
    if (claim->kind >= EXPR_NOT && claim->kind <= EXPR_IFF)
        for (size_t i = 0; i < expr_arity(claim); i++)
            guess_from_goal(guesser, claim->arg[i]);
    else if (speaks_of_bag_or_moves(claim) && claim->kind != EXPR_BAG_ALL &&
             !expr_contains(claim, EXPR_AFTER) && !expr_contains(claim, EXPR_LAST))
        guess(guesser, claim);
}

// What a claim about every entry says when it is added up.
static void guess_from_all(Guesser *guesser, const char *name, const Expr *claim) {
    Arena *arena = guesser->arena;
    const Expr *sums[2] = {0};
    if (claim->kind == EXPR_AND) {
        guess_from_all(guesser, name, claim->arg[0]);
        guess_from_all(guesser, name, claim->arg[1]);
        return;
    }
    for (size_t i = 0; i < 2 && i < expr_arity(claim); i++)
        sums[i] = expr_binder(arena, EXPR_BAG_SUM, name, claim->arg[i]);
    switch (claim->kind) {
    case EXPR_EQUAL:
    case EXPR_AT_MOST:
    case EXPR_AT_LEAST: guess_between(guesser, sums[0], claim->kind, sums[1]); break;
    case EXPR_LESS:
    case EXPR_GREATER: {
        const size_t lower = claim->kind == EXPR_GREATER;
        guess_between(guesser, expr_binary(arena, EXPR_ADD, sums[lower], guesser->count),
                      EXPR_AT_MOST, sums[1 - lower]);
        break;
    }
    case EXPR_EVEN: guess_against(guesser, sums[0], EXPR_CONGRUENT, 0); break;
    case EXPR_ODD: guess_between(guesser, sums[0], EXPR_CONGRUENT, guesser->count); break;
    case EXPR_DIVIDES:
        if (!expr_mentions(claim->arg[0], name))
            guess_between(guesser, claim->arg[0], EXPR_DIVIDES, sums[1]);
        break;
    case EXPR_CONGRUENT:
        if (!expr_mentions(claim->arg[2], name))
            guess(guesser, expr_ternary(arena, EXPR_CONGRUENT, sums[0], sums[1], claim->arg[2]));
        break;
    default: break;
    }
}

// Where nothing is negative, an entry that is above a bound puts the sum above it too.
static void guess_largest(Guesser *guesser, const Total *total, const Expr *claim) {
    Arena *arena = guesser->arena;
    const char *name = total->term->name;
    if (claim->kind == EXPR_AND)
        claim = claim->arg[1];
    if ((claim->kind != EXPR_AT_MOST && claim->kind != EXPR_LESS) ||
        expr_mentions(claim->arg[1], name))
        return;
    const Expr *sum = expr_binder(arena, EXPR_BAG_SUM, name, claim->arg[0]);
    const Expr *all = expr_binder(arena, EXPR_BAG_ALL, name, total_all_claim(total));
    const Expr *within = expr_binary(arena, claim->kind, sum, claim->arg[1]);
    guess_between(guesser, expr_binary(arena, EXPR_AT_LEAST, sum, expr_int(arena, 0)), EXPR_AND,
                  expr_binary(arena, EXPR_IMPLIES, within, all));
}

static void guess_likely(Guesser *guesser, const Total *total) {
    if (total_all_claim(total))
        guess_from_all(guesser, total->term->name, total_all_claim(total));
    else if (total->term->kind == EXPR_BAG_SUM)
        guess_against(guesser, total->term, EXPR_AT_LEAST, 0);
    else if (total->term->kind == EXPR_BAG_PRODUCT)
        guess_against(guesser, total->term, EXPR_AT_LEAST, 1);
}

static void guess_unlikely(Guesser *guesser, const Flat *flat, size_t index) {
    const Total *total = &flat->totals.items[index];
    const Expr *term = total->term;
    if (total_all_claim(total)) {
        guess_largest(guesser, total, total_all_claim(total));
    } else if (term->kind == EXPR_BAG_PRODUCT) {
        guess_against(guesser, term, EXPR_AT_LEAST, 0);
        guess_against(guesser, term, EXPR_UNEQUAL, 0);
        guess_against(guesser, term, EXPR_CONGRUENT, 1);
        guess_against(guesser, expr_unary(guesser->arena, EXPR_ABS, term), EXPR_EQUAL, 1);
    } else if (!total_is_size(total)) {
        guess_against(guesser, term, EXPR_AT_MOST, 0);
        guess_against(guesser, term, EXPR_CONGRUENT, 0);
    }
    for (size_t i = 0; i < index && !total_all_claim(total); i++) {
        const Total *other = &flat->totals.items[i];
        if (other->pool != total->pool || total_all_claim(other) ||
            (other->term->kind == EXPR_BAG_PRODUCT) != (term->kind == EXPR_BAG_PRODUCT))
            continue;
        guess_between(guesser, term, EXPR_AT_LEAST, other->term);
        guess_between(guesser, term, EXPR_AT_MOST, other->term);
        guess_between(guesser, term, EXPR_CONGRUENT, other->term);
    }
}

// What is counted may be something that holds of an xor only if it holds of one of its parts.
static void guess_about_xor(Guesser *guesser, const Flat *flat, const Total *total) {
    Arena *arena = guesser->arena;
    guess_against(guesser, total->term, flat->stage.stuck ? EXPR_EQUAL : EXPR_AT_LEAST, 0);
    for (size_t i = 0; i < flat->totals.count && !flat->stage.rule; i++) {
        const Expr *count = flat->totals.items[i].term;
        if (count->kind != EXPR_BAG_COUNT || !expr_contains(count, EXPR_XOR))
            continue;
        count = expr_replace_kind(arena, count, EXPR_BAG_XOR, total->value);
        guess_between(guesser, expr_substitute(arena, count->arg[0], count->name, total->term),
                      EXPR_IMPLIES, expr_binary(arena, EXPR_AT_LEAST, count, expr_int(arena, 1)));
    }
}

static bool has_pool(const Moment *moment, const Pool *pool) {
    for (size_t i = 0; i < moment->pools.count; i++)
        if (moment->pools.items[i] == pool)
            return true;
    return false;
}

Guesses carry_guess(const Obligation *obligation, CarryRound round) {
    const Flat *flat = obligation_flat(obligation);
    const Expr *goal = obligation_question(obligation)->goal;
    Guesser guesser = {.arena = flat->arena};
    guesser.count = expr_plain_count(flat->arena);
    if (goal->kind == EXPR_IMPLIES && !speaks_of_bag_or_moves(goal->arg[0]))
        guesser.premise = goal->arg[0];
    for (size_t i = 0; i < flat->totals.count; i++) {
        guesser.pool = flat->totals.items[i].pool;
        const bool is_present = has_pool(flat->now, guesser.pool);
        if (round == CARRY_XOR && flat->totals.items[i].term->kind == EXPR_BAG_XOR)
            guess_about_xor(&guesser, flat, &flat->totals.items[i]);
        if (round == CARRY_XOR)
            continue;
        if (round == CARRY_LIKELY && is_present)
            guess_from_goal(&guesser, goal);
        if (round == CARRY_LIKELY && !is_present)
            continue;
        if (round == CARRY_LIKELY || !is_present)
            guess_likely(&guesser, &flat->totals.items[i]);
        else
            guess_unlikely(&guesser, flat, i);
    }
    return guesser.guesses;
}
