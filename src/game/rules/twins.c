#include "game/rules/twins.h"

#include "base/text.h"

enum { FEWEST_TAKEN = 4 };

// Writes a tree with two names swapped, in a form that does not depend on the order of a sum, a
// product or the like.
typedef struct {
    Arena *arena;
    const char *one;
    const char *other;
} Swap;

static const char *form_of(const Swap *swap, const Expr *expr);

static bool is_unordered(ExprKind kind) {
    return kind == EXPR_MULTIPLY || kind == EXPR_MIN || kind == EXPR_MAX || kind == EXPR_GCD ||
           kind == EXPR_XOR || kind == EXPR_AND || kind == EXPR_OR;
}

static void add_terms(const Swap *swap, const Expr *sum, bool minus, StringList *parts) {
    if (sum->kind != EXPR_ADD && sum->kind != EXPR_SUBTRACT) {
        LIST_PUSH(swap->arena, parts,
                  arena_format(swap->arena, "%c%s", minus ? '-' : '+', form_of(swap, sum)));
        return;
    }
    add_terms(swap, sum->arg[0], minus, parts);
    add_terms(swap, sum->arg[1], minus != (sum->kind == EXPR_SUBTRACT), parts);
}

static const char *swapped(const Swap *swap, const char *name) {
    return same_text(name, swap->one)     ? swap->other
           : same_text(name, swap->other) ? swap->one
                                          : name;
}

static const char *form_of(const Swap *swap, const Expr *expr) {
    Arena *arena = swap->arena;
    if (expr->kind == EXPR_NUMBER)
        return arena_decimal(arena, expr->number);
    bool is_sum = expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT;
    StringList parts = {0};
    ExprList args = {0};
    if (is_sum)
        add_terms(swap, expr, false, &parts);
    else if (is_unordered(expr->kind))
        expr_split(arena, expr, expr->kind, &args);
    else
        for (size_t i = 0; i < expr_arity(expr); i++)
            LIST_PUSH(arena, &args, expr->arg[i]);
    for (size_t i = 0; i < args.count; i++)
        LIST_PUSH(arena, &parts, form_of(swap, args.items[i]));
    if (is_sum || is_unordered(expr->kind) || expr->kind == EXPR_EQUAL ||
        expr->kind == EXPR_UNEQUAL)
        strings_sort(&parts);
    return arena_format(arena, "%d%s(%s)", (int)(is_sum ? EXPR_ADD : expr->kind),
                        expr->name ? swapped(swap, expr->name) : "", text_join(arena, &parts, ","));
}

static const char *form_of_rule(const Swap *swap, const MoveRule *rule) {
    StringList parts = {0};
    for (size_t i = 0; i < rule->put.count; i++)
        LIST_PUSH(swap->arena, &parts, form_of(swap, rule->put.items[i]));
    strings_sort(&parts);
    for (size_t i = 0; i < rule->set.count; i++)
        LIST_PUSH(swap->arena, &parts, form_of(swap, rule->set.items[i]));
    LIST_PUSH(swap->arena, &parts, form_of(swap, rule->when));
    return text_join(swap->arena, &parts, ";");
}

static bool are_twins(const MoveRule *rule, size_t one, size_t other) {
    Arena *scratch = arena_new();
    Swap swap = {scratch, rule->take.items[one], rule->take.items[other]};
    bool same = same_text(form_of_rule(&swap, rule), form_of_rule(&(Swap){.arena = scratch}, rule));
    arena_free(scratch);
    return same;
}

const size_t *twins_find(Arena *arena, const MoveRule *rule) {
    if (rule->take.count < FEWEST_TAKEN)
        return NULL;
    size_t *twins = ARENA_ARRAY(arena, size_t, rule->take.count);
    for (size_t i = 0; i < rule->take.count; i++) {
        twins[i] = i;
        for (size_t j = i; j-- > 0 && twins[i] == i;)
            if (are_twins(rule, j, i))
                twins[i] = j;
    }
    return twins;
}
