#include "support/run.h"

#include "base/text.h"

#define DIFFERENCE "tests/cases/games/difference.yaml"
#define PARITY "always sum == initial(sum) (mod 2)"

TEST(a_plain_claim_from_the_shell) {
    Run run = ODDLY_TYPED("n^2 + n is odd\nn^2 + n is even\n", "prove", "n^2 + n is even");
    assert_exit(run, 0);
    assert_has(run.out, "Proved: n^2 + n is even");
    run = ODDLY_TYPED("n^2 + n is even\n", "prove", "--small-steps", "n^2 + n is even");
    assert_exit(run, 1);
    assert_has(run.out, "not finished");
}

TEST(bad_theorems_are_explained) {
    assert_exit(ODDLY("prove"), 2);
    assert_exit(ODDLY("prove", "n +"), 2);
    Run run = ODDLY("prove", PARITY);
    assert_exit(run, 2);
    assert_has(run.err, "game");
    run = ODDLY("prove", "n^2 > n");
    assert_exit(run, 1);
    assert_has(run.out, "n = 0");
}

TEST(a_play_from_any_board_names_only_the_parameters_that_matter) {
    Run run = ODDLY_TYPED("h is even\n", "prove", "tests/cases/games/dragon.yaml",
                          "from any board where h = 100; never h = 0");
    assert_has(run.out, "h = 109");
    assert_lacks(run.out, "H =");
    run = ODDLY_TYPED("x = 1\n", "prove", "tests/cases/games/knight.yaml",
                      "from any board where N = 8 and x = 0; never x < 0");
    assert_has(run.out, "N = 8,");
    assert_lacks(run.out, "T =");
}

TEST(a_proof_is_saved_and_checked_again) {
    const char *path = scratch_path("mine.proof");
    Run run = ODDLY_TYPED(arena_format(test_arena(),
                                       "prove " DIFFERENCE " " PARITY "\nsum mod 2\nwlog x >= y\n"
                                       "sum - sum' = 2y\nthe sum keeps its parity\nsave %s\n"
                                       "rule put x + y - 1\n",
                                       path),
                          "--plain");
    assert_has(run.out, "Proved");
    assert_has(run.out, "now breaks");
    assert_has(file_text(path), "wlog x >= y");
    assert_exit(ODDLY("check", "--small-steps", path), 0);
}

TEST(save_works_inside_a_proof) {
    const char *path = scratch_path("half.proof");
    const char *typed = arena_format(test_arena(), "sum mod 2\ncase x >= y\nsave %s\nquit\n", path);
    assert_exit(ODDLY_TYPED(typed, "prove", "--small-steps", DIFFERENCE, PARITY), 1);
    assert_has(file_text(path), "move: case x >= y");
    assert_lacks(file_text(path), "qed");
}

TEST(hints_come_from_discovery) {
    Run run = ODDLY_TYPED("hint\nhint\n", "prove", "tests/cases/games/take-123.yaml",
                          "First wins iff N mod 4 != 0");
    assert_has(run.out, "n mod 4 = 0");
}

TEST(the_prompt_follows_the_question_on_a_terminal) {
    Pty *pty = PTY("prove", "--small-steps", DIFFERENCE, PARITY);
    pty_expect(pty, "invariant>");
    pty_type(pty, "sum mod 2\n");
    pty_expect(pty, "proof>");
    pty_type(pty, "wlog x >= y\nthe sum drops by 2y\nso the sum keeps its parity\n");
    pty_expect(pty, "Proved");
    assert_int_equal(pty_finish(pty), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_claim_from_the_shell),
        cmocka_unit_test(bad_theorems_are_explained),
        cmocka_unit_test(a_play_from_any_board_names_only_the_parameters_that_matter),
        cmocka_unit_test(a_proof_is_saved_and_checked_again),
        cmocka_unit_test(save_works_inside_a_proof),
        cmocka_unit_test(hints_come_from_discovery),
        cmocka_unit_test(the_prompt_follows_the_question_on_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
