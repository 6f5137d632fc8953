#include "trusted/obligation/argument.h"

#include "base/text.h"
#include "trusted/terms/meaning.h"

struct Argument {
    const Brief *brief;
    const KnownClaim *facts;
    const Expr *goal;
    const Argument *outer; // what the open block was opened on, or NULL
    const Expr *supposed;
    bool reached;
    bool gap;
};

const Argument *argument_begin(Arena *arena, const Brief *brief) {
    Argument *argument = ARENA_NEW(arena, Argument);
    argument->brief = arena_copy(arena, brief, 1, sizeof *brief);
    argument->facts = brief->lemmas;
    argument->goal = brief->goal;
    return argument;
}

const Brief *argument_brief(const Argument *argument) {
    return argument->brief;
}

const KnownClaim *argument_facts(const Argument *argument) {
    return argument->facts;
}

const Expr *argument_goal(const Argument *argument) {
    return argument->goal;
}

bool argument_is_whole(const Argument *argument) {
    return argument->reached && !argument->gap && !argument->outer;
}

bool argument_has_name(const Argument *argument, const char *name) {
    const Brief *brief = argument->brief;
    for (const KnownClaim *fact = argument->facts; fact; fact = fact->older)
        if (expr_mentions(fact->claim, name) || strings_contain(&fact->introduces, name))
            return true;
    for (size_t i = 0; i < brief->given.count; i++)
        if (expr_mentions(brief->given.items[i], name))
            return true;
    Arena *scratch = arena_new();
    const bool of_the_game = timeframe_has_name(scratch, &brief->stage, name);
    arena_free(scratch);
    return of_the_game || expr_mentions(argument->goal, name) || expr_mentions(brief->goal, name) ||
           expr_mentions(brief->proviso, name);
}

static bool is_new_name(const Argument *argument, const char *name) {
    return parse_is_name(name) && !argument_has_name(argument, name);
}

static Enquiry argument_question(const Argument *argument, Duty duty, const Expr *claim) {
    return (Enquiry){duty, argument->brief->stage, argument->brief->given, argument->facts, claim};
}

bool argument_shows(const Argument *argument, Duty duty, const Expr *claim,
                    const ObligationSolver *solver) {
    const Enquiry question = argument_question(argument, duty, claim);
    return question_is_shown(&question, solver);
}

static Argument *next(Arena *arena, const Argument *argument, bool justified) {
    Argument *copy = arena_copy(arena, argument, 1, sizeof *argument);
    copy->gap = copy->gap || !justified;
    return copy;
}

static KnownClaim *add_fact(Arena *arena, Argument *argument, const Expr *claim, Origin origin) {
    KnownClaim *fact = ARENA_NEW(arena, KnownClaim);
    *fact = (KnownClaim){.claim = claim,
                         .origin = origin,
                         .older = argument->facts,
                         .older_premise = newest_premise(argument->facts)};
    argument->facts = fact;
    return fact;
}

const Argument *argument_claim(Arena *arena, const Argument *argument, Duty duty, const Expr *claim,
                               const ObligationSolver *solver) {
    Argument *result = next(arena, argument, argument_shows(argument, duty, claim, solver));
    add_fact(arena, result, claim, ORIGIN_STATED);
    return result;
}

const Argument *argument_grant(Arena *arena, const Argument *argument, const Expr *lemma,
                               bool gap) {
    Argument *result = next(arena, argument, !gap);
    add_fact(arena, result, lemma, ORIGIN_LEMMA);
    return result;
}

const Argument *argument_obtain(Arena *arena, const Argument *argument, const StringList *names,
                                const Expr *claim, const ObligationSolver *solver) {
    const Expr *exists = claim;
    bool all_new = true;
    for (size_t i = names->count; i-- > 0;) {
        exists = expr_binder(arena, EXPR_EXISTS, names->items[i], exists);
        all_new = all_new && is_new_name(argument, names->items[i]);
    }
    Argument *result =
        next(arena, argument, all_new && argument_shows(argument, DUTY_OBTAIN, exists, solver));
    add_fact(arena, result, claim, ORIGIN_STATED)->introduces = *names;
    return result;
}

const Argument *argument_use(Arena *arena, const Argument *argument, const char *name,
                             const Expr *term, const ObligationSolver *solver) {
    const Expr *goal = argument->goal;
    if (goal->kind != EXPR_EXISTS || !is_new_name(argument, name) || expr_mentions(term, name))
        return next(arena, argument, false);
    // After a reply that is not legal, even a counter may be a fraction.
    const Expr *is_integer = expr_contains(term, EXPR_AFTER)
                                 ? expr_binary(arena, EXPR_DIVIDES, expr_int(arena, 1), term)
                                 : meaning_is_integer(arena, term);
    Argument *result =
        next(arena, argument, argument_shows(argument, DUTY_INTEGER, is_integer, solver));
    const Expr *witness = expr_name(arena, name);
    KnownClaim *fact =
        add_fact(arena, result, expr_binary(arena, EXPR_EQUAL, witness, term), ORIGIN_RULE);
    LIST_PUSH(arena, &fact->introduces, name);
    result->goal = expr_substitute(arena, goal->arg[0], goal->name, witness);
    return result;
}

// Where a premise fails the goal holds for nothing, but the proviso must hold there too.
static bool proviso_holds_without(Arena *arena, const Argument *argument, const Expr *premise,
                                  const ObligationSolver *solver) {
    const Brief *brief = argument->brief;
    return brief->proviso->kind == EXPR_TRUE ||
           argument_shows(argument, brief->proviso_duty,
                          expr_binary(arena, EXPR_OR, premise, brief->proviso), solver);
}

const Argument *argument_unfold(Arena *arena, const Argument *argument,
                                const ObligationSolver *solver) {
    Argument *result = next(arena, argument, true);
    while (!result->outer) {
        const Expr *goal = result->goal;
        if (goal->kind == EXPR_IMPLIES) {
            result->gap =
                result->gap || !proviso_holds_without(arena, result, goal->arg[0], solver);
            add_fact(arena, result, goal->arg[0], ORIGIN_GIVEN);
            result->goal = goal->arg[1];
        } else if (goal->kind == EXPR_FORALL && is_new_name(result, goal->name)) {
            result->goal = goal->arg[0];
        } else {
            break;
        }
    }
    return result;
}

const Argument *argument_reach(Arena *arena, const Argument *argument,
                               const ObligationSolver *solver) {
    const Brief *brief = argument->brief;
    const Argument *allowed =
        argument_claim(arena, argument, brief->proviso_duty, brief->proviso, solver);
    Argument *result =
        next(arena, allowed, argument_shows(allowed, DUTY_GOAL, argument->goal, solver));
    result->reached = true;
    return result;
}

const Argument *argument_suppose(Arena *arena, const Argument *argument, const Expr *claim) {
    Argument *block = next(arena, argument, true);
    block->outer = argument;
    block->supposed = claim;
    add_fact(arena, block, claim, ORIGIN_SUPPOSED);
    return block;
}

const Argument *argument_refute(Arena *arena, const Argument *block,
                                const ObligationSolver *solver) {
    if (!block->outer)
        return next(arena, block, false);
    const bool absurd = argument_shows(block, DUTY_LINE, expr_leaf(arena, EXPR_FALSE), solver);
    Argument *result = next(arena, block->outer, absurd && !block->gap);
    add_fact(arena, result, expr_unary(arena, EXPR_NOT, block->supposed), ORIGIN_STATED);
    return result;
}

static bool uses_a_name_of_block(const Argument *block, const Expr *claim) {
    for (const KnownClaim *fact = block->facts; fact != block->outer->facts; fact = fact->older)
        for (size_t i = 0; i < fact->introduces.count; i++)
            if (expr_mentions(claim, fact->introduces.items[i]))
                return true;
    return false;
}

static bool case_delivers(const Argument *outer, const Argument *block, const Expr *claim,
                          const ObligationSolver *solver) {
    if (block->outer != outer || block->gap)
        return false;
    if (!claim)
        return block->reached;
    return !uses_a_name_of_block(block, claim) && argument_shows(block, DUTY_LINE, claim, solver);
}

const Argument *argument_join(Arena *arena, const Argument *outer, const Arguments *cases,
                              const Expr *claim, const ObligationSolver *solver) {
    ExprList conditions = {0};
    bool delivered = true;
    for (size_t i = 0; i < cases->count; i++) {
        delivered = case_delivers(outer, cases->items[i], claim, solver) && delivered;
        if (cases->items[i]->supposed)
            LIST_PUSH(arena, &conditions, cases->items[i]->supposed);
    }
    const bool covered =
        argument_shows(outer, DUTY_CASES_COVER, expr_any_of(arena, &conditions), solver);
    Argument *result = next(arena, outer, delivered && covered);
    if (claim)
        add_fact(arena, result, claim, ORIGIN_STATED);
    else
        result->reached = true;
    return result;
}
