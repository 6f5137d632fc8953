// A lesson as a learner meets it, with nothing saved.
#include "support/test.h"

#include "course/authoring/model.h"
#include "course/lesson/pace.h"
#include "course/lesson/session.h"

static const TerminalStyle STYLE = {.width = 80, .unicode = true};
static const char EVERY_STEP[] = "tests/fixtures/every-step.yaml";

static Session *session;

static const Lesson *load(const char *path) {
    Error error = {0};
    const Lesson *lesson = lesson_open(test_arena(), path, &error);
    if (!lesson)
        fail_msg("%s", error_describe(test_arena(), &error));
    return lesson;
}

static int close_session(void **state) {
    (void)state;
    if (session)
        session_close(session, &(View){.arena = test_arena()});
    session = NULL;
    return 0;
}

static const char *start_file(const char *path) {
    View view = {.arena = test_arena()};
    close_session(NULL);
    session = session_unsaved(load(path), 1, &view);
    return terminal_render(view.arena, &view, &STYLE);
}

static const char *start(const char *game, const char *steps) {
    return start_file(scratch_file(
        "session.yaml",
        arena_format(test_arena(), "lesson: t\ntitle: T\ngame: %s\nsteps:\n%s", game, steps)));
}

// The replies to some lines.
static const char *type(const char *lines) {
    View view = {.arena = test_arena()};
    StringList each = text_lines(view.arena, lines);
    for (size_t i = 0; i < each.count; i++)
        session_take(session, each.items[i], &view);
    return terminal_render(view.arena, &view, &STYLE);
}

static const Standing *standing(size_t number) {
    return work_standing(session_work(session), session_lesson(session)->steps.items[number - 1]);
}

TEST(control_words_and_unreadable_text_are_no_attempt) {
    start_file(EVERY_STEP);
    type("\nhelp\nundo\nrecap\nrules\ngoto\n???\nbanana\nnext\nagain");
    assert_has(type("idk"), "Hint 1 of 2: Which numbers go into 12?");
    assert_has(type("HINT"), "Hint 2 of 2");
    assert_has(type("hint"), "`skip` shows the answer");
    assert_int_equal(standing(3)->attempts, 0);
    assert_int_equal(standing(3)->hints, 2);
    assert_int_equal(standing(3)->status, STATUS_OPEN);
}

TEST(a_late_qed_is_no_answer_to_the_next_step) {
    start("none", "- {reflect: Why}\n");
    assert_has(type("qed"), "No proof is open");
    assert_false(session_is_finished(session));
    start("none", "- {choose: What ends a proof, options: [so, qed], answer: qed}\n");
    assert_has(type("qed"), "Right");
}

TEST(a_prediction_has_one_try_and_can_be_held_back) {
    start_file(EVERY_STEP);
    assert_lacks(type("goto 5"), "Second wins");
    const char *held = type("first\nrecap\nback\nsecond\n\n");
    assert_has(held, "just one try");
    assert_lacks(held, "Second wins");
    assert_lacks(held, "bad start");
    const char *revealed = type("A hunch.");
    assert_has(revealed, "Not this time. Second wins. Seven is a bad start.");
    assert_int_equal(standing(5)->status, STATUS_GUESSED_WRONG);
}

TEST(a_questions_own_moves_do_not_show_its_answer) {
    assert_lacks(start("aliquot", "- {predict: n?, with: {N: 40}, moves: [5], of: n}\n"), "35");
    assert_lacks(start("difference", "- {ask: Sum?, with: {N: 9}, moves: [1 2], of: sum}\n"), "43");
}

TEST(the_list_of_steps_gives_nothing_away) {
    start_file(EVERY_STEP);
    const char *list = type("goto");
    assert_has(list, "What may you subtract");
    assert_lacks(list, "never reaches 0");
    assert_has(type("goto 99"), "from 1 to 13");
    assert_has(type("goto positive"), "never reaches 0");
}

TEST(jumping_to_the_end_does_not_finish_a_lesson) {
    start("none", "- {ask: First, equals: 1}\n- {ask: Second, equals: 2}\n");
    assert_has(type("back"), "nothing to go back to");
    assert_has(type("goto 2\n2"), "An earlier step is still to do");
    assert_false(session_is_finished(session));
    assert_has(type("skip"), "You skipped step 1.");
    assert_true(session_is_finished(session));
    assert_false(session_goes_on(session));
}

TEST(a_skipped_step_can_be_done_later) {
    start("none", "- {ask: First, equals: 1}\n- {ask: Second, equals: 2}\n");
    assert_has(type("skip"), "The answer is `1`");
    assert_has(type("back\n1"), "Second");
    assert_int_equal(standing(1)->status, STATUS_RIGHT);
    assert_true(standing(1)->saw_answer);
}

TEST(options_are_chosen_by_letter_or_by_text) {
    static const char *const right[] = {
        "b", "(B)", "the odd numbers.", "b) The odd numbers", "the odd", "odd numbers"};
    for (size_t i = 0; i < COUNT_OF(right); i++) {
        start_file(EVERY_STEP);
        assert_has(type("goto 9\na"), "What about 2?");
        type("the\nz\nThe odd numbers or the squares");
        type(right[i]);
        assert_int_equal(standing(9)->status, STATUS_RIGHT);
        assert_int_equal(standing(9)->attempts, 2);
    }
}

TEST(a_number_picks_its_option_and_a_repeated_question_is_sent_back) {
    start("none", "- {choose: Which?, options: [Line 1., Line 2.], answer: Line 2.}\n"
                  "- {ask: What is the opposite of x > 5?, means: x <= 5}\n");
    assert_has(type("line"), "Do you mean (a) or (b)?");
    assert_has(type("2\nnot x > 5"), "the question again");
    type("x < 6");
    assert_true(session_is_finished(session));
}

TEST(a_lost_game_starts_again_until_it_is_won) {
    start_file(EVERY_STEP);
    assert_has(type("goto 4\n2"), "Have another go");
    assert_int_equal(standing(4)->status, STATUS_OPEN);
    assert_has(type("1\n1"), "Who wins from 7?");
    assert_int_equal(standing(4)->attempts, 2);
}

TEST(the_start_can_be_changed_and_the_game_played_again) {
    start("aliquot", "- {play: Play, with: {N: 9}}\n- {ask: Next, equals: 1}\n");
    assert_has(type("N = 20"), "n = 20");
    assert_has(type("N=0"), "at least 1");
    assert_has(type("N=1"), "over before you could move");
    assert_has(type("n=2\n1"), "Next");
    assert_has(type("again N=3"), "n = 3");
    assert_has(type("1"), "Next");
}

TEST(a_puzzle_with_no_end_is_left_with_done) {
    start("mu", "- play: Try it\n");
    assert_has(type("done"), "Try a move or two first");
    type("double\ndone");
    assert_true(session_is_finished(session));
}

TEST(the_learners_own_line_is_the_one_that_breaks) {
    start_file(EVERY_STEP);
    type("goto 11\nn - d >= 1\nso n' >= 1");
    const char *shown = type("when d divides n and 0 < d <= n and n > 0\ndone");
    assert_has(shown, "your proof");
    assert_has(shown, ">> n - d >= 1");
    start_file(EVERY_STEP);
    assert_has(type("goto 11\nskip\nskip"), ">> d < n");
}

static const char INVENTING[] = "- {invent: Change it, id: mine, model: [put x + y + 3]}\n"
                                "- {ask: What is left?, game: mine, of: finally last}\n"
                                "- prove: Its secret\n  game: mine\n  theorem: ___\n  model: |\n"
                                "    theorem: always sum + 3count = initial(sum + 3count)\n"
                                "    invariant: sum + 3count\n    move:\n    sum' = sum + 3\n"
                                "    count' = count - 1\n    so sum' + 3count' = sum + 3count\n"
                                "    qed\n";

TEST(later_steps_use_the_invented_game) {
    start("difference", INVENTING);
    assert_has(type("done"), "still the old ones");
    assert_has(type("when x > 100\ndone"), "no move can be made");
    assert_has(type("undo\nput x + y\ndone\nrules\n6"), "take x, y put x + y");
    assert_int_equal(standing(2)->status, STATUS_RIGHT);
    type("goto 1\nxy + 1\ndone");
    assert_int_equal(standing(2)->status, STATUS_OPEN);
    start("difference", INVENTING);
    type("skip\n12");
    assert_int_equal(standing(2)->status, STATUS_RIGHT);
}

TEST(a_theorem_of_their_own_must_say_something_true) {
    start("difference", INVENTING);
    type("put x + y\ndone\n6");
    assert_has(type("always 1 = 1"), "no secret");
    assert_has(type("always count >= 1"), "no secret");
    assert_has(type("finally count = 1"), "no secret");
    assert_has(type("always sum is even"), "not true");
    assert_has(type("Alice wins iff N is odd"), "not true");
    assert_has(type("Alice wins exactly when N is odd"), "not true");
    assert_has(type("Alice wins when 1 = 2"), "hardly any games");
    assert_has(type("Alice wins if N < 0"), "hardly any games");
    type("always sum = initial(sum)\nsum\nsum' = sum - x - y + (x + y)\nso sum' = sum");
    assert_int_equal(standing(3)->status, STATUS_RIGHT);
}

static const char SEEKING[] =
    "- {invent: Change it, id: mine, model: [put x + y + 3]}\n"
    "- {ask: What stays?, game: mine, find: invariant, model: sum mod 3}\n"
    "- prove: Its secret\n  game: mine\n  theorem: ___\n"
    "  hints: ['theorem: Say what stays.', 'move: Add up.']\n"
    "  model: |\n    theorem: always sum mod 3 = initial(sum mod 3)\n"
    "    invariant: sum mod 3\n    move:\n    sum' = sum + 3\n    qed\n";

TEST(answers_and_hints_are_about_the_invented_game) {
    start("difference", SEEKING);
    assert_has(type("put x + y - 7\ndone\nskip"), "One answer is `sum - 7count`");
    assert_has(type("hint"), "Hint: Say what stays.");
    assert_has(type("hint"), "try `always sum - 7count = initial(sum - 7count)`");
    assert_has(type("Alice wins iff N mod 4 < 2\nhint\nhint"), "try `sum - 7count");
    start("difference", SEEKING);
    assert_has(type("put xy + 1\ndone\nskip"), "no simple secret");
    assert_has(type("hint\nhint"), "no simple secret");
}

TEST(the_ending_tells_what_was_learnt) {
    Findings findings = {0};
    StringList lines = model_lines(test_arena(), load(EVERY_STEP), 1, &findings);
    assert_int_equal(findings.count, 0);
    start_file(EVERY_STEP);
    const char *shown = type(text_join(test_arena(), &lines, "\n"));
    assert_has(shown, "What you learnt: - Odd numbers lose.");
    assert_has(shown, "Your predictions: 1 of 1 right.");
    assert_true(session_is_finished(session));
}

TEST(tab_offers_moves_and_words_but_no_answers) {
    StringList lines = {0};
    start_file(EVERY_STEP);
    session_complete(session, test_arena(), &lines);
    assert_true(strings_contain(&lines, "recap"));
    assert_false(strings_contain(&lines, "2"));
    type("goto 4");
    session_complete(session, test_arena(), &lines);
    assert_true(strings_contain(&lines, "2"));
}

TEST(nothing_scrolls_off_the_screen_unread) {
    View view = {.arena = test_arena()};
    Text tall = {.arena = view.arena};
    text_repeat(&tall, "a line\n", 50);
    for (size_t i = 0; i < 30; i++) {
        view_gap(&view);
        view_say(&view, TONE_PLAIN, "%0*d", 100, 0);
    }
    view_lines(&view, TONE_PLAIN, "%s", text_string(&tall));
    size_t total = text_lines(view.arena, terminal_render(view.arena, &view, &STYLE)).count;
    pace_view(&view, &STYLE, 24);
    assert_int_equal(text_lines(view.arena, terminal_render(view.arena, &view, &STYLE)).count,
                     total);
    for (size_t from = 0, to = 0; to <= view.blocks.count; to++) {
        if (to == view.blocks.count || view.blocks.items[to].kind == BLOCK_PAUSE) {
            View screen = {view.arena, {view.blocks.items + from, to - from, 0}};
            assert_true(text_lines(view.arena, terminal_render(view.arena, &screen, &STYLE)).count <
                        24);
            from = to + 1;
        }
    }
}

TEST(a_seed_varies_the_numbers_and_the_text_together) {
    const Step *step = load(EVERY_STEP)->steps.items[4];
    StringList texts = {0};
    for (uint64_t seed = 0; seed < 10; seed++) {
        Error error;
        const Stage *stage =
            stage_open(test_arena(), step, &(StageOptions){.varied = true, .seed = seed}, &error);
        assert_non_null(stage);
        int64_t n = integer_get(stage->board.values[0]);
        assert_true(n >= 5 && n <= 30);
        assert_string_equal(stage->text,
                            arena_format(test_arena(), "Who wins from %" PRId64 "?", n));
        if (!strings_contain(&texts, stage->text))
            LIST_PUSH(test_arena(), &texts, stage->text);
    }
    assert_true(texts.count > 3);
}

TEST(a_move_may_be_named_like_a_control_word) {
    scratch_file("frog.yaml", "game: frog\ncounters: {p: 0}\ngoal: p = 2\nmoves:\n"
                              "- {name: skip, when: p < 9, set: {p: p + 6}}\n"
                              "- {name: back, when: p > 3, set: {p: p - 4}}\n");
    start("frog.yaml", "- {play: Hop, until: win}\n- {ask: Which?, of: legal moves}\n- {play: "
                       "More}\n- {reflect: Why?}\n");
    assert_has(type("help"), "`skip step`");
    type("skip\nback\nskip\nskip step");
    assert_int_equal(standing(1)->status, STATUS_DONE);
    assert_int_equal(standing(2)->status, STATUS_RIGHT);
    assert_int_equal(standing(3)->status, STATUS_SKIPPED);
    assert_has(type("back"), "More");
}

TEST(a_sum_in_words_is_not_answered_by_the_same_sum_in_signs) {
    start("none", "- {ask: What is 6 times 7?, equals: 42}\n- {ask: Halve n(n + 1) for this n., "
                  "equals: n(n + 1)/2}\n");
    assert_has(type("6*7"), "not worked out");
    assert_has(type("6 × 7"), "not worked out");
    assert_has(type("42\nb"), "You can use n.");
}

TEST(answers_in_whole_phrases_are_read) {
    start("difference", "- {ask: When does Alice win?, means: N mod 4 = 1}\n"
                        "- {choose: Does it matter?, options: [Yes, No], answer: No}\n"
                        "- {ask: The sum?, with: {N: 100}, of: sum}\n"
                        "- {ask: A large one?, such-that: k > 999}\n");
    type("Bob wins when N mod 4 = 1");
    assert_int_equal(standing(1)->attempts, 0);
    type("Alice wins if N = 4k + 1\nyep\nnope");
    assert_int_equal(standing(2)->attempts, 2);
    assert_has(type("5,050"), "`5050`");
    assert_has(type("5050\n1,000"), "`1000`");
    type("1000");
    assert_true(session_is_finished(session));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_words_and_unreadable_text_are_no_attempt),
        cmocka_unit_test(a_late_qed_is_no_answer_to_the_next_step),
        cmocka_unit_test(a_prediction_has_one_try_and_can_be_held_back),
        cmocka_unit_test(a_questions_own_moves_do_not_show_its_answer),
        cmocka_unit_test(the_list_of_steps_gives_nothing_away),
        cmocka_unit_test(jumping_to_the_end_does_not_finish_a_lesson),
        cmocka_unit_test(a_skipped_step_can_be_done_later),
        cmocka_unit_test(options_are_chosen_by_letter_or_by_text),
        cmocka_unit_test(a_number_picks_its_option_and_a_repeated_question_is_sent_back),
        cmocka_unit_test(a_lost_game_starts_again_until_it_is_won),
        cmocka_unit_test(the_start_can_be_changed_and_the_game_played_again),
        cmocka_unit_test(a_puzzle_with_no_end_is_left_with_done),
        cmocka_unit_test(the_learners_own_line_is_the_one_that_breaks),
        cmocka_unit_test(later_steps_use_the_invented_game),
        cmocka_unit_test(a_theorem_of_their_own_must_say_something_true),
        cmocka_unit_test(answers_and_hints_are_about_the_invented_game),
        cmocka_unit_test(the_ending_tells_what_was_learnt),
        cmocka_unit_test(tab_offers_moves_and_words_but_no_answers),
        cmocka_unit_test(nothing_scrolls_off_the_screen_unread),
        cmocka_unit_test(a_seed_varies_the_numbers_and_the_text_together),
        cmocka_unit_test(a_move_may_be_named_like_a_control_word),
        cmocka_unit_test(a_sum_in_words_is_not_answered_by_the_same_sum_in_signs),
        cmocka_unit_test(answers_in_whole_phrases_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, close_session);
}
