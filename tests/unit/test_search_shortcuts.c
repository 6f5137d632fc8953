// Packed boards, tilings, the beam and Grundy values, each held against the plain search.
#include "support/plain_search.h"

#include "base/random.h"
#include "game/search/grundy.h"
#include "game/search/letters_search.h"
#include "game/search/reach.h"

enum { MOST_BOARDS = 400 };

static const char *random_puzzle(Arena *arena, Random *random) {
    const bool grid = random_below(random, 2);
    const char *board =
        grid
            ? arena_format(arena, "grid: %s\nholes: %s\nstart: (%s) mod %s",
                           PICK(random, "1 by 1", "2 by 2", "2 by 3", "2 by 4", "3 by 3", "1 by 5"),
                           PICK(random, "r = 9", "r = 9", "r = 2 and c = 2", "r + c = 5"),
                           PICK(random, "0", "0", "r + c", "rc", "min(r + c - 2, 1)"),
                           PICK(random, "2", "3"))
            : arena_format(arena, "%s: %s places\nstart: (%s) mod 3", PICK(random, "row", "ring"),
                           PICK(random, "1", "2", "3", "5", "6"),
                           PICK(random, "0", "0", "i", "min(i - 1, 1)"));
    const char *moves[2];
    for (size_t i = 0; i < 2; i++)
        moves[i] = PICK(random, "take: 0 0, put: 1 1", "take: 0 0 0, put: 1 1 1", "take: 0, put: 2",
                        "take: 1 1 0, put: 0 0 1", "take: 0 x, put: x 0", "take: 0 0, put: 1 2",
                        "take: x y, put: y x, when: x > y", "take: x y, put: '(x + y) mod 3, x'",
                        "take: x, put: x + 1, when: x < 2", "take: 0 0, put: 1 1");
    const char *second = arena_format(arena, "- {name: two, %s, turns: all}\n", moves[1]);
    return arena_format(arena, "%s\nmoves:\n- {name: one, %s%s}\n%sgoal: '%s'\n", board, moves[0],
                        PICK(random, "", ", turns: all"), random_below(random, 2) ? second : "",
                        PICK(random, "all(v: v = 1)", "all(v: v > 0)", "sum = 1",
                             "sum(v: 1 - v) = 0", "count(v: v = 0) = 1", "2 = count(v: v = 1)",
                             grid ? "cell(1, 1) = 1 and sum = 2" : "all(v: v = i mod 2)",
                             grid ? "all(v: v = r mod 2)" : "cell(1) = 2"));
}

static void check_packed(const char *keys, const Solution *plain, const Solution *quick) {
    bool same = quick->status == SEARCH_DONE && quick->positions == plain->positions &&
                quick->goal_reachable == plain->goal_reachable &&
                quick->fewest_moves == plain->fewest_moves &&
                quick->finals.count == plain->finals.count;
    for (size_t i = 0; same && i < plain->finals.count; i++)
        same = board_compare(&plain->finals.items[i], &quick->finals.items[i]) == 0;
    if (!same)
        fail_msg("%sThe searches differ", keys);
}

TEST(puzzles_on_places_agree) {
    Arena *arena = arena_new();
    Random random = {11};
    size_t packed = 0, settled[2][3] = {{0}};
    for (int i = 0; i < 500; i++, arena_clear(arena)) {
        const char *keys = random_puzzle(arena, &random);
        const Setup *setup = game_setup(arena, game_from_keys(arena, keys), "");
        Solution plain = plain_solve(arena, setup, MOST_BOARDS), quick;
        Letters letters;
        if (plain.status != SEARCH_DONE || !letters_spell(arena, setup, &setup->start, &letters))
            continue;
        packed += packed_rules(arena, &letters, &(Packed){0});
        search_solve(arena, setup, budget_quick(), &quick, NULL);
        check_packed(keys, &plain, &quick);
        const Shortcut shortcut = shortcut_to_goal(arena, setup, &setup->start, budget_quick());
        const bool is_tiling = letters_are_tiles(&letters);
        settled[is_tiling][shortcut.reachable]++;
        if (shortcut.reachable != plain.goal_reachable &&
            (is_tiling || plain.goal_reachable == ANSWER_YES || shortcut.reachable == ANSWER_YES))
            fail_msg("%sThe shortcut says %d", keys, shortcut.reachable);
        if (shortcut.reachable != ANSWER_YES)
            continue;
        check_way(arena, setup, &quick.way);
        check_way(arena, setup, &shortcut.way);
        assert_true(!shortcut.is_shortest || shortcut.way.count == plain.fewest_moves);
    }
    assert_true(packed > 300 && settled[0][ANSWER_YES] > 40);
    assert_true(settled[1][ANSWER_YES] > 20 && settled[1][ANSWER_NO] > 20);
    arena_free(arena);
}

static const Setup *board_case(const char *id, const char *settings) {
    Arena *arena = test_arena();
    const char *path = arena_format(arena, "tests/cases/boards/%s.yaml", id);
    return game_setup(arena, game_open(arena, path, NULL, NULL), settings);
}

static void check_goal(const char *id, const char *settings, size_t moves) {
    const Setup *setup = board_case(id, settings);
    Reach reach;
    assert_int_equal(
        search_goal_from(test_arena(), setup, &setup->start, budget_full(), &reach, NULL),
        SEARCH_DONE);
    assert_int_equal(reach.found, moves > 0);
    assert_int_equal(reach.way.count, moves);
    if (reach.found)
        check_way(test_arena(), setup, &reach.way);
}

TEST(large_boards_are_settled_either_way) {
    check_goal("cut-corners", "N=8", 0);
    check_goal("cut-corners", "N=10", 0);
    check_goal("straight-fours", "N=8", 16);
    check_goal("straight-fours", "N=10", 0);
    check_goal("t-shapes", "N=8", 16);
    check_goal("t-shapes", "N=10", 0);
    check_goal("solitaire", "", 31);
}

TEST(independent_piles_agree) {
    Arena *arena = arena_new();
    Random random = {12};
    size_t solved = 0, circling = 0;
    for (int i = 0; i < 150; i++, arena_clear(arena)) {
        const char *first =
            PICK(&random, "choose: a, when: 0 < a < n, put: 'a, n - a'",
                 "choose: a, when: 0 < 2a < n, put: 'a, n - a'",
                 "choose: k, when: 1 <= k <= n, put: n - k",
                 "choose: 'a, k', when: 1 <= k <= 2 and a >= 0 and a + k <= n, put: 'a, n - a - k'",
                 "choose: 'a, b', when: a > 0 and b >= a and a + 2b < n, put: 'a, b, b'",
                 "when: n > 1, put: 'n div 2, n div 2'");
        const char *second = PICK(&random, "when: n = 99, put: 0", "when: n > 2, put: n - 3",
                                  "when: n = 2", "when: n = 1, put: 2");
        const char *keys = arena_format(
            arena,
            "bag: %" PRId64 ", %s\nplayers: [A, B]\nwinner: last mover\nmoves:\n"
            "- {name: one, take: n, %s}\n- {name: two, take: n, %s}\n",
            random_between(&random, 0, 7), PICK(&random, "0", "2, 2", "3"), first, second);
        const Setup *setup = game_setup(arena, game_from_keys(arena, keys), "");
        const Solution plain = plain_solve(arena, setup, MOST_BOARDS);
        Meter meter = meter_start(budget_quick(), NULL);
        Piles *piles = piles_new(setup, &meter);
        PilesVerdict verdict;
        const bool done = piles_solve(piles, &setup->start, &verdict);
        piles_free(piles);
        assert_int_equal(meter.bytes, 0);
        circling += !done;
        if (plain.status != SEARCH_DONE)
            continue;
        solved += done;
        if (done == plain.endless ||
            (done &&
             (verdict.outcome.grundy != plain.grundy || verdict.outcome.winner != plain.winner ||
              verdict.choices_matter != (plain.choices_matter == ANSWER_YES))))
            fail_msg("%sThe piles are wrong", keys);
    }
    assert_true(solved > 80 && circling > 5);
    arena_free(arena);
}

TEST(piles_that_see_each_other_are_not_independent) {
    const Game *game =
        game_from_keys(test_arena(), "bag: 3, 4\nplayers: [A, B]\nwinner: last mover\n"
                                     "moves:\n- {take: n, when: n > 0 and sum > 2, put: n - 1}\n");
    Meter meter = meter_start(budget_quick(), NULL);
    assert_null(piles_new(game_setup(test_arena(), game, ""), &meter));
}

TEST(kayles_has_its_known_period) {
    static const uint64_t PERIOD[12] = {4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7};
    WinnerSolver *solver = solver_new(board_case("kayles-runs", ""), budget_full());
    for (size_t n = 400; n >= 71; n--) {
        const Setup *setup = board_case("kayles-runs", arena_format(test_arena(), "N=%zu", n));
        Outcome outcome;
        assert_int_equal(solver_outcome(solver, &setup->start, &outcome, NULL), SEARCH_DONE);
        assert_int_equal(outcome.grundy, PERIOD[n % 12]);
    }
    solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_on_places_agree),
        cmocka_unit_test(large_boards_are_settled_either_way),
        cmocka_unit_test(independent_piles_agree),
        cmocka_unit_test(piles_that_see_each_other_are_not_independent),
        cmocka_unit_test(kayles_has_its_known_period),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
