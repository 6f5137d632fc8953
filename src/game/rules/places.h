// What the files about rows, rings and grids share. For this folder only.
#ifndef GAME_RULES_PLACES_H
#define GAME_RULES_PLACES_H

#include "game/rules/move.h"

Fitting places_fitting(const Setup *setup, const Board *entries); // with no limit, and no visitor
size_t places_entry(const Setup *setup, const Board *entries, Square square); // or NO_ENTRY

// Says that a place holds the wrong thing. Returns false.
bool places_refuse(Arena *arena, const Game *game, Square square, mpz_srcptr held,
                   mpz_srcptr needed, Error *error);

// places_words.c
SquareList places_as_written(Arena *arena, const Placement *placement);
const char *places_print(Arena *arena, const Placement *placement); // the same for the same places
// Whether a chosen name and the next are the row and the column of a square, in either order.
bool places_is_square(const MoveRule *rule, size_t choice);
bool places_is_column(const MoveRule *rule, size_t choice); // of a grid, and by itself
StringList places_move_words(Arena *arena, const Move *move);
StringList places_pattern_words(Arena *arena, const MoveRule *rule);
StringList places_handles(Arena *arena, const Setup *setup, const Board *board, const Move *move);

// places_pick.c and places_read.c. A move as it was typed, before it is known what kind it is.
typedef struct {
    const MoveRule *rule; // NULL if none is named
    IntegerList numbers;
    StringList labels;  // the x of x=3, or NULL, for each number
    SquareList squares; // a column by itself has row 0
    const char *words;  // the whole text
    bool backwards;
} TypedMove;

// Takes the names of squares out of a text, with the words and signs that join them.
const char *places_pick_out(Arena *arena, const Setup *setup, const char *text, TypedMove *typed);
bool places_on_board(Arena *arena, const Setup *setup, const Board *entries,
                     const SquareList *squares, Error *error);
bool places_read(Arena *arena, const Setup *setup, const Board *board, const TypedMove *typed,
                 Move *move, Error *error);

#endif
