#include "game/search/algebra.h"

static const Code *keep(Arena *arena, Code code) {
    return arena_copy(arena, &code, 1, sizeof code);
}

const Code *code_constant(Arena *arena, int64_t value) {
    return keep(arena, (Code){.op = OP_LINEAR, .constant = value});
}

const Code *code_slot(Arena *arena, int slot) {
    return keep(arena,
                (Code){.op = OP_LINEAR, .slot = {slot}, .factor = {1}, .reads = slot_set(slot)});
}

bool code_is_constant(const Code *code) {
    return code->op == OP_LINEAR && code->reads == 0;
}

static bool is_number(const Code *code, int64_t value) {
    return code_is_constant(code) && code->constant == value;
}

static bool may_lack_meaning(Op op, const Code *b) {
    if (op == OP_DIV || op == OP_MOD || op == OP_POWER)
        return !b || !code_is_constant(b) || b->constant <= 0;
    return op == OP_FAIL || op == OP_RATIO || op == OP_XOR || op == OP_LAST || op == OP_CELL;
}

static const Code *keep_with_args(Arena *arena, Code code) {
    for (size_t i = 0; i < COUNT_OF(code.arg) && code.arg[i]; i++) {
        code.reads |= code.arg[i]->reads;
        code.partial |= code.arg[i]->partial;
    }
    code.reads &= ~slot_set(code.slot[0]);
    return keep(arena, code);
}

const Code *code_apply(Arena *arena, Op op, const Code *a, const Code *b) {
    return keep_with_args(arena,
                          (Code){.op = op, .arg = {a, b}, .partial = may_lack_meaning(op, b)});
}

const Code *code_whole_ratio(Arena *arena, const Code *a, const Code *b) {
    return keep_with_args(arena, (Code){.op = OP_RATIO, .arg = {a, b}});
}

const Code *code_loop(Arena *arena, Op op, int slot, const Code *first, const Code *last,
                      const Code *body) {
    Code loop = {.op = op, .slot = {slot}, .arg = {first, last}};
    loop.arg[(first != NULL) + (last != NULL)] = body;
    return keep_with_args(arena, loop);
}

// a * times + b, if both are linear and the result has room for all their names.
static const Code *combine(Arena *arena, const Code *a, int64_t times, const Code *b) {
    if (a->op != OP_LINEAR || b->op != OP_LINEAR)
        return NULL;
    int64_t factors[SLOT_COUNT] = {0}, part;
    Code sum = {.op = OP_LINEAR};
    bool overflow = __builtin_mul_overflow(a->constant, times, &part) ||
                    __builtin_add_overflow(part, b->constant, &sum.constant);
    for (int i = 0; i < 2; i++)
        factors[b->slot[i]] = b->factor[i];
    for (int i = 0; i < 2; i++)
        overflow |= __builtin_mul_overflow(a->factor[i], times, &part) ||
                    __builtin_add_overflow(part, factors[a->slot[i]], &factors[a->slot[i]]);
    for (int slot = 0, used = 0; slot < SLOT_COUNT && !overflow; slot++) {
        if (factors[slot] == 0)
            continue;
        if (used == 2)
            return NULL;
        sum.slot[used] = slot;
        sum.factor[used++] = factors[slot];
        sum.reads |= slot_set(slot);
    }
    return overflow ? NULL : keep(arena, sum);
}

// A sum keeps its linear part on the right, where the next one can join it.
const Code *code_add(Arena *arena, const Code *a, const Code *b) {
    const Code *sum = combine(arena, a, 1, b);
    if (sum)
        return sum;
    if (a->op == OP_LINEAR && b->op != OP_LINEAR)
        return code_add(arena, b, a);
    if (is_number(b, 0))
        return a;
    sum = a->op == OP_ADD ? combine(arena, a->arg[1], 1, b) : NULL;
    return sum ? code_add(arena, a->arg[0], sum) : code_apply(arena, OP_ADD, a, b);
}

const Code *code_scale(Arena *arena, const Code *code, int64_t factor) {
    if (factor == 1)
        return code;
    if (factor == 0 && !code->partial)
        return code_constant(arena, 0);
    const Code *scaled = combine(arena, code, factor, &(Code){.op = OP_LINEAR});
    if (scaled)
        return scaled;
    int64_t both;
    if (code->op == OP_MULTIPLY && code_is_constant(code->arg[1]) &&
        !__builtin_mul_overflow(code->arg[1]->constant, factor, &both))
        return code_scale(arena, code->arg[0], both);
    if (code->op == OP_ADD && code->arg[1]->op == OP_LINEAR)
        return code_add(arena, code_scale(arena, code->arg[0], factor),
                        code_scale(arena, code->arg[1], factor));
    return code_apply(arena, OP_MULTIPLY, code, code_constant(arena, factor));
}

static bool same_linear(Arena *arena, const Code *a, const Code *b) {
    const Code *difference = combine(arena, a, -1, b);
    return difference && is_number(difference, 0);
}

// (n div d)d is n - n mod d, in which a test for a divisor can be seen. NULL for any other product.
static const Code *round_down(Arena *arena, const Code *quotient, const Code *divisor) {
    if (quotient->op != OP_DIV || !same_linear(arena, quotient->arg[1], divisor))
        return NULL;
    const Code *remainder = code_apply(arena, OP_MOD, quotient->arg[0], divisor);
    return code_add(arena, quotient->arg[0], code_scale(arena, remainder, -1));
}

const Code *code_multiply(Arena *arena, const Code *a, const Code *b) {
    if (code_is_constant(a))
        return code_scale(arena, b, a->constant);
    if (code_is_constant(b))
        return code_scale(arena, a, b->constant);
    const Code *product = a->op == OP_DIV ? round_down(arena, a, b) : round_down(arena, b, a);
    return product ? product : code_apply(arena, OP_MULTIPLY, a, b);
}

static bool is_negation(const Code *term) {
    return term->op == OP_MULTIPLY && is_number(term->arg[1], -1);
}

const Code *code_is_zero(Arena *arena, const Code *term) {
    return code_apply(arena, OP_IS_ZERO, is_negation(term) ? term->arg[0] : term, NULL);
}

const Code *code_not_negative(Arena *arena, const Code *term) {
    if (is_negation(term) && term->arg[0]->op == OP_MOD)
        return code_is_zero(arena, term);
    return code_apply(arena, OP_NOT_NEGATIVE, term, NULL);
}

const Code *code_not(Arena *arena, const Code *claim) {
    const Code *a = claim->arg[0];
    switch (claim->op) {
    case OP_NOT: return a;
    case OP_NOT_NEGATIVE:
        return code_not_negative(
            arena, code_add(arena, code_scale(arena, a, -1), code_constant(arena, -1)));
    case OP_AND:
    case OP_OR:
        return code_apply(arena, claim->op == OP_AND ? OP_OR : OP_AND, code_not(arena, a),
                          code_not(arena, claim->arg[1]));
    default: return code_apply(arena, OP_NOT, claim, NULL);
    }
}

void code_split(Arena *arena, const Code *claim, Op op, CodeList *parts) {
    if (claim->op != op) {
        LIST_PUSH(arena, parts, claim);
        return;
    }
    code_split(arena, claim->arg[0], op, parts);
    code_split(arena, claim->arg[1], op, parts);
}

// (slope * divisor + sign * dividend) / divisor is slope + sign * quotient.
static const Code *name_ratio(Arena *arena, const Code *ratio, const Code *dividend, int divisor,
                              const Code *quotient) {
    CodeLine top;
    if (!same_linear(arena, ratio->arg[1], code_slot(arena, divisor)) ||
        !code_as_line(arena, ratio->arg[0], divisor, &top))
        return ratio;
    for (int64_t sign = -1; sign <= 1; sign += 2)
        if (same_linear(arena, top.rest, code_scale(arena, dividend, sign)))
            return code_add(arena, top.slope, code_scale(arena, quotient, sign));
    return ratio;
}

const Code *code_name_quotient(Arena *arena, const Code *code, const Code *dividend, int divisor,
                               const Code *quotient) {
    const Code *a = code->arg[0], *b = code->arg[1];
    if (code->op == OP_RATIO || code->op == OP_DIV)
        return name_ratio(arena, code, dividend, divisor, quotient);
    if (!a || code->slot[0] != SLOT_ZERO) // a leaf, or a loop
        return code;
    a = code_name_quotient(arena, a, dividend, divisor, quotient);
    b = b ? code_name_quotient(arena, b, dividend, divisor, quotient) : NULL;
    if (!b || (code->op != OP_ADD && code->op != OP_MULTIPLY))
        return code_apply(arena, code->op, a, b);
    return (code->op == OP_ADD ? code_add : code_multiply)(arena, a, b);
}

bool code_as_line(Arena *arena, const Code *code, int slot, CodeLine *line) {
    if (!(code->reads & slot_set(slot))) {
        *line = (CodeLine){code_constant(arena, 0), code};
        return true;
    }
    if (code->op == OP_LINEAR) {
        int other = code->slot[0] == slot;
        Code rest = {.op = OP_LINEAR, .slot = {code->slot[other]}, .factor = {code->factor[other]}};
        rest.constant = code->constant;
        rest.reads = code->reads & ~slot_set(slot);
        *line = (CodeLine){code_constant(arena, code->factor[!other]), keep(arena, rest)};
        return true;
    }
    CodeLine a, b;
    if ((code->op != OP_ADD && code->op != OP_MULTIPLY) ||
        !code_as_line(arena, code->arg[0], slot, &a) ||
        !code_as_line(arena, code->arg[1], slot, &b))
        return false;
    if (code->op == OP_ADD) {
        *line = (CodeLine){code_add(arena, a.slope, b.slope), code_add(arena, a.rest, b.rest)};
        return true;
    }
    if (!is_number(a.slope, 0) && !is_number(b.slope, 0))
        return false;
    line->slope = is_number(a.slope, 0) ? code_multiply(arena, a.rest, b.slope)
                                        : code_multiply(arena, a.slope, b.rest);
    line->rest = code_multiply(arena, a.rest, b.rest);
    return true;
}

static int64_t factor_of(const Code *linear, int slot) {
    return linear->slot[0] == slot   ? linear->factor[0]
           : linear->slot[1] == slot ? linear->factor[1]
                                     : 0;
}

// As the name rises from 0, the term is never negative and never falls.
static bool grows(const Code *code, int slot) {
    const Code *a = code->arg[0], *b = code->arg[1];
    if (code->op == OP_LINEAR)
        return !(code->reads & ~slot_set(slot)) && factor_of(code, slot) >= 0 &&
               code->constant >= 0;
    if (code->op == OP_POWER && !code_is_constant(b) && !(code_is_constant(a) && a->constant > 0))
        return false;
    return (code->op == OP_ADD || code->op == OP_MULTIPLY || code->op == OP_POWER) &&
           grows(a, slot) && grows(b, slot);
}

bool code_never_rises(const Code *code, int slot) {
    const Code *a = code->arg[0], *b = code->arg[1];
    if (!(code->reads & slot_set(slot)))
        return true;
    if (code->op == OP_LINEAR)
        return factor_of(code, slot) <= 0;
    if (code->op == OP_ADD)
        return code_never_rises(a, slot) && code_never_rises(b, slot);
    return code->op == OP_MULTIPLY && code_is_constant(b) && b->constant <= 0 && grows(a, slot);
}
