#include "trusted/kernel/counting.h"

enum { WIDEST_COUNT = 1000000, STEPS_FOR_A_TERM = 2 };

typedef struct Index {
    int64_t value;
    const struct Index *outer;
} Index;

// A claim comes to 1 or 0.
static bool value_of(TermStore *store, const Term *term, const Index *index, int64_t *value);

static bool poly_at(TermStore *store, const Term *poly, const Index *index, int64_t *value) {
    *value = 0;
    for (size_t i = 0; i < poly->count; i++) {
        if (!integer_fits(poly->coefficient[i]))
            return false;
        int64_t product = integer_get(poly->coefficient[i]);
        for (size_t j = 0; j < poly->arg[i]->count; j++) {
            int64_t factor = 0;
            if (!value_of(store, poly->arg[i]->arg[j], index, &factor) ||
                __builtin_mul_overflow(product, factor, &product))
                return false;
        }
        if (__builtin_add_overflow(*value, product, value))
            return false;
    }
    return true;
}

static bool sum_at(TermStore *store, const Term *body, const Index *index, int64_t lo, int64_t hi,
                   int64_t *value) {
    int64_t width = 0;
    if (__builtin_sub_overflow(hi, lo, &width) || width > WIDEST_COUNT)
        return false;
    *value = 0;
    for (int64_t i = 0, part = 0; i <= width; i++)
        if (!value_of(store, body, &(Index){lo + i, index}, &part) ||
            __builtin_add_overflow(*value, part, value))
            return false;
    return true;
}

static bool value_of(TermStore *store, const Term *term, const Index *index, int64_t *value) {
    int64_t a = 0;
    int64_t b = 0;
    switch (term->kind) {
    case TERM_POLY: return poly_at(store, term, index, value);
    case TERM_BOUND:
        for (unsigned out = 0; out < term->index && index; out++)
            index = index->outer;
        *value = index ? index->value : 0;
        return index != NULL;
    case TERM_AND:
    case TERM_OR:
        *value = term->kind == TERM_AND;
        for (size_t i = 0; i < term->count && *value == (term->kind == TERM_AND); i++)
            if (!value_of(store, term->arg[i], index, value))
                return false;
        return true;
    default: break;
    }
    if (term->count == 0 || term->kind == TERM_FORALL || term->kind == TERM_EXISTS ||
        term->kind == TERM_WITNESS || !store_spend(store, STEPS_FOR_A_TERM) ||
        !value_of(store, term->arg[0], index, &a))
        return false;
    switch (term->kind) {
    case TERM_IF: return value_of(store, term->arg[a ? 1 : 2], index, value);
    case TERM_ZERO: *value = a == 0; return true;
    case TERM_NONZERO: *value = a != 0; return true;
    case TERM_NONNEGATIVE: *value = a >= 0; return true;
    default: break;
    }
    if (term->count < 2 || term->kind == TERM_LEAST || !value_of(store, term->arg[1], index, &b))
        return false;
    switch (term->kind) {
    case TERM_SUM: return sum_at(store, term->arg[2], index, a, b, value);
    case TERM_MOD: *value = a >= 0 && b > 0 ? a % b : 0; return a >= 0 && b > 0;
    case TERM_DIV: *value = a >= 0 && b > 0 ? a / b : 0; return a >= 0 && b > 0;
    case TERM_DIVIDES:
    case TERM_NOT_DIVIDES:
        *value = a > 0 && (b % a == 0) == (term->kind == TERM_DIVIDES);
        return a > 0;
    default: return false;
    }
}

bool count_up(TermStore *store, const Term *sum, int64_t *value) {
    return value_of(store, sum, NULL, value);
}
