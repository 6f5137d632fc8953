#include "tutor/discover/residues.h"

#include "base/arithmetic.h"
#include "proof/shape.h"
#include "tutor/discover/terms.h"

enum { PLAYS = 40, LARGEST_MODULUS = 12 };

static bool always_holds(Arena *arena, const Expr *claim, const SnapshotList *moves) {
    const Expr *both = expr_binary(arena, EXPR_AND, claim, expr_unary(arena, EXPR_AFTER, claim));
    for (size_t i = 0; i < moves->count; i++)
        if (!eval_holds(both, moves->items[i].scene))
            return false;
    return true;
}

// Every number on the board keeps a factor that the parameters share.
static const Expr *shared_factor(Arena *arena, const Setup *setup, const SnapshotList *moves) {
    const Game *game = setup->game;
    int64_t factor = 0;
    for (size_t i = 0; i < moves->count; i++)
        for (size_t j = 0; j < moves->items[i].board.count; j++) {
            mpz_srcptr value = moves->items[i].board.values[j];
            factor = mpz_fits_sint_p(value) ? int64_gcd(factor, integer_get(value)) : factor;
        }
    if (factor < 2)
        return NULL;
    const Expr *divisor = expr_int(arena, factor);
    const Expr *v = bag_entry(arena, game);
    ExprList given = {0};
    ExprList kept = {0};
    for (const Binding *param = setup->params; param; param = param->next)
        if (mpz_sgn(param->value) != 0 && mpz_divisible_ui_p(param->value, (uint64_t)factor))
            LIST_PUSH(arena, &given,
                      expr_binary(arena, EXPR_DIVIDES, divisor, expr_name(arena, param->name)));
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(arena, &kept,
                  expr_binary(arena, EXPR_DIVIDES, divisor,
                              expr_name(arena, game->counters.items[i].name)));
    if (game_has_entries(game))
        LIST_PUSH(
            arena, &kept,
            over_entries(arena, EXPR_BAG_ALL, v, expr_binary(arena, EXPR_DIVIDES, divisor, v)));
    const Expr *claim = expr_all_of(arena, &kept);
    return given.count ? expr_binary(arena, EXPR_IMPLIES, expr_all_of(arena, &given), claim)
                       : claim;
}

// Where a remainder is kept exactly, the others mostly follow from it.
static bool is_known(const KeptList *kept, const Expr *term) {
    for (size_t i = 0; i < kept->count; i++)
        if (kept->items[i].modulus != 0 || expr_same(kept->items[i].term, term))
            return true;
    return false;
}

// NULL if play meets every remainder, or too few values to tell.
static const Expr *remainders_met(Arena *arena, const Expr *term, int64_t modulus,
                                  const SnapshotList *moves) {
    bool met[LARGEST_MODULUS] = {0};
    const Expr *sides[] = {term, expr_unary(arena, EXPR_AFTER, term)};
    int64_t count = 0;
    int64_t lowest = 0;
    int64_t highest = 0;
    for (size_t i = 0; i < 2 * moves->count; i++) {
        int64_t value = 0;
        if (!value_in(sides[i % 2], moves->items[i / 2].scene, &value))
            continue;
        lowest = count == 0 || value < lowest ? value : lowest;
        highest = count == 0 || value > highest ? value : highest;
        count += !met[residue_of(value, modulus)];
        met[residue_of(value, modulus)] = true;
    }
    bool is_telling = count > 0 && count < modulus && highest - lowest >= 2 * modulus;
    return is_telling ? residue_claim(arena, term, modulus, met) : NULL;
}

// The claim, or else that it holds if it does at the start; NULL if the samples break both.
static const Expr *borne_out(Arena *arena, const Game *game, const Expr *claim,
                             const SnapshotList *moves) {
    if (always_holds(arena, claim, moves))
        return claim;
    claim = expr_binary(arena, EXPR_IMPLIES, at_start(arena, game, claim), claim);
    return always_holds(arena, claim, moves) ? claim : NULL;
}

ExprList residue_guesses(Arena *arena, const Setup *setup, const Snapshots *samples,
                         const KeptList *kept) {
    Snapshots own = snapshots_from_one(arena, setup, PLAYS);
    ExprList guesses = {0};
    ExprList measures = plain_measures(arena, setup->game);
    const Expr *factor = measures.count > 1 && setup->start.count > 1
                             ? shared_factor(arena, setup, &own.moves)
                             : NULL;
    if (factor && always_holds(arena, factor, &samples->moves))
        LIST_PUSH(arena, &guesses, factor);
    if (setup->game->counters.count == 2 && kept->count == 0) {
        const Expr *a = measures.items[0], *b = measures.items[1];
        LIST_PUSH(arena, &measures, expr_binary(arena, EXPR_SUBTRACT, a, b));
        LIST_PUSH(arena, &measures, expr_binary(arena, EXPR_ADD, a, b));
    }
    for (int64_t modulus = 2; modulus <= LARGEST_MODULUS; modulus++)
        for (size_t i = 0; i < measures.count; i++) {
            const Expr *term = measures.items[i];
            const Expr *claim =
                is_known(kept, term) ? NULL : remainders_met(arena, term, modulus, &own.moves);
            claim = claim ? borne_out(arena, setup->game, claim, &samples->moves) : NULL;
            if (claim)
                LIST_PUSH(arena, &guesses, claim);
        }
    return guesses;
}
