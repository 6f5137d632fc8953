// Guesses at what a move keeps or lowers, among sums of simple measures of the board.
#ifndef DISCOVER_FORMS_H
#define DISCOVER_FORMS_H

#include "guide/snapshots.h"

typedef struct {
    const Expr *term;
    long modulus; // 0 when the term itself is kept
} Kept;

typedef LIST(Kept) KeptList;

// The simplest first, and none that follows from those before it.
KeptList forms_kept(Arena *arena, const Game *game, const SnapshotList *moves);

// A few terms that every move lowers and that are never negative, the simplest first.
ExprList forms_falling(Arena *arena, const Game *game, const SnapshotList *moves);

// The counters, or `sum` and `count`.
ExprList forms_plain_measures(Arena *arena, const Game *game);
const Expr *form_of(Arena *arena, const ExprList *measures, const long *weights);
// Writes a - b = 0 as a = b.
const Expr *form_compared(Arena *arena, ExprKind kind, const Expr *term, long value);
const Expr *form_has_value(Arena *arena, const Binding *param); // N = 5

// A term or claim about the starting board, in the parameters where that is easy.
const Expr *at_start(Arena *arena, const Game *game, const Expr *expr);

// NULL if the text cannot be read as a term or claim about this game's boards.
const Expr *about_board(Arena *arena, const Game *game, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
