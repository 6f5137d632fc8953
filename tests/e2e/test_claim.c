#include "support/run.h"

#include "base/text.h"

TEST(a_true_claim_is_proved_and_can_say_why) {
    const Run run = ODDLY("claim", "n^2 + n is even");
    assert_exit(run, 0);
    assert_string_equal(run.out, "Proved.\n");
    const Run why = ODDLY("claim", "--why", "n^2 + n is even");
    assert_exit(why, 0);
    assert_true(text_lines(test_arena(), why.out).count > 1);
    assert_has(ODDLY("claim", "n^2 + n is even", "--why", "--json").out, "\"why\":");
    const Run descent = ODDLY("claim", "--why", "y != 0 implies x^2 != 2y^2");
    assert_has(descent.out, "x is even. Write x = 2k, so that 4k^2 = 2y^2.");
    assert_has(descent.out, "Cancelling leaves k^2 = 2j^2");
}

TEST(a_false_claim_is_worked_out) {
    const Run run = ODDLY("claim", "x + y - |x - y| = 2y");
    assert_exit(run, 1);
    assert_has(run.out, "Take x = 0, y = 1: x + y - |x - y| is 0, but 2y is 2.");
    assert_has(ODDLY("claim", "2 + 2 = 5").out, "False: 2 + 2 is 4, not 5.");
    assert_exit(ODDLY("claim", "-x^2 = (-x)^2"), 1);
}

TEST(json_gives_the_counterexample) {
    assert_has(ODDLY("claim", "--json", "x + y - |x - y| = 2y").out,
               "\"counterexample\": {\"x\": 0, \"y\": 1}");
    assert_has(ODDLY("claim", "--json", "x < 10^20").out, "{\"x\": \"100000000000000000000\"}");
    assert_has(ODDLY("claim", "--json", "1 = 2").out, "\"counterexample\": {}");
}

TEST(an_undecided_claim_says_so) {
    const Run run = ODDLY("claim", "x^3 + y^3 + z^3 != 33");
    assert_exit(run, 3);
    assert_has(run.out, "Unknown");
}

TEST(words_are_shown_back) {
    assert_has(ODDLY("claim", "twice y is even").out, "Read as: 2y is even");
}

TEST(a_claim_with_no_meaning_gets_a_value_and_a_condition) {
    const Run run = ODDLY("claim", "2^n > n");
    assert_exit(run, 2);
    assert_has(run.err, "When n = -1");
    assert_has(run.err, "n >= 0 implies");
    assert_has(ODDLY("claim", "n >= 0 implies 2^n mod m >= 0").err, "m > 0 implies");
    assert_has(ODDLY("claim", "a mod b < b").err, "When b = 0");
    assert_has(ODDLY("claim", "x/0 = 1").err, "it divides by 0");
    assert_has(ODDLY("claim", "sum(i, 0, n, 1/i) >= 0").err, "i != 0");
    assert_has(ODDLY("claim", "x + 9^9^9 > x").err, "too large");
}

TEST(each_line_of_input_is_a_claim) {
    const Run run = ODDLY_TYPED("x = x\n\n# a note\nx = 1\nx +\n", "claim", "-", "--json");
    assert_exit(run, 2);
    const StringList lines = text_lines(test_arena(), run.out);
    assert_int_equal(lines.count, 3);
    assert_has(lines.items[0], "proved");
    assert_has(lines.items[1], "refuted");
    assert_has(lines.items[2], "error");
    assert_has(run.err, "<stdin>:5:4:");
    assert_exit(ODDLY_TYPED("\xEF\xBB\xBFx = 1\r\nx = x", "claim", "-"), 1);
}

TEST(smt_clears_fractions_and_defines_sums) {
    const Run run = ODDLY("claim", "--smt", "n >= 0 implies sum(i, 1, n, i) = n(n+1)/2");
    assert_exit(run, 0);
    assert_has(run.out, "(define-fun-rec fold1");
    assert_has(run.out, "(= (* (fold1 1 n) 2) (* n (+ n 1)))");
}

TEST(typed_cases_get_their_exit_codes) {
    const Rows rows = tsv_rows("tests/cases/typed.tsv");
    for (size_t i = 0; i < rows.count; i++) {
        const Run run = ODDLY("claim", rows.items[i].items[0]);
        if (run.status != rows.items[i].items[1][0] - '0')
            fail_msg("%s gave %d: %s%s", rows.items[i].items[0], run.status, run.out, run.err);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_true_claim_is_proved_and_can_say_why),
        cmocka_unit_test(a_false_claim_is_worked_out),
        cmocka_unit_test(json_gives_the_counterexample),
        cmocka_unit_test(an_undecided_claim_says_so),
        cmocka_unit_test(words_are_shown_back),
        cmocka_unit_test(a_claim_with_no_meaning_gets_a_value_and_a_condition),
        cmocka_unit_test(each_line_of_input_is_a_claim),
        cmocka_unit_test(smt_clears_fractions_and_defines_sums),
        cmocka_unit_test(typed_cases_get_their_exit_codes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
