#include "game/search/sweep.h"

#include <stdlib.h>

#include "game/search/candidates.h"
#include "game/search/descent.h"

enum {
    LOOKS_IN_A_STEP = 8,
    STEPS_FOR_A_VALUE = 40,   // that each value adds to the budget
    STEEPEST_SLOPE = 1 << 16, // times any divisor, it fits a long
};

typedef struct {
    Sweep sweep; // its count is the values settled so far
    Machine machine;
    Pile entry; // the machine's bag
    Meter *meter;
    LIST(Descent) descents;
    ChoiceValues *candidates; // one for each depth of choice
    bool misere;
    uint64_t thorough_steps;
    bool thorough; // every move is tried

    // What the moves from the value at hand have shown.
    bool has_move;
    bool has_win;
    bool has_doubt;
} Sweeper;

const Expr *sweep_start(const Game *game) {
    if (!game_ends_by_turn(game) || game_is_partisan(game))
        return NULL;
    if (!game_has_entries(game))
        return game->counters.count == 1 ? game->counters.items[0].start : NULL;
    if (game_has_places(game) || game->counters.count > 0)
        return NULL;
    // The taken entry then has the slot that a counter would have.
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        if (rule->take.count != 1 || rule->put.count != 1)
            return NULL;
    }
    return game->bag.count == 1 && game->bag.items[0].kind == ITEM_ONE ? game->bag.items[0].value
                                                                       : NULL;
}

static void note_move(Sweeper *sweeper, Fate after) {
    sweeper->has_move = true;
    sweeper->has_win |= after == FATE_LOSES;
    sweeper->has_doubt |= after == FATE_UNSETTLED;
}

static bool is_decided(const Sweeper *sweeper) {
    return (sweeper->has_win && !sweeper->thorough) || sweeper->machine.failed;
}

static void try_choice(Sweeper *sweeper, const GuardClause *clause, size_t depth, int64_t value);

// Tries every way to make the choices from `depth` on.
static void finish_move(Sweeper *sweeper, const GuardClause *clause, size_t depth) {
    Machine *machine = &sweeper->machine;
    if (depth == clause->choices.count) {
        note_move(sweeper,
                  sweep_fate(&sweeper->sweep, code_run(clause->results.items[0], machine)));
        return;
    }
    ChoiceValues *candidates = &sweeper->candidates[depth];
    candidates_start(candidates, &clause->choices.items[depth], machine);
    while (!is_decided(sweeper) && candidates_next(candidates, machine)) {
        for (size_t i = 0; i < candidates->count && !is_decided(sweeper); i++)
            try_choice(sweeper, clause, depth, candidates->batch[i]);
        machine->failed |= !meter_spend(sweeper->meter, 1);
    }
}

static void try_choice(Sweeper *sweeper, const GuardClause *clause, size_t depth, int64_t value) {
    const CompiledChoice *choice = &clause->choices.items[depth];
    sweeper->machine.slots[choice->slot] = value;
    sweeper->meter->steps++;
    if (code_all_hold(&choice->tests, &sweeper->machine))
        finish_move(sweeper, clause, depth + 1);
}

// A move to a win for the other player changes nothing, legal or not, so it need not be tested.
// That leaves one look at the table for most candidates. In misère play, though, it matters whether
// there is any move at all.
static bool may_pass_over(const Sweeper *sweeper) {
    return sweeper->has_move || !sweeper->misere;
}

// The inner loop of games about divisors. With the divisor e, the new value is step * e + base.
static void skim_divisors(Sweeper *sweeper, const Descent *descent, int64_t step, int64_t base) {
    ChoiceValues *candidates = sweeper->candidates;
    Divisors *divisors = &candidates->divisors;
    const Sweep sweep = sweeper->sweep;
    bool passes = may_pass_over(sweeper);
    size_t at = 0;
    do {
        for (; at < divisors->count; at++) {
            int64_t divisor = divisors->found[at];
            if (passes && sweep_fate(&sweep, step * divisor + base) == FATE_WINS)
                continue;
            int64_t value = descent->by_quotient
                                ? candidates->dividend / divisor
                                : candidates->sign * (divisor - candidates->offset);
            if (value < candidates->low || value > candidates->high)
                continue;
            try_choice(sweeper, descent->clause, 0, value);
            if (is_decided(sweeper))
                return;
            passes = may_pass_over(sweeper);
        }
    } while (divisors_grow(divisors, &sweeper->machine.sieve, &sweeper->machine.work));
    sweeper->machine.work += at / LOOKS_IN_A_STEP;
}

// False if the candidates are not the positive divisors of a number, or the sums might overflow.
static bool try_to_skim_divisors(Sweeper *sweeper, const Descent *descent, int64_t slope,
                                 int64_t rest) {
    const ChoiceValues *candidates = sweeper->candidates;
    if (candidates->source != SOURCE_DIVISORS || candidates->both_signs ||
        slope < -STEEPEST_SLOPE || slope > STEEPEST_SLOPE || !key_is_small(rest))
        return false;
    int64_t step = slope * (descent->by_quotient ? candidates->dividend_sign : candidates->sign),
            shift;
    if (__builtin_mul_overflow(step, candidates->offset, &shift) || !key_is_small(shift))
        return false;
    skim_divisors(sweeper, descent, step, rest - shift);
    return true;
}

static void skim_batch(Sweeper *sweeper, const Descent *descent, int64_t slope, int64_t rest) {
    const ChoiceValues *candidates = sweeper->candidates;
    const Sweep sweep = sweeper->sweep;
    bool passes = !descent->by_quotient && may_pass_over(sweeper);
    for (size_t i = 0, count = candidates->count; i < count; i++) {
        int64_t value = candidates->batch[i], after;
        if (passes && !__builtin_mul_overflow(slope, value, &after) &&
            !__builtin_add_overflow(after, rest, &after) && sweep_fate(&sweep, after) == FATE_WINS)
            continue;
        try_choice(sweeper, descent->clause, 0, value);
        if (is_decided(sweeper))
            return;
    }
}

static void skim_choices(Sweeper *sweeper, const Descent *descent) {
    Machine *machine = &sweeper->machine;
    ChoiceValues *candidates = sweeper->candidates;
    int64_t slope = code_run(descent->target.slope, machine);
    int64_t rest = code_run(descent->target.rest, machine);
    candidates_start(candidates, &descent->clause->choices.items[0], machine);
    if (try_to_skim_divisors(sweeper, descent, slope, rest))
        return;
    while (!is_decided(sweeper) && candidates_next(candidates, machine)) {
        skim_batch(sweeper, descent, slope, rest);
        machine->failed |= !meter_spend(sweeper->meter, 1 + candidates->count / LOOKS_IN_A_STEP);
    }
}

static Fate find_fate(Sweeper *sweeper, int64_t value) {
    Machine *machine = &sweeper->machine;
    machine->slots[SLOT_FIRST_NAME] = sweeper->entry.value = value;
    machine->failed = sweeper->has_move = sweeper->has_win = sweeper->has_doubt = false;
    for (size_t i = 0; i < sweeper->descents.count && !is_decided(sweeper); i++) {
        const Descent *descent = &sweeper->descents.items[i];
        if (!code_all_hold(&descent->clause->tests, machine))
            continue;
        if (descent->target.slope && !sweeper->thorough)
            skim_choices(sweeper, descent);
        else
            finish_move(sweeper, descent->clause, 0);
    }
    if (machine->failed || (sweeper->has_doubt && (sweeper->thorough || !sweeper->has_win)))
        return FATE_UNSETTLED;
    return sweeper->has_win || (sweeper->misere && !sweeper->has_move) ? FATE_WINS : FATE_LOSES;
}

// Returns whether any of them draws on divisors.
static bool add_descents(Arena *arena, const CompiledRules *plan, Sweeper *sweeper) {
    bool divides = false;
    for (size_t i = 0; i < plan->clauses.count; i++) {
        const GuardClause *clause = &plan->clauses.items[i];
        Descent descent = descent_of(arena, clause);
        divides |= clause->choices.count > 0 && clause->choices.items[0].divisor.dividend;
        if (descent.may_lack_meaning)
            sweeper->thorough_steps = UINT64_MAX;
        LIST_PUSH(arena, &sweeper->descents, descent);
    }
    return divides;
}

static void sweep_up(Sweeper *sweeper, size_t count) {
    Sweep *sweep = &sweeper->sweep;
    Machine *machine = &sweeper->machine;
    sweep->fates = heap_new(count, sizeof *sweep->fates);
    sweeper->entry.copies = 1;
    machine->piles = &sweeper->entry;
    machine->pile_count = 1;
    for (; sweep->count < count && meter_spend(sweeper->meter, 1 + machine->work); sweep->count++) {
        machine->work = 0;
        sweeper->meter->budget.steps += STEPS_FOR_A_VALUE;
        sweeper->thorough = sweeper->meter->steps < sweeper->thorough_steps;
        sweeper->meter->boards = sweep->count;
        sweep->fates[sweep->count] =
            (uint8_t)find_fate(sweeper, sweep->first + (int64_t)sweep->count);
    }
}

Sweep sweep_values(const Setup *setup, int64_t first, int64_t last, uint64_t thorough_steps,
                   Meter *meter) {
    Arena *arena = arena_new();
    Sweeper sweeper = {.sweep = {.first = first},
                       .meter = meter,
                       .thorough_steps = thorough_steps,
                       .misere = setup->game->ending == ENDING_STUCK_PLAYER};
    size_t count = (size_t)(last - first) + 1;
    CompiledRules plan;
    if (plan_rules(arena, setup, &plan) && meter_take(meter, 2 * count)) {
        if (add_descents(arena, &plan, &sweeper) && last > 0 && first <= 0)
            sieve_extend(&sweeper.machine.sieve, (uint64_t)last + 2);
        sweeper.candidates = candidates_new(&plan);
        sweep_up(&sweeper, count);
        free(sweeper.candidates);
    }
    sieve_free(&sweeper.machine.sieve);
    arena_free(arena);
    return sweeper.sweep;
}
