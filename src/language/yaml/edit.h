// Makes a changed copy of a YAML tree.
#ifndef LANGUAGE_YAML_EDIT_H
#define LANGUAGE_YAML_EDIT_H

#include "language/yaml/tree.h"

// Its place among the keys, in any case; `count` if it is none of them.
size_t yaml_key_rank(const char *const *keys, size_t count, const char *key);

// A copy whose items can be added to and taken away.
YamlNode *yaml_editable(Arena *arena, const YamlNode *node);
YamlNode *yaml_new_node(Arena *arena, YamlKind kind, const char *text);
void yaml_remove_item(YamlNode *parent, const YamlNode *item);
void yaml_remove_key(YamlNode *map, const char *key);
// A new key goes where `order` puts it, or else last.
void yaml_set_key(Arena *arena, YamlNode *map, const char *key, YamlNode *value,
                  const char *const *order, size_t count);

#endif
