#include "game/search/graph.h"

#include <string.h>

GameGraph graph_start(const Setup *setup, Meter *meter) {
    return (GameGraph){.setup = setup, .meter = meter, .space = space_new(setup, meter)};
}

static void free_walk(GameGraph *graph) {
    METERED_FREE(graph->meter, &graph->path);
    METERED_FREE(graph->meter, &graph->children);
    METERED_FREE(graph->meter, &graph->seen_values);
}

void graph_clear(GameGraph *graph) {
    space_clear(graph->space);
    free_walk(graph);
    METERED_FREE(graph->meter, &graph->nodes);
    METERED_FREE(graph->meter, &graph->ranks);
    METERED_FREE(graph->meter, &graph->finals);
    METERED_FREE(graph->meter, &graph->waiting);
    graph->last_rank = 0;
    graph->somebody_wins = false;
}

void graph_free(GameGraph *graph) {
    graph_clear(graph);
    space_free(graph->space);
}

static bool add_nodes(GameGraph *graph) {
    for (size_t count = space_count(graph->space); graph->nodes.count < count;)
        if (!METERED_PUSH(graph->meter, &graph->nodes, (GraphNode){0}))
            return false;
    return true;
}

bool graph_expand(GameGraph *graph, BoardId id) {
    return space_expand(graph->space, id, &graph->children) && add_nodes(graph);
}

static bool settle_final(GameGraph *graph, BoardId id) {
    GraphNode node = {.stage = STAGE_PLAIN};
    for (int mover = 0; mover < 2; mover++) {
        int winner;
        if (!space_winner(graph->space, id, mover, &winner))
            return false;
        node.results |= result_bit(mover, winner);
        if (winner != NOBODY)
            node.wins |= result_bit(mover, winner);
    }
    graph->somebody_wins |= node.wins != 0;
    graph->nodes.items[id] = node;
    return METERED_PUSH(graph->meter, &graph->finals, id);
}

// A child's results as its parent sees them, where it is the other player's turn.
static uint8_t swap_turns(uint8_t results) {
    return (uint8_t)(results << 4 | results >> 4);
}

// Settles a board whose children, from `first` on, have all been entered.
static bool settle(GameGraph *graph, BoardId id, size_t first) {
    size_t count = graph->children.count - first;
    if (!METERED_ROOM(graph->meter, &graph->seen_values, count + 1))
        return false;
    bool *seen = memset(graph->seen_values.items, 0, count + 1);
    uint8_t some = 0, every = UINT8_MAX, results = 0;
    for (size_t i = first; i < graph->children.count; i++) {
        GraphNode child = graph->nodes.items[graph->children.items[i]];
        if (child.stage != STAGE_PLAIN) {
            graph->nodes.items[id].stage = STAGE_WAITING;
            return METERED_PUSH(graph->meter, &graph->waiting, id);
        }
        some |= child.wins;
        every &= child.wins;
        results |= child.results;
        seen[child.number < count ? child.number : count] = true;
    }
    GraphNode node = {.stage = STAGE_PLAIN, .results = swap_turns(results)};
    node.wins = (swap_turns(some) & (result_bit(0, 0) | result_bit(1, 1))) |
                (swap_turns(every) & (result_bit(0, 1) | result_bit(1, 0)));
    while (node.number < count && seen[node.number])
        node.number++;
    graph->nodes.items[id] = node;
    return true;
}

static bool enter(GameGraph *graph, BoardId id) {
    uint32_t first = (uint32_t)graph->children.count;
    if (!graph_expand(graph, id))
        return false;
    if (graph->children.count == first)
        return settle_final(graph, id);
    graph->nodes.items[id].stage = STAGE_OPEN;
    return METERED_PUSH(graph->meter, &graph->path,
                        (Frame){id, first, (uint32_t)graph->children.count});
}

// The last move is most often the largest, so trying it first keeps the path short.
static bool walk_from(GameGraph *graph, BoardId start) {
    bool going = enter(graph, start);
    while (going && graph->path.count > 0) {
        Frame *frame = &graph->path.items[graph->path.count - 1];
        const BoardId *children = graph->children.items;
        while (frame->next > frame->first &&
               graph->nodes.items[children[frame->next - 1]].stage != STAGE_UNSEEN)
            frame->next--;
        if (frame->next > frame->first) {
            going = enter(graph, children[--frame->next]);
        } else {
            going = settle(graph, frame->board, frame->first);
            graph->children.count = frame->first;
            graph->path.count--;
        }
    }
    return going;
}

bool graph_solve(GameGraph *graph, const Board *board, BoardId *id) {
    if (!space_add(graph->space, board, id) || !add_nodes(graph))
        return false;
    if (graph->nodes.items[*id].stage != STAGE_UNSEEN)
        return true;
    if (!walk_from(graph, *id))
        return false;
    if (graph->waiting.count == 0)
        return true;
    free_walk(graph);
    return graph_settle_waiting(graph);
}

Outcome graph_outcome(const GameGraph *graph, BoardId id, int mover) {
    GraphNode node = graph->nodes.items[id];
    Outcome outcome = {.winner = NOBODY};
    for (int player = 0; player < 2; player++)
        if (node.wins & result_bit(mover, player))
            outcome.winner = player;
    if (node.stage == STAGE_RANKED) {
        outcome.rank = graph->ranks.items[node.number].at_turn[mover];
    } else if (graph->setup->game->ending == ENDING_LAST_MOVER) {
        outcome.has_grundy = !game_is_partisan(graph->setup->game);
        outcome.grundy = node.number;
    }
    return outcome;
}

int graph_glance(GameGraph *graph, const Board *board) {
    Meter *meter = graph->meter;
    BoardId start;
    if (!space_add(graph->space, board, &start) || !add_nodes(graph))
        return NOBODY;
    for (BoardId id = start; id < graph->nodes.count && meter->steps < meter->budget.steps / 4;
         id++) {
        graph->children.count = 0;
        graph->nodes.items[id].stage = STAGE_WAITING;
        if (!graph_expand(graph, id) || !METERED_PUSH(meter, &graph->waiting, id))
            return NOBODY;
    }
    return graph_settle_waiting(graph) ? graph_outcome(graph, start, board_turn(board)).winner
                                       : NOBODY;
}
