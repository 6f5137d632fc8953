// What a front end with pictures and buttons needs beside the words.
#include "base/text.h"
#include "game/rules/record.h"

const PlayView *record_picture(Arena *arena, const Setup *setup, const Board *board,
                               const Move *move) {
    enum { MOST_ENTRIES = 100 };
    if (board->count > MOST_ENTRIES)
        return NULL;
    PlayView *picture = ARENA_NEW(arena, PlayView);
    Board after;
    LIST_PUSH(arena, &picture->rows, record_row(arena, setup, NULL, NULL, NULL, board));
    if (move && move->rule && move_apply(arena, setup, board, move, &after, NULL))
        LIST_PUSH(arena, &picture->rows, record_row(arena, setup, NULL, board, move, &after));
    return picture;
}

const char *record_play_line(Arena *arena, const Game *game, const Binding *params,
                             const char *board) {
    Text line = {.arena = arena};
    text_format(&line, "play \"%s\"", game->path);
    for (; params; params = params->next)
        text_format(&line, " %s=%s", params->name, arena_decimal(arena, params->value));
    if (board)
        text_format(&line, " --board \"%s\"", board);
    return text_string(&line);
}
