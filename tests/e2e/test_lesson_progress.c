// Saved work, and what becomes of it in each fault.
#include "support/run.h"

#include <signal.h>

#include "base/path.h"
#include "base/text.h"

static const char HEAD[] = "lesson: sums3\ntitle: Three sums\nsteps:\n";
static const char ONE[] = "- {ask: One and one?, equals: 2}\n";
static const char TWO[] = "- {ask: Two and two?, equals: 4, id: two}\n";
static const char THREE[] = "- {ask: Three and three?, equals: 6}\n";

static const char *lesson_of(const char *first, const char *second, const char *third) {
    return scratch_file("three sums.yaml",
                        arena_format(test_arena(), "%s%s%s%s", HEAD, first, second, third));
}

typedef struct {
    const char *lesson;
    const char *saved;
} Files;

static Files fresh(void) {
    return (Files){lesson_of(ONE, TWO, THREE),
                   arena_format(test_arena(), "%s/progress/sums3.progress", fresh_home())};
}

static void write_file(const char *path, const char *text) {
    assert_true(path_make_folders(path_folder(test_arena(), path), NULL));
    assert_true(path_write_file(path, text, NULL));
}

static void append(const char *path, const char *more) {
    write_file(path, arena_format(test_arena(), "%s%s", file_text(path), more));
}

TEST(the_shared_case_finishes) {
    fresh_home();
    Run run = ODDLY_TYPED(file_text("tests/cases/lessons/first-look.typed"), "lesson",
                          "tests/cases/lessons/first-look.yaml");
    assert_exit(run, 0);
    assert_lacks(run.out, "[Enter]");
    assert_lacks(run.out, "\033");
}

TEST(a_lesson_resumes_and_exits_0_only_when_finished) {
    Files files = fresh();
    assert_exit(ODDLY_TYPED("2\n5\n", "lesson", files.lesson), 1);
    Run run = ODDLY_TYPED("4\nquit\n6\n", "lesson", files.lesson);
    assert_exit(run, 1);
    assert_lacks(run.out, "One and one");
    assert_exit(ODDLY_TYPED("6\n", "lesson", files.lesson), 0);
    assert_exit(ODDLY("lesson", files.lesson), 0);
    assert_has(ODDLY("lesson", files.lesson, "--learner", "other").out, "One and one");
}

TEST(games_replay_alike_whatever_the_new_seed) {
    fresh_home();
    const char *lesson =
        scratch_file("game.yaml", "lesson: g\ntitle: G\ngame: difference\nsteps:\n"
                                  "- {play: Play, with: {N: 30}, against: random}\n");
    const char *first = ODDLY_TYPED("1 2\n", "lesson", lesson, "--seed", "1").out;
    const char *reply = strstr(first, "\nAlice");
    assert_non_null(reply);
    assert_has(ODDLY("lesson", lesson, "--seed", "2").out,
               arena_slice(test_arena(), reply, strlen("\nAlice   11 22")));
}

TEST(an_answer_survives_being_killed_once_its_reply_is_seen) {
    Files files = fresh();
    Pty *pty = PTY("lesson", files.lesson);
    pty_expect(pty, "answer>");
    pty_type(pty, "2\r");
    pty_expect(pty, "Right.");
    pty_signal(pty, SIGKILL);
    pty_finish(pty);
    assert_exit(ODDLY_TYPED("4\n6\n", "lesson", files.lesson), 0);
}

TEST(a_file_cut_at_any_byte_resumes) {
    Files files = fresh();
    ODDLY_TYPED("2\n44\n", "lesson", files.lesson);
    const char *whole = file_text(files.saved);
    const char *answered = strstr(whole, " 2\n");
    assert_non_null(answered);
    for (size_t length = 1; length < strlen(whole); length += length + 8 < strlen(whole) ? 13 : 1) {
        write_file(files.saved, arena_slice(test_arena(), whole, length));
        bool kept = length >= (size_t)(answered - whole) + 3;
        Run run = ODDLY_TYPED("quit\n", "lesson", files.lesson);
        assert_has(run.out, kept ? "Two and two" : "One and one");
        assert_int_equal(text_has(run.out, "cut short"), whole[length - 1] != '\n');
    }
    // Half of "44" must not turn into the right answer, then or later.
    Run run = ODDLY("lesson", files.lesson);
    assert_has(run.out, "Two and two");
    assert_lacks(run.out, "cut short");
}

TEST(a_damaged_line_costs_no_other) {
    Files files = fresh();
    ODDLY_TYPED("2\n", "lesson", files.lesson);
    append(files.saved, "typ\xFF\xFE nonsense\n");
    Run run = ODDLY_TYPED("4\n6\n", "lesson", files.lesson);
    assert_has(run.out, "1 damaged line");
    assert_exit(run, 0);
}

TEST(a_newer_file_is_left_alone) {
    Files files = fresh();
    write_file(files.saved, "oddly progress 2\nwho knows\n");
    assert_has(ODDLY_TYPED("2\n", "lesson", files.lesson).out, "newer version");
    assert_exit(ODDLY_TYPED("4\n6\n", "lesson", files.lesson), 0);
    ODDLY("lesson", files.lesson, "--restart");
    assert_string_equal(file_text(files.saved), "oddly progress 2\nwho knows\n");
}

TEST(restart_keeps_the_earlier_work) {
    Files files = fresh();
    ODDLY_TYPED("2\n", "lesson", files.lesson);
    const char *before = file_text(files.saved);
    Run run = ODDLY("lesson", files.lesson, "--restart");
    assert_has(run.out, "earlier work is kept");
    assert_has(run.out, "One and one");
    ODDLY("lesson", files.lesson, "--restart");
    assert_string_equal(file_text(arena_format(test_arena(), "%s.1", files.saved)), before);
}

TEST(work_that_cannot_be_saved_is_rescued) {
    Files files = fresh();
    const char *blocked = scratch_file("not-a-folder", "");
    Run run = run_shell(arena_format(
        test_arena(), "printf '2\\n4\\n' | TMPDIR='%s' ODDLY_HOME='%s' oddly lesson '%s'",
        path_folder(test_arena(), blocked), blocked, files.lesson));
    assert_exit(run, 1);
    assert_has(run.out, "cannot be saved");
    assert_has(run.out, "Three and three");
    assert_lacks(run.out, "Your place is saved");
    StringList rescued = files_matching(scratch_path("oddly-unsaved-*"));
    assert_int_equal(rescued.count, 1);
    assert_has(run.out, rescued.items[0]);
    assert_exit(run_shell(arena_format(test_arena(), "echo 6 | ODDLY_HOME='%s' oddly lesson '%s'",
                                       rescued.items[0], files.lesson)),
                0);
}

TEST(a_full_disk_spoils_nothing_that_was_saved) {
    Files files = fresh();
    ODDLY_TYPED("2\n", "lesson", files.lesson);
    const char *before = file_text(files.saved);
    Run run = run_shell(arena_format(
        test_arena(), "printf '4\\n' | (ulimit -f 0; oddly lesson '%s') | cat", files.lesson));
    assert_has(run.out, "cannot be saved");
    assert_has(run.out, "-two 4");
    assert_string_equal(file_text(files.saved), before);
}

TEST(two_copies_keep_each_others_work) {
    Files files = fresh();
    Pty *pty = PTY("lesson", files.lesson);
    pty_expect(pty, "answer>");
    ODDLY_TYPED("goto 2\n4\n", "lesson", files.lesson);
    pty_type(pty, "2\r");
    pty_expect(pty, "another window");
    assert_lacks(pty_expect(pty, "Three and three"), "Two and two");
    pty_type(pty, "6\r");
    assert_int_equal(pty_finish(pty), 0);
    assert_exit(ODDLY("lesson", files.lesson), 0);
}

TEST(an_edited_lesson_keeps_the_work_that_still_applies) {
    Files files = fresh();
    ODDLY_TYPED("2\n4\n", "lesson", files.lesson);
    lesson_of("- {ask: 2 + 2 is?, equals: 8/2, id: two}\n", THREE,
              "- {ask: What is one and one?, equals: 2, hints: [Count.]}\n");
    assert_exit(ODDLY_TYPED("6\n", "lesson", files.lesson), 0);
    lesson_of("- {ask: Five and five?, equals: 10}\n", TWO, THREE);
    Run run = ODDLY("lesson", files.lesson);
    assert_has(run.out, "lesson has changed");
    assert_has(run.out, "Five and five");
    lesson_of(ONE, TWO, THREE);
    assert_exit(ODDLY("lesson", files.lesson), 0);
    lesson_of(ONE, "- {ask: Two and two?, equals: 5, id: two}\n", THREE);
    assert_exit(ODDLY("lesson", files.lesson), 1);
}

TEST(a_running_lesson_is_reloaded_at_its_step) {
    Files files = fresh();
    Pty *pty = PTY("lesson", files.lesson);
    pty_type(pty, "2\r");
    pty_expect(pty, "Two and two");
    lesson_of(ONE, "- {ask: Two and two?, equls: 4}\n", THREE);
    pty_type(pty, "5\r");
    pty_expect(pty, "equls");
    pty_expect(pty, "too high");
    lesson_of(ONE, "- {ask: Twice two?, equals: 4, id: two}\n", THREE);
    pty_type(pty, "\r");
    assert_lacks(pty_expect(pty, "Twice two?"), "One and one");
    pty_type(pty, "4\r6\r");
    assert_int_equal(pty_finish(pty), 0);
}

static void write_game(const char *put) {
    scratch_file("fuse.yaml", arena_format(test_arena(),
                                           "game: fuse\ntitle: Fuse\nbag: 1..2\nplayers: [A, B]\n"
                                           "moves:\n- take: x, y\n  put: %s\nwinner: last mover\n",
                                           put));
}

TEST(a_running_lesson_follows_an_edit_to_its_game) {
    fresh_home();
    write_game("x + y");
    Pty *pty =
        PTY("lesson", lesson_of(ONE, "- {ask: The end?, game: fuse.yaml, of: finals}\n", ""));
    pty_type(pty, "2\r");
    pty_expect(pty, "The end?");
    write_game("x + y + 10");
    pty_type(pty, "13\r");
    pty_expect(pty, "has been read again");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(a_terminal_gets_pauses_tab_and_a_clean_exit) {
    fresh_home();
    Pty *pty = PTY("lesson", "tests/fixtures/every-step.yaml");
    for (int move = 0; move < 3; move++) {
        assert_lacks(pty_expect(pty, "[Enter]"), "What may you subtract");
        pty_type(pty, "\r");
    }
    pty_expect(pty, "answer>");
    pty_type(pty, "1 2\003");
    pty_expect(pty, "answer>");
    pty_type(pty, "hin\t\r");
    pty_expect(pty, "Hint 1 of 2");
    pty_expect(pty, "answer>");
    pty_type(pty, "\004");
    pty_expect(pty, "Your place is saved");
    assert_int_equal(pty_finish(pty), 1);
    assert_true(pty_restored(pty));
}

TEST(the_course_is_listed_with_progress) {
    fresh_home();
    assert_exit(ODDLY("lesson"), 1);
    ODDLY("lesson", "difference");
    assert_has(ODDLY("lessons").out, "> difference The difference game 1 of");
    Run listed = run_shell("yes skip | oddly lesson > /dev/null; oddly lessons");
    assert_has(listed.out, "The difference game done,");
    assert_has(listed.out, "> aliquot");
}

// Every later version must open these files. Add others beside them; never change them.
TEST(the_first_progress_format_still_opens) {
    write_file(arena_format(test_arena(), "%s/progress/every-step.progress", fresh_home()),
               file_text("tests/fixtures/every-step.v1.progress"));
    Run run = ODDLY_TYPED("recap\n", "lesson", "tests/fixtures/every-step.yaml");
    assert_has(run.out, "11 of 13 steps");
    assert_has(run.out, "You guessed First. Second wins.");
    assert_has(run.out, "You proved: `always n >= 1`");
    assert_lacks(run.out, "has changed");
    assert_lacks(run.out, "damaged");

    write_file(
        arena_format(test_arena(), "%s/learners/zoë_li/progress/games.progress", fresh_home()),
        file_text("tests/fixtures/games.v1.progress"));
    run = ODDLY_TYPED("recap\n", "lesson", "tests/fixtures/games.yaml", "--learner", "ZOË Li");
    assert_has(run.out, "4 of 5 steps");
    assert_has(run.out, "You guessed First.");
    assert_has(run.out, "You said: second (right)");
    assert_lacks(run.out, "has changed");
    assert_lacks(run.out, "damaged");
}

TEST(a_saved_game_replays_with_the_computers_saved_moves) {
    const char *saved = arena_format(test_arena(), "%s/progress/g.progress", fresh_home());
    const char *lesson =
        scratch_file("game.yaml", "lesson: g\ntitle: G\ngame: difference\nsteps:\n"
                                  "- {play: Play, with: {N: 30}, as: Alice, against: random}\n");
    const char *first =
        ODDLY_TYPED("1 2\n3 4\n5 6\nundo\n7 8\n", "lesson", lesson, "--seed", "1").out;
    assert_has(first, "Taken back");
    const char *resumed = ODDLY("lesson", lesson).out;
    const char *graded = run_shell("oddly hand-in --name A | oddly grade /dev/stdin").out;
    // Another seed stands for a later version, whose computer would choose other moves.
    const char *text = file_text(saved);
    const char *seed = strstr(text, "seed 1\n");
    assert_non_null(seed);
    write_file(saved, arena_format(test_arena(), "%.*sseed 2%s", (int)(seed - text), text,
                                   seed + strlen("seed 1")));
    assert_string_equal(ODDLY("lesson", lesson).out, resumed);
    assert_has(run_shell("oddly hand-in --name A").out, "\nreply ");
    assert_has(graded, "A,g,1,play,unfinished");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shared_case_finishes),
        cmocka_unit_test(a_lesson_resumes_and_exits_0_only_when_finished),
        cmocka_unit_test(games_replay_alike_whatever_the_new_seed),
        cmocka_unit_test(an_answer_survives_being_killed_once_its_reply_is_seen),
        cmocka_unit_test(a_file_cut_at_any_byte_resumes),
        cmocka_unit_test(a_damaged_line_costs_no_other),
        cmocka_unit_test(a_newer_file_is_left_alone),
        cmocka_unit_test(restart_keeps_the_earlier_work),
        cmocka_unit_test(work_that_cannot_be_saved_is_rescued),
        cmocka_unit_test(a_full_disk_spoils_nothing_that_was_saved),
        cmocka_unit_test(two_copies_keep_each_others_work),
        cmocka_unit_test(an_edited_lesson_keeps_the_work_that_still_applies),
        cmocka_unit_test(a_running_lesson_is_reloaded_at_its_step),
        cmocka_unit_test(a_running_lesson_follows_an_edit_to_its_game),
        cmocka_unit_test(a_terminal_gets_pauses_tab_and_a_clean_exit),
        cmocka_unit_test(the_course_is_listed_with_progress),
        cmocka_unit_test(the_first_progress_format_still_opens),
        cmocka_unit_test(a_saved_game_replays_with_the_computers_saved_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
