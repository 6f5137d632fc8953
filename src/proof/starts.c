#include "proof/starts.h"

enum { MOST_ENTRIES = 40, FAMILIAR_STARTS = 6, FEW_PARAMS = 3, HEAVIEST = 60 };

// Counts through lists of numbers from 0 up, by their totals.
typedef struct {
    int64_t *parts;
    size_t count;
    int64_t total;
} Odometer;

static Odometer odometer_of(Arena *arena, size_t count) {
    return (Odometer){ARENA_ARRAY(arena, int64_t, count + 1), count, 0};
}

static bool odometer_advance(Odometer *odometer) {
    size_t first = 0;
    while (first < odometer->count && odometer->parts[first] == 0)
        first++;
    const int64_t held = odometer->parts[first];
    odometer->parts[first] = 0;
    if (first + 1 >= odometer->count) {
        odometer->parts[0] = ++odometer->total;
    } else {
        odometer->parts[0] = held - 1;
        odometer->parts[first + 1]++;
    }
    return odometer->count > 0 && odometer->total <= HEAVIEST;
}

// 0, 1, 2, -1, 3, 4, -2, ...
static int64_t nth_value(int64_t rank) {
    return rank > 0 && rank % 3 == 0 ? -(rank / 3) : rank - rank / 3;
}

static const Binding *params_at(Arena *arena, const Game *game, const Odometer *odometer) {
    const Binding *params = NULL;
    mpz_t value;
    mpz_init(value);
    for (size_t i = game->params.count; i-- > 0;) {
        const Param *param = &game->params.items[i];
        const int64_t rank = odometer->parts[i];
        integer_set(value, param->min ? rank : param->max ? -rank : nth_value(rank));
        if (param->min || param->max)
            mpz_add(value, value, param->min ? param->min : param->max);
        params = binding_add(arena, params, param->name, arena_integer(arena, value));
    }
    mpz_clear(value);
    return params;
}

// For a bag the first number is its size, so that each size comes in its turn.
static bool board_at(Arena *arena, const Game *game, const Odometer *odometer, Board *board) {
    const int64_t *ranks = odometer->parts + game->has_bag;
    const size_t places = odometer->count - game->has_bag;
    const size_t size = game->has_bag ? (size_t)odometer->parts[0] : places;
    IntegerList values = {0};
    int64_t rank = 0;
    for (size_t i = 0; i < places; i++) {
        if (size > places || (i >= size && ranks[i] != 0))
            return false;
        rank = ranks[i] + (game->has_bag ? rank : 0);
        if (i < size)
            LIST_PUSH(arena, &values, arena_int(arena, nth_value(rank)));
    }
    *board = board_of(arena, game, &values);
    return true;
}

Boards boards_small(Arena *arena, const Game *game, size_t most) {
    enum { BAG_PLACES = 4 };
    Odometer odometer = odometer_of(arena, game->has_bag ? BAG_PLACES + 1 : game->counters.count);
    Boards boards = {0};
    do {
        Board board;
        if (board_at(arena, game, &odometer, &board))
            LIST_PUSH(arena, &boards, board);
    } while (boards.count < most && odometer_advance(&odometer));
    return boards;
}

static void add_start(Arena *arena, const Game *game, const Binding *params, const Board *board,
                      Setups *setups) {
    const IntegerList values = board ? board_entries(arena, board) : (IntegerList){0};
    const Setup *setup = setup_from_values(arena, game, params, board ? &values : NULL, NULL);
    if (setup && setup->start.count <= MOST_ENTRIES + game->counters.count)
        LIST_PUSH(arena, setups, setup);
}

static void add_own_starts(Arena *arena, const Game *game, size_t most, Setups *setups) {
    Odometer odometer = odometer_of(arena, game->params.count);
    size_t tried = 0;
    do
        add_start(arena, game, params_at(arena, game, &odometer), NULL, setups);
    while (++tried < most && odometer_advance(&odometer));
}

Setups starts_small(Arena *arena, const Game *game, bool any_board, size_t most) {
    Setups setups = {0};
    add_own_starts(arena, game, any_board ? FAMILIAR_STARTS : most, &setups);
    if (!any_board) {
        add_start(arena, game, NULL, NULL, &setups);
        return setups;
    }
    const Boards boards = boards_small(arena, game, most);
    Odometer odometer = odometer_of(arena, game->params.count);
    size_t tried = 0;
    do {
        const Binding *params = params_at(arena, game, &odometer);
        for (size_t i = 0; i < boards.count; i++)
            add_start(arena, game, params, &boards.items[i], &setups);
    } while (++tried < FEW_PARAMS && odometer_advance(&odometer));
    return setups;
}
