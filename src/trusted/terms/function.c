#include "base/text.h"
#include "trusted/terms/expr.h"

const Function *function_copy(Arena *arena, const Function *function) {
    if (function->standard)
        return function;
    Function *copy = ARENA_NEW(arena, Function);
    copy->name = arena_string(arena, function->name);
    copy->parameters = strings_copy(arena, &function->parameters);
    copy->domain = expr_copy(arena, function->domain);
    copy->body = function->body ? expr_copy(arena, function->body) : NULL;
    copy->measure = function->measure ? expr_copy(arena, function->measure) : NULL;
    return copy;
}

static bool same_part(const Expr *a, const Expr *b) {
    return a && b ? expr_same(a, b) : a == b;
}

bool function_same(const Function *a, const Function *b) {
    if (a == b)
        return true;
    bool same = same_text(a->name, b->name) && a->parameters.count == b->parameters.count;
    for (size_t i = 0; same && i < a->parameters.count; i++)
        same = same_text(a->parameters.items[i], b->parameters.items[i]);
    return same && same_part(a->domain, b->domain) && same_part(a->body, b->body) &&
           same_part(a->measure, b->measure);
}

const Expr *function_part_at(Arena *arena, const Expr *call, const Expr *part) {
    const StringList *parameters = &call->function->parameters;
    return expr_substitute_all(arena, part, parameters->count, parameters->items, call->arg);
}

const Function *functions_find(const FunctionList *functions, const char *name) {
    for (size_t i = functions->count; i-- > 0;)
        if (same_text(functions->items[i]->name, name))
            return functions->items[i];
    return NULL;
}

void functions_of(Arena *arena, const Expr *expr, FunctionList *functions) {
    for (size_t i = 0; i < expr_arity(expr); i++)
        functions_of(arena, expr->arg[i], functions);
    const Function *function = expr->function;
    if (!function || function->standard || !function->body ||
        functions_find(functions, function->name))
        return;
    functions_of(arena, function->domain, functions);
    functions_of(arena, function->body, functions);
    LIST_PUSH(arena, functions, function);
}

bool function_calls_itself(const Expr *body) {
    bool found = body->kind == EXPR_CALL && !body->function->body;
    for (size_t i = 0; i < expr_arity(body) && !found; i++)
        found = function_calls_itself(body->arg[i]);
    return found;
}
