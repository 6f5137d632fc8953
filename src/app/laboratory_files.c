// Writes the game in use, or a proof about it, to a file.
#include <string.h>

#include "app/laboratory.h"
#include "base/catalog.h"
#include "base/path.h"
#include "base/text.h"
#include "game/rules/change.h"
#include "logic/values/print.h"

// How the file `from` should name the file `path`.
static const char *reference(Arena *arena, const char *path, const char *from) {
    const char *whole = path_whole(arena, path);
    const char *folder = path_whole(arena, path_folder(arena, from));
    return same_text(path_folder(arena, whole), folder) ? strrchr(whole, '/') + 1 : whole;
}

// The game in use, watching what is being watched now.
static const Game *game_as_shown(const Call *call) {
    const Game *game = workbench_current(call->bench)->game;
    ExprList watched = workbench_watched(call->bench);
    StringList terms = {0};
    for (size_t i = 0; i < watched.count; i++)
        if (!expr_is_claim(watched.items[i]))
            LIST_PUSH(call->arena, &terms, print_expr(call->arena, watched.items[i]));
    const char *change =
        arena_format(call->arena, "watch %s", text_join(call->arena, &terms, ", "));
    const Game *shown = game_change(call->arena, game, change, NULL);
    return shown ? shown : game;
}

// `proof` is for its `proof` key, and may be NULL.
static bool save_game(const Call *call, const char *path, const char *proof, Error *error) {
    const char *text =
        game_write(call->arena, game_as_shown(call), path_stem(call->arena, path), proof);
    if (!call_save(call, path, text, error))
        return false;
    workbench_note_game_saved(call->bench, path);
    return true;
}

bool laboratory_write_game(const Call *call, const char *path, Error *error) {
    const Game *game = workbench_current(call->bench)->game;
    bool keeps_proof = game->proof_path && workbench_change_count(call->bench) == 0;
    return save_game(call, path,
                     keeps_proof ? reference(call->arena, game->proof_path, path) : NULL, error);
}

// An installed game goes by its id, so that the proof works on any machine.
static const char *game_name_for(const Call *call, const char *proof_path) {
    const char *file = workbench_game_file(call->bench);
    const char *id = path_stem(call->arena, file);
    StringList installed = catalog_ids(call->arena, CATALOG_GAME);
    if (strings_contain(&installed, id) &&
        same_text(catalog_find(call->arena, CATALOG_GAME, id, NULL, NULL), file))
        return id;
    return reference(call->arena, file, proof_path);
}

bool laboratory_write_proof(const Call *call, const char *path, KeptProof proof, Error *error) {
    Arena *arena = call->arena;
    const char *text = proof.text;
    const char *game_path =
        path_beside(arena, path, arena_format(arena, "%s.yaml", path_stem(arena, path)));
    const char *file_name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    if (!call_may_save(call, path, error))
        return false;
    if (proof.about_game && workbench_is_changed(call->bench) &&
        !save_game(call, game_path, file_name, error))
        return false;
    if (proof.about_game)
        text = arena_format(arena, "game %s\n%s", game_name_for(call, path), text);
    return call_save(call, path,
                     arena_format(arena, "%s%s", text, ends_with(text, "\n") ? "" : "\n"), error);
}
