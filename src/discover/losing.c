#include "discover/losing.h"

#include <stdlib.h>

#include "discover/residues.h"

enum {
    MOST_COUNTERS = 4,
    LARGEST_PERIOD = 36,
    MOST_EXCEPTIONS = 6,
    WIDEST_SPREAD = 1000,
    FEWEST_BOARDS = 8,
};

typedef enum { UNSEEN, WINS, LOSES } Seen;

// The outcome as a function of one quantity.
typedef struct {
    const Expr *term;
    long lowest;
    long count;
    Seen seen[WIDEST_SPREAD];
} Strip;

// False if two boards with one value of the term have different outcomes.
static bool read_strip(const Outcomes *outcomes, const Expr *term, long *values, Strip *strip) {
    *strip = (Strip){.term = term};
    for (size_t i = 0; i < outcomes->boards.count; i++) {
        if (!term || !value_in(term, outcomes->boards.items[i].scene, &values[i]))
            return false;
        strip->lowest = i == 0 || values[i] < strip->lowest ? values[i] : strip->lowest;
    }
    for (size_t i = 0; i < outcomes->boards.count; i++) {
        long at = values[i] - strip->lowest;
        Seen seen = outcomes->boards.items[i].loses ? LOSES : WINS;
        if (at >= WIDEST_SPREAD || (strip->seen[at] != UNSEEN && strip->seen[at] != seen))
            return false;
        strip->seen[at] = seen;
        strip->count = at >= strip->count ? at + 1 : strip->count;
    }
    return true;
}

static const Expr *compared(Arena *arena, ExprKind kind, const Expr *term, long value) {
    if (value == 0 && term->kind == EXPR_SUBTRACT)
        return expr_binary(arena, kind, term->arg[0], term->arg[1]);
    return expr_binary(arena, kind, term, expr_long(arena, value));
}

// The remainders that lose among the largest values. False unless those values repeat them.
static bool read_period(const Strip *strip, long period, bool *loses) {
    Seen by_remainder[LARGEST_PERIOD] = {UNSEEN};
    long tail = 2 * period > strip->count / 2 ? 2 * period : strip->count / 2;
    if (strip->count < tail + period)
        return false;
    for (long at = strip->count - tail; at < strip->count; at++) {
        Seen *known = &by_remainder[residue_of(strip->lowest + at, period)];
        if (strip->seen[at] != UNSEEN && *known != UNSEEN && *known != strip->seen[at])
            return false;
        *known = strip->seen[at] != UNSEEN ? strip->seen[at] : *known;
    }
    for (long r = 0; r < period; r++)
        loses[r] = by_remainder[r] == LOSES;
    return true;
}

static const Expr *with_exceptions(Arena *arena, const Strip *strip, long period, const bool *loses,
                                   size_t *exceptions) {
    ExprList narrowed = {0};
    ExprList widened = {0};
    long losing_remainders = 0;
    for (long r = 0; r < period; r++)
        losing_remainders += loses[r];
    if (losing_remainders > 0 && losing_remainders < period)
        LIST_PUSH(arena, &narrowed, residue_claim(arena, strip->term, period, loses));
    *exceptions = 0;
    for (long at = 0; at < strip->count; at++) {
        long value = strip->lowest + at;
        bool expected = loses[residue_of(value, period)];
        if (strip->seen[at] == UNSEEN || expected == (strip->seen[at] == LOSES))
            continue;
        ++*exceptions;
        LIST_PUSH(arena, expected ? &narrowed : &widened,
                  compared(arena, expected ? EXPR_UNEQUAL : EXPR_EQUAL, strip->term, value));
    }
    if (losing_remainders > 0)
        LIST_PUSH(arena, &widened, expr_all_of(arena, &narrowed));
    return expr_any_of(arena, &widened);
}

// A lone losing value may lie in the middle of the strip, as 0 does for a - b.
static const Expr *lone_value(Arena *arena, const Strip *strip) {
    const Expr *claim = NULL;
    for (long at = 0; at < strip->count; at++) {
        if (strip->seen[at] == LOSES && claim)
            return NULL;
        if (strip->seen[at] == LOSES)
            claim = compared(arena, EXPR_EQUAL, strip->term, strip->lowest + at);
    }
    return claim;
}

static LosingGuess guess_from(Arena *arena, const Strip *strip) {
    LosingGuess best = {.claim = lone_value(arena, strip), .modulus = 1};
    size_t fewest = best.claim ? 0 : MOST_EXCEPTIONS + 1;
    for (long period = 1; period <= LARGEST_PERIOD && fewest > 0; period++) {
        bool loses[LARGEST_PERIOD];
        size_t exceptions = 0;
        if (!read_period(strip, period, loses))
            continue;
        const Expr *claim = with_exceptions(arena, strip, period, loses, &exceptions);
        if (exceptions < fewest && (long)exceptions * 4 <= strip->count) {
            best = (LosingGuess){.claim = claim, .modulus = period};
            fewest = exceptions;
        }
    }
    LIST_PUSH(arena, &best.terms, strip->term);
    return best;
}

// Sums and differences of the counters, those with the fewest and lightest terms first.
static void add_forms(Arena *arena, const ExprList *counters, ExprList *terms) {
    static const long WEIGHTS[] = {0, 1, -1, 2, -2};
    size_t forms = 1;
    for (size_t i = 0; i < counters->count; i++)
        forms *= COUNT_OF(WEIGHTS);
    for (long wanted = 1; wanted <= MOST_COUNTERS; wanted++)
        for (size_t index = 1; index < forms; index++) {
            long weights[MOST_COUNTERS] = {0};
            long total = 0;
            long first = 0;
            for (size_t i = 0, rest = index; i < counters->count; i++, rest /= COUNT_OF(WEIGHTS)) {
                weights[i] = WEIGHTS[rest % COUNT_OF(WEIGHTS)];
                total += labs(weights[i]);
                first = first ? first : weights[i];
            }
            if (total == wanted && first > 0)
                LIST_PUSH(arena, terms, form_of(arena, counters, weights));
        }
}

static void add_folds(Arena *arena, const ExprList *counters, ExprList *terms) {
    static const ExprKind FOLDS[] = {EXPR_MIN, EXPR_MAX, EXPR_XOR};
    for (size_t i = 0; i < COUNT_OF(FOLDS) && counters->count > 1; i++) {
        const Expr *term = counters->items[counters->count - 1];
        for (size_t j = counters->count - 1; j-- > 0;)
            term = expr_binary(arena, FOLDS[i], counters->items[j], term);
        LIST_PUSH(arena, terms, term);
    }
}

static bool fits(const Outcomes *outcomes, const Expr *claim) {
    for (size_t i = 0; i < outcomes->boards.count; i++)
        if (eval_holds(claim, outcomes->boards.items[i].scene) != outcomes->boards.items[i].loses)
            return false;
    return true;
}

// The outcome may depend on the remainder of each counter, as when all must be even.
static LosingGuess by_each_remainder(Arena *arena, const Outcomes *outcomes,
                                     const ExprList *counters) {
    for (long modulus = 2; modulus <= 4; modulus++) {
        ExprList losing = {0};
        for (size_t i = 0; i < outcomes->boards.count && losing.count <= MOST_EXCEPTIONS; i++) {
            const BoardOutcome *outcome = &outcomes->boards.items[i];
            if (!outcome->loses || eval_holds(expr_any_of(arena, &losing), outcome->scene))
                continue;
            ExprList remainders = {0};
            for (size_t j = 0; j < counters->count; j++) {
                bool marked[4] = {0};
                marked[mpz_fdiv_ui(outcome->board.values[j], (unsigned long)modulus)] = true;
                LIST_PUSH(arena, &remainders,
                          residue_claim(arena, counters->items[j], modulus, marked));
            }
            LIST_PUSH(arena, &losing, expr_all_of(arena, &remainders));
        }
        if (fits(outcomes, expr_any_of(arena, &losing)))
            return (LosingGuess){expr_any_of(arena, &losing), *counters, modulus};
    }
    return (LosingGuess){0};
}

LosingGuess losing_guess(Arena *arena, const Game *game, const Outcomes *outcomes) {
    ExprList counters = forms_plain_measures(arena, game);
    if (outcomes->boards.count < FEWEST_BOARDS || counters.count > MOST_COUNTERS)
        return (LosingGuess){0};
    ExprList terms = {0};
    add_forms(arena, &counters, &terms);
    add_folds(arena, &counters, &terms);
    long *values = ARENA_ARRAY(arena, long, outcomes->boards.count);
    Strip *strip = ARENA_NEW(arena, Strip);
    for (size_t i = 0; i < terms.count; i++) {
        if (!read_strip(outcomes, terms.items[i], values, strip))
            continue;
        LosingGuess guess = guess_from(arena, strip);
        if (guess.claim)
            return guess;
    }
    return by_each_remainder(arena, outcomes, &counters);
}
