// What one move does to a quantity, worked out in letters from the move's rule.
#ifndef GUIDE_CHANGE_H
#define GUIDE_CHANGE_H

#include "game/game.h"

// Claims such as `sum' = sum - 2y`. Where the rule has an abs, min or max there is one for each
// way in which it can open, so at most one of them need be true.
ExprList change_claims(Arena *arena, const Game *game, const MoveRule *rule, const Expr *quantity);

#endif
