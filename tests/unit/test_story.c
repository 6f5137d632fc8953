// Moves in a game's own words.
#include "support/test.h"

#include "base/text.h"
#include "game/play/story.h"

// `want` is NULL where nothing may be read into the line.
static void check_move(const char *id, const char *typed, const char *want) {
    Arena *arena = test_arena();
    Error error;
    const Game *game = game_open(arena, id, NULL, &error);
    assert_non_null(game);
    const Setup *setup = setup_from_words(arena, game, &(StringList){0}, NULL, &error);
    assert_non_null(setup);
    const Topic topic = story_topic(arena, game);
    const Likely likely = story_move(arena, setup, &setup->start, &topic, typed);
    if (!same_text(likely.line, want))
        fail_msg("`%s` was read as `%s`", typed, likely.line ? likely.line : "nothing");
}

TEST(moves_are_read_from_sentences) {
    static const char *const CASES[][3] = {
        {"take-123", "ill take 2 stones", "2"},
        {"take-123", "um three i guess", "3"},
        {"take-123", "-3", "3"},
        {"take-123", "i will take 7 stones", "7"},
        {"aliquot", "12 - 4 = 8", "4"},
        {"aliquot", "take away 6 to get 6", "6"},
        {"difference", "cross out 3 and 1 and write 2", "3 1"},
        {"difference", "1 and 2 makes 1", "1 2"},
        {"nim-2", "take 3 from the left pile", "left 3"},
        {"nim-2", "rihgt 2", "right 2"},
        {"coffee-can", "2 blacks", "blacks"},
        {"coffee-can", "two white beans", "whites"},
        {"coffee-can", "a black and a white", "mixed"},
        {"chameleons", "blue and crimson", "amber"},
        {"chameleons", "an amber meets a blue", "crimson"},
        {"dragon", "hit it with the sword!", "sword"},
        {"dragon", "axe again", "axe"},
        {"knight", "up 2 right 1", "1 2"},
        {"knight", "2 across and 1 up", "2 1"},
        {"sign-product", "minus 1 and minus 1", "-1 -1"},
        {"mu", "double it", "double"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        check_move(CASES[i][0], CASES[i][1], CASES[i][2]);
}

TEST(what_is_no_move_is_left_alone) {
    static const char *const CASES[][2] = {
        {"take-123", "not 2"},
        {"take-123", "1 or 2"},
        {"take-123", "why did it take 3"},
        {"take-123", "n mod 4"},
        {"take-123", "2"},
        {"coffee-can", "do i have to do this 200 times"},
        {"coffee-can", "3 blacks"},
        {"coffee-can", "its white"},
        {"chameleons", "blue then crimson"},
        {"dragon", "dont use the sword"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        check_move(CASES[i][0], CASES[i][1], NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_from_sentences),
        cmocka_unit_test(what_is_no_move_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
