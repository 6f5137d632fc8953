// The lines of one part: a run of steps, with perhaps a block open at its end that holds more runs.
// A branch never changes. `wlog`, `similarly` and `let` are spelt out here, so that the trusted
// argument meets nothing but claims, cases and suppositions.
#ifndef PROOF_BRANCH_H
#define PROOF_BRANCH_H

#include "proof/names.h"
#include "proof/statement.h"

typedef struct LineTrail {
    Statement statement;
    const struct LineTrail *older;
} LineTrail;

typedef struct ProofBlock ProofBlock;

typedef struct {
    const Argument *argument; // as it stood before the open block
    const Name *names;
    const LineTrail *trail;  // every statement since the branch began, those of its blocks included
    const ProofBlock *block; // or NULL
} ProofBranch;

typedef struct {
    Statement opener;
    const Expr *condition; // spelt out
    ProofBranch lines;
} ProofCase;

struct ProofBlock {
    ClauseKind kind;               // CLAUSE_CASE, CLAUSE_WLOG or CLAUSE_SUPPOSE
    LIST(const ProofCase *) cases; // the last is open, and only CLAUSE_CASE has more than one
};

ProofBranch branch_begin(Arena *arena, const Argument *argument, const Name *names);
ProofBranch branch_take(Checker *checker, const ProofBranch *branch, Statement statement);

// Closes the open blocks, with `claim` shown in each case; with NULL, the part's goal.
const Argument *branch_conclude(Checker *checker, const ProofBranch *branch, const Expr *claim);

// Closes the branch's open supposition, which must have led to a contradiction in every case.
ProofBranch branch_refute(Checker *checker, const ProofBranch *branch);
// Whether that block holds cases, and the last of them has ended in `contradiction`.
bool branch_is_spent(const ProofBranch *branch);

const ProofCase *block_open_case(const ProofBlock *block);
const ProofBranch *branch_innermost(const ProofBranch *branch);

// The two numbers that "the bigger one" chooses between; empty if there are not two.
StringList branch_pair(Arena *arena, const ProofBranch *branch);

#endif
