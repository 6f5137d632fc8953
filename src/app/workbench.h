// What the prompt remembers between commands: the game in use, with its changes and its start, the
// last play, and the last proof. The workbench owns all that these functions return, until a later
// command chooses another game or start.
#ifndef APP_WORKBENCH_H
#define APP_WORKBENCH_H

#include "app/command.h"
#include "game/play/play.h"

Workbench *workbench_new(void);
void workbench_free(Workbench *bench);

// For the `flags` of every command that calls workbench_setup.
#define BOARD_FLAG                                                                                 \
    { "board", "'3 5 8'", "start from this board" }

// The game and start named by `[GAME] [N=5 ...] [--board ...]`. With no GAME it is the last one
// used, whose settings stay unless they are given again. NULL on an error.
const Setup *workbench_setup(Call *call, Error *error);

// The same choice of game, for a command that reads the other words itself (N=1..40). They are
// added to `settings`.
const Game *workbench_game(Call *call, StringList *settings, Error *error);

// Makes this the game in use, as after a lesson about it.
bool workbench_open(Workbench *bench, const char *id_or_path, Error *error);
bool workbench_open_like(Workbench *bench, const Setup *setup, Error *error); // and this its start

const Setup *workbench_current(const Workbench *bench); // NULL before any game is used
bool workbench_is_changed(const Workbench *bench);      // by `rule`, and not yet saved

// From the last proof if it holds for the game in use, or else from the game's own; NULL if
// neither does. It is checked on the first call.
const struct Oracle *workbench_oracle(Workbench *bench);
OracleSource workbench_oracle_source(Workbench *bench);

// Changes the game in use, as game_change does. The changes stay with that game until another is
// changed.
bool workbench_change(Workbench *bench, const char *typed, Error *error);
// Goes back through the changes (-1) or forward again (1). False if there is none to go to.
bool workbench_revisit_change(Workbench *bench, int direction);
size_t workbench_change_count(const Workbench *bench); // of the game in use

// The file that holds the rules in use; NULL if they have been changed and not saved.
const char *workbench_game_file(const Workbench *bench);
void workbench_note_game_saved(Workbench *bench, const char *path);

// The last play lasts as long as the game and the start that it was played on.
Play *workbench_play(const Workbench *bench); // may be NULL
void workbench_keep_play(Workbench *bench, Play *play);

// The game's own watched quantities, unless others have been kept. They last as the game does.
ExprList workbench_watched(const Workbench *bench);
void workbench_keep_watched(Workbench *bench, const ExprList *watched);

// The last proof, for `save`, `rule` and a bare `prove`.
typedef struct {
    const char *text;  // with no `game` line; NULL if there is none, or it is about another game
    const char *typed; // while it is unfinished: its theorem, and then the lines to type again
    bool about_game;   // the one in use; otherwise it is of a plain claim
    bool is_latest;    // no game has been chosen or changed since
} KeptProof;

KeptProof workbench_proof(const Workbench *bench);
void workbench_keep_proof(Workbench *bench, KeptProof proof); // keeps a copy, as the latest

// A command typed in the middle of a game or a proof is left here, for the main prompt to run next.
void workbench_leave_line(Workbench *bench, const char *line);
const char *workbench_take_line(Workbench *bench, Arena *arena); // NULL if none was left

// Answers a line at the main prompt that is no command: a bare term or claim.
ExitCode workbench_answer(Call *call, const char *line);

#endif
