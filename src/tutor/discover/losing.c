#include "tutor/discover/losing.h"

#include <stdlib.h>

#include "game/search/sample.h"
#include "tutor/discover/conditions.h"
#include "tutor/discover/period.h"
#include "tutor/discover/terms.h"

enum {
    MOST_MEASURES = 4,
    FEWEST_BOARDS = 8,
    LIGHT = 2, // the total weight of a form that may stand in a condition
    SMALL_VALUES = 3,
    LARGEST_MODULUS = 4,
    MOST_POWERS = 20, // of 2, among the boards that were seen
    MOST_CASES = 4,
    PARTS_OF_A_CASE = 3,
    BOARDS_FOR_A_CASE = 4, // losing ones, on average; with fewer, it may fit by chance
};

// A pattern is read from the top of a term's values down, so the term should count up from the end
// of play: T - s, and not s - T.
static bool is_mostly_negative(const Outcomes *outcomes, const Expr *term) {
    size_t negative = 0;
    for (size_t i = 0; i < outcomes->boards.count; i++) {
        int64_t value = 0;
        negative += value_in(term, outcomes->boards.items[i].scene, &value) && value < 0;
    }
    return 3 * negative > 2 * outcomes->boards.count;
}

// Sums and differences of the counters and the parameters, whose weights come to this total.
static void add_forms(Arena *arena, const Outcomes *outcomes, int64_t wanted, ExprList *terms) {
    static const int64_t WEIGHTS[] = {0, 1, -1, 2, -2};
    ExprList measures = plain_measures(arena, outcomes->game);
    size_t counters = measures.count, forms = 1;
    for (size_t i = 0; i < outcomes->varied.count && measures.count < MOST_MEASURES; i++)
        LIST_PUSH(arena, &measures, expr_name(arena, outcomes->varied.items[i]));
    for (size_t i = 0; i < measures.count; i++)
        forms *= COUNT_OF(WEIGHTS);
    for (size_t index = 1; index < forms; index++) {
        int64_t weights[MOST_MEASURES] = {0}, opposites[MOST_MEASURES] = {0};
        int64_t total = 0, first = 0;
        for (size_t i = 0, rest = index; i < measures.count; i++, rest /= COUNT_OF(WEIGHTS)) {
            weights[i] = WEIGHTS[rest % COUNT_OF(WEIGHTS)];
            opposites[i] = -weights[i];
            total += int64_abs(weights[i]);
            first = first == 0 && i < counters ? weights[i] : first;
        }
        if (total != wanted || first <= 0)
            continue;
        const Expr *form = weighted_sum(arena, &measures, weights);
        LIST_PUSH(arena, terms,
                  is_mostly_negative(outcomes, form) ? weighted_sum(arena, &measures, opposites)
                                                     : form);
    }
}

static void add_folds(Arena *arena, const ExprList *counters, ExprList *terms) {
    static const ExprKind FOLDS[] = {EXPR_MIN, EXPR_MAX, EXPR_XOR};
    for (size_t i = 0; i < COUNT_OF(FOLDS) && counters->count > 1; i++) {
        const Expr *term = counters->items[counters->count - 1];
        for (size_t j = counters->count - 1; j-- > 0;)
            term = expr_binary(arena, FOLDS[i], counters->items[j], term);
        LIST_PUSH(arena, terms, term);
    }
}

static void add_term_conditions(Conditions *conditions, const Expr *term) {
    static const ExprKind KINDS[] = {EXPR_EQUAL, EXPR_UNEQUAL, EXPR_GREATER, EXPR_LESS};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        for (int64_t value = 0; value < SMALL_VALUES; value++)
            conditions_add(conditions, compared_with(conditions->arena, KINDS[i], term, value));
    for (int64_t modulus = 2; modulus <= LARGEST_MODULUS; modulus++)
        conditions_add_remainders(conditions, term, modulus);
}

// A period that depends on the rules' parameters, as when a move takes from L to M.
static void add_varied_periods(Conditions *conditions, const Expr *term) {
    Arena *arena = conditions->arena;
    const Game *game = conditions->outcomes->game;
    const StringList *varied = &conditions->outcomes->varied;
    ExprList sizes = {0};
    LIST_PUSH(arena, &sizes, expr_int(arena, 1));
    LIST_PUSH(arena, &sizes, expr_int(arena, 2));
    for (size_t i = 0; i < varied->count && i < MOST_MEASURES - game->counters.count; i++) {
        const Expr *param = expr_name(arena, varied->items[i]);
        for (size_t j = 0; j < sizes.count; j++) {
            const Expr *period = expr_binary(arena, EXPR_ADD, param, sizes.items[j]);
            const Expr *rest = expr_binary(arena, EXPR_MOD, term, period);
            for (int64_t value = 0; value < SMALL_VALUES; value++)
                conditions_add(conditions, compared_with(arena, EXPR_EQUAL, rest, value));
            conditions_add(conditions, expr_binary(arena, EXPR_LESS, rest, sizes.items[j]));
            conditions_add(conditions, expr_binary(arena, EXPR_LESS, rest, param));
        }
        LIST_PUSH(arena, &sizes, param);
    }
}

// Halving gives such boards.
static void add_powers_of_two(Conditions *conditions, const Expr *counter) {
    static const int64_t SHIFTS[] = {0, 1, -1, 2};
    Arena *arena = conditions->arena;
    const Scope scope = game_board_scope(arena, conditions->outcomes->game);
    const Expr *k = expr_name(arena, expr_fresh_name(arena, &scope.names));
    const Expr range = {.kind = EXPR_AND,
                        .chained = true,
                        .arg = {expr_binary(arena, EXPR_AT_MOST, expr_int(arena, 0), k),
                                expr_binary(arena, EXPR_AT_MOST, k, counter)}};
    const Expr *power = expr_binary(arena, EXPR_POWER, expr_int(arena, 2), k);
    for (size_t i = 0; i < COUNT_OF(SHIFTS); i++) {
        const Expr *is_power =
            expr_binary(arena, EXPR_EQUAL, shifted(arena, counter, SHIFTS[i]), power);
        conditions_add(conditions, expr_binder(arena, EXPR_EXISTS, k->name,
                                               expr_binary(arena, EXPR_AND,
                                                           expr_copy(arena, &range), is_power)));
    }
}

// Taking multiples gives a limit on the counters' ratio: a whole number, or a quadratic's root.
static void add_ratios(Conditions *conditions, const Expr *a, const Expr *b) {
    enum { LARGEST_RATIO = 3 };
    Arena *arena = conditions->arena;
    const Expr *large = expr_binary(arena, EXPR_MAX, a, b);
    const Expr *small = expr_binary(arena, EXPR_MIN, a, b);
    for (int64_t times = 1; times <= LARGEST_RATIO; times++) {
        const Expr *product = expr_binary(arena, EXPR_MULTIPLY, scaled(arena, times, a), b);
        const Expr *bound =
            expr_binary(arena, EXPR_ADD, product, with_number(arena, small, EXPR_POWER, 2));
        conditions_add(conditions,
                       expr_binary(arena, EXPR_LESS, large, scaled(arena, times, small)));
        conditions_add(conditions, expr_binary(arena, EXPR_LESS,
                                               with_number(arena, large, EXPR_POWER, 2), bound));
    }
}

// A few cases, each of a few conditions, that between them are the losing boards.
static const Expr *guess_by_cases(Arena *arena, const Outcomes *outcomes, const ExprList *terms) {
    Conditions conditions = {.arena = arena, .outcomes = outcomes};
    BoardSet losing = {0};
    for (size_t i = 0; i < outcomes->boards.count; i++) {
        set_add(&conditions.among, i);
        if (outcomes->boards.items[i].loses)
            set_add(&losing, i);
    }
    for (size_t i = 0; i < terms->count; i++) {
        add_term_conditions(&conditions, terms->items[i]);
        add_varied_periods(&conditions, terms->items[i]);
    }
    const ExprList counters = plain_measures(arena, outcomes->game);
    if (counters.count == 1 && set_size(&losing) <= MOST_POWERS)
        add_powers_of_two(&conditions, counters.items[0]);
    if (counters.count == 2)
        add_ratios(&conditions, counters.items[0], counters.items[1]);
    ExprList cases = {0};
    for (BoardSet left = losing; set_size(&left) > 0;) {
        Cover cover = conditions_cover(&conditions, &left, &losing, PARTS_OF_A_CASE);
        if (cover.worth == 0 || cases.count == MOST_CASES)
            return NULL;
        LIST_PUSH(arena, &cases, cover.condition.claim);
        left = set_without(left, &cover.condition.holds);
    }
    return set_size(&losing) >= BOARDS_FOR_A_CASE * cases.count ? expr_any_of(arena, &cases) : NULL;
}

const Expr *losing_guess(Arena *arena, const Outcomes *outcomes) {
    ExprList counters = plain_measures(arena, outcomes->game);
    if (outcomes->boards.count < FEWEST_BOARDS || counters.count > MOST_MEASURES)
        return NULL;
    ExprList terms = {0}, light = {0};
    for (int64_t weight = 1; weight <= MOST_MEASURES; weight++) {
        add_forms(arena, outcomes, weight, &terms);
        light = weight == LIGHT ? terms : light;
    }
    add_folds(arena, &counters, &terms);
    for (size_t i = 0; i < terms.count; i++) {
        const Expr *claim = period_guess(arena, outcomes, terms.items[i]);
        if (claim)
            return claim;
    }
    return guess_by_cases(arena, outcomes, &light);
}
