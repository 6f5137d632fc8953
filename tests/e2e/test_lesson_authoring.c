// `lint`, `new` and `practice`.
#include "support/run.h"

#include "base/path.h"

static const char *lesson_with(const char *steps) {
    return scratch_file(
        "linted.yaml",
        arena_format(test_arena(), "lesson: l\ntitle: L\ngame: aliquot\nsteps:\n%s\n", steps));
}

static Run in_scratch(const char *command) {
    return run_shell(arena_format(test_arena(), "cd '%s' && %s",
                                  path_folder(test_arena(), scratch_path("x")), command));
}

TEST(each_fault_is_found_at_its_place) {
    static const char *const cases[][3] = {
        {"- ask: Q\n  equals: 1\n  hnits: [a]", ":7:3:", "hints"},
        {"- say: \"2 \\times 3\"", ":5:11:", "special code"},
        {"- predict: Q\n  with: {N:5}\n  of: Winner.\n  explain:", ":8:3:", "has no value"},
        {"- predikt: Q", ":5:3:", "Did you mean `predict`"},
        {"- say: A\n  ask: B", ":6:3:", "both"},
        {"- ask: Q", ":5:3:", "does not say what answer is right"},
        {"- ask: Q\n  equals: 1\n  means: x > 1", ":7:3:", "not both"},
        {"- ask: Q\n  equals: 2 + * 3", ":6:15:", "2 + * 3"},
        {"- predict: Q\n  of: winer", ":6:7:", "Did you mean `winner`"},
        {"- demo: D\n  with: {N: 6}\n  moves: [3, 2]", ":7:14:", "divide"},
        {"- demo: D\n  with: {M: 6}", ":6:10:", "M"},
        {"- say: S\n  game: aliqot", ":6:9:", "aliquot"},
        {"- play: P\n  with: {N: 7}\n  until: win", ":7:10:", "cannot be won"},
        {"- play: P\n  game: chameleons\n  until: win", ":7:10:", "cannot be won"},
        {"- play: P\n  with: {N: 1}", ":6:9:", "over before"},
        {"- choose: Q\n  options: [one, two]\n  answer: tow", ":7:11:", "not one of the options"},
        {"- ask: Q\n  equals: 2y\n  mistakes:\n  - {answer: y + y, say: No}",
         ":8:14:", "it is a right answer"},
        {"- predict: Q\n  with: {N: 3}\n  vary: {N: 3..4}\n  of: winner\n  mistakes:\n"
         "  - {answer: First, say: No}",
         ":10:14:", "when N = 4"},
        {"- ask: Q\n  such-that: x > 3\n  model: 2", ":7:10:", "not accepted"},
        {"- ask: Q\n  such-that: x^2 < 0", ":5:8:", "No answer"},
        {"- tree: T\n  with: {N: 5000}", ":5:3:", "boards"},
        {"- prove: P\n  theorem: always n >= 1\n  model: |\n    invariant: n >= 1\n    move:\n"
         "      n' = n\n    qed",
         ":10:7:", "n' = n"},
        {"- prove: P\n  theorem: 6 divides n^3 - n\n  model: |\n    6 divides n^3 - n\n    qed",
         ":8:5:", "step"},
        {"- {say: A, id: a}\n- {say: B, id: a}", ":6:16:", "already has the id"},
        {"- ask: Q\n  given: x > 1 and x < 1\n  equals: x", ":6:10:", "never true"},
        {"- prove: P\n  theorem: x^2 + 1 > 0\n  provided: |\n    x^2 = x\n    ___\n"
         "  model: |\n    x^2 >= 0\n    x^2 + 1 > 0",
         ":8:5:", "x^2 = x"},
        {"- ask: Q\n  given: x > 3\n  means: x > 1", ":7:10:", "always true"},
        {"- prove: P\n  theorem: x^2 + 1 > 0\n  mistakes: [{answer: x^2 >= 0, say: No}]\n"
         "  model: |\n    x^2 >= 0\n    x^2 + 1 > 0",
         ":7:23:", "the proof accepts it"},
        {"- recheck: R", ":5:3:", "no proof"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run run = ODDLY("lint", lesson_with(cases[i][0]));
        assert_has(run.err, cases[i][1]);
        assert_has(run.err, cases[i][2]);
        assert_exit(run, 1);
    }
}

TEST(lint_reports_every_finding_and_lesson_refuses_the_first) {
    const char *path = lesson_with("- sya: A\n- say: Fine\n- {play: P, with: {N: 3}, until: win}");
    assert_has(ODDLY("lint", path).out, "2 findings");
    Run run = ODDLY("lesson", path);
    assert_exit(run, 2);
    assert_has(run.err, "linted.yaml:5:3:");
    assert_exit(ODDLY("lint", scratch_file("broken.yaml", "steps: [\n")), 2);
    assert_exit(ODDLY("lint", "no-such-file.yaml"), 2);
}

TEST(lint_plays_a_game_to_find_a_rule_with_no_meaning) {
    const char *game = scratch_file("halves.yaml", "game: halves\nbag: 1..3\nmoves:\n"
                                                   "  - take: x, y\n    put: (x + y)/2\n");
    Run run = ODDLY("lint", game);
    assert_exit(run, 1);
    assert_has(run.err, "halves.yaml:");
}

TEST(new_files_work_and_never_overwrite) {
    assert_exit(in_scratch("oddly new game pebbles && oddly new lesson today && "
                           "oddly new game copy --from aliquot && oddly solve copy.yaml && "
                           "oddly lint pebbles.yaml today.yaml copy.yaml"),
                0);
    assert_has(file_text(scratch_path("copy.yaml")), "game: copy");
    scratch_file("today.yaml", "mine");
    assert_exit(in_scratch("oddly new lesson today"), 2);
    assert_string_equal(file_text(scratch_path("today.yaml")), "mine");
    assert_exit(in_scratch("oddly new lesson ../up"), 2);
    assert_exit(in_scratch("oddly new puzzle x"), 2);
}

TEST(a_copied_lesson_still_finds_its_game) {
    assert_exit(run_shell(arena_format(test_arena(),
                                       "from=$PWD/tests/fixtures/every-step.yaml; cd '%s' && oddly "
                                       "new lesson moved --from \"$from\" && oddly lint moved.yaml",
                                       path_folder(test_arena(), scratch_path("x")))),
                0);
}

TEST(a_walk_is_tried_on_the_start_that_it_names) {
    const char *lesson = scratch_file(
        "walk.yaml", "lesson: walk\ntitle: W\ngame: difference\nsteps:\n- walk: Look.\n"
                     "  with: {board: 10 20 35}\n  theorem: always sum == initial(sum) (mod 2)\n"
                     "  model: |\n    invariant: sum mod 2\n    move:\n      wlog x >= y\n"
                     "      the sum drops by 2y\n    qed\n");
    assert_has(ODDLY("lesson", lesson).out, "On 10 20 35, with");
}

TEST(a_seed_repeats_a_practice_set) {
    static const char skips[] = "skip\nskip\nskip\nskip\nskip\nskip\n";
    fresh_home();
    Run first = ODDLY_TYPED(skips, "practice", "aliquot", "--seed", "5");
    assert_exit(first, 0);
    assert_has(first.out, "Step 6 of 6");
    assert_has(first.out, "what you missed, see `lesson aliquot`");
    assert_string_equal(ODDLY_TYPED(skips, "practice", "aliquot", "--seed", "5").out, first.out);
    assert_string_not_equal(ODDLY_TYPED(skips, "practice", "aliquot", "--seed", "6").out,
                            first.out);
}

TEST(a_small_seed_draws_on_several_lessons) {
    fresh_home();
    Run run = ODDLY_TYPED("skip\nskip\nskip\n", "practice", "--seed", "1");
    assert_has(run.out, "see `lesson typing-maths`, `lesson difference` and `lesson aliquot`");
}

TEST(a_game_beside_the_lesson_comes_before_an_installed_one) {
    scratch_file("chocolate.yaml",
                 "game: chocolate\nparams: {N: {default: 7}}\nbag: N\nmoves:\n- take: x\n");
    const char *lesson = scratch_file(
        "own.yaml",
        "lesson: own\ntitle: Own\ngame: chocolate\nsteps:\n- ask: Sum of {N}?\n  of: sum\n");
    fresh_home();
    Run run = ODDLY_TYPED("7\n", "lesson", lesson);
    assert_has(run.out, "Sum of 7?");
    assert_exit(run, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_found_at_its_place),
        cmocka_unit_test(lint_reports_every_finding_and_lesson_refuses_the_first),
        cmocka_unit_test(lint_plays_a_game_to_find_a_rule_with_no_meaning),
        cmocka_unit_test(new_files_work_and_never_overwrite),
        cmocka_unit_test(a_copied_lesson_still_finds_its_game),
        cmocka_unit_test(a_walk_is_tried_on_the_start_that_it_names),
        cmocka_unit_test(a_seed_repeats_a_practice_set),
        cmocka_unit_test(a_small_seed_draws_on_several_lessons),
        cmocka_unit_test(a_game_beside_the_lesson_comes_before_an_installed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
