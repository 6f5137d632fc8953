// Tells what `solve` found, in words that fit a screen or as JSON in full.
#ifndef APP_SOLVE_REPORT_H
#define APP_SOLVE_REPORT_H

#include "app/call.h"
#include "game/search/reach.h"
#include "game/search/solve.h"

// A start's winner, or that a puzzle's goal cannot be reached, where the search could not tell.
typedef struct {
    const char *theorem; // NULL if none answers
    int winner;
    Move reply; // its rule is NULL if the theorem gives none
} Proved;

typedef struct {
    const Call *call;
    const Game *game;
    const Setup *setup; // NULL for a start too large to lay out
    Solution solution;
    Proved proved;
} Report;

void report_show(const Report *report);
void report_print_json(const Report *report);

typedef struct {
    const Call *call;
    const Setup *setup;
    const Expr *claim;
    Reach reach;
    bool done;           // false if the search stopped early
    const char *theorem; // that then shows the claim to be out of reach, or NULL
} ReachReport;

void reach_show(const ReachReport *report);
void reach_print_json(const ReachReport *report);

#endif
