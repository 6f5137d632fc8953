// What a proof at the prompt shows and writes down: its goals, its paragraph, and what it left out.
#include "support/test.h"

#include "base/text.h"
#include "game/play/story.h"
#include "tutor/guide/walk.h"
#include "tutor/talk/talk.h"
#include "view/terminal.h"

// All that is said in reply, with each reading confirmed, and the paragraph if there is one.
static const char *told(const char *game_id, const char *theorem, const char *typed) {
    Arena *arena = test_arena();
    const Game *game =
        game_id
            ? game_open(arena, arena_format(arena, "lessons/games/%s.yaml", game_id), NULL, NULL)
            : NULL;
    const Topic story = game ? story_topic(arena, game) : (Topic){0};
    Guide *guide =
        guide_open(&(ProofTask){.game = game, .theorem = theorem, .small_steps = true}, NULL);
    assert_non_null(guide);
    View view = {.arena = arena};
    const StringList lines = text_lines(arena, typed);
    for (size_t i = 0; i < lines.count; i++) {
        const Likely likely = talk_understand(arena, guide, &story, lines.items[i]);
        guide_take(guide, likely.line ? likely.line : lines.items[i], &view);
    }
    const char *text = terminal_render(arena, &view, &(TerminalStyle){.width = 80});
    guide_free(guide);
    return text;
}

TEST(a_part_with_no_steps_is_still_written) {
    const char *text =
        told("take-123", "First wins iff N mod 4 != 0", "n mod 4 = 0\ndone\nn mod 4\ndone");
    assert_has(text, "A position with no move is one of these.");
    assert_has(text, "every move from a losing position leads to one that is not.");
    assert_has(told(NULL, "n >= 1 implies 2^n > n",
                    "induction on n from 1\n2^(n+1) = 2 * 2^n\n> 2n\n>= n + 1"),
               "For n = 1 we can check it directly.");
}

TEST(a_contradiction_names_its_clash_and_drops_examples) {
    const char *text =
        told(NULL, "6a + 9b != 100",
             "6*10 + 9*4 = 96\nsuppose 6a + 9b = 100\n3(2a + 3b) = 100\nbut 3 doesnt go into 100");
    assert_has(text, "it is only about those numbers");
    assert_has(
        told(NULL, "n^2 + 3 is even implies n is odd", "if n is 3 then 9+3 is 12 which is even"),
        "it is only about those numbers");
    assert_has(text, "not equal to 100. Suppose that 6a + 9b = 100. Then 3(2a + 3b) = 100. But 100 "
                     "is not a multiple of 3.");
    assert_has(
        told(NULL, "ab is odd implies a is odd", "suppose a is even\nab is even\ncontradiction"),
        "Then ab is even. But we know that ab is odd.");
}

TEST(a_lone_example_is_named_and_left_off_the_paper) {
    static const char *const EXAMPLES[] = {"7-3=4 which is even", "4 is even", "7 mod 2 = 1",
                                           "2 divides 9 - 5", "5 - 3 = 2 and 2 is even"};
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
        const char *text =
            told(NULL, "a is odd and b is odd implies a - b is even",
                 arena_format(test_arena(),
                              "a = 2j + 1\n%s\nb = 2k + 1\na - b = 2(j - k)\nso a - b is even",
                              EXAMPLES[i]));
        assert_has(text, "so it is one example");
        assert_has(text, "for a whole number j. We can write b");
    }
}

TEST(numbers_that_the_argument_needs_are_no_example) {
    static const char *const ROWS[][2] = {
        {"6a + 9b != 100", "100 mod 3 = 1"},
        {"n mod 5 = 3 implies n^2 mod 5 = 4", "3 * 3 = 9"},
        {"n >= 1 implies 2^n > n", "induction on n from 1\nbase:\n2^1 = 2"},
        {"exists n: n^2 = 49", "7 * 7 = 49"},
        {"n^2 + n is even", "case n = 5\n30 is even"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const char *text = told(NULL, ROWS[i][0], ROWS[i][1]);
        assert_has(text, "Good.");
        assert_lacks(text, "one example");
    }
}

TEST(a_reply_is_spoken_of_as_the_move_that_was_chosen) {
    const char *text =
        told("take-123", "First wins iff N mod 4 != 0", "n mod 4 = 0\ndone\nn mod 4");
    assert_has(text, "Look at any move. It chooses k.");
    const char *reply = strstr(text, "reply with k");
    assert_non_null(reply);
    assert_has(reply, "Look at your move, with k = n mod 4. It needs");
    assert_lacks(reply, "It chooses");
}

TEST(a_strong_induction_is_steered_to_an_earlier_value) {
    const char *text = told(NULL,
                            "define w(n) = (if n = 1 then 1 else w(n div 2) + 2) for n >= 1; "
                            "n >= 1 implies forall m: 1 <= m <= n implies w(m) is odd",
                            "induction on n from 1\nbase:\nw(1) = 1\nstep:\nassume 1 <= m <= n + "
                            "1\ncase m >= 2\n1 <= m div 2 <= n\nso w(m) is odd\ngoal");
    assert_has(text, "What does the rule make w(m) from?");
    assert_has(text, "1 <= m <= n + 1 Known from your lines: m >= 2");
}

TEST(a_worked_proof_keeps_to_one_example) {
    const ProofTask task = {.theorem = "n >= 10 implies forall m: 8 <= m <= n implies exists a, b: "
                                       "a >= 0 and b >= 0 and m = 3a + 5b",
                            .model = "induction on n from 10\nstep:\nassume 8 <= m <= n + 1\ncase "
                                     "m <= n:\ncase m = n + 1:\n8 <= m - 3 <= n\n"
                                     "obtain x, y such that x >= 0 and y >= 0 and m - 3 = 3x + "
                                     "5y\nm = 3(x + 1) + 5y\nuse a = x + 1\nuse b = y\nqed"};
    ModelWalk walk;
    assert_true(walk_model(test_arena(), &task, &walk, &(ModelFault){0}));
    size_t same = 0;
    for (size_t i = 0; i < walk.lines.count; i++)
        same += walk.lines.items[i].tried &&
                starts_with(walk.lines.items[i].tried, "With n = 12, m = 13");
    assert_int_equal(same, 6); // all of the second case
}

TEST(a_board_is_spoken_of_in_the_games_words) {
    const char *text = told("cut-corners", "given N = 8; never goal",
                            "let dark = count(v: v = 0 and r + c is odd)\nlet light = count(v: v = "
                            "0 and r + c is even)\n"
                            "dark - light = 2\nboth go down by 1\nso its still 2");
    assert_has(text,
               "dark' - light' = 2 Look at any move, wherever it is made. Two opposite corners");
    assert_has(text, "if N = 8, then the puzzle cannot be done.");
    assert_has(text, "0 means empty and 1 means tile");
}

TEST(a_base_shows_the_range_of_its_letter) {
    assert_has(told(NULL, "n >= 1 implies forall m: 1 <= m <= n implies 2^m > m",
                    "induction on n from 1\nbase:\ngoal"),
               "1 <= m <= 1 implies 2^m > m");
}

TEST(a_clause_that_is_not_used_is_named) {
    assert_has(told(NULL, "n is odd implies n^2 is odd",
                    "n = 2k + 1, n^2 = 4k^2 + 4k + 1 so n^2 is odd so n = 7"),
               "I left out \"n = 7\"");
}

TEST(facts_lists_no_lemma_that_is_only_a_step) {
    const char *text = told(NULL, "n + n is even", "facts");
    assert_has(text, "prime_factor:");
    assert_lacks(text, "prime_factor_up_to");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_with_no_steps_is_still_written),
        cmocka_unit_test(a_contradiction_names_its_clash_and_drops_examples),
        cmocka_unit_test(a_lone_example_is_named_and_left_off_the_paper),
        cmocka_unit_test(numbers_that_the_argument_needs_are_no_example),
        cmocka_unit_test(a_reply_is_spoken_of_as_the_move_that_was_chosen),
        cmocka_unit_test(a_strong_induction_is_steered_to_an_earlier_value),
        cmocka_unit_test(a_worked_proof_keeps_to_one_example),
        cmocka_unit_test(a_board_is_spoken_of_in_the_games_words),
        cmocka_unit_test(a_base_shows_the_range_of_its_letter),
        cmocka_unit_test(a_clause_that_is_not_used_is_named),
        cmocka_unit_test(facts_lists_no_lemma_that_is_only_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
