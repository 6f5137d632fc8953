#include "game/rules/linear.h"

bool linear_is_number(const Expr *term, int64_t value) {
    return term->kind == EXPR_NUMBER && integer_compare(term->number, value) == 0;
}

static bool is_small_number(const Expr *term) {
    return term->kind == EXPR_NUMBER && mpz_size(term->number) <= 1;
}

static const Expr *worked_out(Arena *arena, ExprKind kind, const Expr *a, const Expr *b) {
    if (!is_small_number(a) || !is_small_number(b))
        return expr_binary(arena, kind, a, b);
    mpz_t value;
    mpz_init(value);
    (kind == EXPR_ADD        ? mpz_add
     : kind == EXPR_SUBTRACT ? mpz_sub
                             : mpz_mul)(value, a->number, b->number);
    const Expr *number = expr_integer(arena, value);
    mpz_clear(value);
    return number;
}

static const Expr *plus(Arena *arena, const Expr *a, const Expr *b) {
    if (linear_is_number(a, 0))
        return b;
    return linear_is_number(b, 0) ? a : worked_out(arena, EXPR_ADD, a, b);
}

const Expr *linear_negated(Arena *arena, const Expr *a) {
    if (is_small_number(a))
        return worked_out(arena, EXPR_SUBTRACT, expr_int(arena, 0), a);
    return a->kind == EXPR_NEGATE ? a->arg[0] : expr_unary(arena, EXPR_NEGATE, a);
}

const Expr *linear_minus(Arena *arena, const Expr *a, const Expr *b) {
    if (linear_is_number(a, 0))
        return linear_negated(arena, b);
    return linear_is_number(b, 0) ? a : worked_out(arena, EXPR_SUBTRACT, a, b);
}

const Expr *linear_times(Arena *arena, const Expr *a, const Expr *b) {
    if (linear_is_number(a, 0) || linear_is_number(b, 1))
        return a;
    if (linear_is_number(b, 0) || linear_is_number(a, 1))
        return b;
    return worked_out(arena, EXPR_MULTIPLY, a, b);
}

static const Expr *over(Arena *arena, const Expr *a, const Expr *b) {
    return linear_is_number(a, 0) ? a : expr_binary(arena, EXPR_RATIO, a, b);
}

static bool combine(Arena *arena, ExprKind kind, LinearTerm a, LinearTerm b, LinearTerm *line) {
    bool constant_b = linear_is_number(b.slope, 0);
    if (kind == EXPR_ADD)
        *line = (LinearTerm){plus(arena, a.slope, b.slope), plus(arena, a.offset, b.offset)};
    else if (kind == EXPR_SUBTRACT)
        *line = (LinearTerm){linear_minus(arena, a.slope, b.slope),
                             linear_minus(arena, a.offset, b.offset)};
    else if (kind == EXPR_RATIO && constant_b)
        *line = (LinearTerm){over(arena, a.slope, b.offset), over(arena, a.offset, b.offset)};
    else if (kind == EXPR_MULTIPLY && (constant_b || linear_is_number(a.slope, 0)))
        *line = (LinearTerm){constant_b ? linear_times(arena, a.slope, b.offset)
                                        : linear_times(arena, a.offset, b.slope),
                             linear_times(arena, a.offset, b.offset)};
    else
        return false;
    return true;
}

bool linear_in(Arena *arena, const Expr *term, const char *name, LinearTerm *line) {
    LinearTerm a, b;
    switch (term->kind) {
    case EXPR_NEGATE:
        if (!linear_in(arena, term->arg[0], name, &a))
            return false;
        *line = (LinearTerm){linear_negated(arena, a.slope), linear_negated(arena, a.offset)};
        return true;
    case EXPR_ADD:
    case EXPR_SUBTRACT:
    case EXPR_MULTIPLY:
    case EXPR_RATIO:
        return linear_in(arena, term->arg[0], name, &a) &&
               linear_in(arena, term->arg[1], name, &b) && combine(arena, term->kind, a, b, line);
    default: break;
    }
    bool mentioned = expr_mentions(term, name);
    *line = (LinearTerm){expr_int(arena, mentioned), mentioned ? expr_int(arena, 0) : term};
    return !mentioned || term->kind == EXPR_NAME;
}
