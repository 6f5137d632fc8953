#include "support/plain_search.h"

#include "base/text.h"
#include "game/rules/legal.h"

const Game *game_from_keys(Arena *arena, const char *keys) {
    Error error;
    const char *path = scratch_file("trial.yaml", arena_format(arena, "game: trial\n%s", keys));
    const Game *game = game_open(arena, path, NULL, &error);
    if (!game)
        fail_msg("%s\n%s", keys, error_describe(arena, &error));
    return game;
}

const Setup *game_setup(Arena *arena, const Game *game, const char *settings) {
    Error error;
    StringList words = text_words(arena, settings);
    const Setup *setup = setup_from_words(arena, game, &words, NULL, &error);
    if (!setup)
        fail_msg("%s", error_describe(arena, &error));
    return setup;
}

const Setup *case_setup(const char *id, const char *settings) {
    Arena *arena = test_arena();
    const Game *game =
        game_open(arena, arena_format(arena, "tests/cases/games/%s.yaml", id), NULL, NULL);
    assert_non_null(game);
    return game_setup(arena, game, settings);
}

enum { UNDECIDED = -2 };

typedef struct {
    Board board;
    MoveList moves;
    LIST(size_t) next;
    int winner[2]; // at each player's turn
    bool met[2];
    bool ends; // all play from here does
    uint64_t grundy;
} Position;

typedef LIST(Position) Positions;

static SearchStatus find_positions(Arena *arena, const Setup *setup, size_t most, Positions *all) {
    LIST_PUSH(arena, all, (Position){.board = setup->start});
    for (size_t i = 0; i < all->count; i++) {
        Board board = all->items[i].board, after;
        MoveList moves;
        LegalStatus status = legal_list(arena, setup, &board, most, &moves, NULL);
        if (status != LEGAL_DONE || all->count > most)
            return status == LEGAL_FAULT ? SEARCH_FAULT : SEARCH_OVER_BUDGET;
        all->items[i].moves = moves;
        for (size_t m = 0; m < moves.count; m++) {
            if (!move_apply(arena, setup, &board, &moves.items[m], &after, NULL))
                return SEARCH_FAULT;
            size_t at = all->count;
            while (at > 0 && board_compare(&all->items[at - 1].board, &after) != 0)
                at--;
            if (at == 0)
                LIST_PUSH(arena, all, (Position){.board = after});
            LIST_PUSH(arena, &all->items[i].next, at == 0 ? all->count - 1 : at - 1);
        }
    }
    return SEARCH_DONE;
}

static bool update_winner(Positions *all, Position *position, int mover) {
    size_t wins = 0, losses = 0;
    bool changed = false;
    for (size_t i = 0; i < position->next.count; i++) {
        Position *next = &all->items[position->next.items[i]];
        wins += next->winner[1 - mover] == mover;
        losses += next->winner[1 - mover] == 1 - mover;
        changed |= position->met[mover] && !next->met[1 - mover];
        next->met[1 - mover] |= position->met[mover];
    }
    if (position->winner[mover] != UNDECIDED || (wins == 0 && losses < position->next.count))
        return changed;
    position->winner[mover] = wins > 0 ? mover : 1 - mover;
    return true;
}

static bool has_next_of_value(const Positions *all, const Position *position, uint64_t grundy) {
    for (size_t i = 0; i < position->next.count; i++)
        if (all->items[position->next.items[i]].grundy == grundy)
            return true;
    return false;
}

static bool update_grundy(const Positions *all, Position *position) {
    for (size_t i = 0; i < position->next.count; i++)
        if (!all->items[position->next.items[i]].ends)
            return false;
    if (position->ends)
        return false;
    while (has_next_of_value(all, position, position->grundy))
        position->grundy++;
    position->ends = true;
    return true;
}

static bool find_winners(const Setup *setup, Positions *all) {
    for (size_t i = 0; i < 2 * all->count; i++) {
        Position *position = &all->items[i / 2];
        Board board = position->board;
        board.moves = i % 2;
        position->winner[i % 2] = UNDECIDED;
        if (position->next.count == 0 &&
            !board_winner(setup, &board, &position->winner[i % 2], NULL))
            return false;
    }
    all->items[0].met[0] = true;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = all->count; i-- > 0;) {
            changed |= update_winner(all, &all->items[i], 0);
            changed |= update_winner(all, &all->items[i], 1);
            changed |= update_grundy(all, &all->items[i]);
        }
    }
    return true;
}

static void read_winners(Arena *arena, const Game *game, const Positions *all, Solution *solution) {
    const Position *start = &all->items[0];
    bool results[3] = {!start->ends};
    for (size_t i = 0; i < 2 * all->count; i++)
        if (all->items[i / 2].next.count == 0 && all->items[i / 2].met[i % 2])
            results[all->items[i / 2].winner[i % 2] + 1] = true;
    solution->winner_known = solution->winning_moves_known = true;
    solution->winner = start->winner[0] == UNDECIDED ? NOBODY : start->winner[0];
    solution->choices_matter = results[0] + results[1] + results[2] > 1 ? ANSWER_YES : ANSWER_NO;
    solution->endless = !start->ends;
    solution->has_grundy = start->ends && game->ending == ENDING_LAST_MOVER;
    solution->grundy = start->grundy;
    for (size_t i = 0; i < start->next.count; i++)
        if (all->items[start->next.items[i]].winner[1] == 0)
            LIST_PUSH(arena, &solution->winning_moves, start->moves.items[i]);
}

static bool read_goal(const Setup *setup, const Positions *all, Solution *solution) {
    bool reached = false;
    for (size_t i = 0; i < all->count && !reached; i++) {
        if (!board_at_goal(setup, &all->items[i].board, &reached, NULL))
            return false;
        solution->fewest_moves = reached ? all->items[i].board.moves : 0;
    }
    solution->goal_reachable = reached ? ANSWER_YES : ANSWER_NO;
    return true;
}

Solution plain_solve(Arena *arena, const Setup *setup, size_t most) {
    const Game *game = setup->game;
    Positions all = {0};
    Solution solution = {.status = find_positions(arena, setup, most, &all), .winner = NOBODY};
    if (solution.status != SEARCH_DONE)
        return solution;
    if (!find_winners(setup, &all) || (game->goal && !read_goal(setup, &all, &solution)))
        return (Solution){.status = SEARCH_FAULT};
    if (!game_is_puzzle(game))
        read_winners(arena, game, &all, &solution);
    solution.positions = all.count;
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].next.count == 0)
            LIST_PUSH(arena, &solution.finals, all.items[i].board);
    boards_sort(&solution.finals);
    return solution;
}

void check_way(Arena *arena, const Setup *setup, const MoveList *way) {
    Board board = setup->start, after;
    bool reached = false;
    for (size_t i = 0; i < way->count; i++, board = after) {
        assert_true(move_is_legal(setup, &board, &way->items[i], NULL));
        assert_true(move_apply(arena, setup, &board, &way->items[i], &after, NULL));
    }
    assert_true(board_at_goal(setup, &board, &reached, NULL) && reached);
}
