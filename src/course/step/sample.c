#include "course/step/sample.h"

#include "base/text.h"
#include "game/rules/legal.h"
#include "logic/values/print.h"

enum { MOST_ENTRIES = 10, MOST_USUAL_ENTRIES = 40, PLAYS_EACH = 2, LONGEST_PLAY = 25 };

const char *sample_value(Arena *arena, const Expr *expr, const Scene *scene) {
    if (expr_is_claim(expr)) {
        bool holds = false;
        if (eval_claim(expr, scene, &holds, NULL) != EVAL_OK)
            return NULL;
        return holds ? "true" : "false";
    }
    return print_term_value(arena, expr, scene, NULL);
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

SampleStarts sample_starts(Arena *arena, const Setup *usual, const Expr *given, size_t most) {
    const Game *game = usual->game;
    SampleStarts starts = {0};
    Random random = {1};
    Error ignored;
    for (size_t round = 0; round < most && game->params.count > 0; round++) {
        const Binding *params = small_params(arena, game, round, &random);
        const Setup *setup = setup_from_values(arena, game, params, NULL, &ignored);
        if (setup && game->has_bag && setup->start.count > MOST_ENTRIES && starts.count > 0)
            break;
        if (setup && setup->start.count <= MOST_USUAL_ENTRIES && eval_holds(given, setup->scene))
            LIST_PUSH(arena, &starts, setup);
    }
    if (usual->start.count <= MOST_USUAL_ENTRIES && eval_holds(given, usual->scene))
        LIST_PUSH(arena, &starts, usual);
    return starts;
}

static void add_play(Arena *arena, const Setup *setup, Random *random, SampleMoves *moves) {
    SampleMove sample = {.setup = setup, .before = setup->start};
    Error ignored;
    while (sample.before.moves < LONGEST_PLAY &&
           legal_random(arena, setup, &sample.before, random, &sample.move, &ignored) &&
           sample.move.rule &&
           move_apply(arena, setup, &sample.before, &sample.move, &sample.after, &ignored)) {
        LIST_PUSH(arena, moves, sample);
        sample.before = sample.after;
    }
}

SampleMoves sample_moves(Arena *arena, const SampleStarts *starts) {
    SampleMoves moves = {0};
    Random random = {1};
    for (size_t i = 0; i < starts->count * PLAYS_EACH; i++)
        add_play(arena, starts->items[i / PLAYS_EACH], &random, &moves);
    return moves;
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
    size_t count = game->has_bag ? 1 + random_below(random, 5) : game->counters.count;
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
