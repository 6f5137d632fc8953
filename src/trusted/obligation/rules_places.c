// The rules of a row, a ring or a grid, as claims.
#include "base/text.h"
#include "game/rules/kind.h"
#include "trusted/obligation/flatten.h"
#include "trusted/obligation/rules.h"
#include "trusted/terms/meaning.h"

bool rules_board_wraps(const Game *game) {
    return game->kind == &RING_KIND;
}

const Expr *rules_at_place(Arena *arena, const Expr *expr, const Expr *row, const Expr *column) {
    if (expr->kind == EXPR_ROW || expr->kind == EXPR_COLUMN || expr->kind == EXPR_INDEX)
        return expr->kind == EXPR_ROW ? row : column;
    const size_t arity = expr_arity(expr);
    if (is_bag_term(expr) || arity == 0 || arity > COUNT_OF(expr->arg))
        return expr;
    Expr node = *expr;
    const Expr *args[3] = {expr->arg[0], expr->arg[1], expr->arg[2]};
    const size_t last = arity - 1;
    while (expr_binds(expr) && (expr_mentions(row, node.name) || expr_mentions(column, node.name) ||
                                (node.name != expr->name && expr_mentions(args[last], node.name))))
        node.name = arena_format(arena, "%s again", node.name);
    if (node.name != expr->name)
        args[last] = expr_substitute(arena, args[last], expr->name, expr_name(arena, node.name));
    for (size_t i = 0; i <= last; i++)
        args[i] = rules_at_place(arena, args[i], row, column);
    return expr_with_args(arena, &node, args);
}

const Expr *rules_is_later(Arena *arena, const Game *game, const Expr *row, const Expr *column) {
    if (!game->plan.rows)
        return expr_binary(arena, EXPR_GREATER, expr_leaf(arena, EXPR_INDEX), column);
    const Expr *r = expr_leaf(arena, EXPR_ROW), *c = expr_leaf(arena, EXPR_COLUMN);
    return expr_binary(arena, EXPR_OR, expr_binary(arena, EXPR_GREATER, r, row),
                       claims_both(arena, expr_binary(arena, EXPR_EQUAL, r, row),
                                   expr_binary(arena, EXPR_GREATER, c, column)));
}

const Expr *rules_by_cases(Arena *arena, const PlaceCases *cases, const Expr *otherwise) {
    for (size_t i = cases->count; i-- > 0;)
        otherwise = cases->items[i].claim->kind == EXPR_TRUE
                        ? cases->items[i].value
                        : expr_ternary(arena, EXPR_IF, cases->items[i].claim, cases->items[i].value,
                                       otherwise);
    return otherwise;
}

const Expr *rules_new_value(Arena *arena, const Game *game, const MoveRule *rule) {
    const Expr *old = expr_name(arena, OLD_VALUE);
    const Expr *value = rules_by_cases(arena, &rule->change, old);
    const char *typed = game_old_value_name(game, rule);
    return typed ? expr_substitute(arena, value, typed, old) : value;
}

const Expr *rules_item_length(Arena *arena, const BagItem *item) {
    if (item->kind != ITEM_RANGE)
        return item->kind == ITEM_ONE ? expr_int(arena, 1) : item->copies;
    const Expr *gap = expr_binary(arena, EXPR_SUBTRACT, item->last, item->value);
    return expr_binary(arena, EXPR_MAX, expr_binary(arena, EXPR_ADD, gap, expr_int(arena, 1)),
                       expr_int(arena, 0));
}

// A name that the game has taken stays the game's.
static const char *add_name(Arena *arena, const Scope *scope, const char *name, StringList *all) {
    bool taken = strings_contain(&scope->names, name);
    for (size_t i = 0; i < scope->symbols.count; i++)
        taken = taken || same_text(scope->symbols.items[i]->symbol, name);
    LIST_PUSH(arena, all, taken ? arena_format(arena, "the %s", name) : name);
    return all->items[all->count - 1];
}

MoveNames rules_move_names(Arena *arena, const Game *game, const MoveRule *rule) {
    static const char *const LENGTHS[MOST_STRETCHES] = {"length 1", "length 2", "length 3",
                                                        "length 4"};
    MoveNames names = {.all = rule->names};
    if (rule->shapes.count == 0)
        return names;
    const Scope scope = game_move_scope(arena, game, NULL);
    LIST_CLONE(arena, &names.all);
    names.top = game->plan.rows ? add_name(arena, &scope, "top", &names.all) : NULL;
    names.left = add_name(arena, &scope, names.top ? "left" : "place", &names.all);
    names.way = add_name(arena, &scope, "way", &names.all);
    for (size_t i = 0; i < rule->shapes.items[0].stretches; i++)
        names.lengths[i] = add_name(arena, &scope, LENGTHS[i], &names.all);
    return names;
}

static const Expr *plus(Arena *arena, const Expr *term, size_t more) {
    return more == 0 ? term : expr_binary(arena, EXPR_ADD, term, expr_int(arena, (int64_t)more));
}

static const Expr *at_most(Arena *arena, const Expr *a, const Expr *b) {
    return expr_binary(arena, EXPR_AT_MOST, a, b);
}

// `end` is the place just past the shape. A shape of no length fits an empty ring at place 1.
static const Expr *lies_in_line(Arena *arena, const Game *game, const Shape *shape,
                                const Expr *first, const Expr *end) {
    const Expr *one = expr_int(arena, 1);
    const Expr *count = expr_plain_count(arena);
    const Expr *begins =
        expr_binary(arena, shape->at_start ? EXPR_EQUAL : EXPR_AT_LEAST, first, one);
    if (!rules_board_wraps(game))
        return claims_both(arena, begins,
                           expr_binary(arena, shape->at_end ? EXPR_EQUAL : EXPR_AT_MOST, end,
                                       plus(arena, count, 1)));
    const bool has_length = shape->take.count > shape->stretches;
    const Expr *last = has_length ? count : expr_binary(arena, EXPR_MAX, count, one);
    return claims_both(arena, claims_both(arena, begins, at_most(arena, first, last)),
                       at_most(arena, end, expr_binary(arena, EXPR_ADD, first, count)));
}

const Expr *rules_shape_lies(Arena *arena, const Game *game, const MoveRule *rule, size_t way,
                             ExprList *taken) {
    const Shape *shape = &rule->shapes.items[way];
    const MoveNames names = rules_move_names(arena, game, rule);
    const Expr *left = expr_name(arena, names.left), *from = left;
    const Expr *fits = expr_leaf(arena, EXPR_TRUE), *holds = fits;
    size_t since = 0;
    *taken = (ExprList){ARENA_ARRAY(arena, const Expr *, rule->take.count), rule->take.count,
                        rule->take.count};
    for (size_t i = 0; i < shape->take.count; i++) {
        const ShapeItem *item = &shape->take.items[i];
        if (item->kind == SHAPE_STRETCH) {
            const Expr *length = expr_name(arena, names.lengths[item->index]);
            fits = claims_both(arena, fits, at_most(arena, expr_int(arena, 0), length));
            from = expr_binary(arena, EXPR_ADD, from, length);
            continue;
        }
        const Expr *cell = names.top
                               ? expr_binary(arena, EXPR_CELL,
                                             plus(arena, expr_name(arena, names.top), item->down),
                                             plus(arena, left, item->across))
                               : expr_unary(arena, EXPR_CELL, plus(arena, from, since++));
        if (names.top)
            fits = claims_both(arena, fits, meaning_of_operation(arena, cell));
        if (item->kind == SHAPE_NAME)
            taken->items[item->index] = cell;
        else
            holds = claims_both(arena, holds, expr_binary(arena, EXPR_EQUAL, cell, item->term));
    }
    if (!names.top)
        fits = claims_both(arena, fits,
                           lies_in_line(arena, game, shape, left, plus(arena, from, since)));
    return claims_both(arena, fits, holds);
}

const Expr *rules_shape_fits(Arena *arena, const Game *game, const MoveRule *rule, size_t way) {
    ExprList taken;
    const Expr *fits = rules_shape_lies(arena, game, rule, way, &taken);
    for (size_t i = 0; i < taken.count; i++)
        fits = claims_both(
            arena, fits,
            expr_binary(arena, EXPR_EQUAL, expr_name(arena, rule->take.items[i]), taken.items[i]));
    return fits;
}

static const Expr *and_is_a_size(Arena *arena, const Expr *need, const Expr *size, int64_t least) {
    return size ? claims_both(arena, rules_and_is_integer(arena, need, size),
                              at_most(arena, expr_int(arena, least), size))
                : need;
}

// What each place of the rectangle needs.
static const Expr *at_every_place(Arena *arena, const FloorPlan *plan, const Expr *need) {
    const char *const names[] = {"any column", "any row"};
    const Expr *const sizes[] = {plan->columns, plan->rows};
    need = rules_at_place(arena, need, expr_name(arena, names[1]), expr_name(arena, names[0]));
    for (size_t i = 0; i < 2 && sizes[i] && need->kind != EXPR_TRUE; i++) {
        const Expr *name = expr_name(arena, names[i]);
        const Expr *inside = claims_both(arena, at_most(arena, expr_int(arena, 1), name),
                                         at_most(arena, name, sizes[i]));
        need = expr_binder(arena, EXPR_FORALL, names[i],
                           expr_binary(arena, EXPR_IMPLIES, inside, need));
    }
    return need;
}

const Expr *rules_floor_meaning(Arena *arena, const Game *game, bool any_board) {
    const FloorPlan *plan = &game->plan;
    const Expr *truth = expr_leaf(arena, EXPR_TRUE), *need = truth, *each = truth;
    if (any_board && !plan->rows)
        return need;
    need = and_is_a_size(arena, and_is_a_size(arena, need, plan->rows, 1), plan->columns,
                         plan->rows != NULL);
    for (size_t i = 0; i < plan->picture.squares.count && !any_board; i++)
        if (plan->picture.squares.items[i])
            need = rules_and_is_integer(arena, need, plan->picture.squares.items[i]);
    if (plan->start.count > 0 && !any_board) {
        const Expr *none = expr_binary(arena, EXPR_RATIO, expr_int(arena, 0), expr_int(arena, 0));
        each = rules_and_is_integer(arena, each, rules_by_cases(arena, &plan->start, none));
    }
    if (plan->holes && each->kind != EXPR_TRUE)
        each = expr_binary(arena, EXPR_OR, plan->holes, each);
    if (plan->holes)
        each = claims_both(arena, meaning_condition(arena, plan->holes), each);
    return claims_both(arena, need, at_every_place(arena, plan, each));
}
