#include "game/play/spoken_places.h"

#include "base/text.h"
#include "game/rules/move.h"
#include "language/vocabulary/phrases.h"

enum { LONGEST_SIDE = 12 }; // on a larger board, only the names themselves are read

static bool is_small_grid(const Geometry *geometry) {
    return geometry && geometry->rows > 0 && geometry->rows <= LONGEST_SIDE &&
           geometry->columns <= LONGEST_SIDE;
}

static const char *block(Arena *arena, Square first, Square last) {
    StringList names = {0};
    for (size_t row = first.row; row <= last.row; row++)
        for (size_t column = first.column; column <= last.column; column++)
            LIST_PUSH(arena, &names, square_name(arena, (Square){row, column}));
    return text_join(arena, &names, " ");
}

static const char *with_lines_named(Arena *arena, const char *text, size_t count, bool are_rows) {
    static const char *const ORDINALS[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
    const char *noun = are_rows ? "row" : "(column|col)";
    for (size_t i = 1; i <= count; i++) {
        const char *name =
            are_rows ? arena_format(arena, "row %zu", i) : arena_format(arena, "column %zu", i);
        const char *words = arena_format(arena, "[the] [whole] (%s%s%s%s) %s",
                                         i <= COUNT_OF(ORDINALS) ? ORDINALS[i - 1] : name,
                                         i > 1      ? ""
                                         : are_rows ? "|top"
                                                    : "|left [hand]",
                                         i < count  ? ""
                                         : are_rows ? "|last|bottom"
                                                    : "|last|right [hand]",
                                         2 * i == count + 1 ? "|middle|centre" : "", noun);
        text = said_instead(arena, text, words, name);
    }
    return text;
}

static const char *with_corners_named(Arena *arena, const Geometry *geometry, const char *text) {
    StringList corners = {0};
    for (size_t i = 0; i < 4; i++) {
        const Square at = {i < 2 ? 1 : geometry->rows, i % 2 ? geometry->columns : 1};
        const char *where =
            arena_format(arena, "%s[-| ]%s [hand]", i < 2 ? "(top|upper)" : "(bottom|lower)",
                         i % 2 ? "right" : "left");
        const Square inner = {at.row > 1 ? at.row - 1 : 1, at.column > 1 ? at.column - 1 : 1};
        text = said_instead(
            arena, text,
            arena_format(arena,
                         "[the] %s (2x2|2 (x|by) 2|4) [square|block]|[the|a] (2x2|2 (x|by) 2|4) "
                         "[square[s]|block] (in|at) [the] %s [corner]",
                         where, where),
            block(arena, inner, (Square){inner.row + 1, inner.column + 1}));
        text = said_instead(arena, text, arena_format(arena, "[the] %s [corner|one|square]", where),
                            square_name(arena, at));
        LIST_PUSH(arena, &corners, square_name(arena, at));
    }
    return said_instead(arena, text,
                        "[all] [the] [4] (corners|corner (ones|squares))|(each|every) corner",
                        text_join(arena, &corners, " "));
}

const char *places_named(Arena *arena, const Setup *setup, const char *text) {
    static const char MIDDLE[] = "[the] (middle|centre|center) [one|square]";
    const Geometry *geometry = setup->geometry;
    const size_t length = board_without_counters(setup->game, &setup->start).count;
    if (geometry && geometry->rows == 0 && length % 2 == 1)
        return said_instead(arena, text, MIDDLE, arena_format(arena, "%zu", length / 2 + 1));
    if (!is_small_grid(geometry))
        return text;
    text = with_lines_named(arena, text, geometry->rows, true);
    text = with_lines_named(arena, text, geometry->columns, false);
    text = with_corners_named(arena, geometry, text);
    if (geometry->rows % 2 == 1 && geometry->columns % 2 == 1)
        text = said_instead(
            arena, text, MIDDLE,
            square_name(arena, (Square){geometry->rows / 2 + 1, geometry->columns / 2 + 1}));
    const StringList words = text_words(arena, text);
    StringList mended = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const bool is_column =
            word[0] >= 'b' && word[0] < (int)('a' + geometry->columns) && !word[1];
        if (word[0] >= '1' && word[0] <= '9' && word[1] >= 'a' &&
            word[1] < (int)('a' + geometry->columns) && !word[2])
            word = arena_format(arena, "%c%c", word[1], word[0]);
        else if (is_column && i + 1 < words.count && is_whole_number(words.items[i + 1]))
            word = arena_format(arena, "%s%s", word, words.items[++i]);
        LIST_PUSH(arena, &mended, word);
    }
    return text_join(arena, &mended, " ");
}

const char *places_listed(Arena *arena, const Setup *setup, const char *text) {
    const Geometry *geometry = setup->geometry;
    text = places_named(arena, setup, text);
    if (!is_small_grid(geometry))
        return text;
    for (size_t row = 1; row <= geometry->rows; row++)
        text = said_instead(arena, text, arena_format(arena, "row %zu", row),
                            block(arena, (Square){row, 1}, (Square){row, geometry->columns}));
    for (size_t column = 1; column <= geometry->columns; column++)
        text = said_instead(
            arena, text, arena_format(arena, "column (%s|%zu)", column_name(arena, column), column),
            block(arena, (Square){1, column}, (Square){geometry->rows, column}));
    return text;
}

StringList places_in_direction(Arena *arena, const Setup *setup, const char *text) {
    static const struct {
        const char *phrases;
        int down;
        int along;
    } WAYS[] = {{"across|along|right|sideways|horizontal[ly]", 0, 1},
                {"left", 0, -1},
                {"down[wards]|vertical[ly]|below|under", 1, 0},
                {"up[wards]|above", -1, 0}};
    const Geometry *geometry = setup->geometry;
    StringList moves = {0};
    for (size_t i = 0;
         is_small_grid(geometry) && moves.count == 0 && i < geometry->rows * geometry->columns;
         i++) {
        const Square from = {i / geometry->columns + 1, i % geometry->columns + 1};
        const char *name = square_name(arena, from);
        const char *rest = mention_of(text, name).end;
        for (size_t way = 0; rest && way < COUNT_OF(WAYS); way++) {
            if (!says(rest + (*rest == ','),
                      arena_format(arena, "[and the one|going|goes|facing] [to the] (%s) [it]",
                                   WAYS[way].phrases)))
                continue;
            for (Square to = from; moves.count < LONGEST_SIDE;) {
                to = (Square){to.row + (size_t)WAYS[way].down, to.column + (size_t)WAYS[way].along};
                if (to.row == 0 || to.column == 0)
                    break;
                LIST_PUSH(arena, &moves,
                          arena_format(arena, "%s %s", name, square_name(arena, to)));
            }
        }
    }
    return moves;
}
