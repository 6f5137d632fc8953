// Settles the boards that lead to circles. A win spreads backwards: to a board where the winner has
// one move to a win, or where the loser has no other kind. What it never reaches is a draw.
#include "game/search/graph.h"

enum { NO_LINK = 0 };

typedef struct {
    BoardId parent;
    uint32_t next; // another link to the same child, counted from 1
} Link;

typedef struct {
    uint32_t first_link;
    uint32_t escapes[2]; // at each player's turn: the moves not yet known to lose
} Pending;

typedef struct {
    BoardId board;
    uint8_t mover;
    uint8_t winner;
} Win;

typedef struct {
    GameGraph *graph;
    size_t first_number; // of the waiting nodes
    LIST(Pending) pending;
    LIST(Link) links;
    LIST(Win) wins; // in the order found
} Spread;

static Pending *pending_of(const Spread *spread, BoardId id) {
    return &spread->pending.items[spread->graph->nodes.items[id].number - spread->first_number];
}

static bool note_win(Spread *spread, BoardId id, int mover, int winner) {
    GameGraph *graph = spread->graph;
    GraphNode *node = &graph->nodes.items[id];
    node->wins |= result_bit(mover, winner);
    graph->ranks.items[node->number].at_turn[mover] = ++graph->last_rank;
    return METERED_PUSH(graph->meter, &spread->wins, (Win){id, (uint8_t)mover, (uint8_t)winner});
}

// One of the moves that `mover` has on a board leads to a win for `winner`.
static bool learn(Spread *spread, BoardId id, int mover, int winner) {
    if (spread->graph->nodes.items[id].wins & (result_bit(mover, 0) | result_bit(mover, 1)))
        return true;
    if (winner != mover && --pending_of(spread, id)->escapes[mover] > 0)
        return true;
    return note_win(spread, id, mover, winner);
}

static bool link_child(Spread *spread, BoardId id, BoardId child) {
    GameGraph *graph = spread->graph;
    if (graph->nodes.items[child].stage == STAGE_WAITING) {
        Pending *pending = pending_of(spread, child);
        Link link = {id, pending->first_link};
        pending->first_link = (uint32_t)spread->links.count + 1;
        return METERED_PUSH(graph->meter, &spread->links, link);
    }
    for (int mover = 0; mover < 2; mover++) {
        int winner = graph_outcome(graph, child, 1 - mover).winner;
        if (winner != NOBODY && !learn(spread, id, mover, winner))
            return false;
    }
    return true;
}

static bool link_final(Spread *spread, BoardId id) {
    for (int mover = 0; mover < 2; mover++) {
        int winner;
        if (!space_winner(spread->graph->space, id, mover, &winner) ||
            (winner != NOBODY && !note_win(spread, id, mover, winner)))
            return false;
    }
    return true;
}

static bool link_board(Spread *spread, BoardId id) {
    GameGraph *graph = spread->graph;
    graph->children.count = 0;
    if (!graph_expand(graph, id))
        return false;
    uint32_t count = (uint32_t)graph->children.count;
    graph->children.count = 0;
    Pending *pending = pending_of(spread, id);
    pending->escapes[0] = pending->escapes[1] = count;
    for (size_t i = 0; i < count; i++)
        if (!link_child(spread, id, graph->children.items[i]))
            return false;
    return count > 0 || link_final(spread, id);
}

static bool spread_wins(Spread *spread) {
    for (size_t i = 0; i < spread->wins.count; i++) {
        Win win = spread->wins.items[i];
        for (uint32_t at = pending_of(spread, win.board)->first_link; at != NO_LINK;) {
            Link link = spread->links.items[at - 1];
            if (!learn(spread, link.parent, 1 - win.mover, win.winner))
                return false;
            at = link.next;
        }
    }
    return true;
}

static bool settle_all(Spread *spread) {
    GameGraph *graph = spread->graph;
    const IdList *waiting = &graph->waiting;
    for (size_t i = 0; i < waiting->count; i++) {
        graph->nodes.items[waiting->items[i]].number = (uint32_t)graph->ranks.count;
        if (!METERED_PUSH(graph->meter, &graph->ranks, (Ranks){{UINT32_MAX, UINT32_MAX}}) ||
            !METERED_PUSH(graph->meter, &spread->pending, (Pending){0}))
            return false;
    }
    for (size_t i = 0; i < waiting->count; i++)
        if (!link_board(spread, waiting->items[i]))
            return false;
    if (!spread_wins(spread))
        return false;
    for (size_t i = 0; i < waiting->count; i++)
        graph->nodes.items[waiting->items[i]].stage = STAGE_RANKED;
    return true;
}

bool graph_settle_waiting(GameGraph *graph) {
    Spread spread = {.graph = graph, .first_number = graph->ranks.count};
    bool settled = settle_all(&spread);
    METERED_FREE(graph->meter, &spread.pending);
    METERED_FREE(graph->meter, &spread.links);
    METERED_FREE(graph->meter, &spread.wins);
    METERED_FREE(graph->meter, &graph->waiting);
    return settled;
}
