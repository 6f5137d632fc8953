// A learner's questions get an answer at every prompt, and cost nothing.
#include "support/run.h"

#include "base/text.h"
#include "course/glossary/answering.h"

static const char DIVISOR[] = "goes into it exactly";

static const char *lines(const char *first, const char *second) {
    return arena_format(test_arena(), "%s\n%s\n", first, second);
}

TEST(a_word_is_explained_at_every_prompt) {
    static const char *const COMMANDS[] = {"oddly",
                                           "oddly play aliquot",
                                           "oddly prove 'n^2 + n is even'",
                                           "oddly lesson aliquot",
                                           "oddly practice aliquot --seed 1",
                                           "oddly present aliquot",
                                           "oddly challenge lift"};
    fresh_home();
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *out =
            run_shell(arena_format(test_arena(), "echo 'whats a divisor' | %s", COMMANDS[i])).out;
        assert_has(out, DIVISOR);
        assert_has(out, "Example: The divisors of 15");
    }
    const char *played =
        ODDLY_TYPED("what are the dots\nis b1 c2 allowed\n", "play", "cut-corners").out;
    assert_has(played, "means empty");
    assert_has(played, "That is not allowed.");
    assert_has(ODDLY("glossary", "factors").out, DIVISOR);
    assert_exit(ODDLY("glossary", "wombat"), 2);
}

TEST(questions_are_read_however_they_are_worded) {
    const Rows rows = tsv_rows("tests/cases/questions.tsv");
    for (size_t i = 0; i < rows.count; i++) {
        const char *const *row = rows.items[i].items;
        fresh_home();
        const char *out = ODDLY_TYPED(lines(arena_format(test_arena(), "goto %s", row[1]), row[2]),
                                      "lesson", row[0])
                              .out;
        assert_has(strstr(out, arena_format(test_arena(), "> %s", row[2])), row[3]);
    }
}

TEST(a_question_costs_no_attempt_and_no_hint) {
    fresh_home();
    ODDLY_TYPED("whats a divisor\nwhat do i do\nglossary\n1 2 3 4 6\n", "lesson", "aliquot");
    const char *out = run_shell("oddly hand-in --name A | oddly grade /dev/stdin").out;
    assert_has(out, "A,aliquot,1,ask,right,1,0,1 2 3 4 6,");
    assert_has(out, "/dev/stdin,unaided,");
}

TEST(why_gives_the_reasoning_only_once_the_answer_is_known) {
    fresh_home();
    assert_lacks(ODDLY_TYPED("goto from-4\nwhy\n", "lesson", "aliquot").out, "Leave your opponent");
    assert_has(ODDLY_TYPED("1\nwhy?\n", "lesson", "aliquot").out,
               "To see why: Subtracting 1 leaves 3");
}

TEST(what_is_left_may_begin_a_line_of_a_proof) {
    fresh_home();
    const char *typed =
        "goto odd-takes\nn is even\nn = 0\n0 is even\nk is odd\nso whats left is odd\n";
    assert_has(ODDLY_TYPED(typed, "lesson", "stones").out, "Read as: n' is odd");
}

TEST(what_is_left_to_do_is_named) {
    fresh_home();
    const char *replies = "goto it-works\nn mod 4 = 1\nn = 0\nn mod 4 != 1\nn' = n - k and 1 <= k "
                          "<= 3\nn' mod 4 != 1";
    const char *typed = lines(replies, "k = 3 when n mod 4 = 0\nn' mod 4 = 1\nwhich ones are left");
    assert_has(strstr(ODDLY_TYPED(typed, "lesson", "misere").out, "> which ones"), "n = 2");
    typed = "case n is even\nn^2 + n is even\nwhat is left to do\n";
    assert_has(ODDLY_TYPED(typed, "prove", "n^2 + n is even").out,
               "You have the goal in your cases so far.");
}

TEST(qed_is_named_once_it_would_finish_the_cases) {
    const char *first = "goto distance\ncase x >= y\nx + y + |x - y| = 2x\nam i done now";
    fresh_home();
    assert_lacks(ODDLY_TYPED(lines(first, "case y > x"), "lesson", "cases").out, "`qed` to finish");
    fresh_home();
    const char *second = "case y > x\nx + y + |x - y| = 2y\nam i done now\nqed";
    const char *out = ODDLY_TYPED(lines(first, second), "lesson", "cases").out;
    assert_has(out, "or type `qed` to finish the proof.");
    assert_has(out, "Yes, your lines are enough.");
    assert_has(out, "Proved:");
}

TEST(the_opponent_and_a_letter_are_explained) {
    fresh_home();
    assert_has(ODDLY_TYPED("am i playing the computer\n", "lesson", "stones").out,
               "the computer plays the other side");
    assert_has(ODDLY_TYPED("goto meet-sum\nwhat is i\n", "lesson", "induction", "--lead-ups").out,
               "`i` counts through");
}

TEST(an_answer_is_never_taken_for_a_question) {
    static const char *const ANSWERS[] = {"is it 2k",
                                          "sum is odd isnt it",
                                          "even right?",
                                          "which means n is odd",
                                          "where x is bigger",
                                          "how many they took",
                                          "2k?",
                                          "even?",
                                          "is it even?",
                                          "is n odd",
                                          "which is even",
                                          "when n is odd",
                                          "whoever goes first",
                                          "who goes first wins",
                                          "what about 4",
                                          "how about 2y",
                                          "idk maybe 4",
                                          "4 - what they took",
                                          "can i take 2",
                                          "but n is odd",
                                          "but n isnt even",
                                          "y",
                                          "hint",
                                          "it cant be done",
                                          "what ever you do it stays the same",
                                          "what they took"};
    Offer offer = {.arena = test_arena()};
    for (size_t i = 0; i < COUNT_OF(ANSWERS); i++) {
        View view = {.arena = test_arena()};
        const Enquiry enquiry = enquiry_read(test_arena(), ANSWERS[i]);
        if (enquiry_answer(&enquiry, &(Situation){.offer = &offer}, &view) != ANSWERED_NOT)
            fail_msg("`%s` was taken for a question", ANSWERS[i]);
    }
}

TEST(every_entry_is_found_by_its_own_button) {
    const Glossary glossary = glossary_read(test_arena());
    Offer offer = {.arena = test_arena()};
    assert_true(glossary.entries.count > 90);
    for (size_t i = 0; i < glossary.entries.count; i++) {
        const GlossaryEntry *entry = glossary.entries.items[i];
        View view = {.arena = arena_new()};
        const Enquiry enquiry =
            enquiry_read(view.arena, arena_format(view.arena, "what is %s?", entry->term));
        enquiry_answer(&enquiry, &(Situation){.offer = &offer}, &view);
        if (view.blocks.count == 0 || !same_text(view.blocks.items[0].text, entry->means))
            fail_msg("`%s` is not explained", entry->term);
        arena_free(view.arena);
    }
}

static const char *ask_in_own_lesson(const char *typed) {
    static const char LESSON[] =
        "lesson: socks\ntitle: Socks\nsteps:\n"
        "  - ask: A drawer has red and blue socks. How many must you take, to be sure of a match?\n"
        "    equals: 3\n"
        "    explain: Two socks may differ, but the third has no new colour to be.\n"
        "    questions:\n"
        "      - asked: [can i look in the drawer, is the light on]\n"
        "        reply: It is dark.\n"
        "        later: It is dark, and three will do even so.\n"
        "  - ask: Now there are green ones too. How many?\n"
        "    equals: 4\n";
    fresh_home();
    return ODDLY_TYPED(typed, "lesson", scratch_file("socks.yaml", LESSON)).out;
}

TEST(an_authors_question_is_found_by_its_telling_words) {
    const char *early = ask_in_own_lesson("ugh am i allowed to look inside the drawr\n");
    assert_has(early, "It is dark.");
    assert_lacks(early, "three will do");
    assert_has(ask_in_own_lesson("3\ncould we look in the drawer\n"), "three will do");
    assert_has(ask_in_own_lesson("why are wombats purple\n"), "I have no answer to that one");
}

TEST(a_steps_explanation_is_searched_only_once_it_is_over) {
    assert_lacks(ask_in_own_lesson("why does the third sock have no new colour\n"), "may differ");
    assert_has(ask_in_own_lesson("3\nwhy does the third sock match\n"), "From step 1: Two socks");
}

TEST(who_wins_is_not_told_of_the_board_in_question) {
    fresh_home();
    const char *out =
        ODDLY_TYPED("goto from-6\nwhy does 6 win\nwhy does 4 lose\n", "lesson", "backwards").out;
    assert_has(out, "From 6 a move can leave");
    assert_lacks(out, "Leave n = 4");
}

static Run lint(const char *heading, const char *first_step) {
    return ODDLY(
        "lint", scratch_file("words.yaml", arena_format(test_arena(),
                                                        "lesson: words\ntitle: Words\n%ssteps:\n  "
                                                        "- say: %s\n  - say: Find the invariant.\n",
                                                        heading, first_step)));
}

TEST(lint_finds_a_word_that_is_used_before_it_is_explained) {
    const Run strict = lint("assumes: [mod]\n", "Work mod 2.");
    assert_exit(strict, 1);
    assert_has(strict.err, "words.yaml:6:19: `invariant` is used here before");
    assert_lacks(strict.err, "`mod`");
    const Run lenient = lint("", "Hello.");
    assert_exit(lenient, 0);
    assert_has(lenient.err, "note: `invariant` is used here before");
    assert_exit(lint("assumes: [mod]\n", "What stays put is called an invariant."), 0);
    assert_exit(lint("assumes: [mod]\n", "Hello.\n    introduces: invariant"), 0);
    assert_has(lint("", "Hello.\n    introduces: wombat").err, "no entry for `wombat`");
}

TEST(lint_checks_a_lessons_questions) {
    assert_exit(lint("questions:\n  - {asked: why, reply: Because.}\n", "Hello."), 0);
    assert_has(lint("questions:\n  - {asked: why}\n", "Hello.").err, "`reply`");
    assert_has(lint("questions:\n  - {asked: [], reply: No.}\n", "Hello.").err,
               "from 1 to 20 ways");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_is_explained_at_every_prompt),
        cmocka_unit_test(questions_are_read_however_they_are_worded),
        cmocka_unit_test(a_question_costs_no_attempt_and_no_hint),
        cmocka_unit_test(why_gives_the_reasoning_only_once_the_answer_is_known),
        cmocka_unit_test(what_is_left_may_begin_a_line_of_a_proof),
        cmocka_unit_test(what_is_left_to_do_is_named),
        cmocka_unit_test(qed_is_named_once_it_would_finish_the_cases),
        cmocka_unit_test(the_opponent_and_a_letter_are_explained),
        cmocka_unit_test(an_answer_is_never_taken_for_a_question),
        cmocka_unit_test(every_entry_is_found_by_its_own_button),
        cmocka_unit_test(an_authors_question_is_found_by_its_telling_words),
        cmocka_unit_test(a_steps_explanation_is_searched_only_once_it_is_over),
        cmocka_unit_test(who_wins_is_not_told_of_the_board_in_question),
        cmocka_unit_test(lint_checks_a_lessons_questions),
        cmocka_unit_test(lint_finds_a_word_that_is_used_before_it_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
