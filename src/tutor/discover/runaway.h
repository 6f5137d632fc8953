// Tells when a search is hopeless, because play reaches infinitely many boards.
#ifndef TUTOR_DISCOVER_RUNAWAY_H
#define TUTOR_DISCOVER_RUNAWAY_H

#include "game/rules/board.h"

// True only if the kernel agrees that, from some board in play, one move can be repeated for ever
// and drives a counter ever further. False says nothing.
bool play_runs_away(const Setup *setup);

#endif
