// The inside of a Play, shared by the files of this folder.
#ifndef GAME_PLAY_MATCH_H
#define GAME_PLAY_MATCH_H

#include "game/play/adviser.h"
#include "game/rules/trail.h"

struct Play {
    Arena *arena;
    const Setup *setup;
    PlayOptions options;
    Trail trail;
    LIST(uint64_t) fingerprints; // of the start, and of the board after each move
    PlayState state;
    int winner;
    bool repeated; // drawn because a board kept coming back
    bool gave_up;  // broken because there were too many moves to try
    Adviser adviser;
    Grounds announced; // how the computer was last said to be choosing its moves
};

bool match_has_computer(const Play *play);
bool match_is_users_turn(const Play *play, size_t moves_made);
Random match_random(const Play *play); // depends only on the seed and the number of moves made

// narration.c
void narrate_opening(const Play *play, View *view);
void narrate_rows(Play *play, size_t first_row, View *view);
void narrate_grounds(Play *play, Forecast forecast, View *view);
void narrate_result(const Play *play, View *view);
void narrate_rules(const Play *play, View *view);
void narrate_help(const Play *play, View *view);
void narrate_moves(const Play *play, View *view);

// coach.c
void coach_hint(Play *play, View *view);
void coach_review(Play *play, View *view);

#endif
