#include "language/yaml/edit.h"

#include "base/text.h"
#include "language/yaml/field.h"

size_t yaml_key_rank(const char *const *keys, size_t count, const char *key) {
    size_t rank = 0;
    while (rank < count && !same_ignoring_case(keys[rank], key))
        rank++;
    return rank;
}

YamlNode *yaml_editable(Arena *arena, const YamlNode *node) {
    YamlNode *copy = arena_copy(arena, node, 1, sizeof *node);
    LIST_CLONE(arena, &copy->items);
    return copy;
}

YamlNode *yaml_new_node(Arena *arena, YamlKind kind, const char *text) {
    return arena_copy(arena, &(YamlNode){.kind = kind, .text = text}, 1, sizeof(YamlNode));
}

void yaml_remove_item(YamlNode *parent, const YamlNode *item) {
    size_t kept = 0;
    for (size_t i = 0; i < parent->items.count; i++)
        if (parent->items.items[i] != item)
            parent->items.items[kept++] = parent->items.items[i];
    parent->items.count = kept;
}

void yaml_remove_key(YamlNode *map, const char *key) {
    yaml_remove_item(map, yaml_get(map, key));
}

void yaml_set_key(Arena *arena, YamlNode *map, const char *key, YamlNode *value,
                  const char *const *order, size_t count) {
    value->key = key;
    value->key_place = value->place;
    for (size_t i = 0; i < map->items.count; i++) {
        if (same_text(map->items.items[i]->key, key)) {
            map->items.items[i] = value;
            return;
        }
    }
    LIST_PUSH(arena, &map->items, value);
    const YamlNode **items = map->items.items;
    for (size_t i = map->items.count - 1;
         i > 0 && yaml_key_rank(order, count, items[i - 1]->key) > yaml_key_rank(order, count, key);
         i--) {
        items[i] = items[i - 1];
        items[i - 1] = value;
    }
}
