#include "support/test.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "language/parse.h"
#include "logic/values/print.h"

typedef const char *const Pair[2];

static const Scope PLAIN = {0};

static Scope move_scope(void) {
    return (Scope){.names = text_words(test_arena(), "N n d heads x y"),
                   .taken = text_words(test_arena(), "x y"),
                   .closed = true,
                   .has_bag = true,
                   .has_history = true,
                   .has_move = true};
}

static Reading read_in(const char *text, const Scope *scope) {
    Reading reading;
    Error error;
    if (!parse_expr(test_arena(), text, scope, WANT_EITHER, &reading, &error))
        fail_msg("%s", error_describe(test_arena(), &error));
    return reading;
}

static const char *complaint(const char *text, const Scope *scope) {
    Reading reading;
    Error error;
    if (parse_expr(test_arena(), text, scope, WANT_CLAIM, &reading, &error))
        fail_msg("%s was read as %s", text, print_expr(test_arena(), reading.expr));
    return error_describe(test_arena(), &error);
}

// Each text prints as its partner, or as itself if it has none, and that reads back the same.
static void check_readings(const Pair *pairs, size_t count, const Scope *scope) {
    for (size_t i = 0; i < count; i++) {
        const Expr *expr = read_in(pairs[i][0], scope).expr;
        const char *printed = print_expr(test_arena(), expr);
        assert_string_equal(printed, pairs[i][1] ? pairs[i][1] : pairs[i][0]);
        assert_true(expr_same(read_in(printed, scope).expr, expr));
    }
}

static void check_complaints(const Pair *pairs, size_t count, const Scope *scope) {
    for (size_t i = 0; i < count; i++)
        assert_has(complaint(pairs[i][0], scope), pairs[i][1]);
}

TEST(symbols_group_as_a_teacher_reads_them) {
    static const Pair PAIRS[] = {
        {"-x^2 + (-x)^2"},
        {"2^3^2", "2^(3^2)"},
        {"ab^2 - (ab)^2"},
        {"ax + by"},
        {"2 min(x,y)", "2min(x, y)"},
        {"max(a, b, c)", "max(max(a, b), c)"},
        {"k(n-k) + (a+b)c", "k(n - k) + (a + b)c"},
        {"xy div gcd(x, y)"},
        {"a*b*c*d + o*r + x*x", "abc*d + o*r + x*x"},
        {"a/b*c", "(a/b)c"},
        {"x^2y", "x^2*y"},
        {"a - (b - c) - -3"},
        {"-N(N-1)/2", "-N(N - 1)/2"},
        {"sum(i,1,100,i)", "sum(i, 1, 100, i)"},
        {"||x| - |y||", "abs(|x| - |y|)"},
        {"2|x - y|"},
        {"|x||y|", "|x|*|y|"},
        {"d|n and 2|m", "d divides n and 2 divides m"},
        {"d | |x - y|", "d divides |x - y|"},
        {"2|x| | n", "2|x| divides n"},
        {"0 < d <= n < 9"},
        {"not x divides y and y > 0", "not (x divides y) and y > 0"},
        {"a = 0 implies b = 0 implies c = 0"},
        {"(a = 0 implies b = 0) implies c = 0"},
        {"a = 0 or b = 0 and c = 0", "a = 0 or (b = 0 and c = 0)"},
        {"n > 0 and exists k: n = 2k or n = 1", "n > 0 and (exists k: n = 2k or n = 1)"},
        {"r = a mod b"},
        {"n = (1 mod 4)"},
        {"a ≡ b + 1 mod 4", "a == b + 1 (mod 4)"},
        {"a != b (mod 3)", "not (a == b (mod 3))"},
        {"a = b == c (mod 3)", "a = b and b == c (mod 3)"},
        {"x¹⁰ + 2ⁿ⁺¹", "x^10 + 2^(n + 1)"},
        {"[x + 1]^2 ⩾ 0?", "(x + 1)^2 >= 0"},
    };
    check_readings(PAIRS, COUNT_OF(PAIRS), &PLAIN);
}

TEST(words_are_read) {
    static const Pair PAIRS[] = {
        {"N mod 4 is 1", "N mod 4 = 1"},
        {"n is not a multiple of 3", "not (3 divides n)"},
        {"x is 5 or less and y is n + 1 or more", "x <= 5 and y >= n + 1"},
        {"x is 5 or less than y", "x = 5 or x < y"},
        {"the sum of two odd numbers must be even", "a is odd and b is odd implies a + b is even"},
        {"the square of an odd integer can't be even", "a is odd implies not (a^2 is even)"},
        {"3 goes into 6 and x > = 1", "3 divides 6 and x >= 1"},
        {"n is even or odd", "n is even or n is odd"},
        {"n is odd and at least 3", "n is odd and n >= 3"},
        {"x, y and z are all positive", "x > 0 and y > 0 and z > 0"},
        {"x and y have the same parity", "x == y (mod 2)"},
        {"n is congruent to 1 modulo 4", "n == 1 (mod 4)"},
        {"the parity of x + y", "(x + y) mod 2"},
        {"odd times (odd + even) = odd",
         "a is odd and b is odd and c is even implies a(b + c) is odd"},
        {"half of n is an integer", "n/2 is an integer"},
        {"n is a perfect square", "exists a: n = a^2"},
        {"for all x, y: x < y", "forall x: forall y: x < y"},
        {"for all n >= 1, there is k such that n = k",
         "forall n: n >= 1 implies (exists k: n = k)"},
        {"`two times n is non-zero`", "2n != 0"},
        {"the difference between x and y is at most the sum of x and 2y", "|x - y| <= x + 2y"},
        {"both x and y are odd", "x is odd and y is odd"},
        {"if n > 0, n >= 1", "n > 0 implies n >= 1"},
        {"x is less than y, which is even", "x < y and y is even"},
        {"n is a multiple of m + 1", "m + 1 divides n"},
        {"n is divisible by m plus 1", "m + 1 divides n"},
        {"(if x > 0 then y > 0) and if x < 0 then y < 0",
         "(x > 0 implies y > 0) and (x < 0 implies y < 0)"},
        {"if x = 0 or x = 1 then y > 0, and y < 2", "x = 0 or x = 1 implies y > 0 and y < 2"},
        {"x > 0, and y > 0 implies xy > 0", "x > 0 and y > 0 implies xy > 0"},
        {"n = 1 or n == 3 (mod 4)"},
    };
    check_readings(PAIRS, COUNT_OF(PAIRS), &PLAIN);
    assert_true(read_in("twice y", &PLAIN).reworded);
    assert_false(read_in("2y is even", &PLAIN).reworded);
}

TEST(boards_and_moves_are_read) {
    static const Pair PAIRS[] = {
        {"the sum drops by x + y - (x - y) = 2y", "sum - sum' = x + y - (x - y) = 2y"},
        {"The sum goes down by 2y, which is even.", "sum - sum' = 2y and 2y is even"},
        {"n is one more than a multiple of 4", "4 divides n - 1"},
        {"count is one more than moves", "count = moves + 1"},
        {"n' = 2 less than 3n", "n' = 3n - 2"},
        {"one less than n", "1 < n"},
        {"the remainder when n + 1 is divided by 4 is 0", "(n + 1) mod 4 = 0"},
        {"the remainder when n is divided by 2d + 1 is 0", "n mod (2d + 1) = 0"},
        {"x and y are both even or both odd",
         "(x is even and y is even) or (x is odd and y is odd)"},
        {"n is 2 less than a multiple of d", "d divides n + 2"},
        {"the sum drops by an even number", "sum - sum' is even"},
        {"count rises by at least 1", "count' - count >= 1"},
        {"the sum changes by 2", "|sum' - sum| = 2"},
        {"n stays odd", "n is odd implies n' is odd"},
        {"n becomes even", "n' is even"},
        {"n gets smaller", "n' < n"},
        {"the sum keeps its parity", "sum' == sum (mod 2)"},
        {"the parity of the sum does not change", "sum' == sum (mod 2)"},
        {"x + y stays the same", "(x + y)' = x + y"},
        {"the new sum is the old sum minus twice the smaller one", "sum' = sum - 2min(x, y)"},
        {"even minus even is even",
         "forall a: forall b: a is even and b is even implies a - b is even"},
        {"sum’ = sum′ - 2heads", "sum' = sum' - 2heads"},
        {"count(v: v is odd)' + 2sum(v: v^2) + initial(product) + moves + last"},
        {"all(v: 1 <= v <= N)"},
        {"sum == N(N + 1)/2 (mod 2)"},
    };
    const Scope scope = move_scope();
    check_readings(PAIRS, COUNT_OF(PAIRS), &scope);
}

TEST(two_readings_are_both_shown) {
    static const Pair PAIRS[] = {
        {"1/2x = 1", "`(1/2)x` or `1/(2x)`"},
        {"N/2(N+1) = 1", "`(N/2)(N + 1)` or `N/(2(N + 1))`"},
        {"a/b/c = 1", "`(a/b)/c` or `a/(b/c)`"},
        {"a mod 2b = 1", "`(a mod 2)b` or `a mod (2b)`"},
        {"2^2n = 1", "`2^(2n)` or `2^2*n`"},
        {"n = 1 mod 4", "`n == 1 (mod 4)` or `n = (1 mod 4)`"},
        {"a == b mod m", "`a == b (mod m)` or `a = b mod m`"},
        {"x2 = 1", "`x^2` or `x*2`"},
        {"2 x y = 1", "times sign"},
        {"a | b | c", "a divides b and b divides c"},
        {"a != b != c", "whether a and c differ"},
        {"a = b + even", "one such number"},
        {"x and y are not odd", "neither"},
        {"x and y are both even or odd", "alike"},
        {"if n is even then m is even, and if n is odd then m is odd", "(if P then Q) and (if R"},
        {"n = 0 implies m = 0, and n = 1 implies m = 1", "(if P then Q) and (if R"},
        {"n is even or n is odd, and n > 0", "`(P or Q) and R`"},
        {"n == 1 or n == 3 (mod 4)", "Give each congruence its own"},
        {"a == b and c == d (mod m)", "Give each congruence its own"},
        {"n != 0 and n != 1 (mod 3)", "Give each congruence its own"},
        {"n is a multiple of 3 plus 1", "`3 divides n - 1` or `3 + 1 divides n`"},
        {"n is a multiple of 4 - 1", "`4 divides n + 1` or `4 - 1 divides n`"},
        {"one more than n is odd", "or add them"},
        {"x is 2k less than y", "or subtract them"},
    };
    check_complaints(PAIRS, COUNT_OF(PAIRS), &PLAIN);
}

TEST(slips_are_explained) {
    static const Pair PAIRS[] = {
        {"", "nothing here"},
        {"1,000 is even", "`1000`"},
        {"2e3 = 1", "`2*10^3`"},
        {"0.5 = x", "no decimals"},
        {"x =< 1", "`<=`"},
        {"x => 1", "`>=`"},
        {"x = 1 or 2", "`x = 1 or x = 2`"},
        {"x != 1 or 2", "`x != 1 and x != 2`"},
        {"n mod 7 = 0 or 2", "`n mod 7 = 0 or n mod 7 = 2`"},
        {"n mod 8 = 0, 1 or 4", "Write each one in full"},
        {"n == 0 or 1 (mod 4)", "each congruence in full"},
        {"d divides a and b", "`d divides a and d divides b`"},
        {"n is divisible by 2 and 3", "`2 divides n and 3 divides n`"},
        {"x or y is even", "`x is even or y is even`"},
        {"x and y > 0", "`x > 0 and y > 0`"},
        {"neither x nor y is odd", "Say it of each one"},
        {"n > 0 whenever n > 1", "condition first"},
        {"\\zeta(2) = n", "LaTeX"},
        {"x + = 3", "between `+` and `=`"},
        {"(x + 1 = 3", "never closed"},
        {"x + 1) = 3", "closes nothing"},
        {"|x + 1 = 3", "bar is never closed"},
        {"n is evne", "`even`"},
        {"abcd = 1", "`a*b*c*d`"},
        {"the answer is 5", "in symbols"},
        {"n is od", "`od`"},
        {"x = 2 so y = 3", "`so`"},
        {"n even", "`is even`"},
        {"!n > 0", "factorial"},
        {"n = 2k for some k", "Put it first"},
        {"x' = x", "speaks of a move"},
        {"sum = 3", "bag of numbers"},
        {"(x > 0) + 1 = 2", "a number is needed"},
        {"x + 1", "a claim is needed"},
        {"2 \xD7 x = 1", "not UTF-8"},
        {"x \x1b[2J = 1", "sign `^[`"},
    };
    check_complaints(PAIRS, COUNT_OF(PAIRS), &PLAIN);
}

TEST(only_letters_in_scope_multiply) {
    static const Pair PAIRS[] = {
        {"idk", "word `idk`"},
        {"X = 1", "Did you mean `x`?"},
        {"haeds = 1", "`heads`"},
        {"it stays odd", "`the sum`"},
        {"sum'' = 1", "one prime"},
        {"sum(x + 1) = 1", "sum(v: "},
        {"parity stays the same", "parity of what"},
        {"(exists k: k = 1) and k = 1", "no `k`"},
    };
    const Scope scope = move_scope();
    check_complaints(PAIRS, COUNT_OF(PAIRS), &scope);
    Reading reading;
    assert_false(parse_expr(test_arena(), "S - 2y is odd", &scope, WANT_CLAIM, &reading, NULL));
    assert_string_equal(reading.unknown_name, "S");
}

TEST(a_game_may_reuse_an_english_word) {
    assert_true(parse_is_name("total"));
    assert_false(parse_is_name("Sum"));
    assert_false(parse_is_name("x2"));
    assert_false(parse_is_name(""));
    const Scope scope = {.names = text_words(test_arena(), "total"), .closed = true};
    assert_int_equal(read_in("total", &scope).expr->kind, EXPR_NAME);
}

TEST(lists_of_terms) {
    ExprList terms = {0};
    assert_true(parse_terms(test_arena(), " ", &PLAIN, &terms, NULL));
    assert_true(parse_terms(test_arena(), "max(x, y), 2y,100", &PLAIN, &terms, NULL));
    assert_int_equal(terms.count, 3);
    assert_false(parse_terms(test_arena(), "1,000", &PLAIN, &terms, NULL));
    assert_false(parse_terms(test_arena(), "x,", &PLAIN, &terms, NULL));
}

static const char *repeated(const char *before, size_t times, const char *middle,
                            const char *after) {
    Text text = {.arena = test_arena()};
    text_repeat(&text, before, times);
    text_add(&text, middle);
    text_repeat(&text, after, times);
    return text_string(&text);
}

TEST(no_text_makes_a_deep_or_huge_tree) {
    const Scope scope = move_scope();
    assert_non_null(read_in(repeated("(", LIMIT_NESTING, "x", ")"), &PLAIN).expr);
    assert_has(complaint(repeated("(", 200000, "x", ")"), &PLAIN), "too long");
    static const char *const DEEPENERS[] = {"(", "-", "not ", "x^", "the ", "|", "x=1=>", "if "};
    for (size_t i = 0; i < COUNT_OF(DEEPENERS); i++)
        assert_has(complaint(repeated(DEEPENERS[i], 1000, "x", ""), &PLAIN), "nested");
    assert_has(complaint(repeated("x+", 4000, "x", ""), &PLAIN), "too many parts");
    assert_has(complaint(repeated("count(v: 0<", 40, "1", "<9)"), &scope), "too many parts");
    assert_has(complaint(repeated("count(v: x and y are ", 40, "1", ")"), &scope),
               "too many parts");
}

TEST(typed_cases_read_as_listed) {
    const Rows rows = tsv_rows("tests/cases/typed.tsv");
    for (size_t i = 0; i < rows.count; i++) {
        const StringList *row = &rows.items[i];
        const bool factors_swapped = strstr(row->items[0], "y*2") != NULL;
        if (same_text(row->items[1], "2") || factors_swapped)
            continue;
        if (!expr_same(read_in(row->items[0], &PLAIN).expr, read_in(row->items[2], &PLAIN).expr))
            fail_msg("%s was misread", row->items[0]);
    }
}

TEST(claims_print_as_they_read) {
    const Rows rows = tsv_rows("tests/cases/claims.tsv");
    for (size_t i = 0; i < rows.count; i++) {
        const Expr *claim = read_in(rows.items[i].items[2], &PLAIN).expr;
        assert_true(expr_same(read_in(print_expr(test_arena(), claim), &PLAIN).expr, claim));
    }
}

TEST(words_reach_over_letters_that_touch) {
    static const Pair PAIRS[] = {
        {"the square of 2k", "(2k)^2"},
        {"the square of n(n + 1)", "(n(n + 1))^2"},
        {"half of 2k", "2k/2"},
        {"x to the power of 2n", "x^(2n)"},
        {"twice n plus 1", "2n + 1"},
        {"the square of a plus the square of b", "a^2 + b^2"},
        {"the square of (n + 1) - 1", "(n + 1)^2 - 1"},
        {"the square of n mod 4", "n^2 mod 4"},
        {"the sum of x and y/2", "x + y/2"},
        {"the sum of x squared and y squared", "x^2 + y^2"},
        {"4k squared + 4k", "4k^2 + 4k"},
    };
    check_readings(PAIRS, COUNT_OF(PAIRS), &PLAIN);
    const Scope scope = move_scope();
    check_readings(&(Pair){"the new nd", "(nd)'"}, 1, &scope);
    static const Pair DOUBTS[] = {
        {"the square of n + 1 is odd", "`n^2 + 1` or `(n + 1)^2`"},
        {"the square of 2*k is 4k", "`2^2*k` or `(2k)^2`"},
        {"half of n + 2 is odd", "`n/2 + 2` or `(n + 2)/2`"},
        {"twice k + 1 is odd", "`2k + 1` or `2(k + 1)`"},
        {"2 to the power of n + 1 is even", "`2^n + 1` or `2^(n + 1)`"},
        {"the product of x and y + 1 is even", "`xy + 1` or `x(y + 1)`"},
        {"the sum of x and y times 2 is even", "`(x + y)*2` or `x + y*2`"},
        {"the sum of x and y squared is 1", "`x + y^2` or `(x + y)^2`"},
        {"the difference between x and y - 1 is 0", "`|x - y| - 1` or `|x - (y - 1)|`"},
        {"the parity of x + the parity of y is 2", "`x mod 2 + y mod 2` or"},
        {"2k squared is 2k^2", "`2k^2` or `(2k)^2`"},
        {"n + 1 squared is odd", "`n + 1^2` or `(n + 1)^2`"},
    };
    check_complaints(DOUBTS, COUNT_OF(DOUBTS), &PLAIN);
}

TEST(a_function_is_never_taken_for_a_product_in_silence) {
    static const Pair LACKING[] = {
        {"sin(x)^2 >= 0", "no function `sin`"}, {"log(10) = 1", "no function `log`"},
        {"ln 2 > 0", "no function `ln`"},       {"cos^2(x) < 2", "no function `cos`"},
        {"tanx = 1", "no function `tan`"},      {"ceil(x) = x", "no function `ceil`"},
    };
    check_complaints(LACKING, COUNT_OF(LACKING), &PLAIN);
    check_readings(&(Pair){"f(n+1) = f(n)", "f*(n + 1) = fn"}, 1, &PLAIN);
    assert_true(read_in("f(n+1) = f(n) + f(1)", &PLAIN).surprising);
    assert_true(read_in("u(n+1) = 2u(n)", &PLAIN).surprising);
    assert_false(read_in("n(n + 1) + a(b + c) + ln", &PLAIN).reworded);
}

TEST(pasted_signs_are_the_plain_ones) {
    static const Pair PAIRS[] = {
        {"2ˆ3 = 3﹣1", "2^3 = 3 - 1"},
        {"𝑥² + 𝐲 + ℎ = 𝟐", "x^2 + y + h = 2"},
        {"х + а = Ν", "x + a = N"},
        {"∣x − y∣ ➕ 2✖️3", "|x - y| + 2*3"},
        {"2 ∣ n", "2 divides n"},
        {"2ᵏ⁻¹ + x⁽ⁿ⁾", "2^(k - 1) + x^n"},
        {"x =\xCC\xB8 y and x \xCC\xB8= z", "x != y and x != z"},
        {"x = 1 iﬀ y = ٢", "x = 1 iff y = 2"},
        {"a\xEF\x80\xAB"
         "b \xEF\x82\xB3 2\xE2\x81\xA2"
         "3",
         "a + b >= 2*3"},
    };
    check_readings(PAIRS, COUNT_OF(PAIRS), &PLAIN);
    static const Pair KEPT[] = {
        {"x₂ = 1", "subscript"}, {"2⅓ = 1", "slash"}, {"ℕ = 1", "sign `ℕ`"}};
    check_complaints(KEPT, COUNT_OF(KEPT), &PLAIN);
    assert_string_equal(unicode_plain(test_arena(), "Вера: х² ≥ 𝑛"), "Вера: x² ≥ n");
}

TEST(a_suggested_word_would_be_read) {
    assert_lacks(complaint("Take n", &PLAIN), "Did you mean");
    assert_lacks(complaint("give me a hint", &PLAIN), "Did you mean");
    assert_has(complaint("n is a multple of 3", &PLAIN), "Did you mean `multiple`?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symbols_group_as_a_teacher_reads_them),
        cmocka_unit_test(words_are_read),
        cmocka_unit_test(boards_and_moves_are_read),
        cmocka_unit_test(two_readings_are_both_shown),
        cmocka_unit_test(slips_are_explained),
        cmocka_unit_test(only_letters_in_scope_multiply),
        cmocka_unit_test(a_game_may_reuse_an_english_word),
        cmocka_unit_test(lists_of_terms),
        cmocka_unit_test(no_text_makes_a_deep_or_huge_tree),
        cmocka_unit_test(typed_cases_read_as_listed),
        cmocka_unit_test(claims_print_as_they_read),
        cmocka_unit_test(words_reach_over_letters_that_touch),
        cmocka_unit_test(a_function_is_never_taken_for_a_product_in_silence),
        cmocka_unit_test(pasted_signs_are_the_plain_ones),
        cmocka_unit_test(a_suggested_word_would_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
