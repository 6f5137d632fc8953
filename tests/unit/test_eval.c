#include "support/test.h"

#include "logic/values/print.h"
#include "support/formula.h"
#include "trusted/terms/meaning.h"

typedef const char *const Pair[2];

// A value, "true", "false", or why there is none.
static const char *outcome(const Expr *expr, const Scene *scene) {
    static const char *const FAULTS[] = {[EVAL_NO_MEANING] = "no meaning",
                                         [EVAL_TOO_LARGE] = "too large",
                                         [EVAL_UNDECIDED] = "undecided"};
    Error error;
    int64_t steps = 1000000;
    bool holds = false;
    mpq_t value;
    mpq_init(value);
    const EvalStatus status = expr_is_claim(expr)
                                  ? eval_claim_within(expr, scene, &steps, &holds, &error)
                                  : eval_term_within(expr, scene, &steps, value, &error);
    const char *text = !expr_is_claim(expr) ? print_value(test_arena(), value)
                       : holds              ? "true"
                                            : "false";
    mpq_clear(value);
    return status == EVAL_OK ? text : FAULTS[status];
}

static void check_outcomes(const Pair *pairs, size_t count, const Scene *scene) {
    for (size_t i = 0; i < count; i++) {
        const char *found = outcome(formula(pairs[i][0]), scene);
        if (strcmp(found, pairs[i][1]) != 0)
            fail_msg("%s is %s, not %s", pairs[i][0], found, pairs[i][1]);
    }
}

TEST(arithmetic_is_exact) {
    static const Pair PAIRS[] = {
        {"7/2", "7/2"},
        {"-7 div 2", "-4"},
        {"-7 mod 3", "2"},
        {"(-2/3)^3", "-8/27"},
        {"0^0", "1"},
        {"gcd(-12, 18) + xor(5, 3)", "12"},
        {"min(1/2, 1/3) + max(2^70, 1) - 2^70", "1/3"},
        {"9223372036854775807 + 1", "9223372036854775808"},
        {"|-9223372036854775808|", "9223372036854775808"},
        {"-9223372036854775808/-1", "9223372036854775808"},
        {"-1 divides -9223372036854775808", "true"},
        {"-(2^64) mod 7", "5"},
        {"sum(i, 1, 100, i) + sum(i, 5, 4, i) + product(i, 5, 4, i)", "5051"},
        {"7/2 is odd or 7/2 is even or 7/2 is prime or 9/2 is composite", "false"},
        {"0 divides 0 and not 0 divides 1 and 1/2 divides 3/2", "true"},
        {"-1 == 2^64 + 1 (mod 3)", "true"},
    };
    check_outcomes(PAIRS, COUNT_OF(PAIRS), NULL);
}

TEST(size_and_work_are_bounded) {
    static const Pair PAIRS[] = {
        {"9^9^9", "too large"},
        {"10^99999 * 10^99999", "too large"},
        {"10^99999 > 0", "true"},
        {"2^(2^64)", "too large"},
        {"1^(10^50) + 0^(10^50) + (-1)^(10^50 + 1)", "0"},
        {"sum(i, 1, 10^30, i)", "undecided"},
        {"2^61 - 1 is prime", "true"},
        {"2^89 - 1 is prime", "undecided"},
        {"2^67 - 1 is composite", "true"},
        {"318665857834031151167461 is prime", "false"}, // it fools every base below 41
        {"10^9999 is prime", "false"},
    };
    check_outcomes(PAIRS, COUNT_OF(PAIRS), NULL);
}

TEST(quantifiers_are_settled_by_bounds_or_a_witness) {
    static const Pair PAIRS[] = {
        {"exists k: 2k = 2000000000", "true"},
        {"exists k: 2k = 2000000001", "false"},
        {"exists k: 7/2 < k < 9/2", "true"},
        {"exists k: 1000 > -3k > 997", "true"},
        {"exists d: d divides 101 and d > 1 and d != 101", "false"},
        {"exists d: d divides 0 and d > 500", "true"},
        {"forall k: 0 <= k <= 39 implies k^2 + k + 41 is prime", "true"},
        {"forall k: 0 <= k <= 40 implies k^2 + k + 41 is prime", "false"},
        {"forall k: k^2 >= 0", "undecided"},
        {"exists k: k^2 = 10^6", "undecided"},
        {"exists j: exists k: 1 <= j <= 3 and k = j + 100 and k > 102", "true"},
        {"exists k: 0 <= k <= 1 and exists k: k = 50", "true"},
        {"exists k: 0 <= k <= 1 and forall j: exists k: k = j", "undecided"},
        {"(forall k: k^2 >= 0) or 1 = 1", "true"},
        {"z = 1", "undecided"},
    };
    check_outcomes(PAIRS, COUNT_OF(PAIRS), NULL);
}

TEST(board_terms_look_at_their_scene) {
    static const Pair PAIRS[] = {
        {"sum + product + count", "13"},
        {"count(v: v is odd)", "1"},
        {"all(v: v > 2)", "false"},
        {"last", "no meaning"},
        {"last' + moves'", "9"},
        {"(n + x)' - initial(n)", "-2"},
        {"sum(n: n')", "5"},
        {"initial(count)'", "0"},
    };
    Arena *arena = test_arena();
    const mpz_srcptr bag[] = {arena_int(arena, 2), arena_int(arena, 3), arena_int(arena, 5)};
    const Scene start = {.names = bindings_of("n=10")};
    const Scene after = {.names = bindings_of("n=7"), .bag = bag + 2, .bag_count = 1, .moves = 4};
    const Scene now = {bindings_of("n=8 x=1"), bag, 2, .moves = 3, .initial = &start,
                       .after = &after};
    check_outcomes(PAIRS, COUNT_OF(PAIRS), &now);
}

TEST(the_meaning_condition_holds_exactly_where_there_is_a_value) {
    static const char *const TEXTS[] = {
        "x/y",
        "x^y",
        "x mod y",
        "(x/2) div 3",
        "2^(x/2)",
        "gcd(x/2, y)",
        "((x/2)^2) mod 3",
        "y != 0 and x/y > 0",
        "y = 0 or x/y > 0",
        "x/y > 0 implies y != 0",
        "y > 0 iff x mod y = 0",
        "sum(i, x, y, 1/i)",
        "sum(x, x, y, 1/x)",
        "product(i, 1, x/2, i)",
        "not x/(1/y) = 0",
        "x/0",
        "x mod -2",
        "x^-1",
        "x/-2",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        const Expr *expr = formula(TEXTS[i]);
        for (int64_t at = 0; at < 25; at++) {
            const Scene scene = {
                .names = bindings_of(arena_format(test_arena(), "x=%" PRId64 " y=%" PRId64,
                                                  at / 5 - 2, at % 5 - 2))};
            const bool has_value = strcmp(outcome(expr, &scene), "no meaning") != 0;
            assert_string_equal(outcome(meaning_condition(test_arena(), expr), &scene),
                                has_value ? "true" : "false");
        }
    }
    assert_int_equal(meaning_condition(test_arena(), formula("x/2 + x^3 mod 5"))->kind, EXPR_TRUE);
    assert_string_equal(
        print_expr(test_arena(), meaning_condition(test_arena(), formula("last' + sum(v: 1/v)"))),
        "(count = 1)' and all(v: v != 0)");
}

TEST(substitution_never_captures) {
    Arena *arena = test_arena();
    assert_true(
        expr_same(expr_substitute(arena, formula("exists k: n = 2k + j"), "n", formula("k + 1")),
                  formula("exists m: k + 1 = 2m + j")));
    assert_true(expr_same(expr_substitute(arena, formula("sum(i, 1, i, i)"), "i", formula("7")),
                          formula("sum(i, 1, 7, i)")));
    assert_true(expr_same(
        expr_substitute(arena, formula("exists k: exists j: n = k + j"), "n", formula("k")),
        formula("exists a: exists b: k = a + b")));
    const char *const names[] = {"x", "y"};
    const Expr *const values[] = {formula("y"), formula("x")};
    assert_true(expr_same(expr_substitute_all(arena, formula("x - y"), 2, names, values),
                          formula("y - x")));
}

TEST(trees_are_the_same_but_for_bound_names) {
    assert_true(
        expr_same(formula("exists a: forall b: a < b"), formula("exists b: forall a: b < a")));
    assert_false(
        expr_same(formula("exists a: forall b: a < b"), formula("exists b: forall a: a < b")));
    assert_false(expr_same(formula("exists a: a < n"), formula("exists n: n < n")));
}

TEST(a_false_claim_is_worked_out) {
    static const Pair PAIRS[] = {
        {"x + y - |x - y| = 2y", "x + y - |x - y| is 2, but 2y is 6"},
        {"x < y implies y + 1 = 5", "y + 1 is 4, not 5"},
        {"y^2 is prime", "y^2 is 9, which is not prime (3 times 3)"},
        {"x > 0 and 2 divides y", "y is 3, and 2 does not divide 3"},
        {"forall k: k < y", "for k = 3, k is 3, and so is y"},
        {"exists k: y = 2k", "there is no k with y = 2k"},
    };
    const Scene scene = {.names = bindings_of("x=1 y=3")};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        assert_string_equal(print_why_false(test_arena(), formula(PAIRS[i][0]), &scene),
                            PAIRS[i][1]);
    assert_null(print_why_false(test_arena(), formula("x < y"), &scene));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_is_exact),
        cmocka_unit_test(size_and_work_are_bounded),
        cmocka_unit_test(quantifiers_are_settled_by_bounds_or_a_witness),
        cmocka_unit_test(board_terms_look_at_their_scene),
        cmocka_unit_test(the_meaning_condition_holds_exactly_where_there_is_a_value),
        cmocka_unit_test(substitution_never_captures),
        cmocka_unit_test(trees_are_the_same_but_for_bound_names),
        cmocka_unit_test(a_false_claim_is_worked_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
