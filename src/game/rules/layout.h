// Lays out a starting board within the limits. For this folder only: others use the `setup_`
// functions of board.h.
#ifndef GAME_RULES_LAYOUT_H
#define GAME_RULES_LAYOUT_H

#include "game/rules/board.h"

bool layout_work_out(Arena *arena, const Expr *term, const Scene *scene, mpz_srcptr *value,
                     Error *error);
// `room` is how many more entries the board may hold.
bool layout_add_item(Arena *arena, const BagItem *item, const Scene *scene, size_t *room,
                     IntegerList *values, Error *error);
bool layout_add_term(Arena *arena, const Expr *term, const Scene *scene, IntegerList *values,
                     Error *error);
bool layout_add_items(Arena *arena, const BagItems *items, const Binding *params,
                      IntegerList *values, Error *error);
bool layout_check_param(Arena *arena, const Param *param, mpz_srcptr value, Error *error);
bool layout_check_size(Arena *arena, const Game *game, size_t count, Error *error);

#endif
