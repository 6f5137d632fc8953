// Writes definitions, in a form that can be read back.
#include "base/text.h"
#include "logic/values/print.h"

const char *print_definitions(Arena *arena, const FunctionList *functions) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < functions->count; i++) {
        const Function *function = functions->items[i];
        text_format(&text, "%sdefine %s(%s) = %s", i > 0 ? "; " : "", function->name,
                    text_join(arena, &function->parameters, ", "),
                    print_expr(arena, function->body));
        if (function->domain->kind != EXPR_TRUE)
            text_format(&text, " for %s", print_expr(arena, function->domain));
    }
    return text_string(&text);
}

const char *print_after_definitions(Arena *arena, const FunctionList *functions, const char *text) {
    return functions->count > 0
               ? arena_format(arena, "%s; %s", print_definitions(arena, functions), text)
               : text;
}

const char *print_with_definitions(Arena *arena, const Expr *expr) {
    FunctionList functions = {0};
    functions_of(arena, expr, &functions);
    return print_after_definitions(arena, &functions, print_expr(arena, expr));
}
