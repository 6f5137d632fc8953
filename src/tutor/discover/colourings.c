#include "tutor/discover/colourings.h"

#include <stdlib.h>

#include "base/job.h"
#include "tutor/discover/lattice.h"
#include "tutor/discover/place_terms.h"
#include "tutor/discover/terms.h"

enum {
    MOST_COLOURS = 6,
    MOST_COUNTED = 4, // values that are each counted on their own
    MOST_GUESSES = 4,
    MOST_WEIGHED_PLACES = 150,
    COST_OF_ORDER = 40,
    COST_OF_PLACES = 1000,
};

// The largest weight to try, by the number of colours.
static const int64_t HEAVIEST[MOST_COLOURS + 1] = {0, 1, 5, 2, 1, 1, 1};

// Some terms about a board, and what the evidence does to them: a row of changes for each move, and
// for each goal.
typedef struct {
    ExprList terms;
    int64_t *moves;
    int64_t *goals;
} Measures;

typedef struct {
    PlaceGuess guess;
    const bool *rules_out; // each goal
    int64_t cost;          // how hard it is to see
    bool needs_places;     // it says more than a plain total does
} Candidate;

typedef struct {
    Arena *arena;
    const Evidence *evidence;
    const Expr *entry;
    LIST(Candidate) candidates;
} Colourist;

// Its terms are for the caller to fill in.
static Measures new_measures(const Colourist *colourist, size_t width) {
    const Evidence *evidence = colourist->evidence;
    int64_t *rows = ARENA_ARRAY(colourist->arena, int64_t,
                                (evidence->moves.count + evidence->goals.count) * width);
    return (Measures){.moves = rows, .goals = rows + evidence->moves.count * width};
}

// The moves, and then from the start to each goal.
static Transition transition_at(const Evidence *evidence, size_t row) {
    if (row < evidence->moves.count)
        return evidence->moves.items[row];
    return (Transition){evidence->setup->start, evidence->goals.items[row - evidence->moves.count]};
}

static int64_t weighed(const Measures *measures, const int64_t *rows, size_t row,
                       const int64_t *weights) {
    int64_t total = 0;
    for (size_t i = 0; i < measures->terms.count; i++)
        total += weights[i] * rows[row * measures->terms.count + i];
    return total;
}

static void consider(Colourist *colourist, const Measures *measures, const int64_t *weights,
                     const size_t *tints, int64_t cost) {
    const Evidence *evidence = colourist->evidence;
    int64_t modulus = 0, factor = 0;
    bool even = true;
    for (size_t i = 0; i < measures->terms.count; i++) {
        if (factor == 0 && weights[i] < 0)
            return; // its negation is tried too
        factor = int64_gcd(factor, weights[i]);
        cost += 2 * int64_abs(weights[i]) + (weights[i] < 0);
    }
    for (size_t row = 0; row < evidence->moves.count && modulus != 1 && factor == 1; row++)
        modulus = int64_gcd(modulus, weighed(measures, measures->moves, row, weights));
    if (factor != 1 || modulus == 1 || !job_spend(evidence->moves.count))
        return;
    for (size_t i = 1; i < measures->terms.count; i++)
        even =
            even && (modulus ? (weights[i] - weights[0]) % modulus == 0 : weights[i] == weights[0]);
    bool *rules_out = ARENA_ARRAY(colourist->arena, bool, evidence->goals.count);
    for (size_t row = 0; row < evidence->goals.count; row++) {
        const int64_t change = weighed(measures, measures->goals, row, weights);
        rules_out[row] = modulus ? change % modulus != 0 : change != 0;
    }
    const Kept kept = {weighted_sum(colourist->arena, &measures->terms, weights), modulus};
    LIST_PUSH(colourist->arena, &colourist->candidates,
              (Candidate){{kept, tints}, rules_out, cost + (modulus ? 2 : 0), !even});
}

static void try_weights(Colourist *colourist, const Measures *measures, int64_t heaviest,
                        const size_t *tints, int64_t cost) {
    int64_t weights[MOST_COLOURS];
    const size_t count = measures->terms.count;
    for (size_t i = 0; i < count; i++)
        weights[i] = heaviest;
    for (size_t turned = 0; turned < count;) {
        consider(colourist, measures, weights, tints, cost);
        for (turned = 0; turned < count && weights[turned]-- == -heaviest; turned++)
            weights[turned] = heaviest;
    }
}

// What an entry adds to its colour: 1 if it is the counted value, or with none counted, itself.
static int64_t share_of(mpz_srcptr entry, mpz_srcptr counted) {
    if (counted)
        return mpz_cmp(entry, counted) == 0;
    return mpz_fits_sint_p(entry) ? integer_get(entry) : 0;
}

static Measures by_tint(const Colourist *colourist, size_t colours, const size_t *tints,
                        mpz_srcptr counted) {
    const Evidence *evidence = colourist->evidence;
    const Measures measures = new_measures(colourist, colours);
    for (size_t row = 0; row < evidence->moves.count + evidence->goals.count; row++) {
        const Transition step = transition_at(evidence, row);
        const size_t first = step.before.count - evidence->places;
        for (size_t place = 0; place < evidence->places; place++)
            if (step.after.values[first + place] != step.before.values[first + place])
                measures.moves[row * colours + tints[place] - 1] +=
                    share_of(step.after.values[first + place], counted) -
                    share_of(step.before.values[first + place], counted);
    }
    return measures;
}

// `where` is a claim about the place, or NULL for every place.
static const Expr *total_where(const Colourist *colourist, const Expr *where, mpz_srcptr counted) {
    Arena *arena = colourist->arena;
    const Expr *v = colourist->entry;
    if (!counted)
        return over_entries(arena, EXPR_BAG_SUM, v,
                            where ? expr_ternary(arena, EXPR_IF, where, v, expr_int(arena, 0)) : v);
    const Expr *is_counted = expr_binary(
        arena, EXPR_EQUAL, v, value_term(arena, colourist->evidence->setup->game, counted));
    return over_entries(arena, EXPR_BAG_COUNT, v,
                        where ? expr_binary(arena, EXPR_AND, is_counted, where) : is_counted);
}

static void try_colouring(Colourist *colourist, const Expr *term, int64_t colours,
                          mpz_srcptr counted, int64_t cost) {
    Arena *arena = colourist->arena;
    const Evidence *evidence = colourist->evidence;
    size_t *tints = ARENA_ARRAY(arena, size_t, evidence->places);
    Scene scene = *evidence->setup->scene;
    unsigned used = 0;
    for (size_t place = 0; place < evidence->places; place++) {
        int64_t value = 0;
        scene.place = geometry_square(evidence->setup->geometry, place);
        value_in(term, &scene, &value);
        tints[place] = 1 + (size_t)residue_of(value, colours);
        used |= 1U << (tints[place] - 1);
    }
    if (used + 1 != 1U << colours)
        return;
    ExprList terms = {0};
    for (int64_t colour = 0; colour < colours; colour++)
        LIST_PUSH(arena, &terms,
                  total_where(colourist,
                              colours > 1 ? residue_is(arena, term, colours, colour) : NULL,
                              counted));
    Measures measures = by_tint(colourist, terms.count, tints, counted);
    measures.terms = terms;
    try_weights(colourist, &measures, HEAVIEST[colours], colours > 1 ? tints : NULL,
                cost + 8 * colours);
}

// Checks and diagonals come first, then stripes, and then blocks.
static void try_colourings(Colourist *colourist, mpz_srcptr counted, int64_t cost) {
    Arena *arena = colourist->arena;
    try_colouring(colourist, expr_int(arena, 0), 1, counted, cost);
    const Expr *r = expr_leaf(arena, EXPR_ROW), *c = expr_leaf(arena, EXPR_COLUMN);
    const bool is_grid = colourist->evidence->setup->geometry->rows > 0;
    const Expr *lines[] = {is_grid ? expr_binary(arena, EXPR_ADD, r, c)
                                   : expr_leaf(arena, EXPR_INDEX),
                           expr_binary(arena, EXPR_SUBTRACT, r, c), r, c};
    for (int64_t colours = 2; colours <= MOST_COLOURS; colours++)
        for (size_t i = 0; i < (is_grid ? COUNT_OF(lines) : 1); i++)
            try_colouring(colourist, lines[i], colours, counted, cost + (int64_t)i);
    if (!is_grid)
        return;
    const Expr *halves =
        expr_binary(arena, EXPR_ADD, with_number(arena, shifted(arena, r, 1), EXPR_DIV, 2),
                    with_number(arena, shifted(arena, c, 1), EXPR_DIV, 2));
    try_colouring(colourist, expr_binary(arena, EXPR_MULTIPLY, r, c), 2, counted, cost + 8);
    try_colouring(colourist, halves, 2, counted, cost + 10);
}

// These are worked out by the evaluator, which is too slow for more than a few terms.
static void try_terms(Colourist *colourist, ExprList terms) {
    const Evidence *evidence = colourist->evidence;
    Measures measures = new_measures(colourist, terms.count);
    measures.terms = terms;
    Arena *scratch = arena_new();
    bool known = true;
    for (size_t row = 0; known && row < evidence->moves.count + evidence->goals.count; row++) {
        const Transition step = transition_at(evidence, row);
        for (size_t i = 0; i < terms.count; i++) {
            const Expr *change =
                expr_binary(scratch, EXPR_SUBTRACT, expr_unary(scratch, EXPR_AFTER, terms.items[i]),
                            terms.items[i]);
            known =
                known &&
                value_in(change, board_scene(scratch, evidence->setup, &step.before, &step.after),
                         &measures.moves[row * terms.count + i]);
        }
        arena_clear(scratch);
    }
    arena_free(scratch);
    if (known)
        try_weights(colourist, &measures, 1, NULL, COST_OF_ORDER);
}

// Where entries change places: the pairs that are out of order, the colour under the least entry,
// which is the gap of a sliding puzzle, and each entry times its place.
static void try_order(Colourist *colourist) {
    Arena *arena = colourist->arena;
    const Evidence *evidence = colourist->evidence;
    const Game *game = evidence->setup->game;
    const Expr *v = colourist->entry;
    const Expr *place = evidence->setup->geometry->rows > 0
                            ? expr_binary(arena, EXPR_ADD, expr_leaf(arena, EXPR_ROW),
                                          expr_leaf(arena, EXPR_COLUMN))
                            : expr_leaf(arena, EXPR_INDEX);
    ExprList terms = {0};
    if (evidence->values.count > 2) {
        LIST_PUSH(arena, &terms, pairs_compared(arena, game, EXPR_GREATER));
        LIST_PUSH(
            arena, &terms,
            total_where(colourist, residue_is(arena, place, 2, 0), evidence->values.items[0]));
    }
    LIST_PUSH(arena, &terms,
              over_entries(arena, EXPR_BAG_SUM, v, expr_binary(arena, EXPR_MULTIPLY, place, v)));
    try_terms(colourist, terms);
}

static int64_t least_residue(int64_t weight, int64_t modulus) {
    const int64_t residue = modulus ? residue_of(weight, modulus) : weight;
    return modulus && 2 * residue > modulus ? residue - modulus : residue;
}

// The places that have this tint, row by row.
static const Expr *places_with(const Colourist *colourist, const size_t *tints, size_t tint) {
    Arena *arena = colourist->arena;
    const Evidence *evidence = colourist->evidence;
    ExprList rows = {0}, columns = {0};
    for (size_t place = 0; place < evidence->places; place++) {
        const Geometry *geometry = evidence->setup->geometry;
        const Square square = geometry_square(geometry, place);
        if (tints[place] == tint)
            LIST_PUSH(arena, &columns,
                      with_number(arena, expr_leaf(arena, square.row ? EXPR_COLUMN : EXPR_INDEX),
                                  EXPR_EQUAL, (int64_t)square.column));
        if (columns.count == 0 || (place + 1 < evidence->places &&
                                   geometry_square(geometry, place + 1).row == square.row))
            continue;
        const Expr *across = expr_any_of(arena, &columns);
        const Expr *row =
            with_number(arena, expr_leaf(arena, EXPR_ROW), EXPR_EQUAL, (int64_t)square.row);
        LIST_PUSH(arena, &rows, square.row ? expr_binary(arena, EXPR_AND, row, across) : across);
        columns = (ExprList){0};
    }
    return expr_any_of(arena, &rows);
}

// Places of one weight get one colour, and those of none stay light.
static void consider_weighting(Colourist *colourist, const Weighting *weighting,
                               mpz_srcptr counted) {
    const size_t places = colourist->evidence->places;
    int64_t weights[MOST_TINTS] = {0}, sign = 0;
    size_t *tints = ARENA_ARRAY(colourist->arena, size_t, places), colours = 1;
    for (size_t place = 0; place < places; place++) {
        const int64_t weight = least_residue(weighting->weights[place], weighting->modulus);
        sign = sign ? sign : (weight > 0) - (weight < 0);
        size_t colour = 0;
        while (colour < colours && weights[colour] != sign * weight)
            colour++;
        if (colour == MOST_TINTS || int64_abs(weight) > INT16_MAX)
            return;
        weights[colour] = sign * weight;
        colours = size_max(colours, colour + 1);
        tints[place] = colour + 1;
    }
    ExprList terms = {0};
    for (size_t tint = 1; tint <= colours; tint++)
        LIST_PUSH(colourist->arena, &terms,
                  total_where(colourist, places_with(colourist, tints, tint), counted));
    Measures measures = by_tint(colourist, colours, tints, counted);
    measures.terms = terms;
    int64_t cost = COST_OF_PLACES;
    for (size_t place = 0; place < places; place++)
        cost += tints[place] > 1;
    consider(colourist, &measures, weights, tints, cost);
}

// Every weighting that moves keep is made of these, so they rule out whatever any could.
static void try_each_place(Colourist *colourist, mpz_srcptr counted) {
    const Evidence *evidence = colourist->evidence;
    const size_t places = evidence->places;
    size_t *own = ARENA_ARRAY(colourist->arena, size_t, places);
    for (size_t place = 0; place < places; place++)
        own[place] = place + 1;
    const Measures changes = by_tint(colourist, places, own, counted);
    Lattice *lattice = lattice_new(places);
    for (size_t row = 0; row < evidence->moves.count; row++)
        lattice_add(lattice, changes.moves + row * places);
    const Weightings found = lattice_weightings(colourist->arena, lattice);
    lattice_free(lattice);
    for (size_t i = 0; i < found.count; i++)
        consider_weighting(colourist, &found.items[i], counted);
}

// Takes the candidate that rules out most of the goals that are left, until none is.
static PlaceGuesses cover_goals(const Colourist *colourist) {
    const size_t goals = colourist->evidence->goals.count;
    bool *out = ARENA_ARRAY(colourist->arena, bool, goals);
    PlaceGuesses chosen = {0};
    for (size_t left = goals; left > 0 && chosen.guesses.count < MOST_GUESSES;) {
        const Candidate *best = NULL;
        size_t most = 0;
        for (size_t i = 0; i < colourist->candidates.count; i++) {
            const Candidate *candidate = &colourist->candidates.items[i];
            size_t more = 0;
            for (size_t goal = 0; goal < goals; goal++)
                more += candidate->rules_out[goal] && !out[goal];
            if (more > most || (best && more == most && candidate->cost < best->cost)) {
                best = candidate;
                most = more;
            }
        }
        if (!best)
            break;
        for (size_t goal = 0; goal < goals; goal++)
            out[goal] = out[goal] || best->rules_out[goal];
        LIST_PUSH(colourist->arena, &chosen.guesses, best->guess);
        left -= most;
        chosen.rule_out_goal = left == 0;
    }
    return chosen;
}

static PlaceGuesses simplest_colouring(const Colourist *colourist) {
    const Candidate *best = NULL;
    for (size_t i = 0; i < colourist->candidates.count; i++) {
        const Candidate *candidate = &colourist->candidates.items[i];
        if (candidate->needs_places && (!best || candidate->cost < best->cost))
            best = candidate;
    }
    PlaceGuesses chosen = {0};
    if (best)
        LIST_PUSH(colourist->arena, &chosen.guesses, best->guess);
    return chosen;
}

// How many places have this value on the first goal, or failing that do not have it at the start.
static int64_t left_at_goal(const Evidence *evidence, mpz_srcptr value) {
    const bool has_goal = evidence->goals.count > 0;
    const Board *board = has_goal ? &evidence->goals.items[0] : &evidence->setup->start;
    size_t count = 0;
    for (size_t i = board->count - evidence->places; i < board->count; i++)
        count += (mpz_cmp(board->values[i], value) == 0) == has_goal;
    return (int64_t)count;
}

PlaceGuesses colouring_guesses(Arena *arena, const Evidence *evidence) {
    Colourist colourist = {arena, evidence, bag_entry(arena, evidence->setup->game), {0}};
    const IntegerList *values = &evidence->values;
    // A pupil counts what has to go: the bare squares, the pegs, the lamps that are lit.
    for (size_t i = 0; values->count <= MOST_COUNTED && i < values->count; i++)
        try_colourings(&colourist, values->items[i],
                       2 * left_at_goal(evidence, values->items[i]) > (int64_t)evidence->places);
    if (values->count != 2) {
        try_colourings(&colourist, NULL, 2);
        try_order(&colourist);
    }
    PlaceGuesses chosen = cover_goals(&colourist);
    if (chosen.rule_out_goal)
        return chosen;
    const PlaceGuesses simplest = simplest_colouring(&colourist);
    if (evidence->goals.count > 0 && evidence->places <= MOST_WEIGHED_PLACES) {
        const bool second_goes = values->count == 2 && left_at_goal(evidence, values->items[1]) <
                                                           left_at_goal(evidence, values->items[0]);
        try_each_place(&colourist, values->count == 2 ? values->items[second_goes] : NULL);
        chosen = cover_goals(&colourist);
    }
    return chosen.rule_out_goal ? chosen : simplest;
}
