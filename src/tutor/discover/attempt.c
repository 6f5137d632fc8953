#include "tutor/discover/attempt.h"

#include "base/job.h"
#include "base/text.h"
#include "proof/proof.h"
#include "tutor/discover/terms.h"

enum { MOST_BOUNDS = 8, FEW_HEADINGS = 4 };

static ProofLines argument_of(const Attempts *attempts, const ProofLines *more) {
    Arena *arena = attempts->arena;
    ProofLines lines = {0};
    LIST_PUSH(arena, &lines, (ProofLine){0});
    for (size_t i = 0; i < attempts->headings.count; i++)
        lines_add(arena, &lines, attempts->headings.items[i]);
    LIST_APPEND(arena, &lines, more);
    lines_add(arena, &lines, (Statement){.kind = CLAUSE_QED});
    return lines;
}

bool attempt_theorem(const Attempts *attempts, const Proposition *theorem, const ProofLines *more) {
    if (!job_progress("guesses", attempts->headings.count))
        return false;
    const ProofLines argument = argument_of(attempts, more);
    return lines_prove(&(ProofOptions){.quick = true}, theorem, &argument);
}

ProofLines attempt_shortest(const Attempts *attempts, const Proposition *theorem,
                            const ProofLines *more) {
    Attempts needed = *attempts;
    for (size_t dropped = needed.headings.count; dropped-- > 0;) {
        Attempts fewer = needed;
        fewer.headings = (Statements){0};
        for (size_t i = 0; i < needed.headings.count; i++)
            if (i != dropped)
                LIST_PUSH(attempts->arena, &fewer.headings, needed.headings.items[i]);
        // A proof that does not say why play ends would hide half of the secret.
        if (needed.headings.items[dropped].kind != CLAUSE_DECREASING &&
            attempt_theorem(&fewer, theorem, more))
            needed = fewer;
    }
    const ProofLines argument = argument_of(&needed, more);
    return proof_of(attempts->arena, theorem, &argument);
}

static Proposition play_ends(const Attempts *attempts) {
    Arena *arena = attempts->arena;
    return (Proposition){.game = attempts->game,
                         .form = FORM_FINALLY,
                         .claim =
                             with_number(arena, expr_leaf(arena, EXPR_MOVES), EXPR_AT_LEAST, 0)};
}

static bool try_heading(Attempts *attempts, const Proposition *theorem, Statement heading) {
    ProofLines more = {0};
    lines_add(attempts->arena, &more, heading);
    // Most headings stand alone, and checking a long list again for each would be slow.
    Attempts alone = *attempts;
    alone.headings.count = 0;
    if (!(attempts->headings.count > FEW_HEADINGS && attempt_theorem(&alone, theorem, &more)) &&
        !attempt_theorem(attempts, theorem, &more))
        return false;
    LIST_PUSH(attempts->arena, &attempts->headings, heading);
    return true;
}

static bool try_invariant(Attempts *attempts, const Expr *claim) {
    const Proposition always = {.game = attempts->game, .form = FORM_ALWAYS, .claim = claim};
    return try_heading(attempts, &always, (Statement){.kind = CLAUSE_INVARIANT, .expr = claim});
}

static bool samples_keep(const Attempts *attempts, const Expr *claim) {
    const SnapshotList *moves = &attempts->samples->moves;
    const Expr *after = claim ? expr_unary(attempts->arena, EXPR_AFTER, claim) : NULL;
    for (size_t i = 0; claim && i < moves->count; i++)
        if (!eval_holds(claim, moves->items[i].scene) || !eval_holds(after, moves->items[i].scene))
            return false;
    return claim != NULL;
}

// The first of two claims that the samples keep, if either is.
static void add_bound(const Attempts *attempts, const Expr *strong, const Expr *weak,
                      ExprList *bounds) {
    const Expr *bound = samples_keep(attempts, strong) ? strong : weak;
    if (bounds->count < MOST_BOUNDS && samples_keep(attempts, bound))
        LIST_PUSH(attempts->arena, bounds, bound);
}

static ExprList likely_bounds(const Attempts *attempts) {
    Arena *arena = attempts->arena;
    const Game *game = attempts->game;
    ExprList bounds = {0};
    const Expr *v = bag_entry(arena, game);
    if (game_has_entries(game))
        add_bound(
            attempts, over_entries(arena, EXPR_BAG_ALL, v, with_number(arena, v, EXPR_AT_LEAST, 1)),
            over_entries(arena, EXPR_BAG_ALL, v, with_number(arena, v, EXPR_AT_LEAST, 0)), &bounds);
    for (size_t i = 0; i < game->counters.count; i++) {
        const Expr *counter = expr_name(arena, game->counters.items[i].name);
        add_bound(attempts, with_number(arena, counter, EXPR_AT_LEAST, 1),
                  with_number(arena, counter, EXPR_AT_LEAST, 0), &bounds);
    }
    Scope scope = game_board_scope(arena, game);
    for (size_t i = 0; i < game->counters.count; i++)
        for (size_t j = 0; j < scope.names.count; j++)
            if (!same_text(game->counters.items[i].name, scope.names.items[j]))
                add_bound(attempts, NULL,
                          expr_binary(arena, EXPR_AT_MOST,
                                      expr_name(arena, game->counters.items[i].name),
                                      expr_name(arena, scope.names.items[j])),
                          &bounds);
    return bounds;
}

bool attempt_bounds(Attempts *attempts) {
    if (attempts->has_tried_bounds)
        return false;
    attempts->has_tried_bounds = true;
    size_t before = attempts->headings.count;
    ExprList bounds = likely_bounds(attempts);
    if (bounds.count > 1 && try_invariant(attempts, expr_all_of(attempts->arena, &bounds)))
        return true;
    for (size_t i = 0; i < bounds.count; i++)
        try_invariant(attempts, bounds.items[i]);
    return attempts->headings.count > before;
}

bool attempt_invariant(Attempts *attempts, const Expr *claim) {
    return try_invariant(attempts, claim) ||
           (attempt_bounds(attempts) && try_invariant(attempts, claim));
}

bool attempt_decreasing(Attempts *attempts, const Expr *term) {
    const Proposition ends = play_ends(attempts);
    const Statement heading = {.kind = CLAUSE_DECREASING, .expr = term};
    return try_heading(attempts, &ends, heading) ||
           (attempt_bounds(attempts) && try_heading(attempts, &ends, heading));
}
