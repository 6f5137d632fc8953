// Takes a line, as text or as a tree, and keeps the problems that it brings.
#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "logic/values/print.h"
#include "proof/reader.h"
#include "proof/state.h"

const Proof *proof_open_with(Arena *arena, const ProofOptions *options, const Library *library) {
    Proof *proof = ARENA_NEW(arena, Proof);
    ProofOptions *kept = arena_copy(arena, options, 1, sizeof *options);
    kept->path = options->path ? arena_string(arena, options->path) : NULL;
    proof->options = kept;
    proof->library = arena_copy(arena, library, 1, sizeof *library);
    proof->game = options->game;
    proof->ledger = ledger_open(arena);
    return proof;
}

const Proof *proof_open(Arena *arena, const ProofOptions *options) {
    Library library = library_read(arena);
    if (options->step_size)
        library_parse(arena, &library, &options->withheld);
    if (options->own_facts)
        LIST_APPEND(arena, &library.facts, &options->own_facts->facts);
    return proof_open_with(arena, options, &library);
}

Checker proof_checker(Arena *arena, const Proof *proof) {
    enum { SPARE_STEPS = 2000, STEPS_FOR_EACH_LINE = 8 };
    return (Checker){.arena = arena,
                     .options = proof->options,
                     .library = proof->library,
                     .lemmas = proof->lemmas,
                     .already_failed = proof->problems != NULL,
                     .most_steps = SPARE_STEPS + STEPS_FOR_EACH_LINE * proof->line,
                     .focus = {.line = proof->line, .heading = proof->section.heading}};
}

enum { MOST_SURPRISES = 10 };

static bool has_problem_at(const Proof *proof, size_t line) {
    for (const KeptProblem *kept = proof->problems; kept; kept = kept->older)
        if (kept->problem.line == line)
            return true;
    return false;
}

// Moves the checker's problems into the proof and the report.
static void settle(Proof *proof, const Checker *checker, LineReport *report) {
    for (size_t i = 0; i < checker->problems.count; i++) {
        const KeptProblem kept = {checker->problems.items[i], proof->problems};
        if (kept.problem.line < proof->line && has_problem_at(proof, kept.problem.line))
            continue;
        proof->problems = arena_copy(checker->arena, &kept, 1, sizeof kept);
        LIST_PUSH(checker->arena, &report->problems, kept.problem);
    }
    const bool refused = report->problems.count > 0;
    report->result = refused ? report->problems.items[0].result : LINE_FOLLOWS;
    report->message = refused ? report->problems.items[0].message : checker->remark;
}

typedef struct {
    bool (*make_way)(Proof *proof, Checker *checker, ClauseKind kind);
    bool (*take)(Proof *proof, Checker *checker, const Statement *statement);
} Taker;

static void take_functions(Proof *proof, Arena *arena, const FunctionList *functions) {
    for (size_t i = 0; i < functions->count; i++) {
        if (functions_find(&proof->functions, functions->items[i]->name))
            continue;
        LIST_CLONE(arena, &proof->functions);
        LIST_PUSH(arena, &proof->functions, functions->items[i]);
    }
}

static Taker taker_of(ClauseKind kind) {
    if (kind >= CLAUSE_CLAIM)
        return (Taker){steps_make_way, steps_take};
    if (kind <= CLAUSE_THEOREM)
        return (Taker){preamble_make_way, preamble_take};
    if (kind <= CLAUSE_INDUCTION || kind == CLAUSE_QED)
        return (Taker){headings_make_way, headings_take};
    return (Taker){parts_make_way, parts_take};
}

// False if nothing of this kind can be taken now.
static bool make_way(Proof *proof, Checker *checker, ClauseKind kind) {
    if (proof->lost)
        proof->over = proof->over || kind == CLAUSE_QED;
    else if (proof->over)
        proof->lost = !checker_refuse(checker, "The proof has ended, with the `qed` above.",
                                      "Take this line out, or move that `qed` below it.");
    else if (kind != CLAUSE_DEFINE)
        proof->lost = !taker_of(kind).make_way(proof, checker, kind);
    return !proof->lost;
}

static void take(Proof *proof, Checker *checker, Statement statement) {
    statement.line = proof->line;
    statement.refused = false;
    take_functions(proof, checker->arena, &statement.functions);
    if (statement.kind != CLAUSE_DEFINE)
        proof->lost = proof->lost || !taker_of(statement.kind).take(proof, checker, &statement);
}

// Adds the clause's statements to the line, and takes them. False if it could not all be read.
static bool take_clause(Proof *proof, LineReader *reader, const Clause *clause, ProofLine *line) {
    Checker *checker = reader->checker;
    const Clause condition = {CLAUSE_GIVEN, clause->rest, 0};
    if (clause->level == WORD_GIVEN && !proof->theorem && proof->part.branches.count == 0)
        clause = &condition;
    checker->clause = clause->rest;
    if (!make_way(proof, checker, clause->kind))
        return false;
    reader->scope = proof_scope(reader->scratch, proof);
    reader->game = proof->game;
    reader->any_board = proof->any_board;
    reader->given = proof->given;
    reader->in_a_strategy =
        proof->section.heading && proof->section.heading->kind == HEADING_STRATEGY;
    reader->chain_end = proof->part.chain_end;
    if (reader->scope.names.count > LIMIT_PROOF_NAMES) {
        proof->lost = true;
        return checker_refuse_excess(checker, LIMIT_PROOF_NAMES, "names at once");
    }
    if (clause->kind == CLAUSE_THEOREM)
        proof->typed_theorem = snippet_text(checker->arena, clause->rest);
    const size_t first = line->count;
    const bool in_a_part = clause_is_step(clause) && proof->part.branches.count > 0;
    checker->focus.silent = in_a_part && proof->part.muted;
    const bool read = (clause_is_step(clause) ? read_step : read_outline)(reader, clause, line);
    checker->focus.silent = false;
    if (!read)
        *(in_a_part ? &proof->part.muted : &proof->lost) = true;
    for (size_t i = first; i < line->count; i++)
        take(proof, checker, line->items[i]);
    return read;
}

static bool is_only_numbers(Arena *arena, const Statement *statement) {
    StringList names = {0};
    if (statement->kind != CLAUSE_CLAIM)
        return false;
    expr_free_names(arena, statement->expr, &names);
    return names.count == 0 && !speaks_of_bag_or_moves(statement->expr) &&
           !expr_contains(statement->expr, EXPR_INITIAL) &&
           !expr_contains(statement->expr, EXPR_FORALL);
}

static Proof *next_state(Arena *arena, const Proof *proof) {
    Proof *next = arena_copy(arena, proof, 1, sizeof *proof);
    next->line++;
    return next;
}

static const Proof *finish_line(Proof *proof, const Checker *checker, bool whole,
                                LineReport *report) {
    const KeptLine kept = {report->line, proof->lines};
    proof->lines = arena_copy(checker->arena, &kept, 1, sizeof kept);
    report->one_board =
        whole && kept.line.count > 0 && !proof->lost && ledger_theorem(proof->ledger);
    for (size_t i = 0; report->one_board && i < kept.line.count; i++)
        report->one_board = is_only_numbers(checker->arena, &kept.line.items[i]);
    settle(proof, checker, report);
    return proof;
}

static const char *reading_text(Arena *arena, const ExprList *reworded) {
    StringList texts = {0};
    for (size_t i = 0; i < reworded->count; i++)
        LIST_PUSH(arena, &texts, print_expr(arena, reworded->items[i]));
    return texts.count > 0 ? text_join(arena, &texts, ", so ") : NULL;
}

static const Proof *take_text(Arena *arena, const Proof *proof, const char *line, bool only_reads,
                              LineReport *report) {
    Proof *next = next_state(arena, proof);
    *report = (LineReport){0};
    Checker checker = proof_checker(arena, next);
    checker.only_reads = only_reads;
    const bool too_long = strlen(line) > LIMIT_LINE_BYTES;
    if (too_long)
        checker_refuse(
            &checker, arena_format(arena, "A line can be at most %d bytes long.", LIMIT_LINE_BYTES),
            "Split it into smaller steps.");
    checker.typed = too_long ? "" : unicode_plain(arena, line);
    LineReader reader = {.checker = &checker, .scratch = arena_new(), .typed = line};
    const Clauses clauses = clauses_of(reader.scratch, checker.typed);
    bool whole = true;
    for (size_t i = 0; i < clauses.count; i++)
        whole = take_clause(next, &reader, &clauses.items[i], &report->line) && whole;
    report->reworded = reader.reworded;
    if (reader.surprise && next->surprises.count < MOST_SURPRISES) {
        LIST_CLONE(arena, &next->surprises);
        LIST_PUSH(arena, &next->surprises, (Surprise){next->line, reader.surprise});
    }
    report->reading = reading_text(arena, &reader.reworded);
    arena_free(reader.scratch);
    return finish_line(next, &checker, whole, report);
}

const Proof *proof_step(Arena *arena, const Proof *proof, const char *line, LineReport *report) {
    return take_text(arena, proof, line, false, report);
}

const Proof *proof_read(Arena *arena, const Proof *proof, const char *line, LineReport *report) {
    return take_text(arena, proof, line, true, report);
}

const Proof *proof_take(Arena *arena, const Proof *proof, const ProofLine *line,
                        LineReport *report) {
    Proof *next = next_state(arena, proof);
    *report = (LineReport){.line = *line};
    LIST_CLONE(arena, &report->line);
    Checker checker = proof_checker(arena, next);
    for (size_t i = 0; i < line->count; i++)
        if (make_way(next, &checker, line->items[i].kind))
            take(next, &checker, line->items[i]);
    return finish_line(next, &checker, true, report);
}

const Proof *proof_take_one(Arena *arena, const Proof *proof, Statement statement,
                            LineReport *report) {
    return proof_take(arena, proof, &(ProofLine){&statement, 1, 1}, report);
}

static size_t line_count(const Proof *proof) {
    return proof->all_lines   ? proof->all_lines->count
           : proof->all_trees ? proof->all_trees->count
                              : 0;
}

bool proof_look_ahead(Arena *arena, const Proof *proof, size_t index, Statement *first) {
    *first = (Statement){.kind = CLAUSE_CLAIM};
    if (index >= line_count(proof))
        return false;
    if (proof->all_trees) {
        if (proof->all_trees->items[index].count > 0)
            *first = proof->all_trees->items[index].items[0];
        return true;
    }
    const Clauses clauses =
        clauses_of(arena, unicode_straighten(arena, proof->all_lines->items[index]));
    if (clauses.count > 0)
        first->kind = clauses.items[0].kind;
    if (first->kind == CLAUSE_MOVE && clauses.items[0].rest.length > 0)
        first->rule = game_rule(proof->game, snippet_text(arena, clauses.items[0].rest));
    return true;
}

const Proof *proof_close_part(Arena *arena, const Proof *proof, LineReport *report) {
    Proof *next = arena_copy(arena, proof, 1, sizeof *proof);
    Checker checker = proof_checker(arena, next);
    *report = (LineReport){0};
    if (!next->lost)
        part_close(next, &checker);
    settle(next, &checker, report);
    return next;
}

// A text that stops early is checked as far as it goes, as if its `qed` were there.
static const Proof *end_text(Arena *arena, const Proof *proof) {
    if (proof->over || proof->lost)
        return proof;
    Proof *last = arena_copy(arena, proof, 1, sizeof *proof);
    Checker checker = proof_checker(arena, last);
    checker.focus.line += last->line == 0;
    if (!proof->theorem) {
        Error error;
        error_set(&error, "There is no theorem here.");
        error_fix(&error, "Say what is proved, in a line that begins `theorem:`.");
        error_place(&error, &(Place){.file = proof->options->path, .line = checker.focus.line});
        checker_report_error(&checker, &error);
    } else {
        headings_take_qed(last, &checker);
        checker_report(&checker, LINE_UNDECIDED, "The proof stops here, without its `qed`.");
    }
    settle(last, &checker, &(LineReport){0});
    return last;
}

static const Proof *stopped(Arena *arena, const Proof *proof, bool too_large, const char *why) {
    Proof *last = next_state(arena, proof);
    Checker checker = proof_checker(arena, last);
    if (too_large)
        checker_refuse(&checker, why, "Split it into lemmas.");
    else
        checker_report(&checker, LINE_UNDECIDED, "%s", why);
    settle(last, &checker, &(LineReport){0});
    return last;
}

// A line that was cut short may have been misjudged, so only the state before it is kept.
static const Proof *cut_short(Arena *arena, const Proof *before) {
    Error error;
    if (job_status(&error) == JOB_INTERRUPTED)
        return stopped(arena, before, false, "You stopped the check here.");
    return stopped(arena, before, false,
                   arena_format(arena, "%s Try a shorter proof, or smaller steps.", error.cause));
}

static const Proof *take_lines_in_job(Arena *arena, const Proof *proof) {
    const size_t most_bytes = arena_size(arena) + ((size_t)LIMIT_PROOF_MEGABYTES << 20);
    size_t problems = 0;
    for (size_t i = 0; i < line_count(proof); i++) {
        if (problems > 0 && proof->options->quick)
            return proof;
        if (problems >= LIMIT_PROOF_PROBLEMS)
            return stopped(arena, proof, false, "I stopped here. Mend the lines above first.");
        if (arena_size(arena) > most_bytes)
            return stopped(arena, proof, true,
                           arena_format(arena, "This proof needs more than %d MB to check.",
                                        LIMIT_PROOF_MEGABYTES));
        LineReport report;
        const Proof *next = proof->all_lines
                                ? proof_step(arena, proof, proof->all_lines->items[i], &report)
                                : proof_take(arena, proof, &proof->all_trees->items[i], &report);
        if (!job_progress("lines", i))
            return cut_short(arena, proof);
        proof = next;
        problems += report.problems.count;
    }
    const Proof *last = end_text(arena, proof);
    return job_status(NULL) == JOB_DONE ? last : cut_short(arena, proof);
}

static const Proof *take_lines(Arena *arena, const Proof *proof) {
    Job job;
    job_begin(&job, LIMIT_JOB_STEPS);
    proof = take_lines_in_job(arena, proof);
    job_end(&job, NULL);
    return proof;
}

ProofOutcome proof_check(Arena *arena, const ProofOptions *options, const StringList *lines) {
    Proof *first = arena_copy(arena, proof_open(arena, options), 1, sizeof *first);
    first->all_lines = arena_copy(arena, lines, 1, sizeof *lines);
    return proof_outcome(arena, take_lines(arena, first));
}

ProofOutcome proof_check_lines(Arena *arena, const ProofOptions *options, const ProofLines *lines) {
    Proof *first = arena_copy(arena, proof_open(arena, options), 1, sizeof *first);
    first->all_trees = arena_copy(arena, lines, 1, sizeof *lines);
    return proof_outcome(arena, take_lines(arena, first));
}

ProofLines proof_of(Arena *arena, const Proposition *theorem, const ProofLines *argument) {
    size_t old = 0;
    ProofLines lines = {0};
    for (size_t i = 0; i < argument->count && old == 0; i++)
        for (size_t j = 0; j < argument->items[i].count; j++)
            old = argument->items[i].items[j].kind == CLAUSE_THEOREM ? i + 1 : old;
    for (size_t i = 0; i < old; i++) {
        ProofLine line = argument->items[i];
        const ClauseKind last = line.count > 0 ? line.items[line.count - 1].kind : CLAUSE_CLAIM;
        line.count -= last == CLAUSE_GAME || last == CLAUSE_ANY_BOARD || last == CLAUSE_GIVEN ||
                      last == CLAUSE_THEOREM;
        LIST_PUSH(arena, &lines, line);
    }
    lines_add_theorem(arena, &lines, theorem);
    for (size_t i = old; i < argument->count; i++)
        LIST_PUSH(arena, &lines, argument->items[i]);
    return lines;
}

bool lines_prove(const ProofOptions *options, const Proposition *asked,
                 const ProofLines *argument) {
    Arena *arena = arena_new();
    ProofOptions own = *options;
    own.game = asked->game;
    const ProofLines lines = proof_of(arena, asked, argument);
    const bool shown = proof_proves(proof_check_lines(arena, &own, &lines).proof, asked);
    arena_free(arena);
    return shown;
}

ProofOutcome proof_check_file(Arena *arena, const ProofOptions *options) {
    Source source;
    Error error;
    if (source_read(arena, options->path, &source, &error))
        return proof_check(arena, options, &source.lines);
    Proof *unread = arena_copy(arena, proof_open(arena, options), 1, sizeof *unread);
    Checker checker = proof_checker(arena, unread);
    checker_report_error(&checker, &error);
    settle(unread, &checker, &(LineReport){0});
    return proof_outcome(arena, unread);
}
