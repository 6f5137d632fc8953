#include "course/authoring/template.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/stamp.h"
#include "base/text.h"
#include "language/yaml/field.h"

// Writes a key's line anew, from the key on, and so keeps the file's comments and layout.
static void set_line(Arena *arena, StringList *lines, const YamlNode *node, const char *value) {
    const char **line = &lines->items[node->key_place.line - 1];
    const char *key = strstr(*line, arena_format(arena, "%s:", node->key));
    if (key)
        *line = arena_format(arena, "%.*s%s: %s", (int)(key - *line), *line, node->key, value);
}

static const char *quoted(Arena *arena, const char *text) {
    Text safe = {.arena = arena};
    text_add_char(&safe, '\'');
    for (; *text; text++)
        text_repeat(&safe, arena_slice(arena, text, 1), *text == '\'' ? 2 : 1);
    text_add_char(&safe, '\'');
    return text_string(&safe);
}

// The copy is in another folder, so a game that was found beside the old file needs its whole path.
static void anchor_game(Arena *arena, StringList *lines, const YamlNode *map, const char *path) {
    const YamlNode *node = yaml_get(map, "game");
    if (!node || !node->text || map->style == YAML_BRACKETS)
        return;
    const char *there = catalog_find(arena, CATALOG_GAME, node->text, path, NULL);
    const char *here = catalog_find(arena, CATALOG_GAME, node->text, NULL, NULL);
    bool found_anyway = there && here && stamp_same(stamp_of(there), stamp_of(here));
    if (there && !found_anyway)
        set_line(arena, lines, node, quoted(arena, path_whole(arena, there)));
}

static const char *find_original(Arena *arena, CatalogKind kind, const char *word, const char *from,
                                 Error *error) {
    if (from)
        return catalog_find(arena, kind, from, NULL, error);
    const char *path = catalog_shipped_file(arena, arena_format(arena, "templates/%s.yaml", word));
    if (!path) {
        error_set(error, "The template for a %s is not installed.", word);
        error_fix(error, "`--from` can name a %s to copy instead.", word);
    }
    return path;
}

const char *template_text(Arena *arena, CatalogKind kind, const char *id, const char *from,
                          Error *error) {
    const char *word = kind == CATALOG_GAME ? "game" : "lesson";
    const char *path = find_original(arena, kind, word, from, error);
    const YamlNode *root = path ? yaml_read_file(arena, path, error) : NULL;
    if (!root || !yaml_need(root, word, error) ||
        !yaml_need(root, kind == CATALOG_GAME ? "moves" : "steps", error))
        return NULL;
    if (root->style == YAML_BRACKETS) {
        yaml_fail(root, error, "A file that is all in one pair of braces cannot be copied.");
        return NULL;
    }
    StringList lines = root->source->lines;
    LIST_CLONE(arena, &lines);
    set_line(arena, &lines, yaml_get(root, word), id);
    if (kind == CATALOG_LESSON) {
        const YamlNode *steps = yaml_get(root, "steps");
        anchor_game(arena, &lines, root, path);
        for (size_t i = 0; i < steps->items.count; i++)
            anchor_game(arena, &lines, steps->items.items[i], path);
    } else if (yaml_get(root, "proof")) {
        lines.items[yaml_get(root, "proof")->key_place.line - 1] =
            "# The old game's proof is left out, since new rules will need a new one.";
    }
    return arena_format(arena, "%s\n", text_join(arena, &lines, "\n"));
}
