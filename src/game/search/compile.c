#include "game/search/compile.h"

#include "base/text.h"
#include "game/search/algebra.h"

enum { LARGEST_DENOMINATOR = 1 << 20 };

// Division by a number is carried along, so that `k <= n/2` needs no fraction.
typedef struct {
    const Code *top;
    int64_t bottom; // positive
} Fraction;

Compiler compiler_for(Arena *arena, const Scene *start) {
    return (Compiler){.arena = arena,
                      .start = start,
                      .next_slot = SLOT_FIRST_NAME,
                      .first_bound_slot = SLOT_COUNT};
}

bool compiler_add_name(Compiler *compiler, const char *name) {
    if (compiler->next_slot == SLOT_COUNT)
        return false;
    compiler->names[compiler->next_slot++] = name;
    return true;
}

static bool bind_name(Compiler *compiler, const char *name) {
    if (compiler->first_bound_slot > compiler->next_slot)
        compiler->first_bound_slot = compiler->next_slot;
    return compiler_add_name(compiler, name);
}

static const Code *failure(const Compiler *compiler) {
    return code_apply(compiler->arena, OP_FAIL, NULL, NULL);
}

static const Code *compile_number(const Compiler *compiler, mpz_srcptr number) {
    return number && integer_fits(number) ? code_constant(compiler->arena, integer_get(number))
                                          : failure(compiler);
}

static const Code *compile_name(const Compiler *compiler, const char *name) {
    for (int slot = compiler->next_slot - 1; slot >= SLOT_FIRST_NAME; slot--)
        if (same_text(compiler->names[slot], name))
            return code_slot(compiler->arena, slot);
    return compile_number(compiler, binding_find(compiler->start->names, name));
}

static const Code *compile_initial(const Compiler *compiler, const Expr *expr) {
    // A bound name has no value at the start, though it may hide a counter that has.
    for (int slot = compiler->first_bound_slot; slot < compiler->next_slot; slot++)
        if (expr_mentions(expr, compiler->names[slot]))
            return failure(compiler);
    if (expr_is_claim(expr)) {
        bool holds;
        return eval_claim(expr, compiler->start, &holds, NULL) == EVAL_OK
                   ? code_constant(compiler->arena, holds)
                   : failure(compiler);
    }
    mpz_t value;
    mpz_init(value);
    bool known = eval_integer(expr, compiler->start, value, NULL) == EVAL_OK;
    const Code *code = compile_number(compiler, known ? value : NULL);
    mpz_clear(value);
    return code;
}

static const Code *compile_loop(const Compiler *compiler, Op op, const Expr *expr) {
    Compiler inner = *compiler;
    if (!bind_name(&inner, expr->name))
        return failure(compiler);
    bool ranged = expr->arg[1] != NULL;
    const Expr *body = expr->arg[ranged ? 2 : 0];
    return code_loop(compiler->arena, op, compiler->next_slot,
                     ranged ? compile_term(compiler, expr->arg[0]) : NULL,
                     ranged ? compile_term(compiler, expr->arg[1]) : NULL,
                     expr_is_claim(body) ? compile_claim(&inner, body)
                                         : compile_term(&inner, body));
}

static const Code *compile_call(const Compiler *compiler, Op op, const Expr *expr) {
    return code_apply(compiler->arena, op, compile_term(compiler, expr->arg[0]),
                      expr->arg[1] ? compile_term(compiler, expr->arg[1]) : NULL);
}

// A term that is no sum, product or ratio.
static const Code *compile_factor(const Compiler *compiler, const Expr *term) {
    switch (term->kind) {
    case EXPR_NUMBER: return compile_number(compiler, term->number);
    case EXPR_NAME: return compile_name(compiler, term->name);
    case EXPR_DIV: return compile_call(compiler, OP_DIV, term);
    case EXPR_MOD: return compile_call(compiler, OP_MOD, term);
    case EXPR_POWER: return compile_call(compiler, OP_POWER, term);
    case EXPR_ABS: return compile_call(compiler, OP_ABS, term);
    case EXPR_MIN: return compile_call(compiler, OP_MIN, term);
    case EXPR_MAX: return compile_call(compiler, OP_MAX, term);
    case EXPR_GCD: return compile_call(compiler, OP_GCD, term);
    case EXPR_XOR: return compile_call(compiler, OP_XOR, term);
    case EXPR_SUM: return compile_loop(compiler, OP_RANGE_SUM, term);
    case EXPR_PRODUCT: return compile_loop(compiler, OP_RANGE_PRODUCT, term);
    case EXPR_BAG_SUM:
    case EXPR_BAG_COUNT: return compile_loop(compiler, OP_BAG_SUM, term);
    case EXPR_BAG_PRODUCT: return compile_loop(compiler, OP_BAG_PRODUCT, term);
    case EXPR_LAST: return code_apply(compiler->arena, OP_LAST, NULL, NULL);
    case EXPR_ROW: return code_apply(compiler->arena, OP_ROW, NULL, NULL);
    case EXPR_INDEX:
    case EXPR_COLUMN: return code_apply(compiler->arena, OP_COLUMN, NULL, NULL);
    case EXPR_CELL:
        return term->arg[1]
                   ? compile_call(compiler, OP_CELL, term)
                   : code_apply(compiler->arena, OP_CELL, code_constant(compiler->arena, 0),
                                compile_term(compiler, term->arg[0]));
    case EXPR_MOVES: return code_slot(compiler->arena, SLOT_MOVES);
    case EXPR_INITIAL: return compile_initial(compiler, term->arg[0]);
    default: return failure(compiler);
    }
}

static Fraction fraction_of(const Compiler *compiler, const Code *top, int64_t bottom) {
    return bottom <= LARGEST_DENOMINATOR ? (Fraction){top, bottom}
                                         : (Fraction){failure(compiler), 1};
}

static Fraction add_fractions(const Compiler *compiler, Fraction a, int64_t sign, Fraction b) {
    Arena *arena = compiler->arena;
    const Code *top = code_add(arena, code_scale(arena, a.top, b.bottom),
                               code_scale(arena, b.top, sign * a.bottom));
    return fraction_of(compiler, top, a.bottom * b.bottom);
}

static Fraction divide_fractions(const Compiler *compiler, Fraction a, Fraction b) {
    const Code *top = code_scale(compiler->arena, a.top, b.bottom);
    if (code_is_constant(b.top) && b.top->constant > 0 && b.top->constant <= LARGEST_DENOMINATOR)
        return fraction_of(compiler, top, a.bottom * b.top->constant);
    return (Fraction){code_apply(compiler->arena, OP_RATIO, top, b.top), a.bottom};
}

static Fraction compile_fraction(const Compiler *compiler, const Expr *term) {
    ExprKind kind = term->kind;
    if (kind != EXPR_NEGATE && kind != EXPR_ADD && kind != EXPR_SUBTRACT && kind != EXPR_MULTIPLY &&
        kind != EXPR_RATIO)
        return (Fraction){compile_factor(compiler, term), 1};
    Fraction a = compile_fraction(compiler, term->arg[0]);
    if (kind == EXPR_NEGATE)
        return (Fraction){code_scale(compiler->arena, a.top, -1), a.bottom};
    Fraction b = compile_fraction(compiler, term->arg[1]);
    if (kind == EXPR_RATIO)
        return divide_fractions(compiler, a, b);
    if (kind == EXPR_MULTIPLY)
        return fraction_of(compiler, code_multiply(compiler->arena, a.top, b.top),
                           a.bottom * b.bottom);
    return add_fractions(compiler, a, kind == EXPR_ADD ? 1 : -1, b);
}

const Code *compile_term(const Compiler *compiler, const Expr *term) {
    Fraction value = compile_fraction(compiler, term);
    if (value.bottom == 1)
        return value.top;
    return code_apply(compiler->arena, OP_RATIO, value.top,
                      code_constant(compiler->arena, value.bottom));
}

// An integer with the sign of a - b.
static const Code *compile_gap(const Compiler *compiler, const Expr *a, const Expr *b) {
    return add_fractions(compiler, compile_fraction(compiler, a), -1, compile_fraction(compiler, b))
        .top;
}

static const Code *compile_at_least(const Compiler *compiler, const Expr *a, const Expr *b) {
    return code_not_negative(compiler->arena, compile_gap(compiler, a, b));
}

// gcd(m, n) = d makes d a divisor of both. Where d is m or n, it says only that, and d >= 0.
static const Code *compile_gcd_equation(const Compiler *compiler, const Expr *gcd, const Expr *d) {
    if (gcd->kind != EXPR_GCD || d->kind == EXPR_NUMBER || expr_contains(d, EXPR_RATIO))
        return NULL;
    Arena *arena = compiler->arena;
    bool is_first = expr_same(gcd->arg[0], d);
    const Code *divisor = compile_term(compiler, d);
    const Code *multiple = compile_term(compiler, gcd->arg[is_first]);
    const Code *rest = is_first || expr_same(gcd->arg[1], d)
                           ? code_not_negative(arena, divisor)
                           : code_is_zero(arena, compile_gap(compiler, gcd, d));
    return rest->partial
               ? NULL
               : code_apply(arena, OP_AND, code_apply(arena, OP_DIVIDES, divisor, multiple), rest);
}

static const Code *compile_equation(const Compiler *compiler, const Expr *a, const Expr *b) {
    const Code *code = compile_gcd_equation(compiler, a, b);
    code = code ? code : compile_gcd_equation(compiler, b, a);
    return code ? code : code_is_zero(compiler->arena, compile_gap(compiler, a, b));
}

static const Code *is_multiple(Arena *arena, const Code *number, const Code *modulus) {
    return code_is_zero(arena, code_apply(arena, OP_MOD, number, modulus));
}

static const Code *compile_congruence(const Compiler *compiler, const Expr *claim) {
    Arena *arena = compiler->arena;
    const Code *gap = code_add(arena, compile_term(compiler, claim->arg[0]),
                               code_scale(arena, compile_term(compiler, claim->arg[1]), -1));
    return is_multiple(arena, gap, compile_term(compiler, claim->arg[2]));
}

static const Code *compile_even(const Compiler *compiler, const Expr *term) {
    return is_multiple(compiler->arena, compile_term(compiler, term),
                       code_constant(compiler->arena, 2));
}

// Whether the claim holds of some k, the next name. It must say that k divides n, or that dk = n.
static const Code *some_value(const Compiler *compiler, const Code *claim) {
    Arena *arena = compiler->arena;
    int slot = compiler->next_slot;
    CodeList parts = {0};
    code_split(arena, claim, OP_AND, &parts);
    for (size_t i = 0; i < parts.count; i++) {
        const Code *part = parts.items[i];
        CodeLine line;
        if ((part->op != OP_IS_ZERO && part->op != OP_DIVIDES) ||
            !(part->arg[0]->reads & slot_set(slot)) ||
            !code_as_line(arena, part->arg[0], slot, &line))
            continue;
        const Code *exact = code_apply(arena, OP_DIVIDES, line.slope, line.rest);
        if (part->op == OP_IS_ZERO && parts.count == 1)
            return exact;
        if (claim->partial)
            break;
        if (part->op == OP_IS_ZERO) {
            const Code *root =
                code_whole_ratio(arena, code_scale(arena, line.rest, -1), line.slope);
            return code_apply(arena, OP_AND, exact,
                              code_loop(arena, OP_RANGE_SUM, slot, root, root, claim));
        }
        if (code_is_constant(line.rest) && line.rest->constant == 0 &&
            !(part->arg[1]->reads & slot_set(slot)))
            return code_loop(arena, OP_SOME_DIVISOR, slot, part->arg[1], NULL, claim);
    }
    return failure(compiler);
}

static const Code *compile_quantifier(const Compiler *compiler, const Expr *claim) {
    Arena *arena = compiler->arena;
    Compiler inner = *compiler;
    if (!bind_name(&inner, claim->name))
        return failure(compiler);
    const Code *body = compile_claim(&inner, claim->arg[0]);
    return claim->kind == EXPR_EXISTS
               ? some_value(compiler, body)
               : code_not(arena, some_value(compiler, code_not(arena, body)));
}

static const Code *compile_connective(const Compiler *compiler, const Expr *claim) {
    Arena *arena = compiler->arena;
    const Code *a = compile_claim(compiler, claim->arg[0]);
    const Code *b = compile_claim(compiler, claim->arg[1]);
    if (claim->kind == EXPR_IFF)
        return code_is_zero(arena, code_add(arena, a, code_scale(arena, b, -1)));
    return code_apply(arena, claim->kind == EXPR_AND ? OP_AND : OP_OR,
                      claim->kind == EXPR_IMPLIES ? code_not(arena, a) : a, b);
}

const Code *compile_claim(const Compiler *compiler, const Expr *claim) {
    Arena *arena = compiler->arena;
    const Expr *a = claim->arg[0], *b = claim->arg[1];
    switch (claim->kind) {
    case EXPR_TRUE: return code_constant(arena, 1);
    case EXPR_FALSE: return code_constant(arena, 0);
    case EXPR_EQUAL: return compile_equation(compiler, a, b);
    case EXPR_UNEQUAL: return code_not(arena, compile_equation(compiler, a, b));
    case EXPR_AT_LEAST: return compile_at_least(compiler, a, b);
    case EXPR_AT_MOST: return compile_at_least(compiler, b, a);
    case EXPR_LESS: return code_not(arena, compile_at_least(compiler, a, b));
    case EXPR_GREATER: return code_not(arena, compile_at_least(compiler, b, a));
    case EXPR_EVEN: return compile_even(compiler, a);
    case EXPR_ODD: return code_not(arena, compile_even(compiler, a));
    case EXPR_PRIME: return compile_call(compiler, OP_PRIME, claim);
    case EXPR_COMPOSITE: return compile_call(compiler, OP_COMPOSITE, claim);
    case EXPR_DIVIDES: return compile_call(compiler, OP_DIVIDES, claim);
    case EXPR_CONGRUENT: return compile_congruence(compiler, claim);
    case EXPR_NOT: return code_not(arena, compile_claim(compiler, a));
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IMPLIES:
    case EXPR_IFF: return compile_connective(compiler, claim);
    case EXPR_BAG_ALL: return compile_loop(compiler, OP_BAG_ALL, claim);
    case EXPR_EXISTS:
    case EXPR_FORALL: return compile_quantifier(compiler, claim);
    case EXPR_INITIAL: return compile_initial(compiler, a);
    default: return failure(compiler);
    }
}
