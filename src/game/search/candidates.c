#include "game/search/candidates.h"

#include <stdlib.h>

enum { INTERVAL_BATCH = 32, FEW_VALUES = 8, SMALL_BATCH = 4 };

ChoiceValues *candidates_new(const CompiledRules *plan) {
    size_t depth = 0;
    for (size_t i = 0; i < plan->clauses.count; i++)
        if (plan->clauses.items[i].choices.count > depth)
            depth = plan->clauses.items[i].choices.count;
    return depth > 0 ? heap_resize(NULL, depth, sizeof(ChoiceValues)) : NULL;
}

static inline int64_t run_small(const Code *code, Machine *machine) {
    int64_t value = code_run(code, machine);
    if (key_is_small(value))
        return value;
    machine->failed = true;
    return 0;
}

static CandidateSource start_divisors(ChoiceValues *candidates, const DivisorGuard *guard,
                                      Machine *machine) {
    int64_t dividend = run_small(guard->dividend, machine);
    candidates->dividend = int64_abs(dividend);
    candidates->dividend_sign = dividend < 0 ? -1 : 1;
    candidates->offset = run_small(guard->offset, machine);
    candidates->sign = guard->sign;
    int64_t least = candidates->offset + (guard->sign > 0 ? candidates->low : -candidates->high);
    machine->failed |= guard->is_modulus && least <= 0;
    int64_t width = candidates->high - candidates->low, most = least + width;
    if (most < 0) { // -e divides whatever e does
        candidates->sign = -candidates->sign;
        candidates->offset = -candidates->offset;
        least = -most;
    }
    bool sieved = (uint64_t)candidates->dividend < machine->sieve.end;
    if (candidates->dividend == 0 || width < FEW_VALUES ||
        (!sieved && width < candidates->dividend / width))
        return SOURCE_INTERVAL;
    machine->failed |= candidates->dividend > DIVISORS_LARGEST;
    candidates->both_signs = least < 0;
    candidates->divisors_used = 0;
    divisors_start(&candidates->divisors, candidates->dividend);
    return SOURCE_DIVISORS;
}

// It strides out from the low end, since far past the answer a power would overflow.
static int64_t last_under_ceiling(Interval interval, const CompiledChoice *choice,
                                  Machine *machine) {
    int64_t last = interval.low - 1;
    bool has_missed = false;
    for (int64_t stride = 1; stride > 0 && !machine->failed; machine->work++) {
        machine->slots[choice->slot] = last + stride;
        bool holds = last + stride <= interval.high && code_run(choice->ceiling, machine);
        last += holds ? stride : 0;
        has_missed |= !holds;
        stride = has_missed ? stride / 2 : 2 * stride;
    }
    return last;
}

void candidates_start(ChoiceValues *candidates, const CompiledChoice *choice, Machine *machine) {
    Interval interval = choice->fixed;
    for (size_t i = 0; i < choice->limits.count; i++) {
        const CodeLine *limit = &choice->limits.items[i];
        interval_narrow(&interval, run_small(limit->slope, machine),
                        run_small(limit->rest, machine));
    }
    if (choice->ceiling && interval.high != NO_END)
        interval.high = last_under_ceiling(interval, choice, machine);
    candidates->low = interval.low;
    candidates->high = interval.high;
    candidates->dividend = 0;
    candidates->source = SOURCE_NONE;
    if (interval.low > interval.high)
        return;
    CandidateSource source = choice->divisor.dividend
                                 ? start_divisors(candidates, &choice->divisor, machine)
                                 : SOURCE_INTERVAL;
    machine->failed |=
        source == SOURCE_INTERVAL && (candidates->low == -NO_END || candidates->high == NO_END);
    if (!machine->failed)
        candidates->source = source;
}

static bool next_in_interval(ChoiceValues *candidates, Machine *machine) {
    int64_t first = candidates->low, last = first + INTERVAL_BATCH - 1;
    last = last < candidates->high ? last : candidates->high;
    size_t count = 0;
    for (int64_t value = first; value <= last; value++) {
        candidates->batch[count] = value;
        if (candidates->dividend == 0) {
            count++;
        } else {
            int64_t divisor = candidates->sign * value + candidates->offset;
            count += divisor != 0 && candidates->dividend % divisor == 0;
        }
    }
    machine->work += (INTERVAL_BATCH - count) / FEW_VALUES * (candidates->dividend != 0);
    candidates->count = count;
    candidates->low = last + 1;
    return first <= last;
}

// Adds the values that make the divisors of one sign, from the first that is not yet used.
static inline void add_divisors(ChoiceValues *candidates, int64_t sign) {
    int64_t factor = sign * candidates->sign, shift = -candidates->sign * candidates->offset;
    int64_t low = candidates->low, high = candidates->high;
    size_t count = candidates->count, end = candidates->divisors.count;
    for (size_t i = candidates->divisors_used; i < end; i++) {
        int64_t value = factor * candidates->divisors.found[i] + shift;
        candidates->batch[count] = value;
        count += (size_t)((value >= low) & (value <= high));
    }
    candidates->count = count;
}

static bool next_divisors(ChoiceValues *candidates, Machine *machine) {
    Divisors *divisors = &candidates->divisors;
    bool more = divisors_grow(divisors, &machine->sieve, &machine->work);
    while (more && divisors->count - candidates->divisors_used < SMALL_BATCH)
        more = divisors_grow(divisors, &machine->sieve, &machine->work);
    candidates->count = 0;
    add_divisors(candidates, 1);
    if (candidates->both_signs)
        add_divisors(candidates, -1);
    candidates->divisors_used = divisors->count;
    if (divisors->rest == 1)
        candidates->source = SOURCE_NONE;
    return true;
}

bool candidates_next(ChoiceValues *candidates, Machine *machine) {
    if (candidates->source == SOURCE_NONE)
        return false;
    return candidates->source == SOURCE_DIVISORS ? next_divisors(candidates, machine)
                                                 : next_in_interval(candidates, machine);
}
