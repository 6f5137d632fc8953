#include "support/run.h"

#include <signal.h>

#include "base/text.h"

static const char EVERY_STEP[] = "tests/cases/lessons/every-step.yaml";

static Pty *start(void) {
    Pty *pty = PTY("present", EVERY_STEP);
    pty_expect(pty, "step 1 of");
    return pty;
}

static void check_leaves_cleanly(Pty *pty, int code) {
    assert_int_equal(pty_finish(pty), code);
    assert_true(pty_restored(pty));
    assert_true(ends_with(pty_raw_output(pty), "\033[?7h\033[?25h\033[?1049l"));
}

TEST(a_clickers_keys_go_forward_and_back) {
    static const char *const KEYS[][2] = {
        {" ", "\033[D"},        {"\033[C", "\033[A"}, {"\033[6~", "\033[5~"}, {"\033OB", "\033OD"},
        {"b\033[6~", "back\r"}, {"x  ", "\033[D"},    {".. ", "\033[D"}};
    Pty *pty = start();
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        pty_type(pty, KEYS[i][0]);
        pty_expect(pty, "step 2 of");
        pty_type(pty, KEYS[i][1]);
        pty_expect(pty, "step 1 of");
    }
    pty_type(pty, "quit\r");
    check_leaves_cleanly(pty, 0);
}

TEST(no_single_key_reveals) {
    Pty *pty = start();
    pty_type(pty, "goto drop\r\033[15~\033[1;2P\t");
    for (int key = '!'; key <= '~'; key++)
        pty_type(pty,
                 (char[]){(char)key, key == 'q' || key == 'Q' || key == '?' ? '\025' : '\r', '\0'});
    pty_type(pty, "revé\177\177\025vote a 1\r");
    assert_lacks(pty_expect(pty, "First vote"), "2y");
    pty_type(pty, "reveax\177l\r");
    pty_expect(pty, "EXPLAIN-3");
    pty_type(pty, "\004");
    check_leaves_cleanly(pty, 0);
}

TEST(the_mouse_wheel_gives_nothing_away) {
    Pty *pty = start();
    assert_non_null(strstr(pty_raw_output(pty), "\033[?1007l"));
    pty_type(pty, "goto drop\r");
    pty_expect(pty, "step 6 of");
    pty_type(pty, "\033[B\033[B\033[B\033OB\033OB\033OBvote a 1\r");
    assert_lacks(pty_expect(pty, "First vote"), "step 7 of");
    pty_type(pty, "\004");
    check_leaves_cleanly(pty, 0);
}

TEST(a_clickers_blank_screen_key_spoils_no_command) {
    Pty *pty = start();
    pty_type(pty, ".goto 2\r");
    pty_expect(pty, "step 2 of");
    pty_type(pty, "bbback\r");
    pty_expect(pty, "step 1 of");
    pty_type(pty, "Bgoto game\rb1 2\r");
    pty_expect(pty, "Bob>");
    pty_type(pty, "b.quit\r");
    check_leaves_cleanly(pty, 0);
}

TEST(the_screen_follows_a_resize) {
    Pty *pty = start();
    pty_resize(pty, 120, 40);
    Text rule = {.arena = test_arena()};
    text_repeat(&rule, "─", 116);
    pty_expect(pty, text_string(&rule));
    pty_resize(pty, 10, 3);
    pty_type(pty, "goto 2\r  ");
    pty_resize(pty, 80, 24);
    pty_expect(pty, "step 2 of 13");
    pty_type(pty, "\004");
    check_leaves_cleanly(pty, 0);
}

TEST(a_signal_leaves_the_terminal_as_it_was) {
    static const int SIGNALS[] = {SIGTERM, SIGHUP, SIGUSR1};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        Pty *pty = start();
        pty_signal(pty, SIGNALS[i]);
        check_leaves_cleanly(pty, 128 + SIGNALS[i]);
    }
}

TEST(control_c_drops_the_line_and_twice_more_leaves) {
    Pty *pty = start();
    pty_type(pty, "rubbish");
    pty_expect(pty, "> rubbish");
    pty_type(pty, "\003");
    pty_expect(pty, "step 1 of");
    pty_type(pty, "\003");
    pty_expect(pty, "press Ctrl-C again");
    pty_type(pty, "\003");
    check_leaves_cleanly(pty, 0);
}

// With no shell above it the program is not really stopped, so it comes straight back.
TEST(control_z_hands_the_terminal_back_and_takes_it_again) {
    Pty *pty = start();
    pty_expect(pty, "`help` >");
    pty_type(pty, "\032");
    pty_expect(pty, "step 1 of");
    assert_non_null(strstr(pty_raw_output(pty), "\033[?1049l\033[?1049h"));
    pty_type(pty, "\004");
    check_leaves_cleanly(pty, 0);
}

TEST(the_teacher_steps_out_and_comes_back) {
    Pty *pty = start();
    pty_type(pty, "goto guess\rvote Alice 9 Bob 12\rprompt\r");
    pty_expect(pty, "what if>");
    pty_type(pty, "solve N=6\r");
    pty_expect(pty, "Alice");
    pty_expect(pty, "what if>");
    pty_type(pty, "back\r");
    pty_expect(pty, "step 4 of");
    pty_expect(pty, "First vote");
    pty_type(pty, "\004");
    check_leaves_cleanly(pty, 0);
}

TEST(piped_input_prints_plain_screens_and_saves_nothing) {
    const char *home = fresh_home();
    const char *typed =
        "\n\ngoto game\ncomputer\n1 2\nsimulate 100 N=6\ngoto drop\nanswer 2y\nreveal\n";
    Run run = ODDLY_TYPED(typed, "present", EVERY_STEP, "--seed", "4");
    assert_exit(run, 0);
    assert_null(strchr(run.out, '\033'));
    assert_has(run.out, "Bob plays 2 5, leaving 1 3 3 4");
    assert_has(run.out, "EXPLAIN-3");
    assert_string_equal(run.out, ODDLY_TYPED(typed, "present", EVERY_STEP, "--seed", "4").out);
    assert_int_equal(files_matching(arena_format(test_arena(), "%s/*", home)).count, 0);
    assert_has(ODDLY_TYPED(typed, "present", EVERY_STEP, "--plain").out, "Board: 1, 3, 3, 4.");
    assert_exit(ODDLY("present", "no-such-lesson"), 2);
}

TEST(a_what_if_begins_from_the_start_on_screen) {
    const char *typed = "goto game\nplay N=7\nprompt\nsolve\nback\nplay 3 5 8\nprompt\nsolve\n";
    Run run = ODDLY_TYPED(typed, "present", EVERY_STEP);
    assert_has(run.out, "solve The difference game, N = 7");
    assert_has(run.out, "solve The difference game, from 3 5 8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clickers_keys_go_forward_and_back),
        cmocka_unit_test(no_single_key_reveals),
        cmocka_unit_test(the_mouse_wheel_gives_nothing_away),
        cmocka_unit_test(a_clickers_blank_screen_key_spoils_no_command),
        cmocka_unit_test(the_screen_follows_a_resize),
        cmocka_unit_test(a_signal_leaves_the_terminal_as_it_was),
        cmocka_unit_test(control_c_drops_the_line_and_twice_more_leaves),
        cmocka_unit_test(control_z_hands_the_terminal_back_and_takes_it_again),
        cmocka_unit_test(the_teacher_steps_out_and_comes_back),
        cmocka_unit_test(piped_input_prints_plain_screens_and_saves_nothing),
        cmocka_unit_test(a_what_if_begins_from_the_start_on_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
