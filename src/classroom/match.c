#include "classroom/match.h"

#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "game/record.h"

enum { ROWS_KEPT = 8 };

// The result shares nothing with `usual`, so a game can start again from its own setup.
const Setup *setup_with_settings(Arena *arena, const Setup *usual, const char *settings,
                                 Error *error) {
    StringList words = {0};
    bool is_board = !is_blank(settings) && !strchr(settings, '=');
    Text joined = {.arena = arena};
    for (const char *at = settings; !is_board && *at; at++)
        if (*at != ' ' || (at[1] != '=' && (at == settings || at[-1] != '=')))
            text_add_char(&joined, *at);
    for (const Binding *param = usual->params; param; param = param->next) {
        const char *name = arena_format(arena, "%s=", param->name);
        if (!strstr(text_string(&joined), name))
            LIST_PUSH(arena, &words,
                      arena_format(arena, "%s%s", name, arena_decimal(arena, param->value)));
    }
    StringList given = text_words(arena, text_string(&joined));
    LIST_APPEND(arena, &words, &given);
    Text board = {.arena = arena};
    for (size_t i = 0; is_blank(settings) && usual->own_board && i < usual->start.count; i++)
        text_format(&board, "%s ", arena_decimal(arena, usual->start.values[i]));
    text_add(&board, is_board ? settings : "");
    return setup_from_words(arena, usual->game, &words, board.length ? text_string(&board) : NULL,
                            error);
}

static void drop_boards(View *reply) {
    size_t kept = 0;
    for (size_t i = 0; i < reply->blocks.count; i++)
        if (reply->blocks.items[i].kind != BLOCK_PLAY)
            reply->blocks.items[kept++] = reply->blocks.items[i];
    reply->blocks.count = kept;
}

bool match_start(Match *match, const Setup *usual, const char *settings, View *reply,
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

bool match_take(Match *match, const char *line, View *reply) {
    size_t before = play_moves(match->play).count;
    bool changed = play_take(match->play, line, reply) == PLAY_CHANGED;
    if (changed)
        match->news = size_max(size_less(play_moves(match->play).count, before), 1);
    drop_boards(reply);
    return changed;
}

void match_free(Match *match) {
    play_free(match->play);
    arena_free(match->arena);
}

bool match_is_going(const Match *match) {
    return match->play && play_state(match->play) == PLAY_GOING;
}

PlayView match_rows(Arena *arena, const Match *match) {
    MoveList moves = play_moves(match->play);
    ExprList watched = play_watched(match->play);
    return record_view(arena, match->setup, &watched, &moves, size_less(moves.count, ROWS_KEPT));
}
