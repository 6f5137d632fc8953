#include "language/yaml/tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "language/yaml/tidy.h"
#include "language/yaml/trap.h"

// A list or map that is still being read.
typedef struct {
    YamlNode *node;
    const char *key; // in a map, the key that waits for its value
    Place key_place;
    bool has_null;
} OpenNode;

typedef struct {
    Arena *arena;
    const Source *source;
    Error *error;
    const YamlNode *root;
    OpenNode open[LIMIT_NESTING];
    size_t depth;
    LIST(YamlNode *) maps_with_nulls;
    StringList null_names; // the words for null that the file has as keys or as items of lists
} Builder;

static bool fail_at(const Builder *builder, Place place, const char *fix) {
    error_place(builder->error, &place);
    error_fix(builder->error, "%s", fix);
    return false;
}

static bool wants_key(const Builder *builder) {
    if (builder->depth == 0)
        return false;
    const OpenNode *parent = &builder->open[builder->depth - 1];
    return parent->node->kind == YAML_MAP && !parent->key;
}

static YamlNode *add_node(Builder *builder, YamlKind kind, YamlStyle style, Place place) {
    YamlNode *node = ARENA_NEW(builder->arena, YamlNode);
    *node = (YamlNode){.kind = kind, .style = style, .place = place, .source = builder->source};
    if (builder->depth == 0) {
        builder->root = node;
        return node;
    }
    OpenNode *parent = &builder->open[builder->depth - 1];
    node->key = parent->key;
    node->key_place = parent->key_place;
    node->leads_item = node->key && parent->node->items.count == 0 && builder->depth > 1 &&
                       parent[-1].node->kind == YAML_LIST;
    parent->key = NULL;
    LIST_PUSH(builder->arena, &parent->node->items, node);
    return node;
}

static YamlStyle scalar_style(yaml_scalar_style_t style) {
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
        return YAML_BLOCK;
    return style == YAML_PLAIN_SCALAR_STYLE ? YAML_PLAIN : YAML_QUOTED;
}

static bool is_null_word(const char *text) {
    return same_text(text, "~") || same_text(text, "null") || same_text(text, "Null") ||
           same_text(text, "NULL");
}

bool yaml_is_null(const YamlNode *node) {
    return node->style == YAML_PLAIN && is_null_word(node->text);
}

// To libyaml, {N:5} has the key "N:5" and no value.
static void split_tight_colon(Arena *arena, YamlNode *node) {
    const char *colon = strchr(node->key, ':');
    if (!colon || colon == node->key || *trap_text_at(&node->key_place) != *node->key)
        return;
    const size_t length = (size_t)(colon - node->key);
    node->place = node->key_place;
    node->place.column += unicode_count(node->key, length + 1);
    node->text = colon + 1;
    node->key = text_trim(arena, arena_slice(arena, node->key, length));
}

static void add_scalar(Builder *builder, const yaml_event_t *event, Place place) {
    Arena *arena = builder->arena;
    const char *text = arena_string(arena, (const char *)event->data.scalar.value);
    OpenNode *parent = builder->depth ? &builder->open[builder->depth - 1] : NULL;
    if (parent && !parent->key && is_null_word(text))
        strings_add_once(arena, &builder->null_names, text);
    if (parent && wants_key(builder)) {
        parent->key = unicode_straighten(arena, text);
        parent->key_place = place;
        return;
    }
    YamlNode *node = add_node(builder, YAML_TEXT, scalar_style(event->data.scalar.style), place);
    node->text = text;
    node->end = trap_place(builder->source, event->end_mark);
    if (!parent || !node->key)
        return;
    if (!*text && node->style == YAML_PLAIN && parent->node->style == YAML_BRACKETS)
        split_tight_colon(arena, node);
    if (yaml_is_null(node) && !parent->has_null)
        LIST_PUSH(arena, &builder->maps_with_nulls, parent->node);
    parent->has_null |= yaml_is_null(node);
}

// The key that leads an item says what the item is, so it stays, with no text.
static void leave_out_nulls(const Builder *builder, YamlNode *map) {
    size_t kept = 0;
    for (size_t i = 0; i < map->items.count; i++) {
        const YamlNode *item = map->items.items[i];
        if (!yaml_is_null(item) || strings_contain(&builder->null_names, item->text)) {
            map->items.items[kept++] = item;
        } else if (item->leads_item) {
            YamlNode *empty = arena_copy(builder->arena, item, 1, sizeof *item);
            empty->text = "";
            map->items.items[kept++] = empty;
        } else {
            LIST_PUSH(builder->arena, &map->null_keys, item->key);
        }
    }
    map->items.count = kept;
}

static bool open_node(Builder *builder, YamlKind kind, bool in_brackets, Place place) {
    if (builder->depth == LIMIT_NESTING) {
        error_set(builder->error, "This is nested more than %d levels deep.", LIMIT_NESTING);
        return fail_at(builder, place, "Check for brackets that are never closed.");
    }
    if (wants_key(builder)) {
        error_set(builder->error, "A key should be a word, but YAML reads a list or a map here.");
        return fail_at(builder, place, "If this is text, put the whole of it in quotes.");
    }
    YamlNode *node = add_node(builder, kind, in_brackets ? YAML_BRACKETS : YAML_PLAIN, place);
    builder->open[builder->depth++] = (OpenNode){.node = node};
    return true;
}

static int compare_keys(const void *left, const void *right) {
    const YamlNode *a = *(const YamlNode *const *)left;
    const YamlNode *b = *(const YamlNode *const *)right;
    int order = strcmp(a->key, b->key);
    if (order != 0)
        return order;
    if (a->key_place.line != b->key_place.line)
        return a->key_place.line < b->key_place.line ? -1 : 1;
    return a->key_place.column < b->key_place.column ? -1 : 1;
}

static bool check_keys_differ(const Builder *builder, const YamlNode *map) {
    size_t count = map ? map->items.count : 0;
    if (count < 2)
        return true;
    const YamlNode **sorted = arena_copy(builder->arena, map->items.items, count, sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_keys);
    for (size_t i = 1; i < count; i++) {
        if (!same_text(sorted[i - 1]->key, sorted[i]->key))
            continue;
        error_set(builder->error, "The key `%s` is given twice: here and on line %zu.",
                  sorted[i]->key, sorted[i - 1]->key_place.line);
        return fail_at(
            builder, sorted[i]->key_place,
            "Remove the duplicate. If it starts a new item of a list, put `- ` before it.");
    }
    return true;
}

static bool take_event(Builder *builder, const yaml_event_t *event) {
    Place place = trap_place(builder->source, event->start_mark);
    if (builder->root && builder->depth == 0) {
        bool empty = event->type == YAML_SCALAR_EVENT && event->data.scalar.length == 0;
        if (empty || event->type == YAML_DOCUMENT_START_EVENT ||
            event->type == YAML_DOCUMENT_END_EVENT || event->type == YAML_STREAM_END_EVENT)
            return true;
        error_set(builder->error, "A second YAML document starts here, and a file holds only one.");
        return fail_at(builder, place, "Remove the --- above, or move the rest to its own file.");
    }
    switch (event->type) {
    case YAML_SCALAR_EVENT: add_scalar(builder, event, place); return true;
    case YAML_SEQUENCE_START_EVENT:
        return open_node(builder, YAML_LIST,
                         event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE, place);
    case YAML_MAPPING_START_EVENT:
        return open_node(builder, YAML_MAP,
                         event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE, place);
    case YAML_SEQUENCE_END_EVENT: builder->depth--; return true;
    case YAML_MAPPING_END_EVENT:
        return check_keys_differ(builder, builder->open[--builder->depth].node);
    default: return true;
    }
}

static bool take_events(Builder *builder, yaml_parser_t *parser) {
    for (;;) {
        yaml_event_t event;
        if (!job_spend(1) && job_status(builder->error) == JOB_INTERRUPTED)
            return false;
        if (!yaml_parser_parse(parser, &event)) {
            trap_explain_failure(builder->source, parser, builder->error);
            return false;
        }
        bool ended = event.type == YAML_STREAM_END_EVENT;
        bool taken = trap_check_event(builder->source, &event, builder->error) &&
                     take_event(builder, &event);
        yaml_event_delete(&event);
        if (ended || !taken)
            return taken;
    }
}

static const YamlNode *read_source(Arena *arena, const Source *saved, Error *error) {
    Source *source = arena_copy(arena, saved, 1, sizeof *saved);
    source->path = arena_string(arena, saved->path);
    source->text = yaml_tidy(arena, saved->text);
    source->lines = text_lines(arena, source->text);

    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser)) {
        error_set(error, "There is not enough memory to read %s.", source->path);
        return NULL;
    }
    yaml_parser_set_input_string(&parser, (const unsigned char *)source->text,
                                 strlen(source->text));
    Builder builder = {.arena = arena, .source = source, .error = error};
    bool read = take_events(&builder, &parser);
    yaml_parser_delete(&parser);
    for (size_t i = 0; i < builder.maps_with_nulls.count; i++)
        leave_out_nulls(&builder, builder.maps_with_nulls.items[i]);
    if (read && !builder.root) {
        error_set(error, "This file is empty.");
        fail_at(&builder, trap_place(source, (yaml_mark_t){0}),
                "`oddly new game ID` and `oddly new lesson ID` write a file to start from.");
    }
    return read ? builder.root : NULL;
}

const YamlNode *yaml_read_file(Arena *arena, const char *path, Error *error) {
    Source source;
    return source_read(arena, path, &source, error) ? read_source(arena, &source, error) : NULL;
}

const YamlNode *yaml_read_text(Arena *arena, const char *name, const char *text, Error *error) {
    Source source;
    if (!source_decode(arena, name, text, strlen(text), &source, error))
        return NULL;
    return read_source(arena, &source, error);
}
