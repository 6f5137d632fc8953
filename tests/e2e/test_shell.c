// The command line and the main prompt: flags, help, pipes and keys.
#include "support/run.h"

#include "base/limits.h"
#include "base/text.h"

#define REPL(typed) run_oddly((typed), (const char *const[]){NULL})

static Pty *open_prompt(void) {
    Pty *pty = pty_start(80, 24, (const char *const[]){NULL});
    pty_expect(pty, "oddly>");
    return pty;
}

TEST(flags_may_stand_anywhere) {
    assert_has(ODDLY("--json", "claim", "x = x").out, "\"proved\"");
    assert_has(ODDLY("--seed", "3", "solve", "--json", "difference", "N", "=", "5").out, "Alice");
    assert_exit(ODDLY("claim", "-x^2 <= 0"), 0);
    assert_exit(ODDLY("claim", "--", "-x = x"), 1);
}

TEST(slips_get_the_likely_word) {
    assert_has(ODDLY("slove").err, "Did you mean `solve`?");
    assert_has(ODDLY("aliquot").err, "oddly lesson aliquot");
    assert_has(ODDLY("solve", "difference", "--jsno").err, "Did you mean --json?");
    assert_has(ODDLY("solve", "diference").err, "Did you mean `difference`?");
    assert_exit(ODDLY("play", "difference", "--seed"), 2);
    assert_exit(ODDLY("play", "difference", "--seed", "-1"), 2);
}

TEST(every_command_has_help_with_an_example) {
    const StringList names = text_words(test_arena(), ODDLY("help", "--complete", "--", "").out);
    const char *overview = ODDLY("--help").out;
    const char *man_page = ODDLY("help", "--man").out;
    assert_true(names.count > 20);
    for (size_t i = 1; i < names.count; i++) {
        const char *example = arena_format(test_arena(), "oddly %s", names.items[i]);
        const char *help = ODDLY(names.items[i], "--help").out;
        assert_has(strstr(help, "For example:"), example);
        assert_has(overview, example);
        if (!strchr(example, '-'))
            assert_has(man_page, example);
    }
    assert_string_equal(ODDLY("--version").out, "oddly " ODDLY_VERSION "\n");
}

TEST(the_prompt_takes_commands_terms_and_claims) {
    const Run run = REPL("2^10\nn^2 + n is even\noddly solve difference --board 3 5 8\n"
                         "solve difference N = 4 --reach count = 1 and last = 4\nslove\nskip\n");
    assert_exit(run, 0);
    assert_has(run.out, "1024");
    assert_has(run.out, "Proved");
    assert_has(run.out, "Bob wins");
    assert_has(run.out, "none is open");
    assert_has(run.out, "Do you mean `solve`?");
    assert_string_equal(run.err, "");
    assert_null(strchr(run.out, '\033'));
}

TEST(the_prompt_can_send_output_to_a_new_file) {
    const char *path = scratch_path("a sheet.html");
    const char *typed = arena_format(test_arena(), "handout aliquot > '%s'\n6*7\n", path);
    const Run run = REPL(typed);
    assert_has(run.out, "42");
    assert_lacks(run.out, "</html>");
    assert_has(file_text(path), "</html>");
    assert_has(REPL(typed).err, "already there");
}

TEST(enter_starts_the_course) {
    fresh_home();
    assert_has(REPL("\nquit\nquit\n").out, "Seven cups");
    assert_lacks(REPL("1 + 1\n\n").out, "Seven cups");
}

TEST(piped_input_is_read_however_it_was_saved) {
    assert_has(run_shell("printf '\\357\\273\\2776*7\\r\\n' | oddly").out, "42");
    assert_has(run_shell("printf '\\377\\3766\\0*\\0007\\0\\r\\0\\n\\0' | oddly").out, "42");
    const Run latin = run_shell("printf '6\\3277\\n5*5' | oddly");
    assert_has(latin.err, "UTF-8");
    assert_has(latin.out, "25");
}

TEST(a_line_past_the_limit_is_refused_and_the_next_is_read) {
    Text typed = {.arena = test_arena()};
    text_repeat(&typed, "(", 200000);
    text_add(&typed, "\n6*7\n");
    const Run run = REPL(typed.bytes);
    assert_has(run.err, arena_format(test_arena(), "limit of %d bytes", LIMIT_LINE_BYTES));
    assert_has(run.out, "42");
}

TEST(a_closed_pipe_ends_the_work_quietly) {
    const Run run = run_shell("yes 'x = x' 2>/dev/null | oddly claim - | head -n 2");
    assert_has(run.out, "Proved");
    assert_string_equal(run.err, "");
}

TEST(output_that_cannot_be_written_is_reported) {
    const Run run = run_shell("oddly handout difference >/dev/full");
    assert_exit(run, 2);
    assert_has(run.err, "could not be written");
}

TEST(the_c_locale_gets_ascii) {
    const char *out = run_shell("printf 'lessons\\ntree difference\\n' | LC_ALL=C oddly").out;
    assert_has(out, "Bob wins");
    for (; *out; out++)
        assert_true((unsigned char)*out < 0x80);
}

TEST(control_c_drops_the_line_and_control_d_leaves) {
    Pty *pty = open_prompt();
    pty_type(pty, "junk");
    pty_expect(pty, "junk");
    pty_type(pty, "\003");
    pty_expect(pty, "oddly>");
    pty_type(pty, "6*7\r");
    pty_expect(pty, "42");
    pty_expect(pty, "oddly>");
    pty_type(pty, "\004");
    assert_int_equal(pty_finish(pty), 0);
    assert_true(pty_restored(pty));
}

TEST(control_c_stops_a_search_and_keeps_the_prompt) {
    Pty *pty = open_prompt();
    pty_type(pty, "simulate difference N=1000 1000000\r");
    pty_expect(pty, "Ctrl-C stops");
    pty_type(pty, "\003");
    pty_expect(pty, "oddly>");
    pty_type(pty, "sum + 1\rquit\r");
    pty_expect(pty, "500501");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(tab_completes_and_history_lasts) {
    fresh_home();
    Pty *pty = open_prompt();
    pty_type(pty, "sol\twyt\t\r");
    pty_expect(pty, "Second can force a win");
    pty_expect(pty, "oddly>");
    pty_type(pty, "\004");
    pty_finish(pty);
    pty = open_prompt();
    pty_type(pty, "\033[A\r");
    pty_expect(pty, "Second can force a win");
    pty_type(pty, "quit\r");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(a_pasted_block_is_taken_a_line_at_a_time) {
    Pty *pty = open_prompt();
    pty_type(pty, "\033[200~6*7\r11*11\r\033[201~\r");
    pty_expect(pty, "42");
    pty_expect(pty, "121");
    pty_type(pty, "quit\r");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(a_dumb_terminal_gets_no_escape_codes) {
    setenv("TERM", "dumb", 1);
    Pty *pty = open_prompt();
    setenv("TERM", "xterm", 1);
    pty_type(pty, "tree difference\rquit\r");
    assert_int_equal(pty_finish(pty), 0);
    assert_has(pty_raw_output(pty), "Bob wins");
    assert_null(strchr(pty_raw_output(pty), '\033'));
}

TEST(a_handout_goes_to_a_file_from_a_terminal_too) {
    const char *path = scratch_path("typed.html");
    Pty *pty = open_prompt();
    pty_type(pty, arena_format(test_arena(), "handout aliquot\rhandout aliquot > '%s'\r", path));
    pty_expect(pty, "Say where to write it");
    pty_expect(pty, "Wrote");
    assert_has(file_text(path), "</html>");
    pty_type(pty, "quit\r");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(completion_knows_what_each_command_takes) {
    assert_has(ODDLY("help", "--complete", "--", "new", "").out, "game lesson");
    assert_has(ODDLY("help", "--complete", "--", "new", "game", "x", "--from", "ni").out, "nim-2");
    assert_has(ODDLY("help", "--complete", "--", "facts", "ga").out, "gauss");
    assert_has(ODDLY("help", "--complete", "--", "prove", "wy").out, "wythoff");
    assert_has(ODDLY("help", "--complete", "--", "rule", "pu").out, "put");
    assert_lacks(ODDLY("help", "--complete", "--", "rule", "put", "").out, "when");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_may_stand_anywhere),
        cmocka_unit_test(slips_get_the_likely_word),
        cmocka_unit_test(every_command_has_help_with_an_example),
        cmocka_unit_test(the_prompt_takes_commands_terms_and_claims),
        cmocka_unit_test(the_prompt_can_send_output_to_a_new_file),
        cmocka_unit_test(enter_starts_the_course),
        cmocka_unit_test(piped_input_is_read_however_it_was_saved),
        cmocka_unit_test(a_line_past_the_limit_is_refused_and_the_next_is_read),
        cmocka_unit_test(a_closed_pipe_ends_the_work_quietly),
        cmocka_unit_test(output_that_cannot_be_written_is_reported),
        cmocka_unit_test(the_c_locale_gets_ascii),
        cmocka_unit_test(control_c_drops_the_line_and_control_d_leaves),
        cmocka_unit_test(control_c_stops_a_search_and_keeps_the_prompt),
        cmocka_unit_test(tab_completes_and_history_lasts),
        cmocka_unit_test(a_pasted_block_is_taken_a_line_at_a_time),
        cmocka_unit_test(a_dumb_terminal_gets_no_escape_codes),
        cmocka_unit_test(a_handout_goes_to_a_file_from_a_terminal_too),
        cmocka_unit_test(completion_knows_what_each_command_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
