#include "proof/trial.h"

#include <limits.h>

#include "base/text.h"
#include "game/rules/legal.h"
#include "proof/named_move.h"
#include "trusted/obligation/ledger.h"
#include "trusted/obligation/rules.h"

enum { VALUES_TRIED = 25, STEPS_FOR_A_BOARD = 20, MOST_NAMES = 40, AFTER_THE_ANSWER = 1000000 };

static size_t move_names(const Trial *trial) {
    return trial->stage->rule ? trial->stage->rule->names.count : 0;
}

static bool has_double_prime(const Expr *expr) {
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (expr->kind == EXPR_AFTER ? expr_contains(expr->arg[i], EXPR_AFTER)
                                     : has_double_prime(expr->arg[i]))
            return true;
    return false;
}

static void add_condition(Arena *arena, Trial *trial, const Expr *claim, bool wanted) {
    const Game *game = trial->stage->game;
    if (wanted && claim->kind == EXPR_AND) {
        add_condition(arena, trial, claim->arg[0], true);
        add_condition(arena, trial, claim->arg[1], true);
        return;
    }
    StringList names = {0};
    expr_free_names(arena, claim, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!game_param(game, names.items[i]) && !is_counter(game, names.items[i]) &&
            !strings_contain(&trial->names, names.items[i]))
            LIST_PUSH(arena, &trial->names, names.items[i]);
    size_t ready = expr_contains(claim, EXPR_AFTER) ? move_names(trial) : 0;
    for (size_t i = ready; i < trial->names.count; i++)
        if (strings_contain(&names, trial->names.items[i]))
            ready = i + 1;
    LIST_PUSH(arena, &trial->conditions,
              (TrialCondition){claim, wanted, has_double_prime(claim) ? AFTER_THE_ANSWER : ready});
}

// A line with a quantifier follows from the rest, and trying values could not confirm it.
static bool must_be_confirmed(const KnownClaim *fact) {
    if (fact->origin != ORIGIN_STATED || fact->introduces.count > 0)
        return fact->origin != ORIGIN_LEMMA;
    return !expr_contains(fact->claim, EXPR_FORALL) && !expr_contains(fact->claim, EXPR_EXISTS);
}

ExprList trial_known(Arena *arena, const Enquiry *question) {
    ExprList lines = {0};
    for (const KnownClaim *fact = question->facts; fact; fact = fact->older)
        if (must_be_confirmed(fact))
            LIST_PUSH(arena, &lines, fact->claim);
    ExprList known = question->given;
    LIST_CLONE(arena, &known);
    for (size_t i = lines.count; i-- > 0;)
        LIST_PUSH(arena, &known, lines.items[i]);
    return known;
}

Trial trial_of(Arena *arena, const Enquiry *question) {
    Trial trial = {.stage = &question->stage};
    if (question->stage.rule) {
        trial.names = rules_move_names(arena, question->stage.game, question->stage.rule).all;
        LIST_CLONE(arena, &trial.names);
    }
    const ExprList known = trial_known(arena, question);
    for (size_t i = 0; i < known.count; i++)
        add_condition(arena, &trial, known.items[i], true);
    add_condition(arena, &trial, question->goal, false);
    return trial;
}

static bool is_as_wanted(Trial *trial, const TrialCondition *condition, const Scene *scene) {
    bool holds;
    return eval_claim_within(condition->claim, scene, &trial->steps, &holds, NULL) == EVAL_OK &&
           holds == condition->wanted;
}

bool trial_allows_start(Trial *trial, const Setup *setup) {
    for (size_t i = 0; i < trial->conditions.count; i++) {
        const TrialCondition *condition = &trial->conditions.items[i];
        if (condition->ready == 0 && is_fixed_in_play(setup->game, condition->claim) &&
            !is_as_wanted(trial, condition, setup->scene))
            return false;
    }
    return true;
}

// One board's search. The first `depth` names have their values.
typedef struct {
    Arena *arena;
    Trial *trial;
    Witness *witness;
    mpz_srcptr values[MOST_NAMES];
    size_t places[MOST_NAMES];  // in the bag, of the entries taken
    const Scene *scene;         // of the board alone
    const Placement *placement; // of the shape that is being tried
    const Binding *placed;      // the names that it settles
    bool found;
} TrialSearch;

static Scene *scene_after_move(TrialSearch *descent) {
    Witness *witness = descent->witness;
    const MoveRule *rule = descent->trial->stage->rule;
    Move *move = ARENA_NEW(descent->arena, Move);
    Board *after = ARENA_NEW(descent->arena, Board);
    *move = move_copy(
        descent->arena,
        &(Move){.rule = rule, .values = descent->values, .placement = descent->placement});
    witness->move = move;
    const bool made =
        move_apply(descent->arena, witness->setup, &witness->board, move, after, NULL);
    witness->after = made ? after : NULL;
    return move_scene(descent->arena, witness->setup, &witness->board, move, witness->after);
}

static bool descend_on(TrialSearch *descent, const Scene *scene, size_t depth);

static bool descend_with(TrialSearch *descent, const Scene *scene, size_t depth, mpz_srcptr value) {
    Scene *deeper = arena_copy(descent->arena, scene, 1, sizeof *scene);
    deeper->names =
        binding_add(descent->arena, scene->names, descent->trial->names.items[depth], value);
    descent->values[depth] = value;
    return descend_on(descent, deeper, depth + 1);
}

static bool descend_entries(TrialSearch *descent, const Scene *scene, size_t depth) {
    const Board entries =
        board_without_counters(descent->trial->stage->game, &descent->witness->board);
    const Board *bag = &entries;
    mpz_srcptr tried = NULL;
    for (size_t place = 0; place < bag->count; place++) {
        bool taken = false;
        for (size_t i = 0; i < depth; i++)
            taken = taken || descent->places[i] == place;
        if (taken || (tried && mpz_cmp(tried, bag->values[place]) == 0))
            continue;
        tried = bag->values[place];
        descent->places[depth] = place;
        if (descend_with(descent, scene, depth, tried))
            return true;
    }
    return false;
}

// The values that the conditions leave, from the one nearest 0 outwards.
static bool descend_integers(TrialSearch *descent, const Scene *scene, size_t depth) {
    Trial *trial = descent->trial;
    const char *name = trial->names.items[depth];
    mpz_srcptr hinted = binding_find(trial->hint, name);
    if (hinted && descend_with(descent, scene, depth, hinted))
        return true;
    EvalSpan span = {INT64_MIN, INT64_MAX};
    for (size_t i = 0; i < trial->conditions.count; i++) {
        const TrialCondition *condition = &trial->conditions.items[i];
        if (condition->wanted && condition->ready == depth + 1)
            span = eval_narrow(span, condition->claim, name, scene, &trial->steps);
    }
    const int64_t middle = span.lo > 0 ? span.lo : span.hi < 0 ? span.hi : 0;
    if (middle > INT64_MAX / 2 || middle < INT64_MIN / 2)
        return false;
    for (int64_t turn = 0; turn < VALUES_TRIED; turn++) {
        const int64_t value = middle + (turn % 2 == 1 ? (turn + 1) / 2 : -(turn / 2));
        if (span.lo <= value && value <= span.hi &&
            descend_with(descent, scene, depth, arena_int(descent->arena, value)))
            return true;
    }
    return false;
}

// Makes the answer that the names describe, if it is legal, and tries what speaks of its result.
static bool holds_after_answer(TrialSearch *descent, const Scene *scene) {
    Arena *arena = descent->arena;
    Trial *trial = descent->trial;
    Witness *witness = descent->witness;
    const StringList names =
        rules_owned_names(arena, trial->stage->game, trial->stage->answer, ANSWER_OWNER);
    MoveWanted wanted = {trial->stage->answer, {0}, expr_leaf(arena, EXPR_TRUE), scene, true};
    for (size_t i = 0; i < names.count; i++)
        LIST_PUSH(arena, &wanted.values,
                  binding_find(scene->names, names.items[i]) ? expr_name(arena, names.items[i])
                                                             : NULL);
    Scene *both = arena_copy(arena, scene, 1, sizeof *scene);
    Board *last = ARENA_NEW(arena, Board);
    Move answer;
    witness->answered = NULL;
    if (witness->after && move_find(arena, witness->setup, witness->after, &wanted, &answer) &&
        move_apply(arena, witness->setup, witness->after, &answer, last, NULL)) {
        both->after = board_scene(arena, witness->setup, witness->after, last);
        witness->answered = last;
    }
    witness->scene = both;
    for (size_t i = 0; i < trial->conditions.count; i++)
        if (trial->conditions.items[i].ready == AFTER_THE_ANSWER &&
            !is_as_wanted(trial, &trial->conditions.items[i], both))
            return false;
    return true;
}

static bool descend_on(TrialSearch *descent, const Scene *scene, size_t depth) {
    Trial *trial = descent->trial;
    const MoveRule *rule = trial->stage->rule;
    trial->steps -= STEPS_FOR_A_BOARD;
    if (trial->steps <= 0)
        return false;
    if (rule && depth == rule->names.count)
        scene = scene_after_move(descent);
    for (size_t i = 0; i < trial->conditions.count; i++)
        if (trial->conditions.items[i].ready == depth &&
            !is_as_wanted(trial, &trial->conditions.items[i], scene))
            return false;
    descent->witness->scene = scene;
    if (depth == trial->names.count)
        return !trial->stage->answer || holds_after_answer(descent, scene);
    mpz_srcptr placed = binding_find(descent->placed, trial->names.items[depth]);
    if (placed)
        return descend_with(descent, scene, depth, placed);
    return rule && depth < rule->take.count ? descend_entries(descent, scene, depth)
                                            : descend_integers(descent, scene, depth);
}

static bool try_placement(Fitting *fitting) {
    TrialSearch *descent = fitting->context;
    const Timeframe *stage = descent->trial->stage;
    descent->placement = &fitting->placement;
    descent->placed =
        move_bindings(descent->arena, stage->game,
                      &(Move){stage->rule, fitting->values, descent->placement}, NULL);
    descent->found = descend_on(descent, descent->scene, 0);
    return !descent->found && descent->trial->steps > 0;
}

static bool descend(TrialSearch *descent) {
    const MoveRule *rule = descent->trial->stage->rule;
    const Witness *witness = descent->witness;
    descent->scene = board_scene(descent->arena, witness->setup, &witness->board, NULL);
    if (!rule || rule->shapes.count == 0)
        return descend_on(descent, descent->scene, 0);
    mpz_srcptr taken[MOST_NAMES] = {0};
    Fitting fitting = {.geometry = witness->setup->geometry,
                       .entries = descent->scene->bag,
                       .count = descent->scene->bag_count,
                       .looks = LEGAL_USUAL_BUDGET,
                       .visit = try_placement,
                       .context = descent,
                       .values = taken};
    for (size_t i = 0;
         i < rule->shapes.count && shape_fit_anywhere(&fitting, &rule->shapes.items[i]);)
        i++;
    return descent->found;
}

// Where a shape lies is drawn, and need not be said unless the goal speaks of it.
static bool is_worth_showing(const TrialSearch *descent, size_t index) {
    const Trial *trial = descent->trial;
    const char *name = trial->names.items[index];
    return index < move_names(trial) || !binding_find(descent->placed, name) ||
           trial->stage->answer ||
           expr_mentions(trial->conditions.items[trial->conditions.count - 1].claim, name);
}

bool trial_run(Arena *arena, Trial *trial, Witness *witness) {
    TrialSearch descent = {.arena = arena, .trial = trial, .witness = witness};
    bool has_move = false;
    if (trial->names.count > MOST_NAMES || !descend(&descent))
        return false;
    if (trial->stage->stuck &&
        (!legal_any(witness->setup, &witness->board, &has_move, NULL) || has_move))
        return false;
    witness->values = NULL;
    for (size_t i = trial->names.count; i-- > 0;)
        if (is_worth_showing(&descent, i))
            witness->values =
                binding_add(arena, witness->values, trial->names.items[i], descent.values[i]);
    return true;
}
