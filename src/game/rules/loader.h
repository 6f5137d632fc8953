// What the files that read a game share. For this folder only.
#ifndef GAME_RULES_LOADER_H
#define GAME_RULES_LOADER_H

#include "game/rules/game.h"
#include "language/yaml/field.h"

typedef struct {
    Arena *arena;
    Game *game;
    const YamlNode *root;
    Error *error;
    size_t bytes_before; // in the arena
} Loader;

// Sets an error at a node's key, and returns false.
bool loader_refuse(const Loader *loader, const YamlNode *node, const char *cause, const char *fix);

// Adds a key's names to a rule's, and to `names`. The node may be NULL.
bool loader_names(const Loader *loader, const YamlNode *node, MoveRule *rule, StringList *names);
// Entries as they are written for a bag.
bool loader_items(const Loader *loader, const YamlNode *node, BagItems *items);

#endif
