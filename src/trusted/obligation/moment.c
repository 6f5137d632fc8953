// The boards of a stage, from the game's rules: the start, the board now, and the board after a
// move.
#include "trusted/obligation/flatten.h"

static Moment *new_moment(Flat *flat, const char *prefix, const char *suffix, const Expr *moves) {
    Moment *moment = ARENA_NEW(flat->arena, Moment);
    *moment = (Moment){.prefix = prefix, .suffix = suffix, .moves = moves};
    return moment;
}

static void add_pool(Flat *flat, Moment *moment, Pool pool) {
    const Pool *kept = arena_copy(flat->arena, &pool, 1, sizeof pool);
    LIST_PUSH(flat->arena, &moment->pools, kept);
}

// The start's terms speak only of parameters, so they are flat already.
static void lay_out_start(Flat *flat, Moment *start) {
    const Game *game = flat->stage.game;
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(flat->arena, &start->counters, game->counters.items[i].start);
    for (size_t i = 0; i < game->bag.count; i++) {
        const BagItem *item = &game->bag.items[i];
        if (item->kind == ITEM_RANGE)
            add_pool(flat, start,
                     (Pool){arena_format(flat->arena, "range %zu", i), item->value, item->last});
        else
            LIST_PUSH(flat->arena, &start->entries,
                      (BagEntry){item->value, item->kind == ITEM_COPIES ? item->copies : NULL});
    }
}

static const Moment *start_moment(Flat *flat) {
    const char *prefix = flat->stage.at_start ? "" : "initial ";
    Moment *start = new_moment(flat, prefix, "", expr_int(flat->arena, 0));
    if (flat->stage.any_board)
        add_pool(flat, start, (Pool){.label = "the start"});
    else
        lay_out_start(flat, start);
    return start;
}

static const Moment *later_moment(Flat *flat) {
    const MoveRule *rule = flat->stage.rule;
    Moment *now = new_moment(flat, "", "", flat_unknown(flat, "moves"));
    flat_add(flat, flat_join(flat, EXPR_AT_LEAST, now->moves, expr_int(flat->arena, 0)),
             ORIGIN_BAG);
    add_pool(flat, now, (Pool){.label = rule ? "the rest" : "the bag"});
    for (size_t i = 0; rule && i < rule->take.count; i++)
        LIST_PUSH(flat->arena, &now->entries,
                  (BagEntry){expr_name(flat->arena, rule->take.items[i]), NULL});
    return now;
}

// NULL if some result of the move cannot be flattened.
static const Moment *moment_after(Flat *flat, const MoveRule *rule) {
    const Expr *moves = flat_join(flat, EXPR_ADD, flat->now->moves, expr_int(flat->arena, 1));
    Moment *after = new_moment(flat, "", "'", moves);
    LIST_PUSH(flat->arena, &after->pools, flat->now->pools.items[0]);
    const bool has_bag = flat->stage.game->has_bag;
    const ExprList *results = has_bag ? &rule->put : &rule->set;
    for (size_t i = 0; i < results->count; i++) {
        const Expr *value = flatten(flat, results->items[i], flat->now);
        if (!value)
            return NULL;
        if (has_bag)
            LIST_PUSH(flat->arena, &after->entries, (BagEntry){value, NULL});
        else
            LIST_PUSH(flat->arena, &after->counters, value);
    }
    return after;
}

Flat flat_open(Arena *arena, const Timeframe *stage) {
    Flat flat = {.arena = arena, .stage = *stage};
    if (!stage->game) {
        flat.now = new_moment(&flat, "", "", NULL);
        return flat;
    }
    flat.initial = start_moment(&flat);
    flat.now = stage->at_start ? flat.initial : later_moment(&flat);
    if (stage->rule && !stage->at_start)
        flat.after = moment_after(&flat, stage->rule);
    return flat;
}

Flat flat_clone(const Flat *flat) {
    Flat clone = *flat;
    LIST_CLONE(flat->arena, &clone.facts);
    LIST_CLONE(flat->arena, &clone.totals);
    LIST_CLONE(flat->arena, &clone.names);
    LIST_CLONE(flat->arena, &clone.sealed);
    return clone;
}
