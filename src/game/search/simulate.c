#include "game/search/simulate.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/job.h"
#include "base/text.h"
#include "game/rules/colouring.h"
#include "game/rules/legal.h"
#include "game/search/space.h"

enum {
    ENTRIES_IN_A_STEP = 12,   // copied by a move
    STEPS_FOR_A_GAME = 50000, // that each adds to the budget, so that many short ones can be played
    PATIENCE = 1000,          // moves that a game always gets, beside two for each entry
    HOPEFUL_GAMES = 20,       // if none of so many has ended, later ones get only their share
    TIDY_BYTES = 1 << 20,
    TIDY_BYTES_FOR_AN_ENTRY = 256,
    SLOW_MOVE = 4, // times what a move is counted as
    MOST_BARS = 18,
};

typedef struct {
    const Setup *setup;
    Random random;
    Meter meter;
    Arena *boards; // of the game under way
    Space *endings;
    LIST(uint64_t) counts; // for each ending
    Simulation *simulation;
} RandomGame;

typedef enum { GAME_GOING, GAME_OVER, GAME_AT_GOAL, GAME_BROKEN, GAME_TOO_WIDE } GameState;

static GameState play_move(RandomGame *trial, Board *board) {
    Error *error = trial->meter.error;
    bool reached;
    Move move;
    Board after;
    if (!board_at_goal(trial->setup, board, &reached, error))
        return GAME_BROKEN;
    if (reached)
        return GAME_AT_GOAL;
    size_t candidates = 0;
    LegalStatus status =
        legal_draw(trial->boards, trial->setup, board, &trial->random, &move, &candidates, error);
    trial->meter.steps += candidates * STEPS_FOR_CANDIDATE;
    if (status != LEGAL_DONE)
        return status == LEGAL_FAULT ? GAME_BROKEN : GAME_TOO_WIDE;
    if (!move.rule)
        return GAME_OVER;
    if (!move_apply(trial->boards, trial->setup, board, &move, &after, error))
        return GAME_BROKEN;
    *board = after;
    // Tidying copies the board, so it waits until that is cheap beside the moves made.
    if (arena_size(trial->boards) > TIDY_BYTES + TIDY_BYTES_FOR_AN_ENTRY * board->count) {
        Arena *tidy = arena_new();
        *board = board_copy(tidy, board);
        arena_free(trial->boards);
        trial->boards = tidy;
    }
    return GAME_GOING;
}

// A move that is slow to work out, as with huge numbers, costs what it took.
static GameState play_metered_move(RandomGame *trial, Board *board) {
    uint64_t counted = trial->meter.steps;
    Job job;
    job_begin(&job, JOB_ANY_STEPS);
    GameState state = play_move(trial, board);
    uint64_t taken = job_steps_taken(&job);
    job_end(&job, NULL);
    if (taken / SLOW_MOVE > trial->meter.steps - counted + STEPS_FOR_PLAIN_MOVE)
        trial->meter.steps = counted + taken;
    return state;
}

// Grids seldom end alike, so they are told apart only by how many squares hold what the game
// counts, or else by their totals.
static Board summary_of(Arena *arena, const Game *game, const Board *board) {
    Board entries = board_without_counters(game, board);
    mpz_t total;
    mpz_init(total);
    for (size_t i = 0; i < entries.count; i++)
        look_add(&game->look, total, total, entries.values[i]);
    mpz_srcptr *values = ARENA_NEW(arena, mpz_srcptr);
    *values = arena_integer(arena, total);
    mpz_clear(total);
    return (Board){.values = values, .count = 1};
}

static const char *label_of(Arena *arena, const Game *game, const Board *ending) {
    if (!game->plan.rows)
        return boards_label(arena, game, ending);
    return arena_format(arena, "%s: %s", colouring_counted(arena, game),
                        arena_decimal(arena, ending->values[0]));
}

static bool count_ending(RandomGame *trial, const Board *board, GameState state) {
    Simulation *simulation = trial->simulation;
    int winner;
    BoardId id;
    if (!board_winner(trial->setup, board, &winner, trial->meter.error))
        return meter_stop(&trial->meter, SEARCH_FAULT);
    Board ending = trial->setup->game->plan.rows
                       ? summary_of(trial->boards, trial->setup->game, board)
                       : *board;
    if (!space_add(trial->endings, &ending, &id) ||
        (id == trial->counts.count && !METERED_PUSH(&trial->meter, &trial->counts, 0)))
        return false;
    trial->counts.items[id]++;
    simulation->goals += state == GAME_AT_GOAL;
    if (winner != NOBODY)
        simulation->wins[winner]++;
    else
        simulation->draws += !game_is_puzzle(trial->setup->game);
    return true;
}

// A game is given up once it has had both its moves and its share of the steps.
static bool play_game(RandomGame *trial, uint64_t share) {
    Meter *meter = &trial->meter;
    Board board = trial->setup->start;
    uint64_t enough_steps = meter->steps + share;
    const Simulation *so_far = trial->simulation;
    bool hopeless = so_far->games >= HOPEFUL_GAMES && so_far->unfinished == so_far->games;
    size_t enough_moves = board.moves + (hopeless ? 0 : PATIENCE + 2 * board.count);
    GameState state = GAME_GOING;
    arena_clear(trial->boards);
    while (state == GAME_GOING && (board.moves < enough_moves || meter->steps < enough_steps)) {
        if (!meter_spend(meter, STEPS_FOR_PLAIN_MOVE - STEPS_FOR_CANDIDATE +
                                    board.count / ENTRIES_IN_A_STEP))
            return false;
        state = play_metered_move(trial, &board);
    }
    if (state >= GAME_BROKEN && !meter_check(meter))
        return false;
    if (state >= GAME_BROKEN)
        return meter_stop(meter, state == GAME_TOO_WIDE ? SEARCH_OVER_BUDGET : SEARCH_FAULT);
    if (state != GAME_GOING && !count_ending(trial, &board, state))
        return false;
    trial->simulation->unfinished += state == GAME_GOING;
    trial->simulation->games++;
    meter->budget.steps += state == GAME_GOING ? 0 : STEPS_FOR_A_GAME;
    return true;
}

typedef struct {
    Board board;
    uint64_t count;
} Tally;

static int compare_by_board(const void *a, const void *b) {
    return board_compare(&((const Tally *)a)->board, &((const Tally *)b)->board);
}

static int compare_by_count(const void *a, const void *b) {
    uint64_t first = ((const Tally *)a)->count, second = ((const Tally *)b)->count;
    return first == second ? compare_by_board(a, b) : first < second ? 1 : -1;
}

// Only the commonest endings get a bar each.
static BarsView make_bars(Arena *arena, const RandomGame *trial) {
    size_t count = trial->counts.count, shown = count <= MOST_BARS ? count : MOST_BARS - 1;
    Tally *tallies = ARENA_ARRAY(trial->boards, Tally, count);
    for (BoardId id = 0; id < count; id++)
        tallies[id] =
            (Tally){space_board(trial->endings, trial->boards, id), trial->counts.items[id]};
    qsort(tallies, count, sizeof *tallies, compare_by_count);
    qsort(tallies, shown, sizeof *tallies, compare_by_board);
    BarsView view = {0};
    for (size_t i = 0; i < shown; i++)
        LIST_PUSH(arena, &view.bars,
                  (Bar){label_of(arena, trial->setup->game, &tallies[i].board), tallies[i].count});
    Bar others = {arena_format(arena, "%zu others", count - shown), 0};
    for (size_t i = shown; i < count; i++)
        others.count += tallies[i].count;
    if (others.count > 0)
        LIST_PUSH(arena, &view.bars, others);
    return view;
}

SearchStatus search_simulate(Arena *arena, const Setup *setup, uint64_t games, uint64_t seed,
                             Simulation *simulation, Error *error) {
    Budget budget = budget_full();
    budget.bytes /= 100; // the endings are laid out afterwards, at many times the size
    *simulation = (Simulation){0};
    RandomGame trial = {.setup = setup,
                        .random = {seed},
                        .meter = meter_start(budget, error),
                        .boards = arena_new(),
                        .simulation = simulation};
    trial.endings = space_new(setup, &trial.meter);
    bool going = true;
    while (going && simulation->games < games)
        going = play_game(&trial, budget.steps / 2 / games);
    simulation->endings = make_bars(arena, &trial);
    METERED_FREE(&trial.meter, &trial.counts);
    space_free(trial.endings);
    arena_free(trial.boards);
    return trial.meter.status;
}

static void add_count(Arena *arena, StringList *parts, const char *words, uint64_t count) {
    LIST_PUSH(arena, parts, arena_format(arena, "%s %" PRIu64, words, count));
}

void simulation_show(const Game *game, const Simulation *simulation, View *view) {
    Arena *arena = view->arena;
    if (simulation->endings.bars.count > 0) {
        view_say(view, TONE_PLAIN, "How %" PRIu64 " random game%s ended:", simulation->games,
                 plural(simulation->games));
        view_bars(view, simulation->endings);
    }
    StringList parts = {0};
    for (int player = 0; player < 2 && !game_is_puzzle(game); player++)
        add_count(arena, &parts, arena_format(arena, "%s won", game->players[player]),
                  simulation->wins[player]);
    if (simulation->draws > 0)
        add_count(arena, &parts, "the draws were", simulation->draws);
    if (parts.count > 0)
        view_say(view, TONE_PLAIN, "%s.", text_series(arena, &parts, "and"));
    if (game->goal)
        view_say(view, TONE_PLAIN, "%" PRIu64 " of %" PRIu64 " reached the goal.",
                 simulation->goals, simulation->games);
    if (simulation->unfinished > 0)
        view_say(view, TONE_PLAIN, "%" PRIu64 " went on for too long, and %s given up.",
                 simulation->unfinished, simulation->unfinished == 1 ? "was" : "were");
}
