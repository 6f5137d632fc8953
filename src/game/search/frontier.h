// A walk over the boards that play can reach, nearest first, which remembers how it got to each.
#ifndef GAME_SEARCH_FRONTIER_H
#define GAME_SEARCH_FRONTIER_H

#include "game/search/reach.h"
#include "game/search/space.h"

typedef struct {
    BoardId board;
    uint32_t parent; // an index of `visits`
} FrontierVisit;

typedef struct {
    Space *space;
    Meter *meter;
    bool timed;                 // a board is visited again for each count of moves that reaches it
    LIST(FrontierVisit) visits; // those from `current` on have yet to be expanded
    size_t current;
    size_t asked;
    size_t moves;      // that reach the current visit
    size_t layer_end;  // the first visit that takes more
    IdList last_moves; // when timed: for each board, one more than the moves at its last visit
    IdList next;
} Frontier;

// The frontier must be freed even if this fails.
bool frontier_start(Frontier *frontier, const Setup *setup, const Board *from, Meter *meter,
                    bool timed);
void frontier_free(Frontier *frontier);

static inline bool frontier_has_more(const Frontier *frontier) {
    return frontier->current < frontier->visits.count;
}

static inline BoardId frontier_board(const Frontier *frontier) {
    return frontier->visits.items[frontier->current].board;
}

bool frontier_expand(Frontier *frontier, bool *final); // the current board
void frontier_advance(Frontier *frontier);

// Fills in the way to a visit, which is the current one or later.
bool frontier_trace(Frontier *frontier, size_t index, Arena *arena, Reach *reach);

// Puts a question to each visit that has not yet had it, and traces the first of which it holds.
// Asking at once spares the search a whole layer.
bool frontier_ask(Frontier *frontier, const SpaceQuery *question, Arena *arena, Reach *reach);

#endif
