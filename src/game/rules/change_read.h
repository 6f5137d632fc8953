// Reads the words and values of a typed change as YAML that knows its place. For change.c only.
#ifndef GAME_RULES_CHANGE_READ_H
#define GAME_RULES_CHANGE_READ_H

#include "game/rules/game.h"
#include "game/rules/pieces.h"
#include "language/yaml/edit.h"

typedef struct {
    Arena *arena;
    const Game *game; // as it was
    const char *typed;
    YamlNode *root;
    YamlNode *moves;
    YamlNode *move; // the kind of move that is being changed; NULL if that is not yet clear
    bool alters_play;
    Error *error;
} Editor;

// Takes the first word off a piece, with any : or = that follows it.
const char *change_take_word(const Editor *editor, Piece *piece);
YamlNode *change_text(const Editor *editor, Piece piece);
// Text, or YAML of its own if it is in brackets. NULL on an error.
YamlNode *change_value(const Editor *editor, Piece piece);
// Sets a map's keys from "a: a - 1, b = 2". Its other keys stay.
YamlNode *change_merged(const Editor *editor, const YamlNode *old, Piece typed);
// "r = k: 1 - v, otherwise: 0". The keys are claims, so the whole map is replaced.
YamlNode *change_cases(const Editor *editor, Piece typed);
bool change_has_pairs(const char *text);

#endif
