#include "support/test.h"

#include "logic/prover/counterexample.h"
#include "logic/values/print.h"
#include "support/formula.h"

static const char *found_for(const char *claim, Effort effort) {
    const Binding *values = NULL;
    const Sequent sequent = {.goal = formula(claim)};
    return counterexample_find(test_arena(), &sequent, effort, &values)
               ? print_bindings(test_arena(), values)
               : "none";
}

static const char *confirmed_for(const char *claim, const char *guess) {
    const Binding *values = NULL;
    const Sequent sequent = {.goal = formula(claim)};
    return counterexample_confirm(test_arena(), &sequent, bindings_of(guess), EFFORT_LINE, &values)
               ? print_bindings(test_arena(), values)
               : "none";
}

TEST(the_smallest_values_are_found_at_a_glance) {
    assert_string_equal(found_for("x + y - |x - y| = 2y", EFFORT_GLANCE), "x = 0, y = 1");
    assert_string_equal(found_for("d divides n and 0 < d < n implies n - d is odd", EFFORT_GLANCE),
                        "d = 1, n = 3");
    assert_string_equal(
        found_for("n > 0 implies exists t: 1 <= t <= 3 and 4 divides n - t", EFFORT_GLANCE),
        "n = 4");
}

TEST(constants_suggest_large_values) {
    assert_string_equal(found_for("x < 10^30", EFFORT_LINE), "x = 1000000000000000000000000000000");
    assert_string_equal(found_for("x^2 < 10^30", EFFORT_LINE), "x = 1000000000000000");
    assert_string_equal(
        found_for("N > 0 implies (N is odd iff N is odd and N <= 1000000)", EFFORT_LINE),
        "N = 1000001");
    assert_string_equal(found_for("n >= 2 and n divides 2^n - 2 implies n is prime", EFFORT_FULL),
                        "n = 341");
}

TEST(a_claim_with_no_names_is_refuted_with_no_values) {
    assert_string_equal(found_for("1 + 1 = 3", EFFORT_GLANCE), "");
    assert_string_equal(found_for("forall k: k < 1000", EFFORT_GLANCE), "");
    assert_string_equal(found_for("1 + 1 = 2", EFFORT_FULL), "none");
}

TEST(values_with_no_meaning_refute_nothing) {
    assert_string_equal(found_for("x/x = 1", EFFORT_LINE), "none");
}

TEST(an_unbounded_quantifier_needs_a_proof) {
    assert_string_equal(found_for("exists a: exists b: n = 4a + 6b", EFFORT_LINE), "n = 1");
    assert_string_equal(found_for("exists k: k^2 = (n + 1000)^2", EFFORT_LINE), "none");
}

TEST(many_names_with_many_facts) {
    const char *claim =
        "N >= 1 and S = R + x + y and T = R + |x - y| and C = Q + 2 and D = Q + 1 and Q >= 3 and "
        "1 <= x <= N and 1 <= y <= N and R >= Q and m >= 0 and M = m + 1 and C = N - m and "
        "S == N(N + 1)/2 (mod 2) and P = pxy and U = p|x - y| and p >= 1 and E = S - T and "
        "a + b + c = 7 and a > b > c > 0 and N = 4q + r and 0 <= r < 4 implies E = 2y";
    assert_has(found_for(claim, EFFORT_LINE), "x = 1, y = 2");
}

TEST(a_guess_is_checked_and_shrunk) {
    assert_string_equal(confirmed_for("y = x + 1 implies x^2 < 10^6", "x=987654 y=987655 z=3"),
                        "x = 1000, y = 1001");
    assert_string_equal(confirmed_for("x + y - |x - y| = 2y", "x=-70"), "x = 0, y = 1");
    assert_string_equal(confirmed_for("x^2 >= x", "x=5"), "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_values_are_found_at_a_glance),
        cmocka_unit_test(constants_suggest_large_values),
        cmocka_unit_test(a_claim_with_no_names_is_refuted_with_no_values),
        cmocka_unit_test(values_with_no_meaning_refute_nothing),
        cmocka_unit_test(many_names_with_many_facts),
        cmocka_unit_test(a_guess_is_checked_and_shrunk),
        cmocka_unit_test(an_unbounded_quantifier_needs_a_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
