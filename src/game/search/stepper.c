#include "game/search/stepper.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "game/search/stepper_parts.h"

enum { BYTES_FOR_A_PILE = 80 }; // in the three lists, and in a board that is laid out

Stepper *stepper_new(const Setup *setup, Meter *meter) {
    Arena *arena = arena_new();
    Stepper *stepper = ARENA_NEW(arena, Stepper);
    *stepper = (Stepper){.arena = arena,
                         .has_entries = game_has_entries(setup->game),
                         .counters = setup->game->counters.count,
                         .meter = meter};
    if (!plan_rules(arena, setup, &stepper->plan) ||
        (setup->geometry && !stepper_prepare_places(stepper, setup))) {
        arena_free(arena);
        return NULL;
    }
    for (size_t i = 0; i < stepper->plan.clauses.count; i++) {
        const GuardClause *clause = &stepper->plan.clauses.items[i];
        if (clause->results.count > stepper->most_results)
            stepper->most_results = clause->results.count;
    }
    stepper->candidates = candidates_new(&stepper->plan);
    stepper->results = ARENA_ARRAY(arena, int64_t, stepper->most_results + 1);
    stepper->last_results = ARENA_ARRAY(arena, int64_t, stepper->most_results + 1);
    return stepper;
}

void stepper_free(Stepper *stepper) {
    if (!stepper)
        return;
    sieve_free(&stepper->machine.sieve);
    free(stepper->candidates);
    meter_give_back(stepper->meter, stepper->room * BYTES_FOR_A_PILE);
    free(stepper->board);
    arena_free(stepper->arena);
}

bool stepper_load(Stepper *stepper, Key key) {
    size_t room = key.length + stepper->most_results + 1;
    if (room > stepper->room) {
        if (!meter_take(stepper->meter, (room - stepper->room) * BYTES_FOR_A_PILE))
            return false;
        stepper->board = heap_resize(stepper->board, 3 * room, sizeof(Pile));
        stepper->left = stepper->board + room;
        stepper->after = stepper->left + room;
        stepper->room = room;
    }
    Machine *machine = &stepper->machine;
    machine->piles = stepper->board;
    if (!key_read_piles(key, stepper->board, &machine->pile_count))
        return false;
    for (size_t i = 0; i < stepper->counters; i++)
        machine->slots[SLOT_FIRST_NAME + i] = stepper->board[i].value;
    if (!machine->geometry)
        return true;
    machine->piles += stepper->counters;
    machine->pile_count -= stepper->counters;
    return machine->pile_count == stepper->places;
}

const Pile *stepper_board(const Stepper *stepper) {
    return stepper->board;
}

bool stepper_spend(Stepper *stepper, uint64_t steps) {
    steps += stepper->machine.work;
    stepper->machine.work = 0;
    return meter_spend(stepper->meter, steps) && !stepper->machine.failed;
}

static void sort_values(int64_t *values, size_t count) {
    for (size_t i = 1; i < count; i++) {
        int64_t value = values[i];
        size_t at = i;
        for (; at > 0 && values[at - 1] > value; at--)
            values[at] = values[at - 1];
        values[at] = value;
    }
}

// Lays out what is left of the bag with the sorted results, and returns the count of piles.
static size_t merge_results(Stepper *stepper, size_t result_count) {
    const Pile *left = stepper->left, *end = left + stepper->machine.pile_count;
    Pile *out = stepper->after;
    for (size_t i = 0; i < result_count;) {
        Pile pile = {stepper->results[i], 0};
        for (; i < result_count && stepper->results[i] == pile.value; i++)
            pile.copies++;
        for (; left < end && left->value < pile.value; left++) {
            *out = *left;
            out += left->copies > 0;
        }
        if (left < end && left->value == pile.value)
            pile.copies += left++->copies;
        *out++ = pile;
    }
    for (; left < end; left++) {
        *out = *left;
        out += left->copies > 0;
    }
    return (size_t)(out - stepper->after);
}

static bool make_move(Stepper *stepper) {
    Machine *machine = &stepper->machine;
    const CodeList *terms = &stepper->clause->results;
    for (size_t i = 0; i < terms->count; i++) {
        int64_t value = code_run(terms->items[i], machine);
        machine->failed |= !key_is_small(value);
        stepper->results[i] = value;
        stepper->after[i] = (Pile){value, 1};
    }
    if (machine->failed)
        return false;
    if (machine->geometry)
        return stepper_move_places(stepper);
    if (!stepper->has_entries)
        return stepper->visit(stepper->context, stepper->after, terms->count);

    size_t size = terms->count * sizeof(int64_t);
    sort_values(stepper->results, terms->count);
    if (stepper->same_taken && memcmp(stepper->results, stepper->last_results, size) == 0)
        return true;
    stepper->same_taken = true;
    memcpy(stepper->last_results, stepper->results, size);
    return stepper->visit(stepper->context, stepper->after, merge_results(stepper, terms->count));
}

static bool choose_from(Stepper *stepper, size_t depth) {
    if (depth == stepper->clause->choices.count)
        return make_move(stepper);
    Machine *machine = &stepper->machine;
    const CompiledChoice *choice = &stepper->clause->choices.items[depth];
    ChoiceValues *candidates = &stepper->candidates[depth];
    candidates_start(candidates, choice, machine);
    while (candidates_next(candidates, machine)) {
        if (!stepper_spend(stepper, 1 + candidates->count * choice->tests.count / 2))
            return false;
        for (size_t i = 0; i < candidates->count; i++) {
            machine->slots[choice->slot] = candidates->batch[i];
            if (code_all_hold(&choice->tests, machine) && !choose_from(stepper, depth + 1))
                return false;
        }
    }
    return stepper_spend(stepper, 1);
}

bool stepper_try_clause(Stepper *stepper) {
    bool allowed = code_all_hold(&stepper->clause->tests, &stepper->machine);
    return stepper_spend(stepper, 1) && (!allowed || choose_from(stepper, 0));
}

static void swap_values(int64_t *a, int64_t *b) {
    int64_t kept = *a;
    *a = *b;
    *b = kept;
}

// Steps through the distinct orders of some values. After the last they are ascending again.
static bool next_order(int64_t *values, size_t count) {
    if (count < 2)
        return false;
    size_t tail = count - 1;
    while (tail > 0 && values[tail - 1] >= values[tail])
        tail--;
    for (size_t low = tail, high = count - 1; low < high; low++, high--)
        swap_values(&values[low], &values[high]);
    if (tail == 0)
        return false;
    size_t larger = tail;
    while (values[larger] <= values[tail - 1])
        larger++;
    swap_values(&values[tail - 1], &values[larger]);
    return true;
}

// Takes entries in ascending order, and then tries each order of them, so that two orders with
// one effect come together and count once.
static bool take_from(Stepper *stepper, size_t taken, size_t first_pile) {
    int64_t *values = &stepper->machine.slots[stepper->plan.first_move_slot];
    if (taken == stepper->clause->rule->take.count) {
        stepper->same_taken = false;
        do {
            if (!stepper_try_clause(stepper))
                return false;
        } while (next_order(values, taken));
        return true;
    }
    for (size_t i = first_pile; i < stepper->machine.pile_count; i++) {
        Pile *pile = &stepper->left[i];
        if (pile->copies == 0)
            continue;
        values[taken] = pile->value;
        pile->copies--;
        if (!take_from(stepper, taken + 1, i))
            return false;
        pile->copies++;
    }
    return stepper_spend(stepper, 1);
}

// For a rule with twins, whose orders are too many to step through.
static bool take_by_name(Stepper *stepper, size_t name, size_t *piles) {
    const MoveRule *rule = stepper->clause->rule;
    if (name == rule->take.count) {
        stepper->same_taken = false;
        return stepper_try_clause(stepper);
    }
    size_t twin = rule->twins[name];
    for (size_t i = twin < name ? piles[twin] : 0; i < stepper->machine.pile_count; i++) {
        Pile *pile = &stepper->left[i];
        if (pile->copies == 0)
            continue;
        stepper->machine.slots[(size_t)stepper->plan.first_move_slot + name] = pile->value;
        piles[name] = i;
        pile->copies--;
        if (!take_by_name(stepper, name + 1, piles))
            return false;
        pile->copies++;
    }
    return stepper_spend(stepper, 1);
}

static bool take_entries(Stepper *stepper) {
    const MoveRule *rule = stepper->clause->rule;
    if (stepper->machine.geometry)
        return stepper_take_places(stepper);
    if (!rule->twins)
        return take_from(stepper, 0, 0);
    size_t piles[LIMIT_MOVE_NAMES], entries = 0;
    for (size_t i = 0; i < stepper->machine.pile_count; i++)
        entries += (size_t)stepper->board[i].copies;
    return entries < rule->take.count || take_by_name(stepper, 0, piles);
}

StepperResult stepper_visit(Stepper *stepper, StepVisitor *visit, void *context) {
    Machine *machine = &stepper->machine;
    machine->failed = false;
    stepper->visit = visit;
    stepper->context = context;
    memcpy(stepper->left, stepper->board, machine->pile_count * sizeof(Pile));
    for (size_t i = 0; i < stepper->plan.clauses.count; i++) {
        stepper->clause = &stepper->plan.clauses.items[i];
        if (!take_entries(stepper))
            return machine->failed && stepper->meter->status == SEARCH_DONE ? STEP_FAILED
                                                                            : STEP_STOPPED;
    }
    return STEP_DONE;
}

Move stepper_last_move(const Stepper *stepper, Arena *arena) {
    const MoveRule *rule = stepper->clause->rule;
    const int64_t *slots = &stepper->machine.slots[stepper->plan.first_move_slot];
    mpz_srcptr *values = ARENA_ARRAY(arena, mpz_srcptr, rule->names.count);
    for (size_t i = 0; i < rule->names.count; i++)
        values[i] = arena_int(arena, slots[i]);
    return (Move){rule, values,
                  stepper->footprint
                      ? arena_copy(arena, &stepper->footprint->placement, 1, sizeof(Placement))
                      : NULL};
}

const Code *stepper_compile(Stepper *stepper, const Expr *claim) {
    return compile_claim(&stepper->plan.compiler, claim);
}

bool stepper_try(Stepper *stepper, const Code *claim, size_t moves, bool *holds) {
    Machine *machine = &stepper->machine;
    machine->failed = false;
    machine->slots[SLOT_MOVES] = (int64_t)moves;
    *holds = code_run(claim, machine);
    return stepper_spend(stepper, 1);
}
