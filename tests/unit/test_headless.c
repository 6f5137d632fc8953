// The core, driven with no terminal.
#include "support/run.h"

#include "app/headless.h"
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
    assert_has(ask(headless, "look"), "\"finished\": false");
    headless_free(headless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_line_gives_views_a_document_and_an_exit_code),
        cmocka_unit_test(dialogues_stack_and_a_command_interrupts_one),
        cmocka_unit_test(a_lesson_left_open_is_saved),
        cmocka_unit_test(a_proof_offers_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
