// Guesses at what a move keeps or lowers, among sums of simple measures of the board.
#ifndef TUTOR_DISCOVER_FORMS_H
#define TUTOR_DISCOVER_FORMS_H

#include "game/search/sample.h"

typedef struct {
    const Expr *term;
    int64_t modulus; // 0 when the term itself is kept
} Kept;

typedef LIST(Kept) KeptList;

const Expr *kept_claim(Arena *arena, const Kept *kept); // that it is as it was at the start
const char *kept_words(Arena *arena, const char *quantity, int64_t modulus); // as a sentence

// The simplest first, and none that follows from those before it.
KeptList forms_kept(Arena *arena, const Game *game, const SnapshotList *moves);

// A few terms that every move lowers and that are never negative, the simplest first.
ExprList forms_falling(Arena *arena, const Game *game, const SnapshotList *moves);

#endif
