// Proofs in a textbook's prose, and `check --mark`.
#include "base/text.h"
#include "support/run.h"

static Run mark_text(const char *text) {
    return ODDLY("check", "--mark", "--json", scratch_file("essay.proof", text));
}

TEST(good_essays_are_proved_with_and_without_marking) {
    const StringList files = files_matching("tests/cases/essays/good/*.proof");
    assert_true(files.count >= 30);
    for (size_t i = 0; i < files.count; i++) {
        assert_exit(ODDLY("check", "--mark", files.items[i]), 0);
        assert_exit(ODDLY("check", files.items[i]), 0);
    }
}

// Each file ends with a comment such as "# 3: false step".
TEST(each_flaw_is_named_at_its_line) {
    const StringList files = files_matching("tests/cases/essays/flawed/*.proof");
    assert_true(files.count >= 15);
    for (size_t i = 0; i < files.count; i++) {
        const char *comment = strrchr(file_text(files.items[i]), '#');
        assert_non_null(comment);
        char *flaw;
        const int line = (int)strtol(comment + 1, &flaw, 10);
        const Run run = ODDLY("check", "--mark", "--json", files.items[i]);
        assert_exit(run, 1);
        assert_has(run.out, arena_format(test_arena(), "\"problems\": [{\"line\": %d,", line));
        assert_has(run.out, text_trim(test_arena(), flaw + 1));
    }
}

TEST(every_unreadable_line_is_reported) {
    const char *file = scratch_file("essay.proof", "theorem: n is even implies n^2 is even\n"
                                                   "Suppose n is even.\n"
                                                   "Then n is a lovely number.\n"
                                                   "So n = 2k for some k.\n"
                                                   "Squares are wonderful.\n");
    const Run runs[] = {ODDLY("check", file), ODDLY("check", "--mark", file)};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        assert_exit(runs[i], 2);
        assert_has(runs[i].err, "essay.proof:3:");
        assert_lacks(runs[i].err, "essay.proof:4:");
        assert_has(runs[i].err, "essay.proof:5:");
    }
}

TEST(a_claim_inside_narration_is_checked) {
    const Run run = mark_text("theorem: n is even implies n + 2 is even\n"
                              "Write n = 2k.\n"
                              "Using the fact that k is odd, we get n + 2 = 2(k + 1).\n");
    assert_exit(run, 1);
    assert_has(run.out, "{\"line\": 3, \"message\": \"This is a false step.");
}

TEST(no_prose_proves_a_false_theorem) {
    assert_exit(
        mark_text("theorem: 8n is even implies n is even\n"
                  "We prove the contrapositive. Suppose n is odd. This proves the claim.\n"),
        1);
    assert_exit(mark_text("theorem: n >= 0 implies n^2 + n is odd\n"
                          "We use induction. Base case: P(0) holds. Assume P(k).\n"
                          "Then (k+1)^2 + (k+1) = k^2 + k + 2(k + 1), which is odd.\n"),
                1);
}

TEST(marking_wants_an_argument_and_plain_checking_does_not) {
    const char *file = scratch_file("bare.proof", "theorem: 6 divides n^3 - n\nqed\n");
    assert_exit(ODDLY("check", file), 0);
    assert_exit(ODDLY("check", "--mark", file), 1);
    assert_exit(ODDLY("check", "--mark", "lessons/games/aliquot.proof"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_essays_are_proved_with_and_without_marking),
        cmocka_unit_test(each_flaw_is_named_at_its_line),
        cmocka_unit_test(every_unreadable_line_is_reported),
        cmocka_unit_test(a_claim_inside_narration_is_checked),
        cmocka_unit_test(no_prose_proves_a_false_theorem),
        cmocka_unit_test(marking_wants_an_argument_and_plain_checking_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
