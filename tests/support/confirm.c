#include "support/confirm.h"

#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "game/rules/change.h"
#include "game/rules/legal.h"
#include "language/vocabulary/phrases.h"
#include "logic/prover/define.h"
#include "logic/values/print.h"
#include "proof/proof.h"
#include "support/chance.h"
#include "support/test.h"

enum { SMALL_BOARD = 16, MOST_GROWTH = 30 }; // listing the moves of a larger one is slow
enum { STARTS = 40, BOARDS_FROM_A_START = 250, MOST_MOVES = 40, DEEPEST = 30, VALUE_TRIES = 400 };

typedef struct {
    Arena *arena;
    const Game *game;
    const Expr *any_board;
    const Expr *given;
    const Expr *reachable;
    const Expr *always;
    const Expr *finally;
    const Expr *condition; // of a theorem about who wins
    int player;
    bool every_play;
    bool both_ways;
    const Setup *setup;
    size_t boards_left;
    const char *fault;
} Review;

typedef struct {
    bool complete;
    bool can_force;
    bool always_wins;
} Result;

typedef struct Path {
    const Board *board;
    const struct Path *before;
} Path;

static const char *line_after(const StringList *lines, const char *words) {
    for (size_t i = 0; i < lines->count; i++) {
        const char *rest = said_after(lines->items[i], words);
        if (rest)
            return rest + (*rest == ':');
    }
    return NULL;
}

static const Expr *claim_in(Review *review, const char *text) {
    Scope scope = review->game ? game_board_scope(review->arena, review->game) : (Scope){0};
    Reading reading;
    if (define_and_parse(review->arena, text, &scope, WANT_CLAIM, &reading, NULL))
        return reading.expr;
    review->fault = "its theorem cannot be read";
    return expr_leaf(review->arena, EXPR_TRUE);
}

static void read_theorem(Review *review, const char *text) {
    if (said_after(text, "always")) {
        review->always = claim_in(review, said_after(text, "always"));
    } else if (said_after(text, "never")) {
        review->always =
            expr_unary(review->arena, EXPR_NOT, claim_in(review, said_after(text, "never")));
    } else if (said_after(text, "can reach")) {
        review->reachable = claim_in(review, said_after(text, "can reach"));
    } else if (said_after(text, "finally")) {
        review->finally = claim_in(review, said_after(text, "finally"));
    } else {
        review->player = said_after(text, review->game->players[0]) ? 0 : 1;
        review->every_play = strstr(text, "always wins") != NULL;
        const char *rest = said_after(strstr(text, "wins"), "wins");
        review->both_ways = said_after(rest, "iff") != NULL;
        review->condition =
            claim_in(review, *rest ? said_after(rest, review->both_ways ? "iff" : "if") : "0 = 0");
    }
}

// A claim with no meaning fails; one that cannot be worked out does not.
static bool fails(const Expr *claim, const Scene *scene) {
    bool holds = true;
    const EvalStatus status = claim ? eval_claim(claim, scene, &holds, NULL) : EVAL_OK;
    return status == EVAL_NO_MEANING || (status == EVAL_OK && !holds);
}

static Result blame(Review *review, const Board *board, const char *what) {
    review->fault = arena_format(review->arena, "%s, with %s, at %s", what,
                                 setup_describe(review->arena, review->setup),
                                 board_text(review->arena, review->game, board));
    return (Result){0};
}

static Result final_result(Review *review, const Board *board, const Scene *scene) {
    int winner = NOBODY;
    if (fails(review->finally, scene))
        return blame(review, board, "it fails on a last board");
    if (review->condition && !board_winner(review->setup, board, &winner, NULL))
        return blame(review, board, "who wins has no meaning");
    return (Result){true, winner == review->player, winner == review->player};
}

static bool has_meaning(Review *review, const Board *board, const Move *move) {
    const Scene *scene = move_scene(review->arena, review->setup, board, move, NULL);
    const ExprList terms = game_move_terms(review->arena, move->rule), *results = &terms;
    mpz_t value;
    mpz_init(value);
    bool meaning = true;
    for (size_t i = 0; i < results->count; i++)
        meaning = meaning && eval_integer(results->items[i], scene, value, NULL) != EVAL_NO_MEANING;
    mpz_clear(value);
    return meaning;
}

static Result explore(Review *review, const Path *path) {
    const Board *board = path->board;
    const Scene *scene = board_scene(review->arena, review->setup, board, NULL);
    if (fails(review->always, scene))
        return blame(review, board, "it fails on a board in play");
    for (const Path *old = path->before; old; old = old->before)
        if (board_compare(old->board, board) == 0)
            return review->always ? (Result){0} : blame(review, board, "play need not end");
    MoveList moves = {0};
    if (review->boards_left == 0 || board->moves > DEEPEST ||
        board->count > review->setup->start.count + MOST_GROWTH ||
        legal_list(review->arena, review->setup, board, MOST_MOVES, &moves, NULL) != LEGAL_DONE)
        return (Result){0};
    review->boards_left--;
    if (moves.count == 0)
        return final_result(review, board, scene);
    const bool own_turn = board_turn(board) == review->player;
    Result result = {.complete = true, .can_force = !own_turn, .always_wins = true};
    for (size_t i = 0; i < moves.count && !review->fault; i++) {
        Board after;
        Result next = {0};
        if (!has_meaning(review, board, &moves.items[i]))
            return blame(review, board, "a move has no meaning");
        if (move_apply(review->arena, review->setup, board, &moves.items[i], &after, NULL))
            next = explore(review, &(Path){&after, path});
        result.complete = result.complete && next.complete;
        result.always_wins = result.always_wins && next.always_wins;
        result.can_force =
            own_turn ? result.can_force || next.can_force : result.can_force && next.can_force;
    }
    return result;
}

static const Setup *random_start(Review *review, Random *random, int64_t spread) {
    Arena *arena = review->arena;
    const Game *game = review->game;
    const Binding *params = NULL;
    for (size_t i = game->params.count; i-- > 0;) {
        const Param *param = &game->params.items[i];
        const int64_t lowest = param->min ? integer_get(param->min) : -2;
        params = binding_add(arena, params, param->name,
                             arena_int(arena, random_between(random, lowest, lowest + spread)));
    }
    IntegerList values = {0};
    const Setup *own = game->plan.rows ? setup_from_values(arena, game, params, NULL, NULL) : NULL;
    const size_t size =
        own ? own->start.count
            : game->counters.count + (game_has_entries(game) ? random_below(random, 5) : 0);
    const bool is_plain = game_has_places(game) && random_below(random, 3) > 0;
    for (size_t i = 0; i < size; i++)
        LIST_PUSH(
            arena, &values,
            arena_int(arena, random_between(random, is_plain ? 0 : -1, is_plain ? 1 : spread)));
    return setup_from_values(arena, game, params, review->any_board ? &values : NULL, NULL);
}

// Blames the start only if every board that play reaches has been seen.
static void look_for_a_way(Review *review) {
    LIST(Board) seen = {0};
    LIST_PUSH(review->arena, &seen, review->setup->start);
    for (size_t i = 0; i < seen.count; i++) {
        const Board board = seen.items[i];
        MoveList moves = {0};
        if (!fails(review->reachable, board_scene(review->arena, review->setup, &board, NULL)) ||
            seen.count > BOARDS_FROM_A_START || board.count > SMALL_BOARD ||
            legal_list(review->arena, review->setup, &board, MOST_MOVES, &moves, NULL) !=
                LEGAL_DONE)
            return;
        for (size_t j = 0; j < moves.count; j++) {
            Board after;
            size_t old = 0;
            if (!move_apply(review->arena, review->setup, &board, &moves.items[j], &after, NULL))
                return;
            while (old < seen.count && (seen.items[old].moves != after.moves ||
                                        board_compare(&seen.items[old], &after) != 0))
                old++;
            if (old == seen.count)
                LIST_PUSH(review->arena, &seen, after);
        }
    }
    blame(review, &review->setup->start, "no play gets there");
}

static void review_start(Review *review) {
    const Setup *setup = review->setup;
    const bool promised = !fails(review->condition, setup->scene);
    if (fails(review->given, setup->scene) || fails(review->any_board, setup->scene) ||
        (!promised && !review->both_ways))
        return;
    if (review->reachable) {
        look_for_a_way(review);
        return;
    }
    review->boards_left = setup->start.count > SMALL_BOARD ? 5 : BOARDS_FROM_A_START;
    const Result result = explore(review, &(Path){&setup->start, NULL});
    const bool wins = review->every_play ? result.always_wins : result.can_force;
    if (!review->fault && review->condition && result.complete && wins != promised)
        blame(review, &setup->start, "it names the wrong winner");
}

static void review_values(Review *review, const Expr *claim, Random *random) {
    StringList names = {0};
    expr_free_names(review->arena, claim, &names);
    for (size_t i = 0; i < VALUE_TRIES && !review->fault; i++) {
        const Binding *values = NULL;
        for (size_t j = 0; j < names.count; j++)
            values = binding_add(review->arena, values, names.items[j],
                                 arena_int(review->arena, random_between(random, -5, 9)));
        int64_t steps = 2000;
        bool holds = true;
        const EvalStatus status =
            eval_claim_within(claim, &(Scene){.names = values}, &steps, &holds, NULL);
        if (status == EVAL_NO_MEANING || (status == EVAL_OK && !holds))
            review->fault = arena_format(review->arena, "it fails at %s",
                                         print_bindings(review->arena, values));
    }
}

const char *theorem_fault(Arena *arena, const Game *game, const StringList *lines) {
    Review review = {.arena = arena, .game = game};
    Random random = {1};
    const char *theorem = line_after(lines, "theorem");
    const char *any_board = line_after(lines, "from any board where");
    if (!theorem)
        return "it has no theorem";
    if (!game) {
        review_values(&review, claim_in(&review, theorem), &random);
        return review.fault;
    }
    review.any_board = any_board ? claim_in(&review, any_board) : NULL;
    for (size_t i = 0; i < lines->count && !said_after(lines->items[i], "theorem"); i++) {
        const char *given = said_after(lines->items[i], "given");
        const Expr *claim = given ? claim_in(&review, given) : NULL;
        if (claim)
            review.given = review.given ? expr_binary(arena, EXPR_AND, review.given, claim) : claim;
    }
    read_theorem(&review, text_trim(arena, theorem));
    for (int64_t i = 0; i < STARTS && !review.fault; i++) {
        review.setup = random_start(&review, &random, 1 + i / 4);
        if (review.setup)
            review_start(&review);
    }
    return review.fault;
}

static bool is_proved(Arena *arena, const Game *game, const StringList *lines, bool never_refutes) {
    const ProofOptions options = {.game = game, .quick = true, .never_refutes = never_refutes};
    return proof_check(arena, &options, lines).verdict == PROOF_PROVED;
}

void hold_to_search(Arena *arena, const Game *game, const StringList *lines, Holdings *holdings) {
    enum { ONE_UNREFUTED_IN = 12 };
    const bool proved = is_proved(arena, game, lines, false);
    holdings->tried++;
    holdings->proved += proved;
    if (!proved && holdings->sparing && chance_rounds(1) == 1 &&
        holdings->tried % ONE_UNREFUTED_IN != 0)
        return;
    const char *fault = theorem_fault(arena, game, lines);
    if (fault && (proved || is_proved(arena, game, lines, true)))
        fail_msg("called proved, but %s:\n%s\n%s", fault, text_join(arena, lines, "\n"),
                 game ? game_write(arena, game, "made", NULL) : "");
    holdings->unrefuted += fault != NULL;
}

void holdings_report(const Holdings *holdings) {
    print_message(
        "%zu of %zu proofs were accepted; %zu of false theorems failed with no refuting\n",
        holdings->proved, holdings->tried, holdings->unrefuted);
    assert_true(holdings->proved > 0);
}
