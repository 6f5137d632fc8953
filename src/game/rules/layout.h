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
bool layout_too_large(Error *error); // returns false

// layout_places.c: BoardKind.lay_out for each.
bool layout_row(Arena *arena, Setup *setup, IntegerList *values, Error *error);
bool layout_ring(Arena *arena, Setup *setup, IntegerList *values, Error *error);
bool layout_grid(Arena *arena, Setup *setup, IntegerList *values, Error *error);
// The value of the first case that holds at the scene's place; NULL if none does.
bool layout_case(Arena *arena, const PlaceCases *cases, const Scene *scene, mpz_srcptr *value,
                 Error *error);

#endif
