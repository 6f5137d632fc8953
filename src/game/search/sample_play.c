// Real boards and moves, from short random plays.
#include "game/search/sample.h"

#include "base/job.h"
#include "game/rules/legal.h"
#include "logic/values/print.h"

enum { MOST_BITS = 128, VALUE_BITS = 40, PLAYS_EACH = 2, MOST_LAID_OUT = 200000 };

typedef struct {
    Arena *arena;
    size_t most_moves;
    bool any_size;
    Random random;
    Snapshots found;
} Sampler;

static Sampler sampler_of(Arena *arena, bool any_size) {
    return (Sampler){arena, .most_moves = any_size ? 25 : 24, .any_size = any_size, .random = {1}};
}

static bool is_handy(const Setup *setup, const Board *board) {
    const size_t most = MOST_SAMPLE_ENTRIES + setup->game->counters.count;
    for (size_t i = 0; i < board->count && i <= most; i++)
        if (mpz_sizeinbase(board->values[i], 2) > MOST_BITS)
            return false;
    return board->count <= most;
}

static Snapshot resting(Arena *arena, const Setup *setup, const Board *board) {
    return (Snapshot){setup, *board, .scene = board_scene(arena, setup, board, NULL)};
}

static void play(Sampler *sampler, const Setup *setup) {
    Arena *arena = sampler->arena;
    Snapshots *found = &sampler->found;
    const Board *board = &setup->start;
    while (board->moves < sampler->most_moves && (sampler->any_size || is_handy(setup, board))) {
        if (board == &setup->start)
            LIST_PUSH(arena, &found->starts, resting(arena, setup, board));
        Move move;
        if (!legal_random(arena, setup, board, &sampler->random, &move, NULL))
            return;
        if (!move.rule) {
            LIST_PUSH(arena, &found->ends, resting(arena, setup, board));
            return;
        }
        Board *after = ARENA_NEW(arena, Board);
        if (!move_apply(arena, setup, board, &move, after, NULL))
            return;
        const Scene *scene = move_scene(arena, setup, board, &move, after);
        LIST_PUSH(arena, &found->moves, (Snapshot){setup, *board, move, after, scene});
        board = after;
    }
}

Snapshots snapshots_from_each(Arena *arena, const Setups *starts) {
    Sampler sampler = sampler_of(arena, true);
    for (size_t i = 0; i < starts->count * PLAYS_EACH; i++)
        play(&sampler, starts->items[i / PLAYS_EACH]);
    return sampler.found;
}

Snapshots snapshots_from_one(Arena *arena, const Setup *setup, size_t plays) {
    Sampler sampler = sampler_of(arena, false);
    for (size_t round = 0; round < plays; round++)
        play(&sampler, setup);
    return sampler.found;
}

Snapshots snapshots_from_many(Arena *arena, const Game *game, const Setup *usual, size_t plays) {
    Sampler sampler = sampler_of(arena, false);
    size_t laid_out = 0;
    for (size_t round = 0; round < plays && laid_out < MOST_LAID_OUT && job_spend(1); round++) {
        const Setup *setup = sample_some_start(arena, game, usual, round, &sampler.random);
        laid_out += setup ? setup->start.count : 0;
        if (setup)
            play(&sampler, setup);
    }
    return sampler.found;
}

const char *sample_value(Arena *arena, const Expr *expr, const Scene *scene) {
    if (expr_is_claim(expr)) {
        bool holds = false;
        if (eval_claim(expr, scene, &holds, NULL) != EVAL_OK)
            return NULL;
        return holds ? "true" : "false";
    }
    return print_term_value(arena, expr, scene, NULL);
}

bool value_in(const Expr *term, const Scene *scene, int64_t *value) {
    mpz_t exact;
    mpz_init(exact);
    bool fits = eval_integer(term, scene, exact, NULL) == EVAL_OK &&
                mpz_sizeinbase(exact, 2) <= VALUE_BITS && integer_fits(exact);
    *value = fits ? integer_get(exact) : 0;
    mpz_clear(exact);
    return fits;
}
