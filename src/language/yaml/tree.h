// A YAML file as a tree in which every node knows its place. Every scalar is text, so `n` and `y`
// are never booleans. Whatever YAML would silently misread is an error that says how to write it.
#ifndef LANGUAGE_YAML_TREE_H
#define LANGUAGE_YAML_TREE_H

#include "base/source.h"

typedef enum { YAML_TEXT, YAML_LIST, YAML_MAP } YamlKind;

typedef enum {
    YAML_PLAIN,    // bare text, or a list or map with an item on each line
    YAML_QUOTED,   // "text" or 'text'
    YAML_BLOCK,    // the lines under | or >
    YAML_BRACKETS, // [a, b] or {a: b}
} YamlStyle;

typedef struct YamlNode {
    YamlKind kind;
    YamlStyle style;
    const char *text;                    // "" for a key with no value; NULL unless YAML_TEXT
    LIST(const struct YamlNode *) items; // a list's items, or a map's values in the file's order
    const char *key;                     // for a value in a map; otherwise NULL
    Place key_place;
    Place place;
    Place end;            // just past a text
    bool leads_item;      // its key is the first in an item of a list, as in "- tree:"
    StringList null_keys; // of a map: those left out for having the value ~ or null
    const Source *source; // NULL for a node made by code
} YamlNode;

// The tree lives in the arena. NULL on an error. `name` stands for the file in messages.
const YamlNode *yaml_read_file(Arena *arena, const char *path, Error *error);
const YamlNode *yaml_read_text(Arena *arena, const char *name, const char *text, Error *error);

// ~ or null, without quotes. A key with such a value is left out, unless the file uses that word
// as a key or lists it.
bool yaml_is_null(const YamlNode *node);

// Where a byte of a text node stands in its file, whatever its quotes, folding and indentation.
Place yaml_place_at(const YamlNode *node, size_t offset);

// YAML text that reads back as the same tree.
const char *yaml_write(Arena *arena, const YamlNode *root);

#endif
