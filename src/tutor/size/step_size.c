// Each kind of small step is the prover with its hands tied in one way: some methods are withheld,
// some facts are hidden, and products of unknowns become plain names so that it cannot look inside.
#include "tutor/size/step_size.h"

#include <stdlib.h>

#include "base/text.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/size/step_line.h"
#include "tutor/size/step_match.h"
#include "tutor/size/step_signs.h"

static bool proves(const StepLine *line, const ExprList *facts, const Expr *goal,
                   unsigned methods) {
    Arena *scratch = arena_new();
    Sequent sequent = {*facts, goal};
    methods |= line->step->allow;
    if (!(methods & METHOD_SIGNS))
        sequent = step_open_known_signs(scratch, &sequent);
    bool proved = prover_prove(scratch, &sequent, methods, EFFORT_LINE) != NULL;
    arena_free(scratch);
    return proved;
}

static bool proves_linearly(const StepLine *line, const ExprList *facts, const Expr *goal,
                            bool keep_signs, unsigned methods) {
    ExprList linear = {0};
    for (size_t i = 0; i < facts->count; i++)
        if (!fact_is_quantified(facts->items[i]))
            LIST_PUSH(line->arena, &linear,
                      expand_as_linear(line->arena, facts->items[i], keep_signs));
    return proves(line, &linear, expand_as_linear(line->arena, goal, keep_signs), methods);
}

static bool any_fact(const KnownFact *fact) {
    (void)fact;
    return true;
}

static bool not_a_remainder(const KnownFact *fact) {
    return !shape_find(fact->claim, shape_is_remainder);
}

static bool not_the_rule(const KnownFact *fact) {
    return fact->role != FACT_RULE;
}

static bool is_linear(const KnownFact *fact) {
    return !shape_find(fact->claim, shape_is_nonlinear) && !fact_is_quantified(fact->claim);
}

static bool is_linear_or_remainder(const KnownFact *fact) {
    return is_linear(fact) || (!not_a_remainder(fact) && !fact_is_quantified(fact->claim));
}

static ExprList facts_where(const StepLine *line, bool (*wanted)(const KnownFact *)) {
    ExprList facts = {0};
    for (size_t i = 0; i < line->facts.count; i++)
        if (wanted(&line->facts.items[i]))
            LIST_PUSH(line->arena, &facts, line->facts.items[i].claim);
    return facts;
}

// With the remainder of all that is inside them known, abs, min and max hide nothing.
static bool signs_are_harmless(const StepLine *line) {
    const Expr *found = shape_find(step_line_unfolded(line), shape_is_signed);
    return found && !step_line_unsettled_name(line, found);
}

// Algebra and order, or one definition

typedef struct ClashFound {
    bool is_known;
    bool clashes;
} ClashFound;

// Under a supposition remainders may clash, and then any nonsense would follow from them.
static ExprList facts_for_algebra(const StepLine *line) {
    ExprList all = facts_where(line, any_fact);
    ExprList others = facts_where(line, not_a_remainder);
    bool supposes = false;
    for (size_t i = 0; i < line->facts.count; i++)
        supposes = supposes || line->facts.items[i].role == FACT_SUPPOSED;
    if (!supposes || others.count == all.count || line->goal->kind == EXPR_FALSE)
        return all;
    if (!line->clash->is_known)
        *line->clash = (ClashFound){
            true, proves(line, &all, expr_leaf(line->arena, EXPR_FALSE), METHOD_DEFINITIONS)};
    return line->clash->clashes ? others : all;
}

// A clash of remainders has its own, stricter, ways of being shown.
static ExprList facts_for_line(const StepLine *line) {
    return line->goal->kind == EXPR_FALSE ? facts_where(line, not_a_remainder)
                                          : facts_for_algebra(line);
}

static bool by_linear_algebra(const StepLine *line) {
    ExprList facts = facts_for_line(line);
    return !fact_is_quantified(line->goal) && proves_linearly(line, &facts, line->goal, true, 0);
}

// The line only says what an abs, min or max is, as in |x - y| = max(x, y) - min(x, y).
static bool defines_a_sign(const StepLine *line) {
    const Expr *goal = line->goal;
    while (goal->kind == EXPR_OR)
        goal = goal->arg[0];
    return goal->kind == EXPR_EQUAL &&
           (shape_is_signed(goal->arg[0]) || shape_is_signed(goal->arg[1])) &&
           expr_same(step_line_unfolded(line), line->goal);
}

static bool by_algebra(const StepLine *line) {
    ExprList facts = facts_for_line(line);
    unsigned signs = defines_a_sign(line) || signs_are_harmless(line) ? METHOD_SIGNS : 0;
    return proves(line, &facts, line->goal, METHOD_DEFINITIONS | signs);
}

// Remainders

static size_t mentions_of(const Expr *name, const Expr *expr) {
    size_t count = expr_same(name, expr);
    for (size_t i = 0; i < expr_arity(expr); i++)
        count += mentions_of(name, expr->arg[i]);
    return count;
}

static size_t mentions_in_rule(const StepLine *line, const Expr *name) {
    size_t count = 0;
    for (size_t i = 0; i < line->facts.count; i++)
        if (line->facts.items[i].role == FACT_RULE)
            count += mentions_of(name, line->facts.items[i].claim);
    return count;
}

// Each mention of a move's name gets a name of its own, so that mentions cannot cancel.
static const Expr *renamed_apart(const StepLine *line, const Expr *expr, size_t *mentions) {
    if (expr->kind == EXPR_NAME && strings_contain(&line->step->move_names, expr->name) &&
        step_line_unsettled_name(line, expr) && mentions_in_rule(line, expr) > 1)
        return expr_name(line->arena, arena_format(line->arena, "mention %zu", ++*mentions));
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = renamed_apart(line, expr->arg[i], mentions);
    return expr_with_args(line->arena, expr, args);
}

static bool has_worked_something_out(const StepLine *line) {
    for (size_t i = 0; i < line->facts.count; i++) {
        const KnownFact *fact = &line->facts.items[i];
        if (fact->role == FACT_STATED &&
            (fact->claim->kind == EXPR_EQUAL || !not_a_remainder(fact)))
            return true;
    }
    return false;
}

static bool mentions_move_name(const StepLine *line, const Expr *expr) {
    for (size_t i = 0; i < line->step->move_names.count; i++)
        if (expr_mentions(expr, line->step->move_names.items[i]))
            return true;
    return false;
}

// An equation such as x + y - (x - y) = 2y, in which one of the move's names has cancelled.
static bool has_collected_the_move(const StepLine *line) {
    for (size_t i = 0; i < line->facts.count; i++) {
        const Expr *claim = line->facts.items[i].claim;
        if (line->facts.items[i].role != FACT_STATED || claim->kind != EXPR_EQUAL ||
            shape_find(claim, shape_is_signed))
            continue;
        for (size_t j = 0; j < line->step->move_names.count; j++) {
            const Expr *name = expr_name(line->arena, line->step->move_names.items[j]);
            if (mentions_of(name, claim->arg[0]) + mentions_of(name, claim->arg[1]) > 1 &&
                (!expr_mentions(claim->arg[0], name->name) ||
                 !expr_mentions(claim->arg[1], name->name)))
                return true;
        }
    }
    return false;
}

// That |e| has the parity of e is plain to see.
static bool is_parity_of_a_size(const StepLine *line) {
    const Expr *goal = line->goal;
    if (goal->kind == EXPR_EVEN || goal->kind == EXPR_ODD)
        return goal->arg[0]->kind == EXPR_ABS;
    return goal->kind == EXPR_CONGRUENT && expr_same(step_line_unfolded(line), goal) &&
           (goal->arg[0]->kind == EXPR_ABS || goal->arg[1]->kind == EXPR_ABS);
}

// The facts that a sum of known parts may draw on. Collecting the terms of the move's rule is
// algebra, which is a step of its own, and so is using a lemma.
static ExprList facts_for_sum(const StepLine *line, const KnownFact *choice) {
    bool may_collect = has_worked_something_out(line) || mentions_move_name(line, line->goal);
    ExprList facts = {0};
    size_t mentions = 0;
    for (size_t i = 0; i < line->facts.count; i++) {
        const KnownFact *fact = &line->facts.items[i];
        if (fact->role == FACT_LEMMA || (fact != choice && fact_is_a_given_choice(fact)))
            continue;
        bool blurred = !may_collect && fact->role == FACT_RULE && !step_line_fixes_name(line, fact);
        LIST_PUSH(line->arena, &facts,
                  blurred ? renamed_apart(line, fact->claim, &mentions) : fact->claim);
    }
    return facts;
}

static bool by_sum_with(const StepLine *line, const KnownFact *choice) {
    ExprList facts = facts_for_sum(line, choice);
    bool harmless = signs_are_harmless(line) || is_parity_of_a_size(line);
    bool keep_signs = harmless || (line->step->allow & METHOD_SIGNS) ||
                      has_collected_the_move(line) ||
                      (!line->step->is_theorem && shape_find(line->goal, shape_is_signed));
    return proves_linearly(line, &facts, line->goal, keep_signs, harmless ? METHOD_SIGNS : 0);
}

// A sum of parts whose remainders are known. A reader can run through one list of alternatives at
// a glance, but not through every pairing of two.
static bool by_known_sum(const StepLine *line) {
    bool has_choice = false;
    for (size_t i = 0; i < line->facts.count; i++) {
        const KnownFact *fact = &line->facts.items[i];
        if (fact_is_a_given_choice(fact) && by_sum_with(line, fact))
            return true;
        has_choice = has_choice || fact_is_a_given_choice(fact);
    }
    return !has_choice && by_sum_with(line, NULL);
}

// Products of parts whose remainders are known. It only ever goes from the parts to the whole.
static bool by_known_factors(const StepLine *line) {
    bool typed_so = shape_find(line->goal, shape_is_nonlinear) != NULL;
    const Expr *goal = typed_so ? line->goal : step_line_unfolded(line);
    const Expr *product = shape_find(goal, shape_is_nonlinear);
    if (!product)
        return false;
    ExprList facts = facts_where(line, typed_so ? is_linear_or_remainder : is_linear);
    bool all_known = step_line_settles(line, goal, shape_period(goal));
    // If the products play no part, the work lies elsewhere, and by_known_sum has judged it.
    ExprList all = facts_where(line, any_fact);
    return proves(line, &facts, goal, all_known ? METHOD_REMAINDERS : 0) &&
           !(typed_so && !expr_same(goal, step_line_unfolded(line)) &&
             proves_linearly(line, &all, goal, true, METHOD_SIGNS));
}

static bool by_granted_split(const StepLine *line) {
    ExprList facts = facts_where(line, any_fact);
    return (line->step->allow & (METHOD_REMAINDERS | METHOD_INDUCTION)) &&
           ((line->step->allow & METHOD_REMAINDERS) ||
            shape_find(line->goal, shape_is_recursive)) &&
           proves(line, &facts, line->goal, 0);
}

// Named facts

// The line must be what the fact concludes, give or take some algebra, unless `and_a_step`.
static bool concludes(const StepLine *line, const Expr *premise, const Expr *conclusion,
                      bool and_a_step) {
    // A clash of remainders would give any premise at all.
    ExprList all =
        step_line_is_about_remainders(line) ? facts_where(line, any_fact) : facts_for_algebra(line);
    ExprList facts = facts_where(line, !and_a_step                      ? not_a_remainder
                                       : has_worked_something_out(line) ? any_fact
                                                                        : not_the_rule);
    const ExprList without = facts;
    LIST_PUSH(line->arena, &facts, conclusion);
    return proves_linearly(line, &facts, line->goal, false, 0) &&
           (!premise || proves_linearly(line, &all, premise, false, 0)) &&
           !proves_linearly(line, &without, line->goal, false, 0) &&
           (line->goal->kind == EXPR_FALSE || step_line_is_about_remainders(line) ||
            !proves_linearly(line, &facts, expr_leaf(line->arena, EXPR_FALSE), false, 0));
}

static bool by_instance(const StepLine *line, const Expr *instance, bool and_a_step) {
    const Expr *left = instance->arg[0];
    const Expr *right = instance->arg[1];
    if (instance->kind == EXPR_IMPLIES || instance->kind == EXPR_IFF)
        return concludes(line, left, right, and_a_step) ||
               (instance->kind == EXPR_IFF && concludes(line, right, left, and_a_step)) ||
               concludes(line, NULL, instance, and_a_step);
    return concludes(line, NULL, instance, and_a_step);
}

static bool by_fact(const StepLine *line, const Expr *fact, bool and_a_step) {
    ExprList claims = facts_where(line, any_fact);
    LIST_PUSH(line->arena, &claims, line->goal);
    ExprList instances = step_matches(line->arena, fact, &claims);
    for (size_t i = 0; i < instances.count; i++)
        if (by_instance(line, instances.items[i], and_a_step))
            return true;
    return false;
}

static bool by_named_fact(const StepLine *line) {
    for (size_t i = 0; i < line->step->named_facts.count; i++)
        if (by_fact(line, line->step->named_facts.items[i], line->goal->kind == EXPR_FALSE))
            return true;
    return false;
}

static bool by_lemma(const StepLine *line) {
    for (size_t i = 0; i < line->facts.count; i++) {
        const KnownFact *fact = &line->facts.items[i];
        if (fact->role != FACT_LEMMA &&
            (fact->role == FACT_RULE || fact->claim->kind != EXPR_FORALL))
            continue;
        bool and_a_step = line->goal->kind == EXPR_FALSE;
        if (fact->claim->kind == EXPR_FORALL ? by_fact(line, fact->claim, and_a_step)
                                             : by_instance(line, fact->claim, and_a_step))
            return true;
    }
    return false;
}

// One line

// To suppose the opposite of a plain claim and call it a contradiction is only to say the claim.
static bool is_bare_contradiction(const StepLine *line) {
    size_t supposed = 0;
    for (size_t i = 0; i < line->facts.count; i++) {
        const KnownFact *fact = &line->facts.items[i];
        if (fact->role == FACT_STATED || fact->role == FACT_RULE ||
            (fact->role == FACT_GIVEN && fact_is_quantified(fact->claim)))
            return false;
        supposed += fact->role == FACT_SUPPOSED;
    }
    return line->goal->kind == EXPR_FALSE && supposed == 1;
}

static bool is_small(const StepLine *line) {
    for (size_t i = 0; i < line->facts.count; i++)
        if (expr_same(line->facts.items[i].claim, line->goal))
            return true;
    if (is_bare_contradiction(line))
        return by_lemma(line);
    bool is_remainder = step_line_is_about_remainders(line);
    if (line->step->is_theorem && !step_line_has_own_work(line)) {
        ExprList facts = facts_where(line, not_a_remainder);
        return (is_remainder ? proves_linearly(line, &facts, line->goal, false, 0)
                             : by_linear_algebra(line)) ||
               by_granted_split(line) || by_lemma(line);
    }
    if (is_remainder ? by_known_sum(line) || by_known_factors(line) || by_granted_split(line)
                     : by_linear_algebra(line) || by_algebra(line))
        return true;
    if (line->goal->kind == EXPR_FALSE && by_known_sum(line))
        return true;
    return by_lemma(line) || by_named_fact(line);
}

// "exists k: n = 4k + 1" is a claim about a remainder, and is judged as one.
static const Expr *as_remainder(Arena *arena, const Expr *goal) {
    if (goal->kind != EXPR_EXISTS || goal->arg[0]->kind != EXPR_EQUAL)
        return goal;
    const Expr *gap = expr_binary(arena, EXPR_SUBTRACT, goal->arg[0]->arg[0], goal->arg[0]->arg[1]);
    const Expr *at_zero = expr_substitute(arena, gap, goal->name, expr_int(arena, 0));
    const Expr *next =
        expr_binary(arena, EXPR_ADD, expr_name(arena, goal->name), expr_int(arena, 1));
    const Expr *rise =
        expr_binary(arena, EXPR_SUBTRACT, expr_substitute(arena, gap, goal->name, next), gap);
    int64_t modulus = int64_abs(shape_small_number(expand_term(arena, rise)));
    if (modulus < 2)
        return goal;
    return expr_binary(arena, EXPR_DIVIDES, expr_int(arena, modulus), at_zero);
}

static MissingStep missing_from(StepLine line) {
    const Expr *goal = line.goal;
    if (goal->kind == EXPR_FORALL) {
        const Expr *any = expr_name(line.arena, arena_format(line.arena, "any %s", goal->name));
        line.goal = expr_substitute(line.arena, goal->arg[0], goal->name, any);
        return missing_from(line);
    }
    if (goal->kind != EXPR_AND && goal->kind != EXPR_IMPLIES) {
        line.goal = as_remainder(line.arena, goal);
        line.clash = ARENA_NEW(line.arena, ClashFound);
        if (is_small(&line))
            return (MissingStep){0};
        if (!step_line_is_about_remainders(&line) &&
            facts_for_algebra(&line).count < line.facts.count)
            return (MissingStep){STEP_ONLY_BY_A_CLASH, true};
        return (MissingStep){.advice = step_line_advice(&line)};
    }
    line.goal = goal->arg[0];
    const MissingStep missing = goal->kind == EXPR_AND ? missing_from(line) : (MissingStep){0};
    if (missing.advice)
        return missing;
    LIST_CLONE(line.arena, &line.facts);
    bool is_own_work = goal->kind == EXPR_AND && !line.step->is_theorem;
    step_line_add(&line, goal->arg[0], is_own_work ? FACT_STATED : FACT_GIVEN);
    line.goal = goal->arg[1];
    return missing_from(line);
}

MissingStep step_missing(Arena *arena, const SizedLine *step) {
    Arena *scratch = arena_new();
    const StepLine line = step_line_of(scratch, step);
    MissingStep missing = missing_from(line);
    missing.advice = missing.advice ? arena_string(arena, missing.advice) : NULL;
    arena_free(scratch);
    return missing;
}
