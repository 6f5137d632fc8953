#include "tutor/essay/essay.h"

#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "proof/library.h"
#include "proof/theorem.h"
#include "tutor/essay/desk.h"

enum { MOST_REMARKS = 500 };

static const char *theorem_of_line(Arena *arena, const char *line) {
    const char *rest = said_after(line, "(theorem|claim|proposition) (.|:)|prove that|show that");
    return rest ? theorem_in_line(arena, arena_format(arena, "theorem: %s", rest))
                : theorem_in_line(arena, line);
}

// Takes the lines down to the theorem. False unless they hold, and it is about integers alone.
static bool read_preamble(Desk *desk, const ProofOptions *options, const StringList *lines,
                          const char **typed) {
    Arena *arena = desk->arena;
    const Proof *proof = proof_open(arena, options);
    LineReport report;
    for (size_t i = 0; i < lines->count && job_spend(1); i++) {
        *typed = theorem_of_line(arena, lines->items[i]);
        LIST_PUSH(arena, &desk->origins, i + 1);
        if (*typed) {
            desk->above = (DeskState){proof, i};
            desk->theorem_line = desk->line = i + 1;
            desk->now.proof =
                proof_read(arena, proof, arena_format(arena, "theorem: %s", *typed), &report);
            desk->theorem = proof_theorem(desk->now.proof);
            return report.result == LINE_FOLLOWS && desk->theorem && !desk->theorem->game;
        }
        if (said_after(lines->items[i], "game"))
            return false;
        proof = proof_step(arena, proof, lines->items[i], &report);
        if (report.result != LINE_FOLLOWS)
            return false;
    }
    return false;
}

static StringList citable_names(const Desk *desk, const Library *library) {
    StringList names = {0};
    const ProofLines above = proof_lines(desk->arena, desk->above.proof);
    for (size_t i = 0; i < above.count; i++)
        if (above.items[i].count > 0 && above.items[i].items[0].kind == CLAUSE_LEMMA)
            LIST_PUSH(desk->arena, &names, above.items[i].items[0].name);
    for (size_t i = 0; i < library->facts.count; i++)
        LIST_PUSH(desk->arena, &names, library->facts.items[i].name);
    return names;
}

// The caret goes under the piece that could not be read, if it stands in the line as it was typed.
static void report_unreadable(Desk *desk, const char *path, const char *typed, size_t line,
                              Error error) {
    Arena *arena = desk->arena;
    const char *piece = error.excerpt[0] ? strstr(typed, error.excerpt) : NULL;
    if (piece)
        error_point(&error, typed, (size_t)(piece - typed) + error.caret);
    error_place(&error, &(Place){.file = path, .line = line, .column = 1});
    LIST_PUSH(arena, &desk->problems,
              (ProofProblem){.result = LINE_UNREADABLE,
                             .line = line,
                             .message = arena_format(arena, "%s %s", error.cause, error.fix),
                             .error = arena_copy(arena, &error, 1, sizeof error)});
}

static void read_remarks(Desk *desk, const char *path, const StringList *lines) {
    Arena *arena = desk->arena;
    Library library = library_read(arena);
    EssayReader reader = essay_reader(arena, desk->theorem->claim);
    reader.functions = proof_scope(arena, desk->now.proof).functions;
    reader.citable = citable_names(desk, &library);
    if (desk->mark)
        library_parse(arena, &library, &(StringList){0});
    desk->named_facts = library.claims;
    const EssaySentences sentences = essay_sentences(arena, lines, desk->theorem_line);
    for (size_t i = 0; i < sentences.count && desk->problems.count < LIMIT_PROOF_PROBLEMS; i++) {
        const size_t line = sentences.items[i].line;
        const bool too_long = i >= MOST_REMARKS || reader.remarks.count >= MOST_REMARKS;
        if (too_long) {
            error_set(&reader.error, "A proof in prose can have at most %d steps.", MOST_REMARKS);
            error_fix(&reader.error, "Split it into lemmas.");
        }
        if (too_long || !essay_read_sentence(&reader, &sentences.items[i]))
            report_unreadable(desk, path, lines->items[line - 1], line, reader.error);
        if (too_long || !job_spend(1))
            return;
    }
    desk->remarks = reader.remarks;
    induction_plan(desk, reader.counted);
}

static void take_remark(Desk *desk, EssayRemark remark) {
    desk->line = remark.line;
    if (!induction_prepare(desk, &remark) || desk->halted)
        return;
    switch (remark.kind) {
    case REMARK_CLAIM: steps_state(desk, &remark); break;
    case REMARK_CHOOSE: steps_choose(desk, &remark); break;
    case REMARK_SUPPOSE: blocks_suppose(desk, &remark); break;
    case REMARK_FORWARD:
    case REMARK_BACKWARD:
    case REMARK_CONVERSELY: direction_announce(desk, remark.kind); break;
    case REMARK_INDUCTION:
    case REMARK_BASE:
    case REMARK_STEP:
    case REMARK_DONE: break;
    default: blocks_take(desk, &remark);
    }
}

static void take_remarks(Desk *desk) {
    desk_open_theorem(desk);
    const Expr *goal = desk_goal(desk);
    for (size_t side = 0; side < 2 && goal->kind == EXPR_IFF; side++)
        desk->sides[side] = goal->arg[side];
    for (; desk->at < desk->remarks.count && !desk->halted && job_spend(1); desk->at++)
        take_remark(desk, desk->remarks.items[desk->at]);
    if (!desk->halted)
        desk_finish(desk);
}

static ProofOutcome outcome_of(Desk *desk, const StringList *lines, const char *typed) {
    const bool proved = desk->problems.count == 0 && proof_proves(desk->now.proof, desk->theorem);
    if (!proved && desk->problems.count == 0)
        desk_report(desk, LINE_UNDECIDED, desk->line,
                    "Each step may be right, but I cannot join them into a proof.");
    LineResult worst = LINE_FOLLOWS;
    for (size_t i = 0; i < desk->problems.count; i++) {
        ProofProblem *problem = &desk->problems.items[i];
        problem->text = text_trim(desk->arena, lines->items[problem->line - 1]);
        worst = problem->result > worst ? problem->result : worst;
    }
    return (ProofOutcome){.verdict = proved                     ? PROOF_PROVED
                                     : worst == LINE_UNDECIDED  ? PROOF_UNKNOWN
                                     : worst == LINE_UNREADABLE ? PROOF_UNREADABLE
                                                                : PROOF_WRONG,
                          .problems = desk->problems,
                          .theorem = typed,
                          .proof = desk->now.proof};
}

// False if the text is no proof about integers, or its theorem cannot be read.
static bool check_as_prose(Arena *arena, const ProofOptions *options, const StringList *lines,
                           bool mark, ProofOutcome *outcome) {
    Desk desk = {.arena = arena, .mark = mark, .direction = -1, .announced = -1};
    const char *typed = NULL;
    Job job;
    Error error;
    job_begin(&job, LIMIT_JOB_STEPS);
    const bool is_essay = read_preamble(&desk, options, lines, &typed);
    if (is_essay)
        read_remarks(&desk, options->path, lines);
    if (is_essay && desk.problems.count == 0)
        take_remarks(&desk);
    if (job_end(&job, &error) != JOB_DONE) {
        desk.problems.count = 0;
        desk_report(&desk, LINE_UNDECIDED, desk.line, arena_string(arena, error.cause));
    }
    if (is_essay)
        *outcome = outcome_of(&desk, lines, typed);
    return is_essay;
}

static bool is_prose(Arena *arena, const StringList *lines) {
    for (size_t i = 0; i < lines->count; i++)
        if (theorem_of_line(arena, lines->items[i]))
            return essay_is_prose(arena, lines, i + 1);
    return false;
}

ProofOutcome essay_check(Arena *arena, const ProofOptions *options, const StringList *lines,
                         bool mark) {
    ProofOutcome essay;
    const bool is_marked = mark && check_as_prose(arena, options, lines, true, &essay);
    if (is_marked && (essay.verdict != PROOF_UNREADABLE || is_prose(arena, lines)))
        return essay;
    const ProofOutcome plain = proof_check(arena, options, lines);
    if (is_marked)
        return plain.verdict == PROOF_PROVED ? essay : plain;
    const bool prose = is_prose(arena, lines);
    if (mark || plain.verdict == PROOF_PROVED || plain.verdict == PROOF_ADMITTED ||
        (!prose && plain.verdict != PROOF_UNREADABLE) ||
        !check_as_prose(arena, options, lines, false, &essay))
        return plain;
    return essay.verdict == PROOF_PROVED || (prose && plain.verdict == PROOF_UNREADABLE) ? essay
                                                                                         : plain;
}

ProofOutcome essay_check_file(Arena *arena, const ProofOptions *options, bool mark) {
    Source source;
    return source_read(arena, options->path, &source, NULL)
               ? essay_check(arena, options, &source.lines, mark)
               : proof_check_file(arena, options);
}
