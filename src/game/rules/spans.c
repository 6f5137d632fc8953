// Works out a bound on the board at hand.
#include <stdlib.h>

#include "game/rules/bound.h"
#include "game/rules/divisors.h"

static const Span EVERYTHING = {NULL, NULL};

static Spans only(Arena *arena, Span span) {
    Spans spans = {0};
    LIST_PUSH(arena, &spans, span);
    return spans;
}

// Compares two ends of one kind. A missing end is the smallest (-1) or the largest (1) of all.
static int compare_ends(mpz_srcptr a, mpz_srcptr b, int missing) {
    if (a && b)
        return mpz_cmp(a, b);
    return missing * (!a - !b);
}

static bool is_empty(Span span) {
    return span.low && span.high && mpz_cmp(span.low, span.high) > 0;
}

static int compare_lows(const void *a, const void *b) {
    return compare_ends(((const Span *)a)->low, ((const Span *)b)->low, -1);
}

static Spans sorted_and_merged(Spans spans) {
    if (spans.count < 2)
        return spans;
    qsort(spans.items, spans.count, sizeof *spans.items, compare_lows);
    size_t kept = 1;
    for (size_t i = 1; i < spans.count; i++) {
        Span *last = &spans.items[kept - 1];
        Span next = spans.items[i];
        if (is_empty((Span){next.low, last->high}))
            spans.items[kept++] = next;
        else if (compare_ends(next.high, last->high, 1) > 0)
            last->high = next.high;
    }
    spans.count = kept;
    return spans;
}

static Spans overlap(Arena *arena, Spans a, Spans b) {
    Spans both = {0};
    for (size_t i = 0, j = 0; i < a.count && j < b.count;) {
        Span x = a.items[i];
        Span y = b.items[j];
        bool x_ends_first = compare_ends(x.high, y.high, 1) < 0;
        Span shared = {compare_ends(x.low, y.low, -1) > 0 ? x.low : y.low,
                       x_ends_first ? x.high : y.high};
        if (!is_empty(shared))
            LIST_PUSH(arena, &both, shared);
        if (x_ends_first)
            i++;
        else
            j++;
    }
    return both;
}

// The integers on the given side of a fraction: above it (1), below it (-1), or at it (0).
static Spans beyond(Arena *arena, mpq_srcptr edge, int side, bool strictly) {
    if (side == 0 && mpz_cmp_ui(mpq_denref(edge), 1) != 0)
        return (Spans){0};
    mpz_t end;
    mpz_init(end);
    ((side > 0) != strictly ? mpz_cdiv_q : mpz_fdiv_q)(end, mpq_numref(edge), mpq_denref(edge));
    if (strictly)
        (side > 0 ? mpz_add_ui : mpz_sub_ui)(end, end, 1);
    mpz_srcptr kept = arena_integer(arena, end);
    mpz_clear(end);
    return only(arena, (Span){side >= 0 ? kept : NULL, side <= 0 ? kept : NULL});
}

static Spans linear_spans(Arena *arena, const Bound *bound, const Scene *scene) {
    mpq_t slope, offset;
    mpq_inits(slope, offset, NULL);
    Spans spans = {0};
    bool is_equation = bound->relation == EXPR_EQUAL;
    bool strictly = bound->relation == EXPR_GREATER;
    bool known = eval_term(bound->slope, scene, slope, NULL) == EVAL_OK &&
                 eval_term(bound->expr, scene, offset, NULL) == EVAL_OK;
    if (known && mpq_sgn(slope) != 0) {
        mpq_div(offset, offset, slope);
        mpq_neg(offset, offset);
        spans = beyond(arena, offset, is_equation ? 0 : mpq_sgn(slope), strictly);
    } else if (!known || (mpq_sgn(offset) == 0 ? !strictly : mpq_sgn(offset) > 0 && !is_equation)) {
        spans = only(arena, EVERYTHING);
    }
    mpq_clears(slope, offset, NULL);
    return spans;
}

static Spans divisor_spans(Arena *arena, const Bound *bound, const Scene *scene) {
    mpz_t value;
    mpz_init(value);
    IntegerList divisors = {0};
    bool known = eval_integer(bound->expr, scene, value, NULL) == EVAL_OK && mpz_sgn(value) != 0 &&
                 divisors_of(arena, value, &divisors);
    size_t count = known ? divisors.count : 0;
    Span *spans = ARENA_ARRAY(arena, Span, 2 * count);
    for (size_t i = 0; i < count; i++) {
        mpz_neg(value, divisors.items[i]);
        mpz_srcptr negative = arena_integer(arena, value);
        spans[count - 1 - i] = (Span){negative, negative};
        spans[count + i] = (Span){divisors.items[i], divisors.items[i]};
    }
    mpz_clear(value);
    return known ? (Spans){spans, 2 * count, 2 * count} : only(arena, EVERYTHING);
}

Spans bound_spans(Arena *arena, const Bound *bound, const Scene *scene) {
    bool holds = true;
    switch (bound->kind) {
    case BOUND_BOTH: {
        Spans left = bound_spans(arena, bound->left, scene);
        return left.count ? overlap(arena, left, bound_spans(arena, bound->right, scene)) : left;
    }
    case BOUND_EITHER: {
        Spans spans = bound_spans(arena, bound->left, scene);
        Spans right = bound_spans(arena, bound->right, scene);
        LIST_APPEND(arena, &spans, &right);
        return sorted_and_merged(spans);
    }
    case BOUND_TEST:
        if (eval_claim(bound->expr, scene, &holds, NULL) == EVAL_OK && !holds)
            return (Spans){0};
        break;
    case BOUND_LINEAR: return linear_spans(arena, bound, scene);
    case BOUND_DIVIDES: return divisor_spans(arena, bound, scene);
    case BOUND_ANY: break;
    }
    return only(arena, EVERYTHING);
}
