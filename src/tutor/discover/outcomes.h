// Who wins from each small board of a game on counters, by search, with the winning moves.
#ifndef TUTOR_DISCOVER_OUTCOMES_H
#define TUTOR_DISCOVER_OUTCOMES_H

#include "game/rules/move.h"

enum { OUTCOMES_MOST_BOARDS = 2048 };

typedef struct {
    const Scene *scene;
    bool loses; // for the player to move
    MoveList winning;
} BoardOutcome;

typedef struct {
    const Game *game;
    LIST(BoardOutcome) boards; // only those whose outcome is certain
    StringList varied;         // the parameters that the moves mention, if they were varied
    const Expr *fixed;         // or else a claim that they have the setup's values; NULL with none
    const char *reach;         // "up to N = 120"
} Outcomes;

typedef enum { RULES_VARIED, RULES_FIXED } RuleParams;

// No boards unless the game has counters, and is won by the last mover or by the stuck player.
Outcomes outcomes_of(Arena *arena, const Setup *setup, RuleParams rule_params);

#endif
