// Whether a part's lines have said its goal "in any form". That is stricter than implying it:
// `sum - sum' = 2y` implies that the sum keeps its parity, and does not say so.
#include "proof/state.h"
#include "prover/prover.h"

enum { LINES_LOOKED_AT = 8 };

typedef struct {
    Arena *arena;
    Flat flat;
    ExprList background; // in a move, the heading's own claim about the board before it
    bool in_a_move;
} Comparer;

// By logic and algebra alone: the move's rule is left out, so sum and sum' are just two numbers.
static bool entails(Comparer *comparer, const ExprList *from, const Expr *to) {
    Sequent sequent = {comparer->background, to};
    LIST_CLONE(comparer->arena, &sequent.facts);
    for (size_t i = 0; i < from->count; i++)
        LIST_PUSH(comparer->arena, &sequent.facts, from->items[i]);
    return prover_prove(comparer->arena, &sequent, 0, EFFORT_GLANCE) != NULL;
}

static bool one_entails(Comparer *comparer, const Expr *from, const Expr *to) {
    return entails(comparer, &(ExprList){&from, 1, 1}, to);
}

// "The drop is even" leaves it still to be said that the parity is kept.
static bool is_about_the_change(const Expr *line) {
    return (line->kind == EXPR_EVEN || line->kind == EXPR_ODD) &&
           line->arg[0]->kind == EXPR_SUBTRACT &&
           (line->arg[0]->arg[0]->kind == EXPR_AFTER) != (line->arg[0]->arg[1]->kind == EXPR_AFTER);
}

static bool line_says(Comparer *comparer, const Expr *line, const Expr *goal, bool goal_is_plain) {
    if (expr_same(line, goal) || line->kind == EXPR_FALSE)
        return true;
    const Expr *flat_line = flatten(&comparer->flat, line, comparer->flat.now);
    const Expr *flat_goal = flatten(&comparer->flat, goal, comparer->flat.now);
    if (!flat_line || !flat_goal || goal_is_plain || is_about_the_change(line) ||
        !one_entails(comparer, flat_line, flat_goal))
        return false;
    return !comparer->in_a_move || goal->kind == EXPR_LESS || goal->kind == EXPR_AT_LEAST ||
           goal->kind == EXPR_AT_MOST || goal->kind == EXPR_GREATER ||
           one_entails(comparer, flat_goal, flat_line) || line->kind == EXPR_EQUAL;
}

// A chain such as a = b = c says a = c as well.
static bool lines_say(Comparer *comparer, const ExprList *lines, const Expr *goal) {
    const Expr *flat_goal = flatten(&comparer->flat, goal, comparer->flat.now);
    const bool plain = flat_goal && entails(comparer, &(ExprList){0}, flat_goal);
    ExprList comparisons = {0};
    for (size_t i = 0; i < lines->count; i++) {
        const Expr *line = lines->items[i];
        StringList extra = {0};
        expr_free_names(comparer->arena, line, &extra);
        bool of_the_move = false;
        for (size_t j = 0; comparer->in_a_move && j < comparer->flat.stage.rule->names.count; j++)
            of_the_move =
                of_the_move || expr_mentions(line, comparer->flat.stage.rule->names.items[j]);
        const bool needs_parity = !expr_is_comparison(goal) || expr_contains(goal, EXPR_MOD);
        if (!(of_the_move && needs_parity) && line_says(comparer, line, goal, plain && i > 0))
            return true;
        const Expr *flat_line = flatten(&comparer->flat, line, comparer->flat.now);
        if (flat_line && !needs_parity)
            LIST_PUSH(comparer->arena, &comparisons, flat_line);
    }
    return flat_goal && !plain && comparisons.count > 1 &&
           entails(comparer, &comparisons, flat_goal);
}

static bool argument_has_said(const Checker *checker, const Argument *argument) {
    Arena *arena = arena_new();
    const Brief *brief = argument_brief(argument);
    const Heading *heading = checker->focus.heading;
    Comparer comparer = {.arena = arena, .flat = flat_open(arena, &brief->stage)};
    comparer.in_a_move = brief->stage.rule != NULL;
    if (comparer.in_a_move && heading->kind == HEADING_INVARIANT) {
        const Expr *before = flatten(&comparer.flat, heading->subject, comparer.flat.now);
        if (before)
            LIST_PUSH(arena, &comparer.background, before);
    }
    ExprList lines = {0};
    for (const Fact *fact = argument_facts(argument); fact && lines.count < LINES_LOOKED_AT;
         fact = fact->older)
        if (fact->origin == ORIGIN_STATED)
            LIST_PUSH(arena, &lines, fact->claim);
    // That a decreasing quantity is not negative may go without saying.
    const Expr *goal = argument_goal(argument);
    while (heading->kind == HEADING_DECREASING && goal->kind == EXPR_AND)
        goal = goal->arg[1];
    ExprList wanted = {0};
    expr_split(arena, goal, EXPR_AND, &wanted);
    bool said = lines.count > 0;
    for (size_t i = 0; i < wanted.count && said; i++)
        said = lines_say(&comparer, &lines, wanted.items[i]);
    arena_free(arena);
    return said;
}

bool branch_has_said_goal(const Checker *checker, const Branch *branch) {
    const Block *block = branch->block;
    if (!block)
        return argument_has_said(checker, branch->argument);
    ExprList conditions = {0};
    for (size_t i = 0; i < block->cases.count; i++) {
        if (block->kind == CLAUSE_SUPPOSE ||
            !branch_has_said_goal(checker, &block->cases.items[i].lines))
            return false;
        LIST_PUSH(checker->arena, &conditions, block->cases.items[i].condition);
    }
    Checker aside = checker_aside(checker);
    const Solver solver = checker_solver(&aside);
    return block->kind == CLAUSE_WLOG ||
           argument_shows(branch->argument, DUTY_CASES_COVER,
                          expr_any_of(checker->arena, &conditions), &solver);
}
