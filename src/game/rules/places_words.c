// How a move on a board with places is written, and which places it touches.
#include "base/limits.h"
#include "base/text.h"
#include "game/rules/places.h"

enum { LETTERS = 26 };

const char *column_name(Arena *arena, size_t column) {
    const char *before = column > LETTERS ? column_name(arena, (column - 1) / LETTERS) : "";
    return arena_format(arena, "%s%c", before, (char)('a' + (column - 1) % LETTERS));
}

const char *square_name(Arena *arena, Square square) {
    return square.row ? arena_format(arena, "%s%zu", column_name(arena, square.column), square.row)
                      : arena_format(arena, "%zu", square.column);
}

SquareList places_as_written(Arena *arena, const Placement *placement) {
    SquareList squares = placement_squares(arena, placement);
    for (size_t i = 0; placement->shape->reversed && i < squares.count / 2; i++) {
        Square kept = squares.items[i];
        squares.items[i] = squares.items[squares.count - 1 - i];
        squares.items[squares.count - 1 - i] = kept;
    }
    return squares;
}

static StringList names_of(Arena *arena, const SquareList *squares) {
    StringList names = {0};
    for (size_t i = 0; i < squares->count; i++)
        LIST_PUSH(arena, &names, square_name(arena, squares->items[i]));
    return names;
}

const char *places_print(Arena *arena, const Placement *placement) {
    SquareList squares = placement_squares(arena, placement);
    StringList names = names_of(arena, &squares);
    strings_sort(&names);
    return text_join(arena, &names, " ");
}

static bool are_crossed(Axis a, Axis b) {
    return (a == AXIS_ROW && b == AXIS_COLUMN) || (a == AXIS_COLUMN && b == AXIS_ROW);
}

bool places_is_square(const MoveRule *rule, size_t choice) {
    return choice + 1 < rule->choose.count &&
           are_crossed(rule->axes[choice], rule->axes[choice + 1]) &&
           (choice == 0 || !places_is_square(rule, choice - 1));
}

bool places_is_column(const MoveRule *rule, size_t choice) {
    return rule->axes[choice] == AXIS_COLUMN && !places_is_square(rule, choice) &&
           (choice == 0 || !places_is_square(rule, choice - 1));
}

// 0 for a number that is off every board.
static size_t coordinate(const Move *move, size_t choice) {
    mpz_srcptr value = move->values[move->rule->take.count + choice];
    return mpz_sgn(value) > 0 && mpz_cmp_ui(value, LIMIT_BOARD_ENTRIES) <= 0 ? mpz_get_ui(value)
                                                                             : 0;
}

// The square that a choice and the next one name. False if they name none.
static bool chosen_square(const Move *move, size_t choice, Square *square) {
    if (!places_is_square(move->rule, choice))
        return false;
    size_t row_first = move->rule->axes[choice] == AXIS_ROW;
    *square =
        (Square){coordinate(move, choice + 1 - row_first), coordinate(move, choice + row_first)};
    return square->row > 0 && square->column > 0;
}

// A stretch is written as a range. So is one of no length, such as 3..2, since where it stands may
// matter. A shape that takes nothing is written as the place at which it puts.
static void add_line_words(Arena *arena, const Placement *placement, StringList *words) {
    const Shape *shape = placement->shape;
    SquareList squares = placement_squares(arena, placement);
    size_t used = 0;
    for (size_t i = 0; i < shape->take.count; i++) {
        const ShapeItem *item = &shape->take.items[i];
        size_t length = item->kind == SHAPE_STRETCH ? placement->lengths[item->index] : 1;
        size_t first = length ? squares.items[used].column : placement->corner.column + used;
        LIST_PUSH(arena, words,
                  item->kind != SHAPE_STRETCH
                      ? arena_format(arena, "%zu", first)
                      : arena_format(arena, "%zu..%zu", first,
                                     length ? squares.items[used + length - 1].column : first - 1));
        used += length;
    }
    if (shape->take.count == 0)
        LIST_PUSH(arena, words, arena_format(arena, "%zu", placement->corner.column));
    if (shape->reversed)
        LIST_PUSH(arena, words, "backwards");
}

StringList places_move_words(Arena *arena, const Move *move) {
    const MoveRule *rule = move->rule;
    const Placement *placement = move->placement;
    StringList words = {0};
    if (placement && shape_has_one_placement(placement->shape)) {
        if (placement->shape->reversed)
            LIST_PUSH(arena, &words, "backwards");
    } else if (placement && (placement->shape->stretches > 0 || placement->shape->take.count == 0 ||
                             (placement->shape->reversed && placement->shape->take.count == 1))) {
        add_line_words(arena, placement, &words);
    } else if (placement) {
        SquareList squares = places_as_written(arena, placement);
        words = names_of(arena, &squares);
        if (placement->shape->reversed && placement->around == 2)
            LIST_PUSH(arena, &words, "backwards");
    }
    for (size_t i = 0; i < rule->choose.count; i++) {
        Square square;
        bool is_square = chosen_square(move, i, &square);
        LIST_PUSH(arena, &words,
                  is_square ? square_name(arena, square)
                  : places_is_column(rule, i) && coordinate(move, i) > 0 &&
                          coordinate(move, i) <= LETTERS
                      ? column_name(arena, coordinate(move, i))
                      : arena_decimal(arena, move->values[rule->take.count + i]));
        i += is_square;
    }
    return words;
}

StringList places_pattern_words(Arena *arena, const MoveRule *rule) {
    static const char *const AXES[] = {
        [AXIS_INDEX] = "PLACE", [AXIS_ROW] = "ROW", [AXIS_COLUMN] = "COLUMN"};
    const Shape *shape = rule->shapes.items;
    StringList words = {0};
    if (shape && !shape_has_one_placement(shape))
        LIST_PUSH(arena, &words,
                  arena_format(arena, "%s%s", shape->height ? "SQUARE" : "PLACE",
                               shape->take.count > 1 || shape->stretches ? "S" : ""));
    for (size_t i = 0; i < rule->choose.count; i++) {
        bool is_square = places_is_square(rule, i);
        LIST_PUSH(arena, &words,
                  is_square             ? "SQUARE"
                  : AXES[rule->axes[i]] ? AXES[rule->axes[i]]
                                        : rule->choose.items[i]);
        i += is_square;
    }
    return words;
}

// A whole row or column is touched by touching any of its squares.
static void add_chosen(Arena *arena, const Setup *setup, const Board *entries, const Move *move,
                       SquareList *squares) {
    const MoveRule *rule = move->rule;
    for (size_t i = 0; i < rule->choose.count; i++) {
        Square square = {0, coordinate(move, i)};
        bool is_square = chosen_square(move, i, &square);
        bool is_line = !is_square && (rule->axes[i] == AXIS_ROW || rule->axes[i] == AXIS_COLUMN);
        size_t length = !is_line                    ? rule->axes[i] != AXIS_NONE
                        : rule->axes[i] == AXIS_ROW ? setup->geometry->columns
                                                    : setup->geometry->rows;
        for (size_t along = 1; along <= length; along++) {
            if (is_line)
                square = rule->axes[i] == AXIS_ROW ? (Square){coordinate(move, i), along}
                                                   : (Square){along, coordinate(move, i)};
            size_t entry = places_entry(setup, entries, square);
            if (entry != NO_ENTRY)
                LIST_PUSH(arena, squares, geometry_square(setup->geometry, entry));
        }
        i += is_square;
    }
}

// Where the choices name no place, a move is known by the places that it changes.
static void add_changed(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                        SquareList *squares) {
    Effect effect;
    if (!move_effect(arena, setup, board, move, &effect, NULL))
        return;
    const Exchange *exchange = &effect.entries;
    for (size_t i = 0; i < exchange->in.count; i++)
        if (mpz_cmp(exchange->in.items[i], exchange->out.items[i]) != 0)
            LIST_PUSH(arena, squares, geometry_square(setup->geometry, exchange->at + i));
}

StringList places_handles(Arena *arena, const Setup *setup, const Board *board, const Move *move) {
    Board entries = board_without_counters(setup->game, board);
    SquareList squares =
        move->placement ? places_as_written(arena, move->placement) : (SquareList){0};
    add_chosen(arena, setup, &entries, move, &squares);
    if (squares.count == 0 && move->rule->change.count > 0)
        add_changed(arena, setup, board, move, &squares);
    return names_of(arena, &squares);
}
