#include "language/pattern.h"

#include "logic/values/eval.h"

enum { SAMPLES = 3, EARLIEST_START = -2, LATEST_START = 30, MOST_RATIOS = 400, STEPS = 300000 };

typedef struct {
    Arena *arena;
    ExprKind kind;
    const ExprList *first;
    const Expr *last;
    const Expr *index;
    Scene samples[SAMPLES];
    int64_t steps;
} Series;

static const Expr *join(const Series *series, ExprKind kind, const Expr *a, const Expr *b) {
    return expr_binary(series->arena, kind, a, b);
}

static const Expr *plus(const Series *series, const Expr *term, int64_t more) {
    if (more == 0)
        return term;
    return join(series, more > 0 ? EXPR_ADD : EXPR_SUBTRACT, term,
                expr_int(series->arena, int64_abs(more)));
}

static bool holds(Series *series, const Expr *claim) {
    bool truth = true;
    for (size_t i = 0; i < SAMPLES && truth; i++)
        if (eval_claim_within(claim, &series->samples[i], &series->steps, &truth, NULL) != EVAL_OK)
            return false;
    return truth;
}

static bool agree(Series *series, const Expr *a, const Expr *b) {
    return holds(series, join(series, EXPR_EQUAL, a, b));
}

// Whether the term is the same small integer whatever its letters are.
static bool is_constant(Series *series, const Expr *term, int64_t *value) {
    mpq_t number;
    mpq_init(number);
    const bool small =
        eval_term_within(term, &series->samples[0], &series->steps, number, NULL) == EVAL_OK &&
        mpz_fits_sint_p(mpq_numref(number));
    *value = small ? integer_get(mpq_numref(number)) : 0;
    mpq_clear(number);
    return small && agree(series, term, expr_int(series->arena, *value));
}

// The series with this body, if it gives the terms that were typed; otherwise NULL.
static const Expr *fitted(Series *series, const Expr *lo, const Expr *hi, const Expr *body) {
    Arena *arena = series->arena;
    const char *name = series->index->name;
    const size_t count = series->first->count;
    for (size_t i = 0; i < count; i++)
        if (!agree(series, expr_substitute(arena, body, name, plus(series, lo, (int64_t)i)),
                   series->first->items[i]))
            return NULL;
    int64_t width = 0;
    if (!agree(series, expr_substitute(arena, body, name, hi), series->last) ||
        (is_constant(series, join(series, EXPR_SUBTRACT, hi, lo), &width) &&
         width < (int64_t)count))
        return NULL;
    return expr_range(arena, series->kind, name, lo, hi, body);
}

// The last term is the general one: 1 + 2 + 4 + ... + 2^n.
static const Expr *from_last_term(Series *series) {
    Arena *arena = series->arena;
    StringList names = {0};
    expr_free_names(arena, series->last, &names);
    const Expr *found = NULL;
    for (size_t i = 0; i < names.count && !found; i++) {
        const Expr *body = expr_substitute(arena, series->last, names.items[i], series->index);
        for (int64_t start = EARLIEST_START; start <= LATEST_START && !found; start++)
            found = fitted(series, expr_int(arena, start), expr_name(arena, names.items[i]), body);
    }
    return found;
}

// The terms go up or down in equal steps, or are numbers in a fixed ratio.
static const Expr *from_progression(Series *series) {
    Arena *arena = series->arena;
    const Expr *start = series->first->items[0];
    const Expr *second = series->first->items[1];
    const Expr *zero = expr_int(arena, 0);
    int64_t step = 0;
    int64_t steps = 0;
    const Expr *found = NULL;
    if (is_constant(series, join(series, EXPR_SUBTRACT, second, start), &step) && step != 0) {
        const Expr *span = join(series, EXPR_SUBTRACT, series->last, start);
        const Expr *rise = join(series, EXPR_MULTIPLY, expr_int(arena, step), series->index);
        if (step == 1)
            found = fitted(series, start, series->last, series->index);
        else if (step == -1 && holds(series, join(series, EXPR_LESS, span, zero)))
            found = fitted(series, zero, join(series, EXPR_SUBTRACT, start, series->last),
                           join(series, EXPR_SUBTRACT, start, series->index));
        else if (is_constant(series, join(series, EXPR_RATIO, span, expr_int(arena, step)), &steps))
            found =
                fitted(series, zero, expr_int(arena, steps), join(series, EXPR_ADD, rise, start));
    }
    if (found || series->first->count < 3 ||
        !is_constant(series, join(series, EXPR_RATIO, second, start), &step))
        return found;
    const Expr *body = join(series, EXPR_POWER, expr_int(arena, step), series->index);
    if (!agree(series, start, expr_int(arena, 1)))
        body = join(series, EXPR_MULTIPLY, start, body);
    for (steps = 3; steps < MOST_RATIOS && !found; steps++)
        found = fitted(series, zero, expr_int(arena, steps), body);
    return found;
}

// What two terms have in common, with the index where a number goes up by 1 from one to the next.
// The first such number is `*lo`, and `*hi` is what the last term has in its place.
static const Expr *common_shape(Series *series, const Expr *a, const Expr *b, const Expr *last,
                                const Expr **lo, const Expr **hi) {
    int64_t offset = 0;
    if (expr_same(a, b))
        return a;
    if (a->kind == EXPR_NUMBER && b->kind == EXPR_NUMBER) {
        *hi = *lo ? *hi : last;
        *lo = *lo ? *lo : a;
        is_constant(series, join(series, EXPR_SUBTRACT, a, *lo), &offset);
        return plus(series, series->index, offset);
    }
    if (a->kind != b->kind || expr_arity(a) != expr_arity(b) || expr_binds(a))
        return a;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(a); i++)
        args[i] = common_shape(series, a->arg[i], b->arg[i],
                               last && last->kind == a->kind ? last->arg[i] : NULL, lo, hi);
    return expr_with_args(series->arena, a, args);
}

// The terms look alike: 1^2 + 2^2 + ... + 100^2.
static const Expr *from_shape(Series *series) {
    const Expr *const *typed = series->first->items + series->first->count - 2;
    const Expr *lo = NULL;
    const Expr *hi = NULL;
    const Expr *body = common_shape(series, typed[0], typed[1], series->last, &lo, &hi);
    int64_t start = 0;
    if (!hi || !is_constant(series, lo, &start))
        return NULL;
    return fitted(series, expr_int(series->arena, start + 2 - (int64_t)series->first->count), hi,
                  body);
}

const Expr *pattern_find(Arena *arena, ExprKind kind, const ExprList *first, const Expr *last,
                         const char *index) {
    Series series = {arena, kind, first, last, expr_name(arena, index), {{0}}, STEPS};
    StringList names = {0};
    expr_free_names(arena, last, &names);
    for (size_t i = 0; i < first->count; i++)
        expr_free_names(arena, first->items[i], &names);
    for (size_t i = 0; i < SAMPLES; i++)
        for (size_t j = 0; j < names.count; j++)
            series.samples[i].names =
                binding_add(arena, series.samples[i].names, names.items[j],
                            arena_int(arena, (int64_t)(7 + i + (i + 1) * (j % 3) + j / 3)));
    // 1^2 + 2^2 + ... + 10^2 does not go up in threes.
    const Expr *alike = first->items[1]->kind == EXPR_NUMBER ? NULL : from_shape(&series);
    const Expr *general = from_last_term(&series);
    // Nor does fib(1) + fib(3) + ... + fib(2n - 1) go up in ones.
    const bool is_shaped = general && first->items[1]->kind == last->kind &&
                           (last->kind == EXPR_CALL || last->kind == EXPR_POWER);
    const Expr *other = alike || is_shaped ? alike : from_progression(&series);
    if (other && general && !agree(&series, other, general))
        return NULL;
    return other ? other : general;
}
