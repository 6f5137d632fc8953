#include "support/test.h"

#include "base/text.h"
#include "game/rules/divisors.h"
#include "game/rules/legal.h"
#include "support/games.h"

static const char *listed(const Setup *setup) {
    MoveList moves;
    assert_int_equal(legal_list(test_arena(), setup, &setup->start, 1000, &moves, NULL),
                     LEGAL_DONE);
    StringList texts = {0};
    for (size_t i = 0; i < moves.count; i++)
        LIST_PUSH(test_arena(), &texts, move_text(test_arena(), &moves.items[i]));
    return text_join(test_arena(), &texts, ", ");
}

static const Setup *guarded(const char *names, const char *guard, const char *board) {
    return game_started(
        game_in_text(arena_format(
            test_arena(),
            "game: g\ncounters: {a: 0, b: 0}\nmoves:\n  - choose: %s\n    when: \"%s\"\n", names,
            guard)),
        "", board);
}

TEST(equal_values_and_equal_effects_give_one_move) {
    assert_string_equal(listed(game_started(game_in_cases("difference"), "", "1 2 2 2")),
                        "1 2, 2 2");
    assert_string_equal(listed(game_started(game_in_cases("plus-or-minus"), "", "1 2")),
                        "add 1 2, subtract 1 2, subtract 2 1");
    assert_string_equal(listed(game_started(game_in_cases("gcd-bag"), "", "4 6")), "6 4");
    assert_string_equal(listed(game_started(game_in_cases("difference"), "", "7")), "");
}

static const Setup *taking(const char *names, const char *put, const char *board) {
    return game_started(
        game_in_text(arena_format(
            test_arena(), "game: g\nbag: 1\nmoves:\n  - take: %s\n    put: %s\n", names, put)),
        "", board);
}

TEST(names_that_play_one_part_are_tried_in_one_order) {
    assert_string_equal(listed(taking("a, b, c, d", "a + b - c - d", "1 2 4 8")),
                        "1 2 4 8, 1 4 2 8, 1 8 2 4, 2 4 1 8, 2 8 1 4, 4 8 1 2");
    assert_string_equal(listed(taking("a, b, c, d", "b", "1 1 1 2")), "1 1 1 2, 1 2 1 1");
    const Setup *setup = taking("a, b, c, d, e, f, g, h, i, j, k, l", "a - b", "1..12");
    MoveList moves;
    assert_int_equal(legal_list(test_arena(), setup, &setup->start, 1000, &moves, NULL),
                     LEGAL_DONE);
    assert_int_equal(moves.count, 22); // from -11 to 11, without 0
}

TEST(choices_are_drawn_from_the_guard) {
    static const char *const CASES[][4] = {
        {"k", "(k = 1 or k = 4 or k = 10^15) and k != a", "4 0", "1, 1000000000000000"},
        {"k", "b >= 1 and k >= 1 and kb <= a", "7 3", "1, 2"},
        {"k", "b >= 1 and k >= 1 and kb <= a", "7 0", ""},
        {"k", "b > 0 and 0 < k < a / b", "7 2", "1, 2, 3"},
        {"k", "not (k < -1 or k > 0)", "0 0", "-1, 0"},
        {"k", "|k - a| < 2", "10 0", "9, 10, 11"},
        {"k", "k divides a", "-4 0", "-4, -2, -1, 1, 2, 4"},
        {"k", "k divides a and 0 <= k <= 2", "0 0", "0, 1, 2"},
        {"k", "0 < k < a and a mod k = 0", "1000036000099 0", "1, 1000003, 1000033"},
        {"k", "0 < k < a and exists m: a = km", "25 0", "1, 5"},
        {"i, j", "0 <= i <= j <= a", "1 0", "0 0, 0 1, 1 1"},
        {"i, j", "i >= 0 and j >= 0 and ia + jb = 12 and a > 0 and b > 0", "4 6", "0 2, 3 0"},
        {"i, j", "i > 1 and j > 1 and ij = a", "1000036000099 0",
         "1000003 1000033, 1000033 1000003"},
        {"i, j", "|i| + |j| = 1", "0 0", "-1 0, 0 -1, 0 1, 1 0"},
        {"i, j, k", "0 < i < j < k and i + j + k = a", "8 0", "1 2 5, 1 3 4"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(listed(guarded(CASES[i][0], CASES[i][1], CASES[i][2])), CASES[i][3]);
}

static const char *pick(Random *random, const char *const *words, size_t count) {
    return words[random_below(random, count)];
}

static const char *random_guard(Random *random, int depth) {
    static const char *const TERMS[] = {"i",  "j",     "a",       "3",         "-2",        "i + j",
                                        "ai", "i - b", "|j - a|", "min(i, b)", "max(i, j)", "ij",
                                        "2j", "i / 2", "bj + 1",  "gcd(a, i)", "i mod 3"};
    static const char *const RELATIONS[] = {"<", "<=", "=", "!=", ">", ">=", "divides"};
    static const char *const JOINS[] = {"and", "and", "or", "implies", "and not"};
    bool is_atom = depth == 0;
    const char *left =
        is_atom ? pick(random, TERMS, COUNT_OF(TERMS)) : random_guard(random, depth - 1);
    const char *right =
        is_atom ? pick(random, TERMS, COUNT_OF(TERMS)) : random_guard(random, depth - 1);
    const char *between = is_atom ? pick(random, RELATIONS, COUNT_OF(RELATIONS))
                                  : pick(random, JOINS, COUNT_OF(JOINS));
    return arena_format(test_arena(), "(%s %s %s)", left, between, right);
}

static bool count_move(void *count, const Move *move) {
    (void)move;
    ++*(size_t *)count;
    return true;
}

static size_t count_by_trying_all(const Setup *setup, int64_t reach) {
    Arena *scratch = arena_new();
    size_t count = 0;
    for (int64_t i = -reach; i <= reach; i++) {
        for (int64_t j = -reach; j <= reach; j++) {
            mpz_srcptr values[] = {arena_int(scratch, i), arena_int(scratch, j)};
            count +=
                move_is_legal(setup, &setup->start,
                              &(Move){.rule = setup->game->moves.items, .values = values}, NULL);
        }
    }
    arena_free(scratch);
    return count;
}

TEST(bounds_never_lose_a_move) {
    static const char *const FENCES[] = {"-6 <= i <= 6 and -6 <= j <= 6", "-6 <= i <= j <= 6",
                                         "|i| + |j| <= 6"};
    Random random = {1};
    size_t moves_seen = 0;
    for (int round = 0; round < 600; round++) {
        const char *guard = arena_format(test_arena(), "%s and %s", FENCES[round % 3],
                                         random_guard(&random, round / 3 % 3));
        int64_t a = random_between(&random, -4, 6);
        const Setup *setup = guarded(
            "i, j", guard,
            arena_format(test_arena(), "%" PRId64 " %" PRId64, a, random_between(&random, -2, 2)));
        size_t found = 0;
        if (legal_visit(setup, &setup->start, 10000, count_move, &found, NULL) != LEGAL_DONE ||
            found != count_by_trying_all(setup, 6))
            fail_msg("%s on %s", guard, board_text(test_arena(), setup->game, &setup->start));
        moves_seen += found;
    }
    assert_true(moves_seen > 10000);
}

TEST(bounds_never_lose_an_entry) {
    Random random = {2};
    for (int round = 0; round < 150; round++) {
        const char *guard = random_guard(&random, round % 3);
        const Game *game =
            game_in_text(arena_format(test_arena(),
                                      "game: g\nparams: {a: 4, b: -1}\nbag: -6..6, 0, 2\nmoves:\n  "
                                      "- take: i, j\n    when: \"%s\"\n",
                                      guard));
        const Setup *setup = game_started(game, "", NULL);
        size_t found = 0;
        if (legal_visit(setup, &setup->start, 10000, count_move, &found, NULL) != LEGAL_DONE ||
            found != count_by_trying_all(setup, 6))
            fail_msg("%s", guard);
    }
}

TEST(a_choice_with_no_end_is_a_fault) {
    const Setup *setup = guarded("k", "k >= 1 and kb <= a", "7 0");
    Error error;
    bool any = false;
    assert_false(legal_any(setup, &setup->start, &any, &error));
    assert_has(error.cause, "no end to the choices for k");
}

TEST(a_walk_stops_at_its_budget) {
    const Setup *setup = guarded("k", "0 < k < a and k^2 < 0", "1000000000000 0");
    size_t found = 0;
    assert_int_equal(legal_visit(setup, &setup->start, 1000, count_move, &found, NULL),
                     LEGAL_TOO_MANY);
}

TEST(huge_boards_have_a_move_at_once) {
    static const char *const CASES[][2] = {
        {"difference", "N=100000"}, {"levelling", "N=100000"},
        {"aliquot", "N=10^12"},     {"aliquot-strict", "N=1000036000099"},
        {"nim-2", "A=10^30"},       {"chocolate", "N=10^12"},
    };
    Random random = {3};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Setup *setup = game_started(game_in_cases(CASES[i][0]), CASES[i][1], NULL);
        Move move;
        assert_true(legal_random(test_arena(), setup, &setup->start, &random, &move, NULL));
        assert_non_null(move.rule);
        assert_true(move_is_legal(setup, &setup->start, &move, NULL));
    }
    const Setup *stuck = game_started(
        game_in_text("game: g\nbag: 1..20000\nmoves: [{take: [x, y], when: x > y + 20000}]"), "",
        NULL);
    bool any = true;
    assert_true(legal_any(stuck, &stuck->start, &any, NULL));
    assert_false(any);
}

TEST(divisors_agree_with_trial) {
    for (int64_t n = 1; n <= 600; n++) {
        IntegerList divisors;
        assert_true(divisors_of(test_arena(), arena_int(test_arena(), n), &divisors));
        int64_t total = 0;
        for (int64_t d = 1; d <= n; d++)
            total += n % d == 0 ? d : 0;
        for (size_t i = 0; i < divisors.count; i++)
            total -= integer_get(divisors.items[i]);
        assert_int_equal(total, 0);
    }
    IntegerList divisors;
    assert_true(
        divisors_of(test_arena(), arena_int(test_arena(), INT64_C(1009) * 1009 * 1013), &divisors));
    assert_int_equal(divisors.count, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_values_and_equal_effects_give_one_move),
        cmocka_unit_test(names_that_play_one_part_are_tried_in_one_order),
        cmocka_unit_test(choices_are_drawn_from_the_guard),
        cmocka_unit_test(bounds_never_lose_a_move),
        cmocka_unit_test(bounds_never_lose_an_entry),
        cmocka_unit_test(a_choice_with_no_end_is_a_fault),
        cmocka_unit_test(a_walk_stops_at_its_budget),
        cmocka_unit_test(huge_boards_have_a_move_at_once),
        cmocka_unit_test(divisors_agree_with_trial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
