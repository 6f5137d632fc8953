#include "proof/branch.h"

#include "base/limits.h"
#include "base/text.h"
#include "logic/values/print.h"
#include "proof/deduce.h"

const ProofCase *block_open_case(const ProofBlock *block) {
    return block->cases.items[block->cases.count - 1];
}

static const ProofBranch *inside(const ProofBranch *branch) {
    return &block_open_case(branch->block)->lines;
}

const ProofBranch *branch_innermost(const ProofBranch *branch) {
    while (branch->block)
        branch = inside(branch);
    return branch;
}

static size_t count_open(const ProofBranch *branch, ClauseKind kind) {
    size_t count = 0;
    for (; branch->block; branch = inside(branch))
        count += branch->block->kind == kind;
    return count;
}

ProofBranch branch_begin(Arena *arena, const Argument *argument, const Name *names) {
    ProofBranch branch = {.argument = argument, .names = names};
    if (!argument_brief(argument)->stage.game) {
        deduce_names(arena, &branch, false);
        branch.argument = argument_unfold(arena, argument, NULL);
        deduce_names(arena, &branch, true);
    }
    return branch;
}

StringList branch_pair(Arena *arena, const ProofBranch *branch) {
    const Timeframe *stage = &argument_brief(branch->argument)->stage;
    StringList pair = {0};
    if (stage->rule && stage->rule->take.count > 0)
        pair = stage->rule->take;
    else if (stage->game)
        for (size_t i = 0; i < stage->game->counters.count; i++)
            LIST_PUSH(arena, &pair, stage->game->counters.items[i].name);
    else
        expr_free_names(arena, argument_brief(branch->argument)->goal, &pair);
    return pair.count == 2 ? pair : (StringList){0};
}

// The two names in a condition; or else the part's own two, if it has either.
static bool find_swap(Checker *checker, const ProofBranch *branch, const Expr *condition,
                      StringList *pair) {
    *pair = (StringList){0};
    expr_free_names(checker->arena, condition, pair);
    if (pair->count == 2)
        return true;
    *pair = branch_pair(checker->arena, branch);
    if (pair->count == 2 &&
        (expr_mentions(condition, pair->items[0]) || expr_mentions(condition, pair->items[1])))
        return true;
    checker_report(checker, LINE_DOES_NOT_FOLLOW,
                   "The other case is found by swapping two names, and `%s` does not have two. "
                   "Write each `case` out.",
                   print_expr(checker->arena, condition));
    return false;
}

static ProofCase open_case(Checker *checker, const ProofBranch *outer, const Statement *opener) {
    const Expr *condition =
        opener->expr ? deduce_claim_of(checker, outer, opener)
                     : expr_unary(checker->arena, EXPR_NOT, argument_goal(outer->argument));
    if (!condition)
        condition = expr_leaf(checker->arena, EXPR_FALSE);
    const ProofBranch lines = {.argument =
                                   argument_suppose(checker->arena, outer->argument, condition),
                               .names = outer->names};
    return (ProofCase){*opener, condition, lines};
}

// The same lines with two names swapped. They were small steps the first time.
static ProofCase mirror_case(Checker *checker, const ProofBranch *outer, const ProofCase *model,
                             const StringList *pair) {
    Arena *arena = checker->arena;
    const Focus focus = checker->focus;
    checker->focus.swapped = arena_format(arena, "%s and %s", pair->items[0], pair->items[1]);
    checker->focus.any_size = true;
    Statement opener = statement_swapped(arena, &model->opener, pair);
    opener.line = focus.line;
    ProofCase mirror = open_case(checker, outer, &opener);
    Statements lines = {0};
    for (const LineTrail *trail = model->lines.trail; trail; trail = trail->older)
        LIST_PUSH(arena, &lines, statement_swapped(arena, &trail->statement, pair));
    for (size_t i = lines.count; i-- > 0;) {
        lines.items[i].line = focus.line;
        mirror.lines = branch_take(checker, &mirror.lines, lines.items[i]);
    }
    checker->focus = focus;
    return mirror;
}

// A copy of the branch's block, or a new one, that may be changed.
static ProofBlock *edit_block(Arena *arena, ProofBranch *branch, ClauseKind kind) {
    ProofBlock *block = ARENA_NEW(arena, ProofBlock);
    *block = branch->block ? *branch->block : (ProofBlock){.kind = kind};
    LIST_CLONE(arena, &block->cases);
    branch->block = block;
    return block;
}

static void add_case(Arena *arena, ProofBranch *branch, ProofCase added) {
    ProofBlock *block = edit_block(arena, branch, added.opener.kind);
    LIST_PUSH(arena, &block->cases, arena_copy(arena, &added, 1, sizeof added));
}

static const Argument *conclude_case(Checker *checker, const ProofCase *one, const Expr *claim) {
    const Focus focus = checker->focus;
    if (!claim && one->opener.kind == CLAUSE_CASE)
        checker->focus.line = one->opener.line;
    const Argument *argument = branch_conclude(checker, &one->lines, claim);
    checker->focus = focus;
    return argument;
}

static const Argument *conclude_mirror(Checker *checker, const ProofBranch *branch,
                                       const Expr *claim, bool first_failed) {
    const ProofCase *model = block_open_case(branch->block);
    const Focus focus = checker->focus;
    checker->focus.line = model->opener.line;
    checker->focus.silent = focus.silent || first_failed || model->opener.refused;
    StringList pair;
    const Argument *argument = branch->argument;
    if (find_swap(checker, branch, model->opener.expr, &pair)) {
        const ProofCase mirror = mirror_case(checker, branch, model, &pair);
        checker->focus.swapped =
            arena_format(checker->arena, "%s and %s", pair.items[0], pair.items[1]);
        checker->focus.any_size = true;
        argument = branch_conclude(checker, &mirror.lines, claim);
    }
    checker->focus = focus;
    return argument;
}

bool branch_is_spent(const ProofBranch *branch) {
    const KnownClaim *newest = argument_facts(branch_innermost(branch)->argument);
    return branch->block && branch->block->kind == CLAUSE_SUPPOSE &&
           count_open(inside(branch), CLAUSE_SUPPOSE) == 0 &&
           count_open(inside(branch), CLAUSE_CASE) > 0 && newest->claim->kind == EXPR_FALSE;
}

ProofBranch branch_refute(Checker *checker, const ProofBranch *branch) {
    const ObligationSolver solver = checker_solver(checker);
    const Argument *absurd =
        branch_conclude(checker, inside(branch), expr_leaf(checker->arena, EXPR_FALSE));
    ProofBranch closed = *branch;
    closed.argument = argument_refute(checker->arena, absurd, &solver);
    closed.block = NULL;
    return closed;
}

const Argument *branch_conclude(Checker *checker, const ProofBranch *branch, const Expr *claim) {
    if (branch_is_spent(branch)) {
        const size_t line = checker->focus.line;
        checker->focus.line = branch->trail->statement.line;
        const ProofBranch closed = branch_refute(checker, branch);
        checker->focus.line = line;
        return branch_conclude(checker, &closed, claim);
    }
    Arena *arena = checker->arena;
    const ObligationSolver solver = checker_solver(checker);
    const ProofBlock *block = branch->block;
    if (!block)
        return claim ? argument_claim(arena, branch->argument, DUTY_LINE, claim, &solver)
                     : argument_reach(arena, branch->argument, &solver);
    const Focus focus = checker->focus;
    const Statement *opener = &block->cases.items[0]->opener;
    Arguments cases = {0};
    if (block->kind == CLAUSE_SUPPOSE) {
        checker->focus.line = claim ? focus.line : opener->line;
        checker_report(checker, LINE_DOES_NOT_FOLLOW,
                       "`suppose %s` is still open. End it with `contradiction`; or if it is one "
                       "case of several, use `case`.",
                       print_expr(arena, block->cases.items[0]->condition));
    } else {
        const size_t failures = checker->failures;
        for (size_t i = 0; i < block->cases.count; i++)
            LIST_PUSH(arena, &cases, conclude_case(checker, block->cases.items[i], claim));
        if (block->kind == CLAUSE_WLOG)
            LIST_PUSH(arena, &cases,
                      conclude_mirror(checker, branch, claim, checker->failures > failures));
    }
    // Only a split's coverage is left to report: a `wlog`'s was checked on its own line.
    checker->focus.line = claim ? focus.line : opener->line;
    checker->focus.silent = focus.silent || block->kind != CLAUSE_CASE;
    const Argument *joined = argument_join(arena, branch->argument, &cases, claim, &solver);
    checker->focus = focus;
    return joined;
}

static void take_wlog(Checker *checker, ProofBranch *branch, const Statement *statement) {
    Arena *arena = checker->arena;
    const ObligationSolver solver = checker_solver(checker);
    const size_t failures = checker->failures;
    ProofCase own = open_case(checker, branch, statement);
    StringList pair;
    if (find_swap(checker, branch, statement->expr, &pair)) {
        const Statement swapped = statement_swapped(arena, statement, &pair);
        const ProofCase other = open_case(checker, branch, &swapped);
        argument_shows(branch->argument, DUTY_CASES_COVER,
                       expr_binary(arena, EXPR_OR, own.condition, other.condition), &solver);
    }
    own.opener.refused = own.opener.refused || checker->failures > failures;
    checker->remark = "The other way round goes the same way.";
    add_case(arena, branch, own);
}

static void take_otherwise(Checker *checker, ProofBranch *branch, const Statement *statement) {
    Arena *arena = checker->arena;
    ExprList conditions = {0};
    for (size_t i = 0; i < branch->block->cases.count; i++)
        LIST_PUSH(arena, &conditions, branch->block->cases.items[i]->opener.expr);
    Statement opener = block_open_case(branch->block)->opener;
    opener.line = statement->line;
    opener.expr = expr_unary(arena, EXPR_NOT, expr_any_of(arena, &conditions));
    add_case(arena, branch, open_case(checker, branch, &opener));
}

static void take_similarly(Checker *checker, ProofBranch *branch) {
    // The case of equal numbers is its own mirror image, so the one before it is meant.
    const ProofBlock *block = branch->block;
    const ProofCase *model = block_open_case(block);
    const Expr *condition = model->condition;
    if (block->cases.count > 1 && condition->kind == EXPR_EQUAL &&
        condition->arg[0]->kind == EXPR_NAME && condition->arg[1]->kind == EXPR_NAME)
        model = block->cases.items[block->cases.count - 2];
    StringList pair;
    if (find_swap(checker, branch, model->opener.expr, &pair))
        add_case(checker->arena, branch, mirror_case(checker, branch, model, &pair));
}

// A name that a case brought in, if the claim speaks of one.
static const char *name_of_a_case(const ProofBranch *branch, const Expr *claim) {
    for (const Name *name = branch_innermost(branch)->names; name != branch->names;
         name = name->older)
        if (!name->value && expr_mentions(claim, name->name))
            return name->name;
    return NULL;
}

static void take_every_case(Checker *checker, ProofBranch *branch, const Statement *statement) {
    ProofBranch last = *branch_innermost(branch);
    last.argument = branch->argument;
    const Expr *claim = deduce_claim_of(checker, &last, statement);
    const char *inner_name = claim ? name_of_a_case(branch, claim) : NULL;
    if (inner_name)
        checker_report(
            checker, LINE_DOES_NOT_FOLLOW,
            "%s belongs to one case, and means nothing in the others. Say it without %s.",
            inner_name, inner_name);
    if (claim)
        branch->argument = branch_conclude(checker, branch, claim);
    branch->block = NULL;
}

static void take_inside(Checker *checker, ProofBranch *branch, const Statement *statement) {
    ProofCase open = *block_open_case(branch->block);
    open.lines = branch_take(checker, &open.lines, *statement);
    ProofBlock *block = edit_block(checker->arena, branch, branch->block->kind);
    block->cases.items[block->cases.count - 1] = arena_copy(checker->arena, &open, 1, sizeof open);
}

// Whether a statement acts on this branch's own block, and not on something inside it.
static bool acts_on_block(const ProofBranch *branch, const Statement *statement) {
    const ProofBlock *block = branch->block;
    const size_t suppositions = count_open(inside(branch), CLAUSE_SUPPOSE);
    switch (statement->kind) {
    case CLAUSE_CASE:
        return block->kind == CLAUSE_CASE && suppositions == 0 &&
               block->cases.items[0]->opener.level == statement->level;
    case CLAUSE_OTHERWISE:
    case CLAUSE_SIMILARLY:
    case CLAUSE_EVERY_CASE:
        return block->kind == CLAUSE_CASE && count_open(inside(branch), CLAUSE_CASE) == 0;
    case CLAUSE_CONTRADICTION:
        return block->kind == CLAUSE_SUPPOSE && suppositions == 0 &&
               (count_open(inside(branch), CLAUSE_CASE) == 0 || branch_is_spent(branch));
    default: return false;
    }
}

static void take_on_block(Checker *checker, ProofBranch *branch, const Statement *statement) {
    switch (statement->kind) {
    case CLAUSE_CASE:
        add_case(checker->arena, branch, open_case(checker, branch, statement));
        break;
    case CLAUSE_OTHERWISE: take_otherwise(checker, branch, statement); break;
    case CLAUSE_SIMILARLY: take_similarly(checker, branch); break;
    case CLAUSE_EVERY_CASE: take_every_case(checker, branch, statement); break;
    default: *branch = branch_refute(checker, branch); break;
    }
}

static void take_with_no_block(Checker *checker, ProofBranch *branch, const Statement *statement) {
    switch (statement->kind) {
    case CLAUSE_CASE:
    case CLAUSE_SUPPOSE:
        add_case(checker->arena, branch, open_case(checker, branch, statement));
        break;
    case CLAUSE_WLOG: take_wlog(checker, branch, statement); break;
    case CLAUSE_OTHERWISE:
    case CLAUSE_SIMILARLY:
        checker_report(checker, LINE_DOES_NOT_FOLLOW,
                       "There is no `case` above for this to be the other case of.");
        break;
    case CLAUSE_CONTRADICTION:
        branch->argument = branch_conclude(checker, branch, expr_leaf(checker->arena, EXPR_FALSE));
        break;
    default: deduce(checker, branch, statement); break;
    }
}

static bool is_within_limits(Checker *checker, const ProofBranch *branch,
                             const Statement *statement) {
    const size_t depth = count_open(branch, CLAUSE_CASE) + count_open(branch, CLAUSE_WLOG) +
                         count_open(branch, CLAUSE_SUPPOSE);
    const bool opens = statement->kind == CLAUSE_CASE || statement->kind == CLAUSE_WLOG ||
                       statement->kind == CLAUSE_SUPPOSE;
    if (opens && depth >= LIMIT_NESTING) {
        checker_report(checker, LINE_DOES_NOT_FOLLOW, "Cases can go at most %d deep.",
                       LIMIT_NESTING);
        return false;
    }
    if (++checker->steps_done <= checker->most_steps)
        return true;
    checker_report(checker, LINE_UNDECIDED, "That is too many lines to repeat. Try a lemma.");
    return false;
}

// After `wlog`, saying that the other case is the same adds nothing.
static bool only_echoes_wlog(const ProofBranch *branch, const Statement *statement) {
    return statement->kind == CLAUSE_SIMILARLY && count_open(branch, CLAUSE_CASE) == 0 &&
           branch->block && branch->block->kind == CLAUSE_WLOG;
}

// A supposition whose every case has ended in `contradiction` needs no other to close it.
static ProofBranch past_spent_supposition(const Checker *checker, const ProofBranch *branch,
                                          ClauseKind next) {
    const bool about_the_cases = next == CLAUSE_CASE || next == CLAUSE_OTHERWISE ||
                                 next == CLAUSE_SIMILARLY || next == CLAUSE_EVERY_CASE;
    if (!branch->block || about_the_cases || next == CLAUSE_CONTRADICTION ||
        !branch_is_spent(branch))
        return *branch;
    Checker aside = checker_aside(checker);
    const ProofBranch closed = branch_refute(&aside, branch);
    return aside.failures == 0 ? closed : *branch;
}

ProofBranch branch_take(Checker *checker, const ProofBranch *branch, Statement statement) {
    ProofBranch result = past_spent_supposition(checker, branch, statement.kind);
    if (only_echoes_wlog(branch, &statement) || !is_within_limits(checker, branch, &statement))
        return result;
    const Focus focus = checker->focus;
    const size_t failures = checker->failures;
    if (statement.refused)
        checker->focus.silent = checker->focus.glance = true;
    if (!result.block)
        take_with_no_block(checker, &result, &statement);
    else if (acts_on_block(&result, &statement))
        take_on_block(checker, &result, &statement);
    else
        take_inside(checker, &result, &statement);
    checker->focus = focus;
    statement.refused = statement.refused || checker->failures > failures;
    const LineTrail trail = {statement, branch->trail};
    result.trail = arena_copy(checker->arena, &trail, 1, sizeof trail);
    return result;
}
