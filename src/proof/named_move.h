// A real move, and the names by which a proof speaks of it.
#ifndef PROOF_NAMED_MOVE_H
#define PROOF_NAMED_MOVE_H

#include "game/rules/move.h"

// Puts the values of rules_move_names in front of `rest`.
const Binding *move_bindings(Arena *arena, const Game *game, const Move *move, const Binding *rest);

// The first legal move of this kind at whose names each value, unless it is NULL, is that name's,
// and `when` holds. The terms are worked out in `scene`, with those names too unless `names_apart`.
typedef struct {
    const MoveRule *rule;
    ExprList values;
    const Expr *when;
    const Scene *scene;
    bool names_apart;
} MoveWanted;

bool move_find(Arena *arena, const Setup *setup, const Board *board, const MoveWanted *wanted,
               Move *move);

#endif
