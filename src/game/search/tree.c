#include "game/search/tree.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "game/rules/legal.h"
#include "game/rules/record.h"
#include "game/search/solver.h"
#include "game/search/space.h"

enum { EDGES_FOR_A_BOARD = 20, ENTRIES_FOR_A_BOARD = 1000 }; // on average, at most

typedef struct {
    Board board;
    bool expanded;   // all its moves are drawn
    bool at_turn[2]; // who may have to move here
} Spot;

typedef struct {
    Arena *arena; // the tree's
    Arena *scratch;
    const Setup *setup;
    const TreeOptions *options;
    Meter meter;
    Space *space;
    LIST(Spot) spots; // one for each node
    size_t most_boards;
    size_t edges_left;
    size_t entries;
    TreeView *tree;
} Drawing;

static const char *watch_note(Arena *arena, const Drawing *drawing, const Board *board) {
    const ExprList *watch = &drawing->options->watch;
    StringList names = record_headings(drawing->scratch, watch), parts = {0};
    PlayRow row = record_row(drawing->scratch, drawing->setup, watch, NULL, NULL, board);
    for (size_t i = 0; i < watch->count; i++)
        if (watch->items[i]->kind != EXPR_NAME) // the board already shows a counter
            LIST_PUSH(drawing->scratch, &parts,
                      arena_format(drawing->scratch, "%s = %s", names.items[i],
                                   row.watched.items[i].value));
    return parts.count ? text_join(arena, &parts, ", ") : NULL;
}

static void add_node(Drawing *drawing, const Board *board) {
    Arena *arena = drawing->arena;
    drawing->entries += board->count;
    LIST_PUSH(drawing->scratch, &drawing->spots, (Spot){.board = *board});
    const Setup *setup = drawing->setup;
    const char *text = board_text(arena, setup->game, board);
    const bool is_whole = board->count > 0 && !strstr(text, "...");
    LIST_PUSH(arena, &drawing->tree->nodes,
              (TreeNode){.board = text,
                         .line = is_whole
                                     ? record_play_line(arena, setup->game, setup->params, text)
                                     : NULL,
                         .note = watch_note(arena, drawing, board),
                         .winner = NOBODY,
                         .depth = board->moves - drawing->setup->start.moves});
}

static bool too_large(Drawing *drawing) {
    error_set(drawing->meter.error, "This game is too large to draw in full.");
    if (drawing->spots.count > 1)
        error_fix(drawing->meter.error,
                  "These are the %zu boards nearest the start. Try a smaller one.",
                  drawing->spots.count);
    else
        error_fix(drawing->meter.error, "Try a smaller start.");
    return meter_stop(&drawing->meter, SEARCH_OVER_BUDGET);
}

static bool add_edge(Drawing *drawing, size_t from, const Move *move) {
    Board after;
    BoardId to;
    if (!move_apply(drawing->scratch, drawing->setup, &drawing->spots.items[from].board, move,
                    &after, drawing->meter.error))
        return meter_stop(&drawing->meter, SEARCH_FAULT);
    if (!space_add(drawing->space, &after, &to))
        return false;
    if (to == drawing->spots.count) {
        if (to == drawing->most_boards ||
            drawing->entries > drawing->most_boards * ENTRIES_FOR_A_BOARD)
            return too_large(drawing);
        add_node(drawing, &after);
    }
    drawing->edges_left--;
    LIST_PUSH(drawing->arena, &drawing->tree->nodes.items[from].edges,
              (TreeEdge){move_text(drawing->arena, move), to});
    return true;
}

static bool expand(Drawing *drawing, size_t index) {
    MoveList moves;
    LegalStatus status =
        legal_list(drawing->scratch, drawing->setup, &drawing->spots.items[index].board,
                   drawing->edges_left, &moves, drawing->meter.error);
    if (status == LEGAL_FAULT)
        return meter_stop(&drawing->meter, SEARCH_FAULT);
    for (size_t i = 0; i < moves.count; i++)
        if (!add_edge(drawing, index, &moves.items[i]))
            return false;
    drawing->spots.items[index].expanded = status == LEGAL_DONE;
    return status == LEGAL_DONE || too_large(drawing);
}

static void find_turns(Drawing *drawing) {
    typedef struct {
        size_t node;
        int mover;
    } Turn;
    LIST(Turn) turns = {0};
    LIST_PUSH(drawing->scratch, &turns, (Turn){0, board_turn(&drawing->setup->start)});
    while (turns.count > 0) {
        Turn turn = turns.items[--turns.count];
        bool *seen = &drawing->spots.items[turn.node].at_turn[turn.mover];
        const TreeNode *node = &drawing->tree->nodes.items[turn.node];
        for (size_t i = 0; !*seen && i < node->edges.count; i++)
            LIST_PUSH(drawing->scratch, &turns, (Turn){node->edges.items[i].to, 1 - turn.mover});
        *seen = true;
    }
}

static const char *result_words(Arena *arena, const Game *game, int winner) {
    return winner == NOBODY ? "draw" : arena_format(arena, "%s wins", game->players[winner]);
}

// A merged board may be met at either player's turn, with a different result.
static void mark_results(Arena *arena, const Game *game, const int winners[2], TreeNode *node) {
    if (winners[0] == winners[1]) {
        node->outcome = result_words(arena, game, winners[0]);
        node->winner = winners[0];
    } else if (winners[0] == NOBODY || winners[1] == NOBODY) {
        int mover = winners[0] == NOBODY;
        node->outcome =
            arena_format(arena, "%s if %s is to move, else a draw",
                         result_words(arena, game, winners[mover]), game->players[mover]);
    } else {
        node->outcome = winners[0] == 0 ? "the player to move wins" : "the player to move loses";
    }
}

static SearchStatus mark_winner(Drawing *drawing, WinnerSolver *solver, size_t index,
                                Error *error) {
    const Spot *spot = &drawing->spots.items[index];
    int winners[2];
    for (int mover = 0; mover < 2; mover++) {
        Board board = spot->board;
        board.moves = (size_t)(spot->at_turn[mover] ? mover : 1 - mover);
        Outcome outcome;
        SearchStatus status = solver_outcome(solver, &board, &outcome, error);
        if (status != SEARCH_DONE)
            return status;
        winners[mover] = outcome.winner;
    }
    mark_results(drawing->arena, drawing->setup->game, winners, &drawing->tree->nodes.items[index]);
    return SEARCH_DONE;
}

static void mark_winners(Drawing *drawing) {
    find_turns(drawing);
    WinnerSolver *solver = solver_new(drawing->setup, budget_quick());
    bool everywhere = drawing->options->mark_winners;
    for (size_t i = 0; i < drawing->spots.count; i++) {
        bool final = drawing->spots.items[i].expanded && !drawing->tree->nodes.items[i].edges.count;
        Error error;
        SearchStatus status =
            everywhere || final ? mark_winner(drawing, solver, i, &error) : SEARCH_DONE;
        everywhere &= status == SEARCH_DONE;
        if (status == SEARCH_FAULT) {
            if (drawing->meter.error)
                *drawing->meter.error = error;
            meter_stop(&drawing->meter, status);
            break;
        }
    }
    solver_free(solver);
}

static void mark_goals(Drawing *drawing) {
    for (size_t i = 0; i < drawing->spots.count; i++) {
        bool reached;
        if (!board_at_goal(drawing->setup, &drawing->spots.items[i].board, &reached,
                           drawing->meter.error)) {
            meter_stop(&drawing->meter, SEARCH_FAULT);
            return;
        }
        if (reached) {
            drawing->tree->nodes.items[i].outcome = "goal";
            drawing->tree->nodes.items[i].winner = 0;
        }
    }
}

static void mark_unfinished(Drawing *drawing) {
    for (size_t i = 0; i < drawing->spots.count; i++) {
        TreeNode *node = &drawing->tree->nodes.items[i];
        if (!drawing->spots.items[i].expanded)
            node->note = node->note ? arena_format(drawing->arena, "%s, ...", node->note) : "...";
    }
}

SearchStatus search_tree(Arena *arena, const Setup *setup, const TreeOptions *options,
                         TreeView *tree, Error *error) {
    size_t most_boards = options->most_boards ? options->most_boards : LIMIT_TREE_BOARDS;
    Drawing drawing = {.arena = arena,
                       .scratch = arena_new(),
                       .setup = setup,
                       .options = options,
                       .meter = meter_start(budget_full(), error),
                       .most_boards = most_boards,
                       .edges_left = most_boards * EDGES_FOR_A_BOARD,
                       .tree = tree};
    drawing.space = space_new(setup, &drawing.meter);
    *tree = (TreeView){0};
    add_node(&drawing, &setup->start);
    BoardId start;
    bool going = space_add(drawing.space, &setup->start, &start);
    for (size_t i = 0; going && i < drawing.spots.count; i++)
        going = expand(&drawing, i);
    if (drawing.meter.status != SEARCH_FAULT)
        (game_is_puzzle(setup->game) ? mark_goals : mark_winners)(&drawing);
    mark_unfinished(&drawing);
    space_free(drawing.space);
    arena_free(drawing.scratch);
    return drawing.meter.status;
}
