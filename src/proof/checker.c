#include "proof/checker.h"

#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/record.h"
#include "proof/explain.h"
#include "proof/tactic.h"

static void add_problem(Checker *checker, ProofProblem problem) {
    checker->failures++;
    if (checker->focus.silent)
        return;
    for (size_t i = 0; i < checker->problems.count; i++) {
        ProofProblem *old = &checker->problems.items[i];
        if (old->line != problem.line)
            continue;
        if (old->result < LINE_DOES_NOT_FOLLOW && problem.result >= LINE_DOES_NOT_FOLLOW)
            *old = problem;
        return;
    }
    LIST_PUSH(checker->arena, &checker->problems, problem);
}

static void report_problem(Checker *checker, ProofProblem problem) {
    if (checker->focus.swapped)
        problem.message = arena_format(
            checker->arena, "The other case, with %s swapped, does not go the same way. %s",
            checker->focus.swapped, problem.message);
    problem.line = checker->focus.line;
    add_problem(checker, problem);
}

void checker_report(Checker *checker, LineResult result, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *message = arena_vformat(checker->arena, format, values);
    va_end(values);
    report_problem(checker, (ProofProblem){.result = result, .message = message});
}

void checker_report_error(Checker *checker, const Error *error) {
    const char *message =
        arena_format(checker->arena, "%s%s%s", error->cause, *error->fix ? " " : "", error->fix);
    add_problem(checker,
                (ProofProblem){.result = LINE_UNREADABLE,
                               .line = checker->focus.line,
                               .message = message,
                               .error = arena_copy(checker->arena, error, 1, sizeof *error)});
}

bool checker_refuse_at(Checker *checker, Snippet at, Error *error) {
    const char *line = checker->typed;
    const Place place = {
        .file = checker->options->path,
        .line = checker->focus.line,
        .column = 1 + (line && at.start ? unicode_count(line, (size_t)(at.start - line)) : 0),
        .line_text = line ? line : "",
    };
    if (!error->file[0] || error->line == 0)
        error_place(error, &place);
    checker_report_error(checker, error);
    return false;
}

bool checker_refuse(Checker *checker, const char *cause, const char *fix) {
    Error error;
    error_set(&error, "%s", cause);
    error_fix(&error, "%s", fix);
    return checker_refuse_at(checker, checker->clause, &error);
}

bool checker_refuse_excess(Checker *checker, int limit, const char *things) {
    return checker_refuse(
        checker, arena_format(checker->arena, "A proof can have at most %d %s.", limit, things),
        "");
}

bool checker_out_of_place(Checker *checker, const char *message) {
    checker_report(checker, LINE_DOES_NOT_FOLLOW, "%s", message);
    return false;
}

Checker checker_aside(const Checker *checker) {
    Checker aside = *checker;
    aside.failures = 0;
    aside.focus.silent = true;
    aside.focus.any_size = true;
    return aside;
}

static FactRole role_of(const Flat *flat, const FlatFact *fact) {
    const Expr *claim = fact->claim;
    switch (fact->origin) {
    case ORIGIN_RULE: return FACT_RULE;
    case ORIGIN_SUPPOSED: return FACT_SUPPOSED;
    case ORIGIN_STATED: return FACT_STATED;
    case ORIGIN_LEMMA:
    case ORIGIN_INSTANCE: return FACT_LEMMA;
    default: break;
    }
    const bool sets_the_move = flat->stage.rule && claim->kind == EXPR_EQUAL &&
                               claim->arg[0]->kind == EXPR_NAME &&
                               strings_contain(&flat->stage.rule->names, claim->arg[0]->name);
    return sets_the_move ? FACT_RULE : FACT_GIVEN;
}

static bool is_part_of(const Expr *whole, const Expr *claim) {
    return whole == claim || (whole->kind == EXPR_AND && (is_part_of(whole->arg[0], claim) ||
                                                          is_part_of(whole->arg[1], claim)));
}

static bool says_the_theorem(Arena *arena, const Focus *focus, const Enquiry *question) {
    if (!focus->part || (focus->part->kind != PART_CLAIM && focus->part->kind != PART_STEP))
        return false;
    const Expr *goal = argument_goal(heading_begin(arena, focus->heading, focus->part));
    while (!expr_same(goal, question->goal) &&
           (goal->kind == EXPR_IMPLIES || goal->kind == EXPR_FORALL))
        goal = goal->arg[expr_arity(goal) - 1];
    return expr_same(goal, question->goal);
}

// With their bound variables spelt as the obligation spells them.
static ExprList named_facts(const Checker *checker, const Flat *flat) {
    Flat bare = flat_open(flat->arena, &(Timeframe){0});
    ExprList facts = {0};
    for (size_t i = 0; i < checker->library->claims.count; i++) {
        const Expr *fact = flatten(&bare, checker->library->claims.items[i], bare.now);
        if (fact)
            LIST_PUSH(flat->arena, &facts, fact);
    }
    return facts;
}

// What kind of step is missing from an obligation that has been met.
static MissingStep missing_step(const Checker *checker, const Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    Sequent sequent = {.goal = obligation_goal(obligation)};
    LIST(FactRole) roles = {0};
    if (!sequent.goal)
        return (MissingStep){0};
    for (size_t i = 0; i < flat->facts.count; i++) {
        const FlatFact *fact = &flat->facts.items[i];
        if (fact->origin == ORIGIN_STATED && is_part_of(sequent.goal, fact->claim))
            continue;
        LIST_PUSH(flat->arena, &sequent.facts, fact->claim);
        LIST_PUSH(flat->arena, &roles, role_of(flat, fact));
    }
    const SizedLine step = {
        .sequent = &sequent,
        .roles = roles.items,
        .move_names = flat->stage.rule ? flat->stage.rule->names : (StringList){0},
        .named_facts = named_facts(checker, flat),
        .allow = checker->options->allow,
        .is_theorem =
            says_the_theorem(flat->arena, &checker->focus, obligation_question(obligation)),
    };
    return checker->options->step_size(flat->arena, &step);
}

// That one case alone covers everything is a claim like any other.
static bool has_a_size(const Enquiry *question) {
    const Expr *goal = question->goal;
    // What is added up place by place cannot be said in smaller lines.
    if (question->duty == DUTY_LINE && question->stage.game &&
        game_has_places(question->stage.game) && speaks_of_bag_or_moves(goal))
        return false;
    switch (question->duty) {
    case DUTY_LINE:
    case DUTY_ASSUMPTION:
    case DUTY_GOAL:
    case DUTY_OBTAIN: return true;
    case DUTY_CASES_COVER: return goal->kind != EXPR_OR || expr_same(goal->arg[0], goal->arg[1]);
    default: return false;
    }
}

static void judge_size(Checker *checker, const Obligation *obligation) {
    const Enquiry *question = obligation_question(obligation);
    if (!checker->options->step_size || checker->focus.any_size || !has_a_size(question))
        return;
    const MissingStep missing = missing_step(checker, obligation);
    if (!missing.advice)
        return;
    const char *too_big = explain_too_big(checker->arena, &checker->focus, question);
    report_problem(checker, (ProofProblem){.result = LINE_TOO_BIG,
                                           .message = arena_format(checker->arena, "%s %s", too_big,
                                                                   missing.advice),
                                           .only_by_a_clash = missing.only_by_a_clash});
}

// Refuting comes before the longest tries at proving, so that a wrong line is answered quickly.
static Verdict decide(const Checker *checker, Obligation *obligation, Witness *witness) {
    const Focus *focus = &checker->focus;
    const bool quick = checker->options->quick, refutes = !checker->options->never_refutes;
    if (tactic_begin(obligation, focus->cited, focus->glance))
        return VERDICT_PROVED;
    if (focus->glance)
        return VERDICT_UNKNOWN;
    if (refutes && witness_find(obligation, witness))
        return VERDICT_REFUTED;
    if (focus->only_refute)
        return VERDICT_UNKNOWN;
    if (tactic_persist(obligation, EFFORT_LINE))
        return VERDICT_PROVED;
    if (refutes && !quick && witness_find_far(obligation, witness))
        return VERDICT_REFUTED;
    const bool hopeless = checker->already_failed || checker->problems.count > 0;
    return !quick && !hopeless && tactic_persist(obligation, EFFORT_FULL) ? VERDICT_PROVED
                                                                          : VERDICT_UNKNOWN;
}

static void report_refuted(Checker *checker, const char *message, const Witness *witness) {
    ProofProblem problem = {.result = LINE_DOES_NOT_FOLLOW,
                            .message = arena_string(checker->arena, message)};
    const Setup *setup = witness->setup;
    const bool moves =
        setup && witness->move && move_is_legal(setup, &witness->board, witness->move, NULL);
    if (setup)
        problem.picture =
            record_picture(checker->arena, setup, &witness->board, moves ? witness->move : NULL);
    report_problem(checker, problem);
}

static void attempt(void *context, Obligation *obligation) {
    Checker *checker = context;
    const Focus *focus = &checker->focus;
    const Enquiry *question = obligation_question(obligation);
    Arena *scratch = obligation_flat(obligation)->arena;
    Witness witness = {0};
    if (checker->only_reads) {
        checker->failures += focus->silent;
        return;
    }
    const Verdict verdict = decide(checker, obligation, &witness);
    if (verdict == VERDICT_PROVED)
        judge_size(checker, obligation);
    else if (focus->silent)
        checker->failures++;
    else if (verdict == VERDICT_REFUTED)
        report_refuted(checker, explain_refuted(scratch, focus, question, &witness), &witness);
    else if (!focus->only_refute)
        checker_report(checker, LINE_UNDECIDED, "%s",
                       explain_undecided(scratch, focus, obligation));
}

ObligationSolver checker_solver(Checker *checker) {
    return (ObligationSolver){attempt, checker};
}
