#include "trusted/terms/expr.h"

#include "base/text.h"

static const Expr *node(Arena *arena, Expr fields) {
    Expr *expr = ARENA_NEW(arena, Expr);
    *expr = fields;
    return expr;
}

const Expr *expr_integer(Arena *arena, mpz_srcptr value) {
    return node(arena, (Expr){.kind = EXPR_NUMBER, .number = arena_integer(arena, value)});
}

const Expr *expr_int(Arena *arena, int64_t value) {
    return node(arena, (Expr){.kind = EXPR_NUMBER, .number = arena_int(arena, value)});
}

const Expr *expr_name(Arena *arena, const char *name) {
    return node(arena, (Expr){.kind = EXPR_NAME, .name = arena_string(arena, name)});
}

const Expr *expr_leaf(Arena *arena, ExprKind kind) {
    return node(arena, (Expr){.kind = kind});
}

const Expr *expr_unary(Arena *arena, ExprKind kind, const Expr *a) {
    return node(arena, (Expr){.kind = kind, .arg = {a}});
}

const Expr *expr_binary(Arena *arena, ExprKind kind, const Expr *a, const Expr *b) {
    return node(arena, (Expr){.kind = kind, .arg = {a, b}});
}

const Expr *expr_ternary(Arena *arena, ExprKind kind, const Expr *a, const Expr *b, const Expr *c) {
    return node(arena, (Expr){.kind = kind, .arg = {a, b, c}});
}

const Expr *expr_binder(Arena *arena, ExprKind kind, const char *name, const Expr *body) {
    return node(arena, (Expr){.kind = kind, .name = arena_string(arena, name), .arg = {body}});
}

const Expr *expr_plain_count(Arena *arena) {
    return expr_binder(arena, EXPR_BAG_COUNT, "v", expr_leaf(arena, EXPR_TRUE));
}

const Expr *expr_range(Arena *arena, ExprKind kind, const char *name, const Expr *lo,
                       const Expr *hi, const Expr *body) {
    return node(arena,
                (Expr){.kind = kind, .name = arena_string(arena, name), .arg = {lo, hi, body}});
}

const Expr *expr_call(Arena *arena, const Function *function, const Expr *const *args) {
    Expr call = {.kind = EXPR_CALL, .function = function};
    for (size_t i = 0; i < function->parameters.count; i++)
        call.arg[i] = args[i];
    return node(arena, call);
}

const Expr *expr_with_args(Arena *arena, const Expr *expr, const Expr *const args[3]) {
    Expr changed = *expr;
    for (size_t i = 0; i < expr_arity(expr); i++)
        changed.arg[i] = args[i];
    return node(arena, changed);
}

static const Expr *join(Arena *arena, const ExprList *claims, ExprKind kind, ExprKind if_empty) {
    if (claims->count == 0)
        return expr_leaf(arena, if_empty);
    const Expr *joined = claims->items[0];
    for (size_t i = 1; i < claims->count; i++)
        joined = expr_binary(arena, kind, joined, claims->items[i]);
    return joined;
}

const Expr *expr_all_of(Arena *arena, const ExprList *claims) {
    return join(arena, claims, EXPR_AND, EXPR_TRUE);
}

const Expr *expr_any_of(Arena *arena, const ExprList *claims) {
    return join(arena, claims, EXPR_OR, EXPR_FALSE);
}

const Expr *expr_copy(Arena *arena, const Expr *expr) {
    Expr copy = *expr;
    if (expr->name)
        copy.name = arena_string(arena, expr->name);
    if (expr->symbol)
        copy.symbol = arena_string(arena, expr->symbol);
    if (expr->number)
        copy.number = arena_integer(arena, expr->number);
    if (expr->function)
        copy.function = function_copy(arena, expr->function);
    for (size_t i = 0; i < expr_arity(expr); i++)
        copy.arg[i] = expr_copy(arena, expr->arg[i]);
    return node(arena, copy);
}

size_t expr_arity(const Expr *expr) {
    size_t count = 0;
    while (count < COUNT_OF(expr->arg) && expr->arg[count])
        count++;
    return count;
}

bool expr_is_claim(const Expr *expr) {
    while (expr->kind == EXPR_INITIAL || expr->kind == EXPR_AFTER)
        expr = expr->arg[0];
    return expr->kind >= EXPR_BAG_ALL;
}

bool expr_is_plain_count(const Expr *expr) {
    return expr->kind == EXPR_BAG_COUNT && expr->arg[0]->kind == EXPR_TRUE;
}

bool expr_binds(const Expr *expr) {
    return expr->name && expr->kind != EXPR_NAME;
}

bool expr_is_comparison(const Expr *expr) {
    return expr->kind >= EXPR_EQUAL && expr->kind <= EXPR_AT_LEAST;
}

// Whether argument `index` is the scope of a name that this node binds.
static bool is_scope(const Expr *expr, size_t index) {
    return expr_binds(expr) && index + 1 == expr_arity(expr);
}

// The names bound on the way down two trees, innermost first.
typedef struct BoundPair {
    const char *in_a;
    const char *in_b;
    const struct BoundPair *outer;
} BoundPair;

static bool same_variable(const char *a, const char *b, const BoundPair *bound) {
    for (; bound; bound = bound->outer) {
        const bool binds_a = same_text(bound->in_a, a);
        const bool binds_b = same_text(bound->in_b, b);
        if (binds_a || binds_b)
            return binds_a && binds_b;
    }
    return same_text(a, b);
}

static bool same_under(const Expr *a, const Expr *b, const BoundPair *bound) {
    if (a == b && !bound)
        return true;
    if (a->kind != b->kind || expr_arity(a) != expr_arity(b))
        return false;
    if (a->kind == EXPR_NUMBER)
        return mpz_cmp(a->number, b->number) == 0;
    if (a->kind == EXPR_NAME)
        return same_variable(a->name, b->name, bound);
    if (a->kind == EXPR_CALL && !function_same(a->function, b->function))
        return false;
    const BoundPair inner = {a->name, b->name, bound};
    for (size_t i = 0; i < expr_arity(a); i++)
        if (!same_under(a->arg[i], b->arg[i], is_scope(a, i) ? &inner : bound))
            return false;
    return true;
}

bool expr_same(const Expr *a, const Expr *b) {
    return same_under(a, b, NULL);
}

const Expr *expr_opposite(Arena *arena, const Expr *claim) {
    static const ExprKind PAIRS[][2] = {{EXPR_EQUAL, EXPR_UNEQUAL},
                                        {EXPR_LESS, EXPR_AT_LEAST},
                                        {EXPR_GREATER, EXPR_AT_MOST},
                                        {EXPR_EVEN, EXPR_ODD}};
    for (size_t i = 0; i < 2 * COUNT_OF(PAIRS); i++)
        if (claim->kind == PAIRS[i / 2][i % 2])
            return claim->arg[1]
                       ? expr_binary(arena, PAIRS[i / 2][1 - i % 2], claim->arg[0], claim->arg[1])
                       : expr_unary(arena, PAIRS[i / 2][1 - i % 2], claim->arg[0]);
    return expr_unary(arena, EXPR_NOT, claim);
}

bool expr_is_inequality(const Expr *expr) {
    return expr->kind >= EXPR_LESS && expr->kind <= EXPR_AT_LEAST;
}

bool expr_among(const ExprList *list, const Expr *expr) {
    for (size_t i = 0; i < list->count; i++)
        if (expr_same(list->items[i], expr))
            return true;
    return false;
}

bool expr_is_board_term(const Expr *expr) {
    return expr->kind >= EXPR_BAG_SUM && expr->kind <= EXPR_ON_BOARD;
}

bool expr_has_board_term(const Expr *expr) {
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (expr_has_board_term(expr->arg[i]))
            return true;
    return expr_is_board_term(expr);
}

bool expr_contains(const Expr *expr, ExprKind kind) {
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (expr_contains(expr->arg[i], kind))
            return true;
    return expr->kind == kind;
}

bool expr_mentions(const Expr *expr, const char *name) {
    if (expr->kind == EXPR_NAME)
        return same_text(expr->name, name);
    for (size_t i = 0; i < expr_arity(expr); i++) {
        const bool hidden = is_scope(expr, i) && same_text(expr->name, name);
        if (!hidden && expr_mentions(expr->arg[i], name))
            return true;
    }
    return false;
}

typedef struct BoundName {
    const char *name;
    const struct BoundName *outer;
} BoundName;

static void add_free_names(Arena *arena, const Expr *expr, const BoundName *bound,
                           StringList *names) {
    if (expr->kind == EXPR_NAME) {
        while (bound && !same_text(bound->name, expr->name))
            bound = bound->outer;
        if (!bound && !strings_contain(names, expr->name))
            LIST_PUSH(arena, names, expr->name);
        return;
    }
    const BoundName inner = {expr->name, bound};
    for (size_t i = 0; i < expr_arity(expr); i++)
        add_free_names(arena, expr->arg[i], is_scope(expr, i) ? &inner : bound, names);
}

void expr_free_names(Arena *arena, const Expr *expr, StringList *names) {
    add_free_names(arena, expr, NULL, names);
}

void expr_split(Arena *arena, const Expr *claim, ExprKind kind, ExprList *parts) {
    if (claim->kind != kind) {
        LIST_PUSH(arena, parts, claim);
        return;
    }
    expr_split(arena, claim->arg[0], kind, parts);
    expr_split(arena, claim->arg[1], kind, parts);
}

const char *expr_fresh_name(Arena *arena, const StringList *taken) {
    for (const char *letter = "kjimtuvwpqrsabcdefghnxyz"; *letter; letter++) {
        const char name[] = {*letter, '\0'};
        if (!strings_contain(taken, name))
            return arena_string(arena, name);
    }
    for (size_t number = 1;; number++) {
        const char *name = arena_format(arena, "k%zu", number);
        if (!strings_contain(taken, name))
            return name;
    }
}

// Substitutes in the scope of `binder`, which is first given a new name if its own is free in a
// value that goes there.
static const Expr *substitute_in_scope(Arena *arena, Expr *binder, const Expr *scope, size_t count,
                                       const char *const *names, const Expr *const *values) {
    StringList inner_names = {0};
    ExprList inner_values = {0};
    StringList incoming = {0};
    for (size_t i = 0; i < count; i++) {
        if (same_text(names[i], binder->name) || !expr_mentions(scope, names[i]))
            continue;
        LIST_PUSH(arena, &inner_names, names[i]);
        LIST_PUSH(arena, &inner_values, values[i]);
        expr_free_names(arena, values[i], &incoming);
    }
    if (strings_contain(&incoming, binder->name)) {
        expr_free_names(arena, scope, &incoming);
        LIST_PUSH(arena, &inner_names, binder->name);
        binder->name = expr_fresh_name(arena, &incoming);
        LIST_PUSH(arena, &inner_values, expr_name(arena, binder->name));
    }
    return expr_substitute_all(arena, scope, inner_names.count, inner_names.items,
                               inner_values.items);
}

const Expr *expr_substitute_all(Arena *arena, const Expr *expr, size_t count,
                                const char *const *names, const Expr *const *values) {
    if (count == 0)
        return expr;
    if (expr->kind == EXPR_NAME) {
        for (size_t i = 0; i < count; i++)
            if (same_text(names[i], expr->name))
                return values[i];
        return expr;
    }
    Expr result = *expr;
    bool changed = false;
    for (size_t i = 0; i < expr_arity(expr); i++) {
        const Expr *arg = expr->arg[i];
        result.arg[i] = is_scope(expr, i)
                            ? substitute_in_scope(arena, &result, arg, count, names, values)
                            : expr_substitute_all(arena, arg, count, names, values);
        changed = changed || result.arg[i] != arg;
    }
    return changed ? node(arena, result) : expr;
}

const Expr *expr_substitute(Arena *arena, const Expr *expr, const char *name, const Expr *value) {
    return expr_substitute_all(arena, expr, 1, &name, &value);
}

const Expr *expr_replace_kind(Arena *arena, const Expr *expr, ExprKind kind, const Expr *value) {
    if (expr->kind == kind)
        return value;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = expr_replace_kind(arena, expr->arg[i], kind, value);
    return expr_with_args(arena, expr, args);
}
