#include "game/play/spoken_effect.h"

#include "base/text.h"
#include "game/rules/legal.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

enum { MOST_MOVES_TRIED = 300 };

// Each is some numbers in a fixed order, or NULL where the text does not say.
typedef struct {
    const char *amount; // that is chosen
    const char *source; // the entries taken, or the old value of the counter that changes
    const char *result; // the entries put, or that counter's new value
} Told;

static const char *sorted(Arena *arena, StringList *numbers) {
    strings_sort(numbers);
    return numbers->count > 0 ? text_join(arena, numbers, " ") : NULL;
}

static const char *numbers_in(Arena *arena, const char *text) {
    const StringList words = words_in(arena, text ? text : "");
    StringList numbers = {0};
    for (size_t i = 0; i < words.count; i++)
        if (is_whole_number(words.items[i]))
            LIST_PUSH(arena, &numbers, words.items[i]);
    return sorted(arena, &numbers);
}

static const char *values_in(Arena *arena, const mpz_srcptr *values, size_t count) {
    StringList numbers = {0};
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(arena, &numbers, arena_decimal(arena, values[i]));
    return sorted(arena, &numbers);
}

static Told told_in(Arena *arena, const char *text) {
    const char *holes[MOST_HOLES] = {0};
    if (says_with(arena, text, "_ into _", holes))
        return (Told){NULL, numbers_in(arena, holes[0]), numbers_in(arena, holes[1])};
    if (says_with(arena, text, "[i] [will] (leave|make|(go|get|take it|bring it) down to) _",
                  holes))
        return (Told){NULL, NULL, numbers_in(arena, holes[0])};
    if (says_with(arena, text, "_ (off|from|out of) _", holes) && numbers_in(arena, holes[0]))
        return (Told){numbers_in(arena, holes[0]), numbers_in(arena, holes[1]), NULL};
    if (mentions(text, "off"))
        return (Told){numbers_in(arena, text), NULL, NULL};
    return (Told){NULL, NULL,
                  mentions(text, "all|whole|everything|empty") && !numbers_in(arena, text) ? "0"
                                                                                           : NULL};
}

static bool told_of(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                    Told *told) {
    Effect effect;
    Error error;
    if (!move_effect(arena, setup, board, move, &effect, &error))
        return false;
    *told =
        (Told){values_in(arena, move->values + move->rule->take.count, move->rule->choose.count),
               values_in(arena, effect.entries.out.items, effect.entries.out.count),
               values_in(arena, effect.entries.in.items, effect.entries.in.count)};
    size_t changed = 0;
    for (size_t i = 0; i < effect.counters.count; i++) {
        if (mpz_cmp(effect.counters.items[i], board->values[i]) == 0)
            continue;
        changed++;
        told->source = arena_decimal(arena, board->values[i]);
        told->result = arena_decimal(arena, effect.counters.items[i]);
    }
    return changed <= 1;
}

static bool agrees(const char *said, const char *truth) {
    return !said || same_text(said, truth);
}

const char *move_by_effect(Arena *arena, const Setup *setup, const Board *board,
                           const MoveRule *rule, const char *text) {
    const Told said = told_in(arena, text);
    MoveList moves = {0};
    Error error;
    if ((!said.amount && !said.result) || game_has_places(setup->game) ||
        legal_list(arena, setup, board, MOST_MOVES_TRIED, &moves, &error) != LEGAL_DONE)
        return NULL;
    const Move *found = NULL;
    Told first = {0};
    for (size_t i = 0; i < moves.count; i++) {
        const Move *move = &moves.items[i];
        Told told;
        if ((rule && move->rule != rule) || !told_of(arena, setup, board, move, &told) ||
            !agrees(said.amount, told.amount) || !agrees(said.source, told.source) ||
            !agrees(said.result, told.result))
            continue;
        // To snap 3 off 7 is to snap 4 off it.
        if (found && (move->rule != found->rule || !same_text(told.source, first.source) ||
                      !same_text(told.result, first.result)))
            return NULL;
        first = found ? first : told;
        found = found ? found : move;
    }
    return found ? move_text(arena, found) : NULL;
}
