#include "tutor/discover/doubt.h"

#include "game/rules/legal.h"
#include "game/search/reach.h"

enum { MOST_STARTS = 12, MOST_MOVES = 200, MOVES_FROM_A_START = 4000 };

static const Budget BUDGET = {.boards = 20000, .steps = 500000, .bytes = 10000000};

typedef struct {
    Arena *scratch;
    const Setup *setup;
    const Expr *claim;
    size_t moves;
    bool refuted;
} Doubt;

static bool try_moves(void *context, const Board *board, bool final) {
    Doubt *doubt = context;
    Arena *scratch = doubt->scratch;
    MoveList moves = {0};
    arena_clear(scratch);
    if (!final)
        legal_list(scratch, doubt->setup, board, MOST_MOVES, &moves, NULL);
    for (size_t i = 0; i < moves.count && !doubt->refuted; i++) {
        Board after;
        bool holds = true;
        doubt->refuted = move_apply(scratch, doubt->setup, board, &moves.items[i], &after, NULL) &&
                         eval_claim(doubt->claim, board_scene(scratch, doubt->setup, board, &after),
                                    &holds, NULL) == EVAL_OK &&
                         !holds;
    }
    doubt->moves += moves.count;
    return !doubt->refuted && doubt->moves < MOVES_FROM_A_START;
}

bool small_search_refutes(const Setup *setup, const Snapshots *samples, const Expr *claim) {
    const size_t starts =
        setup->game->params.count ? size_min(samples->starts.count, MOST_STARTS) : 0;
    Arena *arena = arena_new();
    Doubt doubt = {.scratch = arena_new(), .claim = claim};
    for (size_t i = budget_dwarfed_by(&setup->start); i <= starts && !doubt.refuted; i++) {
        doubt.setup = i == 0 ? setup : samples->starts.items[i - 1].setup;
        doubt.moves = 0;
        search_visit(arena, doubt.setup, BUDGET, try_moves, &doubt, NULL, NULL);
    }
    arena_free(doubt.scratch);
    arena_free(arena);
    return doubt.refuted;
}
