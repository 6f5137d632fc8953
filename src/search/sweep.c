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

    // The new value is slope * x + rest, for the first choice x. Otherwise slope is NULL.
    Line target;
    bool by_quotient; // x is not the choice, but what the choice divides divided by it
} Descent;

typedef struct {
    Sweep sweep; // its count is the values settled so far
    Machine machine;
    Pile entry; // the machine's bag
    Meter *meter;
    LIST(Descent) descents;
    Candidates *candidates; // one for each depth of choice
    bool misere;
    uint64_t thorough_steps;
    bool thorough;

    // What the moves from the value at hand have shown.
    bool has_move;
    bool has_win;
    bool has_doubt;
} Sweeper;

const Expr *sweep_start(const Game *game) {
    if (game->ending != ENDING_LAST_MOVER && game->ending != ENDING_STUCK_PLAYER)
        return NULL;
    if (!game->has_bag)
        return game->counters.count == 1 ? game->counters.items[0].start : NULL;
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

static void try_choice(Sweeper *sweeper, const Clause *clause, size_t depth, long value);

// Tries every way to make the choices from `depth` on.
static void finish_move(Sweeper *sweeper, const Clause *clause, size_t depth) {
    Machine *machine = &sweeper->machine;
    if (depth == clause->choices.count) {
        note_move(sweeper,
                  sweep_fate(&sweeper->sweep, code_run(clause->results.items[0], machine)));
        return;
    }
    Candidates *candidates = &sweeper->candidates[depth];
    candidates_start(candidates, &clause->choices.items[depth], machine);
    while (!is_decided(sweeper) && candidates_next(candidates, machine)) {
        for (size_t i = 0; i < candidates->count && !is_decided(sweeper); i++)
            try_choice(sweeper, clause, depth, candidates->batch[i]);
        machine->failed |= !meter_spend(sweeper->meter, 1);
    }
}

static void try_choice(Sweeper *sweeper, const Clause *clause, size_t depth, long value) {
    const Choice *choice = &clause->choices.items[depth];
    sweeper->machine.slots[choice->slot] = value;
    sweeper->meter->steps++;
    if (code_all_hold(&choice->tests, &sweeper->machine))
        finish_move(sweeper, clause, depth + 1);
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
            try_choice(sweeper, descent->clause, 0, value);
            if (is_decided(sweeper))
                return;
        }
    }
}

static void skim_choices(Sweeper *sweeper, const Descent *descent) {
    Machine *machine = &sweeper->machine;
    Candidates *candidates = sweeper->candidates;
    const Choice *choice = &descent->clause->choices.items[0];
    long slope = code_run(descent->target.slope, machine);
    long rest = code_run(descent->target.rest, machine);
    long dividend = descent->by_quotient ? code_run(choice->divisor.dividend, machine) : 0;
    candidates_start(candidates, choice, machine);
    while (!is_decided(sweeper) && candidates_next(candidates, machine)) {
        // In misère play it matters whether there is any move at all.
        for (size_t i = 0; sweeper->misere && !sweeper->has_move && i < candidates->count; i++)
            try_choice(sweeper, descent->clause, 0, candidates->batch[i]);
        skim_batch(sweeper, descent, slope, rest, dividend);
        machine->failed |= !meter_spend(sweeper->meter, 1 + candidates->count / LOOKS_IN_A_STEP);
    }
}

static Fate find_fate(Sweeper *sweeper, long value) {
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

// Where a later choice y is fixed by xy = n, (ax + b)y + c is an + b(n/x) + c.
static const Code *without_cofactor(Arena *arena, const Choice *choice, const Code *code) {
    const DivisorGuard *guard = &choice->divisor;
    Line outer, inner;
    if (!guard->cofactor || !code_as_line(arena, code, guard->cofactor, &outer) ||
        !code_as_line(arena, outer.slope, choice->slot, &inner))
        return code;
    const Code *part = code_add(arena, code_multiply(arena, inner.slope, guard->dividend),
                                code_multiply(arena, inner.rest, code_slot(arena, SLOT_QUOTIENT)));
    return code_add(arena, code_scale(arena, part, -guard->sign), outer.rest);
}

static void find_target(Arena *arena, Descent *descent) {
    const Choice *choice = &descent->clause->choices.items[0];
    const DivisorGuard *guard = &choice->divisor;
    const Code *result = descent->clause->results.items[0];
    if (guard->dividend && code_is_constant(guard->offset) && guard->offset->constant == 0)
        result = code_name_quotient(arena, without_cofactor(arena, choice, result), guard->dividend,
                                    choice->slot, code_slot(arena, SLOT_QUOTIENT));
    descent->by_quotient = result->reads & slot_set(SLOT_QUOTIENT);
    SlotSet unknown = ~(slot_set(choice->slot + !descent->by_quotient) - 1);
    if (!(result->reads & unknown))
        code_as_line(arena, result, descent->by_quotient ? SLOT_QUOTIENT : choice->slot,
                     &descent->target);
}

// Returns whether any of them draws on divisors.
static bool add_descents(Arena *arena, const Plan *plan, Sweeper *sweeper) {
    bool divides = false;
    for (size_t i = 0; i < plan->clauses.count; i++) {
        const Clause *clause = &plan->clauses.items[i];
        Descent descent = {.clause = clause};
        if (clause->choices.count > 0) {
            divides |= clause->choices.items[0].divisor.dividend != NULL;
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
    sweeper->entry.copies = 1;
    machine->piles = &sweeper->entry;
    machine->pile_count = 1;
    for (; sweep->count < count && meter_spend(sweeper->meter, 1 + machine->work); sweep->count++) {
        machine->work = 0;
        sweeper->thorough = sweeper->meter->steps < sweeper->thorough_steps;
        sweeper->meter->boards = sweep->count;
        sweep->fates[sweep->count] = (uint8_t)find_fate(sweeper, sweep->first + (long)sweep->count);
    }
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
        sweeper.candidates = candidates_new(&plan);
        sweep_up(&sweeper, count);
        free(sweeper.candidates);
    }
    sieve_free(&sweeper.machine.sieve);
    arena_free(arena);
    return sweeper.sweep;
}
