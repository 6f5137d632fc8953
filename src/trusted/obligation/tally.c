#include "trusted/obligation/tally.h"

#include "trusted/obligation/places.h"
#include "trusted/obligation/rules.h"
#include "trusted/obligation/workings.h"

const Expr *tally_mention(Obligation *obligation, const Expr *expr) {
    Flat *flat = &obligation->flat;
    flat_reserve_names(flat, expr);
    return flatten(flat, expr, flat->now);
}

static Spot accepted(Flat *flat, Spot at) {
    return (Spot){flat_accept(flat, at.row), flat_accept(flat, at.column)};
}

static Spot new_spot(Flat *flat) {
    const Expr *one = expr_int(flat->arena, 1);
    const Spot at = {flat->stage.game->plan.rows ? flat_unknown(flat, "some row") : one,
                     flat_unknown(flat, "some column")};
    LIST_PUSH(flat->arena, &flat->spots, at);
    return at;
}

static const Expr *is_positive(Flat *flat, const Expr *term) {
    return flat_join(flat, EXPR_AT_LEAST, term, expr_int(flat->arena, 1));
}

static const Expr *counts_spot(Flat *flat, const PlaceTotal *total, Spot at) {
    if (total->kind != SHARE_OWN || !places_total_counts(total->term))
        return NULL;
    const Expr *counted = places_is_counted(flat, total, at);
    return flat_fold(flat,
                     flat_join(flat, EXPR_AND, spot_is_inside(flat, total->floor, at), counted));
}

Spot tally_pick(Obligation *obligation, size_t total) {
    Flat *flat = &obligation->flat;
    const PlaceTotal count = flat->place_totals.items[total];
    if (!places_total_counts(count.term))
        return (Spot){0};
    const Spot at = new_spot(flat);
    flat_add(flat,
             flat_provided(flat, is_positive(flat, count.value), counts_spot(flat, &count, at)),
             ORIGIN_BAG);
    return at;
}

void tally_test(Obligation *obligation, size_t total, Spot at) {
    Flat *flat = &obligation->flat;
    const PlaceTotal count = flat->place_totals.items[total];
    const Expr *counted = counts_spot(flat, &count, accepted(flat, at));
    if (counted && counted->kind != EXPR_FALSE)
        flat_add(flat,
                 flat_provided(flat, counted, is_positive(flat, flat_settled(flat, count.value))),
                 ORIGIN_BAG);
}

static int64_t small_size(const Expr *size) {
    return size->kind == EXPR_NUMBER && mpz_sgn(size->number) >= 0 &&
                   mpz_cmp_ui(size->number, MOST_PLACES_WRITTEN) <= 0
               ? integer_get(size->number)
               : -1;
}

static const Expr *written_out(Flat *flat, const PlaceTotal *total, int64_t rows, int64_t columns) {
    const bool is_product = total->term->kind == EXPR_BAG_PRODUCT;
    const Expr *whole = expr_int(flat->arena, is_product);
    for (int64_t i = 0; i < rows * columns && whole; i++) {
        const Spot at = {expr_int(flat->arena, i / columns + 1),
                         expr_int(flat->arena, i % columns + 1)};
        whole = flat_join(flat, is_product ? EXPR_MULTIPLY : EXPR_ADD, whole,
                          places_share(flat, total, at));
    }
    return flat_fold(flat, whole);
}

static const Expr *as_ranges(Flat *flat, const PlaceTotal *total) {
    Arena *arena = flat->arena;
    const ExprKind kind = total->term->kind == EXPR_BAG_PRODUCT ? EXPR_PRODUCT : EXPR_SUM;
    const Expr *one = expr_int(arena, 1);
    const bool in_grid = flat->stage.game->plan.rows != NULL;
    const Spot at = {in_grid ? expr_name(arena, "#row") : one, expr_name(arena, "#column")};
    const Expr *whole = places_share(flat, total, at);
    whole =
        whole ? expr_range(arena, kind, at.column->name, one, total->floor->columns, whole) : NULL;
    return whole && in_grid ? expr_range(arena, kind, at.row->name, one, total->floor->rows, whole)
                            : whole;
}

bool tally_spell_out(Obligation *obligation, size_t total) {
    Flat *flat = &obligation->flat;
    const PlaceTotal whole = flat->place_totals.items[total];
    const int64_t rows = small_size(whole.floor->rows), columns = small_size(whole.floor->columns);
    const Expr *value = rows >= 0 && columns >= 0 && rows * columns <= MOST_PLACES_WRITTEN
                            ? written_out(flat, &whole, rows, columns)
                            : as_ranges(flat, &whole);
    flat_add(flat, flat_join(flat, EXPR_EQUAL, whole.value, value), ORIGIN_RULE);
    return value != NULL;
}

static bool add_patch(Flat *flat, const Moment *moment, const Expr *claim, const Expr *guard,
                      const Expr *size) {
    if (!claim || !guard || !size)
        return false;
    const PlaceTotal patch = {SHARE_WITH_HOLES,
                              expr_binder(flat->arena, EXPR_BAG_COUNT, "#entry", claim), moment,
                              moment->floor, flat_unknown(flat, "a patch")};
    LIST_PUSH(flat->arena, &flat->place_totals, patch);
    flat_add(
        flat,
        flat_provided(flat, flat_fold(flat, guard), flat_join(flat, EXPR_EQUAL, patch.value, size)),
        ORIGIN_RULE);
    return true;
}

static const Expr *is_between(Flat *flat, const Expr *low, const Expr *term, const Expr *high) {
    return flat_join(flat, EXPR_AND, flat_join(flat, EXPR_AT_MOST, low, term),
                     flat_join(flat, EXPR_AT_MOST, term, high));
}

typedef struct {
    const Expr *claim; // about the place
    const Expr *guard; // where `size` is right
    const Expr *size;
} Extent;

static Extent extent_of(Flat *flat, Stripes stripes, ExprKind axis, const Expr *side) {
    Arena *arena = flat->arena;
    const Expr *first = flat_fixed(flat, flat_accept(flat, stripes.first));
    const Expr *place = expr_leaf(arena, axis), *step = expr_int(arena, stripes.step);
    const Expr *zero = expr_int(arena, 0), *one = expr_int(arena, 1);
    if (stripes.step == 1)
        return (Extent){flat_join(flat, EXPR_AT_LEAST, place, first),
                        is_between(flat, one, first, flat_plus(flat, side, 1)),
                        flat_plus(flat, flat_join(flat, EXPR_SUBTRACT, side, first), 1)};
    const Expr *rest = flat_join(flat, EXPR_MOD, side, step);
    return (Extent){
        flat_join(flat, EXPR_EQUAL, flat_join(flat, EXPR_MOD, place, step),
                  flat_join(flat, EXPR_MOD, first, step)),
        flat_join(flat, EXPR_AND, is_between(flat, one, first, step),
                  flat_join(flat, EXPR_AT_LEAST, side, zero)),
        flat_join(flat, EXPR_ADD, flat_join(flat, EXPR_DIV, side, step),
                  flat_choose(flat, flat_join(flat, EXPR_AT_MOST, first, rest), one, zero))};
}

bool tally_patch(Obligation *obligation, const Moment *moment, Stripes rows, Stripes columns) {
    Flat *flat = &obligation->flat;
    const Extent down = extent_of(flat, rows, EXPR_ROW, moment->floor->rows);
    const Extent across = extent_of(flat, columns, EXPR_COLUMN, moment->floor->columns);
    return add_patch(flat, moment, flat_join(flat, EXPR_AND, down.claim, across.claim),
                     flat_join(flat, EXPR_AND, down.guard, across.guard),
                     flat_join(flat, EXPR_MULTIPLY, down.size, across.size));
}

bool tally_diagonal(Obligation *obligation, const Moment *moment, Spot from, bool leftwards) {
    Flat *flat = &obligation->flat;
    const Floor *floor = moment->floor;
    const Extent down = extent_of(flat, (Stripes){from.row, 1}, EXPR_ROW, floor->rows);
    const Expr *column = flat_fixed(flat, flat_accept(flat, from.column));
    const Expr *room =
        leftwards ? column
                  : flat_plus(flat, flat_join(flat, EXPR_SUBTRACT, floor->columns, column), 1);
    if (!down.claim)
        return false;
    const Expr *along = flat_join(flat, EXPR_SUBTRACT, down.claim->arg[0], down.claim->arg[1]);
    const Expr *on_line =
        flat_join(flat, EXPR_EQUAL, expr_leaf(flat->arena, EXPR_COLUMN),
                  flat_join(flat, leftwards ? EXPR_SUBTRACT : EXPR_ADD, column, along));
    return add_patch(flat, moment, flat_join(flat, EXPR_AND, down.claim, on_line),
                     flat_join(flat, EXPR_AND, down.guard,
                               is_between(flat, expr_int(flat->arena, 0), room, floor->columns)),
                     flat_join(flat, EXPR_MIN, down.size, room));
}

bool tally_trace_back(Obligation *obligation, size_t total) {
    Flat *flat = &obligation->flat;
    const PlaceTotal own = flat->place_totals.items[total];
    const Moment *after = own.moment;
    if (own.kind != SHARE_OWN || !after->from || after->floor == after->from->floor ||
        own.term->kind == EXPR_BAG_PRODUCT || rules_board_wraps(flat->stage.game))
        return false;
    PlaceTotal traced = {SHARE_TRACED, own.term, after, after->from->floor, own.value};
    for (size_t i = 0; i < after->put.count; i++)
        if (!after->put.items[i].source)
            traced.value = flat_join(flat, EXPR_SUBTRACT, traced.value,
                                     places_share(flat, &own, after->put.items[i].at));
    if (traced.value)
        LIST_PUSH(flat->arena, &flat->place_totals, traced);
    return traced.value != NULL;
}

// The weighted shares of a place; or with NULL, the weighted totals.
static const Expr *weighted(Flat *flat, const Tally *tally, const Spot *at) {
    const Expr *sum = expr_int(flat->arena, 0);
    for (size_t i = 0; i < tally->addends.count; i++) {
        const PlaceTotal total = flat->place_totals.items[tally->addends.items[i].total];
        const Expr *weight = flat_accept(flat, tally->addends.items[i].weight);
        sum = flat_join(flat, EXPR_ADD, sum,
                        flat_join(flat, EXPR_MULTIPLY, weight,
                                  at ? places_share(flat, &total, *at) : total.value));
    }
    return sum;
}

static const Expr *comes_out(Flat *flat, const Tally *tally, const Expr *sum) {
    if (tally->modulus != 0)
        return flat_join(flat, EXPR_DIVIDES, expr_int(flat->arena, tally->modulus), sum);
    return flat_join(flat, tally->at_least ? EXPR_AT_LEAST : EXPR_EQUAL, sum,
                     expr_int(flat->arena, 0));
}

// That a place is in the rectangle, and is none of the first `count` that are set apart.
static const Expr *is_other_than(Flat *flat, const Floor *floor, Spot at, const Spot *apart,
                                 size_t count) {
    const Expr *claim = spot_is_inside(flat, floor, at);
    for (size_t i = 0; i < count; i++) {
        const Expr *same = spots_same(flat, at, apart[i]);
        claim =
            same ? flat_join(flat, EXPR_AND, claim, expr_unary(flat->arena, EXPR_NOT, same)) : NULL;
    }
    return claim;
}

bool tally_add_up(Obligation *obligation, const Tally *tally, const ObligationSolver *solver) {
    Flat *flat = &obligation->flat;
    const Floor *floor = NULL;
    for (size_t i = 0; i < tally->addends.count; i++) {
        const PlaceTotal *total = &flat->place_totals.items[tally->addends.items[i].total];
        if ((floor && total->floor != floor) || total->term->kind == EXPR_BAG_PRODUCT)
            return false;
        floor = total->floor;
    }
    const Expr *rest = weighted(flat, tally, NULL);
    if (!floor || !rest)
        return false;
    Spot *apart = ARENA_ARRAY(flat->arena, Spot, tally->apart.count);
    for (size_t i = 0; i < tally->apart.count; i++)
        apart[i] = spot_wrapped(flat, floor, accepted(flat, tally->apart.items[i]));
    Obligation any = obligation_branch(obligation);
    const Spot at = new_spot(&any.flat);
    flat_add(&any.flat, is_other_than(&any.flat, floor, at, apart, tally->apart.count),
             ORIGIN_SUPPOSED);
    any.goal = comes_out(&any.flat, tally, weighted(&any.flat, tally, &at));
    solver->attempt(solver->context, &any);
    if (!obligation_is_met(&any))
        return false;
    for (size_t i = 0; i < tally->apart.count; i++)
        rest = flat_join(flat, EXPR_SUBTRACT, rest,
                         flat_choose(flat, is_other_than(flat, floor, apart[i], apart, i),
                                     weighted(flat, tally, &apart[i]), expr_int(flat->arena, 0)));
    flat_add(flat, comes_out(flat, tally, rest), ORIGIN_RULE);
    return rest != NULL;
}
