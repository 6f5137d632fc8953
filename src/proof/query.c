// What can be asked of a proof without changing it.
#include "base/text.h"
#include "logic/values/print.h"
#include "proof/explain.h"
#include "proof/state.h"
#include "proof/theorem.h"
#include "trusted/obligation/rules.h"

const Proposition *proof_game_theorem(const Proof *proof) {
    return ledger_theorem(proof->ledger);
}

const Proposition *proof_theorem(const Proof *proof) {
    return proof->theorem;
}

bool proof_proves(const Proof *proof, const Proposition *asked) {
    return proof->over && !proof->problems && !proof->admitted &&
           ledger_proves(proof->ledger, asked);
}

ProofLines proof_lines(Arena *arena, const Proof *proof) {
    size_t count = 0;
    for (const KeptLine *kept = proof->lines; kept; kept = kept->older)
        count++;
    const ProofLines lines = {ARENA_ARRAY(arena, ProofLine, count), count, count};
    for (const KeptLine *kept = proof->lines; kept; kept = kept->older)
        lines.items[--count] = kept->line;
    return lines;
}

bool proof_is_over(const Proof *proof) {
    return proof->over;
}

static Scope names_in_scope(Arena *arena, const Proof *proof) {
    const bool in_a_game = ledger_theorem(proof->ledger) != NULL;
    if (proof->part.branches.count == 0) {
        Scope scope = in_a_game ? game_board_scope(arena, proof->game) : (Scope){0};
        names_add_to_scope(arena, proof->names, &scope);
        return scope;
    }
    const ProofBranch *branch = &proof->part.branches.items[0];
    const MoveRule *rule = argument_brief(branch->argument)->stage.rule;
    Scope scope = {.closed = true};
    if (rule)
        scope = game_move_scope(arena, proof->game, proof->part.branches.count == 1 ? rule : NULL);
    else if (in_a_game)
        scope = game_board_scope(arena, proof->game);
    for (size_t i = 0; rule && i < proof->part.branches.count; i++) {
        const MoveRule *own = argument_brief(proof->part.branches.items[i].argument)->stage.rule;
        const StringList names = rules_move_names(arena, proof->game, own).all;
        for (size_t j = own->names.count; j < names.count; j++)
            if (!strings_contain(&scope.names, names.items[j]))
                LIST_PUSH(arena, &scope.names, names.items[j]);
    }
    names_add_to_scope(arena, branch_innermost(branch)->names, &scope);
    scope.taken = branch_pair(arena, branch);
    return scope;
}

Scope proof_scope(Arena *arena, const Proof *proof) {
    Scope scope = names_in_scope(arena, proof);
    scope.functions =
        proof->game ? game_start_scope(arena, proof->game).functions : (FunctionList){0};
    LIST_CLONE(arena, &scope.functions);
    LIST_APPEND(arena, &scope.functions, &proof->functions);
    return scope;
}

static ProofPart describe(const Proof *proof, const Part *part) {
    static const ClauseKind OPENERS[] = {
        [PART_CLAIM] = CLAUSE_THEOREM, [PART_BASE] = CLAUSE_BASE, [PART_STEP] = CLAUSE_STEP,
        [PART_START] = CLAUSE_START,   [PART_MOVE] = CLAUSE_MOVE, [PART_STUCK] = CLAUSE_STUCK,
        [PART_REPLY] = CLAUSE_REPLY,   [PART_END] = CLAUSE_END};
    return (ProofPart){.kind = part->kind,
                       .heading = proof->section.heading->kind,
                       .subject = proof->section.typed,
                       .move = part->rule ? part->rule->name : NULL,
                       .opening = {.kind = OPENERS[part->kind], .rule = part->rule}};
}

// Past the newest lines only premises are listed, so a long part costs no more for each line.
static void add_known(Arena *arena, const Argument *argument, ProofPart *part) {
    enum { NEWEST_LINES = 60 };
    LIST(const KnownClaim *) facts = {0};
    for (const KnownClaim *fact = argument_facts(argument); fact;
         fact = facts.count < NEWEST_LINES ? fact->older : fact->older_premise)
        LIST_PUSH(arena, &facts, fact);
    part->given = argument_brief(argument)->given;
    LIST_CLONE(arena, &part->given);
    for (size_t i = facts.count; i-- > 0;) {
        const KnownClaim *fact = facts.items[i];
        if (fact->origin == ORIGIN_GIVEN)
            LIST_PUSH(arena, &part->given, fact->claim);
        else if (fact->origin != ORIGIN_LEMMA)
            LIST_PUSH(arena, &part->lines, fact->claim);
    }
}

static void add_blocks(Arena *arena, const ProofBranch *branch, ProofPart *part) {
    for (; branch->block; branch = &block_open_case(branch->block)->lines) {
        const ProofCase *open = block_open_case(branch->block);
        const ClauseKind kind = branch->block->kind;
        const char *word = kind == CLAUSE_SUPPOSE    ? "suppose"
                           : kind == CLAUSE_WLOG     ? "wlog"
                           : open->opener.level == 0 ? "case"
                                                     : "subcase";
        LIST_PUSH(arena, &part->blocks,
                  arena_format(arena, "%s %s", word, print_expr(arena, open->condition)));
        part->supposing = kind == CLAUSE_SUPPOSE;
    }
}

bool proof_part(Arena *arena, const Proof *proof, ProofPart *part) {
    if (proof->part.branches.count == 0)
        return false;
    const ProofBranch *branch = &proof->part.branches.items[0];
    const Argument *innermost = branch_innermost(branch)->argument;
    Part which = *heading_part_of(innermost);
    if (proof->part.branches.count > 1)
        which.rule = NULL;
    *part = describe(proof, &which);
    part->goal = argument_goal(innermost);
    add_known(arena, innermost, part);
    add_blocks(arena, branch, part);
    const Checker checker = proof_checker(arena, proof);
    part->goal_was_said = part->block_said_goal = true;
    for (size_t i = 0; i < proof->part.branches.count && part->block_said_goal; i++) {
        branch = &proof->part.branches.items[i];
        const bool said = branch_has_said_goal(&checker, branch);
        part->goal_was_said = part->goal_was_said && said;
        part->block_said_goal =
            said || (branch->block && branch_has_said_goal(&checker, branch_innermost(branch)));
    }
    return true;
}

bool proof_claims_agree(const Proof *proof, const Expr *one, const Expr *other) {
    return proof->part.branches.count > 0 &&
           branch_claims_agree(&proof->part.branches.items[0], one, other);
}

static bool replies_cover(Arena *arena, const Proof *proof) {
    Arguments replies = proof->section.done;
    LIST_CLONE(arena, &replies);
    for (size_t i = 0; i < proof->part.branches.count; i++)
        LIST_PUSH(arena, &replies, proof->part.branches.items[i].argument);
    const Checker checker = proof_checker(arena, proof);
    Checker aside = checker_aside(&checker);
    const ObligationSolver solver = checker_solver(&aside);
    heading_close(arena, proof->section.heading, &replies, &solver);
    return aside.failures == 0;
}

ProofParts proof_owed_parts(Arena *arena, const Proof *proof) {
    ProofParts owed = {0};
    const Heading *heading = proof->section.heading;
    const Parts left = parts_left(arena, proof);
    for (size_t i = 0; i < left.count; i++) {
        ProofPart part = describe(proof, &left.items[i]);
        const Argument *argument = heading_begin(arena, heading, &left.items[i]);
        part.goal = argument_goal(branch_begin(arena, argument, NULL).argument);
        LIST_PUSH(arena, &owed, part);
    }
    if (heading && heading_takes_replies(heading) && !replies_cover(arena, proof))
        LIST_PUSH(arena, &owed, describe(proof, &(Part){.kind = PART_REPLY}));
    return owed;
}

HeadingKind proof_owed_heading(Arena *arena, const Proof *proof) {
    const Proposition *theorem = ledger_theorem(proof->ledger);
    const Heading *open = proof->section.heading;
    if (!theorem || proof->over || (open && open->kind == HEADING_END))
        return HEADING_NONE;
    Proof ahead = *proof;
    Checker checker = proof_checker(arena, proof);
    checker.focus.silent = checker.focus.glance = true;
    ahead.part = (OpenPart){0};
    ahead.section.admitted = true;
    section_close(&ahead, &checker);
    headings_find_dull(&ahead, &checker, true);
    if (theorem_needs_an_end(theorem) && !ledger_play_ends(ahead.ledger))
        return HEADING_DECREASING;
    if (theorem->form != FORM_WINS || !game_allows_losing(proof->game) ||
        ledger_losing(ahead.ledger) || ledger_has_strategy(ahead.ledger))
        return HEADING_END;
    // Where every play has the same winner, no strategy is needed.
    checker.failures = 0;
    headings_take_qed(&ahead, &checker);
    return checker.failures == 0 ? HEADING_END : HEADING_LOSING;
}

bool proof_part_would_close(const Proof *proof) {
    Arena *scratch = arena_new();
    LineReport report;
    proof_close_part(scratch, proof, &report);
    arena_free(scratch);
    return report.result == LINE_FOLLOWS;
}

bool proof_would_finish(const Proof *proof) {
    Arena *scratch = arena_new();
    LineReport report;
    proof_take_one(scratch, proof, (Statement){.kind = CLAUSE_QED}, &report);
    arena_free(scratch);
    return report.result == LINE_FOLLOWS;
}

static ProofVerdict verdict_of(const Proof *proof, const ProofProblems *problems) {
    LineResult worst = LINE_FOLLOWS;
    for (size_t i = 0; i < problems->count; i++)
        if (problems->items[i].result > worst)
            worst = problems->items[i].result;
    switch (worst) {
    case LINE_UNREADABLE: return PROOF_UNREADABLE;
    case LINE_DOES_NOT_FOLLOW:
    case LINE_TOO_BIG: return PROOF_WRONG;
    case LINE_UNDECIDED: return PROOF_UNKNOWN;
    default: break;
    }
    if (proof->admitted)
        return PROOF_ADMITTED;
    return proof_proves(proof, proof->theorem) ? PROOF_PROVED : PROOF_UNKNOWN;
}

static bool was_stated(const Proof *proof, const Expr *claim) {
    ExprList parts = {0};
    Arena *scratch = arena_new();
    for (size_t i = 0; i < proof->stated_facts.count; i++)
        expr_split(scratch, proof->stated_facts.items[i], EXPR_AND, &parts);
    const bool stated = expr_among(&parts, claim);
    arena_free(scratch);
    return stated;
}

static const char *theorem_as_typed(Arena *arena, const Proof *proof) {
    if (!proof->typed_theorem)
        return proof->theorem ? theorem_text(arena, proof->theorem) : NULL;
    return arena_format(arena, "%s%s",
                        theorem_conditions_text(arena, proof->given, proof->any_board),
                        proof->typed_theorem);
}

ProofOutcome proof_outcome(Arena *arena, const Proof *proof) {
    ProofOutcome outcome = {.theorem = theorem_as_typed(arena, proof),
                            .surprises = proof->surprises,
                            .dull_fall = proof->dull_fall,
                            .vacuous = proof->vacuous,
                            .proof = proof};
    size_t count = 0;
    for (const KeptProblem *kept = proof->problems; kept; kept = kept->older)
        count++;
    outcome.problems = (ProofProblems){ARENA_ARRAY(arena, ProofProblem, count), count, count};
    for (const KeptProblem *kept = proof->problems; kept; kept = kept->older)
        outcome.problems.items[--count] = kept->problem;
    outcome.verdict = verdict_of(proof, &outcome.problems);
    if (outcome.verdict == PROOF_UNKNOWN && proof->over && outcome.problems.count == 0)
        LIST_PUSH(arena, &outcome.problems,
                  (ProofProblem){
                      .result = LINE_UNDECIDED,
                      .line = proof->line,
                      .message = "Each line may be right, but I cannot join them into a proof."});
    for (size_t i = 0; proof->all_lines && i < outcome.problems.count; i++) {
        ProofProblem *problem = &outcome.problems.items[i];
        const bool exists = problem->line >= 1 && problem->line <= proof->all_lines->count;
        problem->text = exists ? text_trim(arena, proof->all_lines->items[problem->line - 1]) : "";
    }
    for (size_t i = 0; i < proof->dull_facts.count; i++)
        if (!was_stated(proof, proof->dull_facts.items[i]))
            LIST_PUSH(arena, &outcome.dull_facts, proof->dull_facts.items[i]);
    return outcome;
}

ExitCode proof_exit_code(ProofVerdict verdict) {
    switch (verdict) {
    case PROOF_PROVED: return EXIT_DONE;
    case PROOF_WRONG: return EXIT_NO;
    case PROOF_UNREADABLE: return EXIT_BAD_INPUT;
    default: return EXIT_UNDECIDED;
    }
}
