// The lines of a proof, as trees. A typed line is read into these once, and code that makes a proof
// builds them. They are as they were written: `let` names are not yet spelt out.
#ifndef PROOF_STATEMENT_H
#define PROOF_STATEMENT_H

#include "proof/clause.h"
#include "trusted/obligation/proposition.h"

typedef struct {
    ClauseKind kind; // never CLAUSE_CHAIN
    // Its claim or term: a heading's subject, an induction's base, a reply's `when`. NULL if it has
    // none, as for `suppose not`.
    const Expr *expr;
    StringList names;       // what `let`, `obtain` or `use` declares; an induction's variable
    const char *name;       // of a lemma; the game, as a `game` line gives it; a replay's moves
    const char *cited;      // the name after `by`, or NULL
    FunctionList functions; // that a `define` line defines, or a lemma or theorem before its claim
    size_t level;           // of a case; or a reply's word

    const Game *game;           // of a `game` line; with it, a reply leaves its only move unnamed
    const Proposition *theorem; // of a `theorem:` line, with the conditions above it
    const MoveRule *rule;       // of a `move` or `reply`; NULL for a bare `move:`
    ExprList values;            // a reply's, one for each of rules_move_names; some may be NULL
    const MoveRule *answers;    // the kind of move that a strategy's reply follows
    const Expr *measure;        // what `lowering:` lowers; `expr` is what it keeps, or NULL

    // Set as it is taken.
    size_t line;
    bool refused; // it has brought its one problem already
} Statement;

typedef LIST(Statement) Statements;
typedef Statements ProofLine; // in the order of checking; empty for a blank line or a comment
typedef LIST(ProofLine) ProofLines;

void lines_add(Arena *arena, ProofLines *lines, Statement statement); // as a line of its own
void lines_add_theorem(Arena *arena, ProofLines *lines,
                       const Proposition *theorem); // conditions too

// These read back as the same trees, in the same place in a proof.
const char *statement_text(Arena *arena, const Statement *statement);
const char *proof_line_text(Arena *arena, const ProofLine *line);
const char *proof_lines_text(Arena *arena, const ProofLines *lines); // not indented

// What a next line that begins with `=` would go on from, or NULL.
const Expr *statement_chain_end(const Statement *statement);

Statement statement_swapped(Arena *arena, const Statement *statement, const StringList *pair);

#endif
