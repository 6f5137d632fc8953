// How a move changes the totals of a board with places.
#include "base/arithmetic.h"
#include "proof/adding.h"
#include "proof/spots.h"
#include "proof/tallies.h"
#include "trusted/obligation/rules.h"

static const Expr *as_number(Arena *arena, const Expr *body) {
    return expr_is_claim(body)
               ? expr_ternary(arena, EXPR_IF, body, expr_int(arena, 1), expr_int(arena, 0))
               : body;
}

// A pair changes only if it has a changed place. `earlier` is the change in those that end at one,
// and the shares of the changed places hold those that begin at one.
static void relate_pairs(Obligation *obligation, Tally tally, const Expr *pairs) {
    const Flat *flat = obligation_flat(obligation);
    Arena *arena = flat->arena;
    const Expr *entry = expr_name(arena, "the earlier entry"), *change = expr_int(arena, 0);
    for (size_t i = 0; i < tally.apart.count; i++) {
        const Spot at = tally.apart.items[i];
        const Expr *was = tally_mention(obligation, spot_cell_term(flat, at));
        const Expr *is =
            tally_mention(obligation, expr_unary(arena, EXPR_AFTER, spot_cell_term(flat, at)));
        if (!was || !is)
            return;
        const Expr *gain = expr_binary(arena, EXPR_SUBTRACT,
                                       as_number(arena, pair_body_of(arena, pairs, entry, is)),
                                       as_number(arena, pair_body_of(arena, pairs, entry, was)));
        change = expr_binary(
            arena, EXPR_ADD, change,
            expr_ternary(arena, EXPR_IF, rules_is_later(arena, flat->stage.game, at.row, at.column),
                         expr_int(arena, 0), gain));
    }
    const size_t earlier = adding_total_for(
        obligation, expr_binder(arena, EXPR_BAG_SUM, entry->name, change), flat->now);
    if (earlier == NO_TOTAL)
        return;
    adding_weigh(flat, &tally, -1, earlier);
    if (!adding_check(obligation, &tally, EFFORT_LINE))
        return;
    Tally both = {.apart = tally.apart}, shares = {0};
    adding_weigh(flat, &both, 1, earlier);
    adding_find_totals(flat, flat->facts.items[flat->facts.count - 1].claim, -1, &shares);
    for (size_t i = tally.addends.count; i < shares.addends.count; i++)
        LIST_PUSH(arena, &both.addends, shares.addends.items[i]);
    adding_somehow(obligation, both, EFFORT_LINE);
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
    const size_t plain = adding_total_for(
        obligation, expr_binder(arena, EXPR_BAG_SUM, "any entry", gain), flat->now);
    if (plain == NO_TOTAL)
        return false;
    LIST_CLONE(arena, &tally.addends);
    adding_weigh(flat, &tally, -1, plain);
    tally.apart.count = 0;
    if (adding_check(obligation, &tally, EFFORT_GLANCE))
        return true;
    tally.modulus =
        obligation_goal(obligation) ? adding_modulus_in(obligation_goal(obligation)) : 0;
    return tally.modulus > 0 && adding_check(obligation, &tally, EFFORT_LINE);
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
    const size_t before = adding_total_for(obligation, total.term, after->from);
    if (before == NO_TOTAL || (is_resized && !tally_trace_back(obligation, index)))
        return;
    Tally tally =
        adding_difference(flat, is_resized ? flat->place_totals.count - 1 : index, before);
    Spots changed = {0};
    const bool are_few = spots_changed(obligation, after, &changed);
    if (is_resized)
        spots_add(flat->arena, &changed, after->corner);
    tally.apart = are_few ? spots_affecting(flat, total.term, &changed) : cells_spoken_of(flat);
    if ((!are_few || changed.count > FEW_CHANGES) &&
        relate_by_plain_board(obligation, tally, &total))
        return;
    if (total.term->arg[0]->kind != EXPR_BEFORE)
        adding_somehow(obligation, tally, are_few ? EFFORT_LINE : EFFORT_GLANCE);
    else if (are_few && !is_resized && after->from == flat->now)
        relate_pairs(obligation, tally, total.term);
}

static bool is_in_goal(const Obligation *obligation, const PlaceTotal *total) {
    const Expr *goal = obligation_goal(obligation);
    return goal && (total->value->kind != EXPR_NAME || expr_mentions(goal, total->value->name));
}

void tallies_of_changes(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = flat->place_totals.count;
    for (size_t i = 0; i < size_min(flat->place_totals.count, MOST_TOTALS); i++) {
        const PlaceTotal *total = &flat->place_totals.items[i];
        const bool is_halfway = total->moment->next && i >= totals && is_bag_term(total->term);
        const bool is_wanted =
            is_halfway || is_in_goal(obligation, total) ||
            (i < totals && !total_is_an_all(total) && !total_is_known_zero(flat, total));
        if (total->moment->from && is_wanted &&
            !(total_is_an_all(total) && total->floor == total->moment->from->floor))
            relate_change(obligation, i);
    }
}
