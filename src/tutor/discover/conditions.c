#include "tutor/discover/conditions.h"

#include <string.h>

#include "tutor/discover/terms.h"

enum { MOST_PARTS = 3, WORTH_OF_A_BOARD = 6 }; // shared evenly among the parts

void set_add(BoardSet *set, size_t board) {
    set->words[board / 64] |= (uint64_t)1 << board % 64;
}

static bool set_has(const BoardSet *set, size_t board) {
    return set->words[board / 64] >> board % 64 & 1;
}

size_t set_size(const BoardSet *set) {
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(set->words); i++)
        size += set->words[i] ? (size_t)__builtin_popcountll(set->words[i]) : 0;
    return size;
}

BoardSet set_without(BoardSet set, const BoardSet *other) {
    for (size_t i = 0; i < COUNT_OF(set.words); i++)
        set.words[i] &= ~other->words[i];
    return set;
}

static BoardSet set_shared(BoardSet set, const BoardSet *other) {
    for (size_t i = 0; i < COUNT_OF(set.words); i++)
        set.words[i] &= other->words[i];
    return set;
}

static bool set_within(const BoardSet *set, const BoardSet *other) {
    for (size_t i = 0; i < COUNT_OF(set->words); i++)
        if (set->words[i] & ~other->words[i])
            return false;
    return true;
}

void conditions_add(Conditions *conditions, const Expr *claim) {
    const Outcomes *outcomes = conditions->outcomes;
    Condition condition = {.claim = claim};
    for (size_t i = 0; claim && i < outcomes->boards.count; i++) {
        bool holds = false;
        if (set_has(&conditions->among, i) &&
            eval_claim(claim, outcomes->boards.items[i].scene, &holds, NULL) != EVAL_OK)
            return;
        if (holds)
            set_add(&condition.holds, i);
    }
    for (size_t i = 0; i < conditions->known.count; i++)
        if (memcmp(&conditions->known.items[i].holds, &condition.holds, sizeof(BoardSet)) == 0)
            return;
    if (set_size(&condition.holds) > 0 && !set_within(&conditions->among, &condition.holds))
        LIST_PUSH(conditions->arena, &conditions->known, condition);
}

void conditions_add_remainders(Conditions *conditions, const Expr *term, int64_t modulus) {
    for (int64_t remainder = 0; remainder < modulus; remainder++)
        conditions_add(conditions, residue_is(conditions->arena, term, modulus, remainder));
}

typedef struct {
    const Conditions *conditions;
    const BoardSet *wanted;
    const BoardSet *allowed;
    size_t part_count; // of the claims that are being tried
    const Expr *parts[MOST_PARTS];
    Cover best;
} Covering;

// `holds` is where the first `used` parts do. The next is one of the conditions from `from` on.
static void try_parts(Covering *covering, const BoardSet *holds, size_t used, size_t from) {
    const Conditions *conditions = covering->conditions;
    bool is_whole = used == covering->part_count;
    if (is_whole && !set_within(holds, covering->allowed))
        return;
    BoardSet gained = set_shared(*holds, covering->wanted);
    size_t worth = set_size(&gained) * WORTH_OF_A_BOARD / (used ? covering->part_count : 1);
    if (is_whole && worth > covering->best.worth) {
        ExprList parts = {covering->parts, used, used};
        covering->best = (Cover){{expr_all_of(conditions->arena, &parts), *holds}, worth};
    }
    for (size_t i = from; worth > covering->best.worth && i < conditions->known.count; i++) {
        BoardSet fewer = set_shared(*holds, &conditions->known.items[i].holds);
        covering->parts[used] = conditions->known.items[i].claim;
        try_parts(covering, &fewer, used + 1, i + 1);
    }
}

Cover conditions_cover(const Conditions *conditions, const BoardSet *wanted,
                       const BoardSet *allowed, size_t most_parts) {
    Covering covering = {.conditions = conditions, .wanted = wanted, .allowed = allowed};
    for (; covering.part_count <= most_parts && covering.part_count <= MOST_PARTS;
         covering.part_count++)
        try_parts(&covering, &conditions->among, 0, 0);
    return covering.best;
}
