#include "tutor/discover/period.h"

#include <string.h>

#include "game/search/sample.h"
#include "tutor/discover/terms.h"

enum {
    LARGEST_PERIOD = 36,
    FEWEST_PERIODS = 3,
    MOST_EXCEPTIONS = 6,
    VALUES_FOR_AN_EXCEPTION = 4,
    WIDEST_SPREAD = 1000,
};

typedef enum { UNSEEN, WINS, LOSES } Seen;

// The outcome as a function of one quantity.
typedef struct {
    const Expr *term;
    int64_t lowest;
    int64_t count;
    Seen seen[WIDEST_SPREAD];
} Strip;

// False if two boards with one value of the term have different outcomes.
static bool read_strip(const Outcomes *outcomes, const Expr *term, Strip *strip) {
    int64_t values[OUTCOMES_MOST_BOARDS];
    *strip = (Strip){.term = term};
    for (size_t i = 0; i < outcomes->boards.count; i++) {
        if (!value_in(term, outcomes->boards.items[i].scene, &values[i]))
            return false;
        strip->lowest = i == 0 || values[i] < strip->lowest ? values[i] : strip->lowest;
    }
    for (size_t i = 0; i < outcomes->boards.count; i++) {
        int64_t at = values[i] - strip->lowest;
        Seen seen = outcomes->boards.items[i].loses ? LOSES : WINS;
        if (at >= WIDEST_SPREAD || (strip->seen[at] != UNSEEN && strip->seen[at] != seen))
            return false;
        strip->seen[at] = seen;
        strip->count = at >= strip->count ? at + 1 : strip->count;
    }
    return true;
}

// The remainders that lose among the largest values. False unless those values repeat them.
static bool read_period(const Strip *strip, int64_t period, bool *loses) {
    Seen by_remainder[LARGEST_PERIOD] = {UNSEEN};
    int64_t tail = 2 * period > strip->count / 2 ? 2 * period : strip->count / 2;
    if (strip->count < tail + period)
        return false;
    for (int64_t at = strip->count - tail; at < strip->count; at++) {
        Seen *known = &by_remainder[residue_of(strip->lowest + at, period)];
        if (strip->seen[at] != UNSEEN && *known != UNSEEN && *known != strip->seen[at])
            return false;
        *known = strip->seen[at] != UNSEEN ? strip->seen[at] : *known;
    }
    for (int64_t r = 0; r < period; r++)
        loses[r] = by_remainder[r] == LOSES;
    return true;
}

static const Expr *with_exceptions(Arena *arena, const Strip *strip, int64_t period,
                                   const bool *loses, size_t *exceptions) {
    ExprList narrowed = {0};
    ExprList widened = {0};
    int64_t losing_remainders = 0;
    for (int64_t r = 0; r < period; r++)
        losing_remainders += loses[r];
    if (losing_remainders > 0 && losing_remainders < period)
        LIST_PUSH(arena, &narrowed, residue_claim(arena, strip->term, period, loses));
    *exceptions = 0;
    for (int64_t at = 0; at < strip->count; at++) {
        int64_t value = strip->lowest + at;
        bool expected = loses[residue_of(value, period)];
        if (strip->seen[at] == UNSEEN || expected == (strip->seen[at] == LOSES))
            continue;
        ++*exceptions;
        LIST_PUSH(arena, expected ? &narrowed : &widened,
                  compared_with(arena, expected ? EXPR_UNEQUAL : EXPR_EQUAL, strip->term, value));
    }
    if (losing_remainders > 0)
        LIST_PUSH(arena, &widened, expr_all_of(arena, &narrowed));
    return expr_any_of(arena, &widened);
}

// A lone losing value may lie in the middle of the strip, as 0 does for a - b.
static const Expr *lone_value(Arena *arena, const Strip *strip) {
    const Expr *claim = NULL;
    for (int64_t at = 0; at < strip->count; at++) {
        if (strip->seen[at] == LOSES && claim)
            return NULL;
        if (strip->seen[at] == LOSES)
            claim = compared_with(arena, EXPR_EQUAL, strip->term, strip->lowest + at);
    }
    return claim;
}

static const Expr *by_period(Arena *arena, const Strip *strip) {
    const Expr *best = NULL;
    size_t fewest = MOST_EXCEPTIONS + 1;
    for (int64_t period = 1; period <= LARGEST_PERIOD && fewest > 0; period++) {
        bool loses[LARGEST_PERIOD];
        size_t exceptions = 0;
        if (!read_period(strip, period, loses))
            continue;
        const Expr *claim = with_exceptions(arena, strip, period, loses, &exceptions);
        // A long period with many exceptions can be made to fit almost anything.
        bool is_telling = (int64_t)exceptions * VALUES_FOR_AN_EXCEPTION <= strip->count &&
                          period * (FEWEST_PERIODS + (int64_t)exceptions / 2) <= strip->count;
        if (exceptions < fewest && is_telling) {
            best = claim;
            fewest = exceptions;
        }
    }
    return best;
}

// Where play may overshoot its target, the values below 0 all have one outcome. This takes them off
// the strip and returns it; otherwise UNSEEN.
static Seen cut_overshoot(Strip *strip) {
    int64_t below = -strip->lowest;
    if (below <= 0 || below >= strip->count)
        return UNSEEN;
    Seen outcome = strip->seen[0];
    for (int64_t at = 0; at < below; at++)
        if (strip->seen[at] != UNSEEN && strip->seen[at] != outcome)
            return UNSEEN;
    strip->lowest = 0;
    strip->count -= below;
    memmove(strip->seen, strip->seen + below, (size_t)strip->count * sizeof(Seen));
    return outcome;
}

const Expr *period_guess(Arena *arena, const Outcomes *outcomes, const Expr *term) {
    Strip strip;
    if (!read_strip(outcomes, term, &strip))
        return NULL;
    const Expr *claim = lone_value(arena, &strip);
    if (claim)
        return claim;
    Seen overshoot = cut_overshoot(&strip);
    claim = by_period(arena, &strip);
    if (!claim || overshoot == UNSEEN)
        return claim;
    return overshoot == LOSES
               ? expr_binary(arena, EXPR_OR, compared_with(arena, EXPR_LESS, term, 0), claim)
               : expr_binary(arena, EXPR_AND, compared_with(arena, EXPR_AT_LEAST, term, 0), claim);
}
