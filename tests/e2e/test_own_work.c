// Lead-ups, twins, help in the marks, totals, challenges and the learner's theorems.
#include "support/run.h"

#include "base/text.h"
#include "course/authoring/model.h"
#include "course/homework/course.h"

static const char LESSON[] =
    "lesson: pair\ntitle: Pair\nsteps:\n"
    "  - ask: Two and two?\n    equals: 4\n    hints: [Count.]\n"
    "  - prove: Fill it.\n    id: twice\n    theorem: n + n is even\n"
    "    provided: |\n      n + n = 2(___)\n      so n + n is even\n      qed\n"
    "    model: |\n      n + n = 2(n)\n      so n + n is even\n      qed\n"
    "    lead-up:\n      - ask: Three and three?\n        equals: 6\n"
    "    twin:\n      ask: Five and five?\n      equals: 10\n"
    "  - ask: Six and six?\n    equals: 12\n";
static const char ALONE[] = "4\n6\nn\n12\n";
static const char SHOWN[] = "hint\n4\n6\nhint\nhint\nhint\nn\n10\n12\n";

static const char *lesson_file(void) {
    return scratch_file("pair.yaml", LESSON);
}

static const char *hand_in(const char *name, const char *typed, const char *file) {
    fresh_home();
    ODDLY_TYPED(typed, "lesson", lesson_file(), "--lead-ups");
    return scratch_file(file, ODDLY("hand-in", "--name", name).out);
}

TEST(a_twin_follows_only_a_line_that_was_shown) {
    fresh_home();
    const Run alone = ODDLY_TYPED(ALONE, "lesson", lesson_file(), "--lead-ups");
    assert_exit(alone, 0);
    assert_has(alone.out, "Step 2a of 3 Three and three?");
    assert_lacks(alone.out, "Five and five");
    fresh_home();
    assert_has(
        ODDLY_TYPED("4\n6\nhint\nhint\nhint\nn\n", "lesson", lesson_file(), "--lead-ups").out,
        "its twin, to do alone. Five and five?");
    assert_has(ODDLY("lesson", lesson_file(), "--lead-ups").out, "Five and five?");
    assert_exit(ODDLY_TYPED("10\n12\n", "lesson", lesson_file(), "--lead-ups"), 0);
    fresh_home();
    assert_has(ODDLY_TYPED("4\n6\nskip\n", "lesson", lesson_file(), "--lead-ups").out,
               "You were shown the proof there, so here is its twin, to do alone. Five and five?");
}

TEST(a_script_stops_at_no_lead_up_or_twin_unasked) {
    fresh_home();
    const Run run = ODDLY_TYPED("4\nskip\n12\n", "lesson", lesson_file());
    assert_exit(run, 0);
    assert_has(run.out, "Passed over lead-up 2a: `goto 2a` or `--lead-ups` takes it.");
    assert_has(run.out, "Passed over step 2 twin: `goto 2 twin`");
    assert_has(ODDLY_TYPED("goto 2 twin\n", "lesson", lesson_file()).out, "Five and five?");
}

TEST(help_is_marked_in_new_columns) {
    const Run run = ODDLY("grade", hand_in("Ben", SHOWN, "ben.txt"), "--lesson", lesson_file());
    const StringList rows = text_lines(test_arena(), run.out);
    static const char *const EXPECTED[][2] = {
        {"learner,", ",file,aid,twin"},    {"Ben,pair,1,", ",helped,"},
        {"Ben,pair,2a,", ",unaided,"},     {"Ben,pair,2,", ",shown,unaided"},
        {"Ben,pair,2 twin,", ",unaided,"}, {"Ben,pair,3,", ",unaided,"}};
    assert_int_equal(rows.count, COUNT_OF(EXPECTED));
    for (size_t i = 0; i < rows.count; i++)
        assert_true(starts_with(rows.items[i], EXPECTED[i][0]) &&
                    ends_with(rows.items[i], EXPECTED[i][1]));
    assert_has(run.err, "1 unaided, 1 helped, 1 shown");
}

TEST(work_from_before_the_extras_is_still_finished) {
    fresh_home();
    assert_exit(ODDLY("import", "tests/fixtures/course.v1.hand-in"), 0);
    const Run run = ODDLY("lesson", "aliquot", "--lead-ups");
    assert_exit(run, 0);
    assert_has(run.out, "You have finished");
    const char *marks = ODDLY("grade", "tests/fixtures/course.v1.hand-in").out;
    assert_has(marks, ",aliquot,14,prove,right,");
    assert_lacks(marks, ",aliquot,14a,");
}

TEST(totals_give_a_row_for_each_pupil_and_flag_copies) {
    assert_exit(run_shell(arena_format(test_arena(), "mkdir %s", scratch_path("class"))), 0);
    const char *ada = hand_in("Ada", ALONE, "class/ada.txt");
    hand_in("Ben", SHOWN, "class/ben.txt");
    hand_in("=Di", "skip\n", "class/di.txt");
    scratch_file("class/marks.csv", "learner\n");
    run_shell(arena_format(test_arena(), "sed 's/name Ada/name Cy/; s/^seed .*/seed 1/' %s > %s",
                           ada, scratch_path("class/cy.txt")));
    const Run run = ODDLY("grade", "--totals", scratch_path("class"), "--lesson", lesson_file());
    assert_exit(run, 0);
    assert_has(run.out, "learner,pair,unaided,helped,shown,identical,file");
    assert_has(run.out, arena_format(test_arena(), "Cy,100,3,0,0,%s,", ada));
    assert_has(run.out, "Ben,67,1,1,1,,");
    assert_has(run.out, "'=Di\",0,0,0,1,,");
    assert_has(run.err, "identical, line for line");
}

TEST(every_challenge_is_solved_by_its_model_and_keeps_its_secret) {
    fresh_home();
    const Course challenges = course_challenges(test_arena(), NULL);
    assert_true(challenges.count >= 20);
    for (size_t i = 0; i < challenges.count; i++) {
        Arena *arena = arena_new();
        Findings findings = {0};
        const Lesson *lesson = lesson_open(arena, challenges.items[i].id, &(Error){0});
        assert_non_null(lesson);
        assert_true(lesson->level > 0 && lesson->game->rules->watch.count == 0 &&
                    !lesson->game->rules->proof_path);
        const StringList lines = model_lines(arena, lesson, 7, &findings);
        assert_int_equal(findings.count, 0);
        assert_exit(
            ODDLY_TYPED(text_join(arena, &lines, "\n"), "challenge", lesson->id, "--seed", "7"), 0);
        arena_free(arena);
    }
    assert_lacks(ODDLY("challenge").out, "begun");
    assert_has(ODDLY("challenge").out, "The broken lift solved");
    assert_has(ODDLY("theorems").out, "lift_proof:");
    const Run graded =
        run_shell("oddly hand-in challenge-lift --name A | oddly grade --totals /dev/stdin");
    assert_has(graded.out, "A,100,4,0,0,");
    assert_lacks(graded.err, "not installed");
    const char *out =
        ODDLY_TYPED("goto proof\nhint\nhint\nidk\nhint\nhint\n", "challenge", "lift", "--restart")
            .out;
    assert_has(out, "no more hints");
    assert_lacks(out, "f is even");
}

TEST(a_theorem_is_listed_cited_and_saved_with_its_proof) {
    fresh_home();
    assert_has(ODDLY("theorems").out, "no theorems yet");
    ODDLY_TYPED(ALONE, "lesson", lesson_file(), "--lead-ups");
    assert_has(ODDLY("theorems").out, "pair_twice: n + n is even");
    assert_has(ODDLY("theorems", "pair_twice", "--json").out,
               "\"paragraph\": \"We claim that n + n is even.");
    const char *saved = scratch_path("cites.proof");
    const char *out = ODDLY_TYPED(arena_format(test_arena(),
                                               "prove m + m + 1 is odd\nm + m is even by "
                                               "pair_twice\nso m + m + 1 is odd\nsave %s\n",
                                               saved),
                                  "--plain")
                          .out;
    assert_has(out, "Proved: m + m + 1 is odd");
    assert_has(ODDLY("theorems").out, "mine_1: m + m + 1 is odd");
    fresh_home();
    assert_exit(ODDLY("check", saved), 0);
}

TEST(a_forged_file_makes_no_theorem) {
    const char *home = fresh_home();
    ODDLY_TYPED(ALONE, "lesson", lesson_file(), "--lead-ups");
    assert_exit(ODDLY_TYPED("n + n = 2n\nso n + n is even\n", "prove", "n + n is even"), 0);
    assert_has(ODDLY("theorems").out, "mine_1");
    assert_exit(run_shell(arena_format(test_arena(),
                                       "cd %s && sed -i.old 's/even/odd/' theorems/mine_1.proof && "
                                       "sed -i.old 's/twice n$/twice 7/' progress/pair.progress",
                                       home)),
                0);
    assert_has(ODDLY("theorems").out, "no theorems yet");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_twin_follows_only_a_line_that_was_shown),
        cmocka_unit_test(a_script_stops_at_no_lead_up_or_twin_unasked),
        cmocka_unit_test(help_is_marked_in_new_columns),
        cmocka_unit_test(work_from_before_the_extras_is_still_finished),
        cmocka_unit_test(totals_give_a_row_for_each_pupil_and_flag_copies),
        cmocka_unit_test(every_challenge_is_solved_by_its_model_and_keeps_its_secret),
        cmocka_unit_test(a_theorem_is_listed_cited_and_saved_with_its_proof),
        cmocka_unit_test(a_forged_file_makes_no_theorem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
