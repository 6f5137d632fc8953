#include "support/test.h"

#include "base/text.h"
#include "logic/prover/prover.h"
#include "proof/proof.h"
#include "tutor/size/step_size.h"

#define GAMES "tests/cases/games/"

// The last line is the one under test; all before it must be small.
static LineReport last_line(const char *game, unsigned allow, const char *lines) {
    Arena *arena = test_arena();
    ProofOptions options = {.step_size = step_missing, .allow = allow};
    if (game) {
        options.game = game_open(arena, arena_format(arena, GAMES "%s.yaml", game), NULL, NULL);
        assert_non_null(options.game);
    }
    const Proof *proof = proof_open(arena, &options);
    StringList list = text_lines(arena, lines);
    LineReport report = {0};
    for (size_t i = 0; i < list.count; i++) {
        if (report.result != LINE_FOLLOWS)
            fail_msg("`%s` was refused: %s", list.items[i - 1], report.message);
        proof = proof_step(arena, proof, list.items[i], &report);
    }
    return report;
}

static void small(const char *game, const char *lines) {
    LineReport report = last_line(game, 0, lines);
    if (report.result != LINE_FOLLOWS)
        fail_msg("%s\nwas refused: %s", lines, report.message);
}

static void too_big(const char *game, const char *lines, const char *advice) {
    LineReport report = last_line(game, 0, lines);
    if (report.result != LINE_TOO_BIG)
        fail_msg("%s\nwas not called too big", lines);
    assert_has(report.message, advice);
}

#define PARITY "theorem: always sum == initial(sum) (mod 2)\ninvariant: sum mod 2\nmove:\n"
#define ALIQUOT "theorem: First wins iff N is even\nlosing: n is odd\n"
#define FROM_ODD ALIQUOT "stuck:\nn = 1\nmove:\n"

TEST(signs_open_only_where_they_are_known) {
    small("mutilated-board",
          "theorem: always |b - w| = |B - W|\ninvariant: |b - w|\nmove:\n|b' - w'| = |b - w|");
    small("difference", PARITY "wlog x >= y\nsum - sum' = 2y");
    small("difference", PARITY "sum - sum' = x + y - |x - y|");
    small("difference", PARITY "|x - y| >= 0");
    too_big("difference", PARITY "sum - sum' = 2 min(x, y)", "case x >= y");
    assert_int_equal(
        last_line("difference", METHOD_SIGNS, PARITY "sum - sum' = 2 min(x, y)").result,
        LINE_FOLLOWS);
}

TEST(parity_needs_the_drop_first) {
    too_big("difference", PARITY "sum' == sum (mod 2)", "cases");
    too_big("difference", PARITY "wlog x >= y\nsum' == sum (mod 2)", "how much");
    too_big("difference", PARITY "sum' = sum - x - y + |x - y|\nwlog x >= y\nsum' == sum (mod 2)",
            "how much");
    too_big("difference", PARITY "obtain k such that sum - sum' = 2k", "cases");
    too_big("difference", PARITY "x + y - |x - y| is even", "cases");
    too_big("difference",
            "theorem: Bob wins iff N(N+1)/2 is even\ninvariant: sum == N(N+1)/2 (mod 2)\n"
            "move:\nwlog x >= y\nsum' == N(N+1)/2 (mod 2)",
            "how much");
    too_big("plus-or-minus",
            "theorem: always sum == initial(sum) (mod 2)\ninvariant: sum mod 2\n"
            "move subtract:\nsum' == sum (mod 2)",
            "how much");
    assert_int_equal(last_line("difference", METHOD_SIGNS, PARITY "sum' == sum (mod 2)").result,
                     LINE_TOO_BIG);
}

TEST(any_honest_route_to_the_parity_passes) {
    static const char *const ROUTES[] = {
        "wlog x >= y\nsum' = sum - 2y\n",
        "wlog x >= y\nx + y - (x - y) = 2y\n",
        "x + y and |x - y| have the same parity\n",
        "case x > y\nsum' = sum - 2y\ncase x = y\nsum' = sum - 2y\nsimilarly\n"
        "in every case sum - sum' is even\n",
        "wlog x <= y\n|x - y| = y - x\nsum' = sum - x - y + (y - x)\n",
        "case x > y\nsum - sum' = 2y\ncase x = y\nsum - sum' = 2x\ncase x < y\nsum - sum' = 2x\n"
        "in every case sum - sum' is even\n",
        "case x >= y\nx + y - |x - y| = 2y\nsimilarly\nin every case x + y - |x - y| is even\n",
        "|x - y| = max(x, y) - min(x, y)\nsum - sum' = 2 min(x, y)\n",
        "let D = sum - sum'\nwlog x >= y\nD = 2y\nD is even\n",
        "case x and y are even\n|x - y| is even\ncase x and y are odd\n|x - y| is even\nx + y is "
        "even\n"
        "case x is odd and y is even\n|x - y| is odd\ncase x is even and y is odd\n|x - y| is odd\n"
        "in every case |x - y| == x + y (mod 2)\n",
        "case x + y is even\nx - y is even\n|x - y| is even\n"
        "case x + y is odd\nx - y is odd\n|x - y| is odd\nin every case sum - sum' is even\n",
    };
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++)
        small("difference",
              arena_format(test_arena(), PARITY "%ssum' == sum (mod 2)\nqed", ROUTES[i]));
}

TEST(a_definition_and_a_named_fact_are_a_step_each) {
    small("aliquot", FROM_ODD "obtain k such that n = dk\nd is odd\nn' is even");
    small("aliquot",
          FROM_ODD "obtain k such that n = dk\nsuppose d is even\nn is even\ncontradiction");
    too_big("aliquot", FROM_ODD "n' is even", "obtain");
    too_big("aliquot", FROM_ODD "obtain k such that n = dk\nn' is even", "about d");
    small("aliquot", FROM_ODD "obtain k such that n = dk\nk is odd\nn' = d(k - 1)\nk - 1 is even\n"
                              "n' is even\nreply with d = 1:\nn' is odd\nqed");
}

TEST(a_clash_does_not_make_nonsense_small) {
    too_big(NULL,
            "theorem: n^2 is even implies n is even\nsuppose n is odd\n"
            "obtain k such that n = 2k + 1\nn^2 = 2(2k^2 + 1) + 1",
            "what you supposed");
    too_big("aliquot", FROM_ODD "obtain k such that n = dk\nsuppose d is even\ndk = 1",
            "what you supposed");
    too_big("aliquot",
            FROM_ODD "obtain k such that n = dk\nsuppose d is even\nn is even\nn is prime", "");
}

TEST(the_theorem_itself_is_too_big) {
    static const char *const THEOREMS[][2] = {
        {"n is odd and d divides n implies d is odd", "d is odd"},
        {"a is odd and b is odd implies a + b is even", "a + b is even"},
        {"n is odd implies n^2 is odd", "n^2 is odd"},
        {"n^2 is even implies n is even", "n is even"},
        {"n(n + 1) is even", "n(n + 1) is even"},
        {"x^2 + y^2 >= 2xy", "x^2 + y^2 >= 2xy"},
        {"a divides b and b divides c implies a divides c", "a divides c"},
        {"n >= 1 implies sum(i, 1, n, i) = n(n+1)/2", "sum(i, 1, n, i) = n(n+1)/2"},
        {"N(N+1)/2 is odd iff N mod 4 = 1 or N mod 4 = 2",
         "N(N+1)/2 is odd iff N mod 4 = 1 or N mod 4 = 2"},
    };
    for (size_t i = 0; i < COUNT_OF(THEOREMS); i++) {
        const char *opening = arena_format(test_arena(), "theorem: %s\n", THEOREMS[i][0]);
        too_big(NULL, arena_format(test_arena(), "%s%s", opening, THEOREMS[i][1]), "");
        too_big(NULL, arena_format(test_arena(), "%sqed", opening), "");
        too_big(NULL, arena_format(test_arena(), "%s1 = 1\n%s", opening, THEOREMS[i][0]), "");
    }
}

TEST(a_lemma_is_a_step_of_its_own) {
#define WITH_LEMMA                                                                                 \
    "lemma odd: a is odd and b divides a implies b is odd\nobtain k such that a = "                \
    "bk\nqed\n" FROM_ODD
    too_big("aliquot", WITH_LEMMA "n' is even", "");
    small("aliquot", WITH_LEMMA "d is odd by odd\nn' is even");
    small(NULL, "lemma square: n^2 mod 4 <= 1\ncase n is even\nn^2 mod 4 = 0\ncase n is odd\n"
                "n^2 mod 4 = 1\nqed\ntheorem: (a^2 + b^2) mod 4 != 3\n"
                "a^2 mod 4 <= 1 by square\nb^2 mod 4 <= 1\nqed");
}

TEST(a_contradiction_needs_its_working) {
    too_big(NULL, "theorem: ab is odd implies a is odd\nsuppose a is even\ncontradiction",
            "clashes");
    too_big(NULL, "theorem: 6a + 9b != 100\nsuppose 6a + 9b = 100\ncontradiction", "clashes");
    too_big("aliquot", FROM_ODD "suppose n' is odd\ncontradiction", "obtain");
    too_big("difference", PARITY "wlog x >= y\nsuppose sum' != sum (mod 2)\ncontradiction",
            "clashes");
    small("aliquot", FROM_ODD "suppose d is even\ncontradiction");
    small("difference",
          PARITY "wlog x >= y\nsuppose sum' != sum (mod 2)\nsum' = sum - 2y\ncontradiction");
}

TEST(plain_proofs_pass_in_small_steps) {
    small(NULL, "theorem: x^2 + y^2 >= 2xy\n(x - y)^2 >= 0\nx^2 + y^2 >= 2xy\nqed");
    small(
        NULL,
        "theorem: n^2 is even implies n is even\nsuppose n is odd\nn^2 is odd\ncontradiction\nqed");
    small(NULL, "theorem: a divides b and b divides c implies a divides c\n"
                "obtain j such that b = aj\nobtain k such that c = bk\nc = a(jk)\nqed");
    small(NULL, "theorem: N(N+1)/2 is odd iff N mod 4 = 1 or N mod 4 = 2\n"
                "case N mod 4 = 0\nobtain k such that N = 4k\nN(N+1)/2 = 2k(4k + 1)\n"
                "case N mod 4 = 1\nN(N+1)/2 is odd\n"
                "case N mod 4 = 2\nobtain k such that N = 4k + 2\nN(N+1)/2 = (2k + 1)(4k + 3)\n"
                "N(N+1)/2 is odd\ncase N mod 4 = 3\nN(N+1)/2 is even\nqed");
}

TEST(a_remainder_split_is_a_step_unless_it_is_granted) {
    static const char LINES[] = "theorem: 3 divides n^3 + 2n\n3 divides n^3 + 2n";
    too_big(NULL, LINES, "case n mod 3 = 0");
    assert_int_equal(last_line(NULL, METHOD_REMAINDERS, LINES).result, LINE_FOLLOWS);
}

TEST(one_list_of_alternatives_at_a_time) {
#define TAKE_134                                                                                   \
    "theorem: Second wins iff N mod 7 = 0 or N mod 7 = 2\n"                                        \
    "losing: n mod 7 = 0 or n mod 7 = 2\nmove:\n"
    too_big("take-134", TAKE_134 "n' mod 7 != 0 and n' mod 7 != 2", "case k = 1");
    small("take-134", TAKE_134 "case n mod 7 = 0\nn' mod 7 != 0 and n' mod 7 != 2");
    small("take-134", TAKE_134 "case k = 3\nn' mod 7 != 0 and n' mod 7 != 2");
}

TEST(a_part_that_is_left_empty_is_a_step) {
    too_big("difference", PARITY "qed", "cases");
    too_big("difference", PARITY "wlog x >= y\nx + y = y + x\nqed", "how much");
    too_big("difference", PARITY "case x >= y\ncase x < y\nqed", "how much");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signs_open_only_where_they_are_known),
        cmocka_unit_test(parity_needs_the_drop_first),
        cmocka_unit_test(any_honest_route_to_the_parity_passes),
        cmocka_unit_test(a_definition_and_a_named_fact_are_a_step_each),
        cmocka_unit_test(a_clash_does_not_make_nonsense_small),
        cmocka_unit_test(the_theorem_itself_is_too_big),
        cmocka_unit_test(a_contradiction_needs_its_working),
        cmocka_unit_test(a_lemma_is_a_step_of_its_own),
        cmocka_unit_test(plain_proofs_pass_in_small_steps),
        cmocka_unit_test(a_remainder_split_is_a_step_unless_it_is_granted),
        cmocka_unit_test(one_list_of_alternatives_at_a_time),
        cmocka_unit_test(a_part_that_is_left_empty_is_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
