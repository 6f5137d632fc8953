#include "game/rules/game.h"

#include "base/catalog.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/kind.h"
#include "logic/values/print.h"

const Game *game_open(Arena *arena, const char *id_or_path, const char *beside, Error *error) {
    const char *path = catalog_find(arena, CATALOG_GAME, id_or_path, beside, error);
    const YamlNode *root = path ? yaml_read_file(arena, path, error) : NULL;
    return root ? game_from_yaml(arena, path, root, error) : NULL;
}

bool game_has_entries(const Game *game) {
    return game->kind->has_entries;
}

bool game_has_places(const Game *game) {
    return game->kind->axes > 0;
}

bool game_has_loose_entries(const Game *game) {
    return game_has_entries(game) && !game_has_places(game);
}

ExprList game_move_terms(Arena *arena, const MoveRule *rule) {
    ExprList terms = {0};
    LIST_APPEND(arena, &terms, &rule->put);
    LIST_APPEND(arena, &terms, &rule->set);
    return terms;
}

bool game_is_partisan(const Game *game) {
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].by)
            return true;
    return false;
}

bool game_allows(const Game *game, const MoveRule *rule, int player) {
    return !rule->by || rule->by == game->players[player];
}

const char *game_value_text(Arena *arena, const Game *game, mpz_srcptr value) {
    for (size_t i = 0; i < game->symbols.count; i++)
        if (mpz_cmp(game->symbols.items[i]->number, value) == 0)
            return arena_string(arena, game->symbols.items[i]->symbol);
    return arena_decimal(arena, value);
}

const char *game_old_value_name(const Game *game, const MoveRule *rule) {
    bool taken = game_param(game, "v") || strings_contain(&rule->names, "v");
    for (size_t i = 0; i < game->counters.count; i++)
        taken |= same_text(game->counters.items[i].name, "v");
    for (size_t i = 0; i < game->symbols.count; i++)
        taken |= same_text(game->symbols.items[i]->symbol, "v");
    return taken ? NULL : "v";
}

bool game_is_puzzle(const Game *game) {
    return game->players[0] == NULL;
}

bool game_ends_by_turn(const Game *game) {
    return game->ending == ENDING_LAST_MOVER || game->ending == ENDING_STUCK_PLAYER;
}

int game_player(const Game *game, const char *name) {
    Arena *scratch = arena_new();
    const char *typed = unicode_straighten(scratch, name);
    int player = game_is_puzzle(game) ? -1 : 1;
    while (player >= 0 && !same_ignoring_case(game->players[player], typed))
        player--;
    arena_free(scratch);
    return player;
}

const Param *game_param(const Game *game, const char *name) {
    for (size_t i = 0; i < game->params.count; i++)
        if (same_text(game->params.items[i].name, name))
            return &game->params.items[i];
    return NULL;
}

const MoveRule *game_rule(const Game *game, const char *name) {
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].name && same_ignoring_case(game->moves.items[i].name, name))
            return &game->moves.items[i];
    return NULL;
}

StringList game_counter_names(Arena *arena, const Game *game) {
    StringList names = {0};
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(arena, &names, game->counters.items[i].name);
    return names;
}

// A key's value as it is written, on one line.
static const char *written(Arena *arena, const YamlNode *node) {
    StringList parts = node->text ? text_lines(arena, node->text) : (StringList){0};
    for (size_t i = 0; i < node->items.count; i++) {
        const YamlNode *item = node->items.items[i];
        const char *text = written(arena, item);
        LIST_PUSH(arena, &parts, item->key ? arena_format(arena, "%s: %s", item->key, text) : text);
    }
    return text_join(arena, &parts, node->text ? " / " : ", ");
}

static void describe_key(Arena *arena, const YamlNode *move, const char *key, StringList *parts) {
    if (yaml_get(move, key))
        LIST_PUSH(arena, parts,
                  arena_format(arena, "%s %s", key, written(arena, yaml_get(move, key))));
}

static void describe_list(Arena *arena, const char *key, const StringList *items,
                          StringList *parts) {
    LIST_PUSH(arena, parts,
              arena_format(arena, "%s %s", key,
                           items->count ? text_join(arena, items, ", ") : "nothing"));
}

static void describe_rule(Text *text, const Game *game, const MoveRule *rule) {
    static const char *const OF_PLACES[] = {"put", "at", "turns", "change"};
    Arena *arena = text->arena;
    const YamlNode *node = yaml_get(game->yaml, "moves")->items.items[rule - game->moves.items];
    StringList parts = {0}, put = {0}, set = {0};
    describe_key(arena, node, "by", &parts);
    if (game_has_places(game))
        describe_key(arena, node, "take", &parts);
    else if (rule->take.count)
        describe_list(arena, "take", &rule->take, &parts);
    if (rule->choose.count)
        describe_list(arena, "choose", &rule->choose, &parts);
    if (rule->when->kind != EXPR_TRUE)
        LIST_PUSH(arena, &parts, arena_format(arena, "when %s", print_expr(arena, rule->when)));
    for (size_t i = 0; i < COUNT_OF(OF_PLACES) && game_has_places(game); i++)
        describe_key(arena, node, OF_PLACES[i], &parts);
    for (size_t i = 0; i < rule->put.count; i++)
        LIST_PUSH(arena, &put, print_expr(arena, rule->put.items[i]));
    if (game_has_loose_entries(game))
        describe_list(arena, "put", &put, &parts);
    for (size_t i = 0; i < rule->set.count; i++) {
        const char *counter = game->counters.items[i].name;
        const char *value = print_expr(arena, rule->set.items[i]);
        if (!same_text(counter, value))
            LIST_PUSH(arena, &set, arena_format(arena, "%s: %s", counter, value));
    }
    if (set.count > 0 || !game_has_entries(game))
        describe_list(arena, "set", &set, &parts);
    text_format(text, "%s: %s", rule->name ? rule->name : "move", text_join(arena, &parts, "; "));
}

const char *game_describe(Arena *arena, const Game *game) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < game->moves.count; i++) {
        text_add(&text, i > 0 ? "\n" : "");
        describe_rule(&text, game, &game->moves.items[i]);
    }
    if (game_ends_by_turn(game))
        text_format(&text, "\nwinner: %s",
                    game->ending == ENDING_LAST_MOVER ? "last mover" : "stuck player");
    for (size_t i = 0; i < game->win_claims.count; i++)
        text_format(&text, "\nwinner: %s, if %s", game->players[game->win_claims.items[i].player],
                    print_expr(arena, game->win_claims.items[i].claim));
    if (yaml_get(game->yaml, "target"))
        text_format(&text, "\ntarget: %s", written(arena, yaml_get(game->yaml, "target")));
    else if (game->goal)
        text_format(&text, "\ngoal: %s", print_expr(arena, game->goal));
    return text_string(&text);
}

Scope game_start_scope(Arena *arena, const Game *game) {
    Scope scope = {.closed = true, .symbols = game->symbols, .functions = game->functions};
    for (size_t i = 0; i < game->params.count; i++)
        LIST_PUSH(arena, &scope.names, game->params.items[i].name);
    return scope;
}

static bool any_mentions(const ExprList *terms, const char *name) {
    for (size_t i = 0; i < terms->count; i++)
        if (expr_mentions(terms->items[i], name))
            return true;
    return false;
}

bool game_moves_mention(const Game *game, const char *name) {
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        if (expr_mentions(rule->when, name) || any_mentions(&rule->put, name) ||
            any_mentions(&rule->set, name))
            return true;
        for (size_t j = 0; j < rule->change.count; j++)
            if (expr_mentions(rule->change.items[j].claim, name) ||
                expr_mentions(rule->change.items[j].value, name))
                return true;
    }
    return false;
}

bool game_rules_mention(const Game *game, const char *name) {
    for (size_t i = 0; i < game->win_claims.count; i++)
        if (expr_mentions(game->win_claims.items[i].claim, name))
            return true;
    return game_moves_mention(game, name);
}

static void add_names(Arena *arena, const StringList *names, StringList *list) {
    for (size_t i = 0; i < names->count; i++)
        if (!strings_contain(list, names->items[i]))
            LIST_PUSH(arena, list, names->items[i]);
}

static void add_rule(Arena *arena, const MoveRule *rule, Scope *scope) {
    add_names(arena, &rule->names, &scope->names);
    add_names(arena, &rule->take, &scope->taken);
}

Scope game_rule_scope(Arena *arena, const Game *game, const MoveRule *rule) {
    Scope scope = game_start_scope(arena, game);
    scope.has_bag = game_has_entries(game);
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(arena, &scope.names, game->counters.items[i].name);
    scope.axes = game->kind->axes;
    scope.goal = game->goal;
    if (rule)
        add_rule(arena, rule, &scope);
    return scope;
}

Scope game_board_scope(Arena *arena, const Game *game) {
    Scope scope = game_rule_scope(arena, game, NULL);
    scope.has_history = true;
    return scope;
}

Scope game_move_scope(Arena *arena, const Game *game, const MoveRule *rule) {
    Scope scope = game_rule_scope(arena, game, rule);
    scope.has_history = scope.has_move = true;
    for (size_t i = 0; i < game->moves.count && !rule; i++)
        add_rule(arena, &game->moves.items[i], &scope);
    return scope;
}
