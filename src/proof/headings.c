// Opens and closes headings: `invariant`, `decreasing`, `losing` and the rest, down to `qed`.
#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "game/rules/pieces.h"
#include "proof/dull.h"
#include "proof/explain.h"
#include "proof/state.h"

static bool is_plain(const Heading *heading) {
    return heading->kind == HEADING_LEMMA || heading->kind == HEADING_THEOREM;
}

void section_open(Proof *proof, Checker *checker, Heading heading, const Expr *typed) {
    heading.ledger = proof->ledger;
    proof->section = (Section){.heading = arena_copy(checker->arena, &heading, 1, sizeof heading),
                               .typed = typed,
                               .line = checker->focus.line};
    // What is wrong with a statement itself is said at its own line, and not at `qed`.
    if (is_plain(&heading)) {
        const ObligationSolver solver = checker_solver(checker);
        heading_close(checker->arena, proof->section.heading, &(Arguments){0}, &solver);
        proof->section.excused = true;
    }
}

static void attempt_parts_left(Proof *proof, Checker *checker) {
    const Parts left = parts_left(checker->arena, proof);
    for (size_t i = 0; i < left.count && job_spend(1); i++) {
        part_open(proof, checker, &(Parts){&left.items[i], 1, 1});
        part_close(proof, checker);
    }
}

void section_close(Proof *proof, Checker *checker) {
    const Heading *heading = proof->section.heading;
    if (!heading)
        return;
    part_close(proof, checker);
    const Focus focus = checker->focus;
    checker->focus.line = proof->section.line;
    if (!proof->section.admitted)
        attempt_parts_left(proof, checker);
    checker->focus.silent = focus.silent || proof->section.admitted || proof->section.excused;
    const ObligationSolver solver = checker_solver(checker);
    proof->ledger = heading_close(checker->arena, heading, &proof->section.done, &solver);
    checker->focus = focus;
    if (heading->kind == HEADING_LEMMA) {
        Lemma proved = *proof->lemmas;
        proved.claim = ledger_lemmas(proof->ledger)->claim;
        checker->lemmas = proof->lemmas = arena_copy(checker->arena, &proved, 1, sizeof proved);
    }
    proof->section = (Section){0};
}

enum { DULL_STEPS = LIMIT_JOB_STEPS / 4, FEW_FACTS = 16, MOST_PAIRS_FOR_A_GUESS = 400 };

// Each new fact may let a dull one through. Past a few, they are tried only at each doubling, and
// at the end.
static bool dull_is_due(const Proof *proof, bool at_end) {
    const size_t stated = proof->stated_facts.count, tried = proof->stated_when_dull_tried;
    return stated > tried && (at_end || stated <= FEW_FACTS || stated >= 2 * tried);
}

void headings_find_dull_invariants(Proof *proof, const Checker *checker) {
    const size_t pairs = proof->game->counters.count * proof->game->moves.count;
    if (proof->dull_ran_out || (proof->options->quick && pairs > MOST_PAIRS_FOR_A_GUESS))
        return;
    Job job;
    job_begin(&job, DULL_STEPS);
    proof->ledger = dull_find_invariants(checker, proof->ledger, &proof->dull_facts);
    proof->dull_ran_out = job_end(&job, NULL) != JOB_DONE;
    proof->stated_when_dull_tried = proof->stated_facts.count;
}

void headings_find_dull(Proof *proof, const Checker *checker, bool fall) {
    if (dull_is_due(proof, fall))
        headings_find_dull_invariants(proof, checker);
    if (fall && theorem_needs_an_end(ledger_theorem(proof->ledger)) &&
        !ledger_play_ends(proof->ledger))
        proof->ledger = dull_find_fall(checker, proof->ledger, &proof->dull_fall);
}

static void report_no_end(Proof *proof, Checker *checker) {
    const char *advice = "The theorem needs play to end, so add `decreasing:`, with a whole number "
                         "that every move lowers and that is never negative.";
    const Brief *brief = argument_brief(proof->part.branches.items[0].argument);
    ExprList fixed = {0};
    for (size_t i = 0; i < brief->given.count; i++)
        if (is_fixed_in_play(proof->game, brief->given.items[i]))
            LIST_PUSH(checker->arena, &fixed, brief->given.items[i]);
    Witness witness;
    if (witness_find_endless(checker->arena, &brief->stage, &fixed, &witness))
        checker_report(checker, LINE_DOES_NOT_FOLLOW, "%s %s",
                       explain_endless(checker->arena, &witness), advice);
    else if (proof->dull_ran_out)
        checker_report(checker, LINE_UNDECIDED,
                       "The search for simple facts about this game stopped at its budget of %d "
                       "steps, so nothing shows that play ends. %s",
                       DULL_STEPS, advice);
    else
        checker_report(checker, LINE_UNDECIDED, "Nothing shows that play ends. %s", advice);
}

static void open_end(Proof *proof, Checker *checker) {
    headings_find_dull(proof, checker, true);
    section_open(proof, checker, (Heading){.kind = HEADING_END}, NULL);
    const Parts parts = heading_parts(checker->arena, proof->section.heading);
    part_open(proof, checker, &parts);
    if (!checker->only_reads && theorem_needs_an_end(ledger_theorem(proof->ledger)) &&
        !ledger_play_ends(proof->ledger))
        report_no_end(proof, checker);
}

void headings_take_qed(Proof *proof, Checker *checker) {
    const Heading *heading = proof->section.heading;
    if (!heading && !proof->theorem) {
        checker_report(checker, LINE_DOES_NOT_FOLLOW,
                       "There is no theorem or lemma for `qed` to end.");
        return;
    }
    const HeadingKind kind = heading ? heading->kind : HEADING_NONE;
    section_close(proof, checker);
    if (kind != HEADING_END && ledger_theorem(proof->ledger)) {
        open_end(proof, checker);
        section_close(proof, checker);
    }
    proof->over = kind != HEADING_LEMMA;
}

static bool induction_may_come(const Proof *proof, Checker *checker) {
    const Heading *open = proof->section.heading;
    if (!open || !is_plain(open) || open->counted || proof->part.branches.count == 0)
        return checker_out_of_place(
            checker, "`induction` is the first line under a lemma, or under a theorem with no "
                     "game. In a game, `invariant:` does its work.");
    if (proof->part.branches.items[0].trail)
        return checker_out_of_place(
            checker, "`induction` has to come first. Take back the lines above it, with `undo` "
                     "at the prompt, and write them after it.");
    return true;
}

bool headings_make_way(Proof *proof, Checker *checker, ClauseKind kind) {
    if (kind == CLAUSE_QED)
        return true;
    if (kind == CLAUSE_INDUCTION)
        return induction_may_come(proof, checker);
    const Heading *open = proof->section.heading;
    if (!ledger_theorem(proof->ledger))
        return checker_out_of_place(checker, "This heading belongs under a theorem about a game.");
    if (open && open->kind == HEADING_END)
        return checker_out_of_place(checker, "`end:` is the last heading. Move this one above it.");
    section_close(proof, checker);
    if (kind == CLAUSE_LOSING && !game_allows_losing(proof->game))
        return checker_out_of_place(checker,
                                    "`losing:` is for a game that is won by the `last mover` or "
                                    "the `stuck player`. Here, use an `invariant:`.");
    if (kind == CLAUSE_STRATEGY && proof->theorem->form != FORM_WINS)
        return checker_out_of_place(checker, "`strategy:` is for a theorem that says who `wins`.");
    if ((kind == CLAUSE_LOWERING || kind == CLAUSE_REPLAY) && proof->theorem->form != FORM_REACHES)
        return checker_out_of_place(checker,
                                    "This heading is for a theorem that begins `can reach`.");
    return kind == CLAUSE_END || ++proof->headings <= LIMIT_PROOF_HEADINGS ||
           checker_refuse_excess(checker, LIMIT_PROOF_HEADINGS, "headings");
}

static bool take_induction(Proof *proof, Checker *checker, const Statement *statement) {
    Heading heading = *proof->section.heading;
    heading.counted = statement->names.items[0];
    heading.base = statement->expr;
    if (expr_mentions(heading.base, heading.counted)) {
        checker_report(checker, LINE_DOES_NOT_FOLLOW,
                       "Where the induction starts cannot depend on %s.", heading.counted);
        return false;
    }
    proof->part = (OpenPart){0};
    section_open(proof, checker, heading, heading.subject);
    return true;
}

static bool take_lowering(Proof *proof, Checker *checker, const Statement *statement) {
    const Expr *kept = statement->expr ? statement->expr : expr_leaf(checker->arena, EXPR_TRUE);
    const Heading heading = {.kind = HEADING_LOWERING,
                             .subject = names_expand(checker, proof->names, kept, false),
                             .measure =
                                 names_expand(checker, proof->names, statement->measure, false)};
    if (!heading.subject || !heading.measure)
        return false;
    headings_find_dull(proof, checker, false);
    section_open(proof, checker, heading, kept);
    return true;
}

// Its moves go on from those of the `replay:` above it.
static bool take_replay(Proof *proof, Checker *checker, const Statement *statement) {
    Arena *arena = checker->arena;
    const Setup *setup = proposition_only_start(arena, proof->theorem);
    if (!setup)
        return checker_out_of_place(checker, "`replay:` needs just one start. Set each parameter "
                                             "above the theorem, as in `given N = 3`.");
    Heading heading = {.kind = HEADING_REPLAY};
    Board board = ledger_replayed(proof->ledger) ? *ledger_replayed(proof->ledger) : setup->start;
    const Pieces moves = pieces_split(arena, statement->name, ";");
    for (size_t i = 0; i < moves.count; i++) {
        const Board before = board;
        Move move;
        Error error;
        if (!move_read(arena, setup, &before, moves.items[i].text, &move, &error) ||
            !move_apply(arena, setup, &before, &move, &board, &error)) {
            checker_report(checker, LINE_DOES_NOT_FOLLOW,
                           "Move %zu, `%s`, cannot be made on the board %s. %s", before.moves + 1,
                           moves.items[i].text, board_text(arena, proof->game, &before),
                           error.cause);
            return false;
        }
        LIST_PUSH(arena, &heading.boards, board);
    }
    section_open(proof, checker, heading, NULL);
    section_close(proof, checker);
    return true;
}

static bool take_subject(Proof *proof, Checker *checker, HeadingKind kind, const Expr *typed) {
    Arena *arena = checker->arena;
    const Expr *subject = names_expand(checker, proof->names, typed, false);
    if (!subject)
        return false;
    headings_find_dull(proof, checker, false);
    if (kind == HEADING_INVARIANT && !expr_is_claim(subject))
        subject = expr_binary(arena, EXPR_EQUAL, subject, expr_unary(arena, EXPR_INITIAL, subject));
    section_open(proof, checker, (Heading){.kind = kind, .subject = subject}, typed);
    if (kind == HEADING_INVARIANT) {
        LIST_CLONE(arena, &proof->stated_facts);
        LIST_PUSH(arena, &proof->stated_facts, subject);
    }
    return true;
}

bool headings_take(Proof *proof, Checker *checker, const Statement *statement) {
    const Expr *subject = statement->expr;
    switch (statement->kind) {
    case CLAUSE_INVARIANT: return take_subject(proof, checker, HEADING_INVARIANT, subject);
    case CLAUSE_DECREASING: return take_subject(proof, checker, HEADING_DECREASING, subject);
    case CLAUSE_LOSING: return take_subject(proof, checker, HEADING_LOSING, subject);
    case CLAUSE_STRATEGY: return take_subject(proof, checker, HEADING_STRATEGY, subject);
    case CLAUSE_LOWERING: return take_lowering(proof, checker, statement);
    case CLAUSE_REPLAY: return take_replay(proof, checker, statement);
    case CLAUSE_INDUCTION: return take_induction(proof, checker, statement);
    case CLAUSE_END: open_end(proof, checker); return true;
    default: headings_take_qed(proof, checker); return true;
    }
}
