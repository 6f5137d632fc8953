// Boards, and the setup from which play starts. Neither ever changes. A board may share its
// integers with the boards and the setup that it came from, whose arenas must outlive it.
#ifndef GAME_RULES_BOARD_H
#define GAME_RULES_BOARD_H

#include "game/rules/game.h"

typedef struct {
    const mpz_srcptr
        *values; // the counters in the file's order, then the entries; loose ones ascend
    size_t count;
    size_t moves; // made so far; two boards can be the same with different counts of moves
    const Geometry *geometry; // its setup's; NULL for a board that board_of made
} Board;

// A game, with values for its parameters and a starting board.
typedef struct {
    const Game *game;
    const Binding *params; // in the file's order
    Board start;
    bool own_board;           // the start was given, as with --board, and is not the game's own
    const Geometry *geometry; // NULL unless the entries have places
    const Scene *scene;       // of the start
} Setup;

// `settings` are words such as "N=5", and may be NULL; a parameter left out has its default.
// `board` is text such as "3 5 8" (for counters, also "a=3 b=5"), or NULL for the game's own start.
const Setup *setup_from_words(Arena *arena, const Game *game, const StringList *settings,
                              const char *board, Error *error);
// From a lesson's `with`, which may be NULL: a map of parameters, and perhaps `board`.
const Setup *setup_from_yaml(Arena *arena, const Game *game, const YamlNode *with, Error *error);
// From values, which are checked against `min` and `max`. Either may be NULL; a bag is sorted.
// A counter whose value is NULL starts as the game says.
const Setup *setup_from_values(Arena *arena, const Game *game, const Binding *params,
                               const IntegerList *board, Error *error);
// Puts the values of words such as "N=5" in front of `params`.
bool setup_read_settings(Arena *arena, const Game *game, const StringList *settings,
                         const Binding **params, Error *error);
bool setup_read_board(Arena *arena, const Game *game, const char *text, IntegerList *values,
                      Error *error);
const char *setup_describe(Arena *arena, const Setup *setup); // "N = 5", "from 3 5 8", or ""

// What the evaluator needs. `after` may be NULL; for a move's names, see move_scene.
NEVER_NULL Scene *board_scene(Arena *arena, const Setup *setup, const Board *board,
                              const Board *after);

Board board_of(Arena *arena, const Game *game, const IntegerList *values); // sorts a bag
Board board_without_counters(const Game *game, const Board *board);        // shares its values
Board board_copy(Arena *arena, const Board *board);                        // shares nothing
IntegerList board_entries(Arena *arena, const Board *board); // a list of its own, to change
int board_compare(const Board *a, const Board *b);           // entry by entry; 0 for the same board
size_t board_find(const Board *bag, mpz_srcptr value);       // the first entry that is not below it
size_t board_find_above(const Board *bag, size_t from, mpz_srcptr value); // the first that is above
int board_turn(const Board *board); // the player to move, 0 or 1

void integers_sort(IntegerList *values);

// "1 3 3", "(empty)", "0 1 / 1 _" for a grid, "n = 12" or "a = 3, b = 5". A long bag is shortened
// with "...".
const char *board_text(Arena *arena, const Game *game, const Board *board);

enum { NOBODY = -1 };

// Who has won if no move is legal here: 0, 1, or NOBODY for a draw or a puzzle.
bool board_winner(const Setup *setup, const Board *board, int *winner, Error *error);
bool board_at_goal(const Setup *setup, const Board *board, bool *reached, Error *error);

#endif
