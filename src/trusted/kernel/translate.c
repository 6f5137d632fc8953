#include "trusted/kernel/translate.h"

#include "base/text.h"
#include "trusted/kernel/calls.h"

enum { DEEPEST_EXPR = 6000 };

// The denominator is positive, whatever the names stand for.
typedef struct {
    const Term *top, *bottom;
} Fraction;

// A name that is bound, or that is a function's parameter.
typedef struct Binder {
    const char *name;
    const struct Binder *outer;
    unsigned level;                  // how many of the kernel's binders are outside a bound name
    const Term *value;               // a parameter's value, which is closed
    const Expr *argument;            // or else what was typed for it,
    const struct Translator *caller; // and where
} Binder;

typedef struct Translator {
    TermStore *store;
    const Binder *binders;
    unsigned levels; // the kernel's binders around this place
    unsigned depth;
    const Function *self; // whose body this is
    const Term *ceiling;  // its measure there
} Translator;

enum { MOST_PARAMETERS = 3 };

static Translator under(Translator reader, Binder *binder, const char *name) {
    *binder = (Binder){.name = name, .outer = reader.binders, .level = reader.levels++};
    reader.binders = binder;
    return reader;
}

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
    const Binder *binder = reader.binders;
    while (binder && !same_text(binder->name, name))
        binder = binder->outer;
    if (!binder)
        return whole(store, term_name(store, name));
    if (binder->value)
        return whole(store, binder->value);
    if (!binder->argument)
        return whole(store, term_bound(store, reader.levels - 1 - binder->level));
    Translator caller = *binder->caller;
    caller.levels = reader.levels;
    caller.depth = reader.depth;
    return whole(store, as_integer(store, read_term(caller, binder->argument)));
}

// Reads a part of a function, with the arguments of a typed call or else with closed values.
static const Term *read_part(Translator reader, const Function *function, const Expr *part,
                             const Expr *call, const Term *const *values) {
    const size_t count = function->parameters.count;
    if (count > MOST_PARAMETERS)
        return store_fail(reader.store);
    Binder parameters[MOST_PARAMETERS];
    for (size_t i = 0; i < count; i++)
        parameters[i] = (Binder){.name = function->parameters.items[i],
                                 .outer = i > 0 ? &parameters[i - 1] : NULL,
                                 .value = call ? NULL : values[i],
                                 .argument = call ? call->arg[i] : NULL,
                                 .caller = &reader};
    Translator inside = reader;
    inside.binders = count > 0 ? &parameters[count - 1] : NULL;
    inside.self = call ? NULL : reader.self;
    return as_integer(reader.store, read_term(inside, part));
}

// A function that never calls itself is only an abbreviation.
static const Term *read_call(Translator reader, const Expr *call) {
    TermStore *store = reader.store;
    const Function *function = call->function;
    const size_t count = expr_arity(call);
    if (!function || count != function->parameters.count)
        return store_fail(store);
    if (function->body && !function->measure)
        return read_part(reader, function, function->body, call, NULL);
    const Term *args[MOST_PARAMETERS] = {0};
    for (size_t i = 0; i < count; i++)
        args[i] = as_integer(store, read_term(reader, call->arg[i]));
    const Function *self = reader.self;
    if (function->body || !self || self->parameters.count != count)
        return term_call(store, function, count, args);
    const Term *falls =
        claim_less(store, read_part(reader, self, self->measure, call, NULL), reader.ceiling);
    if (falls == store->falsity)
        return store->zero;
    return TERM(store, TERM_IF, falls, term_call(store, self, count, args), store->zero);
}

static Fraction read_range(Translator reader, const Expr *expr) {
    TermStore *store = reader.store;
    const Term *lo = as_integer(store, read_term(reader, expr->arg[0]));
    const Term *hi = as_integer(store, read_term(reader, expr->arg[1]));
    Binder binder;
    const Fraction body = read_term(under(reader, &binder, expr->name), expr->arg[2]);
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
    const Term *condition = read_claim(reader, expr->arg[0]);
    if (condition == reader.store->truth || condition == reader.store->falsity)
        return read_term(reader, expr->arg[condition == reader.store->truth ? 1 : 2]);
    Fraction a = read_term(reader, expr->arg[1]);
    Fraction b = read_term(reader, expr->arg[2]);
    align(reader.store, &a, &b);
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
    case EXPR_CALL: return whole(store, read_call(reader, expr));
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
    Binder binder;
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
        return TERM(store, expr->kind == EXPR_EXISTS ? TERM_EXISTS : TERM_FORALL,
                    read_claim(under(reader, &binder, expr->name), expr->arg[0]));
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

const Term *translate_measure(TermStore *store, const Term *call) {
    const Translator reader = {.store = store};
    return read_part(reader, call->function, call->function->measure, NULL, call->arg);
}

const Term *translate_body(TermStore *store, const Term *call, const Term *measure) {
    const Translator reader = {.store = store, .self = call->function, .ceiling = measure};
    return read_part(reader, call->function, call->function->body, NULL, call->arg);
}
