// Reads a move on a board with places: a shape, or a region.
#include <ctype.h>
#include <string.h>

#include "base/arithmetic.h"
#include "game/rules/kind.h"

static bool is_gap(Scrap scrap) {
    return same_text(scrap.piece.text, "_");
}

// The name in `w...`, or NULL.
static const char *stretch_name(Arena *arena, Scrap scrap) {
    size_t letters = 0;
    while (isalpha((unsigned char)scrap.piece.text[letters]))
        letters++;
    return letters > 0 && pieces_is_dots(scrap.piece.text + letters)
               ? arena_slice(arena, scrap.piece.text, letters)
               : NULL;
}

// Its place among the stretches that the move takes; their count if it is none of them.
static size_t stretch_index(const Loader *loader, const Scraps *take, const char *name) {
    size_t index = 0;
    for (size_t i = 0; i < take->count; i++) {
        const char *other = stretch_name(loader->arena, take->items[i]);
        if (same_text(other, name))
            break;
        index += other != NULL;
    }
    return index;
}

static bool locate(const Loader *loader, Scrap scrap) {
    error_point(loader->error, scrap.piece.text, 0);
    return yaml_locate_at(scrap.node, scrap.piece.offset, loader->error);
}

static bool load_stretch(const Loader *loader, const Scraps *take, Scrap scrap,
                         const MoveRule *rule, Shape *shape) {
    const char *name = stretch_name(loader->arena, scrap);
    if (shape->height > 0)
        return loader_refuse_scrap(loader, scrap,
                                   "A stretch is for a row or a ring, and this is a grid.",
                                   "Write the shape out in full, or use `change`.");
    if (!loader_is_new_name(loader, rule, name))
        return locate(loader, scrap);
    if (stretch_index(loader, take, name) < shape->stretches)
        return loader_refuse_scrap(loader, scrap, "Another stretch has this name already.",
                                   "Give each its own letter.");
    if (shape->stretches == MOST_STRETCHES)
        return loader_refuse_scrap(
            loader, scrap,
            arena_format(loader->arena, "A move may take up to %d stretches.", MOST_STRETCHES),
            "Split it into simpler moves.");
    LIST_PUSH(loader->arena, &shape->take,
              (ShapeItem){.kind = SHAPE_STRETCH, .index = shape->stretches});
    shape->stretches++;
    return true;
}

static bool load_taken(const Loader *loader, Scrap scrap, MoveRule *rule, ShapeItem *item) {
    Scope numbers = {.closed = true, .symbols = loader->game->symbols};
    Reading reading;
    if (parse_expr(loader->arena, scrap.piece.text, &numbers, WANT_TERM, &reading, NULL) &&
        reading.expr->kind == EXPR_NUMBER && !reading.reworded) {
        item->term = reading.expr;
        item->small = integer_get(item->term->number);
        return true;
    }
    if (!parse_is_name(scrap.piece.text))
        return loader_refuse_scrap(
            loader, scrap,
            "An item of `take` is a new name, or a number or symbol that must be there.",
            "Give this place a name, and say the rest in `when`.");
    item->kind = SHAPE_NAME;
    item->index = rule->names.count;
    return loader_add_name(loader, scrap.piece.text, rule, &rule->take) || locate(loader, scrap);
}

// Moves a grid's shape into its top left corner, and measures it.
static void trim(Shape *shape) {
    size_t top = SIZE_MAX, left = SIZE_MAX;
    for (size_t i = 0; i < shape->take.count; i++) {
        top = size_min(top, shape->take.items[i].down);
        left = size_min(left, shape->take.items[i].across);
    }
    for (size_t i = 0; i < shape->take.count; i++) {
        ShapeItem *item = &shape->take.items[i];
        shape->height = size_max(shape->height, (item->down -= top) + 1);
        shape->width = size_max(shape->width, (item->across -= left) + 1);
    }
}

static bool load_take_items(const Loader *loader, const ScrapRows *rows, MoveRule *rule,
                            Shape *shape) {
    for (size_t down = 0; down < rows->count; down++) {
        const Scraps *row = &rows->items[down];
        for (size_t across = 0; across < row->count; across++) {
            Scrap scrap = row->items[across];
            ShapeItem item = {.down = down, .across = shape->height ? across : 0};
            if (shape->take.count == LIMIT_GAME_PARTS)
                return loader_refuse_scrap(loader, scrap,
                                           arena_format(loader->arena,
                                                        "A shape may have up to %d places.",
                                                        LIMIT_GAME_PARTS),
                                           "Use `change` for a larger region.");
            if (is_gap(scrap) && shape->height == 0)
                return loader_refuse_scrap(loader, scrap, "`_` is for the shapes of a grid.",
                                           "Give this place a name, and put that name back.");
            if (stretch_name(loader->arena, scrap)) {
                if (!load_stretch(loader, row, scrap, rule, shape))
                    return false;
            } else if (!is_gap(scrap)) {
                if (!load_taken(loader, scrap, rule, &item))
                    return false;
                LIST_PUSH(loader->arena, &shape->take, item);
            }
        }
    }
    return true;
}

static bool load_at(const Loader *loader, const YamlNode *at, Shape *shape) {
    static const char *const ENDS[] = {"start", "end", "whole"};
    size_t chosen = 0;
    if (at && loader->game->kind != &ROW_KIND)
        return loader_refuse(loader, at,
                             "`at` ties a shape to the ends of a row, and this board has none.",
                             "Remove it.");
    if (!yaml_choice(at, ENDS, COUNT_OF(ENDS), &chosen, loader->error))
        return false;
    shape->at_start = at && chosen != 1;
    shape->at_end = at && chosen != 0;
    return true;
}

bool load_shape_take(const Loader *loader, const YamlNode *move, MoveRule *rule) {
    static const char *const OF_SHAPES[] = {"take", "put", "turns", "at", NULL};
    const YamlNode *take = yaml_get(move, "take"), *put = yaml_get(move, "put");
    if (yaml_get(move, "change"))
        return loader_forbid(loader, move, OF_SHAPES,
                             "This key is for a shape, and `change` is for a region.",
                             "A move is one or the other, so remove one of them.");
    if (!take && !put)
        return loader_forbid(loader, move, OF_SHAPES,
                             "This key is for a shape, and this move has none.",
                             "Add `take` and `put`.");
    Shape shape = {.height = loader->game->kind->axes == 2};
    ScrapRows rows = {0};
    if (!load_scraps(loader, take, &rows) || !load_take_items(loader, &rows, rule, &shape) ||
        !load_at(loader, yaml_get(move, "at"), &shape))
        return false;
    if (shape.height > 0 && shape.take.count == 0)
        return loader_refuse(
            loader, take ? take : put, "This move does not say which squares it takes.",
            "Add a shape, such as `take: 0 0` for two empty squares side by side.");
    if (shape.height > 0)
        trim(&shape);
    LIST_PUSH(loader->arena, &rule->shapes, shape);
    return true;
}

static bool put_term(const Loader *loader, Scrap scrap, const Scope *scope, MoveRule *rule) {
    ShapeItem item = {0};
    if (!load_scrap_term(loader, scrap, scope, &item.term))
        return false;
    LIST_PUSH(loader->arena, &rule->put, item.term);
    LIST_PUSH(loader->arena, &rule->shapes.items[0].put, item);
    return true;
}

static bool put_in_line(const Loader *loader, const Scraps *take, const Scraps *put,
                        const Scope *scope, MoveRule *rule) {
    Shape *shape = &rule->shapes.items[0];
    for (size_t i = 0; i < put->count; i++) {
        const char *name = stretch_name(loader->arena, put->items[i]);
        ShapeItem stretch = {.kind = SHAPE_STRETCH,
                             .index = name ? stretch_index(loader, take, name) : 0};
        if (name && stretch.index == shape->stretches)
            return loader_refuse_scrap(loader, put->items[i],
                                       "This move takes no stretch of that name.",
                                       "Name it in `take` first.");
        if (name)
            LIST_PUSH(loader->arena, &shape->put, stretch);
        else if (!put_term(loader, put->items[i], scope, rule))
            return false;
    }
    return true;
}

static bool has_item(const ScrapRows *rows, size_t down, size_t across) {
    return down < rows->count && across < rows->items[down].count &&
           !is_gap(rows->items[down].items[across]);
}

static bool lies_within(const ScrapRows *inner, const ScrapRows *outer) {
    for (size_t down = 0; down < inner->count; down++)
        for (size_t across = 0; across < inner->items[down].count; across++)
            if (has_item(inner, down, across) && !has_item(outer, down, across))
                return false;
    return true;
}

static bool put_in_grid(const Loader *loader, const ScrapRows *take, const ScrapRows *put,
                        const Scope *scope, MoveRule *rule) {
    bool is_one = put->count == 1 && put->items[0].count == 1;
    if (!is_one && (!lies_within(take, put) || !lies_within(put, take)))
        return loader_refuse_scrap(
            loader, put->items[0].items[0], "`put` must have the same shape as `take`.",
            "Give it an item for each square taken, or one term for them all.");
    for (size_t down = 0; down < take->count; down++)
        for (size_t across = 0; across < take->items[down].count; across++)
            if (has_item(take, down, across) &&
                !put_term(loader, is_one ? put->items[0].items[0] : put->items[down].items[across],
                          scope, rule))
                return false;
    return true;
}

static bool load_put_items(const Loader *loader, const YamlNode *move, const Scope *scope,
                           MoveRule *rule) {
    static const char *const TURNS[] = {"all", "rotate"};
    const YamlNode *turns = yaml_get(move, "turns");
    ScrapRows take = {0}, put = {0};
    Scraps none = {0};
    size_t chosen = 0;
    bool in_grid = rule->shapes.items[0].height > 0;
    if (!load_scraps(loader, yaml_get(move, "take"), &take) ||
        !load_scraps(loader, yaml_get(move, "put"), &put) ||
        !yaml_choice(turns, TURNS, COUNT_OF(TURNS), &chosen, loader->error))
        return false;
    if (in_grid && put.count == 0)
        return loader_refuse(loader, yaml_get(move, "take"),
                             "The squares of a grid cannot be taken away, so this move must say "
                             "what they then hold.",
                             "Add a line such as `put: 0`.");
    if (in_grid ? !put_in_grid(loader, &take, &put, scope, rule)
                : !put_in_line(loader, take.count ? take.items : &none,
                               put.count ? put.items : &none, scope, rule))
        return false;
    if (turns)
        shape_add_turns(loader->arena, &rule->shapes, chosen == 0);
    return true;
}

// The axis of the smallest part of a claim that holds both a name and a place, as `r - a` does.
static Axis axis_in(const Expr *expr, const char *name) {
    if (!expr_mentions(expr, name))
        return AXIS_NONE;
    for (size_t i = 0; i < expr_arity(expr); i++) {
        if (expr->kind == EXPR_CELL && expr->arg[i]->kind == EXPR_NAME &&
            same_text(expr->arg[i]->name, name))
            return !expr->arg[1] ? AXIS_INDEX : i == 0 ? AXIS_ROW : AXIS_COLUMN;
        Axis axis = axis_in(expr->arg[i], name);
        if (axis != AXIS_NONE)
            return axis;
    }
    if (expr->kind != EXPR_SUBTRACT && !expr_is_comparison(expr))
        return AXIS_NONE;
    ExprKind other = expr->arg[expr->arg[0]->kind == EXPR_NAME]->kind;
    if (expr->arg[0]->kind != EXPR_NAME && expr->arg[1]->kind != EXPR_NAME)
        return AXIS_NONE;
    return other == EXPR_ROW      ? AXIS_ROW
           : other == EXPR_COLUMN ? AXIS_COLUMN
           : other == EXPR_INDEX  ? AXIS_INDEX
                                  : AXIS_NONE;
}

static void find_axes(Arena *arena, MoveRule *rule) {
    Axis *axes = ARENA_ARRAY(arena, Axis, rule->choose.count);
    for (size_t i = 0; i < rule->choose.count; i++)
        for (size_t j = 0;
             j <= rule->change.count && axes[i] == AXIS_NONE && rule->shapes.count == 0; j++)
            axes[i] = axis_in(j < rule->change.count ? rule->change.items[j].claim : rule->when,
                              rule->choose.items[i]);
    rule->axes = axes;
}

bool load_shape_put(const Loader *loader, const YamlNode *move, const Scope *scope,
                    MoveRule *rule) {
    const YamlNode *change = yaml_get(move, "change");
    Scope at_a_place = *scope;
    at_a_place.at_a_place = true;
    LIST_CLONE(loader->arena, &at_a_place.names);
    if (game_old_value_name(loader->game, rule))
        LIST_PUSH(loader->arena, &at_a_place.names, game_old_value_name(loader->game, rule));
    if (change ? !load_cases(loader, change, &at_a_place, &rule->change)
               : rule->shapes.count > 0 && !load_put_items(loader, move, scope, rule))
        return false;
    find_axes(loader->arena, rule);
    return true;
}
