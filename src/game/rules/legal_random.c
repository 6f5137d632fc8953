// Finds one legal move quickly, even where there are too many to list.
#include "game/rules/kind.h"

enum {
    FEW_CANDIDATES = 150, // a random move is picked from all of them
    FEW_VALUES = 12,      // that make no more pairs than that
    RANDOM_TRIES = 200,
};

// Keeps one of the moves that it is shown, each as likely as the others.
typedef struct {
    Arena *arena;
    Random *random;
    size_t seen;
    size_t enough;
    size_t work;
    Move move;
} Lottery;

static bool enter_lottery(void *context, const Move *move) {
    Lottery *lottery = context;
    if (random_below(lottery->random, ++lottery->seen) == 0)
        lottery->move = move_copy(lottery->arena, move);
    return lottery->seen < lottery->enough;
}

static mpz_srcptr random_in(Arena *arena, Random *random, Span span) {
    mpz_t width, value;
    mpz_inits(width, value, NULL);
    mpz_sub(width, span.high, span.low);
    mpz_add_ui(width, width, 1);
    size_t count = mpz_sizeinbase(width, 2) / 64 + 2;
    uint64_t *words = ARENA_ARRAY(arena, uint64_t, count);
    for (size_t i = 0; i < count; i++)
        words[i] = random_next(random);
    mpz_import(value, count, 1, sizeof *words, 0, 0, words);
    mpz_mod(value, value, width);
    mpz_add(value, value, span.low);
    mpz_srcptr kept = arena_integer(arena, value);
    mpz_clears(width, value, NULL);
    return kept;
}

static bool guess_choices(Arena *arena, Walk *walk, Random *random) {
    for (size_t index = walk->rule->take.count; index < walk->rule->names.count; index++) {
        Spans spans;
        if (!walk_choice_spans(arena, walk, index, &spans) || spans.count == 0)
            return false;
        walk_assign(walk, index,
                    random_in(arena, random, spans.items[random_below(random, spans.count)]));
    }
    return true;
}

// Tries candidates at random until one is legal.
static void guess_move(const Setup *setup, const Board *board, Lottery *lottery) {
    const Game *game = setup->game;
    Arena *scene_arena = arena_new();
    Arena *scratch = arena_new();
    Walk walk = walk_start(scene_arena, setup, board, LEGAL_USUAL_BUDGET, enter_lottery, lottery);
    for (int i = 0; i < RANDOM_TRIES && lottery->seen == 0; i++) {
        walk.rule = &game->moves.items[random_below(lottery->random, game->moves.count)];
        if (game_allows(game, walk.rule, board_turn(board)) &&
            game->kind->guess(scratch, &walk, lottery->random) &&
            guess_choices(scratch, &walk, lottery->random))
            walk_try_move(&walk);
        arena_clear(scratch);
        lottery->work++;
    }
    lottery->work += walk_work(&walk);
    arena_free(scratch);
    arena_free(scene_arena);
}

// Whether trying a few candidates would plainly not reach the end of them.
static bool has_many_candidates(const Setup *setup, const Board *board) {
    const Game *game = setup->game;
    size_t values = 0;
    Board bag = board_without_counters(game, board);
    for (size_t at = 0; game_has_loose_entries(game) && at < bag.count && values <= FEW_VALUES;
         values++)
        at = board_find_above(&bag, at + 1, bag.values[at]);
    for (size_t i = 0; values > FEW_VALUES && i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        if (rule->take.count >= 2 && rule->bounds[0]->kind == BOUND_ANY &&
            rule->bounds[1]->kind == BOUND_ANY)
            return true;
    }
    return false;
}

static LegalStatus hold_lottery(const Setup *setup, const Board *board, size_t budget,
                                Lottery *lottery, Error *error) {
    return legal_visit_some(setup, board, (Selection){.work = &lottery->work}, budget,
                            enter_lottery, lottery, error);
}

// Looks at a few candidates in order, then at random ones, and only then at all of them.
static LegalStatus draw_move(const Setup *setup, const Board *board, Lottery *lottery,
                             Error *error) {
    LegalStatus status = has_many_candidates(setup, board)
                             ? LEGAL_TOO_MANY
                             : hold_lottery(setup, board, FEW_CANDIDATES, lottery, error);
    if (status != LEGAL_TOO_MANY)
        return status;
    lottery->seen = 0;
    lottery->enough = 1;
    guess_move(setup, board, lottery);
    if (lottery->move.rule)
        return LEGAL_DONE;
    return hold_lottery(setup, board, LEGAL_USUAL_BUDGET + board->count, lottery, error);
}

LegalStatus legal_draw(Arena *arena, const Setup *setup, const Board *board, Random *random,
                       Move *move, size_t *work, Error *error) {
    Random fixed = {0};
    Lottery lottery = {
        .arena = arena, .random = random ? random : &fixed, .enough = random ? SIZE_MAX : 1};
    LegalStatus status = draw_move(setup, board, &lottery, error);
    *move = lottery.move;
    if (work)
        *work += lottery.work;
    return status == LEGAL_STOPPED ? LEGAL_DONE : status;
}

bool legal_any(const Setup *setup, const Board *board, bool *any, Error *error) {
    Arena *scratch = arena_new();
    Move move;
    bool known = legal_draw(scratch, setup, board, NULL, &move, NULL, error) == LEGAL_DONE;
    *any = move.rule != NULL;
    arena_free(scratch);
    return known;
}

bool legal_random(Arena *arena, const Setup *setup, const Board *board, Random *random, Move *move,
                  Error *error) {
    return legal_draw(arena, setup, board, random, move, NULL, error) == LEGAL_DONE;
}
