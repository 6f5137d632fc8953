// The lines of one part: a run of steps, with perhaps a block open at its end that holds more runs.
// A branch never changes. `wlog`, `similarly` and `let` are spelt out here, so that the trusted
// argument meets nothing but claims, cases and suppositions.
#ifndef PROOF_BRANCH_H
#define PROOF_BRANCH_H

#include "proof/names.h"
#include "proof/statement.h"

typedef struct Trail {
    Statement statement;
    const struct Trail *older;
} Trail;

typedef struct Block Block;

typedef struct {
    const Argument *argument; // as it stood before the open block
    const Name *names;
    const Trail *trail; // every statement since the branch began, those of its blocks included
    const Block *block; // or NULL
} Branch;

typedef struct {
    Statement opener;
    const Expr *condition; // spelt out
    Branch lines;
} Case;

struct Block {
    ClauseKind kind;          // CLAUSE_CASE, CLAUSE_WLOG or CLAUSE_SUPPOSE
    LIST(const Case *) cases; // the last is open, and only CLAUSE_CASE has more than one
};

Branch branch_begin(Arena *arena, const Argument *argument, const Name *names);
Branch branch_take(Checker *checker, const Branch *branch, Statement statement);

// Closes the open blocks, with `claim` shown in each case; with NULL, the part's goal.
const Argument *branch_conclude(Checker *checker, const Branch *branch, const Expr *claim);

// Closes the branch's open supposition, which must have led to a contradiction in every case.
Branch branch_refute(Checker *checker, const Branch *branch);
// Whether that block holds cases, and the last of them has ended in `contradiction`.
bool branch_is_spent(const Branch *branch);

const Case *block_open_case(const Block *block);
const Branch *branch_innermost(const Branch *branch);

// The two numbers that "the bigger one" chooses between; empty if there are not two.
StringList branch_pair(Arena *arena, const Branch *branch);

#endif
