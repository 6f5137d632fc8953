// Terms about a board with places: `cell`, and totals over places and over pairs.
#include "base/job.h"
#include "logic/values/print.h"
#include "trusted/obligation/places.h"
#include "trusted/obligation/rules.h"
#include "trusted/terms/meaning.h"

static const Expr *negation(Flat *flat, const Expr *claim) {
    return claim ? expr_unary(flat->arena, EXPR_NOT, claim) : NULL;
}

static const Expr *is_on_board(Flat *flat, const Floor *floor, Spot at) {
    if (rules_board_wraps(flat->stage.game))
        return flat_join(flat, EXPR_AT_LEAST, floor->columns, expr_int(flat->arena, 1));
    return flat_fold(flat, flat_join(flat, EXPR_AND, spot_is_inside(flat, floor, at),
                                     negation(flat, spot_is_hole(flat, at))));
}

bool places_total_counts(const Expr *term) {
    return term->kind == EXPR_BAG_COUNT ||
           (term->kind == EXPR_PAIRS && expr_is_claim(term->arg[0]->arg[0]));
}

static const Expr *as_number(Flat *flat, const Expr *body) {
    return body && expr_is_claim(body)
               ? flat_choose(flat, body, expr_int(flat->arena, 1), expr_int(flat->arena, 0))
               : body;
}

// The body of a sum, product or count, for this value at this place.
static const Expr *body_at(Flat *flat, const Expr *term, const Moment *moment, Spot at,
                           const Expr *value) {
    if (!at.row || !at.column || !value)
        return NULL;
    const Expr *body =
        expr_substitute(flat->arena, term->arg[0], term->name, flat_fixed(flat, value));
    return flatten(
        flat,
        rules_at_place(flat->arena, body, flat_fixed(flat, at.row), flat_fixed(flat, at.column)),
        moment);
}

// The value of a total's variable at a place; or any term, if its body does not use it.
static const Expr *entry_for(Flat *flat, const Expr *term, const Moment *moment, Spot at) {
    return expr_mentions(term->arg[0], term->name) ? places_cell(flat, moment, at) : at.row;
}

static const Expr *own_body_at(Flat *flat, const PlaceTotal *total, Spot at) {
    return body_at(flat, total->term, total->moment, at,
                   entry_for(flat, total->term, total->moment, at));
}

static const Expr *pair_body(Flat *flat, const Expr *pairs, const Expr *first, const Expr *second) {
    const char *names[] = {pairs->arg[0]->name, pairs->name};
    const Expr *values[] = {flat_fixed(flat, second), flat_fixed(flat, first)};
    return first && second
               ? expr_substitute_all(flat->arena, pairs->arg[0]->arg[0], 2, names, values)
               : NULL;
}

// In a ring of one or two places, the last has no neighbour that has not been counted.
static const Expr *share_beside(Flat *flat, const PlaceTotal *total, Spot at) {
    const Moment *moment = total->moment;
    const Expr *length = moment->floor->columns, *zero = expr_int(flat->arena, 0), *share = zero;
    for (int64_t down = 0; down <= (flat->stage.game->plan.rows != NULL); down++) {
        const Spot next = spot_wrapped(
            flat, moment->floor,
            (Spot){flat_plus(flat, at.row, down), flat_plus(flat, at.column, 1 - down)});
        const Expr *there =
            rules_board_wraps(flat->stage.game)
                ? flat_join(flat, EXPR_OR, flat_join(flat, EXPR_LESS, at.column, length),
                            flat_join(flat, EXPR_GREATER, length, expr_int(flat->arena, 2)))
                : is_on_board(flat, moment->floor, next);
        const Expr *pairs = total->term, *first = entry_for(flat, pairs, moment, at);
        const Expr *body =
            pair_body(flat, pairs, first, entry_for(flat, pairs->arg[0], moment, next));
        share =
            flat_join(flat, EXPR_ADD, share,
                      flat_choose(flat, there, as_number(flat, flatten(flat, body, moment)), zero));
    }
    return share;
}

// Itself a total: over the places that come later.
static const Expr *share_before(Flat *flat, const PlaceTotal *total, Spot at) {
    Arena *arena = flat->arena;
    const Expr *second = expr_name(arena, "#later");
    const Expr *body = pair_body(flat, total->term, places_cell(flat, total->moment, at), second);
    if (!body || !at.row || !at.column)
        return NULL;
    const Expr *later = rules_is_later(arena, flat->stage.game, flat_fixed(flat, at.row),
                                       flat_fixed(flat, at.column));
    return flatten(
        flat,
        expr_is_claim(body)
            ? expr_binder(arena, EXPR_BAG_COUNT, second->name, claims_both(arena, later, body))
            : expr_binder(arena, EXPR_BAG_SUM, second->name,
                          expr_ternary(arena, EXPR_IF, later, body, expr_int(arena, 0))),
        total->moment);
}

// What the entry at a place of the row before adds to a total after it, wherever it has gone.
static const Expr *share_traced(Flat *flat, const PlaceTotal *total, Spot at) {
    const Moment *moment = total->moment;
    const Expr *zero = expr_int(flat->arena, 0), *one = at.row, *share = zero;
    const Expr *first = moment->corner.column, *beyond = first, *moved = first;
    PlaceTotal own = *total;
    own.kind = SHARE_OWN;
    for (size_t i = 0; i < moment->taken.count; i++)
        beyond = flat_join(flat, EXPR_ADD, beyond, moment->taken.items[i].length);
    for (size_t i = 0; i < moment->put.count; i++)
        moved = flat_join(flat, EXPR_ADD, moved, moment->put.items[i].length);
    Runs runs = moment->put;
    LIST_CLONE(flat->arena, &runs);
    LIST_PUSH(flat->arena, &runs, (Run){{one, one}, flat_plus(flat, first, -1), NULL, one, 0});
    LIST_PUSH(flat->arena, &runs, (Run){{one, moved}, total->floor->columns, NULL, beyond, 0});
    for (size_t i = 0; i < runs.count; i++) {
        const Run *run = &runs.items[i];
        if (!run->source)
            continue;
        const Expr *along = flat_join(flat, EXPR_SUBTRACT, at.column, run->source);
        const Expr *within = flat_join(flat, EXPR_AND, flat_join(flat, EXPR_AT_LEAST, along, zero),
                                       flat_join(flat, EXPR_LESS, along, run->length));
        const Spot there = {one, flat_join(flat, EXPR_ADD, run->at.column, along)};
        share = flat_join(flat, EXPR_ADD, share,
                          flat_choose(flat, within, places_share(flat, &own, there), zero));
    }
    return share;
}

static const Expr *is_left_out(Flat *flat, const PlaceTotal *total, Spot at) {
    return total->kind == SHARE_WITH_HOLES ? expr_leaf(flat->arena, EXPR_FALSE)
                                           : spot_is_hole(flat, at);
}

const Expr *places_share(Flat *flat, const PlaceTotal *total, Spot at) {
    enum { STEPS_FOR_A_SHARE = 300 };
    const Expr *term = total->term;
    if (!job_spend(STEPS_FOR_A_SHARE))
        return NULL;
    if (total->kind == SHARE_TRACED)
        return share_traced(flat, total, at);
    const Expr *nothing = expr_int(flat->arena, term->kind == EXPR_BAG_PRODUCT);
    const Expr *hole = is_left_out(flat, total, at);
    if (hole && hole->kind == EXPR_TRUE)
        return nothing;
    const Expr *share = term->kind != EXPR_PAIRS ? as_number(flat, own_body_at(flat, total, at))
                        : term->arg[0]->kind == EXPR_BESIDE ? share_beside(flat, total, at)
                                                            : share_before(flat, total, at);
    return flat_fold(flat, flat_choose(flat, hole, nothing, share));
}

const Expr *places_is_counted(Flat *flat, const PlaceTotal *total, Spot at) {
    if (total->term->kind == EXPR_PAIRS)
        return flat_join(flat, EXPR_AT_LEAST, places_share(flat, total, at),
                         expr_int(flat->arena, 1));
    return flat_fold(flat, flat_join(flat, EXPR_AND, negation(flat, is_left_out(flat, total, at)),
                                     own_body_at(flat, total, at)));
}

static const Expr *unknown_part(Flat *flat, const Expr *term, const Moment *moment,
                                const char *which) {
    return flat_unknown_total(
        flat, term, moment,
        arena_format(flat->arena, "%s %s", print_expr(flat->arena, term), which));
}

// The frame rule: a total before or after a shape is that of its entries and that of the rest.
static const Expr *with_runs(Flat *flat, const Expr *term, const Moment *moment, const Runs *runs,
                             const Expr *rest, const Expr *const *stretches) {
    for (size_t i = 0; i < runs->count; i++) {
        const Run *run = &runs->items[i];
        rest = flat_join(flat, term->kind == EXPR_BAG_PRODUCT ? EXPR_MULTIPLY : EXPR_ADD, rest,
                         run->source
                             ? stretches[run->stretch]
                             : as_number(flat, body_at(flat, term, moment, run->at, run->value)));
    }
    return rest;
}

static void frame(Flat *flat, const PlaceTotal *total) {
    const Moment *after = total->moment, *before = after->from;
    const Expr *term = total->term;
    if (!before || !after->shape || term->kind == EXPR_PAIRS ||
        !flat_means_the_same(flat, term, before, after) ||
        (after->floor != before->floor && expr_contains(term, EXPR_INDEX)))
        return;
    const Expr *stretches[MOST_STRETCHES];
    for (size_t i = 0; i < after->shape->stretches; i++)
        stretches[i] = unknown_part(flat, term, before, "of a stretch");
    const Expr *rest = after->shape->at_start && after->shape->at_end
                           ? expr_int(flat->arena, term->kind == EXPR_BAG_PRODUCT)
                           : unknown_part(flat, term, before, "of the rest");
    const Expr *was = places_flatten(flat, term, before);
    flat_add(flat,
             flat_join(flat, EXPR_EQUAL, was,
                       with_runs(flat, term, before, &after->taken, rest, stretches)),
             ORIGIN_RULE);
    flat_add(flat,
             flat_join(flat, EXPR_EQUAL, total->value,
                       with_runs(flat, term, before, &after->put, rest, stretches)),
             ORIGIN_RULE);
}

static const Expr *total_of(Flat *flat, const Expr *term, const Moment *moment) {
    const FloorPlan *plan = &flat->stage.game->plan;
    if (expr_is_plain_count(term)) {
        if (!plan->holes && !plan->picture.rows)
            return flat_fold(
                flat, flat_join(flat, EXPR_MULTIPLY, moment->floor->rows, moment->floor->columns));
        moment = flat->initial;
    }
    for (size_t i = 0; i < flat->place_totals.count; i++) {
        const PlaceTotal *old = &flat->place_totals.items[i];
        if (old->kind == SHARE_OWN && old->moment == moment && expr_same(old->term, term))
            return old->value;
    }
    if (flat_is_bound(flat, term))
        return NULL;
    const char *wish = flat_name_at(flat, moment, print_expr(flat->arena, term));
    const PlaceTotal total = {
        SHARE_OWN, term, moment, moment->floor,
        flat_unknown_total(flat, term, moment, arena_format(flat->arena, "(%s)", wish))};
    LIST_PUSH(flat->arena, &flat->place_totals, total);
    frame(flat, &total);
    return total.value;
}

const Expr *places_flatten(Flat *flat, const Expr *term, const Moment *moment) {
    Arena *arena = flat->arena;
    if (!moment->floor)
        return NULL;
    if (term->kind == EXPR_BAG_ALL)
        return flat_join(flat, EXPR_EQUAL, total_of(flat, failures_of(arena, term), moment),
                         expr_int(arena, 0));
    if (term->kind != EXPR_CELL && term->kind != EXPR_ON_BOARD)
        return total_of(flat, term, moment);
    const Expr *place[2] = {expr_int(arena, 1), expr_int(arena, 1)};
    const Expr *whole = expr_leaf(arena, EXPR_TRUE);
    for (size_t i = 0, axes = expr_arity(term); i < axes; i++) {
        const Expr *coordinate = flat_fold(flat, flatten(flat, term->arg[i], moment));
        if (!coordinate)
            return NULL;
        whole = claims_both(arena, whole, meaning_is_integer(arena, coordinate));
        place[i + 1 == axes] = flat_integer(flat, coordinate);
    }
    const Spot at = {place[0], place[1]};
    if (term->kind == EXPR_CELL)
        return places_cell(flat, moment, spot_wrapped(flat, moment->floor, at));
    const Expr *on_board = is_on_board(flat, moment->floor, at);
    return on_board ? claims_both(arena, whole, on_board) : NULL;
}
