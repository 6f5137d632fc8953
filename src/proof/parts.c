// Opens and closes the parts of a heading, and gives each step to the part that is open.
#include "base/text.h"
#include "proof/explain.h"
#include "proof/reply.h"
#include "proof/state.h"

static bool is_same_part(const Part *part, const Argument *argument) {
    const Part *other = heading_part_of(argument);
    return part->kind == other->kind && part->rule == other->rule;
}

bool heading_takes_replies(const Heading *heading) {
    return heading->kind == HEADING_LOSING || heading->kind == HEADING_STRATEGY ||
           heading->kind == HEADING_LOWERING;
}

Parts parts_left(Arena *arena, const Proof *proof) {
    Parts left = {0};
    if (!proof->section.heading)
        return left;
    const Parts needed = heading_parts(arena, proof->section.heading);
    for (size_t i = 0; i < needed.count; i++) {
        bool opened = false;
        for (size_t j = 0; j < proof->section.done.count; j++)
            opened = opened || is_same_part(&needed.items[i], proof->section.done.items[j]);
        for (size_t j = 0; j < proof->part.branches.count; j++)
            opened =
                opened || is_same_part(&needed.items[i], proof->part.branches.items[j].argument);
        if (!opened)
            LIST_PUSH(arena, &left, needed.items[i]);
    }
    return left;
}

void part_open(Proof *proof, Checker *checker, const Parts *parts) {
    Arena *arena = checker->arena;
    const Heading *heading = proof->section.heading;
    const Name *names = proof->names;
    if (heading->counted)
        names = names_add(arena, names, (Name){.name = heading->counted});
    proof->part = (OpenPart){.line = checker->focus.line};
    for (size_t i = 0; i < parts->count; i++)
        LIST_PUSH(arena, &proof->part.branches,
                  branch_begin(arena, heading_begin(arena, heading, &parts->items[i]), names));
}

static void focus_on(Checker *checker, const Proof *proof, const ProofBranch *branch) {
    checker->focus.heading = proof->section.heading;
    checker->focus.part = heading_part_of(branch->argument);
    if (proof->part.muted)
        checker->focus.silent = checker->focus.glance = true;
}

void part_close(Proof *proof, Checker *checker) {
    const Focus focus = checker->focus;
    LIST_CLONE(checker->arena, &proof->section.done);
    for (size_t i = 0; i < proof->part.branches.count; i++) {
        const ProofBranch *branch = &proof->part.branches.items[i];
        focus_on(checker, proof, branch);
        checker->focus.line = proof->part.line;
        checker->focus.left_out = !branch->trail;
        if (checker->options->step_size && branch->trail && !proof->part.admitted)
            checker->focus.any_size = focus.any_size || branch_has_said_goal(checker, branch);
        const Argument *argument =
            proof->part.admitted ? branch->argument : branch_conclude(checker, branch, NULL);
        LIST_PUSH(checker->arena, &proof->section.done, argument);
        checker->focus = focus;
    }
    proof->part = (OpenPart){0};
}

// Whether, in a whole proof, this kind of move has its own part further down the heading.
static bool has_later_part(Arena *arena, const Proof *proof, const MoveRule *rule) {
    Statement first;
    for (size_t i = proof->line; proof_look_ahead(arena, proof, i, &first); i++) {
        if (first.kind <= CLAUSE_END || first.kind == CLAUSE_QED)
            return false;
        if (first.kind == CLAUSE_MOVE && first.rule == rule)
            return true;
    }
    return false;
}

static Parts parts_of_bare_move(Arena *arena, const Proof *proof) {
    const Parts left = parts_left(arena, proof);
    Parts parts = {0};
    for (size_t i = 0; i < left.count; i++)
        if (left.items[i].kind == PART_MOVE && !has_later_part(arena, proof, left.items[i].rule))
            LIST_PUSH(arena, &parts, left.items[i]);
    return parts;
}

static bool refuse_part(const Proof *proof, Checker *checker, PartKind kind) {
    static const char *const HOMES[] = {[PART_BASE] = "`induction on ...`",
                                        [PART_STEP] = "`induction on ...`",
                                        [PART_START] = "`invariant:`",
                                        [PART_MOVE] = "`invariant:`, `decreasing:` or `losing:`",
                                        [PART_STUCK] = "`losing:`",
                                        [PART_REPLY] = "`losing:`, `strategy:` or `lowering:`"};
    const Heading *heading = proof->section.heading;
    const char *opener = explain_opener(checker->arena, &(Part){.kind = kind});
    if (heading && heading->kind >= HEADING_INVARIANT && heading->kind <= HEADING_LOSING &&
        kind == PART_MOVE)
        checker_report(checker, LINE_DOES_NOT_FOLLOW, "Every kind of move has its part already.");
    else
        checker_report(checker, LINE_DOES_NOT_FOLLOW, "`%s` belongs under %s.", opener,
                       HOMES[kind]);
    return false;
}

static bool take_reply(Proof *proof, Checker *checker, const Statement *statement) {
    Arena *arena = checker->arena;
    Part reply = {.kind = PART_REPLY, .rule = statement->rule, .answers = statement->answers};
    const bool is_answer = reply.answers != NULL;
    if (statement->level == WORD_OPENING &&
        (proof->section.heading->kind != HEADING_STRATEGY || proof->theorem->player != 0))
        return checker_out_of_place(
            checker, "`opening:` belongs under the `strategy:` of the player who moves first.");
    for (size_t i = 0; i < statement->values.count; i++) {
        const Expr *value = statement->values.items[i];
        LIST_PUSH(arena, &reply.values,
                  value ? names_expand(checker, proof->names, value, is_answer) : NULL);
        if (value && !reply.values.items[i])
            return false;
    }
    reply.when = statement->expr ? names_expand(checker, proof->names, statement->expr, is_answer)
                                 : expr_leaf(arena, EXPR_TRUE);
    if (!reply.when)
        return false;
    part_open(proof, checker, &(Parts){&reply, 1, 1});
    const Focus focus = checker->focus;
    const size_t failures = checker->failures;
    focus_on(checker, proof, &proof->part.branches.items[0]);
    if (!reply_check(checker, proof->section.heading, proof->part.branches.items[0].argument))
        proof->section.excused = true;
    proof->part.muted = checker->failures > failures;
    checker->focus = focus;
    return true;
}

static PartKind part_kind_of(ClauseKind kind) {
    switch (kind) {
    case CLAUSE_BASE: return PART_BASE;
    case CLAUSE_STEP: return PART_STEP;
    case CLAUSE_START: return PART_START;
    case CLAUSE_MOVE: return PART_MOVE;
    case CLAUSE_STUCK: return PART_STUCK;
    default: return PART_REPLY;
    }
}

bool parts_make_way(Proof *proof, Checker *checker, ClauseKind opener) {
    const Heading *heading = proof->section.heading;
    const PartKind kind = part_kind_of(opener);
    const Parts needed = heading ? heading_parts(checker->arena, heading) : (Parts){0};
    bool fits = kind == PART_REPLY && heading && heading_takes_replies(heading);
    for (size_t i = 0; i < needed.count; i++)
        fits = fits || needed.items[i].kind == kind;
    if (!fits)
        return refuse_part(proof, checker, kind);
    part_close(proof, checker);
    return true;
}

bool parts_take(Proof *proof, Checker *checker, const Statement *statement) {
    Part part = {.kind = part_kind_of(statement->kind), .rule = statement->rule};
    if (part.kind == PART_REPLY)
        return take_reply(proof, checker, statement);
    const Parts parts = part.kind == PART_MOVE && !part.rule
                            ? parts_of_bare_move(checker->arena, proof)
                            : (Parts){&part, 1, 1};
    if (parts.count == 0)
        return refuse_part(proof, checker, part.kind);
    part_open(proof, checker, &parts);
    return true;
}

static void take_statement(Proof *proof, Checker *checker, const Statement *statement) {
    const Focus focus = checker->focus;
    const size_t failures = checker->failures;
    const Name *names = branch_innermost(&proof->part.branches.items[0])->names;
    LIST_CLONE(checker->arena, &proof->part.branches);
    for (size_t i = 0; i < proof->part.branches.count; i++) {
        ProofBranch *branch = &proof->part.branches.items[i];
        focus_on(checker, proof, branch);
        checker->steps_done = 0;
        *branch = branch_take(checker, branch, *statement);
        checker->focus = focus;
    }
    const bool name_was_refused = statement->names.count > 0 && checker->failures > failures &&
                                  branch_innermost(&proof->part.branches.items[0])->names == names;
    proof->part.muted = proof->part.muted || name_was_refused;
    proof->part.chain_end = statement_chain_end(statement);
}

static bool take_outer_let(Proof *proof, Checker *checker, const Statement *let) {
    if (let->kind != CLAUSE_LET)
        return checker_refuse(checker, "Outside a part, `let` can only name a term.",
                              "Open a part first, such as `move:`.");
    const Name name = {.name = let->names.items[0],
                       .value = names_expand(checker, proof->names, let->expr, false)};
    const Scope moves = game_move_scope(checker->arena, proof->game, NULL);
    if (names_find(proof->names, name.name) || strings_contain(&moves.names, name.name))
        return checker_refuse(checker, "That name already stands for a number.",
                              "Pick a new letter.");
    proof->names = names_add(checker->arena, proof->names, name);
    return name.value != NULL;
}

static bool refuse_stray_step(const Proof *proof, Checker *checker) {
    Arena *arena = checker->arena;
    if (!proof->section.heading && !proof->theorem)
        return checker_refuse(checker, "A proof begins by saying what it proves.",
                              "Start with `game`, `lemma NAME:` or `theorem:`.");
    const Parts left = parts_left(arena, proof);
    const char *next = left.count > 0 ? explain_opener(arena, &left.items[0]) : NULL;
    static const char *const OUTLINE[] = {"invariant", "decreasing", "losing", "start",
                                          "move",      "stuck",      "reply"};
    Snippet rest = checker->clause;
    const char *near = rest.start ? nearest_word(snippet_text(arena, snippet_word(&rest)), OUTLINE,
                                                 COUNT_OF(OUTLINE))
                                  : NULL;
    return checker_refuse(checker, "This line is not in any part of the proof.",
                          arena_format(arena, near ? "Did you mean `%s:`?" : "Put `%s` above it.",
                                       near   ? near
                                       : next ? next
                                              : "invariant: ...` or `end:"));
}

bool steps_make_way(Proof *proof, Checker *checker, ClauseKind kind) {
    const Heading *heading = proof->section.heading;
    if (proof->part.branches.count == 0 && heading && heading->kind == HEADING_DECREASING &&
        kind != CLAUSE_LET) {
        const Parts parts = parts_of_bare_move(checker->arena, proof);
        part_open(proof, checker, &parts);
    }
    return proof->part.branches.count > 0 || (kind == CLAUSE_TODO && (heading || proof->theorem)) ||
           (kind == CLAUSE_LET && ledger_theorem(proof->ledger)) ||
           refuse_stray_step(proof, checker);
}

bool steps_take(Proof *proof, Checker *checker, const Statement *statement) {
    const bool in_a_part = proof->part.branches.count > 0;
    if (statement->kind == CLAUSE_TODO) {
        *(in_a_part ? &proof->part.admitted : &proof->section.admitted) = proof->admitted = true;
        return proof->section.heading != NULL;
    }
    if (!in_a_part)
        return take_outer_let(proof, checker, statement);
    take_statement(proof, checker, statement);
    return true;
}
