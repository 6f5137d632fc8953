// Files that must not be lost, signals, and keys as they really come.
#include "support/run.h"

#include <signal.h>
#include <sys/stat.h>
#include <time.h>

#include "base/path.h"
#include "base/text.h"

static const char LESSON[] = "lesson: one\ntitle: One\nsteps:\n"
                             "  - ask: One and one?\n    of: 1 + 1\n"
                             "  - ask: Two and two?\n    of: 2 + 2\n";

static Run in_scratch(const char *command) {
    const char *folder = path_folder(test_arena(), scratch_path("x"));
    return run_shell(arena_format(test_arena(), "cd '%s' && %s", folder, command));
}

TEST(no_command_replaces_a_file_unasked) {
    static const char *const COMMANDS[] = {
        "oddly handout mine.yaml --output mine.yaml",
        "ln -sf mine.yaml link.html; oddly handout difference --output link.html",
        "oddly discover difference --proof mine.yaml",
        "oddly new lesson mine",
        "echo 'handout mine.yaml > mine.yaml' | oddly",
        "echo 'tree difference > mine.yaml' | oddly",
        "echo 'hand-in --name A >mine.yaml' | oddly",
        "printf 'solve difference\\nsave mine.yaml\\n' | oddly",
        "printf 'discover difference\\nrule put x + y\\nsave mine.proof\\n' | oddly",
    };
    const char *path = scratch_file("mine.yaml", LESSON);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        assert_has(in_scratch(COMMANDS[i]).err, "already");
        assert_string_equal(file_text(path), LESSON);
    }
}

TEST(a_handout_replaces_an_earlier_one_and_keeps_its_mode) {
    const char *path = scratch_file("sheet.html", "<!DOCTYPE html>\n<title>Mine</title>\n");
    assert_int_equal(chmod(path, 0600), 0);
    assert_exit(ODDLY("handout", "difference", "--output", path), 2);
    assert_exit(ODDLY("handout", "difference", "--output", path, "--force"), 0);
    assert_exit(ODDLY("handout", "aliquot", "--output", path, "--key"), 0);
    assert_string_equal(file_text(path), ODDLY("handout", "aliquot", "--key").out);
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_exit(ODDLY("handout", "aliquot", "--output", scratch_file("empty.html", "")), 0);
    assert_exit(ODDLY("handout", "aliquot", "--output", "/dev/null"), 0);
}

TEST(a_closed_terminal_or_a_kill_rescues_unsaved_work) {
    static const int SIGNALS[] = {SIGHUP, SIGTERM};
    const char *lesson = scratch_file("one.yaml", LESSON);
    const char *blocked = scratch_file("not-a-folder", "");
    fresh_home();
    setenv("ODDLY_HOME", blocked, 1);
    setenv("TMPDIR", path_folder(test_arena(), blocked), 1);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        signal(SIGNALS[i], SIG_DFL);
        Pty *pty = PTY("lesson", lesson);
        pty_expect(pty, "answer>");
        pty_type(pty, "2\r");
        pty_expect(pty, "Two and two?");
        pty_signal(pty, SIGNALS[i]);
        assert_int_equal(pty_finish(pty), 128 + SIGNALS[i]);
        assert_true(pty_restored(pty));
        assert_int_equal(files_matching(scratch_path("oddly-unsaved-*")).count, i + 1);
    }
    const char *rescued = files_matching(scratch_path("oddly-unsaved-*")).items[0];
    setenv("ODDLY_HOME", rescued, 1);
    assert_exit(ODDLY_TYPED("4\n", "lesson", lesson), 0);
    fresh_home();
}

TEST(from_the_shell_control_c_dies_by_its_signal) {
    Pty *pty = PTY("simulate", "difference", "N=1000", "1000000");
    pty_expect(pty, "Ctrl-C stops");
    pty_type(pty, "\003");
    assert_int_equal(pty_finish(pty), 128 + SIGINT);
}

static void check_typing(const char *first, const char *later, const char *answer) {
    Pty *pty = PTY("--seed", "1");
    pty_expect(pty, "oddly>");
    pty_type(pty, first);
    nanosleep(&(struct timespec){.tv_nsec = 600000000}, NULL);
    pty_type(pty, later);
    pty_expect(pty, answer);
    pty_expect(pty, "oddly>");
    pty_type(pty, "\004");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(a_stray_escape_changes_nothing_that_follows) {
    check_typing("\033", "21*2\r", "42");
    check_typing("\033", "abs(6 - 48)\r", "42");
}

TEST(backspace_erases_a_whole_character_with_no_locale) {
    const char *before = arena_string(test_arena(), getenv("LC_ALL") ? getenv("LC_ALL") : "");
    setenv("LC_ALL", "xx_XX.UTF-8", 1);
    check_typing("6²\177", "*7\r", "42");
    setenv("LC_ALL", before, 1);
}

TEST(a_table_for_a_spreadsheet_keeps_its_cells_as_they_are) {
    const char *plain = ODDLY("table", "aliquot", "N=2..2", "--show", "N/6,10^20", "--csv").out;
    assert_true(starts_with(plain, "N,"));
    assert_has(plain, ",1/3,100000000000000000000");
    const char *kept =
        ODDLY("table", "aliquot", "N=2..2", "--show", "N/6,10^20", "--spreadsheet").out;
    assert_true(starts_with(kept, "\xEF\xBB\xBFN,"));
    assert_has(kept, ",'1/3,'100000000000000000000");
    assert_has(kept, "\n2,");
}

TEST(the_man_page_passes_lint) {
    if (run_shell("command -v mandoc").status != 0)
        skip();
    const Run run = run_shell("oddly help --man | mandoc -Tlint");
    assert_string_equal(run.out, "");
    assert_exit(run, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_command_replaces_a_file_unasked),
        cmocka_unit_test(a_handout_replaces_an_earlier_one_and_keeps_its_mode),
        cmocka_unit_test(a_closed_terminal_or_a_kill_rescues_unsaved_work),
        cmocka_unit_test(from_the_shell_control_c_dies_by_its_signal),
        cmocka_unit_test(a_stray_escape_changes_nothing_that_follows),
        cmocka_unit_test(backspace_erases_a_whole_character_with_no_locale),
        cmocka_unit_test(a_table_for_a_spreadsheet_keeps_its_cells_as_they_are),
        cmocka_unit_test(the_man_page_passes_lint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
