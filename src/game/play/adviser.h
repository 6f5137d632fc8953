// Knows who can win from a board, and how: by search where that is quick, and otherwise by a proved
// theorem. Opponents, hints and reviews all ask it.
#ifndef GAME_PLAY_ADVISER_H
#define GAME_PLAY_ADVISER_H

#include "base/random.h"
#include "game/play/play.h"
#include "game/search/oracle.h"
#include "game/search/solver.h"

// Start from {.setup = ..., .source = ...}, and end with adviser_end.
typedef struct {
    const Setup *setup;
    OracleSource source;
    WinnerSolver *solver;
    const Oracle *oracle; // as the source last gave it
    bool failed;          // the last search, on a board of this size after this many moves
    size_t failed_size;
    size_t failed_moves;
    bool searched_harder;
    bool has_fault; // the last search met a rule with no meaning
    Error fault;
} Adviser;

void adviser_end(Adviser *adviser);

typedef enum { BY_SEARCH, BY_THEOREM, BY_GUESS } Grounds;

typedef struct {
    Grounds grounds;
    int winner; // unless it is a guess: 0, 1 or NOBODY
    uint32_t rank;
} Forecast;

Forecast adviser_forecast(Adviser *adviser, const Board *board);
Forecast adviser_ask_theorem(Adviser *adviser, const Board *board);

typedef struct {
    Move move;
    Forecast forecast; // of the board before the move
    bool gave_up;      // it failed for having too many moves to try
    bool all_as_good;  // search found that no move is worse
} Advice;

// Any move, with no forecast.
bool adviser_any_move(Arena *arena, const Setup *setup, const Board *board, Random *random,
                      Advice *advice, Error *error);

// The best move on a board that has one. With `varied` it is picked at random from those that are
// as good, and seldom the first of them.
bool adviser_move(Arena *arena, Adviser *adviser, const Board *board, bool varied, Random *random,
                  Advice *advice, Error *error);

#endif
