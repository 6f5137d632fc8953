#include "logic/prover/counterexample_plan.h"

#include <string.h>

#include "base/text.h"
#include "logic/values/eval.h"

enum { SMALLEST_LANDMARK = 13, MOST_LANDMARKS = 12, STEPS_FOR_LANDMARKS = 200000 };

StageSet stage_bit(size_t stage) {
    return (StageSet)1 << (stage < 63 ? stage : 63);
}

// Adds conditions that together give `claim` the wanted truth. A witness gets a name of its own,
// with a sign that cannot be typed.
static void require(Arena *arena, const Expr *claim, bool wanted, StringList *names,
                    ExprList *claims) {
    const ExprKind kind = claim->kind;
    if (kind == EXPR_NOT) {
        require(arena, claim->arg[0], !wanted, names, claims);
    } else if (wanted ? kind == EXPR_AND : kind == EXPR_OR || kind == EXPR_IMPLIES) {
        require(arena, claim->arg[0], kind != EXPR_OR, names, claims);
        require(arena, claim->arg[1], wanted, names, claims);
    } else if (kind == (wanted ? EXPR_EXISTS : EXPR_FORALL)) {
        const char *witness = arena_format(arena, "%s?%zu", claim->name, names->count);
        LIST_PUSH(arena, names, witness);
        require(arena,
                expr_substitute(arena, claim->arg[0], claim->name, expr_name(arena, witness)),
                wanted, names, claims);
    } else if (!wanted && kind == EXPR_UNEQUAL) {
        LIST_PUSH(arena, claims, expr_binary(arena, EXPR_EQUAL, claim->arg[0], claim->arg[1]));
    } else {
        LIST_PUSH(arena, claims, wanted ? claim : expr_unary(arena, EXPR_NOT, claim));
    }
}

static void add_landmark(Arena *arena, const Expr *term, int64_t *steps, IntegerList *landmarks) {
    mpq_t value;
    mpq_init(value);
    mpz_ptr size = mpq_numref(value);
    bool fresh = eval_term_within(term, NULL, steps, value, NULL) == EVAL_OK &&
                 mpz_cmpabs_ui(size, SMALLEST_LANDMARK) >= 0;
    for (size_t i = 0; i < landmarks->count; i++)
        fresh = fresh && mpz_cmpabs(landmarks->items[i], size) != 0;
    for (int side = 0; fresh && side < 2; side++, mpz_neg(size, size))
        LIST_PUSH(arena, landmarks, arena_integer(arena, size));
    mpq_clear(value);
}

// Returns whether `expr` is a constant term, which is left to the caller as part of a larger one.
static bool find_landmarks(Arena *arena, const Expr *expr, int64_t *steps, IntegerList *landmarks) {
    bool constant[COUNT_OF(expr->arg)] = {false};
    bool whole = expr->kind != EXPR_NAME && !expr_is_claim(expr);
    for (size_t i = 0; i < expr_arity(expr); i++) {
        constant[i] = find_landmarks(arena, expr->arg[i], steps, landmarks);
        whole = whole && constant[i];
    }
    for (size_t i = 0; i < COUNT_OF(constant) && !whole; i++)
        if (constant[i] && landmarks->count < MOST_LANDMARKS)
            add_landmark(arena, expr->arg[i], steps, landmarks);
    return whole;
}

// A condition while the names are being put in order.
typedef struct {
    PlanCondition condition;
    LIST(size_t) unplaced; // its names that have no stage yet, by their index
} Waiting;

typedef LIST(Waiting) WaitingList;

static WaitingList line_up(Arena *arena, const ExprList *claims, const StringList *names) {
    WaitingList waiting = {0};
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < claims->count; i++) {
            const Expr *claim = claims->items[i];
            Waiting entry = {.condition = {.claim = claim,
                                           .quantified = expr_contains(claim, EXPR_EXISTS) ||
                                                         expr_contains(claim, EXPR_FORALL)}};
            if (entry.condition.quantified != (round == 1))
                continue;
            for (size_t j = 0; j < names->count; j++)
                if (expr_mentions(claim, names->items[j]))
                    LIST_PUSH(arena, &entry.unplaced, j);
            LIST_PUSH(arena, &waiting, entry);
        }
    }
    return waiting;
}

// How much a condition wants this name next. An equation fixes its last name, and the name on one
// side of it is best left until then.
static int64_t eagerness(const Waiting *entry, const char *name) {
    const Expr *claim = entry->condition.claim;
    const int64_t left = (int64_t)entry->unplaced.count;
    if (claim->kind == EXPR_EQUAL && left == 1)
        return 1000000;
    for (size_t side = 0; side < 2 && claim->kind == EXPR_EQUAL; side++)
        if (claim->arg[side]->kind == EXPR_NAME && same_text(claim->arg[side]->name, name))
            return -10000;
    return 1000 / (left * left);
}

static size_t next_name(const WaitingList *waiting, const StringList *names, const bool *placed,
                        int64_t *scores) {
    memset(scores, 0, names->count * sizeof *scores);
    for (size_t i = 0; i < waiting->count; i++) {
        const Waiting *entry = &waiting->items[i];
        for (size_t j = 0; j < entry->unplaced.count; j++)
            scores[entry->unplaced.items[j]] +=
                eagerness(entry, names->items[entry->unplaced.items[j]]);
    }
    size_t best = names->count;
    for (size_t i = 0; i < names->count; i++)
        if (!placed[i] && (best == names->count || scores[i] > scores[best]))
            best = i;
    return best;
}

// Whether the condition mentions the name, which it no longer waits for.
static bool strike_out(Waiting *entry, size_t name) {
    for (size_t i = 0; i < entry->unplaced.count; i++) {
        if (entry->unplaced.items[i] == name) {
            entry->unplaced.items[i] = entry->unplaced.items[--entry->unplaced.count];
            return true;
        }
    }
    return false;
}

static void add_stages(Arena *arena, CounterexamplePlan *plan, const WaitingList *waiting,
                       const StringList *names) {
    bool *placed = ARENA_ARRAY(arena, bool, names->count);
    int64_t *scores = ARENA_ARRAY(arena, int64_t, names->count);
    while (plan->stages.count < names->count) {
        const size_t name = next_name(waiting, names, placed, scores);
        placed[name] = true;
        PlanStage stage = {.name = names->items[name]};
        for (size_t i = 0; i < waiting->count; i++) {
            Waiting *entry = &waiting->items[i];
            if (!strike_out(entry, name))
                continue;
            entry->condition.stages |= stage_bit(plan->stages.count);
            if (entry->unplaced.count == 0)
                LIST_PUSH(arena, &stage.conditions, entry->condition);
        }
        LIST_PUSH(arena, &plan->stages, stage);
    }
}

CounterexamplePlan counterexample_plan(Arena *arena, const Sequent *sequent) {
    CounterexamplePlan plan = {0};
    expr_free_names(arena, sequent->goal, &plan.free_names);
    for (size_t i = 0; i < sequent->facts.count; i++)
        expr_free_names(arena, sequent->facts.items[i], &plan.free_names);
    strings_sort(&plan.free_names);

    StringList names = plan.free_names;
    LIST_CLONE(arena, &names);
    ExprList claims = {0};
    require(arena, sequent->goal, false, &names, &claims);
    for (size_t i = 0; i < sequent->facts.count; i++)
        require(arena, sequent->facts.items[i], true, &names, &claims);
    int64_t steps = STEPS_FOR_LANDMARKS;
    for (size_t i = 0; i < claims.count && names.count > 0; i++)
        find_landmarks(arena, claims.items[i], &steps, &plan.landmarks);

    const WaitingList waiting = line_up(arena, &claims, &names);
    for (size_t i = 0; i < waiting.count; i++)
        if (waiting.items[i].unplaced.count == 0)
            LIST_PUSH(arena, &plan.closed, waiting.items[i].condition);
    add_stages(arena, &plan, &waiting, &names);
    return plan;
}
