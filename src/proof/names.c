#include "proof/names.h"

#include "base/limits.h"
#include "base/text.h"

const Name *names_add(Arena *arena, const Name *older, Name name) {
    name.older = older;
    return arena_copy(arena, &name, 1, sizeof name);
}

const Name *names_find(const Name *names, const char *name) {
    while (names && !same_text(names->name, name))
        names = names->older;
    return names;
}

void names_add_to_scope(Arena *arena, const Name *names, Scope *scope) {
    for (; names; names = names->older)
        LIST_PUSH(arena, &scope->names, names->name);
}

// Abbreviations of abbreviations can double at each line, so the counting stops at the limit.
static bool fits(const Expr *expr, size_t depth, size_t *room) {
    enum { DEEPEST = 10 * LIMIT_NESTING };
    if (*room == 0 || depth > DEEPEST)
        return false;
    --*room;
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (!fits(expr->arg[i], depth + 1, room))
            return false;
    return true;
}

static bool primes_fit(const Expr *expr, bool allowed) {
    if (expr->kind == EXPR_AFTER && !allowed)
        return false;
    allowed = allowed && expr->kind != EXPR_AFTER && expr->kind != EXPR_INITIAL;
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (!primes_fit(expr->arg[i], allowed))
            return false;
    return true;
}

const Expr *names_expand(Checker *checker, const Name *names, const Expr *expr, bool has_move) {
    Arena *arena = checker->arena;
    StringList used = {0};
    StringList short_names = {0};
    ExprList values = {0};
    expr_free_names(arena, expr, &used);
    for (size_t i = 0; i < used.count; i++) {
        const Name *name = names_find(names, used.items[i]);
        if (name && name->value) {
            LIST_PUSH(arena, &short_names, name->name);
            LIST_PUSH(arena, &values, name->value);
        }
    }
    const Expr *spelt =
        expr_substitute_all(arena, expr, values.count, short_names.items, values.items);
    size_t room = LIMIT_LINE_BYTES;
    Error error;
    if (values.count > 0 && !fits(spelt, 0, &room)) {
        error_set(&error, "With its `let` names written out, this line is too long.");
    } else if (!primes_fit(spelt, has_move)) {
        error_set(&error, "A prime here stands on something that is not about the board before a "
                          "move.");
        error_fix(&error, "Check what your `let` names stand for.");
    } else {
        return spelt;
    }
    error_place(&error, &(Place){.file = checker->options->path, .line = checker->focus.line});
    checker_report_error(checker, &error);
    return NULL;
}
