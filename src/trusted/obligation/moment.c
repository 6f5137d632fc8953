// The boards of a stage, from the game's rules: the start, the board now, and the boards after a
// move and its answer.
#include "base/text.h"
#include "trusted/obligation/places.h"
#include "trusted/obligation/rules.h"

static Moment *new_moment(Flat *flat, const char *prefix, const char *suffix, const Expr *moves) {
    Moment *moment = ARENA_NEW(flat->arena, Moment);
    *moment = (Moment){.prefix = prefix, .suffix = suffix, .moves = moves};
    return moment;
}

static void add_pool(Flat *flat, Moment *moment, Pool pool) {
    const Pool *kept = arena_copy(flat->arena, &pool, 1, sizeof pool);
    LIST_PUSH(flat->arena, &moment->pools, kept);
}

static const Expr *some_count(Flat *flat, const char *wish) {
    const Expr *count = flat_unknown(flat, wish);
    flat_add(flat, flat_join(flat, EXPR_AT_LEAST, count, expr_int(flat->arena, 0)), ORIGIN_BAG);
    return count;
}

static const Floor *floor_of(Flat *flat, const Expr *rows, const Expr *columns) {
    const Floor floor = {rows ? rows : expr_int(flat->arena, 1), columns};
    return arena_copy(flat->arena, &floor, 1, sizeof floor);
}

static const Expr *worked_out(Flat *flat, const Expr *term, const Moment *moment) {
    return flat_integer(flat, flat_fold(flat, flatten(flat, term, moment)));
}

// The ledger has shown that these sizes are integers, and are not too small.
static void lay_out_floor(Flat *flat, Moment *start) {
    const Game *game = flat->stage.game;
    const Expr *one = expr_int(flat->arena, 1), *length = expr_int(flat->arena, 0);
    if (!game->plan.rows && flat->stage.any_board) {
        start->floor = floor_of(flat, NULL, some_count(flat, "the first length"));
        return;
    }
    for (size_t i = 0; i < game->bag.count; i++) {
        const BagItem *item = &game->bag.items[i];
        const Run run = {.at = {one, flat_plus(flat, length, 1)},
                         .length = worked_out(flat, rules_item_length(flat->arena, item), start),
                         .value = worked_out(flat, item->value, start)};
        LIST_PUSH(flat->arena, &start->put, run);
        length = flat_fold(flat, flat_join(flat, EXPR_ADD, length, run.length));
    }
    const Expr *rows = game->plan.rows ? worked_out(flat, game->plan.rows, start) : one;
    length = game->plan.columns ? worked_out(flat, game->plan.columns, start) : length;
    start->floor = rows && length ? floor_of(flat, rows, length) : NULL;
}

// The start's terms speak only of parameters, so they are flat already.
static void lay_out_start(Flat *flat, Moment *start) {
    const Game *game = flat->stage.game;
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(flat->arena, &start->counters, game->counters.items[i].start);
    for (size_t i = 0; i < game->bag.count && game_has_loose_entries(game); i++) {
        const BagItem *item = &game->bag.items[i];
        if (item->kind == ITEM_RANGE)
            add_pool(flat, start,
                     (Pool){arena_format(flat->arena, "range %zu", i), item->value, item->last});
        else
            LIST_PUSH(flat->arena, &start->entries,
                      (BagEntry){item->value, item->kind == ITEM_COPIES ? item->copies : NULL});
    }
}

static Moment *start_moment(Flat *flat) {
    const char *prefix = flat->stage.at_start ? "" : "initial ";
    Moment *start = new_moment(flat, prefix, "", expr_int(flat->arena, 0));
    if (flat->stage.any_board)
        add_pool(flat, start, (Pool){.label = "the start"});
    else
        lay_out_start(flat, start);
    if (game_has_places(flat->stage.game))
        lay_out_floor(flat, start);
    return start;
}

static bool resizes(const Shape *shape) {
    return shape->stretches > 0 || shape->take.count != shape->put.count;
}

static Moment *later_moment(Flat *flat) {
    const Game *game = flat->stage.game;
    const MoveRule *rule = flat->stage.rule;
    Moment *now = new_moment(flat, "", "", some_count(flat, "moves"));
    add_pool(flat, now, (Pool){.label = rule ? "the rest" : "the bag"});
    for (size_t i = 0; rule && i < rule->take.count; i++)
        LIST_PUSH(flat->arena, &now->entries,
                  (BagEntry){expr_name(flat->arena, rule->take.items[i]), NULL});
    now->floor = flat->initial->floor;
    for (size_t i = 0; i < game->moves.count && now->floor == flat->initial->floor; i++)
        if (game->moves.items[i].shapes.count > 0 && resizes(game->moves.items[i].shapes.items))
            now->floor = floor_of(flat, NULL, some_count(flat, "the length"));
    return now;
}

// A term of the move's own, on the board before it.
static const Expr *of_move(Flat *flat, const Moment *after, const Expr *term) {
    return flatten(flat,
                   rules_as_made(flat->arena, flat->stage.game, after->rule, after->owner, term),
                   after->from);
}

// Where each item of `take` or `put` lies. Returns their length in all.
static const Expr *lay_runs(Flat *flat, Moment *after, const ShapeItems *items, Runs *runs) {
    const Shape *shape = after->shape;
    const MoveNames names = rules_move_names(flat->arena, flat->stage.game, after->rule);
    const Expr *used = expr_int(flat->arena, 0);
    for (size_t i = 0; i < items->count; i++) {
        const ShapeItem *item = &items->items[i];
        Run run = {.at = after->corner, .length = expr_int(flat->arena, 1), .stretch = item->index};
        if (shape->height > 0)
            run.at = (Spot){flat_plus(flat, run.at.row, (int64_t)shape->take.items[i].down),
                            flat_plus(flat, run.at.column, (int64_t)shape->take.items[i].across)};
        else
            run.at.column = flat_fold(flat, flat_join(flat, EXPR_ADD, run.at.column, used));
        if (!resizes(shape))
            run.at = spot_wrapped(flat, after->from->floor, run.at);
        if (item->kind == SHAPE_STRETCH) {
            run.length = of_move(flat, after, expr_name(flat->arena, names.lengths[item->index]));
            run.source = run.at.column;
            for (size_t j = 0; j < after->taken.count; j++)
                if (after->taken.items[j].source && after->taken.items[j].stretch == item->index)
                    run.source = after->taken.items[j].source;
        } else {
            const Expr *term = item->kind == SHAPE_NAME
                                   ? expr_name(flat->arena, after->rule->names.items[item->index])
                                   : item->term;
            run.value = flat_integer(flat, of_move(flat, after, term));
        }
        if (!run.at.column || !run.at.row || !run.length || (!run.value && !run.source))
            return NULL;
        LIST_PUSH(flat->arena, runs, run);
        used = flat_join(flat, EXPR_ADD, used, run.length);
    }
    return used;
}

// The stage is about a shape that really lies on the board, this way round.
static bool lay_shape(Flat *flat, Moment *after, size_t way) {
    const Game *game = flat->stage.game;
    const MoveNames names = rules_move_names(flat->arena, game, after->rule);
    const Expr *way_round = expr_binary(flat->arena, EXPR_EQUAL, expr_name(flat->arena, names.way),
                                        expr_int(flat->arena, (int64_t)way + 1));
    after->shape = &after->rule->shapes.items[way];
    flat_add(flat, of_move(flat, after, way_round), ORIGIN_RULE);
    flat_add(flat, of_move(flat, after, rules_shape_fits(flat->arena, game, after->rule, way)),
             ORIGIN_GIVEN);
    after->corner = (Spot){names.top ? of_move(flat, after, expr_name(flat->arena, names.top))
                                     : expr_int(flat->arena, 1),
                           of_move(flat, after, expr_name(flat->arena, names.left))};
    const Expr *taken = lay_runs(flat, after, &after->shape->take, &after->taken);
    const Expr *put = lay_runs(flat, after, &after->shape->put, &after->put);
    if (taken && put && resizes(after->shape))
        after->floor = floor_of(flat, NULL,
                                flat_join(flat, EXPR_ADD, after->floor->columns,
                                          flat_join(flat, EXPR_SUBTRACT, put, taken)));
    return taken && put;
}

// The entries that `now` lists are those that the move takes. Any other bag has them taken off.
static bool exchange_entries(Flat *flat, Moment *after) {
    const Moment *from = after->from;
    const MoveRule *rule = after->rule;
    LIST_APPEND(flat->arena, &after->pools, &from->pools);
    after->has_debts = from != flat->now || flat->stage.at_start;
    if (after->has_debts)
        LIST_APPEND(flat->arena, &after->entries, &from->entries);
    for (size_t i = 0; after->has_debts && i < rule->take.count; i++)
        LIST_PUSH(flat->arena, &after->entries,
                  (BagEntry){of_move(flat, after, expr_name(flat->arena, rule->take.items[i])),
                             expr_int(flat->arena, -1)});
    for (size_t i = 0; i < rule->put.count; i++)
        LIST_PUSH(flat->arena, &after->entries,
                  (BagEntry){of_move(flat, after, rule->put.items[i]), NULL});
    for (size_t i = 0; i < after->entries.count; i++)
        if (!after->entries.items[i].value)
            return false;
    return true;
}

// NULL if some result of the move cannot be flattened.
static Moment *moment_after(Flat *flat, Moment *from, const MoveRule *rule, size_t way) {
    const Game *game = flat->stage.game;
    const Expr *moves = flat_join(flat, EXPR_ADD, from->moves, expr_int(flat->arena, 1));
    Moment *after = new_moment(flat, "", arena_format(flat->arena, "%s'", from->suffix), moves);
    after->from = from;
    after->rule = rule;
    after->owner = from == flat->now ? "" : ANSWER_OWNER;
    after->floor = from->floor;
    for (size_t i = 0; i < rule->set.count; i++) {
        const Expr *value = of_move(flat, after, rule->set.items[i]);
        if (!value)
            return NULL;
        LIST_PUSH(flat->arena, &after->counters, value);
    }
    if (game_has_loose_entries(game)
            ? !exchange_entries(flat, after)
            : rule->shapes.count > 0 && (!from->floor || !lay_shape(flat, after, way)))
        return NULL;
    from->next = after;
    return after;
}

bool timeframe_has_name(Arena *arena, const Timeframe *stage, const char *name) {
    const Game *game = stage->game;
    if (!game)
        return false;
    StringList names =
        stage->rule ? rules_move_names(arena, game, stage->rule).all : (StringList){0};
    const StringList mine = stage->answer
                                ? rules_owned_names(arena, game, stage->answer, ANSWER_OWNER)
                                : (StringList){0};
    return game_param(game, name) || is_counter(game, name) || strings_contain(&names, name) ||
           strings_contain(&mine, name);
}

Flat flat_open(Arena *arena, const Timeframe *stage) {
    Flat flat = {.arena = arena, .stage = *stage};
    if (!stage->game) {
        flat.now = new_moment(&flat, "", "", NULL);
        return flat;
    }
    for (size_t i = 0; i < stage->settings.count; i++)
        flat_add(&flat, stage->settings.items[i], ORIGIN_GIVEN);
    Moment *start = start_moment(&flat);
    flat.initial = start;
    Moment *now = stage->at_start ? start : later_moment(&flat);
    flat.now = now;
    Moment *after = stage->rule ? moment_after(&flat, now, stage->rule, stage->way) : NULL;
    if (after && stage->answer)
        moment_after(&flat, after, stage->answer, stage->answer_way);
    return flat;
}

Flat flat_clone(const Flat *flat) {
    Flat clone = *flat;
    LIST_CLONE(flat->arena, &clone.facts);
    LIST_CLONE(flat->arena, &clone.totals);
    LIST_CLONE(flat->arena, &clone.names);
    LIST_CLONE(flat->arena, &clone.sealed);
    LIST_CLONE(flat->arena, &clone.place_totals);
    LIST_CLONE(flat->arena, &clone.cells);
    LIST_CLONE(flat->arena, &clone.spots);
    LIST_CLONE(flat->arena, &clone.settled);
    return clone;
}
