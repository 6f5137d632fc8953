#include "language/functions.h"

#include "base/text.h"
#include "language/vocabulary/phrases.h"

// The kernel knows nothing of these but their definitions. A test puts each through `define`.
static const struct {
    const char *name;
    const char *spellings;
    const char *parameters;
    const char *domain;
    const char *body;
    const char *measure;
} STANDARD[] = {
    {"factorial", "factorial", "n", "n >= 0", "product(i, 1, n, i)", NULL},
    {"lcm", "lcm", "a b", "true", "if a = 0 or b = 0 then 0 else |ab| div gcd(a, b)", NULL},
    {"fib", "fib|fibonacci", "n", "n >= 0", "if n <= 1 then n else fib(n - 1) + fib(n - 2)", "n"},
    {"binomial", "binomial|binom|choose", "n k", "n >= 0",
     "if k < 0 or k > n then 0 else if k = 0 or k = n then 1 else "
     "binomial(n - 1, k) + binomial(n - 1, k - 1)",
     "n"},
    {"digitsum", "digitsum", "n", "n >= 0", "if n < 10 then n else n mod 10 + digitsum(n div 10)",
     "n"},
};

const Function *function_defined(const Scope *scope, const char *name) {
    return functions_find(&scope->functions, name);
}

static const Expr *part_from(Arena *arena, const char *text, const Scope *scope) {
    Reading reading;
    return text && parse_expr(arena, text, scope, WANT_EITHER, &reading, NULL) ? reading.expr
                                                                               : NULL;
}

static const Function *read_standard(size_t index) {
    static Arena *lasting;
    lasting = lasting ? lasting : arena_new();
    Function *self = ARENA_NEW(lasting, Function);
    *self = (Function){.name = STANDARD[index].name,
                       .parameters = text_words(lasting, STANDARD[index].parameters),
                       .standard = true};
    Scope scope = {0};
    self->domain = part_from(lasting, STANDARD[index].domain, &scope);
    LIST_PUSH(lasting, &scope.functions, self);
    Function *function = arena_copy(lasting, self, 1, sizeof *self);
    function->body = part_from(lasting, STANDARD[index].body, &scope);
    function->measure = part_from(lasting, STANDARD[index].measure, &scope);
    return function;
}

const Function *function_standard(const char *name) {
    static const Function *known[COUNT_OF(STANDARD)];
    for (size_t i = 0; i < COUNT_OF(STANDARD); i++) {
        if (!says(name, STANDARD[i].spellings))
            continue;
        known[i] = known[i] ? known[i] : read_standard(i);
        return known[i];
    }
    return NULL;
}
