#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/catalog.h"
#include "base/path.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/laboratory.h"
#include "game/change.h"
#include "math/print.h"

static bool check_is_free(const Call *call, const char *path, Error *error) {
    struct stat status;
    if (call_flag(call, "force") || lstat(path, &status) != 0)
        return true;
    error_set(error, "%s already exists, so nothing was saved.", path);
    error_fix(error, "Choose another name, or add `--force` to replace it.");
    return false;
}

static const char *absolute(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? arena_string(arena, resolved) : path;
}

// How the file `from` should name the file `path`.
static const char *reference(Arena *arena, const char *path, const char *from) {
    const char *whole = absolute(arena, path);
    const char *folder = absolute(arena, path_folder(arena, from));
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
    if (!check_is_free(call, path, error) || !path_write_file(path, text, error))
        return false;
    workbench_note_game_saved(call->bench, path);
    console_say(TONE_GOOD, "Saved the game as %s.", path);
    return true;
}

static bool save_game_alone(const Call *call, const char *path, Error *error) {
    const Game *game = workbench_current(call->bench)->game;
    bool keeps_proof = game->proof_path && workbench_change_count(call->bench) == 0;
    if (!save_game(call, path, keeps_proof ? reference(call->arena, game->proof_path, path) : NULL,
                   error))
        return false;
    if (workbench_proof(call->bench).about_game)
        console_say(TONE_QUIET,
                    "To keep your proof too, save it under a name that ends in `.proof`.");
    return true;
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

// A proof about changed rules is no use without them, so they are saved beside it.
static bool save_proof(const Call *call, const char *path, KeptProof proof, Error *error) {
    Arena *arena = call->arena;
    const char *text = proof.text;
    if (!check_is_free(call, path, error))
        return false;
    if (proof.about_game && workbench_is_changed(call->bench)) {
        const char *stem = arena_slice(arena, path, strlen(path) - strlen(".proof"));
        if (!save_game(call, arena_format(arena, "%s.yaml", stem),
                       arena_format(arena, "%s.proof", path_stem(arena, path)), error))
            return false;
    }
    if (proof.about_game)
        text = arena_format(arena, "game %s\n%s", game_name_for(call, path), text);
    if (!path_write_file(path, arena_format(arena, "%s%s", text, ends_with(text, "\n") ? "" : "\n"),
                         error))
        return false;
    console_say(TONE_GOOD, "Saved the proof as %s.", path);
    return true;
}

static ExitCode run(Call *call) {
    const char *path = call_text(call);
    const char *home = getenv("HOME");
    KeptProof proof = workbench_proof(call->bench);
    if (is_blank(path))
        return console_refuse(
            "Say where: `save mine.yaml` keeps the game, and `save mine.proof` the proof.");
    if (home && starts_with(path, "~/"))
        path = arena_format(call->arena, "%s%s", home, path + 1);
    if (path_is_folder(path))
        return console_refuse("%s is a folder. Add a name for the file.", path);
    if (!ends_with(path, ".proof") && !ends_with(path, ".yaml") && !ends_with(path, ".yml"))
        path = arena_format(call->arena, "%s.%s", path, proof.is_latest ? "proof" : "yaml");
    bool is_proof = ends_with(path, ".proof");
    if (is_proof && !proof.text)
        return console_refuse("There is no proof to save yet. `prove` starts one.");
    if (!is_proof && !workbench_current(call->bench))
        return laboratory_refuse_no_game();
    Error error;
    bool saved =
        is_proof ? save_proof(call, path, proof, &error) : save_game_alone(call, path, &error);
    return saved ? EXIT_DONE : console_report(&error);
}

static const Flag FLAGS[] = {{"force", NULL, "replace a file that is already there"}, {0}};

const Command COMMAND_SAVE = {
    .name = "save",
    .arguments = "FILE",
    .summary = "keep the game (.yaml) or the proof (.proof)",
    .example = "save mine.yaml",
    .flags = FLAGS,
    .takes = TAKES_FILES,
    .prompt_only = true,
    .run = run,
};
