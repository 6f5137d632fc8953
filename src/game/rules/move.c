#include "game/rules/move.h"

#include "base/job.h"
#include "base/text.h"
#include "game/rules/kind.h"
#include "game/rules/layout.h"
#include "game/rules/places.h"

enum { MOST_ORDERS = 720, STEPS_FOR_A_COUNTER = 6 };

Move move_copy(Arena *arena, const Move *move) {
    Board values = {.values = move->values, .count = move->rule->names.count};
    return (Move){move->rule, board_copy(arena, &values).values,
                  move->placement ? arena_copy(arena, move->placement, 1, sizeof *move->placement)
                                  : NULL};
}

static const char *named(Arena *arena, const MoveRule *rule, const StringList *words) {
    const char *rest = text_join(arena, words, " ");
    if (!rule->name)
        return words->count ? rest : "move";
    return arena_format(arena, "%s%s%s", rule->name, words->count ? " " : "", rest);
}

const char *move_text(Arena *arena, const Move *move) {
    StringList words = {0};
    if (move->rule->axes)
        words = places_move_words(arena, move);
    for (size_t i = 0; i < move->rule->names.count && !move->rule->axes; i++)
        LIST_PUSH(arena, &words, arena_decimal(arena, move->values[i]));
    return named(arena, move->rule, &words);
}

const char *move_pattern(Arena *arena, const MoveRule *rule) {
    StringList words = rule->axes ? places_pattern_words(arena, rule) : rule->names;
    return named(arena, rule, &words);
}

StringList move_handles(Arena *arena, const Setup *setup, const Board *board, const Move *move) {
    return setup->game->kind->handles(arena, setup, board, move);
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

bool move_effect(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                 Effect *effect, Error *error) {
    const MoveRule *rule = move->rule;
    const Scene *scene = move_scene(arena, setup, board, move, NULL);
    Board entries = board_without_counters(setup->game, board);
    *effect = (Effect){0};
    bool known =
        setup->game->kind->work_out(arena, setup, &entries, move, scene, &effect->entries, error);
    job_spend(STEPS_FOR_A_COUNTER * (uint64_t)rule->set.count);
    for (size_t i = 0; i < rule->set.count && known; i++) {
        const Expr *value = rule->set.items[i];
        // Most counters of a large game are left alone, and looking each one up would be slow.
        if (value->kind == EXPR_NAME && same_text(value->name, setup->game->counters.items[i].name))
            LIST_PUSH(arena, &effect->counters, arena_integer(arena, board->values[i]));
        else
            known = layout_add_term(arena, value, scene, &effect->counters, error);
    }
    if (known &&
        entries.count - effect->entries.out.count + effect->entries.in.count > LIMIT_BOARD_ENTRIES)
        known = FAIL(error, "a board may hold up to %d numbers.", LIMIT_BOARD_ENTRIES);
    return known || move_blame(setup, board, rule, move, error);
}

IntegerList move_taken(Arena *arena, const Move *move) {
    size_t count = move->rule->take.count;
    IntegerList taken = {arena_copy(arena, move->values, count, sizeof *move->values), count,
                         count};
    integers_sort(&taken);
    return taken;
}

Board effect_follow(Arena *arena, const Game *game, const Board *board, const Effect *effect) {
    Board entries = board_without_counters(game, board);
    IntegerList values = game->kind->exchange(arena, &entries, &effect->entries);
    if (effect->counters.count > 0) {
        IntegerList rest = values;
        values = effect->counters;
        LIST_CLONE(arena, &values);
        LIST_APPEND(arena, &values, &rest);
    }
    Board after = *board;
    after.values = values.items;
    after.count = values.count;
    after.moves++;
    return after;
}

Effect effect_reversed(Arena *arena, const Game *game, const Board *board, const Effect *effect) {
    Effect reversed = {.entries = effect->entries};
    reversed.entries.out = effect->entries.in;
    reversed.entries.in = effect->entries.out;
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(arena, &reversed.counters, board->values[i]);
    return reversed;
}

bool move_apply(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                Board *after, Error *error) {
    Effect effect;
    if (!move_effect(arena, setup, board, move, &effect, error))
        return false;
    *after = effect_follow(arena, setup->game, board, &effect);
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
    if (move->placement)
        return (MoveList){arena_copy(arena, move, 1, sizeof *move), 1, 1};
    IntegerList values = move_taken(arena, move);
    for (size_t i = rule->take.count; i < rule->names.count; i++)
        LIST_PUSH(arena, &values, move->values[i]);
    MoveList orders = {0};
    do {
        LIST_PUSH(arena, &orders,
                  (Move){rule, arena_copy(arena, values.items, values.count, sizeof *values.items),
                         NULL});
    } while (orders.count < MOST_ORDERS && next_order(values.items, rule->take.count));
    return orders;
}

static void print_values(Text *text, const mpz_srcptr *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        text_add(text, arena_decimal(text->arena, values[i]));
        text_add_char(text, ' ');
    }
    text_add_char(text, ';');
}

const char *move_print(Arena *arena, const Setup *setup, const Board *board, const Move *move) {
    const MoveRule *rule = move->rule;
    Effect effect;
    if (!move_effect(arena, setup, board, move, &effect, NULL))
        return move_text(arena, move);
    Text text = {.arena = arena};
    text_format(&text, "%td:%zu:%s:", rule - setup->game->moves.items, effect.entries.at,
                move->placement ? places_print(arena, move->placement) : "");
    print_values(&text, move->values + rule->take.count, rule->choose.count);
    print_values(&text, effect.counters.items, effect.counters.count);
    print_values(&text, effect.entries.out.items, effect.entries.out.count);
    print_values(&text, effect.entries.in.items, effect.entries.in.count);
    return text_string(&text);
}

bool move_same(const Setup *setup, const Board *board, const Move *a, const Move *b) {
    Arena *scratch = arena_new();
    bool same = a->rule == b->rule && same_text(move_print(scratch, setup, board, a),
                                                move_print(scratch, setup, board, b));
    arena_free(scratch);
    return same;
}
