// The order in which facts about a board with places are tried. Untrusted.
#include "base/job.h"
#include "proof/spots.h"
#include "proof/tactic.h"
#include "proof/tallies.h"
#include "trusted/obligation/rules.h"

enum { MOST_CASES = 150 };

typedef void Gatherer(Obligation *obligation);

static void describe_places(Obligation *obligation) {
    spots_name_witnesses(obligation);
    spots_pick(obligation, true);
    spots_try_sealed(obligation);
    spots_describe(obligation, false);
}

static void describe_counts(Obligation *obligation) {
    spots_describe(obligation, true);
}

static void describe_counted_places(Obligation *obligation) {
    spots_pick(obligation, false);
    spots_try_sealed(obligation);
    spots_describe(obligation, true);
}

static void relate_changes(Obligation *obligation) {
    const size_t facts = obligation_flat(obligation)->facts.count;
    tallies_of_windows(obligation);
    tallies_of_changes(obligation);
    if (obligation_flat(obligation)->facts.count > facts)
        spots_describe(obligation, false);
}

static void write_in_full(Obligation *obligation) {
    if (tallies_in_full(obligation))
        spots_describe(obligation, false);
}

static bool try_each(Obligation *obligation, Gatherer *const *gatherers, size_t count,
                     Effort effort) {
    const Flat *flat = obligation_flat(obligation);
    for (size_t i = 0; i < count && job_spend(1); i++) {
        const size_t facts = flat->facts.count;
        gatherers[i](obligation);
        if (flat->facts.count > facts && tactic_try(obligation, effort))
            return true;
    }
    return false;
}

bool tactic_begin_on_places(Obligation *obligation, bool glance) {
    static Gatherer *const AT_START[] = {tallies_of_plain_totals, describe_places};
    static Gatherer *const IN_PLAY[] = {describe_places, tallies_of_plain_totals,
                                        tallies_of_known_board};
    static Gatherer *const IN_A_MOVE[] = {describe_places, relate_changes};
    const Flat *flat = obligation_flat(obligation);
    if (!flat->now->floor || !obligation_goal(obligation))
        return false;
    obligation_take_premises(obligation);
    if (flat->stage.rule)
        return try_each(obligation, IN_A_MOVE, COUNT_OF(IN_A_MOVE), EFFORT_GLANCE);
    if (flat->stage.at_start)
        return glance ? try_each(obligation, AT_START + 1, 1, EFFORT_GLANCE)
                      : try_each(obligation, AT_START, COUNT_OF(AT_START), EFFORT_GLANCE);
    return try_each(obligation, IN_PLAY, glance ? 1 : COUNT_OF(IN_PLAY), EFFORT_GLANCE);
}

static void attempt_case(void *context, Obligation *obligation) {
    (void)context;
    if (!tactic_begin(obligation, NULL, false))
        tactic_persist(obligation, EFFORT_LINE);
}

static EvalSpan span_of(const Flat *flat, const char *name) {
    EvalSpan span = {INT64_MIN, INT64_MAX};
    int64_t steps = 20000;
    for (size_t i = 0; i < flat->facts.count; i++)
        if (flat->facts.items[i].origin == ORIGIN_GIVEN)
            span = eval_narrow(span, flat->facts.items[i].claim, name, &(Scene){0}, &steps);
    return span;
}

// Where a move has only a few places or choices, or a parameter only a few values, each is tried.
static bool try_each_value(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const Game *game = flat->stage.game;
    Arena *arena = flat->arena;
    StringList names = game_start_scope(arena, game).names;
    const StringList of_move =
        flat->stage.rule ? rules_move_names(arena, game, flat->stage.rule).all : (StringList){0};
    for (size_t i = flat->stage.rule ? flat->stage.rule->take.count : 0; i < of_move.count; i++)
        LIST_PUSH(arena, &names, of_move.items[i]);
    const Expr *chosen = NULL;
    EvalSpan values = {0};
    int64_t cases = 1;
    for (size_t i = names.count; i-- > 0 && cases <= MOST_CASES;) {
        const Expr *name = expr_name(arena, names.items[i]);
        const EvalSpan span = span_of(flat, name->name);
        if (flat_settled(flat, name) != name || span.lo < INT32_MIN || span.hi > INT32_MAX)
            continue;
        cases *= span.hi < span.lo ? 0 : span.hi - span.lo + 1;
        chosen = name;
        values = span;
    }
    return chosen && cases <= MOST_CASES &&
           tactic_learn(obligation,
                        expr_binary(arena, EXPR_AT_LEAST, chosen, expr_int(arena, values.lo)),
                        SIZE_MAX) &&
           tactic_learn(obligation,
                        expr_binary(arena, EXPR_AT_MOST, chosen, expr_int(arena, values.hi)),
                        SIZE_MAX) &&
           obligation_cases(obligation, chosen->name, values.lo, values.hi,
                            &(ObligationSolver){attempt_case, NULL});
}

bool tactic_persist_on_places(Obligation *obligation) {
    static Gatherer *const FIRST[] = {tallies_of_plain_totals, describe_counts, tallies_of_goal};
    static Gatherer *const LAST[] = {tallies_of_parts, describe_counted_places, write_in_full};
    const Flat *flat = obligation_flat(obligation);
    if (!flat->now->floor || !obligation_goal(obligation))
        return false;
    const size_t done = !flat->stage.rule;
    return try_each(obligation, FIRST + done, COUNT_OF(FIRST) - done, EFFORT_LINE) ||
           try_each_value(obligation) || try_each(obligation, LAST, COUNT_OF(LAST), EFFORT_LINE);
}
