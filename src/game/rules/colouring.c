#include "game/rules/colouring.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "game/rules/layout.h"
#include "game/rules/places.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"

static bool value_at(Arena *arena, const Setup *setup, const Expr *formula, Square square,
                     mpz_srcptr *value, Error *error) {
    Scene scene = {.names = setup->params, .place = square};
    if (!expr_is_claim(formula))
        return layout_work_out(arena, formula, &scene, value, error);
    bool holds = false;
    bool known = eval_claim(formula, &scene, &holds, error) == EVAL_OK;
    *value = arena_int(arena, holds);
    return known;
}

static size_t rank_among(const IntegerList *values, mpz_srcptr value) {
    size_t rank = 0;
    while (rank < values->count && mpz_cmp(values->items[rank], value) != 0)
        rank++;
    return rank;
}

const Colouring *colouring_by_formula(Arena *arena, const Setup *setup, const Expr *formula,
                                      Error *error) {
    Colouring *colouring = ARENA_NEW(arena, Colouring);
    IntegerList *values = &colouring->values;
    colouring->formula = formula;
    for (int64_t truth = 0; truth < 2 && expr_is_claim(formula); truth++)
        LIST_PUSH(arena, values, arena_int(arena, truth));
    for (size_t i = 0; i < board_without_counters(setup->game, &setup->start).count; i++) {
        mpz_srcptr value = NULL;
        if (!value_at(arena, setup, formula, geometry_square(setup->geometry, i), &value, error))
            return NULL;
        if (rank_among(values, value) < values->count)
            continue;
        if (values->count == MOST_TINTS) {
            error_set(error, "That needs more than %d colours, one for each of its values.",
                      MOST_TINTS);
            error_fix(error, "Take a remainder, as in `colour (%s) mod 3`.",
                      print_expr(arena, formula));
            return NULL;
        }
        LIST_PUSH(arena, values, value);
    }
    integers_sort(values);
    return colouring;
}

size_t colouring_tint(const Setup *setup, const Colouring *colouring, Square square) {
    for (size_t i = colouring->daubs.count; i-- > 0;)
        if (colouring->daubs.items[i].square.row == square.row &&
            colouring->daubs.items[i].square.column == square.column)
            return colouring->daubs.items[i].tint;
    Arena *scratch = arena_new();
    mpz_srcptr value = NULL;
    size_t rank =
        colouring->formula && value_at(scratch, setup, colouring->formula, square, &value, NULL)
            ? rank_among(&colouring->values, value)
            : 0;
    arena_free(scratch);
    return TINT_LIGHT + (rank < colouring->values.count ? rank : 0);
}

// "stripes 3" and the like. NULL if the words are no such pattern.
static const Expr *pattern_named(Arena *arena, const Setup *setup, const StringList *words) {
    bool is_grid = setup->geometry->rows > 0;
    const Expr *r = expr_leaf(arena, EXPR_ROW),
               *c = expr_leaf(arena, is_grid ? EXPR_COLUMN : EXPR_INDEX), *term = NULL;
    int64_t colours = 2;
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (says(word, "chessboard|checkerboard|chequerboard|chess|checks|chequered|checkered|"
                       "diagonals|diagonally|alternately"))
            term = is_grid ? expr_binary(arena, EXPR_ADD, r, c) : c;
        else if (says(word, "stripes|columns") || (is_grid && says(word, "rows")))
            term = says(word, "rows") ? r : c;
        else if (strlen(word) == 1 && *word >= '2' && *word <= '0' + MOST_TINTS)
            colours = *word - '0';
        else if (!says(word, "it|the|board|like|a|as|in|with|by|of|colours|colors"))
            return NULL;
    }
    return term ? expr_binary(arena, EXPR_MOD, term, expr_int(arena, colours)) : NULL;
}

static size_t tint_named(const char *word) {
    for (size_t tint = TINT_LIGHT; tint <= MOST_TINTS; tint++)
        if (same_ignoring_case(word, TINTS[tint].name))
            return tint;
    return says(word, "white") ? TINT_LIGHT : says(word, "black|grey|gray") ? TINT_DARK : 0;
}

// False, with no error, if the words are not just places and perhaps a colour.
static bool read_daubs(Arena *arena, const Setup *setup, const StringList *words,
                       SquareList *squares, size_t *tint) {
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        TypedMove typed = {0};
        if (tint_named(word) && *tint == 0)
            *tint = tint_named(word);
        else if (setup->geometry->rows == 0 && is_whole_number(word) && *word != '-' &&
                 strlen(word) < 9)
            LIST_PUSH(arena, squares, (Square){0, strtoul(word, NULL, 10)});
        else if (!says(word, "and") && !is_blank(places_pick_out(arena, setup, word, &typed)))
            return false;
        if (typed.squares.count > 0 && typed.squares.items[0].row == 0)
            return false;
        LIST_APPEND(arena, squares, &typed.squares);
    }
    return squares->count > 0;
}

static bool daub(Arena *arena, const Setup *setup, const SquareList *squares, size_t tint,
                 const Colouring **colouring, Error *error) {
    Board entries = board_without_counters(setup->game, &setup->start);
    if (!places_on_board(arena, setup, &entries, squares, error))
        return false;
    Colouring *more =
        *colouring ? arena_copy(arena, *colouring, 1, sizeof *more) : ARENA_NEW(arena, Colouring);
    LIST_CLONE(arena, &more->daubs);
    for (size_t i = 0; i < squares->count; i++)
        LIST_PUSH(arena, &more->daubs, (Daub){squares->items[i], tint ? tint : TINT_DARK});
    *colouring = more;
    return true;
}

bool colouring_read(Arena *arena, const Setup *setup, const char *text, const Colouring **colouring,
                    Error *error) {
    const Geometry *geometry = setup->geometry;
    if (!geometry)
        return FAIL(
            error, "This board has no places to colour. `watch` shows a quantity after each move.");
    if ((geometry->rows ? geometry->rows * geometry->columns : setup->start.count) >
        MOST_PICTURE_CELLS)
        return FAIL(error, "This board is too large to colour: the limit is %d places.",
                    MOST_PICTURE_CELLS);
    if (says(text, "none|off|clear|nothing")) {
        *colouring = NULL;
        return true;
    }
    char *spaced = arena_string(arena, text);
    for (char *comma = strchr(spaced, ','); comma; comma = strchr(comma, ','))
        *comma = ' ';
    StringList words = text_words(arena, spaced);
    SquareList squares = {0};
    size_t tint = 0;
    Reading reading = {.expr = pattern_named(arena, setup, &words)};
    if (!reading.expr && read_daubs(arena, setup, &words, &squares, &tint))
        return daub(arena, setup, &squares, tint, colouring, error);
    if (words.count == 0 || tint || squares.count > 0) {
        error_set(error, "Say which %s to colour, as in `colour %s red`, or give a formula in %s.",
                  geometry->rows ? "squares" : "places", geometry->rows ? "a1 b2" : "1 3",
                  geometry->rows ? "the row r and the column c" : "the place i");
        error_fix(error, "The colours are light, dark, red, blue, green, yellow, purple and teal. "
                         "`colour none` clears them.");
        return false;
    }
    Scope scope = game_start_scope(arena, setup->game);
    scope.axes = geometry->rows ? 2 : 1;
    scope.at_a_place = true;
    const char *formula = said_after(text, "by|with|where");
    if (!reading.expr &&
        !parse_expr(arena, formula ? formula : text, &scope, WANT_EITHER, &reading, error))
        return false;
    const Colouring *made = colouring_by_formula(arena, setup, reading.expr, error);
    *colouring = made ? made : *colouring;
    return made != NULL;
}

void colouring_count(Arena *arena, const Setup *setup, const Colouring *colouring,
                     const Board *board, mpz_srcptr totals[MOST_TINTS + 1]) {
    Board entries = board_without_counters(setup->game, board);
    for (size_t tint = 0; tint <= MOST_TINTS; tint++)
        totals[tint] = NULL;
    for (size_t i = 0; i < board_without_counters(setup->game, &setup->start).count; i++)
        totals[colouring_tint(setup, colouring, geometry_square(setup->geometry, i))] =
            arena_int(arena, 0);
    mpz_t total;
    mpz_init(total);
    for (size_t i = 0; i < entries.count; i++) {
        size_t tint = colouring_tint(setup, colouring, geometry_square(setup->geometry, i));
        if (!totals[tint])
            continue;
        look_add(&setup->game->look, total, totals[tint], entries.values[i]);
        totals[tint] = arena_integer(arena, total);
    }
    mpz_clear(total);
}

const char *colouring_counted(Arena *arena, const Game *game) {
    mpz_srcptr counted = game->look.counted;
    ValueLook look = counted ? look_of(&game->look, counted) : (ValueLook){0};
    const char *things = !counted      ? "total"
                         : look.called ? look.called
                                       : game_value_text(arena, game, counted);
    bool is_noun = look.called && look.figure != FIGURE_EMPTY && !ends_with(things, "s");
    return arena_format(arena, "%s%s", things, is_noun ? "s" : "");
}

const char *colouring_count_name(Arena *arena, const Game *game, size_t tint) {
    return arena_format(arena, "%s on %s", colouring_counted(arena, game), TINTS[tint].name);
}

const char *colouring_legend(Arena *arena, const Colouring *colouring) {
    if (!colouring->formula || colouring->daubs.count > 0)
        return "";
    const char *formula = print_expr(arena, colouring->formula);
    if (expr_is_claim(colouring->formula))
        return arena_format(arena, "It is dark where `%s`, and light elsewhere.", formula);
    StringList parts = {0};
    for (size_t i = 0; i < colouring->values.count; i++)
        LIST_PUSH(arena, &parts,
                  arena_format(arena, "%.40s is %s",
                               arena_decimal(arena, colouring->values.items[i]),
                               TINTS[TINT_LIGHT + i].name));
    return arena_format(arena, "The colours go by `%s`: %s.", formula,
                        text_series(arena, &parts, "and"));
}
