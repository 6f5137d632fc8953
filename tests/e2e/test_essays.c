// Proofs in a textbook's prose, and `check --mark`.
#include "base/text.h"
#include "support/run.h"

static Run mark_text(const char *text) {
    return ODDLY("check", "--mark", "--json", scratch_file("essay.proof", text));
}

TEST(good_essays_are_proved_with_and_without_marking) {
    const StringList files = files_for_slow_test("tests/cases/essays/good/*.proof");
    assert_true(files.count >= 30);
    for (size_t i = 0; i < files.count; i++) {
        assert_exit(ODDLY("check", "--mark", files.items[i]), 0);
        if (i % 4 == 0)
            assert_exit(ODDLY("check", files.items[i]), 0);
    }
}

// Each file ends with a comment such as "# 3: false step".
TEST(each_flaw_is_named_at_its_line) {
    const StringList files = files_for_slow_test("tests/cases/essays/flawed/*.proof");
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

TEST(a_flaw_is_not_named_if_an_unread_sentence_could_mend_it) {
    const Run run = mark_text("theorem: n >= 0 implies 3 divides 4^n - 1\n"
                              "By induction. The number 0 is harmless.\n"
                              "Assume 4^k - 1 = 3m. Then 4^(k+1) - 1 = 3(4m + 1).\n");
    assert_exit(run, 2);
    assert_lacks(run.out, "base case");
}

TEST(an_unread_claim_is_reported_wherever_it_stands) {
    static const char *const CLAUSES[] = {"Since all squares end in the digit 5,",
                                          "Because k is a perfect number,",
                                          "Now n is a palindrome, that is,",
                                          "Odd numbers repel each other, so", "Since k ends in 5,"};
    for (size_t i = 0; i < COUNT_OF(CLAUSES); i++)
        assert_exit(mark_text(arena_format(test_arena(),
                                           "theorem: n is odd implies n^2 is odd\nWrite n = 2k + "
                                           "1.\n%s n^2 = 2(2k^2 + 2k) + 1.\n",
                                           CLAUSES[i])),
                    2);
}

TEST(the_writer_is_told_when_unread_words_could_be_left_out) {
    static const char NOTE[] = "The rest of the proof holds without it.";
    const Run spare = mark_text("theorem: n is even implies n + 2 is even\n"
                                "Write n = 2k. Now k is a lovely number. So n + 2 = 2(k + 1).\n");
    assert_exit(spare, 2);
    assert_has(spare.out, NOTE);
    const Run needed = mark_text("theorem: n >= 0 implies 3 divides 4^n - 1\n"
                                 "By induction. The number 0 is harmless.\n"
                                 "Assume 4^k - 1 = 3m. Then 4^(k+1) - 1 = 3(4m + 1).\n");
    assert_exit(needed, 2);
    assert_lacks(needed.out, NOTE);
}

TEST(a_guessed_reading_is_never_called_false) {
    const Run run = mark_text("theorem: n is even implies n + 2 is even\n"
                              "Write n = 2k. It is prime. So n + 2 = 2(k + 1).\n");
    assert_exit(run, 2);
    assert_has(run.out, "I am not sure what this line means.");
}

TEST(a_theorem_in_english_is_shown_as_it_was_read) {
    static const char *const HEADINGS[] = {
        "Theorem: Prove that if n is odd, then n^2 is odd.",
        "Theorem: Theorem 2.1. If n is odd then n^2 is odd.",
        "3. Show that the square of an odd integer is odd.",
        "Claim: Let n be an odd integer. Then $n^2$ is odd.",
        "For every odd integer n, n^2 is odd.",
    };
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        const Run run = mark_text(arena_format(
            test_arena(),
            "%s\nProof.\n1. Let n be odd.\n2) Then n = 2k + 1.\n• So n^2 = 2(2k^2 + 2k) + 1.\n",
            HEADINGS[i]));
        assert_exit(run, 0);
        assert_has(run.out, "\"read_as\": [\"n is odd implies n^2 is odd\"]");
    }
    const Run run = mark_text("Theorem. Odd numbers are lonely.\nProof. Let n be odd.\n");
    assert_exit(run, 2);
    assert_has(run.out, "from `lonely` on");
}

TEST(each_statement_has_its_reading) {
    const StringList lines =
        cases_for_slow_test(text_lines(test_arena(), file_text("tests/cases/essays/readings.tsv")));
    assert_true(lines.count > 20);
    for (size_t i = 1; i < lines.count; i++) {
        const char *tab = strchr(lines.items[i], '\t');
        const Run run = mark_text(arena_format(test_arena(), "Theorem. %.*s\nProof.\nqed\n",
                                               (int)(tab - lines.items[i]), lines.items[i]));
        assert_has(run.out, arena_format(test_arena(), "\"read_as\": [\"%s\"]", tab + 1));
    }
}

TEST(a_claim_inside_narration_is_checked) {
    const Run run = mark_text("theorem: n is even implies n + 2 is even\n"
                              "Write n = 2k.\n"
                              "Using the fact that k is odd, we get n + 2 = 2(k + 1).\n");
    assert_exit(run, 1);
    assert_has(run.out,
               "{\"line\": 3, \"message\": \"This is a false step. I read it as `k is odd`.");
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

// Each line is a statement, an @, and a proof.
TEST(no_word_of_an_english_statement_is_lost) {
    const StringList lines =
        cases_for_slow_test(text_lines(test_arena(), file_text("tests/cases/essays/false.txt")));
    assert_true(lines.count > 40);
    for (size_t i = 1; i < lines.count; i++) {
        const char *proof = strchr(lines.items[i], '@');
        const char *file = scratch_file(
            "false.proof", arena_format(test_arena(), "Theorem%c %.*s\nProof.%s\n", ".:"[i % 2],
                                        (int)(proof - lines.items[i]), lines.items[i], proof + 1));
        // Unmarked, a `Theorem:` with lines below it is in the language of claims.
        if (i % 2 == 0)
            assert_lacks(ODDLY("check", file).out, "proved:");
        assert_lacks(ODDLY("check", "--mark", file).out, "proved:");
    }
    assert_has(mark_text("Prove that x^2 >= 0 for every real x.\n").out, "integers only");
}

TEST(no_line_of_an_english_statement_is_lost) {
    static const char *const FILES[] = {
        "Theorem. If n > 0, then\n- n > 0.\nProof.\nqed\n",
        "Theorem. For all integers n,\n$$- n^2 >= 0.$$\nProof.\nqed\n",
        "Theorem. If 4 | n, then n is even. The converse also holds.\nWrite n = 4k = 2(2k).\n",
        "Prove that 2n is even. Also prove that 2n is odd.\nIt is 2 times n.\n",
        "Prove that 2n is even.\nHint: halve it.\nThen 2n is odd.\nProof.\nqed\n",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        assert_lacks(ODDLY("check", scratch_file("false.proof", FILES[i])).out, "proved:");
}

TEST(the_qed_of_a_lemma_does_not_make_prose_into_lines) {
    const Run run =
        ODDLY("check", scratch_file("lemma.proof", "lemma twice: 2n is even\nqed\n"
                                                   "theorem: n is even implies n + 2 is even\n"
                                                   "write n = 2k. now k is a lovely number.\n"));
    assert_exit(run, 2);
    assert_has(run.err, "I cannot tell what");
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
        cmocka_unit_test(a_flaw_is_not_named_if_an_unread_sentence_could_mend_it),
        cmocka_unit_test(an_unread_claim_is_reported_wherever_it_stands),
        cmocka_unit_test(the_writer_is_told_when_unread_words_could_be_left_out),
        cmocka_unit_test(a_guessed_reading_is_never_called_false),
        cmocka_unit_test(a_theorem_in_english_is_shown_as_it_was_read),
        cmocka_unit_test(each_statement_has_its_reading),
        cmocka_unit_test(a_claim_inside_narration_is_checked),
        cmocka_unit_test(no_prose_proves_a_false_theorem),
        cmocka_unit_test(no_word_of_an_english_statement_is_lost),
        cmocka_unit_test(no_line_of_an_english_statement_is_lost),
        cmocka_unit_test(the_qed_of_a_lemma_does_not_make_prose_into_lines),
        cmocka_unit_test(marking_wants_an_argument_and_plain_checking_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
