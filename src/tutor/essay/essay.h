// Reads a proof about integers as a textbook writes it, and hands its steps to the checker.
// Untrusted: a misreading can only refuse a proof, since the checker proves the theorem as stated.
#ifndef TUTOR_ESSAY_ESSAY_H
#define TUTOR_ESSAY_ESSAY_H

#include "proof/proof.h"

// Like proof_check, but a text that is not in the language of lines is read as prose.
// With `mark`, an argument with a flaw is wrong even if its theorem is true.
ProofOutcome essay_check(Arena *arena, const ProofOptions *options, const StringList *lines,
                         bool mark);
ProofOutcome essay_check_file(Arena *arena, const ProofOptions *options, bool mark);

#endif
