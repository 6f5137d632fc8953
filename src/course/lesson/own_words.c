#include "course/lesson/own_words.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"

enum { MOST_OWN_WORDS = 100, LONGEST_OWN_WORDS = 1000 };

static bool add(Arena *arena, const YamlNode *node, OwnWord word, OwnWords *words, Error *error) {
    word.phrases = text_trim(arena, text_on_one_line(arena, word.phrases));
    word.meaning = text_trim(arena, word.meaning);
    if (words->count == MOST_OWN_WORDS || strlen(word.phrases) > LONGEST_OWN_WORDS ||
        strlen(word.meaning) > LONGEST_OWN_WORDS)
        return yaml_fail_key(node, error,
                             "A step can have %d words and paraphrases, of %d bytes each.",
                             MOST_OWN_WORDS, LONGEST_OWN_WORDS);
    if (!*word.meaning)
        return yaml_fail_key(node, error, "This does not say what the words mean.");
    if (!phrase_is_sound(word.phrases)) {
        yaml_fail_key(node, error,
                      "These phrases have a bracket with no partner, or one of them has no words.");
        error_fix(error, "Write them like `the (gap|difference) [between them]|how far apart`.");
        return false;
    }
    LIST_PUSH(arena, words, word);
    return true;
}

bool own_words_read(Arena *arena, const YamlNode *map, OwnWords *words, Error *error) {
    if (map && !yaml_expect_map(map, error))
        return false;
    for (size_t i = 0; map && i < map->items.count; i++) {
        const YamlNode *node = map->items.items[i];
        OwnWord word = {node->key, ""};
        if (!yaml_text(node, &word.meaning, error) || !add(arena, node, word, words, error))
            return false;
    }
    return true;
}

bool own_words_read_paraphrases(Arena *arena, Step *step, Error *error) {
    const YamlNode *map = yaml_get(step->yaml, "paraphrases");
    if (map && !yaml_expect_map(map, error))
        return false;
    for (size_t i = 0; map && i < map->items.count; i++) {
        const YamlNode *node = map->items.items[i];
        const size_t option = (size_t)(node->key[0] - 'a');
        if (strlen(node->key) != 1 || option >= step->options.count)
            return yaml_fail_key(node, error,
                                 "This should be an option's letter, from `a` to `%c`.",
                                 (int)('a' + step->options.count - 1));
        OwnWord word = {"", step->options.items[option]};
        if (!yaml_text(node, &word.phrases, error) || !add(arena, node, word, &step->words, error))
            return false;
    }
    return true;
}
