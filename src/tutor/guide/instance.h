// Tells a worked example from a line in plain numbers that the argument needs.
#ifndef TUTOR_GUIDE_INSTANCE_H
#define TUTOR_GUIDE_INSTANCE_H

#include "proof/proof.h"

// The proof's statements in order, but for its lone examples. Those about a game all stay.
Statements instance_free_statements(Arena *arena, const Proof *proof);
bool instance_ends_proof(Arena *arena, const Proof *proof); // its last line is only such examples

#endif
