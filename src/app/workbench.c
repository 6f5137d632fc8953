#include "app/workbench.h"

#include <stdlib.h>
#include <string.h>

#include "base/catalog.h"
#include "base/text.h"
#include "game/rules/change.h"
#include "language/vocabulary/phrases.h"
#include "proof/proven.h"
#include "proof/shape.h"
#include "trusted/obligation/flatten.h"

enum { MOST_CHANGES = 100 }; // that `undo` can go back through

// The versions of one game that `rule` has made, as YAML. Version 0 is the file itself.
typedef struct {
    char *path;
    char *versions[MOST_CHANGES + 1];
    size_t count;
    size_t in_use;
    char *saved_as; // a file that holds the version in use, or NULL
} Changes;

struct Workbench {
    Arena *game_arena;
    const Game *game;
    Arena *setup_arena;
    const Setup *setup;
    Play *play;
    Arena *watch_arena; // NULL while the game's own quantities are watched
    ExprList watched;
    Arena *oracle_arena; // NULL until the oracle is asked for
    const Oracle *oracle;
    Changes changes;
    char *proof;
    char *proof_typed;
    char *proof_game_path; // NULL for a proof of a plain claim
    bool proof_is_latest;
    char *left_line;
};

static void replace_text(char **slot, const char *text) {
    char *copy = text ? heap_string(text) : NULL;
    free(*slot);
    *slot = copy;
}

static void replace_arena(Arena **slot, Arena *arena) {
    arena_free(*slot);
    *slot = arena;
}

static void forget_versions_after(Changes *changes, size_t last_kept) {
    for (; changes->count > last_kept; changes->count--)
        replace_text(&changes->versions[changes->count], NULL);
}

Workbench *workbench_new(void) {
    return heap_new(1, sizeof(Workbench));
}

void workbench_free(Workbench *bench) {
    if (!bench)
        return;
    play_free(bench->play);
    arena_free(bench->oracle_arena);
    arena_free(bench->watch_arena);
    arena_free(bench->setup_arena);
    arena_free(bench->game_arena);
    forget_versions_after(&bench->changes, 0);
    free(bench->changes.path);
    free(bench->changes.saved_as);
    free(bench->proof);
    free(bench->proof_typed);
    free(bench->proof_game_path);
    free(bench->left_line);
    free(bench);
}

// A version of the game at `path`.
static const Game *load_version(Arena *arena, const Changes *changes, const char *path,
                                size_t version, Error *error) {
    const YamlNode *root =
        version == 0 ? yaml_read_file(arena, path, error)
                     : yaml_read_text(arena, "the changed game", changes->versions[version], error);
    return root ? game_from_yaml(arena, path, root, error) : NULL;
}

static size_t version_in_use(const Workbench *bench, const char *path) {
    return same_text(bench->changes.path, path) ? bench->changes.in_use : 0;
}

static const Game *load_game(Arena *arena, const Workbench *bench, const char *id_or_path,
                             Error *error) {
    const char *path = catalog_find(arena, CATALOG_GAME, id_or_path, NULL, error);
    return path ? load_version(arena, &bench->changes, path, version_in_use(bench, path), error)
                : NULL;
}

static void use_setup(Workbench *bench, Arena *arena, const Setup *setup) {
    workbench_keep_play(bench, NULL);
    replace_arena(&bench->setup_arena, arena);
    bench->setup = setup;
}

static bool needs_a_bag(const Expr *expr) {
    return is_bag_term(expr) || expr->kind == EXPR_LAST;
}

static bool fits_scope(Arena *arena, const Scope *scope, const Expr *expr) {
    StringList names = {0};
    expr_free_names(arena, expr, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!strings_contain(&scope->names, names.items[i]))
            return false;
    return scope->has_bag || !shape_find(expr, needs_a_bag);
}

// Keeps watching whatever still makes sense in another version of the same game.
static void carry_watched_over(Workbench *bench, const Game *game) {
    Arena *scratch = arena_new();
    const Scope scope = game_board_scope(scratch, game);
    ExprList kept = {0};
    for (size_t i = 0; i < bench->watched.count; i++)
        if (fits_scope(scratch, &scope, bench->watched.items[i]))
            LIST_PUSH(scratch, &kept, expr_copy(scratch, bench->watched.items[i]));
    workbench_keep_watched(bench, &kept);
    arena_free(scratch);
}

// The workbench takes both arenas.
static void use_game(Workbench *bench, Arena *game_arena, Arena *setup_arena, const Setup *setup) {
    const Game *game = setup->game;
    bool same_game = bench->game && same_text(bench->game->path, game->path);
    use_setup(bench, setup_arena, setup);
    if (same_game && bench->watch_arena)
        carry_watched_over(bench, game);
    else
        replace_arena(&bench->watch_arena, NULL);
    replace_arena(&bench->oracle_arena, NULL);
    replace_arena(&bench->game_arena, game_arena);
    bench->game = game;
    bench->proof_is_latest &= same_game;
}

// Takes the arena if the game has a start with these settings, and otherwise frees it.
static bool use_game_if_it_starts(Workbench *bench, Arena *arena, const Game *game,
                                  const StringList *settings, const char *board, Error *error) {
    Arena *setup_arena = arena_new();
    const Setup *setup = game ? setup_from_words(setup_arena, game, settings, board, error) : NULL;
    if (setup) {
        use_game(bench, arena, setup_arena, setup);
    } else {
        arena_free(setup_arena);
        arena_free(arena);
    }
    return setup != NULL;
}

// The same, for another version of the game in `old`: the start stays as it was, where it can.
static bool use_version(Workbench *bench, const Setup *old, Arena *arena, const Game *game,
                        Error *error) {
    Arena *setup_arena = arena_new();
    const Binding *params = NULL;
    for (const Binding *value = old->params; game && value; value = value->next) {
        const Param *param = game_param(game, value->name);
        if (param && mpz_cmp(param->usual, game_param(old->game, value->name)->usual) == 0)
            params = binding_add(setup_arena, params, value->name, value->value);
    }
    IntegerList board = board_entries(setup_arena, &old->start);
    bool keeps_board = game && old->own_board && game->counters.count == old->game->counters.count;
    const Setup *setup =
        game ? setup_from_values(setup_arena, game, params, keeps_board ? &board : NULL, NULL)
             : NULL;
    if (!setup) {
        arena_free(setup_arena);
        return use_game_if_it_starts(bench, arena, game, NULL, NULL, error);
    }
    use_game(bench, arena, setup_arena, setup);
    return true;
}

static bool open_game(Workbench *bench, const char *id_or_path, const StringList *settings,
                      const char *board, Error *error) {
    Arena *arena = arena_new();
    return use_game_if_it_starts(bench, arena, load_game(arena, bench, id_or_path, error), settings,
                                 board, error);
}

bool workbench_open(Workbench *bench, const char *id_or_path, Error *error) {
    return open_game(bench, id_or_path, NULL, NULL, error);
}

bool workbench_open_like(Workbench *bench, const Setup *setup, Error *error) {
    Arena *arena = arena_new();
    return use_version(bench, setup, arena, load_game(arena, bench, setup->game->path, error),
                       error);
}

// Parts the game's name, if one is given, from the settings.
static const char *named_game(const Call *call, StringList *settings) {
    const char *name = NULL;
    for (size_t i = 0; i < call->words.count; i++) {
        const char *word = call->words.items[i];
        bool is_path = ends_with(word, ".yaml") || ends_with(word, ".yml");
        bool is_setting = strchr(word, '=') || !word[strspn(word, "0123456789.^")];
        if (name || (is_setting && !is_path))
            LIST_PUSH(call->arena, settings, word);
        else
            name = word;
    }
    return name;
}

static bool check_has_game(const Call *call, Error *error) {
    if (call->bench->game)
        return true;
    error_set(error, "Say which game, such as `difference`.");
    error_fix(error, "`%sgames` lists them all.", call_lead(call));
    return false;
}

const Game *workbench_game(Call *call, StringList *settings, Error *error) {
    const char *name = named_game(call, settings);
    bool found = name ? workbench_open(call->bench, name, error) : check_has_game(call, error);
    return found ? call->bench->game : NULL;
}

const Setup *workbench_setup(Call *call, Error *error) {
    Workbench *bench = call->bench;
    StringList settings = {0};
    const char *name = named_game(call, &settings);
    const char *board = call_flag(call, "board");
    if (name)
        return open_game(bench, name, &settings, board, error) ? bench->setup : NULL;
    if (!check_has_game(call, error))
        return NULL;
    if (settings.count == 0 && !board)
        return bench->setup;
    const Binding *params = bench->setup->params;
    IntegerList entries = {0};
    if (!setup_read_settings(call->arena, bench->game, &settings, &params, error) ||
        (board && !setup_read_board(call->arena, bench->game, board, &entries, error)))
        return NULL;
    Arena *arena = arena_new();
    const Setup *setup =
        setup_from_values(arena, bench->game, params, board ? &entries : NULL, error);
    if (setup)
        use_setup(bench, arena, setup);
    else
        arena_free(arena);
    return setup;
}

const Setup *workbench_current(const Workbench *bench) {
    return bench->setup;
}

size_t workbench_change_count(const Workbench *bench) {
    return bench->game ? version_in_use(bench, bench->game->path) : 0;
}

const char *workbench_game_file(const Workbench *bench) {
    return workbench_change_count(bench) > 0 ? bench->changes.saved_as
           : bench->game                     ? bench->game->path
                                             : NULL;
}

bool workbench_is_changed(const Workbench *bench) {
    return bench->game && !workbench_game_file(bench);
}

void workbench_note_game_saved(Workbench *bench, const char *path) {
    if (workbench_change_count(bench) > 0)
        replace_text(&bench->changes.saved_as, path);
}

static void move_to_version(Workbench *bench, size_t version) {
    bench->changes.in_use = version;
    bench->proof_is_latest = false;
    replace_text(&bench->changes.saved_as, NULL);
}

bool workbench_change(Workbench *bench, const char *typed, Error *error) {
    Changes *changes = &bench->changes;
    size_t version = workbench_change_count(bench);
    Arena *arena = arena_new();
    const Game *game = game_change(arena, bench->game, typed, error);
    if (!use_version(bench, bench->setup, arena, game, error))
        return false;
    if (said_after(typed, "watch"))
        replace_arena(&bench->watch_arena, NULL);
    replace_text(&changes->path, game->path);
    forget_versions_after(changes, version);
    if (version == MOST_CHANGES) {
        free(changes->versions[1]);
        memmove(&changes->versions[1], &changes->versions[2],
                --version * sizeof *changes->versions);
    }
    changes->count = version + 1;
    changes->versions[changes->count] = heap_string(game->yaml->source->text);
    move_to_version(bench, changes->count);
    return true;
}

bool workbench_revisit_change(Workbench *bench, int direction) {
    const Changes *changes = &bench->changes;
    if (!bench->game || !same_text(changes->path, bench->game->path) ||
        changes->in_use == (direction < 0 ? 0 : changes->count))
        return false;
    size_t version = direction < 0 ? changes->in_use - 1 : changes->in_use + 1;
    Arena *arena = arena_new();
    if (!use_version(bench, bench->setup, arena,
                     load_version(arena, changes, changes->path, version, NULL), NULL))
        return false;
    move_to_version(bench, version);
    return true;
}

Play *workbench_play(const Workbench *bench) {
    return bench->play;
}

void workbench_keep_play(Workbench *bench, Play *play) {
    play_free(bench->play);
    bench->play = play;
}

ExprList workbench_watched(const Workbench *bench) {
    return bench->watch_arena ? bench->watched : bench->game->watch;
}

void workbench_keep_watched(Workbench *bench, const ExprList *watched) {
    Arena *arena = arena_new();
    ExprList copy = {0};
    for (size_t i = 0; i < watched->count; i++)
        LIST_PUSH(arena, &copy, expr_copy(arena, watched->items[i]));
    replace_arena(&bench->watch_arena, arena);
    bench->watched = copy;
}

KeptProof workbench_proof(const Workbench *bench) {
    const char *about = bench->proof_game_path;
    if (about && !same_text(about, bench->game->path))
        return (KeptProof){0};
    return (KeptProof){bench->proof, bench->proof_typed, about != NULL, bench->proof_is_latest};
}

void workbench_keep_proof(Workbench *bench, KeptProof proof) {
    replace_text(&bench->proof, proof.text);
    replace_text(&bench->proof_typed, proof.typed);
    replace_text(&bench->proof_game_path, proof.about_game ? bench->game->path : NULL);
    bench->proof_is_latest = true;
    replace_arena(&bench->oracle_arena, NULL);
}

const Oracle *workbench_oracle(Workbench *bench) {
    if (!bench->game || bench->oracle_arena)
        return bench->game ? bench->oracle : NULL;
    Arena *arena = bench->oracle_arena = arena_new();
    KeptProof kept = workbench_proof(bench);
    bench->oracle = NULL;
    if (kept.about_game) {
        StringList lines = text_lines(arena, kept.text);
        ProofOutcome outcome = proof_check(arena, &(ProofOptions){.game = bench->game}, &lines);
        bench->oracle = proof_oracle(arena, outcome.proof);
    }
    if (!bench->oracle)
        bench->oracle = proof_oracle_for_game(arena, bench->game, NULL);
    return bench->oracle;
}

static const Oracle *get_oracle(void *bench) {
    return workbench_oracle(bench);
}

OracleSource workbench_oracle_source(Workbench *bench) {
    return (OracleSource){get_oracle, bench};
}

void workbench_leave_line(Workbench *bench, const char *line) {
    replace_text(&bench->left_line, line);
}

const char *workbench_take_line(Workbench *bench, Arena *arena) {
    const char *line = bench->left_line ? arena_string(arena, bench->left_line) : NULL;
    replace_text(&bench->left_line, NULL);
    return line;
}
