// Lays out a row, a ring or a grid.
#include "base/limits.h"
#include "base/text.h"
#include "game/rules/layout.h"
#include "game/rules/move.h"
#include "language/yaml/field.h"

enum { BYTES_FOR_AN_ENTRY = 100 }; // on average, so that a board of long numbers is bounded too

bool layout_case(Arena *arena, const PlaceCases *cases, const Scene *scene, mpz_srcptr *value,
                 Error *error) {
    *value = NULL;
    for (size_t i = 0; i < cases->count; i++) {
        const Expr *term = cases->items[i].value;
        bool holds = false;
        if (eval_claim(cases->items[i].claim, scene, &holds, error) != EVAL_OK)
            return false;
        *value = holds && term->kind == EXPR_NUMBER ? term->number : NULL;
        if (holds)
            return *value || layout_work_out(arena, term, scene, value, error);
    }
    return true;
}

// Moves an error to a key of the game's file, or else to its board. Returns false.
static bool blame(const Game *game, const char *key, Error *error) {
    const YamlNode *node = yaml_get(game->yaml, key);
    if (node)
        error_place(error, &node->key_place);
    return false;
}

static bool measure(Arena *arena, const Setup *setup, const Expr *term, size_t *size,
                    Error *error) {
    mpz_srcptr value = NULL;
    if (!layout_work_out(arena, term, &(Scene){.names = setup->params}, &value, error))
        return false;
    if (mpz_cmp_ui(value, LIMIT_BOARD_ENTRIES) > 0)
        return layout_too_large(error);
    *size = mpz_get_ui(value);
    if (setup->game->plan.rows && mpz_sgn(value) <= 0)
        return FAIL(error, "A side of a grid cannot be %.40s squares long.",
                    arena_decimal(arena, value));
    return mpz_sgn(value) >= 0 ||
           FAIL(error, "A board cannot have %.40s places.", arena_decimal(arena, value));
}

static bool fill(Arena *arena, const Setup *setup, size_t count, IntegerList *values,
                 Error *error) {
    const FloorPlan *plan = &setup->game->plan;
    uint64_t most_bytes = arena_size(arena) + (uint64_t)LIMIT_BOARD_ENTRIES * BYTES_FOR_AN_ENTRY;
    for (size_t entry = 0; entry < count; entry++) {
        Scene scene = {.names = setup->params, .place = geometry_square(setup->geometry, entry)};
        mpz_srcptr value = NULL;
        if (plan->picture.rows
                ? !layout_work_out(
                      arena,
                      plan->picture.squares.items[(scene.place.row - 1) * plan->picture.columns +
                                                  scene.place.column - 1],
                      &scene, &value, error)
                : !layout_case(arena, &plan->start, &scene, &value, error))
            return blame(setup->game, plan->picture.rows ? "grid" : "start", error);
        if (!value) {
            error_set(error, "`start` does not say what %s %s holds.",
                      plan->rows ? "square" : "place", square_name(arena, scene.place));
            error_fix(error, "End it with a line such as `otherwise: 0`.");
            return blame(setup->game, "start", error);
        }
        if (arena_size(arena) > most_bytes)
            return layout_too_large(error);
        LIST_PUSH(arena, values, value);
    }
    return true;
}

static bool lay_out_line(Arena *arena, const Setup *setup, IntegerList *values, Error *error) {
    const Game *game = setup->game;
    size_t count = 0;
    if (setup->own_board)
        return true;
    if (!game->plan.columns)
        return layout_add_items(arena, &game->bag, setup->params, values, error);
    return measure(arena, setup, game->plan.columns, &count, error) &&
           fill(arena, setup, count, values, error);
}

bool layout_row(Arena *arena, Setup *setup, IntegerList *values, Error *error) {
    static const Geometry ROW = {.wraps = false};
    setup->geometry = &ROW;
    return lay_out_line(arena, setup, values, error);
}

bool layout_ring(Arena *arena, Setup *setup, IntegerList *values, Error *error) {
    static const Geometry RING = {.wraps = true};
    setup->geometry = &RING;
    return lay_out_line(arena, setup, values, error);
}

static bool cut_holes(Arena *arena, const Setup *setup, Geometry *geometry, size_t *count,
                      Error *error) {
    const FloorPlan *plan = &setup->game->plan;
    size_t squares = *count = geometry->rows * geometry->columns;
    if (!plan->holes && !plan->picture.rows)
        return true;
    uint32_t *entry_at = ARENA_ARRAY(arena, uint32_t, squares);
    uint32_t *square_of = ARENA_ARRAY(arena, uint32_t, squares);
    *count = 0;
    for (size_t square = 0; square < squares; square++) {
        Scene scene = {.names = setup->params, .place = geometry_square(geometry, square)};
        bool is_hole = plan->picture.rows && !plan->picture.squares.items[square];
        if (!is_hole && plan->holes && eval_claim(plan->holes, &scene, &is_hole, error) != EVAL_OK)
            return blame(setup->game, "holes", error);
        entry_at[square] = is_hole ? NO_ENTRY : (uint32_t)*count;
        if (!is_hole)
            square_of[(*count)++] = (uint32_t)square;
    }
    geometry->entry_at = *count < squares ? entry_at : NULL;
    geometry->square_of = *count < squares ? square_of : NULL;
    return true;
}

static bool check_target(const Setup *setup, Error *error) {
    const Picture *target = &setup->game->target;
    const Geometry *geometry = setup->geometry;
    bool fits = target->rows == geometry->rows && target->columns == geometry->columns;
    for (size_t i = 0; i < target->squares.count && fits; i++)
        fits =
            !target->squares.items[i] == (geometry->entry_at && geometry->entry_at[i] == NO_ENTRY);
    if (fits || target->rows == 0)
        return true;
    error_set(error, "The `target` does not have the shape of the grid, which is %zu by %zu.",
              geometry->rows, geometry->columns);
    error_fix(error, "Give it the same rows and columns, and `_` just where the grid has a hole.");
    return blame(setup->game, "target", error);
}

bool layout_grid(Arena *arena, Setup *setup, IntegerList *values, Error *error) {
    const Game *game = setup->game;
    Geometry *geometry = ARENA_NEW(arena, Geometry);
    size_t count = 0;
    setup->geometry = geometry;
    if (!measure(arena, setup, game->plan.rows, &geometry->rows, error) ||
        !measure(arena, setup, game->plan.columns, &geometry->columns, error))
        return false;
    if ((uint64_t)geometry->rows * geometry->columns > LIMIT_BOARD_ENTRIES)
        return layout_too_large(error);
    if (!cut_holes(arena, setup, geometry, &count, error) || !check_target(setup, error))
        return false;
    if (!setup->own_board)
        return fill(arena, setup, count, values, error);
    if (values->count - game->counters.count == count)
        return true;
    error_set(error, "This grid has %zu square%s, and that board fills %zu.", count, plural(count),
              values->count - game->counters.count);
    error_fix(error, "Give what each square holds, row by row%s.",
              game->params.count ? ", or set the grid's size too" : "");
    return false;
}
