// What the files that read a game share. For this folder only.
#ifndef GAME_RULES_LOADER_H
#define GAME_RULES_LOADER_H

#include "game/rules/pieces.h"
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

// Refuses the first of these keys that a map has. The list ends with NULL.
bool loader_forbid(const Loader *loader, const YamlNode *map, const char *const *keys,
                   const char *cause, const char *fix);
// Whether a name is free for a rule, which may be NULL, to declare. The error has no place yet.
bool loader_is_new_name(const Loader *loader, const MoveRule *rule, const char *name);
// Adds one of a rule's names to it, and to `names`. The error has no place yet.
bool loader_add_name(const Loader *loader, const char *name, MoveRule *rule, StringList *names);
// Adds a key's names to a rule's, and to `names`. The node may be NULL.
bool loader_names(const Loader *loader, const YamlNode *node, MoveRule *rule, StringList *names);
// Entries as they are written for a bag.
bool loader_items(const Loader *loader, const YamlNode *node, BagItems *items);

// load_places.c: what rows, rings and grids are made of.
bool load_line(const Loader *loader, const YamlNode *node);
bool load_grid(const Loader *loader, const YamlNode *node);
// The claim that a node's key states. It is true for `otherwise`, and for no node.
bool loader_key_claim(const Loader *loader, const YamlNode *node, const Scope *scope,
                      const Expr **claim);
bool load_cases(const Loader *loader, const YamlNode *node, const Scope *scope, PlaceCases *cases);
Scope loader_place_scope(const Loader *loader); // the parameters, and one place

// A piece of a picture or a shape, and where in the file it stands.
typedef struct {
    const YamlNode *node;
    Piece piece;
} Scrap;

typedef LIST(Scrap) Scraps;
typedef LIST(Scraps) ScrapRows;

bool load_scraps(const Loader *loader, const YamlNode *node, ScrapRows *rows);
bool load_scrap_term(const Loader *loader, Scrap scrap, const Scope *scope, const Expr **term);
bool loader_refuse_scrap(const Loader *loader, Scrap scrap, const char *cause, const char *fix);
bool load_picture(const Loader *loader, const ScrapRows *rows, Picture *picture);

// load_shape.c
bool load_shape_take(const Loader *loader, const YamlNode *move, MoveRule *rule);
bool load_shape_put(const Loader *loader, const YamlNode *move, const Scope *scope, MoveRule *rule);

// load_target.c
const Expr *load_bag_target(const Loader *loader, const YamlNode *node);
const Expr *load_line_target(const Loader *loader, const YamlNode *node);
const Expr *load_grid_target(const Loader *loader, const YamlNode *node);
const Expr *load_counters_target(const Loader *loader, const YamlNode *node);

// look.c
bool load_look(const Loader *loader);

// load_move.c
bool load_moves(const Loader *loader);
bool loader_is_absent(const YamlNode *node); // or empty
bool loader_check_count(const Loader *loader, const YamlNode *node);

#endif
