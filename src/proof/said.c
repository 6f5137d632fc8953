// Whether a part's lines have said its goal "in any form". That is stricter than implying it:
// `sum - sum' = 2y` implies that the sum keeps its parity, and does not say so.
#include "logic/prover/prover.h"
#include "proof/state.h"

enum { LINES_LOOKED_AT = 12 };

typedef struct {
    Arena *arena;
    Flat flat;
    ExprList background; // in a move, the invariant itself on the board before it
    ExprList lines;      // flat, the newest first
} Comparer;

// By logic and algebra alone: the move's rule is left out, so sum and sum' are just two numbers.
static bool entails(Comparer *comparer, const Expr *const *from, size_t count, const Expr *to) {
    Sequent sequent = {comparer->background, to};
    LIST_CLONE(comparer->arena, &sequent.facts);
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(comparer->arena, &sequent.facts, from[i]);
    return prover_prove(comparer->arena, &sequent, 0, EFFORT_GLANCE) != NULL;
}

static void add_flat(Comparer *comparer, const Expr *claim, ExprList *list) {
    const Expr *flat = flatten(&comparer->flat, claim, comparer->flat.now);
    ExprList parts = {0};
    if (flat)
        expr_split(comparer->arena, flat, EXPR_AND, &parts);
    for (size_t i = parts.count; i-- > 0;)
        LIST_PUSH(comparer->arena, list, parts.items[i]);
}

// "The drop is even" leaves it still to be said that the parity is kept.
static bool is_about_the_change(const Expr *line) {
    return (line->kind == EXPR_EVEN || line->kind == EXPR_ODD) &&
           line->arg[0]->kind == EXPR_SUBTRACT &&
           (line->arg[0]->arg[0]->kind == EXPR_AFTER) != (line->arg[0]->arg[1]->kind == EXPR_AFTER);
}

// a = b, and then = c, says a = c.
static bool chain_says(Comparer *comparer, const Expr *goal) {
    const Expr *newest = comparer->lines.items[0];
    if (!expr_is_comparison(goal) || !expr_is_comparison(newest) ||
        !entails(comparer, comparer->lines.items, comparer->lines.count, goal))
        return false;
    for (size_t side = 0; side < 2; side++)
        if (entails(comparer, NULL, 0,
                    expr_binary(comparer->arena, EXPR_EQUAL, newest->arg[1], goal->arg[side])))
            return true;
    return false;
}

static bool lines_say(Comparer *comparer, const Expr *goal) {
    const bool goal_is_plain = entails(comparer, NULL, 0, goal);
    for (size_t i = 0; i < comparer->lines.count; i++) {
        const Expr *line = comparer->lines.items[i];
        if (expr_same(line, goal) || line->kind == EXPR_FALSE ||
            (!goal_is_plain && entails(comparer, &line, 1, goal) &&
             entails(comparer, &goal, 1, line)))
            return true;
    }
    return chain_says(comparer, goal);
}

// "w' = w" says all that there is to say about w after the move.
static bool is_no_change(const Expr *line) {
    if (line->kind != EXPR_EQUAL)
        return false;
    const size_t after = line->arg[1]->kind == EXPR_AFTER;
    return line->arg[after]->kind == EXPR_AFTER &&
           expr_same(line->arg[after]->arg[0], line->arg[!after]);
}

static bool says_at_once(Comparer *comparer, const Expr *line, const Expr *goal) {
    if (!is_no_change(line) && line->kind != EXPR_AND)
        return expr_same(line, goal);
    const Expr *said = flatten(&comparer->flat, line, comparer->flat.now);
    const Expr *wanted = flatten(&comparer->flat, goal, comparer->flat.now);
    return expr_same(line, goal) || (said && wanted && entails(comparer, &said, 1, wanted) &&
                                     !entails(comparer, NULL, 0, wanted) &&
                                     (is_no_change(line) || entails(comparer, &wanted, 1, said)));
}

static bool comparer_finds_goal(Comparer *comparer, const Heading *heading,
                                const Argument *argument) {
    // That a decreasing quantity is not negative may go without saying.
    const Expr *goal = argument_goal(argument);
    while (heading->kind == HEADING_DECREASING && goal->kind == EXPR_AND)
        goal = goal->arg[1];
    if (comparer->flat.now->next && heading->kind == HEADING_INVARIANT)
        add_flat(comparer, heading->subject, &comparer->background);
    for (const KnownClaim *fact = argument_facts(argument);
         fact && comparer->lines.count < LINES_LOOKED_AT; fact = fact->older) {
        if (fact->origin != ORIGIN_STATED)
            continue;
        if (says_at_once(comparer, fact->claim, goal))
            return true;
        if (!is_about_the_change(fact->claim))
            add_flat(comparer, fact->claim, &comparer->lines);
    }
    ExprList wanted = {0};
    add_flat(comparer, goal, &wanted);
    bool said = comparer->lines.count > 0 && wanted.count > 0;
    for (size_t i = 0; i < wanted.count && said; i++)
        said = lines_say(comparer, wanted.items[i]);
    return said;
}

bool branch_claims_agree(const ProofBranch *branch, const Expr *one, const Expr *other) {
    Arena *arena = arena_new();
    Comparer comparer = {.arena = arena,
                         .flat = flat_open(arena, &argument_brief(branch->argument)->stage)};
    const Expr *a = flatten(&comparer.flat, one, comparer.flat.now);
    const Expr *b = flatten(&comparer.flat, other, comparer.flat.now);
    const bool agree =
        expr_same(one, other) || (a && b && entails(&comparer, &a, 1, b) &&
                                  entails(&comparer, &b, 1, a) && !entails(&comparer, NULL, 0, a));
    arena_free(arena);
    return agree;
}

bool branch_has_said_goal(const Checker *checker, const ProofBranch *branch) {
    const ProofBlock *block = branch->block;
    if (!block) {
        Arena *arena = arena_new();
        Comparer comparer = {.arena = arena,
                             .flat = flat_open(arena, &argument_brief(branch->argument)->stage)};
        const bool said = comparer_finds_goal(&comparer, checker->focus.heading, branch->argument);
        arena_free(arena);
        return said;
    }
    if (branch_is_spent(branch)) {
        Checker aside = checker_aside(checker);
        const ProofBranch closed = branch_refute(&aside, branch);
        return aside.failures == 0 && branch_has_said_goal(checker, &closed);
    }
    ExprList conditions = {0};
    for (size_t i = 0; i < block->cases.count; i++) {
        if (block->kind == CLAUSE_SUPPOSE ||
            !branch_has_said_goal(checker, &block->cases.items[i]->lines))
            return false;
        LIST_PUSH(checker->arena, &conditions, block->cases.items[i]->condition);
    }
    if (block->kind == CLAUSE_WLOG)
        return true;
    Checker aside = checker_aside(checker);
    aside.focus.any_size = false;
    aside.focus.part = heading_part_of(branch->argument);
    const ObligationSolver solver = checker_solver(&aside);
    argument_shows(branch->argument, DUTY_CASES_COVER, expr_any_of(checker->arena, &conditions),
                   &solver);
    return aside.failures == 0;
}
