// The names that a proof's lines have brought in, and what the abbreviations among them stand for.
#ifndef PROOF_NAMES_H
#define PROOF_NAMES_H

#include "proof/checker.h"

// A list, from the newest name to the oldest.
typedef struct Name {
    const char *name;
    const Expr *value; // of an abbreviation, spelt out; otherwise NULL
    bool yields;       // a goal's "for all" variable, which a line may take for a name of its own
    const struct Name *older;
} Name;

const Name *names_add(Arena *arena, const Name *older, Name name);
const Name *names_find(const Name *names, const char *name); // NULL if absent
void names_add_to_scope(Arena *arena, const Name *names, Scope *scope);

// With its abbreviations spelt out. NULL after reporting that it is too large, or has a prime
// where none can stand.
const Expr *names_expand(Checker *checker, const Name *names, const Expr *expr, bool has_move);

#endif
