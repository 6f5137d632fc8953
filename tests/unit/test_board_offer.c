#include "support/test.h"

#include "base/text.h"
#include "game/play/play.h"
#include "game/search/simulate.h"
#include "support/games.h"

static const char *offered(const Play *play, const char *picked) {
    Offer offer = {.arena = test_arena(), .picked = text_words(test_arena(), picked)};
    play_offer(play, &offer);
    StringList lines = {0};
    for (size_t i = 0; i < offer.board->moves.count; i++)
        LIST_PUSH(test_arena(), &lines, offer.board->moves.items[i].line);
    return text_join(test_arena(), &lines, ", ");
}

TEST(a_board_offers_the_moves_that_touch_the_picked_cells) {
    View view = {.arena = test_arena()};
    const Setup *setup = game_started(game_in_cases("difference"), "", "1 2 2 5");
    Play *play = play_start(setup, &(PlayOptions){.against = AGAINST_HUMAN}, &view);
    assert_string_equal(offered(play, ""), "1 2, 1 5, 2 2, 2 5");
    assert_string_equal(offered(play, "5"), "1 5, 2 5");
    assert_string_equal(offered(play, "2 2"), "2 2");
    assert_int_equal(play_take(play, "2 2", &view), PLAY_CHANGED);
    assert_string_equal(offered(play, ""), "0 1, 0 5, 1 5");
    play_free(play);
}

TEST(random_play_pays_for_huge_numbers) {
    const Game *game =
        game_in_text("game: g\ncounters: {a: 2}\nmoves:\n  - set: {a: a + 10^50000}\n");
    Simulation simulation;
    Error error;
    assert_int_equal(
        search_simulate(test_arena(), game_started(game, "", NULL), 1, 1, &simulation, &error),
        SEARCH_OVER_BUDGET);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_offers_the_moves_that_touch_the_picked_cells),
        cmocka_unit_test(random_play_pays_for_huge_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
