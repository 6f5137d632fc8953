#include "game/rules/legal.h"

#include <limits.h>

#include "base/limits.h"
#include "base/pulse.h"
#include "base/text.h"

enum {
    STEPS_PER_CANDIDATE = 40,  // of the evaluator, on average
    SPANS_FOR_A_CANDIDATE = 2, // that take as long to work out as it takes to try
    CANDIDATES_PER_PULSE = 1 << 14,
    SMALL_BAG = 12,       // quicker to try every entry than to work out a bound
    FEW_CANDIDATES = 150, // a random move is picked from all of them
    RANDOM_TRIES = 200,
};

static const char TOO_MANY[] = "There are too many possible moves here to try them all.";

// Gives a rule's names their values, one name after another.
typedef struct {
    const Setup *setup;
    const Board *board;
    const Board *part; // the entries that may be taken
    size_t ends;       // unless it is 0, how many choices to try at each end of a range
    const MoveRule *rule;
    Scene scene;
    const Binding *board_names;
    Binding bindings[LIMIT_MOVE_NAMES];
    mpz_srcptr values[LIMIT_MOVE_NAMES];
    size_t tried;
    size_t spans; // of candidates, that have been worked out
    size_t budget;
    int64_t steps;
    MoveVisitor *visit;
    void *context;
    Error *error;
} Walk;

static Walk start_walk(Arena *arena, const Setup *setup, const Board *board, size_t budget,
                       MoveVisitor *visit, void *context) {
    const Scene *scene = board_scene(arena, setup, board, NULL);
    // However small the budget, there are steps enough for a few sums over the whole bag.
    size_t units = budget < INT64_MAX / 4 / STEPS_PER_CANDIDATE
                       ? budget + board->count + FEW_CANDIDATES
                       : INT64_MAX / STEPS_PER_CANDIDATE;
    return (Walk){.setup = setup,
                  .board = board,
                  .part = board,
                  .visit = visit,
                  .context = context,
                  .scene = *scene,
                  .board_names = scene->names,
                  .budget = budget,
                  .steps = (int64_t)units * STEPS_PER_CANDIDATE};
}

// The scene in which the first `count` names have their values.
static const Scene *scene_with(Walk *walk, size_t count) {
    walk->scene.names = count > 0 ? &walk->bindings[count - 1] : walk->board_names;
    return &walk->scene;
}

static void assign(Walk *walk, size_t index, mpz_srcptr value) {
    walk->values[index] = value;
    walk->bindings[index] =
        (Binding){walk->rule->names.items[index], value, scene_with(walk, index)->names};
}

static LegalStatus too_many(const Walk *walk) {
    error_set(walk->error, "%s", TOO_MANY);
    return LEGAL_TOO_MANY;
}

bool legal_gave_up(const Error *error) {
    return same_text(error->cause, TOO_MANY);
}

static LegalStatus try_move(Walk *walk) {
    Move move = {walk->rule, walk->values};
    bool holds = false;
    const Scene *scene = scene_with(walk, walk->rule->names.count);
    if (eval_claim_within(walk->rule->when, scene, &walk->steps, &holds, walk->error) == EVAL_OK)
        return !holds || walk->visit(walk->context, &move) ? LEGAL_DONE : LEGAL_STOPPED;
    if (walk->steps < 0)
        return too_many(walk);
    move_blame(walk->setup, walk->board, walk->rule, &move, walk->error);
    return LEGAL_FAULT;
}

// Whether the bag still has the entry at `position`, the first of its value, for this name.
static bool is_left(const Walk *walk, size_t index, size_t position) {
    const Board *bag = walk->part;
    size_t next = position;
    for (size_t i = 0; i < index; i++)
        next += mpz_cmp(walk->values[i], bag->values[position]) == 0;
    return next < bag->count && mpz_cmp(bag->values[next], bag->values[position]) == 0;
}

// The first entry above a value, searching from `from` on.
static size_t find_above(const Board *bag, size_t from, mpz_srcptr value) {
    if (from == bag->count || mpz_cmp(bag->values[from], value) > 0)
        return from;
    size_t high = bag->count;
    while (from < high) {
        size_t middle = from + (high - from) / 2;
        if (mpz_cmp(bag->values[middle], value) <= 0)
            from = middle + 1;
        else
            high = middle;
    }
    return from;
}

typedef struct {
    size_t from;
    size_t to;
} Positions;

static Positions positions_in(const Board *bag, Span span) {
    size_t from = span.low ? board_find(bag, span.low) : 0;
    return (Positions){from, span.high ? find_above(bag, from, span.high) : bag->count};
}

// False, with an error, if the choices have no end.
static bool find_candidates(Arena *arena, Walk *walk, size_t index, Spans *spans) {
    const MoveRule *rule = walk->rule;
    bool takes = index < rule->take.count;
    bool unbounded = takes && walk->part->count <= SMALL_BAG;
    *spans = bound_spans(arena, unbounded ? &(Bound){.kind = BOUND_ANY} : rule->bounds[index],
                         scene_with(walk, index));
    walk->spans += unbounded ? 0 : spans->count;
    if (takes || spans->count == 0 || (spans->items[0].low && spans->items[spans->count - 1].high))
        return true;
    const char *name = rule->names.items[index];
    error_set(walk->error, "`when` leaves no end to the choices for %s.", name);
    error_fix(walk->error, "Bound it on every board, with comparisons such as `1 <= %s <= 10`.",
              name);
    return move_blame(walk->setup, walk->board, rule, NULL, walk->error);
}

static LegalStatus walk_from(Walk *walk, size_t index);

static LegalStatus try_value(Walk *walk, size_t index, mpz_srcptr value) {
    if (++walk->tried > walk->budget ||
        (walk->tried % CANDIDATES_PER_PULSE == 0 && !pulse("moves", walk->tried)))
        return too_many(walk);
    assign(walk, index, value);
    return walk_from(walk, index + 1);
}

static LegalStatus walk_entries(Walk *walk, size_t index, Span span) {
    const Board *bag = walk->part;
    Positions range = positions_in(bag, span);
    LegalStatus status = LEGAL_DONE;
    for (size_t at = range.from; at < range.to && status == LEGAL_DONE;
         at = find_above(bag, at + 1, bag->values[at]))
        if (is_left(walk, index, at))
            status = try_value(walk, index, bag->values[at]);
    return status;
}

static void skip_middle(const Walk *walk, Span span, mpz_ptr value) {
    mpz_add_ui(value, value, walk->ends);
    if (mpz_cmp(value, span.high) < 0)
        mpz_set(value, span.high);
    mpz_sub_ui(value, value, walk->ends);
}

static LegalStatus walk_integers(Walk *walk, size_t index, Span span) {
    LegalStatus status = LEGAL_DONE;
    mpz_t value;
    mpz_init_set(value, span.low);
    for (size_t tried = 1; status == LEGAL_DONE && mpz_cmp(value, span.high) <= 0; tried++) {
        status = try_value(walk, index, value);
        if (tried == walk->ends)
            skip_middle(walk, span, value);
        mpz_add_ui(value, value, 1);
    }
    mpz_clear(value);
    return status;
}

static LegalStatus walk_from(Walk *walk, size_t index) {
    if (index == walk->rule->names.count)
        return try_move(walk);
    Arena *scratch = arena_new();
    Spans spans;
    LegalStatus status = find_candidates(scratch, walk, index, &spans) ? LEGAL_DONE : LEGAL_FAULT;
    for (size_t i = 0; i < spans.count && status == LEGAL_DONE; i++)
        status = index < walk->rule->take.count ? walk_entries(walk, index, spans.items[i])
                                                : walk_integers(walk, index, spans.items[i]);
    arena_free(scratch);
    return status;
}

static LegalStatus walk_rules(Walk *walk) {
    const Game *game = walk->setup->game;
    LegalStatus status = LEGAL_DONE;
    for (size_t i = 0; i < game->moves.count && status == LEGAL_DONE; i++) {
        walk->rule = &game->moves.items[i];
        if (walk->rule->take.count <= walk->part->count)
            status = walk_from(walk, 0);
    }
    return status;
}

LegalStatus legal_visit_some(const Setup *setup, const Board *board, Selection selection,
                             size_t budget, MoveVisitor *visit, void *context, Error *error) {
    Arena *scratch = arena_new();
    Walk walk = start_walk(scratch, setup, board, budget, visit, context);
    walk.part = selection.part ? selection.part : board;
    walk.ends = selection.ends;
    walk.error = error;
    LegalStatus status = walk_rules(&walk);
    if (selection.work)
        *selection.work += walk.tried + walk.spans / SPANS_FOR_A_CANDIDATE;
    arena_free(scratch);
    return status;
}

LegalStatus legal_visit(const Setup *setup, const Board *board, size_t budget, MoveVisitor *visit,
                        void *context, Error *error) {
    return legal_visit_some(setup, board, (Selection){0}, budget, visit, context, error);
}

typedef struct {
    Arena *arena;
    const Setup *setup;
    const Board *board;
    size_t most;
    MoveList *moves;
} Listing;

static bool repeats_earlier_order(const Listing *listing, const Move *move) {
    if (move->rule->take.count < 2)
        return false;
    Arena *scratch = arena_new();
    MoveList orders = move_orders(scratch, move);
    Board own = {.values = move->values, .count = move->rule->take.count};
    bool repeats = false;
    for (size_t i = 0; i < orders.count && !repeats; i++) {
        const Move *other = &orders.items[i];
        if (board_compare(&own, &(Board){.values = other->values, .count = own.count}) == 0)
            break;
        repeats = move_is_legal(listing->setup, listing->board, other, NULL) &&
                  move_same(listing->setup, listing->board, move, other);
    }
    arena_free(scratch);
    return repeats;
}

static bool add_to_list(void *context, const Move *move) {
    Listing *listing = context;
    if (repeats_earlier_order(listing, move))
        return true;
    if (listing->moves->count >= listing->most)
        return false;
    LIST_PUSH(listing->arena, listing->moves, move_copy(listing->arena, move));
    return true;
}

LegalStatus legal_list(Arena *arena, const Setup *setup, const Board *board, size_t most,
                       MoveList *moves, Error *error) {
    *moves = (MoveList){0};
    Listing listing = {arena, setup, board, most, moves};
    return legal_visit(setup, board, LEGAL_USUAL_BUDGET + board->count, add_to_list, &listing,
                       error);
}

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

static bool guess_value(Arena *arena, Walk *walk, size_t index, Random *random) {
    Spans spans;
    if (!find_candidates(arena, walk, index, &spans) || spans.count == 0)
        return false;
    Span span = spans.items[random_below(random, spans.count)];
    if (index >= walk->rule->take.count) {
        assign(walk, index, random_in(arena, random, span));
        return true;
    }
    Positions range = positions_in(walk->board, span);
    if (range.from == range.to)
        return false;
    assign(walk, index,
           walk->board->values[range.from + random_below(random, range.to - range.from)]);
    return is_left(walk, index, board_find(walk->board, walk->values[index]));
}

// Tries candidates at random until one is legal.
static void guess_move(const Setup *setup, const Board *board, Lottery *lottery) {
    const Game *game = setup->game;
    Arena *scene_arena = arena_new();
    Arena *scratch = arena_new();
    Walk walk = start_walk(scene_arena, setup, board, LEGAL_USUAL_BUDGET, enter_lottery, lottery);
    for (int i = 0; i < RANDOM_TRIES && lottery->seen == 0; i++) {
        walk.rule = &game->moves.items[random_below(lottery->random, game->moves.count)];
        size_t guessed = 0;
        while (guessed < walk.rule->names.count &&
               guess_value(scratch, &walk, guessed, lottery->random))
            guessed++;
        if (guessed == walk.rule->names.count)
            try_move(&walk);
        arena_clear(scratch);
        lottery->work++;
    }
    lottery->work += walk.spans / SPANS_FOR_A_CANDIDATE;
    arena_free(scratch);
    arena_free(scene_arena);
}

// Whether trying a few candidates would plainly not reach the end of them.
static bool has_many_candidates(const Setup *setup, const Board *board) {
    const Game *game = setup->game;
    size_t values = 0;
    for (size_t at = 0; at < board->count && values <= SMALL_BAG; values++)
        at = find_above(board, at + 1, board->values[at]);
    for (size_t i = 0; values > SMALL_BAG && i < game->moves.count; i++) {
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
static bool draw_move(const Setup *setup, const Board *board, Lottery *lottery, Error *error) {
    LegalStatus status = has_many_candidates(setup, board)
                             ? LEGAL_TOO_MANY
                             : hold_lottery(setup, board, FEW_CANDIDATES, lottery, error);
    if (status != LEGAL_TOO_MANY)
        return status != LEGAL_FAULT;
    lottery->seen = 0;
    lottery->enough = 1;
    guess_move(setup, board, lottery);
    if (lottery->move.rule)
        return true;
    status = hold_lottery(setup, board, LEGAL_USUAL_BUDGET + board->count, lottery, error);
    return status == LEGAL_DONE || status == LEGAL_STOPPED;
}

bool legal_any(const Setup *setup, const Board *board, bool *any, Error *error) {
    Lottery lottery = {.arena = arena_new(), .random = &(Random){0}, .enough = 1};
    bool known = draw_move(setup, board, &lottery, error);
    *any = lottery.move.rule != NULL;
    arena_free(lottery.arena);
    return known;
}

bool legal_random_counting(Arena *arena, const Setup *setup, const Board *board, Random *random,
                           Move *move, size_t *work, Error *error) {
    Lottery lottery = {.arena = arena, .random = random, .enough = SIZE_MAX};
    bool known = draw_move(setup, board, &lottery, error);
    *move = lottery.move;
    *work += lottery.work;
    return known;
}

bool legal_random(Arena *arena, const Setup *setup, const Board *board, Random *random, Move *move,
                  Error *error) {
    size_t work = 0;
    return legal_random_counting(arena, setup, board, random, move, &work, error);
}
