#include "tutor/discover/changes.h"

#include "base/job.h"
#include "game/rules/linear.h"
#include "tutor/discover/span.h"
#include "tutor/discover/terms.h"

enum { FEWEST_MOVES = 8, STEPS_FOR_A_VALUE = 4 };

static bool fixed_change(Arena *arena, const Game *game, const MoveRule *rule, int64_t *change) {
    for (size_t i = 0; i < game->counters.count; i++) {
        LinearTerm line;
        if (!linear_in(arena, rule->set.items[i], game->counters.items[i].name, &line) ||
            !linear_is_number(line.slope, 1) || expr_has_board_term(line.offset) ||
            !value_in(line.offset, &(Scene){0}, &change[i]))
            return false;
    }
    return game->counters.count > 0 && !game_has_entries(game);
}

static bool sampled_change(const ExprList *measures, const Scene *scene, int64_t *change) {
    job_spend(measures->count * (STEPS_FOR_A_VALUE + measures->count / 2));
    for (size_t i = 0; i < measures->count; i++) {
        int64_t before = 0;
        if (!value_in(measures->items[i], scene, &before) ||
            !value_in(measures->items[i], scene->after, &change[i]))
            return false;
        change[i] -= before;
    }
    return true;
}

static void note_change(Arena *arena, Lattice *lattice, const int64_t *change, Changes *changes) {
    if (lattice_add(lattice, change))
        LIST_PUSH(arena, &changes->vectors,
                  arena_copy(arena, change, changes->measures.count, sizeof *change));
}

Changes changes_of(Arena *arena, const Game *game, const SnapshotList *moves) {
    Changes changes = {.measures = plain_measures(arena, game)};
    Lattice *lattice = lattice_new(changes.measures.count);
    int64_t *change = ARENA_ARRAY(arena, int64_t, changes.measures.count);
    size_t fixed = 0;
    for (size_t i = 0; i < game->moves.count; i++)
        if (fixed_change(arena, game, &game->moves.items[i], change)) {
            note_change(arena, lattice, change, &changes);
            fixed++;
        }
    size_t sampled = 0;
    for (size_t i = 0; i < moves->count && fixed < game->moves.count; i++)
        if (sampled_change(&changes.measures, moves->items[i].scene, change)) {
            note_change(arena, lattice, change, &changes);
            sampled++;
        }
    if (fixed == game->moves.count || sampled >= FEWEST_MOVES)
        changes.kept = lattice_weightings(arena, lattice);
    lattice_free(lattice);
    return changes;
}

bool changes_keep(const Changes *changes, const Weighting *weighting) {
    for (size_t i = 0; i < changes->vectors.count; i++)
        if (!weighting_keeps(weighting, changes->vectors.items[i], changes->measures.count))
            return false;
    return true;
}

// Remainders by different numbers are compared as remainders by `common`, which they all divide.
static bool add_scaled(Arena *arena, Lattice *known, size_t width, const Weighting *weighting,
                       int64_t common) {
    const int64_t modulus = weighting->modulus ? weighting->modulus : common;
    int64_t *scaled = ARENA_ARRAY(arena, int64_t, width);
    for (size_t i = 0; i < width; i++)
        scaled[i] = weighting->weights[i] % modulus * (common / modulus);
    return common % modulus == 0 && lattice_add(known, scaled);
}

// Every remainder by `common` that follows from the known weightings and the exact ones.
static Lattice *remainders_known(Arena *arena, const Changes *changes, const Weightings *known,
                                 int64_t common) {
    const size_t width = changes->measures.count;
    Lattice *lattice = lattice_new(width);
    int64_t *whole_turn = ARENA_ARRAY(arena, int64_t, width);
    for (size_t i = 0; i < width; i++) {
        whole_turn[i] = common;
        lattice_add(lattice, whole_turn);
        whole_turn[i] = 0;
    }
    for (size_t i = 0; i < known->count; i++)
        add_scaled(arena, lattice, width, &known->items[i], common);
    for (size_t i = 0; i < changes->kept.count && changes->kept.items[i].modulus == 0; i++)
        add_scaled(arena, lattice, width, &changes->kept.items[i], common);
    return lattice;
}

bool changes_imply(Arena *arena, const Changes *changes, const Weighting *remainder) {
    Lattice *lattice = remainders_known(arena, changes, &(Weightings){0}, remainder->modulus);
    const bool is_new = lattice_add(lattice, remainder->weights);
    lattice_free(lattice);
    return !is_new;
}

static void add_new_remainders(Arena *arena, const Changes *changes, const Weightings *known,
                               Weightings *news) {
    const int64_t common = changes->kept.items[changes->kept.count - 1].modulus;
    Lattice *lattice = remainders_known(arena, changes, known, common);
    for (size_t i = 0; i < changes->kept.count; i++)
        if (add_scaled(arena, lattice, changes->measures.count, &changes->kept.items[i], common))
            LIST_PUSH(arena, news, changes->kept.items[i]);
    lattice_free(lattice);
}

Weightings changes_news(Arena *arena, const Changes *changes, const Weightings *known) {
    Weightings news = {0};
    RowSpan span = {.prime = LARGE_PRIME, .width = changes->measures.count};
    for (size_t i = 0; i < known->count; i++)
        if (known->items[i].modulus == 0)
            span_add(arena, &span, known->items[i].weights);
    for (size_t i = 0; i < changes->kept.count; i++) {
        const Weighting *kept = &changes->kept.items[i];
        if (kept->modulus != 0) {
            add_new_remainders(arena, changes, known, &news);
            break;
        }
        if (span_add(arena, &span, kept->weights))
            LIST_PUSH(arena, &news, *kept);
    }
    return news;
}
