#include "support/games.h"

#include "base/text.h"
#include "support/test.h"

static const void *checked(const void *result, const Error *error) {
    if (!result)
        fail_msg("%s", error_describe(test_arena(), error));
    return result;
}

const Game *game_in_cases(const char *id) {
    Error error;
    const char *path = arena_format(test_arena(), "tests/cases/games/%s.yaml", id);
    return checked(game_open(test_arena(), path, NULL, &error), &error);
}

const Game *game_in_text(const char *yaml) {
    Error error;
    const YamlNode *root = checked(yaml_read_text(test_arena(), "game.yaml", yaml, &error), &error);
    return checked(game_from_yaml(test_arena(), "game.yaml", root, &error), &error);
}

const Setup *game_started(const Game *game, const char *settings, const char *board) {
    Error error;
    StringList words = text_words(test_arena(), settings);
    return checked(setup_from_words(test_arena(), game, &words, board, &error), &error);
}
