#include "tutor/discover/forms.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/job.h"
#include "proof/shape.h"
#include "tutor/discover/changes.h"
#include "tutor/discover/place_terms.h"
#include "tutor/discover/span.h"
#include "tutor/discover/terms.h"

enum {
    MOST_MEASURES = 12,
    MOST_TERMS = 4,
    MOST_FALLING = 3,
    LARGEST_MODULUS = 128,
    LARGEST_IN_PRODUCT = 10, // a and b in product(v: av + b)
    FEWEST_MOVES = 8,
    STEPS_FOR_A_FORM = 10,
};

// The largest weight to try in a form of 1, 2, 3 or 4 measures.
static const int64_t HEAVIEST[MOST_TERMS + 1] = {0, 1, 24, 7, 2};

typedef struct {
    int64_t at[MOST_MEASURES];
} Row;

typedef struct {
    Row weights;
    int64_t modulus;
    int64_t cost; // how hard it is to read
    size_t order;
} Form;

typedef struct Table Table;
typedef bool FormTest(const Table *table, Form *form);

struct Table {
    Arena *arena;
    ExprList measures;
    size_t plain_count; // the first measures, which are the only ones tried modulo m
    LIST(Row) values;   // before each move
    LIST(Row) changes;  // each once
    FormTest *test;
    LIST(Form) hits;
};

static void add_bag_measures(Arena *arena, const Game *game, ExprList *measures) {
    const Expr *v = bag_entry(arena, game);
    const Expr *count = over_entries(arena, EXPR_BAG_COUNT, v, expr_leaf(arena, EXPR_TRUE));
    for (size_t i = 0; i < game->params.count; i++)
        if (!game_has_places(game) && game_moves_mention(game, game->params.items[i].name))
            LIST_PUSH(arena, measures,
                      expr_binary(arena, EXPR_MULTIPLY,
                                  expr_name(arena, game->params.items[i].name), count));
    const Expr *positive_part = with_number(arena, v, EXPR_MAX, 0);
    const Expr *shares[] = {
        with_number(arena, v, EXPR_POWER, 2), positive_part,
        with_number(arena, v, EXPR_MIN, 0),   with_number(arena, positive_part, EXPR_POWER, 2),
        expr_unary(arena, EXPR_ODD, v),       with_number(arena, v, EXPR_GREATER, 0),
        with_number(arena, v, EXPR_POWER, 3), expr_binary(arena, EXPR_POWER, expr_int(arena, 2), v),
    };
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        LIST_PUSH(arena, measures,
                  over_entries(arena, expr_is_claim(shares[i]) ? EXPR_BAG_COUNT : EXPR_BAG_SUM, v,
                               shares[i]));
}

static ExprList further_measures(Arena *arena, const Game *game) {
    ExprList measures = {0};
    if (game_has_places(game))
        LIST_PUSH(arena, &measures, pairs_compared(arena, game, EXPR_GREATER));
    if (game_has_entries(game))
        add_bag_measures(arena, game, &measures);
    for (size_t i = 0; i < game->counters.count && game->counters.count <= 3; i++)
        for (size_t j = i; j < game->counters.count; j++) {
            const Expr *one = expr_name(arena, game->counters.items[i].name);
            const Expr *other = expr_name(arena, game->counters.items[j].name);
            LIST_PUSH(arena, &measures,
                      i == j ? with_number(arena, one, EXPR_POWER, 2)
                             : expr_binary(arena, EXPR_MULTIPLY, one, other));
        }
    return measures;
}

// Leaves out a measure that is often too large, or that the earlier ones already determine.
static void add_measure(Table *table, const Expr *measure, const SnapshotList *moves,
                        RowSpan *span) {
    int64_t *column = ARENA_ARRAY(table->arena, int64_t, moves->count);
    size_t missing = 0;
    for (size_t i = 0; measure && i < moves->count; i++)
        missing += !value_in(measure, moves->items[i].scene, &column[i]);
    bool is_plain = table->measures.count < table->plain_count;
    if (!measure || table->measures.count == MOST_MEASURES || (!is_plain && missing > 0))
        return;
    if (span_add(table->arena, span, column) || is_plain)
        LIST_PUSH(table->arena, &table->measures, measure);
}

static void add_move(Table *table, const Scene *scene) {
    Row before = {0};
    Row change = {0};
    for (size_t i = 0; i < table->measures.count; i++) {
        const Expr *measure = table->measures.items[i];
        if (!value_in(measure, scene, &before.at[i]) ||
            !value_in(expr_unary(table->arena, EXPR_AFTER, measure), scene, &change.at[i]))
            return;
        change.at[i] -= before.at[i];
    }
    LIST_PUSH(table->arena, &table->values, before);
    for (size_t i = 0; i < table->changes.count; i++)
        if (memcmp(&table->changes.items[i], &change, sizeof change) == 0)
            return;
    LIST_PUSH(table->arena, &table->changes, change);
}

static Table table_of(Arena *arena, const Game *game, const SnapshotList *moves, bool with_params) {
    ExprList measures = plain_measures(arena, game);
    Table table = {.arena = arena, .plain_count = size_min(measures.count, MOST_MEASURES)};
    for (size_t i = 0; with_params && i < game->params.count; i++)
        LIST_PUSH(arena, &measures, expr_name(arena, game->params.items[i].name));
    ExprList further = further_measures(arena, game);
    LIST_APPEND(arena, &measures, &further);

    RowSpan span = {.prime = LARGE_PRIME, .width = moves->count};
    int64_t *ones = ARENA_ARRAY(arena, int64_t, moves->count);
    for (size_t i = 0; i < moves->count; i++)
        ones[i] = 1;
    span_add(arena, &span, ones);
    for (size_t i = 0; i < measures.count; i++)
        add_measure(&table, measures.items[i], moves, &span);
    for (size_t i = 0; i < moves->count; i++)
        add_move(&table, moves->items[i].scene);
    return table;
}

static int64_t weighed(const Table *table, const Form *form, const Row *row) {
    int64_t total = 0;
    for (size_t i = 0; i < table->measures.count; i++)
        total += form->weights.at[i] * row->at[i];
    return total;
}

static void try_forms(Table *table, Form form, size_t from, size_t terms_left, int64_t heaviest) {
    if (terms_left == 0) {
        form.order = table->hits.count;
        if (table->test(table, &form))
            LIST_PUSH(table->arena, &table->hits, form);
        return;
    }
    for (size_t i = from;
         i < table->measures.count && job_spend(STEPS_FOR_A_FORM * (uint64_t)heaviest); i++)
        for (int64_t weight = heaviest; weight >= -heaviest; weight--) {
            Form longer = form;
            longer.weights.at[i] = weight;
            longer.cost += 2 * int64_abs(weight) + (weight < 0) +
                           (i < table->plain_count ? 2 : 10 + (int64_t)i);
            if (weight != 0)
                try_forms(table, longer, i + 1, terms_left - 1, heaviest);
        }
}

static int by_simplicity(const void *a, const void *b) {
    const Form *left = a;
    const Form *right = b;
    if ((left->modulus == 0) != (right->modulus == 0))
        return left->modulus == 0 ? -1 : 1;
    if (left->cost != right->cost)
        return left->cost < right->cost ? -1 : 1;
    return left->order < right->order ? -1 : left->order > right->order;
}

static void find_hits(Table *table, FormTest *test, int64_t heaviest) {
    table->test = test;
    for (size_t terms = 1; terms <= MOST_TERMS && table->values.count >= FEWEST_MOVES; terms++)
        try_forms(table, (Form){0}, 0, terms,
                  HEAVIEST[terms] < heaviest ? HEAVIEST[terms] : heaviest);
    if (table->hits.count > 0)
        qsort(table->hits.items, table->hits.count, sizeof(Form), by_simplicity);
}

static bool is_kept(const Table *table, Form *form) {
    int64_t factor = 0;
    int64_t heaviest = 0;
    bool is_plain = true;
    for (size_t i = 0; i < table->measures.count; i++) {
        int64_t weight = form->weights.at[i];
        if (factor == 0 && weight < 0)
            return false; // its negation is tried too
        factor = int64_gcd(factor, weight);
        heaviest = int64_abs(weight) > heaviest ? int64_abs(weight) : heaviest;
        is_plain = is_plain && (weight == 0 || i < table->plain_count);
    }
    for (size_t i = 0; i < table->changes.count && factor == 1; i++) {
        form->modulus = int64_gcd(form->modulus, weighed(table, form, &table->changes.items[i]));
        if (form->modulus != 0 && (!is_plain || form->modulus < 2 * heaviest))
            return false;
    }
    return factor == 1 && form->modulus <= LARGEST_MODULUS;
}

static int64_t prime_under(int64_t power) {
    int64_t prime = 2;
    while (power % prime != 0)
        prime++;
    while (power % prime == 0)
        power /= prime;
    return power == 1 ? prime : 0;
}

// A form modulo m is new if it is new modulo some power of a prime that divides m.
static bool is_new(const Table *table, RowSpan *spans, const Form *form) {
    bool is_news = form->modulus == 0 && span_add(table->arena, &spans[0], form->weights.at);
    for (int64_t power = 2; power <= LARGEST_MODULUS && (is_news || form->modulus != 0); power++)
        if (spans[power].prime != 0 && form->modulus % power == 0)
            is_news = span_add(table->arena, &spans[power], form->weights.at) || is_news;
    return is_news;
}

static bool is_kept_and_varies(Arena *arena, const Expr *term, const SnapshotList *moves) {
    const Expr *kept = expr_binary(arena, EXPR_EQUAL, expr_unary(arena, EXPR_AFTER, term), term);
    const Expr *is_zero = expr_binary(arena, EXPR_EQUAL, term, expr_int(arena, 0));
    size_t zeros = 0;
    for (size_t i = 0; i < moves->count; i++) {
        if (!eval_holds(kept, moves->items[i].scene))
            return false;
        zeros += eval_holds(is_zero, moves->items[i].scene);
    }
    return moves->count - zeros >= FEWEST_MOVES && zeros < moves->count / 2;
}

static void add_products(Arena *arena, const Game *game, const SnapshotList *moves,
                         KeptList *kept) {
    ExprList terms = {0};
    for (int64_t scale = 1; game_has_entries(game) && scale <= LARGEST_IN_PRODUCT; scale++)
        for (int64_t shift = -LARGEST_IN_PRODUCT; shift <= LARGEST_IN_PRODUCT; shift++) {
            const Expr *v = bag_entry(arena, game);
            LIST_PUSH(arena, &terms,
                      over_entries(arena, EXPR_BAG_PRODUCT, v,
                                   shifted(arena, scaled(arena, scale, v), shift)));
            if (scale == 1 && shift > 0)
                LIST_PUSH(
                    arena, &terms,
                    over_entries(arena, EXPR_BAG_PRODUCT, v,
                                 expr_binary(arena, EXPR_SUBTRACT, expr_int(arena, shift), v)));
        }
    if (game->counters.count == 2)
        LIST_PUSH(arena, &terms,
                  expr_binary(arena, EXPR_GCD, expr_name(arena, game->counters.items[0].name),
                              expr_name(arena, game->counters.items[1].name)));
    for (size_t i = 0; i < terms.count; i++)
        if (is_kept_and_varies(arena, terms.items[i], moves)) {
            LIST_PUSH(arena, kept, (Kept){terms.items[i], 0});
            return;
        }
}

// Its weights are NULL if the form has a measure that is not plain.
static Weighting plain_weighting(const Table *table, const Form *form, size_t width) {
    for (size_t i = table->plain_count; i < table->measures.count; i++)
        if (form->weights.at[i] != 0)
            return (Weighting){0};
    int64_t *weights = ARENA_ARRAY(table->arena, int64_t, width);
    memcpy(weights, form->weights.at, table->plain_count * sizeof *weights);
    return (Weighting){weights, form->modulus};
}

// Short forms are tried first, since they read best. Linear algebra then finds all that they miss.
KeptList forms_kept(Arena *arena, const Game *game, const SnapshotList *moves) {
    Table table = table_of(arena, game, moves, false);
    find_hits(&table, is_kept, HEAVIEST[2]);
    RowSpan *spans = ARENA_ARRAY(arena, RowSpan, LARGEST_MODULUS + 1);
    for (int64_t power = 0; power <= LARGEST_MODULUS; power++)
        spans[power] = (RowSpan){.prime = power < 2 ? LARGE_PRIME : prime_under(power),
                                 .width = table.measures.count};
    KeptList kept = {0};
    add_products(arena, game, moves, &kept);
    // A kept product says more than any remainder, and the square of a kept sum is no news.
    bool has_product = kept.count > 0 && game_has_entries(game);
    bool has_sum = false;
    const Changes changes = changes_of(arena, game, moves);
    Weightings known = {0};
    KeptList doubtful = {0}; // a rule that was never sampled would break them
    for (size_t i = 0; i < table.hits.count; i++) {
        const Form *form = &table.hits.items[i];
        const Expr *term = weighted_sum(arena, &table.measures, form->weights.at);
        bool is_square = !game_has_entries(game) && shape_find(term, shape_is_nonlinear);
        if ((has_product && form->modulus != 0) || (has_sum && is_square) ||
            !is_new(&table, spans, form))
            continue;
        const Weighting plain = plain_weighting(&table, form, changes.measures.count);
        if (plain.weights && !changes_keep(&changes, &plain)) {
            LIST_PUSH(arena, &doubtful, (Kept){term, form->modulus});
            continue;
        }
        if (plain.weights && plain.modulus != 0 && changes_imply(arena, &changes, &plain))
            continue;
        if (plain.weights)
            LIST_PUSH(arena, &known, plain);
        LIST_PUSH(arena, &kept, (Kept){term, form->modulus});
        has_sum = has_sum || (form->modulus == 0 && !is_square);
    }
    const Weightings news = changes_news(arena, &changes, &known);
    for (size_t i = 0; i < news.count; i++)
        if (!has_product || news.items[i].modulus == 0)
            LIST_PUSH(arena, &kept,
                      (Kept){weighted_sum(arena, &changes.measures, news.items[i].weights),
                             news.items[i].modulus});
    if (kept.count == 0)
        return doubtful;
    return kept;
}

static bool falls(const Table *table, Form *form) {
    // Of two that are as simple, the later measure wins: `count` is never negative, as `sum` may
    // be.
    form->order = SIZE_MAX - form->order;
    for (size_t i = 0; i < table->changes.count; i++)
        if (weighed(table, form, &table->changes.items[i]) >= 0)
            return false;
    for (size_t i = 0; i < table->values.count; i++)
        if (weighed(table, form, &table->values.items[i]) < 0)
            return false;
    return true;
}

ExprList forms_falling(Arena *arena, const Game *game, const SnapshotList *moves) {
    Table table = table_of(arena, game, moves, true);
    find_hits(&table, falls, 3);
    ExprList terms = {0};
    for (size_t i = 0; i < table.hits.count && i < MOST_FALLING; i++)
        LIST_PUSH(arena, &terms,
                  weighted_sum(arena, &table.measures, table.hits.items[i].weights.at));
    return terms;
}

const Expr *kept_claim(Arena *arena, const Kept *kept) {
    const Expr *start = expr_unary(arena, EXPR_INITIAL, kept->term);
    return kept->modulus == 0 ? expr_binary(arena, EXPR_EQUAL, kept->term, start)
                              : expr_ternary(arena, EXPR_CONGRUENT, kept->term, start,
                                             expr_int(arena, kept->modulus));
}

const char *kept_words(Arena *arena, const char *quantity, int64_t modulus) {
    if (modulus == 0)
        return arena_format(arena, "No move changes %s.", quantity);
    if (modulus == 2)
        return arena_format(arena, "No move changes whether %s is odd or even.", quantity);
    return arena_format(arena, "No move changes the remainder of %s on division by %" PRId64 ".",
                        quantity, modulus);
}
