// Small starts and small boards. Only board_at and sample_any_board know a board's shape.
#include "game/search/sample.h"

#include "base/text.h"

enum {
    FAMILIAR_STARTS = 6,
    FEW_PARAMS = 3,
    HEAVIEST = 60,
    FEW_ENTRIES = 10,
    SMALL_RANGE = 9,
    LARGEST_USUAL = 500, // so that listing the moves stays quick
};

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

// The odometer has the number of entries if there are any, so that each size comes in its turn;
// then the counters; and then the steps up from one entry to the next.
static bool board_at(Arena *arena, const Game *game, const Odometer *odometer, Board *board) {
    const bool has_entries = game_has_entries(game);
    const size_t counters = game->counters.count;
    const int64_t *ranks = odometer->parts + has_entries;
    const size_t places = odometer->count - has_entries;
    const size_t size = counters + (has_entries ? (size_t)odometer->parts[0] : 0);
    IntegerList values = {0};
    int64_t rank = 0;
    for (size_t i = 0; i < places; i++) {
        if (size > places || (i >= size && ranks[i] != 0))
            return false;
        rank = ranks[i] + (i > counters ? rank : 0);
        if (i < size)
            LIST_PUSH(arena, &values, arena_int(arena, nth_value(rank)));
    }
    *board = board_of(arena, game, &values);
    return true;
}

Boards boards_small(Arena *arena, const Game *game, size_t most) {
    enum { MOST_LOOSE = 4 };
    if (game_has_places(game))
        return (Boards){0};
    Odometer odometer =
        odometer_of(arena, game->counters.count + (game_has_entries(game) ? MOST_LOOSE + 1 : 0));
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
    if (setup && setup->start.count <= MOST_SAMPLE_ENTRIES + game->counters.count)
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

// One parameter counts up from its least value; several are picked from a range that grows.
static const Binding *small_params(Arena *arena, const Game *game, size_t round, Random *random) {
    const Binding *params = NULL;
    mpz_t value;
    mpz_init(value);
    for (size_t i = 0; i < game->params.count; i++) {
        const Param *param = &game->params.items[i];
        mpz_set_ui(value, game->params.count == 1 ? round : random_below(random, 3 + round / 3));
        if (param->min)
            mpz_add(value, value, param->min);
        params = binding_add(arena, params, param->name, arena_integer(arena, value));
    }
    mpz_clear(value);
    return params;
}

Setups sample_starts(Arena *arena, const Setup *usual, const Expr *given, size_t most) {
    const Game *game = usual->game;
    Setups starts = {0};
    Random random = {1};
    for (size_t round = 0; round < most && game->params.count > 0; round++) {
        const Binding *params = small_params(arena, game, round, &random);
        const Setup *setup = setup_from_values(arena, game, params, NULL, NULL);
        if (setup && game_has_entries(game) && setup->start.count > FEW_ENTRIES && starts.count > 0)
            break;
        if (setup && setup->start.count <= MOST_SAMPLE_ENTRIES && eval_holds(given, setup->scene))
            LIST_PUSH(arena, &starts, setup);
    }
    if (usual->start.count <= MOST_SAMPLE_ENTRIES && eval_holds(given, usual->scene))
        LIST_PUSH(arena, &starts, usual);
    return starts;
}

static mpz_srcptr within(const Param *param, mpz_srcptr value) {
    if (param->min && mpz_cmp(value, param->min) < 0)
        return param->min;
    return param->max && mpz_cmp(value, param->max) > 0 ? param->max : value;
}

static mpz_srcptr some_value(Arena *arena, const Param *param, mpz_srcptr near, int64_t offset) {
    mpz_t value;
    mpz_init_set_si(value, offset);
    if (near && mpz_cmpabs_ui(near, LARGEST_USUAL) <= 0)
        mpz_add(value, value, near);
    else if (param->min && mpz_sgn(param->min) > 0)
        mpz_add(value, value, param->min);
    mpz_srcptr result = arena_integer(arena, within(param, value));
    mpz_clear(value);
    return result;
}

// The first few are of a size that is pleasant to read.
const Setup *sample_some_start(Arena *arena, const Game *game, const Setup *usual, size_t round,
                               Random *random) {
    const Binding *params = NULL;
    bool is_near = round % 3 == 2;
    for (size_t i = game->params.count; i-- > 0;) {
        const Param *param = &game->params.items[i];
        mpz_srcptr near = usual ? binding_find(usual->params, param->name) : param->usual;
        int64_t offset = is_near     ? random_between(random, -3, 3)
                         : round < 2 ? 4 + (int64_t)(i + 4 * round)
                                     : random_between(random, 0, SMALL_RANGE);
        params = binding_add(arena, params, param->name,
                             some_value(arena, param, is_near ? near : NULL, offset));
    }
    return setup_from_values(arena, game, params, NULL, NULL);
}

static bool starts_with_negative(const Setup *setup) {
    for (size_t i = 0; i < setup->start.count; i++)
        if (mpz_sgn(setup->start.values[i]) < 0)
            return true;
    return false;
}

Board sample_near_board(Arena *arena, const Setup *setup, const Board *board, Random *random) {
    IntegerList values = board_entries(arena, board);
    int64_t first = random_between(random, -3, 3);
    const int64_t changes[] = {first,
                               random_below(random, 2) ? -first : random_between(random, -3, 3)};
    mpz_t value;
    mpz_init(value);
    for (size_t i = 0; values.count > 0 && i < COUNT_OF(changes); i++) {
        mpz_srcptr *entry = &values.items[random_below(random, values.count)];
        integer_set(value, changes[i]);
        mpz_add(value, value, *entry);
        if (mpz_sgn(value) >= 0 || starts_with_negative(setup))
            *entry = arena_integer(arena, value);
    }
    mpz_clear(value);
    return board_of(arena, setup->game, &values);
}

Board sample_any_board(Arena *arena, const Setup *setup, Random *random) {
    const Game *game = setup->game;
    bool has_negative = starts_with_negative(setup);
    int64_t largest = random_between(random, 1, 12);
    size_t count = game_has_loose_entries(game) ? game->counters.count + 1 + random_below(random, 5)
                                                : setup->start.count;
    IntegerList values = {0};
    while (values.count < count) {
        int64_t value = random_between(random, has_negative ? -largest : 0, largest);
        LIST_PUSH(arena, &values, arena_int(arena, value));
    }
    return board_of(arena, game, &values);
}

const char *sample_lasting_params(Arena *arena, const Setup *setup) {
    const Game *game = setup->game;
    StringList settings = {0};
    for (const Binding *at = setup->params; at; at = at->next) {
        if (game_rules_mention(game, at->name) ||
            (game->goal && expr_mentions(game->goal, at->name))) {
            LIST_PUSH(arena, &settings,
                      arena_format(arena, "%s = %s", at->name, arena_decimal(arena, at->value)));
        }
    }
    return settings.count > 0 ? text_series(arena, &settings, "and") : NULL;
}
