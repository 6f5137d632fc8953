// The plainest search that could be right: the game's own moves, a list of boards, and a loop that
// runs until nothing changes. The real search is held against it.
#ifndef TESTS_PLAIN_SEARCH_H
#define TESTS_PLAIN_SEARCH_H

#include "game/search/solve.h"
#include "support/test.h"

// A game from the text of its keys, all but `game`. Fails the test if it cannot be read.
const Game *game_from_keys(Arena *arena, const char *keys);
// One of tests/cases/games, or a game that is open already, with settings such as "A=3 B=5".
const Setup *case_setup(const char *id, const char *settings);
const Setup *game_setup(Arena *arena, const Game *game, const char *settings);

// SEARCH_OVER_BUDGET past `most` boards. The way to a goal is left out, and its length is given.
Solution plain_solve(Arena *arena, const Setup *setup, size_t most);

// Fails the test unless the moves are legal and reach the goal.
void check_way(Arena *arena, const Setup *setup, const MoveList *way);

// One of some texts, for putting rules together at random.
#define PICK(random, ...)                                                                          \
    ((const char *const[]){                                                                        \
        __VA_ARGS__}[random_below((random), COUNT_OF(((const char *const[]){__VA_ARGS__})))])

#endif
