// What to say when an obligation is not met: a different message for each way that it can fail.
#ifndef PROOF_EXPLAIN_H
#define PROOF_EXPLAIN_H

#include "proof/checker.h"
#include "proof/witness.h"

const char *explain_refuted(Arena *arena, const Focus *focus, const Enquiry *question,
                            const Witness *witness);
const char *explain_undecided(Arena *arena, const Focus *focus, const Obligation *obligation);
// The first sentence; what kind of step is missing follows it.
const char *explain_too_big(Arena *arena, const Focus *focus, const Enquiry *question);
const char *explain_endless(Arena *arena, const Witness *witness);

// The line that opens a part, such as "move left:"; NULL for PART_CLAIM.
const char *explain_opener(Arena *arena, const Part *part);

#endif
