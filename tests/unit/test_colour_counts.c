// A colouring is said to settle a puzzle only if its goal really is out of reach.
#include "support/test.h"

#include "base/random.h"
#include "game/search/colour_counts.h"
#include "game/search/reach.h"
#include "support/games.h"

static const Setup *classic(const char *id, const char *settings) {
    const Game *game =
        game_open(test_arena(), arena_format(test_arena(), "tests/cases/boards/%s.yaml", id), NULL,
                  &(Error){0});
    assert_non_null(game);
    return game_started(game, settings, NULL);
}

static ColourTrial tried(const Setup *setup, const char *text) {
    const Colouring *colouring = NULL;
    ColourTrial trial;
    assert_true(colouring_read(test_arena(), setup, text, &colouring, NULL));
    assert_true(colours_try(test_arena(), setup, colouring, &trial, NULL));
    return trial;
}

TEST(the_classic_colourings_settle_their_puzzles) {
    static const char *const CASES[][4] = {
        {"cut-corners", "N=8", "chessboard", "stripes"},
        {"straight-fours", "N=10", "diagonals 4", "chessboard"},
        {"straight-fours", "N=10", "((r - 1) div 2 + (c - 1) div 2) mod 2", "r <= 5"},
        {"t-shapes", "N=10", "chessboard", "r = 1"},
        {"knights-tour", "N=8", "chessboard", "rows"},
        {"flip-lines", "N=3", "a1 c1 a3 c3", "a1 c1 a3"},
        {"pegs", "R=4 C=4", "diagonals 3", "chessboard"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Setup *setup = classic(CASES[i][0], CASES[i][1]);
        if (tried(setup, CASES[i][2]).verdict != COLOURS_SETTLE)
            fail_msg("%s, by %s", CASES[i][0], CASES[i][2]);
        if (tried(setup, CASES[i][3]).verdict != COLOURS_FAIL)
            fail_msg("%s, by %s", CASES[i][0], CASES[i][3]);
    }
}

TEST(one_that_fails_has_the_placement_that_spoils_it) {
    ColourTrial trial = tried(classic("cut-corners", "N=4"), "b1 d1 a2 c2 b3 d3 a4 c4 c1");
    assert_int_equal(trial.verdict, COLOURS_FAIL);
    assert_int_equal(trial.sorts.items[0].touched[TINT_DARK], 1);
    assert_int_equal(trial.spoiler->touched[TINT_DARK], 2);
}

TEST(no_colouring_settles_a_puzzle_that_can_be_done) {
    static const char *const CAN_BE_DONE[][2] = {
        {"straight-fours", "N=4"}, {"t-shapes", "N=4"}, {"lights", "N=3"}, {"pegs", "R=3 C=4"}};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(CAN_BE_DONE); i++) {
        const Setup *setup = classic(CAN_BE_DONE[i][0], CAN_BE_DONE[i][1]);
        Reach reach;
        search_goal_from(test_arena(), setup, &setup->start, budget_full(), &reach, &(Error){0});
        assert_true(reach.found);
        for (size_t round = 0; round < 25; round++) {
            Colouring colouring = {0};
            for (size_t entry = 0; entry < setup->start.count; entry++)
                LIST_PUSH(test_arena(), &colouring.daubs,
                          (Daub){geometry_square(setup->geometry, entry),
                                 1 + random_below(&random, 2 + round % 4)});
            ColourTrial trial;
            assert_true(colours_try(test_arena(), setup, &colouring, &trial, NULL));
            assert_int_equal(trial.verdict, COLOURS_FAIL);
        }
    }
}

TEST(a_game_that_counts_cannot_follow_is_refused) {
    static const char *const IDS[] = {"sliding", "sectors", "flu", "mu-word", "chomp", "unstack"};
    for (size_t i = 0; i < COUNT_OF(IDS); i++)
        assert_false(colours_try(test_arena(), classic(IDS[i], ""), &(Colouring){0},
                                 &(ColourTrial){0}, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_colourings_settle_their_puzzles),
        cmocka_unit_test(one_that_fails_has_the_placement_that_spoils_it),
        cmocka_unit_test(no_colouring_settles_a_puzzle_that_can_be_done),
        cmocka_unit_test(a_game_that_counts_cannot_follow_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
