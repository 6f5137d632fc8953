#include "game/search/solve.h"

#include "game/rules/legal.h"
#include "game/search/frontier.h"
#include "game/search/graph.h"
#include "game/search/grundy.h"
#include "game/search/layers.h"
#include "game/search/letters_search.h"
#include "game/search/metered.h"

// Shares of the budget's steps.
enum {
    GLANCE_SHARE = 25,
    COUNTING_SHARE = 5, // for counting the boards of a large game that is settled already
};

// Who wins on a board one move from the start. False if that cannot be told.
typedef bool WinnerAfter(void *solved, const Board *after, int *winner);

static void list_winning_moves(Arena *arena, const Setup *setup, WinnerAfter *winner_after,
                               void *solved, Solution *solution) {
    Arena *listed = arena_new(), *scratch = arena_new();
    MoveList moves = {0};
    int mover = board_turn(&setup->start);
    solution->winning_moves = (MoveList){0};
    bool known =
        solution->winner != mover ||
        legal_list(listed, setup, &setup->start, LEGAL_USUAL_BUDGET, &moves, NULL) == LEGAL_DONE;
    for (size_t i = 0; known && i < moves.count; i++) {
        Board after;
        int winner;
        arena_clear(scratch);
        known = move_apply(scratch, setup, &setup->start, &moves.items[i], &after, NULL) &&
                winner_after(solved, &after, &winner);
        if (known && winner == mover)
            LIST_PUSH(arena, &solution->winning_moves, move_copy(arena, &moves.items[i]));
    }
    solution->winning_moves_known = known;
    arena_free(listed);
    arena_free(scratch);
}

static void set_outcome(Solution *solution, Outcome outcome, bool choices_matter) {
    solution->winner_known = true;
    solution->winner = outcome.winner;
    solution->has_grundy = outcome.has_grundy;
    solution->grundy = outcome.grundy;
    solution->choices_matter = choices_matter ? ANSWER_YES : ANSWER_NO;
}

static bool winner_in_layers(void *layers, const Board *after, int *winner) {
    *winner = layers_winner_after(layers, after);
    return true;
}

// False if the game does not suit layers.
static bool solve_by_layers(Arena *arena, const Setup *setup, Meter *meter, Solution *solution) {
    Layers *layers = layers_search(setup, meter);
    if (!layers)
        return false;
    Outcome outcome;
    bool choices_matter;
    if (layers_way(layers, arena, &solution->way))
        solution->goal_reachable = ANSWER_YES;
    else if (setup->game->goal && meter->status == SEARCH_DONE)
        solution->goal_reachable = ANSWER_NO;
    solution->fewest_moves = solution->way.count;
    if (meter->status == SEARCH_DONE && layers_finals(layers, arena, &solution->finals) &&
        !game_is_puzzle(setup->game) && layers_outcome(layers, &outcome, &choices_matter)) {
        set_outcome(solution, outcome, choices_matter);
        list_winning_moves(arena, setup, winner_in_layers, layers, solution);
    }
    layers_free(layers);
    return true;
}

static bool winner_in_graph(void *graph, const Board *after, int *winner) {
    BoardId id;
    if (!graph_solve(graph, after, &id))
        return false;
    *winner = graph_outcome(graph, id, board_turn(after)).winner;
    return true;
}

static void read_graph(Arena *arena, GameGraph *graph, BoardId start, Solution *solution) {
    int mover = board_turn(&graph->setup->start), kinds = 0;
    GraphNode node = graph->nodes.items[start];
    for (int winner = NOBODY; winner < 2; winner++)
        kinds += (node.results & result_bit(mover, winner)) != 0;
    solution->endless = node.stage == STAGE_RANKED;
    set_outcome(solution, graph_outcome(graph, start, mover),
                solution->endless ? graph->somebody_wins : kinds > 1);
    list_winning_moves(arena, graph->setup, winner_in_graph, graph, solution);
    space_sorted_boards(graph->space, arena, &graph->finals, &solution->finals);
}

// A game too large to search may yet be won in a few moves.
static void glance(const Setup *setup, Budget budget, Solution *solution) {
    budget.steps /= GLANCE_SHARE;
    Meter meter = meter_start(budget, NULL);
    GameGraph graph = graph_start(setup, &meter);
    solution->winner = graph_glance(&graph, &setup->start);
    solution->winner_known = solution->winner != NOBODY;
    graph_free(&graph);
}

static bool winner_in_piles(void *piles, const Board *after, int *winner) {
    PilesVerdict verdict;
    const bool solved = piles_solve(piles, after, &verdict);
    *winner = verdict.outcome.winner;
    return solved;
}

// True if it settles the winner of a game that has too many boards to search.
static bool settle_by_piles(Arena *arena, const Setup *setup, Budget budget, Solution *solution) {
    Meter meter = meter_start(budget, NULL);
    Piles *piles = piles_new(setup, &meter);
    PilesVerdict verdict;
    solution->by_shortcut = piles && piles_solve(piles, &setup->start, &verdict);
    if (solution->by_shortcut) {
        set_outcome(solution, verdict.outcome, verdict.choices_matter);
        list_winning_moves(arena, setup, winner_in_piles, piles, solution);
    }
    piles_free(piles);
    return solution->by_shortcut && verdict.too_many_boards;
}

static void solve_game(Arena *arena, const Setup *setup, Meter *meter, Solution *solution) {
    if (settle_by_piles(arena, setup, meter->budget, solution))
        meter->budget.steps /= COUNTING_SHARE;
    GameGraph graph = graph_start(setup, meter);
    BoardId start;
    if (graph_solve(&graph, &setup->start, &start))
        read_graph(arena, &graph, start, solution);
    graph_free(&graph);
    if (meter->status == SEARCH_OVER_BUDGET && !solution->winner_known)
        glance(setup, meter->budget, solution);
}

static void walk_puzzle(Arena *arena, const Setup *setup, Meter *meter, Solution *solution) {
    Frontier frontier;
    IdList finals = {0};
    bool going = frontier_start(&frontier, setup, &setup->start, meter, false), final;
    const Expr *claim = setup->game->goal;
    SpaceQuery goal = claim ? space_question(frontier.space, claim) : (SpaceQuery){0};
    Reach reach = {0};
    for (; going && frontier_has_more(&frontier); frontier_advance(&frontier))
        going = (!claim || frontier_ask(&frontier, &goal, arena, &reach)) &&
                frontier_expand(&frontier, &final) &&
                (!final || METERED_PUSH(meter, &finals, frontier_board(&frontier)));
    solution->goal_reachable = reach.found      ? ANSWER_YES
                               : going && claim ? ANSWER_NO
                                                : ANSWER_UNKNOWN;
    solution->fewest_moves = reach.board.moves;
    solution->way = reach.way;
    if (going)
        space_sorted_boards(frontier.space, arena, &finals, &solution->finals);
    METERED_FREE(meter, &finals);
    frontier_free(&frontier);
}

// False if the puzzle does not suit.
static bool walk_packed(Arena *arena, const Setup *setup, Meter *meter, Solution *solution) {
    Arena *scratch = arena_new();
    Letters letters;
    Packed packed;
    const bool suits = letters_spell(scratch, setup, &setup->start, &letters) &&
                       packed_rules(scratch, &letters, &packed);
    if (suits)
        packed_solve(arena, setup, &packed, meter, solution);
    arena_free(scratch);
    return suits;
}

static void solve_puzzle(Arena *arena, const Setup *setup, Meter *meter, Solution *solution) {
    Shortcut shortcut = shortcut_before_walk(arena, setup, &setup->start, meter->budget);
    if (shortcut.reachable != ANSWER_UNKNOWN)
        meter->budget.steps /= COUNTING_SHARE;
    if (!walk_packed(arena, setup, meter, solution))
        walk_puzzle(arena, setup, meter, solution);
    if (meter->status != SEARCH_OVER_BUDGET || solution->goal_reachable != ANSWER_UNKNOWN)
        return;
    shortcut = shortcut_after_walk(arena, setup, &setup->start, meter->budget, shortcut);
    solution->by_shortcut = shortcut.reachable != ANSWER_UNKNOWN;
    solution->goal_reachable = shortcut.reachable;
    solution->way = shortcut.way;
    solution->fewest_moves = shortcut.way.count;
    solution->may_be_fewer = !shortcut.is_shortest;
}

void solve_on_meter(Arena *arena, const Setup *setup, Meter *meter, Solution *solution) {
    *solution = (Solution){.winner = NOBODY};
    if (!solve_by_layers(arena, setup, meter, solution))
        (game_is_puzzle(setup->game) ? solve_puzzle : solve_game)(arena, setup, meter, solution);
    solution->positions = meter->boards;
    solution->status = meter->status;
    if (meter->status != SEARCH_DONE)
        solution->finals = (BoardList){0};
}

SearchStatus search_solve(Arena *arena, const Setup *setup, Budget budget, Solution *solution,
                          Error *error) {
    Meter meter = meter_start(budget, error);
    solve_on_meter(arena, setup, &meter, solution);
    return meter.status;
}
