// Places, and what they hold.
#include "trusted/obligation/places.h"

#include "base/job.h"
#include "logic/values/print.h"
#include "trusted/kernel/poly.h"
#include "trusted/kernel/translate.h"
#include "trusted/obligation/rules.h"

const Expr *flat_fold(Flat *flat, const Expr *expr) {
    enum { MOST_STEPS = 20000, WORK_FOR_A_FOLD = 4, STEPS_TO_OPEN_A_STORE = 600 };
    if (!expr || expr_arity(expr) == 0)
        return expr;
    flat->work += WORK_FOR_A_FOLD;
    if (!job_spend(STEPS_TO_OPEN_A_STORE))
        return expr;
    Arena *scratch = arena_new();
    TermStore store;
    store_open(&store, scratch, MOST_STEPS);
    const bool is_claim = expr_is_claim(expr);
    const Term *normal = is_claim ? translate_claim(&store, expr) : translate_integer(&store, expr);
    if (!store.failed && (normal == store.truth || normal == store.falsity))
        expr = expr_leaf(flat->arena, normal == store.truth ? EXPR_TRUE : EXPR_FALSE);
    else if (!store.failed && normal && !is_claim && poly_value(normal))
        expr = expr_integer(flat->arena, poly_value(normal));
    store_close(&store);
    arena_free(scratch);
    return expr;
}

const Expr *flat_choose(Flat *flat, const Expr *claim, const Expr *a, const Expr *b) {
    claim = flat_fold(flat, claim);
    if (claim && (claim->kind == EXPR_TRUE || claim->kind == EXPR_FALSE))
        return claim->kind == EXPR_TRUE ? a : b;
    return claim && a && b ? expr_ternary(flat->arena, EXPR_IF, claim, a, b) : NULL;
}

const Expr *flat_plus(Flat *flat, const Expr *term, int64_t more) {
    return more == 0
               ? term
               : flat_fold(flat, flat_join(flat, EXPR_ADD, term, expr_int(flat->arena, more)));
}

static bool numbers_differ(const Expr *a, const Expr *b) {
    return a && b && a->kind == EXPR_NUMBER && b->kind == EXPR_NUMBER && !expr_same(a, b);
}

const Expr *spots_same(Flat *flat, Spot a, Spot b) {
    static const Expr FALSEHOOD = {.kind = EXPR_FALSE};
    if (numbers_differ(a.row, b.row) || numbers_differ(a.column, b.column))
        return &FALSEHOOD;
    return flat_fold(flat, flat_join(flat, EXPR_AND, flat_join(flat, EXPR_EQUAL, a.row, b.row),
                                     flat_join(flat, EXPR_EQUAL, a.column, b.column)));
}

static const Expr *is_up_to(Flat *flat, const Expr *term, const Expr *most) {
    return flat_join(flat, EXPR_AND, flat_join(flat, EXPR_AT_LEAST, term, expr_int(flat->arena, 1)),
                     flat_join(flat, EXPR_AT_MOST, term, most));
}

const Expr *spot_is_inside(Flat *flat, const Floor *floor, Spot at) {
    return flat_fold(flat, flat_join(flat, EXPR_AND, is_up_to(flat, at.row, floor->rows),
                                     is_up_to(flat, at.column, floor->columns)));
}

static const Expr *flatten_at(Flat *flat, const Expr *expr, Spot at, const Moment *moment) {
    if (!at.row || !at.column)
        return NULL;
    const Expr *there =
        rules_at_place(flat->arena, expr, flat_fixed(flat, at.row), flat_fixed(flat, at.column));
    return flat_fold(flat, flatten(flat, there, moment));
}

static Spot spot_in_picture(Flat *flat, const Picture *picture, size_t square) {
    return (Spot){expr_int(flat->arena, (int64_t)(square / picture->columns) + 1),
                  expr_int(flat->arena, (int64_t)(square % picture->columns) + 1)};
}

const Expr *spot_is_hole(Flat *flat, Spot at) {
    const FloorPlan *plan = &flat->stage.game->plan;
    const Expr *hole = plan->holes ? flatten_at(flat, plan->holes, at, flat->initial)
                                   : expr_leaf(flat->arena, EXPR_FALSE);
    for (size_t i = 0; i < plan->picture.squares.count; i++)
        if (!plan->picture.squares.items[i])
            hole = flat_join(flat, EXPR_OR, hole,
                             spots_same(flat, at, spot_in_picture(flat, &plan->picture, i)));
    return flat_fold(flat, hole);
}

// The prover does better with a turn or two round the ring than with a remainder by a letter.
Spot spot_wrapped(Flat *flat, const Floor *floor, Spot at) {
    const Expr *i = at.column, *length = floor->columns;
    if (!rules_board_wraps(flat->stage.game) || !i || !length)
        return at;
    const Expr *far = flat_plus(flat, flat_join(flat, EXPR_MOD, flat_plus(flat, i, -1), length), 1);
    const Expr *place = far;
    for (size_t k = 0; k < 3 && length->kind != EXPR_NUMBER; k++) {
        const Expr *near =
            k == 2 ? i : flat_join(flat, k == 0 ? EXPR_ADD : EXPR_SUBTRACT, i, length);
        place = flat_choose(flat, is_up_to(flat, near, length), near, place);
    }
    if (place && place->kind != EXPR_NUMBER)
        place = flat_define(
            flat, arena_format(flat->arena, "place %s", print_expr(flat->arena, far)), place);
    return (Spot){at.row, place};
}

static const Expr *cell_at_start(Flat *flat, const Moment *start, Spot at) {
    const Game *game = flat->stage.game;
    const Picture *picture = &game->plan.picture;
    const Expr *value = expr_int(flat->arena, 0);
    for (size_t i = 0; i < picture->squares.count; i++)
        if (picture->squares.items[i])
            value = flat_choose(flat, spots_same(flat, at, spot_in_picture(flat, picture, i)),
                                flatten(flat, picture->squares.items[i], start), value);
    for (size_t i = start->put.count; i-- > 0;) {
        const Run *run = &start->put.items[i];
        const Expr *along = flat_join(flat, EXPR_SUBTRACT, at.column, run->at.column);
        value = flat_choose(flat, flat_join(flat, EXPR_LESS, along, run->length),
                            game->bag.items[i].kind == ITEM_RANGE
                                ? flat_join(flat, EXPR_ADD, run->value, along)
                                : run->value,
                            value);
    }
    return game->plan.start.count > 0
               ? flatten_at(flat, rules_by_cases(flat->arena, &game->plan.start, value), at, start)
               : flat_fold(flat, value);
}

// Each place that is asked about gets a name, and equal places hold equal values.
static const Expr *unknown_cell(Flat *flat, const Moment *moment, Spot at) {
    if (!at.row || !at.column || flat_is_bound(flat, at.row) || flat_is_bound(flat, at.column))
        return NULL;
    const Expr **same = ARENA_ARRAY(flat->arena, const Expr *, flat->cells.count);
    for (size_t i = 0; i < flat->cells.count; i++) {
        const KnownCell *old = &flat->cells.items[i];
        same[i] = old->moment == moment ? spots_same(flat, old->at, at) : NULL;
        if (same[i] && same[i]->kind == EXPR_TRUE)
            return flat_settled(flat, old->value);
    }
    const Expr *value =
        flat_unknown(flat, arena_format(flat->arena, "cell %zu", flat->cells.count));
    for (size_t i = 0; i < flat->cells.count; i++)
        if (same[i] && same[i]->kind != EXPR_FALSE)
            flat_add(flat,
                     flat_join(flat, EXPR_IMPLIES, same[i],
                               flat_join(flat, EXPR_EQUAL, flat->cells.items[i].value, value)),
                     ORIGIN_BAG);
    LIST_PUSH(flat->arena, &flat->cells, (KnownCell){moment, at, value});
    return value;
}

static const Expr *cell_in_region(Flat *flat, const Moment *moment, Spot at) {
    const Expr *old = flat_fixed(flat, places_cell(flat, moment->from, at));
    const Expr *changed =
        rules_as_made(flat->arena, flat->stage.game, moment->rule, moment->owner,
                      rules_new_value(flat->arena, flat->stage.game, moment->rule));
    return old ? flat_integer(
                     flat, flatten_at(flat, expr_substitute(flat->arena, changed, OLD_VALUE, old),
                                      at, moment->from))
               : NULL;
}

// The entries of a row that lie beyond the shape have shifted.
static const Expr *cell_in_resized_row(Flat *flat, const Moment *moment, Spot at) {
    const Expr *growth =
        flat_join(flat, EXPR_SUBTRACT, moment->floor->columns, moment->from->floor->columns);
    const Expr *source =
        flat_choose(flat, flat_join(flat, EXPR_LESS, at.column, moment->corner.column), at.column,
                    flat_join(flat, EXPR_SUBTRACT, at.column, growth));
    const Expr *value = places_cell(flat, moment->from, (Spot){at.row, source});
    for (size_t i = 0; i < moment->put.count; i++) {
        const Run *run = &moment->put.items[i];
        const Expr *along = flat_join(flat, EXPR_SUBTRACT, at.column, run->at.column);
        const Expr *held =
            run->source ? places_cell(flat, moment->from,
                                      (Spot){at.row, flat_join(flat, EXPR_ADD, run->source, along)})
                        : run->value;
        value =
            flat_choose(flat, is_up_to(flat, flat_plus(flat, along, 1), run->length), held, value);
    }
    return value;
}

const Expr *places_cell(Flat *flat, const Moment *moment, Spot at) {
    if (!moment->from)
        return moment == flat->initial && !flat->stage.any_board ? cell_at_start(flat, moment, at)
                                                                 : unknown_cell(flat, moment, at);
    if (moment->rule->shapes.count == 0)
        return cell_in_region(flat, moment, at);
    if (moment->floor != moment->from->floor)
        return rules_board_wraps(flat->stage.game) ? unknown_cell(flat, moment, at)
                                                   : cell_in_resized_row(flat, moment, at);
    const Expr *value = places_cell(flat, moment->from, at);
    for (size_t i = 0; i < moment->put.count; i++)
        value = flat_choose(flat, spots_same(flat, at, moment->put.items[i].at),
                            moment->put.items[i].value, value);
    return value;
}
