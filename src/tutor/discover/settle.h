// Answers a question about one start from a theorem that is discovered and proved for it, where a
// search cannot finish.
#ifndef TUTOR_DISCOVER_SETTLE_H
#define TUTOR_DISCOVER_SETTLE_H

#include "game/search/oracle.h"

// The theorem, as text, that no play from this start reaches a board where the claim holds; or
// NULL.
const char *settle_never(Arena *arena, const Setup *setup, const Expr *claim);

// NULL if no theorem about who wins was found. The oracle says for itself which starts it covers.
const Oracle *settle_winner(Arena *arena, const Setup *setup);

#endif
