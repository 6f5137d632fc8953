// A dishonest solver asks an obligation for facts at random. They must all be true, so that it can
// never show what is false.
#include "support/test.h"

#include "base/text.h"
#include "proof/tactic.h"
#include "support/chance.h"
#include "support/formula.h"
#include "support/games.h"
#include "trusted/obligation/tally.h"

enum { GRIDS_PER_ROUND = 200, LONGEST_SIDE = 5 };

typedef struct {
    Random random;
    size_t sized; // patches whose size was given, and not left open
} Prober;

static const Expr *near_the_board(Arena *arena, Prober *prober) {
    return expr_int(arena, random_between(&prober->random, -1, LONGEST_SIDE + 1));
}

static Stripes some_stripes(Arena *arena, Prober *prober) {
    if (random_below(&prober->random, 4) == 0)
        return (Stripes){near_the_board(arena, prober), random_between(&prober->random, -1, 3)};
    const int64_t step = random_between(&prober->random, 1, 4);
    return (Stripes){expr_int(arena, random_between(&prober->random, 1, step > 1 ? step : 3)),
                     step};
}

// The size that is given for a patch, beside its squares counted one by one.
static void count_a_patch_twice(void *context, Obligation *obligation) {
    Prober *prober = context;
    const Flat *flat = obligation_flat(obligation);
    Arena *arena = flat->arena;
    const uint64_t kind = random_below(&prober->random, 4);
    if (kind < 2) {
        const Expr *row = near_the_board(arena, prober);
        assert_true(tally_diagonal(obligation, flat->now,
                                   (Spot){row, near_the_board(arena, prober)}, kind));
    } else {
        const Stripes rows = some_stripes(arena, prober);
        assert_true(tally_patch(obligation, flat->now, rows, some_stripes(arena, prober)));
    }
    const Expr *fact = flat->facts.items[flat->facts.count - 1].claim;
    prober->sized += fact->kind == EXPR_EQUAL;
    assert_true(tally_spell_out(obligation, flat->place_totals.count - 1));
    tactic_try(obligation, EFFORT_LINE);
}

TEST(a_patch_has_as_many_squares_as_it_is_said_to) {
    const Game *game = game_in_text("game: made\nparams: {M: {default: 1}, N: {default: 1}}\n"
                                    "grid: M by N\nstart: 0\nmoves: [{name: wait}]\n");
    Prober prober = {.random = chance_seeded()};
    const uint64_t grids = chance_rounds(GRIDS_PER_ROUND);
    for (uint64_t i = 0; i < grids; i++) {
        const Expr *size = formula(
            chance_fill(test_arena(), &prober.random, "M = [1|2|3|4|5] and N = [1|2|3|4|5]"));
        const Enquiry question = {
            .stage = {.game = game}, .given = {&size, 1, 1}, .goal = formula("false")};
        assert_false(
            question_is_shown(&question, &(ObligationSolver){count_a_patch_twice, &prober}));
    }
    print_message("%zu patches and diagonals were counted in two ways\n", prober.sized);
    assert_true(prober.sized > grids / 4);
}

static void attempt_honestly(void *context, Obligation *obligation) {
    (void)context;
    tactic_try(obligation, EFFORT_LINE);
}

// If a claim could use the name that the next entry is about to get, all entries would be equal.
static void carry_the_next_name(void *context, Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const Expr *claim = expr_substitute(flat->arena, formula("all(v: v = x)"), "x",
                                        expr_name(flat->arena, "an entry"));
    *(bool *)context = obligation_carry(obligation, flat->now->pools.items[0], claim,
                                        &(ObligationSolver){attempt_honestly, NULL});
}

TEST(a_claim_that_is_carried_over_cannot_name_the_next_entry) {
    const Enquiry question = {.stage = {.game = game_in_cases("difference")},
                              .goal = formula("false")};
    bool carried = true;
    assert_false(question_is_shown(&question, &(ObligationSolver){carry_the_next_name, &carried}));
    assert_false(carried);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patch_has_as_many_squares_as_it_is_said_to),
        cmocka_unit_test(a_claim_that_is_carried_over_cannot_name_the_next_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
