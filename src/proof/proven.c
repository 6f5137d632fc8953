#include "proof/proven.h"

#include "proof/named_move.h"
#include "proof/state.h"

typedef struct {
    const Ledger *ledger;
    bool no_draws;
} Proven;

static const Ledger *ledger_of(const void *state) {
    const Proven *proven = state;
    return proven->ledger;
}

// By the winner's own claims, the other player has won wherever the first has not.
static bool has_no_draws(const Game *game) {
    if (game->ending != ENDING_CLAIMS)
        return true;
    Arena *arena = arena_new();
    ExprList claims = {0};
    for (size_t i = 0; i < game->win_claims.count; i++)
        LIST_PUSH(arena, &claims, game->win_claims.items[i].claim);
    const Enquiry question = {.stage = {.game = game}, .goal = expr_any_of(arena, &claims)};
    Checker checker = {.arena = arena, .options = &(ProofOptions){0}, .focus.silent = true};
    const ObligationSolver solver = checker_solver(&checker);
    const bool none = question_is_shown(&question, &solver);
    arena_free(arena);
    return none;
}

// Who the theorem says wins from this start.
static bool theorem_winner(const Proven *proven, const Scene *start, int *winner) {
    const Proposition *theorem = ledger_theorem(proven->ledger);
    bool condition = false;
    if (eval_claim(theorem->claim, start, &condition, NULL) != EVAL_OK)
        return false;
    *winner = condition ? theorem->player : 1 - theorem->player;
    return condition || (theorem->both_ways && proven->no_draws);
}

static bool params_are_allowed(const Game *game, const Binding *params) {
    for (size_t i = 0; i < game->params.count; i++) {
        const Param *param = &game->params.items[i];
        mpz_srcptr value = binding_find(params, param->name);
        if (!value || (param->min && mpz_cmp(value, param->min) < 0) ||
            (param->max && mpz_cmp(value, param->max) > 0))
            return false;
    }
    return true;
}

static bool covers(const Proposition *theorem, const Setup *setup) {
    if (setup->game != theorem->game || !params_are_allowed(theorem->game, setup->params))
        return false;
    if (theorem->given && !eval_holds(theorem->given, setup->scene))
        return false;
    if (theorem->any_board ? !eval_holds(theorem->any_board, setup->scene) : setup->own_board)
        return false;
    return theorem->both_ways || eval_holds(theorem->claim, setup->scene);
}

static bool answer_winner(const void *state, const Setup *setup, const Board *board, int *winner) {
    const Ledger *ledger = ledger_of(state);
    const Proposition *theorem = ledger_theorem(ledger);
    if (!covers(theorem, setup))
        return false;
    if (ledger_has_strategy(ledger) && board->moves > 0)
        return false;
    // Without losing boards, the proof has shown who wins every play.
    if (!ledger_ends_by_losing(ledger))
        return theorem_winner(state, setup->scene, winner);
    Arena *arena = arena_new();
    bool losing = false;
    const bool known = eval_claim(ledger_losing(ledger), board_scene(arena, setup, board, NULL),
                                  &losing, NULL) == EVAL_OK;
    arena_free(arena);
    *winner = losing ? 1 - board_turn(board) : board_turn(board);
    return known;
}

static bool answer_start_winner(const void *state, const Binding *params, int *winner) {
    const Proposition *theorem = ledger_theorem(ledger_of(state));
    if (theorem->any_board || expr_contains(theorem->claim, EXPR_INITIAL))
        return false;
    return params_are_allowed(theorem->game, params) &&
           (!theorem->given || eval_holds(theorem->given, &(Scene){.names = params})) &&
           theorem_winner(state, &(Scene){.names = params}, winner);
}

static bool reply_values(Arena *arena, const Part *reply, const Scene *scene, Move *move) {
    mpz_srcptr *values = ARENA_ARRAY(arena, mpz_srcptr, reply->values.count);
    mpz_t value;
    mpz_init(value);
    bool known = true;
    for (size_t i = 0; i < reply->values.count && known; i++) {
        known = eval_integer(reply->values.items[i], scene, value, NULL) == EVAL_OK;
        values[i] = arena_integer(arena, value);
    }
    mpz_clear(value);
    *move = (Move){.rule = reply->rule, .values = values};
    return known;
}

static bool make_reply(Arena *arena, const Setup *setup, const Board *board, const Part *reply,
                       const Scene *scene, Move *move) {
    if (game_has_entries(setup->game))
        return move_find(arena, setup, board,
                         &(MoveWanted){reply->rule, reply->values, reply->when, scene, false},
                         move);
    return eval_holds(reply->when, scene) && reply_values(arena, reply, scene, move) &&
           move_is_legal(setup, board, move, NULL);
}

static bool answer_reply(const void *state, Arena *arena, const Setup *setup, const Board *board,
                         Move *move) {
    const Ledger *ledger = ledger_of(state);
    int winner;
    if (!ledger_ends_by_losing(ledger) || !answer_winner(state, setup, board, &winner) ||
        winner != board_turn(board))
        return false;
    const Scene *scene = board_scene(arena, setup, board, NULL);
    const Parts replies = ledger_replies(ledger);
    for (size_t i = 0; i < replies.count; i++)
        if (make_reply(arena, setup, board, &replies.items[i], scene, move))
            return true;
    return false;
}

const Oracle *proof_oracle(Arena *arena, const Proof *proof) {
    const Proposition *theorem = ledger_theorem(proof->ledger);
    if (!theorem || !theorem_names_a_winner(theorem) || !proof_proves(proof, theorem))
        return NULL;
    const Proven proven = {proof->ledger, theorem->both_ways && has_no_draws(theorem->game)};
    const Oracle oracle = {arena_copy(arena, &proven, 1, sizeof proven),
                           proof_outcome(arena, proof).theorem, answer_winner, answer_start_winner,
                           answer_reply};
    return arena_copy(arena, &oracle, 1, sizeof oracle);
}

const Oracle *proof_oracle_for_game(Arena *arena, const Game *game, ProofOutcome *outcome) {
    ProofOutcome own;
    outcome = outcome ? outcome : &own;
    *outcome = (ProofOutcome){.verdict = PROOF_UNKNOWN};
    if (!game->proof_path)
        return NULL;
    *outcome = proof_check_file(arena, &(ProofOptions){.game = game, .path = game->proof_path});
    return proof_oracle(arena, outcome->proof);
}
