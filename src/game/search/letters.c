#include "game/search/letters.h"

#include "base/job.h"
#include "game/search/footprints.h"

enum { MOST_PLACES = 2500, MOST_NAMES = 3, MOST_REWRITES = 40000, MOST_LOOKS = 400000 };

typedef struct {
    const Letter *before;
    const Letter *after;
} Swap;

typedef struct {
    Arena *arena;
    const Setup *setup;
    Letters *letters;
    const MoveRule *rule;
    LIST(Swap) swaps; // of the shape at hand
} Speller;

static bool letter_for(Speller *speller, mpz_srcptr value, Letter *letter) {
    IntegerList *alphabet = &speller->letters->alphabet;
    for (*letter = 0; *letter < alphabet->count; ++*letter)
        if (mpz_cmp(alphabet->items[*letter], value) == 0)
            return true;
    LIST_PUSH(speller->arena, alphabet, arena_integer(speller->arena, value));
    return alphabet->count <= MOST_LETTERS;
}

static bool letter_of_term(Speller *speller, const Expr *term, const Scene *scene, Letter *letter) {
    mpz_t value;
    mpz_init(value);
    const bool spelt =
        eval_integer(term, scene, value, NULL) == EVAL_OK && letter_for(speller, value, letter);
    mpz_clear(value);
    return spelt;
}

static bool rule_suits(const MoveRule *rule) {
    for (size_t i = 0; i < rule->put.count; i++)
        if (expr_has_board_term(rule->put.items[i]))
            return false;
    return rule->shapes.count > 0 && rule->choose.count == 0 && rule->names.count <= MOST_NAMES &&
           !expr_has_board_term(rule->when);
}

static bool add_swap(Speller *speller, const Shape *shape, const Letter *named,
                     const Scene *scene) {
    bool allowed;
    if (eval_claim(speller->rule->when, scene, &allowed, NULL) != EVAL_OK)
        return false;
    const size_t size = shape->take.count;
    Letter *before = ARENA_ARRAY(speller->arena, Letter, 2 * size), *after = before + size;
    for (size_t i = 0; allowed && i < size; i++) {
        const ShapeItem *item = &shape->take.items[i];
        if (item->kind == SHAPE_NAME)
            before[i] = named[item->index];
        else if (!letter_of_term(speller, item->term, scene, &before[i]))
            return false;
        if (!letter_of_term(speller, shape->put.items[i].term, scene, &after[i]))
            return false;
    }
    if (allowed)
        LIST_PUSH(speller->arena, &speller->swaps, (Swap){before, after});
    return true;
}

static bool add_swaps(Speller *speller, const Shape *shape, Letter *named, size_t depth,
                      Scene scene) {
    const StringList *names = &speller->rule->names;
    if (depth == names->count)
        return add_swap(speller, shape, named, &scene);
    const Binding *outer = scene.names;
    for (named[depth] = 0; named[depth] < speller->letters->alphabet.count; named[depth]++) {
        const Binding name = {names->items[depth], speller->letters->alphabet.items[named[depth]],
                              outer};
        scene.names = &name;
        if (!add_swaps(speller, shape, named, depth + 1, scene))
            return false;
    }
    return true;
}

static bool add_rewrites(const Speller *speller, const Footprints *all) {
    Letters *letters = speller->letters;
    if (letters->rewrites.count + all->count * speller->swaps.count > MOST_REWRITES)
        return false;
    for (size_t at = 0; at < all->count; at++) {
        const Footprint *footprint = &all->items[at];
        for (size_t i = 0; i < speller->swaps.count; i++)
            LIST_PUSH(speller->arena, &letters->rewrites,
                      (Rewrite){speller->rule, &footprint->placement,
                                footprint->placement.shape->take.count, footprint->entries,
                                speller->swaps.items[i].before, speller->swaps.items[i].after});
    }
    return true;
}

static bool spell_moves(Speller *speller, const Board *from) {
    const Game *game = speller->setup->game;
    uint64_t looks = MOST_LOOKS;
    speller->letters->rewrites.count = 0;
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = speller->rule = &game->moves.items[i];
        for (size_t j = 0; j < rule->shapes.count; j++) {
            const Shape *shape = &rule->shapes.items[j];
            Letter named[MOST_NAMES] = {0};
            Footprints all = {0};
            speller->swaps.count = 0;
            if (!footprints_add(speller->arena, speller->setup, from, shape, &looks, &all) ||
                !add_swaps(speller, shape, named, 0, *speller->setup->scene) ||
                !add_rewrites(speller, &all))
                return false;
        }
    }
    return true;
}

static bool small_value(const Expr *term, const Scene *scene, int32_t *small) {
    mpz_t value;
    mpz_init(value);
    const bool fits = eval_integer(term, scene, value, NULL) == EVAL_OK && mpz_fits_sint_p(value);
    *small = fits ? (int32_t)integer_get(value) : 0;
    mpz_clear(value);
    return fits;
}

// `all` is a count of the places where its claim fails.
static bool share_in_fold(const Expr *fold, const Scene *scene, int32_t *share) {
    bool holds;
    if (fold->kind == EXPR_BAG_SUM)
        return small_value(fold->arg[0], scene, share);
    if (eval_claim(fold->arg[0], scene, &holds, NULL) != EVAL_OK)
        return false;
    *share = holds != (fold->kind == EXPR_BAG_ALL);
    return true;
}

static bool add_total(Speller *speller, const Expr *fold, size_t first, size_t end,
                      int32_t wanted) {
    Letters *letters = speller->letters;
    GoalTotal total = {first, end, NULL, wanted, true};
    total.shares = arena_alloc(speller->arena, end - first, sizeof *total.shares);
    Scene scene = *speller->setup->scene;
    for (size_t place = first; place < end; place++) {
        scene.place = geometry_square(speller->setup->geometry, place);
        for (size_t letter = 0; letter < letters->alphabet.count; letter++) {
            const Binding entry = {fold->name, letters->alphabet.items[letter],
                                   speller->setup->params};
            int32_t *share = &total.shares[place - first][letter];
            scene.names = &entry;
            if (!share_in_fold(fold, &scene, share))
                return false;
            total.only_grows = total.only_grows && *share >= 0;
        }
    }
    LIST_PUSH(speller->arena, &letters->totals, total);
    return true;
}

static bool add_cell(Speller *speller, const Expr *cell, int32_t wanted) {
    Arena *arena = speller->arena;
    int32_t at[2] = {0, 0};
    const size_t axes = expr_arity(cell);
    for (size_t i = 0; i < axes; i++)
        if (expr_has_board_term(cell->arg[i]) ||
            !small_value(cell->arg[i], speller->setup->scene, &at[i + 1 == axes]))
            return false;
    const size_t place =
        geometry_entry(speller->setup->geometry, speller->letters->places, at[0], at[1]);
    const Expr *entry = expr_name(arena, "the entry");
    const Expr *is_wanted = expr_binary(arena, EXPR_EQUAL, entry, expr_int(arena, wanted));
    return place != NO_ENTRY &&
           add_total(speller, expr_binder(arena, EXPR_BAG_ALL, entry->name, is_wanted), place,
                     place + 1, 0);
}

static bool spell_goal(Speller *speller, const Expr *goal) {
    const size_t places = speller->letters->places;
    if (goal->kind == EXPR_AND)
        return spell_goal(speller, goal->arg[0]) && spell_goal(speller, goal->arg[1]);
    if (goal->kind == EXPR_BAG_ALL)
        return reads_no_entry(goal->arg[0]) && add_total(speller, goal, 0, places, 0);
    if (goal->kind != EXPR_EQUAL)
        return false;
    const bool swapped = expr_has_board_term(goal->arg[1]);
    const Expr *measure = goal->arg[swapped], *value = goal->arg[!swapped];
    int32_t wanted;
    if (expr_has_board_term(value) || !small_value(value, speller->setup->scene, &wanted))
        return false;
    if (measure->kind == EXPR_CELL)
        return add_cell(speller, measure, wanted);
    return (measure->kind == EXPR_BAG_SUM || measure->kind == EXPR_BAG_COUNT) &&
           reads_no_entry(measure->arg[0]) && add_total(speller, measure, 0, places, wanted);
}

bool letters_spell(Arena *arena, const Setup *setup, const Board *from, Letters *letters) {
    const Game *game = setup->game;
    if (!game_has_places(game) || !game_is_puzzle(game) || game->counters.count > 0 ||
        from->count == 0 || from->count > MOST_PLACES)
        return false;
    for (size_t i = 0; i < game->moves.count; i++)
        if (!rule_suits(&game->moves.items[i]))
            return false;
    *letters = (Letters){.places = from->count, .start = ARENA_ARRAY(arena, Letter, from->count)};
    Speller speller = {.arena = arena, .setup = setup, .letters = letters};
    for (size_t place = 0; place < from->count; place++)
        if (!letter_for(&speller, from->values[place], &letters->start[place]))
            return false;
    // A move may put a new letter, which other moves may then take.
    for (size_t known = 0; known < letters->alphabet.count;) {
        known = letters->alphabet.count;
        if (!spell_moves(&speller, from) || !job_spend(letters->rewrites.count))
            return false;
    }
    return !game->goal || spell_goal(&speller, game->goal);
}

Move rewrite_move(Arena *arena, const Letters *letters, const Rewrite *rewrite) {
    mpz_srcptr values[MOST_NAMES] = {0};
    const ShapeItems *take = &rewrite->placement->shape->take;
    for (size_t i = 0; i < take->count; i++)
        if (take->items[i].kind == SHAPE_NAME)
            values[take->items[i].index] = letters->alphabet.items[rewrite->before[i]];
    return move_copy(arena, &(Move){rewrite->rule, values, rewrite->placement});
}

static int64_t change_in(const GoalTotal *total, const Rewrite *rewrite) {
    int64_t change = 0;
    for (size_t i = 0; i < rewrite->size; i++)
        change += total_share(total, rewrite->places[i], rewrite->after[i]) -
                  total_share(total, rewrite->places[i], rewrite->before[i]);
    return change;
}

bool letters_fix_length(const Letters *letters) {
    for (size_t i = 0; i < letters->totals.count && letters->rewrites.count > 0; i++) {
        const GoalTotal *total = &letters->totals.items[i];
        const int64_t change = change_in(total, &letters->rewrites.items[0]);
        size_t alike = 0;
        while (alike < letters->rewrites.count &&
               change_in(total, &letters->rewrites.items[alike]) == change)
            alike++;
        if (change != 0 && alike == letters->rewrites.count)
            return true;
    }
    return false;
}
