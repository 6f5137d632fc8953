// Finds the move that some typed places mean. They need not be all of its places, nor in order, so
// long as one move fits them best.
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "game/rules/legal.h"
#include "game/rules/places.h"

enum { MOST_NAMED = 4, MOST_LOOKS = 20000000 };

// What was typed, read as a move of one kind.
typedef struct {
    const MoveRule *rule;
    mpz_srcptr values[LIMIT_MOVE_NAMES]; // only the choices are filled in
    SquareList squares;                  // of its shape
} Wish;

static bool choose_by_label(const TypedMove *typed, Wish *wish, IntegerList *numbers,
                            Arena *arena) {
    const StringList *names = &wish->rule->names;
    for (size_t i = 0; i < typed->numbers.count; i++) {
        size_t slot = wish->rule->take.count;
        while (typed->labels.items[i] && slot < names->count &&
               !same_text(names->items[slot], typed->labels.items[i]))
            slot++;
        if (!typed->labels.items[i])
            LIST_PUSH(arena, numbers, typed->numbers.items[i]);
        else if (slot == names->count)
            return false;
        else
            wish->values[slot] = typed->numbers.items[i];
    }
    return true;
}

// Choices come last, so they are filled from the end.
static bool fill_choices(Arena *arena, Wish *wish, IntegerList *numbers) {
    const MoveRule *rule = wish->rule;
    mpz_srcptr *chosen = wish->values + rule->take.count;
    for (size_t i = rule->choose.count; i-- > 0;) {
        const Square *last =
            wish->squares.count ? &wish->squares.items[wish->squares.count - 1] : NULL;
        if (chosen[i])
            continue;
        if (last &&
            (last->row ? i > 0 && places_is_square(rule, i - 1) : places_is_column(rule, i))) {
            for (size_t j = i - (last->row > 0); j <= i; j++)
                chosen[j] = arena_int(
                    arena, (int64_t)(rule->axes[j] == AXIS_ROW ? last->row : last->column));
            wish->squares.count--;
        } else if (numbers->count > 0) {
            chosen[i] = numbers->items[--numbers->count];
        } else {
            return false;
        }
    }
    return true;
}

static size_t coordinate(mpz_srcptr value) {
    return mpz_sgn(value) >= 0 && mpz_cmp_ui(value, UINT32_MAX) < 0 ? mpz_get_ui(value)
                                                                    : UINT32_MAX;
}

// On a grid, one number by itself is the square that holds it, as a tile of a sliding puzzle is.
static bool find_tile(Arena *arena, const Setup *setup, const Board *entries, mpz_srcptr value,
                      Wish *wish) {
    for (size_t i = 0; i < entries->count && wish->squares.count < 2; i++)
        if (mpz_cmp(entries->values[i], value) == 0)
            LIST_PUSH(arena, &wish->squares, geometry_square(setup->geometry, i));
    return wish->squares.count == 1;
}

static bool wish_for(Arena *arena, const Setup *setup, const Board *entries, const TypedMove *typed,
                     Wish *wish) {
    IntegerList numbers = {0};
    wish->squares = typed->squares;
    LIST_CLONE(arena, &wish->squares);
    if (!choose_by_label(typed, wish, &numbers, arena) || !fill_choices(arena, wish, &numbers))
        return false;
    size_t axes = setup->geometry->rows ? 2 : 1;
    if (wish->rule->shapes.count == 0)
        return numbers.count + wish->squares.count == 0;
    if (axes == 2 && numbers.count == 1 && wish->squares.count == 0)
        return find_tile(arena, setup, entries, numbers.items[0], wish);
    for (size_t i = 0; i + axes <= numbers.count; i += axes)
        LIST_PUSH(arena, &wish->squares,
                  (Square){axes == 2 ? coordinate(numbers.items[i]) : 0,
                           coordinate(numbers.items[i + axes - 1])});
    return numbers.count % axes == 0;
}

// How well typed places fit a move. FIT_WHOLE and FIT_EXACT name all of its places.
typedef enum { FIT_NONE, FIT_SOME, FIT_FIRST, FIT_ENDS, FIT_WHOLE, FIT_EXACT, FIT_VERBATIM } Fit;

static bool same_square(Square a, Square b) {
    return a.row == b.row && a.column == b.column;
}

static Fit fit_of(const SquareList *typed, const SquareList *all) {
    bool in_order = true;
    for (size_t i = 0; i < typed->count; i++) {
        size_t at = 0;
        while (at < all->count && !same_square(all->items[at], typed->items[i]))
            at++;
        for (size_t j = 0; j < i; j++)
            if (same_square(typed->items[j], typed->items[i]))
                return FIT_NONE;
        if (at == all->count)
            return FIT_NONE;
        in_order &= at == i;
    }
    if (typed->count == all->count && all->count > 0)
        return in_order ? FIT_EXACT : FIT_WHOLE;
    if (typed->count == 0 || !same_square(typed->items[0], all->items[0]))
        return FIT_SOME;
    return typed->count > 1 &&
                   same_square(typed->items[typed->count - 1], all->items[all->count - 1])
               ? FIT_ENDS
               : FIT_FIRST;
}

// The moves that fit best.
typedef struct {
    Fit fit;
    MoveList moves;
} Best;

typedef struct {
    Arena *arena;
    Arena *scratch;
    const Setup *setup;
    const Board *board;
    const TypedMove *typed;
    Wish wish;
    Best legal;
    Best illegal;  // only the one that comes nearest to being legal
    size_t faults; // of that one
} Matching;

static void note_legal(Matching *matching, const Move *move, Fit fit) {
    Best *best = &matching->legal;
    if (fit > best->fit)
        *best = (Best){.fit = fit};
    for (size_t i = 0; i < best->moves.count; i++)
        if (move_same(matching->setup, matching->board, &best->moves.items[i], move))
            return;
    if (best->moves.count <= MOST_NAMED)
        LIST_PUSH(matching->arena, &best->moves, move_copy(matching->arena, move));
}

// The numbers of its shape that are not there, and one more for another player's move.
static size_t count_faults(const Matching *matching, const Move *move) {
    const Game *game = matching->setup->game;
    Board entries = board_without_counters(game, matching->board);
    size_t faults = !game_allows(game, move->rule, board_turn(matching->board));
    const Shape *shape = move->placement ? move->placement->shape : NULL;
    SquareList squares = shape && shape->stretches == 0
                             ? placement_squares(matching->scratch, move->placement)
                             : (SquareList){0};
    for (size_t i = 0; i < squares.count; i++)
        faults +=
            shape->take.items[i].kind == SHAPE_TERM &&
            mpz_cmp(shape->take.items[i].term->number,
                    entries.values[places_entry(matching->setup, &entries, squares.items[i])]) != 0;
    return faults;
}

static void consider(Matching *matching, const Move *move, Fit fit) {
    if (fit >= matching->legal.fit && move_is_legal(matching->setup, matching->board, move, NULL)) {
        note_legal(matching, move, fit);
    } else if (matching->legal.fit == FIT_NONE && fit >= matching->illegal.fit) {
        size_t faults = count_faults(matching, move);
        if (fit == matching->illegal.fit && faults >= matching->faults)
            return;
        matching->illegal = (Best){.fit = fit};
        matching->faults = faults;
        LIST_PUSH(matching->arena, &matching->illegal.moves, move_copy(matching->arena, move));
    }
}

// Stretches, and shapes that take nothing, are told apart only by how the move is written.
static bool is_verbatim(const Matching *matching, const Move *move) {
    StringList words = places_move_words(matching->scratch, move);
    const char *own = text_join(matching->scratch, &words, " "), *typed = matching->typed->words;
    size_t before = strlen(typed) - strlen(own);
    return *own && ends_with(typed, own) && (before == 0 || typed[before - 1] == ' ') &&
           strcspn(typed, "0123456789") >= before;
}

// A shape of a grid whose squares are all alike has no first square to a player.
static bool is_one_tile(const Shape *shape) {
    for (size_t i = 0; i < shape->take.count; i++)
        if (shape->height == 0 || shape->take.items[i].kind != SHAPE_TERM ||
            !expr_same(shape->take.items[i].term, shape->take.items[0].term) ||
            !expr_same(shape->put.items[i].term, shape->put.items[0].term))
            return false;
    return true;
}

static bool try_placement(Fitting *fitting) {
    Matching *matching = fitting->context;
    const Placement *placement = &fitting->placement;
    const Shape *shape = placement->shape;
    Move move = {matching->wish.rule, matching->wish.values, placement};
    arena_clear(matching->scratch);
    SquareList squares = places_as_written(matching->scratch, placement);
    fitting->looks -= fitting->looks > squares.count ? squares.count : 0;
    Fit fit = fit_of(&matching->wish.squares, &squares);
    if (fit > FIT_SOME && fit < FIT_WHOLE && is_one_tile(shape))
        fit = FIT_SOME;
    bool is_named = matching->typed->rule || matching->setup->game->moves.count == 1;
    if (!is_named && fit < FIT_WHOLE && (shape->stretches > 0 || shape_has_one_placement(shape)))
        return true;
    // Where the reverse has the same places, it would have been typed with `backwards`.
    bool is_forwards = fit > FIT_NONE && !shape->reversed &&
                       matching->wish.rule->shapes.count > 1 && shape->height == 0 &&
                       (shape_has_one_placement(shape) || shape->take.count == 1 ||
                        (placement->around == 2 && fit == FIT_EXACT));
    if (is_forwards ||
        ((shape->stretches > 0 || shape->take.count == 0) && is_verbatim(matching, &move)))
        fit = FIT_VERBATIM;
    if (fit > FIT_NONE && (shape->reversed || !matching->typed->backwards))
        consider(matching, &move, fit);
    return true;
}

// Only placements that could reach the first typed place are tried.
static bool fit_shape(Fitting *fitting, const Shape *shape, const SquareList *typed) {
    if (typed->count == 0 || shape->stretches > 0 || shape->take.count == 0 ||
        fitting->geometry->wraps)
        return shape_fit_anywhere(fitting, shape);
    Square first = typed->items[0];
    for (size_t i = 0; i < shape->take.count; i++) {
        size_t down = shape->take.items[i].down,
               across = shape->height ? shape->take.items[i].across : i;
        if ((first.row > down || shape->height == 0) && first.column > across &&
            (shape->height > 0 || first.column <= fitting->count) &&
            !shape_fit_at(fitting, shape, (Square){first.row - down, first.column - across}))
            return false;
    }
    return true;
}

static bool match_rule(Matching *matching, const Board *entries) {
    const MoveRule *rule = matching->wish.rule;
    if (rule->shapes.count == 0)
        consider(matching, &(Move){rule, matching->wish.values, NULL}, FIT_EXACT);
    Fitting fitting = places_fitting(matching->setup, entries);
    fitting.ignores_entries = true;
    fitting.looks = MOST_LOOKS;
    fitting.visit = try_placement;
    fitting.context = matching;
    fitting.values = matching->wish.values;
    bool whole = true;
    for (size_t i = 0; i < rule->shapes.count && whole; i++)
        whole = fit_shape(&fitting, &rule->shapes.items[i], &matching->wish.squares);
    return whole;
}

static bool ask_which(Arena *arena, const MoveList *moves, Error *error) {
    StringList texts = {0};
    for (size_t i = 0; i < moves->count && i < MOST_NAMED; i++)
        LIST_PUSH(arena, &texts, arena_format(arena, "`%s`", move_text(arena, &moves->items[i])));
    if (moves->count > MOST_NAMED)
        LIST_PUSH(arena, &texts, "another");
    return FAIL(error, "Say which move you mean: %s.", text_series(arena, &texts, "or"));
}

static bool give_example(Arena *arena, const Setup *setup, const Board *board, Error *error) {
    Move move;
    if (legal_draw(arena, setup, board, NULL, &move, NULL, NULL) == LEGAL_DONE && move.rule)
        error_fix(error, "One move that you can make is `%s`, and `moves` lists them all.",
                  move_text(arena, &move));
    return false;
}

bool places_on_board(Arena *arena, const Setup *setup, const Board *entries,
                     const SquareList *squares, Error *error) {
    const Geometry *geometry = setup->geometry;
    for (size_t i = 0; i < squares->count; i++) {
        Square at = squares->items[i];
        if (geometry->rows == 0 && (at.column == 0 || at.column > entries->count))
            return FAIL(error, "There is no such place: they run from 1 to %zu.", entries->count);
        if (at.row == 0 || places_entry(setup, entries, at) != NO_ENTRY)
            continue;
        if (at.row <= geometry->rows && at.column > 0 && at.column <= geometry->columns)
            return FAIL(error, "Square %s is not part of the board.", square_name(arena, at));
        return FAIL(error, "There is no such square: they run from a1 to %s.",
                    square_name(arena, (Square){geometry->rows, geometry->columns}));
    }
    return true;
}

static bool explain(const Matching *matching, bool understood, Error *error) {
    Arena *arena = matching->arena;
    const Setup *setup = matching->setup;
    const Best *nearest = &matching->illegal;
    const SquareList *squares =
        matching->typed->squares.count ? &matching->typed->squares : &matching->wish.squares;
    Board entries = board_without_counters(setup->game, matching->board);
    if ((understood || matching->typed->squares.count) &&
        !places_on_board(arena, setup, &entries, squares, error))
        return false;
    const Move *move = nearest->moves.items;
    if (move && (nearest->fit >= FIT_ENDS || (nearest->fit == FIT_FIRST && squares->count > 1) ||
                 shape_has_one_placement(move->placement->shape)))
        return move_is_legal(setup, matching->board, move, error);
    const char *things = setup->geometry->rows ? "square" : "place";
    if (!understood)
        error_set(error, "I cannot tell which move that is.");
    else if (!move)
        error_set(error,
                  squares->count ? "Those %ss do not make the shape of a move."
                                 : "There are too few %ss for that move.",
                  things);
    else if (squares->count == 0)
        error_set(error, "That move fits nowhere on this board.");
    else
        error_set(error,
                  squares->count == 1 ? "No move can use that %s now."
                                      : "No move can use those %ss now.",
                  things);
    return give_example(arena, setup, matching->board, error);
}

bool places_read(Arena *arena, const Setup *setup, const Board *board, const TypedMove *typed,
                 Move *move, Error *error) {
    const Game *game = setup->game;
    Board entries = board_without_counters(game, board);
    Matching matching = {
        .arena = arena, .scratch = arena_new(), .setup = setup, .board = board, .typed = typed};
    bool understood = false, whole = true;
    for (size_t i = 0; i < game->moves.count && whole; i++) {
        Wish wish = {.rule = &game->moves.items[i]};
        if ((typed->rule && typed->rule != wish.rule) ||
            !wish_for(arena, setup, &entries, typed, &wish))
            continue;
        understood = true;
        matching.wish = wish;
        whole = match_rule(&matching, &entries);
    }
    arena_free(matching.scratch);
    const MoveList *found = &matching.legal.moves;
    if (!whole && matching.legal.fit < FIT_VERBATIM)
        return FAIL(error, "There are too many possible moves here to find that one.");
    if (found->count == 0)
        return error && explain(&matching, understood, error);
    *move = found->items[0];
    return found->count == 1 || ask_which(arena, found, error);
}
