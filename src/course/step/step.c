#include "course/step/step.h"

#include "base/text.h"
#include "course/step/kind.h"
#include "proof/proven.h"

LessonGame *lesson_game_new(Arena *arena, const Game *rules) {
    LessonGame *game = ARENA_NEW(arena, LessonGame);
    *game = (LessonGame){.rules = rules, .arena = arena};
    return game;
}

static const Oracle *get_oracle(void *context) {
    LessonGame *game = context;
    if (!game->proof_checked) {
        game->proof_checked = true;
        game->oracle = proof_oracle_for_game(game->arena, game->rules, NULL);
    }
    return game->oracle;
}

OracleSource lesson_game_oracle(LessonGame *game) {
    return (OracleSource){get_oracle, game};
}

void lesson_game_forget(LessonGame *game) {
    game->proof_checked = game->oracle != NULL;
}

bool step_is_question(const Step *step) {
    return step->kind->is_question;
}

bool step_needs_input(const Step *step) {
    return step->kind->take != NULL;
}

const Step *step_numbered(const Step *step) {
    return step->host ? step->host : step;
}

const char *step_label(Arena *arena, const Step *step) {
    const Step *host = step->host;
    if (!host)
        return arena_format(arena, "%zu", step->index + 1);
    if (step == host->twin)
        return arena_format(arena, "%zu twin", host->index + 1);
    return arena_format(arena, "%zu%c", host->index + 1,
                        (int)('a' + step->index - host->lead_up.items[0]->index));
}

Steps step_with_extras(Arena *arena, const Step *step) {
    Steps steps = {0};
    LIST_APPEND(arena, &steps, &step->lead_up);
    LIST_PUSH(arena, &steps, step);
    if (step->twin)
        LIST_PUSH(arena, &steps, step->twin);
    return steps;
}

const char *step_id_word(Arena *arena, const char *id) {
    StringList words = text_words(arena, text_trim(arena, id));
    if (words.count == 0)
        return NULL;
    char *word = arena_string(arena, text_join(arena, &words, "-"));
    for (char *at = word; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7F')
            *at = '-';
    return word;
}

bool step_read_text(const Step *step, const char *key, const char **text, Error *error) {
    return yaml_text(yaml_get(step->yaml, key), text, error);
}

bool step_read_texts(Arena *arena, const Step *step, const char *key, StringList *texts,
                     Error *error) {
    YamlNodes nodes = {0};
    if (!yaml_texts(arena, yaml_get(step->yaml, key), &nodes, error))
        return false;
    for (size_t i = 0; i < nodes.count; i++)
        LIST_PUSH(arena, texts, text_trim(arena, nodes.items[i]->text));
    return true;
}
