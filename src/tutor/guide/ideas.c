#include "tutor/guide/ideas.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/guide/change.h"
#include "tutor/guide/part.h"
#include "tutor/guide/splits.h"

static void offer_claim(Ideas *ideas, const Expr *claim) {
    ideas_offer(ideas, line_of(ideas->arena, CLAUSE_CLAIM, claim));
}

static void offer_equation(Ideas *ideas, const Expr *left, const Expr *right) {
    offer_claim(ideas, expr_binary(ideas->arena, EXPR_EQUAL, left, right));
}

static const char *fresh_letter(const Ideas *ideas) {
    for (const char *letter = "kjqrtuw"; *letter; letter++) {
        const char *name = arena_slice(ideas->arena, letter, 1);
        if (!strings_contain(&ideas->scope.names, name) && !expr_mentions(ideas->part->goal, name))
            return name;
    }
    return "z";
}

static void offer_multiple(Ideas *ideas, const Expr *whole, const Expr *part, int64_t remainder) {
    Arena *arena = ideas->arena;
    for (size_t i = 0; i < ideas->visible.count; i++) {
        const Expr *said = line_expr(&ideas->visible.items[i], CLAUSE_OBTAIN);
        if (said && said->kind == EXPR_EQUAL && ideas_look_alike(ideas, said->arg[0], whole))
            return;
    }
    const char *letter = fresh_letter(ideas);
    const Expr *value = expr_binary(arena, EXPR_MULTIPLY, part, expr_name(arena, letter));
    if (remainder != 0)
        value = expr_binary(arena, EXPR_ADD, value, expr_int(arena, remainder));
    Statement obtain = {.kind = CLAUSE_OBTAIN,
                        .expr = expr_binary(arena, EXPR_EQUAL, whole, value)};
    LIST_PUSH(arena, &obtain.names, letter);
    ideas_offer(ideas, line_built(arena, obtain));
}

static void offer_definitions(Ideas *ideas, bool of_remainders) {
    for (size_t i = 0; i < ideas->known.count; i++) {
        const Expr *fact = ideas->known.items[i];
        const Expr *left = fact->arg[0];
        if (!of_remainders) {
            if (fact->kind == EXPR_DIVIDES)
                offer_multiple(ideas, fact->arg[1], left, 0);
        } else if ((fact->kind == EXPR_EVEN || fact->kind == EXPR_ODD) && left->kind == EXPR_NAME) {
            offer_multiple(ideas, left, expr_int(ideas->arena, 2), fact->kind == EXPR_ODD);
        } else if (fact->kind == EXPR_EQUAL && left->kind == EXPR_MOD &&
                   left->arg[0]->kind == EXPR_NAME && fact->arg[1]->kind == EXPR_NUMBER) {
            offer_multiple(ideas, left->arg[0], left->arg[1], shape_small_number(fact->arg[1]));
        }
    }
}

static void offer_changes(Ideas *ideas, const MoveRule *rule) {
    const Expr *quantity = part_quantity(ideas->part);
    if (!quantity)
        return;
    ExprList claims = change_claims(ideas->arena, ideas->draft->scripts->task.game, rule, quantity);
    int64_t modulus = shape_period(ideas->part->subject);
    for (size_t i = 0; i < claims.count; i++) {
        offer_claim(ideas, claims.items[i]);
        const Expr *rise =
            expand_term(ideas->arena, expr_binary(ideas->arena, EXPR_SUBTRACT,
                                                  claims.items[i]->arg[1], quantity));
        if (!shape_find(rise, shape_is_nonlinear))
            continue;
        offer_claim(ideas, expr_unary(ideas->arena, EXPR_EVEN, rise));
        if (modulus > 2)
            offer_claim(ideas, expr_binary(ideas->arena, EXPR_DIVIDES,
                                           expr_int(ideas->arena, modulus), rise));
    }
}

// Each side of the goal with the known values put in, and multiplied out.
static void offer_expansions(Ideas *ideas, const Expr *claim) {
    for (size_t side = 0; side < expr_arity(claim) && !expr_binds(claim); side++) {
        const Expr *term = claim->arg[side];
        if (expr_is_claim(term) || term->kind == EXPR_MOD) {
            offer_expansions(ideas, term);
            continue;
        }
        const Expr *value = term;
        for (size_t i = 0; i < ideas->part->lines.count; i++) {
            const Expr *fact = ideas->part->lines.items[i];
            if (fact->kind == EXPR_EQUAL && fact->arg[0]->kind == EXPR_NAME)
                value = expr_substitute(ideas->arena, value, fact->arg[0]->name, fact->arg[1]);
        }
        for (int holds = 0; holds < 2 && term->kind != EXPR_NAME; holds++) {
            const Expr *opened = change_opened(ideas->arena, value, holds);
            if (!expr_same(opened, term))
                offer_equation(ideas, term, expand_term(ideas->arena, opened));
        }
    }
}

// In an induction step, a sum or a power is first written in terms of the one before.
static void offer_last_term(Ideas *ideas) {
    Arena *arena = ideas->arena;
    const Expr *term = shape_find(ideas->part->goal, shape_is_recursive);
    if (!term || ideas->part->kind != PART_STEP)
        return;
    const Expr *top = term->arg[1];
    const Expr *lower =
        expand_term(arena, expr_binary(arena, EXPR_SUBTRACT, top, expr_int(arena, 1)));
    const Expr *before =
        expr_with_args(arena, term, (const Expr *const[]){term->arg[0], lower, term->arg[2]});
    const Expr *last =
        term->kind == EXPR_POWER
            ? term->arg[0]
            : expand_term(arena, expr_substitute(arena, term->arg[2], term->name, top));
    const Expr *value = term->kind == EXPR_SUM ? expr_binary(arena, EXPR_ADD, before, last)
                                               : expr_binary(arena, EXPR_MULTIPLY, last, before);
    offer_equation(ideas, term, value);
}

static void offer_parity(Ideas *ideas, const Expr *term) {
    offer_claim(ideas, expr_unary(ideas->arena, EXPR_ODD, term));
    offer_claim(ideas, expr_unary(ideas->arena, EXPR_EVEN, term));
}

// A formula that a line has worked out may have a parity that is now known.
static void offer_parities(Ideas *ideas, const StringList *names) {
    for (size_t i = 0; i < names->count; i++)
        offer_parity(ideas, expr_name(ideas->arena, names->items[i]));
    for (size_t i = 0; i < ideas->part->lines.count; i++) {
        const Expr *line = ideas->part->lines.items[i];
        if (line->kind == EXPR_EQUAL && shape_find(line->arg[1], shape_is_nonlinear))
            offer_parity(ideas, line->arg[1]);
    }
}

// A rule such as |i| + |j| = 3 tells a parity once its bars are off.
static void offer_parities_of_sizes(Ideas *ideas, const Expr *expr) {
    if (expr->kind == EXPR_ABS)
        offer_claim(ideas, expr_ternary(ideas->arena, EXPR_CONGRUENT, expr, expr->arg[0],
                                        expr_int(ideas->arena, 2)));
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++)
        offer_parities_of_sizes(ideas, expr->arg[i]);
}

// The sum and the count of a bag that starts with the numbers from 1 to `top`.
static void offer_first_bag(Ideas *ideas, const Expr *count, const Expr *top) {
    Arena *arena = ideas->arena;
    const Expr *next = expr_binary(arena, EXPR_ADD, top, expr_int(arena, 1));
    const Expr *total = expr_binary(arena, EXPR_RATIO, expr_binary(arena, EXPR_MULTIPLY, top, next),
                                    expr_int(arena, 2));
    const Expr *claim =
        expr_binary(arena, EXPR_EQUAL,
                    expr_unary(arena, EXPR_INITIAL,
                               expr_binder(arena, EXPR_BAG_SUM, "v", expr_name(arena, "v"))),
                    total);
    ideas_offer(ideas, line_built(arena, (Statement){CLAUSE_CLAIM, claim, .cited = "gauss"}));
    offer_equation(ideas, expr_unary(arena, EXPR_INITIAL, count), top);
}

static void offer_last_board(Ideas *ideas) {
    Arena *arena = ideas->arena;
    const Expr *count = expr_plain_count(arena);
    const Game *game = ideas->draft->scripts->task.game;
    for (size_t i = 0; i < game->counters.count; i++) {
        offer_equation(ideas, expr_name(arena, game->counters.items[i].name), expr_int(arena, 0));
        offer_equation(ideas, expr_name(arena, game->counters.items[i].name), expr_int(arena, 1));
    }
    if (game_has_entries(game)) {
        offer_equation(ideas, count, expr_int(arena, 1));
        offer_equation(ideas, expr_leaf(arena, EXPR_LAST),
                       expr_binder(arena, EXPR_BAG_SUM, "v", expr_name(arena, "v")));
    }
    if (game->bag.count == 1 && game->bag.items[0].kind == ITEM_RANGE)
        offer_first_bag(ideas, count, game->bag.items[0].last);
}

static void offer_induction(Ideas *ideas) {
    const Expr *goal = ideas->part->goal;
    if (ideas->part->kind == PART_CLAIM && ideas->visible.count == 0 &&
        shape_find(goal, shape_is_recursive))
        ideas_offer(ideas, part_induction_line(ideas->arena, ideas->part, NULL));
}

static void offer_steps(Ideas *ideas, const Script *borrowed) {
    const MoveRule *rule = part_rule(ideas->draft->scripts->task.game, ideas->part);
    StringList names = {0};
    expr_free_names(ideas->arena, ideas->part->goal, &names);
    offer_induction(ideas);
    for (size_t i = 0; i < borrowed->count; i++)
        if (borrowed->items[i].role == ROLE_STEP && !borrowed->items[i].continues)
            ideas_offer(ideas, borrowed->items[i]);
    offer_last_term(ideas);
    if (rule && shape_period(ideas->part->goal) == 2)
        offer_parities_of_sizes(ideas, rule->when);
    if (rule)
        offer_changes(ideas, rule);
    if (ideas->part->kind == PART_STUCK || ideas->part->kind == PART_END)
        offer_last_board(ideas);
    offer_definitions(ideas, false);
    offer_parities(ideas, rule ? &rule->names : &names);
    offer_expansions(ideas, ideas->part->goal);
    if (!rule)
        offer_definitions(ideas, true);
    splits_offer_first_cases(ideas, rule, &names);
}

Script ideas_for_part(Arena *arena, const Draft *draft, const Script *borrowed) {
    if (!draft->part)
        return (Script){0};
    Ideas ideas = ideas_begin(arena, draft);
    if (ideas.part->supposing) {
        LIST_PUSH(arena, &ideas.lines, line_of(arena, CLAUSE_CONTRADICTION, NULL));
    } else if (!ideas.goal_in_block) {
        LIST_PUSH(arena, &ideas.lines, line_concluding(arena, ideas.goal));
    } else if (ideas.siblings.count > 0) {
        LIST_PUSH(arena, &ideas.lines, line_of(arena, CLAUSE_EVERY_CASE, ideas.goal));
        splits_offer_next_case(&ideas);
    }
    if (!ideas.goal_in_block)
        offer_steps(&ideas, borrowed);
    return ideas.lines;
}
