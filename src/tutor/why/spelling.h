// Writes the kernel's terms as a person would: x > y for x - y - 1 >= 0, and a letter for each
// witness.
#ifndef TUTOR_WHY_SPELLING_H
#define TUTOR_WHY_SPELLING_H

#include "trusted/kernel/term.h"
#include "trusted/kernel/theorem.h"

typedef struct {
    Arena *arena;
    StringList taken;
    TermList witnesses;
    StringList letters; // one for each witness
    StringList bound;   // the variables of the binders around the term in hand, outermost first
    size_t visits;
} Spelling;

Spelling spelling_for(Arena *arena, const Sequent *sequent);

const char *spelling_new_letter(Spelling *spelling); // for a quotient or a witness

// A closed term, atom or claim.
const Expr *spell_as_expr(Spelling *spelling, const Term *term);
const char *spell(Spelling *spelling, const Term *term);
// A polynomial compared with 0, just as it stands.
const char *spell_comparison(Spelling *spelling, TermKind kind, const Term *poly);

#endif
