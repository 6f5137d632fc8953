// A theorem means one thing wherever it is read, and answers only the question that it states.
#include "support/run.h"

#define CASES "tests/cases/theorems/"

static Run answered(const char *lesson, const char *typed) {
    fresh_home();
    return ODDLY_TYPED(typed, "lesson", lesson);
}

TEST(a_games_proof_of_something_else_does_not_rule_out_its_goal) {
    const Run run = answered(CASES "theorem-line/lesson.yaml", "no\nyes\n");
    assert_exit(run, 0);
    assert_has(run.out, "answer> no Are you sure?");
    assert_lacks(run.out, "checked proof");
}

TEST(a_product_is_not_taken_for_a_counter_spelt_the_same) {
    scratch_file("ab.proof", "theorem: always ab = 0\ninvariant: ab = 0\nqed\n");
    scratch_file("ab.yaml", "game: ab\ncounters: {a: 1, b: 0, ab: 0}\nmoves:\n  - set: {b: b + 1}\n"
                            "goal: a * b = 3000000\nproof: ab.proof\n");
    const char *lesson =
        scratch_file("product.yaml", "lesson: product\ntitle: P\ngame: ab.yaml\nsteps:\n"
                                     "  - ask: Can it be done?\n    of: winner\n");
    const Run run = answered(lesson, "no\nyes\n");
    assert_exit(run, 0);
    assert_has(run.out, "answer> no Are you sure?");
}

TEST(a_theorem_answers_for_the_parameters_in_use) {
    const Run run = run_oddly("solve " CASES "two-params.yaml N=4 K=1\nsolve N=2000000\n",
                              (const char *const[]){NULL});
    assert_has(run.out, "First wins. This comes from the proved theorem");
}

TEST(a_table_keeps_the_parameters_in_use) {
    const Run run = run_oddly("solve " CASES "two-params.yaml N=4 K=1\ntable N=2..2 --csv\n",
                              (const char *const[]){NULL});
    assert_has(run.out, "2,First");
}

TEST(a_verdict_names_the_theorems_condition) {
    const char *theorem = "from any board where count = 1 and sum = 1: Alice wins";
    assert_has(ODDLY("check", CASES "hidden-condition.proof").out, theorem);
    assert_has(ODDLY("check", "--json", CASES "hidden-condition.proof").out, theorem);
}

TEST(a_learners_theorem_is_judged_alike_in_any_wording) {
    static const char *const VACUOUS[] = {"First wins if 1 = 2\n", "First wins when 1 = 2\n",
                                          "Theorem: first wins whenever 1 = 2\n"};
    for (size_t i = 0; i < COUNT_OF(VACUOUS); i++)
        assert_has(answered(CASES "vacuous-own.yaml", VACUOUS[i]).out, "covers hardly any games");
    static const char *const UNTRUE[] = {"First wins iff N = 2\n",
                                         "First wins exactly when N = 2\n",
                                         "First wins <=> N = 2\n", "always, n >= 2\n"};
    for (size_t i = 0; i < COUNT_OF(UNTRUE); i++)
        assert_has(answered(CASES "vacuous-own.yaml", UNTRUE[i]).out, "That is not true");
}

static Run check_about_difference(const char *lines) {
    const char *text = arena_format(test_arena(), "game difference\n%s\nqed\n", lines);
    return ODDLY("check", scratch_file("bag.proof", text));
}

TEST(a_number_that_is_promised_about_the_bag_can_be_named) {
    assert_exit(ODDLY("check", CASES "sparrows.proof"), 0);
}

TEST(a_quantified_claim_about_the_bag_stands_for_no_other) {
    static const char *const FALSE_THEOREMS[] = {
        "theorem: always exists t: all(v: v = t)",
        "theorem: never exists t: all(v: v = t)",
        "theorem: always ((exists t: all(v: v >= t)) implies exists t: all(v: v = t))",
        "theorem: always (initial(exists t: all(v: v = t)) iff exists t: all(v: v = t))",
        "theorem: never exists t: all(v: v = t)\ninvariant: not exists t: all(v: v = t)",
        ("from any board where not exists t: all(v: v = t)\ntheorem: never exists t: all(v: v = "
         "t)\n"
         "invariant: not exists t: all(v: v = t)"),
    };
    for (size_t i = 0; i < COUNT_OF(FALSE_THEOREMS); i++) {
        const int status = check_about_difference(FALSE_THEOREMS[i]).status;
        assert_true(status == 1 || status == 3);
    }
}

TEST(advice_does_not_ask_for_what_the_line_is_doing) {
    const Run run = check_about_difference(
        "theorem: always count >= 1\nend:\nobtain t such that all(v: v <= t^2)");
    assert_exit(run, 3);
    assert_has(run.out, "use `let`");
}

static const char *asking_for_an_invariant(const char *game, const char *more) {
    return scratch_file("find.yaml", arena_format(test_arena(),
                                                  "lesson: find\ntitle: Find\ngame: %s\nsteps:\n"
                                                  "  - ask: What stays the same?\n"
                                                  "    find: invariant\n%s",
                                                  game, more));
}

TEST(an_author_can_ask_for_an_invariant_that_settles_the_question) {
    scratch_file("pairs.yaml",
                 "game: pairs\nparams: {N: {default: 3, min: 2}}\nbag: N copies of 1\nmoves:\n"
                 "  - take: x, y\n    put: x + 1, y + 1\ngoal: sum = 4\n");
    assert_exit(answered(asking_for_an_invariant("pairs.yaml", ""), "count\n"), 0);
    static const char *const KEYS[] = {"    settles: goal\n",
                                       "    settles: never N = {N} and sum = 4\n"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *lesson = asking_for_an_invariant("pairs.yaml", KEYS[i]);
        const Run run = answered(lesson, "count\n");
        assert_exit(run, 1);
        assert_has(run.out, "not enough to settle this question");
        assert_exit(answered(lesson, "sum mod 2\n"), 0);
        assert_exit(answered(lesson, "the sum is odd\n"), 0);
    }
    const char *winner = "    settles: Alice wins iff N(N + 1)/2 is odd\n";
    assert_exit(answered(asking_for_an_invariant("difference", winner), "sum mod 2\n"), 0);
    const Run unread =
        ODDLY("lint", asking_for_an_invariant("difference", "    settles: Eve wins\n"));
    assert_int_not_equal(unread.status, 0);
    assert_has(arena_format(test_arena(), "%s%s", unread.out, unread.err), "find.yaml:7:");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_games_proof_of_something_else_does_not_rule_out_its_goal),
        cmocka_unit_test(a_theorem_answers_for_the_parameters_in_use),
        cmocka_unit_test(a_verdict_names_the_theorems_condition),
        cmocka_unit_test(a_number_that_is_promised_about_the_bag_can_be_named),
        cmocka_unit_test(a_quantified_claim_about_the_bag_stands_for_no_other),
        cmocka_unit_test(an_author_can_ask_for_an_invariant_that_settles_the_question),
        cmocka_unit_test(a_learners_theorem_is_judged_alike_in_any_wording),
        cmocka_unit_test(a_product_is_not_taken_for_a_counter_spelt_the_same),
        cmocka_unit_test(a_table_keeps_the_parameters_in_use),
        cmocka_unit_test(advice_does_not_ask_for_what_the_line_is_doing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
