// Homework, all the way round: `lesson`, `hand-in` and `grade`.
#include "support/run.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/text.h"

static const char QUIZ[] = "lesson: quiz\ntitle: A quiz\ngame: difference\nsteps:\n"
                           "- say: Hello\n"
                           "- {predict: Who wins?, with: {N: 3}, of: winner}\n"
                           "- {ask: The drop?, given: x >= y, equals: 2y, hints: [Add.],\n"
                           "   mistakes: [{answer: 0, say: Mind the bracket.}]}\n"
                           "- reflect: Why?\n";

static const char *hand_in_text(const char *name, const char *typed) {
    fresh_home();
    ODDLY_TYPED(typed, "lesson", scratch_file("set quiz.yaml", QUIZ));
    Run run = ODDLY("hand-in", "--name", name);
    assert_exit(run, 0);
    return run.out;
}

static const char *hand_in(const char *name, const char *typed) {
    return scratch_file(arena_format(test_arena(), "%s.txt", name), hand_in_text(name, typed));
}

TEST(each_learner_and_step_gets_a_row) {
    Run run = ODDLY("grade", hand_in("Ada", "alice\n0\nhint\ny + y\nLuck, I think\n"),
                    hand_in("Ben", "bob\nx - x\n"), hand_in("Cy", "skip\nskip\nback\n2y\n"));
    assert_exit(run, 0);
    assert_true(starts_with(run.out, "learner,lesson,step,kind,result,attempts,hints,typed,"));
    assert_has(run.out, "Ada,quiz,2,predict,wrong,1,0,alice,");
    assert_has(run.out, "Ada,quiz,3,ask,right,2,1,\"0 ; hint ; y + y\",");
    assert_has(run.out, "Ada,quiz,4,reflect,done,1,0,\"Luck, I think\",");
    assert_has(run.out, "Ben,quiz,3,ask,wrong,1,0,x - x,");
    assert_has(run.out, "Ben,quiz,4,reflect,not reached,0,0,,");
    assert_has(run.out, "Cy,quiz,3,ask,right after skipping,");
    assert_has(run.err, "1 of 3 finished");
    assert_has(run.err, "Step 3, by 3 of 3: The drop? Commonest wrong answers: \"0\" (2)");
}

TEST(of_steps_missed_as_often_those_with_wrong_answers_come_first) {
    const char *summary = ODDLY("grade", hand_in("Di", "skip\n0\n")).err;
    assert_has(summary, "Most missed: Step 3, by 1 of 1");
    assert_has(summary, "Step 2, by 1 of 1");
}

TEST(a_hand_in_holds_no_marks_to_forge) {
    const char *text = hand_in_text("Eve", "bob\n0\n");
    assert_lacks(text, "done");
    assert_lacks(text, "right");
    const char *forged = arena_format(test_arena(), "%.*sdone 4 of 4, 0 skipped, 0 missed\nend\n",
                                      (int)(strlen(text) - strlen("end\n")), text);
    assert_has(ODDLY("grade", scratch_file("forged.txt", forged)).out, "Eve,quiz,3,ask,wrong");
}

TEST(typed_text_stays_text) {
    const char *file = scratch_file("text.txt", hand_in_text("=Zoë", "bob\n2y\n=1+1\033[2J\n"));
    Run run = ODDLY("grade", file);
    assert_true(starts_with(run.out, "\xEF\xBB\xBFlearner"));
    assert_has(run.out, "\"'=Zoë\"");
    assert_has(run.out, "\"'=1+1");
    assert_lacks(run.out, "\033");
}

TEST(bad_files_are_named_and_the_rest_are_graded) {
    const char *good = hand_in("Ada", "bob\n2y\n");
    const char *text = file_text(good);
    Run run = ODDLY("grade", scratch_file("essay.txt", "Dear teacher\n"), good,
                    scratch_file("cut.txt", arena_slice(test_arena(), text, strlen(text) - 6)),
                    scratch_file("newer.txt", "oddly hand-in 7\n"), scratch_file("empty.txt", ""),
                    scratch_bytes("photo.jpg", "\xFF\xD8\xFF\0\0", 5), "missing.txt",
                    scratch_file("lost.txt", "oddly hand-in 1\nname Lo\nlesson lost\nend\n"));
    assert_exit(run, 2);
    assert_has(run.out, "Ada,quiz,3,ask,right");
    assert_int_equal(text_lines(test_arena(), run.out).count, 4);
    static const char *const named[] = {"essay.txt", "cut.txt",     "newer.txt", "empty.txt",
                                        "photo.jpg", "missing.txt", "lost.txt"};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        assert_has(run.err, named[i]);
}

TEST(a_hand_in_saved_again_by_an_editor_reads_the_same) {
    Text wide = {.arena = test_arena()};
    text_add(&wide, "\xFF\xFE");
    for (const char *at = hand_in_text("Ada", "bob\n2y\n"); *at; at++) {
        text_add_bytes(&wide, "\r\0", *at == '\n' ? 2 : 0);
        text_add_bytes(&wide, *at == ' ' ? "\xA0" : (const char[]){*at, 0}, 2);
    }
    assert_has(ODDLY("grade", scratch_bytes("wide.txt", wide.bytes, wide.length)).out,
               "Ada,quiz,3,ask,right,1,0,2y,");
}

TEST(the_teacher_can_name_the_lesson) {
    const char *file = hand_in("Ada", "bob\n2y\n");
    scratch_file("set quiz.yaml", "no longer a lesson");
    assert_has(ODDLY("grade", file).err, "--lesson");
    assert_has(ODDLY("grade", file, "--lesson", scratch_file("master.yaml", QUIZ)).out,
               "Ada,quiz,3,ask,right");
}

static const char *written_hand_in(const char *name, const char *lines) {
    return scratch_file(
        name, arena_format(test_arena(), "oddly hand-in 1\nname %s\n%s\nend\n", name, lines));
}

// Steps with an id are found by it, whatever their hashes.
#define TYPED "\ntyped 00000000-00000000-"

TEST(a_hand_in_cannot_choose_its_lesson) {
    const char *easy = scratch_file(
        "easy.yaml", "lesson: difference\ntitle: D\nsteps: [{ask: One?, equals: 1, id: a}]\n");
    Run run =
        ODDLY("grade", written_hand_in("Eve", "lesson difference\nfile easy.yaml" TYPED "a 1"));
    assert_has(run.err, "0 of 1 finished");
    assert_has(run.err, "graded against the installed lesson");
    assert_lacks(run.out, "right");

    scratch_file("own.yaml", "lesson: mine\ntitle: M\nsteps: [{ask: One?, equals: 1, id: a}]\n");
    const char *file =
        written_hand_in("Eve", "lesson mine\nfile own.yaml" TYPED "a 1\nlesson mine" TYPED "a 1");
    run = ODDLY("grade", file, "--lesson", easy);
    assert_has(run.err, "own.yaml, which is not installed");
    assert_has(run.err, "only the first is graded");
    assert_has(run.err, "1 of 1 finished");
    run = ODDLY("grade", file, "--lesson",
                scratch_file("set.yaml",
                             "lesson: mine\ntitle: M\nsteps: [{ask: Two?, equals: 2, id: a}]\n"));
    assert_has(run.out, "Eve,mine,1,ask,wrong");
    assert_lacks(run.err, "not installed");
}

TEST(a_pipe_that_a_hand_in_leads_to_is_never_opened) {
    assert_int_equal(mkfifo(scratch_path("pipe.yaml"), 0600), 0);
    scratch_file("piped-game.yaml", "lesson: p\ntitle: P\ngame: pipe.yaml\nsteps: [say: Hi]\n");
    scratch_file("piped-id.yaml", "lesson: p\ntitle: P\ngame: pipe\nsteps: [say: Hi]\n");
    scratch_file(
        "g.yaml",
        "game: g\nproof: pipe.yaml\ncounters: {n: 3}\nmoves: [{when: n > 0, set: {n: n - 1}}]\n");
    scratch_file("piped-proof.yaml", "lesson: p\ntitle: P\ngame: g.yaml\nsteps: [say: Hi]\n");
    static const char *const files[] = {"piped-proof.yaml", "pipe.yaml", "piped-game.yaml",
                                        "piped-id.yaml"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Run run = ODDLY(
            "grade",
            written_hand_in("Eve", arena_format(test_arena(), "lesson p\nfile %s", files[i])));
        assert_exit(run, 2);
        assert_has(run.err, "is not graded");
    }
}

static const char GAMES[] = "lesson: games\ntitle: G\nsteps:\n"
                            "- {play: Go., id: big, game: difference}\n"
                            "- {play: Win., id: win, game: aliquot, with: {N: 6}, until: win}\n"
                            "- {ask: One?, id: one, equals: 1}\n";

TEST(a_heavy_step_holds_up_nothing_else) {
    Text heavy = {.arena = test_arena()};
    text_add(&heavy, "lesson games" TYPED "one 1");
    text_repeat(&heavy, TYPED "big N=1000000" TYPED "big 1 2", 200);
    Run run = ODDLY("grade", written_hand_in("Eve", text_string(&heavy)),
                    written_hand_in("Ada", "lesson games" TYPED "big N=2" TYPED "big 1 2"),
                    "--lesson", scratch_file("games.yaml", GAMES));
    assert_exit(run, 3);
    assert_has(run.err, "budget");
    assert_has(run.out, "Eve,games,1,play,not graded");
    assert_has(run.out, "Eve,games,3,ask,right");
    assert_has(run.out, "Ada,games,1,play,done");
}

#define REPLY "\nreply 00000000-00000000-win "

TEST(the_computers_moves_cannot_be_edited_into_a_win) {
    // From 6, taking 2 loses: the computer would answer 4 with 1, not with 2.
    const char *forged =
        written_hand_in("Eve", "lesson games" TYPED "win 2" REPLY "2" TYPED "win 1");
    const char *fair = written_hand_in("Ada", "lesson games" TYPED "win 3" REPLY "1" TYPED "win 1");
    Run run = ODDLY("grade", forged, fair, "--lesson", scratch_file("games.yaml", GAMES));
    assert_has(run.out, "Eve,games,2,play,unfinished");
    assert_has(run.out, "Ada,games,2,play,done");
}

TEST(handing_in_needs_a_name_and_some_work) {
    fresh_home();
    assert_exit(ODDLY("hand-in"), 2);
    Run run = ODDLY("hand-in", "--name", "Ada");
    assert_exit(run, 1);
    assert_string_equal(run.out, "");
    assert_exit(ODDLY("hand-in", "no-such-lesson", "--name", "Ada"), 2);
}

// Every later version must open these files. Add others beside them; never change them.
TEST(the_first_hand_in_format_still_opens) {
    Run run = ODDLY("grade", "tests/fixtures/every-step.v1.hand-in");
    assert_exit(run, 0);
    assert_has(run.out, "Ada,every-step,3,ask,right,2,1,");
    assert_has(run.out, "Ada,every-step,4,play,done,2,0,");
    assert_has(run.out, "Ada,every-step,5,predict,wrong,1,0,First");
    assert_has(run.out, "Ada,every-step,11,prove,right,");
    assert_has(run.out, "Ada,every-step,12,invent,unfinished,");

    // The computer's saved moves decide a game, whatever its seed would choose.
    run = run_shell("sed 's/^seed .*/seed 77/' tests/fixtures/games.v1.hand-in | "
                    "oddly grade /dev/stdin --lesson tests/fixtures/games.yaml");
    assert_exit(run, 0);
    assert_has(run.out, "Zoë Li,games,1,play,done,1,0,");
    assert_has(run.out, "Zoë Li,games,3,predict,wrong,1,0,");
    assert_has(run.out, "Zoë Li,games,4,predict,right,1,0,");
    assert_has(run.out, "Zoë Li,games,5,ask,wrong,1,");
}

// The model answers to the first release's course. No edit to a lesson or a judge may reopen one.
TEST(work_on_the_first_course_still_counts) {
    enum { STEPS_ANSWERED = 231 };
    const Run run = run_shell("oddly grade tests/fixtures/course.v1.hand-in | "
                              "cut -d, -f5 | grep -c -x -e right -e done");
    assert_int_equal(strtoll(run.out, NULL, 10), STEPS_ANSWERED);
}

// Saved by release 2, with own words, offers, lead-ups and hints. A model played the pupil.
TEST(work_in_a_learners_own_words_keeps_its_marks) {
    const Run run = ODDLY("grade", "--totals", "tests/fixtures/own-words.v1.hand-in");
    assert_has(run.out, "Ada,100,94,100,95,94,42,3,0,");
    assert_has(ODDLY("grade", "tests/fixtures/own-words.v1.hand-in").err,
               "2y is even; x + y + |x - y| is even");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_learner_and_step_gets_a_row),
        cmocka_unit_test(of_steps_missed_as_often_those_with_wrong_answers_come_first),
        cmocka_unit_test(a_hand_in_holds_no_marks_to_forge),
        cmocka_unit_test(typed_text_stays_text),
        cmocka_unit_test(work_in_a_learners_own_words_keeps_its_marks),
        cmocka_unit_test(bad_files_are_named_and_the_rest_are_graded),
        cmocka_unit_test(a_hand_in_saved_again_by_an_editor_reads_the_same),
        cmocka_unit_test(the_teacher_can_name_the_lesson),
        cmocka_unit_test(a_hand_in_cannot_choose_its_lesson),
        cmocka_unit_test(a_pipe_that_a_hand_in_leads_to_is_never_opened),
        cmocka_unit_test(a_heavy_step_holds_up_nothing_else),
        cmocka_unit_test(the_computers_moves_cannot_be_edited_into_a_win),
        cmocka_unit_test(handing_in_needs_a_name_and_some_work),
        cmocka_unit_test(the_first_hand_in_format_still_opens),
        cmocka_unit_test(work_on_the_first_course_still_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
