#include "app/search_output.h"

const char *search_title(Arena *arena, const Setup *setup) {
    const char *start = setup_describe(arena, setup);
    return arena_format(arena, "%s%s%s", setup->game->title, *start ? ", " : "", start);
}

void json_board(Json *json, const char *key, const Board *board) {
    json_open_array(json, key);
    for (size_t i = 0; i < board->count; i++)
        json_integer(json, NULL, board->values[i]);
    json_close_array(json);
}

void json_boards(Json *json, const char *key, const BoardList *boards) {
    json_open_array(json, key);
    for (size_t i = 0; i < boards->count; i++)
        json_board(json, NULL, &boards->items[i]);
    json_close_array(json);
}

void json_moves(Json *json, const char *key, const MoveList *moves) {
    Arena *scratch = arena_new();
    json_open_array(json, key);
    for (size_t i = 0; i < moves->count; i++) {
        json_string(json, NULL, move_text(scratch, &moves->items[i]));
        arena_clear(scratch);
    }
    json_close_array(json);
    arena_free(scratch);
}

ExitCode search_finish(const Call *call, SearchStatus status, const Error *error) {
    if (status != SEARCH_DONE)
        call_report(call, error);
    return search_exit_code(status);
}
