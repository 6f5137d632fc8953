// Totals that can be worked out: of a small board, or of one whose every cell is known.
#include "base/arithmetic.h"
#include "game/search/sample.h"
#include "proof/adding.h"
#include "proof/pattern.h"
#include "proof/spots.h"
#include "proof/tactic.h"
#include "proof/tallies.h"
#include "trusted/obligation/rules.h"

enum { SMALL_BOARD = 64 };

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
    else if (!pattern_guess(obligation, total, &tally) ||
             !adding_check(obligation, &tally, EFFORT_LINE))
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
    const Expr *claim = total_is_an_all(total) ? total->term->arg[0]->arg[0] : NULL;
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
        const Expr *cell = tally_mention(obligation, spot_cell_term(flat, at));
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
                                              pair_body_of(flat->arena, term, value, value))
                                : expr_substitute(flat->arena, term->arg[0], term->name, value);
    const size_t plain = adding_total_for(
        obligation, expr_binder(flat->arena, term->kind, "any entry", body), flat->now);
    if (plain == NO_TOTAL || plain == index)
        return;
    const Tally tally = adding_difference(flat, index, plain);
    if (adding_check(obligation, &tally, EFFORT_LINE))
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
