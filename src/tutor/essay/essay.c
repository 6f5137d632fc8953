#include "tutor/essay/essay.h"

#include <ctype.h>
#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "proof/library.h"
#include "proof/theorem.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/heading.h"

enum { MOST_REMARKS = 500 };

// A file, and the statement that it sets out to prove.
typedef struct {
    const ProofOptions *options;
    const StringList *lines;
    size_t heading; // the index of the statement's first line
    const char *theorem;
    bool is_english; // so the theorem is our reading of it
    PlainEssay plain;
    Notation notation;
    EssaySentences sentences; // of the proof
    ProofProblems unread;
    size_t sound_remarks; // before a sentence that hides too much to judge the rest
    bool skips_unread;    // to learn whether the rest would do
    bool hides_letters;   // in what could not be read
} Essay;

// The first line that says what is to be proved, or else the first if a later one says "Proof".
static size_t find_heading(Arena *arena, const StringList *lines) {
    enum { FURTHEST_PROOF = 6 };
    for (size_t i = 0; i < lines->count; i++)
        if (theorem_in_line(arena, lines->items[i]))
            return i;
    for (size_t i = 0; i < lines->count && job_spend(strlen(lines->items[i])); i++) {
        if (i <= FURTHEST_PROOF && i > 0 && said_after(lines->items[i], "[\\\\begin{]proof"))
            return 0;
        if (heading_in_line(arena, lines->items[i]))
            return i;
    }
    return lines->count;
}

static bool open_theorem(Desk *desk, const char *text) {
    LineReport report;
    desk->now.proof = proof_read(desk->arena, desk->above.proof,
                                 arena_format(desk->arena, "theorem: %s", text), &report);
    desk->theorem = proof_theorem(desk->now.proof);
    return report.result == LINE_FOLLOWS && desk->theorem && !desk->theorem->game;
}

// Takes the lines above the theorem. False unless they hold, and are about integers alone.
static bool read_preamble(Desk *desk, const Essay *essay) {
    const Proof *proof = proof_open(desk->arena, essay->options);
    LineReport report = {0};
    for (size_t i = 0; i < essay->heading && report.result == LINE_FOLLOWS && job_spend(1); i++) {
        if (said_after(essay->lines->items[i], "game"))
            return false;
        LIST_PUSH(desk->arena, &desk->origins, i + 1);
        proof = proof_step(desk->arena, proof, essay->lines->items[i], &report);
    }
    desk->above = (DeskState){proof, essay->heading};
    desk->theorem_line = desk->line = essay->heading + 1;
    return report.result == LINE_FOLLOWS && essay->heading < essay->lines->count;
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

// The words may have been respelt since they were typed, and then the longest that is left will do.
static const char *place_in(Arena *arena, const char *typed, const Error *error) {
    const char *whole =
        *error->excerpt ? mention_of(typed, phrase_for(arena, error->excerpt)).start : NULL;
    if (*error->excerpt && (!whole || !starts_with(whole, error->excerpt)))
        whole = strstr(typed, error->excerpt);
    if (whole)
        return whole + error->caret;
    const char *found = typed;
    size_t longest = 0;
    for (const char *at = error->excerpt + error->caret; *at; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        const char *word = length > longest ? strstr(typed, arena_slice(arena, at, length)) : NULL;
        found = word ? word : found;
        longest = word ? length : longest;
        at += length;
    }
    return found;
}

static void report_unreadable(Arena *arena, Essay *essay, size_t line, Error error) {
    const char *typed = essay->lines->items[line - 1];
    error_point(&error, typed, (size_t)(place_in(arena, typed, &error) - typed));
    error_place(&error, &(Place){.file = essay->options->path, .line = line, .column = 1});
    LIST_PUSH(arena, &essay->unread,
              (ProofProblem){.result = LINE_UNREADABLE,
                             .line = line,
                             .message = arena_format(arena, "%s %s", error.cause, error.fix),
                             .error = arena_copy(arena, &error, 1, sizeof error)});
}

static void spell_out(Arena *arena, Essay *essay, const Proof *proof, size_t first) {
    const FunctionList functions = proof_scope(arena, proof).functions;
    essay->plain = essay_plain(arena, essay->lines, &functions);
    essay->notation = (Notation){.letters = essay->plain.letters,
                                 .functions = functions,
                                 .fraction = {essay->plain.fraction[0], essay->plain.fraction[1]}};
    essay->sentences = essay_sentences(arena, &essay->plain.lines, first);
}

static bool read_formal_theorem(Desk *desk, Essay *essay) {
    Arena *arena = desk->arena;
    const char *theorem = theorem_in_line(arena, essay->lines->items[essay->heading]);
    if (!theorem || !open_theorem(desk, theorem))
        return false;
    essay->theorem = theorem;
    spell_out(arena, essay, desk->now.proof, essay->heading + 1);
    return true;
}

static bool read_english_theorem(Desk *desk, Essay *essay, size_t *line, Error *error) {
    Arena *arena = desk->arena;
    spell_out(arena, essay, desk->above.proof, essay->heading);
    const char *theorem = heading_read(arena, &essay->notation, &essay->sentences, line, error);
    if (!theorem)
        return false;
    if (!open_theorem(desk, theorem)) {
        error_set(error, "I read this as `%.400s`, which has no clear meaning.", theorem);
        error_fix(error, "Say what values each letter may take.");
        return false;
    }
    const size_t taken = essay->sentences.count;
    essay->theorem = theorem;
    essay->is_english = true;
    spell_out(arena, essay, desk->now.proof, essay->heading);
    const size_t skipped = essay->sentences.count > taken ? essay->sentences.count - taken : 0;
    essay->sentences.items += skipped;
    essay->sentences.count -= skipped;
    return true;
}

// A `theorem:` line is in the language of claims if it can be. Any other is English, unless it has
// a word of that language alone, since there p(2) is a product and 4!=24 has no factorial.
static bool read_theorem(Desk *desk, Essay *essay) {
    const char *heading = essay->lines->items[essay->heading];
    const bool is_ours = said_after(heading, "theorem:") && !isupper((unsigned char)*heading);
    size_t line = desk->theorem_line;
    Error error;
    if ((is_ours && read_formal_theorem(desk, essay)) ||
        read_english_theorem(desk, essay, &line, &error))
        return true;
    essay->is_english = true;
    if (!is_ours && mentions(heading, "forall|exists|not \\(|define|implies \\(|div") &&
        !mentions(heading, "there") && read_formal_theorem(desk, essay))
        return true;
    desk->theorem = NULL;
    report_unreadable(desk->arena, essay, line, error);
    return false;
}

// "Let the smallest be n" takes no least counterexample, if nothing is ever contradicted.
static void drop_idle_least(EssayRemarks *remarks) {
    size_t kept = 0;
    for (size_t i = 0; i < remarks->count; i++)
        if (remarks->items[i].kind == REMARK_CONTRADICTION)
            return;
    for (size_t i = 0; i < remarks->count; i++)
        if (remarks->items[i].kind != REMARK_LEAST)
            remarks->items[kept++] = remarks->items[i];
    remarks->count = kept;
}

static void read_remarks(Desk *desk, Essay *essay) {
    Arena *arena = desk->arena;
    desk->library = library_read(arena);
    EssayReader reader = reader_for(arena, desk->theorem->claim, essay->notation);
    reader.citable = citable_names(desk, &desk->library);
    if (desk->mark)
        library_parse(arena, &desk->library, &(StringList){0});
    essay->sound_remarks = SIZE_MAX;
    for (size_t i = 0; i < essay->sentences.count && essay->unread.count < LIMIT_PROOF_PROBLEMS;
         i++) {
        const size_t before = reader.remarks.count;
        const bool too_long = i >= MOST_REMARKS || before >= MOST_REMARKS;
        if (too_long) {
            error_set(&reader.error, "A proof in prose can have at most %d steps.", MOST_REMARKS);
            error_fix(&reader.error, "Split it into lemmas.");
            report_unreadable(arena, essay, essay->sentences.items[i].line, reader.error);
        }
        if (too_long || !job_spend(1)) {
            essay->sound_remarks = 0;
            essay->hides_letters = true;
            return;
        }
        if (!essay_read_sentence(&reader, &essay->sentences.items[i]))
            report_unreadable(arena, essay, reader.unread_line, reader.error);
        reader.hides_much = reader.hides_much && !essay->skips_unread;
        if (reader.hides_much && essay->sound_remarks > before)
            essay->sound_remarks = before;
    }
    desk->remarks = reader.remarks;
    if (!reader.hides_much)
        drop_idle_least(&desk->remarks);
    essay->hides_letters = reader.hides_letters;
    desk->last_line = reader.line > 0 ? reader.line : desk->theorem_line;
    desk->is_partial = reader.hides_much;
    desk->induction.counted = reader.counted;
    desk->induction.own_statement = reader.has_own_statement ? reader.statement : NULL;
    induction_find_phases(desk);
}

// A lemma on the way is over when the theorem's own letters come back.
static bool ends_an_aside(const Desk *desk, const EssayRemark *remark) {
    StringList letters = {0};
    expr_free_names(desk->arena, desk->theorem->claim, &letters);
    for (size_t i = 0; i < letters.count && remark->claim; i++)
        if (expr_mentions(remark->claim, letters.items[i]))
            return true;
    return false;
}

static void take_remark(Desk *desk, EssayRemark remark) {
    if (ends_an_aside(desk, &remark))
        task_close_down_to(desk, TASK_ASIDE);
    desk->line = remark.line;
    if (!induction_prepare(desk, &remark) || desk->halted)
        return;
    switch (remark.kind) {
    case REMARK_CLAIM: steps_state(desk, &remark); break;
    case REMARK_CHOOSE: plans_choose(desk, &remark); break;
    case REMARK_SUPPOSE: suppose_take(desk, &remark); break;
    case REMARK_WLOG: suppose_wlog(desk, &remark); break;
    case REMARK_AIM: plans_announce(desk, &remark); break;
    case REMARK_FORWARD:
    case REMARK_BACKWARD:
    case REMARK_CONVERSELY: direction_announce(desk, remark.kind); break;
    case REMARK_LEAST:
    case REMARK_INDUCTION:
    case REMARK_BASE:
    case REMARK_STEP:
    case REMARK_DONE: break;
    default: blocks_take(desk, &remark);
    }
}

static void take_remarks(Desk *desk, size_t most) {
    task_open_theorem(desk);
    const Expr *goal = desk_goal(desk);
    for (size_t side = 0; side < 2 && goal->kind == EXPR_IFF; side++)
        desk->sides[side] = goal->arg[side];
    least_begin(desk);
    suppose_unsaid(desk);
    for (; desk->at < desk->remarks.count && desk->at < most && !desk->halted && job_spend(1);
         desk->at++)
        take_remark(desk, desk->remarks.items[desk->at]);
    if (!desk->halted && most == SIZE_MAX)
        task_finish(desk);
}

// Among mere examples, what goes wrong with one of them is not the flaw to name.
static void blame_examples(Desk *desk, const Essay *essay) {
    const bool has_failed = desk->problems.count + essay->unread.count > 0;
    const size_t line =
        desk->mark && !essay->hides_letters ? examples_are_all(desk, has_failed) : 0;
    if (line == 0)
        return;
    desk->problems.count = 0;
    desk->halted = false;
    marking_refuse_examples(desk, line);
}

// Beside a sentence that could not be read, a gap may be no gap, but a flaw is still a flaw.
static void add_unread(Desk *desk, const Essay *essay) {
    ProofProblems kept = {0};
    ProofProblems unread = essay->unread;
    for (size_t i = 0; i < desk->problems.count; i++)
        if (desk->problems.items[i].result == LINE_UNREADABLE)
            LIST_PUSH(desk->arena, &unread, desk->problems.items[i]);
    for (size_t i = 0; i < desk->problems.count; i++)
        if (unread.count == 0 || desk->problems.items[i].result == LINE_DOES_NOT_FOLLOW)
            LIST_PUSH(desk->arena, &kept, desk->problems.items[i]);
    LIST_APPEND(desk->arena, &kept, &unread);
    desk->problems = kept;
}

static const char *with_own_names(Arena *arena, const PlainEssay *plain, const char *message) {
    for (size_t i = 0; i < plain->typed.count; i++)
        if (mentions(message, plain->spelt.items[i]))
            message = arena_format(arena, "%s Here %s stands for your %s.", message,
                                   plain->spelt.items[i], plain->typed.items[i]);
    return message;
}

static ProofOutcome outcome_of(Desk *desk, const Essay *essay) {
    Arena *arena = desk->arena;
    const bool proved = desk->problems.count == 0 && proof_proves(desk->now.proof, desk->theorem);
    if (!proved && desk->problems.count == 0)
        desk_report(desk, LINE_UNDECIDED, desk->line,
                    "Each step may be right, but I cannot join them into a proof.");
    ProofOutcome outcome = {.verdict = proved ? PROOF_PROVED : PROOF_UNKNOWN,
                            .problems = desk->problems,
                            .theorem = essay->theorem,
                            .proof = desk->now.proof};
    for (size_t i = 0; i < desk->problems.count; i++) {
        ProofProblem *problem = &desk->problems.items[i];
        problem->text = text_trim(arena, essay->lines->items[problem->line - 1]);
        problem->message = with_own_names(arena, &essay->plain, problem->message);
        if (problem->result != LINE_UNDECIDED && outcome.verdict != PROOF_WRONG)
            outcome.verdict = problem->result == LINE_UNREADABLE ? PROOF_UNREADABLE : PROOF_WRONG;
    }
    if (essay->is_english && essay->theorem && desk->theorem)
        LIST_PUSH(arena, &outcome.surprises, (Surprise){desk->theorem_line, desk->theorem->claim});
    return outcome;
}

static bool is_prose(Arena *arena, const StringList *lines) {
    return essay_is_prose(arena, lines, find_heading(arena, lines));
}

static void check_steps(Desk *desk, Essay *essay) {
    read_remarks(desk, essay);
    take_remarks(desk, essay->sound_remarks);
    blame_examples(desk, essay);
}

static bool is_only_unread(const Desk *desk) {
    for (size_t i = 0; i < desk->problems.count; i++)
        if (desk->problems.items[i].result != LINE_UNREADABLE)
            return false;
    return !desk->halted;
}

// Words that cannot be read are never accepted, but often the writer can just leave them out.
static bool holds_without_the_unread(Desk desk, Essay essay) {
    essay.skips_unread = true;
    check_steps(&desk, &essay);
    return is_only_unread(&desk) && proof_proves(desk.now.proof, desk.theorem);
}

static void say_that_the_rest_holds(Arena *arena, ProofProblem *last) {
    static const char NOTE[] = "The rest of the proof holds without it.";
    last->message = arena_format(arena, "%s %s", last->message, NOTE);
    if (!last->error)
        return;
    Error *error = arena_copy(arena, last->error, 1, sizeof *error);
    error_fix(error, "%s %s", last->error->fix, NOTE);
    last->error = error;
}

// False if the text is no proof about integers.
static bool check_as_prose(Arena *arena, const ProofOptions *options, const StringList *lines,
                           bool mark, ProofOutcome *outcome) {
    Desk desk = {.arena = arena, .mark = mark, .direction = -1, .announced = -1};
    Essay essay = {.options = options, .lines = lines};
    Job job;
    Error error;
    job_begin(&job, LIMIT_JOB_STEPS);
    essay.heading = find_heading(arena, lines);
    bool is_essay = read_preamble(&desk, &essay);
    if (is_essay && read_theorem(&desk, &essay)) {
        const Desk unmarked = desk;
        const Essay unspoilt = essay;
        check_steps(&desk, &essay);
        add_unread(&desk, &essay);
        if (mark && desk.problems.count > 0 && is_only_unread(&desk) &&
            holds_without_the_unread(unmarked, unspoilt))
            say_that_the_rest_holds(arena, &desk.problems.items[desk.problems.count - 1]);
    } else if (is_essay) {
        add_unread(&desk, &essay);
        // The parser knows best what is wrong with a line of our own language.
        is_essay = !starts_with(lines->items[essay.heading], "theorem:");
    }
    if (job_end(&job, &error) != JOB_DONE) {
        desk.problems.count = 0;
        desk_report(&desk, LINE_UNDECIDED, desk.line, arena_string(arena, error.cause));
    }
    if (is_essay)
        *outcome = outcome_of(&desk, &essay);
    return is_essay;
}

ProofOutcome essay_check(Arena *arena, const ProofOptions *options, const StringList *lines,
                         bool mark) {
    ProofOutcome essay;
    const bool is_marked = mark && check_as_prose(arena, options, lines, true, &essay);
    if (is_marked && (essay.verdict != PROOF_UNREADABLE || is_prose(arena, lines)))
        return essay;
    const ProofOutcome plain = proof_check(arena, options, lines);
    // A proof in lines ends with `qed`, and its own checker knows best what is wrong with it.
    if (is_marked)
        return plain.verdict == PROOF_PROVED || !essay_has_qed(arena, lines, 0) ? essay : plain;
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
