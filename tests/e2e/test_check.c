// `oddly check` and `oddly facts`, as a user runs them.
#include "support/run.h"

#define VALID "tests/cases/proofs/valid/"
#define INVALID "tests/cases/proofs/invalid/"

static Run check_text(const char *text) {
    return ODDLY("check", "--json", scratch_file("my proof.proof", text));
}

TEST(the_shipped_proofs_hold_in_small_steps) {
    const Run run = ODDLY("check", "--small-steps", "lessons/games/difference.proof",
                          "lessons/games/aliquot.proof");
    assert_exit(run, 0);
    assert_has(run.out, "proved: First wins iff N is even");
    assert_has(run.out, "invariant: count >= 1");
    assert_exit(ODDLY("check", "lessons/facts.proof"), 0);
}

TEST(a_wrong_proof_gets_its_line_and_a_real_play) {
    const Run run = ODDLY("check", INVALID "cases-miss-equal.proof");
    assert_exit(run, 1);
    assert_has(run.out, "cases-miss-equal.proof:20:");
    assert_has(run.out, "1 2 3 can become 2 2");
}

TEST(each_verdict_has_its_word_and_its_code) {
    Run run = check_text("theorem: n + n is even\nqed\n");
    assert_exit(run, 0);
    assert_has(run.out, "{\"verdict\": \"proved\", \"problems\": []");
    run = check_text("theorem: n is even\nqed\n");
    assert_exit(run, 1);
    assert_has(run.out, "{\"verdict\": \"wrong\", \"problems\": [{\"line\": 1, \"message\": ");
    run = check_text("theorem: xor(a^2, b^2) <= a^2 + b^2\nqed\n");
    assert_exit(run, 3);
    assert_has(run.out, "\"verdict\": \"unknown\"");
    run = check_text("theorem: n is even\ntodo\nqed\n");
    assert_exit(run, 3);
    assert_has(run.out, "\"verdict\": \"admitted\"");
}

TEST(a_big_step_is_wrong_only_in_small_steps) {
    assert_exit(ODDLY("check", VALID "aliquot-bare.proof"), 0);
    const Run run = ODDLY("check", VALID "aliquot-bare.proof", "--small-steps");
    assert_exit(run, 1);
    assert_has(run.out, "too big a step");
}

TEST(what_cannot_be_read_gets_its_place) {
    Run run = check_text("theorem: n = n\n  so n + = 1\nqed\n");
    assert_exit(run, 2);
    assert_has(run.err, "my proof.proof:2:10:");
    run = check_text("game diference\ntheorem: Alice wins\nqed\n");
    assert_exit(run, 2);
    assert_has(run.err, "my proof.proof:1:6:");
    assert_has(run.err, "difference");
    assert_exit(check_text(""), 2);
    assert_exit(ODDLY("check"), 2);
}

TEST(every_file_is_checked_and_the_worst_gives_the_code) {
    Run run = ODDLY("check", INVALID "divisor-zero.proof", VALID "cups.proof");
    assert_exit(run, 1);
    assert_has(run.out, "proved: never D is odd");
    run = ODDLY("check", "no-such.proof", VALID "cups.proof");
    assert_exit(run, 2);
    assert_has(run.out, "proved: never D is odd");
}

TEST(a_file_from_another_editor_reads_the_same) {
    assert_exit(check_text("\xEF\xBB\xBFgame difference\r\ntheorem: always sum\xC2\xA0≥ 0\r\n"
                           "invariant: sum mod 2\r\nmove:\r\n\twlog x ≥ y\r\n"
                           "\tsum – sum’ = 2y\r\nqed"),
                0);
}

TEST(a_games_path_is_taken_as_it_is_spelt) {
    scratch_file("Zoë’s game – 2.yaml", file_text("tests/cases/games/cups.yaml"));
    assert_exit(check_text("game Zoë’s game – 2.yaml\ntheorem: always u >= 0\nqed\n"), 0);
}

TEST(facts_are_listed_and_shown) {
    assert_has(ODDLY("facts").out, "gauss: the sum of 1 to n");
    assert_has(ODDLY("facts", "gauss").out, "induction on n from 0");
    assert_exit(ODDLY("facts", "fermat"), 2);
}

TEST(a_product_that_looks_like_a_function_is_read_back) {
    const char *text = "theorem: f(n+1) = f(n) + f(1)\nqed\n";
    const Run run = ODDLY("check", scratch_file("f.proof", text));
    assert_exit(run, 0);
    assert_has(run.out, "f.proof:1: Read as: f*(n + 1) = fn + f*1");
    assert_has(check_text(text).out, "\"read_as\": [\"f*(n + 1)");
    assert_exit(check_text("theorem: the square of 2k is 4k\nqed\n"), 1);
    assert_lacks(check_text("theorem: forall n: n + n is even\nTake n\n").out, "Did you mean");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_proofs_hold_in_small_steps),
        cmocka_unit_test(a_wrong_proof_gets_its_line_and_a_real_play),
        cmocka_unit_test(each_verdict_has_its_word_and_its_code),
        cmocka_unit_test(a_big_step_is_wrong_only_in_small_steps),
        cmocka_unit_test(what_cannot_be_read_gets_its_place),
        cmocka_unit_test(every_file_is_checked_and_the_worst_gives_the_code),
        cmocka_unit_test(a_file_from_another_editor_reads_the_same),
        cmocka_unit_test(a_games_path_is_taken_as_it_is_spelt),
        cmocka_unit_test(facts_are_listed_and_shown),
        cmocka_unit_test(a_product_that_looks_like_a_function_is_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
