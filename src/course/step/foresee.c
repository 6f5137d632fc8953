#include "course/step/foresee.h"

#include "base/text.h"
#include "game/rules/legal.h"
#include "game/search/oracle.h"
#include "game/search/sample.h"
#include "game/search/solver.h"
#include "proof/proof.h"

enum { MOST_TIMED_BOARDS = 100000, LONGEST_PLAY = 5000, SURELY_TOO_MANY_ENTRIES = 200 };
enum { LARGEST_MODULUS = 4 };

static SearchStatus search_winner(const Foresight *sight, Budget budget, int *winner,
                                  Error *error) {
    WinnerSolver *solver = solver_new(sight->setup, budget);
    Outcome outcome = {.winner = NOBODY};
    SearchStatus status = solver_outcome(solver, &sight->board, &outcome, error);
    solver_free(solver);
    *winner = outcome.winner;
    return status;
}

static bool oracle_names_winner(Foresight *sight, int *winner) {
    OracleSource source = lesson_game_oracle(sight->game);
    const Oracle *oracle = source.get(source.context);
    bool named = oracle && oracle->winner(oracle->state, sight->setup, &sight->board, winner);
    sight->from_proof = sight->from_proof || named;
    return named;
}

// That a term or claim is what it is in this scene. NULL if it has no meaning there.
static const Expr *as_in_scene(Arena *arena, const Expr *expr, const Scene *scene) {
    bool holds = false;
    if (expr_is_claim(expr)) {
        if (eval_claim(expr, scene, &holds, NULL) != EVAL_OK)
            return NULL;
        return holds ? expr : expr_unary(arena, EXPR_NOT, expr);
    }
    mpq_t value;
    mpq_init(value);
    const Expr *number = NULL;
    if (eval_term(expr, scene, value, NULL) == EVAL_OK)
        number = expr_integer(arena, mpq_numref(value));
    if (number && integer_compare(mpq_denref(value), 1) != 0)
        number = expr_binary(arena, EXPR_RATIO, number, expr_integer(arena, mpq_denref(value)));
    mpq_clear(value);
    return number ? expr_binary(arena, EXPR_EQUAL, expr, number) : NULL;
}

// Adds that the bag is not empty and has no negative entry, as far as those hold in the scene.
static const Expr *with_plain_facts(Arena *arena, const Game *game, const Scene *scene,
                                    const Expr *claim) {
    const Expr *count = expr_binder(arena, EXPR_BAG_COUNT, "v", expr_leaf(arena, EXPR_TRUE));
    const Expr *facts[] = {
        expr_binary(arena, EXPR_AT_LEAST, count, expr_int(arena, 1)),
        expr_binder(arena, EXPR_BAG_ALL, "v",
                    expr_binary(arena, EXPR_AT_LEAST, expr_name(arena, "v"), expr_int(arena, 0))),
    };
    for (size_t i = 0; game_has_entries(game) && i < COUNT_OF(facts) && eval_holds(facts[i], scene);
         i++)
        claim = expr_binary(arena, EXPR_AND, claim, facts[i]);
    return claim;
}

static bool is_always_won(Arena *arena, const Game *game, const Expr *kept, int player) {
    const Proposition asked = {.game = game,
                               .any_board = kept,
                               .form = FORM_ALWAYS_WINS,
                               .claim = expr_leaf(arena, EXPR_TRUE),
                               .player = player};
    ProofLines lines = {0};
    lines_add(arena, &lines, (Statement){.kind = CLAUSE_INVARIANT, .expr = kept});
    lines_add(arena, &lines, (Statement){.kind = CLAUSE_QED});
    return lines_prove(&(ProofOptions){0}, &asked, &lines);
}

// The game's proof is about its own starts. For a board of the learner's own, the checker may be
// able to prove who wins from a remainder of something that the game watches.
static bool remainder_names_winner(Foresight *sight, int *winner) {
    const Game *game = sight->setup->game;
    Arena *arena = arena_new();
    const Scene *scene = sight->setup->scene;
    bool named = false;
    for (size_t i = 0; !named && i < game->watch.count; i++) {
        for (int64_t modulus = 2; !named && modulus <= LARGEST_MODULUS; modulus++) {
            const Expr *term =
                expr_binary(arena, EXPR_MOD, game->watch.items[i], expr_int(arena, modulus));
            const Expr *kept = as_in_scene(arena, term, scene);
            for (int player = 0; kept && !named && player < 2; player++) {
                named =
                    is_always_won(arena, game, with_plain_facts(arena, game, scene, kept), player);
                *winner = player;
            }
        }
    }
    arena_free(arena);
    sight->from_proof = sight->from_proof || named;
    return named;
}

SearchStatus foresee_winner(Foresight *sight, int *winner, Error *error) {
    if (sight->board.count > SURELY_TOO_MANY_ENTRIES && oracle_names_winner(sight, winner))
        return SEARCH_DONE;
    SearchStatus status = search_winner(sight, budget_quick(), winner, error);
    if (status != SEARCH_OVER_BUDGET)
        return status;
    bool at_own_start = sight->setup->own_board && sight->board.moves == 0;
    if (oracle_names_winner(sight, winner) ||
        (at_own_start && remainder_names_winner(sight, winner)))
        return SEARCH_DONE;
    return sight->hurried ? status : search_winner(sight, budget_full(), winner, error);
}

const Expr *foresee_for_params(Arena *arena, const Binding *params, const Expr *claim) {
    if (!params)
        return claim;
    const Expr *fixed = expr_binary(arena, EXPR_EQUAL, expr_name(arena, params->name),
                                    expr_integer(arena, params->value));
    return expr_binary(arena, EXPR_IMPLIES, fixed, foresee_for_params(arena, params->next, claim));
}

// Whether the lines of the game's proof also prove `always P` or `finally P` for these parameters.
static bool proof_shows(Foresight *sight, TheoremForm form, const Expr *claim) {
    const Game *game = sight->game->rules;
    if (!game->proof_path || sight->setup->own_board)
        return false;
    Arena *arena = arena_new();
    const Proposition asked = {.game = game,
                               .form = form,
                               .claim = foresee_for_params(arena, sight->setup->params, claim)};
    const ProofOptions options = {.game = game, .path = game->proof_path};
    const ProofLines lines = proof_lines(arena, proof_check_file(arena, &options).proof);
    const bool shown = lines_prove(&options, &asked, &lines);
    arena_free(arena);
    sight->from_proof = sight->from_proof || shown;
    return shown;
}

SearchStatus foresee_goal(Arena *arena, Foresight *sight, Reach *reach, Error *error) {
    const Setup *setup = sight->setup;
    SearchStatus status =
        search_goal_from(arena, setup, &sight->board, budget_quick(), reach, error);
    if (status != SEARCH_OVER_BUDGET)
        return status;
    if (proof_shows(sight, FORM_ALWAYS, expr_unary(arena, EXPR_NOT, setup->game->goal)))
        return SEARCH_DONE;
    return sight->hurried
               ? status
               : search_goal_from(arena, setup, &sight->board, budget_full(), reach, error);
}

static SearchStatus search_finals(Arena *arena, const Foresight *sight, Budget budget,
                                  BoardList *finals, Error *error) {
    const Setup *setup = sight->setup;
    Setup from_here = *setup;
    from_here.start = sight->board;
    from_here.own_board |= sight->board.moves > 0;
    Solution solution;
    SearchStatus status = search_solve(arena, &from_here, budget, &solution, error);
    *finals = solution.finals;
    return status;
}

SearchStatus foresee_finals(Arena *arena, const Foresight *sight, BoardList *finals, Error *error) {
    return search_finals(arena, sight, sight->hurried ? budget_quick() : budget_full(), finals,
                         error);
}

static SearchStatus add_next_boards(Arena *arena, const Setup *setup, const Board *board,
                                    BoardList *next, Error *error) {
    MoveList moves = {0};
    LegalStatus status = legal_list(arena, setup, board, MOST_TIMED_BOARDS, &moves, error);
    if (status != LEGAL_DONE)
        return status == LEGAL_FAULT ? SEARCH_FAULT : SEARCH_OVER_BUDGET;
    for (size_t i = 0; i < moves.count; i++) {
        Board after;
        if (!move_apply(arena, setup, board, &moves.items[i], &after, error))
            return SEARCH_FAULT;
        LIST_PUSH(arena, next, after);
    }
    return SEARCH_DONE;
}

// Search merges equal boards, and so forgets how many moves a play took. This goes a move at a
// time, and gives each final board once for each length of play that ends on it.
static SearchStatus timed_finals(Arena *arena, const Foresight *sight, BoardList *finals,
                                 Error *error) {
    BoardList level = {0};
    LIST_PUSH(arena, &level, sight->board);
    for (size_t entries = 0; level.count > 0;) {
        BoardList next = {0};
        boards_sort(&level);
        for (size_t i = 0; i < level.count; i++) {
            if (i > 0 && board_compare(&level.items[i - 1], &level.items[i]) == 0)
                continue;
            size_t before = next.count;
            if (level.items[i].count > SURELY_TOO_MANY_ENTRIES || entries > MOST_TIMED_BOARDS)
                return SEARCH_OVER_BUDGET;
            SearchStatus status =
                add_next_boards(arena, sight->setup, &level.items[i], &next, error);
            if (status != SEARCH_DONE)
                return status;
            if (next.count == before)
                LIST_PUSH(arena, finals, level.items[i]);
            entries += next.count - before;
        }
        level = next;
    }
    return SEARCH_DONE;
}

// One random play suggests the value, and the proof has to show that all plays agree.
static const char *proved_ending(Arena *arena, Foresight *sight, const Expr *expr) {
    if (!sight->game->rules->proof_path || sight->board.count > LONGEST_PLAY)
        return NULL;
    Arena *scratch = arena_new();
    Board board = sight->board;
    Random random = {1};
    Move move = {0};
    Error ignored;
    const Scene *end = NULL;
    while (board.moves <= LONGEST_PLAY &&
           legal_random(scratch, sight->setup, &board, &random, &move, &ignored)) {
        Board after;
        if (!move.rule)
            end = board_scene(scratch, sight->setup, &board, NULL);
        if (!move.rule || !move_apply(scratch, sight->setup, &board, &move, &after, &ignored))
            break;
        board = after;
    }
    const Expr *claim = end ? as_in_scene(scratch, expr, end) : NULL;
    const char *value =
        claim && proof_shows(sight, FORM_FINALLY, claim) ? sample_value(arena, expr, end) : NULL;
    arena_free(scratch);
    return value;
}

SearchStatus foresee_endings(Arena *arena, Foresight *sight, const Expr *expr, StringList *values,
                             Error *error) {
    Arena *scratch = arena_new();
    BoardList finals = {0};
    bool timed = expr_contains(expr, EXPR_MOVES);
    SearchStatus status = timed ? timed_finals(scratch, sight, &finals, error)
                                : search_finals(scratch, sight, budget_quick(), &finals, error);
    const char *proved = status == SEARCH_OVER_BUDGET ? proved_ending(arena, sight, expr) : NULL;
    if (proved) {
        LIST_PUSH(arena, values, proved);
        finals.count = 0;
        status = SEARCH_DONE;
    } else if (status == SEARCH_OVER_BUDGET && !timed && !sight->hurried) {
        status = foresee_finals(scratch, sight, &finals, error);
    }
    for (size_t i = 0; status == SEARCH_DONE && i < finals.count && values->count < 2; i++) {
        const Board *last = &finals.items[i];
        const char *value =
            sample_value(scratch, expr, board_scene(scratch, sight->setup, last, NULL));
        if (!value) {
            error_set(error, "This has no meaning when play ends on %s.",
                      board_text(scratch, sight->game->rules, last));
            status = SEARCH_FAULT;
        } else if (!strings_contain(values, value)) {
            LIST_PUSH(arena, values, arena_string(arena, value));
        }
    }
    arena_free(scratch);
    return status;
}
