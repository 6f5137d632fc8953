#include "game/search/descent.h"

enum { SLOT_QUOTIENT = SLOT_MOVES }; // rules cannot speak of moves

static const Code *value_of(Arena *arena, CodeLine line, int slot) {
    return code_add(arena, code_multiply(arena, line.slope, code_slot(arena, slot)), line.rest);
}

static bool is_above(Arena *arena, const Code *code, CodeLine limit, int slot) {
    const Code *gap = code_add(arena, code, code_scale(arena, value_of(arena, limit, slot), -1));
    return code_is_constant(gap) && gap->constant > 0;
}

// Whether a choice's limits plainly make it so.
static bool is_positive(Arena *arena, const GuardClause *clause, const Code *code) {
    bool positive = code_is_constant(code) && code->constant > 0;
    for (size_t i = 0; i < clause->choices.count; i++) {
        const CompiledChoice *choice = &clause->choices.items[i];
        CodeLine floor = {code_constant(arena, 1), code_constant(arena, -choice->fixed.low)};
        positive |= is_above(arena, code, floor, choice->slot);
        for (size_t j = 0; j < choice->limits.count; j++)
            positive |= is_above(arena, code, choice->limits.items[j], choice->slot);
    }
    return positive;
}

// Where the first choice x is a positive divisor of n, the code with a name for n/x.
static const Code *with_quotient(Arena *arena, const GuardClause *clause, const Code *code) {
    const CompiledChoice *choice = clause->choices.items;
    const DivisorGuard *guard = choice ? &choice->divisor : NULL;
    if (!guard || !guard->dividend || !code_is_constant(guard->offset) ||
        guard->offset->constant != 0 || !is_positive(arena, clause, code_slot(arena, choice->slot)))
        return code;
    const Code *quotient = code_slot(arena, SLOT_QUOTIENT);
    CodeLine outer, inner;
    if (guard->cofactor && code_as_line(arena, code, guard->cofactor, &outer))
        code = value_of(arena, (CodeLine){code_scale(arena, outer.slope, -guard->sign), outer.rest},
                        SLOT_QUOTIENT);
    code = code_name_quotient(arena, code, guard->dividend, choice->slot, quotient);
    // (ax + b)(n/x) + c is b(n/x) + an + c.
    if (!code_as_line(arena, code, SLOT_QUOTIENT, &outer) ||
        !code_as_line(arena, outer.slope, choice->slot, &inner))
        return code;
    const Code *whole = code_multiply(arena, inner.slope, guard->dividend);
    return value_of(arena, (CodeLine){inner.rest, code_add(arena, whole, outer.rest)},
                    SLOT_QUOTIENT);
}

static bool is_doubtful(Arena *arena, const GuardClause *clause, const Code *code) {
    if (!code || !code->partial || code->op == OP_LAST) // the bag always has one entry
        return false;
    if (code->op == OP_FAIL || code->op == OP_RATIO || code->op == OP_XOR)
        return true;
    if (code->op == OP_DIV || code->op == OP_MOD || code->op == OP_POWER) {
        const Code *slack = code_constant(arena, code->op == OP_POWER);
        if (!is_positive(arena, clause, code_add(arena, code->arg[1], slack)))
            return true;
    }
    for (size_t i = 0; i < COUNT_OF(code->arg); i++)
        if (is_doubtful(arena, clause, code->arg[i]))
            return true;
    return false;
}

static bool any_is_doubtful(Arena *arena, const GuardClause *clause, const CodeList *codes) {
    for (size_t i = 0; i < codes->count; i++)
        if (is_doubtful(arena, clause, with_quotient(arena, clause, codes->items[i])))
            return true;
    return false;
}

static bool choice_is_doubtful(Arena *arena, const GuardClause *clause,
                               const CompiledChoice *choice) {
    const DivisorGuard *guard = &choice->divisor;
    for (size_t i = 0; i < choice->limits.count; i++)
        if (is_doubtful(arena, clause, value_of(arena, choice->limits.items[i], choice->slot)))
            return true;
    if (guard->is_modulus) {
        CodeLine modulus = {code_constant(arena, guard->sign), guard->offset};
        if (!is_positive(arena, clause, value_of(arena, modulus, choice->slot)))
            return true;
    }
    return is_doubtful(arena, clause, guard->dividend) ||
           is_doubtful(arena, clause, guard->offset) ||
           any_is_doubtful(arena, clause, &choice->tests);
}

Descent descent_of(Arena *arena, const GuardClause *clause) {
    Descent descent = {.clause = clause,
                       .may_lack_meaning = any_is_doubtful(arena, clause, &clause->tests) ||
                                           any_is_doubtful(arena, clause, &clause->results)};
    for (size_t i = 0; i < clause->choices.count; i++)
        descent.may_lack_meaning |= choice_is_doubtful(arena, clause, &clause->choices.items[i]);
    if (clause->choices.count == 0)
        return descent;
    int slot = clause->choices.items[0].slot;
    const Code *result = with_quotient(arena, clause, clause->results.items[0]);
    descent.by_quotient = result->reads & slot_set(SLOT_QUOTIENT);
    SlotSet unknown = ~(slot_set(slot + !descent.by_quotient) - 1);
    if (!(result->reads & unknown))
        code_as_line(arena, result, descent.by_quotient ? SLOT_QUOTIENT : slot, &descent.target);
    return descent;
}
