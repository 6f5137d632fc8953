#include "support/test.h"

#include "base/text.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

TEST(phrases_match_whole_words) {
    assert_true(says("  Go   BACK. ", "undo|go back"));
    assert_true(says("dont", "don't"));
    assert_true(says("a hint", "[give me] (a|another) hint[s]"));
    assert_true(says("(|)", "\\(\\|\\)"));
    assert_false(says("goback", "go back"));
    assert_false(says("go back now", "go back"));
    assert_false(says("", "go|[a] b"));
    assert_null(said_after("some", "so"));
    assert_null(said_after("player 12", "player 1"));
    assert_string_equal(said_after("and so  x", "and|and so"), "x");
    assert_string_equal(said_without("so", "so"), "so");
    assert_false(mentions("it's not", "s|no"));
}

TEST(holes_take_balanced_text) {
    Arena *arena = test_arena();
    const char *holes[MOST_HOLES];
    assert_true(says_with(arena, "(a or b) or c d.", "_ or _", holes));
    assert_string_equal(holes[0], "(a or b)");
    assert_string_equal(holes[1], "c d");
    assert_null(holes[2]);
    assert_false(says("for x", "_ or _"));
    assert_string_equal(said_before(arena, "2y each time", "(each|every) time"), "2y");
    assert_string_equal(said_instead(arena, "it is, bit, it", "it", "n"), "n is, bit, n");
    assert_true(says("a_(b)|c", phrase_for(arena, "a_(b)|c")));
}

TEST(requests_are_read_however_they_are_put) {
    static const struct {
        const char *line;
        Intent intent;
    } CASES[] = {
        {"hint please", INTENT_HINT},
        {"Can I have another hint, please?", INTENT_HINT},
        {"`hint`", INTENT_HINT},
        {"skip this one", INTENT_SKIP},
        {"oops undo that", INTENT_UNDO},
        {"I don’t know", INTENT_LOST},
        {"?", INTENT_HELP},
        {"ok?", INTENT_OK},
        {"go to step 3", INTENT_GOTO},
        {"no hint", INTENT_NONE},
        {"don't skip", INTENT_NONE},
        {"moves = 3", INTENT_NONE},
        {"back 3", INTENT_NONE},
        {"", INTENT_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        if (intent_of(CASES[i].line) != CASES[i].intent)
            fail_msg("%s", CASES[i].line);
    for (int intent = INTENT_HINT; intent <= INTENT_WATCH; intent++)
        assert_int_equal(intent_of(intent_word((Intent)intent)), intent);
    Arena *arena = test_arena();
    assert_string_equal(intent_argument(arena, "please go to step 3"), "3");
    assert_string_equal(intent_argument(arena, "play again as Bob"), "as Bob");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phrases_match_whole_words),
        cmocka_unit_test(holes_take_balanced_text),
        cmocka_unit_test(requests_are_read_however_they_are_put),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
