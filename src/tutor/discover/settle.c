#include "tutor/discover/settle.h"

#include "proof/proven.h"
#include "proof/theorem.h"
#include "tutor/discover/discover.h"
#include "tutor/discover/endings.h"
#include "tutor/discover/place_terms.h"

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
    const Discovery found = discover(arena, &start);
    Proposition asked = {.game = puzzle, .form = FORM_NEVER, .claim = claim};
    if (found.theorem && found.theorem->given)
        asked.given = params_have_values(arena, setup);
    else if (found.theorem && !expr_same(found.theorem->claim, claim))
        asked.claim = ending_goal_from(arena, &start);
    return found.theorem && lines_prove(&(ProofOptions){.quick = true}, &asked, &found.proof)
               ? theorem_text(arena, &asked)
               : NULL;
}

const Oracle *settle_winner(Arena *arena, const Setup *setup) {
    const Discovery found = discover(arena, setup);
    if (!found.theorem)
        return NULL;
    const ProofOptions options = {.game = setup->game, .quick = true};
    return proof_oracle(arena, proof_check_lines(arena, &options, &found.proof).proof);
}
