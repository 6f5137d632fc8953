#include "proof/tallies.h"

#include "base/arithmetic.h"
#include "game/search/sample.h"
#include "proof/pattern.h"
#include "proof/spots.h"
#include "proof/tactic.h"
#include "trusted/obligation/places.h"
#include "trusted/obligation/rules.h"

enum { MOST_TOTALS = 24, SMALL_BOARD = 64, MOST_COMPARED = 8, NO_TOTAL = 1000000 };

typedef struct {
    Effort effort;
    Spots apart; // for the totals that a place's share itself holds
} AnyPlace;

static bool add_up(Obligation *obligation, const Tally *tally, Effort effort);

// The totals in a flat term, with their weights.
static void add_addends(const Flat *flat, const Expr *term, int64_t weight, Tally *tally) {
    int64_t factor = 0;
    for (size_t i = 0; term->kind == EXPR_NAME && i < flat->place_totals.count; i++)
        if (expr_same(flat->place_totals.items[i].value, term))
            LIST_PUSH(flat->arena, &tally->addends, (Addend){expr_int(flat->arena, weight), i});
    for (size_t i = 0; i < expr_arity(term) && !expr_binds(term); i++) {
        const bool is_taken_off = term->kind == EXPR_NEGATE ||
                                  (i == 1 && (term->kind == EXPR_SUBTRACT || expr_is_claim(term)));
        if (term->kind != EXPR_MULTIPLY)
            add_addends(flat, term->arg[i],
                        is_taken_off && term->kind != EXPR_DIVIDES ? -weight : weight, tally);
        else if (value_in(term->arg[1 - i], &(Scene){0}, &factor) && factor == (int16_t)factor &&
                 weight == (int32_t)weight)
            add_addends(flat, term->arg[i], weight * factor, tally);
    }
}

static void attempt_any_place(void *context, Obligation *obligation) {
    const AnyPlace *any = context;
    Tally inner = {.apart = any->apart};
    if (!obligation_goal(obligation))
        return;
    add_addends(obligation_flat(obligation), obligation_goal(obligation), 1, &inner);
    if (inner.addends.count > 0 && inner.apart.count > 0)
        add_up(obligation, &inner, any->effort);
    if (tactic_try_alone(obligation, any->effort))
        return;
    spots_describe(obligation, false);
    tactic_try(obligation, any->effort);
}

static bool add_up(Obligation *obligation, const Tally *tally, Effort effort) {
    AnyPlace any = {effort, {0}};
    const Flat *flat = obligation_flat(obligation);
    for (size_t i = 0; i < tally->addends.count; i++)
        if (flat->place_totals.items[tally->addends.items[i].total].term->arg[0]->kind ==
            EXPR_BEFORE)
            any.apart = tally->apart;
    return tally_add_up(obligation, tally, &(ObligationSolver){attempt_any_place, &any});
}

static void weigh(const Flat *flat, Tally *tally, int64_t weight, size_t total) {
    LIST_PUSH(flat->arena, &tally->addends, (Addend){expr_int(flat->arena, weight), total});
}

static Tally difference(const Flat *flat, size_t one, size_t other) {
    Tally tally = {0};
    weigh(flat, &tally, 1, one);
    weigh(flat, &tally, -1, other);
    return tally;
}

// The total that a term is at a board, which is the one now or one that follows it.
static size_t total_for(Obligation *obligation, const Expr *term, const Moment *moment) {
    const Flat *flat = obligation_flat(obligation);
    for (; moment->from; moment = moment->from)
        term = expr_unary(flat->arena, EXPR_AFTER, term);
    const Expr *value = tally_mention(obligation, term);
    for (size_t i = 0; value && i < flat->place_totals.count; i++)
        if (flat->place_totals.items[i].value == value)
            return i;
    return NO_TOTAL;
}

static int64_t modulus_in(const Expr *expr) {
    int64_t modulus = expr->kind == EXPR_EVEN || expr->kind == EXPR_ODD ? 2 : 0;
    if (expr->kind == EXPR_MOD || expr->kind == EXPR_CONGRUENT || expr->kind == EXPR_DIVIDES)
        value_in(expr->arg[expr->kind == EXPR_DIVIDES ? 0 : expr_arity(expr) - 1], &(Scene){0},
                 &modulus);
    for (size_t i = 0; i < expr_arity(expr) && modulus <= 0; i++)
        modulus = modulus_in(expr->arg[i]);
    return modulus > 0 ? modulus : 0;
}

// Exactly if it can be; otherwise by the goal's modulus, or by its sign.
static bool add_up_somehow(Obligation *obligation, Tally tally, Effort effort) {
    const Flat *flat = obligation_flat(obligation);
    if (add_up(obligation, &tally, effort))
        return true;
    tally.modulus = obligation_goal(obligation) ? modulus_in(obligation_goal(obligation)) : 0;
    if (tally.modulus > 0)
        return add_up(obligation, &tally, effort);
    tally.at_least = true;
    if (add_up(obligation, &tally, effort))
        return true;
    LIST_CLONE(flat->arena, &tally.addends);
    for (size_t i = 0; i < tally.addends.count; i++)
        tally.addends.items[i].weight =
            expr_unary(flat->arena, EXPR_NEGATE, tally.addends.items[i].weight);
    return add_up(obligation, &tally, effort);
}

static const Expr *as_number(Arena *arena, const Expr *body) {
    return expr_is_claim(body)
               ? expr_ternary(arena, EXPR_IF, body, expr_int(arena, 1), expr_int(arena, 0))
               : body;
}

static const Expr *pair_of(Arena *arena, const Expr *pairs, const Expr *first, const Expr *second) {
    return expr_substitute_all(arena, pairs->arg[0]->arg[0], 2,
                               (const char *[]){pairs->name, pairs->arg[0]->name},
                               (const Expr *[]){first, second});
}

static const Expr *cell_term(const Flat *flat, Spot at) {
    return flat->stage.game->plan.rows ? expr_binary(flat->arena, EXPR_CELL, at.row, at.column)
                                       : expr_unary(flat->arena, EXPR_CELL, at.column);
}

// A pair changes only if it has a changed place. `earlier` is the change in those that end at one,
// and the shares of the changed places hold those that begin at one.
static void relate_pairs(Obligation *obligation, Tally tally, const Expr *pairs) {
    const Flat *flat = obligation_flat(obligation);
    Arena *arena = flat->arena;
    const Expr *entry = expr_name(arena, "the earlier entry"), *change = expr_int(arena, 0);
    for (size_t i = 0; i < tally.apart.count; i++) {
        const Spot at = tally.apart.items[i];
        const Expr *was = tally_mention(obligation, cell_term(flat, at));
        const Expr *is =
            tally_mention(obligation, expr_unary(arena, EXPR_AFTER, cell_term(flat, at)));
        if (!was || !is)
            return;
        const Expr *gain =
            expr_binary(arena, EXPR_SUBTRACT, as_number(arena, pair_of(arena, pairs, entry, is)),
                        as_number(arena, pair_of(arena, pairs, entry, was)));
        change = expr_binary(
            arena, EXPR_ADD, change,
            expr_ternary(arena, EXPR_IF, rules_is_later(arena, flat->stage.game, at.row, at.column),
                         expr_int(arena, 0), gain));
    }
    const size_t earlier =
        total_for(obligation, expr_binder(arena, EXPR_BAG_SUM, entry->name, change), flat->now);
    if (earlier == NO_TOTAL)
        return;
    weigh(flat, &tally, -1, earlier);
    if (!add_up(obligation, &tally, EFFORT_LINE))
        return;
    Tally both = {.apart = tally.apart}, shares = {0};
    weigh(flat, &both, 1, earlier);
    add_addends(flat, flat->facts.items[flat->facts.count - 1].claim, -1, &shares);
    for (size_t i = tally.addends.count; i < shares.addends.count; i++)
        LIST_PUSH(arena, &both.addends, shares.addends.items[i]);
    add_up_somehow(obligation, both, EFFORT_LINE);
}

static const Expr *some_starting_value(const Flat *flat) {
    const Game *game = flat->stage.game;
    const Expr *value = game->bag.count > 0 ? game->bag.items[0].value : NULL;
    for (size_t i = 0; i < game->plan.start.count; i++)
        value = game->plan.start.items[i].value;
    for (size_t i = 0; i < game->plan.picture.squares.count && !value; i++)
        value = game->plan.picture.squares.items[i];
    return value && !expr_has_board_term(value) ? value : expr_int(flat->arena, 0);
}

// A region often changes a total as it would on a board of one value, at least by a modulus.
static bool relate_by_plain_board(Obligation *obligation, Tally tally, const PlaceTotal *total) {
    const Flat *flat = obligation_flat(obligation);
    Arena *arena = flat->arena;
    const Moment *after = total->moment;
    const Expr *term = total->term, *old = some_starting_value(flat);
    if (!is_bag_term(term) || after->rule->change.count == 0 || after->from != flat->now)
        return false;
    const Expr *changed = expr_substitute(
        arena, rules_new_value(arena, flat->stage.game, after->rule), OLD_VALUE, old);
    const Expr *share = as_number(arena, term->arg[0]);
    const Expr *gain =
        expr_binary(arena, EXPR_SUBTRACT, expr_substitute(arena, share, term->name, changed),
                    expr_substitute(arena, share, term->name, old));
    const size_t plain =
        total_for(obligation, expr_binder(arena, EXPR_BAG_SUM, "any entry", gain), flat->now);
    if (plain == NO_TOTAL)
        return false;
    LIST_CLONE(arena, &tally.addends);
    weigh(flat, &tally, -1, plain);
    tally.apart.count = 0;
    if (add_up(obligation, &tally, EFFORT_GLANCE))
        return true;
    tally.modulus = obligation_goal(obligation) ? modulus_in(obligation_goal(obligation)) : 0;
    return tally.modulus > 0 && add_up(obligation, &tally, EFFORT_LINE);
}

// The first few that the rules or the lines name.
static Spots cells_spoken_of(const Flat *flat) {
    enum { FEW_CELLS = 4 };
    Spots spots = {0};
    for (size_t i = 0; i < flat->cells.count && spots.count < FEW_CELLS; i++) {
        bool is_picked = false;
        for (size_t j = 0; j < flat->spots.count; j++)
            is_picked = is_picked || expr_mentions(flat->cells.items[i].at.column,
                                                   flat->spots.items[j].column->name);
        if (!is_picked)
            spots_add(flat->arena, &spots, flat->cells.items[i].at);
    }
    return spots;
}

static void relate_change(Obligation *obligation, size_t index) {
    enum { FEW_CHANGES = 4 };
    const Flat *flat = obligation_flat(obligation);
    const PlaceTotal total = flat->place_totals.items[index];
    const Moment *after = total.moment;
    const bool is_resized = after->floor != after->from->floor;
    if (total.kind != SHARE_OWN || total.term->kind == EXPR_BAG_PRODUCT ||
        (after->shape && is_bag_term(total.term) && !speaks_of_bag_or_moves(total.term->arg[0]) &&
         !(is_resized && expr_contains(total.term, EXPR_INDEX))))
        return;
    const size_t before = total_for(obligation, total.term, after->from);
    if (before == NO_TOTAL || (is_resized && !tally_trace_back(obligation, index)))
        return;
    Tally tally = difference(flat, is_resized ? flat->place_totals.count - 1 : index, before);
    Spots changed = {0};
    const bool are_few = spots_changed(obligation, after, &changed);
    if (is_resized)
        spots_add(flat->arena, &changed, after->corner);
    tally.apart = are_few ? spots_affecting(flat, total.term, &changed) : cells_spoken_of(flat);
    if ((!are_few || changed.count > FEW_CHANGES) &&
        relate_by_plain_board(obligation, tally, &total))
        return;
    if (total.term->arg[0]->kind != EXPR_BEFORE)
        add_up_somehow(obligation, tally, are_few ? EFFORT_LINE : EFFORT_GLANCE);
    else if (are_few && !is_resized && after->from == flat->now)
        relate_pairs(obligation, tally, total.term);
}

static bool is_in_goal(const Obligation *obligation, const PlaceTotal *total) {
    const Expr *goal = obligation_goal(obligation);
    return goal && (total->value->kind != EXPR_NAME || expr_mentions(goal, total->value->name));
}

// An `all` is better served by a place where it would fail.
static bool is_an_all(const PlaceTotal *total) {
    return total->term->kind == EXPR_BAG_COUNT && total->term->arg[0]->kind == EXPR_NOT;
}

void tallies_of_changes(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = flat->place_totals.count;
    for (size_t i = 0; i < size_min(flat->place_totals.count, MOST_TOTALS); i++) {
        const PlaceTotal *total = &flat->place_totals.items[i];
        const bool is_halfway = total->moment->next && i >= totals && is_bag_term(total->term);
        const bool is_wanted =
            is_halfway || is_in_goal(obligation, total) ||
            (i < totals && !is_an_all(total) && !total_is_known_zero(flat, total));
        if (total->moment->from && is_wanted &&
            !(is_an_all(total) && total->floor == total->moment->from->floor))
            relate_change(obligation, i);
    }
}

void tallies_of_windows(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = size_min(flat->place_totals.count, MOST_TOTALS);
    for (size_t i = 0; i < totals; i++) {
        const PlaceTotal total = flat->place_totals.items[i];
        Tally tally = {0};
        weigh(flat, &tally, 1, i);
        if (total.kind == SHARE_OWN && total.term->kind == EXPR_BAG_COUNT && !is_an_all(&total) &&
            spots_where(obligation, total.term->arg[0], &tally.apart))
            add_up(obligation, &tally, EFFORT_LINE);
    }
}

static int64_t places_in(const Floor *floor) {
    int64_t rows = 0, columns = 0;
    return value_in(floor->rows, &(Scene){0}, &rows) &&
                   value_in(floor->columns, &(Scene){0}, &columns) && rows <= MOST_PLACES_WRITTEN &&
                   columns <= MOST_PLACES_WRITTEN && rows >= 0 && columns >= 0
               ? rows * columns
               : INT64_MAX;
}

static bool is_defined(const Flat *flat, const PlaceTotal *total) {
    for (size_t i = 0; i < flat->facts.count; i++) {
        const FlatFact *fact = &flat->facts.items[i];
        if (fact->origin == ORIGIN_RULE && fact->claim->kind == EXPR_EQUAL &&
            fact->claim->arg[0] == total->value)
            return fact->claim->arg[1]->kind == EXPR_NUMBER;
    }
    return false;
}

// A total over pairs is written out as totals over places, and then so are those.
static void spell_out_whole(Obligation *obligation, size_t total) {
    const Flat *flat = obligation_flat(obligation);
    const size_t first_new = flat->place_totals.count;
    tally_spell_out(obligation, total);
    for (size_t i = first_new, end = flat->place_totals.count; i < end; i++)
        tally_spell_out(obligation, i);
}

static void work_out_plain(Obligation *obligation, size_t total) {
    const Flat *flat = obligation_flat(obligation);
    const PlaceTotal plain = flat->place_totals.items[total];
    const int64_t places = places_in(plain.floor);
    Tally tally;
    if (places <= (plain.term->arg[0]->kind == EXPR_BEFORE ? SMALL_BOARD : MOST_PLACES_WRITTEN))
        spell_out_whole(obligation, total);
    else if (!pattern_guess(obligation, total, &tally) || !add_up(obligation, &tally, EFFORT_LINE))
        tally_spell_out(obligation, total);
}

void tallies_of_plain_totals(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = size_min(flat->place_totals.count, MOST_TOTALS);
    for (size_t i = 0; i < totals; i++)
        if (!is_defined(flat, &flat->place_totals.items[i]) && pattern_is_plain(flat, i))
            work_out_plain(obligation, i);
}

// E, for a total that says all(v: v = E); otherwise NULL.
static const Expr *value_everywhere(const Flat *flat, const PlaceTotal *total) {
    const Expr *claim = is_an_all(total) ? total->term->arg[0]->arg[0] : NULL;
    const char *entry = total->term->name;
    if (!claim || claim->kind != EXPR_EQUAL || !total_is_known_zero(flat, total) ||
        total->moment != flat->now)
        return NULL;
    return claim->arg[0]->kind == EXPR_NAME && expr_mentions(claim->arg[0], entry) &&
                   !expr_mentions(claim->arg[1], entry)
               ? claim->arg[1]
               : NULL;
}

static void settle_each_cell(Obligation *obligation, size_t all, const Expr *value) {
    const Flat *flat = obligation_flat(obligation);
    const int64_t columns = integer_get(flat->now->floor->columns->number);
    for (int64_t i = 0; columns > 0 && i < places_in(flat->now->floor); i++) {
        const Spot at = {expr_int(flat->arena, i / columns + 1),
                         expr_int(flat->arena, i % columns + 1)};
        const Expr *cell = tally_mention(obligation, cell_term(flat, at));
        const Expr *held =
            tally_mention(obligation, rules_at_place(flat->arena, value, at.row, at.column));
        int64_t number = 0;
        tally_test(obligation, all, at);
        if (cell && held && cell->kind == EXPR_NAME && value_in(held, &(Scene){0}, &number))
            tactic_learn(obligation,
                         expr_binary(flat->arena, EXPR_EQUAL, cell, expr_int(flat->arena, number)),
                         1);
    }
}

static void put_value_in(Obligation *obligation, size_t index, const Expr *value) {
    const Flat *flat = obligation_flat(obligation);
    const Expr *term = flat->place_totals.items[index].term;
    const bool is_pairs = term->kind == EXPR_PAIRS;
    const Expr *body = is_pairs ? expr_binder(flat->arena, term->arg[0]->kind, "any other",
                                              pair_of(flat->arena, term, value, value))
                                : expr_substitute(flat->arena, term->arg[0], term->name, value);
    const size_t plain =
        total_for(obligation, expr_binder(flat->arena, term->kind, "any entry", body), flat->now);
    if (plain == NO_TOTAL || plain == index)
        return;
    const Tally tally = difference(flat, index, plain);
    if (add_up(obligation, &tally, EFFORT_LINE))
        work_out_plain(obligation, plain);
}

void tallies_of_known_board(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = size_min(flat->place_totals.count, MOST_TOTALS);
    const Expr *value = NULL;
    size_t all = 0;
    while (all < totals && !(value = value_everywhere(flat, &flat->place_totals.items[all])))
        all++;
    const bool is_small = places_in(flat->now->floor) <= SMALL_BOARD;
    if (value && is_small)
        settle_each_cell(obligation, all, value);
    for (size_t i = 0; i < totals && value; i++) {
        const PlaceTotal *total = &flat->place_totals.items[i];
        if (total->moment != flat->now || total->kind != SHARE_OWN ||
            total_is_known_zero(flat, total))
            continue;
        if (is_small)
            spell_out_whole(obligation, i);
        else
            put_value_in(obligation, i, value);
    }
}

void tallies_of_goal(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    ExprList parts = {0};
    if (obligation_goal(obligation))
        expr_split(flat->arena, obligation_goal(obligation), EXPR_AND, &parts);
    for (size_t i = 0; i < size_min(parts.count, MOST_COMPARED); i++) {
        Tally tally = {0};
        add_addends(flat, parts.items[i], 1, &tally);
        if (flat->now->next && !spots_changed(obligation, flat->now->next, &tally.apart))
            tally.apart.count = 0;
        if (tally.addends.count > 0)
            add_up_somehow(obligation, tally, EFFORT_GLANCE);
    }
}

// Takes from a whole as many other totals as fit inside it together; or else covers it with them.
static void find_parts(Obligation *obligation, size_t whole, const size_t *others, size_t count,
                       const Spots *apart) {
    const Flat *flat = obligation_flat(obligation);
    Tally together = {.apart = *apart, .at_least = true};
    weigh(flat, &together, 1, whole);
    add_up(obligation, &together, EFFORT_GLANCE);
    Tally covered = together;
    LIST_CLONE(flat->arena, &covered.addends);
    for (size_t i = 0; i < count; i++) {
        Tally alone = difference(flat, whole, others[i]);
        alone.apart = *apart;
        alone.at_least = true;
        if (others[i] == whole || !add_up(obligation, &alone, EFFORT_GLANCE))
            continue;
        weigh(flat, &covered, 1, others[i]);
        weigh(flat, &together, -1, others[i]);
        together.addends.count -=
            together.addends.count > 2 && !add_up(obligation, &together, EFFORT_GLANCE);
    }
    together.at_least = false;
    if (add_up(obligation, &together, EFFORT_GLANCE))
        return;
    covered.addends.items[0].weight = expr_int(flat->arena, -1);
    if (covered.addends.count > 2)
        add_up(obligation, &covered, EFFORT_LINE);
}

void tallies_of_parts(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    size_t compared[MOST_COMPARED + 1], count = 0;
    for (size_t i = 0; i < flat->place_totals.count && count < MOST_COMPARED; i++) {
        const PlaceTotal *total = &flat->place_totals.items[i];
        if (total->moment == flat->now && total->kind == SHARE_OWN && is_bag_term(total->term) &&
            total->term->kind != EXPR_BAG_PRODUCT && !is_an_all(total) &&
            parse_is_name(total->term->name))
            compared[count++] = i;
    }
    const Spots apart = cells_spoken_of(flat);
    const Expr *one = expr_int(flat->arena, 1);
    if (count > 0 && tally_patch(obligation, flat->now, (Stripes){one, 1}, (Stripes){one, 1}))
        compared[count++] = flat->place_totals.count - 1;
    for (size_t i = 0; i < count; i++)
        find_parts(obligation, compared[i], compared, count, &apart);
}

bool tallies_in_full(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = size_min(flat->place_totals.count, MOST_TOTALS);
    if (places_in(flat->now->floor) > SMALL_BOARD)
        return false;
    for (size_t i = 0; i < totals; i++) {
        const PlaceTotal *total = &flat->place_totals.items[i];
        if (total->kind == SHARE_OWN && !is_defined(flat, total) &&
            !total_is_known_zero(flat, total))
            spell_out_whole(obligation, i);
    }
    return true;
}
