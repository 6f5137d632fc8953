#include "tutor/discover/places.h"

#include "logic/values/print.h"
#include "proof/proof.h"
#include "tutor/discover/colourings.h"
#include "tutor/discover/place_terms.h"
#include "tutor/discover/terms.h"

enum { FEW_VALUES = 4 };

static const Colouring *colouring_of(Arena *arena, const Evidence *evidence, const size_t *tints) {
    if (!tints)
        return NULL;
    Colouring *colouring = ARENA_NEW(arena, Colouring);
    for (size_t place = 0; place < evidence->places; place++)
        LIST_PUSH(arena, &colouring->daubs,
                  (Daub){geometry_square(evidence->setup->geometry, place), tints[place]});
    return colouring;
}

static Finding finding_of(Arena *arena, const Evidence *evidence, const PlaceGuess *guess) {
    const char *what = guess->tints ? "this count by colours" : "this total";
    return (Finding){.kind = FOUND_INVARIANT,
                     .subject = kept_claim(arena, &guess->kept),
                     .words = kept_words(arena, what, guess->kept.modulus),
                     .colouring = colouring_of(arena, evidence, guess->tints)};
}

// Around the places that hold a value: their sides, less two for each side that they share.
static const Expr *perimeter_of(Arena *arena, const Setup *setup, mpz_srcptr value) {
    const Expr *v = bag_entry(arena, setup->game), *held = value_term(arena, setup->game, value);
    const Expr *x, *y;
    pair_entries(arena, setup->game, &x, &y);
    const Expr *both = expr_binary(arena, EXPR_AND, expr_binary(arena, EXPR_EQUAL, x, held),
                                   expr_binary(arena, EXPR_EQUAL, y, held));
    const Expr *area =
        over_entries(arena, EXPR_BAG_COUNT, v, expr_binary(arena, EXPR_EQUAL, v, held));
    return expr_binary(arena, EXPR_SUBTRACT, scaled(arena, setup->geometry->rows ? 4 : 2, area),
                       scaled(arena, 2, over_pairs(arena, EXPR_BESIDE, x, y, both)));
}

// Whether no move raises the term, and every goal needs it higher.
static bool is_barrier(Arena *arena, const Evidence *evidence, const Expr *term) {
    const Setup *setup = evidence->setup;
    const Expr *rises = expr_binary(arena, EXPR_GREATER, expr_unary(arena, EXPR_AFTER, term), term);
    for (size_t i = 0; i < evidence->goals.count; i++)
        if (!eval_holds(rises, board_scene(arena, setup, &setup->start, &evidence->goals.items[i])))
            return false;
    for (size_t i = 0; i < evidence->moves.count; i++) {
        const Transition *move = &evidence->moves.items[i];
        if (eval_holds(rises, board_scene(arena, setup, &move->before, &move->after)))
            return false;
    }
    return evidence->goals.count > 0;
}

static bool guess_perimeter(Arena *arena, const Evidence *evidence, FindingList *found) {
    for (size_t i = 0; evidence->values.count <= FEW_VALUES && i < evidence->values.count; i++) {
        mpz_srcptr value = evidence->values.items[i];
        const Expr *perimeter = perimeter_of(arena, evidence->setup, value);
        if (!is_barrier(arena, evidence, perimeter))
            continue;
        *found = (FindingList){0};
        LIST_PUSH(arena, found,
                  (Finding){.kind = FOUND_INVARIANT,
                            .subject = expr_binary(arena, EXPR_AT_MOST, perimeter,
                                                   expr_unary(arena, EXPR_INITIAL, perimeter)),
                            .words = arena_format(
                                arena, "No move lengthens the border of the places that hold %s.",
                                game_value_text(arena, evidence->setup->game, value))});
        return true;
    }
    return false;
}

// What a proof may need to know first: that every place holds one of the few values that were met,
// or failing that, that no two hold the same.
static const Expr *about_values(Arena *arena, const Evidence *evidence) {
    const Game *game = evidence->setup->game;
    const Expr *v = bag_entry(arena, game);
    ExprList options = {0};
    for (size_t i = 0; i < evidence->values.count; i++)
        LIST_PUSH(
            arena, &options,
            expr_binary(arena, EXPR_EQUAL, v, value_term(arena, game, evidence->values.items[i])));
    return options.count == 0 || options.count > FEW_VALUES
               ? with_number(arena, pairs_compared(arena, game, EXPR_EQUAL), EXPR_EQUAL, 0)
               : over_entries(arena, EXPR_BAG_ALL, v, expr_any_of(arena, &options));
}

// Or that the places hold things which are only moved about.
static const Expr *about_heaps(Arena *arena, const Game *game) {
    const Expr *v = bag_entry(arena, game);
    const Kept total = {over_entries(arena, EXPR_BAG_SUM, v, v), 0};
    return expr_binary(
        arena, EXPR_AND,
        over_entries(arena, EXPR_BAG_ALL, v, with_number(arena, v, EXPR_AT_LEAST, 0)),
        kept_claim(arena, &total));
}

static ProofLines argument_from(Arena *arena, const Expr *first, const FindingList *found) {
    ProofLines lines = {0};
    LIST_PUSH(arena, &lines, (ProofLine){0});
    if (first)
        lines_add(arena, &lines, (Statement){.kind = CLAUSE_INVARIANT, .expr = first});
    for (size_t i = 0; i < found->count; i++)
        lines_add(arena, &lines,
                  (Statement){.kind = CLAUSE_INVARIANT, .expr = found->items[i].subject});
    lines_add(arena, &lines, (Statement){.kind = CLAUSE_QED});
    return lines;
}

// The size at hand comes first, since a guess that fails there is not worth trying for every size.
static bool prove_from(Arena *arena, const Evidence *evidence, const FindingList *found,
                       Proposition *theorem, ProofLines *proof) {
    const Expr *firsts[] = {NULL, about_values(arena, evidence),
                            about_heaps(arena, evidence->setup->game)};
    const ProofOptions options = {.quick = true};
    const Proposition general = *theorem;
    theorem->given = params_have_values(arena, evidence->setup);
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        const ProofLines argument = argument_from(arena, firsts[i], found);
        if (!lines_prove(&options, theorem, &argument))
            continue;
        if (theorem->given && lines_prove(&options, &general, &argument))
            *theorem = general;
        *proof = proof_of(arena, theorem, &argument);
        return true;
    }
    return false;
}

void discover_on_places(Arena *arena, const Setup *setup, Discovery *discovery) {
    Evidence evidence;
    if (setup->own_board || !setup->game->goal || !evidence_gather(arena, setup, &evidence))
        return;
    const PlaceGuesses guesses = colouring_guesses(arena, &evidence);
    FindingList found = {0};
    for (size_t i = 0; i < guesses.guesses.count; i++)
        LIST_PUSH(arena, &found, finding_of(arena, &evidence, &guesses.guesses.items[i]));
    // Where moves spread from a few places, those that they never reach would pass for a colour.
    const bool rules_out_goal = guess_perimeter(arena, &evidence, &found) || guesses.rule_out_goal;
    if (found.count == 0)
        return;
    Proposition theorem = {.game = setup->game,
                           .form = rules_out_goal ? FORM_NEVER : FORM_ALWAYS,
                           .claim = rules_out_goal ? setup->game->goal : found.items[0].subject};
    ProofLines proof;
    // The evidence is from one start, which is too little to report without a proof.
    if (!prove_from(arena, &evidence, &found, &theorem, &proof))
        return;
    for (size_t i = 0; i < found.count; i++) {
        found.items[i].proved = true;
        found.items[i].given = theorem.given;
        LIST_PUSH(arena, &discovery->found, found.items[i]);
    }
    if (rules_out_goal) {
        discovery->theorem = arena_copy(arena, &theorem, 1, sizeof theorem);
        discovery->proof = proof;
    }
}
