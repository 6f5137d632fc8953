#include "proof/tactic.h"

#include "base/job.h"
#include "proof/carry.h"
#include "proof/general.h"
#include "proof/samples.h"
#include "proof/spots.h"

enum {
    RECENT_FACTS = 24,
    OLDER_FACTS = 300,
    MANY_PREMISES = 32,
    OUTER_PREMISES = 6,
    MANY_COUNTERS = 64
};

// Which facts the prover is given. Fewer make it quicker. USE_FEW leaves out all premises but
// the first and last few, so that a long list of invariants does not swamp the one in hand.
// USE_OWN leaves out the guessed instances of lemmas, for the same reason.
typedef enum { USE_FEW, USE_OWN, USE_PLAIN, USE_ALL_BUT_LEMMAS, USE_ALL } Use;

static bool is_used(const FlatFact *fact, Use use) {
    if (fact->origin == ORIGIN_INSTANCE && use == USE_OWN)
        return false;
    if (fact->origin == ORIGIN_LEMMA && is_general(fact->claim))
        return use == USE_ALL;
    return use > USE_PLAIN || !is_general(fact->claim);
}

static size_t count_premises(const Flat *flat) {
    size_t premises = 0;
    for (size_t i = 0; i < flat->facts.count; i++)
        premises += flat->facts.items[i].origin == ORIGIN_GIVEN;
    return premises;
}

static Sequent sequent_of(const Obligation *obligation, Use use) {
    const Flat *flat = obligation_flat(obligation);
    Sequent sequent = {.goal = obligation_goal(obligation)};
    const size_t premises = use == USE_FEW ? count_premises(flat) : 0;
    for (size_t i = 0, place = 0; i < flat->facts.count; i++) {
        const FlatFact *fact = &flat->facts.items[i];
        const bool is_inner = fact->origin == ORIGIN_GIVEN && ++place > OUTER_PREMISES &&
                              place + OUTER_PREMISES <= premises;
        if (!is_inner && is_used(fact, use))
            LIST_PUSH(flat->arena, &sequent.facts, fact->claim);
    }
    return sequent;
}

Sequent tactic_sequent(const Obligation *obligation) {
    return sequent_of(obligation, USE_ALL_BUT_LEMMAS);
}

// Each part of the goal is proved by itself, and is then a fact for the next.
static bool try_prover(Obligation *obligation, Use use, Effort effort) {
    Arena *arena = obligation_flat(obligation)->arena;
    const Expr *goal = obligation_goal(obligation);
    ExprList parts = {0};
    expr_split(arena, goal ? goal : expr_leaf(arena, EXPR_FALSE), EXPR_AND, &parts);
    for (size_t i = 0; i < parts.count && !obligation_is_met(obligation); i++) {
        Sequent sequent = sequent_of(obligation, use);
        sequent.goal = parts.items[i];
        if (!job_spend(4 * (uint64_t)obligation_flat(obligation)->facts.count))
            return false;
        if (expr_among(&sequent.facts, sequent.goal))
            continue;
        Arena *scratch = arena_new();
        const bool learnt = obligation_learn(obligation, &sequent,
                                             prover_prove(scratch, &sequent, METHOD_ALL, effort));
        arena_free(scratch);
        if (!learnt)
            return false;
    }
    return obligation_is_met(obligation);
}

bool tactic_try(Obligation *obligation, Effort effort) {
    return try_prover(obligation, USE_PLAIN, effort);
}

static bool learn(Obligation *obligation, const Sequent *sequent, Effort effort) {
    Arena *scratch = arena_new();
    const bool learnt =
        obligation_learn(obligation, sequent, prover_prove(scratch, sequent, METHOD_ALL, effort));
    arena_free(scratch);
    return learnt;
}

static bool speaks_of_other_totals(const Flat *flat, const Expr *claim, const Expr *goal) {
    for (size_t i = 0; i < flat->place_totals.count; i++) {
        const Expr *value = flat->place_totals.items[i].value;
        if (value->kind == EXPR_NAME && expr_mentions(claim, value->name) &&
            !expr_mentions(goal, value->name))
            return true;
    }
    return false;
}

bool tactic_try_alone(Obligation *obligation, Effort effort) {
    const Flat *flat = obligation_flat(obligation);
    const Sequent all = sequent_of(obligation, USE_PLAIN);
    Sequent sequent = {.goal = all.goal};
    for (size_t i = 0; i < all.facts.count; i++)
        if (!speaks_of_other_totals(flat, all.facts.items[i], all.goal))
            LIST_PUSH(flat->arena, &sequent.facts, all.facts.items[i]);
    return learn(obligation, &sequent, effort);
}

bool tactic_learn(Obligation *obligation, const Expr *claim, size_t newest) {
    Sequent sequent = sequent_of(obligation, USE_PLAIN);
    sequent.goal = claim;
    if (newest < sequent.facts.count)
        sequent.facts =
            (ExprList){sequent.facts.items + sequent.facts.count - newest, newest, newest};
    return learn(obligation, &sequent, EFFORT_GLANCE);
}

// Tries again only if there are more facts than at the last try.
static bool try_again(Obligation *obligation, size_t *facts_tried) {
    const Flat *flat = obligation_flat(obligation);
    const bool met =
        flat->facts.count > *facts_tried && try_prover(obligation, USE_PLAIN, EFFORT_GLANCE);
    *facts_tried = flat->facts.count;
    return met;
}

// The two halves of carrying a claim over to a pool.
static void attempt_for_entry(void *context, Obligation *obligation) {
    const size_t *samples_before = context;
    const size_t first_new_fact = obligation_flat(obligation)->facts.count;
    if (obligation_samples(obligation)->count > *samples_before) {
        samples_describe_newest(obligation);
        general_instantiate(obligation, first_new_fact);
    }
    try_prover(obligation, USE_PLAIN, EFFORT_GLANCE);
}

static void carry_guesses(Obligation *obligation, CarryRound round) {
    const Guesses guesses = carry_guess(obligation, round);
    size_t samples_before = obligation_samples(obligation)->count;
    const ObligationSolver solver = {attempt_for_entry, &samples_before};
    for (size_t i = 0; i < guesses.count; i++)
        obligation_carry(obligation, guesses.items[i].pool, guesses.items[i].claim, &solver);
}

static void attempt_with_lemmas(void *context, Obligation *obligation) {
    attempt_for_entry(context, obligation);
    try_prover(obligation, USE_ALL, EFFORT_LINE);
}

// All that is known of xor comes from lemmas, and only the prover can match those.
static bool try_xor_of_bag(Obligation *obligation) {
    const Guesses guesses = carry_guess(obligation, CARRY_XOR);
    size_t samples_before = obligation_samples(obligation)->count;
    const ObligationSolver solver = {attempt_with_lemmas, &samples_before};
    if (guesses.count == 0)
        return false;
    if (try_prover(obligation, USE_ALL, EFFORT_GLANCE))
        return true;
    for (size_t i = 0; i < guesses.count; i++)
        obligation_carry(obligation, guesses.items[i].pool, guesses.items[i].claim, &solver);
    samples_add(obligation);
    return try_prover(obligation, USE_ALL, EFFORT_LINE);
}

static bool try_the_bag(Obligation *obligation, size_t *facts_tried, bool glance) {
    const Flat *flat = obligation_flat(obligation);
    const bool samples_first = !flat->stage.rule || glance;
    for (int turn = 0; turn < (glance ? 1 : 2); turn++) {
        const size_t first_new_fact = flat->facts.count;
        if ((turn == 0) == samples_first) {
            samples_add(obligation);
            general_instantiate(obligation, first_new_fact);
        } else {
            carry_guesses(obligation, CARRY_LIKELY);
        }
        if (try_again(obligation, facts_tried))
            return true;
    }
    return false;
}

static bool has_bag(const Obligation *obligation) {
    const Game *game = obligation_flat(obligation)->stage.game;
    return game && game_has_loose_entries(game);
}

static bool has_places(const Obligation *obligation) {
    const Game *game = obligation_flat(obligation)->stage.game;
    return game && game_has_places(game);
}

bool tactic_begin(Obligation *obligation, const Expr *cited, bool glance) {
    obligation_recall(obligation, RECENT_FACTS);
    if (cited)
        general_cite(obligation, cited);
    if (count_premises(obligation_flat(obligation)) > MANY_PREMISES &&
        try_prover(obligation, USE_FEW, EFFORT_GLANCE))
        return true;
    // A glance is not enough even to read a total of so many counters.
    const Game *game = obligation_flat(obligation)->stage.game;
    const bool is_wide = !glance && game && game->counters.count > MANY_COUNTERS;
    if (obligation_is_met(obligation) ||
        try_prover(obligation, USE_PLAIN, is_wide ? EFFORT_LINE : EFFORT_GLANCE))
        return true;
    size_t facts_tried = obligation_flat(obligation)->facts.count;
    obligation_recall(obligation, OLDER_FACTS);
    general_instantiate(obligation, 0);
    if (obligation_is_met(obligation) || try_again(obligation, &facts_tried))
        return true;
    if (has_places(obligation))
        return tactic_begin_on_places(obligation, glance);
    return has_bag(obligation) && try_the_bag(obligation, &facts_tried, glance);
}

bool tactic_persist(Obligation *obligation, Effort effort) {
    if (has_bag(obligation) && effort == EFFORT_LINE && try_xor_of_bag(obligation))
        return true;
    if (try_prover(obligation, USE_PLAIN, effort))
        return true;
    if (has_places(obligation) && effort == EFFORT_LINE && tactic_persist_on_places(obligation))
        return true;
    const size_t plain_facts = sequent_of(obligation, USE_PLAIN).facts.count;
    if (effort == EFFORT_LINE && sequent_of(obligation, USE_OWN).facts.count < plain_facts &&
        try_prover(obligation, USE_OWN, effort))
        return true;
    if (has_bag(obligation) && effort == EFFORT_LINE) {
        spots_name_witnesses(obligation);
        spots_try_sealed(obligation);
        samples_add_rows(obligation);
        carry_guesses(obligation, CARRY_UNLIKELY);
    }
    const Use use = effort == EFFORT_FULL ? USE_ALL : USE_ALL_BUT_LEMMAS;
    return sequent_of(obligation, use).facts.count > plain_facts &&
           try_prover(obligation, use, EFFORT_LINE);
}
