#include "support/limit_inputs.h"

#include "base/text.h"

#define GAME(id) arena_format(test_arena(), "tests/cases/games/%s.yaml", id)

static Run run_case(const char *name, int size, const char *command) {
    for (size_t i = 0; i < LIMIT_CASE_COUNT; i++)
        if (same_text(LIMIT_CASES[i].name, name))
            limit_commands(&LIMIT_CASES[i], size);
    return run_shell(arena_format(test_arena(), "cd '%s' && oddly %s", scratch_path("."), command));
}

TEST(the_inputs_of_the_benchmark_are_answered_at_a_small_size) {
    static const char *const COMMANDS[] = {"check it.proof", "lint lesson.yaml"};
    for (size_t i = 0; i < LIMIT_CASE_COUNT; i++)
        for (size_t j = 0; j < COUNT_OF(COMMANDS); j++) {
            const Run run = run_case(LIMIT_CASES[i].name, 2, COMMANDS[j]);
            assert_true(run.status == 0 || run.status == 1 || run.status == 3);
        }
}

TEST(a_long_list_of_invariants_is_proved) {
    assert_exit(run_case("headings", 199, "check it.proof"), 0);
}

TEST(a_proof_about_hundreds_of_counters_names_its_budget) {
    const Run run = run_case("counters", 199, "check it.proof");
    assert_exit(run, 3);
    assert_has(arena_format(test_arena(), "%s%s", run.out, run.err), "budget");
    const char *proof = scratch_file("one.proof", "game game.yaml\ntheorem: always qaaa <= 1\n"
                                                  "invariant: qaaa <= 1\nqed\n");
    assert_exit(ODDLY("check", proof), 0);
}

TEST(a_total_is_found_among_many_counters) {
    const Run run = run_case("ring of counters", 199, "discover game.yaml --json");
    assert_has(run.out, "qaaa + qaab + qaac");
    assert_has(run.out, "qahp + qahq)\", \"proved\": true");
}

TEST(a_long_sum_keeps_its_signs_and_fractions) {
    Text sum = {.arena = test_arena()};
    for (int i = 1; i <= 40; i++)
        text_format(&sum, " %c %d*x/2", i % 2 ? '+' : '-', i);
    assert_exit(ODDLY("claim", arena_format(test_arena(), "y%s = y - 10x", text_string(&sum))), 0);
    assert_exit(ODDLY("claim", arena_format(test_arena(), "y%s = y + 10x", text_string(&sum))), 1);
}

TEST(large_weights_and_large_moduli_are_found) {
    const char *game =
        scratch_file("heavy.yaml", "game: heavy\ncounters: {a: 0, b: 0, c: 0}\n"
                                   "moves:\n- {name: x, set: {a: a + 101, b: b - 37}}\n"
                                   "- {name: y, set: {c: c + 1009}}\n");
    const Run run = ODDLY("discover", game, "--json");
    assert_has(run.out, "37a + 101b = initial(37a + 101b)\", \"proved\": true");
    assert_has(run.out, "c == initial(c) (mod 1009)\", \"proved\": true");
}

TEST(no_theorem_is_empty_and_no_guess_is_refuted_by_a_small_search) {
    assert_has(ODDLY("discover", GAME("wythoff"), "--json").out, "\"theorem\": null");
    const char *game = scratch_file("rare.yaml", "game: rare\ncounters: {n: 0}\nmoves:\n"
                                                 "- {name: two, set: {n: n + 2}}\n"
                                                 "- {name: one, when: n = 60, set: {n: n + 1}}\n");
    assert_lacks(ODDLY("discover", game, "--json").out, "mod 2");
}

TEST(solve_answers_an_endless_puzzle_from_a_theorem) {
    Run run = ODDLY("solve", GAME("dragon"), "--json");
    assert_exit(run, 0);
    assert_has(run.out, "\"goal_reachable\": false, \"by_theorem\": true, "
                        "\"theorem\": \"never H = 100 and h = 0\"");
    run = ODDLY("solve", GAME("mu"));
    assert_exit(run, 0);
    assert_has(run.out, "The goal cannot be reached.");
    run = ODDLY("solve", GAME("mu"), "--reach", "i = 6", "--json");
    assert_has(run.out, "\"reachable\": false, \"by_theorem\": true");
}

TEST(a_theorem_about_other_starts_is_no_answer) {
    assert_has(ODDLY("solve", GAME("mu"), "I=3", "--json").out, "\"goal_reachable\": true");
    assert_has(ODDLY("solve", GAME("mu"), "--board", "6", "--json").out,
               "\"goal_reachable\": true");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_inputs_of_the_benchmark_are_answered_at_a_small_size),
        cmocka_unit_test(a_long_list_of_invariants_is_proved),
        cmocka_unit_test(a_proof_about_hundreds_of_counters_names_its_budget),
        cmocka_unit_test(a_total_is_found_among_many_counters),
        cmocka_unit_test(a_long_sum_keeps_its_signs_and_fractions),
        cmocka_unit_test(large_weights_and_large_moduli_are_found),
        cmocka_unit_test(no_theorem_is_empty_and_no_guess_is_refuted_by_a_small_search),
        cmocka_unit_test(solve_answers_an_endless_puzzle_from_a_theorem),
        cmocka_unit_test(a_theorem_about_other_starts_is_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
