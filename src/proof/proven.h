// A checked proof as an oracle: it names the winner, and a winning reply, on boards too large to
// search. It says only what the theorem states, and only for starts that the theorem covers.
#ifndef PROOF_PROVEN_H
#define PROOF_PROVEN_H

#include "game/search/oracle.h"
#include "proof/proof.h"

// NULL unless the proof is proved and its theorem is about who wins. The oracle lives in `arena`,
// and the proof must outlive it.
const Oracle *proof_oracle(Arena *arena, const Proof *proof);

// Checks the file that the game's `proof:` key names against the game's present rules, which takes
// some milliseconds. NULL if there is none or it gives no oracle. `outcome`, which may be NULL,
// tells how the check went; its `proof` is NULL when there is no such key.
const Oracle *proof_oracle_for_game(Arena *arena, const Game *game, ProofOutcome *outcome);

#endif
