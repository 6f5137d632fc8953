// Tells what `solve` found, in words that fit a screen or as JSON in full.
#ifndef TERMINAL_SOLVE_REPORT_H
#define TERMINAL_SOLVE_REPORT_H

#include "game/search/reach.h"
#include "game/search/solve.h"

// A start's winner, where the search could not tell.
typedef struct {
    const char *theorem; // NULL if none answers
    int winner;
    Move reply; // its rule is NULL if the theorem gives none
} Proved;

typedef struct {
    Arena *arena;
    const Game *game;
    const Setup *setup; // NULL for a start too large to lay out
    Solution solution;
    Proved proved;
} Report;

void report_show(const Report *report);
void report_print_json(const Report *report);

// `done` is false if the search stopped early.
void reach_show(Arena *arena, const Setup *setup, const Expr *claim, const Reach *reach, bool done);
void reach_print_json(Arena *arena, const Reach *reach, bool done);

#endif
