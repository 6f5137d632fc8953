#include "trusted/kernel/translate.h"

#include "base/text.h"

enum { DEEPEST_EXPR = 6000 };

// The denominator is positive, whatever the names stand for.
typedef struct {
    const Term *top, *bottom;
} Fraction;

typedef struct Binder {
    const char *name;
    const struct Binder *outer;
} Binder;

typedef struct {
    TermStore *store;
    const Binder *binders;
    unsigned depth;
} Translator;

static Fraction read_term(Translator reader, const Expr *expr);
static const Term *read_claim(Translator reader, const Expr *expr);

static Fraction whole(const TermStore *store, const Term *value) {
    return (Fraction){value, store->one};
}

static Fraction in_lowest_terms(TermStore *store, Fraction f) {
    if (f.bottom == store->one || !poly_value(f.bottom) || store->failed)
        return f;
    mpz_t factor;
    mpz_init(factor);
    poly_content(f.top, factor);
    mpz_gcd(factor, factor, poly_constant(f.top));
    mpz_gcd(factor, factor, poly_value(f.bottom));
    f = (Fraction){poly_divide_down(store, f.top, factor),
                   poly_divide_down(store, f.bottom, factor)};
    mpz_clear(factor);
    return f;
}

// Brings two fractions to one denominator.
static void align(TermStore *store, Fraction *a, Fraction *b) {
    if (a->bottom == b->bottom)
        return;
    a->top = poly_multiply(store, a->top, b->bottom);
    b->top = poly_multiply(store, b->top, a->bottom);
    a->bottom = b->bottom = poly_multiply(store, a->bottom, b->bottom);
}

static const Term *as_integer(TermStore *store, Fraction f) {
    if (f.bottom == store->one)
        return f.top;
    return TERM(store, TERM_IF, TERM(store, TERM_DIVIDES, f.bottom, f.top),
                TERM(store, TERM_DIV, f.top, f.bottom),
                TERM(store, TERM_UNDEFINED, f.top, f.bottom));
}

// `plus` if the sign is above 0, minus that if it is below, and otherwise `at_zero`.
static const Term *by_sign(TermStore *store, const Term *sign, const Term *plus,
                           const Term *at_zero) {
    const Term *otherwise = TERM(store, TERM_IF, claim_less(store, sign, store->zero),
                                 poly_negate(store, plus), at_zero);
    return TERM(store, TERM_IF, claim_less(store, store->zero, sign), plus, otherwise);
}

static Fraction ratio(TermStore *store, Fraction a, Fraction b) {
    align(store, &a, &b);
    return (Fraction){by_sign(store, b.top, a.top, TERM(store, TERM_UNDEFINED, a.top, b.top)),
                      by_sign(store, b.top, b.top, store->one)};
}

static Fraction power(TermStore *store, Fraction base, const Term *exponent) {
    const Term *top = TERM(store, TERM_POWER, base.top, exponent);
    if (base.bottom == store->one)
        return whole(store, top);
    return (Fraction){top, TERM(store, TERM_IF, TERM(store, TERM_NONNEGATIVE, exponent),
                                TERM(store, TERM_POWER, base.bottom, exponent), store->one)};
}

static Fraction read_name(Translator reader, const char *name) {
    TermStore *store = reader.store;
    unsigned index = 0;
    for (const Binder *binder = reader.binders; binder; binder = binder->outer, index++)
        if (same_text(binder->name, name))
            return whole(store, term_bound(store, index));
    return whole(store, term_name(store, name));
}

static Fraction read_range(Translator reader, const Expr *expr) {
    TermStore *store = reader.store;
    const Term *lo = as_integer(store, read_term(reader, expr->arg[0]));
    const Term *hi = as_integer(store, read_term(reader, expr->arg[1]));
    const Binder binder = {expr->name, reader.binders};
    reader.binders = &binder;
    const Fraction body = read_term(reader, expr->arg[2]);
    if (expr->kind == EXPR_SUM && poly_value(body.bottom))
        return (Fraction){TERM(store, TERM_SUM, lo, hi, body.top), body.bottom};
    const Term *top = expr->kind == EXPR_SUM
                          ? TERM(store, TERM_NUMERATOR, lo, hi, body.top, body.bottom)
                          : TERM(store, TERM_PRODUCT, lo, hi, body.top);
    if (body.bottom == store->one)
        return whole(store, top);
    return (Fraction){top, TERM(store, TERM_PRODUCT, lo, hi, body.bottom)};
}

static Fraction on_integers(TermStore *store, TermKind kind, Fraction a, Fraction b) {
    return whole(store, TERM(store, kind, as_integer(store, a), as_integer(store, b)));
}

static Fraction operate(TermStore *store, ExprKind kind, Fraction a, Fraction b) {
    switch (kind) {
    case EXPR_MULTIPLY:
        return (Fraction){poly_multiply(store, a.top, b.top),
                          poly_multiply(store, a.bottom, b.bottom)};
    case EXPR_RATIO: return ratio(store, a, b);
    case EXPR_POWER: return power(store, a, as_integer(store, b));
    case EXPR_DIV: return on_integers(store, TERM_DIV, a, b);
    case EXPR_MOD: return on_integers(store, TERM_MOD, a, b);
    case EXPR_GCD: return on_integers(store, TERM_GCD, a, b);
    case EXPR_XOR: return on_integers(store, TERM_XOR, a, b);
    default: break;
    }
    align(store, &a, &b);
    switch (kind) {
    case EXPR_ADD: return (Fraction){poly_add(store, a.top, b.top), a.bottom};
    case EXPR_SUBTRACT: return (Fraction){poly_subtract(store, a.top, b.top), a.bottom};
    case EXPR_MIN: return (Fraction){TERM(store, TERM_MIN, a.top, b.top), a.bottom};
    case EXPR_MAX: return (Fraction){TERM(store, TERM_MAX, a.top, b.top), a.bottom};
    default: return whole(store, store_fail(store));
    }
}

static Fraction read_if(Translator reader, const Expr *expr) {
    Fraction a = read_term(reader, expr->arg[1]);
    Fraction b = read_term(reader, expr->arg[2]);
    align(reader.store, &a, &b);
    const Term *condition = read_claim(reader, expr->arg[0]);
    return (Fraction){TERM(reader.store, TERM_IF, condition, a.top, b.top), a.bottom};
}

static bool is_link(const Expr *expr) {
    return expr && (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT);
}

// What the last `count` signs of a - b + c ... add to it, by halves. It moves `sum` back past them.
static Fraction read_links(Translator reader, const Expr **sum, size_t count) {
    TermStore *store = reader.store;
    if (count > 1) {
        const Fraction later = read_links(reader, sum, count / 2);
        const Fraction earlier = read_links(reader, sum, count - count / 2);
        return in_lowest_terms(store, operate(store, EXPR_ADD, earlier, later));
    }
    const Expr *link = *sum;
    *sum = link->arg[0];
    const Fraction part = read_term(reader, link->arg[1]);
    return link->kind == EXPR_ADD ? part : (Fraction){poly_negate(store, part.top), part.bottom};
}

static Fraction read_term(Translator reader, const Expr *expr) {
    TermStore *store = reader.store;
    if (!expr || ++reader.depth > DEEPEST_EXPR || !store_spend(store, 2))
        return whole(store, store_fail(store));
    switch (expr->kind) {
    case EXPR_NUMBER: return whole(store, poly_integer(store, expr->number));
    case EXPR_NAME: return read_name(reader, expr->name);
    case EXPR_SUM:
    case EXPR_PRODUCT: return in_lowest_terms(store, read_range(reader, expr));
    case EXPR_IF: return in_lowest_terms(store, read_if(reader, expr));
    default: break;
    }
    // One part at a time, a long sum would cost the square of its length.
    enum { LONG_SUM = 24 };
    size_t links = 0;
    for (const Expr *sum = expr; is_link(sum); sum = sum->arg[0])
        links++;
    if (links >= LONG_SUM) {
        const Fraction rest = read_links(reader, &expr, links);
        return in_lowest_terms(store, operate(store, EXPR_ADD, read_term(reader, expr), rest));
    }
    const Fraction a = read_term(reader, expr->arg[0]);
    if (expr->kind == EXPR_NEGATE)
        return (Fraction){poly_negate(store, a.top), a.bottom};
    if (expr->kind == EXPR_ABS)
        return (Fraction){TERM(store, TERM_ABS, a.top), a.bottom};
    return in_lowest_terms(store, operate(store, expr->kind, a, read_term(reader, expr->arg[1])));
}

// n = dk for some integer k.
static const Term *divides(TermStore *store, Fraction d, Fraction n) {
    align(store, &d, &n);
    return TERM(store, TERM_DIVIDES, d.top, n.top);
}

static const Term *property(TermStore *store, ExprKind kind, Fraction a) {
    const Fraction two = whole(store, poly_int(store, 2));
    if (kind == EXPR_EVEN)
        return divides(store, two, a);
    if (kind == EXPR_ODD)
        return divides(store, two, (Fraction){poly_subtract(store, a.top, a.bottom), a.bottom});
    const Term *integer = divides(store, whole(store, store->one), a);
    const Term *n = a.bottom == store->one ? a.top : TERM(store, TERM_DIV, a.top, a.bottom);
    if (kind == EXPR_PRIME)
        return TERM(store, TERM_AND, integer, TERM(store, TERM_PRIME, n));
    return TERM(store, TERM_AND, integer, claim_less(store, store->one, n),
                TERM(store, TERM_NOT_PRIME, n));
}

static const Term *read_relation(Translator reader, const Expr *expr) {
    TermStore *store = reader.store;
    Fraction a = read_term(reader, expr->arg[0]);
    Fraction b = read_term(reader, expr->arg[1]);
    align(store, &a, &b);
    switch (expr->kind) {
    case EXPR_EQUAL: return claim_equal(store, a.top, b.top);
    case EXPR_UNEQUAL: return claim_not(store, claim_equal(store, a.top, b.top));
    case EXPR_LESS: return claim_less(store, a.top, b.top);
    case EXPR_GREATER: return claim_less(store, b.top, a.top);
    case EXPR_AT_MOST: return claim_at_most(store, a.top, b.top);
    case EXPR_AT_LEAST: return claim_at_most(store, b.top, a.top);
    case EXPR_DIVIDES: return divides(store, a, b);
    case EXPR_CONGRUENT:
        return divides(store, read_term(reader, expr->arg[2]), operate(store, EXPR_SUBTRACT, a, b));
    default: store_fail(store); return store->truth;
    }
}

static const Term *read_connective(Translator reader, const Expr *expr) {
    TermStore *store = reader.store;
    const Term *a = read_claim(reader, expr->arg[0]);
    const Term *b = read_claim(reader, expr->arg[1]);
    if (expr->kind == EXPR_IMPLIES)
        return claim_implies(store, a, b);
    if (expr->kind == EXPR_IFF)
        return TERM(store, TERM_AND, claim_implies(store, a, b), claim_implies(store, b, a));
    return TERM(store, expr->kind == EXPR_AND ? TERM_AND : TERM_OR, a, b);
}

static const Term *read_claim(Translator reader, const Expr *expr) {
    TermStore *store = reader.store;
    if (!expr || ++reader.depth > DEEPEST_EXPR || !store_spend(store, 2)) {
        store_fail(store);
        return store->truth;
    }
    const Binder binder = {expr->name, reader.binders};
    switch (expr->kind) {
    case EXPR_TRUE: return store->truth;
    case EXPR_FALSE: return store->falsity;
    case EXPR_NOT: return claim_not(store, read_claim(reader, expr->arg[0]));
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IMPLIES:
    case EXPR_IFF: return read_connective(reader, expr);
    case EXPR_EXISTS:
    case EXPR_FORALL:
        reader.binders = &binder;
        return TERM(store, expr->kind == EXPR_EXISTS ? TERM_EXISTS : TERM_FORALL,
                    read_claim(reader, expr->arg[0]));
    case EXPR_EVEN:
    case EXPR_ODD:
    case EXPR_PRIME:
    case EXPR_COMPOSITE: return property(store, expr->kind, read_term(reader, expr->arg[0]));
    default: return read_relation(reader, expr);
    }
}

const Term *translate_claim(TermStore *store, const Expr *claim) {
    return read_claim((Translator){.store = store}, claim);
}

const Term *translate_integer(TermStore *store, const Expr *term) {
    const Fraction value = read_term((Translator){.store = store}, term);
    return value.bottom == store->one ? value.top : NULL;
}
