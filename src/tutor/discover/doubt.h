// Holds a guess from random plays to every move near some starts.
#ifndef TUTOR_DISCOVER_DOUBT_H
#define TUTOR_DISCOVER_DOUBT_H

#include "game/search/sample.h"

// Whether a small search, from the setup or a sampled start, meets a move of which the claim is
// false. The claim may have primes.
bool small_search_refutes(const Setup *setup, const Snapshots *samples, const Expr *claim);

#endif
