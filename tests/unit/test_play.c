#include "support/test.h"

#include "base/text.h"
#include "game/play/play.h"
#include "game/rules/legal.h"
#include "game/search/oracle.h"
#include "support/games.h"
#include "view/terminal.h"

static const char *rendered(const View *view) {
    return terminal_render(test_arena(), view, &(TerminalStyle){.width = 80});
}

static const char *opening;

static Play *begin(const Game *game, const char *settings, PlayOptions options) {
    View view = {.arena = test_arena()};
    options.watch = game->watch;
    Play *play = play_start(game_started(game, settings, NULL), &options, &view);
    opening = rendered(&view);
    return play;
}

static const char *type(Play *play, const char *line) {
    View view = {.arena = test_arena()};
    play_take(play, line, &view);
    return rendered(&view);
}

static int64_t counter(const Play *play) {
    return integer_get(play_board(play)->values[0]);
}

static void play_out_at_random(Play *play, Random *random) {
    while (play_state(play) == PLAY_GOING) {
        StringList lines = {0};
        play_complete(play, test_arena(), &lines);
        size_t moves = 0;
        while (!same_text(lines.items[moves], "undo"))
            moves++;
        type(play, lines.items[random_below(random, moves)]);
    }
}

TEST(boards_line_up_whatever_the_move_is_called) {
    Play *play = begin(game_in_cases("chameleons"), "", (PlayOptions){0});
    const char *after_short = type(play, "blue");
    const char *after_long = type(play, "crimson");
    const char *short_row = strstr(after_short, "blue");
    const char *long_row = strstr(after_long, "crimson");
    assert_int_equal(strstr(short_row, "a = ") - short_row, strstr(long_row, "a = ") - long_row);
    play_free(play);
}

TEST(a_long_name_is_shown_whole_where_it_fits) {
    Play *play = begin(game_in_text("game: race\ntitle: Race\nrules: Count up.\n"
                                    "counters: {distance: 0}\n"
                                    "moves: [{set: {distance: distance + 1}}]\n"),
                       "", (PlayOptions){0});
    assert_has(opening, "distance = 0");
    play_free(play);
}

TEST(a_win_by_having_no_move_is_explained) {
    Play *play = begin(game_in_cases("aliquot-misere"), "N=2", (PlayOptions){0});
    assert_has(type(play, "1"), "Second has no move, which in this game is the aim. Second wins.");
    play_free(play);
}

TEST(the_computer_never_lets_a_win_go) {
    static const char *const LOST_FOR_FIRST[][2] = {
        {"aliquot", "N=45"},     {"aliquot-misere", "N=36"}, {"take-134", "N=21"},
        {"wythoff", "A=8 B=13"}, {"nim-3", "A=3 B=5 C=6"},   {"difference", "N=6"},
    };
    Random random = {1};
    for (size_t round = 0; round < COUNT_OF(LOST_FOR_FIRST) * 6; round++) {
        const char *const *start = LOST_FOR_FIRST[round / 6];
        Play *play = begin(
            game_in_cases(start[0]), start[1],
            (PlayOptions){.against = round % 2 ? AGAINST_SLY : AGAINST_PERFECT, .seed = round});
        play_out_at_random(play, &random);
        assert_int_equal(play_winner(play), 1);
        assert_false(play_succeeded(play));
        play_free(play);
    }
}

TEST(a_winner_does_not_go_round_in_circles) {
    const Game *game =
        game_in_text("game: g\ncounters: {n: 6}\nplayers: [A, B]\nwinner: last mover\n"
                     "moves:\n"
                     "  - {name: up, when: n = 6, set: {n: 7}}\n"
                     "  - {name: down, when: n = 7, set: {n: 6}}\n"
                     "  - {name: out, when: n = 6, set: {n: 0}}\n");
    for (uint64_t seed = 0; seed < 5; seed++) {
        Play *play =
            begin(game, "", (PlayOptions){.player = 1, .against = AGAINST_SLY, .seed = seed});
        assert_int_equal(play_winner(play), 0);
        play_free(play);
    }
}

static int64_t first_reply(Against against, uint64_t seed) {
    Play *play = begin(game_in_cases("aliquot"), "N=90",
                       (PlayOptions){.player = 1, .against = against, .seed = seed});
    int64_t taken = 90 - counter(play);
    play_free(play);
    return taken;
}

TEST(sly_varies_its_winning_moves_by_seed) {
    int ones = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        int64_t taken = first_reply(AGAINST_SLY, seed);
        assert_int_equal(taken % 2, 1);
        assert_int_equal(taken, first_reply(AGAINST_SLY, seed));
        assert_int_equal(first_reply(AGAINST_RANDOM, seed), first_reply(AGAINST_RANDOM, seed));
        ones += taken == 1;
    }
    assert_true(ones < 10);
}

TEST(undo_and_redo_go_a_whole_turn) {
    Play *play = begin(game_in_cases("take-123"), "N=10", (PlayOptions){0});
    assert_has(type(play, "undo"), "no move to take back");
    type(play, "1");
    assert_int_equal(counter(play), 8);
    assert_has(type(play, "4"), "1 <= k <= 3");
    type(play, "undo");
    assert_int_equal(counter(play), 10);
    type(play, "redo");
    assert_int_equal(counter(play), 8);
    assert_int_equal(play_moves(play).count, 2);
    type(play, "restart");
    type(play, "2");
    assert_has(type(play, "redo"), "no move to make again");
    play_free(play);
}

TEST(the_review_points_at_the_slip) {
    Play *play = begin(game_in_cases("take-123"), "N=6", (PlayOptions){0});
    assert_has(type(play, "hint"), "You can force a win from here. Try `2`.");
    type(play, "1");
    const char *end = type(play, "1");
    assert_has(end, "Second wins");
    assert_has(
        end,
        "Move 1 threw away the win: on the board n = 6, First played `1`. `2` would have kept it.");
    assert_int_equal(counter(play), 0);
    play_free(play);
}

TEST(a_lesson_keeps_its_secret) {
    Play *play = begin(game_in_cases("take-123"), "N=6", (PlayOptions){.keep_secret = true});
    assert_lacks(type(play, "hint"), "win");
    type(play, "1");
    assert_lacks(type(play, "1"), "threw");
    play_free(play);
}

TEST(a_puzzle_ends_at_its_goal_or_stuck) {
    Play *play = begin(game_in_cases("plus-or-minus"), "N=3", (PlayOptions){0});
    assert_has(type(play, "hint"), "2 moves away");
    type(play, "add 2 3");
    assert_has(type(play, "add 1 5"), "Move 1 threw away the chance to reach the goal");
    assert_int_equal(play_state(play), PLAY_STUCK);
    type(play, "restart");
    type(play, "add 1 2");
    assert_has(type(play, "subtract 3 3"), "reached in 2 moves");
    assert_true(play_succeeded(play));
    play_free(play);
}

TEST(endless_play_is_a_draw) {
    Play *play = begin(game_in_cases("x-loop"), "N=6", (PlayOptions){.against = AGAINST_HUMAN});
    for (int i = 0; i < 4; i++)
        type(play, i % 2 ? "remove 1" : "restore");
    assert_int_equal(play_state(play), PLAY_DRAWN);
    play_free(play);
}

TEST(a_watch_covers_the_moves_already_made) {
    Play *play = begin(game_in_cases("sum-minus-one"), "N=4", (PlayOptions){0});
    type(play, "3 4");
    type(play, "watch none");
    assert_has(type(play, "watch sum - count"), "1 2 3 4 6 even 3 4 1 2 6 6 even same");
    assert_has(type(play, "watch q"), "`q`");
    assert_int_equal(play_watched(play).count, 1);
    assert_has(type(play, "product"), "product = 12");
    play_free(play);
}

static bool even_wins(const void *state, const Setup *setup, const Board *board, int *winner) {
    (void)state;
    (void)setup;
    *winner = mpz_even_p(board->values[0]) ? board_turn(board) : 1 - board_turn(board);
    return true;
}

static bool take_one(const void *state, Arena *arena, const Setup *setup, const Board *board,
                     Move *move) {
    (void)state;
    return move_read(arena, setup, board, "1", move, NULL);
}

static const Oracle *count_and_give_oracle(void *times) {
    static const Oracle ORACLE = {.theorem = "even wins", .winner = even_wins, .reply = take_one};
    ++*(int *)times;
    return &ORACLE;
}

TEST(a_theorem_answers_only_where_search_cannot) {
    int times = 0;
    PlayOptions options = {.player = 1, .oracle = {count_and_give_oracle, &times}};
    play_free(begin(game_in_cases("aliquot"), "N=100", options));
    assert_int_equal(times, 0);
    Play *play = begin(game_in_cases("aliquot"), "N=10^12", options);
    assert_has(opening,
               "using a proved theorem: even wins. By that theorem, First can force a win");
    assert_int_equal(counter(play), 999999999999);
    play_free(play);
    play_free(begin(game_in_cases("aliquot"), "N=10^12", (PlayOptions){.player = 1}));
    assert_has(opening, "guessing");
}

TEST(a_guess_takes_a_win_in_one_move) {
    static const char *const RULES[] = {
        "choose: k\n    when: 1 <= k <= n\n    set: {n: n - k}\nwinner: last mover\n",
        "choose: k\n    when: 1 <= k <= n\n    set: {n: n - k}\nwinner: {Ben: n = 1, Ann: n = 0}\n",
        "choose: k\n    when: 1 <= k <= n and n != 77\n    set: {n: n - k}\n"
        "winner: {Ann: n = 77, Ben: n = 0}\n",
        "choose: j, k\n    when: 0 <= j < n and 0 <= k < n\n    set: {n: j + k}\n"
        "winner: last mover\n"};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        const Game *game = game_in_text(arena_format(
            test_arena(), "game: g\ncounters: {n: 10^12}\nplayers: [Ann, Ben]\nmoves:\n  - %s",
            RULES[i]));
        Play *play = begin(game, "", (PlayOptions){.player = 1});
        assert_has(opening, "guessing");
        assert_int_equal(play_winner(play), 0);
        play_free(play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_line_up_whatever_the_move_is_called),
        cmocka_unit_test(a_long_name_is_shown_whole_where_it_fits),
        cmocka_unit_test(a_win_by_having_no_move_is_explained),
        cmocka_unit_test(the_computer_never_lets_a_win_go),
        cmocka_unit_test(a_winner_does_not_go_round_in_circles),
        cmocka_unit_test(sly_varies_its_winning_moves_by_seed),
        cmocka_unit_test(undo_and_redo_go_a_whole_turn),
        cmocka_unit_test(the_review_points_at_the_slip),
        cmocka_unit_test(a_lesson_keeps_its_secret),
        cmocka_unit_test(a_puzzle_ends_at_its_goal_or_stuck),
        cmocka_unit_test(endless_play_is_a_draw),
        cmocka_unit_test(a_watch_covers_the_moves_already_made),
        cmocka_unit_test(a_theorem_answers_only_where_search_cannot),
        cmocka_unit_test(a_guess_takes_a_win_in_one_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
