#include "proof/dull.h"

#include "base/job.h"

// The ledger with this heading, or NULL if it does not hold at a glance.
static const Ledger *try_heading(const Checker *checker, const Ledger *ledger, HeadingKind kind,
                                 const Expr *subject) {
    if (!job_spend(1))
        return NULL;
    Arena *arena = checker->arena;
    Checker aside = checker_aside(checker);
    aside.focus.glance = true;
    const ObligationSolver solver = checker_solver(&aside);
    const Heading heading = {.ledger = ledger, .kind = kind, .subject = subject};
    const Parts parts = heading_parts(arena, &heading);
    Arguments arguments = {0};
    for (size_t i = 0; i < parts.count && aside.failures == 0; i++)
        LIST_PUSH(arena, &arguments,
                  argument_reach(arena, heading_begin(arena, &heading, &parts.items[i]), &solver));
    return aside.failures == 0 ? heading_close(arena, &heading, &arguments, &solver) : NULL;
}

static const Expr *at_least(Arena *arena, const Expr *term, int64_t bound) {
    return expr_binary(arena, EXPR_AT_LEAST, term, expr_int(arena, bound));
}

// The first counter or entry is number 0. NULL past the last.
static const Expr *bound_guess(Arena *arena, const Game *game, size_t index, int64_t bound) {
    if (index < game->counters.count)
        return at_least(arena, expr_name(arena, game->counters.items[index].name), bound);
    if (!game_has_entries(game) || index > game->counters.count + 1)
        return NULL;
    if (index == game->counters.count && !game_has_places(game))
        return at_least(arena, expr_plain_count(arena), 1);
    if (index > game->counters.count && game_has_places(game))
        return NULL;
    return expr_binder(arena, EXPR_BAG_ALL, "v", at_least(arena, expr_name(arena, "v"), bound));
}

// `total <= T`, for a guard with `total + k <= T`.
static void add_ceilings(Arena *arena, const Game *game, const Expr *guard, ExprList *ceilings) {
    enum { MOST_CEILINGS = 6 };
    if (guard->kind == EXPR_AND) {
        add_ceilings(arena, game, guard->arg[0], ceilings);
        add_ceilings(arena, game, guard->arg[1], ceilings);
    }
    if (!expr_is_inequality(guard))
        return;
    const size_t upper = guard->kind == EXPR_LESS || guard->kind == EXPR_AT_MOST;
    const Expr *top = guard->arg[upper];
    if (top->kind != EXPR_NUMBER && (top->kind != EXPR_NAME || !game_param(game, top->name)))
        return;
    for (size_t i = 0; i < game->counters.count && ceilings->count < MOST_CEILINGS; i++) {
        const char *counter = game->counters.items[i].name;
        const Expr *ceiling = expr_binary(arena, EXPR_AT_MOST, expr_name(arena, counter), top);
        if (expr_mentions(guard->arg[1 - upper], counter) && !expr_among(ceilings, ceiling))
            LIST_PUSH(arena, ceilings, ceiling);
    }
}

static ExprList ceilings_of(Arena *arena, const Game *game) {
    ExprList ceilings = {0};
    for (size_t i = 0; i < game->moves.count; i++)
        add_ceilings(arena, game, game->moves.items[i].when, &ceilings);
    return ceilings;
}

static bool is_bounded(Arena *arena, const Game *game, size_t index, const ExprList *found) {
    return expr_among(found, bound_guess(arena, game, index, 1)) ||
           expr_among(found, bound_guess(arena, game, index, 0));
}

static bool try_invariants(const Checker *checker, const Ledger **ledger, const ExprList *claims,
                           ExprList *found) {
    const Ledger *with =
        try_heading(checker, *ledger, HEADING_INVARIANT, expr_all_of(checker->arena, claims));
    for (size_t i = 0; with && i < claims->count; i++)
        LIST_PUSH(checker->arena, found, claims->items[i]);
    *ledger = with ? with : *ledger;
    return with != NULL;
}

// Returns "is not negative" for each that is still without a bound.
static ExprList try_each_alone(const Checker *checker, const Ledger **ledger, ExprList *found) {
    Arena *arena = checker->arena;
    const Game *game = ledger_theorem(*ledger)->game;
    ExprList missed = {0};
    for (size_t i = 0; bound_guess(arena, game, i, 0); i++) {
        const Expr *positive = bound_guess(arena, game, i, 1);
        const Expr *not_negative = bound_guess(arena, game, i, 0);
        if (is_bounded(arena, game, i, found) ||
            try_invariants(checker, ledger, &(ExprList){&positive, 1, 1}, found) ||
            expr_same(positive, not_negative))
            continue;
        if (!try_invariants(checker, ledger, &(ExprList){&not_negative, 1, 1}, found))
            LIST_PUSH(arena, &missed, not_negative);
    }
    return missed;
}

// One counter's sign may rest on another's, found later; or each on the others'.
const Ledger *dull_find_invariants(const Checker *checker, const Ledger *ledger, ExprList *found) {
    LIST_CLONE(checker->arena, found);
    const size_t before = found->count;
    ExprList missed = try_each_alone(checker, &ledger, found);
    if (missed.count > 0 && found->count > before)
        missed = try_each_alone(checker, &ledger, found);
    if (missed.count > 1)
        try_invariants(checker, &ledger, &missed, found);
    const ExprList ceilings = ceilings_of(checker->arena, ledger_theorem(ledger)->game);
    for (size_t i = 0; i < ceilings.count; i++)
        if (!expr_among(found, ceilings.items[i]))
            try_invariants(checker, &ledger, &(ExprList){&ceilings.items[i], 1, 1}, found);
    return ledger;
}

const Ledger *dull_find_fall(const Checker *checker, const Ledger *ledger, const Expr **found) {
    Arena *arena = checker->arena;
    const Game *game = ledger_theorem(ledger)->game;
    ExprList guesses = {0};
    const Expr *total = NULL;
    for (size_t i = 0; i < game->counters.count; i++) {
        const Expr *counter = expr_name(arena, game->counters.items[i].name);
        LIST_PUSH(arena, &guesses, counter);
        total = total ? expr_binary(arena, EXPR_ADD, total, counter) : counter;
    }
    if (game->counters.count > 1)
        LIST_PUSH(arena, &guesses, total);
    if (game_has_entries(game))
        LIST_PUSH(arena, &guesses, expr_plain_count(arena));
    for (int64_t value = 0; value < 2 && game_has_places(game); value++)
        LIST_PUSH(arena, &guesses,
                  expr_binder(arena, EXPR_BAG_COUNT, "v",
                              expr_binary(arena, EXPR_EQUAL, expr_name(arena, "v"),
                                          expr_int(arena, value))));
    const ExprList ceilings = ceilings_of(arena, game);
    for (size_t i = 0; i < ceilings.count; i++)
        LIST_PUSH(arena, &guesses,
                  expr_binary(arena, EXPR_SUBTRACT, ceilings.items[i]->arg[1],
                              ceilings.items[i]->arg[0]));
    for (size_t i = 0; i < guesses.count; i++) {
        const Ledger *with = try_heading(checker, ledger, HEADING_DECREASING, guesses.items[i]);
        if (with) {
            *found = guesses.items[i];
            return with;
        }
    }
    return ledger;
}

bool dull_is_vacuous(const Checker *checker, const Ledger *ledger) {
    const Proposition *theorem = ledger_theorem(ledger);
    return (theorem->any_board || theorem->given || theorem_is_conditional(theorem)) &&
           try_heading(checker, ledger, HEADING_INVARIANT, expr_leaf(checker->arena, EXPR_FALSE));
}
