// What a game's moves can see of the whole bag, such as its `sum`, or whether `count >= 2`. On bags
// with one outlook, taking the same entries has the same effects.
#ifndef GAME_SEARCH_OUTLOOK_H
#define GAME_SEARCH_OUTLOOK_H

#include "game/search/compile.h"
#include "game/search/store.h"

enum { MOST_OUTLOOKS = 1024 };

// It must not be moved once it has started.
typedef struct {
    CodeList sights; // the terms and claims about the bag; there may be none
    Meter meter;
    KeyStore seen;
} Outlooks;

// False if what a move sees depends on the move itself, as with count(v: v < x).
bool outlooks_start(Outlooks *outlooks, const Compiler *compiler, const Game *game);
void outlooks_end(Outlooks *outlooks);

// Numbers the outlook of the machine's bag. False if the machine fails, or there are too many.
bool outlooks_number(Outlooks *outlooks, Machine *machine, BoardId *number);

#endif
