// The inside of a Proof, for this folder only. A step works on its own copy.
#ifndef PROOF_STATE_H
#define PROOF_STATE_H

#include "proof/branch.h"

// The open part. A bare `move:` has a branch for each kind of move that it serves.
typedef struct {
    LIST(ProofBranch) branches; // empty when no part is open
    size_t line;
    const Expr *chain_end;
    bool admitted; // by `todo`
    bool muted;    // a line could not be taken, so what fails after it is not reported
} OpenPart;

// The open heading.
typedef struct {
    const Heading *heading; // NULL when none is open
    const Expr *typed;      // its claim or term, as it was written
    size_t line;
    Arguments done;
    bool admitted;
    bool excused; // what its closing checks has been reported already
} Section;

typedef struct KeptProblem {
    ProofProblem problem;
    const struct KeptProblem *older;
} KeptProblem;

typedef struct KeptLine {
    ProofLine line;
    const struct KeptLine *older;
} KeptLine;

struct Proof {
    const ProofOptions *options;
    const Library *library;
    // When a whole proof is being checked, one of these holds it; otherwise both are NULL.
    const StringList *all_lines;
    const ProofLines *all_trees;
    size_t line;
    const KeptLine *lines;
    const KeptProblem *problems;

    const Game *game;
    const Expr *any_board;
    const Expr *given;
    FunctionList functions; // that its own lines have defined
    const Lemma *lemmas;
    size_t lemma_count;
    const Proposition *theorem;
    const char *typed_theorem; // its words, if it came as text, even if they could not be read
    const Name *names;         // from a `let` outside every part
    const Ledger *ledger;
    size_t headings;
    Section section;
    OpenPart part;

    ExprList dull_facts;
    ExprList stated_facts;
    size_t stated_when_dull_tried;
    bool dull_ran_out; // of its budget, so they are not looked for again
    Surprises surprises;
    const Expr *dull_fall;
    bool vacuous;
    bool admitted;
    bool lost; // a line of the outline could not be taken, so nothing after it can be judged
    bool over;
};

const Proof *proof_open_with(Arena *arena, const ProofOptions *options, const Library *library);
Checker proof_checker(Arena *arena, const Proof *proof);

// What kind of statement begins a line of a whole proof, counting from 0, and for a `move` its
// rule. False past the last line, and when lines come one at a time.
bool proof_look_ahead(Arena *arena, const Proof *proof, size_t index, Statement *first);

// A statement is taken in two stages, so that a clause can be read between them, in the scope that
// it will have. The first checks that its kind may come here, and closes what it ends. Each is
// false if the proof cannot go on.
bool preamble_make_way(Proof *proof, Checker *checker, ClauseKind kind);
bool preamble_take(Proof *proof, Checker *checker, const Statement *statement);
bool headings_make_way(Proof *proof, Checker *checker, ClauseKind kind);
bool headings_take(Proof *proof, Checker *checker, const Statement *statement);
bool parts_make_way(Proof *proof, Checker *checker, ClauseKind opener);
bool parts_take(Proof *proof, Checker *checker, const Statement *statement);
bool steps_make_way(Proof *proof, Checker *checker, ClauseKind kind);
bool steps_take(Proof *proof, Checker *checker, const Statement *statement);

// headings.c
void headings_take_qed(Proof *proof, Checker *checker);
void section_open(Proof *proof, Checker *checker, Heading heading, const Expr *typed);
void section_close(Proof *proof, Checker *checker);
void headings_find_dull_invariants(Proof *proof, const Checker *checker); // on a budget
// Tries the dull facts again if there are new invariants; with `fall`, a decreasing quantity too.
void headings_find_dull(Proof *proof, const Checker *checker, bool fall);

// parts.c
bool heading_takes_replies(const Heading *heading);
void part_open(Proof *proof, Checker *checker, const Parts *parts);
void part_close(Proof *proof, Checker *checker);
Parts parts_left(Arena *arena, const Proof *proof); // that the open heading needs

// said.c: whether the lines have said the part's goal in some form.
bool branch_has_said_goal(const Checker *checker, const ProofBranch *branch);
bool branch_claims_agree(const ProofBranch *branch, const Expr *one, const Expr *other);

#endif
