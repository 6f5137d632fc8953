// Turns a `target` into the claim that the board is that one.
#include "game/rules/kind.h"
#include "game/rules/linear.h"

// A balanced tree, since there may be a claim for each square of a large picture.
static const Expr *all_of(Arena *arena, const Expr *const *claims, size_t count) {
    if (count <= 1)
        return count ? claims[0] : expr_leaf(arena, EXPR_TRUE);
    size_t first = count <= LIMIT_NESTING ? count - 1 : count / 2;
    return expr_binary(arena, EXPR_AND, all_of(arena, claims, first),
                       all_of(arena, claims + first, count - first));
}

static const Expr *equal(Arena *arena, const Expr *a, const Expr *b) {
    return expr_binary(arena, EXPR_EQUAL, a, b);
}

static const Expr *plus(Arena *arena, const Expr *a, const Expr *b) {
    return linear_is_number(a, 0) ? b
           : a->kind == EXPR_NUMBER && b->kind == EXPR_NUMBER
               ? linear_minus(arena, a, linear_negated(arena, b))
               : expr_binary(arena, EXPR_ADD, a, b);
}

static const Expr *not_negative(Arena *arena, const Expr *term) {
    return term->kind == EXPR_NUMBER && mpz_sgn(term->number) >= 0
               ? term
               : expr_binary(arena, EXPR_MAX, term, expr_int(arena, 0));
}

static const Expr *has_count(Arena *arena, const Expr *count) {
    return equal(arena, expr_plain_count(arena), count);
}

// A name for an entry that hides none of the game's, nor `other`.
static const Expr *entry_name(const Loader *loader, const char *usual, const char *other) {
    StringList taken = game_rule_scope(loader->arena, loader->game, NULL).names;
    LIST_PUSH(loader->arena, &taken, other);
    return expr_name(loader->arena, strings_contain(&taken, usual)
                                        ? expr_fresh_name(loader->arena, &taken)
                                        : usual);
}

static const Expr *length_of(Arena *arena, const BagItem *item) {
    if (item->kind != ITEM_RANGE)
        return item->kind == ITEM_ONE ? expr_int(arena, 1) : item->copies;
    return not_negative(arena, linear_minus(arena, item->last,
                                            linear_minus(arena, item->value, expr_int(arena, 1))));
}

// How often an item holds a value.
static const Expr *copies_in(Arena *arena, const BagItem *item, const Expr *value) {
    const Expr *above = linear_minus(arena, value, item->value);
    const Expr *below =
        linear_minus(arena, item->kind == ITEM_RANGE ? item->last : item->value, value);
    const Expr *inside = expr_binary(arena, EXPR_MIN, expr_binary(arena, EXPR_MIN, above, below),
                                     expr_int(arena, 0));
    const Expr *once = not_negative(arena, plus(arena, inside, expr_int(arena, 1)));
    return item->kind == ITEM_COPIES ? linear_times(arena, item->copies, once) : once;
}

static bool load_items(const Loader *loader, const YamlNode *node, BagItems *items) {
    return loader_items(loader, node, items) &&
           (items->count <= LIMIT_GAME_PARTS ||
            yaml_fail_key(node, loader->error,
                          "`target` may hold up to %d items, and this has %zu.", LIMIT_GAME_PARTS,
                          items->count));
}

const Expr *load_bag_target(const Loader *loader, const YamlNode *node) {
    Arena *arena = loader->arena;
    BagItems items = {0};
    if (!load_items(loader, node, &items))
        return NULL;
    const Expr *v = entry_name(loader, "v", "w"), *w = entry_name(loader, "w", v->name);
    const Expr *count = expr_int(arena, 0), *copies = count;
    for (size_t i = 0; i < items.count; i++) {
        count = plus(arena, count, length_of(arena, &items.items[i]));
        copies = plus(arena, copies, copies_in(arena, &items.items[i], v));
    }
    const Expr *each =
        items.count == 1 && items.items[0].kind != ITEM_RANGE
            ? equal(arena, v, items.items[0].value)
            : equal(arena, expr_binder(arena, EXPR_BAG_COUNT, w->name, equal(arena, w, v)), copies);
    return expr_binary(arena, EXPR_AND, has_count(arena, count),
                       expr_binder(arena, EXPR_BAG_ALL, v->name, each));
}

// Places that no case speaks of may hold anything.
static const Expr *target_by_cases(const Loader *loader, const YamlNode *node) {
    Arena *arena = loader->arena;
    Scope scope = loader_place_scope(loader);
    PlaceCases cases = {0};
    if (!load_cases(loader, node, &scope, &cases))
        return NULL;
    const Expr *v = entry_name(loader, "v", "i"), *rest = expr_leaf(arena, EXPR_TRUE);
    for (size_t i = cases.count; i-- > 0;) {
        const Expr *claim = cases.items[i].claim, *holds = equal(arena, v, cases.items[i].value);
        rest = claim->kind == EXPR_TRUE
                   ? holds
                   : expr_binary(arena, EXPR_AND, expr_binary(arena, EXPR_IMPLIES, claim, holds),
                                 expr_binary(arena, EXPR_OR, claim, rest));
    }
    return expr_binder(arena, EXPR_BAG_ALL, v->name, rest);
}

// The entries that follow the first `before` are those of an item.
static const Expr *holds_item(const Loader *loader, const BagItem *item, const Expr *before,
                              const Expr *end) {
    Arena *arena = loader->arena;
    if (item->kind == ITEM_ONE)
        return equal(arena, expr_unary(arena, EXPR_CELL, end), item->value);
    const Expr *v = entry_name(loader, "v", "i"), *i = expr_leaf(arena, EXPR_INDEX);
    const Expr *inside = expr_binary(arena, EXPR_AND, expr_binary(arena, EXPR_LESS, before, i),
                                     expr_binary(arena, EXPR_AT_MOST, i, end));
    const Expr *value =
        item->kind == ITEM_COPIES
            ? item->value
            : plus(arena, linear_minus(arena, item->value, plus(arena, before, expr_int(arena, 1))),
                   i);
    return expr_binder(arena, EXPR_BAG_ALL, v->name,
                       expr_binary(arena, EXPR_IMPLIES, inside, equal(arena, v, value)));
}

static bool keeps_length(const Game *game) {
    for (size_t i = 0; i < game->moves.count; i++) {
        const Shape *shape = game->moves.items[i].shapes.items;
        if (shape && (shape->stretches > 0 || shape->take.count != shape->put.count))
            return false;
    }
    return true;
}

const Expr *load_line_target(const Loader *loader, const YamlNode *node) {
    Arena *arena = loader->arena;
    const Expr *places = loader->game->plan.columns;
    BagItems items = {0};
    bool listed = node->kind != YAML_MAP && load_items(loader, node, &items);
    bool is_term = node->text && pieces_split(arena, node->text, ",").count == 1 &&
                   (!listed || items.items[0].kind == ITEM_ONE);
    if (node->kind == YAML_MAP || (is_term && (places || !listed))) {
        const Expr *claim = target_by_cases(loader, node);
        return claim && places && !keeps_length(loader->game)
                   ? expr_binary(arena, EXPR_AND, has_count(arena, places), claim)
                   : claim;
    }
    if (!listed)
        return NULL;
    const Expr **claims = ARENA_ARRAY(arena, const Expr *, items.count + 1);
    const Expr *count = expr_int(arena, 0);
    for (size_t i = 0; i < items.count; i++) {
        const Expr *before = count;
        count = plus(arena, count, length_of(arena, &items.items[i]));
        claims[i + 1] = holds_item(loader, &items.items[i], before, count);
    }
    claims[0] = has_count(arena, count);
    return all_of(arena, claims, items.count + 1);
}

const Expr *load_grid_target(const Loader *loader, const YamlNode *node) {
    Arena *arena = loader->arena;
    Picture *picture = &loader->game->target;
    ScrapRows rows = {0};
    if (node->kind != YAML_MAP && !load_scraps(loader, node, &rows))
        return NULL;
    if (rows.count == 0 || (rows.count == 1 && rows.items[0].count == 1))
        return target_by_cases(loader, node);
    if (!load_picture(loader, &rows, picture))
        return NULL;
    ExprList claims = {0};
    for (size_t i = 0; i < picture->squares.count; i++)
        if (picture->squares.items[i])
            LIST_PUSH(arena, &claims,
                      equal(arena,
                            expr_binary(arena, EXPR_CELL,
                                        expr_int(arena, (int64_t)(i / picture->columns) + 1),
                                        expr_int(arena, (int64_t)(i % picture->columns) + 1)),
                            picture->squares.items[i]));
    return all_of(arena, claims.items, claims.count);
}

const Expr *load_counters_target(const Loader *loader, const YamlNode *node) {
    Arena *arena = loader->arena;
    StringList names = game_counter_names(arena, loader->game);
    Scope scope = game_start_scope(arena, loader->game);
    ExprList claims = {0};
    if (!yaml_check_keys(node, names.items, names.count, loader->error))
        return NULL;
    for (size_t i = 0; i < node->items.count; i++) {
        const Expr *value = NULL;
        if (!yaml_expr(arena, node->items.items[i], &scope, WANT_TERM, &value, loader->error))
            return NULL;
        LIST_PUSH(arena, &claims, equal(arena, expr_name(arena, node->items.items[i]->key), value));
    }
    return all_of(arena, claims.items, claims.count);
}
