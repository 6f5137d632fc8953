// Reads a game's file into a Game, and refuses whatever does not make sense as one.
#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/kind.h"
#include "game/rules/pieces.h"

const char *const GAME_KEYS[] = {"game",    "title", "rules",  "params", "bag",   "counters",
                                 "players", "moves", "winner", "goal",   "watch", "proof"};
const char *const MOVE_KEYS[] = {"name", "take", "choose", "when", "put", "set"};

// Only guards made to be hard need anything like this much.
enum { MOST_GAME_BYTES = 150000000 };

bool loader_refuse(const Loader *loader, const YamlNode *node, const char *cause, const char *fix) {
    yaml_fail_key(node, loader->error, "%s", cause);
    error_fix(loader->error, "%s", fix);
    return false;
}

static bool check_count(const Loader *loader, const YamlNode *node) {
    return node->items.count <= LIMIT_GAME_PARTS ||
           yaml_fail_key(node, loader->error, "`%s` may hold up to %d items, and this has %zu.",
                         node->key, LIMIT_GAME_PARTS, node->items.count);
}

// The error has no place yet.
static bool check_new_name(const Loader *loader, const MoveRule *rule, const char *name) {
    if (!parse_is_name(name)) {
        error_set(loader->error, "`%s` cannot be a name.", name);
        error_fix(loader->error, "A name is made of letters only, and is not a word with a meaning "
                                 "of its own, such as `sum` or `mod`. Put commas between names.");
        return false;
    }
    Scope scope = game_rule_scope(loader->arena, loader->game, rule);
    if (!strings_contain(&scope.names, name))
        return true;
    error_set(loader->error, "The name `%s` is already in use.", name);
    error_fix(loader->error, "Parameters, counters and a move's names must all differ.");
    return false;
}

static bool check_key_is_new_name(const Loader *loader, const YamlNode *node) {
    if (check_new_name(loader, NULL, node->key))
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

static bool is_absent(const YamlNode *node) {
    return !node || (node->text ? !*node->text : node->items.count == 0);
}

static bool load_params(const Loader *loader) {
    const YamlNode *params = yaml_get(loader->root, "params");
    if (is_absent(params))
        return true;
    if (!yaml_expect_map(params, loader->error) || !check_count(loader, params))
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
    if (!yaml_expect_map(counters, loader->error) || !check_count(loader, counters))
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

static bool load_board(const Loader *loader) {
    const YamlNode *bag = yaml_get(loader->root, "bag");
    const YamlNode *counters = yaml_get(loader->root, "counters");
    if (bag && counters)
        return loader_refuse(loader, counters, "A game has a `bag` or `counters`, but not both.",
                             "Remove one of them.");
    if (!bag && is_absent(counters))
        return loader_refuse(
            loader, counters ? counters : loader->root, "This game has no board.",
            "Add `bag: 1..5`, or `counters:` with a line such as `n: 12` under it.");
    const BoardKind *kind = loader->game->kind = bag ? &BAG_KIND : &COUNTERS_KIND;
    loader->game->has_bag = bag != NULL;
    return bag ? kind->load(loader, bag) : load_counters(loader, counters);
}

bool loader_names(const Loader *loader, const YamlNode *node, MoveRule *rule, StringList *names) {
    YamlNodes texts = {0};
    if (!yaml_texts(loader->arena, node, &texts, loader->error))
        return false;
    for (size_t i = 0; i < texts.count; i++) {
        Pieces pieces = pieces_split(loader->arena, texts.items[i]->text, ",");
        for (size_t j = 0; j < pieces.count; j++) {
            if (!check_new_name(loader, rule, pieces.items[j].text))
                return yaml_locate_at(texts.items[i], pieces.items[j].offset, loader->error);
            if (rule->names.count == LIMIT_MOVE_NAMES)
                return yaml_fail(node, loader->error,
                                 "A move may take and choose up to %d numbers.", LIMIT_MOVE_NAMES);
            LIST_PUSH(loader->arena, names, pieces.items[j].text);
            LIST_PUSH(loader->arena, &rule->names, pieces.items[j].text);
        }
    }
    return true;
}

static bool load_rule_name(const Loader *loader, const YamlNode *node, bool needed,
                           MoveRule *rule) {
    const YamlNode *name = yaml_get(node, "name");
    if (!name)
        return !needed ||
               loader_refuse(loader, node, "With more than one kind of move, each needs a name.",
                             "Add a line such as `name: left`.");
    if (!yaml_text(name, &rule->name, loader->error))
        return false;
    rule->name = text_trim(loader->arena, unicode_straighten(loader->arena, rule->name));
    if (!isalpha((unsigned char)*rule->name) && (unsigned char)*rule->name < 0x80)
        return loader_refuse(loader, name, "A move's name must start with a letter.",
                             "Players type it before the move's numbers, as in `left 2`.");
    if (game_rule(loader->game, rule->name))
        return loader_refuse(loader, name, "Another kind of move has this name already.",
                             "Give each its own name.");
    return true;
}

static bool load_set(const Loader *loader, const YamlNode *set, const Scope *scope,
                     MoveRule *rule) {
    const Game *game = loader->game;
    const char **names = game_counter_names(loader->arena, game).items;
    if (!is_absent(set) && !yaml_check_keys(set, names, game->counters.count, loader->error))
        return false;
    for (size_t i = 0; i < game->counters.count; i++) {
        const Expr *value = expr_name(loader->arena, names[i]);
        if (!yaml_expr(loader->arena, yaml_get(set, names[i]), scope, WANT_TERM, &value,
                       loader->error))
            return false;
        LIST_PUSH(loader->arena, &rule->set, value);
    }
    return true;
}

static bool find_bounds(const Loader *loader, const YamlNode *node, MoveRule *rule) {
    const Bound **bounds = ARENA_ARRAY(loader->arena, const Bound *, rule->names.count);
    rule->bounds = bounds;
    for (size_t i = 0; i < rule->names.count; i++) {
        bounds[i] = bound_from_guard(loader->arena, rule->when, &rule->names, i);
        if (arena_size(loader->arena) - loader->bytes_before > MOST_GAME_BYTES)
            return loader_refuse(loader, node, "These rules are too intricate to work with.",
                                 "Use fewer kinds of move, or a simpler `when`.");
        bool has_floor = bound_can_limit(bounds[i], -1);
        if (i < rule->take.count || (has_floor && bound_can_limit(bounds[i], 1)))
            continue;
        const YamlNode *when = yaml_get(node, "when");
        yaml_fail(when ? when : yaml_get(node, "choose"), loader->error,
                  "`when` must say how %s %s can be, or there is no end to the choices.",
                  has_floor ? "large" : "small", rule->names.items[i]);
        error_fix(loader->error, "Bound it with plain comparisons, such as `1 <= %s <= 10`.",
                  rule->names.items[i]);
        return false;
    }
    return true;
}

static bool check_keys_suit_board(const Loader *loader, const YamlNode *node) {
    const YamlNode *for_bag =
        yaml_get(node, "take") ? yaml_get(node, "take") : yaml_get(node, "put");
    if (for_bag && !game_has_entries(loader->game))
        return loader_refuse(
            loader, for_bag, "`take` and `put` are for a bag, and this game has counters.",
            "Use `choose` for numbers that the player picks, and `set` to change counters.");
    if (yaml_get(node, "set") && game_has_entries(loader->game))
        return loader_refuse(loader, yaml_get(node, "set"),
                             "`set` is for counters, and this game has a bag.",
                             "Use `take` and `put` to change a bag.");
    return true;
}

static bool load_rule(const Loader *loader, const YamlNode *node, bool needs_name) {
    Arena *arena = loader->arena;
    const BoardKind *kind = loader->game->kind;
    MoveRule rule = {.when = expr_leaf(arena, EXPR_TRUE), .place = node->place};
    if (!yaml_check_keys(node, MOVE_KEYS, COUNT_OF(MOVE_KEYS), loader->error) ||
        !check_keys_suit_board(loader, node) || !load_rule_name(loader, node, needs_name, &rule) ||
        !kind->load_take(loader, node, &rule) ||
        !loader_names(loader, yaml_get(node, "choose"), &rule, &rule.choose))
        return false;
    Scope scope = game_rule_scope(arena, loader->game, &rule);
    if (!yaml_expr(arena, yaml_get(node, "when"), &scope, WANT_CLAIM, &rule.when, loader->error) ||
        !load_set(loader, yaml_get(node, "set"), &scope, &rule) ||
        !kind->load_put(loader, node, &scope, &rule) || !find_bounds(loader, node, &rule))
        return false;
    LIST_PUSH(arena, &loader->game->moves, rule);
    return true;
}

static bool load_moves(const Loader *loader) {
    const YamlNode *moves = yaml_need(loader->root, "moves", loader->error);
    if (!moves || !yaml_expect_list(moves, loader->error) || !check_count(loader, moves))
        return false;
    if (moves->items.count == 0)
        return loader_refuse(loader, moves, "A game needs at least one kind of move.",
                             "Add one under `moves:`, starting with a dash.");
    for (size_t i = 0; i < moves->items.count; i++)
        if (!load_rule(loader, moves->items.items[i], moves->items.count > 1))
            return false;
    return true;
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
    if (game_is_puzzle(game))
        return yaml_expr(loader->arena, goal, &scope, WANT_CLAIM, &game->goal, loader->error);
    if (goal)
        return loader_refuse(loader, goal,
                             "A `goal` is for a puzzle, and this game has two players.",
                             "Use `winner` instead, or remove `players`.");
    if (is_absent(winner))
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
    bool loaded = load_heading(&loader) && load_params(&loader) && load_board(&loader) &&
                  load_players(&loader) && load_moves(&loader) && load_ending(&loader) &&
                  load_watch(&loader);
    return loaded ? game : NULL;
}
