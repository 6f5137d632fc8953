#include "game/rules/picture.h"

#include <ctype.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "base/unicode.h"

enum { LONGEST_SIDE = 39 }; // of the grid under a piece

static BoardPicture *blank_picture(Arena *arena, const Game *game, PictureShape shape, size_t rows,
                                   size_t columns) {
    BoardPicture *picture = ARENA_NEW(arena, BoardPicture);
    *picture = (BoardPicture){.shape = shape,
                              .rows = rows,
                              .columns = columns,
                              .cells = ARENA_ARRAY(arena, PictureCell, rows * columns),
                              .is_chequered = game->look.is_chequered};
    return picture;
}

static const char *first_letter(Arena *arena, const char *word) {
    int32_t character = 0;
    char *letter = arena_slice(arena, word, unicode_next(word, &character));
    *letter = (char)toupper((unsigned char)*letter);
    return letter;
}

static size_t rank_of(const Game *game, mpz_srcptr value) {
    for (size_t i = 0; i < game->look.values.count; i++)
        if (game->look.values.items[i].value &&
            mpz_cmp(game->look.values.items[i].value, value) == 0)
            return i + 1;
    for (size_t i = 0; i < game->symbols.count; i++)
        if (mpz_cmp(game->symbols.items[i]->number, value) == 0)
            return game->look.values.count + i + 1;
    return 0;
}

static PictureCell cell_for(Arena *arena, const Game *game, mpz_srcptr value,
                            const BoardCell *listed) {
    ValueLook look = look_of(&game->look, value);
    bool is_lettered =
        look.figure == FIGURE_TEXT && look.called && *look.called && is_whole_number(listed->value);
    return (PictureCell){.text = is_lettered ? first_letter(arena, look.called) : listed->value,
                         .called = look.called ? arena_string(arena, look.called) : listed->value,
                         .figure = look.figure,
                         .is_new = listed->mark == MARK_NEW,
                         .look = look.figure == FIGURE_EMPTY || look.figure == FIGURE_UNLIT
                                     ? 0
                                     : rank_of(game, value)};
}

BoardPicture *picture_of_places(Arena *arena, const Setup *setup, const Board *entries,
                                const BoardCell *cells) {
    const Geometry *geometry = setup->geometry;
    size_t rows = size_max(geometry->rows, 1),
           columns = geometry->rows ? geometry->columns : entries->count;
    if (rows * columns > MOST_PICTURE_CELLS)
        return NULL;
    BoardPicture *picture = blank_picture(arena, setup->game,
                                          geometry->rows    ? PICTURE_GRID
                                          : geometry->wraps ? PICTURE_RING
                                                            : PICTURE_ROW,
                                          rows, columns);
    for (size_t row = 1; row <= geometry->rows; row++)
        LIST_PUSH(arena, &picture->row_labels, arena_format(arena, "%zu", row));
    for (size_t column = 1; column <= columns; column++)
        LIST_PUSH(arena, &picture->column_labels,
                  geometry->rows ? column_name(arena, column) : arena_format(arena, "%zu", column));
    for (size_t entry = 0; entry < entries->count; entry++) {
        PictureCell *cell =
            &picture->cells[geometry->square_of ? geometry->square_of[entry] : entry];
        *cell = cell_for(arena, setup->game, entries->values[entry], &cells[entry]);
        cell->name = square_name(arena, geometry_square(geometry, entry));
    }
    return picture;
}

const char *picture_piece_square(Arena *arena, const Board *board) {
    return arena_format(arena, "%s,%s", arena_decimal(arena, board->values[0]),
                        arena_decimal(arena, board->values[1]));
}

// The lowest and highest values of a counter that are drawn: from 0 to the start, or across a
// chessboard if it starts at 0, and as far as the piece has gone.
static bool find_side(const Setup *setup, const Board *board, size_t axis, int64_t *low,
                      int64_t *high) {
    enum { USUAL_SIDE = 7 };
    mpz_srcptr start = setup->start.values[axis], now = board->values[axis];
    if (mpz_cmpabs_ui(now, LONGEST_SIDE) > 0)
        return false;
    int64_t first = mpz_cmpabs_ui(start, LONGEST_SIDE) > 0 ? 0 : integer_get(start),
            at = integer_get(now);
    *low = first < at ? first : at;
    *high = first > at ? first : at;
    *low = *low < 0 ? *low : 0;
    *high = first <= 0 && *high < USUAL_SIDE ? USUAL_SIDE : *high;
    return *high - *low <= LONGEST_SIDE;
}

BoardPicture *picture_of_piece(Arena *arena, const Setup *setup, const Board *board,
                               const ValueLook *piece, bool has_moved) {
    int64_t left, right, bottom, top;
    if (!find_side(setup, board, 0, &left, &right) || !find_side(setup, board, 1, &bottom, &top))
        return NULL;
    BoardPicture *picture = blank_picture(arena, setup->game, PICTURE_GRID,
                                          (size_t)(top - bottom + 1), (size_t)(right - left + 1));
    picture->shows_counters = true;
    PictureCell *cell = picture->cells;
    for (int x = (int)left; x <= right; x++)
        LIST_PUSH(arena, &picture->column_labels, arena_format(arena, "%d", x));
    for (int y = (int)top; y >= bottom; y--) {
        LIST_PUSH(arena, &picture->row_labels, arena_format(arena, "%d", y));
        for (int x = (int)left; x <= right; x++, cell++) {
            *cell = (PictureCell){
                .text = "", .called = FIGURES[FIGURE_EMPTY].called, .figure = FIGURE_EMPTY};
            const char *called = arena_string(arena, piece->called ? piece->called : "piece");
            if (mpz_cmp_si(board->values[0], x) == 0 && mpz_cmp_si(board->values[1], y) == 0)
                *cell = (PictureCell){.text = first_letter(arena, called),
                                      .called = called,
                                      .figure = piece->figure,
                                      .is_new = has_moved,
                                      .look = 1};
            cell->name = arena_format(arena, "%d,%d", x, y);
        }
    }
    return picture;
}

void picture_join_tiles(BoardPicture *picture, const MoveList *moves, size_t moves_made) {
    size_t count = picture->rows * picture->columns;
    Arena *scratch = arena_new();
    for (size_t i = size_less(moves_made, count); i < moves_made; i++) {
        const Placement *placement = moves->items[i].placement;
        SquareList squares = placement && placement->shape->stretches == 0
                                 ? placement_squares(scratch, placement)
                                 : (SquareList){0};
        for (size_t j = 0; j < squares.count; j++) {
            size_t at =
                size_less(squares.items[j].row, 1) * picture->columns + squares.items[j].column - 1;
            if (at < count && picture->cells[at].figure == FIGURE_TILE)
                picture->cells[at].piece = i + 1;
        }
        arena_clear(scratch);
    }
    arena_free(scratch);
}
