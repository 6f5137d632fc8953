// The core, driven with no terminal.
#include "support/run.h"

#include "app/headless.h"
#include "base/path.h"
#include "base/text.h"
#include "language/yaml/tree.h"

// JSON is YAML too, so every reply is also checked for being well formed.
static const char *ask(Headless *headless, const char *request) {
    const char *reply = arena_string(test_arena(), headless_ask(headless, request));
    Error error;
    if (strlen(reply) < 4000 && !yaml_read_text(test_arena(), "reply", reply, &error))
        fail_msg("%s: %s", error.cause, reply);
    return reply;
}

TEST(a_command_line_gives_views_a_document_and_an_exit_code) {
    Headless *headless = headless_new();
    const char *reply = ask(headless, "start\nclaim\nn^2 > n");
    assert_has(reply, "\"kind\": \"text\", \"tone\": \"bad\"");
    assert_has(reply, "\"exit\": 1");
    assert_lacks(reply, "\"prompt\"");
    assert_has(ask(headless, "start\ntable\naliquot\nN=1..2\n--csv"),
               "\"document\": \"N,winner\\n1,");
    assert_has(ask(headless, "start\ntree\ndifference\nN=2"), "\"kind\": \"tree\"");
    assert_has(ask(headless, "start\nclaim\n2 + ) = 1"),
               "\"before\": \"2 + \", \"after\": \") = 1\"");
    assert_has(ask(headless, "line 2"), "Nothing is open");
    headless_free(headless);
}

TEST(dialogues_stack_and_a_command_interrupts_one) {
    Headless *headless = headless_new();
    assert_has(ask(headless, "desk\n--seed\n1"), "\"shown\": []");
    assert_has(ask(headless, "line play difference N=5"), "\"command\": \"play\"");
    assert_has(ask(headless, "line 1 2"), "\"mark\": \"taken\"");
    const char *reply = ask(headless, "line solve N=3");
    assert_has(reply, "Bob wins");
    assert_has(reply, "\"command\": \"desk\"");
    assert_has(ask(headless, "line present difference"), "\"kind\": \"screen\"");
    assert_has(ask(headless, "forward"), "\"slide\": [");
    assert_has(ask(headless, "about wythoff"), "\"kind\": \"game\"");
    assert_has(ask(headless, "about no-such.yaml"), "\"kind\": null");
    assert_has(ask(headless, "line prompt"), "what if>");
    assert_has(ask(headless, "line prove n^2 + n is even"), "\"command\": \"prove\"");
    assert_has(ask(headless, "end"), "what if>");
    assert_has(ask(headless, "open 6*7"), "\"text\": \"42\"");
    assert_has(ask(headless, "line quit"), "\"command\": \"desk\"");
    assert_has(ask(headless, "complete solve wyt"), "[\"wythoff\"]");
    assert_has(ask(headless, "dance"), "no request called");
    headless_free(headless);
}

TEST(a_lesson_left_open_is_saved) {
    fresh_home();
    const char *lesson = scratch_file("one.yaml", "lesson: one\ntitle: One\nsteps:\n"
                                                  "  - ask: First?\n    of: 2\n"
                                                  "  - ask: Second?\n    of: 4\n");
    Headless *headless = headless_new();
    assert_has(ask(headless, arena_format(test_arena(), "start\nlesson\n%s", lesson)), "First?");
    assert_has(ask(headless, "line \xFF"), "UTF-8");
    assert_has(ask(headless, "line 2"), "Second?");
    headless_free(headless);
    assert_exit(ODDLY_TYPED("4\n", "lesson", lesson), 0);
}

TEST(a_proof_offers_its_goal) {
    Headless *headless = headless_new();
    assert_has(ask(headless, "start\nprove\nn^2 + n is even"), "\"theorem\": \"n^2 + n is even\"");
    assert_has(ask(headless, "read n squared is odd"), "\"reading\": \"n^2 is odd\"");
    assert_has(ask(headless, "start\nprove\ndifference\nalways sum >= 0"), "\"example\"");
    headless_free(headless);
}

TEST(a_step_that_a_class_is_held_to_cannot_be_skipped) {
    fresh_home();
    Headless *headless = headless_new();
    ask(headless, "start\nlesson\ndifference");
    static const char *const STEPS[] = {"line goto odd-stays-odd", "line goto 6"};
    static const char *const WAYS[] = {"held skip", "held  Skip step ", "held show me the answer"};
    for (size_t step = 0; step < COUNT_OF(STEPS); step++) {
        ask(headless, STEPS[step]);
        for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
            const char *reply = ask(headless, WAYS[way]);
            assert_has(reply, "waits for your teacher");
            assert_lacks(reply, "Skipped");
        }
    }
    assert_has(ask(headless, "held hint"), "Hint 1");
    assert_has(ask(headless, "line skip"), "Skipped");
    headless_free(headless);
}

TEST(a_wrong_line_comes_with_a_picture_of_its_counterexample) {
    fresh_home();
    Headless *headless = headless_new();
    ask(headless, "start\nlesson\ndifference");
    const char *step = ask(headless, "line goto odd-stays-odd");
    assert_has(step, "\"kind\": \"step\"");
    assert_lacks(step, "The proof so far");
    assert_has(ask(headless, "line wlog x > y"), "\"picture\"");
    headless_free(headless);
}

TEST(a_board_in_a_tree_or_a_table_can_be_played_from) {
    static const char *const PICTURES[][2] = {{"open tree wythoff A=1 B=2", "\"line\": \""},
                                              {"open table aliquot N=6..7", "\"lines\": [\""}};
    Headless *headless = headless_new();
    ask(headless, "desk");
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        const char *line = strstr(ask(headless, PICTURES[i][0]), PICTURES[i][1]);
        assert_non_null(line);
        Text request = {.arena = test_arena()};
        text_add(&request, "open ");
        for (line += strlen(PICTURES[i][1]); *line != '"' || line[-1] == '\\'; line++)
            if (*line != '\\')
                text_add_char(&request, *line);
        assert_has(ask(headless, text_string(&request)), "\"command\": \"play\"");
    }
    headless_free(headless);
}

TEST(a_board_offers_its_moves_however_large_it_is) {
    Headless *headless = headless_new();
    assert_has(ask(headless, "start\nplay\ndifference\nN=3"), "\"handles\": [\"1\", \"2\"]");
    const char *narrowed = ask(headless, "look 3");
    assert_has(narrowed, "\"line\": \"2 3\"");
    assert_lacks(narrowed, "\"line\": \"1 2\"");
    const char *large = ask(headless, "start\nplay\ndifference\nN=3000");
    assert_has(large, "\"more_moves\": true");
    assert_has(large, "\"value\": null");
    assert_has(ask(headless, "look 2999\n3000"), "\"line\": \"2999 3000\"");
    headless_free(headless);
}

TEST(only_theorems_that_were_proved_are_listed) {
    fresh_home();
    scratch_file("earn.yaml",
                 "lesson: earn\ntitle: Earn\nsteps:\n"
                 "  - prove: One.\n    theorem: n + n = 2n\n    model: n + n = 2n\n"
                 "  - prove: Two.\n    theorem: 3n = n + 2n\n    model: 3n = n + 2n\n");
    setenv("ODDLY_PATH", path_folder(test_arena(), scratch_path("earn.yaml")), 1);
    assert_lacks(ODDLY("lessons", "--json").out, "n + n");
    assert_exit(ODDLY_TYPED("n + n = 2n\nskip\n", "lesson", "earn"), 0);
    assert_has(ODDLY("lessons", "--json").out,
               "\"finished\": true, \"next\": false, \"theorems\": [\"n + n = 2n\"]");
    unsetenv("ODDLY_PATH");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_line_gives_views_a_document_and_an_exit_code),
        cmocka_unit_test(dialogues_stack_and_a_command_interrupts_one),
        cmocka_unit_test(a_lesson_left_open_is_saved),
        cmocka_unit_test(a_step_that_a_class_is_held_to_cannot_be_skipped),
        cmocka_unit_test(a_proof_offers_its_goal),
        cmocka_unit_test(a_board_offers_its_moves_however_large_it_is),
        cmocka_unit_test(only_theorems_that_were_proved_are_listed),
        cmocka_unit_test(a_wrong_line_comes_with_a_picture_of_its_counterexample),
        cmocka_unit_test(a_board_in_a_tree_or_a_table_can_be_played_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
