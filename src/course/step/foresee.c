#include "course/step/foresee.h"

#include "base/text.h"
#include "course/step/sample.h"
#include "game/rules/legal.h"
#include "game/search/oracle.h"
#include "game/search/solver.h"
#include "logic/values/print.h"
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

static bool is_always_won(Arena *arena, const Game *game, const char *kept, int player) {
    StringList lines = text_lines(
        arena,
        arena_format(arena, "from any board where %s\ntheorem: %s always wins\ninvariant: %s\nqed",
                     kept, game->players[player], kept));
    return proof_check(arena, &(ProofOptions){.game = game}, &lines).verdict == PROOF_PROVED;
}

// The game's proof is about its own starts. For a board of the learner's own, the checker may be
// able to prove who wins from a remainder of something that the game watches.
static bool remainder_names_winner(Foresight *sight, int *winner) {
    const Game *game = sight->setup->game;
    Arena *arena = arena_new();
    const Scene *scene = sight->setup->scene;
    Text plain = {.arena = arena};
    if (game->has_bag && sight->board.count > 0) {
        text_format(&plain, " and count >= 1%s",
                    mpz_sgn(sight->board.values[0]) >= 0 ? " and all(v: v >= 0)" : "");
    }
    bool named = false;
    for (size_t i = 0; !named && i < game->watch.count; i++) {
        for (int64_t modulus = 2; !named && modulus <= LARGEST_MODULUS; modulus++) {
            const Expr *term =
                expr_binary(arena, EXPR_MOD, game->watch.items[i], expr_int(arena, modulus));
            const char *value = sample_value(arena, term, scene);
            for (int player = 0; value && !named && player < 2; player++) {
                const char *kept = arena_format(arena, "%s = %s%s", print_expr(arena, term), value,
                                                text_string(&plain));
                named = is_always_won(arena, game, kept, player);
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

// Whether the lines of the game's proof also prove `always P` or `finally P` for these parameters.
static bool proof_shows(Foresight *sight, const char *when, const char *claim) {
    const Game *game = sight->game->rules;
    Arena *arena = arena_new();
    Source source;
    bool shown = false;
    if (game->proof_path && !sight->setup->own_board &&
        source_read(arena, game->proof_path, &source, NULL)) {
        Text theorem = {.arena = arena};
        text_format(&theorem, "theorem: %s ", when);
        for (const Binding *at = sight->setup->params; at; at = at->next)
            text_format(&theorem, "%s = %s implies ", at->name, arena_decimal(arena, at->value));
        text_format(&theorem, "(%s)", claim);
        for (size_t i = 0; i < source.lines.count; i++) {
            const char *line = text_trim(arena, source.lines.items[i]);
            if (after_words(line, "theorem") || starts_with(line, "theorem:"))
                source.lines.items[i] = text_string(&theorem);
            else if (after_words(line, "from any board"))
                source.lines.items[i] = "";
        }
        ProofOptions options = {.game = game, .path = game->proof_path};
        shown = proof_check(arena, &options, &source.lines).verdict == PROOF_PROVED;
    }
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
    if (proof_shows(sight, "always",
                    print_expr(arena, expr_unary(arena, EXPR_NOT, setup->game->goal))))
        return SEARCH_DONE;
    return sight->hurried
               ? status
               : search_goal_from(arena, setup, &sight->board, budget_full(), reach, error);
}

static SearchStatus search_finals(Arena *arena, const Foresight *sight, Budget budget,
                                  BoardList *finals, Error *error) {
    const Setup *setup = sight->setup;
    if (sight->board.moves > 0) {
        IntegerList values = board_entries(arena, &sight->board);
        setup = setup_from_values(arena, setup->game, setup->params, &values, error);
    }
    if (!setup)
        return SEARCH_FAULT;
    Solution solution;
    SearchStatus status = search_solve(arena, setup, budget, &solution, error);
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
    const char *value = NULL;
    while (board.moves <= LONGEST_PLAY &&
           legal_random(scratch, sight->setup, &board, &random, &move, &ignored)) {
        Board after;
        if (!move.rule)
            value = sample_value(arena, expr, board_scene(scratch, sight->setup, &board, NULL));
        if (!move.rule || !move_apply(scratch, sight->setup, &board, &move, &after, &ignored))
            break;
        board = after;
    }
    arena_free(scratch);
    if (!value)
        return NULL;
    const char *text = print_expr(arena, expr);
    const char *claim =
        expr_is_claim(expr)
            ? arena_format(arena, "%s(%s)", same_text(value, "true") ? "" : "not ", text)
            : arena_format(arena, "%s = %s", text, value);
    return proof_shows(sight, "finally", claim) ? value : NULL;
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
