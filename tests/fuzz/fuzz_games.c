#include "fuzz/fuzz.h"

#include "game/search/solve.h"

static const char *fuzz_path(void) {
    return "tests/cases/games/fuzz.yaml";
}

static void fuzz_one(const Source *source, View *view, Error *error) {
    Arena *arena = view->arena;
    const YamlNode *root = yaml_read_text(arena, source->path, source->text, error);
    const Game *game = root ? game_from_yaml(arena, source->path, root, error) : NULL;
    const Setup *setup = game ? setup_from_words(arena, game, NULL, NULL, error) : NULL;
    if (!setup)
        return;
    view_lines(view, TONE_PLAIN, "%s", yaml_write(arena, root));
    Solution solution;
    search_solve(arena, setup, (Budget){.boards = 200, .steps = 20000, .bytes = 1 << 24}, &solution,
                 error);
}
