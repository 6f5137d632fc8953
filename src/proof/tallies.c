#include "proof/tallies.h"

#include "base/arithmetic.h"
#include "proof/adding.h"
#include "proof/spots.h"

enum { MOST_COMPARED = 8 };

void tallies_of_windows(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = size_min(flat->place_totals.count, MOST_TOTALS);
    for (size_t i = 0; i < totals; i++) {
        const PlaceTotal total = flat->place_totals.items[i];
        Tally tally = {0};
        adding_weigh(flat, &tally, 1, i);
        if (total.kind == SHARE_OWN && total.term->kind == EXPR_BAG_COUNT &&
            !total_is_an_all(&total) && spots_where(obligation, total.term->arg[0], &tally.apart))
            adding_check(obligation, &tally, EFFORT_LINE);
    }
}

void tallies_of_goal(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    ExprList parts = {0};
    if (obligation_goal(obligation))
        expr_split(flat->arena, obligation_goal(obligation), EXPR_AND, &parts);
    for (size_t i = 0; i < size_min(parts.count, MOST_COMPARED); i++) {
        Tally tally = {0};
        adding_find_totals(flat, parts.items[i], 1, &tally);
        if (flat->now->next && !spots_changed(obligation, flat->now->next, &tally.apart))
            tally.apart.count = 0;
        if (tally.addends.count > 0)
            adding_somehow(obligation, tally, EFFORT_GLANCE);
    }
}

// Takes from a whole as many other totals as fit inside it together; or else covers it with them.
static void find_parts(Obligation *obligation, size_t whole, const size_t *others, size_t count,
                       const Spots *apart) {
    const Flat *flat = obligation_flat(obligation);
    Tally together = {.apart = *apart, .at_least = true};
    adding_weigh(flat, &together, 1, whole);
    adding_check(obligation, &together, EFFORT_GLANCE);
    Tally covered = together;
    LIST_CLONE(flat->arena, &covered.addends);
    for (size_t i = 0; i < count; i++) {
        Tally alone = adding_difference(flat, whole, others[i]);
        alone.apart = *apart;
        alone.at_least = true;
        if (others[i] == whole || !adding_check(obligation, &alone, EFFORT_GLANCE))
            continue;
        adding_weigh(flat, &covered, 1, others[i]);
        adding_weigh(flat, &together, -1, others[i]);
        together.addends.count -=
            together.addends.count > 2 && !adding_check(obligation, &together, EFFORT_GLANCE);
    }
    together.at_least = false;
    if (adding_check(obligation, &together, EFFORT_GLANCE))
        return;
    covered.addends.items[0].weight = expr_int(flat->arena, -1);
    if (covered.addends.count > 2)
        adding_check(obligation, &covered, EFFORT_LINE);
}

void tallies_of_parts(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    size_t compared[MOST_COMPARED + 1], count = 0;
    for (size_t i = 0; i < flat->place_totals.count && count < MOST_COMPARED; i++) {
        const PlaceTotal *total = &flat->place_totals.items[i];
        if (total->moment == flat->now && total->kind == SHARE_OWN && is_bag_term(total->term) &&
            total->term->kind != EXPR_BAG_PRODUCT && !total_is_an_all(total) &&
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
