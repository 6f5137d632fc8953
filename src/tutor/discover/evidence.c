#include "tutor/discover/evidence.h"

#include "base/job.h"
#include "game/rules/legal.h"

enum {
    MOST_PLACES = 400,
    MOST_VALUES = 25,
    FEW_VALUES = 4,
    PLAYS = 6,
    LONGEST_PLAY = 30,
    MOVES_FROM_THE_START = 3000,
    MOVES_FROM_A_BOARD = 24,
};

static void note_values(Arena *arena, const Board *entries, IntegerList *values) {
    for (size_t i = 0; i < entries->count && values->count <= MOST_VALUES; i++) {
        size_t at = 0;
        while (at < values->count && mpz_cmp(values->items[at], entries->values[i]) != 0)
            at++;
        if (at == values->count)
            LIST_PUSH(arena, values, entries->values[i]);
    }
}

static bool add_move(Arena *arena, Evidence *evidence, const Board *board, const Move *move) {
    Board after;
    if (!move_apply(arena, evidence->setup, board, move, &after, NULL) ||
        after.count != board->count)
        return false;
    const Board entries = board_without_counters(evidence->setup->game, &after);
    note_values(arena, &entries, &evidence->values);
    LIST_PUSH(arena, &evidence->moves, (Transition){*board, after});
    return job_spend(after.count);
}

// Every move from the start is seen, and some from each later board.
static bool play_once(Arena *arena, Evidence *evidence, Random *random) {
    Board board = evidence->setup->start;
    for (size_t length = 0; length < LONGEST_PLAY; length++) {
        MoveList moves = {0};
        if (legal_list(arena, evidence->setup, &board, MOVES_FROM_THE_START, &moves, NULL) ==
            LEGAL_FAULT)
            return false;
        const bool all = evidence->moves.count == 0 || moves.count <= MOVES_FROM_A_BOARD;
        const size_t count = all ? moves.count : MOVES_FROM_A_BOARD;
        for (size_t i = 0; i < count; i++)
            if (!add_move(arena, evidence, &board,
                          &moves.items[all ? i : random_below(random, moves.count)]))
                return false;
        if (count == 0)
            break;
        board =
            evidence->moves.items[evidence->moves.count - 1 - random_below(random, count)].after;
    }
    return true;
}

// How many of the goal's conditions hold, with one for each place under an `all`.
static int64_t conditions_met(Arena *arena, const Expr *goal, const Scene *scene) {
    int64_t met = 0;
    if (goal->kind == EXPR_AND)
        return conditions_met(arena, goal->arg[0], scene) +
               conditions_met(arena, goal->arg[1], scene);
    if (goal->kind != EXPR_BAG_ALL)
        return eval_holds(goal, scene);
    return value_in(expr_binder(arena, EXPR_BAG_COUNT, goal->name, goal->arg[0]), scene, &met) ? met
                                                                                               : 0;
}

static void add_if_goal(Arena *arena, Evidence *evidence, const Board *board) {
    bool reached = false;
    if (board_at_goal(evidence->setup, board, &reached, NULL) && reached)
        LIST_PUSH(arena, &evidence->goals, board_copy(arena, board));
}

// Each place in turn takes the value that does most for the goal.
static void climb_to_goal(Arena *arena, Evidence *evidence, const Board *board,
                          mpz_srcptr *entries) {
    Arena *scratch = arena_new();
    for (size_t place = 0; place < evidence->places; place++, arena_clear(scratch)) {
        mpz_srcptr best = entries[place];
        int64_t most = -1;
        for (size_t i = 0; i <= evidence->values.count; i++) {
            entries[place] = i == 0 ? best : evidence->values.items[i - 1];
            const int64_t met = conditions_met(scratch, evidence->setup->game->goal,
                                               board_scene(scratch, evidence->setup, board, NULL));
            best = met > most ? entries[place] : best;
            most = met > most ? met : most;
        }
        entries[place] = best;
    }
    arena_free(scratch);
    add_if_goal(arena, evidence, board);
}

// Everything that the start holds is put on one place.
static void heap_up(Arena *arena, Evidence *evidence, const Board *board, mpz_srcptr *entries) {
    const Board start = board_without_counters(evidence->setup->game, &evidence->setup->start);
    mpz_srcptr nothing = arena_int(arena, 0);
    mpz_t total;
    mpz_init(total);
    for (size_t place = 0; place < start.count; place++) {
        mpz_add(total, total, start.values[place]);
        entries[place] = nothing;
    }
    for (size_t place = 0; place < start.count; place++) {
        entries[place] = total;
        add_if_goal(arena, evidence, board);
        entries[place] = nothing;
    }
    mpz_clear(total);
}

// Beside the board that is climbed to, it tries those of one value, and of one value but for a
// place.
static void find_goals(Arena *arena, Evidence *evidence) {
    Board board = evidence->setup->start;
    mpz_srcptr *all = arena_copy(arena, board.values, board.count, sizeof *all);
    mpz_srcptr *entries = all + board.count - evidence->places;
    const IntegerList *values = &evidence->values;
    board.values = all;
    climb_to_goal(arena, evidence, &board, entries);
    heap_up(arena, evidence, &board, entries);
    for (size_t i = 0; i < values->count; i++) {
        for (size_t place = 0; place < evidence->places; place++)
            entries[place] = values->items[i];
        add_if_goal(arena, evidence, &board);
        for (size_t j = 0; values->count <= FEW_VALUES && j < values->count; j++)
            for (size_t place = 0; j != i && place < evidence->places; place++) {
                entries[place] = values->items[j];
                add_if_goal(arena, evidence, &board);
                entries[place] = values->items[i];
            }
    }
}

bool evidence_gather(Arena *arena, const Setup *setup, Evidence *evidence) {
    const Board entries = board_without_counters(setup->game, &setup->start);
    *evidence = (Evidence){.setup = setup, .places = entries.count};
    if (!game_has_places(setup->game) || entries.count == 0 || entries.count > MOST_PLACES)
        return false;
    note_values(arena, &entries, &evidence->values);
    Random random = {1};
    for (size_t i = 0; i < PLAYS; i++)
        if (!play_once(arena, evidence, &random))
            return false;
    integers_sort(&evidence->values);
    if (setup->game->goal)
        find_goals(arena, evidence);
    if (evidence->values.count > MOST_VALUES)
        evidence->values.count = 0;
    return evidence->moves.count > 0;
}
