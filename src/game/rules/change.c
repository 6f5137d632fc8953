// A change is made to a copy of the game's YAML, which is then loaded like any file. So a changed
// game is checked in the same way, and what is saved is what was played.
#include "game/rules/change.h"

#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/change_read.h"
#include "language/yaml/field.h"

static const char *const BOARD_KEYS[] = {"bag", "row", "ring", "grid"};
static const char *const SHAPE_KEYS[] = {"take", "put", "at", "turns"};

static void set_game_key(const Editor *editor, const char *key, YamlNode *value) {
    yaml_set_key(editor->arena, editor->root, key, value, GAME_KEYS, COUNT_OF(GAME_KEYS));
}

static bool means_nothing(const char *text) {
    return !*text || same_ignoring_case(text, "none") || same_ignoring_case(text, "nothing");
}

static YamlNode *new_counter_values(const Editor *editor, Piece value) {
    const YamlNode *counters = yaml_get(editor->root, "counters");
    size_t count = counters && counters->kind == YAML_MAP ? counters->items.count : 0;
    if (change_has_pairs(value.text))
        return change_merged(editor, yaml_get(editor->move, "set"), value);
    if (count > 1) {
        const char *counter = counters->items.items[0]->key;
        error_set(editor->error, "Say which counter to set.");
        error_fix(editor->error, "For example: `rule set %s: %s - 1`", counter, counter);
        return NULL;
    }
    YamlNode *map = yaml_new_node(editor->arena, YAML_MAP, NULL);
    if (count > 0)
        yaml_set_key(editor->arena, map, counters->items.items[0]->key, change_text(editor, value),
                     NULL, 0);
    return map;
}

static bool change_move_key(Editor *editor, const char *key, Piece value) {
    if (!editor->move) {
        StringList names = {0};
        for (size_t i = 0; i < editor->game->moves.count; i++)
            LIST_PUSH(editor->arena, &names, editor->game->moves.items[i].name);
        error_set(editor->error, "Say which kind of move to change: %s.",
                  text_series(editor->arena, &names, "or"));
        error_fix(editor->error, "For example: `rule %s %s %s`", editor->game->moves.items[0].name,
                  key, value.text);
        return false;
    }
    if (means_nothing(value.text)) {
        yaml_remove_key(editor->move, key);
        return true;
    }
    YamlNode *node = same_text(key, "set")      ? new_counter_values(editor, value)
                     : same_text(key, "change") ? change_cases(editor, value)
                                                : change_value(editor, value);
    for (size_t i = 0; node && i < COUNT_OF(SHAPE_KEYS); i++) // a move is a shape or a region
        if (same_text(key, "change"))
            yaml_remove_key(editor->move, SHAPE_KEYS[i]);
        else if (same_text(key, SHAPE_KEYS[i]))
            yaml_remove_key(editor->move, "change");
    if (node)
        yaml_set_key(editor->arena, editor->move, key, node, MOVE_KEYS, COUNT_OF(MOVE_KEYS));
    return node != NULL;
}

// The claims under `winner` stay with the player who moves first, and with the one who moves
// second.
static void rename_winners(const Editor *editor, const YamlNode *players) {
    const YamlNode *old = yaml_get(editor->root, "winner");
    Pieces names = pieces_split(editor->arena, players->text ? players->text : "", ",");
    if (!old)
        set_game_key(editor, "winner", yaml_new_node(editor->arena, YAML_TEXT, "last mover"));
    if (!old || old->kind != YAML_MAP || names.count != 2 ||
        game_player(editor->game, names.items[0].text) == 1)
        return;
    YamlNode *winner = yaml_editable(editor->arena, old);
    for (size_t i = 0; i < winner->items.count; i++) {
        YamlNode *claim = yaml_editable(editor->arena, winner->items.items[i]);
        int player = game_player(editor->game, claim->key);
        claim->key = player < 0 ? claim->key : names.items[player].text;
        winner->items.items[i] = claim;
    }
    set_game_key(editor, "winner", winner);
}

static void replace_board(const Editor *editor, const char *key, const YamlNode *value) {
    for (size_t i = 0; i < COUNT_OF(BOARD_KEYS); i++)
        if (!same_text(key, BOARD_KEYS[i]))
            yaml_remove_key(editor->root, BOARD_KEYS[i]);
    bool is_size = value->text && (strstr(value->text, " by ") || strstr(value->text, " place"));
    if (!is_size)
        yaml_remove_key(editor->root, "start");
    if (!is_size || !same_text(key, "grid"))
        yaml_remove_key(editor->root, "holes");
    if (!game_has_entries(editor->game) &&
        yaml_get(editor->root, "counters") == yaml_get(editor->game->yaml, "counters"))
        yaml_remove_key(editor->root, "counters");
}

// Keys that need each other, or rule each other out, are changed together.
static void keep_consistent(const Editor *editor, const char *key, const YamlNode *value) {
    bool is_players = same_text(key, "players");
    bool is_ending = is_players || same_text(key, "winner");
    if (value ? same_text(key, "goal") || same_text(key, "target") : is_ending) {
        if (value)
            yaml_remove_key(editor->root, same_text(key, "goal") ? "target" : "goal");
        yaml_remove_key(editor->root, "players");
        yaml_remove_key(editor->root, "winner");
    } else if (is_ending) {
        yaml_remove_key(editor->root, "goal");
        yaml_remove_key(editor->root, "target");
        if (is_players)
            rename_winners(editor, value);
        else if (!yaml_get(editor->root, "players"))
            set_game_key(editor, "players",
                         yaml_new_node(editor->arena, YAML_TEXT, "First, Second"));
    } else if (value &&
               yaml_key_rank(BOARD_KEYS, COUNT_OF(BOARD_KEYS), key) < COUNT_OF(BOARD_KEYS)) {
        replace_board(editor, key, value);
    }
}

static bool change_game_key(const Editor *editor, const char *key, Piece value) {
    if (means_nothing(value.text)) {
        keep_consistent(editor, key, NULL);
        yaml_remove_key(editor->root, key);
        return true;
    }
    Piece rest = value;
    bool is_map = same_text(key, "params") || same_text(key, "symbols") || same_text(key, "look") ||
                  same_text(key, "counters") ||
                  (same_text(key, "winner") &&
                   (change_has_pairs(value.text) ||
                    game_player(editor->game, change_take_word(editor, &rest)) >= 0));
    if (same_text(key, "players") && *value.text == '[' && ends_with(value.text, "]"))
        value = (Piece){arena_slice(editor->arena, value.text + 1, strlen(value.text) - 2),
                        value.offset + 1};
    YamlNode *node = is_map ? change_merged(editor, yaml_get(editor->root, key), value)
                     : same_text(key, "start") || same_text(key, "target")
                         ? change_cases(editor, value)
                         : change_value(editor, value);
    if (!node)
        return false;
    keep_consistent(editor, key, node);
    set_game_key(editor, key, node);
    return true;
}

static const YamlNode *find_move(const Editor *editor, const char *name) {
    for (size_t i = 0; i < editor->moves->items.count; i++) {
        const YamlNode *its_name = yaml_get(editor->moves->items.items[i], "name");
        if (its_name && its_name->text && same_ignoring_case(its_name->text, name))
            return editor->moves->items.items[i];
    }
    return NULL;
}

static void select_move(Editor *editor, const YamlNode *move) {
    editor->move = yaml_editable(editor->arena, move);
    for (size_t i = 0; i < editor->moves->items.count; i++)
        if (editor->moves->items.items[i] == move)
            editor->moves->items.items[i] = editor->move;
}

static void name_move(const Editor *editor, YamlNode *name) {
    yaml_set_key(editor->arena, editor->move, "name", name, MOVE_KEYS, COUNT_OF(MOVE_KEYS));
}

static void add_move(Editor *editor, Piece name) {
    if (editor->move && !yaml_get(editor->move, "name"))
        name_move(editor, yaml_new_node(editor->arena, YAML_TEXT, "usual"));
    editor->move = yaml_new_node(editor->arena, YAML_MAP, NULL);
    LIST_PUSH(editor->arena, &editor->moves->items, editor->move);
    name_move(editor, change_text(editor, name));
}

static bool fail_unknown_key(const Editor *editor, const char *word, size_t offset) {
    const char *nearest = nearest_word(word, MOVE_KEYS, COUNT_OF(MOVE_KEYS));
    nearest = nearest ? nearest : nearest_word(word, GAME_KEYS, COUNT_OF(GAME_KEYS));
    error_set(editor->error, "Start with the key to change. A game has none called `%s`.", word);
    error_point(editor->error, editor->typed, offset);
    if (same_ignoring_case(word, "move") || !nearest)
        error_fix(editor->error,
                  "`rule %s ...` changes what a move does, `rule when ...` when it is allowed, and "
                  "`rule winner ...` who wins.",
                  game_has_entries(editor->game) ? "put" : "set");
    else
        error_fix(editor->error, "Did you mean `%s`?", nearest);
    return false;
}

static bool apply_change(Editor *editor, Piece change) {
    Piece value = change;
    const char *word = change_take_word(editor, &value);
    Piece after_key = value;
    const char *next_word = change_take_word(editor, &after_key);
    if (find_move(editor, word) &&
        yaml_key_rank(MOVE_KEYS, COUNT_OF(MOVE_KEYS), next_word) < COUNT_OF(MOVE_KEYS)) {
        select_move(editor, find_move(editor, word));
        return apply_change(editor, value);
    }
    size_t move_key = yaml_key_rank(MOVE_KEYS, COUNT_OF(MOVE_KEYS), word);
    size_t game_key = yaml_key_rank(GAME_KEYS, COUNT_OF(GAME_KEYS), word);
    if (game_key < COUNT_OF(GAME_KEYS)) {
        static const char *const ABOUT_WORDS[] = {"game",  "title", "rules",
                                                  "watch", "proof", "look"};
        editor->alters_play |=
            yaml_key_rank(ABOUT_WORDS, COUNT_OF(ABOUT_WORDS), word) == COUNT_OF(ABOUT_WORDS);
        return change_game_key(editor, GAME_KEYS[game_key], value);
    }
    editor->alters_play = true;
    if (move_key < COUNT_OF(MOVE_KEYS))
        return change_move_key(editor, MOVE_KEYS[move_key], value);
    if (same_ignoring_case(word, "new"))
        add_move(editor, value);
    else if (!same_ignoring_case(word, "without"))
        return fail_unknown_key(editor, word, change.offset);
    else if (find_move(editor, value.text))
        yaml_remove_item(editor->moves, find_move(editor, value.text));
    else
        return FAIL(editor->error, "This game has no kind of move called `%s`.", value.text);
    return true;
}

// The old words would now describe a different game.
static void retire_description(const Editor *editor) {
    static const char MARK[] = ", changed";
    const Game *game = editor->game;
    if (yaml_get(editor->root, "rules") == yaml_get(game->yaml, "rules"))
        yaml_remove_key(editor->root, "rules");
    if (yaml_get(editor->root, "title") == yaml_get(game->yaml, "title") &&
        !ends_with(game->title, MARK))
        set_game_key(editor, "title",
                     yaml_new_node(editor->arena, YAML_TEXT,
                                   arena_format(editor->arena, "%s%s", game->title, MARK)));
}

// `counters` takes the place of a bag that no move then uses, and otherwise stands beside it.
static void drop_unused_bag(const Editor *editor) {
    bool is_used = yaml_get(editor->root, "counters") == yaml_get(editor->game->yaml, "counters");
    for (size_t i = 0; i < editor->moves->items.count; i++)
        is_used = is_used || yaml_get(editor->moves->items.items[i], "take") ||
                  yaml_get(editor->moves->items.items[i], "put");
    if (!is_used && yaml_get(editor->root, "counters"))
        yaml_remove_key(editor->root, "bag");
}

// A look that speaks of a counter or a symbol that has gone must not stand in the way of a change.
static void drop_stale_look(const Editor *editor) {
    const YamlNode *look = yaml_get(editor->root, "look");
    if (!look || look != yaml_get(editor->game->yaml, "look") ||
        game_from_yaml(editor->arena, editor->game->path, editor->root, &(Error){0}))
        return;
    yaml_remove_key(editor->root, "look");
}

// A semicolon parts two changes, unless what follows is the next row of a shape or a picture.
static Pieces split_changes(const Editor *editor) {
    Pieces pieces = pieces_split(editor->arena, editor->typed, ";"), changes = {0};
    bool has_rows = editor->game->plan.rows != NULL;
    for (size_t i = 0; i < pieces.count; i++) {
        Piece piece = pieces.items[i], rest = piece;
        const char *word = change_take_word(editor, &rest);
        has_rows |= same_ignoring_case(word, "grid");
        bool is_change =
            yaml_key_rank(MOVE_KEYS, COUNT_OF(MOVE_KEYS), word) < COUNT_OF(MOVE_KEYS) ||
            yaml_key_rank(GAME_KEYS, COUNT_OF(GAME_KEYS), word) < COUNT_OF(GAME_KEYS) ||
            find_move(editor, word) || same_ignoring_case(word, "new") ||
            same_ignoring_case(word, "without");
        if (has_rows && !is_change && changes.count > 0) {
            size_t offset = changes.items[--changes.count].offset;
            piece = (Piece){arena_slice(editor->arena, editor->typed + offset,
                                        piece.offset + strlen(piece.text) - offset),
                            offset};
        }
        LIST_PUSH(editor->arena, &changes, piece);
    }
    return changes;
}

// The text of the changed game's file, or NULL.
static const char *edit(Arena *scratch, const Game *game, const char *typed, Error *error) {
    Editor editor = {.arena = scratch,
                     .game = game,
                     .typed = unicode_plain(scratch, typed),
                     .root = yaml_editable(scratch, game->yaml),
                     .moves = yaml_editable(scratch, yaml_get(game->yaml, "moves")),
                     .error = error};
    set_game_key(&editor, "moves", editor.moves);
    if (game->moves.count == 1)
        select_move(&editor, editor.moves->items.items[0]);
    Pieces changes = split_changes(&editor);
    for (size_t i = 0; i < changes.count; i++)
        if (!apply_change(&editor, changes.items[i]))
            return NULL;
    drop_unused_bag(&editor);
    drop_stale_look(&editor);
    if (editor.alters_play)
        retire_description(&editor);
    if (game_from_yaml(scratch, game->path, editor.root, error))
        return yaml_write(scratch, editor.root);
    if (error && error->file[0]) {
        error->file[0] = '\0';
        error_fix(error, "%s%sTo change several keys at once, put `;` between them.", error->fix,
                  *error->fix ? " " : "");
    }
    return NULL;
}

const Game *game_change(Arena *arena, const Game *game, const char *typed, Error *error) {
    Arena *scratch = arena_new();
    const char *text = edit(scratch, game, typed, error);
    const YamlNode *root = text ? yaml_read_text(arena, "the changed game", text, error) : NULL;
    arena_free(scratch);
    return root ? game_from_yaml(arena, game->path, root, error) : NULL;
}

const char *game_write(Arena *arena, const Game *game, const char *id, const char *proof) {
    Editor editor = {.arena = arena, .root = yaml_editable(arena, game->yaml)};
    set_game_key(&editor, "game", yaml_new_node(arena, YAML_TEXT, id));
    yaml_remove_key(editor.root, "proof");
    if (proof)
        set_game_key(&editor, "proof", yaml_new_node(arena, YAML_TEXT, proof));
    return yaml_write(arena, editor.root);
}
