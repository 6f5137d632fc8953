// The search gives each name in turn the value nearest to its centre that its conditions allow.
// It may pass over a limited number of such values in all, and that allowance grows from one
// round to the next. A failure goes straight back to the last name that had a part in it.
#include "logic/prover/counterexample.h"

#include <limits.h>
#include <math.h>

#include "logic/prover/counterexample_plan.h"

typedef struct {
    int64_t to_find;
    int64_t to_shrink;
    int proofs;
    Effort of_proof;
} Allowances;

static const Allowances ALLOWANCES[] = {
    [EFFORT_GLANCE] = {5000, 20000, 0, EFFORT_GLANCE},
    [EFFORT_LINE] = {500000, 60000, 5, EFFORT_GLANCE},
    [EFFORT_FULL] = {6000000, 100000, 2, EFFORT_LINE},
};

enum { FEWEST_TRIES = 9, LANDMARK_COST = 2, STEPS_TO_SUBSTITUTE = 200, STEPS_TO_PROVE = 10000 };

// One name's part in the search.
typedef struct {
    mpz_t value;
    mpz_t centre;
    mpz_t best;
    Binding binding;
} Slot;

typedef struct {
    const Expr *claim;
    bool proved;
} Attempt;

typedef struct {
    Arena *scratch;
    CounterexamplePlan plan;
    Slot *slots;
    int64_t steps;
    Allowances allowances;
    LIST(Attempt) attempts;
    PlanConditions doubts; // conditions that the evaluator could not settle at the values so far
    double best_size;      // infinite until a counterexample is found
    bool cut_short;        // in this round, so a larger allowance could find more
} Hunt;

static const StageSet EVERY_STAGE = UINT64_MAX;

// Grows along 0, 1, -1, 2, -2, ..., and prefers two 1s to a -1. Huge numbers are told apart
// roughly.
static double size_of(mpz_srcptr value) {
    enum { HUGE_BITS = 900 };
    const size_t bits = mpz_sizeinbase(value, 2);
    if (bits > HUGE_BITS)
        return ldexp((double)bits, HUGE_BITS);
    const double nearly = mpz_get_d(value);
    return nearly > 0 ? 2 * nearly - 1 : nearly < 0 ? 0.5 - 2 * nearly : 0;
}

static Scene scene_before(const Hunt *hunt, size_t stage) {
    return (Scene){.names = stage > 0 ? &hunt->slots[stage - 1].binding : NULL};
}

// The first of these conditions that fails, or NULL. One that is undecided becomes a doubt.
static const PlanCondition *first_broken(Hunt *hunt, const PlanConditions *conditions,
                                         const Scene *scene) {
    for (size_t i = 0; i < conditions->count; i++) {
        const PlanCondition *condition = &conditions->items[i];
        const bool has_names = hunt->plan.stages.count > 0;
        const int64_t share = condition->quantified && has_names ? hunt->steps / 8 : hunt->steps;
        int64_t left = share;
        bool holds = false;
        const EvalStatus status = eval_claim_within(condition->claim, scene, &left, &holds, NULL);
        hunt->steps -= share - left;
        if (status == EVAL_UNDECIDED && (hunt->steps > 0 || !has_names))
            LIST_PUSH(hunt->scratch, &hunt->doubts, *condition);
        else if (status != EVAL_OK || !holds)
            return condition;
    }
    return NULL;
}

static bool can_prove(Hunt *hunt, const Expr *claim) {
    Arena *arena = hunt->scratch;
    if (hunt->allowances.proofs == 0 && hunt->attempts.count == 0)
        return false;
    for (size_t i = 0; i < hunt->plan.stages.count; i++) {
        const Binding *binding = &hunt->slots[i].binding;
        hunt->steps -= STEPS_TO_SUBSTITUTE;
        claim = expr_substitute(arena, claim, binding->name, expr_integer(arena, binding->value));
    }
    for (size_t i = 0; i < hunt->attempts.count; i++)
        if (expr_same(hunt->attempts.items[i].claim, claim))
            return hunt->attempts.items[i].proved;
    if (hunt->allowances.proofs == 0)
        return false;
    const Sequent sequent = {.goal = claim};
    const bool proved = theorem_states(
        prover_prove(arena, &sequent, METHOD_ALL, hunt->allowances.of_proof), &sequent);
    hunt->allowances.proofs -= !proved;
    hunt->steps -= STEPS_TO_PROVE;
    LIST_PUSH(arena, &hunt->attempts, (Attempt){claim, proved});
    return proved;
}

// Every name has a value, which counts once the doubts are proved.
static bool conclude(Hunt *hunt, double size, StageSet *blamed) {
    for (size_t i = hunt->doubts.count; i-- > 0;) {
        if (!can_prove(hunt, hunt->doubts.items[i].claim)) {
            *blamed = hunt->doubts.items[i].stages;
            return false;
        }
    }
    hunt->best_size = size;
    for (size_t i = 0; i < hunt->plan.stages.count; i++)
        mpz_set(hunt->slots[i].best, hunt->slots[i].value);
    return true;
}

// One stage of one round.
typedef struct {
    size_t stage;
    double size; // of the values before this one
    EvalSpan span;
    StageSet blamed;
    bool blameless; // a later failure had nothing to do with this name
} Visit;

static bool descend(Hunt *hunt, size_t stage, int64_t allowance, double size, StageSet *blamed);

static bool is_within(EvalSpan span, mpz_srcptr value) {
    return (span.lo == INT64_MIN || integer_compare(value, span.lo) >= 0) &&
           (span.hi == INT64_MAX || integer_compare(value, span.hi) <= 0);
}

// Goes on from the value in this stage's slot. One that its conditions allow uses up allowance.
static bool try_value(Hunt *hunt, Visit *visit, int64_t *allowance) {
    const double size = visit->size + size_of(hunt->slots[visit->stage].value);
    if (size >= hunt->best_size) {
        visit->blamed = EVERY_STAGE;
        return false;
    }
    const size_t doubts = hunt->doubts.count;
    const Scene scene = scene_before(hunt, visit->stage + 1);
    const PlanCondition *broken =
        first_broken(hunt, &hunt->plan.stages.items[visit->stage].conditions, &scene);
    StageSet blamed = broken ? broken->stages : 0;
    const bool found = !broken && descend(hunt, visit->stage + 1, (*allowance)--, size, &blamed);
    hunt->doubts.count = doubts;
    visit->blameless = !(blamed & stage_bit(visit->stage));
    visit->blamed = visit->blameless ? blamed : visit->blamed | blamed;
    return found;
}

static bool try_around(Hunt *hunt, Visit *visit, mpz_srcptr centre, int64_t allowance,
                       int64_t tries) {
    mpz_ptr value = hunt->slots[visit->stage].value;
    for (uint64_t i = 0, misses = 0; misses < 2 && !visit->blameless; i++) {
        if (tries == 0 || allowance < 0 || (hunt->steps -= 2) < 0) {
            hunt->cut_short = true;
            break;
        }
        (i % 2 ? mpz_add_ui : mpz_sub_ui)(value, centre, (i + 1) / 2);
        misses = is_within(visit->span, value) ? 0 : misses + 1;
        tries -= misses == 0;
        if (misses == 0 && try_value(hunt, visit, &allowance))
            return true;
    }
    return false;
}

static bool descend(Hunt *hunt, size_t stage, int64_t allowance, double size, StageSet *blamed) {
    if (stage == hunt->plan.stages.count)
        return conclude(hunt, size, blamed);
    const PlanStage *plan = &hunt->plan.stages.items[stage];
    const Scene scene = scene_before(hunt, stage);
    Visit visit = {.stage = stage, .size = size, .span = {INT64_MIN, INT64_MAX}};
    for (size_t i = 0; i < plan->conditions.count; i++) {
        const PlanCondition *condition = &plan->conditions.items[i];
        const EvalSpan wider = visit.span;
        if (!condition->quantified && wider.lo < wider.hi)
            visit.span = eval_narrow(wider, condition->claim, plan->name, &scene, &hunt->steps);
        if (visit.span.lo != wider.lo || visit.span.hi != wider.hi)
            visit.blamed |= condition->stages;
    }
    mpz_t start;
    mpz_init_set(start, hunt->slots[stage].centre);
    if (!is_within(visit.span, start)) {
        const bool below = visit.span.lo > INT64_MIN && integer_compare(start, visit.span.lo) < 0;
        integer_set(start, below ? visit.span.lo : visit.span.hi);
    }
    bool found = try_around(hunt, &visit, start, allowance, FEWEST_TRIES + 2 * allowance);
    mpz_clear(start);
    const IntegerList *landmarks = &hunt->plan.landmarks;
    for (size_t i = 0; i < landmarks->count && !found && visit.span.lo < visit.span.hi; i++)
        found = try_around(hunt, &visit, landmarks->items[i], allowance / LANDMARK_COST - 1,
                           FEWEST_TRIES);
    *blamed = visit.blamed;
    return found;
}

// Looks for a counterexample that is smaller than the best so far.
static bool one_round(Hunt *hunt, int64_t allowance) {
    StageSet blamed = 0;
    hunt->cut_short = false;
    const bool found = descend(hunt, 0, allowance, 0, &blamed);
    hunt->cut_short = hunt->cut_short && blamed != 0;
    return found;
}

static bool widening_rounds(Hunt *hunt, int64_t widest) {
    for (int64_t allowance = 0; allowance <= widest; allowance += 1 + allowance / 2) {
        if (one_round(hunt, allowance))
            return true;
        if (!hunt->cut_short || hunt->steps <= 0)
            break;
    }
    return false;
}

// Moves one name towards 0 by ever shorter strides, and lets the others follow.
static void pull_in(Hunt *hunt, Slot *slot) {
    mpz_t stride;
    mpz_init_set(stride, slot->best);
    while (mpz_sgn(stride) != 0 && hunt->steps > 0) {
        for (size_t i = 0; i < hunt->plan.stages.count; i++)
            mpz_set(hunt->slots[i].centre, hunt->slots[i].best);
        mpz_sub(slot->centre, slot->best, stride);
        one_round(hunt, 0);
        mpz_tdiv_q_2exp(stride, stride, 1);
    }
    mpz_clear(stride);
}

// Looks again near 0, with the best so far as a ceiling.
static void search_beneath(Hunt *hunt, int64_t steps) {
    hunt->steps = steps;
    for (size_t i = 0; i < hunt->plan.stages.count; i++)
        mpz_set_ui(hunt->slots[i].centre, 0);
    while (hunt->best_size > 0 && widening_rounds(hunt, (int64_t)fmin(hunt->best_size, 1000)))
        continue;
}

static void shrink(Hunt *hunt) {
    search_beneath(hunt, hunt->allowances.to_shrink / 2);
    hunt->steps = hunt->allowances.to_shrink / 2;
    for (double before = INFINITY; hunt->best_size < before;) {
        before = hunt->best_size;
        for (size_t i = 0; i < hunt->plan.stages.count; i++)
            pull_in(hunt, &hunt->slots[i]);
    }
}

static const Binding *best_values(Arena *arena, Hunt *hunt) {
    const size_t count = hunt->plan.stages.count;
    for (size_t i = 0; i < count; i++)
        mpz_set(hunt->slots[i].value, hunt->slots[i].best);
    const Binding *values = NULL;
    for (size_t i = hunt->plan.free_names.count; i-- > 0;) {
        const char *name = hunt->plan.free_names.items[i];
        values =
            binding_add(arena, values, name, binding_find(scene_before(hunt, count).names, name));
    }
    return values;
}

static bool hunt_from(Arena *arena, const Sequent *sequent, const Binding *guess,
                      Allowances allowances, const Binding **values) {
    Hunt hunt = {.scratch = arena_new(),
                 .steps = allowances.to_find,
                 .allowances = allowances,
                 .best_size = INFINITY};
    hunt.plan = counterexample_plan(hunt.scratch, sequent);
    hunt.slots = ARENA_ARRAY(hunt.scratch, Slot, hunt.plan.stages.count);
    for (size_t i = 0; i < hunt.plan.stages.count; i++) {
        Slot *slot = &hunt.slots[i];
        mpz_inits(slot->value, slot->centre, slot->best, NULL);
        slot->binding =
            (Binding){hunt.plan.stages.items[i].name, slot->value, scene_before(&hunt, i).names};
        mpz_srcptr guessed = binding_find(guess, slot->binding.name);
        if (guessed)
            mpz_set(slot->centre, guessed);
    }
    const bool found =
        !first_broken(&hunt, &hunt.plan.closed, NULL) && widening_rounds(&hunt, allowances.to_find);
    if (found) {
        shrink(&hunt);
        *values = best_values(arena, &hunt);
    }
    for (size_t i = 0; i < hunt.plan.stages.count; i++)
        mpz_clears(hunt.slots[i].value, hunt.slots[i].centre, hunt.slots[i].best, NULL);
    arena_free(hunt.scratch);
    return found;
}

bool counterexample_find(Arena *arena, const Sequent *sequent, Effort effort,
                         const Binding **values) {
    return hunt_from(arena, sequent, NULL, ALLOWANCES[effort], values);
}

bool counterexample_confirm(Arena *arena, const Sequent *sequent, const Binding *guess,
                            Effort effort, const Binding **values) {
    Allowances allowances = ALLOWANCES[effort];
    allowances.to_find = allowances.to_shrink;
    allowances.proofs = 1;
    return hunt_from(arena, sequent, guess, allowances, values);
}
