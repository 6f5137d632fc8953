// Plays random games and counts how they end. One seed always gives the same games.
#ifndef GAME_SEARCH_SIMULATE_H
#define GAME_SEARCH_SIMULATE_H

#include "game/rules/board.h"
#include "game/search/budget.h"
#include "view/view.h"

typedef struct {
    uint64_t games;      // played; fewer than asked for if the budget ran out
    uint64_t wins[2];    // for each player
    uint64_t draws;      // between two players
    uint64_t goals;      // a puzzle's game stops at its goal
    uint64_t unfinished; // given up as too long
    BarsView endings;    // the commonest last boards, in order, as boards_label writes them
} Simulation;

SearchStatus search_simulate(Arena *arena, const Setup *setup, uint64_t games, uint64_t seed,
                             Simulation *simulation, Error *error);

// The histogram, and who won how often.
void simulation_show(const Game *game, const Simulation *simulation, View *view);

#endif
