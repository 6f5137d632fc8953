#include "course/lesson/key.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "course/step/kind.h"

enum { HASH_DIGITS = 8 };
static const uint32_t FNV_START = 2166136261U, FNV_PRIME = 16777619U;

// FNV-1a. Spacing, the kind of quotes or dashes, and the locale make no difference.
static uint32_t hash_text(Arena *arena, uint32_t hash, const char *text) {
    for (const char *at = unicode_straighten(arena, text); *at; at++)
        if (!strchr(" \t\n\v\f\r", *at))
            hash = (hash ^ (unsigned char)*at) * FNV_PRIME;
    return hash * FNV_PRIME;
}

static uint32_t hash_node(Arena *arena, uint32_t hash, const YamlNode *node) {
    if (!node)
        return hash;
    hash = hash_text(arena, hash, node->key ? node->key : "");
    hash = hash_text(arena, hash, node->text ? node->text : "");
    for (size_t i = 0; i < node->items.count; i++)
        hash = hash_node(arena, hash, node->items.items[i]);
    return hash;
}

static uint32_t hash_keys(Arena *arena, uint32_t hash, const Step *step, const char *keys) {
    StringList names = text_words(arena, keys);
    for (size_t i = 0; i < names.count; i++)
        hash = hash_node(arena, hash, yaml_get(step->yaml, names.items[i]));
    return hash;
}

StepKey key_of_step(Arena *arena, const Step *step, const char *id) {
    Arena *scratch = arena_new();
    uint32_t kind = hash_text(scratch, FNV_START, step->kind->name);
    uint32_t setting = hash_keys(scratch, kind, step, "game with moves");
    StepKey key = {
        .id = id ? step_id_word(arena, id) : NULL,
        .wording = hash_text(scratch, setting, step->text),
        .substance = hash_keys(scratch, setting, step,
                               "of given equals means such-that find options theorem"),
    };
    // A game is what its start makes it; a passage or a reflection is only its words.
    if (key.substance == setting && !step->kind->is_game)
        key.substance = key.wording;
    arena_free(scratch);
    return key;
}

static int order(size_t a, size_t b) {
    return (a > b) - (a < b);
}

bool key_same_hashes(const StepKey *a, const StepKey *b) {
    return a->wording == b->wording && a->substance == b->substance;
}

static int by_hashes(const void *left, const void *right) {
    const Step *a = *(const Step *const *)left;
    const Step *b = *(const Step *const *)right;
    if (key_same_hashes(&a->key, &b->key))
        return order(a->index, b->index);
    return a->key.wording != b->key.wording ? order(a->key.wording, b->key.wording)
                                            : order(a->key.substance, b->key.substance);
}

static int by_id(const void *left, const void *right) {
    const Step *a = *(const Step *const *)left;
    const Step *b = *(const Step *const *)right;
    int ids = strcmp(a->key.id ? a->key.id : "", b->key.id ? b->key.id : "");
    return ids ? ids : order(a->index, b->index);
}

void keys_tell_apart(Arena *arena, Step **steps, size_t count, Findings *findings) {
    if (count < 2)
        return;
    Step **sorted = arena_copy(arena, steps, count, sizeof *steps);
    qsort(sorted, count, sizeof *sorted, by_hashes);
    for (size_t i = 1, first = 0; i < count; i++) {
        if (key_same_hashes(&sorted[i]->key, &sorted[first]->key)) {
            sorted[i]->key.wording += (uint32_t)(i - first);
            sorted[i]->key.substance += (uint32_t)(i - first);
        } else {
            first = i;
        }
    }
    qsort(sorted, count, sizeof *sorted, by_id);
    for (size_t i = 1; i < count; i++) {
        if (sorted[i]->key.id && same_text(sorted[i]->key.id, sorted[i - 1]->key.id)) {
            Error error;
            yaml_fail(yaml_get(sorted[i]->yaml, "id"), &error,
                      "The step on line %zu already has the id `%s`.",
                      sorted[i - 1]->yaml->place.line, sorted[i]->key.id);
            LIST_PUSH(arena, findings, error);
        }
    }
}

const char *key_write(Arena *arena, const StepKey *key) {
    return arena_format(arena, "%08" PRIx32 "-%08" PRIx32 "%s%s", key->wording, key->substance,
                        key->id ? "-" : "", key->id ? key->id : "");
}

// Reads a hash and the dash after it, if there is one.
static bool read_hash(const char **at, uint32_t *hash) {
    if (strspn(*at, "0123456789abcdef") != HASH_DIGITS)
        return false;
    *hash = (uint32_t)strtoull(*at, NULL, 16);
    *at += HASH_DIGITS;
    if (**at == '-') {
        ++*at;
        return true;
    }
    return **at == '\0';
}

bool key_read(Arena *arena, const char *word, StepKey *key) {
    if (!read_hash(&word, &key->wording) || !read_hash(&word, &key->substance))
        return false;
    key->id = *word ? arena_string(arena, word) : NULL;
    return true;
}

static const char *hash_label(Arena *arena, const char *which, uint32_t hash) {
    return arena_format(arena, "%s %" PRIx32, which, hash);
}

static const char *both_label(Arena *arena, const StepKey *key) {
    return hash_label(arena, hash_label(arena, "both", key->wording), key->substance);
}

static void file_under(Memo *index, const char *label, const Step *step) {
    void **place = memo_place(index, label);
    Steps *steps = *place = *place ? *place : ARENA_NEW(index->arena, Steps);
    LIST_PUSH(index->arena, steps, step);
}

Memo keys_index(Arena *arena, const Lesson *lesson) {
    Memo index = {.arena = arena};
    for (size_t i = 0; i < lesson_index_count(lesson); i++) {
        const Step *step = lesson_step_at(lesson, i);
        file_under(&index, both_label(arena, &step->key), step);
        file_under(&index, hash_label(arena, "wording", step->key.wording), step);
        file_under(&index, hash_label(arena, "substance", step->key.substance), step);
        if (step->key.id)
            file_under(&index, arena_format(arena, "id %s", step->key.id), step);
    }
    return index;
}

// The one step that has either hash, and no id of its own against the key's; otherwise NULL.
static const Step *only_step_alike(Arena *arena, const Memo *index, const StepKey *key) {
    const Steps *const lists[] = {memo_find(index, hash_label(arena, "wording", key->wording)),
                                  memo_find(index, hash_label(arena, "substance", key->substance))};
    const Step *alike = NULL;
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; lists[list] && i < lists[list]->count; i++) {
            const Step *step = lists[list]->items[i];
            if (key->id && step->key.id)
                continue;
            if (alike)
                return NULL;
            alike = step;
        }
    }
    return alike;
}

const Step *key_find(const Lesson *lesson, const StepKey *key) {
    Arena *arena = arena_new();
    const Memo *index = &lesson->by_key;
    const Steps *same = key->id ? memo_find(index, arena_format(arena, "id %s", key->id)) : NULL;
    same = same ? same : memo_find(index, both_label(arena, key));
    const Step *step = same ? same->items[0] : only_step_alike(arena, index, key);
    arena_free(arena);
    return step;
}
