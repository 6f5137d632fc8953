// Finds the legal moves on a board, by trying only what the guard's bounds allow. Entries of equal
// value give one move. The order is fixed: by kind of move, then by ascending values.
#ifndef GAME_RULES_LEGAL_H
#define GAME_RULES_LEGAL_H

#include "base/random.h"
#include "game/rules/move.h"

typedef enum {
    LEGAL_DONE,     // the answer is complete
    LEGAL_STOPPED,  // by the visitor, or because the list is full
    LEGAL_TOO_MANY, // the budget ran out, or the user interrupted; the error is set
    LEGAL_FAULT,    // a rule has no meaning here, or does not bound a choice; the error is set
} LegalStatus;

enum { LEGAL_USUAL_BUDGET = 1000000 }; // candidates tried

// The move lasts only for the call. Returning false stops the walk.
typedef bool MoveVisitor(void *context, const Move *move);

// Both "1 3" and "3 1" are visited, unless the rule has twins.
LegalStatus legal_visit(const Setup *setup, const Board *board, size_t budget, MoveVisitor *visit,
                        void *context, Error *error);

// Picks out some of a board's moves; {0} picks all.
typedef struct {
    const Board *part; // only these of the bag's entries may be taken
    size_t ends;       // of a long range of choices, only this many at each end are tried
    size_t *work;      // the candidates that it took are added to this
} Selection;

LegalStatus legal_visit_some(const Setup *setup, const Board *board, Selection selection,
                             size_t budget, MoveVisitor *visit, void *context, Error *error);

// At most `most` moves as a player counts them: of those that are move_same, only the first.
LegalStatus legal_list(Arena *arena, const Setup *setup, const Board *board, size_t most,
                       MoveList *moves, Error *error);

// The same, of those for which `wanted` returns true.
LegalStatus legal_list_some(Arena *arena, const Setup *setup, const Board *board, size_t most,
                            MoveVisitor *wanted, void *context, MoveList *moves, Error *error);

// One move, and quickly even on a huge board; move->rule is NULL when there is none. It is evenly
// chosen where the moves are few, or with no `random` is the first to be found. The candidates that
// it took are added to `work`, which may be NULL. The status is never LEGAL_STOPPED.
LegalStatus legal_draw(Arena *arena, const Setup *setup, const Board *board, Random *random,
                       Move *move, size_t *work, Error *error);
// The same, for callers that need not know why it could not tell.
bool legal_any(const Setup *setup, const Board *board, bool *any, Error *error);
bool legal_random(Arena *arena, const Setup *setup, const Board *board, Random *random, Move *move,
                  Error *error);

#endif
