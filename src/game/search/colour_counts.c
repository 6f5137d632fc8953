#include "game/search/colour_counts.h"

#include <stdlib.h>
#include <string.h>

#include "base/job.h"
#include "base/memo.h"
#include "base/text.h"
#include "game/rules/layout.h"
#include "game/rules/legal.h"
#include "game/search/footprints.h"

enum {
    MOST_VALUES = 4,
    BARRED = MOST_VALUES,
    MOST_LOOKS = 200000,
    MOST_STEPS = 1000000,
    MOST_TOUCHES = 64
};

// What a move does to one place: for each value, the new one, or BARRED.
typedef struct {
    uint8_t tint;
    uint8_t becomes[MOST_VALUES];
} Touch;

typedef struct {
    MoveSort sort;
    LIST(Touch) touches; // in order, so that like ones stand together
} Pattern;

typedef struct {
    uint16_t of[MOST_TINTS + 1][MOST_VALUES];
} Counts;

typedef struct {
    Arena *arena;
    const Setup *setup;
    const Colouring *colouring;
    IntegerList values;
    bool suits;
    LIST(Pattern) patterns;
    Counts start;
    // What the goal needs: bounds on the counts, and claims that do not speak of places.
    Counts least;
    Counts most;
    ExprList claims;
} Reckoning;

static uint8_t number_of(Reckoning *work, mpz_srcptr value) {
    for (size_t i = 0; i < work->values.count; i++)
        if (mpz_cmp(work->values.items[i], value) == 0)
            return (uint8_t)i;
    work->suits &= work->values.count < MOST_VALUES;
    if (!work->suits)
        return 0;
    LIST_PUSH(work->arena, &work->values, arena_integer(work->arena, value));
    return (uint8_t)(work->values.count - 1);
}

static int compare_touches(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Touch));
}

static Touch *add_touch(Reckoning *work, Pattern *pattern, Square square) {
    Touch touch = {.tint = (uint8_t)colouring_tint(work->setup, work->colouring, square)};
    memset(touch.becomes, BARRED, sizeof touch.becomes);
    LIST_PUSH(work->arena, &pattern->sort.example, square);
    LIST_PUSH(work->arena, &pattern->touches, touch);
    pattern->sort.touched[touch.tint]++;
    return &pattern->touches.items[pattern->touches.count - 1];
}

static bool add_pattern(Reckoning *work, Pattern pattern) {
    size_t count = pattern.touches.count;
    work->suits &= count <= MOST_TOUCHES;
    if (count == 0)
        return work->suits;
    qsort(pattern.touches.items, count, sizeof(Touch), compare_touches);
    size_t at = 0;
    while (at < work->patterns.count && (work->patterns.items[at].touches.count != count ||
                                         memcmp(work->patterns.items[at].touches.items,
                                                pattern.touches.items, count * sizeof(Touch)) != 0))
        at++;
    if (at == work->patterns.count)
        LIST_PUSH(work->arena, &work->patterns, pattern);
    work->patterns.items[at].sort.placements++;
    return work->suits && job_spend(at);
}

static bool add_placement(Reckoning *work, const Placement *placement) {
    const Shape *shape = placement->shape;
    SquareList squares = placement_squares(work->arena, placement);
    Pattern pattern = {0};
    for (size_t i = 0; i < squares.count; i++)
        add_touch(work, &pattern, squares.items[i])
            ->becomes[number_of(work, shape->take.items[i].term->number)] =
            number_of(work, shape->put.items[i].term->number);
    return add_pattern(work, pattern);
}

static bool is_of_numbers(const Shape *shape) {
    bool plain = shape->take.count == shape->put.count && shape->stretches == 0;
    for (size_t i = 0; i < shape->take.count && plain; i++)
        plain = shape->take.items[i].kind == SHAPE_TERM &&
                shape->put.items[i].term->kind == EXPR_NUMBER;
    return plain;
}

static bool add_shape(Reckoning *work, const Shape *shape, uint64_t *looks) {
    Footprints all = {0};
    bool suits = is_of_numbers(shape) &&
                 footprints_add(work->arena, work->setup, &work->setup->start, shape, looks, &all);
    for (size_t i = 0; i < all.count && suits; i++)
        suits = add_placement(work, &all.items[i].placement);
    return suits;
}

static bool add_region(void *context, const Move *move) {
    Reckoning *work = context;
    const Setup *setup = work->setup;
    if (move->rule->change.count == 0)
        return true;
    Arena *scratch = arena_new();
    Scene *scene = move_scene(scratch, setup, &setup->start, move, NULL);
    const char *name = game_old_value_name(setup->game, move->rule);
    Binding old = {name, NULL, scene->names};
    scene->names = name ? &old : scene->names;
    Pattern pattern = {0};
    for (size_t entry = 0; entry < setup->start.count && work->suits; entry++) {
        uint8_t becomes[MOST_VALUES] = {BARRED, BARRED, BARRED, BARRED};
        bool changes = false;
        scene->place = geometry_square(setup->geometry, entry);
        for (size_t i = 0; i < work->values.count && work->suits; i++) {
            mpz_srcptr value = NULL;
            old.value = work->values.items[i];
            work->suits &= layout_case(scratch, &move->rule->change, scene, &value, NULL);
            becomes[i] = value && work->suits ? number_of(work, value) : (uint8_t)i;
            changes |= becomes[i] != i;
        }
        if (changes)
            memcpy(add_touch(work, &pattern, scene->place)->becomes, becomes, sizeof becomes);
    }
    arena_free(scratch);
    return add_pattern(work, pattern);
}

// A shape's `when` is ignored, which only lets more moves in.
static void find_patterns(Reckoning *work) {
    const Setup *setup = work->setup;
    uint64_t looks = MOST_LOOKS;
    bool has_region = false;
    for (size_t i = 0; i < setup->game->moves.count; i++) {
        const MoveRule *rule = &setup->game->moves.items[i];
        for (size_t j = 0; j < rule->shapes.count; j++)
            work->suits = work->suits && add_shape(work, &rule->shapes.items[j], &looks);
        for (size_t j = 0; j < rule->change.count; j++)
            work->suits &= reads_no_entry(rule->when) &&
                           reads_no_entry(rule->change.items[j].claim) &&
                           reads_no_entry(rule->change.items[j].value);
        has_region |= rule->change.count > 0;
    }
    if (has_region && work->suits)
        work->suits =
            legal_visit(setup, &setup->start, MOST_LOOKS, add_region, work, NULL) == LEGAL_DONE &&
            work->suits;
}

static bool speaks_of_places(const Expr *expr) {
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (speaks_of_places(expr->arg[i]))
            return true;
    return expr->kind >= EXPR_INDEX && expr->kind <= EXPR_BESIDE;
}

// False only if this part of the goal forbids the value at the scene's place.
static bool allows(Arena *arena, const Expr *part, Scene scene, size_t entry, mpz_srcptr value) {
    bool holds = true;
    if (part->kind == EXPR_BAG_ALL && reads_no_entry(part->arg[0])) {
        scene.names = binding_add(arena, scene.names, part->name, value);
        return eval_claim(part->arg[0], &scene, &holds, NULL) != EVAL_OK || holds;
    }
    const Expr *cell = part->arg[0];
    if (part->kind != EXPR_EQUAL || cell->kind != EXPR_CELL)
        return true;
    const Expr *terms[] = {cell->arg[0], cell->arg[expr_arity(cell) - 1], part->arg[1]};
    mpz_srcptr known[COUNT_OF(terms)] = {0};
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (expr_has_board_term(terms[i]) ||
            !layout_work_out(arena, terms[i], &scene, &known[i], NULL) || !integer_fits(known[i]))
            return true;
    return geometry_entry(scene.geometry, scene.bag_count, integer_get(known[0]),
                          integer_get(known[1])) != entry ||
           mpz_cmp(known[2], value) == 0;
}

static void read_start_and_goal(Reckoning *work) {
    const Setup *setup = work->setup;
    ExprList parts = {0};
    expr_split(work->arena, setup->game->goal, EXPR_AND, &parts);
    for (size_t i = 0; i < parts.count; i++)
        if (!speaks_of_places(parts.items[i]))
            LIST_PUSH(work->arena, &work->claims, parts.items[i]);
    Arena *scratch = arena_new();
    for (size_t entry = 0; entry < setup->start.count; entry++) {
        Scene scene = *setup->scene;
        scene.place = geometry_square(setup->geometry, entry);
        size_t tint = colouring_tint(setup, work->colouring, scene.place), allowed = 0, only = 0;
        work->start.of[tint][number_of(work, setup->start.values[entry])]++;
        for (size_t value = 0; value < work->values.count; value++) {
            bool may = true;
            for (size_t i = 0; i < parts.count && may; i++)
                may = allows(scratch, parts.items[i], scene, entry, work->values.items[value]);
            if (may)
                work->most.of[tint][value]++;
            allowed += may;
            only = may ? value : only;
        }
        if (allowed == 1)
            work->least.of[tint][only]++;
        arena_clear(scratch);
    }
    arena_free(scratch);
}

typedef struct {
    const Reckoning *work;
    Memo seen;
    LIST(Counts) waiting;
    mpz_srcptr *entries; // room for a board
    uint64_t steps;
} CountSearch;

static bool may_be_goal(CountSearch *search, const Counts *counts) {
    const Reckoning *work = search->work;
    for (size_t tint = TINT_LIGHT; tint <= MOST_TINTS; tint++)
        for (size_t value = 0; value < MOST_VALUES; value++)
            if (counts->of[tint][value] < work->least.of[tint][value] ||
                counts->of[tint][value] > work->most.of[tint][value])
                return false;
    Scene scene = {.names = work->setup->params, .bag = search->entries};
    for (size_t tint = TINT_LIGHT; tint <= MOST_TINTS; tint++)
        for (size_t value = 0; value < work->values.count; value++)
            for (size_t copy = 0; copy < counts->of[tint][value]; copy++)
                search->entries[scene.bag_count++] = work->values.items[value];
    search->steps += scene.bag_count / 8;
    bool holds = true;
    for (size_t i = 0; i < work->claims.count && holds; i++)
        holds = eval_claim(work->claims.items[i], &scene, &holds, NULL) != EVAL_OK || holds;
    return holds;
}

static void meet(CountSearch *search, const Counts *counts) {
    // Two letters for each count, neither of them the 0 that would end the text.
    char key[sizeof *counts + 1] = {0};
    for (size_t tint = 0, at = 0; tint <= MOST_TINTS; tint++) {
        for (size_t value = 0; value < search->work->values.count; value++) {
            key[at++] = (char)(1 + counts->of[tint][value] % 100);
            key[at++] = (char)(1 + counts->of[tint][value] / 100);
        }
    }
    void **seen = memo_place(&search->seen, key);
    if (!*seen)
        LIST_PUSH(search->seen.arena, &search->waiting, *counts);
    *seen = search;
}

// `left` is what the touches from `next` on may still take. Like touches take ascending values.
static void apply(CountSearch *search, const Pattern *pattern, size_t next, size_t from,
                  Counts *left, Counts *after) {
    if (++search->steps > MOST_STEPS)
        return;
    if (next == pattern->touches.count) {
        meet(search, after);
        return;
    }
    const Touch *touch = &pattern->touches.items[next];
    bool repeats = next > 0 && compare_touches(touch, touch - 1) == 0;
    for (size_t value = repeats ? from : 0; value < MOST_VALUES; value++) {
        if (touch->becomes[value] == BARRED || left->of[touch->tint][value] == 0)
            continue;
        uint16_t *row = after->of[touch->tint];
        left->of[touch->tint][value]--;
        row[value]--;
        row[touch->becomes[value]]++;
        apply(search, pattern, next + 1, value, left, after);
        row[touch->becomes[value]]--;
        row[value]++;
        left->of[touch->tint][value]++;
    }
}

// With only the first few patterns.
static ColourVerdict search_counts(const Reckoning *work, size_t patterns) {
    Arena *arena = arena_new();
    CountSearch search = {.work = work,
                          .seen = {.arena = arena},
                          .entries = ARENA_ARRAY(arena, mpz_srcptr, work->setup->start.count)};
    ColourVerdict verdict = COLOURS_SETTLE;
    meet(&search, &work->start);
    while (search.waiting.count > 0 && verdict == COLOURS_SETTLE) {
        Counts left = search.waiting.items[--search.waiting.count], after = left;
        uint64_t before = search.steps;
        if (may_be_goal(&search, &left))
            verdict = COLOURS_FAIL;
        for (size_t i = 0; i < patterns && verdict == COLOURS_SETTLE; i++)
            apply(&search, &work->patterns.items[i], 0, 0, &left, &after);
        if (verdict == COLOURS_SETTLE &&
            (search.steps > MOST_STEPS || !job_spend(search.steps - before)))
            verdict = COLOURS_UNCLEAR;
    }
    arena_free(arena);
    return verdict;
}

static int compare_patterns(const void *a, const void *b) {
    const Pattern *one = a, *other = b;
    if (one->sort.placements != other->sort.placements)
        return one->sort.placements > other->sort.placements ? -1 : 1;
    if (one->touches.count != other->touches.count)
        return one->touches.count < other->touches.count ? -1 : 1;
    return memcmp(one->touches.items, other->touches.items, one->touches.count * sizeof(Touch));
}

// The first sort that is enough to make it fail, with all that are commoner.
static const MoveSort *find_spoiler(const Reckoning *work, const ColourTrial *trial) {
    size_t low = 1, high = work->patterns.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (search_counts(work, middle) == COLOURS_FAIL)
            high = middle;
        else
            low = middle + 1;
    }
    const MoveSort *sorts = trial->sorts.items;
    while (high > 1 &&
           memcmp(sorts[high - 1].touched, sorts[0].touched, sizeof sorts->touched) == 0)
        high--;
    return high > 1 ? &sorts[high - 1] : NULL;
}

bool colours_try(Arena *arena, const Setup *setup, const Colouring *colouring, ColourTrial *trial,
                 Error *error) {
    const Game *game = setup->game;
    Reckoning work = {.arena = arena,
                      .setup = setup,
                      .colouring = colouring,
                      .suits = game->goal && game_has_places(game) && game->counters.count == 0 &&
                               setup->start.count <= MOST_PICTURE_CELLS};
    for (size_t i = 0; i < setup->start.count && work.suits; i++)
        number_of(&work, setup->start.values[i]);
    // A region may bring in a value that the moves before it were not asked about.
    for (size_t known = SIZE_MAX; work.suits && known != work.values.count;) {
        known = work.values.count;
        work.patterns.count = 0;
        find_patterns(&work);
    }
    if (!work.suits) {
        error_set(error, "A colouring of this game cannot be judged.");
        error_fix(error,
                  "It needs a row, ring or grid with a goal, no counters and at most %d values. A "
                  "shape may take and put only numbers, and a region may not look at other places.",
                  MOST_VALUES);
        return false;
    }
    read_start_and_goal(&work);
    if (work.patterns.count > 1)
        qsort(work.patterns.items, work.patterns.count, sizeof(Pattern), compare_patterns);
    *trial = (ColourTrial){.verdict = search_counts(&work, work.patterns.count)};
    for (size_t i = 0; i < work.patterns.count; i++)
        LIST_PUSH(arena, &trial->sorts, work.patterns.items[i].sort);
    if (trial->verdict == COLOURS_FAIL && trial->sorts.count > 1)
        trial->spoiler = find_spoiler(&work, trial);
    return true;
}
