#include "game/search/footprints.h"

typedef struct {
    Arena *arena;
    Footprints *footprints;
} Survey;

static bool add_footprint(Fitting *fitting) {
    const Survey *survey = fitting->context;
    const uint32_t *entries =
        placement_entries(survey->arena, &fitting->placement, fitting->geometry, fitting->count);
    LIST_PUSH(survey->arena, survey->footprints, (Footprint){fitting->placement, entries});
    return true;
}

bool footprints_add(Arena *arena, const Setup *setup, const Board *entries, const Shape *shape,
                    uint64_t *looks, Footprints *footprints) {
    Fitting fitting = {.geometry = setup->geometry,
                       .entries = entries->values,
                       .count = entries->count,
                       .ignores_entries = true,
                       .looks = *looks,
                       .visit = add_footprint,
                       .context = &(Survey){arena, footprints}};
    const bool listed = shape->stretches == 0 && shape->take.count == shape->put.count &&
                        shape_fit_anywhere(&fitting, shape);
    *looks = fitting.looks;
    return listed;
}

bool reads_no_entry(const Expr *expr) {
    bool is_place = expr->kind == EXPR_INDEX || expr->kind == EXPR_ROW || expr->kind == EXPR_COLUMN;
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (!reads_no_entry(expr->arg[i]))
            return false;
    return is_place || !expr_is_board_term(expr);
}
