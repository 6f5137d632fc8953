#include "support/formula.h"

#include "base/text.h"
#include "logic/prover/define.h"
#include "support/test.h"

const Expr *formula_in(Arena *arena, const char *text) {
    Scope anything = {.has_bag = true, .has_history = true, .has_move = true};
    Reading reading;
    Error error;
    if (!define_and_parse(arena, text, &anything, WANT_EITHER, &reading, &error))
        fail_msg("%s", error_describe(arena, &error));
    return reading.expr;
}

const Expr *formula(const char *text) {
    return formula_in(test_arena(), text);
}

const Binding *bindings_of(const char *text) {
    const StringList words = text_words(test_arena(), text);
    const Binding *bindings = NULL;
    for (size_t i = 0; i < words.count; i++) {
        const Expr *equation = formula(words.items[i]);
        bindings =
            binding_add(test_arena(), bindings, equation->arg[0]->name, equation->arg[1]->number);
    }
    return bindings;
}
