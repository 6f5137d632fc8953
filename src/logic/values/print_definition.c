// Writes definitions, in a form that can be read back.
#include "base/text.h"
#include "logic/values/print.h"

const char *print_definition(Arena *arena, const Function *function) {
    Text text = {.arena = arena};
    text_format(&text, "%s(%s) = %s", function->name, text_join(arena, &function->parameters, ", "),
                print_expr(arena, function->body));
    if (function->domain->kind != EXPR_TRUE)
        text_format(&text, " for %s", print_expr(arena, function->domain));
    return text_string(&text);
}

static void add_definitions(Text *text, const Expr *expr, FunctionList *written) {
    for (size_t i = 0; i < expr_arity(expr); i++)
        add_definitions(text, expr->arg[i], written);
    const Function *function = expr->function;
    if (!function || function->standard || !function->body)
        return;
    for (size_t i = 0; i < written->count; i++)
        if (function_same(written->items[i], function))
            return;
    LIST_PUSH(text->arena, written, function);
    add_definitions(text, function->domain, written);
    add_definitions(text, function->body, written);
    text_format(text, "define %s; ", print_definition(text->arena, function));
}

const char *print_with_definitions(Arena *arena, const Expr *expr) {
    Text text = {.arena = arena};
    add_definitions(&text, expr, &(FunctionList){0});
    text_add(&text, print_expr(arena, expr));
    return text_string(&text);
}
