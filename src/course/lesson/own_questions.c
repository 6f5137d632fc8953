#include "course/lesson/own_questions.h"

#include <string.h>

#include "base/text.h"

enum { MOST_OWN_QUESTIONS = 100, MOST_WAYS = 20, LONGEST_WAY = 200 };

static bool read_ways(Arena *arena, const YamlNode *node, StringList *ways, Error *error) {
    YamlNodes texts = {0};
    if (!yaml_texts(arena, node, &texts, error))
        return false;
    if (texts.count == 0 || texts.count > MOST_WAYS)
        return yaml_fail_key(node, error, "Give from 1 to %d ways to ask this.", MOST_WAYS);
    for (size_t i = 0; i < texts.count; i++) {
        const char *way = text_trim(arena, text_on_one_line(arena, texts.items[i]->text));
        if (!*way || strlen(way) > LONGEST_WAY) {
            yaml_fail(texts.items[i], error, "A question needs some words, in at most %d bytes.",
                      LONGEST_WAY);
            error_fix(error, "Write it as a learner would: asked: why is 0 even");
            return false;
        }
        LIST_PUSH(arena, ways, way);
    }
    return true;
}

static bool read_one(Arena *arena, const YamlNode *node, OwnQuestion *question, Error *error) {
    static const char *const KEYS[] = {"asked", "reply", "later"};
    if (!yaml_check_keys(node, KEYS, COUNT_OF(KEYS), error) || !yaml_need(node, "asked", error) ||
        !yaml_need(node, "reply", error) ||
        !read_ways(arena, yaml_get(node, "asked"), &question->asked, error) ||
        !yaml_text(yaml_get(node, "reply"), &question->reply, error) ||
        !yaml_text(yaml_get(node, "later"), &question->later, error))
        return false;
    if (is_blank(question->reply) || (question->later && is_blank(question->later)))
        return yaml_fail_key(yaml_get(node, is_blank(question->reply) ? "reply" : "later"), error,
                             "This reply has no text.");
    return true;
}

bool own_questions_read(Arena *arena, const YamlNode *owner, OwnQuestions *questions,
                        Error *error) {
    const YamlNode *list = yaml_get(owner, "questions");
    if (!list || !yaml_expect_list(list, error))
        return !list;
    if (list->items.count > MOST_OWN_QUESTIONS)
        return yaml_fail_key(list, error, "A lesson, or one step, can have %d questions.",
                             MOST_OWN_QUESTIONS);
    for (size_t i = 0; i < list->items.count; i++) {
        OwnQuestion question = {0};
        if (!read_one(arena, list->items.items[i], &question, error))
            return false;
        LIST_PUSH(arena, questions, question);
    }
    return true;
}
