#include "course/authoring/lint_words.h"

#include <string.h>

#include "base/job.h"
#include "base/stamp.h"
#include "course/glossary/glossary.h"
#include "course/homework/course.h"

static const char DEFINES[] = "means|says|marks|names|gives|is short for|is (the|a|an|your|"
                              "something|when)|[number], (which (is|means)|the)|:|of a _ (is|are)";

static void add_items(Arena *arena, const YamlNode *node, YamlNodes *nodes) {
    if (node && node->kind == YAML_LIST)
        LIST_APPEND(arena, nodes, &node->items);
    else if (node)
        LIST_PUSH(arena, nodes, node);
}

// In the order in which a learner meets them.
static YamlNodes steps_of(Arena *arena, const YamlNode *root) {
    YamlNodes numbered = {0};
    YamlNodes steps = {0};
    add_items(arena, yaml_get(root, "steps"), &numbered);
    for (size_t i = 0; i < numbered.count; i++) {
        add_items(arena, yaml_get(numbered.items[i], "lead-up"), &steps);
        LIST_PUSH(arena, &steps, numbered.items[i]);
        add_items(arena, yaml_get(numbered.items[i], "twin"), &steps);
    }
    return steps;
}

// What a learner reads at a step. The model of a `prove` step stays hidden.
static YamlNodes texts_of(Arena *arena, const YamlNode *step) {
    static const char *const KEYS[] = {"options", "theorem", "provided", "hints", "explain"};
    YamlNodes texts = {0};
    if (step->kind == YAML_MAP && step->items.count > 0)
        add_items(arena, step->items.items[0], &texts);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        add_items(arena, yaml_get(step, KEYS[i]), &texts);
    if (yaml_get(step, "walk"))
        add_items(arena, yaml_get(step, "model"), &texts);
    return texts;
}

static bool is_listed(Arena *arena, const YamlNode *list, const GlossaryEntry *entry) {
    YamlNodes words = {0};
    add_items(arena, list, &words);
    for (size_t i = 0; i < words.count; i++)
        if (words.items[i]->text && says(words.items[i]->text, entry->phrases))
            return true;
    return false;
}

static bool is_quoted(const char *text, const char *at) {
    bool quoted = false;
    for (; text < at; text++)
        quoted ^= *text == '`';
    return quoted;
}

static bool defines(Arena *arena, const char *text, const GlossaryEntry *entry) {
    for (Mention at = {.end = text}; (at = mention_of(at.end, entry->forms)).start;) {
        const char *quote = is_quoted(text, at.start) ? strchr(at.end, '`') : NULL;
        if (said_after(quote ? quote + 1 : at.end, DEFINES))
            return true;
    }
    return mentions(text, arena_format(arena, "called [a|an|the|its] [`](%s)", entry->forms));
}

// A hint may never be seen, so it explains nothing.
static bool explains(Arena *arena, const YamlNode *step, const GlossaryEntry *entry) {
    const bool has_text = step->kind == YAML_MAP && step->items.count > 0;
    const YamlNode *const texts[] = {has_text ? step->items.items[0] : NULL,
                                     yaml_get(step, "explain")};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (texts[i] && texts[i]->text && defines(arena, texts[i]->text, entry))
            return true;
    return is_listed(arena, yaml_get(step, "introduces"), entry);
}

// False if the word is explained in time, or is not used.
static bool find_early_use(Arena *arena, const YamlNodes *steps, const GlossaryEntry *entry,
                           Error *error) {
    for (size_t i = 0; i < steps->count && !explains(arena, steps->items[i], entry); i++) {
        const YamlNodes texts = texts_of(arena, steps->items[i]);
        for (size_t t = 0; t < texts.count; t++) {
            const char *text = texts.items[t]->text;
            const char *use = text ? mention_of(text, entry->forms).start : NULL;
            if (!use)
                continue;
            const Place place = yaml_place_at(texts.items[t], (size_t)(use - text));
            error_set(error, "`%s` is used here before any step has explained it.", entry->term);
            error_place(error, &place);
            error_fix(error,
                      "Add `introduces: %s` to this step, or list the word under the lesson's "
                      "`assumes` if your learners know it.",
                      entry->term);
            return true;
        }
    }
    return false;
}

// The lessons above this one, if it is in the course. A challenge comes after them all.
static bool find_earlier_lessons(Arena *arena, const char *path, bool is_challenge,
                                 StringList *earlier) {
    const StringList ids = course_order(arena);
    for (size_t i = 0; i < ids.count; i++) {
        const char *file = lesson_installed_file(arena, ids.items[i]);
        if (file && stamp_same(stamp_of(file), stamp_of(path)))
            return true;
        if (file)
            LIST_PUSH(arena, earlier, file);
    }
    earlier->count = is_challenge ? earlier->count : 0;
    return is_challenge;
}

static bool was_explained(const StringList *earlier, const GlossaryEntry *entry) {
    Arena *arena = arena_new();
    bool explained = false;
    for (size_t i = 0; !explained && i < earlier->count; i++) {
        const YamlNodes steps =
            steps_of(arena, yaml_read_file(arena, earlier->items[i], &(Error){0}));
        for (size_t step = 0; !explained && step < steps.count; step++)
            explained = explains(arena, steps.items[step], entry);
    }
    arena_free(arena);
    return explained;
}

static void find_strangers(Arena *arena, const Glossary *glossary, const YamlNodes *steps,
                           Findings *findings) {
    YamlNodes words = {0};
    for (size_t i = 0; i < steps->count; i++)
        add_items(arena, yaml_get(steps->items[i], "introduces"), &words);
    for (size_t i = 0; i < words.count; i++) {
        Error error;
        if (words.items[i]->text && !glossary_find(glossary, words.items[i]->text)) {
            yaml_fail(words.items[i], &error, "The glossary has no entry for `%s`.",
                      words.items[i]->text);
            error_fix(&error,
                      "Explain it in the step's own text. `oddly glossary` lists the entries.");
            LIST_PUSH(arena, findings, error);
        }
    }
}

void lint_words(Arena *arena, const char *path, Findings *findings, Findings *notes) {
    const YamlNode *root = yaml_read_file(arena, path, &(Error){0});
    const YamlNodes steps = steps_of(arena, root);
    if (steps.count == 0)
        return;
    const Glossary glossary = glossary_read(arena);
    const YamlNode *assumed = yaml_get(root, "assumes");
    StringList earlier = {0};
    const bool is_strict =
        find_earlier_lessons(arena, path, yaml_get(root, "level") != NULL, &earlier) || assumed;
    find_strangers(arena, &glossary, &steps, findings);
    for (size_t i = 0; i < glossary.entries.count && job_status(NULL) == JOB_DONE; i++) {
        const GlossaryEntry *entry = glossary.entries.items[i];
        Findings *list = is_strict ? findings : notes;
        Error error;
        if (entry->kind == WORD_TECHNICAL && !is_listed(arena, assumed, entry) &&
            find_early_use(arena, &steps, entry, &error) && !was_explained(&earlier, entry))
            LIST_PUSH(arena, list, error);
    }
}
