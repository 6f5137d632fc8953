#include "support/run.h"

#include "base/text.h"

static const char *case_game(const char *id) {
    return arena_format(test_arena(), "tests/cases/games/%s.yaml", id);
}

static const char *found(const char *kind, const char *claim, bool proved) {
    return arena_format(test_arena(), "\"kind\": \"%s\", \"claim\": \"%s\", \"proved\": %s", kind,
                        claim, proved ? "true" : "false");
}

// The proof that it writes must also stand up by itself.
static void assert_proves(const char *game, const char *kind, const char *claim) {
    const char *path = scratch_path("found.proof");
    Run run = ODDLY("discover", game, "--json", "--proof", path, "--force");
    assert_has(run.out, found(kind, claim, true));
    assert_exit(run, 0);
    assert_exit(ODDLY("check", path), 0);
}

TEST(it_proves_the_secrets_of_the_classic_problems) {
    static const char *const SECRETS[][3] = {
        {"difference", "invariant", "sum == initial(sum) (mod 2)"},
        {"aliquot", "losing", "n is odd"},
        {"sum-minus-one", "invariant", "sum - count = initial(sum - count)"},
        {"sum-plus-product", "invariant", "product(v: v + 1) = initial(product(v: v + 1))"},
        {"sign-product", "invariant", "product = initial(product)"},
        {"chameleons", "invariant", "a - b == initial(a - b) (mod 3)"},
        {"dragon", "invariant", "H mod 3 = 1 implies h mod 3 = 1"},
        {"mu", "invariant", "I mod 3 != 0 implies i mod 3 != 0"},
        {"knight", "invariant", "x + y + t == initial(x + y + t) (mod 2)"},
        {"chocolate", "decreasing", "sum - count"},
        {"levelling", "decreasing", "sum(v: v^2)"},
        {"take-134", "losing", "n mod 7 = 0 or n mod 7 = 2"},
        {"misere-21", "losing", "n mod 4 = 1"},
        {"nim-2", "losing", "a = b"},
    };
    for (size_t i = 0; i < COUNT_OF(SECRETS); i++)
        assert_proves(case_game(SECRETS[i][0]), SECRETS[i][1], SECRETS[i][2]);
}

TEST(it_proves_the_secrets_of_new_games) {
    const char *tokens =
        scratch_file("tokens.yaml",
                     "game: tokens\nparams:\n  N: {default: 9, min: 0}\ncounters:\n  a: N\n  b: 0\n"
                     "moves:\n  - when: a >= 5\n    set:\n      a: a - 5\n      b: b + 3\n");
    assert_proves(tokens, "invariant", "3a + 5b = initial(3a + 5b)");
    const char *stones = scratch_file(
        "stones.yaml", "game: stones\nparams:\n  N: {default: 9, min: 0}\ncounters:\n  n: N\n"
                       "players: [Ann, Ben]\nmoves:\n  - choose: k\n"
                       "    when: (k = 2 or k = 3) and k <= n\n    set:\n      n: n - k\n"
                       "winner: last mover\n");
    assert_proves(stones, "losing", "n mod 5 = 0 or n mod 5 = 1");
}

TEST(what_is_only_seen_is_never_called_proved) {
    // The parity holds on every board that is sampled, and fails past a million.
    const char *late = scratch_file(
        "late.yaml", "game: late\nparams:\n  N: {default: 9, min: 0}\ncounters:\n  n: N\nmoves:\n"
                     "  - name: two\n    set:\n      n: n + 2\n"
                     "  - name: one\n    when: n > 1000000\n    set:\n      n: n + 1\n");
    assert_has(ODDLY("discover", late, "--json").out,
               found("invariant", "n == initial(n) (mod 2)", false));
    Run run = ODDLY("discover", late, "--proof", scratch_path("late.proof"));
    assert_exit(run, 3);
    assert_has(run.out, "Only seen");
    assert_lacks(run.out, "Proved");
    assert_has(ODDLY("discover", case_game("nim-3"), "--json").out,
               found("losing", "xor(a, xor(b, c)) = 0", false));
}

TEST(it_follows_a_changed_rule_and_leaves_out_dull_facts) {
    Run run = ODDLY_TYPED(
        "solve tests/cases/games/difference.yaml\nrule put x + y + 4\ndiscover --json\n",
        "--plain");
    assert_has(run.out, found("invariant", "sum + 4count = initial(sum + 4count)", true));
    assert_lacks(run.out, "decreasing");
}

TEST(it_keeps_a_file_that_is_there) {
    const char *path = scratch_file("taken.proof", "mine");
    assert_exit(ODDLY("discover", case_game("cups"), "--proof", path), 2);
    assert_string_equal(file_text(path), "mine");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_proves_the_secrets_of_the_classic_problems),
        cmocka_unit_test(it_proves_the_secrets_of_new_games),
        cmocka_unit_test(what_is_only_seen_is_never_called_proved),
        cmocka_unit_test(it_follows_a_changed_rule_and_leaves_out_dull_facts),
        cmocka_unit_test(it_keeps_a_file_that_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
