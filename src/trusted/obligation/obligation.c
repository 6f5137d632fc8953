#include "trusted/obligation/obligation.h"

#include "base/job.h"
#include "trusted/obligation/rules.h"
#include "trusted/obligation/workings.h"
#include "trusted/terms/meaning.h"

const Enquiry *obligation_question(const Obligation *obligation) {
    return obligation->question;
}

const Flat *obligation_flat(const Obligation *obligation) {
    return &obligation->flat;
}

const Samples *obligation_samples(const Obligation *obligation) {
    return &obligation->samples;
}

const Expr *obligation_goal(const Obligation *obligation) {
    return obligation->goal;
}

static bool is_fact(const Flat *flat, const Expr *claim) {
    for (size_t i = flat->facts.count; i-- > 0;)
        if (expr_same(flat->facts.items[i].claim, claim))
            return true;
    return false;
}

bool flat_knows(const Flat *flat, const Expr *claim) {
    if (claim->kind == EXPR_AND)
        return flat_knows(flat, claim->arg[0]) && flat_knows(flat, claim->arg[1]);
    return claim->kind == EXPR_TRUE || is_fact(flat, claim);
}

bool obligation_is_met(const Obligation *obligation) {
    static const Expr FALSEHOOD = {.kind = EXPR_FALSE};
    const Flat *flat = &obligation->flat;
    return (obligation->goal && flat_knows(flat, obligation->goal)) || is_fact(flat, &FALSEHOOD);
}

bool obligation_learn(Obligation *obligation, const Sequent *sequent, const Theorem *theorem) {
    if (!theorem_states(theorem, sequent))
        return false;
    for (size_t i = 0; i < sequent->facts.count; i++)
        if (!is_fact(&obligation->flat, sequent->facts.items[i]))
            return false;
    flat_add(&obligation->flat, sequent->goal, ORIGIN_STATED);
    return true;
}

static void know(Flat *flat, const Expr *claim, Origin origin) {
    ExprList parts = {0};
    expr_split(flat->arena, claim, EXPR_AND, &parts);
    for (size_t i = 0; i < parts.count; i++)
        flat_add(flat, flatten(flat, parts.items[i], flat->now), origin);
}

const KnownClaim *newest_premise(const KnownClaim *facts) {
    if (!facts || facts->origin == ORIGIN_GIVEN || facts->origin == ORIGIN_SUPPOSED)
        return facts;
    return facts->older_premise;
}

bool obligation_recall(Obligation *obligation, size_t count) {
    const bool any = obligation->unrecalled != NULL;
    for (; obligation->unrecalled && count > 0; count--) {
        const KnownClaim *fact = obligation->unrecalled;
        if (newest_premise(fact) != fact)
            know(&obligation->flat, fact->claim, fact->origin);
        obligation->unrecalled = fact->older;
    }
    return any;
}

// This holds even of a claim that cannot be flattened.
static bool repeats_a_fact(const Enquiry *question) {
    enum { FURTHEST_BACK = 100 };
    for (size_t i = 0; i < question->given.count; i++)
        if (expr_same(question->given.items[i], question->goal))
            return true;
    const KnownClaim *fact = question->facts;
    for (size_t i = 0; fact && i < FURTHEST_BACK; i++, fact = fact->older)
        if (expr_same(fact->claim, question->goal))
            return true;
    return false;
}

// Each name is looked for among the counters.
static uint64_t steps_to_flatten(const Flat *flat) {
    enum { STEPS_FOR_A_TERM = 20 };
    const Game *game = flat->stage.game;
    return (uint64_t)flat->work * (STEPS_FOR_A_TERM + (game ? game->counters.count / 4 : 0));
}

// The premises that give a name its number, so that a board whose size is given has that size.
static ExprList settings_of(Arena *arena, const Enquiry *question) {
    const Game *game = question->stage.game;
    ExprList parts = {0}, settings = {0};
    if (!game || !game_has_places(game))
        return settings;
    for (size_t i = 0; i < question->given.count; i++)
        expr_split(arena, question->given.items[i], EXPR_AND, &parts);
    for (const KnownClaim *fact = newest_premise(question->facts); fact; fact = fact->older_premise)
        expr_split(arena, fact->claim, EXPR_AND, &parts);
    for (size_t i = 0; i < parts.count; i++)
        if (is_setting(parts.items[i]) && !is_counter(game, parts.items[i]->arg[0]->name))
            LIST_PUSH(arena, &settings, parts.items[i]);
    return settings;
}

static bool is_shown_at(const Enquiry *question, Timeframe stage, const ObligationSolver *solver) {
    Arena *scratch = arena_new();
    stage.settings = settings_of(scratch, question);
    Obligation obligation = {
        .question = question, .unrecalled = question->facts, .flat = flat_open(scratch, &stage)};
    obligation.goal = flatten(&obligation.flat, question->goal, obligation.flat.now);
    for (size_t i = 0; i < question->given.count; i++)
        know(&obligation.flat, question->given.items[i], ORIGIN_GIVEN);
    for (const KnownClaim *fact = newest_premise(question->facts); fact; fact = fact->older_premise)
        know(&obligation.flat, fact->claim, fact->origin);
    job_spend(steps_to_flatten(&obligation.flat));
    solver->attempt(solver->context, &obligation);
    const bool met = obligation_is_met(&obligation);
    arena_free(scratch);
    return met;
}

static size_t ways_of(const MoveRule *rule) {
    return rule && rule->shapes.count > 0 ? rule->shapes.count : 1;
}

// It must be shown for each way round that the shapes can lie.
bool question_is_shown(const Enquiry *question, const ObligationSolver *solver) {
    if (question->goal->kind == EXPR_TRUE || repeats_a_fact(question))
        return true;
    Timeframe stage = question->stage;
    for (stage.way = 0; stage.way < ways_of(stage.rule); stage.way++)
        for (stage.answer_way = 0; stage.answer_way < ways_of(stage.answer); stage.answer_way++)
            if (!is_shown_at(question, stage, solver))
                return false;
    return true;
}

bool obligation_cases(Obligation *obligation, const char *name, int64_t low, int64_t high,
                      const ObligationSolver *solver) {
    Flat *flat = &obligation->flat;
    Arena *arena = flat->arena;
    const Expr *variable = expr_name(arena, name);
    const Expr *within =
        claims_both(arena, expr_binary(arena, EXPR_AT_LEAST, variable, expr_int(arena, low)),
                    expr_binary(arena, EXPR_AT_MOST, variable, expr_int(arena, high)));
    if (!timeframe_has_name(arena, &flat->stage, name) || !flat_knows(flat, within))
        return false;
    for (int64_t value = low; value <= high; value++) {
        Enquiry one = *obligation->question;
        LIST_CLONE(arena, &one.given);
        LIST_PUSH(arena, &one.given,
                  expr_binary(arena, EXPR_EQUAL, variable, expr_int(arena, value)));
        if (!is_shown_at(&one, flat->stage, solver))
            return false;
    }
    know(flat, obligation->question->goal, ORIGIN_STATED);
    return true;
}

void obligation_take_premises(Obligation *obligation) {
    const Expr *goal = obligation->goal;
    for (; goal && goal->kind == EXPR_IMPLIES; goal = goal->arg[1])
        flat_add(&obligation->flat, goal->arg[0], ORIGIN_GIVEN);
    if (goal && goal->kind == EXPR_NOT)
        flat_add(&obligation->flat, goal->arg[0], ORIGIN_GIVEN);
}

// A weaker claim than `claim` if `holds`, and otherwise a stronger one.
static const Expr *instantiate(Arena *arena, const Expr *claim, bool holds, const Expr *term) {
    if (claim->kind == (holds ? EXPR_FORALL : EXPR_EXISTS))
        return expr_substitute(arena, claim->arg[0], claim->name, term);
    if (claim->kind == EXPR_NOT)
        return expr_unary(arena, EXPR_NOT, instantiate(arena, claim->arg[0], !holds, term));
    if (claim->kind == EXPR_IMPLIES)
        return expr_binary(arena, EXPR_IMPLIES, claim->arg[0],
                           instantiate(arena, claim->arg[1], holds, term));
    return claim;
}

const Expr *flat_provided(Flat *flat, const Expr *guard, const Expr *claim) {
    return guard && guard->kind == EXPR_TRUE ? claim : flat_join(flat, EXPR_IMPLIES, guard, claim);
}

void obligation_instance(Obligation *obligation, size_t fact, const ExprList *terms) {
    Flat *flat = &obligation->flat;
    FlatFact instance = flat->facts.items[fact];
    for (size_t i = 0; i < terms->count; i++)
        instance.claim =
            flat_provided(flat, meaning_is_integer(flat->arena, terms->items[i]),
                          instantiate(flat->arena, instance.claim, true, terms->items[i]));
    if (!flat_knows(flat, instance.claim))
        flat_add(flat, instance.claim,
                 instance.origin == ORIGIN_LEMMA ? ORIGIN_INSTANCE : instance.origin);
}

// Whether the quantifier holds, or with `forall` fails, at these terms; or with NULL, at new names.
static const Expr *at_values(Flat *flat, const SealedClaim *sealed, const ExprList *terms) {
    const Expr *body = sealed->claim;
    for (size_t i = 0; body->kind == sealed->claim->kind && (!terms || i < terms->count); i++) {
        const Expr *term = terms ? flat_fixed(flat, flat_accept(flat, terms->items[i]))
                                 : flat_unknown(flat, "a witness");
        if (!term)
            return NULL;
        body = expr_substitute(flat->arena, body->arg[0], body->name, term);
    }
    return flatten(flat, body, sealed->moment);
}

void obligation_unseal(Obligation *obligation, size_t index, const ExprList *terms) {
    Flat *flat = &obligation->flat;
    const SealedClaim sealed = flat->sealed.items[index];
    const Expr *body = at_values(flat, &sealed, terms);
    const bool follows = (sealed.claim->kind == EXPR_FORALL) == (terms != NULL);
    flat_add(flat,
             follows ? flat_provided(flat, sealed.truth, body)
                     : flat_provided(flat, body, sealed.truth),
             ORIGIN_BAG);
}

static const Expr *compare(Flat *flat, const Expr *term, ExprKind relation, int64_t value) {
    return flat_join(flat, relation, term, expr_int(flat->arena, value));
}

void obligation_measure(Obligation *obligation, const Pool *pool) {
    flat_size(&obligation->flat, pool);
}

void obligation_bound_count(Obligation *obligation, size_t total) {
    Flat *flat = &obligation->flat;
    const Total count = flat->totals.items[total];
    if (count.term->kind == EXPR_BAG_COUNT)
        flat_add(flat, flat_join(flat, EXPR_AT_MOST, count.value, flat_size(flat, count.pool)),
                 ORIGIN_BAG);
}

// A board that is one pool and nothing else.
static Moment *pool_alone(Flat *flat, const Pool *pool, const char *prefix) {
    Moment *moment = ARENA_NEW(flat->arena, Moment);
    *moment =
        (Moment){.prefix = prefix, .suffix = "", .moves = flat->now->moves, .whole = flat->now};
    if (pool)
        LIST_PUSH(flat->arena, &moment->pools, pool);
    return moment;
}

void obligation_small_pool(Obligation *obligation, size_t total) {
    Flat *flat = &obligation->flat;
    const Total whole = flat->totals.items[total];
    const Expr *size = flat_size(flat, whole.pool);
    const Expr *empty =
        compare(flat, whole.value, EXPR_EQUAL, whole.term->kind == EXPR_BAG_PRODUCT);
    flat_add(flat, flat_provided(flat, compare(flat, size, EXPR_EQUAL, 0), empty), ORIGIN_BAG);
    const Expr *only =
        flatten(flat, expr_leaf(flat->arena, EXPR_LAST), pool_alone(flat, whole.pool, "pool "));
    if (!only)
        return;
    const Expr *share = flat_share(flat, whole.term, only, whole.moment);
    if (share && !expr_same(share, whole.value))
        flat_add(flat,
                 flat_provided(flat, compare(flat, size, EXPR_EQUAL, 1),
                               flat_join(flat, EXPR_EQUAL, whole.value, share)),
                 ORIGIN_BAG);
}

static Sample add_sample(Obligation *obligation, const Pool *pool, const Expr *exists, size_t row) {
    Flat *flat = &obligation->flat;
    const Sample sample = {pool, flat_unknown(flat, "an entry"), exists, row};
    const Expr *place = compare(flat, flat_size(flat, pool), EXPR_AT_LEAST, 1);
    if (pool->low)
        place = flat_join(flat, EXPR_AND, flat_join(flat, EXPR_AT_MOST, pool->low, sample.value),
                          flat_join(flat, EXPR_AT_MOST, sample.value, pool->high));
    flat_add(flat, flat_provided(flat, exists, place), ORIGIN_BAG);
    LIST_PUSH(flat->arena, &obligation->samples, sample);
    return sample;
}

static const Expr *is_counted(Flat *flat, const Total *count, const Expr *entry) {
    const Expr *term = count->term;
    return flatten(flat,
                   expr_substitute(flat->arena, term->arg[0], term->name, flat_fixed(flat, entry)),
                   count->moment);
}

void obligation_pick(Obligation *obligation, size_t total, size_t length) {
    Flat *flat = &obligation->flat;
    const Total count = flat->totals.items[total];
    const size_t row = obligation->samples.count;
    for (size_t i = 1; i <= length && count.term->kind == EXPR_BAG_COUNT; i++) {
        const Expr *exists = compare(flat, count.value, EXPR_AT_LEAST, (int64_t)i);
        const Sample sample = add_sample(obligation, count.pool, exists, row);
        if (count.term->arg[0]->kind != EXPR_TRUE)
            flat_add(flat, flat_provided(flat, exists, is_counted(flat, &count, sample.value)),
                     ORIGIN_BAG);
    }
}

void obligation_test(Obligation *obligation, size_t total, size_t sample) {
    Flat *flat = &obligation->flat;
    const Total count = flat->totals.items[total];
    const Sample entry = obligation->samples.items[sample];
    if (count.term->kind != EXPR_BAG_COUNT || count.pool != entry.pool)
        return;
    const Expr *counted = is_counted(flat, &count, entry.value);
    if (!counted)
        return;
    const Expr *uncounted =
        counted->kind == EXPR_NOT ? counted->arg[0] : expr_unary(flat->arena, EXPR_NOT, counted);
    const Expr *none = compare(flat, count.value, EXPR_EQUAL, 0);
    if (is_fact(flat, none)) {
        flat_add(flat, flat_provided(flat, entry.exists, uncounted), ORIGIN_BAG);
        return;
    }
    const Expr *all = flat_join(flat, EXPR_AT_LEAST, count.value, flat_size(flat, count.pool));
    flat_add(flat, flat_provided(flat, entry.exists, flat_provided(flat, none, uncounted)),
             ORIGIN_BAG);
    if (counted->kind != EXPR_NOT)
        flat_add(flat, flat_provided(flat, entry.exists, flat_provided(flat, all, counted)),
                 ORIGIN_BAG);
}

void obligation_no_move(Obligation *obligation, size_t rule, const size_t *samples) {
    Flat *flat = &obligation->flat;
    if (!flat->stage.stuck || flat->stage.rule || flat->stage.at_start ||
        !game_has_loose_entries(flat->stage.game))
        return;
    const MoveRule *move = &flat->stage.game->moves.items[rule];
    ExprList values = {0};
    ExprList can_be_taken = {0};
    for (size_t i = 0; i < move->take.count; i++) {
        const Sample *sample = &obligation->samples.items[samples[i]];
        if (sample->pool != flat->now->pools.items[0])
            return;
        LIST_PUSH(flat->arena, &values, sample->value);
        LIST_PUSH(flat->arena, &can_be_taken, sample->exists);
        for (size_t j = 0; j < i; j++) {
            const Sample *other = &obligation->samples.items[samples[j]];
            if (other == sample || other->row != sample->row)
                LIST_PUSH(flat->arena, &can_be_taken,
                          flat_join(flat, EXPR_UNEQUAL, other->value, sample->value));
        }
    }
    const Expr *barred =
        expr_substitute_all(flat->arena, rules_move_is_barred(flat->arena, flat->stage.game, move),
                            values.count, move->take.items, values.items);
    flat_add(flat,
             flat_provided(flat, expr_all_of(flat->arena, &can_be_taken),
                           flatten(flat, barred, flat->now)),
             ORIGIN_GIVEN);
}

Obligation obligation_branch(const Obligation *obligation) {
    Obligation copy = *obligation;
    copy.flat = flat_clone(&obligation->flat);
    LIST_CLONE(copy.flat.arena, &copy.samples);
    return copy;
}

static bool branch_shows(Obligation *branched, const Expr *claim, const Moment *moment,
                         const ObligationSolver *solver) {
    branched->goal = flatten(&branched->flat, claim, moment);
    solver->attempt(solver->context, branched);
    return obligation_is_met(branched);
}

bool obligation_carry(Obligation *obligation, const Pool *pool, const Expr *claim,
                      const ObligationSolver *solver) {
    Flat *flat = &obligation->flat;
    if (!flat->stage.game || !game_has_loose_entries(flat->stage.game))
        return false;
    flat_reserve_names(flat, claim);
    Obligation step = obligation_branch(obligation);
    const Pool some = {.label = "some entries"};
    flat_add(&step.flat, flatten(&step.flat, claim, pool_alone(flat, &some, "some ")),
             ORIGIN_SUPPOSED);
    const Sample next =
        add_sample(&step, pool, expr_leaf(flat->arena, EXPR_TRUE), step.samples.count);
    Moment *more = pool_alone(flat, &some, "more ");
    LIST_PUSH(flat->arena, &more->entries, (BagEntry){next.value, NULL});
    if (!branch_shows(&step, claim, more, solver))
        return false;
    Obligation base = obligation_branch(obligation);
    if (!branch_shows(&base, claim, pool_alone(flat, NULL, "no "), solver))
        return false;
    flat_add(flat, flatten(flat, claim, pool_alone(flat, pool, "pool ")), ORIGIN_BAG);
    return true;
}
