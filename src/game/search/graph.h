// Works out who wins from each board of a game for two. A walk in depth settles every board that
// leads to no circle, and keeps no moves; the rest are settled backwards from those (circles.c).
#ifndef GAME_SEARCH_GRAPH_H
#define GAME_SEARCH_GRAPH_H

#include "game/search/solver.h"
#include "game/search/space.h"

typedef enum {
    STAGE_UNSEEN,
    STAGE_OPEN,    // on the walk's path
    STAGE_PLAIN,   // settled, and all play from it ends
    STAGE_WAITING, // it leads to a circle
    STAGE_RANKED,  // it leads to a circle, and has been settled
} NodeState;

// A board may be met at either player's turn, so a node answers for both.
typedef struct {
    uint32_t number; // a plain node's Grundy value; for one that leads to a circle, its Ranks
    uint8_t stage;
    uint8_t wins;    // who can force a win: a set of result_bit
    uint8_t results; // how some play from a plain node ends: likewise
} GraphNode;

static inline uint8_t result_bit(int mover, int winner) {
    return (uint8_t)(1U << (4 * mover + winner + 1));
}

typedef struct {
    uint32_t at_turn[2];
} Ranks;

typedef struct {
    BoardId board;
    uint32_t first; // where its children begin in the graph's `children`
    uint32_t next;  // the end of those that the walk has yet to enter
} Frame;

typedef struct {
    const Setup *setup;
    Meter *meter;
    Space *space;
    LIST(GraphNode) nodes; // one for each board
    LIST(Ranks) ranks;
    uint32_t last_rank;
    IdList finals;
    bool somebody_wins; // on one of the finals

    LIST(Frame) path;
    IdList children; // of each board on the path
    IdList waiting;
    LIST(bool) seen_values;
} GameGraph;

GameGraph graph_start(const Setup *setup, Meter *meter);
void graph_free(GameGraph *graph);
void graph_clear(GameGraph *graph); // forgets every board, as it must after a failure

bool graph_solve(GameGraph *graph, const Board *board, BoardId *id);
Outcome graph_outcome(const GameGraph *graph, BoardId id, int mover);

// Looks only at as many of the nearest boards as its steps allow. A winner that it finds is
// sure; NOBODY means that it cannot tell. The graph must be empty, and cleared afterwards.
int graph_glance(GameGraph *graph, const Board *board);

// For circles.c.
bool graph_expand(GameGraph *graph, BoardId id); // adds to `children`, and gives each a node
bool graph_settle_waiting(GameGraph *graph);

#endif
