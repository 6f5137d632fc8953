#include "support/run.h"

#include "base/text.h"
#include "base/unicode.h"

// What the main prompt prints for these lines, errors included.
static const char *at_prompt(const char *typed) {
    const char *input = scratch_file("typed", typed);
    Run run = run_shell(
        arena_format(test_arena(), "cd '%s' && oddly < '%s' 2>&1", scratch_path(""), input));
    assert_exit(run, 0);
    return run.out;
}

TEST(games_lists_what_is_installed) {
    Run run = ODDLY("games");
    assert_exit(run, 0);
    assert_has(run.out, "difference The difference game two N");
    assert_has(run.out, "mu The MU puzzle one I");
}

TEST(a_game_is_played_to_its_end) {
    Run run =
        ODDLY_TYPED("2 5\n2 4\n3 3\n1 4\n0 3\n", "play", "difference", "N=5", "--against", "human");
    assert_exit(run, 0);
    assert_has(run.out, "Bob 2 5 1 3 3 4 sum 11 odd down 4");
    assert_has(run.out, "There is no 2 on the board.");
    assert_has(run.out, "Alice wins.");
}

TEST(bad_usage_is_exit_2) {
    assert_exit(ODDLY("play"), 2);
    assert_exit(ODDLY("play", "diference"), 2);
    assert_exit(ODDLY("play", "difference", "N=1000000000000"), 2);
    assert_exit(ODDLY("play", "difference", "--as", "Carol"), 2);
    assert_exit(ODDLY("play", "difference", "--against", "clever"), 2);
    assert_exit(ODDLY("play", scratch_file("bad.yaml", "game: g\nbag: |3|\n")), 2);
}

TEST(a_rule_with_no_meaning_is_an_error) {
    const char *path =
        scratch_file("halves.yaml", "game: g\nbag: 1..3\nmoves:\n  - take: x\n    put: x/2\n");
    Run run = ODDLY_TYPED("2\n3\n", "play", path);
    assert_exit(run, 2);
    assert_has(run.err, "halves.yaml:4:5: The rules break down at the move `3` on the board 1 1 3");
}

TEST(too_many_moves_to_try_is_undecided) {
    const char *path = scratch_file("needle.yaml", "game: g\ncounters: {n: 10^12}\nmoves:\n"
                                                   "  - choose: k\n"
                                                   "    when: 0 < k < n and xor(k, n) = n\n"
                                                   "    set: {n: k}\n");
    Run run = ODDLY("play", path);
    assert_exit(run, 3);
    assert_has(run.err, "too many possible moves");
}

TEST(a_large_game_fits_the_screen_and_names_its_theorem) {
    Run run = ODDLY_TYPED("500 1000\nhint\nmoves\nboard\n", "play", "difference", "N=1000",
                          "--seed", "1");
    assert_exit(run, 0);
    assert_has(run.out, "proved theorem");
    assert_has(run.out, "Bob can force a win");
    StringList lines = text_lines(test_arena(), run.out);
    assert_true(lines.count < 45);
    for (size_t i = 0; i < lines.count; i++)
        assert_true(unicode_width(lines.items[i]) <= 80);
}

TEST(a_theorem_gives_the_reply_only_for_its_own_rules) {
    assert_has(ODDLY("play", "aliquot", "N=1000000000000", "--as", "second").out,
               "n = 999999999999");
    const char *out = at_prompt("solve aliquot\nrule winner stuck player\nplay N=1000000000000\n");
    assert_has(out, "guessing");
    assert_lacks(out, "using a proved theorem");
}

TEST(a_rule_is_changed_undone_and_redone) {
    const char *out = at_prompt("solve sum-minus-one N=3\nrule put xy\nsolve --json\nundo\n"
                                "solve --json\nredo\nrule put q\nsolve N=4 --json\n");
    const char *products = strstr(out, "[[6]]");
    assert_non_null(products);
    const char *sums = strstr(products, "[[4]]");
    assert_non_null(sums);
    assert_has(sums, "[[24]]");
}

TEST(the_old_proof_is_tried_again) {
    assert_has(
        at_prompt("solve aliquot\nrule when d divides n and 0 < d < n and (d > 1 or n is prime)\n"),
        "now breaks at line");
    assert_has(at_prompt("solve difference\nrule put max(x, y) - min(x, y)\n"), "still holds");
}

TEST(a_first_try_at_a_command_is_helped_along) {
    const char *out = at_prompt("table difference\nprove sum is odd\nrule take x, y, z\nsolve N=4\n"
                                "table nim-2\n");
    assert_has(out, "N 1 2 3 4 5 6 7 8 9 10 A A B B A A B B A A");
    assert_has(out, "Do you mean `always sum is odd`?");
    assert_has(at_prompt("table difference\nprove last is odd\n"), "Read as: finally last is odd");
    assert_has(out, "Use `sum` in its place");
    assert_has(out, "A\\B 0 1 2");
}

TEST(a_command_pauses_a_game) {
    const char *out =
        at_prompt("play difference N=4 --against human\n1 4\ngames\nsum\nwatch count\n"
                  "play\n2 3\n1 3\nundo\nquit\ncount\n");
    assert_has(out, "The MU puzzle");
    assert_has(out, "sum = 8, on the board 2 3 3");
    assert_has(out, "Bob wins");
    assert_has(out, "count = 2, on the board 1 3");
}

TEST(a_bare_term_or_claim_is_answered) {
    const char *out =
        at_prompt("2^70\nx + 1\nn(n + 1) is even\nsolve aliquot N=9\nn is even\nk^2 >= 0\n");
    assert_has(out, "1180591620717411303424");
    assert_has(out, "no single value");
    assert_has(out, "False on the board n = 9");
    assert_has(strstr(out, "k^2"), "Proved");
}

TEST(a_stray_word_is_not_read_as_a_product) {
    const char *out = at_prompt("yes\nqed\n");
    assert_has(out, "I do not know what `yes` means here");
    assert_has(out, "No proof is open");
    assert_lacks(out, "no single value");
    assert_has(at_prompt("x plus y\n"), "no single value");
    const char *race = scratch_file("race.yaml", "game: race\nparams: {goal: 5}\ncounters: {n: 0}\n"
                                                 "moves: [{when: n < goal, set: {n: n + 1}}]\n");
    assert_has(at_prompt(arena_format(test_arena(), "solve %s\ngoal + 1\n", race)), "goal + 1 = 6");
}

TEST(save_keeps_the_game_and_spares_other_files) {
    const char *precious = scratch_file("precious.yaml", "mine\n");
    const char *out = at_prompt(
        "solve difference\nrule put x + y\nwatch count\nsave precious.yaml\nsave adding\n");
    assert_has(out, "already exists");
    assert_string_equal(file_text(precious), "mine\n");
    assert_has(file_text(scratch_path("adding.yaml")), "watch: sum, count");
    assert_has(ODDLY("solve", scratch_path("adding.yaml"), "N=4", "--json").out, "[[10]]");
    at_prompt("solve mu --board 0\nsave precious.yaml --force\n");
    assert_has(file_text(precious), "game: precious");
}

TEST(a_proof_is_saved_with_the_rules_that_it_needs) {
    const char *out =
        at_prompt("solve difference\nrule put x + y\nprove always sum = initial(sum)\n"
                  "invariant: sum\nsum' = sum\nqed\nsave total.proof\nrule put x + y - 1\n");
    assert_has(out, "Your proof of `always sum = initial(sum)` now breaks");
    assert_exit(ODDLY("check", scratch_path("total.proof")), 0);
}

TEST(a_game_is_played_on_a_terminal) {
    Pty *pty = PTY("play", "nim-2", "A=2", "B=1");
    pty_expect(pty, "First>");
    pty_type(pty, "nonsense\003");
    pty_expect(pty, "First>");
    pty_type(pty, "ri\t\t\n");
    pty_expect(pty, "Second wins");
    pty_expect(pty, "`left 1` would have kept it");
    assert_int_equal(pty_finish(pty), 0);
    assert_true(pty_restored(pty));
}

TEST(a_command_pauses_a_proof) {
    const char *out = at_prompt("prove difference always sum == initial(sum) (mod 2)\nsum mod 2\n"
                                "wlog x > y\nwlog x >= y\ntable N=1..4\nprove\n"
                                "new sum = sum - 2y\nqed\nprove\n");
    assert_has(out, "`prove` on its own goes on with it");
    assert_has(strstr(out, "A A B B"), "wlog x >= y new sum = sum - 2y qed");
    assert_has(strstr(out, "Proved: always"), "Who can force a win");
}

TEST(a_question_in_english_is_pointed_to_help) {
    assert_has(at_prompt("what if the move were x + y - 1?\n"), "`help` has examples");
    assert_lacks(at_prompt("n +* 2\n"), "`help` has examples");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_lists_what_is_installed),
        cmocka_unit_test(a_game_is_played_to_its_end),
        cmocka_unit_test(bad_usage_is_exit_2),
        cmocka_unit_test(a_rule_with_no_meaning_is_an_error),
        cmocka_unit_test(too_many_moves_to_try_is_undecided),
        cmocka_unit_test(a_large_game_fits_the_screen_and_names_its_theorem),
        cmocka_unit_test(a_theorem_gives_the_reply_only_for_its_own_rules),
        cmocka_unit_test(a_rule_is_changed_undone_and_redone),
        cmocka_unit_test(the_old_proof_is_tried_again),
        cmocka_unit_test(a_first_try_at_a_command_is_helped_along),
        cmocka_unit_test(a_command_pauses_a_game),
        cmocka_unit_test(a_bare_term_or_claim_is_answered),
        cmocka_unit_test(a_stray_word_is_not_read_as_a_product),
        cmocka_unit_test(save_keeps_the_game_and_spares_other_files),
        cmocka_unit_test(a_proof_is_saved_with_the_rules_that_it_needs),
        cmocka_unit_test(a_game_is_played_on_a_terminal),
        cmocka_unit_test(a_command_pauses_a_proof),
        cmocka_unit_test(a_question_in_english_is_pointed_to_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
