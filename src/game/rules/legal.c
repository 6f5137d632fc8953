#include "game/rules/legal.h"

#include "base/job.h"
#include "base/memo.h"
#include "game/rules/kind.h"

enum {
    STEPS_PER_CANDIDATE = 40,  // of the evaluator, on average
    SPANS_FOR_A_CANDIDATE = 2, // that take as long to work out as it takes to try
    SPARE_CANDIDATES = 150,
};

Walk walk_start(Arena *arena, const Setup *setup, const Board *board, size_t budget,
                MoveVisitor *visit, void *context) {
    const Scene *scene = board_scene(arena, setup, board, NULL);
    // However small the budget, there are steps enough for a few sums over the whole bag.
    uint64_t units = budget < SIZE_MAX / 4 / STEPS_PER_CANDIDATE
                         ? (uint64_t)budget + board->count + SPARE_CANDIDATES
                         : INT64_MAX / STEPS_PER_CANDIDATE;
    return (Walk){.setup = setup,
                  .board = board,
                  .part = board_without_counters(setup->game, board),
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

void walk_assign(Walk *walk, size_t index, mpz_srcptr value) {
    walk->values[index] = value;
    walk->bindings[index] =
        (Binding){walk->rule->names.items[index], value, scene_with(walk, index)->names};
}

LegalStatus walk_too_many(const Walk *walk) {
    error_set(walk->error, "There are too many possible moves here to try them all.");
    return LEGAL_TOO_MANY;
}

LegalStatus walk_try_move(Walk *walk) {
    Move move = {walk->rule, walk->values, walk->placement};
    bool holds = false;
    const Scene *scene = scene_with(walk, walk->rule->names.count);
    if (eval_claim_within(walk->rule->when, scene, &walk->steps, &holds, walk->error) == EVAL_OK)
        return !holds || walk->visit(walk->context, &move) ? LEGAL_DONE : LEGAL_STOPPED;
    if (walk->steps < 0 || !job_spend(0))
        return walk_too_many(walk);
    move_blame(walk->setup, walk->board, walk->rule, &move, walk->error);
    return LEGAL_FAULT;
}

size_t walk_work(const Walk *walk) {
    return walk->tried + walk->spans / SPANS_FOR_A_CANDIDATE;
}

Spans walk_spans(Arena *arena, Walk *walk, size_t index) {
    Spans spans = bound_spans(arena, walk->rule->bounds[index], scene_with(walk, index));
    walk->spans += spans.count;
    return spans;
}

bool walk_choice_spans(Arena *arena, Walk *walk, size_t index, Spans *spans) {
    const MoveRule *rule = walk->rule;
    *spans = walk_spans(arena, walk, index);
    if (spans->count == 0 || (spans->items[0].low && spans->items[spans->count - 1].high))
        return true;
    const char *name = rule->names.items[index];
    error_set(walk->error, "`when` leaves no end to the choices for %s.", name);
    error_fix(walk->error, "Bound it on every board, with comparisons such as `1 <= %s <= 10`.",
              name);
    return move_blame(walk->setup, walk->board, rule, NULL, walk->error);
}

static LegalStatus walk_from(Walk *walk, size_t index);

bool walk_count(Walk *walk) {
    if (++walk->tried <= walk->budget && job_spend(1))
        return true;
    walk_too_many(walk);
    return false;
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
        walk_assign(walk, index, value);
        status = walk_count(walk) ? walk_from(walk, index + 1) : LEGAL_TOO_MANY;
        if (tried == walk->ends)
            skip_middle(walk, span, value);
        mpz_add_ui(value, value, 1);
    }
    mpz_clear(value);
    return status;
}

static LegalStatus walk_from(Walk *walk, size_t index) {
    if (index == walk->rule->names.count)
        return walk_try_move(walk);
    Arena *scratch = arena_new();
    Spans spans;
    LegalStatus status = walk_choice_spans(scratch, walk, index, &spans) ? LEGAL_DONE : LEGAL_FAULT;
    for (size_t i = 0; i < spans.count && status == LEGAL_DONE; i++)
        status = walk_integers(walk, index, spans.items[i]);
    arena_free(scratch);
    return status;
}

LegalStatus walk_choices(Walk *walk) {
    return walk_from(walk, walk->rule->take.count);
}

static LegalStatus walk_rules(Walk *walk) {
    const Game *game = walk->setup->game;
    LegalStatus status = LEGAL_DONE;
    for (size_t i = 0; i < game->moves.count && status == LEGAL_DONE; i++) {
        walk->rule = &game->moves.items[i];
        if (game_allows(game, walk->rule, board_turn(walk->board)))
            status = game->kind->walk(walk);
    }
    return status;
}

LegalStatus legal_visit_some(const Setup *setup, const Board *board, Selection selection,
                             size_t budget, MoveVisitor *visit, void *context, Error *error) {
    Arena *scratch = arena_new();
    Walk walk = walk_start(scratch, setup, board, budget, visit, context);
    if (selection.part)
        walk.part = *selection.part;
    walk.ends = selection.ends;
    walk.error = error;
    LegalStatus status = walk_rules(&walk);
    if (selection.work)
        *selection.work += walk_work(&walk);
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
    Memo prints; // of the moves so far
    Arena *scratch;
    MoveVisitor *wanted; // may be NULL
    void *context;
} Listing;

// Orders of the same entries come in ascending order, so the one that is kept is the first.
static bool repeats_earlier_move(Listing *listing, const Move *move) {
    if (move->placement ? move->rule->shapes.count < 2 && move->placement->around == 0 &&
                              move->placement->shape->stretches == 0
                        : move->rule->take.count < 2)
        return false;
    arena_clear(listing->scratch);
    void **seen = memo_place(&listing->prints,
                             move_print(listing->scratch, listing->setup, listing->board, move));
    bool repeats = *seen != NULL;
    *seen = listing;
    return repeats;
}

static bool add_to_list(void *context, const Move *move) {
    Listing *listing = context;
    if ((listing->wanted && !listing->wanted(listing->context, move)) ||
        repeats_earlier_move(listing, move))
        return true;
    if (listing->moves->count >= listing->most)
        return false;
    LIST_PUSH(listing->arena, listing->moves, move_copy(listing->arena, move));
    return true;
}

LegalStatus legal_list_some(Arena *arena, const Setup *setup, const Board *board, size_t most,
                            MoveVisitor *wanted, void *context, MoveList *moves, Error *error) {
    *moves = (MoveList){0};
    Listing listing = {arena,       setup,  board,  most, moves, {.arena = arena_new()},
                       arena_new(), wanted, context};
    LegalStatus status =
        legal_visit(setup, board, LEGAL_USUAL_BUDGET + board->count, add_to_list, &listing, error);
    arena_free(listing.prints.arena);
    arena_free(listing.scratch);
    return status;
}

LegalStatus legal_list(Arena *arena, const Setup *setup, const Board *board, size_t most,
                       MoveList *moves, Error *error) {
    return legal_list_some(arena, setup, board, most, NULL, NULL, moves, error);
}
