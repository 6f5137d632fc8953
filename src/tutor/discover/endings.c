#include "tutor/discover/endings.h"

#include <stdlib.h>

#include "game/rules/linear.h"
#include "proof/shape.h"
#include "tutor/discover/terms.h"

enum { FIRST_START = 5, LARGEST_PERIOD = 12, STARTS = 3 * LARGEST_PERIOD };

typedef struct {
    Arena *arena;
    const Setup *setup;
    const Game *game;
    const SnapshotList *ends;
    EndingGuesses guesses;
} Guesser;

static bool holds_at_ends(const Guesser *guesser, const Expr *claim) {
    for (size_t i = 0; i < guesser->ends->count; i++)
        if (!eval_holds(claim, guesser->ends->items[i].scene))
            return false;
    return guesser->ends->count > 0;
}

static void add_guess(Guesser *guesser, TheoremForm form, const Expr *claim) {
    LIST_PUSH(guesser->arena, &guesser->guesses,
              (EndingGuess){.theorem = {.game = guesser->game, .form = form, .claim = claim}});
}

// A claim about the start, as remainders of the game's one parameter; NULL if it shows no period.
static const Expr *by_remainders(const Guesser *guesser, const Expr *claim) {
    Arena *arena = guesser->arena;
    if (guesser->game->params.count != 1)
        return NULL;
    const char *name = guesser->game->params.items[0].name;
    bool holds[STARTS];
    for (int64_t i = 0; i < STARTS; i++) {
        const Binding *params = binding_add(arena, NULL, name, arena_int(arena, i + FIRST_START));
        const Setup *setup = setup_from_values(arena, guesser->game, params, NULL, NULL);
        if (!setup)
            return NULL;
        holds[i] = eval_holds(claim, setup->scene);
    }
    for (int64_t period = 1; period <= LARGEST_PERIOD; period++) {
        bool marked[LARGEST_PERIOD];
        bool repeats = true;
        for (int64_t i = 0; i < STARTS; i++) {
            marked[(i + FIRST_START) % period] = holds[i];
            repeats = repeats && holds[i] == holds[i % period];
        }
        if (repeats)
            return period == 1 ? NULL
                               : residue_claim(arena, expr_name(arena, name), period, marked);
    }
    return NULL;
}

Proposition ending_who_wins(Arena *arena, const Game *game, int player, TheoremForm form,
                            const Expr *claim) {
    const bool settled = claim->kind == EXPR_TRUE || claim->kind == EXPR_FALSE;
    return (Proposition){.game = game,
                         .form = form,
                         .claim = settled ? expr_leaf(arena, EXPR_TRUE) : claim,
                         .player = claim->kind == EXPR_FALSE ? 1 - player : player,
                         .both_ways = !settled};
}

static void add_winner(Guesser *guesser, int player, const Expr *claim, const Expr *invariant) {
    ProofLines more = {0};
    if (invariant)
        lines_add(guesser->arena, &more, (Statement){.kind = CLAUSE_INVARIANT, .expr = invariant});
    const Expr *wordings[] = {by_remainders(guesser, claim), claim};
    for (size_t i = 0; i < COUNT_OF(wordings); i++)
        if (wordings[i])
            LIST_PUSH(guesser->arena, &guesser->guesses,
                      (EndingGuess){ending_who_wins(guesser->arena, guesser->game, player,
                                                    FORM_ALWAYS_WINS, wordings[i]),
                                    more});
}

// What a term comes to on a bag whose only entry is `entry`.
static const Expr *on_one_entry(Arena *arena, const Expr *term, const Expr *entry) {
    if (term->kind == EXPR_BAG_SUM || term->kind == EXPR_BAG_PRODUCT)
        return expr_substitute(arena, term->arg[0], term->name, entry);
    if (expr_is_plain_count(term))
        return expr_int(arena, 1);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(term); i++)
        args[i] = on_one_entry(arena, term->arg[i], entry);
    return expr_with_args(arena, term, args);
}

// The last entry that an invariant allows, if on a bag of one it is linear in that entry.
static const Expr *last_entry(const Guesser *guesser, const Kept *kept) {
    Arena *arena = guesser->arena;
    const Expr *entry = expr_name(arena, "the entry");
    LinearTerm line;
    if (!linear_in(arena, on_one_entry(arena, kept->term, entry), entry->name, &line))
        return NULL;
    int64_t slope = shape_small_number(line.slope);
    if (slope == 0 || (kept->modulus != 0 && int64_abs(slope) != 1))
        return NULL;
    const Expr *gap = linear_minus(arena, at_start(arena, guesser->game, kept->term), line.offset);
    gap = tidied(arena, slope > 0 ? gap : linear_negated(arena, gap));
    return int64_abs(slope) == 1
               ? gap
               : expr_binary(arena, EXPR_RATIO, gap, expr_int(arena, int64_abs(slope)));
}

static void guess_from_last_entry(Guesser *guesser, const Kept *kept) {
    Arena *arena = guesser->arena;
    const Game *game = guesser->game;
    const Expr *last = expr_leaf(arena, EXPR_LAST);
    const Expr *value = game_has_entries(game) ? last_entry(guesser, kept) : NULL;
    if (!value)
        return;
    if (game->win_claims.count > 0) {
        const WinClaim *first = &game->win_claims.items[0];
        const Expr *foreseen = expr_replace_kind(arena, first->claim, EXPR_LAST, value);
        if (expr_contains(first->claim, EXPR_LAST) &&
            holds_at_ends(guesser, expr_binary(arena, EXPR_IFF, first->claim, foreseen)))
            add_winner(guesser, first->player, foreseen, NULL);
    }
    const Expr *claim = kept->modulus == 0 ? expr_binary(arena, EXPR_EQUAL, last, value)
                                           : expr_ternary(arena, EXPR_CONGRUENT, last, value,
                                                          expr_int(arena, kept->modulus));
    if (holds_at_ends(guesser, claim))
        add_guess(guesser, FORM_FINALLY, claim);
}

// The remainder that every move keeps may tell whose claim will hold at the end.
static void guess_from_remainder(Guesser *guesser, const Kept *kept) {
    const Game *game = guesser->game;
    if (game->win_claims.count == 0 || kept->modulus == 0 || kept->modulus > LARGEST_PERIOD)
        return;
    const WinClaim *first = &game->win_claims.items[0];
    bool wins[LARGEST_PERIOD] = {0};
    int64_t count = 0;
    for (size_t i = 0; i < guesser->ends->count; i++) {
        const Scene *end = guesser->ends->items[i].scene;
        int64_t value = 0;
        if (!eval_holds(first->claim, end) || !value_in(kept->term, end, &value))
            continue;
        count += !wins[residue_of(value, kept->modulus)];
        wins[residue_of(value, kept->modulus)] = true;
    }
    if (count == 0 || count == kept->modulus)
        return;
    Arena *arena = guesser->arena;
    const Expr *claim =
        at_start(arena, game, residue_claim(arena, kept->term, kept->modulus, wins));
    if (holds_at_ends(guesser, expr_binary(arena, EXPR_IFF, first->claim, claim)))
        add_winner(guesser, first->player, claim, NULL);
}

// If every move lowers a quantity by an odd amount, its parity tells who moves last.
static void guess_from_length(Guesser *guesser, const Expr *falling) {
    Arena *arena = guesser->arena;
    const Game *game = guesser->game;
    const Expr *total = expr_binary(arena, EXPR_ADD, falling, expr_leaf(arena, EXPR_MOVES));
    const Expr *start = at_start(arena, game, falling);
    const Expr *first_moved_last = expr_unary(arena, EXPR_ODD, expr_leaf(arena, EXPR_MOVES));
    for (ExprKind parity = EXPR_EVEN; parity <= EXPR_ODD; parity++) {
        const Expr *claim = expr_unary(arena, parity, start);
        if (holds_at_ends(guesser, expr_binary(arena, EXPR_IFF, first_moved_last, claim)))
            add_winner(guesser, game->ending == ENDING_STUCK_PLAYER, claim,
                       expr_ternary(arena, EXPR_CONGRUENT, total, start, expr_int(arena, 2)));
    }
}

const Expr *ending_goal_from(Arena *arena, const Setup *setup) {
    ExprList parts = {0};
    for (const Binding *param = setup->params; param; param = param->next)
        LIST_PUSH(arena, &parts, param_has_value(arena, param));
    expr_split(arena, setup->game->goal, EXPR_AND, &parts);
    return expr_all_of(arena, &parts);
}

EndingGuesses ending_guesses(Arena *arena, const Setup *setup, const Snapshots *samples,
                             const KeptList *kept, const Expr *falling) {
    const Game *game = setup->game;
    Guesser guesser = {.arena = arena, .setup = setup, .game = game, .ends = &samples->ends};
    if (game->goal && !setup->own_board)
        add_guess(&guesser, FORM_NEVER, ending_goal_from(arena, setup));
    if (falling && game_ends_by_turn(game))
        guess_from_length(&guesser, falling);
    for (size_t i = 0; i < kept->count; i++)
        guess_from_last_entry(&guesser, &kept->items[i]);
    for (size_t i = 0; i < kept->count; i++)
        guess_from_remainder(&guesser, &kept->items[i]);
    return guesser.guesses;
}
