// Reads the kinds of move in a game's file.
#include <ctype.h>

#include "base/unicode.h"
#include "game/rules/kind.h"

const char *const MOVE_KEYS[] = {"name", "by",    "take",   "choose", "when",   "put",
                                 "at",   "turns", "change", "set",    "why_not"};

// Only guards made to be hard need anything like this much.
enum { MOST_GAME_BYTES = 150000000 };

bool loader_add_name(const Loader *loader, const char *name, MoveRule *rule, StringList *names) {
    if (!loader_is_new_name(loader, rule, name))
        return false;
    if (rule->names.count == LIMIT_MOVE_NAMES)
        return FAIL(loader->error, "A move may take and choose up to %d numbers.",
                    LIMIT_MOVE_NAMES);
    LIST_PUSH(loader->arena, names, name);
    LIST_PUSH(loader->arena, &rule->names, name);
    return true;
}

bool loader_names(const Loader *loader, const YamlNode *node, MoveRule *rule, StringList *names) {
    YamlNodes texts = {0};
    if (!yaml_texts(loader->arena, node, &texts, loader->error))
        return false;
    for (size_t i = 0; i < texts.count; i++) {
        Pieces pieces = pieces_split(loader->arena, texts.items[i]->text, ",");
        for (size_t j = 0; j < pieces.count; j++)
            if (!loader_add_name(loader, pieces.items[j].text, rule, names))
                return yaml_locate_at(texts.items[i], pieces.items[j].offset, loader->error);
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
    if (!loader_is_absent(set) && !yaml_check_keys(set, names, game->counters.count, loader->error))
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
    const Game *game = loader->game;
    return (game_has_entries(game) ||
            loader_forbid(
                loader, node, (const char *const[]){"take", "put", NULL},
                "`take` and `put` are for a bag, and this game has counters.",
                "Use `choose` for numbers that the player picks, and `set` to change counters.")) &&
           (game_has_places(game) ||
            loader_forbid(loader, node, (const char *const[]){"change", "turns", "at", NULL},
                          "This key is for a board with places.",
                          "Use it with `row`, `ring` or `grid`.")) &&
           (game->counters.count > 0 ||
            loader_forbid(loader, node, (const char *const[]){"set", NULL},
                          arena_format(loader->arena,
                                       "`set` is for counters, and this game has a %s.",
                                       game->kind->key),
                          arena_format(loader->arena,
                                       "Use `take` and `put` to change a %s, or add `counters`.",
                                       game->kind->key)));
}

static bool load_by(const Loader *loader, const YamlNode *by, MoveRule *rule) {
    const Game *game = loader->game;
    const char *name = NULL;
    if (!by || !yaml_text(by, &name, loader->error))
        return !by;
    if (game_is_puzzle(game))
        return loader_refuse(loader, by,
                             "`by` keeps a move for one of two players, and this game is a puzzle.",
                             "Add `players: [First, Second]`, or remove `by`.");
    int player = game_player(game, name);
    if (player >= 0) {
        rule->by = game->players[player];
        return true;
    }
    yaml_fail(by, loader->error, "There is no player called %s.", name);
    error_fix(loader->error, "The players are %s and %s.", game->players[0], game->players[1]);
    return false;
}

static bool load_excuses(const Loader *loader, const YamlNode *node, const Scope *scope,
                         MoveRule *rule) {
    bool is_map = node && node->kind == YAML_MAP;
    if (is_map && !loader_check_count(loader, node))
        return false;
    for (size_t i = 0; node && i < (is_map ? node->items.count : 1); i++) {
        const YamlNode *item = is_map ? node->items.items[i] : node;
        Excuse excuse = {0};
        if (!loader_key_claim(loader, is_map ? item : NULL, scope, &excuse.claim) ||
            !yaml_text(item, &excuse.words, loader->error))
            return false;
        excuse.words = text_trim(loader->arena, excuse.words);
        LIST_PUSH(loader->arena, &rule->excuses, excuse);
    }
    return true;
}

static bool load_rule(const Loader *loader, const YamlNode *node, bool needs_name) {
    Arena *arena = loader->arena;
    const BoardKind *kind = loader->game->kind;
    MoveRule rule = {.when = expr_leaf(arena, EXPR_TRUE), .place = node->place};
    if (!yaml_check_keys(node, MOVE_KEYS, COUNT_OF(MOVE_KEYS), loader->error) ||
        !check_keys_suit_board(loader, node) || !load_rule_name(loader, node, needs_name, &rule) ||
        !load_by(loader, yaml_get(node, "by"), &rule) || !kind->load_take(loader, node, &rule) ||
        !loader_names(loader, yaml_get(node, "choose"), &rule, &rule.choose))
        return false;
    Scope scope = game_rule_scope(arena, loader->game, &rule);
    if (!yaml_expr(arena, yaml_get(node, "when"), &scope, WANT_CLAIM, &rule.when, loader->error) ||
        !load_set(loader, yaml_get(node, "set"), &scope, &rule) ||
        !kind->load_put(loader, node, &scope, &rule) ||
        !load_excuses(loader, yaml_get(node, "why_not"), &scope, &rule) ||
        !find_bounds(loader, node, &rule))
        return false;
    LIST_PUSH(arena, &loader->game->moves, rule);
    return true;
}

bool load_moves(const Loader *loader) {
    const YamlNode *moves = yaml_need(loader->root, "moves", loader->error);
    if (!moves || !yaml_expect_list(moves, loader->error) || !loader_check_count(loader, moves))
        return false;
    if (moves->items.count == 0)
        return loader_refuse(loader, moves, "A game needs at least one kind of move.",
                             "Add one under `moves:`, starting with a dash.");
    for (size_t i = 0; i < moves->items.count; i++)
        if (!load_rule(loader, moves->items.items[i], moves->items.count > 1))
            return false;
    return true;
}
