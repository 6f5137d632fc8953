// The share is worked out on one large sample board, whose places are then named by the terms that
// the game and the total compare them with.
#include "proof/pattern.h"

#include "base/random.h"
#include "game/search/sample.h"
#include "proof/spots.h"
#include "trusted/obligation/places.h"

enum { SIDE = 32, LONGEST_PERIOD = 8, MOST_PATCHES = 12, NEAR = 2, SAMPLES_TRIED = 60 };

typedef struct {
    Obligation *obligation;
    Flat flat; // a copy, to work in
    PlaceTotal total;
    Scene scene;
    ExprList anchors;
    int64_t rows, columns;
    int64_t left[SIDE + 2][SIDE + 2]; // of each share, once the patches so far are taken off
    bool apart[SIDE + 2][SIDE + 2];
    Tally *tally;
} Sketch;

static const Expr *share_anywhere(Flat *flat, const PlaceTotal *total) {
    const Expr *row =
        flat->stage.game->plan.rows ? expr_name(flat->arena, "#row") : expr_int(flat->arena, 1);
    return places_share(flat, total, (Spot){row, expr_name(flat->arena, "#column")});
}

static bool is_before(const Expr *term) {
    return term->kind == EXPR_PAIRS && term->arg[0]->kind == EXPR_BEFORE;
}

bool pattern_is_plain(const Flat *flat, size_t total) {
    Flat copy = flat_clone(flat);
    const PlaceTotal *which = &flat->place_totals.items[total];
    if (is_before(which->term))
        return which->moment == flat->initial && !flat->stage.any_board;
    return which->kind == SHARE_OWN && share_anywhere(&copy, which);
}

static int64_t period_of(const Expr *expr, int64_t period) {
    const Expr *modulus = expr->kind == EXPR_MOD         ? expr->arg[1]
                          : expr->kind == EXPR_DIVIDES   ? expr->arg[0]
                          : expr->kind == EXPR_CONGRUENT ? expr->arg[2]
                                                         : NULL;
    int64_t own = expr->kind == EXPR_EVEN || expr->kind == EXPR_ODD ? 2 : 1;
    if (modulus && (!value_in(modulus, &(Scene){0}, &own) || own < 1))
        own = 1;
    int64_t both = period;
    while (both % own != 0 && both <= LONGEST_PERIOD)
        both += period;
    for (size_t i = 0; i < expr_arity(expr) && both <= LONGEST_PERIOD; i++)
        both = period_of(expr->arg[i], both);
    return both;
}

// Sides are large, and other names lie well inside them and apart from each other.
static bool choose_values(Sketch *sketch, const Expr *share, Random *random) {
    Flat *flat = &sketch->flat;
    const Floor *floor = sketch->total.floor;
    StringList names = {0};
    expr_free_names(flat->arena, floor->rows, &names);
    expr_free_names(flat->arena, floor->columns, &names);
    const size_t sides = names.count;
    expr_free_names(flat->arena, share, &names);
    sketch->scene.names = NULL;
    for (size_t i = 0, inner = 0; i < names.count; i++) {
        if (names.items[i][0] == '#')
            continue;
        const int64_t value = i < sides ? random_between(random, SIDE / 3, SIDE)
                                        : 6 + 6 * (int64_t)inner++ + random_between(random, 0, 1);
        sketch->scene.names = binding_add(flat->arena, sketch->scene.names, names.items[i],
                                          arena_int(flat->arena, value));
    }
    for (size_t i = 0; i < flat->facts.count; i++) {
        bool holds = true;
        int64_t steps = 200;
        if (eval_claim_within(flat->facts.items[i].claim, &sketch->scene, &steps, &holds, NULL) ==
                EVAL_OK &&
            !holds)
            return false;
    }
    return value_in(floor->rows, &sketch->scene, &sketch->rows) &&
           value_in(floor->columns, &sketch->scene, &sketch->columns) && sketch->rows <= SIDE &&
           sketch->columns <= SIDE &&
           (sketch->rows > SIDE / 2 || floor->rows->kind == EXPR_NUMBER) &&
           (sketch->columns > SIDE / 2 || floor->columns->kind == EXPR_NUMBER);
}

static bool work_out_shares(Sketch *sketch, const Expr *share) {
    Arena *arena = sketch->flat.arena;
    for (int64_t r = 1; r <= sketch->rows; r++) {
        const Binding row = {"#row", arena_int(arena, r), sketch->scene.names};
        for (int64_t c = 1; c <= sketch->columns; c++) {
            const Binding column = {"#column", arena_int(arena, c), &row};
            if (!value_in(share, &(Scene){.names = &column}, &sketch->left[r][c]))
                return false;
        }
    }
    return true;
}

static void look_at(Sketch *sketch, const Expr *claim, Spots *odd_ones) {
    Spots found = {0};
    if (expr_is_claim(claim) && spots_where(sketch->obligation, claim, &found))
        for (size_t i = 0; i < found.count; i++)
            spots_add(sketch->flat.arena, odd_ones, found.items[i]);
    for (int of_rows = 0; of_rows < 2; of_rows++) {
        const ExprList anchors = spots_anchors(sketch->obligation, claim, of_rows);
        LIST_APPEND(sketch->flat.arena, &sketch->anchors, &anchors);
    }
}

// Holes, and squares that start differently, are set apart.
static void find_odd_ones(Sketch *sketch) {
    const FloorPlan *plan = &sketch->flat.stage.game->plan;
    Spots odd_ones = {0};
    LIST_PUSH(sketch->flat.arena, &sketch->anchors, sketch->total.floor->rows);
    LIST_PUSH(sketch->flat.arena, &sketch->anchors, sketch->total.floor->columns);
    look_at(sketch, sketch->total.term->arg[0], &odd_ones);
    if (plan->holes)
        look_at(sketch, plan->holes, &odd_ones);
    const Runs *items = &sketch->flat.initial->put;
    for (size_t i = 0; sketch->total.moment == sketch->flat.initial && i < plan->start.count; i++)
        look_at(sketch, plan->start.items[i].claim, &odd_ones);
    for (size_t i = 0; sketch->total.moment == sketch->flat.initial && i < items->count; i++)
        LIST_PUSH(sketch->flat.arena, &sketch->anchors, items->items[i].at.column);
    sketch->tally->apart = spots_affecting(&sketch->flat, sketch->total.term, &odd_ones);
    for (size_t i = 0; i < sketch->tally->apart.count; i++) {
        int64_t r = 0, c = 0;
        if (value_in(sketch->tally->apart.items[i].row, &sketch->scene, &r) &&
            value_in(sketch->tally->apart.items[i].column, &sketch->scene, &c) && r >= 1 &&
            c >= 1 && r <= SIDE && c <= SIDE)
            sketch->apart[r][c] = true;
    }
}

static const Expr *name_for(Sketch *sketch, int64_t value) {
    for (int64_t gap = 0; gap <= NEAR && value > NEAR; gap++) {
        for (size_t i = 0; i < sketch->anchors.count; i++) {
            int64_t anchor = 0;
            if (value_in(sketch->anchors.items[i], &sketch->scene, &anchor) &&
                (value - anchor == gap || anchor - value == gap))
                return flat_plus(&sketch->flat, sketch->anchors.items[i], value - anchor);
        }
    }
    return expr_int(sketch->flat.arena, value);
}

static bool weigh(Sketch *sketch, bool added, int64_t weight) {
    const size_t newest = obligation_flat(sketch->obligation)->place_totals.count - 1;
    LIST_PUSH(sketch->flat.arena, &sketch->tally->addends,
              (Addend){expr_int(sketch->flat.arena, -weight), newest});
    return added;
}

static bool take_off_patch(Sketch *sketch, int64_t r, int64_t c, int64_t step, int64_t weight) {
    for (int64_t row = r; row <= sketch->rows; row += step)
        for (int64_t column = c; column <= sketch->columns; column += step)
            sketch->left[row][column] -= weight;
    const bool is_line = !sketch->flat.stage.game->plan.rows;
    const Stripes rows = {step > 1 ? expr_int(sketch->flat.arena, r) : name_for(sketch, r),
                          is_line ? 1 : step};
    const Stripes columns = {step > 1 ? expr_int(sketch->flat.arena, c) : name_for(sketch, c),
                             step};
    return weight == 0 ||
           weigh(sketch, tally_patch(sketch->obligation, sketch->total.moment, rows, columns),
                 weight);
}

// The value that most places of one class have, if more than half do.
static int64_t usual_share(const Sketch *sketch, int64_t r, int64_t c, int64_t step) {
    int64_t leader = 0, lead = 0;
    for (int64_t row = r; row <= sketch->rows; row += step) {
        for (int64_t column = c; column <= sketch->columns; column += step) {
            leader = lead == 0 ? sketch->left[row][column] : leader;
            lead += sketch->left[row][column] == leader ? 1 : -1;
        }
    }
    return leader;
}

static bool take_off_what_begins(Sketch *sketch, int64_t r, int64_t c) {
    const int64_t weight = sketch->left[r][c];
    for (int64_t slant = -1; slant <= 1 && r < sketch->rows; slant += 2) {
        if (sketch->left[r + 1][c] == weight || sketch->left[r + 1][c + slant] != weight ||
            sketch->left[r][c + 1] == weight)
            continue;
        for (int64_t k = 0;
             r + k <= sketch->rows && c + slant * k >= 1 && c + slant * k <= sketch->columns; k++)
            sketch->left[r + k][c + slant * k] -= weight;
        const Spot from = {name_for(sketch, r), name_for(sketch, c)};
        return weigh(sketch,
                     tally_diagonal(sketch->obligation, sketch->total.moment, from, slant < 0),
                     weight);
    }
    return take_off_patch(sketch, r, c, 1, weight);
}

static bool fit_patches(Sketch *sketch, int64_t period) {
    for (int64_t r = 1; r <= period && r <= sketch->rows; r++)
        for (int64_t c = 1; c <= period; c++)
            if (!take_off_patch(sketch, r, c, period, usual_share(sketch, r, c, period)))
                return false;
    size_t patches = 0;
    for (int64_t r = 1; r <= sketch->rows; r++)
        for (int64_t c = 1; c <= sketch->columns; c++)
            if (sketch->left[r][c] != 0 && !sketch->apart[r][c] &&
                (++patches > MOST_PATCHES || !take_off_what_begins(sketch, r, c)))
                return false;
    return true;
}

bool pattern_guess(Obligation *obligation, size_t total, Tally *tally) {
    const Flat *flat = obligation_flat(obligation);
    Sketch *sketch = ARENA_NEW(flat->arena, Sketch);
    sketch->obligation = obligation;
    sketch->flat = flat_clone(flat);
    sketch->total = flat->place_totals.items[total];
    sketch->tally = tally;
    const Expr *share = share_anywhere(&sketch->flat, &sketch->total);
    const int64_t period = share ? period_of(share, 1) : 1;
    Random random = {1};
    bool chosen = false;
    for (size_t i = 0; i < SAMPLES_TRIED && share && !chosen; i++)
        chosen = choose_values(sketch, share, &random);
    if (!chosen || period > LONGEST_PERIOD || !work_out_shares(sketch, share))
        return false;
    *tally = (Tally){0};
    LIST_PUSH(flat->arena, &tally->addends, (Addend){expr_int(flat->arena, 1), total});
    find_odd_ones(sketch);
    return fit_patches(sketch, period);
}
