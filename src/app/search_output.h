// What the commands that search have in common: their title, their JSON and how they end.
#ifndef APP_SEARCH_OUTPUT_H
#define APP_SEARCH_OUTPUT_H

#include "app/call.h"
#include "game/rules/move.h"
#include "game/search/boards.h"
#include "game/search/budget.h"
#include "view/json.h"
#include "view/view.h"

const char *search_title(Arena *arena, const Setup *setup); // "The difference game, N = 3"

void json_board(Json *json, const char *key, const Board *board);
void json_boards(Json *json, const char *key, const BoardList *boards);
void json_moves(Json *json, const char *key, const MoveList *moves);

// Reports the error of a search that did not finish, and gives the exit code.
ExitCode search_finish(const Call *call, SearchStatus status, const Error *error);

#endif
