// Games and boards for tests. Everything lives in test_arena(), and an error fails the test.
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "game/rules/move.h"

const Game *game_in_cases(const char *id); // from tests/cases/games
const Game *game_in_text(const char *yaml);
const Setup *game_started(const Game *game, const char *settings, const char *board);

#endif
