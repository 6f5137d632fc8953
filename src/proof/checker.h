// Judges the obligations that one line brings, and keeps its problems.
#ifndef PROOF_CHECKER_H
#define PROOF_CHECKER_H

#include "proof/clause.h"
#include "proof/library.h"
#include "proof/proof.h"

typedef struct Lemma {
    const char *name;
    const Expr *claim; // NULL while it is being proved
    const struct Lemma *older;
} Lemma;

// What is being judged, and how. Callers change it for a while, and then put it back.
typedef struct {
    size_t line;            // where its problems are reported
    const Heading *heading; // may be NULL
    const Part *part;       // may be NULL
    const Expr *cited;      // the lemma after `by`, or NULL
    const char *swapped;    // "x and y", while lines are being repeated with two names swapped
    bool left_out;          // the part has no lines
    bool any_size;          // small steps are not asked for
    bool silent;            // a failure is counted and not reported
    bool only_refute;       // what is undecided after a short try is left for later
    bool glance;            // little effort is worth spending
} Focus;

typedef struct {
    Arena *arena;
    const ProofOptions *options;
    const Library *library;
    const Lemma *lemmas;
    Focus focus;
    ProofProblems problems;
    bool only_reads;     // nothing is tried, so every step leaves a gap
    bool already_failed; // an earlier line did, so the longest tries could not save the proof
    size_t failures;     // reported or not
    size_t steps_done;   // each `wlog` or `similarly` inside another doubles the lines to repeat
    size_t most_steps;
    const char *remark;
    const char *typed; // the line, straightened, which snippets point into; NULL for a tree
    Snippet clause;    // what follows the keyword of the clause that is being taken
} Checker;

ObligationSolver checker_solver(Checker *checker);

// A line gets one problem: the first, unless a later one shows it to be worse than undecided.
void checker_report(Checker *checker, LineResult result, const char *format, ...) PRINTF_LIKE(3, 4);
void checker_report_error(Checker *checker, const Error *error);

// These report what cannot be read, at a snippet or at the present clause, and return false.
bool checker_refuse_at(Checker *checker, Snippet at, Error *error);
bool checker_refuse(Checker *checker, const char *cause, const char *fix);
bool checker_refuse_excess(Checker *checker, int limit, const char *things);
// Reports a line that can be read and does not belong here, and returns false.
bool checker_out_of_place(Checker *checker, const char *message);

// For what is tried unasked, or only to see whether it would hold.
Checker checker_aside(const Checker *checker);

#endif
