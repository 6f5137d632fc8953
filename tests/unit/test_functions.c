// Standard and defined functions, dots and LaTeX: how they are read, and what they come to.
#include "support/test.h"

#include "base/text.h"
#include "language/functions.h"
#include "logic/prover/claim.h"
#include "logic/prover/define.h"
#include "logic/values/print.h"
#include "support/formula.h"

static const char *reading_in(Scope scope, const char *text) {
    Reading reading;
    Error error;
    if (!define_and_parse(test_arena(), text, &scope, WANT_EITHER, &reading, &error))
        return error_describe(test_arena(), &error);
    return print_with_definitions(test_arena(), reading.expr);
}

TEST(new_forms_are_read_and_read_back) {
    static const char *const PAIRS[][2] = {
        {"n!=1", "n != 1"},
        {"2n! = (n+1)!/n!^2", "2*n! = (n + 1)!/n!^2"},
        {"lcm(a,b,c) + Fib(n)", "lcm(lcm(a, b), c) + fib(n)"},
        {"count(i,1,n,i | n)", "count(i, 1, n, i divides n)"},
        {"y = if x > 0 then x else 1 - x", "y = (if x > 0 then x else 1 - x)"},
        {"if x > 0 then y = if x > 1 then 2 else 3", "x > 0 implies y = (if x > 1 then 2 else 3)"},
        {"2 + 4 + ... + 2n + (2n + 2)", "sum(i, 1, n, 2i) + (2n + 2)"},
        {"3 + 7 + … + 99", "sum(i, 0, 24, 4i + 3)"},
        {"1 + 3 + 9 + ... + 729", "sum(i, 0, 6, 3^i)"},
        {"1^2 + 2^2 + ... + 10^2", "sum(i, 1, 10, i^2)"},
        {"1 + r + ... + r^n", "sum(i, 0, n, r^i)"},
        {"1 - 2 + ... + (-1)^(n+1)*n", "sum(i, 1, n, (-1)^(i + 1)*i)"},
        {"(n+1) + (n+2) + ... + 2n", "sum(i, n + 1, 2n, i)"},
        {"2*4*...*(2i)", "product(a, 1, i, 2a)"},
        {"$\\sum_{k=1}^n \\frac{1}{k(k+1)} + 1 \\le 2$", "sum(k, 1, n, 1/(k(k + 1))) + 1 <= 2"},
        {"2^{n+1} \\not\\equiv \\binom{n}{2} \\pmod{3}",
         "not (2^(n + 1) == binomial(n, 2) (mod 3))"},
        {"\\left\\lfloor \\frac n2 \\right\\rfloor \\cdot 2", "(n div 2)*2"},
        {"define a_1 = 2, a_{n+1} = a_n^2; a_3",
         "define a(n) = (if n = 1 then 2 else a(n - 1)^2) for n >= 1; a(3)"},
        {"define fib(n) = 2^n; fib(3)", "define fib(n) = 2^n for n >= 0; fib(3)"},
    };
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        assert_string_equal(reading_in((Scope){0}, PAIRS[i][0]), PAIRS[i][1]);
        assert_true(expr_same(formula(PAIRS[i][0]), formula(PAIRS[i][1])));
    }
}

TEST(what_is_unclear_or_would_define_nothing_is_refused) {
    static const char *const PAIRS[][2] = {
        {"1 + 2 + ... + 2^n", "cannot tell the pattern"},
        {"1 + 2 + 4 + ... + n", "cannot tell the pattern"},
        {"1 + ... + n", "two terms before"},
        {"1 + 2 + ... + n - 1", "brackets round the last"},
        {"n!!", "two ways"},
        {"x = if x > 0 then 1", "needs an `else`"},
        {"binomial(n)", "`binomial(n, k)`"},
        {"define f(n) = f(n) + 1; 0 = 1", "ever ends"},
        {"define f(n) = f(n + 1) + 1; 0 = 1", "ever ends"},
        {"define f(n) = f(n - 1) + 1; 0 = 1", "ever ends"},
        {"define f(0) = 0, f(n + 1) = f(f(n) + 1) + 1; 0 = 1", "no case gives"},
        {"define f(0) = 1, f(n + 1) = sum(i, 0, n + 1, f(i)); 0 = 1", "ever ends"},
        {"define f(0) = 0, f(0) = 1; 0 = 1", "both apply when n = 0"},
        {"define f(n) = 1 for n > 0, f(n) = 2 for n is even; 0 = 1", "both apply when n = 2"},
        {"define f(0) = 0, f(n + 2) = f(n); f(3) = 0", "no case gives"},
        {"define f(n) = n/2; 0 = 1", "fraction when n = 1"},
        {"define f(n) = n + m; 0 = 1", "no `m`"},
        {"define f(n^2) = n; 0 = 1", "like n, n + 1"},
        {"define f(n) = n; define f(n) = 2n; 0 = 1", "defined already"},
        {"define sum(n) = n; 0 = 1", "not a word"},
        {"define f(a, b, c, d) = a; 0 = 1", "up to 3"},
        {"define f(n) = n", "says nothing"},
    };
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        assert_has(reading_in((Scope){0}, PAIRS[i][0]), PAIRS[i][1]);
}

TEST(a_declared_name_wins_over_a_new_word) {
    const Scope scope = {.closed = true,
                         .names = text_words(test_arena(), "lcm else floor define n")};
    assert_string_equal(reading_in(scope, "lcm(n + 1) + else + floor"),
                        "lcm*(n + 1) + else + floor");
    const Scope letters = {.closed = true, .names = text_words(test_arena(), "f i b")};
    assert_string_equal(reading_in(letters, "fib(b + 1)"), "fi*b(b + 1)");
}

static Verdict verdict_on(const char *text) {
    JudgedClaim judged;
    Error error;
    if (!claim_judge(test_arena(), NULL, formula(text), text, EFFORT_FULL, &judged, &error))
        fail_msg("%s", error_describe(test_arena(), &error));
    return judged.judgement.verdict;
}

// Both the kernel and the evaluator.
static void assert_comes_to(const char *term, mpz_srcptr value) {
    const char *text =
        arena_format(test_arena(), "%s = %s", term, arena_decimal(test_arena(), value));
    assert_true(eval_holds(formula(text), NULL));
    assert_int_equal(verdict_on(text), VERDICT_PROVED);
}

TEST(the_standard_functions_are_good_definitions_and_agree_with_gmp) {
    static const char *const NAMES[] = {"factorial", "lcm", "fib", "binomial", "digitsum"};
    Arena *arena = test_arena();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Function *standard = function_standard(NAMES[i]);
        Scope scope = {0};
        assert_true(define_all(arena, print_definitions(arena, &(FunctionList){&standard, 1, 1}),
                               &scope, NULL));
        assert_true(function_same(scope.functions.items[0], standard));
    }
    mpz_t value;
    mpz_init(value);
    for (unsigned n = 0; n < 1500; n = 3 * n + 1) {
        mpz_fac_ui(value, n);
        assert_comes_to(arena_format(arena, "%u!", n), value);
        mpz_fib_ui(value, n);
        assert_comes_to(arena_format(arena, "fib(%u)", n), value);
        mpz_bin_uiui(value, n, 4);
        assert_comes_to(arena_format(arena, "binomial(%u, 4)", n), value);
        mpz_lcm_ui(value, arena_int(arena, -12), n);
        assert_comes_to(arena_format(arena, "lcm(-12, %u)", n), value);
        mpz_powm_ui(value, arena_int(arena, -5), 999999 + n, arena_int(arena, 1000 + n));
        assert_comes_to(arena_format(arena, "(-5)^%u mod %u", 999999 + n, 1000 + n), value);
    }
    mpz_clear(value);
    assert_comes_to("digitsum(10^30 - 2)", arena_int(arena, 269));
}

TEST(the_kernel_finds_no_contradiction_in_a_definition_that_never_ends) {
    Arena *arena = test_arena();
    const Expr *n = formula("n");
    const Function self = {
        .name = "f", .parameters = text_words(arena, "n"), .domain = formula("true")};
    Function f = self;
    f.measure = n;
    for (int64_t shift = -1; shift <= 1; shift++) {
        const Expr *other = expr_binary(arena, EXPR_ADD, n, expr_int(arena, shift));
        f.body = expr_binary(arena, EXPR_ADD, expr_call(arena, &self, &other), formula("1"));
        const Expr *call = expr_call(arena, &f, &n);
        const Expr *typed =
            expr_binary(arena, EXPR_ADD, expr_call(arena, &f, &other), formula("1"));
        const Sequent equation = {.goal = expr_binary(arena, EXPR_EQUAL, call, typed)};
        assert_null(prover_prove(arena, &equation, METHOD_ALL, EFFORT_LINE));
    }
}

TEST(each_plan_proves_its_kind_and_not_a_near_miss) {
    static const char *const PAIRS[][2] = {
        {"x^3 + 2y^3 != 9z + 4", "x^3 + 2y^3 != 9z + 3"},
        {"x^2 + y^2 = 3z^2 implies z = 0", "x^2 + y^2 = 5z^2 implies z = 0"},
        {"100 <= n <= 999 implies n != 10digitsum(n)",
         "100 <= n <= 999 implies n != 11digitsum(n)"},
        {"n >= 0 implies 3 divides n - digitsum(n)", "n >= 0 implies 27 divides n - digitsum(n)"},
        {"define a(0) = 2, a(1) = 5, a(n+2) = 5a(n+1) - 6a(n); n >= 0 implies a(n) = 2^n + 3^n",
         "define a(0) = 2, a(1) = 6, a(n+2) = 5a(n+1) - 6a(n); n >= 0 implies a(n) = 2^n + 3^n"},
        {"n >= 0 and 5 divides n implies 5 divides fib(n)",
         "n >= 0 and 5 divides n implies 7 divides fib(n)"},
        {"k = 3^500 implies 2^k mod 7 = 1", "k = 3^500 implies 2^k mod 7 = 2"},
        {"count(d, 1, 10^5, d divides 10^5) = 36", "count(d, 1, 10^5, d divides 10^5) = 35"},
        {"n >= 2 implies n! < n^n", "n >= 1 implies n! < n^n"},
        {"n >= 0 implies fib(n) < 2^n", "n >= 0 implies fib(n) <= n^3"},
        {"define g(a, b) = if b = 0 then a else g(b, a mod b); a >= 0 and b >= 0 implies g(a, b) = "
         "gcd(a, b)",
         "define g(a, b) = if b <= 1 then a else g(b, a mod b); a >= 0 and b >= 0 implies g(a, b) "
         "= gcd(a, b)"},
        {"exists c: forall n >= c: n >= 0 and 2^n > 30n", "forall n >= 7: 2^n > 30n"},
    };
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        if (verdict_on(PAIRS[i][0]) != VERDICT_PROVED || verdict_on(PAIRS[i][1]) != VERDICT_REFUTED)
            fail_msg("Misjudged: %s", PAIRS[i][0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_forms_are_read_and_read_back),
        cmocka_unit_test(what_is_unclear_or_would_define_nothing_is_refused),
        cmocka_unit_test(a_declared_name_wins_over_a_new_word),
        cmocka_unit_test(the_standard_functions_are_good_definitions_and_agree_with_gmp),
        cmocka_unit_test(the_kernel_finds_no_contradiction_in_a_definition_that_never_ends),
        cmocka_unit_test(each_plan_proves_its_kind_and_not_a_near_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
