#include "game/play/adviser.h"

#include "game/rules/legal.h"

enum {
    HOPELESS_ENTRIES = 17, // where a quick search has failed, a longer one will too
    HOPELESS_COUNTER = 20000000,
    HARDER_SHARE = 3, // of the full budget
    TRIES_WITH_THEOREM = 24,
    GLANCE_ENTRIES = 2000000, // on all the boards that a guess looks at, beside a fixed cost each
    ENTRIES_FOR_A_BOARD = 200,
    CANDIDATES_FOR_A_REPLY = 200,
    FIRST_MOVE_ONE_IN = 5, // how seldom a varied choice is the obvious one
};

void adviser_end(Adviser *adviser) {
    solver_free(adviser->solver);
}

Forecast adviser_ask_theorem(Adviser *adviser, const Board *board) {
    if (adviser->source.get)
        adviser->oracle = adviser->source.get(adviser->source.context);
    const Oracle *oracle = adviser->oracle;
    int winner = NOBODY;
    bool known = oracle && oracle->winner(oracle->state, adviser->setup, board, &winner);
    return (Forecast){.grounds = known ? BY_THEOREM : BY_GUESS, .winner = known ? winner : NOBODY};
}

// A rough guide to how much there is to search: the entries of a bag, or the counters added up.
static size_t size_of(const Adviser *adviser, const Board *board) {
    if (game_has_entries(adviser->setup->game))
        return board->count;
    size_t size = 0;
    for (size_t i = 0; i < board->count; i++)
        size += mpz_cmpabs_ui(board->values[i], HOPELESS_COUNTER) < 0 ? mpz_get_ui(board->values[i])
                                                                      : HOPELESS_COUNTER;
    return size;
}

static bool is_hopeless(const Adviser *adviser, const Board *board) {
    return size_of(adviser, board) >=
           (game_has_entries(adviser->setup->game) ? HOPELESS_ENTRIES : HOPELESS_COUNTER);
}

// So that moves stay instant, a search that failed is tried again only when the board has shrunk
// by a quarter, or when the alternative is a guess.
static bool is_worth_searching(Adviser *adviser, const Board *board) {
    size_t size = size_of(adviser, board);
    if (!adviser->failed || size * 4 <= adviser->failed_size * 3)
        return true;
    bool same_board = size == adviser->failed_size && board->moves == adviser->failed_moves;
    bool long_bag = game_has_entries(adviser->setup->game) && is_hopeless(adviser, board);
    return !same_board && !long_bag && adviser_ask_theorem(adviser, board).grounds == BY_GUESS;
}

static bool search_with(Adviser *adviser, WinnerSolver *solver, const Board *board,
                        Forecast *forecast) {
    Outcome outcome;
    SearchStatus status = solver_outcome(solver, board, &outcome, &adviser->fault);
    adviser->has_fault = status == SEARCH_FAULT;
    adviser->failed = status != SEARCH_DONE;
    adviser->failed_size = size_of(adviser, board);
    adviser->failed_moves = board->moves;
    if (status == SEARCH_DONE)
        *forecast = (Forecast){BY_SEARCH, outcome.winner, outcome.rank};
    return status == SEARCH_DONE;
}

// Rather than guess, it is worth one short wait in a game. If that pays, every later board is
// known.
static void search_harder(Adviser *adviser, const Board *board, Forecast *forecast) {
    if (adviser->searched_harder || adviser->has_fault || is_hopeless(adviser, board))
        return;
    adviser->searched_harder = true;
    Budget full = budget_full();
    WinnerSolver *solver =
        solver_new(adviser->setup,
                   (Budget){full.boards / HARDER_SHARE, full.steps / HARDER_SHARE, full.bytes / 2});
    if (search_with(adviser, solver, board, forecast)) {
        solver_free(adviser->solver);
        adviser->solver = solver;
    } else {
        solver_free(solver);
    }
}

Forecast adviser_forecast(Adviser *adviser, const Board *board) {
    Forecast forecast;
    if (!adviser->solver)
        adviser->solver = solver_new(adviser->setup, budget_quick());
    if (is_worth_searching(adviser, board) &&
        search_with(adviser, adviser->solver, board, &forecast))
        return forecast;
    forecast = adviser_ask_theorem(adviser, board);
    if (forecast.grounds == BY_GUESS)
        search_harder(adviser, board, &forecast);
    return forecast;
}

// Sorts the moves on a searched board into those that keep its forecast and those that do not.
typedef struct {
    Arena *arena;
    Arena *scratch;
    Adviser *adviser;
    const Board *board;
    Random *random;
    Advice *advice;
    size_t good;
    Move other; // a good move that is not the first
} Sifting;

static bool keeps_forecast(const Sifting *sifting, const Move *move) {
    Forecast now = sifting->advice->forecast;
    Board after;
    Outcome then;
    Error error;
    arena_clear(sifting->scratch);
    if (!move_apply(sifting->scratch, sifting->adviser->setup, sifting->board, move, &after,
                    NULL) ||
        solver_outcome(sifting->adviser->solver, &after, &then, &error) != SEARCH_DONE)
        return false;
    bool must_advance = now.winner == board_turn(sifting->board) && now.rank > 0;
    return then.winner == now.winner && (!must_advance || then.rank < now.rank);
}

static bool sift(void *context, const Move *move) {
    Sifting *sifting = context;
    if (!keeps_forecast(sifting, move))
        sifting->advice->all_as_good = false;
    else if (sifting->good++ == 0)
        sifting->advice->move = move_copy(sifting->arena, move);
    else if (random_below(sifting->random, sifting->good - 1) == 0)
        sifting->other = move_copy(sifting->arena, move);
    return true;
}

static bool move_by_search(Arena *arena, Adviser *adviser, const Board *board, bool varied,
                           Random *random, Advice *advice) {
    Sifting sifting = {arena, arena_new(), adviser, board, random, advice, 0, {0}};
    advice->all_as_good = true;
    legal_visit(adviser->setup, board, SIZE_MAX, sift, &sifting, NULL);
    arena_free(sifting.scratch);
    if (varied && sifting.good > 1 && random_below(random, FIRST_MOVE_ONE_IN) != 0)
        advice->move = sifting.other;
    return sifting.good > 0;
}

static bool stumble_on_win(Arena *arena, Adviser *adviser, const Board *board, Random *random,
                           Move *move) {
    Arena *scratch = arena_new();
    bool found = false;
    for (int i = 0; i < TRIES_WITH_THEOREM && !found; i++) {
        Board after;
        arena_clear(scratch);
        if (!legal_random(arena, adviser->setup, board, random, move, NULL) || !move->rule)
            break;
        found = move_apply(scratch, adviser->setup, board, move, &after, NULL) &&
                adviser_ask_theorem(adviser, &after).winner == board_turn(board);
    }
    arena_free(scratch);
    return found;
}

static bool win_by_theorem(Arena *arena, Adviser *adviser, const Board *board, bool varied,
                           Random *random, Move *move) {
    const Oracle *oracle = adviser->oracle;
    return (varied && stumble_on_win(arena, adviser, board, random, move)) ||
           oracle->reply(oracle->state, arena, adviser->setup, board, move) ||
           (!varied && stumble_on_win(arena, adviser, board, random, move));
}

typedef struct {
    Arena *arena;
    Arena *scratch;
    const Setup *setup;
    const Board *board;
    Move *win;
} Glance;

static bool stop_at_any(void *context, const Move *move) {
    (void)context;
    (void)move;
    return false;
}

static bool stop_at_win(void *context, const Move *move) {
    const Glance *glance = context;
    Board after;
    int winner;
    arena_clear(glance->scratch);
    bool wins = move_apply(glance->scratch, glance->setup, glance->board, move, &after, NULL) &&
                legal_visit(glance->setup, &after, CANDIDATES_FOR_A_REPLY, stop_at_any, NULL,
                            NULL) == LEGAL_DONE &&
                board_winner(glance->setup, &after, &winner, NULL) &&
                winner == board_turn(glance->board);
    if (wins)
        *glance->win = move_copy(glance->arena, move);
    return !wins;
}

// Where there are too many moves to try, the smallest and largest are the likeliest to end play.
static bool win_at_once(Arena *arena, const Setup *setup, const Board *board, Move *move) {
    Glance glance = {arena, arena_new(), setup, board, move};
    size_t budget = GLANCE_ENTRIES / (ENTRIES_FOR_A_BOARD + board->count);
    LegalStatus status =
        legal_visit_some(setup, board, (Selection){.ends = 2}, budget, stop_at_win, &glance, NULL);
    if (status == LEGAL_DONE)
        status = legal_visit_some(setup, board, (Selection){.ends = budget / 4}, budget,
                                  stop_at_win, &glance, NULL);
    arena_free(glance.scratch);
    return status == LEGAL_STOPPED;
}

bool adviser_any_move(Arena *arena, const Setup *setup, const Board *board, Random *random,
                      Advice *advice, Error *error) {
    LegalStatus status = legal_draw(arena, setup, board, random, &advice->move, NULL, error);
    advice->gave_up = status == LEGAL_TOO_MANY;
    return status == LEGAL_DONE;
}

bool adviser_move(Arena *arena, Adviser *adviser, const Board *board, bool varied, Random *random,
                  Advice *advice, Error *error) {
    *advice = (Advice){.forecast = adviser_forecast(adviser, board)};
    Grounds grounds = advice->forecast.grounds;
    if (grounds == BY_SEARCH || advice->forecast.winner == board_turn(board)) {
        if (grounds == BY_SEARCH
                ? move_by_search(arena, adviser, board, varied, random, advice)
                : win_by_theorem(arena, adviser, board, varied, random, &advice->move))
            return true;
        *advice = (Advice){.forecast = {.grounds = BY_GUESS, .winner = NOBODY}};
    }
    return (advice->forecast.grounds == BY_GUESS &&
            win_at_once(arena, adviser->setup, board, &advice->move)) ||
           adviser_any_move(arena, adviser->setup, board, random, advice, error);
}
