// A game whose moves the room calls out: two teams, or the class against the computer.
#ifndef COURSE_CLASSROOM_MATCH_H
#define COURSE_CLASSROOM_MATCH_H

#include "game/play/play.h"

// Start from {0}, and set `options` before the first game.
typedef struct {
    PlayOptions options;
    Arena *arena; // of the setup
    const Setup *setup;
    Play *play;  // NULL before the first game
    size_t news; // how many rows the last line added
} RoomMatch;

// `settings` are "N=7", a board such as "3 5 8", or nothing for the start of `usual`.
const Setup *setup_with_settings(Arena *arena, const Setup *usual, const char *settings,
                                 Error *error);

// What the game says goes to `reply`, without its boards. On an error the old game goes on.
bool match_start(RoomMatch *match, const Setup *usual, const char *settings, View *reply,
                 Error *error);
bool match_take(RoomMatch *match, const char *line, View *reply); // whether the game changed
void match_free(RoomMatch *match);

bool match_is_going(const RoomMatch *match);
PlayView match_rows(Arena *arena, const RoomMatch *match); // the last few

#endif
