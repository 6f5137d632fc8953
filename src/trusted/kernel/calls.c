#include "trusted/kernel/calls.h"

#include "trusted/kernel/translate.h"

static const Function *own_copy(TermStore *store, const Function *function) {
    FunctionList *known = &store->functions;
    store_spend(store, known->count);
    for (size_t i = 0; i < known->count; i++)
        if (function_same(known->items[i], function))
            return known->items[i];
    LIST_PUSH(store->arena, known, function_copy(store->arena, function));
    return known->items[known->count - 1];
}

static bool is_defined(const Term *call) {
    return call->function->body && call->function->measure;
}

// A body that needs other values asks for them and is read again later, so the stack stays shallow.
static void work_out(TermStore *store, const Term *call) {
    TermList waiting = {0};
    LIST_PUSH(store->arena, &waiting, call);
    store->waiting = &waiting;
    while (waiting.count > 0 && store_spend(store, 1)) {
        const size_t count = waiting.count;
        const Term *next = waiting.items[count - 1];
        const Term *value = *next->partner;
        if (!value) {
            const Term *measure = translate_measure(store, next);
            const bool known = TERM(store, TERM_NONNEGATIVE, measure) == store->truth;
            value = known ? translate_body(store, next, measure) : poly_of(store, next);
        }
        if (waiting.count == count && !store->failed) {
            *next->partner = value;
            waiting.count--;
        }
    }
    store->waiting = NULL;
}

const Term *term_call(TermStore *store, const Function *function, size_t count,
                      const Term *const *args) {
    if (store->failed || !function || count != function->parameters.count)
        return store_fail(store);
    bool at_numbers = true;
    for (size_t i = 0; i < count; i++) {
        if (args[i]->kind != TERM_POLY)
            return store_fail(store);
        at_numbers = at_numbers && poly_value(args[i]);
    }
    const Term shape = {
        .kind = TERM_CALL, .function = own_copy(store, function), .count = count, .arg = args};
    const Term *call = store_keep(store, &shape);
    if (at_numbers && is_defined(call) && !*call->partner) {
        if (store->waiting)
            LIST_PUSH(store->arena, store->waiting, call);
        else
            work_out(store, call);
    }
    return *call->partner ? *call->partner : poly_of(store, call);
}

const Term *call_definition(TermStore *store, const Term *call) {
    if (!is_defined(call))
        return NULL;
    const Term *measure = translate_measure(store, call);
    const Term *body = translate_body(store, call, measure);
    return claim_implies(store, TERM(store, TERM_NONNEGATIVE, measure),
                         claim_equal(store, poly_of(store, call), body));
}
