#include "game/search/frontier.h"

enum { BYTES_FOR_A_MOVE = 400 }; // with room to show it

bool frontier_start(Frontier *frontier, const Setup *setup, const Board *from, Meter *meter,
                    bool timed) {
    *frontier = (Frontier){
        .space = space_new(setup, meter), .meter = meter, .timed = timed, .layer_end = 1};
    BoardId id;
    return space_add(frontier->space, from, &id) &&
           METERED_PUSH(meter, &frontier->visits, (FrontierVisit){.board = id});
}

void frontier_free(Frontier *frontier) {
    space_free(frontier->space);
    METERED_FREE(frontier->meter, &frontier->visits);
    METERED_FREE(frontier->meter, &frontier->last_moves);
    METERED_FREE(frontier->meter, &frontier->next);
}

static bool is_new_visit(Frontier *frontier, BoardId id) {
    if (!frontier->timed)
        return id == frontier->visits.count; // boards are numbered in the order of their visits
    uint32_t mark = (uint32_t)frontier->moves + 2, *last = &frontier->last_moves.items[id];
    bool is_new = *last != mark;
    *last = mark;
    return is_new;
}

bool frontier_expand(Frontier *frontier, bool *final) {
    Meter *meter = frontier->meter;
    frontier->next.count = 0;
    if (!space_expand(frontier->space, frontier_board(frontier), &frontier->next))
        return false;
    *final = frontier->next.count == 0;
    while (frontier->timed && frontier->last_moves.count < space_count(frontier->space))
        if (!METERED_PUSH(meter, &frontier->last_moves, 0))
            return false;
    for (size_t i = 0; i < frontier->next.count; i++) {
        FrontierVisit visit = {frontier->next.items[i], (uint32_t)frontier->current};
        if (is_new_visit(frontier, visit.board) && !METERED_PUSH(meter, &frontier->visits, visit))
            return false;
    }
    return true;
}

void frontier_advance(Frontier *frontier) {
    if (++frontier->current == frontier->layer_end) {
        frontier->layer_end = frontier->visits.count;
        frontier->moves++;
    }
}

static size_t moves_to(const Frontier *frontier, size_t index) {
    return frontier->moves + (index >= frontier->layer_end);
}

bool frontier_trace(Frontier *frontier, size_t index, Arena *arena, Reach *reach) {
    Meter *meter = frontier->meter;
    size_t length = moves_to(frontier, index);
    FrontierVisit visit = frontier->visits.items[index];
    reach->found = true;
    reach->board = space_board(frontier->space, arena, visit.board);
    reach->board.moves = length;
    if (length > meter->budget.bytes / BYTES_FOR_A_MOVE)
        return true;
    // Going over the way again costs no more than finding it did, so it is not counted.
    uint64_t spent = meter->steps;
    meter_restart(meter, meter->error);
    Move *moves = ARENA_ARRAY(arena, Move, length);
    for (size_t i = length; i-- > 0;) {
        FrontierVisit parent = frontier->visits.items[visit.parent];
        if (!space_find_move(frontier->space, arena, parent.board, visit.board, &moves[i]))
            return false;
        visit = parent;
    }
    meter->steps = spent;
    reach->way = (MoveList){moves, length, length};
    return true;
}

bool frontier_ask(Frontier *frontier, const SpaceQuery *question, Arena *arena, Reach *reach) {
    for (; !reach->found && frontier->asked < frontier->visits.count; frontier->asked++) {
        size_t index = frontier->asked;
        bool holds;
        if (!space_ask(frontier->space, question, frontier->visits.items[index].board,
                       moves_to(frontier, index), &holds) ||
            (holds && !frontier_trace(frontier, index, arena, reach)))
            return false;
    }
    return true;
}
