// The quickest search, for a bag of a few kinds of entry in which every move takes one or two and
// changes their count by the same amount. A board is then one word, a move is looked up in a table,
// and the boards after each number of moves make a layer that meets no other.
#ifndef GAME_SEARCH_LAYERS_H
#define GAME_SEARCH_LAYERS_H

#include "game/search/meter.h"
#include "game/search/solve.h"
#include "game/search/solver.h"

typedef struct Layers Layers;

// NULL if the game does not suit. Otherwise the meter says whether every board was found. If
// not, only layers_way may be called.
Layers *layers_search(const Setup *setup, Meter *meter);
void layers_free(Layers *layers);

// A shortest play to a puzzle's goal. False if no board that was found is at the goal.
bool layers_way(Layers *layers, Arena *arena, MoveList *way);

bool layers_finals(Layers *layers, Arena *arena, BoardList *finals);
bool layers_outcome(Layers *layers, Outcome *outcome, bool *choices_matter);
int layers_winner_after(const Layers *layers, const Board *after); // one move in; after the outcome

#endif
