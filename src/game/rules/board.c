#include "game/rules/board.h"

#include <stdlib.h>
#include <string.h>

#include "game/rules/kind.h"

// A long bag is written as its first and last few entries, and a long number as its ends.
enum {
    MOST_ENTRIES_WRITTEN = 40,
    ENTRIES_AT_EACH_END = 8,
    MOST_DIGITS = 200,
    DIGITS_AT_EACH_END = 12
};

Scene *board_scene(Arena *arena, const Setup *setup, const Board *board, const Board *after) {
    const Game *game = setup->game;
    Scene *scene = ARENA_NEW(arena, Scene);
    *scene = (Scene){.names = setup->params,
                     .geometry = setup->geometry,
                     .moves = board->moves,
                     .initial = setup->scene};
    Board entries = board_without_counters(game, board);
    scene->bag = entries.values;
    scene->bag_count = entries.count;
    Binding *counters = ARENA_ARRAY(arena, Binding, game->counters.count);
    for (size_t i = game->counters.count; i-- > 0;) {
        counters[i] = (Binding){game->counters.items[i].name, board->values[i], scene->names};
        scene->names = &counters[i];
    }
    if (after)
        scene->after = board_scene(arena, setup, after, NULL);
    return scene;
}

static int compare_integers(const void *a, const void *b) {
    return mpz_cmp(*(const mpz_srcptr *)a, *(const mpz_srcptr *)b);
}

void integers_sort(IntegerList *values) {
    size_t in_order = 1;
    while (in_order < values->count &&
           mpz_cmp(values->items[in_order - 1], values->items[in_order]) <= 0)
        in_order++;
    if (in_order < values->count)
        qsort(values->items, values->count, sizeof *values->items, compare_integers);
}

Board board_of(Arena *arena, const Game *game, const IntegerList *values) {
    IntegerList copy = *values;
    LIST_CLONE(arena, &copy);
    size_t counters = game->counters.count;
    if (game_has_loose_entries(game))
        integers_sort(
            &(IntegerList){.items = copy.items + counters, .count = copy.count - counters});
    return (Board){.values = copy.items, .count = copy.count};
}

Board board_without_counters(const Game *game, const Board *board) {
    Board entries = *board;
    if (game->counters.count > 0) {
        entries.values += game->counters.count;
        entries.count -= game->counters.count;
    }
    return entries;
}

IntegerList board_entries(Arena *arena, const Board *board) {
    return (IntegerList){arena_copy(arena, board->values, board->count, sizeof *board->values),
                         board->count, board->count};
}

static const Geometry *copy_geometry(Arena *arena, const Board *board) {
    Geometry *copy = arena_copy(arena, board->geometry, 1, sizeof *copy);
    if (copy->entry_at) {
        copy->entry_at =
            arena_copy(arena, copy->entry_at, copy->rows * copy->columns, sizeof(uint32_t));
        copy->square_of =
            arena_copy(arena, copy->square_of, copy->rows * copy->columns, sizeof(uint32_t));
    }
    return copy;
}

Board board_copy(Arena *arena, const Board *board) {
    mpz_srcptr *values = ARENA_ARRAY(arena, mpz_srcptr, board->count);
    for (size_t i = 0; i < board->count; i++) {
        bool repeated = i > 0 && board->values[i] == board->values[i - 1];
        values[i] = repeated ? values[i - 1] : arena_integer(arena, board->values[i]);
    }
    return (Board){values, board->count, board->moves,
                   board->geometry ? copy_geometry(arena, board) : NULL};
}

int board_compare(const Board *a, const Board *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++) {
        int order = mpz_cmp(a->values[i], b->values[i]);
        if (order != 0)
            return order < 0 ? -1 : 1;
    }
    return (a->count > b->count) - (a->count < b->count);
}

size_t board_find(const Board *bag, mpz_srcptr value) {
    size_t low = 0;
    size_t high = bag->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (mpz_cmp(bag->values[middle], value) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

size_t board_find_above(const Board *bag, size_t from, mpz_srcptr value) {
    if (from == bag->count || mpz_cmp(bag->values[from], value) > 0)
        return from;
    size_t high = bag->count;
    while (from < high) {
        size_t middle = from + (high - from) / 2;
        if (mpz_cmp(bag->values[middle], value) <= 0)
            from = middle + 1;
        else
            high = middle;
    }
    return from;
}

int board_turn(const Board *board) {
    return (int)(board->moves % 2);
}

void kind_write_number(Text *text, const char *digits) {
    size_t length = strlen(digits);
    if (length <= MOST_DIGITS)
        text_add(text, digits);
    else
        text_format(text, "%.*s...%s", DIGITS_AT_EACH_END, digits,
                    digits + length - DIGITS_AT_EACH_END);
}

void kind_write_list(Text *text, const Game *game, const Board *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        if (entries->count > MOST_ENTRIES_WRITTEN && i == ENTRIES_AT_EACH_END) {
            text_add(text, " ... ");
            i = entries->count - ENTRIES_AT_EACH_END;
        } else if (i > 0) {
            text_add_char(text, ' ');
        }
        kind_write_number(text, game_value_text(text->arena, game, entries->values[i]));
    }
    if (entries->count == 0)
        text_add(text, "(empty)");
}

const char *board_text(Arena *arena, const Game *game, const Board *board) {
    Text text = {.arena = arena};
    Board entries = board_without_counters(game, board);
    if (game_has_entries(game))
        game->kind->write(&text, game, &entries);
    for (size_t i = 0; i < game->counters.count; i++) {
        text_format(&text, "%s%s = ", text.length > 0 ? ", " : "", game->counters.items[i].name);
        kind_write_number(&text, arena_decimal(arena, board->values[i]));
    }
    return text_string(&text);
}

// `key` is where the file states the claim.
static bool holds_on(const Setup *setup, const Board *board, const Expr *claim, const char *key,
                     bool *holds, Error *error) {
    Arena *scratch = arena_new();
    bool known =
        eval_claim(claim, board_scene(scratch, setup, board, NULL), holds, error) == EVAL_OK;
    if (!known && error) {
        error_set(error, "On the board %s, the game's `%s` cannot be worked out: %s",
                  board_text(scratch, setup->game, board), key, error->cause);
        if (board_without_counters(setup->game, board).count != 1 &&
            expr_contains(claim, EXPR_LAST))
            error_fix(error, "Use `sum` in its place, or put `count = 1 and` before it.");
        const YamlNode *node = yaml_get(setup->game->yaml, key);
        if (node)
            error_place(error, &node->key_place);
    }
    arena_free(scratch);
    return known;
}

bool board_winner(const Setup *setup, const Board *board, int *winner, Error *error) {
    const Game *game = setup->game;
    *winner = game->ending == ENDING_LAST_MOVER     ? 1 - board_turn(board)
              : game->ending == ENDING_STUCK_PLAYER ? board_turn(board)
                                                    : NOBODY;
    for (size_t i = 0; i < game->win_claims.count && *winner == NOBODY; i++) {
        bool holds = false;
        if (!holds_on(setup, board, game->win_claims.items[i].claim, "winner", &holds, error))
            return false;
        if (holds)
            *winner = game->win_claims.items[i].player;
    }
    return true;
}

bool board_at_goal(const Setup *setup, const Board *board, bool *reached, Error *error) {
    *reached = false;
    return !setup->game->goal ||
           holds_on(setup, board, setup->game->goal,
                    yaml_get(setup->game->yaml, "target") ? "target" : "goal", reached, error);
}
