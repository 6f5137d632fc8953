// Reads a game's file into a Game, and refuses whatever does not make sense as one.
#include <string.h>

#include "base/limits.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/kind.h"
#include "game/rules/pieces.h"
#include "logic/prover/define.h"

const char *const GAME_KEYS[] = {"game",    "title", "rules",  "params", "symbols", "bag",
                                 "row",     "ring",  "grid",   "holes",  "start",   "counters",
                                 "players", "moves", "winner", "goal",   "target",  "look",
                                 "watch",   "proof", "define"};

static const BoardKind *const KINDS[] = {&BAG_KIND, &ROW_KIND, &RING_KIND, &GRID_KIND};

bool loader_refuse(const Loader *loader, const YamlNode *node, const char *cause, const char *fix) {
    yaml_fail_key(node, loader->error, "%s", cause);
    error_fix(loader->error, "%s", fix);
    return false;
}

bool loader_forbid(const Loader *loader, const YamlNode *map, const char *const *keys,
                   const char *cause, const char *fix) {
    for (; *keys; keys++)
        if (yaml_get(map, *keys))
            return loader_refuse(loader, yaml_get(map, *keys), cause, fix);
    return true;
}

bool loader_check_count(const Loader *loader, const YamlNode *node) {
    return node->items.count <= LIMIT_GAME_PARTS ||
           yaml_fail_key(node, loader->error, "`%s` may hold up to %d items, and this has %zu.",
                         node->key, LIMIT_GAME_PARTS, node->items.count);
}

bool loader_is_new_name(const Loader *loader, const MoveRule *rule, const char *name) {
    if (!parse_is_name(name)) {
        error_set(loader->error, "`%s` cannot be a name.", name);
        error_fix(loader->error, "A name is made of letters only, and is not a word with a meaning "
                                 "of its own, such as `sum` or `mod`. Put commas between names.");
        return false;
    }
    Scope scope = game_rule_scope(loader->arena, loader->game, rule);
    for (size_t i = 0; i < scope.symbols.count; i++)
        LIST_PUSH(loader->arena, &scope.names, scope.symbols.items[i]->symbol);
    if (!strings_contain(&scope.names, name) && !functions_find(&scope.functions, name))
        return true;
    error_set(loader->error, "The name `%s` is already in use.", name);
    error_fix(loader->error, "Parameters, %scounters and a move's names must all differ.",
              scope.symbols.count ? "symbols, " : "");
    return false;
}

static bool check_key_is_new_name(const Loader *loader, const YamlNode *node) {
    if (loader_is_new_name(loader, NULL, node->key))
        return true;
    error_place(loader->error, &node->key_place);
    return false;
}

static bool load_heading(const Loader *loader) {
    Game *game = loader->game;
    const YamlNode *root = loader->root;
    Error *error = loader->error;
    if (yaml_get(root, "lesson"))
        return loader_refuse(loader, yaml_get(root, "lesson"), "This file is a lesson, not a game.",
                             "Open it with `lesson`.");
    const char *proof = "";
    game->rules = "";
    if (!yaml_check_keys(root, GAME_KEYS, COUNT_OF(GAME_KEYS), error) ||
        !yaml_need(root, "game", error) || !yaml_text(yaml_get(root, "game"), &game->id, error) ||
        !yaml_text(yaml_get(root, "title"), &game->title, error) ||
        !yaml_text(yaml_get(root, "rules"), &game->rules, error) ||
        !yaml_text(yaml_get(root, "proof"), &proof, error))
        return false;
    if (is_blank(game->id))
        return loader_refuse(loader, yaml_get(root, "game"), "The game has no id.",
                             "Give it a short name, such as `game: my-game`.");
    game->title = text_trim(loader->arena, game->title && *game->title ? game->title : game->id);
    game->rules = text_trim(loader->arena, game->rules);
    game->proof_path = *proof ? path_beside(loader->arena, game->path, proof) : NULL;
    return true;
}

static bool load_functions(const Loader *loader) {
    Scope scope = {0};
    const bool loaded =
        define_from_yaml(loader->arena, yaml_get(loader->root, "define"), &scope, loader->error);
    loader->game->functions = scope.functions;
    return loaded;
}

static bool load_param(const Loader *loader, const YamlNode *node, Param *param) {
    static const char *const KEYS[] = {"default", "min", "max"};
    Arena *arena = loader->arena;
    Error *error = loader->error;
    if (node->kind == YAML_TEXT)
        return yaml_integer(arena, node, &param->usual, error);
    if (!yaml_check_keys(node, KEYS, COUNT_OF(KEYS), error) || !yaml_need(node, "default", error) ||
        !yaml_integer(arena, yaml_get(node, "default"), &param->usual, error) ||
        !yaml_integer(arena, yaml_get(node, "min"), &param->min, error) ||
        !yaml_integer(arena, yaml_get(node, "max"), &param->max, error))
        return false;
    if ((param->min && mpz_cmp(param->usual, param->min) < 0) ||
        (param->max && mpz_cmp(param->usual, param->max) > 0))
        return loader_refuse(loader, yaml_get(node, "default"),
                             "This default is outside the parameter's `min` and `max`.",
                             "Change it so that min <= default <= max.");
    return true;
}

bool loader_is_absent(const YamlNode *node) {
    return !node || (node->text ? !*node->text : node->items.count == 0);
}

static bool load_params(const Loader *loader) {
    const YamlNode *params = yaml_get(loader->root, "params");
    if (loader_is_absent(params))
        return true;
    if (!yaml_expect_map(params, loader->error) || !loader_check_count(loader, params))
        return false;
    for (size_t i = 0; i < params->items.count; i++) {
        const YamlNode *node = params->items.items[i];
        Param param = {.name = node->key};
        if (!check_key_is_new_name(loader, node) || !load_param(loader, node, &param))
            return false;
        LIST_PUSH(loader->arena, &loader->game->params, param);
    }
    return true;
}

bool loader_items(const Loader *loader, const YamlNode *node, BagItems *items) {
    Arena *arena = loader->arena;
    Scope scope = game_start_scope(arena, loader->game);
    YamlNodes texts = {0};
    if (!yaml_texts(arena, node, &texts, loader->error))
        return false;
    for (size_t i = 0; i < texts.count; i++) {
        Pieces pieces = pieces_split(arena, texts.items[i]->text, ",");
        for (size_t j = 0; j < pieces.count; j++) {
            BagItem item;
            if (!pieces_read_bag_item(arena, pieces.items[j].text, &scope, &item, loader->error))
                return yaml_locate_at(texts.items[i], pieces.items[j].offset, loader->error);
            LIST_PUSH(arena, items, item);
        }
    }
    return true;
}

static bool load_counters(const Loader *loader, const YamlNode *counters) {
    Scope scope = game_start_scope(loader->arena, loader->game);
    if (!yaml_expect_map(counters, loader->error) || !loader_check_count(loader, counters))
        return false;
    for (size_t i = 0; i < counters->items.count; i++) {
        const YamlNode *node = counters->items.items[i];
        Counter counter = {.name = node->key};
        if (!check_key_is_new_name(loader, node) ||
            !yaml_expr(loader->arena, node, &scope, WANT_TERM, &counter.start, loader->error))
            return false;
        LIST_PUSH(loader->arena, &loader->game->counters, counter);
    }
    return true;
}

static bool load_symbols(const Loader *loader) {
    const YamlNode *symbols = yaml_get(loader->root, "symbols");
    if (loader_is_absent(symbols))
        return true;
    if (!yaml_expect_map(symbols, loader->error) || !loader_check_count(loader, symbols))
        return false;
    for (size_t i = 0; i < symbols->items.count; i++) {
        const YamlNode *node = symbols->items.items[i];
        Expr symbol = {.kind = EXPR_NUMBER, .symbol = node->key};
        if (!check_key_is_new_name(loader, node) ||
            !yaml_integer(loader->arena, node, &symbol.number, loader->error))
            return false;
        LIST_PUSH(loader->arena, &loader->game->symbols,
                  arena_copy(loader->arena, &symbol, 1, sizeof symbol));
    }
    return true;
}

static bool load_board(const Loader *loader) {
    const YamlNode *board = NULL;
    const YamlNode *counters = yaml_get(loader->root, "counters");
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const YamlNode *node = yaml_get(loader->root, KINDS[i]->key);
        if (node && board)
            return loader_refuse(
                loader, node,
                arena_format(loader->arena, "A game has one board, and this has a `%s` and a `%s`.",
                             board->key, node->key),
                "Remove one of them.");
        board = node ? node : board;
        loader->game->kind = node ? KINDS[i] : loader->game->kind;
    }
    if (!board && loader_is_absent(counters))
        return loader_refuse(loader, counters ? counters : loader->root, "This game has no board.",
                             "Add `bag: 1..5`, `row: 1, 0, 1` or `grid: 4 by 4`, or `counters:` "
                             "with a line such as `n: 12` under it.");
    if (!game_has_places(loader->game) &&
        !loader_forbid(loader, loader->root, (const char *const[]){"start", "holes", NULL},
                       "This key is for a board with places.",
                       "Use it with `row`, `ring` or `grid`."))
        return false;
    return (!board || loader->game->kind->load(loader, board)) &&
           (loader_is_absent(counters) || load_counters(loader, counters));
}

static bool load_players(const Loader *loader) {
    Arena *arena = loader->arena;
    const YamlNode *players = yaml_get(loader->root, "players");
    YamlNodes texts = {0};
    StringList names = {0};
    if (!yaml_texts(arena, players, &texts, loader->error))
        return false;
    for (size_t i = 0; i < texts.count; i++) {
        Pieces pieces = pieces_split(arena, unicode_straighten(arena, texts.items[i]->text), ",");
        for (size_t j = 0; j < pieces.count; j++)
            LIST_PUSH(arena, &names, pieces.items[j].text);
    }
    if (names.count == 0)
        return true;
    if (names.count != 2 || same_ignoring_case(names.items[0], names.items[1]))
        return loader_refuse(loader, players, "`players` should hold two different names.",
                             "Write `players: [First, Second]`, or leave it out for a puzzle.");
    memcpy(loader->game->players, names.items, sizeof loader->game->players);
    return true;
}

static bool load_win_claims(const Loader *loader, const YamlNode *winner, const Scope *scope) {
    Game *game = loader->game;
    game->ending = ENDING_CLAIMS;
    for (size_t i = 0; i < winner->items.count; i++) {
        const YamlNode *node = winner->items.items[i];
        WinClaim win = {.player = game_player(game, node->key)};
        if (win.player < 0) {
            yaml_fail_key(node, loader->error, "There is no player called %s.", node->key);
            error_fix(loader->error, "The players are %s and %s.", game->players[0],
                      game->players[1]);
            return false;
        }
        if (!yaml_expr(loader->arena, node, scope, WANT_CLAIM, &win.claim, loader->error))
            return false;
        LIST_PUSH(loader->arena, &game->win_claims, win);
    }
    return true;
}

static bool load_ending(const Loader *loader) {
    static const char *const ENDINGS[] = {"last mover", "stuck player"};
    Game *game = loader->game;
    const YamlNode *winner = yaml_get(loader->root, "winner");
    const YamlNode *goal = yaml_get(loader->root, "goal");
    Scope scope = game_rule_scope(loader->arena, game, NULL);
    if (game_is_puzzle(game) && winner)
        return loader_refuse(loader, winner, "A game with a `winner` needs two `players`.",
                             "Add `players: [First, Second]`. For a puzzle, use `goal` instead.");
    const YamlNode *target = yaml_get(loader->root, "target");
    if (goal && target)
        return loader_refuse(loader, target, "A game has a `goal` or a `target`, but not both.",
                             "Remove one of them.");
    if (game_is_puzzle(game) && target)
        return (game->goal = game->kind->load_target(loader, target)) != NULL;
    if (target)
        return loader_refuse(loader, target,
                             "A `target` is for a puzzle, and this game has two players.",
                             "Use `winner` instead, or remove `players`.");
    if (game_is_puzzle(game))
        return yaml_expr(loader->arena, goal, &scope, WANT_CLAIM, &game->goal, loader->error);
    if (goal)
        return loader_refuse(loader, goal,
                             "A `goal` is for a puzzle, and this game has two players.",
                             "Use `winner` instead, or remove `players`.");
    if (loader_is_absent(winner))
        return loader_refuse(
            loader, winner ? winner : yaml_get(loader->root, "players"),
            "A game for two players must say who wins.",
            "Add `winner: last mover`, `winner: stuck player`, or a claim for each player.");
    if (winner->kind == YAML_MAP)
        return load_win_claims(loader, winner, &scope);
    size_t chosen = 0;
    if (!yaml_choice(winner, ENDINGS, COUNT_OF(ENDINGS), &chosen, loader->error))
        return false;
    game->ending = chosen == 0 ? ENDING_LAST_MOVER : ENDING_STUCK_PLAYER;
    return true;
}

static bool load_watch(const Loader *loader) {
    const YamlNode *watch = yaml_get(loader->root, "watch");
    Scope scope = game_board_scope(loader->arena, loader->game);
    return !watch || same_text(watch->text, "none") ||
           yaml_terms(loader->arena, watch, &scope, &loader->game->watch, loader->error);
}

const Game *game_from_yaml(Arena *arena, const char *path, const YamlNode *root, Error *error) {
    Game *game = ARENA_NEW(arena, Game);
    game->path = path ? arena_string(arena, path) : NULL;
    game->yaml = root;
    game->kind = &COUNTERS_KIND; // until its board is read
    Loader loader = {arena, game, root, error, arena_size(arena)};
    bool loaded = load_heading(&loader) && load_functions(&loader) && load_params(&loader) &&
                  load_symbols(&loader) && load_board(&loader) && load_players(&loader) &&
                  load_moves(&loader) && load_ending(&loader) && load_look(&loader) &&
                  load_watch(&loader);
    return loaded ? game : NULL;
}
