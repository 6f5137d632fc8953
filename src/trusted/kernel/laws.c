#include "trusted/kernel/laws.h"

#include "trusted/kernel/normal.h"

// Short names, so that a law can be read. Under a binder, K is its variable and J the next one out.
#define ZERO store->zero
#define ONE store->one
#define TWO poly_int(store, 2)
#define K term_bound(store, 0)
#define J term_bound(store, 1)
#define NEGATE(x) poly_negate(store, x)
#define PLUS(x, y) poly_add(store, x, y)
#define MINUS(x, y) poly_subtract(store, x, y)
#define TIMES(x, y) poly_multiply(store, x, y)
#define POWER(x, y) TERM(store, TERM_POWER, x, y)
#define GCD(x, y) TERM(store, TERM_GCD, x, y)
#define EQUAL(x, y) claim_equal(store, x, y)
#define LESS(x, y) claim_less(store, x, y)
#define AT_MOST(x, y) claim_at_most(store, x, y)
#define DIVIDES(x, y) TERM(store, TERM_DIVIDES, x, y)
#define PRIME(x) TERM(store, TERM_PRIME, x)
#define AND(...) TERM(store, TERM_AND, __VA_ARGS__)
#define OR(...) TERM(store, TERM_OR, __VA_ARGS__)
#define IMPLIES(p, q) claim_implies(store, p, q)
#define EXISTS(p) TERM(store, TERM_EXISTS, p)
#define FORALL(p) TERM(store, TERM_FORALL, p)

static const Term *iff(TermStore *store, const Term *p, const Term *q) {
    return AND(IMPLIES(p, q), IMPLIES(q, p));
}

static const Term *larger_of(TermStore *store, const Term *larger, const Term *a, const Term *b) {
    return AND(IMPLIES(AT_MOST(b, a), EQUAL(larger, a)), IMPLIES(AT_MOST(a, b), EQUAL(larger, b)),
               AT_MOST(a, larger), AT_MOST(b, larger));
}

static const Term *law_of_one(TermStore *store, Law law, const Term *a) {
    switch (law) {
    case LAW_ORDER: return OR(LESS(a, ZERO), EQUAL(a, ZERO), LESS(ZERO, a));
    case LAW_SQUARE: return AT_MOST(ZERO, POWER(a, TWO));
    case LAW_NAME: return EXISTS(EQUAL(K, a));
    case LAW_ABS: return larger_of(store, TERM(store, TERM_ABS, a), a, NEGATE(a));
    case LAW_EVEN: return OR(DIVIDES(TWO, MINUS(a, ONE)), EXISTS(EQUAL(a, TIMES(TWO, K))));
    case LAW_ODD: return OR(DIVIDES(TWO, a), EXISTS(EQUAL(a, PLUS(TIMES(TWO, K), ONE))));
    case LAW_PRIME: {
        const Term *no_factor =
            FORALL(IMPLIES(AND(LESS(ONE, K), LESS(K, a)), claim_not(store, DIVIDES(K, a))));
        return iff(store, PRIME(a), AND(AT_MOST(TWO, a), no_factor));
    }
    case LAW_GCD_ZERO: return EQUAL(GCD(a, ZERO), TERM(store, TERM_ABS, a));
    default: return NULL;
    }
}

static const Term *law_of_two(TermStore *store, Law law, const Term *a, const Term *b) {
    switch (law) {
    case LAW_MIN: // -min(a, b) is the larger of -a and -b
        return larger_of(store, NEGATE(TERM(store, TERM_MIN, a, b)), NEGATE(a), NEGATE(b));
    case LAW_MAX: return larger_of(store, TERM(store, TERM_MAX, a, b), a, b);
    case LAW_DIVISION: {
        const Term *quotient = TERM(store, TERM_DIV, a, b);
        const Term *rest = TERM(store, TERM_MOD, a, b);
        return IMPLIES(LESS(ZERO, b), AND(EQUAL(a, PLUS(TIMES(b, quotient), rest)),
                                          AT_MOST(ZERO, rest), LESS(rest, b)));
    }
    case LAW_DIVIDES: return iff(store, DIVIDES(a, b), EXISTS(EQUAL(b, TIMES(a, K))));
    case LAW_BETWEEN: {
        const Term *between = AND(LESS(TIMES(a, K), b), LESS(b, PLUS(TIMES(a, K), a)));
        return IMPLIES(LESS(ZERO, a), OR(DIVIDES(a, b), EXISTS(between)));
    }
    case LAW_REMAINDER:
        return IMPLIES(LESS(ZERO, a),
                       EXISTS(AND(AT_MOST(TIMES(a, K), b), LESS(b, PLUS(TIMES(a, K), a)))));
    case LAW_FERMAT: return IMPLIES(PRIME(a), DIVIDES(a, MINUS(POWER(b, a), b)));
    case LAW_GCD:
        return AND(AT_MOST(ZERO, GCD(a, b)), DIVIDES(GCD(a, b), a), DIVIDES(GCD(a, b), b));
    case LAW_BEZOUT: return EXISTS(EXISTS(EQUAL(GCD(a, b), PLUS(TIMES(a, J), TIMES(b, K)))));
    case LAW_XOR: { // the last binary digits are added with no carry
        const Term *halves =
            TERM(store, TERM_XOR, TERM(store, TERM_DIV, a, TWO), TERM(store, TERM_DIV, b, TWO));
        return EQUAL(TERM(store, TERM_XOR, a, b),
                     PLUS(TIMES(TWO, halves), TERM(store, TERM_MOD, PLUS(a, b), TWO)));
    }
    case LAW_POWER_ZERO: return IMPLIES(EQUAL(b, ZERO), EQUAL(POWER(a, b), ONE));
    case LAW_POWER_NEXT:
        return IMPLIES(AT_MOST(ONE, b), EQUAL(POWER(a, b), TIMES(a, POWER(a, MINUS(b, ONE)))));
    case LAW_POWER_GROWTH:
        return IMPLIES(AND(AT_MOST(ONE, a), AT_MOST(ZERO, b)),
                       AND(AT_MOST(ONE, POWER(a, b)),
                           AT_MOST(PLUS(ONE, TIMES(b, MINUS(a, ONE))), POWER(a, b))));
    default: return law_of_one(store, law, a);
    }
}

static const Term *law_of_three(TermStore *store, Law law, const Term *a, const Term *b,
                                const Term *c) {
    switch (law) {
    case LAW_EUCLID:
        return AND(EQUAL(GCD(a, b), GCD(MINUS(a, TIMES(b, c)), b)),
                   EQUAL(GCD(a, b), GCD(MINUS(TIMES(b, c), a), b)));
    case LAW_POWER_SUM:
        return IMPLIES(AND(AT_MOST(ZERO, b), AT_MOST(ZERO, c)),
                       EQUAL(POWER(a, PLUS(b, c)), TIMES(POWER(a, b), POWER(a, c))));
    default: return law_of_two(store, law, a, b);
    }
}

const Term *law_claim(TermStore *store, Law law, const TermList *values) {
    const Term *const *value = values->items;
    switch (values->count) {
    case 1: return law_of_one(store, law, value[0]);
    case 2: return law_of_two(store, law, value[0], value[1]);
    case 3: return law_of_three(store, law, value[0], value[1], value[2]);
    default: return NULL;
    }
}
