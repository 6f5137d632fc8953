// Lists that are written as one text with commas: names, and the items of a starting bag.
#ifndef GAME_RULES_PIECES_H
#define GAME_RULES_PIECES_H

#include "game/rules/game.h"

typedef struct {
    const char *text; // trimmed
    size_t offset;    // in the whole text
} Piece;

typedef LIST(Piece) Pieces;

// Splits at any of the separators outside brackets, and leaves out blank pieces.
Pieces pieces_split(Arena *arena, const char *text, const char *separators);

bool pieces_is_dots(const char *text); // and nothing else, as after the name of a stretch

// Reads `E`, `A..B` or `K copies of E`. On failure the error points into `text`.
bool pieces_read_bag_item(Arena *arena, const char *text, const Scope *scope, BagItem *item,
                          Error *error);

#endif
