#include "support/run.h"

#include "base/text.h"

static const char EVERY_STEP[] = "tests/cases/lessons/every-step.yaml";

static const char *const SECRETS[] = {"EXPLAIN-1", "EXPLAIN-2",  "EXPLAIN-3", "NOTE-1",
                                      "NOTE-2",    "HINT-1",     "HINT-2",    "MISTAKE-1",
                                      "LEARNT-1",  "2y",         "wlog",      "2y is even",
                                      "x + y - 1", "Alice wins", "Bob wins"};

TEST(only_the_key_holds_answers) {
    Run sheet = ODDLY("handout", EVERY_STEP);
    Run key = ODDLY("handout", EVERY_STEP, "--key");
    assert_exit(sheet, 0);
    assert_exit(key, 0);
    static const char RULE[] = "Alice wins if the last number is odd, and Bob wins if it is even.";
    char *told = arena_string(test_arena(), sheet.out);
    assert_has(told, RULE);
    for (char *at; (at = strstr(told, RULE));)
        memset(at, ' ', strlen(RULE));
    for (size_t i = 0; i < COUNT_OF(SECRETS); i++) {
        assert_lacks(told, SECRETS[i]);
        assert_has(key.out, SECRETS[i]);
    }
    assert_has(sheet.out, "<figure><svg");
    assert_has(sheet.out, "class=\"line\"");
    assert_has(sheet.out, "before you go on");
}

static const char BUILDS_ON_ANSWERS[] =
    "lesson: builds\ntitle: Builds\ngame: difference\nsteps:\n"
    "- {predict: Who wins?, with: {N: 3}, of: winner}\n"
    "- {predict: Now can Bob win?, with: {N: 5}, of: winner}\n"
    "- {predict: Alice won that. And now?, with: {N: 6}, of: winner}\n"
    "- say: Nobody had a choice.\n"
    "- {ask: What is the drop?, given: x >= y, equals: 2y}\n"
    "- {ask: Which N?, given: N >= 1, means: N mod 4 = 1}\n"
    "- prove: We found 2 y, and not 12y or 2y + 1, for N mod 4=1.\n"
    "  theorem: always sum == initial(sum) (mod 2)\n"
    "  model: |\n"
    "    invariant: sum mod 2\n    move:\n      wlog x >= y\n      the sum drops by 2y\n"
    "      so the sum keeps its parity\n    qed\n"
    "- prove: Once more.\n"
    "  theorem: always sum == initial(sum) (mod 2)\n"
    "  provided: |\n"
    "    invariant: ___\n    move:\n      wlog x >= y\n      ___\n"
    "      the sum keeps its parity\n    qed\n"
    "  model: |\n"
    "    invariant: sum mod 2\n    move:\n      wlog x >= y\n      the sum drops by 2y\n"
    "      the sum keeps its parity\n    qed\n";

TEST(a_later_step_does_not_print_an_earlier_answer) {
    const char *lesson = scratch_file("builds.yaml", BUILDS_ON_ANSWERS);
    const char *sheet = ODDLY("handout", lesson).out;
    assert_has(sheet,
               "We found [your answer to 5], and not 12y or 2y + 1, for [your answer to 6].");
    assert_has(sheet, "[as in step 7]");
    assert_lacks(sheet, "wlog");
    assert_lacks(sheet, "keeps its parity");
    const char *key = ODDLY("handout", lesson, "--key").out;
    assert_has(key, "We found 2 y");
    assert_lacks(key, "class=\"turn\"");
}

static void check_turns(const char *lesson, const bool *turns, size_t steps) {
    const char *sheet = ODDLY("handout", scratch_file("turns.yaml", lesson)).out;
    for (size_t i = 0; i < steps; i++)
        assert_has(sheet, arena_format(test_arena(), "<section%s>\n<span class=\"number\">%zu<",
                                       turns[i] ? " class=\"turn\"" : "", i + 1));
}

TEST(what_settles_a_guess_or_a_rule_is_guarded) {
    static const bool TURNS[] = {false, false, true, true, false, false, true, false};
    check_turns(BUILDS_ON_ANSWERS, TURNS, COUNT_OF(TURNS));
}

TEST(a_step_that_retells_an_answer_is_guarded) {
    static const char LESSON[] =
        "lesson: retells\ntitle: Retells\nsteps:\n"
        "- {ask: What is 5 + 7?, equals: 12}\n"
        "- {ask: What is 5 + 9?, equals: 14}\n"
        "- {choose: What has 14?, options: [Pairs, A spare], answer: Pairs}\n"
        "- {choose: Is a pair more than 0?, options: [Surely, Never], answer: Surely}\n"
        "- {ask: What is 5 + 5?, equals: 10}\n"
        "- say: So there are two hands.\n";
    static const bool TURNS[] = {false, false, true, true, false, true};
    check_turns(LESSON, TURNS, COUNT_OF(TURNS));
}

TEST(a_handout_is_one_file_and_its_text_stays_text) {
    static const char *const ACTIVE[] = {"<script", "<img",    "<link", "href",
                                         "url(",    "@import", "\033"};
    const char *html = ODDLY("handout", EVERY_STEP, "--key").out;
    assert_true(starts_with(html, "<!DOCTYPE html>") && ends_with(html, "</html>\n"));
    for (size_t i = 0; i < COUNT_OF(ACTIVE); i++)
        assert_null(strstr(html, ACTIVE[i]));
    assert_has(html, "<title>Every &lt;script&gt;kind");
    assert_has(html, "&amp;amp;");
}

static int64_t varied_number(const char *html) {
    const char *at = strstr(html, "The list is 1 to ");
    assert_non_null(at);
    return strtoll(at + strlen("The list is 1 to "), NULL, 10);
}

TEST(a_seed_varies_the_numbers_and_the_key_follows) {
    assert_int_equal(varied_number(ODDLY("handout", EVERY_STEP).out), 5);
    bool differs = false;
    for (int i = 1; i <= 4; i++) {
        const char *seed = arena_format(test_arena(), "%d", i);
        int64_t size = varied_number(ODDLY("handout", EVERY_STEP, "--seed", seed).out);
        const char *key = ODDLY("handout", EVERY_STEP, "--seed", seed, "--key").out;
        assert_int_equal(varied_number(key), size);
        const char *question = strstr(key, "The list is 1 to ");
        const char *answer =
            arena_slice(test_arena(), question, (size_t)(strstr(question, "EXPLAIN-2") - question));
        assert_has(answer, size * (size + 1) / 2 % 2 ? "Alice wins" : "Bob wins");
        differs |= size != 5;
    }
    assert_true(differs);
    assert_string_equal(ODDLY("handout", EVERY_STEP, "--seed", "1").err, "");
    assert_has(ODDLY("handout", scratch_file("builds.yaml", BUILDS_ON_ANSWERS), "--seed", "1").err,
               "every seed gives the same numbers");
}

TEST(a_handout_can_go_to_a_file) {
    const char *path = scratch_path("my sheet.html");
    assert_exit(ODDLY("handout", "difference", "--output", path), 0);
    assert_string_equal(file_text(path), ODDLY("handout", "difference").out);
    assert_exit(ODDLY("handout", "difference", "--output", scratch_path("no/folder.html")), 2);
    assert_exit(ODDLY("handout", "no-such-lesson"), 2);
    assert_exit(ODDLY("handout"), 2);
}

TEST(a_start_too_large_to_lay_out_is_asked_without_its_board) {
    const char *path =
        scratch_file("vast.yaml", "lesson: v\ntitle: V\ngame: difference\nsteps:\n"
                                  "- {predict: Who wins?, with: {N: 1000000001}, of: winner}\n");
    assert_has(ODDLY("handout", path).out, "Who wins?");
    assert_has(ODDLY_TYPED("reveal\n", "present", path).out, "Alice wins");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_start_too_large_to_lay_out_is_asked_without_its_board),
        cmocka_unit_test(only_the_key_holds_answers),
        cmocka_unit_test(a_later_step_does_not_print_an_earlier_answer),
        cmocka_unit_test(what_settles_a_guess_or_a_rule_is_guarded),
        cmocka_unit_test(a_handout_is_one_file_and_its_text_stays_text),
        cmocka_unit_test(a_seed_varies_the_numbers_and_the_key_follows),
        cmocka_unit_test(a_handout_can_go_to_a_file),
        cmocka_unit_test(a_step_that_retells_an_answer_is_guarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
