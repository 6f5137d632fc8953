#include "game/search/code.h"

#include <stdlib.h>

#include "base/arithmetic.h"

enum {
    MOST_WORK = 1 << 22, // past this, the evaluator's limits decide
    STEPS_FOR_GCD = 4,
};

static int64_t fail(Machine *machine) {
    machine->failed = true;
    return 0;
}

static int64_t add(Machine *machine, int64_t a, int64_t b) {
    int64_t sum;
    return __builtin_add_overflow(a, b, &sum) ? fail(machine) : sum;
}

static int64_t multiply(Machine *machine, int64_t a, int64_t b) {
    int64_t product;
    return __builtin_mul_overflow(a, b, &product) ? fail(machine) : product;
}

static int64_t power(Machine *machine, int64_t base, int64_t exponent) {
    if (exponent < 0)
        return fail(machine);
    int64_t result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2)
            result = multiply(machine, result, base);
        if (exponent > 1)
            base = multiply(machine, base, base);
    }
    return result;
}

static int64_t run_over_piles(const Code *code, Machine *machine) {
    int64_t total = code->op == OP_BAG_SUM ? 0 : 1;
    machine->work += machine->pile_count / 4;
    for (size_t i = 0; i < machine->pile_count && !machine->failed; i++) {
        Pile pile = machine->piles[i];
        machine->entry = i;
        machine->slots[code->slot[0]] = pile.value;
        int64_t value = code_run(code->arg[0], machine);
        if (code->op == OP_BAG_SUM)
            total = add(machine, total, multiply(machine, value, pile.copies));
        else if (code->op == OP_BAG_PRODUCT)
            total = multiply(machine, total, power(machine, value, pile.copies));
        else if (!value)
            return 0;
        if (machine->work > MOST_WORK)
            return fail(machine);
    }
    return total;
}

static int64_t run_over_bag(const Code *code, Machine *machine) {
    size_t entry = machine->entry;
    int64_t total = run_over_piles(code, machine);
    machine->entry = entry;
    return total;
}

static int64_t cell(Machine *machine, int64_t row, int64_t column) {
    size_t entry = machine->geometry
                       ? geometry_entry(machine->geometry, machine->pile_count, row, column)
                       : NO_ENTRY;
    return entry == NO_ENTRY ? fail(machine) : machine->piles[entry].value;
}

static int64_t run_over_range(const Code *code, Machine *machine) {
    int64_t first = code_run(code->arg[0], machine), last = code_run(code->arg[1], machine);
    int64_t total = code->op == OP_RANGE_SUM ? 0 : 1;
    for (int64_t i = first; i <= last && !machine->failed; i++) {
        if (++machine->work > MOST_WORK || i == INT64_MAX)
            return fail(machine);
        machine->slots[code->slot[0]] = i;
        int64_t value = code_run(code->arg[2], machine);
        total = (code->op == OP_RANGE_SUM ? add : multiply)(machine, total, value);
    }
    return total;
}

static int64_t run_over_divisors(const Code *code, Machine *machine) {
    int64_t number = code_run(code->arg[0], machine);
    if (number == 0 || number < -DIVISORS_LARGEST || number > DIVISORS_LARGEST)
        return fail(machine);
    Divisors *divisors = heap_resize(NULL, 1, sizeof *divisors);
    divisors_start(divisors, int64_abs(number));
    bool holds = false;
    for (size_t at = 0; !holds && !machine->failed; at++) {
        if (at == divisors->count && !divisors_grow(divisors, &machine->sieve, &machine->work))
            break;
        for (int64_t sign = 1; sign >= -1 && !holds; sign -= 2) {
            machine->slots[code->slot[0]] = sign * divisors->found[at];
            holds = code_run(code->arg[1], machine);
        }
        machine->failed |= ++machine->work > MOST_WORK;
    }
    free(divisors);
    return holds;
}

static int64_t run_binary(const Code *code, Machine *machine) {
    int64_t a = code_run(code->arg[0], machine), b = code_run(code->arg[1], machine);
    if (a == INT64_MIN || b == INT64_MIN) // it alone cannot be negated
        return fail(machine);
    switch (code->op) {
    case OP_ADD: return add(machine, a, b);
    case OP_MULTIPLY: return multiply(machine, a, b);
    case OP_RATIO: return b != 0 && a % b == 0 ? a / b : fail(machine);
    case OP_DIV: return b > 0 ? floor_divide(a, b) : fail(machine);
    case OP_MOD: return b > 0 ? a % b + (a % b < 0 ? b : 0) : fail(machine);
    case OP_POWER: return power(machine, a, b);
    case OP_MIN: return a < b ? a : b;
    case OP_MAX: return a > b ? a : b;
    case OP_GCD: machine->work += STEPS_FOR_GCD; return int64_gcd(a, b);
    case OP_XOR: return a >= 0 && b >= 0 ? a ^ b : fail(machine);
    case OP_CELL: return cell(machine, a, b);
    case OP_DIVIDES: return a == 0 ? b == 0 : b % a == 0;
    default: return fail(machine);
    }
}

static int64_t run_unary(const Code *code, Machine *machine) {
    int64_t a = code_run(code->arg[0], machine);
    switch (code->op) {
    case OP_ABS: return a < 0 ? multiply(machine, a, -1) : a;
    case OP_NOT_NEGATIVE: return a >= 0;
    case OP_PRIME: return sieve_is_prime(&machine->sieve, a, &machine->work);
    case OP_COMPOSITE: return a > 1 && !sieve_is_prime(&machine->sieve, a, &machine->work);
    default: return a == 0;
    }
}

int64_t code_run_operator(const Code *code, Machine *machine) {
    switch (code->op) {
    case OP_FAIL: return fail(machine);
    case OP_AND: return code_run(code->arg[0], machine) && code_run(code->arg[1], machine);
    case OP_OR: return code_run(code->arg[0], machine) || code_run(code->arg[1], machine);
    case OP_BAG_SUM:
    case OP_BAG_PRODUCT:
    case OP_BAG_ALL: return run_over_bag(code, machine);
    case OP_RANGE_SUM:
    case OP_RANGE_PRODUCT: return run_over_range(code, machine);
    case OP_SOME_DIVISOR: return run_over_divisors(code, machine);
    case OP_ROW:
    case OP_COLUMN: {
        if (!machine->geometry)
            return fail(machine);
        Square square = geometry_square(machine->geometry, machine->entry);
        return (int64_t)(code->op == OP_ROW ? square.row : square.column);
    }
    case OP_LAST:
        return machine->pile_count == 1 && machine->piles[0].copies == 1 ? machine->piles[0].value
                                                                         : fail(machine);
    default: return code->arg[1] ? run_binary(code, machine) : run_unary(code, machine);
    }
}
