// Functions that call themselves. The kernel does not ask that a definition be a good one. Where
// the measure is negative the value is unknown, and within the body a call whose measure is no
// lower counts as 0. So any definition at all describes some function, and none is a contradiction.
#ifndef TRUSTED_KERNEL_CALLS_H
#define TRUSTED_KERNEL_CALLS_H

#include "trusted/kernel/term.h"

// The function, which may be from anywhere, at some integers. At numbers it is worked out.
const Term *term_call(TermStore *store, const Function *function, size_t count,
                      const Term *const *args);

// What the definition says of a closed call; NULL if there is none.
const Term *call_definition(TermStore *store, const Term *call);

#endif
