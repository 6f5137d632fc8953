// Works out defined functions. Each value of one that calls itself is found once and remembered. A
// body that needs a value not yet known asks for it and is tried again, so the stack stays shallow.
#include "base/memo.h"
#include "base/text.h"
#include "logic/values/evaluation.h"
#include "logic/values/print.h"

enum { STEPS_FOR_A_CALL = 40 };

typedef struct {
    const Function *function;
    const Binding *arguments;
    mpz_srcptr value; // NULL until it is known
} CallValue;

typedef struct CallValues {
    Arena *arena;
    Memo by_arguments;
    LIST(CallValue *) waiting;
} CallValues;

static Evaluation inside(const Evaluation *at, const Function *function, const Binding *arguments) {
    Evaluation body = *at;
    body.function = function;
    body.bound = arguments;
    return body;
}

static EvalStatus run_waiting(const Evaluation *at, CallValues *calls) {
    EvalStatus status = EVAL_OK;
    mpz_t integer;
    mpz_init(integer);
    while (status == EVAL_OK && calls->waiting.count > 0) {
        const size_t count = calls->waiting.count;
        CallValue *next = calls->waiting.items[count - 1];
        const Evaluation body = inside(at, next->function, next->arguments);
        Number value = {0};
        if (!next->value)
            status = evaluate_term(&body, next->function->body, &value);
        if (calls->waiting.count > count) {
            status = EVAL_OK;
        } else if (status == EVAL_OK) {
            number_get_integer(&value, integer);
            evaluation_spend(at, 2 * (int64_t)mpz_size(integer));
            next->value = next->value ? next->value : arena_integer(calls->arena, integer);
            calls->waiting.count--;
        }
        number_clear(&value);
    }
    mpz_clear(integer);
    return status;
}

static EvalStatus recall(const Evaluation *at, const Function *function, const Binding *arguments,
                         Number *value) {
    CallValues own = {.arena = at->calls ? NULL : arena_new()};
    own.by_arguments.arena = own.arena;
    CallValues *calls = at->calls ? at->calls : &own;
    Text key = {.arena = calls->arena};
    text_format(&key, "%p", (const void *)function);
    for (const Binding *each = arguments; each; each = each->next)
        text_format(&key, " %s", arena_decimal(calls->arena, each->value));
    evaluation_spend(at, STEPS_FOR_A_CALL + (int64_t)key.length);
    CallValue *call = memo_find(&calls->by_arguments, key.bytes);
    if (!call) {
        *memo_place(&calls->by_arguments, key.bytes) = call = ARENA_NEW(calls->arena, CallValue);
        call->function = function;
        for (const Binding *each = arguments; each; each = each->next)
            call->arguments = binding_add(calls->arena, call->arguments, each->name, each->value);
    }
    EvalStatus status = EVAL_OK;
    if (!call->value) {
        LIST_PUSH(calls->arena, &calls->waiting, call);
        Evaluation within = *at;
        within.calls = calls;
        status = at->calls ? EVAL_UNDECIDED : run_waiting(&within, calls);
    }
    if (status == EVAL_OK)
        number_set(value, call->value);
    arena_free(own.arena);
    return status;
}

static EvalStatus outside_domain(const Evaluation *at, const Expr *call) {
    Arena *arena = arena_new();
    const Expr *need = function_part_at(arena, call, call->function->domain);
    evaluation_fault(
        at, EVAL_NO_MEANING, call,
        arena_format(arena, "has no meaning: it needs %.200s", print_expr(arena, need)));
    arena_free(arena);
    return EVAL_NO_MEANING;
}

static EvalStatus apply_function(const Evaluation *at, const Expr *call, const Binding *arguments,
                                 Number *value) {
    const Function *function = call->function->body ? call->function : at->function;
    if (!function)
        return evaluation_fault(at, EVAL_UNDECIDED, call, "has no value here");
    const Evaluation body = inside(at, function, arguments);
    bool allowed = false;
    const EvalStatus status = evaluate_claim(&body, function->domain, &allowed);
    if (status != EVAL_OK)
        return status;
    if (!allowed)
        return at->error ? outside_domain(at, call) : EVAL_NO_MEANING;
    return function->measure ? recall(at, function, arguments, value)
                             : evaluate_term(&body, function->body, value);
}

EvalStatus evaluate_call(const Evaluation *at, const Expr *call, Number *value) {
    mpz_t integers[COUNT_OF(call->arg)];
    Binding bindings[COUNT_OF(call->arg)];
    const Binding *arguments = NULL;
    EvalStatus status = EVAL_OK;
    size_t count = 0;
    for (; count < expr_arity(call) && status == EVAL_OK; count++) {
        mpz_init(integers[count]);
        status = evaluate_term(at, call->arg[count], value);
        if (status == EVAL_OK && !number_is_integer(value))
            status = evaluation_fault(at, EVAL_NO_MEANING, call,
                                      "has no meaning: it needs integers, and gets a fraction");
        number_get_integer(value, integers[count]);
        number_clear(value);
        bindings[count] =
            (Binding){call->function->parameters.items[count], integers[count], arguments};
        arguments = &bindings[count];
    }
    if (status == EVAL_OK)
        status = apply_function(at, call, arguments, value);
    while (count > 0)
        mpz_clear(integers[--count]);
    return status;
}
