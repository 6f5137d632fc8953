#include "tutor/guide/snapshots.h"

#include "game/rules/legal.h"

enum {
    MOST_MOVES = 24,
    MOST_ENTRIES = 40,
    MOST_BITS = 128,
    SMALL_RANGE = 9,
    VALUE_BITS = 40,
    LARGEST_USUAL = 500, // so that listing the moves stays quick
};

bool value_in(const Expr *term, const Scene *scene, int64_t *value) {
    mpz_t exact;
    mpz_init(exact);
    bool fits = eval_integer(term, scene, exact, NULL) == EVAL_OK &&
                mpz_sizeinbase(exact, 2) <= VALUE_BITS && integer_fits(exact);
    *value = fits ? integer_get(exact) : 0;
    mpz_clear(exact);
    return fits;
}

static bool is_handy(const Board *board) {
    for (size_t i = 0; i < board->count && i <= MOST_ENTRIES; i++)
        if (mpz_sizeinbase(board->values[i], 2) > MOST_BITS)
            return false;
    return board->count <= MOST_ENTRIES;
}

static const Board *kept(Arena *arena, Board board) {
    return arena_copy(arena, &board, 1, sizeof board);
}

static Snapshot resting(Arena *arena, const Setup *setup, const Board *board) {
    return (Snapshot){setup, *board, {0}, board_scene(arena, setup, board, NULL)};
}

static void play(Arena *arena, const Setup *setup, Random *random, Snapshots *samples) {
    const Board *board = &setup->start;
    if (is_handy(board))
        LIST_PUSH(arena, &samples->starts, resting(arena, setup, board));
    while (board->moves < MOST_MOVES && is_handy(board)) {
        Move move;
        Board after;
        if (!legal_random(arena, setup, board, random, &move, NULL))
            return;
        if (!move.rule) {
            LIST_PUSH(arena, &samples->ends, resting(arena, setup, board));
            return;
        }
        if (!move_apply(arena, setup, board, &move, &after, NULL))
            return;
        const Board *next = kept(arena, after);
        LIST_PUSH(arena, &samples->moves,
                  (Snapshot){setup, *board, move, move_scene(arena, setup, board, &move, next)});
        board = next;
    }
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

// Two rounds in three are small, and the first few are of a size that is pleasant to read.
static const Setup *some_setup(Arena *arena, const Game *game, const Setup *usual, size_t round,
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

Snapshots snapshots_from_many(Arena *arena, const Game *game, const Setup *usual, size_t plays) {
    Snapshots samples = {0};
    Random random = {1};
    for (size_t round = 0; round < plays; round++) {
        const Setup *setup = some_setup(arena, game, usual, round, &random);
        if (setup)
            play(arena, setup, &random, &samples);
    }
    return samples;
}

Snapshots snapshots_from_one(Arena *arena, const Setup *setup, size_t plays) {
    Snapshots samples = {0};
    Random random = {1};
    for (size_t round = 0; round < plays; round++)
        play(arena, setup, &random, &samples);
    return samples;
}
