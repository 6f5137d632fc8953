// Rows, rings and grids: entries that have places, kept in reading order. A move is a shape or a
// region.
#include "base/arithmetic.h"
#include "game/rules/kind.h"
#include "game/rules/layout.h"
#include "game/rules/picture.h"
#include "game/rules/places.h"

enum {
    LOOKS_IN_A_CANDIDATE = 16,
    LOOKS_AT_A_PLACE = 32, // that any walk may take, however small its budget
    MOST_SQUARES_WRITTEN = 400,
};

Fitting places_fitting(const Setup *setup, const Board *entries) {
    return (Fitting){.geometry = setup->geometry,
                     .entries = entries->values,
                     .count = entries->count,
                     .looks = UINT64_MAX};
}

size_t places_entry(const Setup *setup, const Board *entries, Square square) {
    return geometry_entry(setup->geometry, entries->count, (int64_t)square.row,
                          (int64_t)square.column);
}

typedef struct {
    Walk *walk;
    Arena *arena; // for a guess
    LegalStatus status;
} ShapeWalk;

static void take_placement(Walk *walk, const Placement *placement) {
    walk->placement = placement;
    for (size_t i = 0; i < walk->rule->take.count; i++)
        walk_assign(walk, i, walk->values[i]);
}

static bool try_placement(Fitting *fitting) {
    ShapeWalk *shapes = fitting->context;
    take_placement(shapes->walk, &fitting->placement);
    shapes->status = walk_count(shapes->walk) ? walk_choices(shapes->walk) : LEGAL_TOO_MANY;
    return shapes->status == LEGAL_DONE;
}

static Fitting fitting_for(ShapeWalk *shapes, bool (*visit)(Fitting *)) {
    Walk *walk = shapes->walk;
    Fitting fitting = places_fitting(walk->setup, &walk->part);
    fitting.looks = (uint64_t)size_min(walk->budget, UINT32_MAX) * LOOKS_IN_A_CANDIDATE +
                    (uint64_t)(walk->part.count + 1) * LOOKS_AT_A_PLACE;
    fitting.visit = visit;
    fitting.context = shapes;
    fitting.values = walk->values;
    walk->placement = NULL;
    return fitting;
}

static LegalStatus walk_places(Walk *walk) {
    const Shapes *all = &walk->rule->shapes;
    ShapeWalk shapes = {.walk = walk};
    Fitting fitting = fitting_for(&shapes, try_placement);
    if (all->count == 0)
        return walk_choices(walk);
    uint64_t looks = fitting.looks;
    bool going = true;
    for (size_t i = 0; i < all->count && going; i++)
        going = shape_fit_anywhere(&fitting, &all->items[i]);
    walk->placement = NULL;
    walk->spans += (size_t)((looks - fitting.looks) / LOOKS_IN_A_CANDIDATE);
    return going || shapes.status != LEGAL_DONE ? shapes.status : walk_too_many(walk);
}

static bool keep_placement(Fitting *fitting) {
    ShapeWalk *shapes = fitting->context;
    take_placement(shapes->walk,
                   arena_copy(shapes->arena, &fitting->placement, 1, sizeof(Placement)));
    return false;
}

static bool guess(Arena *arena, Walk *walk, Random *random) {
    const Shapes *all = &walk->rule->shapes;
    const Geometry *geometry = walk->setup->geometry;
    ShapeWalk shapes = {.walk = walk, .arena = arena};
    Fitting fitting = fitting_for(&shapes, keep_placement);
    if (all->count == 0 || walk->part.count == 0)
        return all->count == 0;
    const Shape *shape = &all->items[random_below(random, all->count)];
    Square corner = {
        .column = 1 + random_below(random, geometry->rows ? geometry->columns : walk->part.count)};
    corner.row = geometry->rows ? 1 + random_below(random, geometry->rows) : 0;
    fitting.looks = walk->part.count + shape->take.count + 2;
    shape_fit_at(&fitting, shape, corner);
    return walk->placement != NULL;
}

// Whether the numbers in a placed shape are there. The error says which is not.
static bool places_can_take(Arena *arena, const Setup *setup, const Board *entries,
                            const Move *move, Error *error) {
    const Placement *placement = move->placement;
    if (!placement)
        return move->rule->shapes.count == 0 || FAIL(error, "That move must say where it is made.");
    SquareList squares = placement_squares(arena, placement);
    const ShapeItems *take = &placement->shape->take;
    for (size_t i = 0, at = 0; i < take->count; i++) {
        const ShapeItem *item = &take->items[i];
        for (size_t end = at + (item->kind == SHAPE_STRETCH ? placement->lengths[item->index] : 1);
             at < end; at++) {
            Square square = squares.items[at];
            size_t entry = places_entry(setup, entries, square);
            if (entry == NO_ENTRY)
                return FAIL(error, "%s %s is not on the board.", square.row ? "Square" : "Place",
                            square_name(arena, square));
            mpz_srcptr needed = item->kind == SHAPE_TERM   ? item->term->number
                                : item->kind == SHAPE_NAME ? move->values[item->index]
                                                           : NULL;
            if (needed && mpz_cmp(needed, entries->values[entry]) != 0)
                return error && places_refuse(arena, setup->game, square, entries->values[entry],
                                              needed, error);
        }
    }
    return true;
}

static IntegerList run_of(Arena *arena, const Board *entries, size_t from, size_t to) {
    return (IntegerList){
        arena_copy(arena, entries->values + from, to - from, sizeof *entries->values), to - from,
        to - from};
}

static bool work_out_region(Arena *arena, const Setup *setup, const Board *entries,
                            const Move *move, const Scene *scene, Exchange *exchange,
                            Error *error) {
    const char *old_name = game_old_value_name(setup->game, move->rule);
    Binding old = {old_name, NULL, scene->names};
    Scene there = *scene;
    there.names = old_name ? &old : scene->names;
    size_t end = 0;
    for (size_t entry = 0; entry < entries->count && move->rule->change.count > 0; entry++) {
        mpz_srcptr value = NULL;
        old.value = entries->values[entry];
        there.place = geometry_square(setup->geometry, entry);
        if (!layout_case(arena, &move->rule->change, &there, &value, error))
            return false;
        if (!value)
            continue;
        if (exchange->in.count == 0)
            exchange->at = end = entry;
        for (; end <= entry; end++)
            LIST_PUSH(arena, &exchange->in, end == entry ? value : entries->values[end]);
    }
    exchange->out = run_of(arena, entries, exchange->at, end);
    return true;
}

static bool work_out_in_grid(Arena *arena, const Setup *setup, const Board *entries,
                             const Placement *placement, const IntegerList *put,
                             Exchange *exchange) {
    SquareList squares = placement_squares(arena, placement);
    size_t end = 0;
    exchange->at = entries->count;
    for (size_t i = 0; i < squares.count; i++) {
        size_t entry = places_entry(setup, entries, squares.items[i]);
        exchange->at = size_min(exchange->at, entry);
        end = size_max(end, entry + 1);
    }
    exchange->out = run_of(arena, entries, exchange->at, end);
    exchange->in = run_of(arena, entries, exchange->at, end);
    for (size_t i = 0; i < put->count; i++)
        exchange->in.items[places_entry(setup, entries, squares.items[i]) - exchange->at] =
            put->items[i];
    return true;
}

// Across the join of a ring, what is put fills the places in the order in which they were taken.
static void work_out_in_line(Arena *arena, const Board *entries, size_t first, size_t taken,
                             const IntegerList *put, Exchange *exchange) {
    bool wraps = first + taken > entries->count;
    *exchange = (Exchange){.at = wraps ? 0 : first, .in = *put};
    exchange->out = run_of(arena, entries, exchange->at, wraps ? entries->count : first + taken);
    if (!wraps)
        return;
    size_t before_join = size_min(entries->count - first, put->count);
    exchange->in = (IntegerList){0};
    for (size_t i = before_join; i < put->count; i++)
        LIST_PUSH(arena, &exchange->in, put->items[i]);
    for (size_t i = first + taken - entries->count; i < first; i++)
        LIST_PUSH(arena, &exchange->in, entries->values[i]);
    for (size_t i = 0; i < before_join; i++)
        LIST_PUSH(arena, &exchange->in, put->items[i]);
}

static bool work_out(Arena *arena, const Setup *setup, const Board *entries, const Move *move,
                     const Scene *scene, Exchange *exchange, Error *error) {
    const Placement *placement = move->placement;
    if (!placement)
        return work_out_region(arena, setup, entries, move, scene, exchange, error);
    const Shape *shape = placement->shape;
    size_t first = placement->corner.column - 1, taken = 0, starts[MOST_STRETCHES] = {0};
    for (size_t i = 0; i < shape->take.count; i++) {
        const ShapeItem *item = &shape->take.items[i];
        if (item->kind == SHAPE_STRETCH)
            starts[item->index] = first + taken;
        taken += item->kind == SHAPE_STRETCH ? placement->lengths[item->index] : 1;
    }
    IntegerList put = {0};
    for (size_t i = 0; i < shape->put.count && put.count <= LIMIT_BOARD_ENTRIES; i++) {
        const ShapeItem *item = &shape->put.items[i];
        for (size_t j = 0; item->kind == SHAPE_STRETCH && j < placement->lengths[item->index]; j++)
            LIST_PUSH(arena, &put, entries->values[(starts[item->index] + j) % entries->count]);
        if (item->kind == SHAPE_TERM && !layout_add_term(arena, item->term, scene, &put, error))
            return false;
    }
    if (shape->height > 0)
        return work_out_in_grid(arena, setup, entries, placement, &put, exchange);
    work_out_in_line(arena, entries, first, taken, &put, exchange);
    return true;
}

static IntegerList exchange_run(Arena *arena, const Board *entries, const Exchange *exchange) {
    size_t count = entries->count - exchange->out.count + exchange->in.count;
    mpz_srcptr *values = ARENA_ARRAY(arena, mpz_srcptr, count);
    for (size_t i = 0; i < count; i++)
        values[i] = i < exchange->at ? entries->values[i]
                    : i < exchange->at + exchange->in.count
                        ? exchange->in.items[i - exchange->at]
                        : entries->values[i - exchange->in.count + exchange->out.count];
    return (IntegerList){values, count, count};
}

static void write_grid(Text *text, const Game *game, const Board *entries) {
    const Geometry *geometry = entries->geometry;
    if (!geometry || geometry->rows * geometry->columns > MOST_SQUARES_WRITTEN) {
        kind_write_list(text, game, entries);
        return;
    }
    for (size_t row = 1; row <= geometry->rows; row++) {
        for (size_t column = 1; column <= geometry->columns; column++) {
            size_t entry = geometry_entry(geometry, entries->count, (int64_t)row, (int64_t)column);
            text_add(text, column > 1 ? " " : row > 1 ? " / " : "");
            kind_write_number(text, entry == NO_ENTRY ? "_"
                                                      : game_value_text(text->arena, game,
                                                                        entries->values[entry]));
        }
    }
}

static void draw(Arena *arena, const Setup *setup, const Board *entries, const Exchange *last,
                 PlayRow *row) {
    for (size_t entry = 0; entry < entries->count; entry++) {
        size_t i = entry - last->at;
        bool is_new = entry >= last->at && i < last->in.count &&
                      (last->in.count != last->out.count ||
                       mpz_cmp(last->in.items[i], last->out.items[i]) != 0);
        LIST_PUSH(arena, &row->cells,
                  (BoardCell){.value = game_value_text(arena, setup->game, entries->values[entry]),
                              .mark = is_new ? MARK_NEW : MARK_NONE});
    }
    row->picture = picture_of_places(arena, setup, entries, row->cells.items);
}

#define WITH_PLACES                                                                                \
    .has_entries = true, .load_take = load_shape_take, .load_put = load_shape_put,                 \
    .walk = walk_places, .guess = guess, .can_take = places_can_take, .work_out = work_out,        \
    .exchange = exchange_run, .draw = draw, .handles = places_handles
#define IN_A_LINE                                                                                  \
    .axes = 1, .load = load_line, .load_target = load_line_target, .write = kind_write_list,       \
    WITH_PLACES

const BoardKind ROW_KIND = {.key = "row", .lay_out = layout_row, IN_A_LINE};
const BoardKind RING_KIND = {.key = "ring", .lay_out = layout_ring, IN_A_LINE};
const BoardKind GRID_KIND = {.key = "grid",
                             .axes = 2,
                             .load = load_grid,
                             .load_target = load_grid_target,
                             .lay_out = layout_grid,
                             .write = write_grid,
                             WITH_PLACES};
