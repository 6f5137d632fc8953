#include "game/rules/shape.h"

#include "base/arithmetic.h"
#include "base/job.h"

static ShapeItems reversed(Arena *arena, const ShapeItems *items) {
    ShapeItems result = {0};
    for (size_t i = items->count; i-- > 0;)
        LIST_PUSH(arena, &result, items->items[i]);
    return result;
}

// A quarter turn, or a reflection from left to right.
static Shape turned(Arena *arena, Shape shape, bool reflect) {
    if (shape.height == 0) {
        shape.take = reversed(arena, &shape.take);
        shape.put = reversed(arena, &shape.put);
        shape.reversed = !shape.reversed;
        return shape;
    }
    LIST_CLONE(arena, &shape.take);
    size_t height = shape.height;
    for (size_t i = 0; i < shape.take.count; i++) {
        ShapeItem *item = &shape.take.items[i];
        size_t down = item->down;
        item->down = reflect ? down : item->across;
        item->across = reflect ? shape.width - 1 - item->across : height - 1 - down;
    }
    shape.height = reflect ? height : shape.width;
    shape.width = reflect ? shape.width : height;
    return shape;
}

static bool same_item(const ShapeItem *a, const ShapeItem *b) {
    return a->kind == b->kind && a->down == b->down && a->across == b->across &&
           (a->kind == SHAPE_TERM ? expr_same(a->term, b->term) : a->index == b->index);
}

static bool same_in_order(const ShapeItems *a, const ShapeItems *b) {
    for (size_t i = 0; i < a->count; i++)
        if (!same_item(&a->items[i], &b->items[i]))
            return false;
    return true;
}

// Of two turns of one shape.
static bool same_shape(const Shape *a, const Shape *b) {
    if (a->height == 0)
        return a->stretches == 0 && same_in_order(&a->take, &b->take) &&
               same_in_order(&a->put, &b->put);
    for (size_t i = 0; i < a->take.count; i++) {
        size_t j = 0;
        while (j < b->take.count && !same_item(&a->take.items[i], &b->take.items[j]))
            j++;
        if (j == b->take.count || !same_item(&a->put.items[i], &b->put.items[j]))
            return false;
    }
    return true;
}

void shape_add_turns(Arena *arena, Shapes *shapes, bool reflected) {
    Shape shape = shapes->items[0];
    size_t turns = shape.height == 0 ? 2 : reflected ? 8 : 4;
    for (size_t turn = 1; turn < turns; turn++) {
        shape = turned(arena, shape, turn == 4);
        bool is_new = true;
        for (size_t i = 0; i < shapes->count && is_new; i++)
            is_new = !same_shape(&shapes->items[i], &shape);
        if (is_new)
            LIST_PUSH(arena, shapes, shape);
    }
}

SquareList placement_squares(Arena *arena, const Placement *placement) {
    const Shape *shape = placement->shape;
    SquareList squares = {0};
    for (size_t i = 0; i < shape->take.count; i++) {
        const ShapeItem *item = &shape->take.items[i];
        size_t length = item->kind == SHAPE_STRETCH ? placement->lengths[item->index] : 1;
        while (length-- > 0) {
            size_t column =
                placement->corner.column + (shape->height ? item->across : squares.count);
            column -= placement->around && column > placement->around ? placement->around : 0;
            LIST_PUSH(arena, &squares, (Square){placement->corner.row + item->down, column});
        }
    }
    return squares;
}

const uint32_t *placement_entries(Arena *arena, const Placement *placement,
                                  const Geometry *geometry, size_t count) {
    const SquareList squares = placement_squares(arena, placement);
    uint32_t *entries = ARENA_ARRAY(arena, uint32_t, squares.count);
    for (size_t i = 0; i < squares.count; i++)
        entries[i] = (uint32_t)geometry_entry(geometry, count, (int64_t)squares.items[i].row,
                                              (int64_t)squares.items[i].column);
    return entries;
}

bool shape_has_one_placement(const Shape *shape) {
    return shape->stretches < (size_t)shape->at_start + shape->at_end;
}

static bool look(Fitting *fitting) {
    if (fitting->looks > 0)
        fitting->looks = job_spend(1) ? fitting->looks - 1 : 0;
    return fitting->looks > 0;
}

static bool suits(Fitting *fitting, const ShapeItem *item, size_t entry) {
    if (item->kind == SHAPE_TERM)
        return fitting->ignores_entries ||
               mpz_cmp(item->term->number, fitting->entries[entry]) == 0;
    if (fitting->values)
        fitting->values[item->index] = fitting->entries[entry];
    return true;
}

static bool fit_in_grid(Fitting *fitting) {
    const ShapeItems *take = &fitting->placement.shape->take;
    Square corner = fitting->placement.corner;
    for (size_t i = 0; i < take->count; i++) {
        const ShapeItem *item = &take->items[i];
        size_t entry =
            geometry_entry(fitting->geometry, fitting->count, (int64_t)(corner.row + item->down),
                           (int64_t)(corner.column + item->across));
        if (!look(fitting))
            return false;
        if (entry == NO_ENTRY || !suits(fitting, item, entry))
            return true;
    }
    return fitting->visit(fitting);
}

// Fits the items from `next` on, when those before have used so many places.
static bool fit_in_line(Fitting *fitting, size_t next, size_t used) {
    const Shape *shape = fitting->placement.shape;
    size_t first = fitting->placement.corner.column - 1;
    size_t room = fitting->geometry->wraps ? fitting->count : fitting->count - first;
    for (; next < shape->take.count && shape->take.items[next].kind != SHAPE_STRETCH;
         next++, used++) {
        if (!look(fitting))
            return false;
        if (used == room ||
            !suits(fitting, &shape->take.items[next], (first + used) % fitting->count))
            return true;
    }
    if (next == shape->take.count)
        return look(fitting) && ((shape->at_end && used < room) || fitting->visit(fitting));
    bool must_fill = shape->at_end && next + 1 == shape->take.count;
    for (size_t length = must_fill ? room - used : 0; used + length <= room; length++) {
        fitting->placement.lengths[shape->take.items[next].index] = length;
        if (!fit_in_line(fitting, next + 1, used + length))
            return false;
    }
    return true;
}

bool shape_fit_at(Fitting *fitting, const Shape *shape, Square corner) {
    fitting->placement = (Placement){
        .shape = shape, .corner = corner, .around = fitting->geometry->wraps ? fitting->count : 0};
    if (shape->height > 0)
        return fit_in_grid(fitting);
    return (shape->at_start && corner.column > 1) || fit_in_line(fitting, 0, 0);
}

bool shape_fit_anywhere(Fitting *fitting, const Shape *shape) {
    const Geometry *geometry = fitting->geometry;
    // A shape of no length can also stand after the last entry of a row.
    size_t columns = shape->height     ? size_less(geometry->columns + 1, shape->width)
                     : shape->at_start ? 1
                     : geometry->wraps ? size_max(fitting->count, 1)
                                       : fitting->count + 1;
    for (size_t row = shape->height > 0;
         row + shape->height <= geometry->rows + (shape->height > 0); row++)
        for (size_t column = 1; column <= columns; column++)
            if (!shape_fit_at(fitting, shape, (Square){row, column}))
                return false;
    return true;
}
