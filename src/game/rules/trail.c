#include "game/rules/trail.h"

Trail trail_start(const Setup *setup) {
    return (Trail){.setup = setup,
                   .board = setup->start,
                   .before = setup->start,
                   .arena = arena_new(),
                   .board_arenas = {arena_new(), arena_new()}};
}

Trail trail_branch(const Trail *trail) {
    Trail branch = trail_start(trail->setup);
    branch.board = trail->board;
    branch.moves = trail->moves;
    branch.steps = trail->steps;
    LIST_CLONE(branch.arena, &branch.moves);
    LIST_CLONE(branch.arena, &branch.steps);
    return branch;
}

void trail_end(Trail *trail) {
    arena_free(trail->arena);
    arena_free(trail->board_arenas[0]);
    arena_free(trail->board_arenas[1]);
}

// Makes room for a neighbour of the present board, in place of the other neighbour.
static Arena *leave_board(Trail *trail) {
    Arena *arena = trail->board_arenas[(trail->board.moves + 1) % 2];
    arena_clear(arena);
    trail->before = trail->board;
    return arena;
}

static void step_forward(Trail *trail) {
    size_t index = trail->board.moves;
    Arena *arena = leave_board(trail);
    trail->board = effect_follow(arena, trail->setup->game, &trail->before,
                                 &trail->steps.items[index].forward);
}

static void step_back(Trail *trail) {
    const Game *game = trail->setup->game;
    size_t index = trail->board.moves - 1;
    Arena *arena = leave_board(trail);
    trail->board = effect_follow(arena, game, &trail->before, &trail->steps.items[index].back);
    trail->board.moves = index;
}

bool trail_follow(Trail *trail, const Move *move, Error *error) {
    Move kept = move_copy(trail->arena, move);
    TrailStep step;
    if (!move_effect(trail->arena, trail->setup, &trail->board, &kept, &step.forward, error))
        return false;
    step.back = effect_reversed(trail->arena, trail->setup->game, &trail->board, &step.forward);
    trail->moves.count = trail->steps.count = trail->board.moves;
    LIST_PUSH(trail->arena, &trail->moves, kept);
    LIST_PUSH(trail->arena, &trail->steps, step);
    step_forward(trail);
    return true;
}

void trail_go_to(Trail *trail, size_t moves_made) {
    while (trail->board.moves > moves_made)
        step_back(trail);
    while (trail->board.moves < moves_made)
        step_forward(trail);
}
