#include "tutor/discover/attempt.h"

#include "base/pulse.h"
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/proof.h"
#include "tutor/discover/terms.h"

enum { MOST_BOUNDS = 8 };

const char *attempt_theorem(const Attempts *attempts, const char *theorem, const char *more) {
    if (!pulse("guesses", attempts->headings.count))
        return NULL;
    Text text = {.arena = attempts->arena};
    text_format(&text, "theorem: %s\n\n", theorem);
    for (size_t i = 0; i < attempts->headings.count; i++)
        text_format(&text, "%s\n", attempts->headings.items[i]);
    text_format(&text, "%s%sqed\n", more ? more : "", more ? "\n" : "");

    Arena *scratch = arena_new();
    ProofOptions options = {.game = attempts->game, .quick = true};
    StringList lines = text_lines(scratch, text_string(&text));
    bool proved = proof_check(scratch, &options, &lines).verdict == PROOF_PROVED;
    arena_free(scratch);
    return proved ? text_string(&text) : NULL;
}

const char *attempt_shortest(const Attempts *attempts, const char *theorem, const char *more) {
    Attempts needed = *attempts;
    for (size_t dropped = needed.headings.count; dropped-- > 0;) {
        Attempts fewer = needed;
        fewer.headings = (StringList){0};
        for (size_t i = 0; i < needed.headings.count; i++)
            if (i != dropped)
                LIST_PUSH(attempts->arena, &fewer.headings, needed.headings.items[i]);
        // A proof that does not say why play ends would hide half of the secret.
        if (!said_after(needed.headings.items[dropped], "decreasing") &&
            attempt_theorem(&fewer, theorem, more))
            needed = fewer;
    }
    return attempt_theorem(&needed, theorem, more);
}

static bool try_heading(Attempts *attempts, const char *theorem, const char *heading) {
    if (!attempt_theorem(attempts, theorem, heading))
        return false;
    LIST_PUSH(attempts->arena, &attempts->headings, heading);
    return true;
}

static bool try_invariant(Attempts *attempts, const char *claim) {
    return try_heading(attempts, arena_format(attempts->arena, "always %s", claim),
                       arena_format(attempts->arena, "invariant: %s", claim));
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
    if (game->has_bag)
        add_bound(attempts, about_board(arena, game, "all(v: v >= 1)"),
                  about_board(arena, game, "all(v: v >= 0)"), &bounds);
    for (size_t i = 0; i < game->counters.count; i++) {
        const char *name = game->counters.items[i].name;
        add_bound(attempts, about_board(arena, game, "%s >= 1", name),
                  about_board(arena, game, "%s >= 0", name), &bounds);
    }
    Scope scope = game_board_scope(arena, game);
    for (size_t i = 0; i < game->counters.count; i++)
        for (size_t j = 0; j < scope.names.count; j++)
            if (!same_text(game->counters.items[i].name, scope.names.items[j]))
                add_bound(attempts, NULL,
                          about_board(arena, game, "%s <= %s", game->counters.items[i].name,
                                      scope.names.items[j]),
                          &bounds);
    return bounds;
}

bool attempt_bounds(Attempts *attempts) {
    if (attempts->has_tried_bounds)
        return false;
    attempts->has_tried_bounds = true;
    size_t before = attempts->headings.count;
    ExprList bounds = likely_bounds(attempts);
    if (bounds.count > 1 &&
        try_invariant(attempts, print_expr(attempts->arena, expr_all_of(attempts->arena, &bounds))))
        return true;
    for (size_t i = 0; i < bounds.count; i++)
        try_invariant(attempts, print_expr(attempts->arena, bounds.items[i]));
    return attempts->headings.count > before;
}

bool attempt_invariant(Attempts *attempts, const char *claim) {
    return try_invariant(attempts, claim) ||
           (attempt_bounds(attempts) && try_invariant(attempts, claim));
}

bool attempt_decreasing(Attempts *attempts, const char *term) {
    const char *heading = arena_format(attempts->arena, "decreasing: %s", term);
    return try_heading(attempts, PLAY_ENDS, heading) ||
           (attempt_bounds(attempts) && try_heading(attempts, PLAY_ENDS, heading));
}
