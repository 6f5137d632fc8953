#include "support/proofs.h"

#include "base/text.h"

ProofOutcome proof_in_text(const Game *game, const char *text) {
    const StringList lines = text_lines(test_arena(), text);
    const ProofOptions options = {.game = game, .path = "tests/cases/games/test.proof"};
    return proof_check(test_arena(), &options, &lines);
}

void check_proof(const Game *game, const char *text, ProofVerdict verdict, size_t line,
                 const char *words) {
    const ProofOutcome outcome = proof_in_text(game, text);
    const ProofProblems *problems = &outcome.problems;
    if (outcome.verdict == verdict && problems->count == (words != NULL) &&
        (!words ||
         (problems->items[0].line == line && text_has(problems->items[0].message, words))))
        return;
    for (size_t i = 0; i < problems->count; i++)
        print_error("line %zu: %s\n", problems->items[i].line, problems->items[i].message);
    fail_msg("verdict %d, and %d was expected with \"%s\" at line %zu, of\n%s", outcome.verdict,
             verdict, words ? words : "no problem", line, text);
}
