#include "game/search/space.h"

#include <stdlib.h>
#include <string.h>

#include "game/rules/legal.h"
#include "game/search/grid.h"
#include "game/search/stepper.h"

enum {
    BATCH_KEYS = 32,
    BATCH_BYTES = 1 << 16,
    BYTES_IN_A_STEP = 6,
    STEPS_FOR_NEW_BOARD = 4,
    CELLS_FOR_A_BOARD = 256, // so that a short search does not pay for a large grid
    BOARDS_BEFORE_GRID = 64,
    MOVES_IN_A_STEP = 2,      // that the grid answers
    BOARDS_IN_CACHE = 500000, // past this, looking one up costs another step
    CELLS_IN_CACHE = 1500000, // likewise for the grid
};

struct Space {
    const Setup *setup;
    Meter *meter;
    KeyStore store;
    Grid grid;
    uint64_t expanded; // boards whose moves have been made
    uint64_t moves;    // from those boards
    bool on_course;    // at that rate the budget would cover the whole grid; only then is it used
    Stepper *stepper;  // may be NULL
    const Code *win_claims[2];
    Arena *board_arena; // for the board at hand, when the game's own rules are used
    Arena *move_arena;

    // Keys wait here, so that their places in the store can be fetched together.
    LIST(uint8_t) batch;
    size_t ends[BATCH_KEYS];
    size_t waiting;

    // The walk under way over one board's moves. It fills `next`, or looks for `wanted`.
    IdList *next;
    Key wanted;
    Board board;
    Arena *answer_arena;
    Move *answer;
};

Space *space_new(const Setup *setup, Meter *meter) {
    Space *space = heap_new(1, sizeof *space);
    *space = (Space){.setup = setup,
                     .meter = meter,
                     .store = {.meter = meter},
                     .stepper = stepper_new(setup, meter),
                     .board_arena = arena_new(),
                     .move_arena = arena_new()};
    const Game *game = setup->game;
    for (size_t i = 0; i < game->win_claims.count && i < COUNT_OF(space->win_claims); i++)
        space->win_claims[i] = space_question(space, game->win_claims.items[i].claim).code;
    return space;
}

void space_clear(Space *space) {
    store_clear(&space->store);
    grid_free(&space->grid, space->meter);
    space->expanded = space->moves = 0;
    METERED_FREE(space->meter, &space->batch);
    space->waiting = 0;
}

void space_free(Space *space) {
    space_clear(space);
    stepper_free(space->stepper);
    arena_free(space->board_arena);
    arena_free(space->move_arena);
    free(space);
}

size_t space_count(const Space *space) {
    return space->store.ends.count;
}

Board space_board(const Space *space, Arena *arena, BoardId id) {
    Board board = key_read_board(arena, store_key(&space->store, id));
    board.geometry = space->setup->geometry;
    if (game_is_partisan(space->setup->game))
        board.moves = mpz_get_ui(board.values[--board.count]);
    return board;
}

bool space_sorted_boards(Space *space, Arena *arena, const IdList *ids, BoardList *boards) {
    if (!meter_take(space->meter, 2 * ids->count * sizeof(Board))) // sorting needs a copy
        return false;
    Board *items = ARENA_ARRAY(arena, Board, ids->count);
    for (size_t i = 0; i < ids->count; i++) {
        size_t before = arena_size(arena);
        items[i] = space_board(space, arena, ids->items[i]);
        if (!meter_take(space->meter, arena_size(arena) - before))
            return false;
    }
    *boards = (BoardList){items, ids->count, ids->count};
    boards_sort(boards);
    size_t kept = 0; // a board may have come once for each player
    for (size_t i = 0; i < ids->count; i++)
        if (kept == 0 || board_compare(&items[kept - 1], &items[i]) != 0)
            items[kept++] = items[i];
    boards->count = kept;
    return true;
}

// These write a key just past the end of the batch.
static bool write_board(Space *space, const Board *board, Key *key) {
    const Game *game = space->setup->game;
    if (!METERED_ROOM(space->meter, &space->batch, key_room_for(game, board) + STORE_KEY_SLACK))
        return false;
    uint8_t *begin = space->batch.items + space->batch.count;
    *key = (Key){begin, (size_t)(key_write_board(begin, game, board) - begin)};
    return true;
}

static bool write_piles(Space *space, const Pile *piles, size_t count, Key *key) {
    if (!METERED_ROOM(space->meter, &space->batch, count * KEY_PILE_BYTES + STORE_KEY_SLACK))
        return false;
    uint8_t *begin = space->batch.items + space->batch.count;
    *key = (Key){begin, (size_t)(key_write_piles(begin, piles, count) - begin)};
    return true;
}

bool space_add(Space *space, const Board *board, BoardId *id) {
    Key key;
    return write_board(space, board, &key) &&
           store_add(&space->store, key, store_hash(&space->store, key), id);
}

static bool store_batch(Space *space) {
    size_t count = space->waiting, bytes = space->batch.count, known = space_count(space);
    space->waiting = 0;
    space->batch.count = 0;
    if (!METERED_ROOM(space->meter, space->next, count))
        return false;
    Key keys[BATCH_KEYS];
    uint64_t hashes[BATCH_KEYS];
    for (size_t i = 0, begin = 0; i < count; begin = space->ends[i++]) {
        keys[i] = (Key){space->batch.items + begin, space->ends[i] - begin};
        hashes[i] = store_hash(&space->store, keys[i]);
    }
    for (size_t i = 0; i < count; i++)
        if (!store_add(&space->store, keys[i], hashes[i],
                       &space->next->items[space->next->count++]))
            return false;
    return meter_spend(space->meter, count * (known > BOARDS_IN_CACHE ? 2 : 1) +
                                         bytes / BYTES_IN_A_STEP +
                                         (space_count(space) - known) * STEPS_FOR_NEW_BOARD);
}

// False stops the walk: the meter has run out, or this is the key that was wanted.
static bool accept_key(Space *space, Key key) {
    if (!space->next)
        return key.length != space->wanted.length ||
               memcmp(key.bytes, space->wanted.bytes, key.length) != 0;
    space->batch.count += key.length;
    space->ends[space->waiting++] = space->batch.count;
    return (space->waiting < BATCH_KEYS && space->batch.count < BATCH_BYTES) || store_batch(space);
}

static bool accept_piles(void *context, const Pile *piles, size_t count) {
    Space *space = context;
    space->moves++;
    const BoardId *cell =
        space->next && space->on_course ? grid_cell(&space->grid, piles, count) : NULL;
    if (cell && *cell) {
        bool in_cache = space->expanded < CELLS_IN_CACHE;
        return METERED_PUSH(space->meter, space->next, *cell - 1) &&
               meter_spend(space->meter, in_cache ? space->moves % MOVES_IN_A_STEP == 0 : 2);
    }
    Key key;
    return write_piles(space, piles, count, &key) && accept_key(space, key);
}

static bool accept_move(void *context, const Move *move) {
    Space *space = context;
    Board after;
    Key key;
    arena_clear(space->move_arena);
    if (!move_apply(space->move_arena, space->setup, &space->board, move, &after,
                    space->meter->error))
        return meter_stop(space->meter, SEARCH_FAULT);
    if (!meter_spend(space->meter, STEPS_FOR_PLAIN_MOVE - STEPS_FOR_CANDIDATE + after.count / 2) ||
        !write_board(space, &after, &key))
        return false;
    if (accept_key(space, key))
        return true;
    if (!space->next)
        *space->answer = move_copy(space->answer_arena, move);
    return false;
}

static const Board *lay_out(Space *space, BoardId id, size_t moves) {
    arena_clear(space->board_arena);
    space->board = space_board(space, space->board_arena, id);
    space->board.moves = moves ? moves : space->board.moves;
    space->meter->steps += STEPS_FOR_PLAIN_MOVE + space->board.count;
    return &space->board;
}

enum { EVALUATOR_STEPS_IN_A_STEP = 2 };

static void walk_by_rules(Space *space, BoardId id) {
    Meter *meter = space->meter;
    const Board *board = lay_out(space, id, 0);
    if (!meter_check(meter))
        return;
    size_t allowed = (meter->budget.steps - meter->steps) / STEPS_FOR_CANDIDATE + 1;
    size_t tried = 0;
    const uint64_t counted = meter->steps;
    Job job;
    job_begin(&job, JOB_ANY_STEPS);
    LegalStatus status = legal_visit_some(space->setup, board, (Selection){.work = &tried}, allowed,
                                          accept_move, space, meter->error);
    // Rules that are slow to work out, as with hundreds of counters, cost what they took.
    const uint64_t taken = job_steps_taken(&job) / EVALUATOR_STEPS_IN_A_STEP;
    if (taken > meter->steps - counted + tried * STEPS_FOR_CANDIDATE)
        meter->steps = counted + taken;
    job_end(&job, NULL);
    if (status == LEGAL_FAULT)
        meter_stop(meter, SEARCH_FAULT);
    else if (meter_spend(meter, tried * STEPS_FOR_CANDIDATE) && status == LEGAL_TOO_MANY)
        meter_stop(meter, SEARCH_OVER_BUDGET);
}

static bool load(Space *space, BoardId id) {
    return space->stepper && stepper_load(space->stepper, store_key(&space->store, id));
}

static void note_in_grid(Space *space, BoardId id) {
    const Setup *setup = space->setup;
    if (++space->expanded % BOARDS_BEFORE_GRID == 0 && !space->grid.cells &&
        !game_has_entries(setup->game))
        space->grid = grid_around(&setup->start, space->expanded * CELLS_FOR_A_BOARD, space->meter);
    BoardId *cell = grid_cell(&space->grid, stepper_board(space->stepper), setup->start.count);
    if (cell)
        *cell = id + 1;
    space->on_course =
        space->moves * space->grid.size / space->expanded < space->meter->budget.steps;
}

static StepperResult walk(Space *space, BoardId id) {
    StepperResult status = STEP_FAILED;
    if (load(space, id)) {
        note_in_grid(space, id);
        status = stepper_visit(space->stepper, accept_piles, space);
    }
    if (status == STEP_FAILED)
        walk_by_rules(space, id);
    return status;
}

bool space_expand(Space *space, BoardId id, IdList *next) {
    space->next = next;
    walk(space, id);
    return space->meter->status == SEARCH_DONE && store_batch(space);
}

bool space_find_move(Space *space, Arena *arena, BoardId from, BoardId to, Move *move) {
    space->next = NULL;
    space->wanted = store_key(&space->store, to);
    space->answer_arena = arena;
    space->answer = move;
    if (walk(space, from) == STEP_STOPPED)
        *move = stepper_last_move(space->stepper, arena);
    return space->meter->status == SEARCH_DONE;
}

static bool quick_winner(Space *space, BoardId id, int *winner) {
    const Game *game = space->setup->game;
    if (game->win_claims.count > COUNT_OF(space->win_claims) || !load(space, id))
        return false;
    *winner = NOBODY;
    for (size_t i = 0; i < game->win_claims.count && *winner == NOBODY; i++) {
        bool holds;
        if (!stepper_try(space->stepper, space->win_claims[i], 0, &holds))
            return false;
        *winner = holds ? game->win_claims.items[i].player : NOBODY;
    }
    return true;
}

bool space_winner(Space *space, BoardId id, int mover, int *winner) {
    Ending ending = space->setup->game->ending;
    if (ending == ENDING_LAST_MOVER || ending == ENDING_STUCK_PLAYER) {
        *winner = ending == ENDING_STUCK_PLAYER ? mover : 1 - mover;
        return true;
    }
    return quick_winner(space, id, winner) ||
           board_winner(space->setup, lay_out(space, id, (size_t)mover), winner,
                        space->meter->error) ||
           meter_stop(space->meter, SEARCH_FAULT);
}

SpaceQuery space_question(Space *space, const Expr *claim) {
    return (SpaceQuery){claim, space->stepper ? stepper_compile(space->stepper, claim) : NULL};
}

bool space_ask(Space *space, const SpaceQuery *question, BoardId id, size_t moves, bool *holds) {
    if (load(space, id) && stepper_try(space->stepper, question->code, moves, holds))
        return true;
    Meter *meter = space->meter;
    const Board *board = lay_out(space, id, moves);
    if (!meter_check(meter))
        return false;
    if (question->expr == space->setup->game->goal)
        return board_at_goal(space->setup, board, holds, meter->error) ||
               meter_stop(meter, SEARCH_FAULT);
    const Scene *scene = board_scene(space->board_arena, space->setup, board, NULL);
    EvalStatus status = eval_claim(question->expr, scene, holds, meter->error);
    *holds = status == EVAL_OK && *holds;
    return status == EVAL_OK || status == EVAL_NO_MEANING ||
           meter_stop(meter, status == EVAL_UNDECIDED ? SEARCH_OVER_BUDGET : SEARCH_FAULT);
}
