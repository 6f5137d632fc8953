#include "game/search/reach.h"

#include "game/search/frontier.h"
#include "game/search/letters_search.h"
#include "game/search/metered.h"

// The most moves that a claim allows, as `moves <= 5 and ...` does.
static size_t most_moves(const Expr *claim) {
    const Expr *small = claim->arg[0], *large = claim->arg[1];
    if (claim->kind == EXPR_AND || claim->kind == EXPR_OR) {
        size_t a = most_moves(small), b = most_moves(large);
        return (a < b) == (claim->kind == EXPR_AND) ? a : b;
    }
    if (claim->kind == EXPR_GREATER || claim->kind == EXPR_AT_LEAST ||
        (claim->kind == EXPR_EQUAL && large->kind == EXPR_MOVES)) {
        small = claim->arg[1];
        large = claim->arg[0];
    } else if (claim->kind != EXPR_LESS && claim->kind != EXPR_AT_MOST &&
               claim->kind != EXPR_EQUAL) {
        return SIZE_MAX;
    }
    return small->kind == EXPR_MOVES && large->kind == EXPR_NUMBER && mpz_sgn(large->number) >= 0 &&
                   mpz_cmp_ui(large->number, SIZE_MAX) < 0
               ? (size_t)mpz_get_ui(large->number)
               : SIZE_MAX;
}

static void look_for(Frontier *frontier, Arena *arena, const Expr *claim, Reach *reach) {
    SpaceQuery question = space_question(frontier->space, claim);
    size_t most = most_moves(claim);
    bool final;
    while (frontier_ask(frontier, &question, arena, reach) && !reach->found &&
           frontier_has_more(frontier) && frontier->moves < most &&
           frontier_expand(frontier, &final))
        frontier_advance(frontier);
}

static void reach_on_meter(Arena *arena, const Setup *setup, const Board *from, const Expr *claim,
                           Meter *meter, Reach *reach) {
    Frontier frontier;
    *reach = (Reach){0};
    if (frontier_start(&frontier, setup, from, meter, expr_contains(claim, EXPR_MOVES)))
        look_for(&frontier, arena, claim, reach);
    reach->positions = space_count(frontier.space);
    frontier_free(&frontier);
}

SearchStatus search_reach(Arena *arena, const Setup *setup, const Expr *claim, Budget budget,
                          Reach *reach, Error *error) {
    Meter meter = meter_start(budget, error);
    reach_on_meter(arena, setup, &setup->start, claim, &meter, reach);
    return meter.status;
}

// False unless it has found a shortest way, or that there is none.
static bool take_shortcut(Arena *arena, const Setup *setup, const Board *from, Shortcut shortcut,
                          Reach *reach) {
    if (shortcut.reachable == ANSWER_UNKNOWN || !shortcut.is_shortest)
        return false;
    *reach =
        (Reach){.found = shortcut.reachable == ANSWER_YES, .way = shortcut.way, .board = *from};
    reach->board.moves = 0;
    for (size_t i = 0; i < shortcut.way.count; i++) {
        const Board before = reach->board;
        if (!move_apply(arena, setup, &before, &shortcut.way.items[i], &reach->board, NULL))
            return false;
    }
    return true;
}

void goal_on_meter(Arena *arena, const Setup *setup, const Board *from, Meter *meter,
                   Reach *reach) {
    const Shortcut before = shortcut_before_walk(arena, setup, from, meter->budget);
    if (take_shortcut(arena, setup, from, before, reach))
        return;
    reach_on_meter(arena, setup, from, setup->game->goal, meter, reach);
    if (meter->status == SEARCH_OVER_BUDGET && !reach->found &&
        take_shortcut(arena, setup, from,
                      shortcut_after_walk(arena, setup, from, meter->budget, before), reach))
        meter->status = SEARCH_DONE;
}

SearchStatus search_goal_from(Arena *arena, const Setup *setup, const Board *from, Budget budget,
                              Reach *reach, Error *error) {
    Meter meter = meter_start(budget, error);
    *reach = (Reach){0};
    if (setup->game->goal)
        goal_on_meter(arena, setup, from, &meter, reach);
    return meter.status;
}

// True if the visitor stopped the walk.
static bool visit_all(Frontier *frontier, BoardVisitor *visit, void *context) {
    Arena *scratch = arena_new();
    bool going = true, final;
    while (going && frontier_has_more(frontier) && frontier_expand(frontier, &final)) {
        arena_clear(scratch);
        Board board = space_board(frontier->space, scratch, frontier_board(frontier));
        board.moves = frontier->moves;
        if (!meter_spend(frontier->meter, STEPS_FOR_PLAIN_MOVE + board.count))
            break;
        going = visit(context, &board, final);
        if (going)
            frontier_advance(frontier);
    }
    arena_free(scratch);
    return !going;
}

SearchStatus search_visit(Arena *arena, const Setup *setup, Budget budget, BoardVisitor *visit,
                          void *context, Reach *reach, Error *error) {
    Meter meter = meter_start(budget, error);
    Frontier frontier;
    bool stopped = frontier_start(&frontier, setup, &setup->start, &meter, false) &&
                   visit_all(&frontier, visit, context);
    if (reach) {
        *reach = (Reach){.positions = space_count(frontier.space)};
        if (stopped)
            frontier_trace(&frontier, frontier.current, arena, reach);
    }
    frontier_free(&frontier);
    return meter.status;
}
