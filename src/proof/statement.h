// One step of a part, as it was written: its `let` names are not yet spelt out.
#ifndef PROOF_STATEMENT_H
#define PROOF_STATEMENT_H

#include "proof/reader.h"

typedef struct {
    ClauseKind kind;   // a step's kind, but never CLAUSE_CHAIN
    const Expr *expr;  // NULL for `suppose not`, and for a step with no claim or term
    StringList names;  // what `let`, `obtain` or `use` declares
    const char *cited; // the name after `by`, or NULL
    size_t level;      // of a case
    size_t line;
    bool refused; // it has brought its one problem already
} Statement;

typedef LIST(Statement) Statements;

// A clause is usually one statement. `chain_end` is what a leading `=` goes on from, or NULL.
// False after reporting a problem.
bool statements_read(LineReader *reader, const Clause *clause, const Expr *chain_end,
                     Statements *statements);

// What a next line that begins with `=` would go on from, or NULL.
const Expr *statement_chain_end(const Statement *statement);

Statement statement_swapped(Arena *arena, const Statement *statement, const StringList *pair);

#endif
