// Proofs for tests, written as one text. A `game` line names a file in tests/cases/games.
#ifndef TESTS_PROOFS_H
#define TESTS_PROOFS_H

#include "proof/proof.h"
#include "support/test.h"

// With a game, it needs no `game` line.
ProofOutcome proof_in_text(const Game *game, const char *text);

#define assert_proved(game, text) check_proof((game), (text), PROOF_PROVED, 0, NULL)
// Exactly one problem, at this line, with these words in its message.
#define assert_wrong(game, text, line, words)                                                      \
    check_proof((game), (text), PROOF_WRONG, (line), (words))
void check_proof(const Game *game, const char *text, ProofVerdict verdict, size_t line,
                 const char *words);

#endif
