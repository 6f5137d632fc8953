// Takes a line, clause by clause, and keeps the problems that it brings.
#include <string.h>

#include "base/limits.h"
#include "base/pulse.h"
#include "base/text.h"
#include "base/unicode.h"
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
    if (options->small_steps)
        library_parse(arena, &library);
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

static bool take_clause(Proof *proof, LineReader *reader, const Clause *clause, bool *one_board) {
    if (proof->over)
        return reader_refuse(reader, clause->rest, "The proof has ended, with the `qed` above.",
                             "Take this line out, or move that `qed` below it.");
    reader->scope = proof_scope(reader->scratch, proof);
    if (reader->scope.names.count > LIMIT_PROOF_NAMES)
        return reader_refuse_excess(reader, clause->rest, LIMIT_PROOF_NAMES, "names at once");
    if (clause_is_step(clause))
        return parts_take_step(proof, reader, clause, one_board);
    *one_board = false;
    if (clause->kind <= CLAUSE_THEOREM)
        return preamble_take(proof, reader, clause);
    if (clause->kind <= CLAUSE_INDUCTION || clause->kind == CLAUSE_QED)
        return headings_take(proof, reader, clause);
    return parts_take(proof, reader, clause);
}

const Proof *proof_step(Arena *arena, const Proof *proof, const char *line, LineReport *report) {
    Proof *next = arena_copy(arena, proof, 1, sizeof *proof);
    next->line++;
    *report = (LineReport){0};
    Checker checker = proof_checker(arena, next);
    const bool too_long = strlen(line) > LIMIT_LINE_BYTES;
    LineReader reader = {.checker = &checker,
                         .scratch = arena_new(),
                         .typed = line,
                         .line = too_long ? "" : unicode_straighten(arena, line)};
    if (too_long)
        reader_refuse(&reader, (Snippet){reader.line, 0},
                      arena_format(arena, "A line can be at most %d bytes long.", LIMIT_LINE_BYTES),
                      "Split it into smaller steps.");
    const Clauses clauses = clauses_of(reader.scratch, reader.line);
    report->one_board = clauses.count > 0;
    for (size_t i = 0; i < clauses.count; i++)
        if (next->lost)
            next->over = next->over || clauses.items[i].kind == CLAUSE_QED;
        else if (!take_clause(next, &reader, &clauses.items[i], &report->one_board))
            next->lost = true;
    report->one_board = report->one_board && !next->lost;
    report->reading = reader.reading;
    arena_free(reader.scratch);
    settle(next, &checker, report);
    return next;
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
        LineReader reader = {.checker = &checker, .line = ""};
        headings_take(last, &reader, &(Clause){.kind = CLAUSE_QED});
        checker_report(&checker, LINE_UNDECIDED, "The proof stops here, without its `qed`.");
    }
    settle(last, &checker, &(LineReport){0});
    return last;
}

static const Proof *stopped(Arena *arena, const Proof *proof, bool too_large, const char *why) {
    Proof *last = arena_copy(arena, proof, 1, sizeof *proof);
    last->line++;
    Checker checker = proof_checker(arena, last);
    LineReader reader = {.checker = &checker, .line = ""};
    if (too_large)
        reader_refuse(&reader, (Snippet){reader.line, 0}, why, "Split it into lemmas.");
    else
        checker_report(&checker, LINE_UNDECIDED, "%s", why);
    settle(last, &checker, &(LineReport){0});
    return last;
}

static const Proof *take_lines(Arena *arena, const Proof *proof, const StringList *lines) {
    const size_t most_bytes = arena_size(arena) + ((size_t)LIMIT_PROOF_MEGABYTES << 20);
    size_t problems = 0;
    for (size_t i = 0; i < lines->count; i++) {
        if (!pulse("lines", i))
            return stopped(arena, proof, false, "You stopped the check here.");
        if (problems > 0 && proof->options->quick)
            return proof;
        if (problems >= LIMIT_PROOF_PROBLEMS)
            return stopped(arena, proof, false, "I stopped here. Mend the lines above first.");
        if (arena_size(arena) > most_bytes)
            return stopped(arena, proof, true,
                           arena_format(arena, "This proof needs more than %d MB to check.",
                                        LIMIT_PROOF_MEGABYTES));
        LineReport report;
        proof = proof_step(arena, proof, lines->items[i], &report);
        problems += report.problems.count;
    }
    return end_text(arena, proof);
}

ProofOutcome proof_check(Arena *arena, const ProofOptions *options, const StringList *lines) {
    Proof *first = arena_copy(arena, proof_open(arena, options), 1, sizeof *first);
    first->all_lines = arena_copy(arena, lines, 1, sizeof *lines);
    return proof_outcome(arena, take_lines(arena, first, lines));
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
