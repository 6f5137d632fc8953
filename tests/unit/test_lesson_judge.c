// Answers are judged by meaning, as pupils type them.
#include "support/test.h"

#include "course/lesson/lesson.h"
#include "course/step/question.h"

static const Question *open_question(const char *game, const char *keys) {
    Arena *arena = test_arena();
    const char *text = arena_format(arena,
                                    "lesson: t\ntitle: T\ngame: %s\nsteps:\n"
                                    "- ask: Is it 15 - 4 for x and y, in 23 moves?\n%s\n",
                                    game, keys);
    Error error = {0};
    const Lesson *lesson = lesson_open(arena, scratch_file("judged.yaml", text), &error);
    const Stage *stage = lesson ? stage_open(arena, lesson->steps.items[0], NULL, &error) : NULL;
    const Question *question = stage ? question_open(arena, stage, &error) : NULL;
    if (!question)
        fail_msg("%s", error_describe(arena, &error));
    return question;
}

// `answers` has a semicolon and a space between them.
static void expect(const Question *question, Ruled ruled, const char *answers) {
    while (*answers) {
        const char *end = strstr(answers, "; ");
        size_t length = end ? (size_t)(end - answers) : strlen(answers);
        const char *typed = arena_slice(test_arena(), answers, length);
        Ruling ruling = question_judge(test_arena(), question, typed);
        if (ruling.ruled != ruled) {
            fail_msg("\"%s\" was ruled %d, not %d: %s", typed, ruling.ruled, ruled,
                     ruling.error   ? ruling.error->cause
                     : ruling.reply ? ruling.reply
                                    : "");
        }
        assert_true(ruled == RULED_RIGHT || ruling.reply || ruling.error);
        assert_true(ruled == RULED_NO_ATTEMPT || ruling.meaning);
        answers += length + (end ? 2 : 0);
    }
}

static const char *reply(const Question *question, const char *typed) {
    const char *text = question_judge(test_arena(), question, typed).reply;
    assert_non_null(text);
    return text;
}

TEST(a_winner_is_named_in_many_ways) {
    const Question *question = open_question("difference", "  with: {N: 3}\n  of: winner");
    expect(question, RULED_RIGHT,
           "bob; Bob wins; BOB!; the first player; I think Bob will win; even; b; Alice loses; "
           "player 1; bob because the sum is even; not alice; Ｂｏｂ");
    expect(question, RULED_WRONG,
           "alice; the second player; odd; it depends; Depends on the moves; draw; bob cannot win");
    expect(question, RULED_NO_ATTEMPT, " ; hint; bob or alice; alise; me; 3; yes; idk");
    assert_has(reply(question, "alise"), "Did you mean `Alice`");
    assert_lacks(reply(question, "it depends"), "Bob");
}

TEST(the_winner_is_for_the_board_after_the_moves) {
    expect(open_question("aliquot", "  with: {N: 12}\n  moves: [2]\n  of: winner"), RULED_RIGHT,
           "second; Second wins; player two");
}

TEST(a_proof_answers_where_search_cannot) {
    const Truth *truth =
        question_truth(open_question("difference", "  with: {N: 1001}\n  of: winner"));
    assert_string_equal(truth->answer, "Alice");
    assert_has(truth->sentence, "checked proof");
    truth = question_truth(open_question("difference", "  with: {N: 10000000003}\n  of: winner"));
    assert_string_equal(truth->answer, "Bob");
    truth =
        question_truth(open_question("difference", "  with: {N: 41}\n  of: finally last is odd"));
    assert_string_equal(truth->answer, "odd");
    assert_true(truth->from_proof);
    assert_false(question_truth(open_question("difference", "  of: winner"))->from_proof);
}

TEST(a_puzzle_is_won_by_reaching_its_goal) {
    const Question *question = open_question("chameleons", "  of: winner");
    expect(question, RULED_RIGHT, "no; No.; impossible; it can't be done; it’s impossible");
    expect(question, RULED_WRONG, "yes; possible; it depends");
    question = open_question("cups", "  with: {board: 0 6}\n  of: winner");
    assert_has(question_truth(question)->sentence, "`0` 3 times.");
}

TEST(values_and_claims_about_a_board) {
    const Question *sum = open_question("difference", "  with: {N: 5}\n  moves: [2 5]\n  of: sum");
    expect(sum, RULED_RIGHT, "11; eleven; sum = 11; 22/2; it's 11; 11 moves; １１");
    expect(sum, RULED_WRONG, "15; -11; 23/2");
    expect(sum, RULED_NO_ATTEMPT, "sum; 15 - 4; odd; 11 or 12; 1/0; 11 bananas");
    assert_lacks(reply(sum, "15"), "11");
    const Question *odd = open_question("difference", "  with: {N: 5}\n  of: sum is even");
    expect(odd, RULED_RIGHT, "no; odd; false; the sum is odd; not even");
    expect(odd, RULED_WRONG, "yes; even; y");
    expect(open_question("none", "  with: {n: 17}\n  of: n mod 2"), RULED_RIGHT, "1; odd");
}

TEST(endings_are_the_same_in_every_play_or_it_depends) {
    const Question *last = open_question("difference", "  with: {N: 4}\n  of: finally last");
    expect(last, RULED_RIGHT, "it depends");
    expect(last, RULED_WRONG, "0; 2");
    const Question *even = open_question("difference", "  with: {N: 4}\n  of: finally last is odd");
    expect(even, RULED_RIGHT, "even; no");
    expect(even, RULED_WRONG, "odd; it depends");
    expect(open_question("difference", "  with: {N: 5}\n  of: finally moves"), RULED_RIGHT, "4");
    expect(open_question("aliquot", "  with: {N: 6}\n  of: finally moves"), RULED_RIGHT, "depends");
}

TEST(sets_come_in_any_order) {
    const Question *finals = open_question("difference", "  with: {N: 4}\n  of: finals");
    expect(finals, RULED_RIGHT,
           "4 0 2; 0, 2 and 4; {2,4,0}; [0 2 4]; 0 or 2 or 4; 0 2 2 4; 00 2 4");
    expect(finals, RULED_WRONG, "0 2; 0 1 2 4; none");
    expect(finals, RULED_NO_ATTEMPT, "even numbers; ,");
    assert_has(reply(finals, "0 1 2"), "No play ends on 1");
    assert_lacks(reply(finals, "0 2"), "4");
    expect(open_question("levelling", "  with: {board: 1 2 3 4}\n  of: finals"), RULED_RIGHT,
           "2 2 3 3; (3, 2, 3, 2)");
}

TEST(moves_are_sets_too) {
    const Question *parts = open_question("aliquot", "  with: {N: 12}\n  of: legal moves");
    expect(parts, RULED_RIGHT, "1 2 3 4 6; 6, 4, 3, 2 and 1");
    expect(parts, RULED_WRONG, "1 2 3 4 6 12; 2 3 4 6; 5; none");
    assert_lacks(reply(parts, "5"), "6");
    const Question *one = open_question("aliquot", "  with: {N: 1}\n  of: legal moves");
    expect(one, RULED_RIGHT, "none; {}; nothing; there are none");
    expect(one, RULED_WRONG, "1; 0");
    expect(open_question("difference", "  of: legal moves"), RULED_RIGHT,
           "1 2, 1 3, 2 3; (3,2) (2,1) (1,3)");
    const Question *winning = open_question("aliquot", "  with: {N: 12}\n  of: winning moves");
    expect(winning, RULED_RIGHT, "3 1; d = 1, d = 3");
    assert_has(reply(winning, "1 2 3"), "`2` is allowed");
}

TEST(equal_terms_pass_and_unfinished_ones_are_sent_back) {
    const Question *question = open_question("difference", "  given: x >= y\n  equals: 2y");
    expect(question, RULED_RIGHT,
           "2y; 2Y; y + y; y*2; 2 min(x, y); twice y; 2×y; x + y - (x - y) = 2y; by 2y; "
           "twice the smaller one");
    expect(question, RULED_WRONG, "0; 2x; x - y; 4");
    expect(question, RULED_NO_ATTEMPT,
           "x + y - (x - y); x + y - |x - y|; sum - sum'; 2y +; idk; skip; 2y/0; it depends");
    expect(open_question("chocolate", "  equals: N - 1"), RULED_RIGHT,
           "n - 1; it drops by N - 1; one less than N");
    expect(open_question("none", "  equals: 4"), RULED_NO_ATTEMPT, "the thing divided by 4");
    const Question *gap = open_question("none", "  equals: 2n + 1");
    expect(gap, RULED_NO_ATTEMPT, "(n+1)^2 - n^2");
    expect(gap, RULED_RIGHT, "n + (n + 1); 2(n + 1) - 1");
    expect(open_question("none", "  equals: n(n+1)/2"), RULED_RIGHT, "n^2/2 + n/2; (n^2 + n)/2");
    expect(open_question("none", "  equals: 11"), RULED_NO_ATTEMPT, "15 - 4");
    assert_lacks(reply(open_question("none", "  equals: 11"), "x"), "11");
    expect(open_question("none", "  with: {n: 4}\n  equals: n^2"), RULED_RIGHT, "16; sixteen");
}

TEST(mistakes_are_matched_by_meaning) {
    const Question *question = open_question(
        "none", "  equals: 2y\n  mistakes:\n  - {answer: x - y, say: That is the new number.}\n"
                "  - {answer: lots, say: How many?}");
    assert_has(reply(question, "-y + x"), "the new number");
    assert_has(reply(question, "Lots!"), "How many?");
    assert_lacks(reply(question, "x + y"), "the new number");
}

TEST(claims_that_mean_the_same_pass) {
    const Question *question =
        open_question("difference", "  given: N >= 1\n  means: N mod 4 = 1 or N mod 4 = 2");
    expect(question, RULED_RIGHT,
           "N = 4k+1 or N = 4k+2; n = 4k+1 or n = 4k+2; "
           "N mod 4 = 2 or N mod 4 = 1; (N - 1) mod 4 < 2; "
           "N = 4a + 1 or N = 4b - 2; when N mod 4 = 1 or N mod 4 = 2");
    expect(question, RULED_WRONG, "N is odd; odd; N = 4k + 1; N > 0; 4k + 1");
    expect(question, RULED_NO_ATTEMPT,
           "1, 2, 5, 6; 1 = 1; k = k; N mod 4 = 1 or 2; idk; N; N(N+1)/2");
    assert_has(reply(question, "N is odd"), "N = 3");
}

TEST(any_values_that_fit_pass) {
    const Question *pair = open_question("none", "  such-that: xy = 12 and x > y");
    expect(pair, RULED_RIGHT, "4 3; x = 6, y = 2; y=1 x=12; (-3, -4); x = 4 and y = 3");
    expect(pair, RULED_WRONG, "3 4; x = 2, y = 6");
    expect(pair, RULED_NO_ATTEMPT, "4; 4 3 2; x = 4, x = 3; a = 4, b = 3");
    assert_has(reply(open_question("none", "  such-that: x mod 4 = 23"), "6"), "is 2");
    assert_lacks(reply(open_question("none", "  such-that: x mod 7 = 0"), "6"), "7");
    expect(pair, RULED_RIGHT, question_truth(pair)->answer);
    expect(open_question("aliquot", "  with: {N: 12}\n  such-that: d divides n and 4 < d < n"),
           RULED_RIGHT, "6; d = 6; 2*3");
    const Question *start = open_question("difference", "  such-that: Alice wins and N > 100");
    expect(start, RULED_RIGHT, "101; N = 1002");
    expect(start, RULED_WRONG, "5; 103");
}

TEST(a_board_of_their_own_is_judged_by_who_wins) {
    const Question *question =
        open_question("difference", "  find: board\n  such-that: Alice wins\n  given: count >= 3");
    expect(question, RULED_RIGHT,
           "2 4 7; 1, 1, 1; 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 101");
    expect(question, RULED_WRONG,
           "2 4 6; 1 2; 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 100");
    expect(question, RULED_NO_ATTEMPT, "odd ones");
    expect(question, RULED_RIGHT, question_truth(question)->answer);
}

TEST(any_real_invariant_passes) {
    const Question *question = open_question("difference", "  find: invariant");
    expect(question, RULED_RIGHT, "sum mod 2; the parity of the sum; sum is odd; (sum + 1) mod 2");
    expect(question, RULED_WRONG, "sum; count; sum mod 3; 7; N; sum - sum; count >= 1; last");
    expect(question, RULED_NO_ATTEMPT, "initial(sum); count + moves; the total thing");
    assert_has(reply(question, "count"), "becomes");
    expect(open_question("chameleons", "  find: invariant"), RULED_RIGHT,
           "(a - b) mod 3; a + b + c");
}

TEST(an_invariant_is_compared_on_boards_that_meet_a_rare_given) {
    const Question *question =
        open_question("chameleons", "  find: invariant\n  given: a + b + c = 45");
    expect(question, RULED_RIGHT, "(a - b) mod 3; (b - c) mod 3");
    expect(question, RULED_WRONG, "a + b + c; 45; a - b");
}

TEST(a_pattern_in_small_games_is_not_yet_an_invariant) {
    expect(open_question("difference", "  find: invariant"), RULED_NO_ATTEMPT,
           "sum mod 2 + sum div 100000");
}

TEST(decreasing_quantities_and_losing_boards) {
    const Question *falls = open_question("aliquot", "  find: decreasing");
    expect(falls, RULED_RIGHT, "n; 2n + 1");
    expect(falls, RULED_WRONG, "-n; n - 100; 3; n mod 2");
    const Question *losing = open_question("aliquot", "  find: losing");
    expect(losing, RULED_RIGHT, "n is odd; n = 2k + 1; n mod 2 = 1; odd numbers");
    expect(losing, RULED_WRONG,
           "one more than a multiple of 4; multiples of 4; n is prime; n = 4k + 1; n = 1; n is odd "
           "and n < 50");
}

TEST(a_board_is_named_with_the_parameters_that_decide_it) {
    const char *race = scratch_file("race.yaml", "game: race\ntitle: Race\nrules: Reach T.\n"
                                                 "params: {T: {default: 4, min: 0}}\n"
                                                 "counters: {t: 0}\nplayers: [Ann, Ben]\n"
                                                 "moves: [{when: t < T, set: {t: t + 1}}]\n"
                                                 "winner: last mover\n");
    assert_has(reply(open_question(race, "  find: losing"), "t is even"), "t = 0, with T = 1");
}

TEST(accents_and_reasons_do_not_hide_an_answer) {
    scratch_file(
        "named.yaml",
        "game: named\nbag: 1\nplayers: [Zoë, Émile]\nmoves:\n- take: x\nwinner: last mover\n");
    const Question *winner = open_question("named.yaml", "  of: winner");
    expect(winner, RULED_RIGHT, "Zoë; zoe; ZOË wins; emile loses");
    expect(winner, RULED_WRONG, "émile; Emile");
    const Question *prime = open_question("none", "  of: 91 is prime");
    expect(prime, RULED_RIGHT, "no, 7*13; No, it is 7 times 13.; no, it isn't");
    expect(prime, RULED_WRONG, "yes, nothing goes into it");
    expect(prime, RULED_NO_ATTEMPT, "no, wait, yes; yes, no; no, or maybe it is");
    expect(open_question("none", "  of: 91 is odd"), RULED_WRONG, "yes, even");
}

TEST(a_change_may_be_told_in_the_words_of_the_screen) {
    expect(open_question("difference", "  given: x >= y\n  equals: 2y"), RULED_RIGHT,
           "down 2y; 2y each time; it drops by 2y every move");
    const Question *count = open_question("difference", "  with: {N: 5}\n  equals: count");
    expect(count, RULED_RIGHT, "5");
    expect(count, RULED_NO_ATTEMPT, "count");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_winner_is_named_in_many_ways),
        cmocka_unit_test(the_winner_is_for_the_board_after_the_moves),
        cmocka_unit_test(a_proof_answers_where_search_cannot),
        cmocka_unit_test(a_puzzle_is_won_by_reaching_its_goal),
        cmocka_unit_test(values_and_claims_about_a_board),
        cmocka_unit_test(endings_are_the_same_in_every_play_or_it_depends),
        cmocka_unit_test(sets_come_in_any_order),
        cmocka_unit_test(moves_are_sets_too),
        cmocka_unit_test(equal_terms_pass_and_unfinished_ones_are_sent_back),
        cmocka_unit_test(mistakes_are_matched_by_meaning),
        cmocka_unit_test(claims_that_mean_the_same_pass),
        cmocka_unit_test(any_values_that_fit_pass),
        cmocka_unit_test(a_board_of_their_own_is_judged_by_who_wins),
        cmocka_unit_test(any_real_invariant_passes),
        cmocka_unit_test(an_invariant_is_compared_on_boards_that_meet_a_rare_given),
        cmocka_unit_test(a_pattern_in_small_games_is_not_yet_an_invariant),
        cmocka_unit_test(decreasing_quantities_and_losing_boards),
        cmocka_unit_test(a_board_is_named_with_the_parameters_that_decide_it),
        cmocka_unit_test(accents_and_reasons_do_not_hide_an_answer),
        cmocka_unit_test(a_change_may_be_told_in_the_words_of_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
