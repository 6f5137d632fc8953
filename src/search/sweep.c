#include "search/sweep.h"

#include <stdlib.h>

#include "search/candidates.h"

enum {
    LOOKS_IN_A_STEP = 8,
    SLOT_QUOTIENT = SLOT_MOVES, // rules cannot speak of moves
};

// A clause, and where its move leads.
typedef struct {
    const Clause *clause;
    const Choice *choice; // may be NULL
    // The new value is slope * x + rest. If it is no such thing, slope is NULL.
    Line target;
    bool by_quotient; // x is not the choice, but what the choice divides divided by it
} Descent;

typedef struct {
    Sweep sweep; // its count is the values settled so far
    Machine machine;
    Meter *meter;
    LIST(Descent) descents;
    Candidates *candidates;
    bool misere;
    uint64_t thorough_steps;
    bool thorough;

    // What the moves from the value at hand have shown.
    bool has_move;
    bool has_win;
    bool has_doubt;
} Sweeper;

bool sweep_suits(const Game *game) {
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].choose.count > 1)
            return false;
    return !game->has_bag && game->counters.count == 1 &&
           (game->ending == ENDING_LAST_MOVER || game->ending == ENDING_STUCK_PLAYER);
}

static void note_move(Sweeper *sweeper, Fate after) {
    sweeper->has_move = true;
    sweeper->has_win |= after == FATE_LOSES;
    sweeper->has_doubt |= after == FATE_UNSETTLED;
}

static bool is_decided(const Sweeper *sweeper) {
    return (sweeper->has_win && !sweeper->thorough) || sweeper->machine.failed;
}

static void try_choice(Sweeper *sweeper, const Descent *descent, long value) {
    Machine *machine = &sweeper->machine;
    machine->slots[descent->choice->slot] = value;
    machine->work++;
    if (code_all_hold(&descent->choice->tests, machine))
        note_move(sweeper, sweep_fate(&sweeper->sweep,
                                      code_run(descent->clause->results.items[0], machine)));
}

// A move to a win for the other player changes nothing, legal or not, so it is not even tested.
// That leaves one look at the table for most candidates.
static void skim_batch(Sweeper *sweeper, const Descent *descent, long slope, long rest,
                       long dividend) {
    const Candidates *candidates = sweeper->candidates;
    const Sweep sweep = sweeper->sweep;
    const bool by_quotient = descent->by_quotient;
    for (size_t i = 0, count = candidates->count; i < count; i++) {
        long value = candidates->batch[i], after;
        if ((by_quotient && value <= 0) ||
            __builtin_mul_overflow(slope, by_quotient ? dividend / value : value, &after) ||
            __builtin_add_overflow(after, rest, &after) || sweep_fate(&sweep, after) != FATE_WINS) {
            try_choice(sweeper, descent, value);
            if (is_decided(sweeper))
                return;
        }
    }
}

static void try_choices(Sweeper *sweeper, const Descent *descent) {
    Machine *machine = &sweeper->machine;
    Candidates *candidates = sweeper->candidates;
    bool skims = descent->target.slope && !sweeper->thorough;
    long slope = skims ? code_run(descent->target.slope, machine) : 0;
    long rest = skims ? code_run(descent->target.rest, machine) : 0;
    long dividend = descent->by_quotient ? code_run(descent->choice->divisor.dividend, machine) : 0;
    candidates_start(candidates, descent->choice, machine);
    while (!is_decided(sweeper) && candidates_next(candidates, machine)) {
        // In misère play it matters whether there is any move at all.
        size_t tried = 0;
        while (tried < candidates->count && !is_decided(sweeper) &&
               (!skims || (sweeper->misere && !sweeper->has_move)))
            try_choice(sweeper, descent, candidates->batch[tried++]);
        if (tried < candidates->count && !is_decided(sweeper))
            skim_batch(sweeper, descent, slope, rest, dividend);
        machine->failed |= !meter_spend(sweeper->meter, 1 + candidates->count / LOOKS_IN_A_STEP);
    }
}

static Fate find_fate(Sweeper *sweeper, long value) {
    Machine *machine = &sweeper->machine;
    machine->slots[SLOT_FIRST_NAME] = value;
    machine->failed = sweeper->has_move = sweeper->has_win = sweeper->has_doubt = false;
    for (size_t i = 0; i < sweeper->descents.count && !is_decided(sweeper); i++) {
        const Descent *descent = &sweeper->descents.items[i];
        if (!code_all_hold(&descent->clause->tests, machine))
            continue;
        if (descent->choice)
            try_choices(sweeper, descent);
        else
            note_move(sweeper, sweep_fate(&sweeper->sweep,
                                          code_run(descent->clause->results.items[0], machine)));
    }
    // Being thorough includes what comes later in play, so there a doubt outweighs a win.
    if (machine->failed || (sweeper->has_doubt && (sweeper->thorough || !sweeper->has_win)))
        return FATE_UNSETTLED;
    return sweeper->has_win || (sweeper->misere && !sweeper->has_move) ? FATE_WINS : FATE_LOSES;
}

static void find_target(Arena *arena, Descent *descent) {
    const Code *result = descent->clause->results.items[0];
    const DivisorGuard *guard = &descent->choice->divisor;
    int slot = descent->choice->slot;
    if (code_as_line(arena, result, slot, &descent->target) || !guard->dividend ||
        !code_is_constant(guard->offset) || guard->offset->constant != 0)
        return;
    result = code_name_quotient(arena, result, guard->dividend, code_slot(arena, slot),
                                code_slot(arena, SLOT_QUOTIENT));
    descent->by_quotient = !(result->reads & slot_set(slot)) &&
                           code_as_line(arena, result, SLOT_QUOTIENT, &descent->target);
}

// Returns whether any of them draws on divisors.
static bool add_descents(Arena *arena, const Plan *plan, Sweeper *sweeper) {
    bool divides = false;
    for (size_t i = 0; i < plan->clauses.count; i++) {
        Descent descent = {.clause = &plan->clauses.items[i]};
        if (descent.clause->choices.count > 0) {
            descent.choice = &descent.clause->choices.items[0];
            divides |= descent.choice->divisor.dividend != NULL;
            find_target(arena, &descent);
        }
        LIST_PUSH(arena, &sweeper->descents, descent);
    }
    return divides;
}

static void sweep_up(Sweeper *sweeper, size_t count) {
    Sweep *sweep = &sweeper->sweep;
    Machine *machine = &sweeper->machine;
    sweep->fates = heap_new(count, sizeof *sweep->fates);
    sweeper->candidates = heap_resize(NULL, 1, sizeof(Candidates));
    for (; sweep->count < count && meter_spend(sweeper->meter, 1 + machine->work); sweep->count++) {
        machine->work = 0;
        sweeper->thorough = sweeper->meter->steps < sweeper->thorough_steps;
        sweeper->meter->boards = sweep->count;
        sweep->fates[sweep->count] = (uint8_t)find_fate(sweeper, sweep->first + (long)sweep->count);
    }
    free(sweeper->candidates);
}

Sweep sweep_values(const Setup *setup, long first, long last, uint64_t thorough_steps,
                   Meter *meter) {
    Arena *arena = arena_new();
    Sweeper sweeper = {.sweep = {.first = first},
                       .meter = meter,
                       .thorough_steps = thorough_steps,
                       .misere = setup->game->ending == ENDING_STUCK_PLAYER};
    size_t count = (size_t)(last - first) + 1;
    Plan plan;
    if (plan_rules(arena, setup, &plan) && meter_take(meter, 2 * count)) {
        if (add_descents(arena, &plan, &sweeper) && last > 0 && first <= 0)
            sieve_extend(&sweeper.machine.sieve, (uint64_t)last + 2);
        sweep_up(&sweeper, count);
    }
    sieve_free(&sweeper.machine.sieve);
    arena_free(arena);
    return sweeper.sweep;
}
