#include "proof/samples.h"

#include "base/arithmetic.h"
#include "proof/general.h"

enum { MOST_SAMPLES = 10, MOST_TAKEN = 4, MOST_MOVES = 40, MOST_TOTALS = 40, MOST_NESTING = 3 };

const Expr *total_all_claim(const Total *total) {
    const Expr *body = total->term->arg[0];
    return total->term->kind == EXPR_BAG_COUNT && body->kind == EXPR_NOT ? body->arg[0] : NULL;
}

bool total_is_size(const Total *total) {
    return expr_is_plain_count(total->term);
}

static bool is_known_zero(const Flat *flat, const Total *total) {
    for (size_t i = 0; i < flat->facts.count; i++) {
        const Expr *claim = flat->facts.items[i].claim;
        if (claim->kind == EXPR_EQUAL && expr_same(claim->arg[0], total->value) &&
            claim->arg[1]->kind == EXPR_NUMBER && mpz_sgn(claim->arg[1]->number) == 0)
            return true;
    }
    return false;
}

// Whether a rule says more of a stuck board than that it has too few entries.
static bool needs_samples(const Flat *flat, const MoveRule *rule) {
    return flat->stage.stuck && rule->when->kind != EXPR_TRUE && rule->take.count > 0 &&
           rule->take.count <= MOST_TAKEN;
}

static size_t most_taken(const Flat *flat) {
    size_t most = 0;
    for (size_t i = 0; i < flat->stage.game->moves.count; i++) {
        const MoveRule *rule = &flat->stage.game->moves.items[i];
        if (needs_samples(flat, rule) && rule->take.count > most)
            most = rule->take.count;
    }
    return most;
}

// The moves that take some sample from `first_new` on, and otherwise those from `first` on.
static void bar_moves(Obligation *obligation, size_t first, size_t first_new) {
    const Flat *flat = obligation_flat(obligation);
    const size_t choices = obligation_samples(obligation)->count - first;
    for (size_t rule = 0; rule < flat->stage.game->moves.count && choices > 0; rule++) {
        const MoveRule *move = &flat->stage.game->moves.items[rule];
        size_t barred = 0;
        for (size_t way = 0; needs_samples(flat, move) && barred < MOST_MOVES; way++) {
            size_t taken[MOST_TAKEN];
            size_t rest = way;
            bool useful = false;
            bool repeats = false;
            for (size_t i = 0; i < move->take.count; i++, rest /= choices) {
                taken[i] = first + rest % choices;
                useful = useful || taken[i] >= first_new;
                for (size_t j = 0; j < i; j++)
                    repeats = repeats || taken[j] == taken[i];
            }
            if (rest > 0)
                break;
            if (useful && !repeats) {
                obligation_no_move(obligation, rule, taken);
                barred++;
            }
        }
    }
}

// Puts the totals and samples to each other, but for the pairs that have met already.
static void test_pairs(Obligation *obligation, size_t old_totals, size_t old_samples) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = size_min(flat->totals.count, MOST_TOTALS);
    for (size_t total = 0; total < totals; total++)
        for (size_t sample = total < old_totals ? old_samples : 0;
             sample < obligation_samples(obligation)->count; sample++)
            if (!total_is_size(&flat->totals.items[total]))
                obligation_test(obligation, total, sample);
}

// Any entry at all is worth having when something is known of every entry of its pool.
static bool is_worth_a_sample(const Flat *flat, const Total *total) {
    if (!total_is_size(total))
        return total->term->kind == EXPR_BAG_COUNT && !is_known_zero(flat, total);
    if (flat->stage.rule)
        return false;
    for (size_t i = 0; i < flat->totals.count; i++)
        if (flat->totals.items[i].pool == total->pool && total_all_claim(&flat->totals.items[i]))
            return true;
    return most_taken(flat) > 0;
}

void samples_add(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const Samples *samples = obligation_samples(obligation);
    if (flat->stage.stuck)
        obligation_measure(obligation, flat->now->pools.items[0]);
    size_t done = 0;
    for (size_t round = 0; round < MOST_NESTING && done < flat->totals.count; round++) {
        const size_t old_samples = samples->count;
        const size_t end = flat->totals.count;
        for (size_t i = done; i < end && i < MOST_TOTALS; i++) {
            const Total total = flat->totals.items[i];
            if (round == 0 && !total_is_size(&total) && !total.pool->low) {
                obligation_small_pool(obligation, i);
                if (!total_all_claim(&total))
                    obligation_bound_count(obligation, i);
            }
            if (samples->count < MOST_SAMPLES && is_worth_a_sample(flat, &total))
                obligation_pick(obligation, i, 1);
        }
        test_pairs(obligation, done, old_samples);
        done = end;
    }
    bar_moves(obligation, 0, 0);
}

void samples_add_rows(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t taken = most_taken(flat);
    const size_t totals = flat->totals.count;
    const size_t first_new_fact = flat->facts.count;
    for (size_t i = 0; i < totals && i < MOST_SAMPLES && taken > 1; i++) {
        const Total total = flat->totals.items[i];
        const size_t first = obligation_samples(obligation)->count;
        if (total_all_claim(&total) || total.pool != flat->now->pools.items[0])
            continue;
        obligation_pick(obligation, i, taken + total_is_size(&total));
        test_pairs(obligation, totals, first);
        bar_moves(obligation, first, first);
    }
    general_instantiate(obligation, first_new_fact);
}

void samples_describe_newest(Obligation *obligation) {
    const size_t newest = obligation_samples(obligation)->count - 1;
    test_pairs(obligation, obligation_flat(obligation)->totals.count, newest);
    bar_moves(obligation, 0, newest);
}
