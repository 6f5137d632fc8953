#include "tutor/guide/change.h"

#include "base/text.h"
#include "logic/prover/prover.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "trusted/obligation/flatten.h"
#include "tutor/guide/part.h"

const Expr *change_opened(Arena *arena, const Expr *term, bool holds) {
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(term); i++)
        args[i] = change_opened(arena, term->arg[i], holds);
    if (term->kind == EXPR_ABS)
        return holds ? args[0] : expr_unary(arena, EXPR_NEGATE, args[0]);
    if (term->kind == EXPR_MIN || term->kind == EXPR_MAX)
        return args[holds == (term->kind == EXPR_MIN)];
    return expr_with_args(arena, term, args);
}

static const Expr *share_of(Arena *arena, const Expr *total, const Expr *entry) {
    if (total->kind == EXPR_BAG_COUNT)
        return expr_int(arena, 1);
    return expr_substitute(arena, total->arg[0], total->name, entry);
}

// The value after the move in terms of the board before it, or NULL if that cannot be written.
static const Expr *after_move(Arena *arena, const Game *game, const MoveRule *rule,
                              const Expr *term) {
    for (size_t i = 0; term->kind == EXPR_NAME && i < game->counters.count; i++)
        if (expr_mentions(term, game->counters.items[i].name))
            return rule->set.items[i];
    if (term->kind == EXPR_BAG_SUM || expr_is_plain_count(term)) {
        const Expr *value = term;
        for (size_t i = 0; i < rule->take.count; i++)
            value = expr_binary(arena, EXPR_SUBTRACT, value,
                                share_of(arena, term, expr_name(arena, rule->take.items[i])));
        for (size_t i = 0; i < rule->put.count; i++)
            value = expr_binary(arena, EXPR_ADD, value, share_of(arena, term, rule->put.items[i]));
        return value;
    }
    if (term->kind == EXPR_MOVES)
        return expr_binary(arena, EXPR_ADD, term, expr_int(arena, 1));
    if (term->kind >= EXPR_BAG_PRODUCT)
        return NULL;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(term); i++)
        if (!(args[i] = after_move(arena, game, rule, term->arg[i])))
            return NULL;
    return expr_with_args(arena, term, args);
}

const Expr *change_primed(Arena *arena, const Expr *term) {
    if (term->kind == EXPR_NUMBER || term->kind == EXPR_INITIAL)
        return term;
    if (term->kind != EXPR_ADD && term->kind != EXPR_SUBTRACT && term->kind != EXPR_MULTIPLY &&
        term->kind != EXPR_MOD)
        return expr_unary(arena, EXPR_AFTER, term);
    return expr_binary(arena, term->kind, change_primed(arena, term->arg[0]),
                       change_primed(arena, term->arg[1]));
}

static const Expr *inward(Arena *arena, const Game *game, const Expr *expr, bool is_after) {
    if (expr->kind == EXPR_AFTER)
        return inward(arena, game, expr->arg[0], true);
    if (expr_is_board_term(expr) || (expr->kind == EXPR_NAME && is_counter(game, expr->name)))
        return is_after && expr->kind != EXPR_INITIAL ? expr_unary(arena, EXPR_AFTER, expr) : expr;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = inward(arena, game, expr->arg[i], is_after);
    return expr_with_args(arena, expr, args);
}

const Expr *change_primes_inward(Arena *arena, const Game *game, const Expr *expr) {
    return inward(arena, game, expr, false);
}

ExprList change_claims(Arena *arena, const Game *game, const MoveRule *rule, const Expr *quantity) {
    ExprList claims = {0};
    const Expr *after = after_move(arena, game, rule, quantity);
    int ways = !after ? 0 : shape_find(after, shape_is_signed) ? 2 : 1;
    for (int way = 0; way < ways; way++)
        LIST_PUSH(arena, &claims,
                  expr_binary(arena, EXPR_EQUAL, change_primed(arena, quantity),
                              expand_term(arena, change_opened(arena, after, way == 0))));
    return claims;
}

const Expr *change_unprimed(Arena *arena, const Game *game, const MoveRule *rule,
                            const Expr *expr) {
    if (expr->kind == EXPR_AFTER)
        return after_move(arena, game, rule, expr->arg[0]);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (!(args[i] = change_unprimed(arena, game, rule, expr->arg[i])))
            return NULL;
    return expr_with_args(arena, expr, args);
}

static const Expr *dividend_in(const Expr *claim) {
    return shape_dividend(shape_find(claim, shape_is_remainder));
}

static GoalSaying saying_of(Arena *arena, const Game *game, const MoveRule *rule,
                            const ProofPart *part) {
    const Expr *line = part->lines.items[part->lines.count - 1];
    const Expr *goal = change_unprimed(arena, game, rule, part->goal);
    if (!goal || expr_has_board_term(goal) || expr_has_board_term(line))
        return GOAL_UNSAID;
    Sequent same = {.goal = expr_binary(arena, EXPR_IFF, line, goal)};
    for (size_t i = 0; part->kind == PART_REPLY && i < part->given.count; i++)
        if (part->given.items[i]->kind == EXPR_EQUAL &&
            !expr_has_board_term(part->given.items[i]) &&
            strings_contain(&rule->names, part->given.items[i]->arg[0]->name))
            LIST_PUSH(arena, &same.facts, part->given.items[i]);
    Sequent anyway = {same.facts, line};
    if (!prover_prove(arena, &same, 0, EFFORT_GLANCE) ||
        prover_prove(arena, &anyway, 0, EFFORT_GLANCE))
        return GOAL_UNSAID;
    if (part->kind != PART_REPLY || !dividend_in(line) || !dividend_in(goal))
        return GOAL_SAID;
    same.goal = expr_binary(arena, EXPR_EQUAL, dividend_in(line), dividend_in(goal));
    return prover_prove(arena, &same, 0, EFFORT_GLANCE) ? GOAL_SAID : GOAL_HINTED;
}

GoalSaying change_goal_saying(const Game *game, const ProofPart *part) {
    if (part->lines.count == 0)
        return GOAL_UNSAID;
    Arena *scratch = arena_new();
    const MoveRule *rule = part_rule(game, part);
    const Expr *line = part->lines.items[part->lines.count - 1];
    line = line->kind == EXPR_NOT ? expr_opposite(scratch, line->arg[0]) : line;
    const GoalSaying says =
        expr_same(line, part->goal) || expr_same(line, part_plain_goal(scratch, part)) ? GOAL_SAID
        : rule && part->blocks.count == 0 ? saying_of(scratch, game, rule, part)
                                          : GOAL_UNSAID;
    arena_free(scratch);
    return says;
}
