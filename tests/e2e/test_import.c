// Work carried from one home to another.
#include "support/run.h"

#include "base/text.h"

static const char *lesson(void) {
    return scratch_file("carried.yaml", "lesson: carried\ntitle: C\nsteps:\n"
                                        "- {ask: First, of: 7001}\n- {ask: Second, of: 7002}\n"
                                        "- {ask: Third, of: 7003}\n");
}

static const char *hand_in_after(const char *typed, const char *seed, const char *name) {
    fresh_home();
    ODDLY_TYPED(typed, "lesson", lesson(), "--seed", seed);
    return scratch_file(name, ODDLY("hand-in", "--name", "Ada").out);
}

TEST(work_arrives_whole_and_only_once) {
    const char *file = hand_in_after("5\n5\nhint\n7001\n", "11", "ada.txt");
    fresh_home();
    ODDLY_TYPED("", "lesson", lesson(), "--seed", "12");
    assert_has(ODDLY("import", file).out, "1 of 3 steps are done");
    assert_has(ODDLY("import", file).out, "here already");
    assert_string_equal(ODDLY("hand-in", "--name", "Ada").out, file_text(file));
    assert_exit(ODDLY_TYPED("7002\n7003\n", "lesson", lesson()), 0);
}

TEST(work_from_both_sides_is_kept) {
    const char *file = hand_in_after("7001\n6\ngoto 3\n7003\n", "11", "ada.txt");
    hand_in_after("7001\n7002\n", "11", "other.txt");
    assert_has(ODDLY("import", file).out, "3 of 3 steps are done");
    assert_has(ODDLY("import", file).out, "here already");
}

TEST(saved_progress_and_hand_ins_of_version_1_are_taken) {
    fresh_home();
    assert_exit(ODDLY("import", "tests/fixtures/every-step.v1.progress", "--learner", "Bo",
                      "--lesson", "tests/fixtures/every-step.yaml"),
                0);
    assert_has(ODDLY("hand-in", "--learner", "Bo").out, "lesson every-step");
    assert_exit(ODDLY("hand-in", "--name", "Ada"), 1);
    assert_exit(ODDLY("import", "tests/fixtures/course.v1.hand-in"), 0);
    assert_has(ODDLY("hand-in", "--name", "Ada").out, "lesson aliquot");
}

TEST(what_cannot_be_taken_is_named) {
    const Run run = ODDLY("import", scratch_file("far/x.txt", "oddly progress 1\nlesson gone\n"),
                          scratch_file("y.txt", "oddly progress 99\n"), "README.md");
    assert_exit(run, 2);
    assert_has(run.out, "that lesson is not here");
    assert_has(run.out, "newer version");
    assert_has(run.out, "not a hand-in");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_arrives_whole_and_only_once),
        cmocka_unit_test(work_from_both_sides_is_kept),
        cmocka_unit_test(saved_progress_and_hand_ins_of_version_1_are_taken),
        cmocka_unit_test(what_cannot_be_taken_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
