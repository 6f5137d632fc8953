#include "tutor/discover/settle.h"

#include "base/text.h"
#include "proof/proven.h"
#include "proof/theorem.h"
#include "tutor/discover/discover.h"
#include "tutor/discover/endings.h"

// The discovered proof, checked afresh; NULL if there is none.
static const Proof *discovered_proof(Arena *arena, const Setup *setup) {
    const Discovery discovery = discover(arena, setup);
    if (!discovery.proof)
        return NULL;
    const StringList lines = text_lines(arena, discovery.proof);
    return proof_check(arena, &(ProofOptions){.game = setup->game, .quick = true}, &lines).proof;
}

const char *settle_never(Arena *arena, const Setup *setup, const Expr *claim) {
    if (setup->own_board)
        return NULL;
    // The same rules, as a puzzle whose goal is the claim.
    Game *puzzle = arena_copy(arena, setup->game, 1, sizeof *puzzle);
    puzzle->goal = claim;
    puzzle->ending = ENDING_NONE;
    puzzle->win_claims.count = 0;
    puzzle->players[0] = puzzle->players[1] = NULL;
    Setup start = *setup;
    start.game = puzzle;
    const Proposition asked = {
        .game = puzzle, .form = FORM_NEVER, .claim = ending_goal_from(arena, &start)};
    const Proof *proof = discovered_proof(arena, &start);
    if (!proof)
        return NULL;
    const ProofLines lines = proof_lines(arena, proof);
    return lines_prove(&(ProofOptions){.quick = true}, &asked, &lines) ? theorem_text(arena, &asked)
                                                                       : NULL;
}

const Oracle *settle_winner(Arena *arena, const Setup *setup) {
    const Proof *proof = discovered_proof(arena, setup);
    return proof ? proof_oracle(arena, proof) : NULL;
}
