// The named facts, which are the lemmas of lessons/facts.proof. Reading them proves nothing: a
// fact's proof is checked when a line cites it.
#ifndef PROOF_LIBRARY_H
#define PROOF_LIBRARY_H

#include "trusted/obligation/ledger.h"

typedef struct {
    const char *name;
    const char *statement;       // as it is written
    const char *about;           // the comment above it; may be ""
    StringList lines;            // from `lemma` to `qed`
    struct CheckedFact *checked; // so that its proof is checked once; may be NULL
} NamedFact;

typedef struct Library {
    LIST(NamedFact) facts;
    ExprList claims; // empty until library_parse
} Library;

// Empty if the file is missing or cannot be read.
Library library_read(Arena *arena);
void library_parse(Arena *arena, Library *library, const StringList *except);

const NamedFact *library_find(const Library *library, const char *name); // in any case; or NULL

// A ledger whose newest lemma is the fact; NULL if its proof does not check.
const Ledger *library_prove(Arena *arena, const Library *library, const NamedFact *fact);

#endif
