#include "support/test.h"

#include "base/text.h"
#include "logic/prover/prover.h"
#include "support/formula.h"
#include "tutor/why/advice.h"
#include "tutor/why/why.h"

// "fact; fact; goal"
static Sequent sequent_of(const char *text) {
    Sequent sequent = {0};
    for (const char *end; (end = strchr(text, ';')); text = end + 1)
        LIST_PUSH(test_arena(), &sequent.facts,
                  formula(arena_slice(test_arena(), text, (size_t)(end - text))));
    sequent.goal = formula(text);
    return sequent;
}

static bool proves(const Sequent *sequent, unsigned methods, Effort effort) {
    Arena *arena = arena_new();
    const bool proved = theorem_states(prover_prove(arena, sequent, methods, effort), sequent);
    arena_free(arena);
    return proved;
}

static bool follows(const char *text, unsigned methods) {
    const Sequent sequent = sequent_of(text);
    return proves(&sequent, methods, EFFORT_LINE);
}

static Judgement judge(const char *text) {
    const Sequent sequent = sequent_of(text);
    return prover_judge(test_arena(), &sequent, EFFORT_LINE);
}

static const char *told(const Theorem *theorem) {
    View view = {.arena = test_arena()};
    why_tell(&view, theorem);
    Text text = {.arena = test_arena()};
    for (size_t i = 0; i < view.blocks.count; i++)
        text_format(&text, "%s\n", view.blocks.items[i].text);
    return text_string(&text);
}

static const char *why(const char *claim) {
    const Judgement judgement = judge(claim);
    assert_int_equal(judgement.verdict, VERDICT_PROVED);
    return told(judgement.theorem);
}

static void assert_all_decided(const char *path) {
    const Rows rows = tsv_rows(path);
    assert_true(rows.count > 0);
    for (size_t i = 0; i < rows.count; i++) {
        const char *const *cell = rows.items[i].items;
        const Verdict right = same_text(cell[1], "true") ? VERDICT_PROVED : VERDICT_REFUTED;
        if (!same_text(cell[0], "hard") && judge(cell[2]).verdict != right)
            fail_msg("Not decided: %s", cell[2]);
    }
}

TEST(every_case_outside_the_hard_family_is_decided) {
    assert_all_decided("tests/cases/claims.tsv");
    assert_all_decided("tests/cases/more-claims.tsv");
    assert_all_decided("tests/cases/fresh-claims.tsv");
}

// Judging finds the counterexample first, so this is what sets the search on false claims.
TEST(no_false_case_is_proved) {
    const Rows rows = tsv_rows("tests/cases/claims.tsv");
    for (size_t i = 0; i < rows.count; i++)
        if (same_text(rows.items[i].items[1], "false") &&
            follows(rows.items[i].items[2], METHOD_ALL))
            fail_msg("Proved: %s", rows.items[i].items[2]);
}

TEST(true_claims_of_every_family_are_proved_and_told) {
    const StringList lines = text_lines(test_arena(), file_text("tests/fixtures/true-claims.txt"));
    assert_true(lines.count > 0);
    for (size_t i = 0; i < lines.count; i++) {
        if (starts_with(lines.items[i], "#"))
            continue;
        const Sequent sequent = sequent_of(lines.items[i]);
        Arena *arena = arena_new();
        const Theorem *theorem = prover_prove(arena, &sequent, METHOD_ALL, EFFORT_FULL);
        if (!theorem_states(theorem, &sequent))
            fail_msg("Not proved: %s", lines.items[i]);
        const char *steps = told(theorem);
        if (strstr(steps, "(0)") || strstr(steps, "(null)"))
            fail_msg("%s cites a line that is not there:\n%s", lines.items[i], steps);
        arena_free(arena);
    }
}

TEST(each_method_is_needed_for_its_own_kind_of_step) {
    static const struct {
        Method method;
        const char *sequent;
    } NEEDS[] = {
        {METHOD_SIGNS, "x + y - |x - y| = 2min(x, y)"},
        {METHOD_SIGNS, "x + y - |x - y| is even"},
        {METHOD_SIGNS, "min(x, y) + max(x, y) = x + y"},
        {METHOD_REMAINDERS, "n(n + 1) is even"},
        {METHOD_REMAINDERS, "n^2 mod 4 <= 1"},
        {METHOD_REMAINDERS, "n mod 3 != 0; n^2 mod 3 = 1"},
        {METHOD_REMAINDERS, "not (3 divides n); 3 divides n^2 - 1"},
        {METHOD_INDUCTION, "n >= 0; sum(i, 1, n, i) = n(n + 1)/2"},
        {METHOD_INDUCTION, "n >= 5; 2^n > n^2"},
        {METHOD_DEFINITIONS, "d divides n; n is odd; d is odd"},
        {METHOD_DEFINITIONS, "d divides n; exists k: n = dk"},
        {METHOD_DEFINITIONS, "p is prime; p >= 2"},
    };
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++) {
        if (!follows(NEEDS[i].sequent, NEEDS[i].method))
            fail_msg("Does not follow with its method: %s", NEEDS[i].sequent);
        if (follows(NEEDS[i].sequent, METHOD_ALL & ~(unsigned)NEEDS[i].method))
            fail_msg("Follows without its method: %s", NEEDS[i].sequent);
    }
}

TEST(small_steps_need_no_method) {
    static const char *const SMALL[] = {
        "x >= y; x + y - |x - y| = 2y",
        "x <= z; z <= y; |x - y| = y - x",
        "x <= y; max(x, y) = y",
        "|x - y| >= 0",
        "a = x - y; |a| = |y - x|",
        "n is odd; d is odd; n - d is even",
        "2y is even",
        "n = 2k + 1; n^2 is odd",
        "n = dk; n is odd; d is odd",
        "n mod 4 = 0; 1 <= k <= 3; (n - k) mod 4 = 4 - k",
        "d = 1; d divides n",
        "m = n; n is prime; m is prime",
        "n >= 0; 2^(n + 1) = 2*2^n",
        "n >= 0; sum(i, 1, n + 1, i^2) = sum(i, 1, n, i^2) + (n + 1)^2",
        "n >= 5; n^2 >= 5n",
    };
    for (size_t i = 0; i < COUNT_OF(SMALL); i++)
        if (!follows(SMALL[i], 0))
            fail_msg("Does not follow: %s", SMALL[i]);
}

TEST(facts_that_do_not_matter_cost_little) {
    Sequent sequent = sequent_of("forall d: not (d divides n and 0 < d < n); n >= 1; n = 1");
    for (int i = 0; i < 40; i++) {
        const Expr *noise = formula(i % 2 ? "x < 0 or x > 5" : "|x - 3| != 7");
        const Expr *name = expr_name(test_arena(), arena_format(test_arena(), "quantity %d'", i));
        LIST_PUSH(test_arena(), &sequent.facts, expr_substitute(test_arena(), noise, "x", name));
    }
    assert_true(proves(&sequent, METHOD_ALL, EFFORT_LINE));
}

TEST(a_fact_too_large_to_take_in_is_left_out) {
    assert_true(follows("(a + b + c + d + e + f + g)^40 > 0; x > y; x >= y", METHOD_ALL));
}

TEST(a_witness_must_be_an_integer) {
    assert_int_equal(judge("exists k: k = n/2").verdict, VERDICT_REFUTED);
    assert_false(follows("forall k: k^2 >= k; (1/2)^2 >= 1/2", METHOD_ALL));
}

TEST(values_from_the_search_give_a_distant_counterexample) {
    const Judgement judgement = judge("n mod 1009 = 5 implies n mod 1013 != 700");
    assert_int_equal(judgement.verdict, VERDICT_REFUTED);
    assert_int_equal(mpz_fdiv_ui(binding_find(judgement.counterexample, "n"), 1013), 700);
}

TEST(a_claim_is_proved_only_with_a_theorem_of_its_meaning) {
    Arena *arena = test_arena();
    const Sequent claim = sequent_of("x > 0; 1 div x = 1 div x");
    const Sequent meaning = verdict_meaning(arena, &claim);
    const Theorem *of_claim = prover_prove(arena, &claim, METHOD_ALL, EFFORT_LINE);
    const Theorem *of_meaning = prover_prove(arena, &meaning, METHOD_ALL, EFFORT_LINE);
    assert_int_equal(verdict_from(arena, &claim, of_meaning, of_claim), VERDICT_PROVED);
    assert_int_equal(verdict_from(arena, &claim, NULL, of_claim), VERDICT_UNKNOWN);
    assert_int_equal(verdict_from(arena, &claim, of_claim, of_claim), VERDICT_UNKNOWN);
    assert_int_equal(verdict_from(arena, &claim, of_meaning, of_meaning), VERDICT_UNKNOWN);
}

static const char *advice_on(const char *text) {
    const Sequent sequent = sequent_of(text);
    assert_int_equal(judge(text).verdict, VERDICT_UNKNOWN);
    return advice_for(test_arena(), &sequent);
}

TEST(unknown_comes_with_a_way_forward) {
    assert_has(advice_on("x^3 + y^3 + z^3 != 33"), "Try smaller steps");
    assert_has(advice_on("n >= 1 implies sum(i, 1, n, 1/i^2) < 2"), "induction on n");
    assert_has(advice_on("1009 divides n^2 implies 1009 divides n"), "cases on n mod 1009");
    assert_has(advice_on("a >= 1 implies xor(xor(a, 2a), 3a) <= a^3 + 99"), "xor");
}

TEST(why_tells_an_identity_in_a_line) {
    assert_has(why("(x + 1)(x - 1) = x^2 - 1"), "Each comes to x^2 - 1.");
    assert_has(why("N = 4k + 3 implies N(N + 1)/2 = 2(4k + 3)(k + 1)"),
               "Both sides come to 8k^2 + 14k + 6.");
}

TEST(why_has_a_line_for_each_remainder) {
    assert_string_equal(why("n(n + 1) is even"),
                        "The number n is even or odd.\n"
                        "  If n = 2k, then n(n + 1) = 2(2k^2 + k).\n"
                        "  If n = 2k + 1, then n(n + 1) = 2(2k^2 + 3k + 1).\n"
                        "So n(n + 1) is even.\n");
    assert_has(why("6 divides n^3 - n"), "If n = 6k + 1, then n^3 - n = 6(36k^3 + 18k^2 + 2k).");
    assert_has(why("30 divides n^5 - n"), "30 is the product of 2, 3 and 5");
    assert_has(why("n^2 is even implies n is even"), "2(2k^2 + 2k) + 1, which goes against");
    assert_has(why("n is odd implies exists k: n^2 = 8k + 1"),
               "If n = 4j + 1, then n^2 = 8(2j^2 + j) + 1.");
}

TEST(why_names_the_other_factor) {
    assert_has(why("a divides b and b divides c implies a divides c"), "Then c = a(jk).");
    assert_has(why("n is odd and d is odd implies n - d is even"), "n = 2k + 1 and d = 2j + 1");
}

TEST(why_takes_cases_on_signs) {
    assert_has(why("x + y - |x - y| = 2min(x, y)"),
               "If x < y, then |x - y| = y - x and min(x, y) = x. Both sides come to 2x.");
    assert_lacks(why("x >= y implies x + y - |x - y| = 2y"), "If");
}

TEST(why_gives_a_base_and_a_step) {
    const char *sum = why("n >= 0 implies sum(i, 1, n, i) = n(n + 1)/2");
    assert_has(sum, "Base: for n = 0");
    assert_has(sum, "= n(n + 1)/2 + (n + 1), by what we supposed = (n + 1)(n + 2)/2");
    assert_has(why("n >= 5 implies 2^n > n^2"),
               "> 2n^2, by what we supposed >= (n + 1)^2, since n >= 5");
    assert_has(why("n >= 0 implies 9 divides 4^n + 15n - 1"), "= 4(4^n + 15n - 1) + 9(2 - 5n)");
}

TEST(why_supposes_the_opposite_parity) {
    assert_string_equal(why("d divides n and n is odd implies d is odd"),
                        "Suppose instead that d is even.\n"
                        "We can write n = dk and d = 2j, for some integers k and j.\n"
                        "Then n = 2(jk).\n"
                        "So n is even.\n"
                        "But we were given that n is odd. So d is odd after all.\n");
}

TEST(why_shows_an_inequality_directly) {
    static const char *const TOLD[][2] = {
        {"x^2 + y^2 >= 2xy", "to get x^2 - 2xy + y^2, which is (x - y)^2."},
        {"x^2 + x + 1 > 0", "4 times that is (2x + 1)^2 + 3."},
        {"a < b and c < 0 implies ac > bc", "-c > 0 and b - a > 0."},
        {"a >= 0 and b >= 0 implies a^3 + b^3 >= ab(a + b)", "(a + b)(b - a)^2."},
        {"n^2 >= n", "If n < 0, then n - 1 <= 0."},
        {"n >= 3 implies n^2 > 2n + 1", "which is k^2 + 4k + 2."},
        {"d divides n and 0 < d < n implies 2d <= n", "which is d(k - 2)."},
        {"a < b and b < c implies a + 1 < c", "the first and the second gives c - a >= 2."},
        {"x + y = 10 and x - y = 2 implies x = 6", "gives 2x = 12."},
        {"0 < d < n implies 1 <= n - d < n", "So n - d < n."},
    };
    for (size_t i = 0; i < COUNT_OF(TOLD); i++)
        assert_has(why(TOLD[i][0]), TOLD[i][1]);
}

TEST(why_gives_the_factors_or_the_witness) {
    assert_has(why("n > 2 implies n^2 - 1 is composite"), "the product of n - 1 and n + 1.");
    assert_has(why("n is even and n > 2 implies n is composite"), "2k is the product of k and 2.");
    assert_has(why("exists y: y > x"), "Take y = x + 1.");
}

TEST(why_otherwise_retells_the_certificate) {
    const char *steps = why("n is odd and d divides n implies n - d is even");
    assert_has(steps, "Suppose that the claim fails, so that d - n is odd.");
    assert_has(steps, "just one side is a multiple of 2");
    assert_has(why("x + y = 20 implies xy <= 100"), "A square is never negative");
    assert_has(why("a > 1 and a = 0 implies a^2 is composite"), "That is impossible");
    assert_has(why("n >= 0 implies (7 divides 2^n - 1 iff 3 divides n)"),
               "For induction, let m be");
}

TEST(why_sums_up_a_long_proof) {
    const char *steps = why("n^4 mod 29 != 2");
    assert_has(steps, "impossible too");
    assert_true(text_lines(test_arena(), steps).count < 120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_outside_the_hard_family_is_decided),
        cmocka_unit_test(no_false_case_is_proved),
        cmocka_unit_test(true_claims_of_every_family_are_proved_and_told),
        cmocka_unit_test(each_method_is_needed_for_its_own_kind_of_step),
        cmocka_unit_test(small_steps_need_no_method),
        cmocka_unit_test(facts_that_do_not_matter_cost_little),
        cmocka_unit_test(a_fact_too_large_to_take_in_is_left_out),
        cmocka_unit_test(a_witness_must_be_an_integer),
        cmocka_unit_test(values_from_the_search_give_a_distant_counterexample),
        cmocka_unit_test(a_claim_is_proved_only_with_a_theorem_of_its_meaning),
        cmocka_unit_test(unknown_comes_with_a_way_forward),
        cmocka_unit_test(why_tells_an_identity_in_a_line),
        cmocka_unit_test(why_has_a_line_for_each_remainder),
        cmocka_unit_test(why_names_the_other_factor),
        cmocka_unit_test(why_takes_cases_on_signs),
        cmocka_unit_test(why_gives_a_base_and_a_step),
        cmocka_unit_test(why_supposes_the_opposite_parity),
        cmocka_unit_test(why_shows_an_inequality_directly),
        cmocka_unit_test(why_gives_the_factors_or_the_witness),
        cmocka_unit_test(why_otherwise_retells_the_certificate),
        cmocka_unit_test(why_sums_up_a_long_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
