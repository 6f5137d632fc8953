#include "course/classroom/match.h"

#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "game/rules/record.h"

enum { ROWS_KEPT = 8 };

// The result shares nothing with `usual`, so a game can start again from its own setup.
const Setup *setup_with_settings(Arena *arena, const Setup *usual, const char *settings,
                                 Error *error) {
    const Binding *params = usual->params;
    IntegerList board = board_entries(arena, &usual->start);
    bool own_board = is_blank(settings) ? usual->own_board : !strchr(settings, '=');
    if (!own_board) {
        StringList words = text_words(arena, settings);
        if (!setup_read_settings(arena, usual->game, &words, &params, error))
            return NULL;
    } else if (!is_blank(settings)) {
        board = (IntegerList){0};
        if (!setup_read_board(arena, usual->game, settings, &board, error))
            return NULL;
    }
    return setup_from_values(arena, usual->game, params, own_board ? &board : NULL, error);
}

static void drop_boards(View *reply) {
    size_t kept = 0;
    for (size_t i = 0; i < reply->blocks.count; i++)
        if (reply->blocks.items[i].kind != BLOCK_PLAY)
            reply->blocks.items[kept++] = reply->blocks.items[i];
    reply->blocks.count = kept;
}

bool match_start(RoomMatch *match, const Setup *usual, const char *settings, View *reply,
                 Error *error) {
    Arena *arena = arena_new();
    const Setup *setup = setup_with_settings(arena, usual, settings, error);
    if (!setup) {
        arena_free(arena);
        return false;
    }
    match_free(match);
    match->arena = arena;
    match->setup = setup;
    match->options.keep_secret = true;
    match->options.seed++;
    match->play = play_start(setup, &match->options, reply);
    match->news = 1 + play_moves(match->play).count;
    drop_boards(reply);
    return true;
}

bool match_take(RoomMatch *match, const char *line, View *reply) {
    size_t before = play_moves(match->play).count;
    bool changed = play_take(match->play, line, reply) == PLAY_CHANGED;
    if (changed)
        match->news = size_max(size_less(play_moves(match->play).count, before), 1);
    drop_boards(reply);
    return changed;
}

void match_free(RoomMatch *match) {
    play_free(match->play);
    arena_free(match->arena);
}

bool match_is_going(const RoomMatch *match) {
    return match->play && play_state(match->play) == PLAY_GOING;
}

PlayView match_rows(Arena *arena, const RoomMatch *match) {
    MoveList moves = play_moves(match->play);
    ExprList watched = play_watched(match->play);
    return record_dressed_view(arena, match->setup, &watched, play_scenery(match->play), &moves,
                               size_less(moves.count, ROWS_KEPT));
}
