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
    Error fault;   // why it is broken
    Adviser adviser;
    Grounds announced; // how the computer was last said to be choosing its moves
};

bool match_has_computer(const Play *play);
bool match_is_users_turn(const Play *play, size_t moves_made);
const ValueLook *match_piece(const Play *play); // NULL unless counters are drawn as a piece
Random match_random(const Play *play); // depends only on the seed and the number of moves made

// What came of a change to the game, for narration to tell.
typedef struct {
    bool arrived; // on a board, after this many moves
    size_t arrival;
    bool advised; // the computer chose a move, on these grounds
    Forecast forecast;
    bool replied;
} Upshot;

// play.c: these change the game, let the computer answer, and say nothing.
Upshot match_move(Play *play, const Move *move);
Upshot match_jump(Play *play, size_t moves_made);

// narration.c
void narrate_opening(const Play *play, View *view);
void narrate_upshot(Play *play, Upshot upshot, View *view);
void narrate_scenery(Play *play, View *view); // just after it has changed
void narrate_recent_rows(Play *play, View *view);
PlayView narrate_present_row(Arena *arena, const Play *play);
void narrate_grounds(Play *play, Forecast forecast, View *view);
void narrate_rules(const Play *play, View *view);
void narrate_help(const Play *play, View *view);
void narrate_moves(const Play *play, View *view);

// coach.c
void coach_hint(Play *play, View *view);
void coach_review(Play *play, View *view);

#endif
