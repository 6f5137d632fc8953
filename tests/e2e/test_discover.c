#include "support/run.h"

#include "base/text.h"

static const char *case_game(const char *id) {
    return arena_format(test_arena(), "tests/cases/games/%s.yaml", id);
}

static const char *found(const char *kind, const char *claim, bool proved) {
    return arena_format(test_arena(), "\"kind\": \"%s\", \"claim\": \"%s\", \"proved\": %s", kind,
                        claim, proved ? "true" : "false");
}

// The proof that it writes must also stand up by itself. Returns the JSON.
static const char *assert_proves(const char *game, const char *kind, const char *claim) {
    const char *path = scratch_path("found.proof");
    Run run = ODDLY("discover", game, "--json", "--proof", path, "--force");
    assert_has(run.out, found(kind, claim, true));
    assert_exit(run, 0);
    assert_exit(ODDLY("check", path), 0);
    return run.out;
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

static const char *board_game(const char *id) {
    return arena_format(test_arena(), "tests/cases/boards/%s.yaml", id);
}

TEST(it_finds_and_proves_colourings) {
    static const char *const SECRETS[][2] = {
        {"cut-corners", "count(v: v = 0 and r + c is even) - count(v: v = 0 and r + c is odd) ="},
        {"t-shapes", "(mod 8)"},
        {"straight-fours", "\"given\": \"N = 10\""},
        {"pegs", "(r + c) mod 3"},
        {"lights", "(r = 1 and ("},
        {"sectors", "i is even"},
        {"sliding", "count(x before y: x > y)"},
        {"flu", "count(x beside y: x = 1 and y = 1) <="},
        {"mu-word", "count(v: v = I) mod 3 != 0"},
    };
    const char *path = scratch_path("coloured.proof");
    for (size_t i = 0; i < COUNT_OF(SECRETS); i++) {
        const Run run =
            ODDLY("discover", board_game(SECRETS[i][0]), "--json", "--proof", path, "--force");
        assert_has(run.out, SECRETS[i][1]);
        assert_has(ODDLY("check", path).out, "never");
        assert_exit(ODDLY("check", path), 0);
    }
    assert_has(ODDLY("discover", board_game("cut-corners")).out, "dark");
    assert_lacks(ODDLY("discover", board_game("t-shapes"), "N=4", "--json").out, "never");
}

static const char PILE[] = "params: {N: {default: 9, min: 1}}\ncounters: {n: N}";
static const char PILE_AND_M[] =
    "params: {N: {default: 9, min: 0}, M: {default: 4, min: 1}}\ncounters: {n: N}";
static const char PILES[] =
    "params: {A: {default: 7, min: 1}, B: {default: 5, min: 1}}\ncounters: {a: A, b: B}";
static const char RACE[] = "params: {T: {default: 31, min: 1}}\ncounters: {s: 0}";
static const char BAG[] = "params: {N: {default: 6, min: 1}, K: 2}\nbag: 1..N";
static const char NORMAL[] = "players: [Ann, Ben]\nwinner: last mover";
static const char MISERE[] = "players: [Ann, Ben]\nwinner: stuck player";

static const char *new_game(const char *start, const char *ending, const char *moves) {
    return scratch_file("new.yaml", arena_format(test_arena(), "game: new\n%s\n%s\nmoves: [%s]\n",
                                                 start, ending, moves));
}

TEST(it_proves_the_secrets_of_new_games) {
    static const struct {
        const char *start, *ending, *moves, *kind, *claim, *theorem;
    } GAMES[] = {
        {PILES, "", "{when: a >= 5, set: {a: a - 5, b: b + 3}}", "invariant",
         "3a + 5b = initial(3a + 5b)", "always 3a + 5b = initial(3a + 5b)"},
        {PILE, NORMAL, "{choose: k, when: (k = 2 or k = 3) and k <= n, set: {n: n - k}}", "losing",
         "n mod 5 = 0 or n mod 5 = 1", "Ben wins iff N mod 5 = 0 or N mod 5 = 1"},
        {PILE, NORMAL, "{choose: m, when: m >= 0 and n - 4 <= m < n, set: {n: m}}", "losing",
         "n mod 5 = 0", "Ben wins iff N mod 5 = 0"},
        {RACE, NORMAL, "{choose: k, when: 1 <= k <= 10 and s + k <= T, set: {s: s + k}}", "losing",
         "(T - s) mod 11 = 0", "Ben wins iff T mod 11 = 0"},
        {RACE, NORMAL, "{choose: k, when: 1 <= k <= 6 and s < T, set: {s: s + k}}", "losing",
         "T < s or (T - s) mod 7 = 0", "Ben wins iff T < 0 or T mod 7 = 0"},
        {"counters: {s: 0}", NORMAL,
         "{choose: k, when: 1 <= k <= 3 and s + k <= 21, set: {s: s + k}}", "losing", "s mod 4 = 1",
         "Ann wins"},
        {PILE_AND_M, MISERE, "{choose: k, when: 1 <= k <= M and k <= n, set: {n: n - k}}", "losing",
         "n mod (M + 1) = 1", "Ben wins iff N mod (M + 1) = 1"},
        {"params: {N: {default: 9, min: 0}, M: {default: 2, min: 1}}\ncounters: {n: N}", NORMAL,
         "{choose: k, when: 1 <= k <= M^2 and k <= n, set: {n: n - k}}", "losing", "n mod 5 = 0",
         "Ben wins if M = 2 and N mod 5 = 0"},
        {PILES, MISERE,
         "{name: left, choose: k, when: 1 <= k <= a, set: {a: a - k}}, "
         "{name: right, choose: k, when: 1 <= k <= b, set: {b: b - k}}",
         "losing", "(a > 1 and a = b) or a + b = 1", "Ben wins iff (A > 1 and A = B) or A + B = 1"},
        {PILES, "players: [Ann, Ben]\nwinner: {Ann: a = 1, Ben: a = 0}",
         "{name: pair, when: a >= 2, set: {a: a - 2, b: b + 1}}, "
         "{name: one, when: b >= 1, set: {b: b - 1}}",
         "invariant", "a == initial(a) (mod 2)", "Ann always wins iff A is odd"},
        {PILES, "goal: a = b",
         "{name: up, set: {a: a + 1, b: b + 1}}, {name: twice, set: {a: 2a, b: 2b}}", "invariant",
         "(A - B) mod 3 != 0 implies (a - b) mod 3 != 0", "never A = 7 and B = 5 and a = b"},
        {BAG, "", "{take: 'x, y', put: x + y - K}", "invariant",
         "sum - K*count = initial(sum - K*count)", "finally last = initial(sum - K*count) + K"},
        {BAG, "", "{take: 'x, y', put: 2xy + x + y}", "invariant",
         "product(v: 2v + 1) = initial(product(v: 2v + 1))",
         "finally last = (initial(product(v: 2v + 1)) - 1)/2"},
        {BAG, "", "{take: 'x, y', put: x + y + 5xy}", "invariant",
         "product(v: 5v + 1) = initial(product(v: 5v + 1))",
         "finally last = (initial(product(v: 5v + 1)) - 1)/5"},
    };
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        const char *game = new_game(GAMES[i].start, GAMES[i].ending, GAMES[i].moves);
        assert_has(assert_proves(game, GAMES[i].kind, GAMES[i].claim),
                   arena_format(test_arena(), "\"theorem\": \"%s\"", GAMES[i].theorem));
    }
}

TEST(it_sees_patterns_that_it_cannot_prove) {
    assert_has(ODDLY("discover", case_game("nim-3"), "--json").out,
               found("losing", "xor(a, xor(b, c)) = 0", false));
    assert_has(
        ODDLY("discover", case_game("euclid"), "--json").out,
        found("losing", "(a != b and max(a, b)^2 < ab + min(a, b)^2) or a = 0 or b = 0", false));
    const char *halving =
        new_game(PILE, NORMAL, "{choose: k, when: 1 <= k <= n/2, set: {n: n - k}}");
    assert_has(ODDLY("discover", halving, "--json").out,
               found("losing", "exists k: 0 <= k <= n and n + 1 = 2^k", false));
    assert_lacks(ODDLY("discover", case_game("wythoff"), "--json").out, "losing");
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

TEST(a_theorem_is_not_passed_off_as_one_about_a_typed_board) {
    const char *game = case_game("difference");
    assert_has(ODDLY("discover", game, "--board", "3 5 8").out, "the game's own starts");
    assert_lacks(ODDLY("discover", game).out, "the game's own starts");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_theorem_is_not_passed_off_as_one_about_a_typed_board),
        cmocka_unit_test(it_proves_the_secrets_of_the_classic_problems),
        cmocka_unit_test(it_finds_and_proves_colourings),
        cmocka_unit_test(it_proves_the_secrets_of_new_games),
        cmocka_unit_test(it_sees_patterns_that_it_cannot_prove),
        cmocka_unit_test(what_is_only_seen_is_never_called_proved),
        cmocka_unit_test(it_follows_a_changed_rule_and_leaves_out_dull_facts),
        cmocka_unit_test(it_keeps_a_file_that_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
