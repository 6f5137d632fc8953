#include "app/commands.h"
#include "app/laboratory.h"
#include "base/path.h"
#include "base/text.h"

static ExitCode save_game(const Call *call, const char *path, KeptProof proof) {
    Error error;
    if (!laboratory_write_game(call, path, &error))
        return call_report(call, &error);
    call_say(call, TONE_GOOD, "Saved the game as %s.", path);
    if (proof.about_game)
        call_say(call, TONE_QUIET,
                 "To keep your proof too, save it under a name that ends in `.proof`.");
    return EXIT_DONE;
}

static ExitCode save_proof(const Call *call, const char *path, KeptProof proof) {
    bool with_game = proof.about_game && workbench_is_changed(call->bench);
    Error error;
    if (!laboratory_write_proof(call, path, proof, &error))
        return call_report(call, &error);
    if (with_game)
        call_say(call, TONE_GOOD, "Saved the proof as %s, and the game that it is about as %s.",
                 path, workbench_game_file(call->bench));
    else
        call_say(call, TONE_GOOD, "Saved the proof as %s.", path);
    return EXIT_DONE;
}

static ExitCode run(Call *call) {
    const char *path = call_text(call);
    KeptProof proof = workbench_proof(call->bench);
    if (is_blank(path))
        return call_refuse(
            call, "Say where: `save mine.yaml` keeps the game, and `save mine.proof` the proof.");
    if (path_is_folder(path))
        return call_refuse(call, "%s is a folder. Add a name for the file.", path);
    if (!ends_with(path, ".proof") && !ends_with(path, ".yaml") && !ends_with(path, ".yml"))
        path = arena_format(call->arena, "%s.%s", path, proof.is_latest ? "proof" : "yaml");
    bool is_proof = ends_with(path, ".proof");
    if (is_proof && !proof.text)
        return call_refuse(call, "There is no proof to save yet. `prove` starts one.");
    if (!is_proof && !workbench_current(call->bench))
        return laboratory_refuse_no_game(call);
    return is_proof ? save_proof(call, path, proof) : save_game(call, path, proof);
}

static const Flag FLAGS[] = {FORCE_FLAG, {0}};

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
