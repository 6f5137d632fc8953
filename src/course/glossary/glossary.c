#include "course/glossary/glossary.h"

#include <string.h>

#include "base/catalog.h"
#include "base/text.h"
#include "language/yaml/field.h"

enum { SHORTEST_SLIP = 5 };

static bool read_text(Arena *arena, const YamlNode *map, const char *key, const char **text,
                      Error *error) {
    if (!yaml_text(yaml_get(map, key), text, error))
        return false;
    *text = *text ? text_trim(arena, *text) : NULL;
    return true;
}

static const char *either(Arena *arena, const char *phrases, const char *more) {
    return more ? arena_format(arena, "%s|%s", phrases, more) : phrases;
}

static bool read_entry(Arena *arena, const YamlNode *node, Glossary *glossary, Error *error) {
    static const char *const KEYS[] = {"term", "forms", "also", "kind", "means", "example", "why"};
    static const char *const KINDS[] = {"school", "technical", "everyday", "board"};
    GlossaryEntry *entry = ARENA_NEW(arena, GlossaryEntry);
    const char *forms = NULL;
    const char *also = NULL;
    size_t kind = WORD_SCHOOL;
    if (!yaml_check_keys(node, KEYS, COUNT_OF(KEYS), error) || !yaml_need(node, "term", error) ||
        !yaml_need(node, "means", error) || !yaml_need(node, "example", error) ||
        !read_text(arena, node, "term", &entry->term, error) ||
        !read_text(arena, node, "forms", &forms, error) ||
        !read_text(arena, node, "also", &also, error) ||
        !read_text(arena, node, "means", &entry->means, error) ||
        !read_text(arena, node, "example", &entry->example, error) ||
        !read_text(arena, node, "why", &entry->why, error) ||
        !yaml_choice(yaml_get(node, "kind"), KINDS, COUNT_OF(KINDS), &kind, error))
        return false;
    entry->kind = (WordKind)kind;
    entry->forms =
        either(arena, arena_format(arena, "%s[s]", phrase_for(arena, entry->term)), forms);
    entry->phrases = either(arena, entry->forms, also);
    LIST_PUSH(arena, &glossary->entries, entry);
    return true;
}

static bool read_question(Arena *arena, const YamlNode *node, Glossary *glossary, Error *error) {
    static const char *const KEYS[] = {"asked", "reply", "then"};
    static const char *const SEQUELS[] = {"nothing", "task", "rules", "why", "last", "signs"};
    CommonQuestion question = {0};
    size_t sequel = SEQUEL_NONE;
    if (!yaml_check_keys(node, KEYS, COUNT_OF(KEYS), error) || !yaml_need(node, "asked", error) ||
        !read_text(arena, node, "asked", &question.phrases, error) ||
        !read_text(arena, node, "reply", &question.reply, error) ||
        !yaml_choice(yaml_get(node, "then"), SEQUELS, COUNT_OF(SEQUELS), &sequel, error))
        return false;
    question.sequel = (Sequel)sequel;
    LIST_PUSH(arena, &glossary->questions, question);
    return true;
}

static bool read_texts(Arena *arena, const YamlNode *node, StringList *texts, Error *error) {
    YamlNodes nodes = {0};
    if (!yaml_texts(arena, node, &nodes, error))
        return false;
    for (size_t i = 0; i < nodes.count; i++)
        LIST_PUSH(arena, texts, nodes.items[i]->text);
    return true;
}

static bool read_idea(Arena *arena, const YamlNode *node, Glossary *glossary, Error *error) {
    static const char *const KEYS[] = {"asked", "reply"};
    KnownQuestion idea = {.is_general = true};
    if (!yaml_check_keys(node, KEYS, COUNT_OF(KEYS), error) || !yaml_need(node, "asked", error) ||
        !yaml_need(node, "reply", error) ||
        !read_texts(arena, yaml_get(node, "asked"), &idea.asked, error) ||
        !read_text(arena, node, "reply", &idea.reply, error))
        return false;
    LIST_PUSH(arena, &glossary->ideas, idea);
    return true;
}

bool glossary_from_yaml(Arena *arena, const YamlNode *root, Glossary *glossary, Error *error) {
    static const char *const KEYS[] = {"glossary", "questions", "ideas", "alike"};
    const YamlNode *entries = yaml_get(root, "glossary");
    const YamlNode *questions = yaml_get(root, "questions");
    const YamlNode *ideas = yaml_get(root, "ideas");
    *glossary = (Glossary){0};
    bool read = yaml_check_keys(root, KEYS, COUNT_OF(KEYS), error) &&
                yaml_need(root, "glossary", error) && yaml_expect_list(entries, error) &&
                (!questions || yaml_expect_list(questions, error)) &&
                (!ideas || yaml_expect_list(ideas, error)) &&
                read_texts(arena, yaml_get(root, "alike"), &glossary->alike, error);
    for (size_t i = 0; read && ideas && i < ideas->items.count; i++)
        read = read_idea(arena, ideas->items.items[i], glossary, error);
    for (size_t i = 0; read && i < entries->items.count; i++)
        read = read_entry(arena, entries->items.items[i], glossary, error);
    for (size_t i = 0; read && questions && i < questions->items.count; i++)
        read = read_question(arena, questions->items.items[i], glossary, error);
    return read;
}

Glossary glossary_read(Arena *arena) {
    Error ignored;
    Glossary glossary;
    const char *path = catalog_shipped_file(arena, "reference/glossary.yaml");
    const YamlNode *root = path ? yaml_read_file(arena, path, &ignored) : NULL;
    return root && glossary_from_yaml(arena, root, &glossary, &ignored) ? glossary : (Glossary){0};
}

const GlossaryEntry *glossary_find(const Glossary *glossary, const char *text) {
    for (size_t i = 0; i < glossary->entries.count; i++)
        if (says(text, glossary->entries.items[i]->phrases))
            return glossary->entries.items[i];
    return NULL;
}

void glossary_put_boards_first(Arena *arena, Glossary *glossary) {
    GlossaryEntries entries = {0};
    for (size_t i = 0; i < glossary->entries.count; i++)
        if (glossary->entries.items[i]->kind == WORD_BOARD)
            LIST_PUSH(arena, &entries, glossary->entries.items[i]);
    for (size_t i = 0; i < glossary->entries.count; i++)
        if (glossary->entries.items[i]->kind != WORD_BOARD)
            LIST_PUSH(arena, &entries, glossary->entries.items[i]);
    glossary->entries = entries;
}

static bool lies_within(Mention inner, Mention outer) {
    return outer.start && outer.start <= inner.start && inner.end <= outer.end &&
           outer.end - outer.start > inner.end - inner.start;
}

GlossaryEntries glossary_mentioned(Arena *arena, const Glossary *glossary, const char *text,
                                   bool everyday_too) {
    const GlossaryEntries *all = &glossary->entries;
    Mention *places = ARENA_ARRAY(arena, Mention, all->count);
    for (size_t i = 0; i < all->count; i++)
        if (everyday_too || all->items[i]->kind != WORD_EVERYDAY)
            places[i] = mention_of(text, all->items[i]->phrases);
    GlossaryEntries found = {0};
    for (const char *at = text; *at; at++) {
        for (size_t i = 0; i < all->count; i++) {
            bool counts = places[i].start == at;
            for (size_t other = 0; counts && other < all->count; other++)
                counts =
                    !lies_within(places[i], places[other]) &&
                    !(other < i && places[other].start == at && places[other].end == places[i].end);
            if (counts)
                LIST_PUSH(arena, &found, all->items[i]);
        }
    }
    return found;
}

const GlossaryEntry *glossary_nearest(Arena *arena, const Glossary *glossary, const char *text) {
    StringList terms = {0};
    for (size_t i = 0; i < glossary->entries.count; i++)
        if (strlen(glossary->entries.items[i]->term) >= SHORTEST_SLIP)
            LIST_PUSH(arena, &terms, glossary->entries.items[i]->term);
    const StringList words = text_words(arena, text);
    for (size_t i = words.count; i-- > 0;) {
        const char *term = strlen(words.items[i]) >= SHORTEST_SLIP
                               ? nearest_word(words.items[i], terms.items, terms.count)
                               : NULL;
        if (term && (term[0] | ' ') == (words.items[i][0] | ' '))
            return glossary_find(glossary, term);
    }
    return NULL;
}

const CommonQuestion *glossary_question(const Glossary *glossary, const char *text) {
    const CommonQuestion *best = NULL;
    Mention longest = {text, text};
    for (size_t i = 0; i < glossary->questions.count; i++) {
        const Mention found = mention_of(text, glossary->questions.items[i].phrases);
        if (found.start && found.end - found.start > longest.end - longest.start) {
            best = &glossary->questions.items[i];
            longest = found;
        }
    }
    return best;
}

void glossary_show_entry(const GlossaryEntry *entry, View *view) {
    view_say(view, TONE_PLAIN, "%s", entry->means);
    view_say(view, TONE_HINT, "Example: %s", entry->example);
}

void glossary_show_terms(const Glossary *glossary, View *view) {
    StringList terms = {0};
    for (size_t i = 0; i < glossary->entries.count; i++)
        LIST_PUSH(view->arena, &terms, glossary->entries.items[i]->term);
    strings_sort(&terms);
    view_say(view, TONE_TITLE, "Glossary");
    view_say(view, TONE_PLAIN, "%s", text_join(view->arena, &terms, ", "));
    view_say(view, TONE_QUIET, "At any prompt, type `what is` and one of these.");
}
