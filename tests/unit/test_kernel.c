// Each of the kernel's rules, where it applies and where it must not.
#include "support/test.h"

#include "logic/prover/fact.h"
#include "support/formula.h"
#include "trusted/kernel/rules.h"
#include "trusted/kernel/translate.h"

static TermStore store;

static int open_store(void **state __attribute__((unused))) {
    store_open(&store, test_arena(), UINT64_MAX / 2);
    return 0;
}

static int close_store(void **state __attribute__((unused))) {
    store_close(&store);
    return 0;
}

static const Term *term(const char *text) {
    const Expr *expr = formula(text);
    return expr_is_claim(expr) ? translate_claim(&store, expr) : translate_integer(&store, expr);
}

// What a claim says of k.
static const Term *body(const char *text) {
    return term(arena_format(test_arena(), "forall k: %s", text))->arg[0];
}

#define NONE ((TermList){0})

static const Term *apply(Rule rule, size_t number, TermList premises, TermList terms) {
    const Term *claim =
        rule_conclude(&store, &(Sequent){0}, &(Inference){rule, number, premises, terms});
    store.failed = false;
    return claim;
}

static const Term *combine(const char *a, const char *a_times, const char *b, const char *b_times) {
    return apply(RULE_COMBINE, 0, WITH(term(a), term(b)), WITH(term(a_times), term(b_times)));
}

TEST(equal_things_are_one_term) {
    static const char *const SAME[][2] = {
        {"(x + 1)(x - 1)", "x^2 - 1"},
        {"2x >= 1", "x > 0"},
        {"2x >= -1", "x >= 0"},
        {"2x = 2y + 1", "1 = 0"},
        {"x/2 < y/3", "3x < 2y"},
        {"x/(-2) > 1", "x < -2"},
        {"forall a: exists b: a < b", "forall b: exists a: b < a"},
        {"not (x < y and y is prime)", "y is not prime or x >= y"},
        {"|x - y|", "|y - x|"},
        {"sum(i, x, x + 2, i)", "3x + 3"},
        {"sum(i, 3, 1, i)", "0"},
        {"product(i, x, x - 5, i)", "1"},
        {"sum(i, 1, 3, 1/i) = 11/6", "0 = 0"},
        {"(-7) div 2", "-4"},
        {"(-7) mod 2", "1"},
        {"0^0", "1"},
        {"7/2 is even or 7/2 is odd or 7/2 is prime or 9/2 is composite", "1 = 0"},
        {"1/2 divides 3/2 and 0 divides 0 and not (0 divides 1)", "0 = 0"},
    };
    for (size_t i = 0; i < COUNT_OF(SAME); i++)
        if (term(SAME[i][0]) != term(SAME[i][1]))
            fail_msg("%s and %s differ", SAME[i][0], SAME[i][1]);
    assert_false(store.failed);
}

TEST(nothing_is_known_of_a_term_with_no_meaning) {
    static const char *const OPEN[] = {"1/0 = 0",         "0/0 = 0",    "1 div 0 = 0",
                                       "5 mod 0 = 5",     "2^(-1) = 0", "5 mod (-2) = 1",
                                       "(7/2) mod 2 = 1", "x/x = 1"};
    for (size_t i = 0; i < COUNT_OF(OPEN); i++)
        if (term(OPEN[i])->count == 0)
            fail_msg("%s was decided", OPEN[i]);
}

TEST(what_is_too_large_is_not_worked_out) {
    assert_int_equal(poly_atom(term("9^9^9"))->kind, TERM_POWER);
    assert_int_equal(poly_atom(term("sum(i, 1, 10^12, i)"))->kind, TERM_SUM);
    assert_int_equal(term("2^127 - 1 is prime")->kind, TERM_PRIME);
    assert_false(store.failed);
    term("(a + b + c + d + e + f + g + h)^40");
    assert_true(store.failed);
}

TEST(a_board_term_is_refused) {
    term("count >= 0");
    assert_true(store.failed);
}

TEST(inequalities_combine_only_with_positive_numbers) {
    assert_ptr_equal(combine("x >= y", "2", "y >= 1", "2"), term("x >= 1"));
    assert_ptr_equal(combine("x >= y", "1", "y > x", "1"), store.falsity);
    assert_null(combine("x >= y", "-1", "y >= 1", "1"));
    assert_null(combine("x >= y", "z", "y >= 1", "1"));
    assert_null(combine("x is even", "1", "y >= 1", "1"));
}

TEST(an_equation_combines_with_anything) {
    assert_ptr_equal(combine("xy >= 1", "1", "x = 0", "-y"), store.falsity);
    assert_ptr_equal(combine("x != 0", "1", "x = 0", "-1"), store.falsity);
}

TEST(a_disequation_combines_only_with_equations) {
    assert_null(combine("x != 0", "1", "y != 0", "1"));
    assert_null(combine("x != 0", "1", "y >= 0", "1"));
    assert_null(combine("y >= 0", "1", "x != 0", "1"));
    assert_null(combine("x != 0", "0", "y = 0", "0"));
    assert_null(combine("x != 0", "y", "y = 0", "-x"));
}

TEST(only_inequalities_multiply) {
    assert_ptr_equal(apply(RULE_MULTIPLY, 0, WITH(term("x >= 1"), term("y >= 0")), NONE),
                     term("xy >= y"));
    assert_null(apply(RULE_MULTIPLY, 0, WITH(term("x != 1"), term("y >= 0")), NONE));
    assert_null(apply(RULE_MULTIPLY, 0, WITH(term("x >= 1")), NONE));
}

TEST(only_an_and_has_parts) {
    assert_non_null(apply(RULE_PART, 1, WITH(term("x > 0 and y > 0")), NONE));
    assert_null(apply(RULE_PART, 2, WITH(term("x > 0 and y > 0")), NONE));
    assert_null(apply(RULE_PART, 0, WITH(term("x > 0 or y > 0")), NONE));
}

TEST(only_an_opposite_eliminates) {
    const Term *choice = term("x > 0 or y > 0");
    assert_ptr_equal(apply(RULE_ELIMINATE, 0, WITH(choice, term("x <= 0")), NONE), term("y > 0"));
    assert_ptr_equal(apply(RULE_ELIMINATE, 0, WITH(choice, term("x <= 1")), NONE), choice);
    assert_null(apply(RULE_ELIMINATE, 0, NONE, NONE));
}

TEST(an_instance_is_at_a_closed_integer_and_captures_nothing) {
    const Term *fact = term("forall a: exists b: b > a");
    assert_ptr_equal(apply(RULE_INSTANCE, 0, WITH(fact), WITH(term("b"))), term("exists c: c > b"));
    assert_null(apply(RULE_INSTANCE, 0, WITH(fact), WITH(term_bound(&store, 0))));
    assert_null(apply(RULE_INSTANCE, 0, WITH(fact), WITH(term("b > 0"))));
    assert_null(apply(RULE_INSTANCE, 0, WITH(term("exists a: a > 0")), WITH(term("0"))));
}

TEST(different_promises_have_different_witnesses) {
    const Term *above = apply(RULE_OBTAIN, 0, WITH(term("exists k: k > 0")), NONE);
    const Term *below = apply(RULE_OBTAIN, 0, WITH(term("exists k: k < 0")), NONE);
    assert_ptr_not_equal(above->arg[0]->arg[0], below->arg[0]->arg[0]);
    assert_ptr_not_equal(above, term("k > 0"));
    assert_null(apply(RULE_OBTAIN, 0, WITH(term("forall k: k > x")), NONE));
}

TEST(a_range_unfolds_with_its_empty_case) {
    assert_ptr_equal(apply(RULE_UNFOLD, 0, NONE, WITH(term("sum(i, a, b, i^2)"))),
                     term("(a <= b implies sum(i, a, b, i^2) = sum(i, a, b - 1, i^2) + b^2) and "
                          "(a > b implies sum(i, a, b, i^2) = 0)"));
    assert_ptr_equal(apply(RULE_UNFOLD, 0, NONE, WITH(term("product(i, a, b, i)"))),
                     term("(a <= b implies product(i, a, b, i) = b * product(i, a, b - 1, i)) and "
                          "(a > b implies product(i, a, b, i) = 1)"));
    assert_null(apply(RULE_UNFOLD, 0, NONE, WITH(term("2sum(i, a, b, i)"))));
    assert_null(apply(RULE_UNFOLD, 0, NONE, WITH(term("x"))));
    assert_null(apply(RULE_UNFOLD, 0, NONE, WITH(term("5"))));
}

TEST(replacing_needs_the_equation) {
    assert_ptr_equal(apply(RULE_REPLACE, 0, NONE, WITH(body("k is prime"), term("x"), term("y"))),
                     term("x = y and x is prime implies y is prime"));
    assert_null(apply(RULE_REPLACE, 0, NONE, WITH(term("x"), term("x"), term("y"))));
}

TEST(a_first_failure_needs_a_failure_from_the_base_up) {
    assert_ptr_equal(apply(RULE_LEAST, 0, NONE, WITH(body("k is even"), term("0"), term("-2"))),
                     store.truth);
    assert_ptr_equal(apply(RULE_LEAST, 0, NONE, WITH(body("k is even"), term("0"), term("3"))),
                     store.truth);
    assert_int_equal(
        apply(RULE_LEAST, 0, NONE, WITH(body("k is even"), term("0"), term("4")))->kind, TERM_AND);
    assert_null(
        apply(RULE_LEAST, 0, NONE, WITH(body("k is even"), term_bound(&store, 0), term("4"))));
}

TEST(a_law_takes_enough_integers) {
    assert_non_null(apply(RULE_LAW, LAW_MIN, NONE, WITH(term("x"), term("y"))));
    assert_null(apply(RULE_LAW, LAW_MIN, NONE, WITH(term("x"))));
    assert_null(apply(RULE_LAW, LAW_NAME, NONE, WITH(term_bound(&store, 0))));
    assert_null(apply(RULE_LAW, LAW_COUNT, NONE, WITH(term("x"))));
    assert_null(apply(RULE_COUNT, 0, NONE, NONE));
}

// The laws in the claim language. One test ties these to the kernel's, and the next works them out.
static const char *const LAWS[LAW_COUNT] = {
    [LAW_ORDER] = "a < 0 or a = 0 or a > 0",
    [LAW_SQUARE] = "a^2 >= 0",
    [LAW_NAME] = "exists k: k = a",
    [LAW_ABS] = ("(a >= 0 implies abs(a) = a) and (a <= 0 implies abs(a) = -a)"
                 " and abs(a) >= a and abs(a) >= -a"),
    [LAW_MIN] = ("(a <= b implies min(a, b) = a) and (b <= a implies min(a, b) = b)"
                 " and min(a, b) <= a and min(a, b) <= b"),
    [LAW_MAX] = ("(a >= b implies max(a, b) = a) and (b >= a implies max(a, b) = b)"
                 " and max(a, b) >= a and max(a, b) >= b"),
    [LAW_DIVISION] = "b > 0 implies a = b * (a div b) + (a mod b) and 0 <= a mod b < b",
    [LAW_DIVIDES] = "a divides b iff (exists k: b = a * k)",
    [LAW_EVEN] = "a is odd or (exists k: a = 2 * k)",
    [LAW_ODD] = "a is even or (exists k: a = 2 * k + 1)",
    [LAW_BETWEEN] = "a > 0 implies a divides b or (exists k: a * k < b < a * k + a)",
    [LAW_REMAINDER] = "a > 0 implies (exists k: a * k <= b < a * k + a)",
    [LAW_PRIME] = "a is prime iff a >= 2 and (forall d: 1 < d < a implies not (d divides a))",
    [LAW_FERMAT] = "a is prime implies a divides b^a - b",
    [LAW_GCD] = "gcd(a, b) >= 0 and gcd(a, b) divides a and gcd(a, b) divides b",
    [LAW_GCD_ZERO] = "gcd(a, 0) = abs(a)",
    [LAW_EUCLID] = "gcd(a, b) = gcd(a - b * c, b) and gcd(a, b) = gcd(b * c - a, b)",
    [LAW_BEZOUT] = "exists x: exists y: gcd(a, b) = a * x + b * y",
    [LAW_POWER_ZERO] = "b = 0 implies a^b = 1",
    [LAW_POWER_NEXT] = "b >= 1 implies a^b = a * a^(b - 1)",
    [LAW_POWER_SUM] = "b >= 0 and c >= 0 implies a^(b + c) = a^b * a^c",
    [LAW_POWER_GROWTH] = "a >= 1 and b >= 0 implies a^b >= 1 and a^b >= 1 + b * (a - 1)",
    [LAW_XOR] = "xor(a, b) = 2xor(a div 2, b div 2) + (a + b) mod 2",
};

TEST(each_law_is_built_as_it_is_stated) {
    static const char *const VALUES[][3] = {{"a", "b", "c"},
                                            {"2x - 1", "x*y", "-z"},
                                            {"7", "n", "0"},
                                            {"n", "3", "n"},
                                            {"-4", "6", "1"}};
    static const char *const NAMES[] = {"a", "b", "c"};
    for (size_t i = 0; i < COUNT_OF(VALUES); i++) {
        const char *const *texts = VALUES[i];
        const Expr *values[] = {formula(texts[0]), formula(texts[1]), formula(texts[2])};
        for (Law law = 0; law < LAW_COUNT; law++) {
            const Expr *stated =
                expr_substitute_all(test_arena(), formula(LAWS[law]), 3, NAMES, values);
            if (apply(RULE_LAW, law, NONE, WITH(term(texts[0]), term(texts[1]), term(texts[2]))) !=
                translate_claim(&store, stated))
                fail_msg("%s is built otherwise at a = %s", LAWS[law], texts[0]);
        }
    }
}

// The evaluator shares no code with the kernel.
TEST(no_law_fails_at_small_values) {
    enum { SIDE = 9 };
    for (Law law = 0; law < LAW_COUNT; law++) {
        const Expr *claim = formula(LAWS[law]);
        size_t confirmed = 0;
        for (int n = 0; n < SIDE * SIDE * 3; n++) {
            const char *values = arena_format(test_arena(), "a=%d b=%d c=%d", n % SIDE - 3,
                                              n / SIDE % SIDE - 3, n / SIDE / SIDE * 2 - 1);
            bool holds = false;
            int64_t steps = 3000;
            if (eval_claim_within(claim, &(Scene){.names = bindings_of(values)}, &steps, &holds,
                                  NULL) != EVAL_OK)
                continue;
            if (!holds)
                fail_msg("%s fails at %s", LAWS[law], values);
            confirmed++;
        }
        if (confirmed == 0)
            fail_msg("%s was never worked out", LAWS[law]);
    }
}

static void add_step(Certificate *certificate, Rule rule, const char *premises, const Term *about) {
    CertificateStep step = {.rule = rule};
    for (; *premises; premises++)
        LIST_PUSH(test_arena(), &step.premises, (size_t)(*premises - '0'));
    if (about)
        LIST_PUSH(test_arena(), &step.terms, about);
    LIST_PUSH(test_arena(), certificate, step);
}

static bool accepts(const char *goal, const Certificate *certificate) {
    const Sequent sequent = {.goal = formula(goal)};
    return theorem_states(kernel_check(test_arena(), &sequent, certificate), &sequent);
}

TEST(a_supposition_must_be_discharged) {
    Certificate certificate = {0};
    assert_false(accepts("x > 0", &certificate));
    add_step(&certificate, RULE_GIVEN, "", NULL);
    assert_true(accepts("x + 1 > x", &certificate));
    assert_false(accepts("x > 0", &certificate));
    add_step(&certificate, RULE_SUPPOSE, "", term("x > 0"));
    add_step(&certificate, RULE_ELIMINATE, "01", NULL);
    assert_false(accepts("x > 0", &certificate));
    // Refuting something else leaves the supposition in force.
    add_step(&certificate, RULE_REFUTE, "2", store.truth);
    assert_false(accepts("x > 0", &certificate));
}

TEST(only_a_contradiction_refutes) {
    assert_null(apply(RULE_REFUTE, 0, WITH(term("x > 0")), WITH(term("y > 0"))));
}

TEST(a_step_cannot_cite_itself_or_a_later_one) {
    Certificate certificate = {0};
    add_step(&certificate, RULE_ELIMINATE, "0", NULL);
    assert_false(accepts("x > 0", &certificate));
}

TEST(a_term_is_not_taken_at_its_word) {
    const Term *self = NULL;
    const Term loop = {.kind = TERM_AND, .count = 1, .arg = &self};
    self = &loop;
    const Term *x = term("x");
    const Term forgeries[] = {loop,
                              {.kind = TERM_KIND_COUNT},
                              {.kind = TERM_ZERO, .count = 1},
                              {.kind = TERM_DIVIDES, .count = 1, .arg = &x},
                              {.kind = TERM_POLY, .count = 1, .arg = &x},
                              {.kind = TERM_OR, .count = 1, .arg = &x},
                              {.kind = TERM_NAME}};
    for (size_t i = 0; i < COUNT_OF(forgeries); i++) {
        Certificate certificate = {0};
        add_step(&certificate, RULE_SUPPOSE, "", &forgeries[i]);
        add_step(&certificate, RULE_GIVEN, "", NULL);
        assert_false(accepts("x + 1 > x", &certificate));
    }
}

TEST(a_theorem_states_only_its_own_sequent) {
    Certificate certificate = {0};
    add_step(&certificate, RULE_GIVEN, "", NULL);
    Sequent sequent = {.goal = formula("x > 0")};
    LIST_PUSH(test_arena(), &sequent.facts, formula("1 = 0"));
    const Theorem *theorem = kernel_check(test_arena(), &sequent, &certificate);
    assert_true(theorem_states(theorem, &sequent));
    assert_false(theorem_states(theorem, &(Sequent){.goal = sequent.goal}));
    assert_false(theorem_states(theorem, &(Sequent){sequent.facts, formula("x > 1")}));
    sequent.facts.items[0] = formula("1 = 1");
    assert_false(theorem_states(theorem, &sequent));
    assert_false(theorem_states(NULL, &sequent));
}

#define WITH_STORE(test) cmocka_unit_test_setup_teardown(test, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(equal_things_are_one_term),
        WITH_STORE(nothing_is_known_of_a_term_with_no_meaning),
        WITH_STORE(what_is_too_large_is_not_worked_out),
        WITH_STORE(a_board_term_is_refused),
        WITH_STORE(inequalities_combine_only_with_positive_numbers),
        WITH_STORE(an_equation_combines_with_anything),
        WITH_STORE(a_disequation_combines_only_with_equations),
        WITH_STORE(only_inequalities_multiply),
        WITH_STORE(only_an_and_has_parts),
        WITH_STORE(only_an_opposite_eliminates),
        WITH_STORE(an_instance_is_at_a_closed_integer_and_captures_nothing),
        WITH_STORE(different_promises_have_different_witnesses),
        WITH_STORE(a_range_unfolds_with_its_empty_case),
        WITH_STORE(replacing_needs_the_equation),
        WITH_STORE(a_first_failure_needs_a_failure_from_the_base_up),
        WITH_STORE(a_law_takes_enough_integers),
        WITH_STORE(each_law_is_built_as_it_is_stated),
        WITH_STORE(no_law_fails_at_small_values),
        WITH_STORE(a_supposition_must_be_discharged),
        WITH_STORE(only_a_contradiction_refutes),
        WITH_STORE(a_step_cannot_cite_itself_or_a_later_one),
        WITH_STORE(a_term_is_not_taken_at_its_word),
        WITH_STORE(a_theorem_states_only_its_own_sequent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
