// A learner's own words, all the way from the prompt to the marks.
#include "support/run.h"

#include "base/text.h"

static const char QUIZ[] = "lesson: quiz\ntitle: A quiz\ngame: take-123\nwords: {heap: n}\nsteps:\n"
                           "- {predict: Who wins?, with: {N: 4}, of: winner}\n"
                           "- {ask: Which lose?, find: losing, hints: [Try 4., Try 8.]}\n"
                           "- choose: Why?\n"
                           "  options: [You can always reply., It is luck., Skip it.]\n"
                           "  answer: You can always reply.\n"
                           "  paraphrases: {a: copy them|answer back}\n"
                           "- {play: Play., with: {N: 5}}\n"
                           "- reflect: And so?\n";

static Run quiz(const char *typed) {
    fresh_home();
    return ODDLY_TYPED(typed, "lesson", scratch_file("quiz.yaml", QUIZ));
}

static const char *marks_for(const char *hand_in) {
    return ODDLY("grade", scratch_file("work.txt", hand_in)).out;
}

static const char *marks(void) {
    return marks_for(ODDLY("hand-in", "--name", "A").out);
}

TEST(a_sure_reading_is_shown_and_an_unsure_one_is_offered) {
    const Run run = quiz("secnd i think cos its 4\nthe heap is in the 4 times table\n"
                         "i would copy them cleverly\n\nill take 1 stone\n");
    assert_has(run.out, "Read as: Second");
    assert_has(run.out, "Read as: 4 divides n");
    assert_has(run.out, "Do you mean `(a) You can always reply.`?");
    const char *csv = marks();
    assert_has(csv, "1,predict,right,1,0,secnd i think cos its 4,");
    assert_has(csv, "2,ask,right,1,0,the heap is in the 4 times table,");
    assert_has(csv, "3,choose,right,1,0,\"i would copy them cleverly ; y\",");
}

TEST(an_offer_counts_for_nothing_until_it_is_confirmed) {
    quiz("goto 3\ni would copy them cleverly\nn\n");
    assert_has(marks(), "3,choose,unfinished,0,0,");
    quiz("goto 3\ni would copy them cleverly\nno, it is luck\n");
    assert_has(marks(), "3,choose,wrong,1,0,");
    quiz("goto 3\ni would copy them cleverly\nb\ny\n");
    assert_has(marks(), "3,choose,wrong,1,0,");
    quiz("goto 3\ni would copy them cleverly\ngoto 1\ngoto 3\ny\n");
    assert_has(marks(), "3,choose,unfinished,0,0,");
}

TEST(a_denial_chooses_nothing) {
    quiz("goto 3\nyou cant copy them\ny\nyou cant always reply\ny\nits not luck\ny\n");
    assert_has(marks(), "3,choose,unfinished,0,0,");
}

TEST(an_option_comes_before_a_request_in_the_same_words) {
    quiz("goto 3\nskip it\n");
    assert_has(marks(), "3,choose,wrong,1,0,");
}

// The hand-in of a run, with each `typed` line replaced by lines that have no words beside them.
static const char *as_release_1_saved(const char *typed, const char *lines) {
    Arena *arena = test_arena();
    quiz(typed);
    const StringList saved = text_lines(arena, ODDLY("hand-in", "--name", "A").out);
    const StringList old = text_lines(arena, lines);
    Text text = {.arena = arena};
    for (size_t i = 0; i < saved.count; i++) {
        const StringList words = text_words(arena, saved.items[i]);
        const bool is_typed = starts_with(saved.items[i], "typed ");
        for (size_t j = 0; is_typed && j < old.count; j++)
            text_format(&text, "typed %s %s\n", words.items[1], old.items[j]);
        if (!is_typed)
            text_format(&text, "%s\n", saved.items[i]);
    }
    return text_string(&text);
}

TEST(a_line_that_was_not_read_when_it_was_saved_still_is_not) {
    assert_has(marks_for(as_release_1_saved("first\n", "secnd i think\nfirst\n")),
               "1,predict,wrong,1,0,\"secnd i think ; first\",");
    assert_has(
        marks_for(as_release_1_saved(
            "goto 2\nhint\n", "skip this one\ncan i have a hint\nhint please\nn mod 4 = 0\n")),
        "2,ask,right,1,1,");
    assert_has(marks_for(as_release_1_saved("goto 5\nx\n", "skip this one\n")),
               "5,reflect,done,1,0,skip this one,");
    assert_has(marks_for(as_release_1_saved("goto 2\nhint\n", "n mod 3! = 0\nn mod 4 = 0\n")),
               "2,ask,right,1,0,");
    quiz("goto 2\nn mod 3! = 0\nn mod 4 = 0\n");
    assert_has(marks(), "2,ask,right,2,0,");
    quiz("goto 2\ncan i have a hint\nskip this one\n");
    assert_has(marks(), "2,ask,skipped,0,1,");
}

TEST(a_hint_is_asked_for_in_the_same_words_everywhere) {
    static const char *const PROMPTS[] = {"", "play take-123\n", "prove 'n^2 + n is even'\n",
                                          "lesson aliquot\n"};
    for (size_t i = 0; i < COUNT_OF(PROMPTS); i++) {
        fresh_home();
        const char *plain =
            ODDLY_TYPED(arena_format(test_arena(), "%shint\n", PROMPTS[i]), "--seed", "1").out;
        fresh_home();
        const char *polite =
            ODDLY_TYPED(arena_format(test_arena(), "%sgive me a hint please\n", PROMPTS[i]),
                        "--seed", "1")
                .out;
        assert_string_equal(strstr(polite, "hint please\n") + strlen("hint please\n"),
                            strstr(plain, "> hint\n") + strlen("> hint\n"));
    }
}

TEST(the_main_prompt_takes_wishes_and_loose_claims) {
    fresh_home();
    assert_has(ODDLY_TYPED("can i do the dragon one\n", "--seed", "1").out,
               "Read as: lesson dragon");
    const Run run = ODDLY_TYPED("n^2 mod 4 = 0 or 1\nwhats 12 x 12\nplay coffee can\n2 blacks\n",
                                "--seed", "1");
    assert_has(run.out, "Read as: n^2 mod 4 = 0 or n^2 mod 4 = 1 Proved");
    assert_has(run.out, "144");
    assert_has(run.out, "Read as: blacks");
}

TEST(faulty_words_are_reported) {
    static const char *const FAULTS[][2] = {
        {"words: {(gap: n}\nsteps:\n- say: Hi\n", "no partner"},
        {"words: {gap|: n}\nsteps:\n- say: Hi\n", "no words"},
        {"steps:\n- {choose: Why?, options: [p, q], answer: p, paraphrases: {c: r}}\n",
         "from `a` to `b`"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        const Run run =
            ODDLY("lint",
                  scratch_file("bad.yaml", arena_format(test_arena(), "lesson: bad\ntitle: Bad\n%s",
                                                        FAULTS[i][0])));
        assert_int_not_equal(run.status, 0);
        assert_has(arena_format(test_arena(), "%s%s", run.out, run.err), FAULTS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sure_reading_is_shown_and_an_unsure_one_is_offered),
        cmocka_unit_test(an_offer_counts_for_nothing_until_it_is_confirmed),
        cmocka_unit_test(a_denial_chooses_nothing),
        cmocka_unit_test(an_option_comes_before_a_request_in_the_same_words),
        cmocka_unit_test(a_line_that_was_not_read_when_it_was_saved_still_is_not),
        cmocka_unit_test(a_hint_is_asked_for_in_the_same_words_everywhere),
        cmocka_unit_test(the_main_prompt_takes_wishes_and_loose_claims),
        cmocka_unit_test(faulty_words_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
