// Picks the names of squares out of a typed move.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "game/rules/places.h"
#include "language/vocabulary/phrases.h"

enum { MOST_LETTERS = 5, MOST_DIGITS = 7, LETTERS = 26 };

static const char PLACE_FILLERS[] = "to|from|over|onto|into|on|at|in|of|square|squares|place|"
                                    "places|put|press|cover|jump|slide|flip|swap|lay|tile|eat";

static size_t span_of(const char *text, int (*is)(int)) {
    size_t length = 0;
    while (is((unsigned char)text[length]))
        length++;
    return length;
}

static size_t column_in(const char *text, size_t letters) {
    size_t column = 0;
    for (size_t i = 0; i < letters; i++)
        column = column * LETTERS + (size_t)(tolower((unsigned char)text[i]) - 'a') + 1;
    return column;
}

// b3, or r3c2. Returns its length, or 0.
static size_t read_square(const Geometry *geometry, const char *text, Square *square) {
    size_t letters = span_of(text, isalpha), digits = span_of(text + letters, isdigit);
    if (geometry->rows == 0 || letters == 0 || digits == 0 || digits > MOST_DIGITS ||
        letters > (geometry->columns > LETTERS ? MOST_LETTERS : 1))
        return 0;
    const char *rest = text + letters + digits;
    size_t more = *rest == 'c' && starts_with(text, "r") && geometry->columns < column_in("r", 1)
                      ? span_of(rest + 1, isdigit)
                      : 0;
    *square = (Square){strtoul(text + letters, NULL, 10), more && more <= MOST_DIGITS
                                                              ? strtoul(rest + 1, NULL, 10)
                                                              : column_in(text, letters)};
    return square->row == 0 ? 0 : letters + digits + (more ? more + 1 : 0);
}

static bool is_in_a_name(const Game *game, const char *word) {
    for (size_t i = 0; i < game->moves.count; i++) {
        const char *name = game->moves.items[i].name;
        Arena *scratch = arena_new();
        const bool found = name && mentions(name, phrase_for(scratch, word));
        arena_free(scratch);
        if (found)
            return true;
    }
    return false;
}

static bool names_columns(const Game *game) {
    for (size_t i = 0; i < game->moves.count; i++)
        for (size_t j = 0; j < game->moves.items[i].choose.count; j++)
            if (places_is_column(&game->moves.items[i], j))
                return true;
    return false;
}

// Takes a word that is about places, and no part of a move's name.
static bool take_word(const Game *game, const char *word, bool may_be_column, TypedMove *typed,
                      Arena *arena) {
    if (may_be_column && !word[1] && names_columns(game)) {
        LIST_PUSH(arena, &typed->squares, (Square){0, column_in(word, 1)});
        return true;
    }
    if (is_in_a_name(game, word))
        return false;
    typed->backwards |= says(word, "backwards|backward");
    return says(word, "backwards|backward") || says(word, PLACE_FILLERS);
}

const char *places_pick_out(Arena *arena, const Setup *setup, const char *text, TypedMove *typed) {
    Text rest = {.arena = arena};
    typed->words = text;
    for (const char *at = text; *at;) {
        Square square;
        size_t length = read_square(setup->geometry, at, &square), letters = span_of(at, isalpha);
        bool after_place = at > text && isalnum((unsigned char)at[-1]);
        if (length > 0 && !is_in_a_name(setup->game, arena_slice(arena, at, length))) {
            LIST_PUSH(arena, &typed->squares, square);
        } else if (letters > 0) {
            length = letters;
            const char *next = at + length + strspn(at + length, " ");
            bool may_be_column = at > text || setup->game->moves.count == 1 ||
                                 !is_in_a_name(setup->game, arena_slice(arena, at, length));
            if (*next == '=' || !take_word(setup->game, arena_slice(arena, at, length),
                                           may_be_column, typed, arena))
                text_add_bytes(&rest, at, length);
        } else {
            length = starts_with(at, "→")    ? strlen("→")
                     : starts_with(at, "..") ? strspn(at, ".")
                                             : 1;
            bool joins = length > 1 || *at == '>' ||
                         (*at == '-' && (!isdigit((unsigned char)at[1]) || after_place));
            text_add_bytes(&rest, joins ? " " : at, 1);
        }
        at += length;
    }
    return text_string(&rest);
}
