#include "game/rules/move.h"

#include "base/limits.h"
#include "base/text.h"

enum { MOST_ORDERS = 720 };

Move move_copy(Arena *arena, const Move *move) {
    Board values = {.values = move->values, .count = move->rule->names.count};
    return (Move){move->rule, board_copy(arena, &values).values};
}

static const char *named(Arena *arena, const MoveRule *rule, const StringList *words) {
    const char *rest = text_join(arena, words, " ");
    if (!rule->name)
        return words->count ? rest : "move";
    return arena_format(arena, "%s%s%s", rule->name, words->count ? " " : "", rest);
}

const char *move_text(Arena *arena, const Move *move) {
    StringList words = {0};
    for (size_t i = 0; i < move->rule->names.count; i++)
        LIST_PUSH(arena, &words, arena_decimal(arena, move->values[i]));
    return named(arena, move->rule, &words);
}

const char *move_pattern(Arena *arena, const MoveRule *rule) {
    return named(arena, rule, &rule->names);
}

Scene *move_scene(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                  const Board *after) {
    const StringList *names = &move->rule->names;
    Scene *scene = board_scene(arena, setup, board, after);
    Binding *bindings = ARENA_ARRAY(arena, Binding, names->count);
    for (size_t i = names->count; i-- > 0;) {
        bindings[i] = (Binding){names->items[i], move->values[i], scene->names};
        scene->names = &bindings[i];
    }
    return scene;
}

bool move_blame(const Setup *setup, const Board *board, const MoveRule *rule, const Move *move,
                Error *error) {
    if (!error)
        return false;
    Arena *scratch = arena_new();
    Error found = *error;
    error_set(error, "The rules break down at the move `%.60s` on the board %.160s: %s",
              move ? move_text(scratch, move) : move_pattern(scratch, rule),
              board_text(scratch, setup->game, board), found.cause);
    error_fix(error, "%s", *found.fix ? found.fix : "Use `when` to rule out such a move.");
    error_place(error, &rule->place);
    arena_free(scratch);
    return false;
}

bool move_results(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                  IntegerList *results, Error *error) {
    const ExprList *terms = setup->game->has_bag ? &move->rule->put : &move->rule->set;
    const Scene *scene = move_scene(arena, setup, board, move, NULL);
    *results = (IntegerList){0};
    bool known = true;
    mpz_t value;
    mpz_init(value);
    for (size_t i = 0; i < terms->count && known; i++) {
        known = eval_integer(terms->items[i], scene, value, error) == EVAL_OK;
        LIST_PUSH(arena, results, arena_integer(arena, value));
    }
    mpz_clear(value);
    if (known &&
        board->count - move->rule->take.count + move->rule->put.count > LIMIT_BOARD_ENTRIES)
        known = FAIL(error, "a board may hold up to %d numbers.", LIMIT_BOARD_ENTRIES);
    return known || move_blame(setup, board, move->rule, move, error);
}

IntegerList move_taken(Arena *arena, const Move *move) {
    size_t count = move->rule->take.count;
    IntegerList taken = {arena_copy(arena, move->values, count, sizeof *move->values), count,
                         count};
    integers_sort(&taken);
    return taken;
}

Board move_follow(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                  const IntegerList *results) {
    IntegerList taken = move_taken(arena, move);
    Board after = setup->game->has_bag ? board_exchange(arena, board, &taken, results)
                                       : board_of(arena, setup->game, results);
    after.moves = board->moves + 1;
    return after;
}

bool move_apply(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                Board *after, Error *error) {
    IntegerList results;
    if (!move_results(arena, setup, board, move, &results, error))
        return false;
    *after = move_follow(arena, setup, board, move, &results);
    return true;
}

static void swap(mpz_srcptr *a, mpz_srcptr *b) {
    mpz_srcptr kept = *a;
    *a = *b;
    *b = kept;
}

// The next permutation in dictionary order, if there is one.
static bool next_order(mpz_srcptr *values, size_t count) {
    size_t tail = count > 0 ? count - 1 : 0;
    while (tail > 0 && mpz_cmp(values[tail - 1], values[tail]) >= 0)
        tail--;
    if (tail == 0)
        return false;
    size_t larger = count - 1;
    while (mpz_cmp(values[larger], values[tail - 1]) <= 0)
        larger--;
    swap(&values[tail - 1], &values[larger]);
    for (size_t end = count - 1; tail < end; tail++, end--)
        swap(&values[tail], &values[end]);
    return true;
}

MoveList move_orders(Arena *arena, const Move *move) {
    const MoveRule *rule = move->rule;
    IntegerList values = move_taken(arena, move);
    for (size_t i = rule->take.count; i < rule->names.count; i++)
        LIST_PUSH(arena, &values, move->values[i]);
    MoveList orders = {0};
    do {
        LIST_PUSH(
            arena, &orders,
            (Move){rule, arena_copy(arena, values.items, values.count, sizeof *values.items)});
    } while (orders.count < MOST_ORDERS && next_order(values.items, rule->take.count));
    return orders;
}

static bool same_values(const mpz_srcptr *a, const mpz_srcptr *b, size_t from, size_t to) {
    while (from < to && mpz_cmp(a[from], b[from]) == 0)
        from++;
    return from == to;
}

bool move_same(const Setup *setup, const Board *board, const Move *a, const Move *b) {
    const MoveRule *rule = a->rule;
    if (rule != b->rule || !same_values(a->values, b->values, rule->take.count, rule->names.count))
        return false;
    if (same_values(a->values, b->values, 0, rule->take.count))
        return true;
    Arena *scratch = arena_new();
    IntegerList from_a, from_b;
    bool same = same_values(move_taken(scratch, a).items, move_taken(scratch, b).items, 0,
                            rule->take.count) &&
                move_results(scratch, setup, board, a, &from_a, NULL) &&
                move_results(scratch, setup, board, b, &from_b, NULL);
    if (same) {
        integers_sort(&from_a);
        integers_sort(&from_b);
        same = same_values(from_a.items, from_b.items, 0, from_a.count);
    }
    arena_free(scratch);
    return same;
}
