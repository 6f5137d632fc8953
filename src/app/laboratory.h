// What the commands that play and change a game have in common.
#ifndef APP_LABORATORY_H
#define APP_LABORATORY_H

#include "app/workbench.h"

// Shows a view from a play, and empties it. An error at its end goes aside.
void laboratory_show(const Call *call, View *view);

// Stays open for moves in the workbench's play until the game ends or the user leaves it.
ExitCode laboratory_play(Call *call);

// The rules in use, and what has become of the old proof under them.
void laboratory_show_change(const Call *call, const char *remark);

// These show nothing, and replace a file only with --force. A proof about changed rules is no use
// without them, so they are written beside it.
bool laboratory_write_game(const Call *call, const char *path, Error *error);
bool laboratory_write_proof(const Call *call, const char *path, KeptProof proof, Error *error);

// For a command that needs a game in use.
ExitCode laboratory_refuse_no_game(const Call *call);

#endif
