// Shapes and regions on machine integers.
#include <string.h>

#include "base/arithmetic.h"
#include "game/search/stepper_parts.h"

enum { MOST_LOOKS = 200000, LOOKS_IN_A_STEP = 8, PLACES_IN_A_STEP = 2 };

static bool suits_machine(const Shape *shape) {
    for (size_t i = 0; i < shape->take.count; i++)
        if (shape->take.items[i].kind == SHAPE_TERM &&
            !integer_fits(shape->take.items[i].term->number))
            return false;
    return true;
}

bool stepper_prepare_places(Stepper *stepper, const Setup *setup) {
    const Game *game = setup->game;
    Board entries = board_without_counters(game, &setup->start);
    uint64_t looks = MOST_LOOKS;
    stepper->machine.geometry = setup->geometry;
    stepper->places = entries.count;
    stepper->rules = game->moves.items;
    stepper->footprints = ARENA_ARRAY(stepper->arena, Footprints, game->moves.count);
    for (size_t i = 0; i < game->moves.count; i++) {
        const Shapes *shapes = &game->moves.items[i].shapes;
        for (size_t j = 0; j < shapes->count; j++)
            if (!suits_machine(&shapes->items[j]) ||
                !footprints_add(stepper->arena, setup, &entries, &shapes->items[j], &looks,
                                &stepper->footprints[i]))
                return false;
    }
    return true;
}

static bool takes(Stepper *stepper, const Footprint *footprint) {
    Machine *machine = &stepper->machine;
    const ShapeItems *take = &footprint->placement.shape->take;
    for (size_t i = 0; i < take->count; i++) {
        const ShapeItem *item = &take->items[i];
        int64_t value = machine->piles[footprint->entries[i]].value;
        if (item->kind == SHAPE_NAME)
            machine->slots[(size_t)stepper->plan.first_move_slot + item->index] = value;
        else if (value != item->small)
            return false;
    }
    return true;
}

bool stepper_take_places(Stepper *stepper) {
    const MoveRule *rule = stepper->clause->rule;
    const Footprints *all = &stepper->footprints[rule - stepper->rules];
    stepper->footprint = NULL;
    if (rule->shapes.count == 0)
        return stepper_try_clause(stepper);
    for (size_t i = 0; i < all->count; i++) {
        stepper->footprint = &all->items[i];
        if (takes(stepper, stepper->footprint) && !stepper_try_clause(stepper))
            return false;
    }
    return stepper_spend(stepper, 1 + all->count / LOOKS_IN_A_STEP);
}

static void change_region(Stepper *stepper, Pile *after) {
    Machine *machine = &stepper->machine;
    const GuardClause *clause = stepper->clause;
    for (size_t entry = 0; entry < stepper->places && clause->change.count > 0; entry++) {
        machine->entry = entry;
        machine->slots[(size_t)stepper->plan.first_move_slot + clause->rule->names.count] =
            machine->piles[entry].value;
        size_t at = 0;
        while (at < clause->change.count && !code_run(clause->change.items[at], machine))
            at += 2;
        if (at < clause->change.count)
            after[entry].value = code_run(clause->change.items[at + 1], machine);
        machine->failed |= !key_is_small(after[entry].value);
    }
    machine->work += stepper->places * clause->change.count / 2 / PLACES_IN_A_STEP;
}

bool stepper_move_places(Stepper *stepper) {
    const Footprint *footprint = stepper->footprint;
    size_t put = stepper->clause->rule->put.count;
    Pile *after = stepper->after + stepper->counters;
    for (size_t i = 0; i < stepper->counters; i++)
        stepper->after[i] = (Pile){stepper->results[put + i], 1};
    memcpy(after, stepper->machine.piles, stepper->places * sizeof *after);
    for (size_t i = 0; footprint && i < put; i++)
        after[footprint->entries[i]].value =
            stepper->results[footprint->placement.shape->reversed ? put - 1 - i : i];
    if (!footprint)
        change_region(stepper, after);
    return !stepper->machine.failed &&
           stepper->visit(stepper->context, stepper->after, stepper->counters + stepper->places);
}
